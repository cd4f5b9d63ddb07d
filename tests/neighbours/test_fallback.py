from coloc.names import FALLBACK, MAX_WAIT
from tests.lab import node_pools
from tests.neighbours.site import is_batch, soon


def test_a_pod_that_fell_back_buys_a_node_and_its_job_spends_no_retry(start):
    site = start(node_pools.dynamic("default"))
    [first] = site.service("web", 1, "7")
    soon(site.lending)

    site.job("report", 5, annotations={MAX_WAIT: "5s"}, backoffLimit=1)  # The node has idle room for three.

    soon(lambda: len(site.running("report")) == 5)
    pods = site.running("report")
    [bought] = site.nodes() - {first}
    assert [pod["spec"]["nodeName"] for pod in pods if is_batch(pod)] == [first] * 3
    ordinary = [pod for pod in pods if not is_batch(pod)]
    assert [pod["spec"]["nodeName"] for pod in ordinary] == [bought] * 2
    assert {pod["metadata"]["annotations"][FALLBACK] for pod in ordinary} == {"waited-too-long"}
    # Otherwise other batch work would keep it alive.
    assert bought not in site.lending()

    for pod in pods:
        site.sim.finish("default", pod["metadata"]["name"])
    soon(lambda: "completionTime" in site.job_status("report"))
    assert "failed" not in site.job_status("report")
    # The two nodes cost the same, so Karpenter may also move the service and give up the first.
    soon(lambda: len(nodes := site.nodes()) == 1 and site.nodes_of("web") == nodes)
