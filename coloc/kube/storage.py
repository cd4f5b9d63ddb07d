"""PersistentVolumeClaims, PersistentVolumes and StorageClasses, and the way from a pod to its volumes."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cached_property
from typing import Protocol, TypeVar

from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import (
    NONE,
    Metadata,
    NodeSelector,
    Object,
    Part,
    PodVolume,
    Present,
    Requirements,
    WithConditions,
)
from coloc.kube.quantity import Amounts
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.names import BETA_STORAGE_CLASS

T = TypeVar("T", bound=Object)


class ManagedFieldsEntry(Part, frozen=True):
    manager: str = ""
    subresource: str = ""
    time: datetime | None = None


class TimedMetadata(Metadata, frozen=True):
    """Metadata with the API server's own record of who last changed the object, and when."""

    managed_fields: tuple[ManagedFieldsEntry, ...] = ()

    def last_write(self, subresource: str = "", manager: str = "") -> float:
        """0 if there was none."""
        writes = (w for w in self.managed_fields if w.subresource == subresource and manager in ("", w.manager))
        return max((write.time.timestamp() for write in writes if write.time), default=0)


class ClaimSpec(Part, frozen=True):
    access_modes: tuple[str, ...] = ()
    storage_class_name: str = ""
    volume_attributes_class_name: str = ""
    volume_mode: str = "Filesystem"
    resources: Requirements = Requirements()
    volume_name: str = ""
    selector: Present | None = None


class ClaimStatus(WithConditions, frozen=True):
    phase: str = ""
    access_modes: tuple[str, ...] = ()
    capacity: Mapping[str, str] = NONE
    allocated_resource_statuses: Mapping[str, str] = NONE


class VolumeClaim(Object, frozen=True):
    metadata: TimedMetadata = TimedMetadata()
    spec: ClaimSpec = ClaimSpec()
    status: ClaimStatus = ClaimStatus()

    @property
    def storage_class(self) -> str:
        """The annotation is deprecated, but still wins."""
        return self.annotations.get(BETA_STORAGE_CLASS, self.spec.storage_class_name)

    @property
    def request(self) -> int:
        return quantity.amount("storage", self.spec.resources.requests.get("storage", "0"))

    @property
    def capacity(self) -> int:
        return quantity.amount("storage", self.status.capacity.get("storage", "0"))

    @property
    def usage(self) -> Amounts:
        """What it counts for, under every key that a ResourceQuota has for claims."""
        usage = {"requests.storage": self.request, "persistentvolumeclaims": 1}
        if self.storage_class:
            usage |= {f"{self.storage_class}.storageclass.storage.k8s.io/{key}": value for key, value in usage.items()}
        return usage | {"count/persistentvolumeclaims": 1}


class _VolumeNodeAffinity(Part, frozen=True):
    required: NodeSelector = NodeSelector()


class VolumeSpec(Part, frozen=True):
    node_affinity: _VolumeNodeAffinity = _VolumeNodeAffinity()


class Volume(Object, frozen=True):
    spec: VolumeSpec = VolumeSpec()

    @property
    def node_terms(self) -> NodeSelectorTerms:
        return self.spec.node_affinity.required.node_selector_terms or ()


class StorageClass(Object, frozen=True):
    allow_volume_expansion: bool = False
    provisioner: str = ""


CLAIMS = Kind("v1", "PersistentVolumeClaim", "persistentvolumeclaims", VolumeClaim)
VOLUMES = Kind("v1", "PersistentVolume", "persistentvolumes", Volume, namespaced=False)
STORAGE_CLASSES = Kind("storage.k8s.io/v1", "StorageClass", "storageclasses", StorageClass, namespaced=False)


class Finder(Protocol):
    """Gets one object, from a cache or from the API server. None if there is no such object."""

    def __call__(self, kind: Kind[T], name: str, namespace: str = "") -> T | None: ...


class Mounts:
    """The claims that a pod names, and the volumes that they are bound to.

    The volumes are read only when asked for, since a tenant may read its claims but nothing that is cluster-scoped.
    """

    def __init__(self, find: Finder, namespace: str, pod_volumes: Iterable[PodVolume]) -> None:
        sources = (volume.persistent_volume_claim for volume in pod_volumes)
        names = dict.fromkeys(source.claim_name for source in sources if source)
        found = [find(CLAIMS, name, namespace) for name in names]
        self.claims = [claim for claim in found if claim]
        self._lacks_claim = None in found
        self._find = find

    @property
    def complete(self) -> bool:
        """Whether all that the pod refers to exists. Otherwise it can start on no node."""
        return None not in self._volumes and not self._lacks_claim

    @property
    def node_affinity(self) -> list[NodeSelectorTerms]:
        """A node must match each of these. A claim with no volume yet will get one where its pod is."""
        distinct: list[NodeSelectorTerms] = []
        for volume in filter(None, self._volumes):
            if volume.node_terms and volume.node_terms not in distinct:
                distinct.append(volume.node_terms)
        return distinct

    @cached_property
    def _volumes(self) -> list[Volume | None]:
        return [self._find(VOLUMES, claim.spec.volume_name) for claim in self.claims if claim.spec.volume_name]
