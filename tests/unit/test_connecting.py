"""What coloc sends and whom it trusts, with no cluster. tests/cluster/test_connecting.py has the whole table."""

import base64
import json
import math
import re
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock

import click
import pytest

from coloc.api import Api, Flags, kubeconfig
from coloc.api.transport import Transport, proxy_for
from coloc.config.values import PrometheusAccess
from coloc.errors import BadInput, ColocError
from coloc.usage.prometheus import Prometheus
from coloc_plugin import flags
from tests.lab.processes import run
from tests.lab.tools import tool
from tests.support import plugin
from tests.support.kubeconfigs import V1, bare_certificate, reply

NOT_ABOUT_CONNECTING = {
    *("--kuberc", "--log-flush-frequency", "--match-server-version", "--profile", "--profile-output", "--v"),
    *("--vmodule", "--warnings-as-errors"),
}


class _Recorder(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.headers = self.headers
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(b'{"gitVersion": "v1"}')


@pytest.fixture
def server(tmp_path):
    """Its CA, `ca`, is an intermediate with no key identifiers."""
    intermediate = bare_certificate(tmp_path, "intermediate", bare_certificate(tmp_path, "root"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*bare_certificate(tmp_path, "localhost", intermediate, ca=False))
    with HTTPServer(("127.0.0.1", 0), _Recorder) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.url, server.ca = f"https://localhost:{server.server_port}", str(intermediate[0])
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("trusted_by", ["file", "system"])
def test_the_api_server_kubelets_and_prometheus_are_trusted_alike(server, monkeypatch, trusted_by):
    ca = server.ca if trusted_by == "file" else ""
    if not ca:
        monkeypatch.setenv("SSL_CERT_FILE", server.ca)
    api = Api(Flags(kubeconfig="/dev/null", server=server.url, certificate_authority=ca))
    assert b"v1" in api.call("GET", "/")
    assert b"v1" in api.at(server.url).call("GET", "/")
    with Prometheus(PrometheusAccess(server.url, ca_file=ca), 30) as prometheus:
        assert b"v1" in prometheus.ask("up")


def test_an_inline_key_is_in_no_file_once_it_is_loaded(tmp_path, monkeypatch):
    """A process that is killed removes nothing."""
    pair = [base64.b64encode(path.read_bytes()).decode() for path in bare_certificate(tmp_path, "zoe")]
    user = dict(zip(("client-certificate-data", "client-key-data"), pair, strict=True))
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    Transport(kubeconfig.Connection({"server": "https://localhost"}, user, "default")).login()
    assert list(scratch.iterdir()) == []


def test_every_connection_flag_of_kubectl_is_taken():
    listed = set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)=", run([tool("kubectl"), "options"]).stdout, re.M))
    ours = {flag for option in flags.connection(click.Command("any")).params for flag in option.opts}
    assert "--client-key" in listed
    assert listed - NOT_ABOUT_CONNECTING <= ours


@pytest.mark.parametrize("login", [["--username=zoe", "--password=a:b"], ["--username=zoë日"], ["--token=t"]])
def test_a_login_is_sent_as_kubectl_sends_it(server, tmp_path, login):
    given = ["--kubeconfig=/dev/null", f"--server={server.url}", f"--certificate-authority={server.ca}", *login]
    run([tool("kubectl"), "get", "--raw=/version", f"--cache-dir={tmp_path}", *given])
    wanted, server.headers = server.headers["Authorization"], None
    plugin.run("version", *given, check=False)
    assert wanted
    assert server.headers["Authorization"] == wanted


def test_extra_fields_are_impersonated(server):
    extra = ["--as=bo", "--as-user-extra=a/b=1", "--as-user-extra=a/b=x=2"]
    plugin.run("version", "-s", server.url, "--certificate-authority", server.ca, *extra, check=False)
    assert server.headers.get_all("Impersonate-Extra-a%2Fb") == ["1", "x=2"]
    assert "KEY=VALUE" in plugin.run("version", "--as-user-extra=a", check=False).stderr


@pytest.mark.parametrize(("disabled", "asked"), [(False, "gzip"), (True, "identity")])
def test_compression_can_be_disabled(server, disabled, asked):
    api = Api(Flags("/dev/null", server=server.url, certificate_authority=server.ca, disable_compression=disabled))
    api.call("GET", "/", headers={"Accept-Encoding": "gzip"})
    assert server.headers.get_all("Accept-Encoding") == [asked]


@pytest.mark.parametrize(
    ("exceptions", "proxied"), [("*.corp.test", False), ("a.test, .corp.test", False), ("*", False), ("p.test", True)]
)
def test_no_proxy_is_read_as_go_reads_it(monkeypatch, exceptions, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", exceptions)
    assert bool(proxy_for({"server": "https://api.corp.test:6443"})) == proxied


@pytest.mark.parametrize(
    ("exceptions", "proxied"), [("10.0.0.0/8", False), ("10.1.2.3:6443", False), ("10.1.2.3:1,11.0.0.0/8,", True)]
)
def test_no_proxy_takes_networks_and_ports(monkeypatch, exceptions, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", exceptions)
    assert bool(proxy_for({"server": "https://10.1.2.3:6443"})) == proxied


@pytest.mark.parametrize(("server", "proxied"), [("https://api.test.", True), ("https://[::1]:6443", False)])
def test_with_no_exceptions_only_loopback_goes_past_the_proxy(monkeypatch, server, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", "")
    monkeypatch.delenv("no_proxy", raising=False)
    assert bool(proxy_for({"server": server})) == proxied


@pytest.mark.parametrize("url", ["ftp://me:secret@proxy", "http://me:secret@proxy:port", "me:secret@proxy", "http://"])
def test_a_bad_proxy_is_refused_without_its_password(url):
    with pytest.raises(BadInput, match="proxy-url must be like") as failure:
        proxy_for({"server": "https://cluster.test", "proxy-url": url})
    assert "secret" not in str(failure.value)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("", "no ExecCredential"),
        ("secret", "no ExecCredential"),
        ("{secret: 1, secret: 2}", "no ExecCredential"),
        (json.dumps({"apiVersion": V1}), "missing required field `status`"),
        (reply(clientKeyData="secret"), "only one of a certificate and its key"),
        (reply(token="secret", expirationTimestamp="soon"), "expirationTimestamp"),
    ],
)
def test_a_plugins_bad_output_is_named_and_not_repeated(output, cause):
    with pytest.raises(ColocError, match=cause) as failure:
        kubeconfig.exec_credentials({"apiVersion": V1, "command": "printf", "args": ["%s", output]}, {})
    assert "secret" not in str(failure.value)


@pytest.mark.parametrize("time", ["1970-01-01T00:01:00Z", "1970-01-01T02:01:00.000000000+02:00"])
def test_a_plugins_token_lasts_until_its_expiry(time):
    section = {"apiVersion": V1, "command": "printf", "args": ["%s", reply(token="t", expirationTimestamp=time)]}
    assert kubeconfig.exec_credentials(section, {}) == ({"token": "t"}, 60)


def test_a_reset_by_another_thread_never_leaves_a_call_without_a_login():
    transport, login = Transport(mock.Mock()), mock.Mock()
    type(login).expires = property(lambda _login: transport.reset() or math.inf)
    with mock.patch("coloc.api.transport._log_in", return_value=login):
        assert [transport.login(), transport.login()] == [login, login]
