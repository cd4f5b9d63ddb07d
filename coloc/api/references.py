"""Follows references from one object to another."""

from collections.abc import Iterable
from typing import TypeVar

from coloc.api.client import Api
from coloc.errors import BadInput
from coloc.kube.kinds import VOLUME_CLAIMS, VOLUMES, Kind
from coloc.kube.objects import Json
from coloc.kube.scheduling import NodeSelectorTerms, volume_terms

T = TypeVar("T")


def find(api: Api, kind: Kind[T], name: str, namespace: str = "") -> T | None:
    """A reference may hold any text, even one that no object could have as its name, such as `data/`."""
    try:
        return api.find(kind, name, namespace)
    except BadInput:
        return None


def volume_claims(api: Api, namespace: str, pod_spec: Json) -> list[Json | None]:
    """Each claim that the pod mounts, with None for one that does not exist."""
    sources = (volume.get("persistentVolumeClaim") for volume in pod_spec.get("volumes", ()))
    names = dict.fromkeys(source["claimName"] for source in sources if source)
    return [find(api, VOLUME_CLAIMS.whole, name, namespace) for name in names]


def volume_affinity(api: Api, claims: Iterable[Json]) -> list[NodeSelectorTerms | None]:
    """The distinct node affinities of the claims' volumes, with None for a volume that does not exist."""
    found: list[NodeSelectorTerms | None] = []
    for name in filter(None, (claim["spec"].get("volumeName") for claim in claims)):
        volume = find(api, VOLUMES.whole, name)
        terms = volume_terms(volume) if volume else None
        if terms not in found:
            found.append(terms)
    return found
