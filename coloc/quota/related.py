"""What other objects say of a pod or a node: devices through DRA, and the size of a PodGroup."""

from typing import TypeVar

from coloc.kube.gangs import pod_group_of
from coloc.kube.kinds import Kind
from coloc.kube.objects import Node, Object, Pod
from coloc.kube.pod_groups import POD_GROUPS
from coloc.kube.quantity import Amounts

T = TypeVar("T", bound=Object)


class Related:
    """Looks up the objects that pods and nodes refer to. This one finds none: a subclass says where they are."""

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return None

    def devices_on(self, node: Node) -> Amounts:
        """These replace the amounts of the same names in its allocatable."""
        return {}

    def devices_of(self, pod: Pod) -> Amounts:
        """These replace the amounts of the same names in its requests."""
        return {}

    def min_count(self, pod: Pod) -> int | None:
        """Of its PodGroup: 0 if that is no gang, and None if it has none or that does not exist yet."""
        name = pod_group_of(pod)
        group = self.find(POD_GROUPS, name, pod.namespace) if name else None
        return group.spec.scheduling_policy.gang.min_count if group else None
