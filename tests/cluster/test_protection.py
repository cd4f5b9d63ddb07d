"""Protection against a real API server and scheduler. Nodes have 10 cores and 100Gi, so amounts read as percentages."""

import json
import threading

import pytest

from coloc.api import Api, Flags
from coloc.errors import ColocError
from coloc.names import OFFER
from coloc.release import release_protection
from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import NEVER
from tests.support.protection import PRESSURE, RECORD, Site, rigid, sized
from tests.support.proxy import Failure, Proxy

SETTINGS = {
    "cpu": {"highMark": 60, "lowMark": 50, "target": 80, "rise": 50, "evictUncutAfter": "2s"},
    "reopenAfter": "1s",
    "evictionsPerMinute": 1000,
    "honorBudgetsFor": "2s",
}
BUSY = "cpu=3,memory=1Gi"


def quiet_site(cluster):
    site = Site(cluster, cluster.node(cpu="10", memory="100Gi"))
    site.service(usage="cpu=1,memory=10Gi")
    return site


@pytest.fixture
def controller(cluster):
    return cluster.controller(protection=SETTINGS)


@pytest.fixture
def site(cluster, controller):
    return quiet_site(cluster)


def quota(site, hard):
    metadata = {"name": "cpu", "namespace": site.namespace}
    site.api.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": {"hard": hard}})
    eventually(lambda: site.api.read("ResourceQuota", "cpu", site.namespace).get("status", {}).get("used"))


def throttle_a_job(site):
    site.capped("job", usage=BUSY)
    site.use("web", cpu="7")
    eventually(lambda: site.limit("job") == 1000 and site.annotation(RECORD))


def five_readings(controller):
    readings = set()
    eventually(lambda: readings.add(controller.metric("coloc_usage_read_timestamp_seconds")) or len(readings) > 5)


def test_a_spike_shares_a_budget_by_request_and_calm_restores_the_limits(site):
    proxy = sized("proxy", cpu=("100m", "1"), restartPolicy="Always")
    site.capped("small", sized(cpu=("500m", "4")), usage=BUSY, initContainers=[proxy])
    site.capped("large", sized(cpu=("1500m", "4")), usage=BUSY)
    site.use("web", cpu="7")
    eventually(lambda: (site.limit("small"), site.limit("large"), site.is_open()) == (238, 714, False))
    assert site.limit("small", "proxy") == 200
    assert site.event("large", "Throttled") == (
        "Set the CPU limit to 714m of 4: services and system use 7 of 10 CPU, past the high mark of 6; "
        "capped pods share 1"
    )
    site.use("web", cpu="1")
    eventually(lambda: (site.limit("small"), site.limit("large")) == (4000, 4000))
    assert site.limit("small", "proxy") == 1000
    eventually(site.is_open)
    assert (site.annotation(PRESSURE), site.annotation(RECORD), site.staying()) == ({}, {}, {"web", "small", "large"})


def test_a_running_pod_follows_the_limit_in_its_annotation(site):
    site.capped("job", usage=BUSY)
    sizes = json.dumps({"containers": {"main": {"requests": {"cpu": "1"}, "limits": {"cpu": "1500m"}}}})
    site.api.edit("Pod", "job", {"metadata": {"annotations": {"coloc.dev/resources": sizes}}}, site.namespace)
    eventually(lambda: site.limit("job") == 1500)


def test_memory_pressure_evicts_down_to_the_low_mark_and_no_further(site):
    site.batch("within", sized(memory=("20Gi", None)), usage="cpu=1,memory=15Gi")
    site.batch("over", usage="cpu=1,memory=8Gi")
    site.batch("far-over", usage="cpu=1,memory=12Gi", notes={"lab/stuck-terminating": "true"})
    site.use("web", memory="51Gi")
    assert site.event("far-over", "Evicted") == (
        f"Evicted from {site.node}: the node uses 86Gi of 100Gi memory, past the high mark of 85Gi; "
        "it uses 12Gi and requests 1Gi"
    )
    consistently(lambda: site.staying() == {"web", "within", "over"}, 1.5)


