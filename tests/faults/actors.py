"""Those who use the cluster beside the scene's own steps. Each `act` makes at most one move, and waits for nothing.

The API server may restart in the middle of a move, so each goes by what it finds in the cluster.
"""

import itertools
import json
import re

from coloc.names import CLASS, GANG_SIZE, MAX_WAIT
from tests.faults.reading import is_batch, is_paused, is_ready, is_released, is_staying, owner
from tests.lab import objects
from tests.lab.client import ApiError
from tests.support import bloat, quota
from tests.support.migration import ON_EVICTION, Tenant, node_of, uid_of

PAUSED_NODE, MARKED_NODE = "node-b", "node-c"
WAIT_SECONDS = 5
GANG_PODS, PODS_IN_QUOTA = 2, 3  # One gang fits, and half of the next would.
FINALIZERS = bloat.fields(1000)["finalizers"][0]["finalizers"]


def _job(name, namespace, pods, memory="1Gi", **template):
    main = objects.container(requests={"cpu": "100m", "memory": memory}, limits={"cpu": "4"})
    manifest = objects.job(name, namespace, pods, main, **template)
    manifest["spec"]["backoffLimit"] = 1000  # A Job that has failed would delete its other pods.
    return manifest


def _pods_of(job, pods):
    return [pod for pod in pods if owner(pod) == uid_of(job) and is_staying(pod)]


class BatchJobs:
    """One Job for any node, one that is too large to be held whole, and one that never finds enough idle memory."""

    def __init__(self, cluster):
        self._api = cluster.api
        cluster.namespace({CLASS: "batch"}, name="jobs")
        large = _job("large", "jobs", 1, nodeSelector={"kubernetes.io/hostname": MARKED_NODE})
        bulk = {"finalizers": FINALIZERS, "annotations": {"note": bloat.WIDE[:10_000]}}
        large["spec"]["template"] = bloat.added(large["spec"]["template"], bulk, {})
        # As if applied with this policy, coloc adds none. So it has to take the finalizer off to spare the Job.
        stated = {"podReplacementPolicy": "TerminatingOrFailed"}
        large["spec"] |= stated
        large["metadata"]["annotations"] = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(stated)}
        late = _job("late", "jobs", 1, "39Gi", annotations={MAX_WAIT: f"{WAIT_SECONDS}s"})
        self._manifests = {"plain": _job("plain", "jobs", 3), "large": large, "late": late}

    def act(self):
        jobs = {job["metadata"]["name"]: job for job in self._api.list("Job", "jobs")}
        pods = self._api.list("Pod", "jobs")
        for name, manifest in self._manifests.items():
            if name not in jobs:
                self._api.create(manifest)
            # It fell back, or met no webhook. Deleting only the pod would count against the Job.
            elif not all(map(is_batch, _pods_of(jobs[name], pods))):
                self._api.remove("Job", name, "jobs")
        for metadata in (pod["metadata"] for pod in pods if "deletionTimestamp" in pod["metadata"]):
            if others := [each for each in metadata.get("finalizers", ()) if each.startswith("example.com/")]:
                patch = {"metadata": {"$deleteFromPrimitiveList/finalizers": others}}
                self._api.patch(self._api.path("Pod", metadata["name"], "jobs"), patch, "strategic")

    def calm(self):
        self._api.remove("Job", "late", "jobs")  # Its ordinary pod would leave a node nothing to lend.


class Gangs:
    """Two at a time. One that has been admitted makes way for a new one."""

    def __init__(self, cluster):
        self._api, self._numbers = cluster.api, itertools.count()
        share = {"cpu": f"{PODS_IN_QUOTA}00m"}
        quota.Team(cluster, "gangs", observed=False, min=share, max=share, strict=True)

    def act(self):
        jobs, pods = self._api.list("Job", "gangs"), self._api.list("Pod", "gangs")
        if len(jobs) < 2:
            name = f"train-{next(self._numbers)}"
            self._api.create(_job(name, "gangs", GANG_PODS, "64Mi", annotations={GANG_SIZE: str(GANG_PODS)}))
            return
        # Not before the next one has its pods, which then have to wait.
        for job in jobs if all(len(_pods_of(job, pods)) == GANG_PODS for job in jobs) else ():
            if all(map(is_released, _pods_of(job, pods))):
                self._api.remove("Job", job["metadata"]["name"], "gangs")

    def calm(self):
        for job in self._api.list("Job", "gangs")[1:]:
            self._api.remove("Job", job["metadata"]["name"], "gangs")


