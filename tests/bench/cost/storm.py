"""A day on which things go wrong: awkward Jobs, services whose memory spikes, and drains. Times are in hours."""

import contextlib
import threading
import time
from collections import Counter

from coloc.names import GANG_SIZE
from tests.bench.cost import day
from tests.bench.cost.day import HOUR
from tests.lab.client import ApiError

TRAINING = "training"  # A namespace with an ElasticQuota, so that its gangs pass the gate.
QUOTA = {
    "apiVersion": "coloc.dev/v1alpha1",
    "kind": "ElasticQuota",
    "metadata": {"name": TRAINING},
    "spec": {"namespaces": [TRAINING], "min": {"cpu": "12", "memory": "24Gi"}},
}
# At 3Gi for each core, as on other days, services within their requests could not bring a node to the high mark.
SERVICE_GIB_PER_CORE = 4
_SPIKE_GIB_PER_CORE = 3.75

_SPIKES, _SPIKE_LASTS = [1.25 + 4 * n for n in range(6)], 0.5
_DRAINS, _DRAIN_LASTS = [2.25 + 3 * n for n in range(8)], 0.25
_AWKWARD_JOBS_EVERY = 5

_LEAK_RETRIES = 1  # The Job controller backs off in real time: 25 minutes of the day, doubled with each failure.
_LEAK_HITS_LIMIT = 0.25
# The runs that its backoffLimit allows, two that coloc may evict, and one for a drain.
MOST_RUNS_OF_A_LEAK = _LEAK_RETRIES + 1 + 2 + 1
_GIB_PER_NODE = 32
_TICK = 0.25  # Seconds.


class Leak(day.Job):
    """Its memory grows until something stops it, so it never succeeds."""

    def manifest(self):
        kernel = {"lab/usage": "cpu=1800m,memory=4100Mi", "lab/oom-after": f"{_LEAK_HITS_LIMIT * HOUR:g}"}
        return self._manifest(kernel, backoffLimit=_LEAK_RETRIES)


class OverRequest(day.Job):
    def manifest(self):
        return self._manifest(self._annotations(memory="7Gi"), limit="8Gi")


class WithDeadline(day.Job):
    def manifest(self):
        """An ordinary pod has the time to be evicted and to run again."""
        return self._manifest(self._annotations(), activeDeadlineSeconds=round(4 * self.length * HOUR))


class RunsOnce(day.Job):
    def manifest(self):
        """Its author keeps Karpenter off it. Otherwise chance would decide in which arm it fails."""
        return self._manifest(self._annotations() | {"karpenter.sh/do-not-disrupt": "true"}, backoffLimit=0)


class Gang(day.Job):
    """Its tasks make progress only while all of them run, and lose it when one is missing."""

    def manifest(self):
        return self._manifest({"lab/usage": self._annotations()["lab/usage"], GANG_SIZE: str(self.tasks)})


def awkward_jobs():
    for n, hour in enumerate(range(0, day.HOURS, _AWKWARD_JOBS_EVERY)):
        yield Leak(f"leak-{n}", hour + 0.25, 1, (_LEAK_RETRIES + 1) * _LEAK_HITS_LIMIT)
        yield OverRequest(f"over-request-{n}", hour + 0.5, 2, 1)
        yield WithDeadline(f"deadline-{n}", hour + 0.75, 2, 0.75)
        yield RunsOnce(f"once-{n}", hour + 1, 1, 1)
        yield Gang(f"gang-{n}", hour + 1.75, 3, 0.75, namespace="jobs" if n % 2 else TRAINING)


