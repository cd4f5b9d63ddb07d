"""`kubectl coloc status`: one screen, the verdict first."""

import contextlib
import sys

import click

from coloc.api import ApiError, Forbidden
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json
from coloc_plugin import completers, flags
from coloc_plugin.commands.status import summary
from coloc_plugin.output import Printer, Problem, merged_data, paragraphs, say
from coloc_plugin.session import Session
from coloc_plugin.views import pause, protection
from coloc_plugin.views.capacity import reads
from coloc_plugin.views.capacity import section as nodes
from coloc_plugin.views.migration import section as migrations
from coloc_plugin.views.quota import section as quotas
from coloc_plugin.views.volumes import section as volumes

_REFRESH_SECONDS = 2
_RESTING_SHARE = 4  # A reading that lists every pod must not keep the API server busy.


@click.command("status", cls=completers.Command)
@click.option("--all", "show_all", is_flag=True, help="Show every row, and not only the worst.")
@click.option("-w", "--watch", is_flag=True, help="Keep it up to date until Ctrl-C.")
@flags.all_namespaces_by_default
@flags.pool_label
@flags.selector
@flags.output
@flags.with_namespaced_session
def command(session: Session, show_all: bool, watch: bool, pool_label: str, selector: str, output: Printer) -> None:
    """Show what batch work requests and uses, and what is left to lend.

    Works with nothing installed in the cluster. -l selects nodes, and -n pods, quotas, migrations and volumes.
    """
    shown = _report(session, selector, pool_label, show_all, output)
    _print(shown, output, redraw=watch)
    pause = float(_REFRESH_SECONDS)
    with contextlib.suppress(KeyboardInterrupt):
        while watch:
            session.clock.sleep(pause)
            started = session.clock.monotonic()
            try:
                report = _report(session.afresh(), selector, pool_label, show_all, output)
            except ApiError as error:
                report = [Problem(f"Trying again: {error}")], {"error": str(error)}
            pause = max(_REFRESH_SECONDS, _RESTING_SHARE * (session.clock.monotonic() - started))
            if report != shown:
                shown = report
                _print(shown, output, redraw=True)


def _report(
    session: Session, selector: str, pool_label: str, show_all: bool, output: Printer
) -> tuple[list[str], Json]:
    listed = session.attempt("list nodes", lambda: session.api.list(NODES, labels=selector, cached=True))
    node_offers = reads.node_offers(session, listed or [])
    waiting = summary.pods_section(session, node_offers, see_nodes=listed is not None)
    sections = [
        nodes.section(session, node_offers, show_all, wide=output.wide, pool_label=pool_label),
        waiting,
        protection.section(session, listed or [], show_all),
        quotas.section(session, show_all),
        migrations.section(session, show_all),
        volumes.section(session, show_all),
    ]
    if listed is None and not waiting.data and not any(section.lines for section in sections):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    problems = [problem for section in sections for problem in section.problems]
    verdict = summary.verdict(session, node_offers if listed is not None else None, problems)
    data = {"controller": session.controller_state, "problems": problems, "missing": session.missing}
    alarms = [pause.section(session), summary.unattended(session, waiting)]
    heading = [*(line for alarm in alarms for line in alarm.lines), *verdict]
    lines = paragraphs(heading, *(section.lines for section in sections), session.missing_lines)
    return lines, data | merged_data([*alarms, *sections])


def _print(report: tuple[list[str], Json], output: Printer, redraw: bool) -> None:
    lines, data = report
    if redraw and output.format == "yaml":
        say("---")
    elif redraw and not output.structured:
        if sys.stdout.isatty():
            click.clear()
        else:
            lines = [*lines, ""]
    output.result(lines, data)
