"""A batch pod is in its node's samples before it has one of its own, and for a while after it has ended.

There it would pass for the system's usage: each Job would take capacity from the next, or get its neighbours throttled.
"""

from collections.abc import Sequence

from coloc.usage.node_pods import NodePod
from coloc.usage.samples import Sample

# After the one at hand: one that was taken already and not yet read, and one whose rate covers the change.
_LATER_SAMPLES = 2
_NOTHING = Sample(0, 0, 0)


class Turnover:
    """The batch pods that have lately started or ended on one node, and the system's usage in view of them.

    A sample may hold such a pod or not, so the pod can explain a rise but never causes a fall. It does so for three
    samples. After that, what no pod accounts for is the system's.
    """

    def __init__(self) -> None:
        self._node: Sample | None = None
        self._count = 0  # Of the node's samples. The numbers below are values that it has had.
        self._present: dict[str, Sample] = {}
        self._unsampled_since: dict[str, int] = {}
        self._new: list[Sample] = []  # What each new pod may use beyond its sample.
        self._gone: dict[str, tuple[int, Sample]] = {}
        self._unlimited = False  # A new pod could be behind any amount of CPU.
        self._system: dict[str, int] = {}
        self._unexplained_cpu = self._unexplained_cpu_before = 0

    def see(self, node: Sample, batch: Sequence[tuple[NodePod, Sample | None]]) -> None:
        if node != self._node:
            self._node, self._count = node, self._count + 1
            self._unexplained_cpu_before = self._unexplained_cpu

        staying = {pod.uid for pod, _ in batch}
        gone = self._gone | {uid: (self._count, last) for uid, last in self._present.items()}
        self._gone = {uid: each for uid, each in gone.items() if uid not in staying and self._is_recent(each[0])}

        # Until it has measured a pod twice, a kubelet gives its CPU as 0.
        unsampled = [(pod, used) for pod, used in batch if not (used and used.cpu) and pod.assumed != _NOTHING]
        self._unsampled_since = {pod.uid: self._unsampled_since.get(pod.uid, self._count) for pod, _ in unsampled}
        new = [(pod, used) for pod, used in unsampled if self._is_recent(self._unsampled_since[pod.uid])]
        self._new = [Sample(0, pod.assumed.cpu, 0) if used else pod.assumed for pod, used in new]
        self._present = {pod.uid: pod.assumed for pod, _ in new} | {pod.uid: used for pod, used in batch if used}
        self._unlimited = any(pod.unlimited for pod, _ in new)

    def system(self, resource: str, unaccounted: int) -> int:
        """What to plan for. With no earlier sample to compare with, that is all that no pod accounts for."""
        before = self._system.get(resource, unaccounted)
        explained = self._of_new(resource, unaccounted) + sum(last.of(resource) for _, last in self._gone.values())
        self._system[resource] = _unexplained(unaccounted, explained, before)
        return self._system[resource]

    def confirmed_system_cpu(self, unaccounted: int) -> int:
        """What to throttle for: what two samples in a row show.

        A pod that ends or is resized leaves a false remainder in one sample only, so it needs no allowance here.
        """
        explained = self._of_new("cpu", unaccounted)
        self._unexplained_cpu = max(0, _unexplained(unaccounted, explained, self._unexplained_cpu_before))
        return min(self._unexplained_cpu, self._unexplained_cpu_before)

    def _of_new(self, resource: str, unaccounted: int) -> int:
        if resource == "cpu" and self._unlimited:
            return max(0, unaccounted)
        return sum(each.of(resource) for each in self._new)

    def _is_recent(self, since: int) -> bool:
        return self._count - since <= _LATER_SAMPLES


def _unexplained(unaccounted: int, explained: int, before: int) -> int:
    return max(unaccounted - explained, min(unaccounted, before))
