"""The kinds of value that the config is made of. Annotations and flags that set the same things use them too."""

import json
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import msgspec

from coloc.documents import ODD_SPACE
from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.quantity import Duration
from coloc.kube.selectors import Selector

_PERCENT = re.compile(r"(\d{1,3}(?:\.\d{1,6})?|\.\d{1,6})%", re.A)
_LOOPBACK = re.compile(r"localhost|127(?:\.\d{1,3}){3}|::1")


class ConfigSection(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """A section of the config. Check values in `__post_init__` and raise BadInput: the message gets its path."""


class Labels:
    """A label selector: kubectl's syntax, a map of labels, or `matchLabels` and `matchExpressions`."""

    def __init__(self, written: object = "") -> None:
        if isinstance(written, dict) and ODD_SPACE.search(json.dumps(written, ensure_ascii=False)):
            raise BadInput("a label cannot hold a space, so this would select nothing")
        if isinstance(written, str):
            self._selector = Selector.parse(written)
        elif isinstance(written, dict) and not written.keys() & {"matchLabels", "matchExpressions"}:
            self._selector = msgspec.convert({"matchLabels": written}, Selector)
        else:
            self._selector = msgspec.convert(written, Selector)
        self.matches = self._selector.matches

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Labels) and other._selector == self._selector

    def __repr__(self) -> str:
        return f"Labels({self._selector!r})"


def decode(kind: Any, written: Any) -> Any:
    """msgspec's hook for the types that it does not know."""
    try:
        return kind.parse(written) if issubclass(kind, Duration) else kind(written)
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from None


def positive(**values: float) -> None:
    for name, value in values.items():
        if not value > 0:
            raise BadInput(f"{name} must be above zero")


@dataclass(frozen=True, slots=True)
class Amount:
    """A threshold or an increase: a size, a percentage or the larger of both, with the text that it was written as."""

    text: str
    fixed: int = 0
    share: Fraction | None = None

    def of(self, whole: int) -> int:
        # Rounded up, so that a whole number is below it exactly when it is below the share itself.
        return max(self.fixed, math.ceil(whole * (self.share or 0)))


def size(text: str) -> int:
    return _quantity("storage", text)


@lru_cache(maxsize=1024)
def threshold(text: str) -> Amount:
    return _share(text) if text.endswith("%") else Amount(text, size(text))


@lru_cache(maxsize=1024)
def inodes_threshold(text: str) -> Amount:
    return _share(text) if text.endswith("%") else Amount(text, _quantity("inodes", text))


def increase(text: str) -> Amount:
    amount = threshold(text)
    if not (amount.fixed or amount.share):
        raise BadInput(f"{quoted(text)} would add nothing; write it like 20% or 5Gi")
    return amount


def _share(text: str) -> Amount:
    match = _PERCENT.fullmatch(text)
    if not match or Fraction(match[1]) > 100:
        raise BadInput(f"{quoted(text)} is not a share between 0% and 100%")
    return Amount(text, share=Fraction(match[1]) / 100)


def _quantity(resource: str, text: str) -> int:
    try:
        return quantity.parse(resource, text)
    except BadInput as error:
        raise BadInput(str(error).removeprefix(f"{resource}: ")) from None


def config_key(setting: str) -> str:
    return "prometheus" + setting.title().replace("_", "")


@dataclass(frozen=True, slots=True)
class PrometheusAccess:
    """The address of a Prometheus, the files with its secrets, and which of its series are this cluster's.

    The config's `volumes.prometheus*` keys and the plugin's flags both end up here.
    """

    url: str = ""
    tenant: str = ""
    user: str = ""
    password_file: str = ""
    token_file: str = ""
    ca_file: str = ""
    cert_file: str = ""
    key_file: str = ""
    matchers: Mapping[str, str] = field(default_factory=dict)
    name: Callable[[str], str] = config_key  # What the user calls each of the settings above.

    def __post_init__(self) -> None:
        name = self.name
        if self.url:
            self._check_url()
            self._check_encryption()
        if self.tenant and not re.fullmatch(r"[!-~]{1,1000}", self.tenant):
            raise BadInput(f"{name('tenant')}: {quoted(self.tenant)} must be ASCII, with no spaces")
        if ":" in self.user or not self.user.isprintable():  # Not repeated, since it may be USER:PASSWORD.
            raise BadInput(f"{name('user')} must be only a name; put the password in {name('password_file')}")
        for one, other in (("user", "password_file"), ("cert_file", "key_file")):
            if bool(getattr(self, one)) != bool(getattr(self, other)):
                raise BadInput(f"{name(one)} and {name(other)} go together; set both")
        if self.user and self.token_file:
            raise BadInput(f"both {name('user')} and {name('token_file')} are set; choose one")
        for label, value in self.matchers.items():
            if not re.fullmatch(r"(?!__)[A-Za-z_][A-Za-z0-9_]{0,252}", label):
                raise BadInput(f"{name('matchers')}: {quoted(label)} is not a Prometheus label name")
            if not value.isprintable():
                raise BadInput(f"{name('matchers')}: {quoted(value)} holds a control character")

    @property
    def has_files(self) -> bool:
        return any((self.password_file, self.token_file, self.ca_file, self.cert_file))

    def _check_url(self) -> None:
        # No message repeats the URL: it would carry a password into logs and Events.
        if set(self.url) & set("@?#"):
            files = f"put a token in {self.name('token_file')}, or a password in {self.name('password_file')}"
            raise BadInput(f"{self.name('url')} must hold no credentials and no query; {files}")
        try:
            parts = urlsplit(self.url)
            valid = re.fullmatch(r"https?://[!-~]+", self.url) and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise BadInput(f"{self.name('url')} must be like http://prometheus.monitoring.svc:9090")

    def _check_encryption(self) -> None:
        if self.url.startswith("https:"):
            return
        # A secret may go in the clear to this machine, as to a port-forward.
        local = _LOOPBACK.fullmatch(urlsplit(self.url).hostname or "")
        needs_https = ["ca_file", "cert_file"] if local else ["ca_file", "cert_file", "token_file", "password_file"]
        for setting in needs_https:
            if getattr(self, setting):
                raise BadInput(f"{self.name(setting)} needs an https {self.name('url')}")
