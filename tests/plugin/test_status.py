import json
import re

from coloc.names import CLASS, MAX_WAIT, OFFER
from tests.lab.objects import container, pod
from tests.lab.waiting import eventually


def shop(cluster, nodes=2):
    """Node N's service uses N + 1 of its 20 cores."""
    cluster.namespace(name="shop")
    for n in range(nodes):
        node = cluster.node(f"node-{n:02}", cpu="20", memory="100Gi")
        usage = {"lab/usage": f"cpu={n + 1},memory=15Gi"}
        cluster.api.create(pod(f"web-{n}", "shop", container(requests={"cpu": "18"}), annotations=usage, nodeName=node))
    eventually(lambda: len(cluster.api.list("pods.metrics.k8s.io", "shop")) == nodes)


def shop_with_batch(cluster):
    shop(cluster)
    cluster.controller(leaderElection={"leaseDuration": "30s"})
    for name, cpu in (("fits", "18500m"), ("too-large", "20")):
        main, usage = container(requests={"cpu": cpu, "memory": "5Gi"}), {"lab/usage": "cpu=6,memory=4Gi"}
        cluster.api.create(pod(name, "shop", main, labels={CLASS: "batch"}, annotations=usage | {MAX_WAIT: "never"}))
    eventually(
        lambda: '"batchUsed":6000' in cluster.api.read("Node", "node-00")["metadata"]["annotations"].get(OFFER, "")
    )


def may(cluster, *resources, namespace=None):
    scope = {"namespace": namespace} if namespace else {}
    kind, rbac = "Role" if namespace else "ClusterRole", {"apiVersion": "rbac.authorization.k8s.io/v1"}
    rules = [{"apiGroups": [""], "resources": list(resources), "verbs": ["get", "list"]}]
    cluster.create(rbac | {"kind": kind, "metadata": {"name": "ada", **scope}, "rules": rules})
    binding = {"roleRef": {"kind": kind, "name": "ada"}, "subjects": [{"kind": "User", "name": "ada"}]}
    cluster.create(rbac | {"kind": f"{kind}Binding", "metadata": {"name": "ada", **scope}} | binding)


def test_with_no_controller_status_shows_what_could_be_reclaimed(tape):
    tape.given(shop)
    assert tape.plugin("status").stdout == (
        "The controller is not running. It could lend 37.0 idle cores and 100Gi.\n"
        "\n"
        "NODE      CPU: █ services ▒ batch    REQUESTED   BATCH CPU    BATCH MEMORY   STATE\n"
        "total     ██░░░░░░░░░░░░░░░░░░ 8%    90%         0.0 / 37.0   0 / 100Gi\n"
        "node-01   ██░░░░░░░░░░░░░░░░░░ 10%   90%         0.0 / 18.0   0 /  50Gi\n"
        "node-00   █░░░░░░░░░░░░░░░░░░░ 5%    90%         0.0 / 19.0   0 /  50Gi\n"
    )
    [node] = json.loads(tape.plugin("status", "-l", "kubernetes.io/hostname=node-00", "-ojson").stdout)["nodes"]
    assert node["batch"] == {
        "cpu": {"reclaimable": 19_000, "published": 0, "allocated": 0},
        "memory": {"reclaimable": 50 * 2**30, "published": 0, "allocated": 0},
    }


def test_with_a_controller_status_and_explain_read_its_offers(tape):
    tape.given(shop_with_batch)
    assert re.sub(r"\b\d+s\b", "Ns", tape.plugin("status").stdout) == (
        "1 pod has waited Ns for batch CPU.\n"
        "Batch pods request 18.5 of the 37.0 idle cores, and use 6.0.\n"
        "The batch CPU is held by shop (18.5).\n"
        "\n"
        "NODE      CPU: █ services ▒ batch    REQUESTED   BATCH CPU     BATCH MEMORY   STATE\n"
        "total     ██▒▒░░░░░░░░░░░░░░░░ 22%   90%         18.5 / 37.0   5Gi / 100Gi\n"
        "node-00   █▒▒▒▒▒▒░░░░░░░░░░░░░ 35%   90%         18.5 / 19.0   5Gi /  50Gi\n"
        "node-01   ██░░░░░░░░░░░░░░░░░░ 10%   90%          0.0 / 18.0     0 /  50Gi\n"
        "\n"
        "Batch pods: 1 placed, 1 waiting. Why: kubectl coloc explain -n shop pod/too-large\n"
    )
    assert tape.plugin("-n", "shop", "explain", "pod", "too-large").stdout.startswith(
        "pod/too-large waits for batch CPU.\n"
        "It needs 20 of coloc.dev/batch-cpu. On node-01, which has the most, 18 of 18 are free.\n"
    )
    assert tape.plugin("explain", "no/node-00").stdout.startswith(
        "node/node-00 can lend 19.0 cores and 50Gi, and runs 1 batch pod.\n"
        "\n"
        "TERM                    CPU               MEMORY\n"
        "capacity                20.00             100Gi\n"
        "  up to the threshold   20.00 (100%)      85Gi (85%)\n"
        "- system                0.00              0\n"
        "- services              1.00 (by usage)   15Gi (by usage)\n"
        "- margin                0.00              20Gi\n"
        "= reclaimable           19.00             50Gi\n"
        "allocated               18.50             5Gi\n"
        "published               19.00             50Gi\n"
        "\n"
        "The margin is a cautious default. It gives way to a learned one over coloc's first 24h in the pool.\n"
    )


def test_only_the_ten_busiest_nodes_are_shown_unless_all_are_asked_for(tape):
    tape.given(lambda cluster: shop(cluster, nodes=12))
    lines = tape.plugin("status").stdout.splitlines()
    assert [line.split()[0] for line in lines[4:-1]] == [f"node-{n:02}" for n in range(11, 1, -1)]
    assert lines[-1] == "and 2 more nodes; --all shows them"
    assert tape.plugin("status", "--all").stdout.count("node-") == 12


def test_without_the_metrics_api_status_shows_requests_and_names_what_is_missing(tape):
    def scene(cluster):
        shop(cluster)
        cluster.sim.metrics_available = False

    tape.given(scene)
    shown = tape.plugin("status").stdout
    assert "How much could be lent is unknown." in shown
    assert "node-00   unknown                   90%" in shown
    assert "Missing: an answer from the metrics API" in shown


def test_a_tenant_sees_its_own_pods_and_the_permission_that_it_lacks(tape):
    tape.given(lambda cluster: (shop_with_batch(cluster), may(cluster, "pods", namespace="shop")))
    shown = tape.plugin("status", "--as", "ada", "-n", "shop").stdout
    assert "Batch pods in shop: 1 placed, 1 waiting." in shown
    assert "Missing: the permission to list nodes." in shown


def test_someone_who_may_list_only_nodes_is_not_told_that_they_are_empty(tape):
    tape.given(lambda cluster: (shop(cluster), may(cluster, "nodes")))
    shown = tape.plugin("status", "--as", "ada").stdout
    assert "How much could be lent is unknown." in shown
    assert "Missing: the permission to list pods in all namespaces." in shown


def test_a_cluster_that_forbids_everything_is_an_error(tape):
    result = tape.plugin("status", "--as", "nobody", check=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("error: nothing to show: you lack the permission to list nodes")
