"""The gate and reclaim together, on random pools and taints, beside a model scheduler that owes them no favours."""

import itertools
from dataclasses import dataclass, field, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.quota.pods import PodGroup
from coloc.quota.preemption import ReclaimPlanner, find_preemptors
from coloc.quota.scheduler import schedule
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from coloc.quota.victims import DisplacementBackoff
from tests.support.quota_scenes import (
    GPU,
    NOW,
    accounting_of,
    decide,
    forests,
    gated,
    leaves,
    member,
    on_pool,
    quota,
    usable,
)

NODES = st.dictionaries(
    st.sampled_from(["a1", "a2", "b1", "b2", "T1", "T2"]), st.integers(2, 8), min_size=1, max_size=4
)
REACH = st.tuples(st.sampled_from(["", "", "a", "b", "T", "typo"]), st.booleans())
FLAT = st.lists(st.integers(0, 8), min_size=2, max_size=4).map(
    lambda mins: [quota(f"q{n}", m) for n, m in enumerate(mins)]
)


@dataclass
class Model:
    """Each victim is replaced at once. The scheduler takes pods and nodes in an order that the test chooses."""

    quotas: list
    nodes: dict
    backwards: bool
    pods: dict = field(default_factory=dict)
    reach: dict = field(default_factory=dict)
    giving_back: set = field(default_factory=set)
    promised: dict = field(default_factory=dict)
    unhelped: set = field(default_factory=set)
    backoff: DisplacementBackoff = field(default_factory=lambda: DisplacementBackoff(lambda pod: pod.gang or pod.key))

    def submit(self, team, gpus, reach, preemptible, count, priority=0):
        number = len(self.pods)
        gang = member(f"gang/{number}", count) if count > 1 else None
        for n in range(number, number + count):
            pod = gated(
                str(n), team, gpus, created=n, preemptible=preemptible, constraints=on_pool(*reach), member=gang
            )
            self.pods[pod.key], self.reach[pod.key] = replace(pod, priority=priority), reach

    def can_use(self, pod, node):
        pool, tolerates = self.reach[pod.key]
        return pool in ("", node[0]) and (tolerates or node[0].islower())

    def free(self, node, without=()):
        return self.nodes[node] - sum(p.amounts[GPU] for p in self.pods.values() if p.node == node and p not in without)

    def held(self, team, without=()):
        return sum(p.amounts[GPU] for p in self.pods.values() if p.quota == team and p.node and p not in without)

    def snapshot(self):
        accounting = accounting_of(self.pods.values(), **self.nodes)
        return Snapshot(Tree(self.quotas), accounting, {}, self.giving_back, self.promised)

    def settle(self):
        assert not all(self.admit() or self.bind() or self.reclaim() for _ in range(300)), "evictions do not end"

    def admit(self):
        let_in = schedule(self.snapshot(), unhelped=self.unhelped).admitted
        self.pods.update({pod.key: replace(pod, waiting=False, unschedulable=True) for pod in let_in})
        for gang in {pod.gang for pod in let_in} - {None}:
            assert not any(pod.waiting for pod in self.pods.values() if pod.gang == gang)
        return let_in

    def bind(self):
        order = reversed if self.backwards else iter
        for pod in order([pod for pod in self.pods.values() if pod.unschedulable]):
            for node in order(self.nodes):
                if self.can_use(pod, node) and self.free(node) >= pod.amounts[GPU]:
                    self.pods[pod.key] = replace(pod, node=node, unschedulable=False)
                    return True
        return False

    def reclaim(self):
        if self.promised and all(self.pods[key].node for key in self.promised):
            return self.end_reclaim()
        snapshot = self.snapshot()
        decisions = decide(snapshot)
        for group in find_preemptors(snapshot, decisions):
            plan = ReclaimPlanner(snapshot, NOW, budgets_of=lambda _: [], max_grace=120).plan(
                group.not_displacing() if self.backoff.held_until(group) > NOW else group, usable(snapshot, group)
            )
            if plan is None and group.first.waiting and group.first.key not in self.unhelped:
                self.unhelped.add(group.first.key)
                return True
            if plan and plan.victims:
                self.unhelped.clear()
                self.backoff.record(group.first, plan.victims, NOW, 300)
                assert len(plan.placements) == len(group.pods)
                self.pods.update({v.key: replace(v, node="", waiting=True, unschedulable=False) for v in plan.victims})
                for gang in {victim.gang for victim in plan.victims} - {None}:
                    assert all(pod.waiting for pod in self.pods.values() if pod.gang == gang)
                self.giving_back |= {victim.quota for victim in plan.victims}
                self.promised = {pod.key: node for pod, node in plan.placements}
                return True
        return self.end_reclaim()

    def end_reclaim(self):
        was_underway, self.giving_back, self.promised = bool(self.promised), set(), {}
        return was_underway


