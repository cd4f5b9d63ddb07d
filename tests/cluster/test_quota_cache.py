"""The leader's quota cache beside a real API server, with a pod cache that the test holds back."""

import threading
import time

import pytest

from coloc.api import Conflict
from coloc.kube.kinds import NODES, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import REQUIRED
from coloc.quota import reads
from coloc.quota.api import ELASTIC_QUOTAS, GATE, MANAGED
from coloc_controller.quota.cache import Growth, QuotaWatches
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.preemption import ClaimGrowthReconciler, ReclaimReconciler
from coloc_controller.quota.scheduler import Scheduler
from tests.lab.waiting import eventually
from tests.support.manager import leading_manager
from tests.support.quota import Team, manifest

pytestmark = pytest.mark.slow  # They need the shared controller stopped.

GATED = {"schedulingGates": [{"name": GATE}]}


class Leader:
    """Its caches see only what `sees` shows them, and it lifts no gate."""

    def __init__(self, cluster, is_stand_in=lambda pod: False, **settings):
        self.manager = leading_manager(cluster, **settings)
        trees = self.manager.quota_trees
        self.watches = QuotaWatches(self.manager, is_stand_in)
        self.scheduler = Scheduler(self.manager, self.watches)
        self._caches = {PODS: self.manager.pods, NODES: self.manager.nodes, ELASTIC_QUOTAS: trees.cache}
        self.sees(*self._caches)

    @property
    def cache(self):
        return self.watches.cache

    def sees(self, *kinds):
        for kind in kinds:
            self._caches[kind].list_once()

    def admits(self, team):
        self.scheduler.reconcile()
        return {name for name in team.names() if self.cache.assumed((team.name, name))}


@pytest.fixture
def team(cluster):
    cluster.no_controller()
    cluster.node(cpu="64")
    return Team(cluster, observed=False, max={"cpu": "2"})


def test_a_new_leader_counts_the_lifts_that_its_cache_has_missed(cluster, team):
    for name in "abc":
        team.add(name, **GATED)
    leader = Leader(cluster)
    cluster.api.edit("Pod", "c", {"spec": {"schedulingGates": None}}, team.name)
    team.add("unseen")
    assert leader.admits(team) == set()


def test_a_new_leader_does_not_count_deleted_pods_beside_those_that_took_their_place(cluster, team):
    team.add("old", 2)
    leader = Leader(cluster)
    cluster.api.delete(cluster.api.path("Pod", "old", team.name), gracePeriodSeconds=0)
    team.add("new", 2, **GATED)
    assert leader.admits(team) == {"new"}
    leader.cache.mark_all()
    assert leader.admits(team) == {"new"}
    assert leader.cache.accounting.leaves[team.name].used["cpu"] == 2000

    team.add("old", 1)
    leader.sees(PODS)
    leader.admits(team)
    assert leader.cache.accounting.leaves[team.name].used["cpu"] == 3000


def test_an_admission_counts_before_the_cache_shows_it_until_the_pod_is_seen_to_have_changed(cluster, team):
    team.add("first", 2, **GATED)
    leader = Leader(cluster)
    assert leader.admits(team) == {"first"}
    team.add("second", 1, **GATED)
    leader.sees(PODS)
    assert leader.admits(team) == {"first"}
    larger = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": "3"}}}]}}
    cluster.api.patch(cluster.api.path("Pod", "first", team.name, "resize"), larger, "strategic")
    leader.sees(PODS)
    assert leader.admits(team) == {"second"}


def test_a_lift_that_meets_a_conflict_is_tried_again_while_the_pod_is_gated(cluster, team, monkeypatch):
    def refuse(*_):
        raise Conflict("by an admission plugin", 409)

    team.add("first", **GATED)
    leader, key = Leader(cluster), (team.name, "first")
    assert leader.admits(team) == {"first"}
    monkeypatch.setattr(leader.manager.pods, "patch", refuse)
    assert leader.scheduler._ungate(key)
    cluster.api.edit("Pod", "first", {"spec": {"schedulingGates": None}}, team.name)
    leader.sees(PODS)
    assert leader.scheduler._ungate(key) is None


