"""Warns whoever creates a Job or a CronJob. The warnings about its pods reach only the Job controller."""

import copy
from functools import partial

import msgspec

from coloc.admission import cautions
from coloc.admission.convert import convert
from coloc.kube import pods
from coloc.kube.jobs import JobSpec
from coloc.kube.objects import Pod
from coloc.quota.pod_info import is_preemptible
from coloc_controller.admission.converter import Converter
from coloc_controller.runtime.admission_review import AdmissionReview
from coloc_controller.runtime.manager import Manager


def serve(manager: Manager, converter: Converter) -> None:
    def review_job(review: AdmissionReview, *, batch_namespace: bool) -> None:
        spec = review.object.get("spec", {})
        spec = spec.get("jobTemplate", {}).get("spec", spec)
        manifest = {"metadata": {}, "spec": {}} | copy.deepcopy(spec.get("template", {}))
        around = converter.policy(review.namespace, batch_namespace)
        conversion = convert(manifest, around, manager.config.admission)
        pod = msgspec.convert(manifest, Pod)
        if is_preemptible(pod):
            review.warnings += cautions.on_retries(msgspec.convert(spec, JobSpec))
        if conversion.obstacle:
            review.warnings.append(f"each of its pods stays ordinary: {conversion.obstacle}")
        elif conversion.isolation:
            review.warnings += conversion.warnings
        elif pods.is_batch(pod):
            review.warnings += cautions.on_autoscalers(pod, around.priority_classes)

    manager.webhook.serve("/batch-job", partial(review_job, batch_namespace=False))
    manager.webhook.serve("/batch-namespace-job", partial(review_job, batch_namespace=True))
