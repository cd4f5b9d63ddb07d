"""The quotas as one command sees them: from their status while a controller keeps that, or else worked out afresh."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property

from coloc.api import Forbidden
from coloc.kube.kinds import NODES, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Node, Object, Pod
from coloc.quota import counts, reads, status
from coloc.quota.accounting import Accounting
from coloc.quota.elasticquota import MANAGED_BY, ElasticQuota
from coloc.quota.related import Related
from coloc.quota.snapshot import Snapshot
from coloc.quota.status import QuotaState
from coloc.quota.tree import Tree
from coloc_plugin.output import Problem
from coloc_plugin.session import Session
from coloc_plugin.views.quota.related import ListedRelated


class FigureSource(StrEnum):
    """Where the figures of the quotas come from."""

    CONTROLLER = "controller"  # Their status, which a controller keeps.
    LIVE = "live"  # Worked out here, from all nodes and pods.
    STALE = "stale"  # Their status, which nothing keeps.


class QuotaReader:
    """Reads the quotas, and what they need of the cluster, once for a command."""

    def __init__(self, session: Session) -> None:
        self.forbidden = False  # Known once `objects` has been read.
        self._session = session
        self._related = ListedRelated(session)
        self._accountings: dict[Tree, Accounting] = {}

    @cached_property
    def objects(self) -> list[ElasticQuota]:
        try:
            return reads.elastic_quotas(self._session.api)
        except Forbidden:
            self.forbidden = True
            # RBAC refuses before the server looks for the kind, so this alone does not say that there is one.
            if self._session.may_be_installed and self._session.config.quota.enabled:
                self._session.lacks("the permission to list elasticquotas")
            return []

    @cached_property
    def tree(self) -> Tree:
        return self.tree_of(self.objects)

    def tree_of(self, objects: Sequence[ElasticQuota]) -> Tree:
        """Of any quotas, such as these after an edit, over the cluster's namespaces."""
        selecting = any(each.spec.namespace_selector for each in self.objects)
        return Tree(objects, self.namespaces if selecting else reads.namespaces_for(self._session.api, objects))

    @cached_property
    def namespaces(self) -> list[Object] | None:
        """For the quotas' selectors. None for a user who may not list them: the status then says what is selected."""
        return reads.namespaces_for(self._session.api, self.objects)

    @cached_property
    def related(self) -> Related:
        return self._related.under(self.tree)

    @cached_property
    def cluster(self) -> tuple[list[Node], list[Pod]] | None:
        """None for a user who may not list them."""
        api = self._session.api
        try:
            return api.list(NODES), api.list(PODS, fields="status.phase!=Succeeded,status.phase!=Failed")
        except Forbidden:
            return None

    @cached_property
    def source(self) -> FigureSource:
        kept = not self._session.controller_is_down and self._session.config.quota.enabled
        up_to_date = all(each.status.observed_generation == each.metadata.generation for each in self.objects)
        if not self.objects or (kept and up_to_date):
            return FigureSource.CONTROLLER
        if self.cluster:
            return FigureSource.LIVE
        return FigureSource.CONTROLLER if kept else FigureSource.STALE

    @property
    def caveat(self) -> str:
        if self.source is FigureSource.STALE:
            return Problem("No controller is running. These are its last figures: fresh ones take a list of all pods.")
        if self.objects and self._session.controller_is_down:
            return Problem("No controller is running, so pods are not being held to these quotas, nor released.")
        if self.objects and self._session.config.observing:
            return "The controller only observes: no pod is held or evicted."
        return ""

    def accounting(self, tree: Tree) -> Accounting:
        """It takes a pass over every pod, so callers share it, and must not change it."""
        if tree not in self._accountings:
            nodes, pods = self.cluster or ((), ())
            if self.cluster:
                self._related.know(pods)
            related = self._related.under(tree) if self.cluster else None
            self._accountings[tree] = Accounting.of(tree, nodes, pods, self._session.clock.now(), related)
        return self._accountings[tree]

    def snapshot(self, tree: Tree) -> Snapshot:
        return Snapshot(tree, self.accounting(tree), self._session.config.quota.fixed_pool)

    @cached_property
    def states(self) -> dict[str, QuotaState]:
        tree, api = self.tree, self._session.api
        if self.source is not FigureSource.LIVE:
            return {name: status.reported(quota) for name, quota in tree.quotas.items()}
        managed, unserved = None, counts.kinds(tree)
        if tree.counted:
            managed = self._session.attempt("list resourcequotas", lambda: api.list(RESOURCE_QUOTAS, labels=MANAGED_BY))
        if unserved:
            unserved -= counts.countable(reads.discover(api), ())
        snapshot, counted = self.snapshot(tree), counts.usage(tree, {each.namespace: each for each in managed or ()})
        return {name: status.compute(quota, snapshot, counted[name], unserved) for name, quota in tree.quotas.items()}

    def in_scope(self) -> list[QuotaState]:
        """All of them, or with -n those that govern its namespace, from the root down."""
        if not self._session.scope:
            return list(self.states.values())
        leaf = self.tree.of_namespace.get(self._session.scope)
        return [self.states[quota.name] for quota in leaf.path()][::-1] if leaf else []
