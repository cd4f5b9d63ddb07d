"""The sections of `report` on what to do: the saving, the candidates, and the steps that bring it about."""

import math
import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from coloc.estimate.candidates import BatchCandidate, OptIn, Shortlist
from coloc.estimate.period import NodeGroup
from coloc.estimate.plan import HOURS_A_MONTH, SPOT, Forecast, Plan, monthly, presence, price_of
from coloc.estimate.saving import Misfit
from coloc.estimate.workloads import Origin
from coloc.kube.autoscalers import NODE_POOL
from coloc.kube.objects import Json
from coloc.kube.quantity import amount
from coloc.names import BATCH, CLASS
from coloc_plugin.output import (
    Advice,
    Block,
    Caution,
    Explanation,
    Figure,
    Problem,
    Section,
    Table,
    and_more,
    count,
    first_few,
    sentence,
)
from coloc_plugin.views import forecast
from coloc_plugin.views.capacity import cores_and_memory
from coloc_plugin.views.report.pools import amounts, identity, money, whole_if_so

_ASSUMPTIONS = (
    "Only whole nodes count, in the pool where the work runs now. An autoscaler, or you, must remove them.",
    "Services are packed by their sizes, and no tighter than their pool has been. Minimum sizes of pools are ignored.",
    "The candidates share what nodes with services can lend, the largest first. The rest runs where it does today.",
)
_ABOUT_CANDIDATES = (
    "This work runs to an end, serves no traffic and holds no data, so it can wait or start again. On lent capacity "
    "it no longer needs machines of its own. The price is that it is slowed or stopped when a service needs the room."
)
_ABOUT_STEPS = "The bill falls only with the last of these steps, when machines are given back."


def saving_section(candidates: Sequence[BatchCandidate], found: Forecast | None) -> Section:
    if found is None:
        verdict = f"The saving is unknown. Found {count(len(candidates), 'candidate')} to opt in."
        return Section(data={"saving": None}, verdict=[verdict])
    period, known, prices, whole = found.period, found.plan.known, found.prices, presence(found.period)
    sizes = {name: period.machines[name].node.status.capacity for name in known.nodes}
    data: Json = {
        "nodes": whole_if_so(known.count),
        "of": whole_if_so(sum(whole.values())),
        "nodesNow": None if found.over else whole_if_so(found.plan.whole.count),
        "capacity": {r: round(sum(s * amount(r, sizes[n].get(r, "0")) for n, s in known.nodes.items())) for r in BATCH},
        "freed": known.freed,
        "monthly": monthly(period, known.nodes, prices) if prices else None,
        "spend": monthly(period, whole, prices) if prices else None,
        "prices": prices[""]._asdict() if "" in prices else None,
        "pricesByPool": {name: price._asdict() for name, price in prices.items() if name},
    }
    figures = [Figure(f"{data['nodes']:,} of {data['of']:,}", "machines could go" + (" on average" * bool(found.over)))]
    assumptions = list(_ASSUMPTIONS) if candidates else []
    if prices:
        figures.insert(
            0, Figure(money(data["monthly"]), f"saved a month, of the {money(data['spend'])} that the machines cost")
        )
        rates = (f"{each.cpu:g} and {each.memory:g}{name and f' for {name}'}" for name, each in sorted(prices.items()))
        assumptions.append(f"A core-hour and a GiB-hour cost {'; '.join(rates)}. A month has {HOURS_A_MONTH} hours.")
        machines = (each for each in period.machines.values() if each.is_spot and each.group.pool)
        if SPOT not in prices and any(price_of(each, prices) is prices.get("") for each in machines):
            assumptions.append(Problem(f"Spot nodes count at the full price. Add --price {SPOT}:cpu=N,memory=N."))
        if len(prices) > 1 and not all(each.group.pool for each in period.machines.values()):
            assumptions.append(Problem("Nodes that have gone from a pool that is not known count at the lowest price."))
    verdict = _verdict(candidates, found, data)
    if found.plan.pins:
        as_it_is = count(whole_if_so(found.plan.as_it_is.count), "node")
        verdict += f" That takes letting the work run on other nodes; where it may run now, {as_it_is} would go."
    return Section(figures, {"saving": data}, verdict=[verdict], assumptions=assumptions)


def _verdict(candidates: Sequence[BatchCandidate], found: Forecast, data: Json) -> str:
    whole, known = found.plan.whole, found.plan.known
    of_all = f"of {count(data['of'], 'node')}"
    unknown = 0 if found.over else sum(each.share is None for each in candidates)
    blind = f"without history, the share of the time is unknown for {count(unknown, 'workload')}"
    if not candidates:
        return "No node would be saved: no Job, CronJob, CI runner or other batch work is left to opt in."
    if known.count:
        worth = f", or {money(data['monthly'])} of {money(data['spend'])} a month" if found.prices else ""
        line = f"Opting in {count(len(known.freeing), 'workload')} would save {known.count:,g} {of_all}"
        line += f" on average over {found.over}{worth}." if found.over else f"{worth}."
        return f"{line} The rest counts for nothing: {blind}." if unknown else line
    if unknown or whole.count:
        now = f" Right now, opting in would empty {whole.count:,g} {of_all}." if whole.count else ""
        return f"No saving is known: {blind if unknown else 'the work runs for too little of the time'}.{now}"
    if not known.freeing:
        return "No node would be saved: no candidate is known both to fit the idle capacity and to free any requests."
    return f"No node would be saved: opting in would free only {cores_and_memory(known.freed)} on average."


