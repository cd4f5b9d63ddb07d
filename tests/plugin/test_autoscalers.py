import json
import time

from coloc.names import BATCH_CPU, CLASS, LENDING, OFFER, THRESHOLD, VACATE
from tests.lab import node_pools
from tests.lab.objects import container, deployment, job, pod
from tests.lab.tools import KARPENTER_CRDS, installed
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER

POOL = "karpenter.sh/nodepool"
CONFIG = "ConfigMap", "coloc-controller"


def karpenter_kinds(cluster):
    """Only a recording needs the real CRDs."""
    files = [f"--filename={file}" for file in sorted(installed(KARPENTER_CRDS).glob("karpenter.sh_*.yaml"))]
    cluster.plane.kubectl("apply", "--server-side", *files)
    cluster.plane.kubectl("wait", "--for=condition=Established", *files)
    cluster.after(cluster.plane.kubectl, "delete", *files)


def publish(cluster, config):
    before = cluster.api.read(*CONFIG, "coloc-system")["data"]
    cluster.after(cluster.api.edit, *CONFIG, {"data": before}, "coloc-system")
    cluster.api.edit(*CONFIG, {"data": {"config.yaml": json.dumps(config)}}, "coloc-system")


def annotation(cluster, node, key):
    return cluster.api.read("Node", node)["metadata"].get("annotations", {}).get(key, "")


def doctor(tape):
    """Each check's findings, as a line of text each."""
    found = {}
    for each in json.loads(tape.plugin("doctor", "-ojson", check=False).stdout)["checks"]:
        found.setdefault(each["name"], []).append(f"{each['result']}: {each['message']}. {each['fix']}")
    return found


def test_nodes_that_are_closed_for_an_autoscaler_or_for_pod_slots_are_no_fault(tape):
    def scene(cluster):
        cluster.namespace(name="work")
        cluster.node("marked")
        cluster.node("bought", labels={POOL: "default"})
        cluster.node("crowded", pods=2)
        cluster.controller(leaderElection={"leaseDuration": "60s"}, capacity={"sparePodSlots": 50})
        cluster.api.create(pod("web", "work", nodeName="crowded"))
        once = job("once", "work", 1, labels={CLASS: "batch"}, nodeSelector={"kubernetes.io/hostname": "marked"})
        cluster.api.create(once)
        eventually(lambda: '"batchPods":1' in annotation(cluster, "marked", OFFER))
        taint = {"key": "DeletionCandidateOfClusterAutoscaler", "effect": "PreferNoSchedule"}
        cluster.api.edit("Node", "marked", {"spec": {"taints": [taint]}})
        eventually(lambda: annotation(cluster, "marked", VACATE) and "vacated" in annotation(cluster, "marked", OFFER))
        eventually(lambda: "crowded" in annotation(cluster, "crowded", OFFER))

    tape.given(scene)
    data = json.loads(tape.plugin("status", "-ojson").stdout)
    assert data["problems"] == []
    assert {node["name"]: node["state"] for node in data["nodes"]} == {
        "bought": "no services",
        "crowded": "few pod slots",
        "marked": "being vacated",
    }
    shown = tape.plugin("explain", "node/marked").stdout
    assert shown.startswith("node/marked lends nothing: being vacated.\n\nIt has been closed for ")
    assert ": an autoscaler has marked it for removal.\nIn " in shown
    assert "coloc evicts 1 batch pod, if still running.\n" in shown
    assert "It is closed: it has no services, so Karpenter can" in tape.plugin("explain", "node/bought").stdout
    assert (
        "It takes no new batch pods: few pod slots are free.\n"
        "By capacity.sparePodSlots, it keeps its last 1 pod slot for services.\n"
    ) in tape.plugin("explain", "node/crowded").stdout


