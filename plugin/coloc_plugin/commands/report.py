"""`kubectl coloc report`: what coloc would save, and what stands in the way."""

import math
from collections.abc import Sequence

import click

from coloc import documents as coloc_documents
from coloc.api import Forbidden
from coloc.config import Config
from coloc.errors import BadInput, ColocError
from coloc.estimate import candidates as estimate_candidates
from coloc.estimate.candidates import BatchCandidate, shortlist
from coloc.estimate.inventory import most_idle
from coloc.estimate.saving import Prices, saving
from coloc.kube import quantity
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json, Node
from coloc.kube.quantity import Duration
from coloc.names import BATCH, POLICY
from coloc.replay import reads, tuning
from coloc.replay.simulate import JobShape
from coloc.usage.prometheus import Prometheus
from coloc_plugin import completion, flags, prometheus_flags
from coloc_plugin.output import Printer, Problem, progress_line, say
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import forecast
from coloc_plugin.views.report import blocks, past, present
from coloc_plugin.views.report.blocks import Chapter
from coloc_plugin.views.report.past import savings_chapter

# The chapter of `report` that replays the cluster's history.


_LEAST = {"cpu": "100m", "memory": "1Mi", "duration": "1m"}  # Smaller jobs would only make the replay slow.
_JOBS_IN_A_ROW = 4  # Jobs that still run at the end count for nothing, so they must be a small part.


def job_shape(_ctx: click.Context, _param: click.Parameter, given: str | None) -> JobShape | None:
    def read(name: str, text: str) -> int:
        return round(Duration.parse(text)) if name == "duration" else quantity.parse(name, text)

    if given is None:
        return None
    malformed = "cannot read {}; write it like cpu=2,memory=8Gi,duration=4h"
    try:
        stated = flags.parse(given.split(","), malformed, {name: name for name in _LEAST}.get)
        fields = {name: read(name, text or "") for name, text in stated.items()}
    except BadInput as error:
        raise click.BadParameter(str(error)) from None
    for name, value in fields.items():
        if value < read(name, _LEAST[name]):
            raise click.BadParameter(f"{name} must be at least {_LEAST[name]}")
    return JobShape(**fields)


def chapter(
    session: Session,
    prometheus: Prometheus,
    nodes: Sequence[Node] | None,
    pool_label: str,
    since: float,
    job: JobShape,
    rows: int | None,
) -> Chapter:
    if nodes is None:
        return past.left_out("that needs the permission to list nodes")
    today = session.config
    base = tuning.base(today)
    with progress_line() as show:
        show("Looking at what Prometheus holds")
        history = reads.history(
            prometheus,
            nodes,
            pool_label,
            since,
            session.clock.now(),
            with_requests=_needs_requests(today, nodes),
            progress=lambda done, total: show(f"Reading history: {done / total:.0%}"),
        )
        if history.period + history.step < _JOBS_IN_A_ROW * job.duration:
            return past.left_out(
                f"{Duration(history.period)} of history is too little for jobs of {Duration(job.duration)}; "
                f"it takes {Duration(_JOBS_IN_A_ROW * job.duration)}, or a shorter --job duration=..."
            )
        pools = tuning.by_pool(history, today, base, job, show)
    return past.chapter(history, pools, job, tuning.of(pools, today, _written_pools(session)), rows)


def print_values(replayed: Chapter) -> None:
    """Standard output has the values alone, so that it can go to a file."""
    if (history := replayed.data["history"]) is None:
        raise ColocError(replayed.verdict[0])
    say(*replayed.verdict, *replayed.assumptions, aside=True)
    click.echo(past.as_yaml(history["values"]), nl=False)


def _needs_requests(config: Config, nodes: Sequence[Node]) -> bool:
    """Reading them doubles the queries, and the default policy has no use for them."""
    annotated = {node.annotations.get(key, "usage") for node in nodes for key in POLICY.values()}
    return bool({config.capacity.cpu_policy, config.capacity.memory_policy, *annotated} - {"usage"})


def _written_pools(session: Session) -> list[Json]:
    if not session.config.capacity.pools:
        return []
    documents = coloc_documents.load_all(session.config_text or "", "the config")
    return next(list(each["capacity"]["pools"]) for each in documents if "capacity" in each)


# The chapters of `report` that need only the present state of the cluster.


def chapters(
    session: Session, nodes: Sequence[Node] | None, pool_label: str, prices: Prices | None, rows: int | None
) -> list[Chapter]:
    """`nodes` is None without the permission. `rows` is the most that a table shows."""
    inventory, node_offers = present.inventory(session, nodes or ())
    if nodes is None and not (inventory.has_pods or inventory.jobs or inventory.cron_jobs):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    found = shortlist(inventory)
    weighable = inventory.has_all_pods and any(each.assessed for each in node_offers)
    saved = saving(inventory, found.candidates, pool_label) if weighable else None
    packing = saved.today if saved else None
    ways = estimate_candidates.ways(inventory, found, packing.misfits if packing else ())
    forecasts = {each.origin: _forecast(each) for each in found.candidates}
    return [
        present.nodes_saved_chapter(found.candidates, saved, len(node_offers), prices),
        present.chapter(session, node_offers, pool_label, saved, rows),
        present.reserved_chapter(most_idle(inventory), rows),
        present.candidates_chapter(found, packing, ways, forecasts, rows),
    ]


def _forecast(candidate: BatchCandidate) -> list[str]:
    lines = (line for each in candidate.shapes for line in forecast.of_conversion(each.pod, each.spec, each.conversion))
    return list(dict.fromkeys(lines))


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
        stated = flags.parse(given.split(","), f"cannot read {{}}; {example}", {r: r for r in BATCH}.get)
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


@click.command("report", cls=completion.Command)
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
    callback=job_shape,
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
        replayed = chapter(session, prometheus, nodes, pool_label, since or _WEEK, job or JobShape(), rows)
        if output == "values":
            print_values(replayed)
            return
        saved = savings_chapter(prometheus, since or _WEEK, session.clock.now(), prices)
        doubts = [_NOT_HERE] if saved and session.controller_state is ControllerState.ABSENT else []
        over_time = [replayed, *([saved] if saved else []), Chapter("", doubts, assumptions=[_OF_THIS_INSTANT])]
    else:
        over_time = [Chapter("", [_ONE_INSTANT])]
    saving, pools, *workloads = chapters(session, nodes, pool_label, prices, rows)
    # Last, when all has been read.
    data = {"instant": not over_time[0].data.get("history"), "missing": session.missing}
    missing = Chapter("What could not be read", blocks=session.missing_lines, data=data)
    _print(session, [saving, pools, *over_time, *workloads, missing], output)


def _print(session: Session, chapters: Sequence[Chapter], output: str | None) -> None:
    if output == "html":
        from coloc_plugin.views.report import page  # No other output needs jinja2.

        click.echo(page.html(chapters, session.api.server, session.clock.now()))
    else:
        Printer(output).result(blocks.lines(chapters), blocks.data(chapters))
