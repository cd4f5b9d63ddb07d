"""Every node passes its memory mark at once. How long until each has had an eviction?

The clock starts when the metrics API first shows the rise. The baseline makes the evictions that coloc had made by
then, with no controller running, and knows them in advance.
"""

import math
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from coloc.names import BATCH, CLASS, LENDING, OFFER, PRESSURE
from coloc.protection.state import PROTECTION
from tests.bench.scale import probes
from tests.lab.waiting import eventually
from tests.support.controller import Controller

RESOLUTION = 15
ROUNDS = 3
_SYSTEM = "79Gi"  # With the pods' 30Gi, a node is 0.2Gi past its mark.
_THREADS = 8


def measure(plane, sim, restore, rounds=ROUNDS):
    """`restore` brings back the batch pods. Gives the round with the median ratio."""
    results = []
    reset(plane, sim, restore)
    for _ in range(rounds):
        with Controller(plane, {}) as controller:
            controller.wait_leading(600)
            eventually(lambda: len(plane.api.list("Node", labelSelector=LENDING)) == len(sim.nodes), 600)
            eventually(lambda: probes.is_quiet(plane), 600)
            seconds, evicted = by_coloc(plane, sim)
        reset(plane, sim, restore)
        results.append((seconds, by_bare_client(plane, evicted), len(evicted)))
        reset(plane, sim, restore)
    ratios = [ours / bare for ours, bare, _ in results]
    ours, bare, count = results[ratios.index(statistics.median_low(ratios))]
    yield "an eviction on every node: seconds", ours, bare
    yield "an eviction on every node: worst round", max(ratios), None
    yield "an eviction on every node: evictions", count, None


def by_coloc(plane, sim):
    changes = _watch(plane)
    scrape = math.ceil(time.time() / RESOLUTION) * RESOLUTION
    time.sleep(scrape - time.time())  # Usage rises with a new round of samples, as under metrics-server.
    for node in sim.nodes:
        sim.set_system_usage(node, memory=_SYSTEM)
    evicted, waiting = {}, set(sim.nodes)
    for pod in _terminating(changes):
        evicted[pod["metadata"]["uid"]] = pod["metadata"]["namespace"], pod["metadata"]["name"]
        waiting.discard(pod["spec"]["nodeName"])
        if not waiting:
            return time.time() - scrape, list(evicted.values())
    raise AssertionError(f"{len(waiting)} nodes have had no eviction")


def by_bare_client(plane, pods):
    changes, left = _watch(plane), set(pods)
    with probes.apart(plane, _evict, pods) as began:
        for pod in _terminating(changes):
            left.discard((pod["metadata"]["namespace"], pod["metadata"]["name"]))
            if not left:
                return time.time() - began.result()
    raise AssertionError(f"{len(left)} pods were not evicted")


def reset(plane, sim, restore):
    """Back to full nodes that no controller has seen. A new leader would hold back what the last one had withdrawn."""
    for node in sim.nodes:
        sim.set_system_usage(node, memory="0")
    eventually(lambda: probes.is_quiet(plane), 600)
    restore()
    unpublished = dict.fromkeys(BATCH.values())
    fresh = {
        "metadata": {"annotations": dict.fromkeys((OFFER, PRESSURE, PROTECTION)), "labels": {LENDING: None}},
        "status": {"capacity": unpublished, "allocatable": unpublished},
    }
    for node in plane.api.list("Node"):
        if OFFER in node["metadata"]["annotations"]:
            plane.api.edit("Node", node["metadata"]["name"], fresh, subresource="status")


def _watch(plane):
    version = plane.api.get("/api/v1/pods", limit=1)["metadata"]["resourceVersion"]
    return plane.api.watch("/api/v1/pods", resourceVersion=version, labelSelector=f"{CLASS}=batch", timeoutSeconds=900)


def _terminating(changes):
    return (change["object"] for change in changes if "deletionTimestamp" in change["object"]["metadata"])


def _evict(api, pods):
    """Gives the time at which it began."""

    def evict(namespace, name):
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
        api.post(f"/api/v1/namespaces/{namespace}/pods/{name}/eviction", eviction)

    began = time.time()
    with ThreadPoolExecutor(_THREADS) as pool:
        list(pool.map(evict, *zip(*pods, strict=True)))
    return began
