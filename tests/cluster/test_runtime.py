"""Election, config reload and certificates, in real controller processes."""

import base64
import signal
import ssl
import threading

import pytest
import urllib3
import yaml

from coloc.api import Api, Flags
from coloc.clock import SYSTEM
from coloc.config import Config
from coloc.names import BATCH_CPU, CLASS
from coloc_controller.runtime.leader import Leader
from tests.lab.objects import pod
from tests.lab.processes import free_port, run
from tests.lab.waiting import consistently, eventually
from tests.support.controller import BIN
from tests.support.proxy import Proxy


def lease(cluster):
    return cluster.api.read("Lease", "coloc-controller", "coloc-system")["spec"]


def bundle(cluster):
    return cluster.api.read("MutatingWebhookConfiguration", "coloc")["webhooks"][0]["clientConfig"].get("caBundle")


def published(cluster, node):
    return cluster.api.read("Node", node)["status"]["allocatable"].get(BATCH_CPU)


def is_trusted(cluster, controller):
    context = ssl.create_default_context(cadata=base64.b64decode(bundle(cluster)).decode())
    with urllib3.PoolManager(ssl_context=context, retries=False) as pool:
        return pool.request("POST", controller.address_of("batch-pod.coloc.dev"), body=b"{}").status == 400


def is_converted(cluster, namespace):
    return "priorityClassName" in cluster.api.create(pod("probe", namespace), dryRun="All")["spec"]


def test_one_replica_leads_both_serve_and_sigterm_hands_over_the_lease(cluster):
    patient = {"leaseDuration": "30s"}  # Longer than the wait below, so only a release can explain a takeover.
    first = cluster.controller(leaderElection=patient)
    second = cluster.replica().wait_ready()
    assert (first.metric("coloc_leader"), second.metric("coloc_leader")) == (1, 0)
    assert is_trusted(cluster, first)
    assert is_trusted(cluster, second)
    before = lease(cluster)
    assert first.stop() == 0
    assert first.logged("released the lease")
    eventually(lambda: second.metric("coloc_leader"), 20)
    assert lease(cluster)["leaseTransitions"] == before.get("leaseTransitions", 0) + 1


@pytest.mark.slow
def test_a_replica_that_loses_the_race_for_the_lease_knows_of_the_winner_before_it_is_ready(cluster, monkeypatch):
    cluster.no_controller()
    cluster.after(cluster.no_controller)
    api, create = Api(Flags(kubeconfig=str(cluster.plane.kubeconfig))), Api.create

    def beaten(self, kind, manifest, namespace):
        create(self, kind, manifest | {"spec": manifest["spec"] | {"holderIdentity": "winner"}}, namespace)
        return create(self, kind, manifest, namespace)

    monkeypatch.setattr(Api, "create", beaten)
    loser = Leader(api, Config, SYSTEM)
    threading.Thread(target=loser.run).start()
    try:
        assert loser.looked.wait(30)
        assert loser.has_recent_leader()
        assert not loser.leading()
    finally:
        loser.resign(lambda: None)


@pytest.mark.slow
def test_a_frozen_leader_is_replaced_and_writes_nothing_when_it_wakes(cluster):
    cluster.no_controller()
    node = cluster.node()
    with Proxy(cluster.plane) as proxy:
        account = cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller")
        frozen = cluster.replica(proxy.kubeconfig(account), capacity={"cpuThreshold": 50}).wait_leading()
        eventually(lambda: published(cluster, node) == "4k")
        frozen.send_signal(signal.SIGSTOP)
        cluster.replica(capacity={"cpuThreshold": 25}).wait_leading()
        eventually(lambda: published(cluster, node) == "2k")
        holder = cluster.api.read("Lease", "coloc-controller", "coloc-system")["spec"]["holderIdentity"]
        proxy.calls.clear()
        frozen.send_signal(signal.SIGCONT)
        eventually(lambda: sum("leases" in call.path for call in proxy.calls) >= 3)
        # It may have frozen between reading the lease and renewing it. That renewal has to fail.
        assert [call.path for call in proxy.calls if call.method != "GET" and "leases" not in call.path] == []
        assert cluster.api.read("Lease", "coloc-controller", "coloc-system")["spec"]["holderIdentity"] == holder
        assert frozen.metric("coloc_leader") == 0
        eventually(lambda: frozen.metric("coloc_node_batch") == 0)


