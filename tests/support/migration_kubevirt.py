"""KubeVirt's two resources, and a stand-in for its controller. No VM runs, but the launcher pods are real pods."""

import contextlib
import threading
import uuid

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.pod_status import timestamp
from tests.lab.waiting import eventually

INSTANCES, LIVE_MIGRATIONS = "virtualmachineinstances", "virtualmachineinstancemigrations"
_KINDS = {INSTANCES: "VirtualMachineInstance", LIVE_MIGRATIONS: "VirtualMachineInstanceMigration"}
_FINALIZER = "kubevirt.io/migrationJobFinalize"
_PAUSE = 0.15


class KubeVirt:
    """`overhead` is added to each launcher that is rendered from now on. While `paused`, no transfer completes."""

    def __init__(self, cluster):
        self.overhead, self.paused, self.owns_pods = 256, False, True
        self._api, self._sim, self._after = cluster.api, cluster.sim, cluster.after
        self._stopped = threading.Event()
        for plural, kind in _KINDS.items():
            if not self._api.read("customresourcedefinitions", f"{plural}.kubevirt.io"):
                self._api.create(_definition(plural, kind))
        cluster.plane.kubectl("wait", "--for=condition=Established", *(f"crd/{each}.kubevirt.io" for each in _KINDS))
        eventually(self._discovered)
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        cluster.after(self._stop, thread)

    def start_vm(self, namespace, name="vm", mebibytes=1024, conditions=()):
        instance = self._create(INSTANCES, namespace, name, {"mebibytes": mebibytes})
        try:
            launcher = self._api.create(self._launcher(instance))["metadata"]
        except ApiError:
            self._api.remove(INSTANCES, name, namespace)
            raise
        eventually(lambda: self._api.read("Pod", launcher["name"], namespace)["status"]["phase"] == "Running", 120)
        node = self._api.read("Pod", launcher["name"], namespace)["spec"]["nodeName"]
        status = {"phase": "Running", "nodeName": node, "activePods": {launcher["uid"]: node}, "conditions": conditions}
        self._api.edit(INSTANCES, name, {"status": status}, namespace, "status")
        return node

    def migrate(self, namespace, name="vm"):
        """As virtctl or a drain would."""
        migration = self._create(LIVE_MIGRATIONS, namespace, f"evacuate-{name}", {"vmiName": name})
        return f"{name}-{migration['metadata']['uid'][:8]}"

    def node(self, namespace, name="vm"):
        return self._api.read(INSTANCES, name, namespace)["status"]["nodeName"]

    def forget_added_node_selector(self):
        """As before KubeVirt 1.6, until the test ends."""
        spec = {"type": "object", "properties": {"vmiName": {"type": "string"}}}
        self._after(self._define_jobs, {})
        self._define_jobs({"spec": spec})

    def _define_jobs(self, properties):
        definition = _definition(LIVE_MIGRATIONS, _KINDS[LIVE_MIGRATIONS])
        definition["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"] = properties
        self._api.edit("customresourcedefinitions", definition["metadata"]["name"], definition)
        spec = {"vmiName": "vm", "addedNodeSelector": {"a": "b"}}
        eventually(
            lambda: (
                (self._create(LIVE_MIGRATIONS, "default", "probe", spec, dryRun="All")["spec"] == spec)
                != bool(properties)
            )
        )

    def _discovered(self):
        with contextlib.suppress(ApiError):
            return all(map(self._api.resource, _KINDS))

    def _create(self, plural, namespace, name, spec, **params):
        metadata = {"name": name, "namespace": namespace}
        return self._api.create(
            {"apiVersion": "kubevirt.io/v1", "kind": _KINDS[plural], "metadata": metadata, "spec": spec}, **params
        )

    def _stop(self, thread):
        self._stopped.set()
        thread.join()
        for migration in self._api.list(LIVE_MIGRATIONS):
            with contextlib.suppress(ApiError):
                self._edit(migration, {"metadata": {"finalizers": None}})

    def _run(self):
        while not self._stopped.wait(_PAUSE):
            for migration in self._api.list(LIVE_MIGRATIONS):
                with contextlib.suppress(ApiError):
                    self._step(migration)

    def _step(self, migration):
        metadata, phase = migration["metadata"], migration.get("status", {}).get("phase")
        namespace = metadata["namespace"]
        if phase in ("Succeeded", "Failed"):
            return metadata.get("finalizers") and self._edit(migration, {"metadata": {"finalizers": None}})
        if not phase:
            self._edit(migration, {"metadata": {"finalizers": [_FINALIZER]}})
            return self._edit(migration, {"status": {"phase": "Pending"}}, "status")
        instance = self._api.read(INSTANCES, migration["spec"]["vmiName"], namespace)
        targets = self._api.list("Pod", namespace, labelSelector=f"kubevirt.io/migrationJobUID={metadata['uid']}")
        if instance is None or "deletionTimestamp" in metadata or (phase != "Pending" and not targets):
            for pod in targets:
                self._api.remove("Pod", pod["metadata"]["name"], namespace)
            return self._edit(migration, {"status": {"phase": "Failed"}}, "status")
        if phase == "Pending":
            return self._create_target(migration, instance)
        if targets[0]["status"]["phase"] != "Running":
            return None
        if phase == "Scheduling":
            return self._edit(migration, {"status": {"phase": "Running"}}, "status")
        return self.paused or self._switch(migration, instance, targets[0])

    def _create_target(self, migration, instance):
        pod, about = self._launcher(instance), instance["metadata"]
        pod["metadata"]["labels"]["kubevirt.io/migrationJobUID"] = migration["metadata"]["uid"]
        apart = {
            "topologyKey": "kubernetes.io/hostname",
            "labelSelector": {"matchLabels": {"kubevirt.io/created-by": about["uid"]}},
        }
        pod["spec"]["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [apart]}}
        pod["spec"]["nodeSelector"] = migration["spec"].get("addedNodeSelector", {})
        try:
            self._api.create(pod)
        except ApiError as error:
            if "exceeded quota" not in error.message:
                raise
            self.report(instance, f"Error creating pod: {error.message}")
            rejected = {"type": "migrationRejectedByResourceQuota", "status": "True"}
            return self._edit(migration, {"status": {"conditions": [rejected]}}, "status")
        return self._edit(migration, {"status": {"phase": "Scheduling", "conditions": None}}, "status")

    def report(self, instance, message):
        about = {key: instance["metadata"][key] for key in ("name", "namespace", "uid")}
        metadata = {"generateName": f"{about['name']}.", "namespace": about["namespace"]}
        fields = {"type": "Warning", "reason": "FailedCreate", "message": message, "lastTimestamp": timestamp()}
        involved = about | {"apiVersion": "kubevirt.io/v1", "kind": _KINDS[INSTANCES]}
        self._api.create(
            {"apiVersion": "v1", "kind": "Event", "metadata": metadata, "involvedObject": involved, **fields}
        )

    def _switch(self, migration, instance, target):
        about, node = instance["metadata"], target["spec"]["nodeName"]
        sources = instance["status"]["activePods"]
        status = {"nodeName": node, "activePods": dict.fromkeys(sources) | {target["metadata"]["uid"]: node}}
        status["migrationState"] = {"targetPod": target["metadata"]["name"], "completed": True}
        self._api.edit(INSTANCES, about["name"], {"status": status}, about["namespace"], "status")
        for pod in self._api.list("Pod", about["namespace"]):
            if pod["metadata"]["uid"] in sources and pod["spec"]["nodeName"] != node:
                self._sim.finish(about["namespace"], pod["metadata"]["name"])
        self._edit(migration, {"status": {"phase": "Succeeded"}}, "status")

    def _launcher(self, instance):
        about = instance["metadata"]
        compute = objects.container("compute", {"memory": f"{instance['spec']['mebibytes'] + self.overhead}Mi"})
        labels = {"kubevirt.io": "virt-launcher", "kubevirt.io/created-by": about["uid"]}
        name = f"virt-launcher-{about['name']}-{uuid.uuid4().hex[:5]}"
        pod = objects.pod(name, about["namespace"], compute, labels=labels)
        owner = {"apiVersion": "kubevirt.io/v1", "kind": _KINDS[INSTANCES], "name": about["name"], "uid": about["uid"]}
        pod["metadata"]["ownerReferences"] = [owner | {"controller": True}] if self.owns_pods else []
        return pod

    def _edit(self, migration, patch, subresource=None):
        return self._api.edit(
            LIVE_MIGRATIONS, migration["metadata"]["name"], patch, migration["metadata"]["namespace"], subresource
        )


def _definition(plural, kind):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    version = {"name": "v1", "served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
    names = {"plural": plural, "kind": kind}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.kubevirt.io"},
        "spec": {"group": "kubevirt.io", "scope": "Namespaced", "names": names, "versions": [version]},
    }
