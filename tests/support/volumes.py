"""A real Prometheus, and stand-ins for what cannot run here: a kubelet's figures, a storage driver and operators."""

import contextlib
import json
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import urllib3
import yaml

from coloc.kube import quantity
from coloc.volumes.claims import PREFIX
from tests.lab.processes import Process, free_port
from tests.lab.tools import KUBERNETES_MINOR, tool
from tests.lab.waiting import eventually
from tests.support import chart

PRESETS = yaml.safe_load((chart.CHART / "resource-classes.yaml").read_text())
OPERATORS = {"enabled": True, "resourceClasses": [{"name": name} | fields for name, fields in PRESETS.items()]}
CNPG = "clusters.postgresql.cnpg.io"
ROOMY, FIXED = "ssd", "archive"
POLICY = {
    "name": "postgres",
    "selector": "cnpg.io/pvcRole=PG_DATA",
    "storageLimit": "50Gi",
    "increase": "50%",
    "targetResourceClass": "cnpg-data",
    "targetResourceNameLabel": "cnpg.io/cluster",
}
_INODES = 1000


class Exporter(ThreadingHTTPServer):
    """Serves the volume figures that a kubelet would, and remembers who asked. `pair` makes it speak TLS."""

    def __init__(self, pair=None):
        super().__init__(("127.0.0.1", 0), _Page)
        self.figures = {}
        self.callers = []
        if pair:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*pair)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):  # Prometheus hangs up when it is stopped.
            super().handle_error(request, client_address)

    def report(self, namespace, name, size="10Gi", used=95, inodes_used=1):
        """`used` and `inodes_used` are percentages."""
        size = quantity.parse("storage", size)
        self.figures[namespace, name] = {
            "capacity_bytes": size,
            "available_bytes": size * (100 - used) // 100,
            "inodes": _INODES,
            "inodes_free": _INODES * (100 - inodes_used) // 100,
            "used_bytes": size * used // 100,
            "inodes_used": _INODES * inodes_used // 100,
        }

    def page(self):
        return "".join(
            f'kubelet_volume_stats_{figure}{{namespace="{namespace}",persistentvolumeclaim="{name}"}} {value}\n'
            for (namespace, name), figures in self.figures.copy().items()
            for figure, value in figures.items()
        )

    def answer(self, _query):
        return 200, self.page().encode()

    def close(self):
        self.shutdown()
        self.server_close()


class _Page(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.callers.append(self.headers.get("Authorization"))
        status, body = self.server.answer(dict(parse_qsl(urlsplit(self.path).query)).get("query"))
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Prometheus(Process):
    """The real one, scraping `exporter` unless `job` says otherwise."""

    def __init__(self, directory, job=None, every="200ms", host="127.0.0.1", rules=None):
        directory.mkdir(parents=True, exist_ok=True)
        self.exporter = Exporter()
        self.report = self.exporter.report
        self.port = free_port()
        self.url = f"http://{host}:{self.port}"
        target = {"targets": [f"127.0.0.1:{self.exporter.server_port}"], "labels": {"cluster": "lab"}}
        job = {"job_name": "kubelet", "scrape_interval": every, "static_configs": [target]} | (job or {})
        config = {"global": {"evaluation_interval": every}, "scrape_configs": [job], "rule_files": ["rules.json"]}
        (directory / "prometheus.json").write_text(json.dumps(config))
        (directory / "rules.json").write_text(json.dumps(rules or {}))
        flags = {
            "config.file": directory / "prometheus.json",
            "storage.tsdb.path": directory / "data",
            "web.listen-address": f"{host}:{self.port}",
        }
        super().__init__([tool("prometheus"), *(f"--{k}={v}" for k, v in flags.items())], directory / "prometheus.log")

    def __exit__(self, *_):
        self.kill()
        self.exporter.close()

    def get(self, path, **fields):
        try:
            response = urllib3.request("GET", self.url + path, fields=fields, retries=False, timeout=30)
        except urllib3.exceptions.HTTPError as error:
            raise AssertionError(error) from error
        assert response.status == 200
        return response

    def scraped(self):
        """Waits until it holds what the exporter reports now."""
        seen = len(self.exporter.callers)
        self.wait_until(lambda: len(self.exporter.callers) >= seen + 2 and self.get("/-/ready"))


def case(name):
    """A claim's size and settings as `claim` takes them, and its statistics in bytes, by their stage."""
    found = yaml.safe_load((chart.ROOT / "tests" / "cases" / f"volume-{name}.yaml").read_text())
    settings = {key.removeprefix(PREFIX): value for key, value in found["claim"]["annotations"].items()}
    settings |= {"limit": settings.pop("storage_limit"), "size": found["claim"]["size"]}

    def signed(text):
        return quantity.parse("storage", text.removeprefix("-")) * (-1 if text.startswith("-") else 1)

    stages = found["kubelet_volume_stats"].items()
    return settings, {stage: {key: signed(text) for key, text in figures.items()} for stage, figures in stages}


def storage_class(name, expandable=True, enabled="true"):
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": name, "annotations": annotations(enabled=enabled)},
        "provisioner": "lab.test/none",
        "allowVolumeExpansion": expandable,
    }


