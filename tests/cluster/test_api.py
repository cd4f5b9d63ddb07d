"""The adapter against the real API server. Where kubectl has an opinion, it is asked too."""

import json
import os
import secrets
import select
import socket
import socketserver
import threading
import time

import msgspec
import pytest
import urllib3
import yaml

from coloc.api import (
    Api,
    ApiError,
    Conflict,
    Expired,
    Flags,
    Forbidden,
    Invalid,
    NotFound,
    Unidentified,
    Unreachable,
    client,
)
from coloc.api.transport import Transport
from coloc.errors import BadInput, ColocError
from coloc.kube.kinds import CONFIG_MAPS, NAMESPACES, PODS
from coloc.kube.objects import Object, Part, Pod, guarded, to_json
from coloc.migration import reads
from tests.lab.control_plane import ControlPlane
from tests.lab.objects import pod
from tests.lab.processes import free_port, run
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support.proxy import STALL, Failure, Proxy

WHO_AM_I = "/apis/authentication.k8s.io/v1/selfsubjectreviews"


@pytest.fixture
def proxy(cluster):
    with Proxy(cluster.plane) as proxy:
        yield proxy


def connect(kubeconfig, **flags):
    return Api(Flags(kubeconfig=str(kubeconfig), **flags))


def identity(api):
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
    return json.loads(api.call("POST", WHO_AM_I, body=review))["status"]["userInfo"]


def kubectl_identity(*flags):
    return json.loads(run([tool("kubectl"), "auth", "whoami", "-o", "json", *flags]).stdout)["status"]["userInfo"]


def edited(cluster, path, user=None, server=None):
    config = yaml.safe_load(cluster.plane.kubeconfig.read_text())
    config["users"][0]["user"] = user or config["users"][0]["user"]
    config["clusters"][0]["cluster"] |= server or {}
    path.write_text(yaml.safe_dump(config))
    return path


def exec_user(tmp_path, script):
    (command := tmp_path / "login").write_text(f"#!/bin/sh\n{script}\n")
    command.chmod(0o755)
    return {"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": "./login", "interactiveMode": "Never"}}


def credential(status):
    reply = {"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": status}
    return f"cat <<'END'\n{json.dumps(reply)}\nEND"


def test_merged_kubeconfigs_give_the_identity_and_namespace_that_kubectl_takes(cluster, tmp_path, monkeypatch):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "token").write_text(cluster.plane.token + "\n")
    first = {
        "current-context": "mine",
        "contexts": [{"name": "mine", "context": {"cluster": "lab", "user": "ada", "namespace": "team"}}],
        "users": [{"name": "ada", "user": {"tokenFile": "token", "as": "zoë", "as-groups": ["one", "two"]}}],
    }
    (tmp_path / "a" / "config").write_text(yaml.safe_dump(first))
    (tmp_path / "empty").touch()
    paths = [tmp_path / "missing", tmp_path / "empty", tmp_path / "a" / "config", cluster.plane.user_kubeconfig("ada")]
    monkeypatch.setenv("KUBECONFIG", os.pathsep.join(map(str, paths)))
    monkeypatch.setenv("KUBECACHEDIR", str(tmp_path / "cache"))
    api = Api(Flags())
    assert identity(api) == kubectl_identity()
    assert (identity(api)["username"], identity(api)["groups"][:2], api.namespace) == ("zoë", ["one", "two"], "team")
    other = Api(Flags(context="lab", as_user="bo", as_groups=("three",)))
    assert identity(other) == kubectl_identity("--context=lab", "--as=bo", "--as-group=three")
    assert other.namespace == "default"
    with pytest.raises(BadInput, match="no context 'nope'"):
        Api(Flags(context="nope"))


def test_a_client_certificate_works_from_the_file_and_from_an_exec_plugin(cluster, tmp_path):
    assert identity(connect(cluster.plane.user_kubeconfig("ada")))["username"] == "ada"
    pair = cluster.plane.authority.issue("bo")
    status = {"clientCertificateData": pair.certificate.read_text(), "clientKeyData": pair.key.read_text()}
    kubeconfig = edited(cluster, tmp_path / "config", exec_user(tmp_path, credential(status)))
    assert identity(connect(kubeconfig))["username"] == "bo"


def test_an_exec_plugin_is_asked_again_when_its_token_is_refused(cluster, tmp_path):
    stale, good = credential({"token": "expired"}), credential({"token": cluster.plane.token})
    user = exec_user(tmp_path, f"if mkdir {tmp_path}/asked 2>/dev/null; then\n{stale}\nelse\n{good}\nfi")
    assert identity(connect(edited(cluster, tmp_path / "config", user)))["username"] == "admin"


@pytest.mark.parametrize(("script", "cause"), [("exit 3", "exited with code 3"), (credential({}), "neither")])
def test_a_failing_exec_plugin_is_an_error_and_nothing_is_sent(proxy, tmp_path, script, cause):
    user = exec_user(tmp_path, script)
    user["exec"]["command"] = str(tmp_path / "login")
    with pytest.raises(ColocError, match=f"credential plugin failed.*{cause}"):
        identity(connect(proxy.kubeconfig(**user)))
    assert proxy.calls == []


