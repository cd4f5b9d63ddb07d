"""An eviction on one node steers protection on the others. Nodes have 100Gi, so amounts read as percentages."""

import pytest

from coloc.names import GANG, RESOURCES
from tests.cluster.test_protection import SETTINGS
from tests.lab.waiting import eventually
from tests.support.protection import RECORD, Site, rigid, sized


@pytest.mark.slow
def test_a_broken_gang_pays_again_on_another_node_and_under_a_new_leader_until_it_is_whole(cluster):
    cluster.controller(protection=SETTINGS)
    nodes = {name: cluster.node(cpu="10", memory="100Gi") for name in ("one", "two", "three", "spare")}
    site = Site(cluster, nodes["one"])

    def on(node):
        site.node, site.placement = nodes[node], {"nodeSelector": {"kubernetes.io/hostname": nodes[node]}}
        return site

    def run(gang, node, uses, name=None):
        name = name or f"{gang}-{node}"
        on(node).batch(name, sized(), usage=f"cpu=100m,memory={uses}Gi")
        cluster.api.edit("Pod", name, {"metadata": {"labels": {GANG: gang}}}, site.namespace)

    def squeeze(node):
        site.use(f"web-{node}", memory="40Gi")
        [eviction] = eventually(lambda: on(node).annotation(RECORD).get("evicted"))
        return eviction["pod"].partition("/")[2]

    # With no gang broken, the second goes: it is no older, and is larger.
    for node, first, second in (("one", "blue", "red"), ("two", "red", "blue"), ("three", "red", "blue")):
        on(node).service(f"web-{node}", usage="cpu=1,memory=1Gi")
        run(first, node, 25)
        run(second, node, 30)

    assert squeeze("one") == "red-one"
    cluster.no_controller()
    cluster.controller(protection=SETTINGS)
    assert squeeze("two") == "red-two"
    assert site.event("red-two", "Evicted").endswith("its gang, gang/red, is broken already")

    for name in ("red-again", "red-too"):
        run("red", "spare", 2, name)
    # Once the controller complains of this, it has seen all that came before.
    on("spare").direct("marker", rigid(), usage="cpu=10m,memory=1Gi", notes={RESOURCES: "broken"})
    site.event("marker", "InvalidAnnotation")
    assert squeeze("three") == "blue-three"
