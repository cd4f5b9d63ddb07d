"""Devices through DRA as a quota counts them: under which names, on which node, and for which pod."""

import copy
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self, TypeVar

from coloc.errors import BadInput
from coloc.kube import dra, pods
from coloc.kube.dra import (
    CLAIM_TEMPLATES,
    CLASS_PREFIX,
    DEVICE_CLASSES,
    RESOURCE_CLAIMS,
    RESOURCE_SLICES,
    DeviceClass,
    DeviceTest,
    ResourceSlice,
)
from coloc.kube.kinds import PODS, Kind
from coloc.kube.objects import Node, Object, Pod
from coloc.kube.pods import POD_GROUPS, gang_of, pod_group_of
from coloc.kube.quantity import LARGEST, Amounts, amount
from coloc.names import BATCH
from coloc.quota.api import is_gated
from coloc.quota.pods import is_preemptible
from coloc.quota.tree import Tree


def device_names(resources: Iterable[str]) -> frozenset[str]:
    """Those that a DeviceClass may stand behind."""
    return frozenset(name for name in resources if "/" in name and name not in BATCH.values())


def may_use_classes(pod: Pod, named: Collection[str]) -> bool:
    """Whether it may count for more than its requests. With no implicit name in play, a request has just its own."""
    if pod.finished or pod.spec.resource_claims:
        return not pod.finished
    containers = pod.spec.containers + pod.spec.init_containers
    asked = device_names(name for each in containers for name in each.resources.requests)
    return bool(asked) and any(name.startswith(CLASS_PREFIX) for name in (*asked, *named))


class NamedClasses:
    """The DeviceClasses that have one of these resource names."""

    def __init__(self, classes: Iterable[DeviceClass], named: Collection[str]) -> None:
        # By class. A claim counts under the implicit name even if its class does not exist yet.
        self.names = {name.removeprefix(CLASS_PREFIX): [name] for name in named if name.startswith(CLASS_PREFIX)}
        self.problems: dict[str, str] = {}  # By class: why its devices are not known.
        self._tests: dict[str, list[DeviceTest]] = {}
        self._serving: dict[str, str] = {}  # The class that a request for each resource goes to.
        # Of two with one extended name, the newer serves it, and then the first by name.
        for each in sorted(classes, key=lambda each: (-each.created.timestamp(), each.name)):
            self._serving = dict.fromkeys(each.resources, each.name) | self._serving
            if names := [name for name in each.resources if name in named]:
                self.names[each.name] = names
                try:
                    self._tests[each.name] = [dra.compiled(s.cel.expression) for s in each.spec.selectors]
                except BadInput as error:
                    self.problems[each.name] = str(error)

    def amounts(self, by_class: Mapping[str, int]) -> Counter[str]:
        total: Counter[str] = Counter()
        for name, count in by_class.items():
            total.update(dict.fromkeys(self.names.get(name, ()), count))
        return total

    def with_requests(self, pod: Pod, claimed: Mapping[str, int]) -> Amounts:
        """A container's request for either name of a class counts under both, unless a device plugin serves it."""
        requests, total = pods.requests(pod), self.amounts(claimed)
        status = pod.status.extended_resource_claim_status
        through_claim = {each.resource_name for each in status.request_mappings} if status else set()
        for resource in requests.keys() & self._serving.keys():
            if not pod.spec.node_name or resource in through_claim:
                names = self.names.get(self._serving[resource], ())
                total.update({name: requests[resource] for name in names if name != resource})
        return {name: min(LARGEST, count + requests.get(name, 0)) for name, count in total.items() if count > 0}

    def on_node(self, node: Node, slices: Iterable[ResourceSlice]) -> Amounts:
        total: Counter[str] = Counter()
        for each in slices:
            for device in each.spec.devices:
                if node.name in (each.spec.node_name, device.node_name) and not device.tainted:
                    seen = dra.described(each.spec.driver, device)
                    classes = [name for name, tests in self._tests.items() if all(t.passes(seen) for t in tests)]
                    total.update({resource for name in classes for resource in self.names[name]})
        # The scheduler prefers a device plugin, which is likely to offer the same devices.
        return {name: n for name, n in total.items() if not amount(name, node.status.allocatable.get(name, "0"))}


def is_covered(pod: Pod, sharers: Iterable[Pod]) -> bool:
    """Whether another pod, past the gate, counts for a claim that they share.

    Gated pods do not cover each other, since either may be the one that is released.
    """
    admitted = (each for each in sharers if not is_gated(each))
    if is_gated(pod):
        return any(_rank(each)[:2] <= _rank(pod)[:2] for each in admitted)
    return any(_rank(each) < _rank(pod) for each in admitted)


