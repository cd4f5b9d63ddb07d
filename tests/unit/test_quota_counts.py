"""The `hard` of the managed ResourceQuotas, against a model of Kubernetes' admission, and the order of their writes."""

from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.kube.objects import ResourceQuota
from coloc.quota import counts
from coloc.quota.api import ElasticQuota
from coloc.quota.tree import Tree
from coloc_controller.quota.counts import Backlog, Raise

SECRETS, STORAGE = "count/secrets", "requests.storage"


def tree(**specs):
    return Tree(
        msgspec.convert({"metadata": {"name": name}, "spec": spec}, ElasticQuota) for name, spec in specs.items()
    )


class Members:
    """Two leaves under one parent. A max of None is none."""

    def __init__(self, sizes, maxima, key=SECRETS):
        self.key, self.hard, self.writes = key, {}, 0
        self.under = {leaf: [f"{leaf}{n}" for n in range(size)] for leaf, size in zip("ab", sizes, strict=True)}
        self.under["top"] = self.under["a"] + self.under["b"]
        self.max = dict(zip(self.under, maxima, strict=True))
        self.used = dict.fromkeys(self.under["top"], 0)

    def reconcile(self):
        specs = {name: {"max": {} if most is None else {self.key: most}} for name, most in self.max.items()}
        for leaf in "ab":
            specs[leaf] |= {"parent": "top", "namespaces": self.under[leaf]}
        managed = {
            name: msgspec.convert({"metadata": {}, "status": {"used": {self.key: str(used)}}}, ResourceQuota)
            for name, used in self.used.items()
        }
        for name, keys in counts.allowances(tree(**specs), managed, ()).items():
            hard = keys[self.key].hard(self.hard.get(name))
            self.writes += hard != self.hard.get(name)
            self.hard[name] = hard

    def offered(self, name):
        return max(0, self.hard[name] - self.used[name])

    def left(self, quota):
        return max(0, self.max[quota] - sum(self.used[name] for name in self.under[quota]))

    def room(self, name):
        return min(self.left(quota) for quota in (name[0], "top") if self.max[quota] is not None)


MAXIMA = st.integers(0, 60) | st.integers(0, 3000)
CHANGES = st.lists(st.tuples(st.integers(0, 7), st.integers(-40, 40) | st.integers(-3000, 3000)), max_size=4)


@given(
    st.tuples(st.integers(1, 4), st.integers(1, 4)),
    st.tuples(st.none() | MAXIMA, st.none() | MAXIMA, MAXIMA),
    st.sampled_from([SECRETS, STORAGE]),
    st.lists(st.tuples(CHANGES, st.none() | st.tuples(st.sampled_from(["a", "b", "top"]), MAXIMA)), max_size=12),
)
def test_the_bound_holds_and_room_is_offered_whatever_was_created_deleted_or_edited(sizes, maxima, key, rounds):
    members = Members(sizes, maxima, key)
    for changes, edit in [*rounds, ([], None)]:
        members.reconcile()
        for quota, names in members.under.items():
            if members.max[quota] is not None:
                left = members.left(quota)
                assert max(map(members.offered, names)) <= left, "one namespace alone can overshoot"
                assert sum(map(members.offered, names)) - left <= (len(names) - 1) * left
        for name in members.used:
            room = members.room(name)
            assert members.offered(name) >= (room if key == STORAGE or room <= 24 else 0.75 * room)
        settled = members.writes
        members.reconcile()
        assert members.writes == settled

        for number, change in changes:  # All before the controller looks again.
            name = members.under["top"][number % len(members.used)]
            members.used[name] = max(0, members.used[name] + min(change, members.offered(name)))
        if edit:
            members.max[edit[0]] = edit[1]


def test_one_namespace_can_fill_the_quota_in_few_rounds():
    members, rounds = Members((2, 2), (None, None, 100_000)), 0
    members.reconcile()
    while offered := members.offered("a0"):
        members.used["a0"] += offered
        members.reconcile()
        rounds += 1
    assert (members.used["a0"], rounds) == (100_000, 5)


def test_far_from_the_max_a_tenth_of_the_room_is_taken_and_given_back_with_no_write():
    members = Members((10, 10), (None, None, 1000))
    members.reconcile()
    for change in [1] * 100 + [-1] * 100:
        members.used["a0"] += change
        members.reconcile()
    assert members.writes == 20


@pytest.mark.parametrize(
    "key",
    [STORAGE, "fast.storageclass.storage.k8s.io/requests.storage", "services.nodeports"],
)
def test_where_one_object_can_take_all_that_is_left_all_of_it_is_offered(key):
    members = Members((2, 2), (None, None, 1000), key)
    members.reconcile()
    assert set(members.hard.values()) == {1000}


def test_a_namespace_that_shares_its_max_with_none_gets_all_of_it():
    members = Members((1, 2), (1000, 1000, 10_000))
    members.reconcile()
    assert members.hard == {"a0": 1000, "b0": 875, "b1": 875}


def test_quotas_take_turns_together_only_if_they_share_a_count():
    quotas = tree(
        company={"max": {"cpu": 100}},
        division={"parent": "company", "max": {SECRETS: 10}},
        team={"parent": "division", "max": {SECRETS: 5}},
        other={"parent": "company", "max": {SECRETS: 5}},
    )
    assert [counts.sharing(quotas, quotas.quotas[name]).name for name in ("team", "other")] == ["division", "other"]


@pytest.fixture
def clock():
    clock = SimpleNamespace(now=0.0)
    clock.monotonic = lambda: clock.now
    return clock


def test_a_lowering_goes_before_any_raise_and_new_plans_do_not_put_a_raise_off(clock):
    backlog = Backlog(clock)
    backlog.replace({"patient": Raise(5), "short": Raise(0), "bursting": Raise(0, not_before=4.5)})
    clock.now = 4
    backlog.replace({"patient": Raise(5), "short": Raise(0), "bursting": Raise(0, not_before=4.5), "lower": None})
    assert ([backlog.pop_due() for _ in range(3)], backlog.delay()) == (["lower", "short", None], 0.5)
    clock.now = 5
    assert ([backlog.pop_due() for _ in range(3)], backlog.delay()) == (["bursting", "patient", None], None)


@pytest.mark.parametrize(("write", "at_once"), [(Raise(0), 100), (None, 300)])
def test_only_raises_are_paced(clock, write, at_once):
    backlog = Backlog(clock)
    backlog.replace({f"member-{n}": write for n in range(300)})
    assert sum(backlog.pop_due() is not None for _ in range(300)) == at_once
