"""The sections of `report` that need Prometheus.

One replays the cluster's history: what batch work would have harvested and lost, and any values that do better. The
other reads the controller's counters: what coloc did save, and what it evicted and why.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import yaml

from coloc import chargeback, documents
from coloc.admission.fallback import FallbackReason
from coloc.chargeback import ALONE, COUNTERS, CPU, EVICTED, EVICTIONS, FALLBACKS, MEMORY, PODS, REQUESTED, USED, WAITING
from coloc.config import Config
from coloc.errors import ColocError
from coloc.estimate.period import Headroom
from coloc.estimate.plan import Price
from coloc.kube.objects import Json, Node, timestamp
from coloc.kube.quantity import Duration
from coloc.names import POLICY
from coloc.protection import evict, state
from coloc.replay import reads, tuning
from coloc.replay.history import ClusterHistory
from coloc.replay.simulate import JobShape, Tally
from coloc.replay.tuning import MOST_LOSS, PoolReplay
from coloc.usage import promql
from coloc.usage.prometheus import Prometheus
from coloc.usage.promql import selector
from coloc_plugin.output import (
    Block,
    Explanation,
    Problem,
    Section,
    Snippet,
    Table,
    Timeline,
    and_more,
    count,
    progress_line,
)
from coloc_plugin.session import Session

Counted = dict[chargeback.NamespaceCounter, dict[str, float]]  # What each grew by, for each value of its label.

_DAY = 86400
_CORE_HOUR = 1000 * 3600
_HOUR = {CPU: 3600, MEMORY: 3600 * 2**30}
_JOBS_IN_A_ROW = 4  # Jobs that still run at the end count for nothing, so they must be a small part.
_REPLAY_POINTS = 400
_REPLAY_HEADERS = ("POOL", "NODES", "SETTINGS", "HARVEST", "EVICTIONS", "WORK LOST")
_ABOUT_REPLAY = (
    "This is the cluster's own past, played through coloc's decisions as if batch work had always been waiting. "
    "The harvest is the part of the idle CPU that went to jobs that finished. When the services need a node back, "
    "coloc evicts jobs from it, and what those had done so far is lost."
)

# Without honor_labels, a target's `namespace` renames coloc's.
_NAMESPACE = "namespace, exported_namespace"
# One namespace on one replica of the controller. Series that agree in these are scrapes of the same counter.
_SOURCE = f"instance, pod, {_NAMESPACE}"
_SAVED_POINTS = 200
_SHORTEST_STEP = 300  # A rate needs several scrapes.
_SAVED_TITLE = "What coloc has saved"
_SAVED_ROWS = 4
CAUSES = {
    evict.MEMORY_PRESSURE: "as the node ran short of memory",
    evict.MEMORY_LIMIT: "for passing a memory limit",
    evict.CPU_LIMIT: "for passing a CPU limit on a busy node",
    state.STARVED: "starved of CPU on a busy node",
    state.UNTHROTTLED: "that could not be throttled",
    evict.SERVICE_WAITS: "for making a service wait",
    evict.PAUSED: "for a pause",
    chargeback.VACATED: "to let an autoscaler remove the node",
    chargeback.QUOTA_RECLAIM: "to return borrowed quota",
    chargeback.MIGRATION: "for a migration",
}
REASONS: Mapping[str, str] = {
    FallbackReason.NO_ROOM: "found no idle capacity",
    FallbackReason.WAITED: "waited too long",
    FallbackReason.UNKNOWN: "had placement rules that coloc cannot check",
    FallbackReason.NEVER_FITS: "could fit on no node that lends",
    FallbackReason.EVICTED: "had been evicted before",
    FallbackReason.OUTGREW: "had used more than stated",
    FallbackReason.RUNS_ONCE: "could not run twice",
    FallbackReason.MIGRATED: "had been ordinary before a migration",
}


def read_history(
    session: Session,
    prometheus: Prometheus,
    nodes: Sequence[Node] | None,
    pool_label: str,
    since: float,
    job: JobShape,
    included: Collection[str],
) -> ClusterHistory | Section:
    """The history, or a section that says why there is none."""
    if nodes is None:
        return _not_replayed("that needs the permission to list nodes")
    with progress_line() as show:
        show("Looking at what Prometheus holds")
        history = reads.history(
            prometheus,
            nodes,
            pool_label,
            since,
            session.clock.now(),
            with_requests=_needs_requests(session.config, nodes),
            included={name.partition("/")[0] for name in included},
            progress=lambda done, total: show(f"Reading history: {done / total:.0%}"),
        )
    if history.period + history.step < _JOBS_IN_A_ROW * job.duration:
        return _not_replayed(
            f"{Duration(history.period)} of history is too little for jobs of {Duration(job.duration)}; "
            f"it takes {Duration(_JOBS_IN_A_ROW * job.duration)}, or a shorter --job duration=..."
        )
    return history


def replay_section(
    session: Session, history: ClusterHistory, job: JobShape, rows: int | None
) -> tuple[Section, Headroom]:
    """With what each node had to lend under today's settings."""
    with progress_line() as show:
        pools = tuning.by_pool(history, session.config, job, show)
    values = tuning.chart_values(pools, session.config, _written_pools(session))
    headroom = {name: values for each in pools for name, values in each.today.headroom.items()}
    return _replayed(history, pools, job, values, rows), headroom


