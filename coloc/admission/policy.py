"""What a new pod's namespace demands of it: its LimitRanges, its ResourceQuotas and its choice of isolation.

The API server sees only a batch pod's native fields. So coloc holds its real size against the LimitRanges, and keeps
a companion for each ResourceQuota that would miss it.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from coloc.admission import resources
from coloc.admission.resources import Size, Sizes
from coloc.config.sections import AdmissionConfig
from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity, resourcequota
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import (
    Json,
    LimitRange,
    Metadata,
    Object,
    Owner,
    Pod,
    PriorityClass,
    ResourceQuota,
    ResourceQuotaSpec,
    Scope,
    ScopeSelector,
    to_json,
)
from coloc.kube.quantity import Amounts, amount, to_quantity
from coloc.kube.resourcequota import usage_key
from coloc.names import BATCH, COMPANION, ISOLATION, PRIORITY_CLASS, RESOURCES

_NATIVE_KEYS = frozenset(prefix + resource for prefix in ("", "requests.", "limits.") for resource in BATCH)
_BATCH_KEYS = frozenset(f"requests.{name}" for name in BATCH.values())

CAPPED = "capped"  # Held back by a CPU limit.
YIELDING = "yielding"  # Held back by the lowest CPU weight.

# What a quota's scopes can see of a usual batch pod.
USUAL_SPEC: Json = {"priorityClassName": PRIORITY_CLASS}

_NOT_BEST_EFFORT = Scope("NotBestEffort")


@dataclass(frozen=True, slots=True)
class NamespacePolicy:
    """A namespace, with the objects that govern its pods."""

    namespace: Object
    limit_ranges: Sequence[LimitRange] = ()
    quotas: Sequence[ResourceQuota] = ()
    priority_classes: Sequence[PriorityClass] = ()
    unheld: Sequence[ResourceQuota] = ()  # Those of the quotas whose companion is due, and not in force.

    def with_companions(self, elastic_caps: Callable[[str], Collection[str]]) -> "NamespacePolicy":
        """As a controller that enforces sees it. `elastic_caps` may cost a read, so it is asked only if it matters."""
        if not unheld(self.quotas, ()):
            return self
        return replace(self, unheld=unheld(self.quotas, elastic_caps(self.namespace.name)))

    @property
    def why_unheld(self) -> str:
        return f"resourcequota/{self.unheld[0].name} has no companion yet to count batch pods" if self.unheld else ""

    def against_yielding(self, spec: Json = USUAL_SPEC) -> str:
        """The object that would refuse or miscount this pod if it were BestEffort, if there is one."""
        if limit_range := against_best_effort(self.limit_ranges):
            return f"limitrange/{limit_range.name}"
        if quota := quota_against_best_effort(self.quotas, spec):
            return f"resourcequota/{quota.name}"
        return ""

    def asks_for_capped(self, config: AdmissionConfig) -> bool:
        return CAPPED in (self.namespace.annotations.get(ISOLATION), config.isolation)


def isolation_of(pod: Object, namespace: Object, default: str) -> str:
    """The pod's own choice, or else its namespace's, or else the cluster's default."""
    chosen = pod.annotations.get(ISOLATION, namespace.annotations.get(ISOLATION, default))
    if chosen not in (CAPPED, YIELDING):
        raise BadInput(f"{ISOLATION}: {quoted(chosen)} is neither {CAPPED} nor {YIELDING}")
    return chosen


def is_capped(pod: Pod) -> bool:
    """Of a batch pod, by its spec: an annotation can be edited, and a QoS class cannot. Zeros leave it BestEffort."""
    fields = [container.resources for container in pod.spec.containers + pod.spec.init_containers]
    sides = [side for each in fields for side in (each.limits, each.requests)]
    return any(amount(resource, side.get(resource, "0")) for side in sides for resource in BATCH)


def edit_refusal(old: Pod, new: Pod, ranges: Sequence[LimitRange] = ()) -> str:
    """Like a resize, an edit of `coloc.dev/resources` cannot remove a limit or pass a LimitRange."""
    if not pods.is_batch(old) or old.finished:
        return ""
    before = resources.annotated_if_valid(old)
    try:
        after = resources.annotated(new)
    except BadInput as error:
        return str(error)
    if dropped := next(resources.dropped_limits(before, after), None):
        return f"container {dropped[0]} must keep a {dropped[1]} limit in {RESOURCES}"
    raised = any(
        limit > before[key].limits.get(resource, limit)
        for key in before.keys() & after.keys()
        for resource, limit in after[key].limits.items()
    )
    return beyond_max(new, resources.of_pod(new), ranges) if raised else ""