def test_the_proxy_of_the_kubeconfig_or_the_environment_is_used(cluster, tmp_path, monkeypatch):
    asked, port = [], int(cluster.plane.url.rpartition(":")[2])

    class Tunnel(socketserver.BaseRequestHandler):
        def handle(self):
            asked.append(self.request.recv(4096).split()[1].decode())
            with socket.create_connection(("127.0.0.1", port)) as upstream:
                self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                other = {self.request: upstream, upstream: self.request}
                while (ready := select.select(list(other), [], [], 5)[0]) and (data := ready[0].recv(2**16)):
                    other[ready[0]].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as tunnel:
        tunnel.daemon_threads = True
        threading.Thread(target=tunnel.serve_forever, args=(0.05,), daemon=True).start()
        url = f"http://127.0.0.1:{tunnel.server_address[1]}"
        identity(connect(edited(cluster, tmp_path / "a", server={"proxy-url": url})))
        monkeypatch.setenv("https_proxy", url)
        monkeypatch.setenv("no_proxy", "")
        identity(connect(cluster.plane.kubeconfig))  # Go never proxies loopback.
        identity(
            connect(
                edited(
                    cluster, tmp_path / "b", server={"server": "https://cluster.test", "tls-server-name": "localhost"}
                )
            )
        )
        tunnel.shutdown()
    assert asked == [f"127.0.0.1:{port}", "cluster.test:443"]


def test_lists_are_paged_and_one_odd_object_does_not_hide_the_rest(cluster, proxy, monkeypatch):
    class Strict(Object, frozen=True, kw_only=True):
        data: msgspec.defstruct("Data", [("number", str)], bases=(Part,), frozen=True)

    monkeypatch.setattr(client, "PAGE", 2)
    api, namespace = connect(proxy.kubeconfig()), cluster.namespace()
    for name in "abcde":
        data = {"other" if name == "c" else "number": "1"}
        api.create(CONFIG_MAPS, {"metadata": {"name": name, "labels": {"mine": ""}}, "data": data}, namespace)
    assert [each.name for each in api.list(CONFIG_MAPS.into(Strict), namespace, labels="mine")] == list("abde")
    assert sum("limit=2" in call.path for call in proxy.calls) >= 3


def test_refusals_have_their_own_types(cluster):
    api, namespace = connect(cluster.plane.kubeconfig), cluster.namespace()
    seen = api.create(CONFIG_MAPS, {"metadata": {"name": "a"}, "data": {"k": "first"}}, namespace)
    api.patch(CONFIG_MAPS, "a", {"data": {"k": "v"}}, namespace)
    with pytest.raises(Conflict):
        api.patch(CONFIG_MAPS, "a", guarded(seen, {"data": {"k": "lost"}}), namespace)
    with pytest.raises(Invalid):
        api.patch(CONFIG_MAPS, "a", {"data": {"not a key": ""}}, namespace)
    with pytest.raises(NotFound):
        api.get(CONFIG_MAPS, "b", namespace)
    with pytest.raises(Forbidden, match='User "nobody" cannot list'):
        connect(cluster.plane.kubeconfig, as_user="nobody").list(CONFIG_MAPS)
    account = cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller")
    with pytest.raises(Unidentified, match="cannot impersonate"):
        connect(account, as_user="nobody").list(CONFIG_MAPS)
    with pytest.raises(Unreachable, match="Connection refused"):
        connect(cluster.plane.kubeconfig, server=f"https://127.0.0.1:{free_port()}").with_options(attempts=1).list(
            CONFIG_MAPS
        )
    api.with_options(dry_run=True).delete(CONFIG_MAPS, "a", namespace)
    managers = cluster.api.read("ConfigMap", "a", namespace)["metadata"]["managedFields"]
    assert [each["manager"] for each in managers] == ["coloc"]


def test_a_read_is_retried_and_waits_as_long_as_it_is_told(proxy):
    faults = [Failure(500), Failure(429, retry_after=1), None]
    proxy.fault = lambda call: faults.pop(0)
    assert connect(proxy.kubeconfig()).get(NAMESPACES, "default").name == "default"
    assert proxy.calls[2].time - proxy.calls[1].time >= 1


def test_a_write_that_may_have_happened_is_not_repeated(proxy):
    proxy.fault = lambda call: Failure(500)
    with pytest.raises(ApiError, match="injected 500"):
        connect(proxy.kubeconfig()).create(CONFIG_MAPS, {"metadata": {"generateName": "a"}}, "default")
    assert len(proxy.calls) == 1


def test_a_call_with_no_answer_times_out(proxy):
    proxy.fault = lambda call: STALL
    with pytest.raises(Unreachable, match=r"no answer in 0\.5s"):
        connect(proxy.kubeconfig(), request_timeout=0.5).list(NAMESPACES)


