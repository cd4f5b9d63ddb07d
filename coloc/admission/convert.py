"""Turns a new pod that has opted in into a batch pod. Converting a converted pod changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from coloc.admission import (
    accelerators,
    cautions,
    downward,
    fallback,
    limit_ranges,
    memory_volumes,
    quotas,
    resources,
    runtime_env,
)
from coloc.admission.classify import ClassReason, classify, is_batch_namespace
from coloc.admission.isolation import CAPPED, YIELDING, requested
from coloc.admission.meaning import Intent
from coloc.admission.resources import Size, Sizes
from coloc.config.capacity import AdmissionConfig, MaxWait
from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity
from coloc.kube.objects import Container, Json, LimitRange, Object, Pod, PriorityClass, ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, CAPPED_BY, CLASS, ISOLATION, LENDING, MAX_WAIT, PRIORITY_CLASS, RESOURCES

# As Koordinator and Volcano name them. CPU is in millicores there too.
FOREIGN = {"cpu": "kubernetes.io/batch-cpu", "memory": "kubernetes.io/batch-memory"}
_NOT_NATIVE = (*BATCH.values(), *FOREIGN.values())
_LEAST_FILLED_CPU_LIMIT = 1000  # Below one core, even a single thread is throttled.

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
class NamespacePolicy:
    """What a new pod's namespace and cluster demand of it."""

    namespace: Object
    limit_ranges: Sequence[LimitRange] = ()
    quotas: Sequence[ResourceQuota] = ()
    priority_classes: Sequence[PriorityClass] = ()


@dataclass(frozen=True, slots=True)
class Conversion:
    """What the webhook did to a pod."""

    isolation: str = ""  # Empty if the pod stays ordinary.
    warnings: tuple[str, ...] = ()
    again: bool = False  # It was batch already, as on reinvocation.
    filled_cpu_limits: tuple[tuple[str, int], ...] = ()  # By container, for those that stated none.
    max_wait: MaxWait | None = None  # Set if the pod could fall back, even if it is to wait for ever.


def convert(manifest: Json, around: NamespacePolicy, config: AdmissionConfig) -> Conversion:
    """Edits the manifest in place, so that fields unknown to coloc stay as they are. An ordinary pod is not touched."""
    pod = msgspec.convert(manifest, Pod)
    found = classify(pod, is_batch_namespace(around.namespace), config.exclude)
    if found.reason is ClassReason.UNSUPPORTED:
        return Conversion(warnings=(f"the pod stays ordinary: {found.detail}",))
    if not found.converts:
        return Conversion()
    spec = manifest["spec"]
    intent = msgspec.convert(spec, Intent)
    # Once the pod has been converted, what a later webhook adds cannot make it ordinary again.
    if not intent.converted and (defeated := intent.obstacle(by_own_label=found.reason is ClassReason.POD_LABEL)):
        return Conversion(warnings=(f"the pod stays ordinary: {defeated}",))
    containers = dict(resources.containers(pod))
    try:
        wait = fallback.max_wait(pod, around.namespace, config)
        isolation = requested(pod, around.namespace, config.isolation)
        annotated = resources.parse(pod.annotations.get(RESOURCES, "{}"))
        priority = {} if intent.in_pod_group else _priority(pod, around.priority_classes)
        obstacle = _against_yielding(pod, spec | priority, around) if isolation == YIELDING else ""
        if obstacle:
            isolation = CAPPED
        stated = {
            key: _defaulted(annotated[key]) if key in annotated else asked(each) for key, each in containers.items()
        }
        sizes = {
            key: _completed(stated[key], each, isolation, around, config).check(each.name)
            for key, each in containers.items()
        }
    except BadInput as error:
        return Conversion(warnings=(f"the pod stays ordinary: {error}",))

    # 1. The resources, and the record of what they were.
    capped = isolation == CAPPED
    native = _native_requests(pod, sizes, around.limit_ranges) if capped else {}
    for group in resources.GROUPS:
        for container in spec.get(group, ()):
            key = group, container["name"]
            _rewrite(container, sizes[key], Size(native[key], sizes[key].limits) if capped else Size())
    metadata = manifest["metadata"]
    metadata["labels"] = {**pod.labels, CLASS: "batch"}
    # Entries for absent containers stay: a later webhook may inject them.
    recorded = resources.annotation(annotated | sizes)
    metadata["annotations"] = {**pod.annotations, RESOURCES: recorded, ISOLATION: isolation}
    warnings = list(_size_warnings(containers, annotated, stated, sizes))
    if obstacle:
        metadata["annotations"][CAPPED_BY] = obstacle
        warnings.insert(0, f"the pod is capped, not yielding: {obstacle} needs native requests or limits")
    needs_batch = any(name in each.resources.requests for each in containers.values() for name in _NOT_NATIVE)
    if needs_batch and not (intent.converted or wait.never):
        metadata["annotations"][MAX_WAIT] = "never"
        warnings.append("the pod cannot fall back: it requests batch resources by itself")

    # 2. What would have been sized by the native fields.
    warnings += downward.resolve(manifest, stated, sizes, capped=capped)
    if not capped:
        warnings += runtime_env.add(spec, sizes, pod, around.namespace, config.runtime_env)
        memory_volumes.bound(spec, pod, sizes)

    # 3. Where it may run.
    _constrain(spec, intent)
    warnings += (f"its spread over {quoted(key)} counts only nodes that are open" for key in intent.hard_spreads)
    warnings += cautions.on_autoscalers(pod, around.priority_classes, intent.in_pod_group)
    spec |= priority
    filled = tuple(
        (key[1], size.limits["cpu"]) for key, size in sizes.items() if capped and "cpu" not in stated[key].limits
    )
    max_wait = None if needs_batch else wait
    return Conversion(isolation, tuple(dict.fromkeys(warnings)), pods.is_batch(pod), filled, max_wait)


