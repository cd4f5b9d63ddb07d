"""`kubectl coloc report`: what coloc would save, and what stands in the way."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

import click

from coloc.api import Forbidden
from coloc.errors import BadInput, ColocError, quoted
from coloc.estimate.candidates import shortlist, ways_to_opt_in
from coloc.estimate.period import Headroom, Past, Period, instant
from coloc.estimate.plan import SPOT, Forecast, Price, Prices, plan, price_of
from coloc.estimate.workloads import most_idle
from coloc.kube import quantity
from coloc.kube.quantity import Duration
from coloc.names import BATCH
from coloc.replay.history import ClusterHistory
from coloc.replay.queries import listed
from coloc.replay.simulate import JobShape
from coloc.usage.prometheus import Prometheus
from coloc_plugin import completion, flags, prometheus_flags
from coloc_plugin.output import Printer, Problem, Section, on_one_screen, report_data, report_lines, say
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views.report import inventory, past, pools
from coloc_plugin.views.report.plan import candidates_section, saving_section, steps_section

T = TypeVar("T")

_ROWS = 3
_ROWS_ON_THE_PAGE = 15
_HIGHEST_PRICE = 1e9
_LEAST = {"cpu": "100m", "memory": "1Mi", "duration": "1m"}  # Smaller jobs would only make the replay slow.
_WEEK = 7 * 86400
_ONE_INSTANT = "This is one instant. At the services' peak, less is idle; --prometheus-url looks at the past."
_NO_RUNS = Problem(
    "Prometheus lacks kube_pod_info, kube_pod_start_time, kube_pod_status_phase or the pods' requests, "
    "so the candidates and the saving are those of this instant."
)
_NOT_HERE = Problem(
    "No controller was found here, so what coloc ran may be another cluster's; see --prometheus-matcher."
)


def _job_shape(_ctx: click.Context, _param: click.Parameter, given: str | None) -> JobShape | None:
    def read(name: str, text: str) -> int:
        return round(Duration.parse(text)) if name == "duration" else quantity.parse(name, text)

    if given is None:
        return None
    fields = _fields(given, _LEAST, "write it like cpu=2,memory=8Gi,duration=4h", read)
    for name, value in fields.items():
        if value < read(name, _LEAST[name]):
            raise click.BadParameter(f"{name} must be at least {_LEAST[name]}")
    return JobShape(**fields)


def _prices(_ctx: click.Context, _param: click.Parameter, given: Sequence[str]) -> Prices:
    example = "write it like cpu=0.03,memory=0.004 or spot:cpu=0.01,memory=0.001, per core-hour and GiB-hour"

    def read(resource: str, text: str) -> float:
        with suppress(ValueError):
            if 0 <= float(text) <= _HIGHEST_PRICE:
                return float(text)
        raise BadInput(f"{resource} needs a plain number of 0 or more; {example}")

    prices = {}
    for pool, _, text in (each.rpartition(":") for each in given):
        if pool in prices:
            raise click.BadParameter(f"{quoted(pool) if pool else 'the default'} is given two prices")
        prices[pool] = Price(**_fields(text, BATCH, example, read))
    return prices


def _check_prices(prices: Prices, period: Period) -> None:
    names = {each.group.pool.value for each in period.machines.values() if each.group.pool}
    if unknown := prices.keys() - names - {"", SPOT}:
        raise BadInput(f"--price: there is no pool {quoted(min(unknown))}; there are {listed(names)}")
    for each in period.machines.values() if prices else ():
        if not price_of(each, prices):
            raise BadInput(f"--price: {each.node.name} has none; add one for its pool, or one that names no pool")


def _fields(given: str, names: Iterable[str], example: str, read: Callable[[str, str], T]) -> dict[str, T]:
    try:
        stated = flags.parse_settings(
            given.split(","), f"cannot read {{}}; {example}", {name: name for name in names}.get
        )
        return {name: read(name, text or "") for name, text in stated.items()}
    except BadInput as error:
        raise click.BadParameter(str(error)) from None


@click.command("report", cls=completion.Command)
@click.option("--all", "show_all", is_flag=True, help="Show every row, the detail and the assumptions.")
@click.option(
    "--price",
    "prices",
    metavar="[POOL:]cpu=N,memory=N",
    multiple=True,
    callback=_prices,
    help="What a core-hour and a GiB-hour cost, in any currency. Repeat it for pools, or for spot.",
)
@click.option(
    "--include",
    "included",
    metavar="NAMESPACE[/WORKLOAD]",
    multiple=True,
    help="Count this as opted in too, though it does not look like batch work. Repeat it for more.",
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
    callback=_job_shape,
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
    prices: Prices,
    included: Sequence[str],
    since: Duration | None,
    job: JobShape | None,
    pool_label: str,
    output: str | None,
) -> None:
    """Show what coloc would save, and the steps to get there.

    It only reads, and needs nothing of coloc in the cluster. With Prometheus, it goes by the past week, peaks
    included, and says what coloc has saved if it is installed.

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
    rows = None if show_all else _ROWS_ON_THE_PAGE if output == "html" else _ROWS
    asked = _Question(prometheus, since or _WEEK, job or JobShape(), prices, included, pool_label, rows)
    sections = _sections(session, asked, only_replay=output == "values")
    if output == "values":
        _print_values(*sections)
    elif output == "html":
        from coloc_plugin.views.report import page  # No other output needs jinja2.

        sections.sort(key=lambda each: each.is_detail)  # Whoever pays the bill stops reading after the steps.
        click.echo(page.html(sections, session.api.server, session.clock.now()))
    else:
        Printer(output).result(report_lines(sections if show_all else on_one_screen(sections)), report_data(sections))