@dataclass(frozen=True, slots=True)
class Bounds:
    """What LimitRanges allow of one resource, for each container or for the whole pod."""

    min: int = 0
    max: int | None = None
    ratio: int | None = None  # Limit over request, in thousandths.
    default: int | None = None
    default_request: int | None = None

    def least_request(self, limit: int) -> int:
        return max(self.min, -(-limit * 1000 // self.ratio) if self.ratio else 0)


_UNBOUNDED = Bounds()


def bounds(ranges: Iterable[LimitRange], kind: str, resource: str) -> Bounds:
    items = [item for each in ranges for item in each.spec.limits or () if item.type == kind]
    if not items:
        return _UNBOUNDED

    def stated(field: str, unit: str = resource) -> list[int]:
        return [amount(unit, values[resource]) for item in items if resource in (values := getattr(item, field))]

    return Bounds(
        min=max(stated("min"), default=0),
        max=min(stated("max"), default=None),
        ratio=min(stated("max_limit_request_ratio", "cpu"), default=None),
        default=min(stated("default"), default=None),
        default_request=min(stated("default_request"), default=None),
    )


def defaulted(size: Size, ranges: Sequence[LimitRange]) -> Size:
    """As the API server does to a container: a limit stands for a missing request, and then the defaults apply."""
    requests, limits = size.limits | size.requests, dict(size.limits)
    for resource in BATCH:
        found = bounds(ranges, "Container", resource)
        if found.default:
            limits.setdefault(resource, found.default)
        if found.default_request is not None:
            requests.setdefault(resource, found.default_request)
    return Size(requests, limits)


def against_best_effort(ranges: Iterable[LimitRange]) -> LimitRange | None:
    """One that refuses zeros. They pass a maximum, and no default replaces them."""
    for each in ranges:
        stated = (bounds([each], kind, resource) for kind in ("Container", "Pod") for resource in BATCH)
        if any(found.min or found.ratio for found in stated):
            return each
    return None


def limit_range_refusal(pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange]) -> str:
    """Why a LimitRange would refuse an ordinary pod of these sizes."""
    return _first_broken(pod, sizes, ranges, _any_rule)


def beyond_max(pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange]) -> str:
    """The same by the limits alone, for a pod whose requests coloc may have filled in."""
    return _first_broken(pod, sizes, ranges, _max_rule)


def _first_broken(
    pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange], broken: Callable[[Bounds, str, Size], str]
) -> str:
    if not ranges:
        return ""
    subjects = [("Container", f"container {quoted(name)}", size) for (_, name), size in sizes.items()]
    subjects.append(("Pod", "the pod", resources.total(pod, sizes)))
    for each, (kind, subject, size), resource in product(ranges, subjects, BATCH):
        if rule := broken(bounds([each], kind, resource), resource, size):
            return f"limitrange/{each.name} refuses {subject}: it needs {rule}"
    return ""


def _max_rule(found: Bounds, resource: str, size: Size) -> str:
    if found.max is not None and size.limits.get(resource, math.inf) > found.max:
        return f"a {resource} limit of at most {to_quantity(resource, found.max)}"
    return ""


def _any_rule(found: Bounds, resource: str, size: Size) -> str:
    request, limit = size.requests.get(resource, 0), size.limits.get(resource, 0)
    if rule := _max_rule(found, resource, size):
        return rule
    if found.max is not None and request > found.max:
        return f"a {resource} request of at most {to_quantity(resource, found.max)}"
    if request < found.min or 0 < limit < found.min:
        return f"a {resource} request and limit of at least {to_quantity(resource, found.min)}"
    if found.ratio and (not limit or request < found.least_request(limit)):
        return f"a {resource} limit of at most {found.ratio / 1000:g} times its request"
    return ""


def quota_against_best_effort(quotas: Iterable[ResourceQuota], spec: Json) -> ResourceQuota | None:
    """One that counts pods, or this pod's devices, for only one of BestEffort pods and the rest.

    A yielding pod would escape it, or take the place of an ordinary pod. No companion can make up for either.
    """
    for quota in quotas:
        if len({resourcequota.applies(quota, spec, best_effort=each) for each in (True, False)}) == 1:
            continue
        containers = [container for group in resources.GROUPS for container in spec.get(group, ())]
        names = {name for container in containers for name in container.get("resources", {}).get("limits", ())}
        counted = {"pods", *(f"requests.{name}" for name in names - {*BATCH, *BATCH.values()})}
        if counted.intersection(map(usage_key, quota.spec.hard)):
            return quota
    return None