@pytest.mark.slow
def test_a_long_grace_period_is_ended_and_costs_no_neighbour(cluster):
    cluster.controller(protection=SETTINGS | {"gracePeriod": "3s"})
    site = quiet_site(cluster)
    site.batch("neighbour", usage="cpu=1,memory=1Gi")
    stays = {"notes": {"lab/stuck-terminating": "true"}, "terminationGracePeriodSeconds": 86400}
    site.capped("slow", usage="cpu=3,memory=20Gi", **stays)
    site.api.delete(site.api.path("Pod", "slow", site.namespace))
    site.use("web", cpu="7")
    eventually(lambda: site.limit("slow") == 1000)
    site.use("web", cpu="1", memory="70Gi")
    assert site.event("slow", "Evicted").startswith(f"Ended its grace period on {site.node}: the node uses 91Gi")
    assert site.pod("slow")["metadata"]["deletionGracePeriodSeconds"] == 1
    assert not site.is_open()
    site.api.remove("Pod", "slow", site.namespace, grace=0)
    eventually(lambda: not site.annotation(PRESSURE))
    assert site.staying() == {"web", "neighbour"}


@pytest.mark.slow
def test_a_pod_that_hogs_cpu_in_its_init_container_is_evicted_and_its_neighbour_is_not(site):
    site.capped("neighbour", usage="cpu=500m,memory=1Gi")
    notes = NEVER | {"lab/stuck-in-init": "true", "lab/usage": "cpu=7,memory=1Gi"}
    spec = site.placement | {"initContainers": [sized("fetch", cpu=("100m", "8"))]}
    labels, notes["coloc.dev/isolation"] = {"coloc.dev/class": "batch"}, "capped"
    site.api.create(objects.pod("hog", site.namespace, sized(), labels=labels, annotations=notes, **spec))
    assert "an init container is running" in site.event("hog", "Evicted")
    eventually(lambda: site.is_open() and site.limit("neighbour") == 4000)
    assert site.staying() == {"web", "neighbour"}


@pytest.mark.parametrize("shield", ["budget", "two budgets", "backoffLimit", "priority"])
def test_a_pod_far_over_its_request_goes_alone_whatever_shields_it(cluster, site, shield):
    for name in ("one", "two"):
        site.batch(name, sized(memory=("8Gi", None)), usage="cpu=1,memory=8200Mi")
    marks = {"labels": {"coloc.dev/class": "batch"}, "annotations": NEVER | {"lab/usage": "cpu=1,memory=28Gi"}}
    job = objects.job("hog", site.namespace, 1, sized(), **marks, **site.placement)
    if shield == "backoffLimit":
        job["spec"]["backoffLimit"] = 0
    elif shield == "priority":
        cluster.create(
            {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "high"}, "value": 9}
        )
        job["spec"]["template"]["spec"]["priorityClassName"] = "high"
    site.api.create(job)
    [hog] = eventually(
        lambda: site.api.list("Pod", site.namespace, labelSelector="app=hog", fieldSelector="status.phase=Running")
    )
    name = hog["metadata"]["name"]
    for budget in {"budget": ["first"], "two budgets": ["first", "second"]}.get(shield, []):
        site.forbid_disruption("hog", budget)

    site.use("web", memory="44Gi")
    assert "it uses 28Gi and requests 1Gi" in site.event(name, "Evicted")
    assert site.staying() - {name} >= {"web", "one", "two"}
    assert bool(cluster.events(name, site.namespace, "EvictionBlocked")) == ("budget" in shield)


def test_of_two_pods_within_their_requests_the_one_under_a_budget_stays(site):
    site.batch("next", sized(memory=("20Gi", None)), usage="cpu=1,memory=15Gi")
    site.batch("guarded", sized(memory=("20Gi", None)), usage="cpu=1,memory=20Gi")  # The youngest would go.
    site.forbid_disruption("guarded")
    site.use("web", memory="52Gi")
    eventually(lambda: site.staying() == {"web", "guarded"})
    assert "disruption budget" in site.event("guarded", "EvictionBlocked")
    eventually(lambda: not site.annotation(PRESSURE))
    assert site.staying() == {"web", "guarded"}


def test_no_pod_goes_first_that_the_end_of_a_budget_s_delay_would_make_needless(site):
    for name, used in {"small": "11Gi", "free": "12Gi", "large": "24Gi"}.items():  # The youngest goes first.
        site.batch(name, sized(memory=(used, None)), usage=f"cpu=1,memory={used}")
    for name in ("large", "small"):
        site.forbid_disruption(name, name)
    site.use("web", memory="51Gi")
    site.event("large", "Evicted")
    assert site.staying() == {"web", "small", "free"}


