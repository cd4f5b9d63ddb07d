"""What `status` and `explain` say of pods that wait, and of pods that were just evicted."""

import json
import re

from coloc.names import BATCH_MEMORY, CLASS, LENDING, MAX_WAIT, OFFER
from tests.lab.objects import container, job, pod
from tests.lab.quantities import amount
from tests.lab.waiting import eventually
from tests.plugin.test_status import may
from tests.support.protection import RECORD
from tests.support.quota import Team

GIB = 2**30
PROTECTION = {"evictionsPerMinute": 100}
PATIENT = {MAX_WAIT: "never"}


def sized(cpu, memory):
    return container(requests={"cpu": cpu, "memory": memory})


def recorded(cluster, node, key):
    return json.loads(cluster.api.read("Node", node)["metadata"].get("annotations", {}).get(key, "{}"))


def is_open(cluster, node):
    return LENDING in cluster.api.read("Node", node)["metadata"]["labels"]


def lenders(cluster, *nodes):
    """Each lends 19 cores and 50Gi."""
    cluster.controller(leaderElection={"leaseDuration": "60s"}, protection=PROTECTION)
    cluster.namespace(name="store")
    for node in nodes:
        cluster.node(node, cpu="20", memory="100Gi")
        usage = {"lab/usage": "cpu=1,memory=15Gi"}
        cluster.api.create(pod(f"web-{node}", "store", sized("18", "90Gi"), annotations=usage, nodeName=node))
    eventually(lambda: all(lends(cluster, node) == 50 * GIB and is_open(cluster, node) for node in nodes))


def lends(cluster, node):
    return amount(cluster.api.read("Node", node)["status"]["allocatable"].get(BATCH_MEMORY, "0"))


def settled(cluster, namespace, placed, waiting):
    def states():
        pods = [each for each in cluster.api.list("Pod", namespace) if "deletionTimestamp" not in each["metadata"]]
        reasons = [each.get("reason") for pod in pods for each in pod["status"].get("conditions", ())]
        running = sum(each["status"]["phase"] == "Running" for each in pods)
        return running, reasons.count("Unschedulable") + reasons.count("SchedulingGated")

    eventually(lambda: states() == (placed, waiting), 90)


def submit(cluster, namespace, pods, memory):
    cluster.namespace({CLASS: "batch"}, PATIENT, name=namespace)
    usage = {"lab/usage": f"cpu=100m,memory={memory}"}
    work = job("work", namespace, pods, sized("100m", memory), annotations=usage, terminationGracePeriodSeconds=1)
    cluster.api.create(work)


def short_of_memory(cluster):
    """Two teams hold all batch memory, and hardly any CPU."""
    lenders(cluster, "node-a", "node-b")
    submit(cluster, "etl", 2, "10Gi")
    settled(cluster, "etl", 2, 0)
    submit(cluster, "training", 21, "5Gi")
    settled(cluster, "training", 16, 5)
    for node in "node-a", "node-b":
        eventually(lambda node=node: recorded(cluster, node, OFFER)["memory"]["bound"] == 50 * GIB)


def spike(cluster):
    """A service takes its memory back for good, and its node calms down."""
    lenders(cluster, "spiky")
    submit(cluster, "renders", 12, "4Gi")
    settled(cluster, "renders", 12, 0)
    cluster.sim.set_pod_usage("store", "web-spiky", memory="84Gi")
    settled(cluster, "renders", 0, 12)
    eventually(lambda: "pressure" not in recorded(cluster, "spiky", RECORD), 90)


def lines(result):
    """With ages and column widths, which differ between recordings, made uniform."""
    return [re.sub(r"\s{2,}", " | ", re.sub(r"\b\d+s\b", "Ns", line)) for line in result.stdout.splitlines()]


def fields(tape, *args):
    return json.loads(tape.plugin(*args, "-ojson").stdout)


def batch_pod(cluster, name, namespace, memory="1Gi", **spec):
    manifest = pod(name, namespace, sized("1", memory), labels={CLASS: "batch"}, annotations=PATIENT, **spec)
    return cluster.api.create(manifest)


def test_status_names_the_scarce_resource_and_who_holds_it(tape):
    tape.given(lambda cluster: (short_of_memory(cluster), may(cluster, "pods", namespace="training")))
    shown = lines(tape.plugin("status"))
    assert shown[0] == "5 pods have waited up to Ns for batch memory."
    assert shown[1].startswith("Batch pods request 100Gi of the 100Gi of memory that services reserve and leave idle")
    assert shown[2:4] == ["The batch memory is held by training (80Gi), etl (20Gi).", ""]

    found = fields(tape, "status")
    [waiting] = found["waiting"]
    assert (waiting["reason"], waiting["resources"], waiting["pods"]) == ("capacity", [BATCH_MEMORY], 5)
    assert found["holders"] == {BATCH_MEMORY: {"training": 80 * GIB, "etl": 20 * GIB}}

    explained = lines(tape.plugin("explain", "-n", "training", f"pod/{waiting['oldest'].partition('/')[2]}"))
    assert explained[0].endswith(" waits for batch memory.")

    tenant = "status", "--as", "ada", "-n", "training"
    assert lines(tape.plugin(*tenant))[0].endswith(" 5 pods have waited up to Ns for batch memory.")
    assert [fields(tape, *tenant)[key] for key in ("holders", "evicted")] == [{}, None]


