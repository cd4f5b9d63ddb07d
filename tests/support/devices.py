"""DRA objects, as a driver and its users would write them."""

import pytest

from tests.lab import objects

DRIVER = "gpu.example.com"
IS_GPU = f"device.driver == '{DRIVER}' && device.attributes['{DRIVER}'].type == 'gpu'"


def implicit(name="gpu"):
    return f"deviceclass.resource.kubernetes.io/{name}"


def need_kubernetes(cluster, minor):
    if not is_at_least(cluster, minor):
        pytest.skip(f"it takes Kubernetes 1.{minor}")


def is_at_least(cluster, minor):
    return int(cluster.api.get("/version")["minor"].rstrip("+")) >= minor


def _object(kind, name, namespace, spec):
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": "resource.k8s.io/v1", "kind": kind, "metadata": metadata, "spec": spec}


def device_class(name="gpu", expression=IS_GPU, resource=None):
    spec = {"selectors": [{"cel": {"expression": expression}}]}
    return _object("DeviceClass", name, None, spec | ({"extendedResourceName": resource} if resource else {}))


def device(name, kind="gpu", **fields):
    return {"name": name, "attributes": {"type": {"string": kind}}} | fields


def resource_slice(node, gpus, *others, generation=1, pool=None):
    devices = [*(device(f"gpu-{n}") for n in range(gpus)), *others]
    spec = {"driver": DRIVER, "nodeName": node, "devices": devices}
    spec["pool"] = {"name": pool or node, "generation": generation, "resourceSliceCount": 1}
    return _object("ResourceSlice", f"{node}-{generation}", None, spec)


def ask(count, of="gpu"):
    return {"deviceClassName": of} | ({"allocationMode": "All"} if count == "all" else {"count": count})


def _claim_spec(requests):
    """Each request is an `ask`, or a list of alternatives."""
    written = [
        {"firstAvailable": [{"name": f"choice-{n}"} | one for n, one in enumerate(each)]}
        if isinstance(each, list)
        else {"exactly": each}
        for each in requests
    ]
    return {"devices": {"requests": [{"name": f"request-{n}"} | each for n, each in enumerate(written)]}}


def claim(name, namespace, *requests):
    return _object("ResourceClaim", name, namespace, _claim_spec(requests))


def template(name, namespace, *requests):
    return _object("ResourceClaimTemplate", name, namespace, {"spec": _claim_spec(requests)})


def using(*, claims=(), templates=()):
    """For a pod's spec."""
    entries = [{"resourceClaimName": name} for name in claims]
    entries += [{"resourceClaimTemplateName": name} for name in templates]
    return {"resourceClaims": [{"name": f"entry-{n}"} | each for n, each in enumerate(entries)]}


def requesting(limits):
    return objects.container(limits=limits)
