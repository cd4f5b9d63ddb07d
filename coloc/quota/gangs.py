"""Sorts the waiting pods into the groups that pass the gate together."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from coloc.kube.objects import Key
from coloc.quota.block_reason import BlockReason
from coloc.quota.pod_info import PodGroup, PodInfo


@dataclass(slots=True)
class Line:
    """The groups that may pass, and the pods that may not, whatever room there is."""

    groups: list[PodGroup] = field(default_factory=list)
    not_ready: dict[Key, BlockReason] = field(default_factory=dict)

    def hold(self, pods: Iterable[PodInfo], reason: BlockReason) -> None:
        self.not_ready.update((pod.key, reason) for pod in pods)

    def sift(self, objection: Callable[[PodGroup], BlockReason | None]) -> None:
        groups, self.groups = self.groups, []
        for group in groups:
            if reason := objection(group):
                self.hold(group.pods, reason)
            else:
                self.groups.append(group)


def line_up(waiting: Iterable[PodInfo], gangs: Mapping[Key, Mapping[Key, PodInfo]]) -> Line:
    """`gangs` has all the members of each, also those that run or have succeeded."""
    line = Line()
    by_gang: defaultdict[Key, list[PodInfo]] = defaultdict(list)
    for pod in waiting:
        if pod.other_gate:
            line.hold([pod], BlockReason("gate", pod.quota, other=pod.other_gate))
        elif gang := pod.gang:
            by_gang[gang].append(pod)
        else:
            line.groups.append(PodGroup((pod,)))
    for gang, pods in by_gang.items():
        _add_gang(line, gang[1], sorted(pods, key=lambda pod: pod.turn), list(gangs[gang].values()))
    return line


def _add_gang(line: Line, gang: str, waiting: list[PodInfo], everyone: list[PodInfo]) -> None:
    quota, members = waiting[0].quota, [pod.member for pod in waiting if pod.member]
    if fault := next((member.fault for member in members if member.fault), ""):
        line.hold(waiting, BlockReason("size", quota, gang=gang, other=fault))
        return
    running = [pod for pod in everyone if pod.quota and not pod.waiting and not pod.leaving]
    # A label may serve one run after another, so only the successes of these pods' own owners count.
    owners = {member.owner for member in members if member.owner}
    done = sum(pod.member.succeeded and pod.member.owner in owners for pod in everyone if pod.member)
    size = max(pod.member.size for pod in waiting + running if pod.member)
    missing = size if len(waiting) >= size and not running else max(0, size - len(running) - done)
    first, rest = tuple(waiting[:missing]), waiting[missing:]
    if not first:
        line.groups += [PodGroup((pod,)) for pod in rest]
    elif len(first) < missing and not running:
        line.hold(waiting, BlockReason("incomplete", quota, used=len(first) + done, bound=size, gang=gang))
    else:
        oldest = min(pod.created for pod in running) if running else None
        line.groups.append(PodGroup(first, None if oldest is None else (first[0].turn[0], oldest, first[0].key)))
        line.hold(rest, BlockReason("surplus", quota, bound=size, gang=gang))


def together(pods: Iterable[PodInfo]) -> list[PodGroup]:
    """For pods that are past the gate: those of one gang as one group, and each other pod as its own."""
    groups: defaultdict[object, list[PodInfo]] = defaultdict(list)
    for pod in pods:
        groups[pod.gang or pod.uid].append(pod)
    return [PodGroup(tuple(sorted(each, key=lambda pod: pod.turn))) for each in groups.values()]
