"""Turns a new pod that has opted in into a batch pod. Converting a converted pod changes nothing.

Each container's CPU and memory requests move to the batch resources, and an annotation records its real size. A
yielding pod is left with zeros, which make it BestEffort. A capped pod keeps its limits, so that it can be throttled.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from coloc.admission import fallback, policy, resources, runtime_env, sizing
from coloc.admission.classify import ClassReason, against_conversion, classify, is_batch_namespace, own_hard_spreads
from coloc.admission.policy import CAPPED, YIELDING, NamespacePolicy, isolation_of
from coloc.admission.resources import FOREIGN, Size
from coloc.admission.warnings import on_autoscalers
from coloc.config.sections import AdmissionConfig, MaxWait
from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity
from coloc.kube.objects import Json, Pod, PriorityClass
from coloc.names import (
    BATCH,
    CAPPED_BY,
    CLASS,
    HELD,
    ISOLATION,
    LENDING,
    MAX_WAIT,
    PRIORITY_CLASS,
    RESOURCES,
    RESOURCES_BASE,
)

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
# A node that lacks this label gets no points for any spread. A preferred affinity would lose to the one over hosts.
_HELD_NODES_FIRST = {**_ONLY_LENDING_NODES, "topologyKey": HELD, "whenUnsatisfiable": "ScheduleAnyway"}


@dataclass(frozen=True, slots=True)
class Conversion:
    """What the webhook did to a pod."""

    isolation: str = ""  # Empty if the pod stays ordinary.
    warnings: tuple[str, ...] = ()
    again: bool = False  # It was batch already.
    filled_cpu_limits: tuple[tuple[str, int], ...] = ()  # By container, for those that stated none.
    max_wait: MaxWait | None = None  # Set if the pod could fall back, even if it is to wait for ever.
    obstacle: str = ""  # Why a pod that opted in stays ordinary.
    reinvoked: bool = False  # The webhook has converted it before.
    refusal: str = ""  # Why a pod that was converted before must not be created. The API server cannot tell.


def convert(manifest: Json, around: NamespacePolicy, config: AdmissionConfig) -> Conversion:
    """Edits the manifest in place, so that fields unknown to coloc stay as they are. An ordinary pod is not touched."""
    # 1. Whether it can be batch, and how large it is.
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
        isolation = isolation_of(pod, around.namespace, config.isolation)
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
    elif refusal := policy.limit_range_refusal(pod, stated, ranges):
        return _stays_ordinary(refusal)  # The API server then judges it as it was written.
    elif capped and (refusal := policy.beyond_max(pod, sizes, ranges)):
        return _stays_ordinary(f"with the CPU limits that a capped pod must have, {refusal}")
    if obstacle and not (capped or converted):
        return _stays_ordinary(f"it cannot be yielding, since {obstacle} needs native requests or limits")
    isolation = CAPPED if capped else YIELDING

    # 2. The resources, and the record of what they were.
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

    # 3. What would have been sized by the native fields.
    warnings += runtime_env.resolve_field_refs(manifest, stated, sizes, capped=capped)
    if not capped:
        warnings += runtime_env.add_variables(spec, sizes, pod, around.namespace, config.runtime_env)
        runtime_env.bound_memory_volumes(spec, pod, sizes)

    # 4. Where it may run.
    _constrain(spec, converted)
    warnings += (f"its spread over {quoted(key)} counts only nodes that are open" for key in own_hard_spreads(pod.spec))
    warnings += on_autoscalers(pod, around.priority_classes, _in_pod_group(pod))
    spec |= priority
    filled = tuple(
        (key[1], size.limits["cpu"]) for key, size in sizes.items() if capped and "cpu" not in stated[key].limits
    )
    max_wait = None if needs_batch else wait
    return Conversion(
        isolation, tuple(dict.fromkeys(warnings)), pods.is_batch(pod), filled, max_wait, reinvoked=converted
    )


def _stays_ordinary(obstacle: str) -> Conversion:
    return Conversion(warnings=(f"the pod stays ordinary: {obstacle}",), obstacle=obstacle)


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
        spread += [dict(_HELD_NODES_FIRST), dict(_ONLY_LENDING_NODES)]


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
