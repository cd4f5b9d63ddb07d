"""Builders for objects as coloc's decisions take them. `tests.lab.objects` builds the manifests that a cluster takes.

Extra keyword arguments are fields of the `spec`, as Kubernetes spells them. A test file that wants other defaults takes
a `functools.partial` of one of these.
"""

import msgspec

from coloc.kube.objects import Node, Pod, ResourceQuota, timestamp
from coloc.quota.api import ElasticQuota
from tests.lab import objects


def node(name="n", allocatable=None, *, capacity=None, labels=None, annotations=None, ready=True, **spec):
    status = {
        "allocatable": allocatable or {},
        "capacity": capacity or allocatable or {},
        "conditions": [{"type": "Ready", "status": str(ready)}],
    }
    metadata = {"name": name, "labels": labels or {}, "annotations": annotations or {}}
    return msgspec.convert({"metadata": metadata, "spec": spec, "status": status}, Node)


def pod(name, namespace="ns", *containers, owner=None, created=None, status=None, **fields):
    """Takes what `objects.pod` takes. Its uid is its name, and `owner` is like "apps/v1 ReplicaSet"."""
    manifest = objects.pod(name, namespace, *containers, **fields)
    manifest["metadata"] |= _metadata(name, created) | {"uid": name}
    if owner:
        api_version, kind = owner.split()
        owned_by(manifest, kind, kind.lower(), api_version)
    return msgspec.convert(manifest | {"status": status or {}}, Pod)


def resource_quota(hard, used=None, *, name="q", annotations=None, **spec):
    metadata = {"name": name, "annotations": annotations or {}}
    status = {"hard": hard, "used": used or {}}
    return msgspec.convert({"metadata": metadata, "spec": {"hard": hard} | spec, "status": status}, ResourceQuota)


def elastic_quota(name, *, created=None, status=None, **spec):
    return msgspec.convert({"metadata": _metadata(name, created), "spec": spec, "status": status or {}}, ElasticQuota)


def owned_by(manifest, kind, name, api_version="batch/v1"):
    owner = {"apiVersion": api_version, "kind": kind, "name": name, "uid": name, "controller": True}
    manifest["metadata"]["ownerReferences"] = [owner]
    return manifest


def _metadata(name, created):
    return {"name": name} if created is None else {"name": name, "creationTimestamp": timestamp(created)}
