"""`kubectl coloc release`."""

from collections.abc import Iterator

import click

from coloc import release
from coloc.api import Api
from coloc.errors import ColocError
from coloc.names import CONTROLLER, NAMESPACE
from coloc_plugin import completion, flags
from coloc_plugin.output import say
from coloc_plugin.session import DryRun, Session

_STOP = f"Stop it first: kubectl -n {NAMESPACE} scale deployment/{CONTROLLER} --replicas=0"


@click.command("release", cls=completion.Command)
@click.option(
    "--only",
    type=click.Choice(sorted(release.CAPABILITIES)),
    multiple=True,
    help="Only what this capability held before it was switched off. The controller may run.",
)
@flags.dry_run
@flags.with_session
def command(session: Session, only: tuple[str, ...], dry_run: DryRun) -> None:
    """With the controller gone, undo what it has done.

    Removes the webhooks, lifts gates, restores limits, returns loans, ends pauses and takes batch capacity off the
    nodes. It evicts batch pods so that their owners make ordinary ones, and lists those that have to stay. It is safe
    to run again. Both kinds of dry run ask the server.
    """
    api = session.api.with_options(dry_run=dry_run is not DryRun.NONE)
    if dry_run is DryRun.NONE:
        _check_stopped(session, only)
    lines = _only(session, api, only) if only else release.everything(api, clock=session.clock)
    nothing = True
    for line in lines:
        say(line + dry_run.suffix)
        nothing = False
    if nothing:
        say("coloc holds nothing.")


def _only(session: Session, api: Api, only: tuple[str, ...]) -> Iterator[str]:
    config = session.config
    if "protection" in only and not config.capacity.enabled:  # Its batch pods were left to protection.
        only = (*only, "capacity")
    # For a capability that is still on, the controller had to be stopped, and protection with it.
    protected = config.protection.enabled and not any(getattr(config, name).enabled for name in only)
    return release.only(api, only, session.clock, protected=protected)


def _check_stopped(session: Session, only: tuple[str, ...]) -> None:
    still_on = [name for name in only if getattr(session.config, name).enabled]
    if only and not still_on:
        release.wait_for_switch(session.api, only, session.clock)
        return
    try:
        release.wait_for_replicas(session.api, lambda pod: pod.terminating, session.clock)
        release.wait_for_no_leader(session.api, session.clock)
    except release.StillRunning as error:
        way_out = f"Switch it off first, with the chart value {still_on[0]}.enabled=false" if only else _STOP
        raise ColocError(f"{error}\n{way_out}") from None
