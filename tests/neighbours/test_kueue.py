"""The real Kueue with the manual's recipe, whose queue has 6 cores. Services request all of each node's 16."""

import contextlib
import re

import pytest
import yaml

from coloc.names import BATCH_CPU, LENDING
from coloc.quota.api import GATE
from tests.lab import objects
from tests.lab.control_plane import ControlPlane
from tests.lab.kueue import Kueue
from tests.lab.simulation import Simulation
from tests.lab.waiting import consistently, eventually
from tests.neighbours.site import is_batch, soon
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.quota import manifest, status

API = "kueue.x-k8s.io/v1beta2"
ADMISSION_GATE, TOPOLOGY_GATE = "kueue.x-k8s.io/admission", "kueue.x-k8s.io/topology"
USAGE = {"lab/usage": "cpu=100m,memory=512Mi"}
_SECTION = (chart.ROOT / "docs" / "recipes.md").read_text().partition("## Kueue")[2].partition("\n## ")[0]
QUEUES, TRANSFORMATIONS, WAIT_FOR_PODS = re.findall(r"```yaml\n(.*?)```", _SECTION, re.DOTALL)


class KueueSite(Cluster):
    """Its work is in the recipe's namespace, `batch`."""

    def lender(self, name, requested="16"):
        self.node(name, cpu="16", memory="64Gi")
        main = objects.container(requests={"cpu": requested, "memory": "1Gi"})
        self.api.create(objects.pod(f"web-{name}", "default", main, annotations=USAGE, nodeName=name))
        soon(lambda: LENDING in self.api.read("Node", name)["metadata"]["labels"])

    def job(self, name, pods, cpu, annotations=None, **spec):
        job = objects.job(name, "batch", pods, _sized(cpu), annotations=USAGE | (annotations or {}))
        job["spec"] |= spec
        self.api.create(job)

    def pod(self, name, cpu, labels=None, annotations=None):
        labels, annotations = {"app": name} | (labels or {}), USAGE | (annotations or {})
        pod = objects.pod(name, "batch", _sized(cpu), labels=labels, annotations=annotations, restartPolicy="Never")
        return self.api.create(pod)

    def pods(self, app, phase=None):
        found = self.api.list("Pod", "batch", labelSelector=f"app={app}")
        staying = [pod for pod in found if "deletionTimestamp" not in pod["metadata"]]
        return {pod["metadata"]["name"]: pod for pod in staying if phase in (None, pod["status"]["phase"])}

    def running(self, app, count):
        return soon(lambda: len(found := self.pods(app, "Running")) == count and found)

    def gates(self, app):
        return [{gate["name"] for gate in pod["spec"].get("schedulingGates", ())} for pod in self.pods(app).values()]

    def queue(self):
        """How many Workloads are admitted and how many wait, and the CPU that Kueue counts."""
        found = self.api.read("ClusterQueue", "lent").get("status", {})
        used = [each for flavor in found.get("flavorsUsage", ()) for each in flavor["resources"]]
        cpu = next((each["total"] for each in used if each["name"] == "cpu"), None)
        return found.get("admittedWorkloads"), found.get("pendingWorkloads"), cpu

    def reasons(self):
        """What the Workloads' conditions say."""
        found = [each.get("status", {}).get("conditions", ()) for each in self.api.list("Workload", "batch")]
        return "\n".join(f"{each['reason']}: {each['message']}" for conditions in found for each in conditions)

    def limit(self, cores):
        """By an ElasticQuota on the namespace."""
        quota = manifest("batch", namespaces=["batch"], max={BATCH_CPU: str(1000 * cores)})
        self.plane.kubectl("apply", "--filename=-", input=yaml.safe_dump(quota))
        self.plane.kubectl("wait", "--for=condition=Valid", "--timeout=120s", "elasticquota/batch")
        probe = objects.pod("probe", "batch", _sized(1))
        soon(lambda: {"name": GATE} in self.api.create(probe, dryRun="All")["spec"]["schedulingGates"])

    def overrun(self, pod):
        """Fills its node's memory, for which coloc evicts it."""
        self.sim.set_pod_usage("batch", pod, memory="60Gi")
        soon(lambda: self.events(pod, "batch", "Evicted"))


def _sized(cpu):
    return objects.container(requests={"cpu": str(cpu), "memory": "1Gi"}, limits={"memory": "2Gi"})


@pytest.fixture
def start(tmp_path):
    with contextlib.ExitStack() as stack:

        def start(settings="", queues=QUEUES):
            plane = stack.enter_context(ControlPlane(tmp_path))
            site = KueueSite(plane, stack.enter_context(Simulation(plane)))
            stack.callback(site.no_controller)
            chart.install(plane)
            site.controller(protection={"reopenAfter": "1s"})
            stack.enter_context(Kueue(plane, yaml.safe_load(settings)))
            plane.kubectl("apply", "--filename=-", input=queues)
            plane.kubectl("wait", "--for=condition=Active", "--timeout=120s", "localqueue/default", "--namespace=batch")
            return site

        yield start


