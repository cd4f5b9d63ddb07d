"""Warns whoever creates a Job or a CronJob. The warnings about its pods reach only the Job controller."""

from functools import partial

import msgspec

from coloc.admission import cautions
from coloc.admission.classify import ClassReason, PodClass, classify
from coloc.admission.meaning import Intent
from coloc.kube.jobs import JobSpec
from coloc.kube.kinds import PRIORITY_CLASSES
from coloc.kube.objects import Pod
from coloc.quota.pod_info import is_preemptible
from coloc_controller.runtime.admission_review import AdmissionReview
from coloc_controller.runtime.manager import Manager


def serve(manager: Manager) -> None:
    classes = manager.cache(PRIORITY_CLASSES)

    def review_job(review: AdmissionReview, *, batch_namespace: bool) -> None:
        spec = review.object.get("spec", {})
        spec = spec.get("jobTemplate", {}).get("spec", spec)
        template = spec.get("template", {})
        pod, intent = msgspec.convert(template, Pod), msgspec.convert(template.get("spec", {}), Intent)
        found = classify(pod, batch_namespace, manager.config.admission.exclude)
        is_batch = found.pod_class is PodClass.BATCH
        if found.converts and (obstacle := intent.obstacle(by_own_label=found.reason is ClassReason.POD_LABEL)):
            review.warnings.append(f"each of its pods stays ordinary: {obstacle}")
            is_batch = False
        if is_batch or is_preemptible(pod):
            review.warnings += cautions.on_retries(msgspec.convert(spec, JobSpec))
        if is_batch:
            review.warnings += cautions.on_autoscalers(pod, classes.list(), intent.in_pod_group)

    manager.webhook.serve("/batch-job", partial(review_job, batch_namespace=False))
    manager.webhook.serve("/batch-namespace-job", partial(review_job, batch_namespace=True))
