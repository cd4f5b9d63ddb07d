"""PodGroups are off by default, so this has a control plane of its own."""

from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.support import chart
from tests.support.batch_work import BatchWork, is_batch, open_node
from tests.support.cluster import Cluster

GATE = {"feature-gates": "GenericWorkload=true"}
VERSION = "scheduling.k8s.io/v1beta1"
FLAGS = {"kube-apiserver": GATE | {"runtime-config": f"{VERSION}=true"}, "kube-scheduler": GATE}


def test_the_pods_of_a_pod_group_run_as_batch_pods(tmp_path):
    with ControlPlane(tmp_path, controller_manager=False, flags=FLAGS) as plane, Simulation(plane) as sim:
        chart.install(plane)
        chart.fill_in_metrics_token(plane)
        cluster = Cluster(plane, sim)
        with cluster.replica() as controller:
            controller.wait_leading()
            open_node(cluster)
            work = BatchWork(cluster, "default")
            spec = {"schedulingPolicy": {"gang": {"minCount": 2}}}
            metadata = {"name": "training", "namespace": "default"}
            plane.api.create({"apiVersion": VERSION, "kind": "PodGroup", "metadata": metadata, "spec": spec})
            for name in "ab":
                work.pod(name, wait="never", schedulingGroup={"podGroupName": "training"})
            assert [(is_batch(pod), pod["spec"]["priority"]) for pod in work.running(2)] == [(True, 0)] * 2
