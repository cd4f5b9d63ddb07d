"""Lifts the quotas' gates and deletes their ResourceQuotas, with no controller running."""

from collections.abc import Iterator

from coloc.api import Api
from coloc.cleanup.failures import Failures
from coloc.kube import gates
from coloc.kube.kinds import PODS, RESOURCE_QUOTAS
from coloc.quota.elasticquota import GATE, MANAGED, MANAGED_BY, is_gated


def release(api: Api) -> Iterator[str]:
    failures = Failures()
    for pod in filter(is_gated, api.list(PODS, fields="spec.nodeName=")):
        with failures.of(subject := f"pod/{pod.name} -n {pod.namespace}"):
            api.patch(PODS, pod.name, {"spec": gates.removal(GATE)}, pod.namespace, style="strategic")
            yield f"{subject}: quota gate lifted"
    for quota in api.list(RESOURCE_QUOTAS, labels=MANAGED_BY, fields=f"metadata.name={MANAGED}"):
        with failures.of(subject := f"resourcequota/{quota.name} -n {quota.namespace}"):
            api.delete(RESOURCE_QUOTAS, quota.name, quota.namespace, uid=quota.metadata.uid)
            yield f"{subject}: deleted"
    failures.raise_any()
