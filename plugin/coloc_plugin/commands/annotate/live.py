"""The cluster as the source and the destination of `annotate`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from coloc.admission import warnings
from coloc.admission.classify import SERVICES, Service, is_batch_namespace
from coloc.admission.policy import NamespacePolicy
from coloc.api import Api, ApiError
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Metadata, Object, Pod
from coloc_plugin.commands.annotate.change import AUTOSCALERS, Change, Options, Target, as_list
from coloc_plugin.output import Caution, Printer, warn
from coloc_plugin.session import DryRun, ObjectRef, Session
from coloc_plugin.views import admission, forecast
from coloc_plugin.views.quota import QuotaReader

T = TypeVar("T")


class ClusterSource:
    def __init__(self, session: Session) -> None:
        self.session: Session = session
        self._quotas = QuotaReader(session)
        self._policies: dict[tuple[str, bool], NamespacePolicy] = {}

    def services(self, namespace: str) -> list[Service]:
        return self._list(SERVICES, namespace, "Services")

    def workloads(self, namespace: str) -> Iterator[Target]:
        for kind in ("deployment", "pod"):  # A Deployment may be scaled to zero for now.
            for manifest in self._list(ObjectRef(kind).kind.whole, namespace, f"{kind}s"):
                yield Target(kind, manifest)

    def autoscalers(self, namespace: str) -> list[Json]:
        return self._list(AUTOSCALERS, namespace, "autoscalers")

    def is_batch(self, namespace: str) -> bool:
        found = self.session.cluster.namespace(namespace)
        return found is None or is_batch_namespace(found)

    def has_quota(self, namespace: str) -> bool | None:
        return None if self._quotas.hidden else namespace in self._quotas.tree.of_namespace

    def forecast(self, change: Change, pod: Pod, edited_namespace: Json | None) -> Iterable[str]:
        session, workload = self.session, change.after
        if workload.type == "pod":  # It has been through the webhook.
            return [*self._on_wait(change), *map(Caution, warnings.on_autoscalers(pod, ()))]
        own_priority = bool(pod.spec.priority_class_name)
        key = workload.namespace, own_priority
        if key not in self._policies:
            if edited_namespace:
                namespace = msgspec.convert(edited_namespace, Object)
            else:
                namespace = session.cluster.namespace(workload.namespace) or Object(Metadata(name=workload.namespace))
            self._policies[key] = admission.policy(session, namespace, own_priority)
        return forecast.in_cluster(pod, workload.pod_spec(), self._policies[key], session.config.admission)

    def _on_wait(self, change: Change) -> Sequence[str]:
        if not change.options.has("max_wait"):
            return ()
        pod = msgspec.convert(change.after.manifest, Pod)
        if pod.spec.node_name:
            return [Caution(f"--max-wait has no effect on {change}: it has a node already")]
        return admission.outlook(self.session, pod).lines

    def _list(self, kind: Kind[T], namespace: str, what: str) -> list[T]:
        found = self.session.cluster.try_list(kind, namespace)
        if found is None:
            warn(f"cannot check for {what}: you may not list them in {namespace}")
        return found or []


@dataclass(frozen=True)
class ClusterWriter:
    session: Session
    options: Options
    dry_run: DryRun
    output: Printer

    @property
    def saves(self) -> bool:
        return self.dry_run is DryRun.NONE

    def check(self, changes: Sequence[Change]) -> None:
        """Of several changes, one that only the server refuses must keep the others from being written."""
        needed = [change for change in changes if change.is_needed]
        if self.dry_run is DryRun.SERVER or (self.saves and len(needed) > 1):
            for change in needed:
                _patch(self.session.writer(DryRun.SERVER), change)

    def write(self, changes: Sequence[Change]) -> None:
        several_namespaces = len({change.before.namespace for change in changes} - {""}) > 1
        for change in changes:
            if self.saves and change.is_needed:
                _patch(self.session.api, change)
            place = f" in {change.before.namespace}" if several_namespaces else ""
            change.report(place + self.dry_run.suffix, aside=self.output.structured)
        self.output.data(as_list([change.after.manifest for change in changes]))
        opts_in = self.options.given.get("class") == "batch" and not self.options.remove
        if opts_in and any(change.is_needed for change in changes) and self.session.controller_is_idle:
            warn(f"the controller is {self.session.controller_state}, so new pods stay ordinary for now")


def _patch(api: Api, change: Change) -> None:
    """The patch names each key that goes, never a whole map: someone may have added to that meanwhile."""
    patch: Json = {}
    for path, _, value in change.differences():
        level = patch
        for key in path[:-1]:
            level = level.setdefault(key, {})
        level[path[-1]] = value
    try:
        api.patch(change.before.kind, change.before.name, patch, change.before.namespace)
    except ApiError as error:
        raise ApiError(f"{change}: {error}", error.status) from None
