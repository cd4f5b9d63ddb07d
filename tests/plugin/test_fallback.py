import json

from coloc.names import CLASS, MAX_WAIT, OFFER
from tests.lab.objects import container, deployment, job, pod
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER, autoscaler, open_node, volume_on

SLOW_LEASE = {"leaderElection": {"leaseDuration": "60s"}}


def sized(cpu):
    return container(requests={"cpu": cpu, "memory": "1Gi"})


def offers(cluster, node):
    return json.loads(cluster.api.read("Node", node)["metadata"].get("annotations", {}).get(OFFER, "{}"))


def lending(cluster, namespace):
    """node-a would lend its 10 cores, but a service uses 6."""
    cluster.namespace({CLASS: "batch"}, NEVER, name=namespace)
    cluster.node("node-a", cpu="10", memory="100Gi")
    service = {"labels": {CLASS: "service"}, "annotations": {"lab/usage": "cpu=6"}}
    cluster.api.create(pod("web", namespace, sized("2"), nodeName="node-a", **service))
    cluster.controller(**SLOW_LEASE)
    eventually(lambda: cluster.api.read("Node", "node-a")["status"]["allocatable"].get("coloc.dev/batch-cpu") == "4k")


def turned_down(cluster, namespace, number):
    def count():
        conditions = (
            each for pod in cluster.api.list("Pod", namespace) for each in pod["status"].get("conditions", ())
        )
        return sum(each.get("reason") == "Unschedulable" for each in conditions)

    eventually(lambda: count() == number)


def owned(cluster, name, namespace, cpu, **fields):
    """A StatefulSet, whose pod has a name that a test can know."""
    manifest = deployment(name, namespace, 1, sized(cpu), labels={CLASS: "batch"}, **fields)
    cluster.api.create(manifest | {"kind": "StatefulSet"})


def test_a_pod_that_fell_back_is_no_fault(tape):
    def scene(cluster):
        autoscaler(cluster)
        lending(cluster, "ci")
        for name, cpu in (("placed", "5"), ("unplaced", "9")):
            cluster.api.create(pod(name, "ci", sized(cpu), annotations={MAX_WAIT: "0s"}))
        eventually(lambda: offers(cluster, "node-a").get("fellBack") == 1)

    tape.given(scene)
    shown = tape.plugin("status").stdout
    assert shown.splitlines()[0].endswith("s for cpu.")
    assert "Needs attention" not in shown
    assert shown.endswith("\nFell back to ordinary pods: 1 placed, 1 waiting.\n")
    assert (
        "It fell back to an ordinary pod: no idle capacity that it can reach had room when it was created.\n"
        in tape.plugin("explain", "-n", "ci", "pod/placed").stdout
    )
    tape.given(lambda cluster: cluster.no_controller())
    data = json.loads(tape.plugin("status", "-ojson").stdout)
    assert data["pods"] == {"placed": 0, "waiting": 0, "slipped": 0, "fellBack": 2}


def test_a_waiting_pod_says_when_it_falls_back_or_why_it_does_not(tape):
    def scene(cluster):
        lending(cluster, "waits")
        owned(cluster, "patient", "waits", "5")
        cluster.api.create(pod("bare", "waits", sized("5")))
        turned_down(cluster, "waits", 2)

    def add_quota(cluster):
        metadata, spec = {"name": "paid", "namespace": "waits"}, {"hard": {"requests.cpu": "3"}}
        cluster.api.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": spec})
        eventually(lambda: cluster.api.read("ResourceQuota", "paid", "waits")["status"].get("used"))

    def explain(name, *flags):
        return tape.plugin("explain", "-n", "waits", f"pod/{name}", *flags).stdout

    tape.given(scene)
    assert "It never falls back: nothing would replace a bare pod" in explain("bare")
    assert "To limit that: kubectl coloc annotate -n waits pod/patient-0 --max-wait 10m\n" in explain("patient-0")
    shown = tape.plugin("annotate", "-n", "waits", "pod/patient-0", "--max-wait", "10m").stdout
    assert shown.startswith("pod/patient-0 annotated\n  + coloc.dev/max-wait: 10m\nIt is to fall back in ")
    tape.given(add_quota)
    found = json.loads(explain("patient-0", "-ojson"))["fallback"]
    assert found["due"]
    assert found["blockedBy"] == "resourcequota/paid has no room under requests.cpu for an ordinary pod"
    assert "to fall back in" in tape.plugin("annotate", "-n", "waits", "pod/patient-0", "--max-wait=999999999h").stdout


