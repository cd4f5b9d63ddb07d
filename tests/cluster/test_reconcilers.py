"""The reconcilers of nodes beside a real API server, one pass at a time."""

import pytest

from coloc.protection.plan import plan
from coloc_controller.capacity import Karpenter, Publisher
from coloc_controller.protection import ProtectionReconciler
from tests.lab.waiting import eventually
from tests.support.manager import catch_up, leading_manager, set_mode
from tests.support.protection import RECORD, Site
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow  # They need the shared controller stopped.


@pytest.fixture
def site(cluster):
    cluster.controller()
    site = Site(cluster, cluster.node(cpu="10", memory="100Gi"))
    site.service(usage="cpu=1,memory=10Gi")
    site.batch("job", usage="cpu=1,memory=1Gi")
    # Capacity closes the node for a moment while it lowers its offer for the service.
    eventually(lambda: site.annotation("coloc.dev/offer")["cpu"].get("used") and site.is_open())
    cluster.no_controller()
    return site


def test_a_plan_that_was_made_while_observing_evicts_nothing_from_the_open_node(site, monkeypatch):
    manager = leading_manager(site.cluster, mode="observe")
    protection, victims = ProtectionReconciler(manager), []

    def plan_and_then_enforce(*args, **kwargs):
        decided = plan(*args, **kwargs)
        victims.extend(decided.victims)
        if victims:
            set_mode(manager, "enforce")
        return decided

    def reconcile():
        catch_up(manager)
        protection.reconcile(site.node)

    monkeypatch.setattr("coloc_controller.protection.plan", plan_and_then_enforce)
    site.use("web", memory="90Gi")
    eventually(lambda: reconcile() or victims)
    assert (site.is_open(), site.staying()) == (True, {"web", "job"})

    eventually(lambda: reconcile() or site.staying() == {"web"})
    assert not site.is_open()


@pytest.mark.parametrize("capability", [lambda manager: Publisher(manager, Karpenter(manager)), ProtectionReconciler])
def test_each_capability_alone_drops_what_it_knew_of_a_deleted_node(site, capability):
    manager = leading_manager(site.cluster)
    reconciler = capability(manager)

    def remembered():
        catch_up(manager)
        reconciler.reconcile(site.node)
        return site.node in manager.usage._term.current.attributed

    assert remembered()
    site.api.remove("Node", site.node)
    assert not remembered()


def test_while_other_nodes_wait_a_node_loses_one_pod_a_turn_and_its_record_follows(site):
    site.cluster.controller()
    for name in ("two", "three"):
        site.batch(name, usage="cpu=1,memory=1Gi")
    site.cluster.no_controller()
    site.use("web", memory="90Gi")
    with Proxy(site.cluster.plane) as proxy:
        manager = leading_manager(site.cluster, proxy.kubeconfig())
        protection = ProtectionReconciler(manager)
        protection._queue.add("another node", urgent=True)

        def turn():
            catch_up(manager)
            proxy.calls.clear()
            protection.reconcile(site.node)
            return [call.path.partition("?")[0].rpartition("/")[2] for call in proxy.calls]

        eventually(lambda: turn() and not site.is_open())
        assert len(site.staying()) == 4
        assert eventually(turn) == ["eviction"]  # No budget covers the others, so none is rehearsed.
        assert [turn(), turn(), turn()] == [["status", "eviction"], ["status", "eviction"], ["status"]]
    assert len(site.annotation(RECORD)["evicted"]) == 3