def candidates_section(found: Shortlist, plan: Plan | None, ways: Mapping[Origin, OptIn], rows: int | None) -> Section:
    described = [_candidate_data(each, plan, ways[each.origin]) for each in found.candidates]
    passed_over = [identity(origin) | {"reason": why} for origin, why in found.passed_over.items()]
    blocks: list[Block] = []
    if described:
        headers = "CANDIDATE", "NAMESPACE", "PODS", "WOULD FREE", "RUNS", "FITS"
        table = Table(headers, [_candidate_cells(each, plan) for each in found.candidates[:rows]])
        blocks += [Explanation(_ABOUT_CANDIDATES), table, *and_more(len(described), rows, "candidate")]
    if rows is None:
        for each in described:
            remarks = [*map(sentence, each["obstacles"]), *each["notes"]]
            blocks += [Advice(_name(each), remarks)] if remarks else []
    if passed_over and rows is None:
        why_not = [(each["workload"], each["namespace"], each["reason"]) for each in passed_over]
        blocks.append(Table(("NOT A CANDIDATE", "NAMESPACE", "BECAUSE"), why_not))
    elif passed_over:
        blocks.append(f"Left out as unfit for idle capacity: {count(len(passed_over), 'workload')}; --all says why.")
    return Section(blocks, {"candidates": described, "passedOver": passed_over}, title="What could move")


def _candidate_cells(candidate: BatchCandidate, plan: Plan | None) -> list[str]:
    origin = candidate.origin
    fits = _fits(plan.as_it_is.fit.get(origin) if plan else None)
    if plan and origin in plan.pins:
        fits += f"; unpinned, {_fits(plan.whole.fit.get(origin))}"
    return [str(origin), origin.namespace, f"{candidate.pods:,}", amounts(candidate.frees), _runs(candidate), fits]


def _fits(share: float | None) -> str:
    if share is None:
        return "unknown"
    return f"{max(1, math.floor(100 * share))}%" if 0 < share < 1 else "yes" if share else "no"


def _runs(candidate: BatchCandidate) -> str:
    if candidate.owner and candidate.owner.spec.suspend:
        return "suspended"
    if candidate.share is None:
        return "unknown"
    return f"{candidate.share:.0%} of the time" if candidate.share >= 0.01 else "under 1% of the time"


def _candidate_data(candidate: BatchCandidate, plan: Plan | None, way: OptIn) -> Json:
    origin = candidate.origin
    lines = (line for each in candidate.shapes for line in forecast.of_conversion(each.pod, each.spec, each.conversion))
    foreseen = dict.fromkeys(lines)  # What `annotate` would say.
    fit, misfit = (plan.as_it_is.fit.get(origin), plan.as_it_is.misfits.get(origin)) if plan else (None, None)
    cautions = [*(str(line) for line in foreseen if isinstance(line, Caution)), *candidate.cautions]
    obstacles = [misfit.value] if misfit and misfit is not Misfit.ORDINARY else []  # The forecast says why it is.
    if plan and (pins := plan.found_pins.get(origin)):
        keys = [*(f"its selector on {key}" for key in pins.selectors), *(f"the taint {key}" for key in pins.taints)]
        obstacles.append(
            f"it {'may be' if candidate.has_gone else 'is'} kept from nodes that lend by {' and '.join(keys)}"
        )
    if candidate.share is None:
        obstacles.append("nothing tells how often it runs, so it saves no money")
    notes = [line for line in foreseen if not isinstance(line, Caution)]
    if candidate.waiting:
        notes.append(f"What waits for a node frees nothing: {count(candidate.waiting, 'pod')}.")
    command, how = _opt_in(origin, way)
    return identity(origin) | {
        "pods": candidate.pods,
        "frees": candidate.frees,
        "share": None if candidate.share is None else round(candidate.share, 6),
        "fits": None if fit is None else fit == 1,
        "podsThatFit": int((fit or 0) * candidate.pods + 1e-6) if plan else None,
        "obstacles": [*obstacles, *dict.fromkeys(cautions)],
        "notes": notes,
        "optIn": way,
        "command": command,
        "how": how,
    }


