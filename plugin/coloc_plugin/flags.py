"""kubectl's flags, with kubectl's meaning."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from coloc.errors import BadInput, quoted
from coloc.kube.quantity import Duration
from coloc_plugin import completion
from coloc_plugin.output import Printer
from coloc_plugin.session import CONNECTION_FLAGS, DryRun, Session, connection_flags

F = TypeVar("F", bound=Callable[..., Any])

_SESSIONS = "coloc.sessions"


def _remember(ctx: click.Context, param: click.Parameter, value: object) -> None:
    if value:
        ctx.meta.setdefault(CONNECTION_FLAGS, {})[param.name] = value


def _seconds(text: str) -> float:
    try:
        return int(text) if text.isdecimal() else Duration.parse(text)
    except BadInput as error:
        raise click.BadParameter(str(error)) from None


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise click.BadParameter("write it like KEY=VALUE")
    return key, value


def once(_ctx: click.Context, _param: click.Parameter, given: tuple[str, ...]) -> str:
    """The callback of each flag that narrows a command.

    kubectl takes an empty one, as from an unset variable, for none, and the last of several. Both reach what was
    not meant.
    """
    if len(set(given)) > 1:
        raise click.BadParameter("give it once")
    if given and not given[0].strip():
        raise click.BadParameter("it is empty")
    return given[0] if given else ""


def _remember_namespace(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> None:
    earlier = connection_flags(ctx).namespace  # From before the command's name.
    _remember(ctx, param, once(ctx, param, (earlier, *given) if earlier else given))


def _unless_narrowed(ctx: click.Context, _param: click.Parameter, everywhere: bool) -> bool:
    if everywhere and connection_flags(ctx).namespace:
        raise click.UsageError("-A would undo -n; give only one of them")
    return everywhere


def _namespace(hidden: bool) -> Callable[[F], F]:
    return _option(
        "-n",
        "--namespace",
        multiple=True,
        callback=_remember_namespace,
        metavar="NAME",
        shell_complete=completion.namespaces,
        hidden=hidden,
        help="Only this namespace.",
    )


_option = functools.partial(click.option, expose_value=False, callback=_remember, is_eager=True)
_CONNECTION = (
    _option("--kubeconfig", metavar="FILE", shell_complete=completion.files, help="The kubeconfig file."),
    _option("--context", metavar="NAME", shell_complete=completion.contexts, help="The kubeconfig context."),
    _option("--as", "as_user", metavar="USER", help="Impersonate this user."),
    _option("--request-timeout", metavar="TIME", type=_seconds, help="How long to wait for each reply. [30s]"),
    _option("--as-group", "as_groups", multiple=True, hidden=True),
    _option("--as-uid", hidden=True),
    _option("--as-user-extra", type=_key_and_value, multiple=True, hidden=True),
    _option("--cluster", hidden=True),
    _option("--user", hidden=True),
    _option("-s", "--server", hidden=True),
    _option("--token", hidden=True),
    _option("--username", hidden=True),
    _option("--password", hidden=True),
    _option("--client-certificate", shell_complete=completion.files, hidden=True),
    _option("--client-key", shell_complete=completion.files, hidden=True),
    _option("--tls-server-name", hidden=True),
    _option("--certificate-authority", shell_complete=completion.files, hidden=True),
    _option("--insecure-skip-tls-verify", type=bool, is_flag=False, flag_value=True, hidden=True),
    _option("--disable-compression", type=bool, is_flag=False, flag_value=True, hidden=True),
    click.option("--cache-dir", expose_value=False, hidden=True),  # coloc keeps no cache, but wrappers pass it.
)

output = click.option(
    "-o",
    "--output",
    type=click.Choice(["wide", "json", "yaml"]),
    callback=lambda _ctx, _param, value: Printer(value),
    help="The output format.",
)
selector = click.option(
    "-l", "--selector", multiple=True, callback=once, metavar="LABELS", help="Only objects with these labels."
)
pool_label = click.option(
    "--pool-label", default="", metavar="KEY", help="The node label that names a pool. [the usual ones]"
)
_all_namespaces = functools.partial(click.option, "-A", "--all-namespaces", is_flag=True, callback=_unless_narrowed)
all_namespaces = _all_namespaces(help="Look in every namespace.")
all_namespaces_by_default = _all_namespaces(hidden=True, expose_value=False)
dry_run = click.option(
    "--dry-run",
    type=click.Choice([each.value for each in DryRun]),
    callback=lambda _ctx, _param, value: DryRun(value),
    default="none",
    is_flag=False,
    flag_value="client",
    help="Show what would change. With server, have the API server check it too.",
)


def connection(command: F, namespaced: bool = True) -> F:
    for option in reversed((_namespace(hidden=not namespaced), *_CONNECTION)):
        command = option(command)
    return command


def session_of(ctx: click.Context) -> Session:
    """One for the whole command, so that a credential plugin prompts only once."""
    given = connection_flags(ctx)
    session: Session = ctx.meta.setdefault(_SESSIONS, {}).setdefault(given, Session(given))
    return session


def with_session(command: Callable[..., None], namespaced: bool = False) -> Callable[..., None]:
    """Adds the connection flags, and passes a Session as the first argument. Put it last among the decorators.

    It refuses -n, so that no command ignores that by oversight. One that keeps to it takes `with_namespaced_session`.
    """

    @functools.wraps(command)
    def run(**options: Any) -> None:
        ctx = click.get_current_context()
        if connection_flags(ctx).namespace and not namespaced:
            instead = "; -l selects nodes" if "selector" in options else ""
            raise click.UsageError(f"-n cannot narrow this command, which is for every namespace{instead}")
        command(session_of(ctx), **options)

    return connection(run, namespaced)


with_namespaced_session = functools.partial(with_session, namespaced=True)


def parse_settings(
    items: Iterable[str], malformed: str, key_of: Callable[[str], str | None], *, bare_removes: bool = False
) -> dict[str, str | None]:
    """NAME=VALUE sets one, and NAME- removes it. Returns the value by key, with None for one to remove.

    `key_of` gives the one spelling of a name, or None to refuse it. `malformed` is the error, with {} for the item.
    """
    values: dict[str, str | None] = {}
    for item in items:
        name, equals, value = (part.strip() for part in item.partition("="))
        if equals:
            key = key_of(name)
        elif name.endswith("-") or bare_removes:
            key = key_of(name.removesuffix("-"))
        else:
            key = None
        if key is None:
            raise BadInput(malformed.format(quoted(item.strip())))
        if key in values:
            raise BadInput(f"{key} is given twice")
        values[key] = value if equals else None
    return values
