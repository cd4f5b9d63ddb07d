"""How long creating a batch pod takes, beside the same pod under one webhook that does nothing, and under one that
returns coloc's patch ready made.

As a program, this is those two webhooks.
"""

import ssl
import statistics
import sys
import time

import urllib3
from aiohttp import web

from coloc.admission.fallback import FallbackReason
from coloc.names import CLASS, FALLBACK
from tests.lab import objects
from tests.lab.control_plane import encoded
from tests.lab.processes import Process, free_port
from tests.lab.waiting import eventually

COLOC, IDLE, READY_MADE = NAMESPACES = "measured", "idle", "ready-made"
_BY_NAME = "kubernetes.io/metadata.name"
_KIND = "MutatingWebhookConfiguration"


def start_baselines(plane, controller):
    """Each has a namespace, which gets none of coloc's webhooks."""
    port, pair = free_port(), plane.authority.issue("idle", hosts=["127.0.0.1"])
    arguments = port, controller.address_of("batch-pod.coloc.dev"), pair.certificate, pair.key
    server = Process([sys.executable, "-m", __name__, *arguments], plane.directory / f"baselines-{port}.log")
    for name in NAMESPACES:
        plane.api.create(objects.namespace(name))
    batch = plane.api.read(_KIND, "coloc")  # The others select only namespaces with a quota or a migration.
    for hook in batch["webhooks"]:
        elsewhere = {"key": _BY_NAME, "operator": "NotIn", "values": [IDLE, READY_MADE]}
        hook["namespaceSelector"]["matchExpressions"].append(elsewhere)
    plane.api.put(plane.api.path(_KIND, "coloc"), batch)
    hooks = [
        {
            "name": f"{name}.example.com",
            "clientConfig": {"url": f"https://127.0.0.1:{port}/{name}", "caBundle": encoded(plane.ca_file)},
            "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"], "operations": ["CREATE"]}],
            "namespaceSelector": {"matchLabels": {_BY_NAME: name}},
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        }
        for name in (IDLE, READY_MADE)
    ]
    server.wait_until(lambda: "Running on" in server.output())
    manifest = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": _KIND, "metadata": {"name": "baselines"}}
    plane.api.create(manifest | {"webhooks": hooks})
    for name in (COLOC, READY_MADE):
        eventually(lambda name=name: "priorityClassName" in _create(plane.api, name)["spec"])
    return server


def percentiles(api, turns):
    """Creates pods in each namespace in turn. Gives the medians and the 99th percentiles, in milliseconds."""
    times = {name: [] for name in NAMESPACES}
    for turn in range(turns):
        # Each follows each other one as often, since coloc's watch is still busy with the pod before.
        for namespace in (COLOC, IDLE, READY_MADE) if turn % 2 else (COLOC, READY_MADE, IDLE):
            started = time.perf_counter()
            made = _create(api, namespace)
            times[namespace].append((time.perf_counter() - started) * 1000)
            fell_back = made["metadata"].get("annotations", {}).get(FALLBACK) == FallbackReason.UNKNOWN  # In a relist.
            assert ("priorityClassName" in made["spec"] or fell_back) == (namespace != IDLE)
    cuts = {name: statistics.quantiles(taken, n=100, method="inclusive") for name, taken in times.items()}
    return ({name: each[49] for name, each in cuts.items()}, {name: each[98] for name, each in cuts.items()})


def _create(api, namespace):
    main = objects.container(requests={"cpu": "500m", "memory": "1Gi"}, limits={"cpu": "2", "memory": "2Gi"})
    manifest = objects.pod("", namespace, main, labels={CLASS: "batch"})
    manifest["metadata"]["generateName"] = "work-"
    return api.create(manifest)


def _serve(port, coloc, *pair):
    answers = {IDLE: {"allowed": True}}

    async def answer(request):
        name, review = request.match_info["name"], await request.json()
        if name not in answers:  # Coloc is asked once. It serves on loopback, under a CA of its own.
            asked = review | {"request": review["request"] | {"namespace": COLOC}}
            answers[name] = urllib3.PoolManager(cert_reqs="NONE").request("POST", coloc, json=asked).json()["response"]
        response = answers[name] | {"uid": review["request"]["uid"]}
        return web.json_response(review | {"request": None, "response": response})

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*pair)
    app = web.Application()
    app.router.add_post("/{name}", answer)
    web.run_app(app, host="127.0.0.1", port=int(port), ssl_context=context, access_log=None)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    _serve(*sys.argv[1:])