def _opt_in(origin: Origin, way: OptIn) -> tuple[str | None, str]:
    """The command, if there is one, and what else there is to know."""
    annotate, batch = ["kubectl", "coloc", "annotate"], ["--class", "batch"]
    target = ["-n", origin.namespace, str(origin)]
    if way is OptIn.WORKLOAD:
        return shlex.join([*annotate, *target, *batch]), ""
    if way is OptIn.NAMESPACE:
        how = "Opt in its namespace, where only candidates would turn batch now. That applies to new pods."
        return shlex.join([*annotate, f"namespace/{origin.namespace}", *batch]), how
    if way is OptIn.MANIFEST:
        get, edit = ["kubectl", "get", *target, "-o", "yaml"], [*annotate, "-f", "-", "--local", *batch]
        how = "A started Job cannot change. This prints it with the label that its next run's manifest needs."
        return f"{shlex.join(get)} | {shlex.join(edit)}", how
    if way is OptIn.RECIPE and origin.launcher:
        return None, f"To opt in these {origin.launcher.title}, {origin.launcher.recipe}"
    return None, f"Give the template of its pods the label {CLASS}: batch." if way is OptIn.RECIPE else ""


def _name(described: Json) -> str:
    return f"{described['workload']} in {described['namespace']}"


def steps_section(
    candidates: Sequence[BatchCandidate],
    found: Forecast | None,
    ways: Mapping[Origin, OptIn],
    is_installed: bool,
    rows: int | None,
) -> Section:
    """There are none unless a node would go."""
    if found is None or not found.plan.whole.count:
        return Section(data={"plan": []})
    chosen = [each for each in candidates if each.origin in found.plan.whole.freeing]
    install = [] if is_installed else [{"action": "install", "text": "Install coloc with its Helm chart."}]
    parts = [install, list(_opt_ins(chosen, ways)), list(_unpinnings(chosen, found.plan)), list(_removals(found, rows))]
    blocks: list[Block] = [Explanation(_ABOUT_STEPS)]
    number = 0
    for part in parts:
        for place, step in enumerate(part[:rows], number + 1):
            head, _, rest = step["text"].partition(". ")
            blocks.append(Advice(f"{place}. {head}", [rest] if rest else (), step.get("command") or ""))
        blocks += and_more(len(part), rows, "such step")
        number += len(part)
    return Section(blocks, {"plan": [step for part in parts for step in part]}, title="What to do")


def _opt_ins(chosen: Sequence[BatchCandidate], ways: Mapping[Origin, OptIn]) -> Iterator[Json]:
    """One for each command, since that of a namespace serves all its candidates."""
    labelled = {each.origin.namespace for each in chosen if ways[each.origin] is OptIn.NAMESPACE}
    served: dict[object, list[BatchCandidate]] = defaultdict(list)
    for each in chosen:
        follows = each.origin.namespace in labelled and each.origin.type != "statefulset"
        served[each.origin.namespace if follows else each.origin].append(each)
    for target, members in served.items():
        origin = members[0].origin
        command, how = _opt_in(origin, ways[origin] if target == origin else OptIn.NAMESPACE)
        lines = [f"Opt in {_name(identity(origin))}.", how] if target == origin else [f"Opt in the namespace {target}."]
        about = defaultdict(list)
        for each in members:
            about["; ".join(each.cautions)].append(str(each.origin))
        lines += [f"For {first_few(names)}, {cautions}." for cautions, names in about.items() if cautions]
        yield {"action": "optIn", "text": " ".join(filter(None, lines)), **identity(origin), "command": command}


def _unpinnings(chosen: Sequence[BatchCandidate], plan: Plan) -> Iterator[Json]:
    for each in chosen:
        selectors, taints = plan.pins.get(each.origin, ((), ()))
        named = identity(each.origin)
        if selectors:
            which = "any" if each.has_gone else "the"
            text = f"Drop {which} node selector or affinity on {', '.join(selectors)} from {_name(named)}."
            yield {"action": "dropSelector", "text": text, **named, "keys": selectors}
        if taints:
            text = f"Let {_name(named)} tolerate the taint {', '.join(taints)}, if it may run on those nodes."
            yield {"action": "tolerate", "text": text, **named, "keys": taints}


def _removals(found: Forecast, rows: int | None) -> Iterator[Json]:
    saved, by_group = found.plan.whole, defaultdict[NodeGroup, list[str]](list)
    for name in sorted(saved.nodes, key=lambda name: (-saved.nodes[name], name)):
        by_group[found.period.machines[name].group].append(name)
    for group, names in by_group.items():
        pool, number = group.pool.value if group.pool else None, round(sum(saved.nodes[name] for name in names), 1)
        title = f"the pool {pool}" if pool else "the cluster"
        if group in saved.autoscaled or (group.pool and group.pool.label == NODE_POOL):
            fewer = f"{count(whole_if_so(number), 'node')}{' on average' * bool(found.over)}"
            text = f"Let the autoscaler shrink {title} by {fewer}. Lower any minimum size that is in its way."
            yield from (
                [{"action": "shrinkPool", "text": text, "pool": pool, "count": whole_if_so(number)}] if number else []
            )
        else:
            doubt = "" if found.over else ", if no hour is busier than now"
            named, fewer = first_few(names, rows or len(names)), count(len(names), "node")
            text = f"Once the work has moved, drain {named}, and shrink {title} by {fewer}{doubt}."
            yield {"action": "removeNodes", "text": text, "pool": pool, "count": len(names), "nodes": names}
