"""Object counts and storage: one max over several namespaces, enforced by a ResourceQuota in each."""

from collections import Counter
from collections.abc import Collection, Mapping

from coloc.kube.objects import Part, ResourceQuota
from coloc.kube.quantity import Amounts, amounts
from coloc.quota.tree import Tree

_VERBS = {"create", "list", "watch", "delete"}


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


def hard_limits(tree: Tree, managed: Mapping[str, ResourceQuota], unknown: Collection[str]) -> dict[str, Amounts]:
    """By namespace: the tightest max above it, less what the other members use."""
    used, limits = usage(tree, managed), {}
    for namespace, leaf in tree.of_namespace.items():
        own = amounts(managed[namespace].status.used) if namespace in managed else {}
        hard: Amounts = {}
        for quota in leaf.path():
            for key in sorted((quota.max.keys() & tree.counted).difference(unknown)):
                left = max(0, quota.max[key] - used[quota.name][key] + own.get(key, 0))
                hard[key] = min(left, hard.get(key, left))
        if hard:
            limits[namespace] = hard
    return limits


class _Resource(Part, frozen=True):
    """A resource in aggregated discovery."""

    resource: str
    scope: str = ""
    verbs: tuple[str, ...] | None = None


class _Version(Part, frozen=True):
    """One version of an API group."""

    resources: tuple[_Resource, ...] = ()
    freshness: str = ""


class _GroupName(Part, frozen=True):
    """An API group's metadata."""

    name: str = ""


class ApiGroup(Part, frozen=True):
    """An API group in aggregated discovery."""

    metadata: _GroupName = _GroupName()
    versions: tuple[_Version, ...] = ()


def countable(groups: Collection[ApiGroup], before: Collection[str]) -> frozenset[str]:
    """The `count/` keys that the cluster has. A group whose server did not answer keeps those that it had."""
    found = {
        f"count/{each.resource}.{group.metadata.name}".removesuffix(".")
        for group in groups
        for version in group.versions
        for each in version.resources
        if each.scope == "Namespaced" and _VERBS.issubset(each.verbs or ())
    }
    silent = {group.metadata.name for group in groups if any(each.freshness == "Stale" for each in group.versions)}
    return frozenset(found.union(key for key in before if key.partition(".")[2] in silent))