def test_a_working_set_past_the_limit_evicts_nothing_while_the_node_has_room(site, controller):
    site.batch("rereads", sized(memory=("1Gi", "2Gi")), usage="cpu=1,memory=30Gi")
    eventually(lambda: site.annotation(OFFER)["memory"].get("batchUsed") == 30 << 30)
    five_readings(controller)
    assert (site.staying(), site.annotation(PRESSURE)) == ({"web", "rereads"}, {})


def test_under_cpu_pressure_a_sidecar_neither_lifts_a_yielding_pod_s_limit_nor_gives_it_one(site):
    shape, unlimited = sized(cpu=("500m", "1")), sized("helper", cpu=("10m", None), restartPolicy="Always")
    site.batch("busy", shape, usage=BUSY, initContainers=[unlimited])
    site.batch("modest", shape, usage="cpu=900m,memory=1Gi")
    proxy = sized("proxy", cpu=("10m", "100m"), restartPolicy="Always")
    site.batch("no-limit", sized(cpu=("500m", None)), usage=BUSY, initContainers=[proxy])
    site.use("web", cpu="6")
    assert "it uses 3, past its cpu limit of 1" in site.event("busy", "Evicted")
    assert site.staying() == {"web", "modest", "no-limit"}


def test_a_resize_policy_does_not_keep_a_capped_pod_from_being_throttled(site):
    site.capped("job", sized(resizePolicy=[{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]), usage=BUSY)
    site.use("web", cpu="7")
    eventually(lambda: site.limit("job") == 1000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "must keep a cpu limit"),
        ("{", "coloc.dev/resources: "),
        ('{"containers": {"main": {"limits": {"cpu": "4"}}}}', "must keep a memory limit"),
        ('{"containers": {"main": {"limits": {"cpu": "4", "memory": "5Gi"}}}}', "a memory limit of at most 4Gi"),
    ],
)
def test_an_edit_of_the_annotation_can_do_no_more_than_a_resize_could(site, text, cause):
    def edit(text):
        site.api.edit("Pod", "job", {"metadata": {"annotations": {"coloc.dev/resources": text}}}, site.namespace)

    limits = {"limits": [{"type": "Container", "max": {"memory": "4Gi"}}]}
    metadata = {"name": "most", "namespace": site.namespace}
    site.api.create({"apiVersion": "v1", "kind": "LimitRange", "metadata": metadata, "spec": limits})
    site.batch("job", sized(memory=("1Gi", "2Gi")))
    with pytest.raises(ApiError, match=cause):
        edit(text)
    edit('{"containers": {"main": {"limits": {"cpu": "8", "memory": "4Gi"}}}}')


def test_pods_that_cannot_be_throttled_are_evicted_unless_they_use_little(site):
    site.direct("restarts", rigid(), usage=BUSY)
    site.direct("idle", rigid(), usage="cpu=10m,memory=1Gi")
    site.capped("ignored", usage=BUSY, notes={"lab/ignore-resize": "true"})
    site.use("web", cpu="7")
    assert "container main has a resizePolicy that would restart it" in site.event("restarts", "Evicted")
    assert "the kubelet has not applied the resize" in site.event("ignored", "Evicted")
    assert (site.staying(), site.limit("idle")) == ({"web", "idle"}, 4000)


@pytest.mark.slow
def test_a_refused_resize_hurts_no_other_pod(site):
    site.capped("refused", usage=BUSY)
    other = Site(site.cluster, site.node)
    other.capped("job", usage=BUSY)
    limits = {"limits": [{"type": "Container", "min": {"cpu": "2"}}]}
    metadata = {"name": "newer", "namespace": site.namespace}
    site.api.create({"apiVersion": "v1", "kind": "LimitRange", "metadata": metadata, "spec": limits})
    site.use("web", cpu="7")
    assert "minimum cpu usage" in site.event("refused", "ResizeRefused")
    eventually(lambda: site.staying() == {"web"})
    eventually(lambda: other.limit("job") == 1000)


@pytest.mark.slow
def test_a_restore_that_a_quota_refuses_is_tried_until_it_passes(site):
    throttle_a_job(site)
    quota(site, {"limits.cpu": "2"})
    site.use("web", cpu="1")
    assert "exceeded quota" in site.event("job", "ResizeRefused")
    eventually(lambda: [held.get("trouble") for held in site.annotation(RECORD).get("pods", [])] == ["unrestored"])
    site.api.remove("ResourceQuota", "cpu", site.namespace)
    eventually(lambda: site.limit("job") == 4000)