def follows_gang(pod: Pod, sharers: Iterable[Pod]) -> bool:
    """Whether another gated pod counts for the claim, which is to be released together with this one."""
    gang = is_gated(pod) and gang_of(pod)
    return bool(gang) and any(is_gated(each) and gang_of(each) == gang and _rank(each) < _rank(pod) for each in sharers)


def _rank(pod: Pod) -> tuple[bool, bool, bool, datetime, str]:
    """The pod that will hold the devices longest comes first."""
    return pod.terminating, is_preemptible(pod), not pod.spec.node_name, pod.created, pod.name


# What other objects say of a pod or a node: devices through DRA, and the size of a PodGroup.


T = TypeVar("T", bound=Object)


@dataclass(frozen=True, slots=True)
class PodDevices:
    """What one pod has through DRA."""

    amounts: Amounts = field(default_factory=dict)  # These replace the amounts of the same names in its requests.
    reach: Counter[str] = field(
        default_factory=Counter
    )  # By class: what it counts for, or an admitted pod does for it.
    missing: str = ""  # A claim or template that it needs. Until that exists, its size is not known.


_NO_DEVICES = PodDevices()


class Related:
    """Looks up the objects that pods and nodes refer to. This one finds none: a subclass says where they are."""

    _named: frozenset[str] = frozenset()
    _classes: NamedClasses | None = None

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return None

    def having(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        """The objects for which `index`, one of this module's, gives the value."""
        return []

    def under(self, tree: Tree) -> Self:
        """One that counts the devices which these quotas name."""
        other = copy.copy(self)
        other._named, other._classes = device_names(tree.pooled), None
        return other

    @property
    def classes(self) -> NamedClasses:
        """As they were when they were first needed."""
        if self._classes is None:
            found = self.having(DEVICE_CLASSES, everything, "") if self._named else ()
            self._classes = NamedClasses(found, self._named)
        return self._classes

    def devices_on(self, node: Node) -> Amounts:
        """These replace the amounts of the same names in its allocatable."""
        if not self.classes.names:
            return {}
        return self.classes.on_node(node, filter(self._is_current, self.having(RESOURCE_SLICES, nodes_of, node.name)))

    def devices_of(self, pod: Pod) -> Amounts:
        """These replace the amounts of the same names in its requests."""
        return self.resolve(pod).amounts

    def resolve(self, pod: Pod) -> PodDevices:
        if not (self._named and may_use_classes(pod, self._named) and self.classes.names):
            return _NO_DEVICES
        counted, reach, missing, seen = Counter[str](), Counter[str](), "", set()
        for entry in pod.spec.resource_claims:
            name, template_name = dra.claim_name(pod, entry), entry.resource_claim_template_name
            if name and name in seen:
                continue
            seen.add(name)
            if name and (claim := self.find(RESOURCE_CLAIMS, name, pod.namespace)):
                spec = claim.spec
            elif template_name and (template := self.find(CLAIM_TEMPLATES, template_name, pod.namespace)):
                spec = template.spec.spec
            else:
                missing = f"resourceclaimtemplate/{template_name}" if template_name else f"resourceclaim/{name}"
                continue
            asked = spec.by_class()
            sharers = self._sharers(pod, name) if name and self.classes.amounts(asked) else []
            if is_covered(pod, sharers):
                reach.update(asked)
            elif not follows_gang(pod, sharers):
                reach.update(asked)
                counted.update(asked)
        return PodDevices(self.classes.with_requests(pod, counted), reach, missing)

    def min_count(self, pod: Pod) -> int | None:
        """Of its PodGroup: 0 if that is no gang, and None if it has none or that does not exist yet."""
        name = pod_group_of(pod)
        group = self.find(POD_GROUPS, name, pod.namespace) if name else None
        return group.spec.scheduling_policy.gang.min_count if group else None

    def _sharers(self, pod: Pod, claim: str) -> list[Pod]:
        users = self.having(PODS, dra.claims_named, f"{pod.namespace}/{claim}", pod.namespace)
        return [each for each in users if each.key != pod.key and not each.finished]

    def _is_current(self, one: ResourceSlice) -> bool:
        pool = self.having(RESOURCE_SLICES, pool_of, one.pool)
        return all(each.spec.pool.generation <= one.spec.pool.generation for each in pool)


def everything(_: Object) -> tuple[str]:
    return ("",)


def nodes_of(one: ResourceSlice) -> set[str]:
    return one.nodes


def pool_of(one: ResourceSlice) -> tuple[str]:
    return (one.pool,)
