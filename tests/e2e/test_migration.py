import contextlib
import threading

import urllib3

from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import migration
from tests.support.controller import merged
from tests.support.migration import ON_EVICTION, PATIENCE, Tenant, node_of

CONFIG = merged(migration.CONFIG, {"migration": {"placeholderImage": objects.IMAGE}})
FULL = {"requests.cpu": "100m", "pods": "1"}
# It starts slowly, so a move that did not wait for it would show. Like any service, it serves on for a moment once told
# to stop, while its clients hear of it.
SERVER = "trap 'sleep 2; exit' TERM; sleep 3; hostname >/tmp/index.html; httpd -f -p 8080 -h /tmp & wait"


def server():
    probe = {"httpGet": {"port": 8080}, "periodSeconds": 1}
    return objects.container(requests={"cpu": "100m"}, command=["sh", "-c", SERVER], readinessProbe=probe)


@contextlib.contextmanager
def client(tenant):
    """Calls every ready endpoint in turn, as kube-proxy would spread calls. Having none to call is a failure too."""
    answers, failures, done = [], [], threading.Event()

    def addresses():
        slices = tenant.api.list("endpointslices", tenant.name)
        endpoints = [endpoint for each in slices for endpoint in each.get("endpoints") or ()]
        return [endpoint["addresses"][0] for endpoint in endpoints if endpoint["conditions"]["ready"]]

    def call():
        while not done.wait(0.01):
            ready = addresses()
            if not ready:
                failures.append("no ready endpoint")
            for address in ready:
                try:
                    response = urllib3.request("GET", f"http://{address}:8080", retries=False, timeout=10)
                    (answers if response.status == 200 else failures).append(response.data.decode().strip())
                except urllib3.exceptions.HTTPError as error:
                    failures.append(repr(error))

    tenant.create("v1", "Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 8080}]})
    eventually(addresses, PATIENCE)
    thread = threading.Thread(target=call)
    thread.start()
    try:
        eventually(lambda: answers, PATIENCE)
        yield answers, failures
    finally:
        done.set()
        thread.join()


def test_a_lone_replica_moves_out_of_a_full_namespace_with_no_failed_request(cluster):
    cluster.controller(**CONFIG)
    tenant = Tenant(cluster)
    old = tenant.workload(container=server())
    tenant.quota(FULL)

    with client(tenant) as (answers, failures):
        cluster.plugin("migrate", f"pod/{old['metadata']['name']}", "-n", tenant.name, "--yes")
        [new] = tenant.settled(1, compute=FULL)

    print(f"{len(answers)} requests answered, {len(failures)} failed")
    assert failures == []
    assert (answers[0], answers[-1]) == (old["metadata"]["name"], new["metadata"]["name"])
    assert node_of(new) != node_of(old)


def test_kubectl_drain_moves_a_lone_replica_out_of_a_full_namespace_with_no_failed_request(cluster):
    cluster.controller(**CONFIG)
    tenant = Tenant(cluster, labels=ON_EVICTION)
    old = tenant.workload(container=server())
    tenant.quota(FULL)
    tenant.await_eviction_webhook(old)
    cluster.after(cluster.plane.kubectl, "uncordon", node_of(old))

    with client(tenant) as (answers, failures):
        drain = cluster.plane.kubectl("drain", node_of(old), "--pod-selector=app=web", f"--timeout={PATIENCE}s")
        [new] = tenant.settled(1, compute=FULL)

    print(f"{len(answers)} requests answered, {len(failures)} failed\n{drain.stderr}{drain.stdout}")
    assert failures == []
    assert (answers[0], answers[-1]) == (old["metadata"]["name"], new["metadata"]["name"])
    [migration] = tenant.migrations()
    assert f"migration/{migration} is starting a copy" in drain.stderr
    assert node_of(new) != node_of(old)


def test_a_kubelet_takes_a_statefulset_pod_in_the_placeholders_room(cluster):
    cluster.controller(**CONFIG)
    tenant = Tenant(cluster)
    main = server() | {"ports": [{"containerPort": 8080, "hostPort": 18080}]}
    old = tenant.workload("StatefulSet", container=main)
    tenant.quota(FULL)
    tenant.migrate(old)

    status = tenant.ended(phase="Succeeded")
    assert node_of(*tenant.settled(1, compute=FULL)) == status["reservedNode"] != node_of(old)
    assert not [event for event in cluster.events("web-0", tenant.name) if event["reason"] == "NodePorts"]
