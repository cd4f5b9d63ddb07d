"""Who may wait, the room that is promised at creation, and which new pods replace those that waited."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.admission import fallback
from coloc.admission.fallback import Replacements
from coloc.capacity import reservations
from coloc.capacity.reservations import Answer, IdleRoom
from coloc.config.sections import AdmissionConfig, MaxWait
from coloc.kube.nodeset import Need
from coloc.kube.objects import Metadata, Object
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH_CPU, FALLBACK, FALLING_BACK, LENDING, MAX_WAIT, PROMISE
from tests.lab import objects
from tests.support import typed
from tests.unit.test_admission import converted

ONE_CORE = Need({BATCH_CPU: 1000, "pods": 1})
UNSCHEDULABLE = {"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable"}]}


def pod(name, annotations=None, owner="batch/v1 Job", **fields):
    main = objects.container(requests={BATCH_CPU: "1000"})
    return typed.pod(name, "ns", main, annotations=annotations, owner=owner, **fields)


def node(name, cores, slots=110, labels=None):
    allocatable = {BATCH_CPU: str(1000 * cores), "pods": str(slots)}
    return typed.node(name, allocatable, labels={LENDING: "true"} if labels is None else labels)


def room_of(*nodes, bound=(), spare=0):
    idle = IdleRoom(lambda name: [each for each in bound if each.spec.node_name == name], lambda _node: spare)
    for each in nodes:
        idle.node_changed(each.name, each)
    return idle


def fill(idle, now=0):
    """Creates pods one by one, and returns the nodes that they are promised."""
    nodes = []
    while not isinstance(promise := idle.promise(ONE_CORE, now), Answer):
        idle.pod_changed(None, pod(promise, {PROMISE: promise}), now)
        nodes.append(reservations.node_of(promise))
    assert promise is Answer.FULL
    return nodes


@pytest.mark.parametrize(
    ("on_pod", "on_namespace", "wait"),
    [("5m", "1h", "5m"), (None, "1h", "1h"), (None, None, "30s"), ("never", "0s", "never")],
)
def test_the_nearest_max_wait_holds(on_pod, on_namespace, wait):
    own, around = (Object(Metadata(annotations={MAX_WAIT: text} if text else {})) for text in (on_pod, on_namespace))
    assert str(fallback.max_wait(own, around, AdmissionConfig(max_wait=MaxWait(30)))) == wait


@pytest.mark.parametrize("written", ["", "5", "-1s", "soon", "inf", "nan", "\x1b[2J"])
def test_a_pod_with_a_broken_max_wait_stays_ordinary_and_is_told_why(written):
    manifest = objects.pod("p", "ns", annotations={MAX_WAIT: written})
    after, conversion = converted(manifest)
    assert after == manifest
    [warning] = conversion.warnings
    assert warning.startswith(f"the pod stays ordinary: {MAX_WAIT}: {written!r} is not a duration")


@pytest.mark.parametrize(
    ("owner", "wait", "at_creation"),
    [
        ("batch/v1 Job", "0s", True),
        ("batch/v1 Job", "1m", False),
        ("apps/v1 ReplicaSet", "1m", False),
        (None, "1m", True),
        ("v1 Pod", "1m", True),  # A Spark driver.
        ("batch.volcano.sh/v1alpha1 Job", "1m", True),
        (None, "never", False),
    ],
)
def test_only_a_pod_that_its_owner_replaces_gets_to_wait(owner, wait, at_creation):
    assert fallback.decided_at_creation(pod("p", owner=owner), MaxWait.parse(wait)) is at_creation


def test_a_pod_that_fell_back_is_not_converted_when_the_webhook_is_invoked_again():
    manifest = fallback.marked(objects.pod("p", "ns"), fallback.FallbackReason.NO_ROOM)
    assert converted(manifest)[0] == manifest


def test_a_pod_that_requests_batch_resources_by_itself_cannot_fall_back():
    main = objects.container(requests={BATCH_CPU: "500"})
    after, conversion = converted(objects.pod("p", "ns", main, annotations={MAX_WAIT: "0s"}))
    assert (conversion.max_wait, after["metadata"]["annotations"][MAX_WAIT]) == (None, "never")


def test_promises_take_turns_and_end_with_the_room():
    bound = [pod("running", nodeName="b"), pod("done", nodeName="b", status={"phase": "Succeeded"})]
    assert fill(room_of(node("a", 3), node("b", 2), node("closed", 9, labels={}), bound=bound)) == list("abaa")


def test_spare_pod_slots_are_not_promised():
    assert len(fill(room_of(node("a", 50, slots=10), spare=2))) == 8


def test_room_returns_when_a_pod_never_appears_and_a_dry_run_takes_none():
    idle = room_of(node("a", 1))
    assert (
        reservations.node_of(idle.promise(ONE_CORE, 0, dry_run=True))
        == reservations.node_of(idle.promise(ONE_CORE, 0))
        == "a"
    )
    assert idle.promise(ONE_CORE, 4) is Answer.FULL
    assert fill(idle, now=5) == ["a"]


def test_a_full_cluster_has_room_again_when_a_pod_ends_or_a_node_grows_or_opens():
    bound = [pod("running", nodeName="a")]
    idle = room_of(node("a", 1), node("b", 0), bound=bound)
    assert fill(idle) == []
    idle.pod_changed(bound.pop(), None, 0)
    assert fill(idle) == ["a"]
    idle.node_changed("b", node("b", 1))
    assert fill(idle) == ["b"]
    for name in "cd":
        idle.node_changed(name, node(name, 1))
    idle.node_changed("d", None)
    assert fill(idle) == ["c"]


@pytest.mark.parametrize(
    "refused",
    [
        Need({BATCH_CPU: 2000, "pods": 1}),
        Need(ONE_CORE.amounts, Constraints(node_name="other")),
        Need(ONE_CORE.amounts, Constraints(frozenset({("pool", "gpu")}))),
    ],
)
def test_a_cluster_that_is_full_for_one_pod_has_room_for_another(refused):
    idle = room_of(node("a", 1))
    assert idle.promise(refused, 0) is Answer.FULL
    assert reservations.node_of(idle.promise(Need(ONE_CORE.amounts, Constraints()), 0)) == "a"


def test_a_waiting_pod_holds_room_until_the_scheduler_turns_it_down():
    idle, waiting = room_of(node("a", 1)), pod("waiting")
    idle.pod_changed(None, waiting, 0)
    assert fill(idle) == []
    idle.pod_changed(waiting, pod("waiting", status=UNSCHEDULABLE), 0)
    assert fill(idle) == ["a"]


@given(
    st.integers(1, 30),
    st.lists(st.tuples(st.sampled_from(["ask", "ask", "store", "watch"]), st.booleans()), min_size=60),
)
def test_two_replicas_overshoot_by_at_most_a_third_however_late_their_watches_are(cores, steps):
    replicas = [room_of(node("a", cores)) for _ in range(2)]
    admitted, stored, seen, promised = ([], []), [], [0, 0], 0
    for step, one in steps:
        if step == "ask" and not isinstance(promise := replicas[one].promise(ONE_CORE, 0), Answer):
            admitted[one].append(pod(promise, {PROMISE: promise}))
            promised += 1
        elif step == "store" and admitted[one]:
            stored.append(admitted[one].pop(0))
        elif step == "watch" and seen[one] < len(stored):
            replicas[one].pod_changed(None, stored[seen[one]], 0)
            seen[one] += 1
    assert promised <= cores + -(-cores // 3)


def left_by(*waited, now=0):
    replacements = Replacements()
    for name, labels in waited:
        marked = pod(name, {FALLING_BACK: "true"}, labels=labels)
        replacements.pod_changed(pod(name, labels=labels), marked, now)
        replacements.pod_changed(marked, None, now)
    return replacements


def test_each_pod_that_waited_lets_one_pod_of_its_owner_be_ordinary():
    replacements = left_by(("a", None), ("b", None))
    assert not replacements.take(pod("stranger", owner="apps/v1 ReplicaSet"), 1)
    assert replacements.take(pod("probe"), 1, dry_run=True)
    assert [replacements.take(pod("new"), 1) for _ in range(3)] == [True, True, False]
    replacements.pod_changed(None, pod("new", {FALLBACK: "waited-too-long"}), 2)
    # The other was refused after its admission, and its owner tries again.
    assert [replacements.take(pod("new"), 10) for _ in range(2)] == [True, False]


def test_a_replacement_that_another_replica_admitted_fills_the_place():
    replacements = left_by(("a", None))
    replacements.pod_changed(None, pod("new", {FALLBACK: "waited-too-long"}), 1)
    assert not replacements.take(pod("later"), 2)


def test_the_place_of_an_indexed_pod_goes_to_the_same_index_and_does_not_last():
    first, second = ({"batch.kubernetes.io/job-completion-index": index} for index in "01")
    assert not left_by(("a", first)).take(pod("new", labels=second), 1)
    assert left_by(("a", first)).take(pod("new", labels=first), 1)
    assert not left_by(("a", first)).take(pod("new", labels=first), 601)


def test_a_marked_pod_that_finds_a_node_leaves_no_place():
    replacements, marked = Replacements(), pod("a", {FALLING_BACK: "true"})
    replacements.pod_changed(None, marked, 0)
    replacements.pod_changed(marked, pod("a", {FALLING_BACK: "true"}, nodeName="n"), 1)
    assert not replacements.take(pod("new"), 1)


def test_a_pod_with_new_constraints_costs_no_pass_over_the_nodes(monkeypatch):
    judged = []
    monkeypatch.setattr(Constraints, "obstacle", lambda _self, each: judged.append(each.name))
    idle = room_of(*(node(f"n{number}", 8) for number in range(100)))
    assert reservations.node_of(idle.promise(Need(ONE_CORE.amounts, Constraints()), 0)) == "n0"
    assert judged == ["n0"]