class Storm:
    """Within its `with` block it plays the processes of leaks and gangs. `steps` are the spikes and drains."""

    def __init__(self, api, sim, runs, jobs):
        self.drained = 0
        self._api, self._sim, self._runs, self._jobs = api, sim, runs, jobs
        self._spiking = []
        self._cordoned = None
        self._stopped = threading.Event()
        self._processes = threading.Thread(target=self._play_processes, name="storm")

    def __enter__(self):
        self._processes.start()
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self._processes.join()

    def steps(self, until):
        for hours, lasts, begin, end in (
            (_SPIKES, _SPIKE_LASTS, self._spike, self._calm),
            (_DRAINS, _DRAIN_LASTS, self._drain, self._uncordon),
        ):
            for hour in hours:
                if hour + lasts <= until:
                    yield from ((hour, begin), (hour + lasts, end))

    def leaks_on_idle_capacity(self):
        """Each such pod may account for an eviction that no spike caused."""
        runs = (run for job in self._jobs if isinstance(job, Leak) for run in self._runs.of(job))
        return sum(run.kind == "batch" for run in runs if run.started)

    def _pods_by_node(self, kind=day.Job):
        return Counter(run.node for job in self._jobs if isinstance(job, kind) for run in self._runs.running(job))

    def _spike(self):
        """Hits the services on the half of the nodes that run the most pods of Jobs."""
        nodes = dict(self._pods_by_node().most_common(len(self._sim.nodes) // 2))
        self._spiking = [pod for pod in self._api.list("Pod", "services") if pod["spec"].get("nodeName") in nodes]
        for pod in self._spiking:
            cores = int(pod["spec"]["containers"][0]["resources"]["requests"]["cpu"])
            self._sim.set_pod_usage("services", pod["metadata"]["name"], memory=f"{cores * _SPIKE_GIB_PER_CORE}Gi")

    def _calm(self):
        for pod in self._spiking:
            self._sim.clear_pod_usage("services", pod["metadata"]["name"])

    def _drain(self):
        """Takes the node with the most pods of Jobs, but none with a pod that must not run twice."""
        spared = self._pods_by_node(RunsOnce)
        self._cordoned = next((node for node, _ in self._pods_by_node().most_common() if node not in spared), None)
        if not self._cordoned:
            return
        self._set_unschedulable(True)
        for pod in self._api.list("Pod", fieldSelector=f"spec.nodeName={self._cordoned},status.phase=Running"):
            name, namespace = pod["metadata"]["name"], pod["metadata"]["namespace"]
            if pod["metadata"]["labels"]["app"] in (job.name for job in self._jobs if isinstance(job, RunsOnce)):
                continue  # It came just before the cordon.
            eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
            with _unless_gone():
                self._api.post(self._api.path("Pod", name, namespace, "eviction"), eviction)
                self.drained += namespace != "services"

    def _uncordon(self):
        if self._cordoned:
            self._set_unschedulable(None)

    def _set_unschedulable(self, value):
        with _unless_gone():
            self._api.edit("Node", self._cordoned, {"spec": {"unschedulable": value}})

    def _play_processes(self):
        while not self._stopped.wait(_TICK):
            for job in self._jobs:
                if isinstance(job, Leak):
                    self._leak(job)
                elif isinstance(job, Gang):
                    self._train(job)

    def _leak(self, job):
        """The lab's kernel stops a pod with a real limit. A yielding pod has none, and grows on."""
        for run in self._runs.running(job):
            gib = day.GIB_PER_TASK * (time.time() - run.started) / (_LEAK_HITS_LIMIT * HOUR)
            self._sim.set_pod_usage(job.namespace, run.name, memory=f"{min(gib, _GIB_PER_NODE):.2f}Gi")

    def _train(self, job):
        running = self._runs.running(job)
        done = sum(run.end == "Succeeded" for run in self._runs.of(job))
        whole = running and len(running) + done >= job.tasks
        if whole and time.time() - max(run.started for run in running) >= job.length * HOUR:
            for run in running:
                with _unless_gone():
                    self._sim.finish(job.namespace, run.name)


@contextlib.contextmanager
def _unless_gone():
    """Or, with 422, has ended in another way."""
    try:
        yield
    except ApiError as error:
        if error.status not in (404, 422):
            raise
