"""Object counts and storage: one max over several namespaces, enforced by a ResourceQuota in each.

Each namespace is offered what it uses, plus what is left under the tightest max above it. A margin below that lets
the others' usage move a little before its ResourceQuota has to be written again.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from coloc.kube.objects import ResourceQuota
from coloc.kube.quantity import amounts
from coloc.quota.tree import Quota, Tree

# A namespace is offered 7/8 of what is left, and keeps that while it is between 6/8 and all of it.
_MARGIN_PARTS = 8
_EXACT_BELOW = 32  # A margin of a few objects would save few writes, and refuse small bursts.
# One object can take any amount of these, so with any margin some object that fits would be refused for good.
_SIZED = ("requests.storage", "services.nodeports", "/devices")


@dataclass(frozen=True, slots=True)
class Allowance:
    """The values that one key of a namespace's `hard` may have. None is above `most`, so none adds to an overshoot."""

    used: int
    least: int
    aim: int
    most: int  # The tightest max above it, less what the other members use.

    def hard(self, present: int | None) -> int:
        return present if present is not None and self.least <= present <= self.most else self.aim

    def is_short(self, present: int) -> bool:
        """Whether that offers the namespace less than half of what is left."""
        return 2 * (present - self.used) < self.most - self.used > 0


def kinds(tree: Tree) -> set[str]:
    return {key for key in tree.counted if key.startswith("count/")}


def usage(tree: Tree, managed: Mapping[str, ResourceQuota]) -> dict[str, Counter[str]]:
    """By quota. `managed` is by namespace: Kubernetes does the counting."""
    used: dict[str, Counter[str]] = {name: Counter() for name in tree.quotas}
    for namespace, native in managed.items():
        if leaf := tree.of_namespace.get(namespace):
            for quota in leaf.path():
                used[quota.name].update(amounts(native.status.used))
    return used


def allowances(
    tree: Tree, managed: Mapping[str, ResourceQuota], unknown: Collection[str]
) -> dict[str, dict[str, Allowance]]:
    """By namespace and key."""
    used = usage(tree, managed)
    members = Counter(quota.name for leaf in tree.of_namespace.values() for quota in leaf.path())
    rooms: dict[str, list[tuple[str, int, int]]] = {name: [] for name in tree.quotas}
    for name, quota in tree.quotas.items():
        for key in sorted((quota.max.keys() & tree.counted).difference(unknown)):
            left = quota.max[key] - used[name][key]
            exact = members[name] == 1 or left < _EXACT_BELOW or key.endswith(_SIZED)
            rooms[name].append((key, left, 0 if exact else left // _MARGIN_PARTS))
    found: dict[str, dict[str, Allowance]] = {}
    for leaf in tree.quotas.values():
        offers: dict[str, list[int]] = {}  # The least, the aim and the most, each the tightest on the path.
        for key, left, margin in (room for quota in leaf.path() for room in rooms[quota.name]):
            here = [left - 2 * margin, left - margin, left]
            offers[key] = list(map(min, here, offers.get(key, here)))
        if not offers:
            continue
        for namespace in leaf.namespaces:
            own = Counter(amounts(managed[namespace].status.used) if namespace in managed else {})
            found[namespace] = {
                key: Allowance(own[key], *(max(0, own[key] + offer) for offer in each)) for key, each in offers.items()
            }
    return found


def sharing(tree: Tree, leaf: Quota) -> Quota:
    """The topmost quota that ties the leaf's ResourceQuotas to others."""
    return next((quota for quota in reversed([*leaf.path()]) if quota.max.keys() & tree.counted), leaf)