@pytest.mark.slow
def test_stale_usage_evicts_nothing_and_changes_no_limit(site):
    throttle_a_job(site)
    site.cluster.sim.age_samples(600)
    eventually(lambda: site.annotation(PRESSURE).get("stale"))
    site.use("web", cpu="1", memory="95Gi")
    consistently(lambda: (site.staying(), site.limit("job")) == ({"web", "job"}, 1000), 2)
    site.cluster.sim.age_samples(0)
    eventually(lambda: site.staying() == {"web"})


@pytest.mark.slow
def test_a_backlog_does_not_fill_the_room_that_an_eviction_leaves(site):
    # With this threshold the node has capacity to lend throughout: only protection keeps it closed.
    site.api.edit("Node", site.node, {"metadata": {"annotations": {"coloc.dev/memory-threshold": "200"}}})
    site.batch("hog", usage="cpu=1,memory=5Gi")
    site.use("web", memory="86Gi")
    eventually(lambda: site.staying() == {"web"})
    labels = {"coloc.dev/class": "batch"}
    site.api.create(objects.job("backlog", site.namespace, 3, sized(), labels=labels, **site.placement))
    eventually(lambda: len(site.staying()) == 4)

    def bound():
        return site.api.list("Pod", site.namespace, labelSelector="app=backlog", fieldSelector="spec.nodeName!=")

    consistently(lambda: not bound(), 3)
    site.use("web", memory="10Gi")
    eventually(lambda: len(bound()) == 3)


@pytest.mark.slow
def test_a_new_controller_restores_what_a_killed_one_throttled(site):
    throttle_a_job(site)
    site.cluster.no_controller()
    site.use("web", cpu="1")
    site.cluster.controller(protection=SETTINGS)
    eventually(lambda: site.limit("job") == 4000 and site.is_open())


