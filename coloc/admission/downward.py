"""Makes each `resourceFieldRef` give what the pod stated, though its native fields no longer say so."""

from collections.abc import Iterator

from coloc.admission.resources import GROUPS, Sizes
from coloc.errors import quoted
from coloc.kube import quantity
from coloc.kube.objects import Json
from coloc.names import BATCH, DOWNWARD_VALUE


def resolve(manifest: Json, stated: Sizes, applied: Sizes, *, capped: bool) -> list[str]:
    """Replaces the references with their values, and returns warnings. `applied` has the defaults filled in."""
    spec, warnings = manifest["spec"], []
    keys = {key[1]: key for key in applied}

    def value(reference: Json, own_container: str = "") -> str | None:
        """None where the reference is to stay."""
        field, name = reference.get("resource", ""), reference.get("containerName") or own_container
        side, _, resource = field.partition(".")
        if side not in ("requests", "limits") or resource not in BATCH:
            return None
        if name not in keys:
            warnings.append(f"a resourceFieldRef to {field} may give another value: {quoted(name)} is no container")
            return None
        key = keys[name]
        if side == "requests":
            return _divided(resource, stated[key].requests.get(resource, 0), reference)
        limit = applied[key].limits.get(resource)
        if limit is None:  # The kubelet gives the node's size, as it does to an ordinary pod.
            return None
        if resource not in stated[key].limits:
            warnings.append(
                f"container {quoted(name)} states no {field}, so a resourceFieldRef gives the "
                f"{quantity.written(resource, limit)} that was filled in, not the node's size"
            )
        # A capped pod keeps its memory limit. Its CPU limit is no guide, since throttling changes it.
        return None if capped and resource == "memory" else _divided(resource, limit, reference)

    for container, variable in _variables(spec):
        reference = variable.get("valueFrom", {}).get("resourceFieldRef")
        if reference and (text := value(reference, container)):
            del variable["valueFrom"]
            variable["value"] = text
    for file in _files(spec):
        if (reference := file.get("resourceFieldRef")) and (text := value(reference)):
            # A file cannot hold a literal, but it can hold an annotation.
            manifest["metadata"]["annotations"][DOWNWARD_VALUE + text] = text
            del file["resourceFieldRef"]
            file["fieldRef"] = {"apiVersion": "v1", "fieldPath": f"metadata.annotations['{DOWNWARD_VALUE}{text}']"}
    return warnings


def _divided(resource: str, amount: int, reference: Json) -> str:
    """Rounded up, as by the kubelet. The API server writes an unset divisor as 0."""
    divisor = quantity.amount(resource, reference.get("divisor", "0")) or quantity.amount(resource, "1")
    return str(-(-amount // divisor))


def _variables(spec: Json) -> Iterator[tuple[str, Json]]:
    for group in GROUPS:
        for container in spec.get(group, ()):
            for variable in container.get("env", ()):
                yield container["name"], variable


def _files(spec: Json) -> Iterator[Json]:
    for volume in spec.get("volumes", ()):
        for source in (volume, *(volume.get("projected", {}).get("sources") or ())):
            yield from source.get("downwardAPI", {}).get("items", ())