class Drain:
    """Cordons the node of a one-replica service, and asks to evict its pod until that has gone."""

    def __init__(self, cluster, moved):
        self._api, self._moved = cluster.api, moved
        self._tenant = Tenant(cluster, "drained", ON_EVICTION)
        self._api.create(objects.deployment("web", "drained", 1, quota.sized("100m")))
        self._pod = self._failed_open = None
        self.held = set()  # The UIDs of the pods whose eviction had to wait.
        self.excused = set()  # Those of the pods that the docs let go without a copy.

    def act(self):
        pods = self._tenant.pods()
        if self._pod is None:
            if len(pods) == 1 and is_ready(pods[0]):
                self._pod = pods[0]
                self._moved.add(uid_of(self._pod))
                self._cordon(True)
        elif any(uid_of(pod) == uid_of(self._pod) and is_staying(pod) for pod in pods):
            self._evict(uid_of(self._pod))
        else:
            self.calm()

    def calm(self):
        if self._pod:
            self._cordon(None)
            self._pod = None

    def _cordon(self, value):
        self._api.edit("Node", node_of(self._pod), {"spec": {"unschedulable": value}})

    def _evict(self, uid):
        if uid in self.excused:  # An earlier try got no answer, and may yet go through.
            self._tenant.evict(self._pod)
            return
        self.excused.add(uid)  # A check may run before the answer has come.
        reply = self._tenant.evict(self._pod)
        if isinstance(reply, ApiError):
            if "is starting a copy" in reply.message:
                self.held.add(uid)
            if 400 <= reply.status < 500:
                self.excused.remove(uid)
        elif not reply.warnings and not self._webhook_failed():
            self.excused.remove(uid)

    def _webhook_failed(self):
        """Since the last look. Only the API server knows, and its count starts again with it."""
        metrics = self._api.text("/metrics")
        count = re.findall(r'webhook_fail_open_count\{name="migration-eviction.*', metrics)
        before, self._failed_open = self._failed_open, (count, re.findall(r"\nprocess_start_time_seconds .*", metrics))
        return bool(count) and self._failed_open != before


class _Closing:
    """Closes one node, in two ways by turns, and lets it go once coloc has acted on that."""

    _REST = 12  # Moves. The node has to lend for most of the time, or protection would have nothing to do.

    def __init__(self, cluster):
        self._api = cluster.api
        self._at_once = itertools.cycle([True, False])
        self._closed, self._resting = False, self._REST // 2

    def act(self):
        if self._closed:
            if self._has_worked():
                self.calm()
        elif self._resting:
            self._resting -= 1
        elif not self._has_worked():  # Or there would be nothing for coloc to do.
            self._close(next(self._at_once))
            self._closed = True

    def calm(self):
        self._open()
        self._closed, self._resting = False, self._REST


class Autoscaler(_Closing):
    def _close(self, at_once):
        going = {"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}
        candidate = {"key": "DeletionCandidateOfClusterAutoscaler", "effect": "PreferNoSchedule"}
        self._api.edit("Node", MARKED_NODE, {"spec": {"taints": [going if at_once else candidate]}})

    def _open(self):
        self._api.edit("Node", MARKED_NODE, {"spec": {"taints": None}})

    def _has_worked(self):
        pods = self._api.list("Pod", fieldSelector=f"spec.nodeName={MARKED_NODE}")
        return not any(map(is_batch, filter(is_staying, pods)))


class OnCall(_Closing):
    """Stores what `pause` and `resume` do. The commands themselves would wait for the controller."""

    def _close(self, at_once):
        self._open()
        record = json.dumps({"selector": f"kubernetes.io/hostname={PAUSED_NODE}", "evict": at_once})
        metadata = {"name": "coloc-pause", "namespace": "coloc-system"}
        self._api.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"one": record}})

    def _open(self):
        self._api.remove("ConfigMap", "coloc-pause", "coloc-system")

    def _has_worked(self):
        return is_paused(self._api.read("Node", PAUSED_NODE))
