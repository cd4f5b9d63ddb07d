"""`kubectl coloc pause`: the stop button."""

import click

from coloc.errors import ColocError
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json, Node
from coloc.protection.pause import Pause
from coloc_plugin import completers, flags, pause_store
from coloc_plugin.commands.pause import effect, report
from coloc_plugin.output import Printer, confirmed
from coloc_plugin.session import ControllerState, DryRun, Session
from coloc_plugin.views import pause as view


@click.command("pause", cls=completers.Command)
@flags.selector
@click.option("--evict", is_flag=True, help="Also evict the batch pods, which a disruption budget only delays.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask before evicting.")
@flags.dry_run
@flags.output
@flags.with_session
def command(session: Session, selector: str, evict: bool, yes: bool, dry_run: DryRun, output: Printer) -> None:
    """Stop batch work until `resume`, on all nodes or those of -l.

    The nodes take no new batch pods, and capped pods fall to the CPU floor. Yielding pods keep running unless you pass
    --evict. Protection stays on. The pause covers nodes that join later, and outlasts restarts and upgrades.
    """
    Pause.new(selector, evict, 0)  # Refuses a bad selector before any call.
    if session.controller_state is ControllerState.ABSENT:
        raise ColocError("coloc is not installed, so there is nothing to pause")
    nodes = session.attempt("list nodes", lambda: session.api.list(NODES, labels=selector))
    wanted = Pause.new(selector, evict, session.clock.replied_at)
    if evict and not yes and dry_run is DryRun.NONE:
        _ask(session, wanted, nodes, output)

    stored, changed = pause_store.add(session, wanted, dry_run)
    evicting = ", with eviction" if stored.record.evict else ""
    output.text(
        f"Batch work {'is' if changed else 'was already'} paused on {view.scope(stored)}{evicting}{dry_run.suffix}."
    )
    data: Json = {"pause": view.data(stored), "changed": changed, "dryRun": dry_run}
    data |= {"controller": session.controller_state, "missing": session.missing}
    if nodes is None:
        output.result([*report.inaction(session), *session.missing_lines], data)
    elif dry_run is not DryRun.NONE:
        seen = effect.look(session, nodes)
        output.result([*report.forecast(session, stored, seen), *session.missing_lines], data | report.data(seen))
    else:
        seen = effect.bring_about(session, stored, nodes)
        lines = [*report.outcome(session, stored, seen), *session.missing_lines, view.way_out(stored)]
        output.result(lines, data | report.data(seen))
        if seen.open:
            raise click.exceptions.Exit(1)


def _ask(session: Session, wanted: Pause, nodes: list[Node] | None, output: Printer) -> None:
    if nodes is not None:
        output.progress(*report.forecast(session, wanted, effect.look(session, nodes)))
    if not confirmed(f"Evict the batch pods on {view.scope(wanted)}?"):
        raise ColocError("nothing was changed; --yes goes ahead without asking")
