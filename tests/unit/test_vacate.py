"""Which nodes are vacated, and which of their pods go. A node has 8 cores, and `vacateAfter` is 300 s."""

import itertools
from dataclasses import dataclass

import msgspec
import pytest

from coloc import config
from coloc.capacity import attempts, vacate
from coloc.capacity.vacate import Occupancy, VacateReason, Vacating
from coloc.kube.autoscalers import ABOUT_TO_GO, DO_NOT_DISRUPT, NODE_POOL, NodePool
from coloc.kube.objects import Node, Pod, timestamp
from coloc.kube.placement import Cluster, Placement
from coloc.kube.scheduling import REQUIRED
from coloc.names import BATCH_CPU, FALLBACK, VACATE
from tests.lab import objects

NOW = 1_000_000
SERIAL = itertools.count()
SETTINGS = config.parse("capacity: {neverVacate: [pool=kept], karpenter: {atOnce: 2}}").capacity


def pod(name, requests, owner="Job", annotations=None, age=0, ports=(), **spec):
    main = objects.container(requests=requests, ports=list(ports))
    manifest = objects.pod(name, "ns", main, labels={"app": name.split("-")[0]}, annotations=annotations, **spec)
    version = "batch/v1" if owner == "Job" else "apps/v1"
    owners = [{"apiVersion": version, "kind": owner, "name": "o", "uid": "o", "controller": True}] if owner else []
    manifest["metadata"] |= {"uid": name, "ownerReferences": owners, "creationTimestamp": timestamp(NOW - age)}
    return manifest


def service(cpu="5", owner="ReplicaSet", name=None, **fields):
    return pod(name or f"web-{next(SERIAL)}", {"cpu": cpu}, owner, **fields)


def batch(name="task", **fields):
    return pod(name, {BATCH_CPU: "1000"}, **fields)


@dataclass(frozen=True)
class Seen(Occupancy):
    """With the manifests that the API server would list."""

    manifests: tuple = ()


def seen(name, *pods, labels=None, zone="a", taint=None, record=None, drifted=False, slots=110, **pool):
    labels = {NODE_POOL: "default"} if labels is None else labels
    metadata = {"name": name, "labels": labels | {"host": name, "zone": zone}}
    metadata["annotations"] = {VACATE: msgspec.json.encode(record).decode()} if record else {}
    status = {"allocatable": {"cpu": "8", "pods": str(slots)}, "conditions": [{"type": "Ready", "status": "True"}]}
    spec = {"taints": [{"key": taint, "effect": "NoSchedule"}] if taint else []}
    node = msgspec.convert({"metadata": metadata, "spec": spec, "status": status}, Node)
    bound = tuple(each | {"spec": each["spec"] | {"nodeName": name}} for each in pods)
    pool = msgspec.convert({"spec": pool}, NodePool)
    return Seen(node, msgspec.convert(bound, list[Pod]), pool, drifted, manifests=bound)


def plan(*nodes, now=NOW):
    def placements_on(source):
        return {pod.key: Placement(manifest) for pod, manifest in zip(source.pods, source.manifests, strict=True)}

    cluster = Cluster.of([each.node for each in nodes], list, [pod for each in nodes for pod in each.pods])
    return attempts.plan(nodes, cluster, placements_on, SETTINGS, now)


def reasons(*cluster, **options):
    return {name: record.reason for name, record in plan(*cluster, **options).items() if record.reason}


def departures(node, reason, after=300, once=(), slots=0):
    record = Vacating(reason, NOW - after, slots)
    found = vacate.departures(node, record, lambda each: each.name in once, SETTINGS, NOW)
    return [each.name for each in found.victims], found.awaited and found.awaited[0].name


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


def test_pods_have_their_notice_unless_the_node_is_about_to_go():
    pods = batch("old", age=50), batch("young")
    assert departures(seen("a", *pods), VacateReason.MARKED, after=299) == ([], None)
    assert departures(seen("a", *pods), VacateReason.MARKED) == (["young", "old"], None)
    assert departures(seen("a", *pods, taint=ABOUT_TO_GO), VacateReason.MARKED, after=0) == (["young", "old"], None)


@pytest.mark.parametrize(
    ("other", "reason", "outcome"),
    [
        (batch("once"), VacateReason.NO_SERVICES, ([], "once")),
        (batch("once"), VacateReason.DRIFTED, (["task", "once"], None)),
        (batch("once"), VacateReason.MARKED, (["task"], None)),
        (batch("bare", owner=None), VacateReason.TRIAL, ([], "bare")),
        (batch("bare", owner=None), VacateReason.NO_SERVICES, (["bare", "task"], None)),
        (batch("held", annotations={DO_NOT_DISRUPT: "true"}), VacateReason.NO_SERVICES, ([], "held")),
        (batch("held", annotations={DO_NOT_DISRUPT: "1m"}, age=61), VacateReason.TRIAL, (["task", "held"], None)),
    ],
)
def test_nothing_is_evicted_in_vain_while_one_pod_holds_the_node(other, reason, outcome):
    assert departures(seen("a", service(), batch(), other), reason, once={"once"}) == outcome


def test_a_destination_gives_up_only_the_pod_slots_that_are_needed():
    node = seen("a", service(), *(batch(f"task-{age}", age=age) for age in range(3)), slots=5)
    assert departures(node, VacateReason.DESTINATION, slots=3) == (["task-0", "task-1"], None)
