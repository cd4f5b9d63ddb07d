"""Annotates the batch pods that did not come through the webhook."""

import contextlib

from coloc.admission import resources
from coloc.api import NotFound, guarded
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Pod
from coloc.kube.platforms import is_system_namespace
from coloc.names import RESOURCES
from coloc_controller.runtime import bounds
from coloc_controller.runtime.manager import Manager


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
        pod = bounds.uncut(self._manager.api, PODS, pod)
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
    live = live and not is_system_namespace(pod.namespace)
    return live and (RESOURCES not in pod.annotations or bool(_problem(pod)))


def _problem(pod: Pod) -> str:
    try:
        resources.annotated(pod)
    except BadInput as error:
        return str(error)
    return ""
