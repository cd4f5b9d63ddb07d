"""`kubectl coloc version`."""

import click

from coloc import __version__
from coloc.kube.objects import Part
from coloc.names import VERSION
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer
from coloc_plugin.session import Session


class _ServerVersion(Part, frozen=True):
    git_version: str


@click.command("version", cls=completion.Command)
@click.option("--client", is_flag=True, help="Only the plugin's; needs no cluster.")
@flags.output
@flags.with_session
def command(session: Session, client: bool, output: Printer) -> None:
    """Print the versions of plugin, controller and server."""
    versions: dict[str, str | None] = {"plugin": __version__}
    output.text(f"Plugin: {__version__}")  # Before any call that may fail.
    if not client:
        lease = session.lease
        versions["controller"] = lease.annotations.get(VERSION) if lease and session.controller_is_live else None
        versions["server"] = server_version(session)
        otherwise = "not running" if session.controller_is_down else "cannot tell, since you may not read its lease"
        output.text(f"Controller: {versions['controller'] or otherwise}", f"Server: {versions['server']}")
    output.data(versions)


def server_version(session: Session) -> str:
    return session.api.read("/version", _ServerVersion).git_version
