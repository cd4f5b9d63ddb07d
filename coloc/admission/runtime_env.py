"""Tells a yielding container's runtimes the limits that its cgroup lacks, or they would size themselves to the node."""

from typing import get_args

from coloc.admission.resources import GROUPS, Size, Sizes
from coloc.config.capacity import RuntimeEnv
from coloc.errors import quoted
from coloc.kube.objects import Json, Object
from coloc.names import RUNTIME_ENV

# OpenBLAS and MKL fall back on OMP_NUM_THREADS. Their own variables would outrank a program that sets that one.
_THREAD_COUNTS = (
    "GOMAXPROCS",
    "OMP_NUM_THREADS",
    "PYTHON_CPU_COUNT",
    "RAYON_NUM_THREADS",
    "TOKIO_WORKER_THREADS",
    "DOTNET_PROCESSOR_COUNT",
)
# A limit beyond these stands for none, and is not passed on. Under a real one, a runtime would take the node's size.
_MOST_CPU = 1024 * 1000
_MOST_MEMORY = 256 * 2**30  # Unless the request shows that the node has room for a JVM's first heap.
_RAM_PER_FIRST_HEAP = 64  # A JVM commits this part of MaxRAM at once, and fails to start if it cannot.
_GO_MEMORY_PERCENT = 90  # Go's limit is soft, and leaves out what is not its own.

# Not JAVA_TOOL_OPTIONS: images keep agents and trust stores there, which a variable of the pod would hide.
_JVM = "JDK_JAVA_OPTIONS"
_OUTRANKED_BY_JVM = "JAVA_TOOL_OPTIONS"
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
            wanted = _variables(sizes[group, container["name"]], own)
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


def _variables(size: Size, own: dict[str, Json]) -> dict[str, str]:
    limits = size.limits
    values: dict[str, str] = {}
    jvm_flags: dict[str, int] = {}
    if "cpu" in limits and limits["cpu"] <= _MOST_CPU:
        threads = -(-limits["cpu"] // 1000)
        values |= dict.fromkeys(_THREAD_COUNTS, str(threads))
        jvm_flags["-XX:ActiveProcessorCount="] = threads
    if "memory" in limits and limits["memory"] <= max(_MOST_MEMORY, _RAM_PER_FIRST_HEAP * size.requests["memory"]):
        values["GOMEMLIMIT"] = str(limits["memory"] * _GO_MEMORY_PERCENT // 100)
        # Not -Xmx: the heap follows from this as from a cgroup's limit, by the program's own MaxRAMPercentage.
        jvm_flags["-XX:MaxRAM="] = limits["memory"]
    return {name: text for name, text in values.items() if name not in own} | _jvm_options(jvm_flags, own)


def _jvm_options(flags: dict[str, int], own: dict[str, Json]) -> dict[str, str]:
    """The container's own options come last, where they win. So do those of the command line."""
    options, outranked = own.get(_JVM, {}), own.get(_OUTRANKED_BY_JVM, {})
    if "valueFrom" in options or "valueFrom" in outranked:
        return {}
    stated = options.get("value", "") + outranked.get("value", "")
    missing = [f"{flag}{value}" for flag, value in flags.items() if flag not in stated]
    return {_JVM: " ".join([_JVM_TOLERANCE, *missing, options.get("value", "")]).rstrip()} if missing else {}


def _may_import(container: Json, name: str) -> bool:
    """`env` outranks `envFrom`, and coloc may not read the ConfigMaps and Secrets behind that."""
    return any(name.startswith(source.get("prefix", "")) for source in container.get("envFrom", ()))
