"""Which nodes are vacated, and which of their pods go. A node has 8 cores, and `vacateAfter` is 300 s."""

import itertools
from dataclasses import dataclass

import msgspec
import pytest

from coloc import config
from coloc.capacity import vacate
from coloc.capacity.vacate import Occupancy, VacateReason, Vacating
from coloc.kube.autoscalers import ABOUT_TO_GO, DO_NOT_DISRUPT, INITIALIZED, NODE_POOL, SAFE_TO_EVICT, NodePool
from coloc.kube.fit import Cluster, Placement
from coloc.kube.objects import REQUIRED, Node, Pod, timestamp
from coloc.kube.pdb import DisruptionBudget
from coloc.names import BATCH_CPU, FALLBACK, VACATE
from tests.lab import objects
from tests.support import typed

NOW = 1_000_000  # Monday 12 January 1970, 13:46:40 UTC.
DISRUPTED = "karpenter.sh/disrupted"
CANDIDATE = "DeletionCandidateOfClusterAutoscaler"
GUARD = msgspec.convert(
    {"metadata": {"namespace": "ns"}, "spec": {"selector": {"matchLabels": {"app": "guarded"}}}}, DisruptionBudget
)
SERIAL = itertools.count()
SETTINGS = config.parse("capacity: {neverVacate: [pool=kept], karpenter: {atOnce: 2}}").capacity


def pod(name, requests, owner="Job", annotations=None, age=0, ports=(), **spec):
    main = objects.container(requests=requests, ports=list(ports))
    manifest = objects.pod(name, "ns", main, labels={"app": name.split("-")[0]}, annotations=annotations, **spec)
    manifest["metadata"] |= {"uid": name, "creationTimestamp": timestamp(NOW - age)}
    return typed.owned_by(manifest, owner, "o", "batch/v1" if owner == "Job" else "apps/v1") if owner else manifest


def service(cpu="5", owner="ReplicaSet", name=None, **fields):
    return pod(name or f"web-{next(SERIAL)}", {"cpu": cpu}, owner, **fields)


def batch(name="task", **fields):
    return pod(name, {BATCH_CPU: "1000"}, **fields)


@dataclass(frozen=True)
class Seen(Occupancy):
    """With the manifests that the API server would list."""

    manifests: tuple = ()


def seen(
    name,
    *pods,
    labels=None,
    zone="a",
    taint=None,
    record=None,
    drifted=False,
    forced=False,
    ready=True,
    slots=110,
    **pool,
):
    """A pod named `once` must not run twice, and one named `guarded` has a disruption budget that allows nothing."""
    labels = {NODE_POOL: "default", INITIALIZED: "true"} if labels is None else labels
    metadata = {"name": name, "labels": labels | {"host": name, "zone": zone}}
    metadata["annotations"] = {VACATE: msgspec.json.encode(record).decode()} if record else {}
    status = {"allocatable": {"cpu": "8", "pods": str(slots)}, "conditions": [{"type": "Ready", "status": str(ready)}]}
    spec = {"taints": [{"key": taint, "effect": "NoSchedule"}] if taint else []}
    node = msgspec.convert({"metadata": metadata, "spec": spec, "status": status}, Node)
    bound = tuple(each | {"spec": each["spec"] | {"nodeName": name}} for each in pods)
    pool = msgspec.convert({"metadata": {"name": "default"}, "spec": pool}, NodePool)
    return Seen(
        node,
        msgspec.convert(bound, list[Pod]),
        pool,
        drifted,
        forced,
        lambda each: each.name == "once",
        lambda _namespace: [GUARD],
        bound,
    )


def plan(*nodes, now=NOW):
    def placements_on(source):
        return {
            pod.key: Placement(msgspec.convert(manifest, Pod))
            for pod, manifest in zip(source.pods, source.manifests, strict=True)
        }

    cluster = Cluster.of([each.node for each in nodes], list, [pod for each in nodes for pod in each.pods])
    return vacate.plan(nodes, cluster, placements_on, SETTINGS, now)