def test_a_waiting_pod_is_told_that_it_is_too_large_and_which_taints_keep_it_from_room(tape):
    def scene(cluster):
        cluster.node("node-gpu", cpu="24", memory="100Gi")
        taints = [{"key": key, "value": "yes", "effect": "NoSchedule"} for key in ("gpu", "spot", "team")]
        cluster.api.edit("Node", "node-gpu", {"spec": {"taints": taints}})
        lending(cluster, "large")
        eventually(lambda: "coloc.dev/lending" in cluster.api.read("Node", "node-gpu")["metadata"]["labels"])
        annotations = {"karpenter.sh/do-not-disrupt": "true"}
        tolerations = [{"key": "spot", "operator": "Exists"}]
        cluster.api.create(pod("huge", "large", sized("11"), annotations=annotations, tolerations=tolerations))
        turned_down(cluster, "large", 1)

    tape.given(scene)
    shown = tape.plugin("explain", "-n", "large", "pod/huge").stdout
    assert shown.startswith(
        "pod/huge waits for a larger node.\n"
        "It is larger than any node that it can reach could ever lend.\n"
        "It needs 11 of cpu. With nothing else on it, node-a would lend the most: 10, which is 100% of 10.\n"
        "It is kept from idle capacity on 1 node (node-gpu) by the taints gpu=yes:NoSchedule and team=yes:NoSchedule.\n"
    )
    assert "With karpenter.sh/do-not-disrupt, a batch pod keeps its node alive" in shown
    [verdict] = [line for line in shown.splitlines() if line.startswith("The scheduler says: 0/")]
    assert verdict.endswith(".")
    assert "deallocate" not in verdict


def test_a_waiting_pod_is_told_that_its_selector_or_its_volume_keeps_it_from_room(tape):
    def scene(cluster):
        lending(cluster, "placed")
        open_node(cluster, name="node-b", cpu="12", memory="100Gi")
        cluster.api.create(pod("picky", "placed", sized("5"), nodeSelector={"kubernetes.io/hostname": "node-a"}))
        cluster.api.create(pod("stateful", "placed", sized("5"), volumes=volume_on(cluster, "node-a", "placed")))
        turned_down(cluster, "placed", 2)

    tape.given(scene)
    for name, why in ("picky", "its node selector or affinity"), ("stateful", "the place of its volumes"):
        shown = tape.plugin("explain", "-n", "placed", f"pod/{name}").stdout
        assert f"It is kept from idle capacity on 1 node (node-b) by {why}.\n" in shown
        assert "larger than any node" not in shown
        assert shown.startswith(f"pod/{name} waits for batch CPU.\n")


def test_a_job_lists_what_coloc_evicted_and_says_if_it_must_run_once(tape):
    def scene(cluster):
        lending(cluster, "jobs")
        cluster.api.create(job("report", "jobs", 1, sized("5"), annotations={MAX_WAIT: "2s"}))
        once = job("once", "jobs", 1, sized("1"), annotations={MAX_WAIT: "1h"})
        once["spec"]["backoffLimit"] = 0
        cluster.api.create(once)
        eventually(lambda: offers(cluster, "node-a").get("fellBack") == 2)
        eventually(lambda: cluster.events("report", "jobs", "PodEvicted"))

    tape.given(scene)
    shown = tape.plugin("explain", "-n", "jobs", "job/report").stdout
    assert "job/report has 1 pod: 0 batch, 1 fell back, 0 waiting.\n" in shown
    once = tape.plugin("explain", "-n", "jobs", "job/once").stdout
    assert "It fell back to an ordinary pod: an eviction would fail its Job.\n" in once
    assert "coloc evicted 1 pod, by the Events that the cluster still keeps:\n" in shown
    assert shown.count("(not counted as a failure): an ordinary pod replaces it: its work found no idle") == 1
    assert "It fell back to an ordinary pod: its work found no idle capacity" in shown
    refusal = tape.plugin("annotate", "-n", "jobs", "job/report", "--max-wait=5m", check=False).stderr
    assert refusal.endswith("kubectl coloc annotate -n jobs pods -l job-name=report --max-wait 5m\n")


def test_a_pod_that_the_scheduler_placed_is_not_taken_for_a_pinned_one(tape):
    def scene(cluster):
        cluster.namespace({CLASS: "batch"}, name="early")
        cluster.node("node-a")
        cluster.api.create(pod("scheduled", "early"))
        cluster.api.create(pod("pinned", "early", nodeName="node-a"))
        eventually(lambda: cluster.api.read("Pod", "scheduled", "early")["spec"].get("nodeName"))

    tape.given(scene)
    assert "it was created before its label" in tape.plugin("explain", "-n", "early", "pod/scheduled").stdout
    assert "it is pinned to one node" in tape.plugin("explain", "-n", "early", "pod/pinned").stdout


def test_max_wait_is_set_on_a_workload_and_a_namespace_and_taken_off(tape):
    def scene(cluster):
        cluster.namespace(name="deadlines")
        urgent = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "urgent"}}
        cluster.create(urgent | {"value": 100})
        cluster.api.create(deployment("render", "deadlines", 0, sized("1"), priorityClassName="urgent"))

    def annotate(*args):
        return tape.plugin("annotate", "-n", "deadlines", "deploy/render", "ns/deadlines", *args)

    tape.given(scene)
    result = annotate("--class=batch", "--max-wait=90s")
    assert result.stdout.count("  + coloc.dev/max-wait: 90s\n") == 2
    assert "A pod that finds no idle capacity within 1m30s is replaced by an ordinary one, if" in result.stdout
    assert "with the priority class 'urgent' (100), the Cluster Autoscaler buys" in result.stderr
    assert annotate("--remove").stdout.count("  - coloc.dev/max-wait: 90s\n") == 2
