"""Rolls back every migration and returns every loan, with no controller running."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from coloc.api import Api, Conflict, NotFound
from coloc.cleanup.failures import Failures
from coloc.clock import SYSTEM, Clock
from coloc.kube.kinds import NAMESPACES, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Object, Pod, timestamp
from coloc.kube.patches import guarded
from coloc.migration import ledger, pod_patches, rollback
from coloc.migration.kubevirt import LIVE_MIGRATIONS
from coloc.migration.model import LOANS, MARK, MIGRATING, MIGRATIONS, Migration, Phase, Strategy

_ATTEMPTS = 5  # Pods and quotas change under a guarded write.


def release(api: Api, clock: Clock = SYSTEM) -> Iterator[str]:
    migrations: list[Migration] = []
    with contextlib.suppress(NotFound):
        migrations = api.list(MIGRATIONS)
    running = {(each.namespace, each.uid): each for each in migrations if each.running}
    # A detached source comes last, or its ReplicaSet would choose which of the two copies to delete.
    pods = sorted(api.list(PODS, labels=MARK), key=lambda pod: pod.controller is None)
    failures = Failures()

    def attempt(kind: str, subject: Object, step: Callable[[], str]) -> Iterator[str]:
        where = f" in {subject.namespace}" if subject.namespace else ""
        with failures.of(f"{kind}/{subject.name}{where}"):
            if done := _retry_on_conflict(step):
                yield done

    for pod in pods:
        yield from attempt("pod", pod, partial(_pod, api, pod, running.get((pod.namespace, pod.labels[MARK]))))
    for quota in api.list(RESOURCE_QUOTAS):
        if LOANS in quota.annotations:
            yield from attempt("resourcequota", quota, partial(_quota, api, *quota.key))
    for each in migrations:
        if not each.finished or each.metadata.finalizers:
            yield from attempt("migration", each, partial(_migration, api, each, clock))
    for namespace in api.list(NAMESPACES, labels=MIGRATING):
        yield from attempt("namespace", namespace, partial(_namespace, api, namespace.name))
    failures.raise_any()


def _retry_on_conflict(step: Callable[[], str]) -> str:
    for _ in range(_ATTEMPTS - 1):
        with contextlib.suppress(Conflict):
            return step()
    return step()


def _pod(api: Api, listed: Pod, migration: Migration | None) -> str:
    pod, name = api.get(PODS, listed.name, listed.namespace), f"pod/{listed.name} in {listed.namespace}"
    if not pod_patches.is_marked(pod):
        return ""
    if migration and migration.status.strategy != Strategy.LIVE:  # A VM's target may be the VM by now.
        source = api.find(PODS, migration.status.source.name, pod.namespace)
        surplus = rollback.is_surplus(migration, pod, source_stays=rollback.stays(migration, source))
    else:
        surplus = rollback.is_placeholder(pod)
    if surplus and not pod.terminating:
        api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)
        return f"deleted {name}, a migration's second copy"
    api.patch(PODS, pod.name, pod_patches.restore(pod), pod.namespace)
    return f"handed {name} back to its owner"


def _quota(api: Api, namespace: str, name: str) -> str:
    if patch := ledger.take_back(api.get(RESOURCE_QUOTAS, name, namespace), keep=()):
        api.patch(RESOURCE_QUOTAS, name, patch, namespace)
        return f"took back the loans of resourcequota/{name} in {namespace}"
    return ""


def _namespace(api: Api, name: str) -> str:
    api.patch(NAMESPACES, name, {"metadata": {"labels": {MIGRATING: None}}})
    return f"removed {MIGRATING} from namespace/{name}"


def _migration(api: Api, listed: Migration, clock: Clock) -> str:
    namespace, name = listed.key
    migration = api.get(MIGRATIONS, name, namespace)
    if migration.finished and MARK not in migration.metadata.finalizers:
        return ""
    if migration.running and migration.status.strategy == Strategy.LIVE:
        with contextlib.suppress(NotFound):
            if not api.get(LIVE_MIGRATIONS, migration.stem, namespace).finished:
                api.delete(LIVE_MIGRATIONS, migration.stem, namespace)
    if not migration.finished:
        now = timestamp(clock.now())
        status = {"phase": Phase.CANCELLED, "step": None, "reason": "Released", "message": "coloc was released"}
        patch = {"status": status | {"completionTime": now}}
        migration = api.patch(MIGRATIONS, name, patch, namespace, subresource="status")
    if MARK in migration.metadata.finalizers:
        finalizers = [each for each in migration.metadata.finalizers if each != MARK]
        api.patch(MIGRATIONS, name, guarded(migration, {"metadata": {"finalizers": finalizers}}), namespace)
    return f"ended migration/{name} in {namespace}"
