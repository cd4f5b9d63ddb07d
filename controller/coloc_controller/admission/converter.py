"""Converts new pods in the webhook."""

import copy

import msgspec
from prometheus_client import Counter

from coloc.admission import edits
from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.kube.kinds import LIMIT_RANGES, PRIORITY_CLASSES
from coloc.kube.objects import NONE, Metadata, Object, Pod
from coloc.names import CLASS
from coloc_controller.admission.companions import Companions
from coloc_controller.admission.fallback import FallbackDecider
from coloc_controller.runtime.admission_review import AdmissionReview, Refused
from coloc_controller.runtime.manager import Manager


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
        conversion = convert(manifest, self.policy(review.namespace, batch_namespace), config.admission)
        if conversion.refusal:
            raise Refused(conversion.refusal)
        if conversion.max_wait is not None and not idle and self._fallback.decide(review, conversion.max_wait):
            return
        review.warnings += conversion.warnings
        if conversion.isolation and idle:
            review.warnings.append(f"the pod would be {conversion.isolation} batch, but stays ordinary: {idle}")
        elif conversion.isolation and not conversion.again and not review.dry_run:
            self._converted.labels(conversion.isolation).inc()

    def review_edit(self, review: AdmissionReview) -> None:
        old, new = (msgspec.convert(each, Pod) for each in (review.old_object, review.object))
        if refusal := edits.refusal(old, new, self._limit_ranges[review.namespace]):
            raise Refused(refusal)

    def policy(self, name: str, batch_namespace: bool) -> NamespacePolicy:
        cached = self._namespaces.get(name) or Object()
        labels = {CLASS: "batch"} if batch_namespace else NONE
        namespace = Object(Metadata(name=name, labels=labels, annotations=cached.annotations))
        ranges, quotas, classes = self._limit_ranges[name], self._quotas[name], self._priority_classes.list()
        unheld = () if self._manager.config.observing else self._companions.unheld(name)
        return NamespacePolicy(namespace, ranges, quotas, classes, unheld)
