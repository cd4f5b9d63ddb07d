"""Tells a yielding container's runtimes the limits that its cgroup lacks, or they would size themselves to the node."""

from typing import get_args

from coloc.admission.resources import GROUPS, Size, Sizes
from coloc.config.capacity import RuntimeEnv
from coloc.errors import quoted
from coloc.kube.objects import Json, Object
from coloc.names import RUNTIME_ENV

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


def add(spec: Json, sizes: Sizes, pod: Object, namespace: Object, default: RuntimeEnv) -> list[str]:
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
            wanted = _variables(sizes[group, container["name"]], container, own)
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


def _variables(size: Size, container: Json, own: dict[str, Json]) -> dict[str, str]:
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
