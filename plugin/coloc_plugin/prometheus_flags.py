"""The flags that say how to reach Prometheus."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import Any

import click

from coloc.config.values import PrometheusAccess
from coloc.errors import BadInput, quoted
from coloc.kube.quantity import Duration
from coloc.usage.prometheus import ProxiedPrometheus
from coloc_plugin import completion, flags

URL_VARIABLE = "COLOC_PROMETHEUS_URL"
_TIMEOUT = 130  # Seconds: a little more than Prometheus gives a query by default, so that its own error arrives.
_FILES = {
    "password_file": "A file with that user's password.",
    "token_file": "A file with a bearer token.",
    "ca_file": "A file with the CA of Prometheus.",
    "cert_file": "A file with a client certificate.",
    "key_file": "A file with its key.",
}


def flag(setting: str) -> str:
    return "--prometheus-" + setting.replace("_", "-").replace("matchers", "matcher")


def _option(setting: str, metavar: str, meaning: str, **more: Any) -> Callable[[Any], Any]:
    return click.option(flag(setting), f"prometheus_{setting}", metavar=metavar, help=meaning, **more)


_OPTIONS = {
    "url": _option("url", "URL", f"The Prometheus to ask. [${URL_VARIABLE}]", envvar=URL_VARIABLE),
    "tenant": _option("tenant", "ID", "The tenant, sent as X-Scope-OrgID."),
    "user": _option("user", "NAME", "The user, for basic authentication."),
    **{name: _option(name, "FILE", meaning, shell_complete=completion.files) for name, meaning in _FILES.items()},
    "matchers": _option("matchers", "K=V", "Only series with this label. Repeat it for more.", multiple=True),
}


def with_prometheus(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and passes `prometheus`, which is None without a URL. Put it above `flags.with_session`."""

    @functools.wraps(command)
    def run(**options: Any) -> None:
        given = {setting: value for setting in _OPTIONS if (value := options.pop(f"prometheus_{setting}"))}
        if not given:
            return command(prometheus=None, **options)
        if "url" not in given:  # Never the config's URL: the cluster must not choose where the user's secrets go.
            raise BadInput(f"{flag(min(given))} needs {flag('url')}")
        access = PrometheusAccess(matchers=_matchers(given.pop("matchers", ())), name=flag, **given)
        session = flags.session_of(click.get_current_context())
        with ProxiedPrometheus(access, session.flags.request_timeout or _TIMEOUT, lambda: session.api) as prometheus:
            return command(prometheus=prometheus, **options)

    for option in reversed(_OPTIONS.values()):
        option(run)
    return run


def period(text: str) -> Duration:
    """A `type` for `--since`. It reads weeks and days too, as Prometheus does."""
    parts = re.fullmatch(r"(?:(\d{1,4})w)?(?:(\d{1,4}(?:\.\d{1,9})?)d)?(.*)", text, re.A | re.S)
    weeks, days, rest = parts.groups("0") if parts else ("0", "0", text)
    try:
        seconds = (7 * int(weeks) + float(days)) * 86400 + Duration.parse(rest or "0")
    except BadInput:
        seconds = 0
    if not seconds:
        raise click.BadParameter(f"{quoted(text)} is not a length of time; write it like 12h, 7d or 2w")
    return Duration(seconds)


def _matchers(written: Iterable[str]) -> dict[str, str]:
    matchers: dict[str, str] = {}
    for each in written:
        label, equals, value = each.partition("=")
        if not equals or label.endswith("!") or value.startswith(("~", "=", '"', "'")):
            raise BadInput(f"{flag('matchers')}: write {quoted(each)} like cluster=prod, with the exact value")
        if re.search(r", *\w+!?=", value):
            raise BadInput(f"{flag('matchers')}: {quoted(each)} has several labels; repeat the flag for each")
        if matchers.setdefault(label, value) != value:
            raise BadInput(f"{flag('matchers')}: {quoted(label)} is given two values")
    return matchers
