"""Turns a new pod that has opted in into a batch pod. Converting a converted pod changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

import msgspec

from coloc.admission import fallback, policy, resources, sizing
from coloc.admission.classify import ClassReason, against_conversion, classify, is_batch_namespace, own_hard_spreads
from coloc.admission.policy import CAPPED, YIELDING, NamespacePolicy, requested
from coloc.admission.resources import FOREIGN, GROUPS, Size, Sizes
from coloc.admission.warnings import on_autoscalers
from coloc.config.sections import AdmissionConfig, MaxWait, RuntimeEnv
from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity
from coloc.kube.objects import Json, Object, Pod, PriorityClass
from coloc.names import (
    BATCH,
    CAPPED_BY,
    CLASS,
    DOWNWARD_VALUE,
    ISOLATION,
    LENDING,
    MAX_WAIT,
    PRIORITY_CLASS,
    RESOURCES,
    RESOURCES_BASE,
    RUNTIME_ENV,
)

# Makes each `resourceFieldRef` give what the pod stated, though its native fields no longer say so.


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


# Bounds a yielding pod's memory-backed emptyDirs. The kubelet sizes them by a native limit, which that pod lacks.


def bound(spec: Json, pod: Pod, sizes: Sizes) -> None:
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


# Tells a yielding container's runtimes the limits that its cgroup lacks, or they would size themselves to the node.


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


_NOT_NATIVE = (*BATCH.values(), *FOREIGN.values())
# Stated zeros keep a pod BestEffort, yet pass a quota or a policy that demands these fields. No default replaces them.
_ZEROS = Size(dict.fromkeys(BATCH, 0), dict.fromkeys(BATCH, 0))
_MANAGED_BY_KUEUE = "kueue.x-k8s.io/managed"  # A label. Kueue's webhook runs later, so the second pass sees it.

# The scheduler's scoring ignores extended resources, and would stack batch pods on one node.
_SPREAD = {
    "topologyKey": "kubernetes.io/hostname",
    "whenUnsatisfiable": "ScheduleAnyway",
    "maxSkew": 1,
    "labelSelector": {"matchLabels": {CLASS: "batch"}},
}
# This spreads nothing: it keeps the pod off nodes that lack the label. Node affinity would do that too, but the kubelet
# checks affinity again when it restarts, and would fail the pods of a node that has closed since.
_ONLY_LENDING_NODES = {
    "topologyKey": LENDING,
    "whenUnsatisfiable": "DoNotSchedule",
    "maxSkew": 1,
    "labelSelector": {"matchLabels": {LENDING: "matches-no-pod"}},  # Without one, the API server warns.
}


@dataclass(frozen=True, slots=True)
class Conversion:
    """What the webhook did to a pod."""

    isolation: str = ""  # Empty if the pod stays ordinary.
    warnings: tuple[str, ...] = ()
    again: bool = False  # It was batch already, as on reinvocation.
    filled_cpu_limits: tuple[tuple[str, int], ...] = ()  # By container, for those that stated none.
    max_wait: MaxWait | None = None  # Set if the pod could fall back, even if it is to wait for ever.
    obstacle: str = ""  # Why a pod that opted in stays ordinary.
    refusal: str = ""  # Why a pod that was converted before must not be created. The API server cannot tell.


def _stays_ordinary(obstacle: str) -> Conversion:
    return Conversion(warnings=(f"the pod stays ordinary: {obstacle}",), obstacle=obstacle)


def convert(manifest: Json, around: NamespacePolicy, config: AdmissionConfig) -> Conversion:
    """Edits the manifest in place, so that fields unknown to coloc stay as they are. An ordinary pod is not touched."""
    pod = msgspec.convert(manifest, Pod)
    found = classify(pod, is_batch_namespace(around.namespace), config.exclude)
    if found.reason is ClassReason.UNSUPPORTED:
        return _stays_ordinary(found.detail)
    if not found.converts:
        return Conversion()
    spec = manifest["spec"]
    converted = any(each.topology_key == LENDING for each in pod.spec.topology_spread_constraints)
    # Once the pod has been converted, what a later webhook adds cannot make it ordinary again.
    if not converted and (defeated := against_conversion(pod.spec, by_own_label=found.reason is ClassReason.POD_LABEL)):
        return _stays_ordinary(defeated)
    if around.unheld and not converted:
        return _stays_ordinary(around.why_unheld)
    ranges = around.limit_ranges
    needs_batch = any(name in each.resources.requests for _, each in resources.containers(pod) for name in _NOT_NATIVE)
    try:
        wait = fallback.max_wait(pod, around.namespace, config)
        isolation = requested(pod, around.namespace, config.isolation)
        priority = {} if _in_pod_group(pod) else _priority(pod, around.priority_classes)
        obstacle = around.against_yielding(spec | priority) if isolation == YIELDING else ""
        # Capped pods slow services down, so somebody has to have asked for those, unless the pod cannot be ordinary.
        may_cap = around.asks_for_capped(config) or (needs_batch and not converted)
        capped = isolation == CAPPED or (bool(obstacle) and may_cap)
        stated = sizing.stated(pod, ranges)
        sizes = sizing.completed(pod, stated, around, config, capped=capped)
    except BadInput as error:
        return _stays_ordinary(str(error))
    if converted:
        if refusal := policy.beyond_max(pod, stated, ranges):
            return Conversion(refusal=refusal)
    elif refusal := policy.refusal(pod, stated, ranges):
        return _stays_ordinary(refusal)  # The API server then judges it as it was written.
    elif capped and (refusal := policy.beyond_max(pod, sizes, ranges)):
        return _stays_ordinary(f"with the CPU limits that a capped pod must have, {refusal}")
    if obstacle and not (capped or converted):
        return _stays_ordinary(f"it cannot be yielding, since {obstacle} needs native requests or limits")
    isolation = CAPPED if capped else YIELDING

    # 1. The resources, and the record of what they were.
    native = sizing.native_requests(pod, sizes, ranges) if capped else {}
    for group in resources.GROUPS:
        for container in spec.get(group, ()):
            key = group, container["name"]
            if capped:
                _rewrite(container, sizes[key], Size(native[key], sizes[key].limits))
                _allow_throttling(container)
            else:
                _rewrite(container, sizes[key], _when_yielding(pod, around))
    metadata = manifest["metadata"]
    metadata["labels"] = {**pod.labels, CLASS: "batch"}
    # Entries for absent containers stay: a later webhook may inject them.
    recorded = resources.annotation(resources.annotated(pod) | sizes)
    metadata["annotations"] = {**pod.annotations, RESOURCES: recorded, ISOLATION: isolation}
    metadata["annotations"].pop(RESOURCES_BASE, None)  # On a second pass, the rewritten fields would pass for an edit.
    warnings = list(sizing.warnings(pod, stated, sizes, ranges, again=converted))
    if obstacle and capped:
        metadata["annotations"][CAPPED_BY] = obstacle
        warnings.insert(0, f"the pod is capped, not yielding: {obstacle} needs native requests or limits")
    if needs_batch and not (converted or wait.never):
        metadata["annotations"][MAX_WAIT] = "never"
        warnings.append("the pod cannot fall back: it requests batch resources by itself")

    # 2. What would have been sized by the native fields.
    warnings += resolve(manifest, stated, sizes, capped=capped)
    if not capped:
        warnings += add(spec, sizes, pod, around.namespace, config.runtime_env)
        bound(spec, pod, sizes)

    # 3. Where it may run.
    _constrain(spec, converted)
    warnings += (f"its spread over {quoted(key)} counts only nodes that are open" for key in own_hard_spreads(pod.spec))
    warnings += on_autoscalers(pod, around.priority_classes, _in_pod_group(pod))
    spec |= priority
    filled = tuple(
        (key[1], size.limits["cpu"]) for key, size in sizes.items() if capped and "cpu" not in stated[key].limits
    )
    max_wait = None if needs_batch else wait
    return Conversion(isolation, tuple(dict.fromkeys(warnings)), pods.is_batch(pod), filled, max_wait)


def _when_yielding(pod: Pod, around: NamespacePolicy) -> Size:
    """Kueue can count a stated 0 in place of what it makes of a batch request, so its pods state one only if needed."""
    if _MANAGED_BY_KUEUE not in pod.labels or around.limit_ranges or around.quotas:
        return _ZEROS
    names = (name for _, container in resources.containers(pod) for name in container.resources.limits)
    return _ZEROS if any(name.startswith("hugepages-") for name in names) else Size()  # Those need cpu or memory.


def _in_pod_group(pod: Pod) -> bool:
    """The scheduler fails a PodGroup whose pods have another priority than its own."""
    return bool(pod.spec.scheduling_group or pod.spec.workload_ref)


def _constrain(spec: Json, converted: bool) -> None:
    spread = spec["topologySpreadConstraints"] = spec.get("topologySpreadConstraints") or [dict(_SPREAD)]
    if not converted:
        spread.append(dict(_ONLY_LENDING_NODES))


def _priority(pod: Pod, classes: Sequence[PriorityClass]) -> Json:
    """The Priority admission plugin has run already, so its three fields are set together."""
    replaceable = {"", *(each.name for each in classes if each.global_default)}
    batch = next((each for each in classes if each.name == PRIORITY_CLASS), None)
    if batch is None or pod.spec.priority_class_name not in replaceable:
        return {}
    return {"priorityClassName": batch.name, "priority": batch.value, "preemptionPolicy": batch.preemption_policy}


def _rewrite(container: Json, real: Size, native: Size) -> None:
    fields = container.setdefault("resources", {})
    for side, values in (("requests", native.requests), ("limits", native.limits)):
        before = fields.get(side, {})
        wanted = values | {BATCH[resource]: value for resource, value in real.requests.items()}
        fields[side] = {name: text for name, text in before.items() if name not in (*BATCH, *FOREIGN.values())}
        for name, value in wanted.items():
            # The server respells quantities, and a second pass should find nothing to change.
            same = name in before and quantity.amount(name, before[name]) == value
            fields[side][name] = before[name] if same else quantity.to_quantity(name, value)


def _allow_throttling(container: Json) -> None:
    """To a program, throttling is like a busy node. A policy that would restart it for that would exempt it instead."""
    for rule in container.get("resizePolicy", ()):
        if rule.get("resourceName") == "cpu":
            rule["restartPolicy"] = "NotRequired"
