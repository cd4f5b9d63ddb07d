"""What other objects say of a pod or a node: devices through DRA, and the size of a PodGroup."""

from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import Amounts


class Related:
    """Looks up the objects that pods and nodes refer to."""

    def devices_on(self, node: Node) -> Amounts:
        """These replace the amounts of the same names in its allocatable."""
        return {}

    def devices_of(self, pod: Pod) -> Amounts:
        """These replace the amounts of the same names in its requests."""
        return {}

    def min_count(self, pod: Pod) -> int | None:
        """Of its PodGroup: 0 if that is no gang, and None if it has none or that does not exist yet."""
        return None
