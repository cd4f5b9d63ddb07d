"""What other objects say of a pod or a node: devices through DRA, and the size of a PodGroup."""

import copy
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Self, TypeVar

from coloc.kube import dra
from coloc.kube.dra import CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_CLAIMS, RESOURCE_SLICES, ResourceSlice
from coloc.kube.gangs import pod_group_of
from coloc.kube.kinds import PODS, Kind
from coloc.kube.objects import Node, Object, Pod
from coloc.kube.pod_groups import POD_GROUPS
from coloc.kube.quantity import Amounts
from coloc.quota.devices import NamedClasses, device_names, follows_gang, is_covered, may_use_classes
from coloc.quota.tree import Tree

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