def _needs_requests(config: Config, nodes: Sequence[Node]) -> bool:
    """Reading them doubles the queries, and the default policy has no use for them."""
    annotated = {node.annotations.get(key, "usage") for node in nodes for key in POLICY.values()}
    return bool({config.capacity.cpu_policy, config.capacity.memory_policy, *annotated} - {"usage"})


def _written_pools(session: Session) -> list[Json]:
    if not session.config.capacity.pools:
        return []
    written = documents.load_all(session.config_text or "", "the config")
    return next(list(each["capacity"]["pools"]) for each in written if "capacity" in each)


def _replayed(
    history: ClusterHistory, pools: Sequence[PoolReplay], job: JobShape, values: Json, rows: int | None
) -> Section:
    counted = [each for each in pools if not each.tainted] or pools
    today, tuned = sum((each.today for each in counted), Tally()), sum((each.tuned for each in counted), Tally())
    blocks: list[Block] = [
        Explanation(_ABOUT_REPLAY),
        _replay_timeline(history, today, tuned if values else None),
        Table(_REPLAY_HEADERS, [row for each in pools[:rows] for row in _pool_rows(each)]),
        *and_more(len(pools), rows, "pool"),
    ]
    if values:
        blocks += [Explanation("These are the recommended values, for Helm."), Snippet(as_yaml(values).splitlines())]
    data = {
        "start": timestamp(history.start),
        "end": timestamp(history.start + history.period),
        "job": {"cpu": job.cpu, "memory": job.memory, "seconds": job.duration},
        "today": _figures(today),
        "recommended": _figures(tuned),
        "pools": [_pool_data(each) for each in pools],
        "values": values,
        "cautions": history.cautions,
    }
    verdict = list(_verdict(history, today, tuned, bool(values)))
    if today.loss < MOST_LOSS and not values:  # An endless backlog is no news to someone who asks for the saving.
        verdict, blocks = [], [*verdict, *blocks]
    assumptions = list(_replay_assumptions(history, job, today))
    return Section(
        blocks,
        {"history": data},
        title="A replay of the past",
        verdict=verdict,
        assumptions=assumptions,
        is_detail=True,
    )


def _not_replayed(why: str) -> Section:
    return Section(data={"history": None}, verdict=[Problem(f"The past is not replayed: {why}.")])


def as_yaml(values: Json) -> str:
    return yaml.safe_dump(values, sort_keys=False)


def _verdict(history: ClusterHistory, today: Tally, tuned: Tally, recommends: bool) -> Iterator[str]:
    line = f"Over {period_of(history.period)}, today's settings would have {_outcome(today)}."
    yield Problem(line) if today.loss >= MOST_LOSS else line
    if recommends:
        yield f"The recommended values (-o values) would have {_outcome(tuned)}."
    else:
        yield "No value is worth changing."


def _outcome(tally: Tally) -> str:
    harvest = (
        f"harvested {tally.harvest:.0%} of the idle CPU ({count(round(tally.finished / _CORE_HOUR), 'core-hour')})"
    )
    if not tally.evictions:
        return f"{harvest}, with no eviction"
    return f"{harvest}, and lost {_loss(tally)} of the work in {count(tally.evictions.total(), 'eviction')}"


