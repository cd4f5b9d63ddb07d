"""A running cluster with the chart installed, and what one test has added to it."""

import contextlib
import itertools
import json

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.waiting import eventually
from tests.support import plugin
from tests.support.controller import QUICK, Controller, merged

_WORKLOADS = ("cronjobs", "jobs", "deployments", "statefulsets", "daemonsets", "replicasets")
_PUBLIC_CONFIG = "ConfigMap", "coloc-controller"


class Cluster:
    def __init__(self, plane, sim=None):
        self.plane, self.api, self.sim = plane, plane.api, sim
        self._numbers = itertools.count(1)
        self._controller = None
        self._namespaces = []
        self._undo = contextlib.ExitStack()

    def namespace(self, labels=None, annotations=None, name=None):
        name = name or f"test-{next(self._numbers)}"
        if self.api.read("Namespace", name):  # A fixed name that an earlier test used.
            eventually(lambda: not self.api.read("Namespace", name), 90)
        self.api.create(objects.namespace(name, labels, annotations))
        self._namespaces.append(name)
        return name

    def node(self, name=None, **shape):
        name = name or f"node-{next(self._numbers)}"
        self.sim.add_node(name, **shape)
        self.after(self.sim.remove_node, name)
        return name

    def create(self, manifest):
        """Creates an object that `reset` deletes. What is in one of the test's namespaces goes anyway."""
        created = self.api.create(manifest)
        kind = f"{manifest['kind']}.{manifest['apiVersion'].rpartition('/')[0]}"
        self.after(self.api.remove, kind, created["metadata"]["name"], created["metadata"].get("namespace"))
        return created

    def after(self, undo, *args, **kwargs):
        self._undo.callback(undo, *args, **kwargs)

    def controller(self, **sections):
        """A leading controller with QUICK and these config sections. Tests that ask for the same config share one."""
        config = merged(QUICK, sections)
        if not (self._controller and self._controller.running and self._controller.config == config):
            self.no_controller()
            self.api.edit(*_PUBLIC_CONFIG, {"data": {"config.yaml": json.dumps(config)}}, "coloc-system")
            self._controller = Controller(self.plane, config)
        return self._controller.wait_leading()

    def replica(self, kubeconfig=None, **sections):
        """One more controller, just started, that ends with the test."""
        controller = Controller(self.plane, merged(QUICK, sections), kubeconfig)
        self.after(self._end, controller)
        return controller

    def no_controller(self):
        if self._controller:
            self._controller.kill()
            self._controller = None
        self.api.remove("Lease", "coloc-controller", "coloc-system")

    def reader(self, user):
        """Gives the user what the chart gives the groups in `readers`."""
        for kind, role, namespace in (
            ("Role", "coloc-public", "coloc-system"),
            ("ClusterRole", "coloc-quota-view", None),
        ):
            name, rbac = f"{role}-{next(self._numbers)}", "rbac.authorization.k8s.io"
            binding = {"apiVersion": f"{rbac}/v1", "kind": f"{kind}Binding"}
            binding["metadata"] = {"name": name} | ({"namespace": namespace} if namespace else {})
            binding["roleRef"] = {"apiGroup": rbac, "kind": kind, "name": role}
            self.create(binding | {"subjects": [{"apiGroup": rbac, "kind": "User", "name": user}]})
        may = "auth", "can-i", "list", "elasticquotas", "--all-namespaces", f"--as={user}"
        eventually(lambda: self.plane.kubectl(*may, check=False).returncode == 0)

    def plugin(self, *args, kubeconfig=None, **options):
        return plugin.run(*args, kubeconfig=kubeconfig or self.plane.kubeconfig, **options)

    def events(self, name, namespace="default", reason=None):
        found = self.api.list("events.", namespace, fieldSelector=f"involvedObject.name={name}")
        return [event for event in found if reason in (None, event["reason"])]

    def reset(self):
        # Deleting a namespace takes seconds, in which its pods could land on the next test's nodes.
        while self._namespaces:
            name = self._namespaces.pop()
            self.api.remove("Namespace", name)
            with contextlib.suppress(ApiError):
                for kind in _WORKLOADS:
                    self.api.delete(self.api.resource(kind).path(name), propagationPolicy="Background")
                self.api.delete(self.api.resource("pods").path(name), gracePeriodSeconds=0)
        self._undo.close()
        self.api.remove("ConfigMap", "coloc-pause", "coloc-system")
        if self.sim:
            self.sim.metrics_available = True
            self.sim.age_samples(0)

    def _end(self, replica):
        replica.kill()
        if not self._controller:
            self.no_controller()
        elif self._controller.running:
            self._controller.stop()  # The replica may have taken its lease, or its webhooks.