def test_the_config_follows_a_mounted_config_map_and_a_bad_one_is_reported(cluster):
    cluster.no_controller()
    node, controller = cluster.node(), cluster.replica().wait_leading()
    folder = controller.config_file.parent

    def mount(version, text):
        """As the kubelet does it: a new folder, and one link swapped."""
        (folder / version).mkdir()
        (folder / version / "config.yaml").write_text(text)
        (folder / "..data_tmp").symlink_to(version)
        (folder / "..data_tmp").replace(folder / "..data")

    def with_threshold(percent):
        return yaml.safe_dump(controller.config | {"capacity": {"cpuThreshold": percent, "settle": "0s"}})

    mount("..1", with_threshold(50))
    (folder / "link").symlink_to("..data/config.yaml")
    (folder / "link").replace(controller.config_file)
    eventually(lambda: published(cluster, node) == "4k")
    cluster.api.delete(cluster.api.resource("events.").path("coloc-system"))  # Those that earlier tests left.
    mount("..2", "capacity: {cpuTreshold: 10}")
    [event] = eventually(lambda: cluster.events("coloc-controller", "coloc-system", "InvalidConfig"))
    assert "unknown key `cpuTreshold`" in event["message"]
    assert controller.metric("coloc_config_valid") == 0
    consistently(lambda: published(cluster, node) == "4k", 0.5)
    mount("..3", with_threshold(25))
    eventually(lambda: published(cluster, node) == "2k")
    assert controller.metric("coloc_config_valid") == 1


@pytest.mark.slow
def test_a_renewed_ca_overlaps_the_old_so_that_no_pod_slips_through(cluster):
    controller, namespace = cluster.controller(), cluster.namespace({CLASS: "batch"})
    eventually(lambda: is_converted(cluster, namespace))
    before, served = bundle(cluster), len(controller.logged("serving a new certificate"))
    cluster.api.remove("Secret", "coloc-webhook-ca", "coloc-system")

    def renewed():
        if not (is_converted(cluster, namespace) and is_trusted(cluster, controller)):
            pytest.fail("the webhook was out of reach")
        return len(controller.logged("serving a new certificate")) > served

    eventually(renewed)
    assert bundle(cluster) != before
    assert is_trusted(cluster, controller)


def test_a_wiped_ca_bundle_is_put_back(cluster):
    controller = cluster.controller()
    wipe = [{"op": "remove", "path": "/webhooks/0/clientConfig/caBundle"}]
    cluster.api.patch(cluster.api.path("MutatingWebhookConfiguration", "coloc"), wipe, "json")
    eventually(lambda: bundle(cluster))
    assert is_trusted(cluster, controller)


def test_a_controller_that_may_not_list_is_alive_but_not_ready_and_says_why(cluster):
    cluster.no_controller()
    controller = cluster.replica(cluster.plane.user_kubeconfig("nobody"))
    [failure, *_] = eventually(lambda: controller.logged("watch failed", kind="nodes"), 60)
    assert "forbidden" in failure["error"]
    assert controller.get("/healthz").status == 200
    assert controller.get("/readyz").status == 503
    assert b"nodes" in controller.get("/readyz").data


def test_an_unknown_config_key_stops_the_start_with_one_line(cluster, tmp_path):
    (config := tmp_path / "config.yaml").write_text("usage: {windows: 5m}")
    flags = f"--kubeconfig={cluster.plane.kubeconfig}", f"--metrics-address=127.0.0.1:{free_port()}"
    result = run([BIN / "coloc-controller", *flags, "--webhook-address=127.0.0.1:0", "--config", config], check=False)
    assert (result.returncode, result.stderr) == (1, f"error: {config}: usage: unknown key `windows`\n")


def test_a_controller_that_loses_a_thread_frees_the_lease_and_exits(cluster):
    cluster.no_controller()
    cluster.after(cluster.no_controller)
    program = """
from coloc_controller import main
main.Manager._resync = lambda self: 1 / 0  # Ends the election's thread as soon as it has won.
main.main()
"""
    flags = f"--kubeconfig={cluster.plane.kubeconfig}", "--metrics-address=127.0.0.1:0", "--webhook-address=127.0.0.1:0"
    result = run([BIN / "python", "-c", program, *flags], check=False)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (1, "error: a thread has stopped: election")
    assert not lease(cluster).get("holderIdentity")