def _pool_rows(pool: PoolReplay) -> Iterator[list[str]]:
    def figures(tally: Tally) -> list[str]:
        return [f"{tally.harvest:.0%}", f"{tally.evictions.total():,}", _loss(tally)]

    name = f"{pool.pool or '(unknown)'}{' (tainted)' if pool.tainted else ''}"
    yield [name, f"{pool.nodes:,}", "today's", *figures(pool.today)]
    if pool.tuning and pool.tuned != pool.today:
        values = ", ".join(f"{key} {value}" for key, value in tuning.settings(pool.tuning).items() if value is not None)
        nothing = "lend nothing: too much is lost" if pool.tuning == tuning.NOTHING else ""
        yield ["", "", nothing or values or "the defaults", *figures(pool.tuned)]


def _loss(tally: Tally) -> str:
    if not tally.lost:
        return "0%"
    return f"{tally.loss:.2%}" if tally.loss >= 0.0001 else "under 0.01%"


def _replay_assumptions(history: ClusterHistory, job: JobShape, today: Tally) -> Iterator[str]:
    yield (
        f"The replay has an endless backlog of jobs that use {job} (--job), so its harvest is the most that such work "
        f"could get. It sees nothing briefer than {Duration(history.step)}, and not the services' latency."
    )
    if history.period + 2 * history.step < _DAY:
        yield Problem("Less than a day of history may lack the day's peak, and margins take a day to learn.")
    if today.lost_with_nodes:
        share = today.lost_with_nodes / (today.lost_with_nodes + today.lost + today.finished)
        yield f"A further {share:.1%} of the work was on nodes when they went. No threshold changes that."
    yield from map(Problem, history.cautions)


def _replay_timeline(history: ClusterHistory, today: Tally, tuned: Tally | None) -> Timeline:
    every = math.ceil(len(today.idle) / _REPLAY_POINTS)

    def cores(used: Sequence[float]) -> list[float | None]:
        """The mean of each few steps, leaving out those in which no node was measured."""
        parts = (range(at, min(at + every, len(used))) for at in range(0, len(used), every))
        measured = ([used[step] for step in part if today.idle[step]] for part in parts)
        return [sum(part) / len(part) / history.step / 1000 if part else None for part in measured]

    series = {"Idle": cores(today.idle), "Batch work, today's settings": cores(today.used)}
    if tuned:
        series["Batch work, recommended values"] = cores(tuned.used)
    times = [history.start + at * history.step for at in range(0, len(today.idle), every)]
    return Timeline("Idle CPU, and how much of it batch work would have used", "cores", times, series)


def _pool_data(pool: PoolReplay) -> Json:
    named = {"label": pool.pool.label, "name": pool.pool.value} if pool.pool else {"label": None, "name": None}
    recommended = tuning.settings(pool.tuning) | _figures(pool.tuned) if pool.tuning else None
    return named | {
        "nodes": pool.nodes,
        "tainted": pool.tainted,
        "today": _figures(pool.today),
        "recommended": recommended,
    }


def _figures(tally: Tally) -> Json:
    return {
        "harvest": round(tally.harvest, 4),
        "workLost": round(tally.loss, 6),
        "evictions": dict(tally.evictions),
        "idleCoreHours": round(sum(tally.idle) / _CORE_HOUR, 1),
        "finishedCoreHours": round(tally.finished / _CORE_HOUR, 1),
    }