def _size_warnings(
    containers: dict[tuple[str, str], Container], annotated: Sizes, stated: Sizes, sizes: Sizes
) -> Iterator[str]:
    if strays := sorted(name for _, name in annotated.keys() - sizes.keys()):
        yield f"{RESOURCES} names no container of this pod: {', '.join(map(quoted, strays[:3]))}"
    for key, container in containers.items():
        size = sizes[key]
        if "cpu" in size.limits and _unfed_devices(container, stated[key]):
            request, limit = (quantity.written("cpu", side["cpu"]) for side in (size.requests, size.limits))
            yield (
                f"container {quoted(container.name)} has GPUs and states no CPU, "
                f"so it requests {request} and is limited to {limit}; state what it needs"
            )


def _constrain(spec: Json, intent: Intent) -> None:
    spread = spec["topologySpreadConstraints"] = spec.get("topologySpreadConstraints") or [dict(_SPREAD)]
    if not intent.converted:
        spread.append(dict(_ONLY_LENDING_NODES))


def _priority(pod: Pod, classes: Sequence[PriorityClass]) -> Json:
    """The Priority admission plugin has run already, so its three fields are set together."""
    replaceable = {"", *(each.name for each in classes if each.global_default)}
    batch = next((each for each in classes if each.name == PRIORITY_CLASS), None)
    if batch is None or pod.spec.priority_class_name not in replaceable:
        return {}
    return {"priorityClassName": batch.name, "priority": batch.value, "preemptionPolicy": batch.preemption_policy}


def _against_yielding(pod: Pod, spec: Json, around: NamespacePolicy) -> str:
    if any(name.startswith("hugepages-") for _, each in resources.containers(pod) for name in each.resources.limits):
        return "a container with huge pages"
    if limit_range := limit_ranges.against_best_effort(around.limit_ranges):
        return f"limitrange/{limit_range.name}"
    if quota := quotas.against_best_effort(around.quotas, spec):
        return f"resourcequota/{quota.name}"
    return ""


def asked(container: Container) -> Size:
    """What a container's own fields ask for."""
    requests, limits = quantity.amounts(container.resources.requests), quantity.amounts(container.resources.limits)
    size = Size()
    for resource in BATCH:
        if limit := limits.get(FOREIGN[resource]) or limits.get(resource):
            size.limits[resource] = limit
        if request := requests.get(BATCH[resource]) or requests.get(FOREIGN[resource]) or requests.get(resource):
            size.requests[resource] = request
    return size


