"""Converts new pods in the webhook, and annotates the batch pods that did not come through it."""

import contextlib
import copy
from functools import partial

from prometheus_client import Counter

from coloc.admission import resources
from coloc.admission.convert import NamespacePolicy, convert
from coloc.api import NotFound, guarded
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.kinds import LIMIT_RANGES, PODS, PRIORITY_CLASSES
from coloc.kube.objects import NONE, Key, Metadata, Object, Pod
from coloc.names import CLASS, RESOURCES
from coloc_controller.runtime.admission_review import AdmissionReview
from coloc_controller.runtime.manager import Manager


def start(manager: Manager) -> None:
    converter = Converter(manager)
    # The API server picks the path by the namespace's label, which it knows sooner than the cache does.
    manager.webhook.serve("/batch-pod", partial(converter.review, batch_namespace=False))
    manager.webhook.serve("/batch-namespace", partial(converter.review, batch_namespace=True))
    Annotator(manager)


class Converter:
    """The webhook that turns new pods into batch pods."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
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
        review.warnings += conversion.warnings
        if conversion.isolation and idle:
            review.warnings.append(f"the pod would be {conversion.isolation} batch, but stays ordinary: {idle}")
        elif conversion.isolation and not conversion.again and not review.dry_run:
            self._converted.labels(conversion.isolation).inc()

    def _policy(self, name: str, batch_namespace: bool) -> NamespacePolicy:
        cached = self._namespaces.get(name) or Object()
        labels = {CLASS: "batch"} if batch_namespace else NONE
        namespace = Object(Metadata(name=name, labels=labels, annotations=cached.annotations))
        return NamespacePolicy(namespace, self._limit_ranges[name], self._quotas[name], self._priority_classes.list())


class Annotator:
    """Gives a batch pod that skipped the webhook its `coloc.dev/resources`, and reports an invalid one."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._queue = manager.reconciler("annotation", self.reconcile, self._pods_to_check)
        manager.pods.on_change(self._pod_changed)

    def reconcile(self, key: Key) -> None:
        namespace, name = key
        pod = self._manager.pods.get(name, namespace)
        if pod is None or not _lacks_valid_annotation(pod):
            return
        if problem := _problem(pod):
            self._manager.events.warning(PODS, pod, "InvalidAnnotation", problem)
        elif RESOURCES not in pod.annotations:
            patch = {"metadata": {"annotations": {RESOURCES: resources.annotation(resources.of_spec(pod))}}}
            with contextlib.suppress(NotFound):
                self._manager.pods.note(self._manager.api.patch(PODS, name, guarded(pod, patch), namespace))

    def _pods_to_check(self) -> list[Key]:
        return [pod.key for pod in self._manager.pods.list() if _lacks_valid_annotation(pod)]

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        same = old and new and (old.metadata.uid, old.annotations) == (new.metadata.uid, new.annotations)
        if new and not same and _lacks_valid_annotation(new):
            self._queue.add(new.key)


def _lacks_valid_annotation(pod: Pod) -> bool:
    live = pods.is_batch(pod) and not pod.finished and not pod.terminating
    return live and (RESOURCES not in pod.annotations or bool(_problem(pod)))


def _problem(pod: Pod) -> str:
    try:
        resources.parse(pod.annotations.get(RESOURCES, "{}"))
    except BadInput as error:
        return str(error)
    return ""