def test_a_recount_leaves_no_pod_out_while_a_watch_marks_others(cluster, team):
    def marks_others(pod):
        leader.cache.mark_pods((team.name, f"{pod.name}-{n}") for n in range(10_000))

    for name in "ab":
        team.add(name)
    team.add("next", **GATED)
    leader = Leader(cluster, is_stand_in=marks_others)
    assert leader.admits(team) == set()
    assert {name for namespace, name in leader.cache.accounting.pods if namespace == team.name} == {"a", "b", "next"}


def test_a_new_leader_honours_the_last_one_s_grant(cluster, team):
    team.add("waiting", **GATED)
    leader = Leader(cluster)
    grant = {"namespace": team.name, "pod": "direct", "uid": "not-stored-yet", "amounts": {"cpu": "2"}, "granted": True}
    cluster.api.edit("ElasticQuota", team.name, {"status": {"reservations": {"x": grant}}}, subresource="status")
    assert leader.admits(team) == set()


def test_a_pod_that_two_webhooks_ask_for_in_one_cycle_counts_once(cluster, team):
    asked = {"namespace": team.name, "pod": "direct", "uid": "one", "amounts": {"cpu": "2"}, "preemptible": True}
    reservations = {"a": asked, "b": asked}
    cluster.api.edit("ElasticQuota", team.name, {"status": {"reservations": reservations}}, subresource="status")
    Leader(cluster).admits(team)
    assert [each.get("granted") for each in team.status["reservations"].values()] == [True, True]


def test_a_granted_pod_counts_when_the_cache_has_it_and_has_not_yet_called_its_handlers(cluster, team):
    leader = Leader(cluster)
    leader.admits(team)
    team.add("waiting", **GATED)
    leader.sees(PODS)
    uid = team.add("direct", 2, nodeName=cluster.node())["metadata"]["uid"]
    grant = {"namespace": team.name, "pod": "direct", "uid": uid, "amounts": {"cpu": "2"}}
    grant |= {"preemptible": True, "granted": True}
    cluster.api.edit("ElasticQuota", team.name, {"status": {"reservations": {"x": grant}}}, subresource="status")
    leader.sees(ELASTIC_QUOTAS)
    assert leader.admits(team) == set()
    leader.manager.pods._handlers.clear()
    leader.sees(PODS)
    assert leader.admits(team) == set()


def test_a_pod_is_not_let_through_just_because_its_quota_is_too_new_for_the_cache(cluster, team):
    leader = Leader(cluster)
    newer = Team(cluster, observed=False, max={"cpu": "0"})
    newer.add("early", **GATED)
    leader.sees(PODS)
    assert leader.admits(newer) == set()
    cluster.api.remove("ElasticQuota", newer.name)
    assert leader.admits(newer) == {"early"}


def test_a_stand_in_goes_at_once_and_counts_only_when_it_stops_being_one(cluster, team):
    stand_ins = {"copy"}
    team.add("copy", 5, **GATED)
    leader = Leader(cluster, lambda pod: pod.name in stand_ins)
    assert leader.admits(team) == {"copy"}
    assert not leader.cache.accounting.leaves[team.name].asked
    stand_ins.clear()
    eventually(lambda: leader.admits(team) and leader.cache.accounting.leaves[team.name].used.get("cpu") == 5000)


def test_a_leader_that_is_elected_again_publishes_nothing_from_its_last_term(cluster, team):
    leader = Leader(cluster)
    leader.admits(team)
    assert leader.scheduler.latest
    leader.manager.leader.begin_term()
    assert leader.scheduler.latest is None


def test_a_cycle_that_fails_half_way_is_followed_by_a_recount(cluster, team):
    failures = []

    def is_stand_in(pod):
        if failures and pod.name == "running":
            raise failures.pop()
        return False

    leader = Leader(cluster, is_stand_in)
    leader.admits(team)
    team.add("running", 2)
    team.add("waiting", **GATED)
    leader.sees(PODS)
    failures.append(RuntimeError("once"))
    with pytest.raises(RuntimeError):
        leader.admits(team)
    assert leader.admits(team) == set()