@dataclass(frozen=True, slots=True)
class _Question:
    prometheus: Prometheus | None
    since: float
    job: JobShape
    prices: Prices
    included: Sequence[str]
    pool_label: str
    rows: int | None  # The most that a table shows.


def _sections(session: Session, asked: _Question, *, only_replay: bool) -> list[Section]:
    # 1. What there is. Prometheus comes first, so that a wrong URL fails before all pods are read.
    nodes, prometheus, rows = session.cluster.nodes(cached=True), asked.prometheus, asked.rows
    history: ClusterHistory | Section = Section(verdict=[_ONE_INSTANT])
    if prometheus:
        history = past.read_history(
            session, prometheus, nodes, asked.pool_label, asked.since, asked.job, asked.included
        )
    seen, node_offers = inventory.read(session, nodes or (), asked.included)
    if nodes is None and not (seen.has_pods or seen.jobs or seen.cron_jobs):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    if isinstance(history, ClusterHistory) and seen.has_all_pods:
        seen = replace(seen, runs=history.runs, period=(history.start, history.start + history.period))
    found = shortlist(seen)

    # 2. What the nodes could have lent.
    period, over, headroom = None, "", Headroom()
    if isinstance(history, ClusterHistory):
        without_candidates = Past(history, seen, found.candidates)
        replayed, headroom = past.replay_section(session, without_candidates.history, asked.job, rows)
        period, over = without_candidates.period(headroom), "" if seen.runs is None else past.period_of(history.period)
        over_time = [replayed, Section(assumptions=[_NO_RUNS] if history.runs is None else [])]
    else:
        over_time = [history]
    if only_replay:
        return over_time[:1]
    if prometheus and (
        saved := past.savings_section(prometheus, asked.since, session.clock.now(), asked.prices.get(""))
    ):
        over_time += [saved, Section(verdict=[_NOT_HERE] if session.controller_state is ControllerState.ABSENT else [])]

    # 3. What that saves.
    forecast = None
    if over or (seen.has_all_pods and any(each.assessed for each in node_offers)):
        basis = period if period and over else instant(seen, found.candidates, asked.pool_label, headroom)
        _check_prices(asked.prices, basis)
        forecast = Forecast(basis, plan(basis, found.candidates, is_instant=not over), asked.prices, over)
    unplaced = {origin for origin, share in forecast.plan.whole.fit.items() if not share} if forecast else set()
    ways = ways_to_opt_in(seen, found, unplaced)
    is_installed = session.controller_state is not ControllerState.ABSENT
    return [
        saving_section(found.candidates, forecast),
        pools.pools_section(session, node_offers, asked.pool_label, forecast, period, rows),
        pools.reserved_section(most_idle(seen), rows),
        *over_time,
        Section(
            session.missing_lines, {"instant": not period, "missing": session.missing}, title="What could not be read"
        ),
        candidates_section(found, forecast.plan if forecast else None, ways, rows),
        steps_section(found.candidates, forecast, ways, is_installed, rows),
    ]


def _print_values(replayed: Section) -> None:
    """Standard output has the values alone, so that it can go to a file."""
    if (history := replayed.data["history"]) is None:
        raise ColocError(replayed.verdict[0])
    say(*(replayed.verdict or replayed.lines[:2]), *replayed.assumptions, aside=True)
    click.echo(past.as_yaml(history["values"]), nl=False)