@pytest.fixture
def listed(cluster):
    """A namespace whose ConfigMaps are enough for the API server to compress their list."""
    namespace = cluster.namespace()
    for name in "abc":
        metadata = {"name": name, "namespace": namespace, "labels": {"mine": "yes"}}
        cluster.api.create(
            {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"k": secrets.token_hex(50_000)}}
        )
    return namespace


@pytest.mark.parametrize("disabled", [False, True])
def test_a_list_comes_compressed_unless_the_kubeconfig_says_not(cluster, listed, disabled, tmp_path, monkeypatch):
    config = yaml.safe_load(cluster.plane.kubeconfig.read_text())
    config["clusters"][0]["cluster"]["disable-compression"] = disabled
    (path := tmp_path / "kubeconfig").write_text(yaml.safe_dump(config))
    answers, send = [], Transport.send
    monkeypatch.setattr(Transport, "send", lambda *args: answers.append(send(*args)) or answers[-1])
    assert [len(each.data["k"]) for each in connect(path).list(CONFIG_MAPS, listed, labels="mine")] == [10**5] * 3
    assert [each.headers.get("Content-Encoding") for each in answers] == [None if disabled else "gzip"]


@pytest.mark.slow
def test_a_list_goes_on_when_its_continue_token_has_expired(tmp_path, monkeypatch):
    monkeypatch.setattr("coloc.api.client.PAGE", 1)
    flags = {"kube-apiserver": {"watch-cache": "false"}}
    with ControlPlane(tmp_path, scheduler=False, controller_manager=False, flags=flags) as plane:
        api = connect(plane.kubeconfig)
        names = [each.name for each in api.list(NAMESPACES)]
        pages, at_one_version = api.pages(NAMESPACES), api.stream(NAMESPACES, one_version=True)
        first = [next(pages), next(at_one_version)][0]
        version = api.create(NAMESPACES, {"metadata": {"name": "later"}}).metadata.resource_version
        urllib3.request("POST", f"{plane.etcd_url}/v3/kv/compaction", json={"revision": version, "physical": True})
        assert [each.name for page in (first, *pages) for each in page.items] == [*names, "later"]
        with pytest.raises(Expired):
            next(at_one_version)


@pytest.mark.slow
def test_a_bookmark_moves_a_watch_of_pods_on(cluster):
    api, namespace = connect(cluster.plane.kubeconfig), cluster.namespace()
    start = next(api.pages(PODS, namespace)).version
    cluster.api.create(pod("elsewhere", cluster.namespace()))
    [*_, last] = eventually(lambda: list(api.watch(PODS, start, 4, namespace)))
    assert (last.key, last.object) == (None, None)
    assert int(last.version) > int(start)


@pytest.mark.parametrize("command", ["version", "doctor"])
def test_a_server_that_is_not_kubernetes_is_an_error_and_no_traceback(cluster, proxy, command):
    proxy.fault = lambda call: Failure(404 if "/leases/" in call.path else 200)
    result = cluster.plugin(command, kubeconfig=proxy.kubeconfig(), check=False)
    assert result.exit_code == 1
    assert "cannot read the server's reply" in result.output


def test_a_token_that_cannot_be_sent_is_refused_and_not_printed(cluster):
    result = cluster.plugin("version", "--token=not-for-\nyour-eyes", check=False)
    assert result.stderr == "error: the token holds a line break or another character that cannot be sent\n"


def test_skipping_verification_does_not_swallow_the_next_word(cluster):
    assert "Server: v1." in cluster.plugin("--insecure-skip-tls-verify", "version").stdout


def test_the_plugin_judges_the_lease_by_the_servers_clock(cluster, monkeypatch):
    cluster.controller()
    monkeypatch.setattr("time.time", lambda real=time.time: real() + 120)
    assert json.loads(cluster.plugin("status", "-ojson").stdout)["controller"] == "running"


def test_a_volume_that_is_missing_does_not_hide_the_affinity_of_another(cluster):
    terms = [{"matchExpressions": [{"key": "zone", "operator": "In", "values": ["a"]}]}]
    spec = {"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "local": {"path": "/data"}}
    spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": terms}}
    cluster.create({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "zoned"}, "spec": spec})
    namespace, volumes = cluster.namespace(), []
    for number, name in enumerate(("missing", "zoned", "no/name")):
        wanted = {"volumeName": name, "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
        metadata = {"name": f"claim-{number}", "namespace": namespace}
        cluster.api.create({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": wanted})
        volumes.append({"persistentVolumeClaim": {"claimName": metadata["name"]}})
    user = msgspec.convert({"metadata": {"namespace": namespace}, "spec": {"volumes": volumes}}, Pod)
    mounts = reads.mounts_of(Api(Flags(kubeconfig=str(cluster.plane.kubeconfig))), user)
    assert to_json(reads.node_affinity(mounts)) == [terms]
