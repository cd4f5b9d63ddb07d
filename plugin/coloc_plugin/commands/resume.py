"""`kubectl coloc resume`: ends pauses."""

from collections.abc import Iterator, Sequence

import click

from coloc.errors import ColocError, quoted
from coloc.protection.pause import Pause
from coloc_plugin import completion, flags
from coloc_plugin.commands import pause
from coloc_plugin.output import Printer, Problem, count, first_few
from coloc_plugin.session import DryRun, Session
from coloc_plugin.views import protection


@click.command("resume", cls=completion.Command)
@flags.selector
@flags.dry_run
@flags.output
@flags.with_session
def command(session: Session, selector: str, dry_run: DryRun, output: Printer) -> None:
    """End every pause, or the one that was made with the same -l."""
    meant = Pause.new(selector, evict=False, since=0)
    ended, remaining = pause.remove(session, lambda each: not selector or each.selects_like(meant), dry_run)
    if remaining and not ended:
        others = (protection.pause_line(each, session.clock.now()) for each in remaining)
        raise ColocError("\n".join([f"no pause has the selector {quoted(selector)}, so nothing was changed.", *others]))
    lines, nodes = ["Nothing is paused."], []
    if ended:
        lines = [f"The pause of {protection.scope(each)} has ended{dry_run.suffix}." for each in ended]
        nodes = [node for node in session.cluster.nodes(selector) or () if protection.covered(ended, node)]
    held = [node.name for node in nodes if protection.covered(remaining, node)]
    freed = [node.name for node in nodes if not protection.covered(remaining, node)]
    lines += _prospects(session, freed)
    if held:
        lines.append(Problem(f"Another pause still covers {count(len(held), 'node')}: {first_few(held)}."))
    lines += [protection.pause_line(each, session.clock.now()) for each in remaining]
    data = {
        "ended": list(map(protection.pause_data, ended)),
        "pauses": list(map(protection.pause_data, remaining)),
        "dryRun": dry_run,
        "resumed": freed,
        "stillPaused": held,
    }
    output.result([*lines, *session.missing_lines], data)


def _prospects(session: Session, freed: Sequence[str]) -> Iterator[str]:
    if not freed:
        return
    nodes = f"{count(len(freed), 'node')} ({first_few(freed)})"
    if not session.controller_is_idle:
        yield f"Batch work may return to {nodes}, where there is room and no pressure."
    else:
        yield Problem(f"The controller is {session.controller_state}, so nothing reopens {nodes} yet.")
