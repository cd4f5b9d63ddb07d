"""What protection stores on a node: a new leader carries on from it, and the plugin prints it.

`coloc.dev/pressure` closes the node to new batch pods, so what must not close it is in `coloc.dev/protection`.
Times are seconds since the epoch.
"""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from coloc.kube.objects import Json, Node, Object, Part, decode_annotation
from coloc.kube.quantity import LARGEST, humanize
from coloc.names import LENDING, PRESSURE

PROTECTION = "coloc.dev/protection"

Amount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST)]
Time = Annotated[int, msgspec.Meta(ge=0, le=2**35)]

# The troubles that a batch pod can be in, as they are stored.
STARVED = "starved"  # It gets less than half of the CPU that it requests.
UNTHROTTLED = "uncut"  # It should be throttled, and cannot be.
UNRESTORED = "unrestored"  # It cannot get its limit back.


class CpuPressure(Part, frozen=True):
    """Services and system are past a node's CPU mark, or have just been."""

    used: Amount = 0  # By all but batch pods.
    capacity: Amount = 0
    high_mark: Amount = 0
    low_mark: Amount = 0
    budget: Amount = 0  # For the capped pods together.
    sampled: Time = 0
    easing: bool = False  # Usage has fallen to the low mark, and the budget is on its way up.

    def __str__(self) -> str:
        used, capacity, budget = (humanize("cpu", value) for value in (self.used, self.capacity, self.budget))
        marks = _marks("cpu", self.used, self.low_mark, self.high_mark)
        return f"services and system use {used} of {capacity} CPU, {marks}; capped pods share {budget}"


class MemoryPressure(Part, frozen=True):
    """A node is past its memory mark."""

    used: Amount = 0  # By the whole node, less the pods that are leaving.
    capacity: Amount = 0
    high_mark: Amount = 0
    low_mark: Amount = 0
    since: Time = 0

    def __str__(self) -> str:
        used, capacity = humanize("memory", self.used), humanize("memory", self.capacity)
        marks = _marks("memory", self.used, self.low_mark, self.high_mark)
        return f"the node uses {used} of {capacity} memory, {marks}"


class ServiceWait(Part, frozen=True):
    """A service waits, or has just waited, and batch work may be why. Figures are percentages of the time."""

    pod: str = ""  # NAMESPACE/NAME
    resource: str = "cpu"  # Or memory, or io.
    percent: Amount = 0  # Beyond what its own limit explains.
    usual: Amount | None = None  # What it waited earlier under the same load. Without that, nothing is proven.
    since: Time = 0
    calm_since: Time = 0
    throttling: bool = False  # Capped pods are at the floor.

    def __str__(self) -> str:
        verb = "waited" if self.calm_since else "waits"
        resource = {"cpu": "CPU", "io": "I/O"}.get(self.resource, self.resource)
        proof = "and batch work may be why" if self.usual is None else f"up from {self.usual}%"
        return f"pod {self.pod} {verb} for {resource} {self.percent}% of the time, {proof}"


class Paused(Part, frozen=True):
    """A pause covers the node."""

    evict: bool = False

    def __str__(self) -> str:
        return "batch work is paused"


class Pressure(Part, frozen=True):
    """Why a node is closed to new batch pods: the annotation `coloc.dev/pressure`."""

    cpu: CpuPressure | None = None
    memory: MemoryPressure | None = None
    calm_since: Time = 0
    stale: bool = False  # There is no fresh usage, so all stays as it was.
    waiting: ServiceWait | None = None
    paused: Paused | None = None

    @property
    def by_load(self) -> bool:
        """A pause closes a node too, and so does the wait for calm."""
        return bool(self.cpu or self.memory or self.waiting)

    @property
    def at_floor(self) -> bool:
        """Whether capped pods get the least CPU that they may, whatever the budget."""
        return bool(self.paused or (self.waiting and self.waiting.throttling))

    @property
    def causes(self) -> list[str]:
        return [str(each) for each in (self.paused, self.cpu, self.memory, self.waiting) if each]


class PodState(Part, frozen=True):
    """A batch pod that is throttled, or in trouble."""

    pod: str  # NAMESPACE/NAME
    uid: str = ""
    limit: Amount = 0  # Of CPU, over the containers that may be resized.
    full: Amount = 0  # What the annotation allows them.
    trouble: str = ""
    detail: str = ""
    since: Time = 0  # When the trouble began.

    @property
    def throttled(self) -> bool:
        return self.limit < self.full


class Eviction(Part, frozen=True):
    """A batch pod that protection has evicted."""

    pod: str
    uid: str = ""
    cause: str = ""
    detail: str = ""
    time: Time = 0
    gang: str = ""  # NAMESPACE/GANG
    gang_pods: Amount = 0  # How many the gang had until then.


class ServicePsi(Part, frozen=True):
    """For how much of the last minute a service's pod waited, in percent."""

    pod: str
    cpu: Amount = 0
    memory: Amount = 0
    io: Amount = 0
    own_limit: tuple[str, ...] = ()  # The resources for which its own limit explains that.


class NodePsi(Part, frozen=True):
    """The services of a node that wait most. It is written again only when it has changed much."""

    time: Time = 0
    services: tuple[ServicePsi, ...] = ()
    others_below: Amount = 0  # No other service waited this much.


class NodeState(Part, frozen=True):
    """All that protection stores on one node."""

    pressure: Pressure | None = None
    observed: bool = False  # Nothing here was done: it is what `mode: enforce` would do.
    pods: tuple[PodState, ...] = ()
    evicted: tuple[Eviction, ...] = ()  # The latest, oldest first.
    guaranteed_neighbour: str = ""  # A Guaranteed service that shares the node with capped pods.
    stacked: Amount = 0  # The number of capped pods, if they outnumber the cores of a node that has services.
    psi: NodePsi | None = None  # None without the kubelet source, without batch pods, and on cgroup v1.

    @property
    def closed(self) -> bool:
        return self.pressure is not None and not self.observed


def named(pod: Object) -> str:
    return f"{pod.namespace}/{pod.name}"


def read(node: Node) -> NodeState:
    state = decode_annotation(node.annotations.get(PROTECTION), NodeState) or NodeState()
    if PRESSURE in node.annotations:
        # One that cannot be read closes the node all the same.
        pressure = decode_annotation(node.annotations[PRESSURE], Pressure) or Pressure()
        return replace(state, pressure=pressure, observed=False)
    return state if state.observed else replace(state, pressure=None)


def patch(node: Node, state: NodeState) -> Json | None:
    """The merge patch for the node's status, if it changes anything."""
    rest = replace(state, pressure=None) if state.closed else state
    annotations = {
        PRESSURE: msgspec.json.encode(state.pressure).decode() if state.closed else None,
        PROTECTION: msgspec.json.encode(rest).decode() if rest != NodeState() else None,
    }
    closes = state.closed and LENDING in node.labels
    if not closes and all(node.annotations.get(key) == value for key, value in annotations.items()):
        return None
    return {"metadata": {"annotations": annotations, "labels": {LENDING: None} if state.closed else {}}}


def _marks(resource: str, used: int, low: int, high: int) -> str:
    if used >= high:
        return f"past the high mark of {humanize(resource, high)}"
    return f"{'still above' if used > low else 'back under'} the low mark of {humanize(resource, low)}"
