"""Tells a batch pod's programs their real size, which its native fields and its cgroup no longer show.

Three things go by those: `resourceFieldRef`s, memory-backed emptyDirs, and language runtimes, which would otherwise
size themselves to the node.
"""

from collections.abc import Iterator
from typing import get_args

from coloc.admission import resources
from coloc.admission.resources import GROUPS, Size, Sizes
from coloc.config.sections import RuntimeEnv
from coloc.errors import quoted
from coloc.kube import pods, quantity
from coloc.kube.objects import Json, Object, Pod
from coloc.names import (
    BATCH,
    DOWNWARD_VALUE,
    RUNTIME_ENV,
)

# A variable of the pod replaces the image's, which a webhook cannot see. So these are ones that images rarely set.
# OpenMP gets none, as it goes by no cgroup either: images set OMP_NUM_THREADS, and OMP_THREAD_LIMIT can hang OpenBLAS.
_THREAD_COUNTS = "PYTHON_CPU_COUNT", "RAYON_NUM_THREADS", "TOKIO_WORKER_THREADS", "DOTNET_PROCESSOR_COUNT"
_LEAST_GO_THREADS = 2  # As under a real limit.
# A limit beyond these stands for none, and is not passed on. Under a real one, a runtime would take the node's size.
_MOST_CPU = 1024 * 1000
_MOST_MEMORY = 256 * 2**30  # Unless the request shows that the node has room for a JVM's first heap.
_RAM_PER_FIRST_HEAP = 64  # A JVM commits this part of MaxRAM at once, and fails to start if it cannot.
_GO_MEMORY_PERCENT = 90  # Go's limit is soft, and leaves out what is not its own.

# Images keep agents, trust stores and heap sizes in the other two. This one outranks them, and the command line.
_JVM = "_JAVA_OPTIONS"
_JVM_VARIABLES = _JVM, "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"
_JVM_TOLERANCE = "-XX:+IgnoreUnrecognizedVMOptions"  # A JVM that lacks one of the flags must still start.


def resolve_field_refs(manifest: Json, stated: Sizes, applied: Sizes, *, capped: bool) -> list[str]:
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
                f"{quantity.to_quantity(resource, limit)} that was filled in, not the node's size"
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


def bound_memory_volumes(spec: Json, pod: Pod, sizes: Sizes) -> None:
    """The kubelet sizes them by a native limit, which a yielding pod lacks."""
    volumes = [
        each["emptyDir"] for each in spec.get("volumes", ()) if each.get("emptyDir", {}).get("medium") == "Memory"
    ]
    if not volumes:
        return
    limits = {container.name: sizes[key].limits for key, container in resources.containers(pod)}
    lasting = [*pod.spec.containers, *(each for each in pod.spec.init_containers if each.restarts_always)]
    # As for the kubelet, one lasting container with no limit leaves the pod with none.
    if not lasting or any("memory" not in limits[each.name] for each in lasting):
        return
    limit = min(pods.effective(pod, lambda container: limits[container.name])["memory"], quantity.LARGEST)
    for volume in volumes:
        own = quantity.amount("memory", volume.get("sizeLimit", "0"))
        if own == 0 or own > limit:
            volume["sizeLimit"] = quantity.to_quantity("memory", limit)


def add_variables(spec: Json, sizes: Sizes, pod: Object, namespace: Object, default: RuntimeEnv) -> list[str]:
    """Adds the variables that each container does not set by itself, and returns warnings."""
    mode = pod.annotations.get(RUNTIME_ENV, namespace.annotations.get(RUNTIME_ENV, default))
    if mode not in get_args(RuntimeEnv):
        return [f"no container is told its limits: {RUNTIME_ENV} is {quoted(mode)}, not auto, always or never"]
    if mode == "never":
        return []
    untold = []
    for group in GROUPS:
        for container in spec.get(group, ()):
            own = {variable.get("name"): variable for variable in container.get("env", ())}
            wanted = _runtime_variables(sizes[group, container["name"]], container, own)
            safe = {name: text for name, text in wanted.items() if mode == "always" or not _may_import(container, name)}
            if safe != wanted:
                untold.append(quoted(container["name"]))
            for name, text in safe.items():
                if name in own:
                    own[name]["value"] = text
                else:
                    container.setdefault("env", []).append({"name": name, "value": text})
    if not untold:
        return []
    return [
        f"container {', '.join(untold[:3])} may size itself to the node: GOMAXPROCS and the like could override its "
        f"envFrom; if they do not, set the annotation {RUNTIME_ENV}=always"
    ]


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


def _runtime_variables(size: Size, container: Json, own: dict[str, Json]) -> dict[str, str]:
    limits = size.limits
    values: dict[str, str] = {}
    jvm_flags: dict[str, int] = {}
    if "cpu" in limits and limits["cpu"] <= _MOST_CPU:
        threads = -(-limits["cpu"] // 1000)
        values |= dict.fromkeys(_THREAD_COUNTS, str(threads))
        values["GOMAXPROCS"] = str(max(threads, _LEAST_GO_THREADS))
        jvm_flags["-XX:ActiveProcessorCount="] = threads
    if "memory" in limits and limits["memory"] <= max(_MOST_MEMORY, _RAM_PER_FIRST_HEAP * size.requests["memory"]):
        values["GOMEMLIMIT"] = str(limits["memory"] * _GO_MEMORY_PERCENT // 100)
        # Not -Xmx: the heap follows from this as from a cgroup's limit, by the program's own MaxRAMPercentage.
        jvm_flags["-XX:MaxRAM="] = limits["memory"]
    return {name: text for name, text in values.items() if name not in own} | _jvm_options(jvm_flags, container, own)


def _jvm_options(flags: dict[str, int], container: Json, own: dict[str, Json]) -> dict[str, str]:
    """Without the flags that the container's own variables or command line have."""
    if any("valueFrom" in own.get(name, ()) for name in _JVM_VARIABLES):
        return {}
    texts = *container.get("command", ()), *container.get("args", ()), *(each.get("value", "") for each in own.values())
    missing = [f"{flag}{value}" for flag, value in flags.items() if not any(flag in text for text in texts)]
    options = own.get(_JVM, {}).get("value", "")
    return {_JVM: " ".join([_JVM_TOLERANCE, *missing, options]).rstrip()} if missing else {}


def _may_import(container: Json, name: str) -> bool:
    """`env` outranks `envFrom`, and coloc may not read the ConfigMaps and Secrets behind that."""
    return any(name.startswith(source.get("prefix", "")) for source in container.get("envFrom", ()))
