"""The field of an operator's resource that sets a claim's size: reading it, and the patch that raises it."""

from dataclasses import dataclass, field, replace

import msgspec

from coloc.config.volumes import FieldPath, Found
from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json
from coloc.kube.storage import TimedMetadata
from coloc.names import FIELD_MANAGER

# How CloudNativePG reads a Cluster's sizes. This holds for any class that names one, ready-made or not.
_CNPG_CLUSTERS = "postgresql.cnpg.io", "clusters"
_SIZE = ("size",)
_TEMPLATE = "pvcTemplate", "resources", "requests", "storage"
# It governs the WAL and tablespaces too. The operator ignores the fields of that name in their sections.
_ONLINE = FieldPath(("spec", "storage", "resizeInUseVolumes"))


@dataclass(frozen=True, slots=True)
class Target:
    """A size field of an operator's resource. Equal for all the claims that it sizes, by whichever class."""

    group: str
    plural: str
    namespace: str
    name: str
    path: FieldPath
    kind: Kind[Json] = field(compare=False)
    resource_class: str = field(compare=False)

    @property
    def resource(self) -> tuple[str, ...]:
        return self.group, self.plural, self.namespace, self.name

    def __str__(self) -> str:
        return f"{self.kind.kind}/{self.name}"


@dataclass(frozen=True, slots=True)
class Field:
    """A target as it was read: its size, where it was found, and when coloc last raised it."""

    size: int
    found: Found
    owner: TimedMetadata
    # When coloc last wrote to any field of the resource. The patch itself records that, so no crash can lose it.
    raised_at: float
    path: FieldPath | None = None  # Set where the operator obeys another field than the class names.

    def patch(self, size: int) -> list[Json]:
        """Fails if the field has changed or moved. Edits elsewhere, such as the operator's own, do not matter."""
        expected = {"/metadata/uid": self.owner.uid, **self.found.guards, self.found.pointer: self.found.value}
        tests = [{"op": "test", "path": pointer, "value": value} for pointer, value in expected.items()]
        return [*tests, {"op": "replace", "path": self.found.pointer, "value": quantity.to_quantity("storage", size)}]


@dataclass(frozen=True, slots=True)
class TargetFault:
    """Why a target cannot be raised."""

    detail: str
    fix: str


class ResizingOff(TargetFault):
    """The operator has been told not to resize the claims that exist."""


def field_of(target: Target, document: Json | None) -> Field | TargetFault:
    if document is None:
        return TargetFault(
            f"target CR not found: no {target} of {target.kind.api_version} in namespace {target.namespace}",
            f"Correct target-resource-name, or the apiVersion of the class {target.resource_class}",
        )
    is_cnpg = (target.group, target.plural) == _CNPG_CLUSTERS
    online = _optional(_ONLINE, document) if is_cnpg else None
    if online and online.value is False:
        return ResizingOff(
            f"{target} has spec.storage.resizeInUseVolumes: false, so its operator would not resize the claim",
            "Set it to true if the driver can expand a volume in use, or raise the size and recreate each instance",
        )
    try:
        path, found = _cnpg_field(target.path, document) if is_cnpg else (target.path, target.path.find(document))
    except BadInput as error:
        return TargetFault(
            f"{error} in {target}",
            f"Make it match exactly one field: check the size in {target}, the class and any target-filter-value",
        )
    try:
        size = quantity.parse("storage", str(found.value))
    except BadInput:
        return TargetFault(
            f"path {path} holds {quoted(found.value)} in {target}, which is not a size",
            f"Correct that value, or the path of the class {target.resource_class}",
        )
    owner = msgspec.convert(document["metadata"], TimedMetadata)
    return Field(size, found, owner, owner.last_write(manager=FIELD_MANAGER), None if path == target.path else path)


def forbidden(target: Target) -> TargetFault:
    return TargetFault(
        f"insufficient permissions to patch CR {target}",
        f"Let the controller get and patch {target.plural}.{target.group}: the chart does, for its own classes",
    )


def _cnpg_field(path: FieldPath, cluster: Json) -> tuple[FieldPath, Found]:
    """The field that CloudNativePG obeys: a section's `size`, or without one, its `pvcTemplate`. Raises BadInput."""
    tail = next((tail for tail in (_SIZE, _TEMPLATE) if path.steps[-len(tail) :] == tail), ())
    steps = path.steps[: len(path.steps) - len(tail)]
    section = _optional(FieldPath(steps), cluster)
    if not (tail and section and isinstance(section.value, dict)):
        return path, path.find(cluster)
    guards = {online.pointer: online.value} if (online := _optional(_ONLINE, cluster)) else {}
    if section.value.get("size"):
        path = FieldPath(steps + _SIZE)
    elif "pvcTemplate" in section.value:
        path = FieldPath(steps + _TEMPLATE)
        guards[section.pointer] = section.value  # A `size` that appears meanwhile would override the template.
    found = path.find(cluster)
    return path, replace(found, guards=found.guards | guards)


def _optional(path: FieldPath, cluster: Json) -> Found | None:
    try:
        return path.find(cluster)
    except BadInput:
        return None