def savings_section(prometheus: Prometheus, since: float, now: float, price: Price | None) -> Section | None:
    """For the `since` seconds before `now`. None if that Prometheus does not scrape coloc."""
    seconds = max(1, math.ceil(since))
    if not _is_scraped(prometheus, seconds, now):
        return None
    found = _counted_by_namespace(prometheus, seconds, now)
    ranked = sorted(found, key=lambda name: (name == chargeback.OTHER, -_hours(found[name], CPU, REQUESTED), name))
    total, period = _sum(found.values()), f"the last {period_of(seconds)}"
    data = {"start": timestamp(now - seconds), "end": timestamp(now)} | _savings_data(total, price)
    data["namespaces"] = [{"namespace": name} | _savings_data(found[name], price) for name in ranked]
    if not found:
        return Section([f"coloc has counted no batch work in {period}."], {"saved": data}, title=_SAVED_TITLE)

    cpu, memory = (_number(_saved(total, counter)) for counter in _HOUR)
    worth = f", worth {_worth(total, price):,.2f}" if price else ""
    verdict = f"In {period}, coloc ran {cpu} core-hours and {memory} GiB-hours on idle capacity beside services{worth}."
    blocks: list[Block] = [_namespace_table(found, ranked, price), " ".join(_events(total))]
    if total[CPU]:
        blocks.append(_saved_timeline(prometheus, seconds, now))
    return Section(
        blocks,
        {"saved": data},
        title=_SAVED_TITLE,
        verdict=[verdict],
        assumptions=_savings_assumptions(total),
        is_detail=True,
    )


def _is_scraped(prometheus: Prometheus, seconds: int, now: float) -> bool:
    """Whether it has one controller's metrics. Those of several clusters are an error."""
    replicas = prometheus.vector(f"last_over_time({selector('coloc_leader', prometheus.matchers)}[{seconds}s])", now)
    if label := promql.separating(replicas):
        raise ColocError(f"Prometheus has coloc's metrics of several clusters: {label.advice(prometheus.access)}")
    return bool(replicas)


def _counted_by_namespace(prometheus: Prometheus, seconds: int, now: float) -> dict[str, Counted]:
    found: dict[str, Counted] = defaultdict(_nothing_counted)
    for counter in COUNTERS:
        query = _growth(f"{selector(counter.name, prometheus.matchers)}[{seconds}s]", counter.label)
        for pairs, value in prometheus.vector(query, now).items():
            labels = dict(pairs)
            if math.isfinite(value):
                namespace = labels.get("exported_namespace") or labels.get("namespace", "")
                found[namespace][counter][labels.get(counter.label, "")] += value
    return dict(found)


def _growth(samples: str, label: str) -> str:
    """`increase()` extrapolates, and would make 21 of 20 evictions. So it is only for a counter that was reset."""
    by = f"by ({_SOURCE}, {label})"
    exact = f"max {by} (max_over_time({samples})) - min {by} (min_over_time({samples}))"
    each = f"({exact} unless max {by} (resets({samples})) > 0) or max {by} (increase({samples}))"
    return f"sum by ({_NAMESPACE}, {label}) ({each}) > 0"


