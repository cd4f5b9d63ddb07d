"""coloc as users run it: installed by Helm on real kubelets, from its own image."""

import contextlib
import json

import urllib3
from prometheus_client.parser import text_string_to_metric_families

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.node_lab import NodeLab
from tests.lab.waiting import eventually
from tests.support import image
from tests.support.batch_work import NEVER
from tests.support.chart import CHART
from tests.support.cluster import Cluster
from tests.support.controller import QUICK, merged, metrics_token

NAMESPACE, NAME = "coloc-system", "coloc-controller"
# Pods on a busy machine can take this long to start.
_PATIENCE = 240


@contextlib.contextmanager
def installed(directory, nodes=2, values=None, **options):
    """A cluster with real nodes, of any shape that `NodeLab` takes, where `controller()` starts the Deployment."""
    tag, archive = image.build()
    with NodeLab(directory, nodes, **options) as lab:
        lab.import_image(archive)
        labels = {"pod-security.kubernetes.io/enforce": "restricted"}
        lab.api.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE, "labels": labels}})
        ours = {"image": {"repository": image.REPOSITORY, "tag": tag, "pullPolicy": "Never"}}
        cluster = HelmCluster(lab, merged(ours, values or {}))
        cluster.upgrade(replicas=0)
        yield cluster


class HelmCluster(Cluster):
    def __init__(self, lab, values):
        super().__init__(lab)
        self._values = values

    def upgrade(self, **values):
        release = ["coloc", CHART, f"--namespace={NAMESPACE}", "--values=-"]
        self.plane.helm("upgrade", "--install", *release, input=json.dumps(merged(self._values, values)))

    def uninstall(self):
        """What Helm printed. The chart is back for the next test."""
        self.after(self.upgrade, replicas=0)
        self._controller = None
        result = self.plane.helm("uninstall", "coloc", f"--namespace={NAMESPACE}", "--wait")
        return result.stdout + result.stderr

    def controller(self, **sections):
        """Any chart value may stand beside the config's sections."""
        config = merged(QUICK, sections)
        if not (self._controller and self._controller.running and self._controller.config == config):
            self.no_controller()  # A kubelet takes up to a minute to pass a new config to a running pod.
            self.upgrade(**config)
            self._controller = Deployment(self, config)
        self._controller.wait_leading()
        if config.get("mode") != "observe" and config["capacity"].get("enabled", True):
            # A ready pod is not in the Service's endpoints at once, and until then the webhook fails open.
            probe = objects.pod("probe", "default", labels={"coloc.dev/class": "batch"}, annotations=NEVER)
            eventually(lambda: "priorityClassName" in self.api.create(probe, dryRun="All")["spec"], _PATIENCE)
        return self._controller


class Deployment:
    """The replicas, seen as one controller."""

    def __init__(self, cluster, config):
        self._cluster, self._api, self.config, self.running = cluster, cluster.api, config, True

    def upgrade(self, **values):
        self.config = merged(self.config, values)
        self._cluster.upgrade(**self.config)

    def pods(self):
        found = self._api.list("Pod", NAMESPACE, labelSelector="app.kubernetes.io/name=coloc")
        return [pod for pod in found if "deletionTimestamp" not in pod["metadata"]]

    def leader(self):
        lease = self._api.read("Lease", NAME, NAMESPACE)
        return lease and lease["spec"]["holderIdentity"].rpartition("_")[0]

    def wait_leading(self):
        def rolled_out():
            statuses = [status for pod in self.pods() for status in pod["status"].get("containerStatuses", [])]
            for status in statuses:
                if status["state"].get("waiting", {}).get("reason") == "CrashLoopBackOff":
                    raise RuntimeError(f"the controller keeps failing: {status['lastState']}")
            deployment = self._api.read("Deployment", NAME, NAMESPACE)
            status, wanted = deployment["status"], deployment["spec"]["replicas"]
            assert status.get("observedGeneration") == deployment["metadata"]["generation"]
            counts = {status.get(key) for key in ("replicas", "updatedReplicas", "readyReplicas")}
            assert counts == {wanted}, [pod["status"] for pod in self.pods()]
            return self.metric("coloc_leader") == 1

        try:
            eventually(rolled_out, _PATIENCE)
        except AssertionError as error:
            error.add_note(self.output()[-3000:])
            raise
        return self

    def metric(self, name, /, **labels):
        """The sum of the samples with these labels, over all replicas."""
        token = metrics_token(self._api)
        families = (each for pod in self.pods() for each in text_string_to_metric_families(_scraped(pod, token)))
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def output(self):
        logs = []
        for pod in self.pods():
            with contextlib.suppress(ApiError):  # It has not started yet.
                logs.append(self._api.text(self._api.path("Pod", pod["metadata"]["name"], NAMESPACE, "log")))
        return "".join(logs)

    def logged(self, message=None, **fields):
        wanted = fields | ({"message": message} if message else {})
        lines = [json.loads(line) for line in self.output().splitlines() if line.startswith("{") and line.endswith("}")]
        return sorted((line for line in lines if wanted.items() <= line.items()), key=lambda line: line["time"])

    def kill(self):
        """Like `kill -9` on every replica, with none to follow."""
        if not self.running:
            return
        self.running = False
        self.upgrade(replicas=0)

        def gone():
            pods = self._api.list("Pod", NAMESPACE, labelSelector="app.kubernetes.io/name=coloc")
            for pod in pods:
                for status in pod["status"].get("containerStatuses", []):
                    if "running" in status["state"]:
                        task = status["containerID"].removeprefix("containerd://")
                        kill = "ctr", "--namespace=k8s.io", "tasks", "kill", "--signal=KILL", task
                        self._cluster.plane.on_node(pod["spec"]["nodeName"], *kill, check=False)
            return not pods

        eventually(gone, _PATIENCE)


def _scraped(pod, token):
    try:
        address, headers = pod["status"]["podIP"], {"Authorization": f"Bearer {token}"}
        return urllib3.request(
            "GET", f"http://{address}:8080/metrics", headers=headers, retries=False, timeout=10
        ).data.decode()
    except (KeyError, urllib3.exceptions.HTTPError) as error:
        raise AssertionError(error) from error
