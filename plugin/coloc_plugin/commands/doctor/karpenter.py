"""The settings of Karpenter's that work against coloc, and the switch that lets coloc work with it."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from coloc.api import NotFound
from coloc.capacity.offer import parse_policy, parse_threshold
from coloc.errors import BadInput
from coloc.kube.autoscalers import NODE_POOLS
from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Named, Object, Part
from coloc.names import BATCH, LENDING, OFFER, POLICY, PRESSURE, THRESHOLD, VACATE
from coloc.protection.node_state import PROTECTION
from coloc.quota.reads import elastic_quotas
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session

T = TypeVar("T")

_RECORDS = {OFFER, PRESSURE, PROTECTION, VACATE}  # Of one node's state, so true of no new node.
_PARSERS = dict.fromkeys(THRESHOLD.values(), parse_threshold) | dict.fromkeys(POLICY.values(), parse_policy)


class _ServedGroups(Part, frozen=True):
    """The API server's reply to /apis."""

    groups: tuple[Named, ...]


class _OverlaySpec(Part, frozen=True):
    """A NodeOverlay's `spec`, with only the resources that it adds."""

    capacity: Mapping[str, str | int] = NONE


class _NodeOverlay(Object, frozen=True):
    """What an admin tells Karpenter about instance types."""

    spec: _OverlaySpec = _OverlaySpec()


class _PoolRequirement(Part, frozen=True):
    """A requirement of a NodePool's, which becomes a label of its nodes."""

    key: str
    operator: str


class _PoolTemplateSpec(Part, frozen=True):
    """The `spec` of a NodePool's template."""

    requirements: tuple[_PoolRequirement, ...] = ()


class _PoolTemplate(Object, frozen=True):
    """What a NodePool's nodes start with."""

    spec: _PoolTemplateSpec = _PoolTemplateSpec()

    @property
    def label_keys(self) -> set[str]:
        required = (rule.key for rule in self.spec.requirements if rule.operator != "DoesNotExist")
        return {*self.labels, *required}


class _TemplatedPoolSpec(Part, frozen=True):
    """A NodePool's template and limits."""

    template: _PoolTemplate = _PoolTemplate()
    limits: Mapping[str, str | int] = NONE


class _TemplatedPool(Object, frozen=True):
    """A NodePool, with what it gives its nodes."""

    spec: _TemplatedPoolSpec = _TemplatedPoolSpec()


_OVERLAYS = Kind("karpenter.sh/v1alpha1", "NodeOverlay", "nodeoverlays", _NodeOverlay, namespaced=False)


def settings(session: Session) -> Iterator[Finding]:
    if Named("karpenter.sh") not in session.api.read("/apis", _ServedGroups).groups:
        yield ok("not in this cluster")
        return
    sound = True
    for finding in _warnings(session):  # One at a time, so that a forbidden list does not cost the earlier ones.
        sound = False
        yield finding
    if sound:
        yield ok("no NodePool or NodeOverlay works against coloc")


def _warnings(session: Session) -> Iterator[Finding]:
    capacity, quota = session.config.capacity, session.config.quota
    if capacity.enabled:
        if not capacity.karpenter.enabled:
            yield warning(
                "coloc does not read Karpenter's objects, so batch pods can hold up node upgrades and consolidation",
                "set the chart value capacity.karpenter.enabled=true",
            )
        for overlay in _listed(session, _OVERLAYS):
            yield from _of_overlay(overlay)
        for pool in _listed(session, NODE_POOLS.into(_TemplatedPool)):
            yield from _of_pool(pool)
    if quota.enabled and not quota.fixed_pool and elastic_quotas(session.api):
        yield warning(
            "ElasticQuotas share only the nodes that exist, and Karpenter buys none for a pod at their gate",
            "say how large the cluster may grow, with the chart value quota.pool",
        )


def _listed(session: Session, kind: Kind[T]) -> list[T]:
    try:
        return session.api.list(kind)
    except NotFound:  # Older releases have no overlays.
        return []


def _of_overlay(overlay: _NodeOverlay) -> Iterator[Finding]:
    if added := overlay.spec.capacity.keys() & BATCH.values():
        yield warning(
            f"nodeoverlay/{overlay.name} adds {some(added)}, which a new node does not have, "
            "so Karpenter can buy nodes that batch pods cannot use",
            "remove that from spec.capacity; a pod that should get a node needs coloc.dev/max-wait",
        )


def _of_pool(pool: _TemplatedPool) -> Iterator[Finding]:
    subject, template = f"nodepool/{pool.name}", pool.spec.template
    if LENDING in template.label_keys:
        yield warning(
            f"{subject} gives its nodes the label {LENDING}, so they look open to batch pods when they are not",
            "remove it from spec.template; coloc sets it, and capacity.nodeSelector chooses the nodes that lend",
        )
    if copied := template.annotations.keys() & _RECORDS:
        yield warning(
            f"{subject} gives its nodes {some(copied)}, which coloc would take for its own record",
            "remove that from spec.template.metadata.annotations",
        )
    for key in sorted(template.annotations.keys() & _PARSERS):
        try:
            _PARSERS[key](template.annotations[key])
        except BadInput as error:
            yield warning(
                f"the nodes of {subject} lend nothing: {key}: {error}",
                "correct it in spec.template.metadata.annotations",
            )
    if limited := pool.spec.limits.keys() & BATCH.values():
        yield warning(
            f"{subject} has a limit on {some(limited)}, so what its nodes lend can keep it from growing for services",
            "remove that from spec.limits, and cap batch work with a ResourceQuota",
        )
