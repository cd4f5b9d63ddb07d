"""Who may wait, the room that is promised at creation, and which new pods replace those that waited."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.admission import fallback, history
from coloc.admission.fallback import FallbackReason
from coloc.admission.history import History, Vacancies
from coloc.capacity import reservations
from coloc.capacity.reservations import Answer, Room
from coloc.config.sections import AdmissionConfig, MaxWait
from coloc.kube import pods
from coloc.kube.jobs import CronJob, Job
from coloc.kube.nodeset import Need, free_room
from coloc.kube.objects import Metadata, Object, timestamp
from coloc.kube.scheduling import Constraints
from coloc.names import (
    BATCH_CPU,
    EVICTING,
    FALLBACK,
    FALLING_BACK,
    HELD,
    HISTORY,
    ISOLATION,
    LENDING,
    MAX_WAIT,
    OUTGREW,
    PROMISE,
)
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
    return typed.node(name, allocatable, labels=labels or {LENDING: "true", HELD: "true"})


def room_of(*nodes, bound=()):
    idle = Room(lambda on: free_room(on, [each for each in bound if each.spec.node_name == on.name]), pods.is_batch)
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
    manifest = objects.pod("p", "ns", annotations={FALLBACK: "no-idle-capacity"})
    assert converted(manifest)[0] == manifest


def test_a_pod_that_requests_batch_resources_by_itself_cannot_fall_back():
    main = objects.container(requests={BATCH_CPU: "500"})
    after, conversion = converted(objects.pod("p", "ns", main, annotations={MAX_WAIT: "0s"}))
    assert (conversion.max_wait, after["metadata"]["annotations"][MAX_WAIT]) == (None, "never")


def test_promises_take_turns_and_end_with_the_room():
    bound = [pod("running", nodeName="b"), pod("done", nodeName="b", status={"phase": "Succeeded"})]
    assert fill(room_of(node("a", 3), node("b", 2), bound=bound)) == list("abaa")


def test_nodes_with_no_service_are_promised_last_and_one_by_one():
    a, b = (node(name, 2, labels={LENDING: "true"}) for name in "ab")
    assert fill(room_of(a, b, node("c", 2), node("d", 2))) == list("cdcdaabb")


def test_no_more_pod_slots_are_promised_than_there_are():
    assert len(fill(room_of(node("a", 50, slots=8)))) == 8


def test_a_gang_gets_a_promise_only_if_all_of_it_has_room():
    idle = room_of(node("a", 2), node("b", 1))
    assert idle.promise(ONE_CORE, 0, count=4) is Answer.FULL
    assert isinstance(idle.promise(ONE_CORE, 0, count=3, hold=3), str)
    assert fill(idle) == []


def test_a_gated_pod_keeps_its_room_only_for_a_moment_and_others_wait_that_out():
    idle = room_of(node("a", 1))
    promise = idle.promise(ONE_CORE, 0)
    idle.pod_changed(None, pod("gated", {PROMISE: promise}, schedulingGates=[{"name": "coloc.dev/quota"}]), 0)
    assert idle.promise(ONE_CORE, 0.5) is Answer.NOT_YET
    assert fill(idle, now=1) == ["a"]


def test_room_returns_when_a_pod_never_appears_and_a_dry_run_takes_none():
    idle = room_of(node("a", 1))
    assert (
        reservations.node_of(idle.promise(ONE_CORE, 0, hold=0))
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


DISRUPTED = {"conditions": [{"type": "DisruptionTarget", "status": "True"}]}


def batch(name, annotations=None, **fields):
    return pod(name, {ISOLATION: "yielding"} | (annotations or {}), **fields)


def left_by(*waited):
    vacancies = Vacancies()
    for name, labels in waited:
        marked = batch(name, {FALLING_BACK: "waited-too-long"}, labels=labels)
        vacancies.pod_changed(batch(name, labels=labels), marked, 0)
        vacancies.pod_changed(marked, None, 0)
    return vacancies


def successor(vacancies, name, now=1, **fields):
    """Creates the pod that fills the first vacancy."""
    annotations = {HISTORY: vacancies.find(pod(name, **fields), now).history.annotation}
    vacancies.pod_changed(None, batch(name, annotations, **fields), now)
    return annotations


def test_each_pod_that_waited_leaves_one_vacancy_for_its_owner():
    vacancies = left_by(("a", None), ("b", None))
    assert not vacancies.find(pod("stranger", owner="apps/v1 ReplicaSet"), 1)
    assert vacancies.find(pod("new"), 1).mark == "waited-too-long"
    successor(vacancies, "c")
    successor(vacancies, "d")
    assert not vacancies.find(pod("later"), 2)


def test_two_replicas_that_give_out_the_same_vacancy_fill_both():
    vacancies = left_by(("a", None), ("b", None))
    vacancies.pod_changed(None, batch("d", successor(vacancies, "c")), 1)
    assert not vacancies.find(pod("later"), 2)


def test_the_place_of_an_indexed_pod_goes_to_the_same_index_and_does_not_last():
    first, second = ({"batch.kubernetes.io/job-completion-index": index} for index in "01")
    assert not left_by(("a", first)).find(pod("new", labels=second), 1)
    assert left_by(("a", first)).find(pod("new", labels=first), 1)
    assert not left_by(("a", first)).find(pod("new", labels=first), 601)


def test_a_marked_pod_that_finds_a_node_leaves_no_place():
    vacancies, marked = Vacancies(), batch("a", {FALLING_BACK: "true"})
    vacancies.pod_changed(None, marked, 0)
    assert vacancies.find(pod("new"), 0)
    vacancies.pod_changed(marked, batch("a", {FALLING_BACK: "true"}, nodeName="n"), 1)
    assert not vacancies.find(pod("new"), 1)


def test_a_pod_that_succeeds_in_its_grace_period_leaves_no_place():
    vacancies, evicted = Vacancies(), batch("a", nodeName="n", status=DISRUPTED)
    vacancies.pod_changed(None, evicted, 0)
    assert vacancies.find(pod("new"), 0).history.evictions == 1
    vacancies.pod_changed(evicted, batch("a", nodeName="n", status=DISRUPTED | {"phase": "Succeeded"}), 1)
    assert not vacancies.find(pod("new"), 1)


def test_a_pod_that_is_deleted_before_it_has_started_hands_its_history_on():
    vacancies, past = Vacancies(), {HISTORY: History(evictions=1, outgrew=True).annotation}
    untracked = batch("a", past | {EVICTING: "true"}, nodeName="n")
    vacancies.pod_changed(batch("a", past, nodeName="n"), untracked, 0)
    vacancies.pod_changed(untracked, None, 0)
    assert vacancies.find(pod("new"), 1).history.outgrew


def test_a_history_outlasts_evictions_and_the_works_own_failures():
    vacancies, annotations = Vacancies(), {OUTGREW: "true"}
    for name, end in ("a", DISRUPTED), ("b", {"phase": "Failed"}), ("c", DISRUPTED):
        running, ended = (batch(name, annotations, nodeName="n", status=status) for status in ({}, end))
        vacancies.pod_changed(running, ended, 0)
        annotations = successor(vacancies, "next")
    past = history.of(pod("d", annotations))
    assert (past.evictions, past.outgrew) == (2, True)


@pytest.mark.parametrize(("owner", "evictions"), [("batch/v1 Job", 2), ("apps/v1 ReplicaSet", 1)])
def test_work_without_an_end_forgets_an_eviction_after_a_long_run(owner, evictions):
    vacancies = Vacancies()
    evicted = batch("a", {HISTORY: History(evictions=1).annotation}, owner=owner, nodeName="n", status=DISRUPTED)
    later = evicted.created.timestamp() + 7200
    vacancies.pod_changed(None, evicted, later)
    assert vacancies.find(pod("new", owner=owner), later).history.evictions == evictions


@pytest.mark.parametrize(
    ("outgrew", "reason", "evictions", "counts"),
    [
        ("memory-limit", "", 0, False),
        ("memory-limit", "", 1, True),
        ("memory-request", "", 3, False),
        ("memory-request", "", 4, True),
        ("cpu-limit", "", 9, False),
        (None, "Evicted", 3, False),
        (None, "Evicted", 4, True),
        (None, "", 9, False),
    ],
)
def test_only_memory_that_a_batch_pod_keeps_outgrowing_is_its_own_fault(outgrew, reason, evictions, counts):
    past = History(evictions=evictions, outgrew=bool(outgrew and evictions))
    annotations = {HISTORY: past.annotation} | ({OUTGREW: outgrew} if outgrew else {})
    assert history.is_own_fault(batch("p", annotations, status={"reason": reason})) is counts


@pytest.mark.parametrize(
    ("status", "never"),
    [
        ({"initContainerStatuses": [{"name": "init", "state": {"waiting": {}}}]}, True),
        ({"initContainerStatuses": [{"name": "init", "state": {"waiting": {}}, "restartCount": 1}]}, False),
        ({"initContainerStatuses": [{"name": "init", "state": {"terminated": {}}}]}, False),
        ({"containerStatuses": [{"name": "main", "state": {"running": {}}}, {"name": "pulling"}]}, False),
    ],
)
def test_a_pending_pod_has_started_once_any_of_its_containers_has(status, never):
    pending = pod("p", nodeName="n", initContainers=[objects.container("init")], status=status | {"phase": "Pending"})
    assert pods.never_started(pending) is never


@pytest.mark.parametrize("written", ["", "[]", '{"evictions": "many"}', '{"since": 1e999}'])
def test_a_spoilt_history_is_none(written):
    assert history.of(pod("p", {HISTORY: written})) == History()


START = 1_800_000_000


def patience(past=None, wait="30m", schedule=None, **spec):
    job = msgspec.convert({"spec": spec, "status": {"startTime": timestamp(START)}}, Job)
    cron_job = schedule and msgspec.convert({"spec": schedule}, CronJob)
    return fallback.patience(pod("p"), past or History(), MaxWait.parse(wait), job, cron_job)


@pytest.mark.parametrize(
    ("given", "wait"),
    [
        ({}, 1800),
        ({"past": History(since=START + 5000, evictions=1)}, 1800),
        ({"activeDeadlineSeconds": 600}, 30),
        ({"activeDeadlineSeconds": 10**6}, 1800),
        ({"schedule": {"schedule": "*/10 * * * *"}}, 1800),
        ({"schedule": {"schedule": "*/10 * * * *", "concurrencyPolicy": "Replace"}}, 30),
        ({"schedule": {"schedule": "@hourly", "concurrencyPolicy": "Forbid"}}, 180),
        ({"schedule": {"schedule": "@every 90s", "concurrencyPolicy": "Replace"}}, 4.5),
        ({"schedule": {"schedule": "0 0 31 2 *", "concurrencyPolicy": "Replace"}}, 1800),
    ],
)
def test_a_jobs_wait_runs_from_its_start_and_leaves_it_time_for_its_deadline(given, wait):
    found = patience(**given)
    assert (found.due - START, found.shuns_idle) == (wait, False)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"past": History(evictions=2)}, FallbackReason.EVICTED),
        ({"past": History(evictions=1), "activeDeadlineSeconds": 600}, FallbackReason.EVICTED),
        ({"past": History(evictions=1, outgrew=True)}, FallbackReason.OUTGREW),
        ({"backoffLimit": 0}, FallbackReason.RUNS_ONCE),
    ],
)
def test_work_that_cannot_afford_an_eviction_shuns_idle_capacity_unless_it_never_falls_back(given, reason):
    assert patience(**given).reason is reason
    assert not patience(wait="never", **given).shuns_idle


def test_other_work_keeps_the_start_of_its_first_pod():
    assert fallback.patience(pod("p"), History(since=START), MaxWait(60), None, None).due == START + 60


def test_a_pod_with_new_constraints_costs_no_pass_over_the_nodes(monkeypatch):
    judged = []
    monkeypatch.setattr(Constraints, "obstacle", lambda _self, each: judged.append(each.name))
    idle = room_of(*(node(f"n{number}", 8) for number in range(100)))
    assert reservations.node_of(idle.promise(Need(ONE_CORE.amounts, Constraints()), 0)) == "n0"
    assert not judged
