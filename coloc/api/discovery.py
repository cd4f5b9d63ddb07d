"""Asks the API server what it serves, and what it allows."""

from collections.abc import Set
from typing import NamedTuple

from coloc.api import decode
from coloc.api.client import Api
from coloc.api.errors import NotFound
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Named, Object, Part

_AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


class _Verdict(Part, frozen=True):
    allowed: bool


class _Review(Part, frozen=True):
    status: _Verdict


_REVIEWS = Kind("authorization.k8s.io/v1", "SubjectAccessReview", "subjectaccessreviews", _Review, False)
_OWN_REVIEWS = Kind("authorization.k8s.io/v1", "SelfSubjectAccessReview", "selfsubjectaccessreviews", _Review, False)


class _GroupList(Part, frozen=True):
    groups: tuple[Named, ...] | None = None


class _Resource(Part, frozen=True):
    name: str
    kind: str


class _ResourceList(Part, frozen=True):
    resources: tuple[_Resource, ...] | None = None


class _AggregatedResource(Part, frozen=True):
    resource: str
    scope: str = ""
    verbs: tuple[str, ...] | None = None


class _AggregatedVersion(Part, frozen=True):
    resources: tuple[_AggregatedResource, ...] = ()
    freshness: str = ""


class _AggregatedGroup(Object, frozen=True):
    versions: tuple[_AggregatedVersion, ...] = ()


class _AggregatedList(Part, frozen=True):
    items: tuple[_AggregatedGroup, ...] = ()


class Served(NamedTuple):
    resources: set[str]  # Such as `pods` and `jobs.batch`.
    stale_groups: set[str]  # Their server did not answer, so their resources may be missing.


def groups(api: Api) -> frozenset[str]:
    return frozenset(group.name for group in api.read("/apis", _GroupList).groups or ())


def kinds(api: Api, api_version: str) -> dict[str, str]:
    """The kind of each resource of a group's version. Empty if the server lacks that."""
    try:
        reply = api.read(f"/{'apis' if '/' in api_version else 'api'}/{api_version}", _ResourceList)
    except NotFound:
        return {}
    return {each.name: each.kind for each in reply.resources or ()}


def namespaced_resources(api: Api, verbs: Set[str]) -> Served:
    """Those of all groups that have all these verbs."""
    served = Served(set(), set())
    for path in ("/api", "/apis"):
        for group in decode.decode(api.call("GET", path, accept=_AGGREGATED), _AggregatedList).items:
            for version in group.versions:
                if version.freshness == "Stale":
                    served.stale_groups.add(group.name)
                for each in version.resources:
                    if each.scope == "Namespaced" and verbs <= set(each.verbs or ()):
                        served.resources.add(f"{each.resource}.{group.name}".removesuffix("."))
    return served


def is_allowed(api: Api, attributes: Json, subject: Json | None = None) -> bool:
    """Whether the caller may do what these `resourceAttributes` say, or else a `subject` with `user` and `groups`."""
    review = {"spec": {"resourceAttributes": attributes, **(subject or {})}}
    return api.create(_REVIEWS if subject else _OWN_REVIEWS, review).status.allowed