def _defaulted(size: Size) -> Size:
    """A limit stands for a missing request. The API server has seen to that only in a container's own fields."""
    return Size(size.limits | size.requests, size.limits)


def _completed(
    size: Size, container: Container, isolation: str, around: NamespacePolicy, config: AdmissionConfig
) -> Size:
    """With a request for both resources, or the scheduler would place any number of such pods on one node."""
    requests = {r: size.requests.get(r) or size.limits.get(r) or config.default_requests.amounts[r] for r in BATCH}
    limits = dict(size.limits)
    if isolation == CAPPED:
        for resource in BATCH:
            # What LimitRanger would fill in after the webhook has to be in the annotation too.
            default = limit_ranges.bounds(around.limit_ranges, "Container", resource).default
            if resource not in limits and default:
                limits[resource] = default
                requests[resource] = size.requests.get(resource) or min(requests[resource], default)
        # A resize cannot remove a limit, so a pod that may be throttled needs one to return to.
        generous = max(config.cpu_limit_factor * requests["cpu"], _LEAST_FILLED_CPU_LIMIT)
        if (devices := _unfed_devices(container, size)) and not _charges_cpu_limits(around):
            # The default request says nothing of such a container, and each device needs a core to feed it.
            generous = max(generous, config.cpu_limit_factor * devices * 1000)
        # A maximum for the whole pod may have no room for generosity.
        tight = limit_ranges.bounds(around.limit_ranges, "Pod", "cpu").max is not None
        limits.setdefault("cpu", requests["cpu"] if tight else generous)
    return Size(requests, limits)


def _unfed_devices(container: Container, stated: Size) -> int:
    """The GPUs of a container that states no CPU."""
    return 0 if "cpu" in stated.requests or "cpu" in stated.limits else accelerators.count(container)


def _charges_cpu_limits(around: NamespacePolicy) -> bool:
    """Whether a high limit could get the pod refused, or force a native request that no node has room for."""
    ratios = (limit_ranges.bounds(around.limit_ranges, kind, "cpu").ratio for kind in ("Container", "Pod"))
    return any(ratios) or any("limits.cpu" in quota.spec.hard for quota in around.quotas)


def _native_requests(pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange]) -> dict[tuple[str, str], Amounts]:
    """Zero, or the least that the LimitRanges allow."""
    native = {key: dict.fromkeys(BATCH, 0) for key in sizes}
    if not ranges:
        return native
    keys = {container.name: key for key, container in resources.containers(pod)}
    for resource in BATCH:
        each, whole = (limit_ranges.bounds(ranges, kind, resource) for kind in ("Container", "Pod"))
        for key, size in sizes.items():
            native[key][resource] = each.least_request(size.limits.get(resource, 0))
        limit = pods.effective(pod, lambda container: sizes[keys[container.name]].limits).get(resource, 0)
        least = whole.least_request(limit)
        # What the pod as a whole still lacks goes to its containers in order, each up to its limit.
        for key, size in sizes.items():
            lack = least - pods.effective(pod, lambda container: native[keys[container.name]])[resource]
            if lack <= 0:
                break
            # An init container runs alone, so it needs the whole amount and not just the rest.
            wanted = native[key][resource] + lack if key[0] == "containers" else least
            native[key][resource] = min(wanted, size.limits.get(resource, wanted))
    return native


def _rewrite(container: Json, real: Size, native: Size) -> None:
    fields = container.setdefault("resources", {})
    for side, values in (("requests", native.requests), ("limits", native.limits)):
        before = fields.get(side, {})
        wanted = values | {BATCH[resource]: value for resource, value in real.requests.items()}
        fields[side] = {name: text for name, text in before.items() if name not in (*BATCH, *FOREIGN.values())}
        for name, value in wanted.items():
            # The server respells quantities, and a second pass should find nothing to change.
            same = name in before and quantity.amount(name, before[name]) == value
            fields[side][name] = before[name] if same else quantity.written(name, value)