def test_jobs_run_on_lent_capacity_within_the_queue_s_quota_and_the_next_starts_when_one_ends(start):
    site = start()
    site.lender("full")
    site.job("first", 2, "2500m")
    first = site.running("first", 2)
    assert [pod["spec"]["containers"][0]["resources"]["requests"][BATCH_CPU] for pod in first.values()] == ["2500"] * 2

    site.job("second", 2, 1)
    soon(lambda: site.queue() == (1, 1, "5"))
    consistently(lambda: not site.pods("second"), 2)
    for name in first:
        site.sim.finish("batch", name)
    assert all(map(is_batch, site.running("second", 2).values()))
    soon(lambda: site.queue() == (1, 0, "2"))

    site.pod("plain", 1)  # Without the recipe's transformations.
    soon(lambda: "resource coloc.dev/batch-" in site.reasons() and "unavailable in ClusterQueue" in site.reasons())
    assert site.gates("plain") == [{ADMISSION_GATE, TOPOLOGY_GATE}]


def test_an_eviction_costs_a_job_neither_its_place_nor_a_retry_and_ends_a_plain_pod_s_workload(start):
    site = start(TRANSFORMATIONS)
    site.lender("full")
    site.job("train", 2, 2, backoffLimit=1)
    site.running("train", 2)
    site.pod("plain", "1500m")
    site.running("plain", 1)
    site.job("next", 1, 2)
    soon(lambda: site.queue() == (2, 1, "5500m"))

    for lost in site.running("train", 2):  # One more than its retries. A second overrun of the same work would count.
        site.running("train", 2)
        site.overrun(lost)
        soon(lambda lost=lost: lost not in site.pods("train"))
    assert all(map(is_batch, site.running("train", 2).values()))
    assert "failed" not in site.api.read("Job", "train", "batch")["status"]
    assert (site.queue(), site.pods("next")) == ((2, 1, "5500m"), {})

    site.overrun("plain")
    site.running("next", 1)
    soon(lambda: site.queue() == (2, 0, "6") and not site.api.read("Pod", "plain", "batch"))


def test_a_pod_runs_once_both_kueue_and_an_elastic_quota_have_let_it_through(start):
    site = start(TRANSFORMATIONS)
    site.lender("full")
    site.limit(cores=0)
    group = {"app": "group", "kueue.x-k8s.io/pod-group-name": "group"}
    of_two = {"kueue.x-k8s.io/pod-group-total-count": "2"}
    for name in ("one", "two"):
        created = site.pod(name, 2, group, of_two)
        assert {gate["name"] for gate in created["spec"]["schedulingGates"]} == {GATE, ADMISSION_GATE, TOPOLOGY_GATE}
    soon(lambda: site.gates("group") == [{GATE}] * 2 and site.queue() == (1, 0, "4"))

    site.pod("plain", 3)
    site.limit(cores=10)
    assert all(map(is_batch, site.running("group", 2).values()))
    soon(lambda: site.queue() == (1, 1, "4"))
    consistently(lambda: ADMISSION_GATE in site.gates("plain")[0], 2)

    site.overrun("one")
    soon(
        lambda: site.api.read("Pod", "one", "batch")["status"]["phase"] == "Failed" and "replacement" in site.reasons()
    )
    assert site.queue() == (1, 1, "4")
    site.pod("three", 2, group, of_two)
    for name in site.running("group", 2):
        site.sim.finish("batch", name)
    site.running("plain", 1)
    soon(lambda: status(site, "batch")["used"] == {BATCH_CPU: "3000"} and site.queue() == (1, 0, "3"))


def test_a_topology_ignores_lent_capacity_and_its_gate_does_not_wait_for_coloc_s(start):
    queues = list(yaml.safe_load_all(QUEUES))
    [flavor] = [each for each in queues if each["kind"] == "ResourceFlavor"]
    flavor["spec"] = {"nodeLabels": {"kubernetes.io/os": "linux"}, "topologyName": "hosts"}
    levels = [{"nodeLabel": "kubernetes.io/hostname"}]
    topology = {"apiVersion": API, "kind": "Topology", "metadata": {"name": "hosts"}, "spec": {"levels": levels}}
    site = start(TRANSFORMATIONS, yaml.safe_dump_all([topology, *queues]))
    site.lender("full")
    site.limit(cores=0)
    together = {"kueue.x-k8s.io/podset-required-topology": "kubernetes.io/hostname"}
    site.job("train", 2, 2, together)
    soon(lambda: 'topology "hosts" doesn\'t allow to fit' in site.reasons())

    site.lender("roomy", requested="1")
    soon(lambda: site.gates("train") == [{GATE}] * 2)
    template = site.api.read("Job", "train", "batch")["spec"]["template"]
    assert template["spec"]["schedulingGates"] == [{"name": TOPOLOGY_GATE}]
    site.limit(cores=10)
    assert [pod["spec"]["nodeName"] for pod in site.running("train", 2).values() if is_batch(pod)] == ["roomy"] * 2


def test_a_job_that_finds_no_lent_capacity_is_queued_again_and_runs_when_there_is_some(start):
    settings = yaml.safe_load(WAIT_FOR_PODS)
    settings["waitForPodsReady"] |= {"timeout": "10s", "requeuingStrategy": {"backoffBaseSeconds": 5}}
    site = start(yaml.safe_dump(settings))
    site.job("train", 2, 2)
    soon(lambda: len(site.pods("train", "Pending")) == 2 and site.queue() == (1, 0, "4"))
    eventually(lambda: "PodsReadyTimeout" in site.reasons() and not site.pods("train") and site.queue()[2] == "0", 60)

    site.lender("full")
    assert all(map(is_batch, site.running("train", 2).values()))
    assert "failed" not in site.api.read("Job", "train", "batch")["status"]