@st.composite
def settled(draw, quotas, gangs=False, priorities=(0,)):
    """Pods arrive one by one."""
    model = Model(draw(quotas), draw(NODES), draw(st.booleans()))
    counts = st.sampled_from([1, 1, 2, 3] if gangs else [1])
    preemptible = st.sampled_from([True, True, True, False])
    work = st.tuples(
        st.sampled_from(leaves(model.quotas)),
        st.integers(1, 4),
        REACH,
        preemptible,
        counts,
        st.sampled_from(priorities),
    )
    for each in draw(st.lists(work, min_size=4, max_size=14)):
        model.submit(*each)
        model.settle()
    return model


@given(settled(forests(5), gangs=True) | settled(forests(5), gangs=True, priorities=(0, 1, 2)))
def test_evictions_end_and_no_max_is_passed(model):
    snapshot = model.snapshot()
    for each in snapshot.tree.quotas.values():
        assert snapshot.used[each.name].get(GPU, 0) <= each.max.get(GPU, 999)


@given(settled(FLAT) | settled(FLAT, priorities=(0, 1, 2)))
def test_every_owner_that_can_be_served_is_served(model):
    snapshot = model.snapshot()
    floors = {name: min(share.floor, share.entitled) for name, share in snapshot.shares[GPU].items()}

    def above_their_min(gone):
        """Even with the largest one left."""
        by_team = [[pod for pod in gone if pod.quota == team] for team in {pod.quota for pod in gone}]
        return all(
            model.held(own[0].quota, own) + max(pod.amounts[GPU] for pod in own) > floors[own[0].quota]
            for own in by_team
        )

    for pod in model.pods.values():
        if pod.node or model.held(pod.quota) + pod.amounts[GPU] > floors[pod.quota]:
            continue
        if pod.waiting and not pod.preemptible and snapshot.passes_min(pod):
            continue  # Other services of its own have filled the min, and may yet get a node.
        for node in filter(lambda node: model.can_use(pod, node), model.nodes):
            others = [p for p in model.pods.values() if p.node == node and p.preemptible and p.quota != pod.quota]
            sets = (gone for size in range(len(others) + 1) for gone in itertools.combinations(others, size))
            assert not any(model.free(node, gone) >= pod.amounts[GPU] and above_their_min(gone) for gone in sets), pod


