"""Makes new pods batch, or lets them fall back to capacity that is paid for."""

import copy
import math
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace
from prometheus_client import Counter

from coloc.admission import fallback, policy, resources, warnings
from coloc.admission.convert import convert
from coloc.admission.fallback import FallbackReason, Replacements
from coloc.admission.policy import NamespacePolicy
from coloc.api import Conflict, Forbidden, Invalid, NotFound
from coloc.api.eviction import Outcome
from coloc.capacity import offer, reservations
from coloc.capacity.reservations import Answer, IdleRoom
from coloc.config.sections import MaxWait
from coloc.errors import BadInput
from coloc.kube import pods, quantity
from coloc.kube.fit import Domain, depends_on_nodes_alone
from coloc.kube.jobs import JobSpec
from coloc.kube.kinds import LIMIT_RANGES, PODS, PRIORITY_CLASSES, RESOURCE_QUOTAS
from coloc.kube.nodes import is_system_namespace
from coloc.kube.nodeset import Need, size_of
from coloc.kube.objects import NONE, Json, Key, Metadata, Node, Object, Pod, ResourceQuota
from coloc.kube.quantity import Amounts, amounts
from coloc.kube.scheduling import Constraints
from coloc.migration.api import LEND, LOANS
from coloc.names import CLASS, COMPANION, FALLING_BACK, RESOURCES
from coloc.quota.pods import is_preemptible
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.webhooks import AdmissionReview, AskAgain, Refused

_RETRY_SECONDS = 30  # For a companion that the API server refuses.

_PATIENCE = 1.5  # Half the chart's timeout for the webhook.

_MARK_SPREADS_IN = 1  # Every replica has to see a pod's mark before its replacement arrives.
_GATHER_SECONDS = 0.25
_LOOK_AGAIN = 5


def start(manager: Manager) -> None:
    converter = Converter(manager, FallbackDecider(manager), Companions(manager))
    # The API server picks the path by the namespace's label, which it knows sooner than the cache does.
    manager.webhook.serve("/batch-pod", partial(converter.review, batch_namespace=False))
    manager.webhook.serve("/batch-namespace", partial(converter.review, batch_namespace=True))
    manager.webhook.serve("/batch-pod-edit", converter.review_edit)
    manager.webhook.serve("/batch-job", partial(converter.review_job, batch_namespace=False))
    manager.webhook.serve("/batch-namespace-job", partial(converter.review_job, batch_namespace=True))
    Annotator(manager)
    OverduePods(manager)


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