def reasons(*cluster, **options):
    return {name: record.reason for name, record in plan(*cluster, **options).items() if record.reason}


def departures(node, reason, after=300, slots=0):
    return [each.name for each in vacate.departures(node, Vacating(reason, NOW - after, slots), SETTINGS, NOW)]


def evicted(node, *others):
    """Those that go once the notice from this round has run out."""
    record = plan(node, *others)[node.node.name]
    return [each.name for each in vacate.departures(node, record, SETTINGS, NOW + 300)]


def budgets(*rules, **disruption):
    return {"disruption": {"budgets": list(rules), **disruption}}


@pytest.mark.parametrize(
    ("node", "reason"),
    [
        (seen("a", batch(), service(owner="DaemonSet")), "no-services"),
        (seen("a", batch(), service(annotations={FALLBACK: "waited-too-long"})), "no-services"),
        (seen("a", batch(), service()), None),
        (seen("a", batch(), labels={}), None),
        (seen("a", batch(), replicas=1), None),
        (seen("a", batch(), disruption={"consolidateAfter": "Never"}), None),
        (seen("a", batch(), labels={NODE_POOL: "default", "pool": "kept"}), None),
        (seen("a", batch(), service(), labels={}, taint="DeletionCandidateOfClusterAutoscaler"), "marked"),
        (seen("a", batch(), service(), drifted=True), "drifted"),
        (seen("a", batch(annotations={DO_NOT_DISRUPT: "true"}), service(), drifted=True), None),
    ],
)
def test_why_a_node_is_vacated(node, reason):
    assert reasons(node).get("a") == reason


def test_drifted_nodes_go_a_few_at_a_time_and_those_that_have_begun_first():
    begun = seen("z", service(), drifted=True, record=Vacating(VacateReason.DRIFTED, NOW - 10))
    others = [seen(name, service(), batch(), drifted=True) for name in "abc"]
    assert reasons(*others, begun) == {"a": "drifted", "z": "drifted"}


def test_a_trial_needs_room_that_the_services_can_reach_and_a_pool_that_moves_pods():
    light, heavy = seen("light", service("2"), batch()), seen("heavy", service("5"), batch())
    assert reasons(light, heavy) == {"light": "trial"}
    pinned = (seen(name, service("2", nodeSelector={"host": name}), batch()) for name in "ab")
    assert reasons(*pinned) == {}
    assert reasons(seen("light", service("4"), batch()), heavy) == {}
    never = {"disruption": {"consolidationPolicy": "WhenEmpty"}}
    assert reasons(seen("light", service("2"), batch(), **never), seen("heavy", service(), batch(), **never)) == {}


def apart(topology):
    term = {"topologyKey": topology, "labelSelector": {"matchLabels": {"app": "web"}}}
    return {"affinity": {"podAntiAffinity": {REQUIRED: [term]}}}


def spread(topology):
    rule = {"topologyKey": topology, "labelSelector": {"matchLabels": {"app": "web"}}, "maxSkew": 1}
    return {"topologySpreadConstraints": [rule | {"whenUnsatisfiable": "DoNotSchedule"}]}


@pytest.mark.parametrize("rule", [apart("host"), spread("host"), spread("zone"), {"ports": [{"hostPort": 80}]}])
def test_no_trial_puts_together_replicas_that_must_be_apart(rule):
    first, second = (seen(name, service("1", **rule), batch(), zone=name) for name in "ab")
    assert reasons(first, second) == {}
    roomy = seen("roomy", service("500m", name="other"), zone="c", labels={})
    assert reasons(first, second, roomy) == {"a": "trial"}  # The second would meet the first there.


def test_the_services_of_one_node_are_spread_with_regard_to_each_other():
    light = seen("light", service("1", **spread("host")), service("1", **spread("host")), batch())
    one, two = (seen(name, service("4", name=name), labels={}) for name in ("one", "two"))
    assert reasons(light, one) == {}
    assert reasons(light, one, two) == {"light": "trial"}


