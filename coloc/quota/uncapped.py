"""Quotas that batch pods slip past: they request batch resources, which a cap on cpu or memory does not see."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from coloc.kube.objects import Object, ResourceQuota
from coloc.names import BATCH
from coloc.quota.elasticquota import ElasticQuota
from coloc.quota.tree import Quota, Tree


@dataclass(frozen=True, slots=True)
class UncappedQuota:
    """A quota that caps cpu or memory, but not the batch resources."""

    subject: str  # As kubectl takes it: "elasticquota/research" or "resourcequota/compute -n ml".
    missing: tuple[str, ...]  # The keys to add.
    native: bool = False  # A ResourceQuota, and not an ElasticQuota.

    def __str__(self) -> str:
        return f"{self.subject} does not cap batch pods; add {' and '.join(self.missing)}"


def uncapped_quotas(
    native: Iterable[ResourceQuota], elastic: Iterable[ElasticQuota], namespaces: Iterable[Object] | None = None
) -> list[UncappedQuota]:
    """A cap on batch resources from elsewhere will do: an ancestor, or another quota of the namespace."""
    tree, native = Tree(elastic, namespaces), sorted(native, key=lambda quota: quota.key)
    found = [
        UncappedQuota(f"elasticquota/{quota.name}", missing)
        for quota in tree.quotas.values()
        if (missing := missing_batch_max(quota))
    ]
    capped: dict[str, set[str]] = {namespace: _capped(leaf) for namespace, leaf in tree.of_namespace.items()}
    for quota in native:
        capped.setdefault(quota.namespace, set()).update(_bare(quota))
    for quota in native:
        if missing := _missing(_bare(quota), capped[quota.namespace]):
            keys = tuple(f"requests.{name}" for name in missing)
            found.append(UncappedQuota(f"resourcequota/{quota.name} -n {quota.namespace}", keys, native=True))
    return found


def missing_batch_max(quota: Quota) -> tuple[str, ...]:
    return _missing(quota.max, _capped(quota))


def _capped(leaf: Quota) -> set[str]:
    return {resource for quota in leaf.path() for resource in quota.max}


def _bare(quota: ResourceQuota) -> set[str]:
    return {key.removeprefix("requests.") for key in quota.spec.hard}


def _missing(own: Collection[str], capped: Collection[str]) -> tuple[str, ...]:
    return tuple(batch for native, batch in BATCH.items() if native in own and batch not in capped)
