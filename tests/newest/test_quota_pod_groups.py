"""PodGroups under a quota. They are off by default, so each test has a control plane of its own."""

from coloc.api import Flags
from coloc.kube.kinds import PODS
from coloc_controller.quota import cache as cache_module
from coloc_controller.quota.cache import QuotaWatches
from coloc_plugin.session import Session
from coloc_plugin.views.quota import QuotaReader
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.newest.test_pod_group import FLAGS, VERSION
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.manager import leading_manager
from tests.support.quota import CONFIG, Team, evictions


def test_a_pod_is_counted_again_with_its_group_s_min_count_when_that_comes_and_goes(tmp_path, monkeypatch):
    counted, info_of = {}, cache_module.info_of

    def recording(pod, *args, **kwargs):
        counted[pod.name] = kwargs["gang"].min_count
        return info_of(pod, *args, **kwargs)

    monkeypatch.setattr(cache_module, "info_of", recording)
    with ControlPlane(tmp_path, controller_manager=False, flags=FLAGS) as plane:
        chart.install(plane)
        chart.fill_in_metrics_token(plane)
        cluster = Cluster(plane)
        team, manager = Team(cluster, observed=False, max={"cpu": "9"}), leading_manager(cluster)
        cache = QuotaWatches(manager, lambda pod: False).cache

        def recounted():
            counted.clear()
            for each in manager._caches.values():
                each.list_once()
            cache.refresh()
            return counted

        gated = {"schedulingGates": [{"name": "example.com/hold"}]}  # Or the scheduler would write to them.
        team.add("alone", **gated)
        for name in ("gang", "basic"):
            team.add(name, schedulingGroup={"podGroupName": name}, **gated)
        assert recounted() == {"alone": None, "gang": None, "basic": None}
        for name, policy in (("gang", {"minCount": 3}), ("basic", {})):
            group = {"metadata": {"name": name, "namespace": team.name}, "spec": {"schedulingPolicy": {name: policy}}}
            plane.api.create({"apiVersion": VERSION, "kind": "PodGroup"} | group)
        assert recounted() == {"gang": 3, "basic": 0}

        session = Session(Flags(kubeconfig=str(plane.kubeconfig)))
        resolver = QuotaReader(session).resolver
        assert [resolver.gang_facts(pod).min_count for pod in session.api.list(PODS, team.name)] == [None, 0, 3]

        plane.api.edit("PodGroup", "gang", {"metadata": {"finalizers": None}}, team.name)
        plane.api.remove("PodGroup", "gang", team.name)
        assert recounted() == {"gang": None}


def test_a_pod_group_passes_the_gate_whole_and_is_reclaimed_whole(tmp_path):
    with ControlPlane(tmp_path, controller_manager=False, flags=FLAGS) as plane, Simulation(plane) as sim:
        chart.install(plane)
        chart.fill_in_metrics_token(plane)
        cluster = Cluster(plane, sim)
        with cluster.replica(**CONFIG) as controller:
            controller.wait_leading()
            for _ in range(2):
                cluster.node(cpu="8")
            owner, borrower = Team(cluster, min={"cpu": "16"}), Team(cluster)

            def join(team, group, *names):
                for name in names:
                    team.add(name, 4, schedulingGroup={"podGroupName": group})

            def declare(team, group, size):
                spec, metadata = (
                    {"schedulingPolicy": {"gang": {"minCount": size}}},
                    {"name": group, "namespace": team.name},
                )
                plane.api.create({"apiVersion": VERSION, "kind": "PodGroup", "metadata": metadata, "spec": spec})

            declare(borrower, "sweep", 3)
            join(borrower, "sweep", "a", "b")
            borrower.settles(released=0, waiting=2)
            assert "podgroup/sweep, is incomplete, with 2 of 3 pods" in borrower.explained("a")
            join(borrower, "sweep", "c")
            eventually(lambda: len(borrower.running()) == 3)

            join(owner, "train", "x", "y")
            assert "its PodGroup does not exist" in owner.explained("x")
            declare(owner, "train", 2)
            eventually(lambda: len(owner.running()) == 2)
            # The first eviction makes the room, so the others may still be on their way.
            eventually(lambda: (evictions(controller, borrower), borrower.running()) == (3, set()))