def test_a_service_is_not_in_its_own_way():
    light = seen("light", service("1", **apart("zone")), batch())
    assert reasons(light, seen("heavy", service(name="other"))) == {"light": "trial"}


def test_two_trials_do_not_count_on_the_same_room():
    nodes = [seen(name, service("3"), batch()) for name in "abc"]
    assert list(reasons(*nodes).values()) == ["trial"]


@pytest.mark.parametrize("destination", [{"disruption": {"consolidateAfter": "1m"}}, {"slots": 2}])
def test_a_destination_closes_if_its_batch_pods_would_stand_in_the_way(destination):
    found = reasons(seen("light", service("2")), seen("heavy", service("5"), batch(), **destination))
    assert found == {"light": "trial", "heavy": "destination"}


def test_a_trial_that_comes_to_nothing_backs_off_for_twice_as_long_each_time():
    heavy, tried = seen("heavy", service("7")), Vacating(VacateReason.TRIAL, NOW, failures=1)
    assert plan(seen("light", service("1"), record=tried), heavy, now=NOW + 899)["light"] == tried
    failed = plan(seen("light", service("1"), record=tried), heavy, now=NOW + 900)["light"]
    assert failed == Vacating(failures=2, retry_at=NOW + 900 + 7200)
    light = seen("light", service("1"), batch(), record=failed)
    assert reasons(light, heavy, now=failed.retry_at - 1) == {}
    assert reasons(light, heavy, now=failed.retry_at) == {"light": "trial"}


def test_a_trial_does_not_count_on_the_room_that_a_draining_nodes_services_need():
    light, heavy = seen("light", service("4"), batch()), seen("heavy", service("4500m"))
    roomy = seen("roomy", service("4"))
    assert reasons(light, heavy, roomy) == {"light": "trial"}
    assert reasons(light, heavy, roomy, seen("going", service("4"), taint="karpenter.sh/disrupted")) == {}


def test_a_trial_has_not_failed_if_karpenter_takes_its_destination():
    tried = seen("tried", service("3"), record=Vacating(VacateReason.TRIAL, NOW))
    taken = seen("taken", service("3"), taint="karpenter.sh/disrupted", record=Vacating(VacateReason.DESTINATION, NOW))
    assert plan(tried, taken, now=NOW + 400)["tried"] == Vacating()


def test_a_destination_stays_closed_until_the_services_have_left_the_node_that_karpenter_takes():
    waiting = seen("heavy", service("5"), batch(), record=Vacating(VacateReason.DESTINATION, NOW, slots=1))
    draining = seen("light", service("2"), taint="karpenter.sh/disrupted")
    assert plan(draining, waiting, now=NOW + 400)["heavy"] == Vacating(VacateReason.DESTINATION, NOW)
    assert reasons(seen("light", taint="karpenter.sh/disrupted"), waiting, now=NOW + 400) == {}
    assert reasons(draining, waiting, now=NOW + 900) == {}  # A drain can hang.


@pytest.mark.parametrize("taint", [ABOUT_TO_GO, DISRUPTED])
def test_pods_have_their_notice_unless_the_node_is_about_to_go(taint):
    pods = batch("old", age=50), batch("young")
    assert departures(seen("a", *pods, taint=CANDIDATE), VacateReason.MARKED, after=299) == []
    assert departures(seen("a", *pods, taint=CANDIDATE), VacateReason.MARKED) == ["young", "old"]
    assert departures(seen("a", *pods, taint=taint), VacateReason.MARKED, after=0) == ["young", "old"]


UNSAFE = batch("unsafe", annotations={SAFE_TO_EVICT: "false"})
HOLDERS = [batch("once"), batch("bare", owner=None), batch("step", owner="Workflow"), UNSAFE]
OBSTACLES = [batch("held", annotations={DO_NOT_DISRUPT: "true"}), batch("guarded")]


