"""Why a gated pod waits, for a reader who is not the controller."""

from collections.abc import Mapping

from coloc.quota import status
from coloc.quota.accounting import Accounting
from coloc.quota.pod_info import PodInfo
from coloc.quota.schedule import schedule, waiting_groups
from coloc.quota.snapshot import BlockReason, Snapshot
from coloc.quota.tree import Tree


def from_cluster(pod: PodInfo, tree: Tree, everything: Accounting, fixed_pool: Mapping[str, int]) -> BlockReason | None:
    """The controller's own decision, made again from every node and pod. None means that the pod fits."""
    snapshot = Snapshot(tree, everything, fixed_pool)
    snapshot.waiting[pod.quota][pod.key] = pod  # Its gate may have gone since it was read.
    return schedule(snapshot, waiting_groups(snapshot)).blocked.get(pod.key)


def from_status(pod: PodInfo, tree: Tree, visible: Accounting) -> BlockReason | None:
    """From the quotas' status and a tenant's own pods. None does not mean that the pod fits.

    No status says what other teams' services use, and they may have filled the min of an ancestor.
    """
    return _ReportedSnapshot(tree, visible).block_reason(pod, leftovers=False)


def is_conclusive(reason: BlockReason, pod: PodInfo) -> bool:
    """Whether the whole cluster would give the same answer as `from_status` did."""
    return reason.rule == "max" or (reason.rule == "min" and reason.quota == pod.quota)


class _ReportedSnapshot(Snapshot):
    """The shares as the controller has reported them, and the least that each quota is known to use."""

    def __init__(self, tree: Tree, visible: Accounting) -> None:
        super().__init__(tree, visible, {})
        for name, quota in tree.quotas.items():
            for resource, figures in status.reported(quota).resources.items():
                if resource in tree.of_pods:
                    self.used[name][resource] = max(self.used[name][resource], figures.used)
                if resource in self.shares:
                    self.shares[resource][name].entitled = figures.entitled
