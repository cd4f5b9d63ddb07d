"""KubeVirt's resources and roles, and a stand-in for its controller that follows the source of 1.6.

No VM runs, but the launcher pods and the state claims are real.
"""

import contextlib
import math
import threading
import time
import uuid

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.pod_status import timestamp
from tests.lab.waiting import eventually
from tests.support.kubevirt_evictions import EvictionInterceptor

INSTANCES, LIVE_MIGRATIONS = "virtualmachineinstances", "virtualmachineinstancemigrations"
_KINDS = {INSTANCES: "VirtualMachineInstance", LIVE_MIGRATIONS: "VirtualMachineInstanceMigration"}
_KINDS["kubevirts"] = "KubeVirt"
STATE_CLASS, MADE_FOR = "vm-state", "kubevirt.io/migrationName"
_STATE_OF = "persistent-state-for"
_RBAC = "rbac.authorization.k8s.io"
_FINALIZER = "kubevirt.io/migrationJobFinalize"
_PAUSE = 0.15


class KubeVirt:
    """`overhead` is added to each launcher that is rendered from now on.

    While `queued`, as at KubeVirt's own limits, migrations stay Pending. While `paused`, no transfer completes, and
    one fails after `seconds_per_gib`.
    """

    def __init__(self, cluster):
        self.overhead, self.paused, self.owns_pods = 256, False, True
        self.queued, self.seconds_per_gib = False, 150
        self._cluster, self._transfers = cluster, {}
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

    def start_vm(self, namespace, name="vm", mebibytes=1024, conditions=(), state="", hotplug=False, **more):
        """Returns its node. `state` is the access mode of a persistent TPM's claim."""
        launcher = self.create_vm(namespace, name, mebibytes, state, **more)["metadata"]
        eventually(lambda: self._api.read("Pod", launcher["name"], namespace)["status"]["phase"] == "Running", 120)
        node = self._api.read("Pod", launcher["name"], namespace)["spec"]["nodeName"]
        status = {"phase": "Running", "nodeName": node, "activePods": {launcher["uid"]: node}, "conditions": conditions}
        self._api.edit(INSTANCES, name, {"status": status}, namespace, "status")
        if hotplug:
            self._attach(self._api.read("Pod", launcher["name"], namespace))
        return node

    def create_vm(self, namespace, name="vm", mebibytes=1024, state="", labels=None, **spec):
        """Returns its launcher, which may have to wait."""
        domain = {"memory": {"guest": f"{mebibytes}Mi"}, "devices": {"tpm": {"persistent": True}} if state else {}}
        instance = self._create(INSTANCES, namespace, name, {"domain": domain} | spec, labels)
        try:
            claim = state and self._create_claim(instance, uuid.uuid4().hex, {_STATE_OF: name}, state)
            return self._api.create(self._launcher(instance, claim))
        except ApiError:
            self._api.remove(INSTANCES, name, namespace)
            raise

    def configure(self, **configuration):
        """The cluster-wide settings, until the test ends."""
        self._api.remove("kubevirts", "kubevirt", "default")
        self._create("kubevirts", "default", "kubevirt", {"configuration": configuration})
        self._after(self._api.remove, "kubevirts", "kubevirt", "default")

    def editor(self, namespace, user, *, migrates=False):
        """A kubeconfig with the role `edit`, which may only read migrations, and perhaps `kubevirt.io:migrate`."""
        rules = {"kubevirt.io:edit": {INSTANCES: ["*"], LIVE_MIGRATIONS: ["get", "list", "watch"]}}
        if migrates:
            rules["kubevirt.io:migrate"] = {LIVE_MIGRATIONS: ["*"]}
        for role, verbs in rules.items():
            if not self._api.read("ClusterRole", role):
                listed = [{"apiGroups": ["kubevirt.io"], "resources": [of], "verbs": may} for of, may in verbs.items()]
                kind = {"apiVersion": f"{_RBAC}/v1", "kind": "ClusterRole"}
                self._cluster.create(kind | {"metadata": {"name": role}, "rules": listed})
        kubectl = self._cluster.plane.kubectl
        for role in ("edit", *rules):
            kubectl("create", "rolebinding", f"{user}-{role}", "--clusterrole", role, "--user", user, "-n", namespace)
        last = "create" if migrates else "list"
        for right in (("create", "migrations.coloc.dev"), (last, f"{LIVE_MIGRATIONS}.kubevirt.io")):
            ask = "auth", "can-i", *right, "--as", user, "-n", namespace
            eventually(lambda ask=ask: kubectl(*ask, check=False).returncode == 0)
        return self._cluster.plane.user_kubeconfig(user)

    def intercept_evictions(self):
        """Until the test ends, evicting a VM's launcher does what its evictionStrategy says."""
        interceptor = EvictionInterceptor(self._cluster, self._evacuate)
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "probe"}}

        def called():
            with contextlib.suppress(ApiError):
                self._api.post("/api/v1/namespaces/default/pods/probe/eviction", eviction, dryRun="All")
            return interceptor.asked

        eventually(called)

    def _evacuate(self, request):
        namespace = request["namespace"]
        pod = self._api.read("Pod", request["name"], namespace)
        name = pod and pod["metadata"].get("annotations", {}).get("kubevirt.io/domain")
        if not name or pod["status"]["phase"] in ("Succeeded", "Failed"):
            return ""
        everywhere = [each["spec"]["configuration"].get("evictionStrategy") for each in self._api.list("kubevirts")]
        own = self._api.read(INSTANCES, name, namespace)["spec"].get("evictionStrategy")
        if next(filter(None, (own, *everywhere)), "None") == "None":
            return ""
        if not (request["dryRun"] or request["object"].get("deleteOptions", {}).get("dryRun")):
            with contextlib.suppress(ApiError):
                self.migrate(namespace, name, {"kubevirt.io/evacuationMigration": pod["spec"]["nodeName"]})
        return f'Eviction triggered evacuation of VMI "{namespace}/{name}"'

    def migrate(self, namespace, name="vm", annotations=None):
        """As virtctl or a drain would."""
        migration = self._create(LIVE_MIGRATIONS, namespace, f"evacuate-{name}", {"vmiName": name}, None, annotations)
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

    def _create(self, plural, namespace, name, spec, labels=None, annotations=None, **params):
        metadata = {"name": name, "namespace": namespace, "labels": labels or {}, "annotations": annotations or {}}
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
            return self._fail(migration, targets)
        if not targets:
            return self.queued or self._create_target(migration, instance)
        if phase == "Pending":
            return self._await_attachment(migration, instance, targets[0])
        if targets[0]["status"]["phase"] != "Running":
            return None
        if phase != "Running":
            for following in ("Scheduled", "PreparingTarget", "TargetReady", "Running"):
                self._edit(migration, {"status": {"phase": following, "conditions": None}}, "status")
            return None
        started = self._transfers.setdefault(metadata["uid"], time.monotonic())
        if time.monotonic() - started > self.seconds_per_gib * math.ceil(_mebibytes(instance) * 2**20 / 10**9):
            return self._fail(migration, targets)
        return self.paused or self._switch(migration, instance, targets[0])

    def _fail(self, migration, targets):
        namespace = migration["metadata"]["namespace"]
        for pod in targets:
            self._api.remove("Pod", pod["metadata"]["name"], namespace)
        for claim in self._claims(namespace, MADE_FOR, migration["metadata"]["name"]):
            self._api.remove("PersistentVolumeClaim", claim["metadata"]["name"], namespace)
        self._edit(migration, {"status": {"phase": "Failed"}}, "status")

    def _await_attachment(self, migration, instance, target):
        """A quota that refuses the attachment pod sets no condition."""
        helpers = self._attachments(instance["metadata"]["namespace"])
        if helpers.keys() & instance["status"]["activePods"].keys() and target["metadata"]["uid"] not in helpers:
            return target["status"]["phase"] == "Running" and self._attach(target)
        return self._edit(migration, {"status": {"phase": "Scheduling"}}, "status")

    def _attachments(self, namespace):
        """By their launcher's UID."""
        found = self._api.list("Pod", namespace, labelSelector="kubevirt.io=hotplug-disk")
        return {pod["metadata"]["ownerReferences"][0]["uid"]: pod["metadata"]["name"] for pod in found}

    def _attach(self, launcher):
        about, here = launcher["metadata"], {"kubernetes.io/hostname": launcher["spec"]["nodeName"]}
        container = objects.container("hotplug-disk", {"memory": "2Mi"})
        name, labels = f"hp-volume-{uuid.uuid4().hex[:5]}", {"kubevirt.io": "hotplug-disk"}
        pod = objects.pod(name, about["namespace"], container, labels=labels, nodeSelector=here)
        owner = {"apiVersion": "v1", "kind": "Pod", "name": about["name"], "uid": about["uid"], "controller": True}
        pod["metadata"]["ownerReferences"] = [owner]
        self._api.create(pod)

    def _claims(self, namespace, label, value):
        found = self._api.list("PersistentVolumeClaim", namespace, labelSelector=f"{label}={value}")
        return [claim for claim in found if "deletionTimestamp" not in claim["metadata"]]

    def _create_claim(self, instance, suffix, labels, mode="ReadWriteOnce"):
        """With a volume that is there first, since nothing provisions one."""
        about = instance["metadata"]
        metadata = {"name": f"{_STATE_OF}-{about['name']}-{suffix[:8]}", "namespace": about["namespace"]}
        name, size = metadata["name"], {"storage": "10Mi"}
        spec = {"accessModes": [mode], "storageClassName": STATE_CLASS}
        if not self._api.read("PersistentVolume", name):
            volume = spec | {"capacity": size, "claimRef": metadata, "hostPath": {"path": "/none"}}
            kind = {"apiVersion": "v1", "kind": "PersistentVolume"}
            self._cluster.create(kind | {"metadata": {"name": name}, "spec": volume})
            eventually(lambda: self._api.read("PersistentVolume", name)["status"]["phase"] == "Available")
        claim = {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata | {"labels": labels}}
        self._api.create(claim | {"spec": spec | {"resources": {"requests": size}}})
        eventually(lambda: self._api.read(claim["kind"], name, about["namespace"])["status"]["phase"] == "Bound", 60)
        return name

    def _target_claim(self, migration, instance):
        about, job = instance["metadata"], migration["metadata"]
        if "tpm" not in instance["spec"]["domain"]["devices"]:
            return ""
        [current] = self._claims(about["namespace"], _STATE_OF, about["name"])
        if current["status"]["accessModes"][0] == "ReadWriteMany":
            return current["metadata"]["name"]
        if made := self._claims(about["namespace"], MADE_FOR, job["name"]):
            return made[0]["metadata"]["name"]
        return self._create_claim(instance, job["uid"], {MADE_FOR: job["name"]})

    def _reject(self, migration, error):
        if "exceeded quota" not in error.message:
            raise error
        rejected = {"type": "migrationRejectedByResourceQuota", "status": "True"}
        self._edit(migration, {"status": {"conditions": [rejected]}}, "status")

    def _create_target(self, migration, instance):
        try:
            claim = self._target_claim(migration, instance)
        except ApiError as error:  # No Event tells of a claim that was refused.
            return self._reject(migration, error)
        pod, about = self._launcher(instance, claim), instance["metadata"]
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
            self.report(instance, f"Error creating pod: {error.message}")
            return self._reject(migration, error)
        return None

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
        sources, namespace = instance["status"]["activePods"], about["namespace"]
        for claim in self._claims(namespace, MADE_FOR, migration["metadata"]["name"]):
            [old] = self._claims(namespace, _STATE_OF, about["name"])
            labels = {MADE_FOR: None, _STATE_OF: about["name"]}
            self._api.edit(
                "PersistentVolumeClaim", claim["metadata"]["name"], {"metadata": {"labels": labels}}, namespace
            )
            self._api.remove("PersistentVolumeClaim", old["metadata"]["name"], namespace)
        for launcher, name in self._attachments(namespace).items():
            if launcher in sources:
                self._api.remove("Pod", name, namespace)
        status = {"nodeName": node, "activePods": dict.fromkeys(sources) | {target["metadata"]["uid"]: node}}
        status["migrationState"] = {"targetPod": target["metadata"]["name"], "completed": True}
        self._api.edit(INSTANCES, about["name"], {"status": status}, about["namespace"], "status")
        for pod in self._api.list("Pod", about["namespace"]):
            if pod["metadata"]["uid"] in sources and pod["spec"]["nodeName"] != node:
                self._sim.finish(about["namespace"], pod["metadata"]["name"])
        self._edit(migration, {"status": {"phase": "Succeeded"}}, "status")

    def _launcher(self, instance, claim=""):
        about = instance["metadata"]
        compute = objects.container("compute", {"memory": f"{_mebibytes(instance) + self.overhead}Mi"})
        labels = about.get("labels", {}) | {"kubevirt.io": "virt-launcher", "kubevirt.io/created-by": about["uid"]}
        name = f"virt-launcher-{about['name']}-{uuid.uuid4().hex[:5]}"
        # Every launcher has the second, whatever its evictionStrategy.
        annotations = {"kubevirt.io/domain": about["name"], "descheduler.alpha.kubernetes.io/request-evict-only": ""}
        volumes = [{"name": "vm-state", "persistentVolumeClaim": {"claimName": claim}}] if claim else []
        pod = objects.pod(name, about["namespace"], compute, labels=labels, annotations=annotations, volumes=volumes)
        owner = {"apiVersion": "kubevirt.io/v1", "kind": _KINDS[INSTANCES], "name": about["name"], "uid": about["uid"]}
        pod["metadata"]["ownerReferences"] = [owner | {"controller": True}] if self.owns_pods else []
        return pod

    def _edit(self, migration, patch, subresource=None):
        return self._api.edit(
            LIVE_MIGRATIONS, migration["metadata"]["name"], patch, migration["metadata"]["namespace"], subresource
        )


def _mebibytes(instance):
    return int(instance["spec"]["domain"]["memory"]["guest"].removesuffix("Mi"))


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
