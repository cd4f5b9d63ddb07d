"""Converts new pods, and keeps what the conversion relies on: the companion quotas, and each pod's annotation."""

import copy
from contextlib import suppress

import msgspec
from prometheus_client import Counter

from coloc.admission import policy, resources, warnings
from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.api import Conflict, Forbidden, Invalid, NotFound
from coloc.errors import BadInput
from coloc.kube import jobs, pods
from coloc.kube.jobs import JobSpec
from coloc.kube.kinds import LIMIT_RANGES, PODS, PRIORITY_CLASSES, RESOURCE_QUOTAS
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import NONE, Json, Key, Metadata, Object, Pod, ResourceQuota
from coloc.kube.quantity import amounts
from coloc.migration.api import LEND, LOANS
from coloc.names import CLASS, COMPANION, RESOURCES
from coloc.quota.pods import is_preemptible
from coloc_controller.admission.fallback import FallbackDecider
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.webhooks import AdmissionReview, Refused

_RETRY_SECONDS = 30  # For a companion that the API server refuses.


class Companions:
    """Keeps the companion ResourceQuotas of each namespace."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._quotas = manager, manager.quotas_in_namespace
        self._cache, self._classes = manager.cache(RESOURCE_QUOTAS), manager.cache(PRIORITY_CLASSES)
        self._trees = manager.quota_trees if manager.config.quota.enabled else None
        self._queue = manager.reconciler("companion-quota", self.reconcile, self._quotas.values)
        # Not the status, which each admitted pod rewrites.
        self._queue.watch(self._cache, lambda q: [q.namespace], inputs=lambda q: (q.spec, q.labels, q.annotations))
        self._queue.watch(self._classes)
        if self._trees:
            self._trees.changed.subscribe(self._queue.add_all)

    def reconcile(self, namespace: str) -> float | None:
        quotas, home = self._quotas[namespace], self._manager.namespaces.get(namespace)
        if home and home.terminating:
            return None
        present = {quota.name: quota for quota in quotas if policy.is_companion(quota)}
        sources = [] if self._manager.config.observing else quotas
        refused = False
        for source, wanted in policy.companions(sources, self.elastic_caps(namespace), self._classes.list()):
            try:
                self._write(source, wanted, present.pop(wanted.name, None))
            except Conflict:
                pass  # The cache is behind, and the namespace is queued again when it catches up.
            except (Forbidden, Invalid) as error:
                problem = f"Pods that opt in stay ordinary here, since {wanted.name} cannot be written: {error}"
                self._manager.events.warning(RESOURCE_QUOTAS, source, "NoCompanion", problem)
                refused = True
        for needless in present.values():
            with suppress(NotFound, Conflict):
                self._manager.housekeeping.delete(RESOURCE_QUOTAS, needless.name, namespace, uid=needless.metadata.uid)
        return _RETRY_SECONDS if refused else None

    def _write(self, source: ResourceQuota, wanted: ResourceQuota, found: ResourceQuota | None) -> None:
        api, body = self._manager.api, _manifest(wanted)
        # If its quota may not lend to a migration, neither may a companion.
        lend = source.annotations.get(LEND)
        if found or lend is not None:
            body["metadata"]["annotations"] = {LEND: lend}
        if found is None:
            other = self._cache.get(wanted.name, wanted.namespace)
            if other and not policy.is_companion(other):
                raise Invalid(f"a ResourceQuota of that name exists, and lacks the label {COMPANION}")
            api.create(RESOURCE_QUOTAS, body, wanted.namespace)
        elif LOANS in found.annotations or LOANS in source.annotations:
            return  # A migration has raised one of them, and will put it back.
        elif _terms(found) != _terms(wanted) or found.annotations.get(LEND) != lend:
            body["spec"]["hard"] = dict.fromkeys(found.spec.hard) | body["spec"]["hard"]
            self._cache.patch(api, found, body, guarded=True)

    def elastic_caps(self, namespace: str) -> set[str]:
        return self._trees.tree.stated_caps(namespace) if self._trees else set()


class Converter:
    """The webhook that turns new pods into batch pods."""

    def __init__(self, manager: Manager, fallback: FallbackDecider, companions: Companions) -> None:
        self._manager, self._fallback, self._companions = manager, fallback, companions
        self._namespaces = manager.namespaces
        self._limit_ranges = manager.cache(LIMIT_RANGES).index(lambda each: (each.namespace,))
        self._quotas = manager.quotas_in_namespace
        self._priority_classes = manager.cache(PRIORITY_CLASSES)
        self._converted = Counter(
            "coloc_pods_converted", "Pods made batch by the webhook.", ("isolation",), registry=manager.registry
        )

    def review(self, review: AdmissionReview, *, batch_namespace: bool) -> None:
        config = self._manager.config
        idle = ""
        if review.observing:
            idle = "the controller only observes"
        elif not self._manager.leader.has_recent_leader():
            idle = "the controller has no leader"  # Nobody would publish capacity for the pod, or take it back.
        manifest = copy.deepcopy(review.object) if idle else review.object
        conversion = convert(manifest, self._policy(review.namespace, batch_namespace), config.admission)
        if conversion.refusal:
            raise Refused(conversion.refusal)
        if conversion.isolation and not (conversion.reinvoked or idle):
            fell_back = self._fallback.decide(review, conversion.max_wait)
            if fell_back:
                return
        review.warnings += conversion.warnings
        if conversion.isolation and idle:
            review.warnings.append(f"the pod would be {conversion.isolation} batch, but stays ordinary: {idle}")
        elif conversion.isolation and not conversion.again and not review.dry_run:
            self._converted.labels(conversion.isolation).inc()

    def review_job(self, review: AdmissionReview, *, batch_namespace: bool) -> None:
        """Makes a Job proof against evictions, and warns its creator, who does not see the warnings about its pods."""
        spec = review.object.get("spec", {})
        spec = spec.get("jobTemplate", {}).get("spec", spec)
        manifest = {"metadata": {}, "spec": {}} | copy.deepcopy(spec.get("template", {}))
        around = self._policy(review.namespace, batch_namespace)
        conversion = convert(manifest, around, self._manager.config.admission)
        pod = msgspec.convert(manifest, Pod)
        if is_preemptible(pod):
            review.warnings += warnings.on_retries(msgspec.convert(spec, JobSpec))
            if review.object["kind"] == "Job" and self._manager.leader.has_recent_leader():
                jobs.ignore_evictions(review.object)
        if conversion.obstacle:
            review.warnings.append(f"each of its pods stays ordinary: {conversion.obstacle}")
        elif conversion.isolation:
            review.warnings += conversion.warnings
        elif pods.is_batch(pod):
            review.warnings += warnings.on_autoscalers(pod, around.priority_classes)

    def review_edit(self, review: AdmissionReview) -> None:
        old, new = (msgspec.convert(each, Pod) for each in (review.old_object, review.object))
        if refusal := policy.edit_refusal(old, new, self._limit_ranges[review.namespace]):
            raise Refused(refusal)

    def _policy(self, name: str, batch_namespace: bool) -> NamespacePolicy:
        cached = self._namespaces.get(name) or Object()
        labels = {CLASS: "batch"} if batch_namespace else NONE
        namespace = Object(Metadata(name=name, labels=labels, annotations=cached.annotations))
        ranges, quotas, classes = self._limit_ranges[name], self._quotas[name], self._priority_classes.list()
        stated = NamespacePolicy(namespace, ranges, quotas, classes)
        return stated if self._manager.config.observing else stated.with_companions(self._companions.elastic_caps)


def _terms(quota: ResourceQuota) -> object:
    return amounts(quota.spec.hard), quota.spec.scope_selector, quota.metadata.owner_references


def _manifest(quota: ResourceQuota) -> Json:
    scopes = [
        {"operator": each.operator} | msgspec.to_builtins(each) for each in quota.spec.scope_selector.match_expressions
    ]
    spec = {"hard": dict(quota.spec.hard), "scopeSelector": {"matchExpressions": scopes} if scopes else None}
    return {"metadata": msgspec.to_builtins(quota.metadata), "spec": spec}


class Annotator:
    """Gives a batch pod that skipped the webhook its `coloc.dev/resources`, and reports an invalid one."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        queue = manager.reconciler("annotation", self.reconcile, self._pods_to_check)
        queue.watch(manager.pods, _key_if_unannotated, inputs=lambda pod: (pod.metadata.uid, pod.annotations))

    def reconcile(self, key: Key) -> None:
        namespace, name = key
        pod = self._manager.pods.get(name, namespace)
        if pod is None or not _lacks_valid_annotation(pod):
            return
        pod = trim.whole(self._manager.api, PODS, pod)
        if problem := _problem(pod):
            self._manager.events.warning(PODS, pod, "InvalidAnnotation", problem)
        elif RESOURCES not in pod.annotations:
            patch = {"metadata": {"annotations": {RESOURCES: resources.annotation(resources.of_spec(pod))}}}
            with suppress(NotFound):
                self._manager.pods.patch(self._manager.api, pod, patch, guarded=True)

    def _pods_to_check(self) -> list[Key]:
        return [pod.key for pod in self._manager.pods.list() if _lacks_valid_annotation(pod)]


def _key_if_unannotated(pod: Pod) -> list[Key]:
    return [pod.key] if _lacks_valid_annotation(pod) else []


def _lacks_valid_annotation(pod: Pod) -> bool:
    if not pods.is_batch(pod) or pod.finished or pod.terminating or is_system_namespace(pod.namespace):
        return False
    return RESOURCES not in pod.annotations or bool(_problem(pod))


def _problem(pod: Pod) -> str:
    try:
        resources.annotated(pod)
    except BadInput as error:
        return str(error)
    return ""