def _saved_timeline(prometheus: Prometheus, seconds: int, now: float) -> Timeline:
    step = max(_SHORTEST_STEP, math.ceil(seconds / _SAVED_POINTS))
    times = [now - step * back for back in reversed(range(max(1, seconds // step)))]
    series = selector(CPU.name, prometheus.matchers, f'figure=~"{REQUESTED}|{USED}"')
    query = f"sum by (figure) (max by ({_SOURCE}, figure) (rate({series}[{step}s])))"
    lines = {
        dict(labels)["figure"]: [value if math.isfinite(value) else None for value in values]
        for labels, values in prometheus.series(query, times[0], now, step).items()
    }
    return Timeline("Batch work on idle capacity", "cores", times, dict(sorted(lines.items())))


def _namespace_table(found: Mapping[str, Counted], ranked: list[str], price: Price | None) -> Table:
    own = [name for name in ranked if name != chargeback.OTHER]
    top = own if len(own) == len(ranked) <= _SAVED_ROWS else own[: _SAVED_ROWS - 1]
    rows = [_namespace_row(name, found[name], price) for name in top]
    if rest := ranked[len(top) :]:
        name = "(others)" if chargeback.OTHER in rest else f"({len(rest)} others)"
        rows.append(_namespace_row(name, _sum(found[each] for each in rest), price))
    worth = ["WORTH"] if price else []
    return Table(["NAMESPACE", "CORE-HOURS", "USED", "GIB-HOURS", "USED", *worth, "EVICTED", "FELL BACK"], rows)


def _namespace_row(name: str, counted: Counted, price: Price | None) -> list[str]:
    hours = (_number(_hours(counted, counter, figure)) for counter in _HOUR for figure in (REQUESTED, USED))
    worth = [f"{_worth(counted, price):,.2f}"] if price else []
    return [name, *hours, *worth, *(f"{sum(_pods(counted, each).values()):,}" for each in (EVICTIONS, FALLBACKS))]


def _events(total: Counted) -> Iterable[str]:
    evicted, fallen = _pods(total, EVICTIONS), _pods(total, FALLBACKS)
    created = _pods(total, PODS).get(chargeback.CREATED)
    if evicted:
        yield f"coloc evicted {count(sum(evicted.values()), 'pod')}: {_breakdown(evicted, CAUSES)}."
    else:
        yield "coloc evicted no pod."
    if fallen:
        yield f"{count(sum(fallen.values()), 'pod')} fell back to paid capacity: {_breakdown(fallen, REASONS)}."
    if waited := sum(total[WAITING].values()):
        each = f", or {period_of(waited / created)} for each of {created:,}" if created else ""
        yield f"Batch pods waited {period_of(waited)} in all{each}."


def _breakdown(pods: Mapping[str, int], words: Mapping[str, str]) -> str:
    """A newer controller may have a cause with no words here."""
    return ", ".join(f"{number:,} {words.get(why, f'({why})')}" for why, number in pods.items())


def _savings_assumptions(total: Counted) -> list[str]:
    found = [
        "The hours saved are what batch pods requested, as if all of it would otherwise have been paid for. That "
        f"leaves out {_number(_hours(total, CPU, EVICTED))} core-hours of evicted runs, "
        f"and {_number(_hours(total, CPU, ALONE))} on nodes with no service."
    ]
    share = total[CPU][chargeback.UNMEASURED] / (total[CPU][REQUESTED] or math.inf)
    if share >= 0.01:
        found.append(f"USED leaves out the {share:.0%} of those core-hours that had no usage sample.")
    return found


def _savings_data(counted: Counted, price: Price | None) -> Json:
    cpu, memory = (
        {figure: round(_hours(counted, each, figure), 4) for figure in each.values}
        | {"saved": round(_saved(counted, each), 4)}
        for each in _HOUR
    )
    return {
        "coreHours": cpu,
        "gibHours": memory,
        **({"worth": round(_worth(counted, price), 2)} if price else {}),
        "pods": dict.fromkeys(PODS.values, 0) | _pods(counted, PODS),
        "waitingSeconds": {reason: round(counted[WAITING][reason]) for reason in WAITING.values},
        "evictions": _pods(counted, EVICTIONS),
        "fallbacks": _pods(counted, FALLBACKS),
    }


def _nothing_counted() -> Counted:
    return {counter: defaultdict(float) for counter in COUNTERS}


def _sum(parts: Iterable[Counted]) -> Counted:
    total = _nothing_counted()
    for part in parts:
        for counter, values in part.items():
            for label, value in values.items():
                total[counter][label] += value
    return total


def _hours(counted: Counted, counter: chargeback.NamespaceCounter, figure: str) -> float:
    return counted[counter].get(figure, 0) / _HOUR[counter]


def _pods(counted: Counted, counter: chargeback.NamespaceCounter) -> dict[str, int]:
    """The most frequent first."""
    return {why: round(pods) for why, pods in sorted(counted[counter].items(), key=lambda each: (-each[1], each[0]))}


def _saved(counted: Counted, counter: chargeback.NamespaceCounter) -> float:
    """A run that began before the period may be evicted in it."""
    requested, alone, evicted = (_hours(counted, counter, figure) for figure in (REQUESTED, ALONE, EVICTED))
    return max(0, requested - alone - evicted)


def _worth(counted: Counted, price: Price) -> float:
    cpu, memory = (_saved(counted, counter) for counter in _HOUR)
    return cpu * price.cpu + memory * price.memory


def _number(hours: float) -> str:
    if hours >= 10 or not hours:
        return f"{hours:,.0f}"
    return f"{hours:.1f}" if hours >= 1 else f"{hours:.2f}"


def period_of(seconds: float) -> str:
    if (days := round(seconds / 86400, 1)) >= 2:
        return f"{days:,g} days"
    return str(Duration(round(seconds, 1) if seconds < 3600 else round(seconds / 60) * 60))
