"""Evictions in a namespace that is labelled coloc.dev/migrate-on-eviction."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from coloc.api import Api, Flags
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod
from coloc_controller.migration.move import MigrationCaches
from coloc_controller.migration.webhooks import EvictionWebhook
from coloc_controller.runtime.webhooks import AdmissionReview, TryLater, User
from tests.lab.client import ApiError
from tests.lab.waiting import eventually
from tests.support.controller import merged
from tests.support.manager import leading_manager
from tests.support.migration import CONFIG, ON_EVICTION, PATIENCE, Tenant, node_of, uid_of

NEVER_READY = {"lab/never-ready": "true"}
FULL = {"cpu": "1"}


@pytest.fixture
def tenant(cluster):
    cluster.controller(**CONFIG)
    return Tenant(cluster, labels=ON_EVICTION)


def set_ready(tenant, name):
    tenant.api.edit("Pod", name, {"metadata": {"annotations": {"lab/never-ready": None}}}, tenant.name)


def lone_replica(cluster, tenant, **workload):
    """It is ready, and its copies are not until `set_ready`."""
    cluster.node(), cluster.node()
    pod = tenant.workload(annotations=NEVER_READY, **workload)
    set_ready(tenant, pod["metadata"]["name"])
    tenant.await_eviction_webhook(pod)
    return pod


def is_held(reply):
    return isinstance(reply, ApiError) and reply.status == 429 and "is starting a copy" in reply.message


def went(reply):
    return not isinstance(reply, ApiError)


def test_an_eviction_waits_for_one_migration_until_the_copy_is_available(cluster, tenant):
    pod = lone_replica(cluster, tenant)
    tenant.quota(FULL)
    assert went(tenant.evict(pod, {"dryRun": ["All"]}))
    assert tenant.evict(pod, {"preconditions": {"uid": "an-earlier-pod"}}).status == 409
    assert not tenant.migrations()

    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(tenant.evict, [pod] * 4))

    [name] = tenant.migrations()
    assert all(is_held(reply) and f"migration/{name} " in reply.message for reply in replies)
    copy = tenant.waits_for("to be ready on", name)["replacement"]["name"]
    assert is_held(tenant.evict(pod))
    set_ready(tenant, copy)
    tenant.ended(name, "Succeeded")
    assert tenant.evict(pod).status == 404
    assert node_of(*tenant.settled(1, compute=FULL)) != node_of(pod)
    assert list(tenant.migrations()) == [name]


@pytest.mark.slow
def test_replicas_that_share_the_node_do_not_count_on_each_other(cluster, tenant):
    home = cluster.node()
    tenant.workload(replicas=2, annotations=NEVER_READY)
    pods = tenant.pods()
    cluster.node()
    for pod in pods:
        set_ready(tenant, pod["metadata"]["name"])
    for pod in pods:
        tenant.await_eviction_webhook(pod)

    rehearsal = cluster.plane.kubectl("drain", home, "--dry-run=server", "--timeout=60s")
    assert (rehearsal.stderr.count("would wait"), tenant.migrations()) == (2, {})
    assert all(is_held(tenant.evict(pod)) for pod in pods)

    # One of the two waits for its turn, and so has no source in its status.
    cluster.plugin("migrate", f"node/{home}", "--cancel")
    assert [tenant.status(name)["phase"] for name in tenant.migrations()] == ["Cancelled"] * 2


@pytest.mark.slow
def test_a_replica_that_is_not_the_last_moves_only_if_its_budget_blocks_it(cluster, tenant):
    pod = lone_replica(cluster, tenant)
    cluster.plane.kubectl("cordon", node_of(pod))
    tenant.api.edit("Deployment", "web", {"spec": {"replicas": 2}}, tenant.name)
    [other] = eventually(lambda: [each for each in tenant.pods() if uid_of(each) != uid_of(pod)])
    set_ready(tenant, other["metadata"]["name"])
    eventually(lambda: tenant.rehearse_eviction(pod) == "")

    tenant.budget(minAvailable=2)

    tenant.await_eviction_webhook(pod)
    assert is_held(tenant.evict(pod))


@pytest.mark.slow
def test_the_eviction_goes_on_once_the_migration_has_timed_out(cluster):
    cluster.controller(**merged(CONFIG, {"migration": {"timeout": "1s", "keepFinished": "1ms"}}))
    tenant = Tenant(cluster, labels=ON_EVICTION)
    pod = lone_replica(cluster, tenant)
    assert is_held(tenant.evict(pod))
    [name] = tenant.migrations()
    assert tenant.ended(name, "Failed")["reason"] == "TimedOut"
    tenant.settled(1)

    reply = tenant.evict(pod)

    assert went(reply), reply
    assert f"migration/{name} ended: timed out" in reply.warnings[0]
    eventually(lambda: cluster.events(pod["metadata"]["name"], tenant.name, "NotMigrated"))


@pytest.mark.slow
def test_what_cannot_surge_is_evicted_at_once_and_told_why(cluster, tenant):
    cluster.node()
    alone = tenant.workload(name="alone")
    eventually(lambda: "not migrated: there is no other node" in tenant.rehearse_eviction(alone))
    assert went(tenant.evict(alone))

    cluster.node()
    recreated = tenant.workload(spec={"strategy": {"type": "Recreate"}})
    eventually(lambda: "not migrated: the Deployment's strategy is Recreate" in tenant.rehearse_eviction(recreated))
    assert went(tenant.evict(recreated))
    assert went(tenant.evict(tenant.workload("StatefulSet", "db")))
    assert not tenant.migrations()


@pytest.mark.slow
def test_it_holds_no_batch_pod_none_of_colocs_evictions_and_nothing_in_other_namespaces(cluster, tenant):
    pod = lone_replica(cluster, tenant)
    batch = tenant.workload(name="batch", cpu="100m", labels={"coloc.dev/class": "batch"})
    unlabelled = Tenant(cluster)
    plain = unlabelled.workload()
    coloc = Api(Flags(str(cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller"))))

    assert went(tenant.evict(batch))
    assert went(unlabelled.evict(plain))
    coloc.evict(coloc.get(PODS, pod["metadata"]["name"], tenant.name))

    assert not tenant.migrations() | unlabelled.migrations()


@pytest.mark.slow
@pytest.mark.parametrize("controller", ["observes", "is down"])
def test_it_fails_open(cluster, tenant, controller):
    pod = lone_replica(cluster, tenant)
    if controller == "observes":
        cluster.controller(**CONFIG, mode="observe")
        eventually(lambda: "but only observes" in tenant.rehearse_eviction(pod))
    else:
        cluster.no_controller()
    assert went(tenant.evict(pod))
    assert not tenant.migrations()


@pytest.mark.slow
def test_two_migrations_that_never_finish_hold_up_no_other_namespace_and_no_drain(cluster):
    cluster.controller(**merged(CONFIG, {"migration": {"maxPerNode": 2}}))
    stuck, other, home = Tenant(cluster, labels=ON_EVICTION), Tenant(cluster), cluster.node()
    sources = {name: stuck.workload(name=name, annotations=NEVER_READY) for name in ("one", "two")}
    own, theirs = stuck.workload(), other.workload()
    cluster.node()
    for name, pod in sources.items():
        stuck.migrate(pod, name, timeout="1h")
        stuck.waits_for("to be ready on", name)

    other.migrate(theirs)
    other.ended(phase="Succeeded")

    stuck.await_eviction_webhook(own)
    assert is_held(stuck.evict(own))
    [evicted] = stuck.migrations().keys() - sources.keys()
    stuck.waits_for(f"its turn on {home}", evicted)
    cluster.plane.kubectl("drain", home, "--pod-selector=app=web", f"--timeout={PATIENCE}s")
    stuck.ended(evicted, "Succeeded")


@pytest.mark.slow
def test_an_eviction_that_has_queued_for_too_long_is_put_off_and_not_let_through(cluster, tenant):
    pod, manager = lone_replica(cluster, tenant), leading_manager(cluster)
    webhook = EvictionWebhook(MigrationCaches(manager))
    manager.pods.list_once()
    late = manager.clock.monotonic() - 4
    review = AdmissionReview("CREATE", tenant.name, pod["metadata"]["name"], "eviction", User(), False, {}, {}, late)

    with pytest.raises(TryLater, match="busy with other evictions"):
        webhook.review(review)


@pytest.mark.slow
@pytest.mark.parametrize("cached", ["not at all", "before it ran", "as an earlier pod of its name"])
def test_an_eviction_waits_even_if_the_watch_of_pods_is_behind(cluster, tenant, cached):
    pod, manager = lone_replica(cluster, tenant), leading_manager(cluster)
    webhook, name = EvictionWebhook(MigrationCaches(manager)), pod["metadata"]["name"]
    manager.leader.has_recent_leader = lambda: True
    manager.nodes.list_once()
    earlier = {
        "before it ran": {"status": {"phase": "Pending"}},
        "as an earlier pod of its name": {"metadata": pod["metadata"] | {"uid": "earlier"}},
    }
    if cached in earlier:
        manager.pods.get = lambda *_: msgspec.convert(pod | earlier[cached], Pod)
    eviction, now = {"deleteOptions": {"preconditions": {"uid": uid_of(pod)}}}, manager.clock.monotonic()
    review = AdmissionReview("CREATE", tenant.name, name, "eviction", User(), False, eviction, {}, now + PATIENCE)

    with pytest.raises(TryLater, match="is starting a copy"):
        webhook.review(review)