def quota_refusal(quotas: Iterable[ResourceQuota], pod: Pod, wanted: Amounts, lasting: Amounts | None = None) -> str:
    """Why a ResourceQuota would refuse a new pod that adds `wanted` of CPU and memory. Its owner would have no pod.

    With `lasting`, the usage of the pods that never end, it answers for when the others have ended.
    """
    spec, best_effort = to_json(pod.spec), not is_capped(pod)
    for quota in quotas:
        if not resourcequota.applies(quota, spec, best_effort=best_effort):
            continue
        hard, used = quantity.amounts(quota.status.hard), quantity.amounts(quota.status.used)
        for key in sorted(hard.keys() & {*_NATIVE_KEYS, *_BATCH_KEYS}):
            side, _, resource = usage_key(key).partition(".")
            stated = (resource in getattr(each.resources, side) for _, each in resources.containers(pod))
            if key in _NATIVE_KEYS and not all(stated):
                return f"resourcequota/{quota.name} demands {usage_key(key)} of an ordinary pod"
            more = wanted.get(usage_key(key), 0)
            taken = used.get(key, 0) if lasting is None else min(used.get(key, 0), lasting.get(usage_key(key), 0))
            if more > 0 and taken + more > hard[key]:
                return f"resourcequota/{quota.name} has no room under {key} for an ordinary pod"
    return ""


def native_usage(*some: Pod) -> Amounts:
    """What they count for in a quota, of CPU and memory. A capped pod counts for its limits."""
    return {key: value for key, value in resourcequota.usage(*some).items() if key in _NATIVE_KEYS}


def fallback_growth(batch: Pod, ordinary: Pod) -> Amounts:
    return quantity.add(native_usage(ordinary), native_usage(batch), -1)


def is_companion(quota: ResourceQuota) -> bool:
    return COMPANION in quota.labels


def companions(
    quotas: Sequence[ResourceQuota], elastic_caps: Collection[str], classes: Sequence[PriorityClass] = ()
) -> Iterator[tuple[ResourceQuota, ResourceQuota]]:
    """Each of one namespace's quotas that needs a companion, and that companion.

    A batch pod's native requests are 0, so a quota on CPU or memory does not see it. Its companion names the batch
    resources instead. The API server enforces that for every pod, whether or not it has passed coloc's webhook.
    `elastic_caps` are the resources for which an admin has given the namespace's ElasticQuota a max.
    """
    own = [quota for quota in quotas if not is_companion(quota) and not is_system_namespace(quota.namespace)]
    for quota in own:
        hard = {}
        for resource, batch in BATCH.items():
            key = f"requests.{batch}"
            # No pod requests more than its limit, so a cap on limits is one on requests too.
            native = quota.spec.hard.keys() & {resource, f"requests.{resource}", f"limits.{resource}"}
            if key in quota.spec.hard:
                if any(map(_misses_batch_pods, resourcequota.scopes(quota))):
                    hard[key] = quota.spec.hard[key]
            elif native and batch not in elastic_caps and not any(_caps(other, key, quota) for other in own):
                hard[key] = to_quantity(batch, min(amount(each, quota.spec.hard[each]) for each in native))
        if hard:
            owner = Owner("v1", "ResourceQuota", quota.name, quota.metadata.uid)
            name, labels = f"coloc-batch-{quota.name}", {COMPANION: "true"}
            metadata = Metadata(name, quota.namespace, labels=labels, owner_references=(owner,))
            selector = ScopeSelector(tuple(_scopes(quota, classes)))
            yield quota, ResourceQuota(metadata, ResourceQuotaSpec(hard, scope_selector=selector))


def unheld(quotas: Sequence[ResourceQuota], elastic_caps: Collection[str]) -> list[ResourceQuota]:
    """The quotas whose companion the API server does not enforce yet."""
    enforced = {quota.name: quota.status.hard.keys() for quota in quotas if is_companion(quota)}
    needs = companions(quotas, elastic_caps)
    return [quota for quota, each in needs if not each.spec.hard.keys() <= enforced.get(each.name, set())]


def _misses_batch_pods(scope: Scope) -> bool:
    if scope.scope_name == "PriorityClass":
        return not resourcequota.selects(scope, PRIORITY_CLASS)
    return scope == _NOT_BEST_EFFORT


def _caps(other: ResourceQuota, key: str, quota: ResourceQuota) -> bool:
    """Whether the other has this key, for all the pods of the quota."""
    return key in other.spec.hard and {*resourcequota.scopes(other)} <= {*resourcequota.scopes(quota), _NOT_BEST_EFFORT}


def _scopes(quota: ResourceQuota, classes: Sequence[PriorityClass]) -> Iterator[Scope]:
    """They select the pods that the quota would, had those stayed ordinary and kept the default priority."""
    replaced = next((each.name for each in classes if each.global_default), "")
    others = sorted(each.name for each in classes if each.name != PRIORITY_CLASS)
    for scope in resourcequota.scopes(quota):
        if scope == _NOT_BEST_EFFORT:
            continue
        if scope.scope_name != "PriorityClass":
            yield scope
        elif not resourcequota.selects(scope, replaced):
            yield scope
            if scope.operator != "In":
                yield Scope("PriorityClass", "NotIn", (PRIORITY_CLASS,))
        elif scope.operator == "In":
            yield Scope("PriorityClass", "In", tuple(sorted({*scope.values, PRIORITY_CLASS})))
        elif left_out := [name for name in others if not resourcequota.selects(scope, name)]:
            yield Scope("PriorityClass", "NotIn", tuple(left_out))
