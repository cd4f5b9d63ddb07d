"""The evictor and observe mode, against the real Eviction API."""

import pytest

from coloc.api.eviction import Blocker, Outcome
from coloc.kube.kinds import PODS
from coloc_controller.runtime.evictor import EvictionLimit
from coloc_controller.runtime.queue import Observing
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.manager import leading_manager
from tests.support.proxy import Failure, Proxy


@pytest.fixture
def running(cluster):
    """Makes a pod that runs, with so many disruption budgets that allow nothing."""
    namespace, api = cluster.namespace(), leading_manager(cluster).api
    cluster.node()

    def make(name, budgets=0):
        cluster.api.create(objects.pod(name, namespace, labels={"app": name}))
        for number in range(budgets):
            metadata = {"name": f"{name}-{number}", "namespace": namespace}
            spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": name}}}
            cluster.api.create(
                {"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec}
            )
        eventually(lambda: api.get(PODS, name, namespace).status.holds("Ready"))
        return api.get(PODS, name, namespace)

    return make


def test_a_blocked_eviction_names_its_blocker_and_costs_none_of_the_limit(cluster, running):
    evictor, limit = leading_manager(cluster).evictor, EvictionLimit("limit", lambda: 1)
    pods = running("guarded", 1), running("twice", 2), running("first"), running("second")
    assert [(result.outcome, result.blocker) for result in (evictor.evict(pod, limit=limit) for pod in pods)] == [
        (Outcome.BLOCKED, Blocker.DISRUPTION_BUDGET),
        (Outcome.BLOCKED, Blocker.SEVERAL_BUDGETS),
        (Outcome.EVICTED, None),
        (Outcome.BLOCKED, Blocker.RATE_LIMIT),
    ]


def test_only_a_budget_s_refusal_gets_a_pod_deleted_and_not_a_busy_server_s(cluster, running):
    pod = running("guarded", 1)
    with Proxy(cluster.plane) as proxy:
        evictor = leading_manager(cluster, proxy.kubeconfig()).evictor
        proxy.fault = lambda call: Failure(429) if "/eviction" in call.path else None
        assert evictor.evict(pod, past_budgets=True).blocker is Blocker.REFUSED
        assert "deletionTimestamp" not in cluster.api.read("Pod", pod.name, pod.namespace)["metadata"]
        proxy.fault = lambda call: None
        assert evictor.evict(pod, past_budgets=True).outcome is Outcome.EVICTED


def test_a_pod_that_has_ended_is_gone_and_its_namesake_stays(cluster, running):
    manager, old = leading_manager(cluster), running("job")
    manager.api.delete(PODS, *old.key[::-1], grace=0)
    assert manager.evictor.evict(old).outcome is Outcome.GONE
    new = running("job")
    assert manager.evictor.evict(old).outcome is Outcome.GONE
    assert not manager.api.get(PODS, new.name, new.namespace).terminating


def test_nothing_is_evicted_while_the_watch_of_pods_fails(cluster, running):
    manager = leading_manager(cluster)
    manager.pods.current = False
    assert manager.evictor.evict(running("job")).blocker is Blocker.STALE_CACHE


def test_in_observe_mode_only_housekeeping_writes(cluster, running):
    manager, pod = leading_manager(cluster, mode="observe"), running("job")
    assert manager.evictor.evict(pod).outcome is Outcome.OBSERVED
    with pytest.raises(Observing):
        manager.api.patch(PODS, pod.name, {"metadata": {"labels": {"by": "api"}}}, pod.namespace)
    after = manager.housekeeping.patch(PODS, pod.name, {"metadata": {"labels": {"tidy": "yes"}}}, pod.namespace)
    assert (after.terminating, after.labels) == (False, {"app": "job", "tidy": "yes"})
