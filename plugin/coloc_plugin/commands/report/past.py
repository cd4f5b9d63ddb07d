"""The chapter of `report` that replays the cluster's history."""

from collections.abc import Sequence

import click

from coloc import files
from coloc.config import Config
from coloc.errors import BadInput, ColocError
from coloc.kube import quantity
from coloc.kube.duration import Duration
from coloc.kube.objects import Json, Node
from coloc.names import POLICY
from coloc.replay import cluster, reads, values
from coloc.replay.job import JobShape
from coloc.usage.sources.prometheus import Prometheus
from coloc_plugin import assignments
from coloc_plugin.output import progress_line, say
from coloc_plugin.session import Session
from coloc_plugin.views.report import history as view
from coloc_plugin.views.report.blocks import Chapter

_LEAST = {"cpu": "100m", "memory": "1Mi", "duration": "1m"}  # Smaller jobs would only make the replay slow.
_JOBS_IN_A_ROW = 4  # Jobs that still run at the end count for nothing, so they must be a small part.


def job_shape(_ctx: click.Context, _param: click.Parameter, given: str | None) -> JobShape | None:
    def read(name: str, text: str) -> int:
        return round(Duration.parse(text)) if name == "duration" else quantity.parse(name, text)

    if given is None:
        return None
    malformed = "cannot read {}; write it like cpu=2,memory=8Gi,duration=4h"
    try:
        stated = assignments.parse(given.split(","), malformed, {name: name for name in _LEAST}.get)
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
        return view.left_out("that needs the permission to list nodes")
    today = session.config
    base = values.base(today)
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
            return view.left_out(
                f"{Duration(history.period)} of history is too little for jobs of {Duration(job.duration)}; "
                f"it takes {Duration(_JOBS_IN_A_ROW * job.duration)}, or a shorter --job duration=..."
            )
        pools = cluster.by_pool(history, today, base, job, show)
    return view.chapter(history, pools, job, values.of(pools, today, _written_pools(session)), rows)


def print_values(replayed: Chapter) -> None:
    """Standard output has the values alone, so that it can go to a file."""
    if (history := replayed.data["history"]) is None:
        raise ColocError(replayed.verdict[0])
    say(*replayed.verdict, *replayed.assumptions, aside=True)
    click.echo(view.as_yaml(history["values"]), nl=False)


def _needs_requests(config: Config, nodes: Sequence[Node]) -> bool:
    """Reading them doubles the queries, and the default policy has no use for them."""
    annotated = {node.annotations.get(key, "usage") for node in nodes for key in POLICY.values()}
    return bool({config.capacity.cpu_policy, config.capacity.memory_policy, *annotated} - {"usage"})


def _written_pools(session: Session) -> list[Json]:
    if not session.config.capacity.pools:
        return []
    documents = files.documents(session.config_text or "", "the config")
    return next(list(each["capacity"]["pools"]) for each in documents if "capacity" in each)