def scene(reason, *pods, **options):
    """A node that would be vacated for this reason, and one with room."""
    services = [] if reason == "no-services" else [service("2")]
    node = seen("a", *services, batch(), *pods, drifted=reason == "drifted", **options)
    return node, seen("roomy", service(), labels={})


@pytest.mark.parametrize("reason", ["no-services", "drifted", "trial"])
@pytest.mark.parametrize("other", HOLDERS + OBSTACLES, ids=lambda pod: pod["metadata"]["name"])
def test_nothing_is_evicted_in_vain_while_one_pod_holds_the_node(other, reason):
    assert evicted(*scene(reason)) == ["task"]
    assert evicted(*scene(reason, other)) == []
    record = plan(*scene(reason, other))["a"]
    closed = reason == "no-services" or (reason == "drifted" and other in HOLDERS)
    assert record.reason == (reason if closed else None)
    assert record.blocked.startswith(f"pod ns/{other['metadata']['name']} ") == (reason != "trial")


def test_a_pod_holds_its_node_only_for_the_time_that_it_asks():
    assert evicted(*scene("trial", batch("held", annotations={DO_NOT_DISRUPT: "1m"}, age=61))) == ["task", "held"]


def test_a_marked_node_loses_only_the_pods_that_may_go():
    pods = batch(), *HOLDERS, OBSTACLES[0]
    assert evicted(seen("a", *pods, taint=CANDIDATE)) == ["task"]
    assert evicted(seen("a", *pods, taint=ABOUT_TO_GO)) == ["task", "unsafe"]  # Its Job would pay for the loss.


@pytest.mark.parametrize("held", [service("1", name="guarded"), service("1", annotations={DO_NOT_DISRUPT: "true"})])
def test_a_service_that_karpenter_may_not_evict_keeps_the_node_open_unless_its_drift_is_forced(held):
    assert reasons(*scene("trial", held)) == reasons(*scene("drifted", held)) == {}
    assert evicted(*scene("drifted", held, OBSTACLES[0], forced=True)) == ["task"]


def test_an_attempt_goes_on_when_its_own_evictions_use_up_a_batch_pods_budget():
    begun = Vacating(VacateReason.DRIFTED, NOW - 310)
    assert plan(*scene("drifted", batch("guarded"), record=begun))["a"] == begun


def test_a_drifted_node_waits_closed_for_its_holder_with_no_deadline_and_lets_others_go_first():
    one = budgets({"nodes": "1"}) | {"drifted": True}
    waiting = plan(seen("a", service(), batch("once"), **one))["a"]
    later, other = NOW + 86400, seen("b", service(), batch(), **one)
    records = plan(seen("a", service(), batch("once"), record=waiting, **one), other, now=later)
    assert records == {"a": waiting, "b": Vacating(VacateReason.DRIFTED, later)}

    free = seen("a", service(), batch(), record=waiting, **one)
    behind = plan(free, seen("b", service(), batch(), record=records["b"], **one), now=later)["a"]
    assert (behind.reason, behind.under_way) == ("drifted", False)
    assert plan(free, other, now=later) == {"a": Vacating(VacateReason.DRIFTED, later), "b": Vacating()}


def test_only_a_few_drifted_nodes_wait_closed():
    assert len(reasons(*(seen(name, service(), batch("once"), drifted=True) for name in "abcd"))) == 2


@pytest.mark.parametrize(
    ("reason", "its_own"), [("no-services", "Empty"), ("drifted", "Drifted"), ("trial", "Underutilized")]
)
def test_a_freeze_stops_the_evictions_for_the_reasons_that_it_names(reason, its_own):
    others = sorted({"Empty", "Drifted", "Underutilized"} - {its_own})
    assert evicted(*scene(reason, **budgets({"nodes": "0", "reasons": others}))) == ["task"]
    for freeze in {"nodes": "0"}, {"nodes": "0%", "reasons": [its_own]}:
        frozen = scene(reason, **budgets({"nodes": "100%"}, freeze))
        assert evicted(*frozen) == []
        assert reasons(*frozen) == ({"a": reason} if reason == "no-services" else {})
        assert ("nodepool/default" in plan(*frozen)["a"].blocked) == (reason != "trial")


