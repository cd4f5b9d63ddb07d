"""Restores CPU limits and clears the nodes' pressure, once the controller is gone."""

from collections.abc import Iterator

from coloc.api import Api
from coloc.cleanup.failures import Failures
from coloc.kube import pods
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Pod
from coloc.kube.quantity import shown
from coloc.names import PRESSURE
from coloc.protection import batch_pod
from coloc.protection.node_state import PROTECTION, named


def release(api: Api) -> Iterator[str]:
    failures = Failures()
    for page in api.pages(PODS):
        for pod in page.items:
            with failures.of(f"pod {named(pod)}"):
                yield from _restore(api, pod)
    for node in api.list(NODES):
        if marks := node.annotations.keys() & {PRESSURE, PROTECTION}:
            with failures.of(f"node/{node.name}"):
                api.patch(NODES, node.name, {"metadata": {"annotations": dict.fromkeys(marks)}}, subresource="status")
                yield f"node/{node.name}: removed {' and '.join(sorted(marks))}"
    failures.raise_any()


def _restore(api: Api, pod: Pod) -> Iterator[str]:
    if pod.finished or pod.terminating or not pods.is_batch(pod):
        return
    member = batch_pod.read(pod)
    if limits := member.restored_limits:
        api.patch(
            PODS, pod.name, batch_pod.resize_patch(limits), pod.namespace, subresource="resize", style="strategic"
        )
        yield f"pod {named(pod)}: CPU limit restored to {shown('cpu', member.full_cpu_limit)}"