def test_a_node_names_the_pod_that_holds_it_and_the_attempts_that_failed(tape):
    def scene(cluster):
        cluster.namespace(name="held")
        cluster.node("kept", labels={POOL: "default"})
        cluster.api.create(pod("web", "held", nodeName="kept"))
        cluster.controller(leaderElection={"leaseDuration": "60s"})
        keep = {"karpenter.sh/do-not-disrupt": "true"}
        cluster.api.create(pod("precious", "held", labels={CLASS: "batch"}, annotations=keep | NEVER))
        eventually(lambda: '"batchPods":1' in annotation(cluster, "kept", OFFER))
        backing_off = {"failures": 2, "retryAt": int(time.time()) + 3600}
        cluster.api.edit("Node", "kept", {"metadata": {"annotations": {VACATE: json.dumps(backing_off)}}})
        cluster.api.remove("Pod", "web", "held")
        eventually(lambda: "no-services" in annotation(cluster, "kept", VACATE))

    tape.given(scene)
    shown = tape.plugin("explain", "node/kept").stdout
    assert "Its batch pods stay, since pod held/precious has karpenter.sh/do-not-disrupt.\n" in shown
    assert "Karpenter did not take it in 2 earlier attempts to vacate it. The next is not for " in shown


def test_with_no_controller_only_a_pool_that_shrinks_withholds_its_empty_nodes(tape):
    def scene(cluster):
        karpenter_kinds(cluster)
        publish(cluster, {})
        for pool in node_pools.dynamic("elastic"), node_pools.static("fixed", 1):
            cluster.api.create(pool)
            cluster.node(pool["metadata"]["name"], labels={POOL: pool["metadata"]["name"]})
        eventually(lambda: len(cluster.api.list("nodes.metrics.k8s.io")) == 2)

    tape.given(scene)
    nodes = json.loads(tape.plugin("status", "-ojson").stdout)["nodes"]
    assert {node["name"]: node["state"] for node in nodes} == {"elastic": "no services", "fixed": ""}


def test_doctor_finds_what_works_against_coloc_in_either_autoscaler(tape):
    def autoscaler(cluster, name, *args):
        program = container(image="a.test/cluster-autoscaler:1", command=["./cluster-autoscaler"], args=list(args))
        cluster.api.create(deployment(name, "scalers", 1, program))

    def scene(cluster):
        karpenter_kinds(cluster)
        publish(cluster, {"capacity": {"karpenter": {"enabled": False}}})
        pool = node_pools.dynamic("copied")
        annotations = {OFFER: "{}", THRESHOLD["cpu"]: "most", THRESHOLD["memory"]: "80"}
        pool["spec"]["template"]["metadata"] = {"labels": {LENDING: "true"}, "annotations": annotations}
        pool["spec"]["limits"] = {BATCH_CPU: 8000, "cpu": "100"}
        cluster.api.create(pool)
        cluster.api.create(node_pools.dynamic("sound"))
        for name, resource in (("idle", BATCH_CPU), ("dongles", "example.com/dongle")):
            overlay = {"apiVersion": "karpenter.sh/v1alpha1", "kind": "NodeOverlay", "metadata": {"name": name}}
            cluster.api.create(overlay | {"spec": {"requirements": [], "capacity": {resource: 4000}}})
        cluster.namespace(name="scalers")
        autoscaler(cluster, "ignoring", "--balance-similar-node-groups", f"--balancing-ignore-label={LENDING}")
        autoscaler(cluster, "by-label", "--balance-similar-node-groups=true", "--balancing-label", "pool")
        autoscaler(cluster, "off", "--balance-similar-node-groups=false")

    def mend(cluster):
        publish(cluster, {})
        cluster.plane.kubectl("delete", "-n", "scalers", "nodepool/copied", "nodeoverlay/idle", "deployment/ignoring")

    tape.given(scene)
    found = doctor(tape)
    expected = [
        "capacity.karpenter.enabled=true",
        "nodeoverlay/idle adds coloc.dev/batch-cpu",
        "nodepool/copied gives its nodes the label coloc.dev/lending",
        "nodepool/copied gives its nodes coloc.dev/offer",
        "nodepool/copied lend nothing: coloc.dev/cpu-threshold: 'most' is not a percentage",
        "nodepool/copied has a limit on coloc.dev/batch-cpu",
    ]
    for text, line in zip(expected, found["karpenter"], strict=True):
        assert line.startswith("warning: ")
        assert text in line
    [balancing] = found["cluster-autoscaler"]
    assert balancing.startswith("warning: deployment scalers/ignoring has --balance-similar-node-groups")
    assert "remove --balancing-ignore-label" in balancing
    assert found["rbac"][0].startswith("ok")
    assert "there is no webhook" not in "".join(found["webhook"])

    tape.given(mend)
    found = doctor(tape)
    assert [line[:3] for line in found["karpenter"] + found["cluster-autoscaler"]] == ["ok:", "ok:"]
    assert found["rbac"][0].startswith("ok")