def test_status_says_that_pods_were_just_evicted_though_the_pressure_is_over(tape):
    tape.given(spike)
    # The node keeps ten of the twelve.
    assert lines(tape.plugin("status"))[0].endswith(" At least 10 pods were evicted in the last 10m.")
    evicted = fields(tape, "status")["evicted"]
    assert evicted == {"pods": 10, "atLeast": True, "withinSeconds": 600, "causes": {"memory-pressure": 10}}
    assert lines(tape.plugin("status", "-n", "store"))[0].startswith("Healthy. ")


def test_each_cause_of_a_wait_has_its_row_and_leads_explain(tape):
    def scene(cluster):
        lenders(cluster, "node-a", "node-b")
        cluster.plugin("pause", "-l", "kubernetes.io/hostname=node-b")
        team = Team(cluster, "capped", max={"cpu": "1"}, min={"cpu": "1"})
        for name in "first", "second", "third":
            team.add(name, 2, labels={})
        cluster.namespace(name="mixed")
        for name in "paused", "paused-too":
            batch_pod(cluster, name, "mixed", nodeSelector={"kubernetes.io/hostname": "node-b"})
        batch_pod(cluster, "vast", "mixed", "90Gi")
        batch_pod(cluster, "picky", "mixed", nodeSelector={"disk": "tape"})
        batch_pod(cluster, "queued", "mixed", schedulingGates=[{"name": "example.com/queue"}])
        settled(cluster, "mixed", 0, 5)
        cluster.reader("ada")
        may(cluster, "pods", "events", namespace="mixed")

    tape.given(scene)
    shown = lines(tape.plugin("status"))
    assert shown[1] == "8 pods have waited up to Ns, 3 of them for quota."
    start = shown.index("WAITING FOR | PODS | LONGEST | OLDEST POD")
    assert shown[start + 1 : start + 6] == [
        "quota | 3 | Ns | capped/first",
        "a pause to end | 2 | Ns | mixed/paused",
        "the scheduling gate example.com/queue | 1 | Ns | mixed/queued",
        "a suitable node | 1 | Ns | mixed/picky",
        "and 1 more cause; --all shows them",
    ]
    assert "a larger node | 1 | Ns | mixed/vast" in lines(tape.plugin("status", "--all"))
    assert not any("is held by" in line for line in shown)
    for who in (), ("--as", "ada"):
        said = lines(tape.plugin("explain", "-n", "mixed", "pod/paused", *who))
        assert said[0] == "pod/paused waits for a pause to end."
    gated = lines(tape.plugin("explain", "-n", "capped", "pod/first"))
    assert gated[0] == "pod/first waits for quota."
    assert gated[2].startswith("It waits for cpu in quota capped: ")


def test_a_pod_waits_for_a_node_that_is_closed_and_not_for_capacity(tape):
    def scene(cluster):
        lenders(cluster, "node-a")
        cluster.sim.age_samples(3600)
        eventually(lambda: not is_open(cluster, "node-a") and not lends(cluster, "node-a"), 90)
        batch_pod(cluster, "late", "store")
        settled(cluster, "store", 1, 1)

    tape.given(scene)
    assert lines(tape.plugin("status"))[0] == "1 pod has waited Ns for closed nodes to reopen (stale usage)."


def test_explain_shows_no_events_of_an_earlier_pod_or_another_kind_of_that_name(tape):
    def scene(cluster):
        cluster.namespace(name="reused")

        def tell(reason, subject):
            metadata = {"name": reason.lower(), "namespace": "reused"}
            named = {"apiVersion": subject["apiVersion"], "kind": subject["kind"], "name": "db", "namespace": "reused"}
            about = {"involvedObject": named | {"uid": subject["metadata"]["uid"]}, "reason": reason}
            cluster.api.create({"apiVersion": "v1", "kind": "Event", "metadata": metadata} | about)

        manifest = pod("db", "reused", schedulingGates=[{"name": "example.com/queue"}])
        tell("Earlier", cluster.api.create(manifest))
        cluster.api.remove("Pod", "db", "reused")
        eventually(lambda: not cluster.api.read("Pod", "db", "reused"))
        tell("Own", cluster.api.create(manifest))
        tell("OfAJob", cluster.api.create(job("db", "reused", 0)))

    tape.given(scene)
    assert [each["reason"] for each in fields(tape, "explain", "-n", "reused", "pod/db")["events"]] == ["Own"]
    tape.given(lambda cluster: cluster.api.remove("Pod", "db", "reused"))
    assert [each["reason"] for each in fields(tape, "explain", "-n", "reused", "pod/db")["events"]] == ["Own"]