def test_a_pod_that_can_never_be_counted_does_not_stop_the_gate(cluster, team):
    def is_stand_in(pod):
        assert pod.name != "poison"

    team.add("poison")
    team.add("waiting", **GATED)
    leader = Leader(cluster, is_stand_in)
    for _ in range(2):
        with pytest.raises(AssertionError):
            leader.admits(team)
    assert leader.admits(team) == {"waiting"}


@pytest.mark.parametrize("raised", [False, True])
def test_reclaim_waits_for_the_cycle_under_way_which_may_find_room(cluster, team, raised):
    counting = threading.Event()

    def is_stand_in(pod):
        if pod.name == "slow":
            counting.set()
            time.sleep(1)

    cluster.create(manifest("parent", min={"cpu": "2"}, max={"cpu": "2"}))
    owner = Team(cluster, observed=False, parent="parent", min={"cpu": "2"})
    borrower = Team(cluster, observed=False, parent="parent", min={"cpu": "0"})
    borrower.add("borrowed", 2)
    eventually(borrower.running)
    owner.add("entitled", 2, **GATED)
    leader = Leader(cluster, is_stand_in, quota={"reclaimAfter": "100ms"})
    reclaim = ReclaimReconciler(leader.manager, leader.scheduler)
    leader.manager.nodes.current = True
    assert leader.admits(owner) == set()
    reclaim.reconcile()
    time.sleep(0.1)

    if raised:
        cluster.api.edit("ElasticQuota", "parent", {"spec": {"max": {"cpu": "4"}}})
    team.add("slow")
    leader.sees(PODS, ELASTIC_QUOTAS)
    cycle = threading.Thread(target=leader.scheduler.reconcile)
    cycle.start()
    assert counting.wait(10)
    reclaim.reconcile()
    cycle.join()
    assert bool(borrower.running()) == raised


def test_a_pod_that_has_outgrown_its_quota_is_not_forgotten_while_nothing_is_counted(cluster, team):
    growth = Growth((team.name, "grown"), team.add("grown", 3)["metadata"]["uid"], frozenset({"cpu"}))
    leader = Leader(cluster)
    growths = ClaimGrowthReconciler(leader.manager, leader.watches, leader.scheduler)
    leader.admits(team)
    leader.manager.leader.begin_term()
    assert growths.reconcile(growth)
    leader.admits(team)
    growths.reconcile(growth)
    assert not team.names(lambda pod: "deletionTimestamp" not in pod["metadata"])


def test_a_retry_from_the_last_term_deletes_no_resourcequota(cluster, team):
    team.edit(max={"count/configmaps": "5"})
    manager = Leader(cluster).manager
    counts = ManagedQuotas(manager)
    manager.namespaces.list_once()
    counts._plan()
    counts._write(team.name)
    manager.cache(RESOURCE_QUOTAS).list_once()
    manager.leader.begin_term()
    counts._write(team.name)
    assert manager.api.find(RESOURCE_QUOTAS, MANAGED, team.name)


def test_pods_with_too_many_rules_get_no_reclaim_and_do_not_hold_up_that_of_another_team(cluster, monkeypatch):
    cluster.no_controller()
    cluster.node(cpu="41")
    borrower, first, second = (Team(cluster, observed=False, min={"cpu": cpu}) for cpu in ("0", "40", "1"))
    borrower.add("borrowed", 41)
    eventually(borrower.running)
    terms = [{"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": f"app-{n}"}}} for n in range(50)]
    for number in range(40):
        first.add(f"picky-{number}", affinity={"podAntiAffinity": {REQUIRED: terms}})
    second.add("plain")
    eventually(
        lambda: all(
            len(each.names(lambda pod: "conditions" in pod["status"])) == len(each.names()) for each in (first, second)
        )
    )
    searched, placement_of = [], reads.placement_of
    monkeypatch.setattr(reads, "placement_of", lambda api, key: searched.append(key[1]) or placement_of(api, key))
    leader = Leader(cluster, quota={"reclaimAfter": "1ms"})
    reclaim = ReclaimReconciler(leader.manager, leader.scheduler)
    leader.manager.nodes.current = True
    leader.scheduler.reconcile()

    eventually(lambda: reclaim.reconcile() and not borrower.running())
    assert searched.index("plain") <= 20
