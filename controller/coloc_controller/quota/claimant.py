"""One pod or gang that waits for room to which its quota is entitled, and how its reclaim is going."""

import math
from dataclasses import dataclass, field, replace

from coloc.kube.objects import Key
from coloc.kube.resource_list import summed
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.reclaim import Reclaim, is_leaving_soon
from coloc_controller.quota.scheduler import Scheduler

_TO_BIND = 30  # The scheduler's longest back-off is 10 s.
_AFTER_FAILURE = 300  # Room was made and the pod did not take it. Doubles each time.


@dataclass(slots=True)
class Claimant:
    """Its timers, and the reclaim that is under way for it."""

    due: float
    underway: Reclaim | None = None
    cleared: float = 0  # When a victim was last seen.
    failures: int = 0
    budgets_since: float = math.inf  # When a disruption budget first stood in its way.
    residents: frozenset[str] = frozenset()  # The UIDs of the pods on its nodes, when the reclaim began.
    # These two outlast a reclaim whose room was taken, until the next one.
    giving_back: frozenset[str] = frozenset()  # The quotas that may not borrow for its sake.
    promised: dict[Key, str] = field(default_factory=dict)

    def begin(self, reclaim: Reclaim, scheduler: Scheduler, now: float) -> None:
        self.underway, self.cleared = reclaim, now
        self.residents = frozenset(
            uid for pod, node in reclaim.placements for uid in (pod.uid, *scheduler.room_on(node)[1])
        )
        self.giving_back |= {victim.quota for victim in reclaim.victims}
        self.promised = {pod.key: node for pod, node in reclaim.placements}

    def give_up(self) -> None:
        self.underway, self.giving_back, self.promised = None, frozenset(), {}

    def follow_up(self, scheduler: Scheduler, now: float) -> Reclaim | None:
        """Ends its reclaim if that has succeeded or failed. Returns it if it is still under way."""
        if (reclaim := self.underway) is None:
            return None
        current = ((_current(pod, scheduler), node) for pod, node in reclaim.placements)
        left = [(pod, node) for pod, node in current if pod and pod.quota and not (pod.node or pod.leaving)]
        victims = [pod for victim in reclaim.victims if (pod := _current(victim, scheduler))]
        leaving = [victim for victim in victims if victim.leaving]
        if leaving:
            self.cleared = now
        if not left or not all(is_leaving_soon(victim, now) for victim in leaving):  # If one is stuck, others will do.
            self.give_up()
        elif now > self.cleared + _TO_BIND:
            self.give_up()
            self.due = now + _AFTER_FAILURE * 2**self.failures
            self.failures += 1
        elif not victims and _is_taken(left, self.residents, scheduler):
            # A pod that was past the gate already has got there first. Its quota's next one stays at the gate.
            self.underway, self.due = None, now
        else:
            self.underway = replace(reclaim, claimant=left[0][0], node=left[0][1], others=tuple(left[1:]))
        return self.underway


def name_of(group: PodGroup) -> object:
    """A gang stays the same claimant as its pods come and go."""
    first = group.pods[0]
    return first.gang or first.uid


def _current(pod: PodInfo, scheduler: Scheduler) -> PodInfo | None:
    current = scheduler.pod_info(pod.key)
    return current if current and current.uid == pod.uid else None


def _is_taken(placements: list[tuple[PodInfo, str]], residents: frozenset[str], scheduler: Scheduler) -> bool:
    for node in {node for _, node in placements}:
        free, uids = scheduler.room_on(node)
        needs = summed(pod.amounts for pod, where in placements if where == node)
        if uids - residents and any(free.get(r, n) < n for r, n in needs.items()):
            return True
    return False
