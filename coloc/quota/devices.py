"""Devices through DRA as a quota counts them: under which names, on which node, and for which pod."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime

from coloc.errors import BadInput
from coloc.kube import device_selectors, pods
from coloc.kube.device_selectors import DeviceTest
from coloc.kube.dra import CLASS_PREFIX, DeviceClass, ResourceSlice
from coloc.kube.gangs import gang_of
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import LARGEST, Amounts, amount
from coloc.names import BATCH
from coloc.quota.elasticquota import is_gated
from coloc.quota.pod_info import is_preemptible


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
                    self._tests[each.name] = [device_selectors.compiled(s.cel.expression) for s in each.spec.selectors]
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
                    seen = device_selectors.described(each.spec.driver, device)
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
