"""The kubelets as a source of usage and PSI. These kubelets are stand-ins; tests/newest has a real one."""

import pytest
import yaml

from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.protection import PRESSURE, RECORD, Site, sized

pytestmark = pytest.mark.slow

KUBELET = {"enabled": True, "interval": "200ms", "timeout": "3s"}


@pytest.fixture
def kubelets(cluster):
    servers = cluster.sim.summary_servers()
    cluster.after(servers.close)
    for manifest in yaml.load_all(chart.render({"usage": {"kubelet": KUBELET}}), yaml.CSafeLoader):
        if manifest and manifest["metadata"]["name"] == "coloc-kubelet-usage":
            cluster.create(manifest)
    cluster.after(cluster.no_controller)
    return servers


def site_with_kubelet(cluster, kubelets):
    site = Site(cluster, cluster.node(cpu="10", memory="100Gi"))
    kubelets.serve(site.node)
    site.service(usage="cpu=1,memory=10Gi")
    return site


def test_only_nodes_with_batch_pods_are_asked_and_their_kubelets_are_enough(cluster, kubelets):
    cluster.controller(usage={"kubelet": KUBELET})
    site, plain = site_with_kubelet(cluster, kubelets), site_with_kubelet(cluster, kubelets)
    site.batch("leak", sized(memory=("1Gi", "2Gi")), usage="cpu=1,memory=1Gi")
    site.batch("rereads", sized(memory=("1Gi", "2Gi")), usage="cpu=1,memory=1Gi")
    cluster.sim.metrics_available = False
    kubelets.page_cache[site.namespace, "rereads"] = 29 << 30
    site.use("rereads", memory="30Gi")
    site.use("leak", memory="3Gi")
    assert "container main uses 3Gi, past its memory limit of 2Gi" in site.event("leak", "Evicted")
    assert (set(kubelets.callers[site.node]), kubelets.callers[plain.node]) == ({"Bearer "}, [])
    assert site.staying() == {"web", "rereads"}
    site.api.remove("Pod", "rereads", site.namespace, grace=0)
    eventually(lambda: "psi" not in site.annotation(RECORD))


def test_a_kubelet_is_read_ahead_of_its_turn_when_the_metrics_api_shows_a_full_node(cluster, kubelets):
    cluster.controller(usage={"kubelet": KUBELET | {"interval": "1h"}, "staleAfter": "1h"})
    site = site_with_kubelet(cluster, kubelets)
    site.batch("leak", sized(memory=("1Gi", "2Gi")), usage="cpu=1,memory=1Gi")
    eventually(lambda: "psi" in site.annotation(RECORD))
    site.use("leak", memory="80Gi")
    assert "past its memory limit" in site.event("leak", "Evicted")


def test_a_dead_kubelet_costs_only_its_own_node_which_goes_by_the_metrics_api(cluster, kubelets):
    cluster.controller(usage={"kubelet": KUBELET})
    alive, *dead = [site_with_kubelet(cluster, kubelets) for _ in range(10)]  # More than there are workers.
    kubelets.silent |= {site.node for site in dead}
    for site in (alive, *dead):
        site.capped("job", usage="cpu=3,memory=1Gi")
    for site in dead:
        [event, *_] = eventually(lambda site=site: cluster.events(site.node, reason="NoKubeletUsage"))
        assert event["message"].endswith("no answer in 3s")

    def reads(site):
        return len(kubelets.callers[site.node])

    # Behind the dead ones, it would be read no more often than they are.
    before = reads(alive), reads(dead[0])
    eventually(lambda: reads(dead[0]) >= before[1] + 3)
    assert reads(alive) - before[0] > 9
    dead[0].use("web", cpu="8500m")
    eventually(lambda: dead[0].limit("job") == 500)
    kubelets.silent.clear()
    eventually(lambda: "psi" in dead[0].annotation(RECORD))


def test_a_kubelet_that_is_not_trusted_gets_no_token(cluster, kubelets, tmp_path):
    cluster.controller(usage={"kubelet": KUBELET | {"caFile": str(tmp_path / "missing.crt")}})
    site = site_with_kubelet(cluster, kubelets)
    site.batch("job", usage="cpu=3,memory=1Gi")
    [event, *_] = eventually(lambda: cluster.events(site.node, reason="NoKubeletUsage"))
    assert "cannot read the CA in" in event["message"]
    assert kubelets.callers[site.node] == []


def test_a_service_that_waits_closes_the_node_and_takes_capacity_back_until_it_stops(cluster, kubelets):
    cluster.controller(usage={"kubelet": KUBELET}, protection={"reopenAfter": "1s", "waiting": {"evictAfter": "5s"}})
    site = site_with_kubelet(cluster, kubelets)
    site.service("limited", usage="cpu=500m,memory=1Gi", limits={"cpu": "500m"})
    kubelets.waits[site.namespace, "limited"] = {"cpu": 95}
    site.capped("light", usage="cpu=2,memory=1Gi")
    site.capped("heavy", usage="cpu=4,memory=1Gi")
    # A service is judged once it is 30 s old.
    started = len(kubelets.callers[site.node])
    eventually(lambda: len(kubelets.callers[site.node]) > started + 210, 180)
    assert site.annotation(RECORD)["psi"]["services"] == [
        {"pod": f"{site.namespace}/limited", "cpu": 95, "ownLimit": ["cpu"]}
    ]
    assert site.is_open()

    kubelets.waits[site.namespace, "web"] = {"cpu": 40}
    cause = f"pod {site.namespace}/web waits for CPU 40% of the time, up from 0%"
    assert site.event("light", "Throttled") == f"Set the CPU limit to 50m of 4: {cause}"
    assert site.annotation(PRESSURE)["waiting"]["usual"] == 0
    assert site.event("heavy", "Evicted").startswith(f"Evicted from {site.node}: {cause}; it uses 4")
    kubelets.waits.pop((site.namespace, "web"))
    eventually(lambda: site.is_open() and site.limit("light") == 4000)
    assert site.staying() == {"web", "limited", "light"}