@pytest.mark.slow
def test_release_restores_limits_and_reopens_nodes_past_a_pod_that_fails(site):
    other = Site(site.cluster, site.node)
    site.capped("job", usage=BUSY)
    other.capped("job", usage=BUSY)
    site.use("web", cpu="7")
    eventually(lambda: (site.limit("job"), other.limit("job")) == (500, 500) and site.annotation(PRESSURE))
    site.cluster.no_controller()
    quota(site, {"limits.cpu": "2"})
    api = Api(Flags(kubeconfig=str(site.cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller"))))
    with pytest.raises(ColocError, match="exceeded quota"):
        list(release_protection(api.with_options(dry_run=True)))
    assert other.limit("job") == 500
    with pytest.raises(ColocError, match="exceeded quota"):
        list(release_protection(api))
    assert (other.limit("job"), site.annotation(PRESSURE), site.annotation(RECORD)) == (4000, {}, {})
    site.api.remove("ResourceQuota", "cpu", site.namespace)
    assert list(release_protection(api)) == [f"pod {site.namespace}/job: CPU limit restored to 4"]
    assert list(release_protection(api)) == []


@pytest.mark.slow
def test_observe_mode_restores_throttled_limits_and_then_only_reports(site, controller):
    throttle_a_job(site)
    controller.reconfigure(controller.config | {"mode": "observe"})
    eventually(lambda: site.limit("job") == 4000)
    site.use("web", memory="90Gi")
    assert "Would set the CPU limit to 1 of 4" in site.event("job", "WouldResize")
    assert "past the high mark of 85Gi" in site.event("job", "WouldEvict")
    consistently(lambda: (site.staying(), site.limit("job")) == ({"web", "job"}, 4000), 2)
    assert controller.metric("coloc_protection_evictions_total", result="observed") == 1
    assert (site.annotation(RECORD)["observed"], site.annotation(PRESSURE)) == (True, {})


@pytest.mark.slow
def test_starved_pods_are_evicted_one_by_one_until_the_rest_have_enough(cluster):
    cluster.controller(protection=SETTINGS | {"cpu": SETTINGS["cpu"] | {"evictStarvedAfter": "2s"}})
    site = quiet_site(cluster)
    for name in ("a", "b", "c", "d"):
        site.capped(name, usage="cpu=500m,memory=1Gi")
    site.use("web", cpu="6900m")
    eventually(lambda: len(site.staying()) == 3)
    consistently(lambda: len(site.staying()) == 3, 4)
    assert [each["cause"] for each in site.annotation(RECORD)["evicted"]] == ["starved", "starved"]


@pytest.mark.slow
def test_evictions_for_cpu_stop_at_the_rate_limit_and_relief_of_memory_does_not_wait_for_it(cluster):
    cluster.controller(protection=SETTINGS | {"evictionsPerMinute": 1})
    busy, full = quiet_site(cluster), quiet_site(cluster)
    for name in ("first", "second"):
        busy.batch(name, sized(cpu=("500m", "1")), usage="cpu=2,memory=1Gi")
        full.batch(name, usage="cpu=1,memory=3Gi")
    busy.use("web", cpu="6")
    assert "evictionsPerMinute is used up" in busy.event("second", "EvictionBlocked")
    full.use("web", memory="90Gi")
    eventually(lambda: full.staying() == {"web"})
    assert busy.staying() == {"web", "second"}


@pytest.mark.slow
def test_with_a_rate_of_zero_nothing_is_evicted_even_for_memory(cluster):
    cluster.controller(protection=SETTINGS | {"evictionsPerMinute": 0})
    site = quiet_site(cluster)
    site.batch("job", usage="cpu=1,memory=3Gi")
    site.use("web", memory="90Gi")
    assert "evictionsPerMinute is used up" in site.event("job", "EvictionBlocked")
    assert site.staying() == {"web", "job"}


@pytest.mark.slow
def test_nothing_is_evicted_while_pods_cannot_be_watched(cluster):
    cluster.no_controller()
    with Proxy(cluster.plane) as proxy:
        controller = cluster.replica(proxy.kubeconfig(), protection=SETTINGS).wait_leading()
        site = Site(cluster, cluster.node(cpu="10", memory="100Gi"))
        site.batch("job", usage="cpu=1,memory=3Gi")
        site.service(usage="cpu=1,memory=10Gi", requests={"cpu": "2"})
        # A watch keeps its order, so a controller that counts the service has seen the job running.
        eventually(lambda: site.annotation(OFFER)["cpu"].get("requested") == 2000)
        proxy.fault = lambda call: Failure(500) if call.path.startswith("/api/v1/pods") else None
        proxy.expire_watches()
        eventually(lambda: controller.metric("coloc_cache_current", kind="pods") == 0)
        site.use("web", memory="90Gi")
        assert "watch of pods is failing" in site.event("job", "EvictionBlocked")
        assert site.staying() == {"web", "job"}
        proxy.fault = lambda call: None
        eventually(lambda: site.staying() == {"web"})


@pytest.mark.slow
def test_capacity_writes_nothing_while_nodes_wait_to_be_throttled(cluster):
    resizing, proceed = threading.Event(), threading.Event()

    def hold_resizes(call):
        if "/resize" in call.path:
            resizing.set()
            proceed.wait()

    cluster.no_controller()
    cluster.after(proceed.set)
    with Proxy(cluster.plane) as proxy:
        controller = cluster.replica(proxy.kubeconfig(), protection=SETTINGS).wait_leading()
        sites = [quiet_site(cluster) for _ in range(6)]  # More than protection has workers.
        for site in sites:
            site.capped("job", usage=BUSY)
        proxy.fault = hold_resizes
        for site in sites:
            site.use("web", cpu="7")
        eventually(resizing.is_set)
        five_readings(controller)
        idle = Site(cluster, cluster.node(cpu="10", memory="100Gi"))
        five_readings(controller)
        assert idle.annotation(OFFER) == {}
        proceed.set()
        eventually(lambda: all(site.limit("job") == 1000 for site in sites) and idle.is_open())


def test_a_calm_node_is_not_planned_again_for_each_reading(site, controller):
    site.batch("job", usage="cpu=1,memory=1Gi")

    def plans_in_five_readings():
        before = controller.metric("coloc_reconciles_total", reconciler="protection")
        five_readings(controller)
        return controller.metric("coloc_reconciles_total", reconciler="protection") - before

    eventually(lambda: plans_in_five_readings() == 0)


@pytest.mark.slow
def test_new_usage_is_read_when_it_appears_and_not_at_the_next_interval(cluster):
    cluster.no_controller()  # A figure that it left on the node would stand until the next reading.
    site = quiet_site(cluster)
    eventually(lambda: site.api.list("pods.metrics.k8s.io", site.namespace))
    cluster.controller(protection=SETTINGS, usage={"interval": "20m", "staleAfter": "1h"})
    eventually(site.is_open)
    site.use("web", cpu="7")
    site.capped("job", usage=BUSY)
    eventually(lambda: site.limit("job") == 1000)
