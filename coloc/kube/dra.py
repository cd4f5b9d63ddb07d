"""Dynamic resource allocation: its objects, and what a claim counts for in a ResourceQuota. Served from 1.34."""

from collections import Counter

import msgspec

from coloc.kube.kinds import Kind
from coloc.kube.objects import Object, Part, Pod, PodClaim

CLASS_PREFIX = "deviceclass.resource.kubernetes.io/"  # With a class's name, the resource that every class has.
_ALL_DEVICES = 32  # The most that one claim can be given.
_EMPTY = msgspec.Raw(b"{}")


class DeviceAsk(Part, frozen=True):
    """So many devices of one class: a request's `exactly`, or one of its `firstAvailable`."""

    device_class_name: str = ""
    allocation_mode: str = "ExactCount"
    count: int = 1

    @property
    def most(self) -> int:
        return {"ExactCount": self.count, "All": _ALL_DEVICES}.get(self.allocation_mode, 0)


class DeviceRequest(Part, frozen=True):
    """One of a claim's `devices.requests`."""

    exactly: DeviceAsk | None = None
    first_available: tuple[DeviceAsk, ...] = ()


class DeviceRequests(Part, frozen=True):
    """A claim's `devices`."""

    requests: tuple[DeviceRequest, ...] = ()


class ResourceClaimSpec(Part, frozen=True):
    """A ResourceClaim's `spec`, which cannot change."""

    devices: DeviceRequests = DeviceRequests()

    def by_class(self) -> Counter[str]:
        """Of alternatives, the largest of each class counts."""
        total: Counter[str] = Counter()
        for request in self.devices.requests:
            worst: Counter[str] = Counter()
            for ask in filter(None, request.first_available or (request.exactly,)):
                worst |= Counter({ask.device_class_name: ask.most})
            total += worst
        return total


class ResourceClaim(Object, frozen=True):
    """A ResourceClaim."""

    spec: ResourceClaimSpec = ResourceClaimSpec()


class ResourceClaimTemplateSpec(Part, frozen=True):
    """A ResourceClaimTemplate's `spec`."""

    spec: ResourceClaimSpec = ResourceClaimSpec()


class ResourceClaimTemplate(Object, frozen=True):
    """A ResourceClaimTemplate."""

    spec: ResourceClaimTemplateSpec = ResourceClaimTemplateSpec()


class CelSelector(Part, frozen=True):
    """A device selector's `cel`."""

    expression: str = ""


class DeviceSelector(Part, frozen=True):
    """One of a class's `selectors`."""

    cel: CelSelector = CelSelector()


class DeviceClassSpec(Part, frozen=True):
    """A DeviceClass's `spec`."""

    selectors: tuple[DeviceSelector, ...] = ()
    extended_resource_name: str = ""


class DeviceClass(Object, frozen=True):
    """A DeviceClass."""

    spec: DeviceClassSpec = DeviceClassSpec()

    @property
    def resources(self) -> tuple[str, ...]:
        """The names that its devices count under."""
        return tuple(filter(None, (CLASS_PREFIX + self.name, self.spec.extended_resource_name)))


class DeviceTaint(Part, frozen=True):
    """A taint that a driver has put on a device."""

    effect: str = ""


class Device(Part, frozen=True):
    """One of a slice's devices. What describes it stays JSON, which is a tenth of the size, until a class is tried."""

    name: str = ""
    node_name: str = ""
    attributes: msgspec.Raw = _EMPTY
    capacity: msgspec.Raw = _EMPTY
    allow_multiple_allocations: bool = False
    taints: tuple[DeviceTaint, ...] = ()

    @property
    def tainted(self) -> bool:
        return any(taint.effect in ("NoSchedule", "NoExecute") for taint in self.taints)


class DevicePool(Part, frozen=True):
    """The pool that a slice is part of. Only its slices of the highest generation hold."""

    name: str = ""
    generation: int = 0


class ResourceSliceSpec(Part, frozen=True):
    """A ResourceSlice's `spec`."""

    driver: str = ""
    pool: DevicePool = DevicePool()
    node_name: str = ""
    devices: tuple[Device, ...] = ()


class ResourceSlice(Object, frozen=True):
    """A ResourceSlice."""

    spec: ResourceSliceSpec = ResourceSliceSpec()

    @property
    def pool(self) -> str:
        return f"{self.spec.driver}/{self.spec.pool.name}"

    @property
    def nodes(self) -> set[str]:
        """Those that have one of its devices to themselves."""
        return {self.spec.node_name, *(device.node_name for device in self.spec.devices)} - {""}


_VERSION = "resource.k8s.io/v1"
RESOURCE_CLAIMS = Kind(_VERSION, "ResourceClaim", "resourceclaims", ResourceClaim)
CLAIM_TEMPLATES = Kind(_VERSION, "ResourceClaimTemplate", "resourceclaimtemplates", ResourceClaimTemplate)
DEVICE_CLASSES = Kind(_VERSION, "DeviceClass", "deviceclasses", DeviceClass, namespaced=False)
RESOURCE_SLICES = Kind(_VERSION, "ResourceSlice", "resourceslices", ResourceSlice, namespaced=False)


def claim_name(pod: Pod, entry: PodClaim) -> str:
    """Empty until a claim has been made from its template."""
    made = (each.resource_claim_name for each in pod.status.resource_claim_statuses if each.name == entry.name)
    return entry.resource_claim_name or next(made, "")


def claims_named(pod: Pod) -> list[str]:
    """As NAMESPACE/NAME."""
    return [f"{pod.namespace}/{name}" for entry in pod.spec.resource_claims if (name := claim_name(pod, entry))]
