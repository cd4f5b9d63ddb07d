"""Why a gated pod waits, for a reader who is not the controller."""

from coloc.config.quota import QuotaConfig
from coloc.kube.objects import Key
from coloc.quota import status
from coloc.quota.accounting import Accounting
from coloc.quota.block_reason import BlockReason
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.schedule import schedule, waiting_groups
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree


def from_cluster(
    pod: PodInfo, tree: Tree, everything: Accounting, config: QuotaConfig, now: float
) -> BlockReason | None:
    """The controller's own decision, made again from every node and pod. None means that the pod fits."""
    if not ((listed := everything.pods.get(pod.key)) and listed.waiting):  # Its gate has gone since it was read.
        everything = everything.copy()
        everything.put(pod.key, pod)
    snapshot = Snapshot(tree, everything, config.fixed_pool)
    return schedule(snapshot, waiting_groups(snapshot), now, config.overtake_for).blocked.get(pod.key)


def from_status(pod: PodInfo, tree: Tree, visible: Accounting) -> BlockReason | None:
    """From the quotas' status and a tenant's own pods. None does not mean that the pod fits.

    No status says what other teams' services use, and they may have filled the min of an ancestor.
    """
    snapshot = _ReportedSnapshot(tree, visible)
    group = next((group for group in waiting_groups(snapshot) if pod.key in (each.key for each in group.pods)), None)
    return snapshot.line.not_ready.get(pod.key) or snapshot.group_reason(group or PodGroup((pod,)), leftovers=False)


def is_conclusive(reason: BlockReason, pod: PodInfo) -> bool:
    """Whether the whole cluster would give the same answer as `from_status` did."""
    by_own_pods = reason.rule in ("gate", "size", "incomplete", "surplus")
    return by_own_pods or reason.rule == "max" or (reason.rule == "min" and reason.quota == pod.quota)


class _ReportedSnapshot(Snapshot):
    """The shares as the controller has reported them, and the least that each quota is known to use."""

    def __init__(self, tree: Tree, visible: Accounting) -> None:
        super().__init__(tree, visible, {"pods": 0})  # As if nodes were to come: a tenant sees none.
        for name, quota in tree.quotas.items():
            for resource, figures in status.reported(quota).resources.items():
                if resource in tree.of_pods:
                    self.used[name][resource] = max(self.used[name][resource], figures.used)
                if resource in self.shares:
                    self.shares[resource][name].entitled = figures.entitled

    def _stranded(self, pods: list[PodInfo]) -> set[Key]:
        return set()
