"""Fills a control plane with running pods.

Creating 30,000 pods and their status through the API takes minutes. So two are made that way, and their stored bytes
are copied in etcd under other names. The API server serves the copies like any other pod.
"""

import base64
import json
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import urllib3

from coloc.names import BATCH_CPU, BATCH_MEMORY, CLASS, RESOURCES
from tests.lab import objects
from tests.lab.waiting import eventually

PODS_PER_NODE = 30
BATCH_PER_NODE = 3
REPLICAS = 10
CPU_LIMIT = "2"
NAMESPACES = 100
_TRANSACTION = 100  # etcd takes 128 operations in one.


def node_name(number):
    return f"node-{number:05}"


def fill(plane, sim, nodes):
    """Returns a function that brings back the batch pods, as they were."""
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: sim.add_node(node_name(n), cpu="32", memory="128Gi"), range(nodes)))
        list(pool.map(lambda n: plane.api.create(objects.namespace(f"team-{n:03}")), range(NAMESPACES)))
    service, batch = (_stored(plane, _template(plane, is_batch)) for is_batch in (False, True))
    copies = [
        _copy(*(batch if number < BATCH_PER_NODE * nodes else service), number, nodes)
        for number in range(PODS_PER_NODE * nodes)
    ]
    _store(plane, copies, len(copies))
    return partial(_store, plane, copies[: BATCH_PER_NODE * nodes], len(copies))


def _store(plane, copies, total):
    for start in range(0, len(copies), _TRANSACTION):
        _etcd(plane, "txn", {"success": copies[start : start + _TRANSACTION]})
    eventually(lambda: plane.api.text("/apis/metrics.k8s.io/v1beta1/pods").count('"containers"') == total, 600)


def _template(plane, is_batch):
    """About 5.5 kB of JSON, like a pod of a real Deployment."""
    limits = {"cpu": CPU_LIMIT, "memory": "4Gi"}
    asked = {BATCH_CPU: "1000", BATCH_MEMORY: "2Gi"}
    main = objects.container(
        "app-00000",
        {"cpu": "0", "memory": "0", **asked} if is_batch else {"cpu": "1", "memory": "3Gi"},
        limits | asked if is_batch else limits,
        env=[{"name": f"SETTING_{n}", "value": f"app-00000-value-{n}"} for n in range(10)],
        ports=[{"name": "http", "containerPort": 8080}],
        readinessProbe={"httpGet": {"path": "/healthz", "port": "http"}},
        volumeMounts=[{"name": "scratch", "mountPath": "/tmp"}],
    )
    labels = {"app": "app-00000", "pod-template-hash": "7d4b9c8f6d", "team": "team-000", "tier": "backend"}
    annotations = {"lab/usage": "cpu=250m,memory=1Gi", "prometheus.io/scrape": "true", "checksum/config": "0f" * 32}
    if is_batch:
        labels[CLASS] = "batch"
        annotations[RESOURCES] = json.dumps(
            {"containers": {"app-00000": {"requests": {"cpu": "1", "memory": "2Gi"}, "limits": limits}}}
        )
    volumes = [{"name": "scratch", "emptyDir": {}}]
    manifest = objects.pod(
        "app-00000-r0", "team-000", main, labels=labels, annotations=annotations, nodeName=node_name(0), volumes=volumes
    )
    # An owner that exists, or the garbage collector would delete the pods.
    owner = plane.api.read("Namespace", "default")["metadata"]
    reference = {"apiVersion": "v1", "kind": "Namespace", "name": "default", "uid": owner["uid"], "controller": True}
    manifest["metadata"]["ownerReferences"] = [reference]
    return manifest


def _stored(plane, manifest):
    name, namespace = (manifest["metadata"][key] for key in ("name", "namespace"))
    began = int(time.time())
    uid = plane.api.create(manifest)["metadata"]["uid"]
    eventually(lambda: plane.api.read("Pod", name, namespace)["status"]["phase"] == "Running")
    key = f"/registry/pods/{namespace}/{name}".encode()
    [entry] = _etcd(plane, "range", {"key": _text(key)})["kvs"]
    plane.api.remove("Pod", name, namespace, grace=0)
    return key, base64.b64decode(entry["value"]), uid, range(began, int(time.time()) + 1)


def _copy(key, value, uid, seconds, number, nodes):
    """Each name keeps its length, so that the protobuf stays well-formed."""
    app, replica = divmod(number, REPLICAS)
    names = {
        "app-00000-r0": f"app-00000-r{replica}",
        "app-00000": f"app-{app:05}",
        "team-000": f"team-{app % NAMESPACES:03}",
        node_name(0): node_name(number % nodes),
        uid: str(uuid.UUID(int=number + 1)),
    }
    for old, new in names.items():
        key, value = (each.replace(old.encode(), new.encode()) for each in (key, value))
    # Each workload has its own times, and its replicas three different ones. None is still warming up.
    age = 900 + 7 * app + 2 * (replica % 3)
    for second in seconds:
        value = value.replace(_varint(second), _varint(second - age))
    return {"requestPut": {"key": _text(key), "value": _text(value)}}


def _varint(second):
    return bytes(second >> shift & 0x7F | (0x80 if shift < 28 else 0) for shift in range(0, 35, 7))


def _etcd(plane, verb, body):
    reply = urllib3.request("POST", f"{plane.etcd_url}/v3/kv/{verb}", json=body, timeout=120)
    assert reply.status == 200, reply.data
    return reply.json()


def _text(data):
    return base64.b64encode(data).decode()
