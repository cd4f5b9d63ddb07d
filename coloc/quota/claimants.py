"""Which waiting pods have a right to room that others have borrowed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from coloc.quota.accounting import Accounting
from coloc.quota.gangs import together
from coloc.quota.outlook import Outlook
from coloc.quota.pod_info import PodGroup
from coloc.quota.schedule import Decisions, schedule, waiting_groups
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree


class Forecast(NamedTuple):
    """The quotas after one cycle, if no node has room for the pods that it admits."""

    decisions: Decisions
    snapshot: Snapshot
    accounting: Accounting


def find_claimants(snapshot: Snapshot, decisions: Decisions) -> list[PodGroup]:
    """The groups, gated or unschedulable, that wait for room to which their quota is entitled."""
    groups = together(pod for pod in snapshot.unschedulable if not pod.leaving)
    stuck = {pod.quota for pod in snapshot.unschedulable}
    for group in waiting_groups(snapshot):
        reason = decisions.blocked.get(group.pods[0].key)
        if reason is None or reason.hopeless:
            continue
        # Its share may be filled by pods that can get no node. Given room, it would pass as if that were idle.
        unused_share = reason.rule == "share" and reason.quota in stuck and not snapshot.may_get_new_nodes(group)
        if (unused_share or reason.rule in ("max", "room")) and not any(map(snapshot.passes_min, group.totals())):
            groups.append(group)
    groups = [group for group in groups if not any(pod.key in snapshot.stranded for pod in group.pods)]
    if not groups:
        return []
    outlook = Outlook(snapshot)
    return sorted(filter(outlook.rank_if_placed, groups), key=lambda group: group.turn)


def has_borrowers(snapshot: Snapshot) -> bool:
    """Whether any quota has preemptible pods, and uses more of something than its min or its entitlement."""
    return any(
        snapshot.used[name][resource] > max(snapshot.non_preemptible[name][resource], min(share.floor, share.entitled))
        for resource, shares in snapshot.shares.items()
        for name, share in shares.items()
    )


def simulate(tree: Tree, accounting: Accounting, fixed_pool: Mapping[str, int]) -> Forecast:
    before, after = Snapshot(tree, accounting, fixed_pool), accounting.copy()
    decisions = schedule(before, waiting_groups(before))
    for pod in decisions.admitted:
        after.put(pod.key, replace(pod, waiting=False, unschedulable=True))
    return Forecast(decisions, Snapshot(tree, after, fixed_pool), after)