class FallbackDecider:
    """Decides in the webhook, on every replica, which new pods fall back."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._clock, self._volumes = manager, manager.clock, manager.volume_affinity
        self._exclusions, self._namespaces = manager.exclusions, manager.namespaces
        self._lock = threading.Lock()
        self._room = IdleRoom(manager.pods_on_node.__getitem__, self._spare_slots)
        self._replacements = Replacements()
        self._fallen_back = Counter(
            "coloc_pods_fallen_back",
            "Pods that opted in and were left ordinary.",
            ("reason",),
            registry=manager.registry,
        )
        for reason in FallbackReason:  # A series that begins at 1 shows no increase.
            self._fallen_back.labels(reason)
        manager.pods.on_change(self._pod_changed)
        manager.nodes.on_change(self._node_changed)

    def decide(self, review: AdmissionReview, wait: MaxWait) -> bool:
        """True if it has undone the conversion."""
        if wait.never and not self._replacements:
            return False
        reason = self._reason(review, wait)
        if reason:
            review.object = fallback.marked(review.sent, reason)
            if not review.dry_run:
                self._fallen_back.labels(reason).inc()
        return reason is not None

    def _reason(self, review: AdmissionReview, wait: MaxWait) -> FallbackReason | None:
        pod, now = msgspec.convert(review.object, Pod), self._clock.monotonic()
        pod = replace(pod, metadata=replace(pod.metadata, namespace=review.namespace))
        with self._lock:
            if self._replacements.take(pod, now, dry_run=review.dry_run):
                return FallbackReason.WAITED
        if not fallback.decided_at_creation(pod, wait):
            return None
        if not (depends_on_nodes_alone(pod.spec) and self._manager.pods.current and self._manager.nodes.current):
            return FallbackReason.UNKNOWN
        volumes, barred = self._volumes.of(pod.namespace, pod.spec), self._barred(pod)
        need = Need(size_of(pod), Constraints.of(pod.spec, volumes, node_name=pod.spec.node_name))
        with self._lock:
            answer = self._room.promise(need, now, barred, dry_run=review.dry_run)
        if answer is Answer.NOT_YET and now < review.received + _PATIENCE:
            raise AskAgain
        if isinstance(answer, Answer):
            return FallbackReason.NO_ROOM
        reservations.steer(review.object, answer)
        return None

    def _barred(self, pod: Pod) -> set[Domain]:
        """Straight from the index: a whole `Fit` would cost every pod a list of the nodes."""
        repelling = self._exclusions.repelling(pod, self._labels_of)
        nodes = ((self._manager.nodes.get(name), topology) for _, name, topology in repelling)
        return {(topology, node.labels[topology]) for node, topology in nodes if node and topology in node.labels}

    def _labels_of(self, name: str) -> Mapping[str, str]:
        namespace = self._namespaces.get(name)
        return namespace.labels if namespace else NONE

    def _spare_slots(self, node: Node) -> int:
        return offer.spare_slots(node, self._manager.config.capacity)

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        now = self._clock.monotonic()
        with self._lock:
            self._room.pod_changed(old, new, now)
            self._replacements.pod_changed(old, new, now)

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        with self._lock:
            self._room.node_changed((new or old or Object()).name, new)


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
        if conversion.max_wait is not None and not idle:
            fell_back = self._fallback.decide(review, conversion.max_wait)
            if fell_back:
                return
        review.warnings += conversion.warnings
        if conversion.isolation and idle:
            review.warnings.append(f"the pod would be {conversion.isolation} batch, but stays ordinary: {idle}")
        elif conversion.isolation and not conversion.again and not review.dry_run:
            self._converted.labels(conversion.isolation).inc()

    def review_job(self, review: AdmissionReview, *, batch_namespace: bool) -> None:
        """Warns whoever creates a Job or a CronJob. The warnings about its pods reach only the Job controller."""
        spec = review.object.get("spec", {})
        spec = spec.get("jobTemplate", {}).get("spec", spec)
        manifest = {"metadata": {}, "spec": {}} | copy.deepcopy(spec.get("template", {}))
        around = self._policy(review.namespace, batch_namespace)
        conversion = convert(manifest, around, self._manager.config.admission)
        pod = msgspec.convert(manifest, Pod)
        if is_preemptible(pod):
            review.warnings += warnings.on_retries(msgspec.convert(spec, JobSpec))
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


class OverduePods:
    """Has pods that have waited too long replaced by ordinary ones, one namespace at a time."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._clock, self._evictor = manager, manager.clock, manager.evictor
        self._quotas = manager.quotas_in_namespace
        self._waiting = manager.pods.index(_namespace_if_waiting)
        self._marked_at = manager.leader.per_term(dict[str, dict[str, float]])  # By namespace and UID.
        queue = manager.reconciler("fallback", self.reconcile, self._waiting.values, workers=2)
        queue.watch(manager.pods, _namespace_if_waiting, after=_GATHER_SECONDS)
        queue.watch(manager.namespaces, lambda namespace: [namespace.name] if namespace.name in self._waiting else [])

    def reconcile(self, name: str) -> float | None:
        namespace, now = self._manager.namespaces.get(name) or Object(), self._clock.now()
        # Those that are marked come first, since they have been counted against the quotas.
        waiting = sorted(self._waiting[name], key=lambda pod: (FALLING_BACK not in pod.annotations, pod.created))
        earlier = self._marked_at.current.pop(name, {})
        ahead: Amounts = {}
        next_look = math.inf
        for listed in waiting:
            pod = self._manager.pods.get(listed.name, name)  # A long round would leave the list behind.
            if pod is None or not _is_waiting(pod):
                continue
            wait = self._max_wait(pod, namespace)
            if now < (due := fallback.due(pod, wait)):
                next_look = min(next_look, due - now)
            elif refusal := policy.against_fallback(self._quotas[name], pod, ahead):
                self._manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {refusal}")
                next_look = min(next_look, _LOOK_AGAIN)
            else:
                quantity.add(ahead, policy.fallback_growth(pod))
                with suppress(Conflict, NotFound):  # It has changed, and will be looked at again.
                    next_look = min(next_look, self._replace(pod, wait, earlier.get(pod.metadata.uid)))
        return None if next_look == math.inf else next_look

    def _replace(self, pod: Pod, wait: MaxWait, marked_at: float | None) -> float:
        """Returns the seconds after which to look again."""
        manager, why = self._manager, f"it has waited {wait} for idle capacity"
        if FALLING_BACK not in pod.annotations:
            manager.pods.patch(manager.api, pod, {"metadata": {"annotations": {FALLING_BACK: "true"}}}, guarded=True)
        now = self._clock.monotonic()
        marked_at = marked_at or now
        self._marked_at.current.setdefault(pod.namespace, {})[pod.metadata.uid] = marked_at
        if now < marked_at + _MARK_SPREADS_IN:
            return marked_at + _MARK_SPREADS_IN - now
        result = self._evictor.evict(pod, f"{why}, so an ordinary pod replaces it", optional=True)
        if result.outcome is Outcome.EVICTED:
            manager.events.normal(PODS, pod, "FallingBack", f"An ordinary pod replaces it: {why}")
        elif result.outcome is Outcome.BLOCKED:
            manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {result.detail}")
        return _LOOK_AGAIN

    def _max_wait(self, pod: Pod, namespace: Object) -> MaxWait:
        try:
            return fallback.max_wait(pod, namespace, self._manager.config.admission)
        except BadInput as error:
            self._manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {error}")
            return MaxWait(math.inf)


def _namespace_if_waiting(pod: Pod) -> tuple[str, ...]:
    return (pod.namespace,) if _is_waiting(pod) else ()


def _is_waiting(pod: Pod) -> bool:
    return fallback.may_fall_back(pod) and pods.is_unschedulable(pod)
