"""Pods that the API server accepts, each as large as a tenant can make one field."""

from coloc.kube.objects import REQUIRED
from coloc.names import RESOURCES
from tests.lab import objects

WIDE = "🙂" + "<" * 250_000  # Python takes four bytes for each of these characters, and JSON six.


def _names(count):
    return [f"x{number}" for number in range(count)]


def _terms(count):
    selector = {"matchExpressions": [{"key": "app", "operator": "In", "values": _names(50)}]}
    return [{"topologyKey": f"example.com/{name}", "labelSelector": selector} for name in _names(count)]


def fields(count):
    """By name: what to add to a pod's metadata, and to its spec."""
    names = _names(count)
    owners = [{"apiVersion": "example.com/v1", "kind": "X", "name": name, "uid": name} for name in names]
    node_terms = [{"matchExpressions": [{"key": "zone", "operator": "NotIn", "values": names * 4}]}]
    ports = [{"containerPort": port, "hostPort": port} for port in range(1, count)]
    small = [objects.container(name, {"cpu": "1m", "memory": "1Mi"}) for name in names[: count // 4]]
    return {
        "annotation": ({"annotations": {"note": WIDE}}, {}),
        "annotations": ({"annotations": {f"coloc.dev/{name}": "" for name in names}}, {}),
        "annotation that is read": ({"annotations": {RESOURCES: WIDE}}, {}),
        "labels": ({"labels": {f"coloc.dev/{name}": name for name in names}}, {}),
        "finalizers": ({"finalizers": [f"example.com/{name}" for name in names]}, {}),
        "owners": ({"ownerReferences": owners}, {}),
        "gates": ({}, {"schedulingGates": [{"name": f"example.com/{name}"} for name in names]}),
        "tolerations": ({}, {"tolerations": [{"key": name, "operator": "Exists"} for name in names]}),
        "node selector": ({}, {"nodeSelector": dict.fromkeys(names, "")}),
        "node affinity": ({}, {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": node_terms}}}}),
        "anti-affinity": ({}, {"affinity": {"podAntiAffinity": {REQUIRED: _terms(count // 20)}}}),
        "containers": ({}, {"containers": small}),
        "init containers": ({}, {"initContainers": small}),
        "host ports": ({}, {"containers": [objects.container(ports=ports)]}),
        "arguments": ({}, {"containers": [objects.container(args=[WIDE])]}),
    }


def added(manifest, metadata, spec):
    """To a pod or a template. Maps are merged, and containers come before its own."""
    own = manifest["metadata"]
    maps = {key: own.get(key, {}) | value for key, value in metadata.items() if isinstance(value, dict)}
    containers = [each | {"name": f"more-{each['name']}"} for each in spec.get("containers", [])]
    spec = manifest["spec"] | spec | {"containers": containers + manifest["spec"]["containers"]}
    return manifest | {"metadata": own | metadata | maps, "spec": spec}
