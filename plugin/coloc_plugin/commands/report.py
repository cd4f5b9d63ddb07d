"""`kubectl coloc report`: what coloc would save, and what stands in the way."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

import click

from coloc.errors import BadInput, ColocError
from coloc.estimate.saving import Prices
from coloc.kube import quantity
from coloc.kube.quantity import Duration
from coloc.names import BATCH
from coloc.replay.simulate import JobShape
from coloc.usage.prometheus import Prometheus
from coloc_plugin import completion, flags, prometheus_flags
from coloc_plugin.output import Printer, Problem, Section, report_data, report_lines, say
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views.report import past, present

T = TypeVar("T")

_ROWS = 3
_ROWS_ON_THE_PAGE = 15
_HIGHEST_PRICE = 1e9
_LEAST = {"cpu": "100m", "memory": "1Mi", "duration": "1m"}  # Smaller jobs would only make the replay slow.
_WEEK = 7 * 86400
_ONE_INSTANT = "This is one instant. At the services' peak, less is idle; --prometheus-url looks at the past."
_OF_THIS_INSTANT = "What is lendable, the candidates and the saving in nodes are those of this instant."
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


def _prices(_ctx: click.Context, _param: click.Parameter, given: str | None) -> Prices | None:
    example = "write it like cpu=0.03,memory=0.004, per core-hour and GiB-hour"

    def read(resource: str, text: str) -> float:
        with suppress(ValueError):
            if 0 <= float(text) <= _HIGHEST_PRICE:
                return float(text)
        raise BadInput(f"{resource} needs a plain number of 0 or more; {example}")

    return None if given is None else Prices(**_fields(given, BATCH, example, read))


def _fields(given: str, names: Iterable[str], example: str, read: Callable[[str, str], T]) -> dict[str, T]:
    try:
        stated = flags.parse_settings(
            given.split(","), f"cannot read {{}}; {example}", {name: name for name in names}.get
        )
        return {name: read(name, text or "") for name, text in stated.items()}
    except BadInput as error:
        raise click.BadParameter(str(error)) from None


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
    prices: Prices | None,
    since: Duration | None,
    job: JobShape | None,
    pool_label: str,
    output: str | None,
) -> None:
    """Show what coloc would save, and which workloads to opt in.

    It only reads, and needs nothing of coloc in the cluster. With Prometheus, it replays the past, recommends
    values, and says what coloc has saved if it is installed.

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
    nodes = session.cluster.nodes(cached=True)
    rows = _ROWS_ON_THE_PAGE if output == "html" else _ROWS
    most = None if show_all else rows
    if prometheus:
        # First, so that a wrong URL fails before all pods are read.
        replayed = past.replay_section(session, prometheus, nodes, pool_label, since or _WEEK, job or JobShape(), most)
        if output == "values":
            _print_values(replayed)
            return
        over_time = [replayed]
        if saved := past.savings_section(prometheus, since or _WEEK, session.clock.now(), prices):
            over_time.append(saved)
            if session.controller_state is ControllerState.ABSENT:
                over_time.append(Section(verdict=[_NOT_HERE]))
        over_time.append(Section(assumptions=[_OF_THIS_INSTANT]))
    else:
        over_time = [Section(verdict=[_ONE_INSTANT])]
    saving, pools, *workloads = present.sections(session, nodes, pool_label, prices, most)
    # Last, when all has been read.
    data = {"instant": not over_time[0].data.get("history"), "missing": session.missing}
    missing = Section(session.missing_lines, data, title="What could not be read")
    sections = [saving, pools, *over_time, *workloads, missing]
    if output == "html":
        from coloc_plugin.views.report import page  # No other output needs jinja2.

        click.echo(page.html(sections, session.api.server, session.clock.now()))
    else:
        Printer(output).result(report_lines(sections), report_data(sections))


def _print_values(replayed: Section) -> None:
    """Standard output has the values alone, so that it can go to a file."""
    if (history := replayed.data["history"]) is None:
        raise ColocError(replayed.verdict[0])
    say(*replayed.verdict, *replayed.assumptions, aside=True)
    click.echo(past.as_yaml(history["values"]), nl=False)