@pytest.mark.parametrize(
    ("schedule", "duration", "frozen"),
    [
        ("0 9 * * mon-fri", "8h", True),
        ("0 9 * * sat,sun", "8h", False),
        ("0 9 * * *", "4h30m0s", False),
        ("0 18 * * 5", "68h", True),
        ("@daily", "14h", True),
        ("@daily", "10m", False),
        ("0 13 * * *", "51m", False),  # It ends before the notice does, at 13:51:40.
        ("0 13 * * *", "52m", True),
        ("53 13 * * *", "1h", True),  # It begins before Karpenter could have the node.
        ("54 13 * * *", "1h", False),
        ("0 0 9 * * *", "1m", True),  # Karpenter cannot read these two, and then takes nothing.
        ("61 * * * *", "1m", True),
    ],
)
def test_a_freeze_counts_if_it_is_due_when_karpenter_would_take_the_node(schedule, duration, frozen):
    freeze = budgets({"nodes": "0", "schedule": schedule, "duration": duration})
    assert evicted(*scene("drifted", **freeze)) == ([] if frozen else ["task"])


def test_a_trial_looks_ahead_for_as_long_as_its_node_has_to_be_quiet():
    freeze = {"nodes": "0", "schedule": "30 14 * * *", "duration": "8h"}
    assert evicted(*scene("trial", **budgets(freeze, consolidateAfter="30m"))) == ["task"]
    assert evicted(*scene("trial", **budgets(freeze, consolidateAfter="40m"))) == []


def test_a_freeze_ends_an_attempt_as_no_failure_unless_the_pods_have_gone():
    begun, options = Vacating(VacateReason.DRIFTED, NOW - 300), budgets({"nodes": "0"}) | {"drifted": True}
    ended = plan(seen("a", service(), batch(), record=begun, **options))["a"]
    assert (ended.reason, ended.failures) == (None, 0)
    assert plan(seen("a", service(), record=begun, **options))["a"] == begun


@pytest.mark.parametrize(
    ("nodes", "other", "attempts"),
    [
        ("10%", {}, 1),
        ("26%", {}, 2),  # Of four nodes, rounded up.
        ("2", {"ready": False}, 1),
        ("2", {"taint": DISRUPTED}, 1),
        ("1", {"taint": DISRUPTED}, 0),
        ("1", {"ready": False, "labels": {NODE_POOL: "default"}}, 1),  # It is still starting.
        ("1", {"taint": DISRUPTED, "labels": {NODE_POOL: "other"}}, 1),
    ],
)
def test_a_pool_has_only_as_many_attempts_as_its_budget_leaves(nodes, other, attempts):
    drifted = [seen(name, service(), batch(), drifted=True, **budgets({"nodes": nodes})) for name in "abc"]
    assert len(reasons(*drifted, seen("other", service(), **other))) == attempts


def test_a_pool_that_takes_only_empty_nodes_waits_for_a_pod_that_fell_back():
    fell_back = service(annotations={FALLBACK: "waited-too-long"})
    assert evicted(seen("a", batch(), fell_back)) == ["task"]
    assert evicted(seen("a", batch(), fell_back, disruption={"consolidationPolicy": "WhenEmpty"})) == []


def test_a_destination_gives_up_only_the_pod_slots_that_are_needed():
    node = seen("a", service(), *(batch(f"task-{age}", age=age) for age in range(3)), slots=5)
    assert departures(node, VacateReason.DESTINATION, slots=3) == ["task-0", "task-1"]