@given(settled(FLAT, gangs=True) | settled(FLAT, gangs=True, priorities=(0, 1, 2)))
def test_nothing_that_could_run_stays_gated_beside_idle_room(model):
    for pod in model.pods.values():
        if pod.waiting and pod.preemptible:
            slots = sum(model.free(node) // pod.amounts[GPU] for node in model.nodes if model.can_use(pod, node))
            assert slots < (pod.member.size if pod.member else 1), pod


def test_evictions_end_when_a_team_s_own_batch_work_takes_its_service_s_room():
    quotas = [quota("a", 4), quota("b", 8), quota("idle", 5), quota("c", 7)]
    model = Model(quotas, {"a1": 8, "T": 3, "b": 4, "a2": 2}, backwards=False)
    work = [("b", 4, ANY, True, 1), ("c", 3, ("", False), True, 2), ("a", 4, ANY, True, 1)]
    for each in [*work, ("a", 3, ("a", False), False, 1), ("a", 2, ON_A, True, 1)]:
        model.submit(*each)
        model.settle()
    assert all(pod.node for pod in model.pods.values() if not pod.preemptible)


def test_a_gang_for_which_pods_were_evicted_passes_the_gate_though_stuck_pods_fill_its_share():
    model = Model([quota("top", 4), quota("a", parent="top")], {"a": 4, "T": 4}, backwards=True)
    for each in [
        (4, ("typo", True), True, 1),
        (1, ("", False), True, 1),
        (2, ANY, True, 3),
        (1, ("T", True), False, 2),
    ]:
        model.submit("a", *each)
        model.settle()
    assert all(pod.node for pod in model.pods.values() if not pod.preemptible)


def test_evictions_end_when_two_teams_urgent_work_wants_the_same_node():
    model = Model([quota("a", 4), quota("b", 1)], {"a2": 2, "b1": 3, "a1": 7}, backwards=False)
    work = [("b", 2, ANY, 0), ("b", 3, ON_A, 2), ("a", 4, ("b", True), 0), ("a", 4, ANY, 0), ("a", 1, ANY, 0)]
    for team, gpus, reach, priority in [*work, ("a", 3, ANY, 2)]:
        model.submit(team, gpus, reach, True, 1, priority)
        model.settle()
    assert not model.promised


def test_evictions_end_when_another_team_s_pending_pod_would_take_what_urgent_work_frees():
    model = Model([quota("a", 5), quota("b", 6), quota("idle", 13)], {"a1": 6, "T1": 5}, backwards=True)
    work = [("b", 4, ON_A, True, 1, 2), ("a", 3, ("", False), True, 1), ("b", 3, ("", False), True, 1)]
    for each in [*work, ("a", 1, ON_A, False, 2)]:
        model.submit(*each)
        model.settle()
    assert not model.promised


def test_evictions_end_when_urgent_work_s_right_would_end_as_its_displaced_pod_returns():
    model = Model([quota("a", 2), quota("b", 4), quota("c", 3)], {"T2": 5, "a2": 7}, backwards=True)
    work = [("c", 1, ("T", True), False, 1, 2), ("c", 4, ON_A, True, 1, 2), ("a", 3, ON_A, True, 1, 2)]
    work += [("c", 1, ("", False), True, 2, 1), ("b", 3, ("T", True), True, 1), ("b", 3, ("", False), True, 1, 1)]
    for each in work:
        model.submit(*each)
        model.settle()
    assert not model.promised


def test_urgent_work_does_not_trade_its_team_s_running_pod_for_room_that_another_team_would_reclaim():
    model = Model([quota("idle", 8), quota("a", 8), quota("b", 6)], {"a2": 4, "a1": 3, "T1": 5, "b1": 4}, False)
    work = [("a", 1, ("T", True), False, 2, 2), ("a", 3, ANY, True, 3, 2), ("b", 4, ("b", True), True, 1, 1)]
    for each in [*work, ("a", 4, ("b", False), True, 1), ("b", 1, ("a", False), False, 2)]:
        model.submit(*each)
        model.settle()
    assert model.held("a") == 6


def test_an_urgent_gang_s_first_pod_does_not_hide_the_room_that_another_team_would_reclaim():
    model = Model([quota("a", 8), quota("b", 2), quota("c", 1)], {"a1": 3, "b1": 2, "a2": 7}, backwards=True)
    work = [("a", 3, ANY, False, 2, 2), ("b", 2, ON_A, True, 1), ("c", 2, ANY, True, 2, 1), ("a", 3, ANY, True, 1, 1)]
    for each in [*work, ("b", 1, ON_A, True, 3, 1)]:
        model.submit(*each)
        model.settle()
    assert model.held("b") == 2


def test_urgent_work_does_not_count_on_an_entitlement_that_shrinks_as_it_is_placed():
    quotas = [quota("a", 6), quota("b", 7), quota("c", 4), quota("idle", 4)]
    model = Model(quotas, {"T2": 5, "a2": 5, "b2": 7, "a1": 8}, backwards=False)
    work = [("c", 1, ANY, True, 2, 2), ("a", 3, ("", False), True, 1, 1), ("b", 4, ("", False), True, 3, 2)]
    for each in [*work, ("b", 4, ("b", True), True, 1), ("c", 2, ("b", True), True, 2, 1)]:
        model.submit(*each)
        model.settle()
    assert model.held("b") == 4


def test_urgent_work_at_its_max_starts_though_a_borrower_is_pending_past_the_gate():
    model = Model([quota("a", 2, 3), quota("b", 0)], {"a1": 3}, backwards=True)
    for _ in range(3):
        model.submit("a", 1, ANY, True, 1)
    model.settle()
    model.submit("b", 1, ANY, True, 1)
    model.pods["b", "3"] = replace(model.pods["b", "3"], waiting=False, unschedulable=True)
    model.submit("a", 1, ANY, True, 1, priority=1)
    model.settle()
    assert model.pods["a", "4"].node


def test_evictions_end_when_displacing_and_reclaiming_undo_each_other():
    quotas = [quota("idle", 8), quota("a", 5), quota("b", 8)]
    model = Model(quotas, {"b1": 7, "T2": 5, "b2": 7}, backwards=True)
    work = [("b", 4, ANY, True, 2, 2), ("b", 3, ("", False), True, 1, 1), ("a", 3, ("", False), True, 3, 1)]
    for each in [*work, ("a", 3, ("T", True), True, 1, 2)]:
        model.submit(*each)
        model.settle()
    assert model.backoff.held_until(PodGroup((model.pods["b", "0"],))) > NOW


ANY, ON_A = ("", True), ("a", True)
# Each of these went round and round under some simpler rule.
LOOPS = {
    "a replacement within its scaled-down min": (
        [quota("a", 3), quota("b", 3), quota("c", 6), quota("d", 8)],
        {"a": 8},
        [("b", 2, ANY, 1), ("d", 3, ANY, 1), ("b", 1, ANY, 1), ("d", 2, ANY, 1), ("a", 1, ANY, 1)],
    ),
    "a min that moves with the free room": (
        [quota("p", 10, 10), quota("a", 2, 5, parent="p", lend=False), quota("q", 4, 7), quota("b", 6, parent="q")],
        {"a1": 2, "a2": 2, "T": 6},
        [("a", 2, ("T", True), 2), ("b", 3, ANY, 1)],
    ),
    "a replacement within its min under a full max": (
        [quota("p", 2, 2), quota("a", 2, parent="p"), quota("b", 6, 6, parent="p")],
        {"T": 7, "b": 8},
        [("a", 2, ("", False), 1), ("b", 1, ANY, 1)],
    ),
    "a small victim that outranks the preemptor": (
        [quota("a", 3), quota("b", 3), quota("c", 2)],
        {"a": 5, "b": 3, "T": 2},
        [("a", 4, ON_A, 1), ("c", 2, ("", False), 1), ("b", 3, ON_A, 1), ("b", 2, ANY, 2)],
    ),
}


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(("quotas", "nodes", "work"), LOOPS.values(), ids=list(LOOPS))
def test_evictions_end_in_scenes_that_are_rare_by_chance(quotas, nodes, work, backwards):
    model = Model(quotas, nodes, backwards)
    for team, gpus, reach, count in work:
        model.submit(team, gpus, reach, True, count)
        model.settle()
    assert not model.promised
