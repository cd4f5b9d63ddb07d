"""`kubectl coloc report`: what coloc would save, and what stands in the way."""

import math
from collections.abc import Sequence

import click

from coloc.errors import BadInput
from coloc.estimate.saving import Prices
from coloc.kube.duration import Duration
from coloc.kube.kinds import NODES
from coloc.names import BATCH
from coloc.replay.job import JobShape
from coloc.usage.sources.prometheus import Prometheus
from coloc_plugin import assignments, completers, flags, prometheus_flags
from coloc_plugin.commands.report import past, present
from coloc_plugin.output import Printer, Problem
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views.report import savings, text
from coloc_plugin.views.report.blocks import Chapter

_ROWS = 3
_ROWS_ON_THE_PAGE = 15
_HIGHEST_PRICE = 1e9
_WEEK = 7 * 86400
_ONE_INSTANT = "This is one instant. At the services' peak, less is idle; --prometheus-url looks at the past."
_OF_THIS_INSTANT = "What is lendable, the candidates and the saving in nodes are those of this instant."
_NOT_HERE = Problem(
    "No controller was found here, so what coloc ran may be another cluster's; see --prometheus-matcher."
)


def _prices(_ctx: click.Context, _param: click.Parameter, given: str | None) -> Prices | None:
    if given is None:
        return None
    example = "write it like cpu=0.03,memory=0.004, per core-hour and GiB-hour"
    try:
        stated = assignments.parse(given.split(","), f"cannot read {{}}; {example}", {r: r for r in BATCH}.get)
    except BadInput as error:
        raise click.BadParameter(str(error)) from None
    prices = {}
    for resource, number in stated.items():
        try:
            prices[resource] = float(number or "")
        except ValueError:
            prices[resource] = math.nan
        if not 0 <= prices[resource] <= _HIGHEST_PRICE:
            raise click.BadParameter(f"{resource} needs a plain number of 0 or more; {example}")
    return Prices(**prices)


@click.command("report", cls=completers.Command)
@click.option("--all", "show_all", is_flag=True, help="Show every row, and not only the largest.")
@click.option(
    "--price",
    "prices",
    metavar="cpu=N,memory=N",
    callback=_prices,
    help="What a core-hour and a GiB-hour cost, in any currency.",
)
@click.option(
    "--since",
    type=prometheus_flags.period,
    metavar="TIME",
    help="How much history to read from Prometheus. [7d]",
)
@click.option(
    "--job",
    metavar="cpu=N,memory=N,duration=T",
    callback=past.job_shape,
    help="The batch job that is replayed. [cpu=1,memory=2Gi,duration=1h]",
)
@flags.all_namespaces_by_default
@flags.pool_label
@click.option("-o", "--output", type=click.Choice(["json", "yaml", "html", "values"]), help="The output format.")
@prometheus_flags.with_prometheus
@flags.with_namespaced_session
def command(
    session: Session,
    prometheus: Prometheus | None,
    show_all: bool,
    prices: Prices | None,
    since: Duration | None,
    job: JobShape | None,
    pool_label: str,
    output: str | None,
) -> None:
    """Show what coloc would save, and which workloads to opt in.

    It only reads, and needs nothing of coloc in the cluster. With Prometheus, it replays the past, recommends
    thresholds, and says what coloc has saved if it is installed.

    \b
      kubectl coloc report --price cpu=0.03,memory=0.004
      kubectl coloc report -o html > report.html
      kubectl coloc report --prometheus-url http://localhost:9090 -o values
    """
    for flag, given in (("--since", since), ("--job", job), ("-o values", output == "values")):
        if given and not prometheus:
            raise click.UsageError(f"{flag} needs --prometheus-url")
    if prometheus and session.scope:
        raise click.UsageError("-n cannot narrow the history in Prometheus, which is replayed for whole nodes")
    nodes = session.attempt("list nodes", lambda: session.api.list(NODES, cached=True))
    rows = None if show_all else _ROWS_ON_THE_PAGE if output == "html" else _ROWS
    if prometheus:
        # First, so that a wrong URL fails before all pods are read.
        replayed = past.chapter(session, prometheus, nodes, pool_label, since or _WEEK, job or JobShape(), rows)
        if output == "values":
            past.print_values(replayed)
            return
        saved = savings.chapter(prometheus, since or _WEEK, session.clock.now(), prices)
        doubts = [_NOT_HERE] if saved and session.controller_state is ControllerState.ABSENT else []
        over_time = [replayed, *([saved] if saved else []), Chapter("", doubts, assumptions=[_OF_THIS_INSTANT])]
    else:
        over_time = [Chapter("", [_ONE_INSTANT])]
    saving, pools, *workloads = present.chapters(session, nodes, pool_label, prices, rows)
    # Last, when all has been read.
    data = {"instant": not over_time[0].data.get("history"), "missing": session.missing}
    missing = Chapter("What could not be read", blocks=session.missing_lines, data=data)
    _print(session, [saving, pools, *over_time, *workloads, missing], output)


def _print(session: Session, chapters: Sequence[Chapter], output: str | None) -> None:
    if output == "html":
        from coloc_plugin.views.report import page  # No other output needs jinja2.

        click.echo(page.html(chapters, session.api.server, session.clock.now()))
    else:
        Printer(output).result(text.lines(chapters), text.data(chapters))
