"""What other objects say of a pod or a node: its devices through DRA, and what its gang needs.

A device counts under each name of its DeviceClass that a quota uses. A claim that pods share counts once, for the pod
that will hold it longest.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Protocol, TypeVar

from coloc.errors import BadInput
from coloc.kube import dra, jobs, pods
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
from coloc.quota.pods import GangFacts, is_preemptible
from coloc.quota.tree import Tree

T = TypeVar("T", bound=Object)


class Lister(Protocol):
    """Where the objects are: in the controller's caches, or in the plugin's lists."""

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None: ...

    def all(self, kind: Kind[T]) -> Iterable[T]: ...

    def by_index(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        """The objects for which `index` gives the value."""


@dataclass(frozen=True, slots=True)
class PodDevices:
    amounts: Amounts = field(default_factory=dict)  # These replace the amounts of the same names in its requests.
    # By class: the devices that it counts for, or that an admitted pod counts for in its place.
    usable: Counter[str] = field(default_factory=Counter)
    missing: str = ""  # A claim or template that it needs. Until that exists, its size is not known.


NO_DEVICES = PodDevices()


class Resolver:
    """Follows the references of pods and nodes. It reads no device that the tree's quotas do not name."""

    def __init__(self, lister: Lister, tree: Tree) -> None:
        self._lister = lister
        self._named = device_names(tree.pooled)

    @cached_property
    def classes(self) -> "NamedClasses":
        """As they were when they were first needed."""
        return NamedClasses(self._lister.all(DEVICE_CLASSES) if self._named else (), self._named)

    def devices_on(self, node: Node) -> Amounts:
        """These replace the amounts of the same names in its allocatable."""
        if not self.classes.names:
            return {}
        slices = self._lister.by_index(RESOURCE_SLICES, nodes_of, node.name)
        return self.classes.on_node(node, filter(self._is_current, slices))

    def devices_of(self, pod: Pod) -> PodDevices:
        if not (self._named and _may_use_classes(pod, self._named) and self.classes.names):
            return NO_DEVICES
        counted, usable, missing, seen = Counter[str](), Counter[str](), "", set()
        for entry in pod.spec.resource_claims:
            name, template_name = dra.claim_name(pod, entry), entry.resource_claim_template_name
            if name and name in seen:
                continue
            seen.add(name)
            if name and (claim := self._lister.find(RESOURCE_CLAIMS, name, pod.namespace)):
                spec = claim.spec
            elif template_name and (template := self._lister.find(CLAIM_TEMPLATES, template_name, pod.namespace)):
                spec = template.spec.spec
            else:
                missing = f"resourceclaimtemplate/{template_name}" if template_name else f"resourceclaim/{name}"
                continue
            asked = spec.by_class()
            sharers = self._sharers(pod, name) if name and self.classes.amounts(asked) else []
            if _is_covered(pod, sharers):
                usable.update(asked)
            elif not _follows_gang(pod, sharers):
                usable.update(asked)
                counted.update(asked)
        return PodDevices(self.classes.with_requests(pod, counted), usable, missing)

    def gang_facts(self, pod: Pod) -> GangFacts:
        if not gang_of(pod):
            return GangFacts()
        name, owner = pod_group_of(pod), jobs.owner(pod) if is_gated(pod) else None
        group = self._lister.find(POD_GROUPS, name, pod.namespace) if name else None
        job = self._lister.find(jobs.JOBS, owner.name, pod.namespace) if owner else None
        successes = job.status.succeeded if job and owner and job.metadata.uid == owner.metadata.uid else 0
        return GangFacts(group.spec.scheduling_policy.gang.min_count if group else None, successes)

    def _sharers(self, pod: Pod, claim: str) -> list[Pod]:
        users = self._lister.by_index(PODS, dra.claims_named, f"{pod.namespace}/{claim}", pod.namespace)
        return [each for each in users if each.key != pod.key and not each.finished]

    def _is_current(self, one: ResourceSlice) -> bool:
        pool = self._lister.by_index(RESOURCE_SLICES, pool_of, one.pool)
        return all(each.spec.pool.generation <= one.spec.pool.generation for each in pool)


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


def device_names(resources: Iterable[str]) -> frozenset[str]:
    """Those that a DeviceClass may stand behind."""
    return frozenset(name for name in resources if "/" in name and name not in BATCH.values())


def nodes_of(one: ResourceSlice) -> set[str]:
    return one.nodes


def pool_of(one: ResourceSlice) -> tuple[str]:
    return (one.pool,)


def _may_use_classes(pod: Pod, named: Collection[str]) -> bool:
    """Whether it may count for more than its requests. With no implicit name in play, a request has just its own."""
    if pod.finished or pod.spec.resource_claims:
        return not pod.finished
    containers = pod.spec.containers + pod.spec.init_containers
    asked = device_names(name for each in containers for name in each.resources.requests)
    return bool(asked) and any(name.startswith(CLASS_PREFIX) for name in (*asked, *named))


def _is_covered(pod: Pod, sharers: Iterable[Pod]) -> bool:
    """Whether another pod, past the gate, counts for a claim that they share.

    Gated pods do not cover each other, since either may be the one that is released.
    """
    admitted = (each for each in sharers if not is_gated(each))
    if is_gated(pod):
        return any(_tenure(each)[:2] <= _tenure(pod)[:2] for each in admitted)
    return any(_tenure(each) < _tenure(pod) for each in admitted)


def _follows_gang(pod: Pod, sharers: Iterable[Pod]) -> bool:
    """Whether another gated pod counts for the claim, which is to be released together with this one."""
    if not (is_gated(pod) and (gang := gang_of(pod))):
        return False
    return any(is_gated(each) and gang_of(each) == gang and _tenure(each) < _tenure(pod) for each in sharers)


def _tenure(pod: Pod) -> tuple[bool, bool, bool, datetime, str]:
    """The pod that will hold the devices longest comes first."""
    return pod.terminating, is_preemptible(pod), not pod.spec.node_name, pod.created, pod.name