def annotations(**settings):
    """`limit`, and pvc-autoresizer's other names with underscores. `target` is "CLASS NAME [FILTER]"."""
    named = zip(
        ("target_resource_class", "target_resource_name", "target_filter_value"),
        (settings.pop("target", None) or "").split(),
        strict=False,
    )
    spelled = {"limit": "storage_limit", "pre_capacity_bytes": "pre_capacity_bytes"}
    given = (settings | dict(named)).items()
    return {PREFIX + spelled.get(key, key.replace("_", "-")): value for key, value in given if value is not None}


def claim(namespace, name, storage_class, size="10Gi", labels=None, limit="100Gi", **settings):
    metadata = {"labels": labels or {}, "annotations": annotations(limit=limit, **settings)}
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "metadata": {"name": name, "namespace": namespace} | metadata,
        "spec": {
            "accessModes": ["ReadWriteOnce"],
            "storageClassName": storage_class,
            "resources": {"requests": {"storage": size}},
        },
    }


def bind(cluster, manifest, **source):
    """Creates a claim with a volume of its own, and waits for Kubernetes to bind them."""
    namespace, name, spec = manifest["metadata"]["namespace"], manifest["metadata"]["name"], manifest["spec"]
    volume = {
        "accessModes": spec["accessModes"],
        "capacity": spec["resources"]["requests"],
        "storageClassName": spec["storageClassName"],
        "claimRef": {"namespace": namespace, "name": name},
    } | (source or {"csi": {"driver": "lab.test", "volumeHandle": "none"}})
    metadata = {"name": f"{namespace}-{name}"}
    eventually(lambda: not cluster.api.read("PersistentVolume", metadata["name"]), 60)  # An earlier test's.
    cluster.create({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": metadata, "spec": volume})
    # A claim that the volume controller sees before its volume has to wait 15 s for the next round.
    eventually(lambda: cluster.api.read("PersistentVolume", metadata["name"])["status"]["phase"] == "Available")
    cluster.api.create(manifest)
    return eventually(lambda: _settled(now := read(cluster, namespace, name)) and now, 60)


def _settled(claim):
    """Kubernetes has no more to write. From 1.37, it says of each bound claim whether a pod uses it."""
    conditions = {condition["type"] for condition in claim["status"].get("conditions", [])}
    return claim["status"]["phase"] == "Bound" and (KUBERNETES_MINOR < 37 or "Unused" in conditions)


def read(cluster, namespace, name):
    return cluster.api.read("PersistentVolumeClaim", name, namespace)


def request(cluster, namespace, name):
    return read(cluster, namespace, name)["spec"]["resources"]["requests"]["storage"]


def ask_for(cluster, namespace, name, size):
    """What an operator does once its resource has been raised."""
    cluster.api.edit("PersistentVolumeClaim", name, {"spec": {"resources": {"requests": {"storage": size}}}}, namespace)


def finish(cluster, namespace, name, size=None):
    """What a storage driver does once it has expanded a volume."""
    status = {"capacity": {"storage": size or request(cluster, namespace, name)}}
    cluster.api.edit("PersistentVolumeClaim", name, {"status": status}, namespace, "status")


def define_operators(plane, presets=PRESETS):
    """The operators' kinds, with no schema."""
    for fields in {PRESETS[name]["kind"]: PRESETS[name] for name in presets}.values():
        definition = _definition(fields)
        if not plane.api.read("CustomResourceDefinition", definition["metadata"]["name"]):
            plane.api.create(definition)
    plane.kubectl("wait", "--for=condition=Established", "crd", "--selector=lab/operator")


def grant(plane, values=None):
    """Replaces the ClusterRole coloc-volumes by the one that the chart makes of these values and a source."""
    role = rendered(chart.A_SOURCE | (values or {}), "ClusterRole", "coloc-volumes")
    plane.api.edit("ClusterRole", "coloc-volumes", {"rules": role["rules"]})


def rendered(values, kind, name):
    documents = yaml.load_all(chart.render(values), yaml.CSafeLoader)
    return next(each for each in documents if each and (each["kind"], each["metadata"]["name"]) == (kind, name))


def resource(preset, namespace, name, spec, **metadata):
    fields = PRESETS[preset]
    return {
        "apiVersion": f"{fields['apiGroup']}/{fields['apiVersion']}",
        "kind": fields["kind"],
        "metadata": {"name": name, "namespace": namespace} | metadata,
        "spec": spec,
    }


def _definition(fields):
    schema = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{fields['resource']}.{fields['apiGroup']}", "labels": {"lab/operator": ""}},
        "spec": {
            "group": fields["apiGroup"],
            "scope": "Namespaced",
            "names": {"kind": fields["kind"], "plural": fields["resource"]},
            "versions": [
                {"name": fields["apiVersion"], "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}
            ],
        },
    }


@contextlib.contextmanager
def installed(cluster, directory):
    """Prometheus, the operators' kinds and two StorageClasses."""
    with Prometheus(directory) as prometheus:
        define_operators(cluster.plane)
        grant(cluster.plane, {"operatorAwareResizing": {"enabled": True, "presets": list(PRESETS)}})
        cluster.api.create(storage_class(ROOMY))
        cluster.api.create(storage_class(FIXED, expandable=False))
        config = cluster.api.read("ConfigMap", "coloc-controller", "coloc-system")["data"]
        yield prometheus
        cluster.no_controller()
        cluster.api.edit("ConfigMap", "coloc-controller", {"data": config}, "coloc-system")
        grant(cluster.plane)
        for name in (ROOMY, FIXED):
            cluster.api.remove("StorageClass", name)


class Scene:
    """One namespace, in a cluster that has what `installed` adds."""

    def __init__(self, cluster, prometheus, namespace=None):
        self.cluster, self.api, self.prometheus = cluster, cluster.api, prometheus
        self.namespace = cluster.namespace(name=namespace)

    def start(self, operators=OPERATORS, mode="enforce", **settings):
        defaults = {"prometheusUrl": self.prometheus.url, "interval": "200ms", "cooldown": "0", "policies": [POLICY]}
        self.controller = self.cluster.controller(
            mode=mode, volumes=defaults | settings, operatorAwareResizing=operators
        )
        return self

    def claim(self, name, storage_class=ROOMY, used=95, **settings):
        """With `used` None it has no statistics yet."""
        created = bind(self.cluster, claim(self.namespace, name, storage_class, **settings))
        if used is not None:
            self.report(name, settings.get("size", "10Gi"), used)
        return created

    def report(self, name, *figures, **named):
        self.prometheus.report(self.namespace, name, *figures, **named)

    def target(self, preset, name, spec, **metadata):
        return self.api.create(resource(preset, self.namespace, name, spec, **metadata))

    def spec(self, name, kind=CNPG):
        return self.api.read(kind, name, self.namespace)["spec"]

    def request(self, name):
        return request(self.cluster, self.namespace, name)

    def finish(self, name, size=None):
        finish(self.cluster, self.namespace, name, size)

    def untouched(self, before):
        now = self.api.read(before["kind"], before["metadata"]["name"], self.namespace)
        return now["metadata"]["resourceVersion"] == before["metadata"]["resourceVersion"]

    def event(self, name, reason, saying=""):
        def found():
            return [e for e in self.cluster.events(name, self.namespace, reason) if saying in e["message"]]

        return eventually(found)[0]

    def settle(self):
        """Until a whole pass has seen the cluster and the statistics as they are now."""
        self.prometheus.scraped()
        passes = self.passes()
        eventually(lambda: self.passes() >= passes + 2)

    def passes(self):
        return self.controller.metric("coloc_reconciles_total", reconciler="volumes", result="ok")

    def counted(self, what, name):
        return self.controller.metric(
            f"pvcautoresizer_{what}_total", namespace=self.namespace, persistentvolumeclaim=name
        )

    def patches(self, outcome, name):
        labels = {"namespace": self.namespace, "target_namespace": self.namespace, "persistentvolumeclaim": name}
        return self.controller.metric(f"pvcautoresizer_cr_patch_{outcome}_total", **labels)
