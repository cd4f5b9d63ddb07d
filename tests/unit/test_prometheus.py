"""The Prometheus client and its settings: on a real Prometheus, and on a stand-in for what that cannot do."""

import json
import math
import signal
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import click
import pytest

from coloc import config
from coloc.api import Api, Flags
from coloc.config.values import PrometheusAccess
from coloc.errors import BadInput, ColocError
from coloc.usage import promql
from coloc.usage.prometheus import Prometheus, ProxiedPrometheus
from coloc.usage.promql import QueryTooLarge, QueryTooSlow
from coloc.volumes.stats import METRIC, AmbiguousClaims, from_prometheus
from coloc_controller.volumes import prometheus_stats
from coloc_plugin.prometheus_flags import URL_VARIABLE, flag, period
from tests.lab.certificates import Authority
from tests.support import plugin
from tests.support.backfill import Backfilled, Series, write_blocks

START, POINTS = 1_700_006_400, 12_000  # A block starts here, and holds them all.
GAP = range(5000, 5400)  # Longer than the five minutes that Prometheus looks back.
PASSWORD, BCRYPT = "hunter2 é", "$2b$04$kb6R2Id.Txn2e1MeCwvJ9eliodmu35Kw6h8YLmtowLkEefPRGweRi"
EMPTY = {"status": "success", "data": {"resultType": "vector", "result": []}}
SERVICE = "http://mimir.monitoring.svc:8080/prometheus"
# For each claim, the labels and the free bytes of each report. Each report is a second later than the one before.
REPORTS = {
    "twice": [({"cluster": "prod"}, 10), ({"cluster": "test"}, 90)],
    "replicated": [({"cluster": "prod", "prometheus_replica": replica}, 20) for replica in "ab"],
    "moved": [({"cluster": "prod", "node": node, "instance": node}, free) for node, free in (("a", 5), ("b", 30))],
}


@pytest.fixture(scope="module")
def blocks(tmp_path_factory):
    series = [Series("ramp", {}, ((START + i, i) for i in range(POINTS) if i not in GAP))]
    for claim, reports in REPORTS.items():
        for delay, (labels, free) in enumerate(reports):
            named = labels | {"namespace": "shop", "persistentvolumeclaim": claim}
            for figure, value in (("capacity_bytes", 100), ("available_bytes", free)):
                series.append(Series(METRIC + figure, named, [(START + delay, value)]))
    return write_blocks(tmp_path_factory.mktemp("blocks"), series)


@pytest.fixture(scope="module")
def plain(blocks):
    with Backfilled(blocks) as store:
        yield store


@pytest.fixture(scope="module")
def guarded(blocks):
    """The settings that reach a Prometheus with a private CA, which wants a client certificate and a password."""
    authority = Authority(blocks / "pki", "ca")
    server, client = authority.issue("prometheus", hosts=["127.0.0.1"]), authority.issue("coloc")
    tls = {"cert_file": server.certificate, "key_file": server.key, "client_ca_file": authority.file}
    tls["client_auth_type"] = "RequireAndVerifyClientCert"
    web = {"tls_server_config": tls, "basic_auth_users": {"me": BCRYPT}}
    (blocks / "web.json").write_text(json.dumps(web, default=str))
    (blocks / "password").write_bytes(PASSWORD.encode())
    files = {"ca": authority.file, "cert": client.certificate, "key": client.key, "password": blocks / "password"}
    with Backfilled(blocks, f"--web.config.file={blocks / 'web.json'}", tls=True) as store:
        yield {"url": store.url, "user": "me"} | {f"{name}_file": str(path) for name, path in files.items()}


class _Reply(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((urlsplit(self.path), self.headers))
        status, body, headers = self.server.reply
        if unknown := self.server.known and set(dict(parse_qsl(urlsplit(self.path).query))) - self.server.known:
            status, body = (
                400,
                {"status": "error", "error": f"Unknown name {min(unknown)}: Cannot bind query parameter."},
            )
        body = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in():
    """Gives its `reply` to everything, and keeps the `requests`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Reply) as server:
        server.url, server.reply, server.requests = f"http://127.0.0.1:{server.server_port}", (200, EMPTY, {}), []
        server.known = None  # The only parameters that it takes.
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return str(tmp_path / "file")

    return write


def client(url, **settings):
    return Prometheus(PrometheusAccess(url, name=flag, **settings), 30)


def ramp(url, **settings):
    with client(url, **settings) as store:
        return list(store.vector("ramp", START + 7).values())


def free_bytes(samples):
    return {claim: sample.free for (_, claim), sample in samples.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["", "\n", " \r\n", "\n  \n"])
def test_a_password_and_a_token_are_read_however_they_were_saved(guarded, stand_in, written, encoding, end):
    assert ramp(**guarded | {"password_file": written(PASSWORD + end, encoding)}) == [7]
    ramp(stand_in.url, token_file=written("t0ken" + end, encoding))
    assert [headers["Authorization"] for _, headers in stand_in.requests] == ["Bearer t0ken"]


def test_a_wrong_or_missing_password_names_its_flags(guarded, written):
    for changes in ({"password_file": written("wrong")}, {"user": "", "password_file": ""}):
        with pytest.raises(ColocError, match=r"answered 401.*--prometheus-user and --prometheus-password-file"):
            ramp(**guarded | changes)


def test_a_server_is_trusted_only_by_its_ca_and_under_its_own_name(guarded, tmp_path):
    for ca_file in ("", str(Authority(tmp_path, "other").file)):
        with pytest.raises(ColocError, match=r"certificate verify failed.*check --prometheus-ca-file"):
            ramp(**guarded | {"ca_file": ca_file})
    with pytest.raises(ColocError, match="must be one that the certificate names"):
        ramp(**guarded | {"url": guarded["url"].replace("127.0.0.1", "localhost")})


def test_a_missing_or_foreign_client_certificate_names_its_flag(guarded, tmp_path):
    for certificate, key in (("", ""), Authority(tmp_path, "other").issue("coloc")):
        with pytest.raises(ColocError, match="client certificate, check --prometheus-cert-file"):
            ramp(**guarded | {"cert_file": str(certificate), "key_file": str(key)})


@pytest.mark.parametrize(
    ("setting", "text", "error"),
    [
        ("password_file", "", "must hold a password"),
        ("password_file", "one\ntwo", "on one line"),
        ("token_file", "Bearer t0ken", "with no spaces"),
        ("ca_file", "junk", "cannot read the CA"),
        ("key_file", "junk", "as a PEM certificate and its key"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(guarded, written, setting, text, error):
    without = {"user": "", "password_file": ""} if setting == "token_file" else {}
    with pytest.raises(BadInput, match=error) as failure:
        ramp(**guarded | without | {setting: (path := written(text))})
    assert path in str(failure.value)


def test_the_config_has_a_key_for_each_credential(guarded):
    keys = ("Url", "User", "CaFile", "CertFile", "KeyFile", "PasswordFile")
    section = {f"prometheus{key}": value for key, value in zip(keys, guarded.values(), strict=True)}
    assert prometheus_stats(config.parse(json.dumps({"volumes": section})).volumes) == {}


def test_a_range_of_more_points_than_prometheus_allows_comes_whole_with_its_gaps(plain):
    progress = []
    with client(plain.url) as store:
        [values] = store.series("ramp", START, START + POINTS - 1, 1, lambda *done: progress.append(done)).values()
    assert len(values) == POINTS and progress[-1] == (POINTS, POINTS)
    assert all(value == i for i, value in enumerate(values) if i not in GAP)
    assert math.isnan(values[GAP[-1]])


def test_a_range_is_split_to_fit_the_limit_on_samples_or_else_names_it(blocks):
    with Backfilled(blocks, "--query.max-samples=100") as small, client(small.url) as store:
        [values] = store.series("ramp", START, START + 499, 1).values()
        assert list(values) == list(range(500))
        with pytest.raises(QueryTooLarge, match=r"even for 1s of data.*--query\.max-samples"):
            store.series("sum_over_time(ramp[10m])", START + 1000, START + 1499, 1)
        with pytest.raises(QueryTooLarge, match=r"--query\.max-samples"):
            store.vector("sum_over_time(ramp[10m])", START + 1000)


def test_a_wrong_path_names_the_url(plain):
    with pytest.raises(ColocError, match=r"answered 404.*--prometheus-url must be the part .* before /api/v1/query"):
        ramp(f"{plain.url}/api/v1")


def test_an_answer_without_a_remote_store_is_a_failure(blocks, stand_in):
    with Backfilled(blocks) as store:
        remote = {"remote_read": [{"url": stand_in.url, "read_recent": True}]}  # It refuses every POST.
        store.log.with_name("config.json").write_text(json.dumps(remote))
        store.send_signal(signal.SIGHUP)
        store.wait_until(lambda: store.output().count("Completed loading of configuration file") == 2)
        with pytest.raises(ColocError, match=r"only part of the answer.*501"):
            ramp(store.url)


def test_only_a_claim_that_two_clusters_report_is_refused_and_the_matcher_separates_them(plain):
    with client(plain.url) as store:
        with pytest.raises(AmbiguousClaims) as refusal:
            from_prometheus({}, lambda query: store.ask(query, START + 5))
        chosen = from_prometheus({"cluster": "test"}, lambda query: store.ask(query, START + 5))
    said = "several clusters report the claim 'shop/twice': the label cluster is 'prod', 'test'. Choose this cluster's"
    assert str(refusal.value) == f"{said}, like prometheusMatchers: {{cluster: 'test'}}"
    assert refusal.value.about([("shop", "twice")], store.access) == f"{said}, like --prometheus-matcher cluster=test"
    assert refusal.value.about([("shop", "moved")], store.access) == ""
    assert free_bytes(refusal.value.others) == {"replicated": 20, "moved": 30}
    assert free_bytes(chosen) == {"twice": 90}


@pytest.mark.parametrize(
    ("one", "other", "advice"),
    [
        ({"env": "a", "k8s_cluster_name": "a"}, {"env": "b", "k8s_cluster_name": "b"}, "matcher k8s_cluster_name=b"),
        ({"region": "eu"}, {"region": "us east"}, "matcher 'region=us east'"),
        ({}, {"cluster": "edge"}, "matcher cluster=edge"),
        ({"__tenant_id__": "a"}, {"__tenant_id__": "b"}, "tenant b"),
        ({"__replica__": "a", "job": "kubelet"}, {"__replica__": "b", "job": "nodes"}, None),
        ({"kubernetes_io_os": "linux", "team": "a"}, {"kubernetes_io_os": "linux", "team": "b"}, None),
    ],
)
def test_a_label_stands_for_a_cluster_unless_it_describes_the_scrape_or_the_node(one, other, advice):
    label = promql.separating([frozenset(one.items()), frozenset(other.items())])
    assert (label and label.advice(PrometheusAccess(name=flag)).partition("like --prometheus-")[2]) == advice


def test_a_store_that_refuses_other_parameters_as_google_s_does_is_asked_without_them(stand_in):
    stand_in.known = {"query", "time", "start", "end", "step", "timeout"}
    prometheus_stats(config.parse(json.dumps({"volumes": {"prometheusUrl": stand_in.url}})).volumes)
    stand_in.requests.clear()
    with client(stand_in.url) as store:
        assert store.series("up", START, START + 60, 60) == store.vector("up", START) == {}
    assert len(stand_in.requests) == 3  # Only the first is asked twice.


def test_amazon_s_refusal_names_the_signing_proxy(stand_in):
    stand_in.reply = 403, {"message": "Missing Authentication Token"}, {}
    with client(stand_in.url) as store, pytest.raises(ColocError, match=r"aws-sigv4-proxy .* --prometheus-url"):
        store.vector("up")


def test_the_tenant_is_sent_and_a_whole_answer_is_asked_for(stand_in):
    section = {"prometheusUrl": stand_in.url, "prometheusTenant": "a|b"}
    prometheus_stats(config.parse(json.dumps({"volumes": section})).volumes)
    address, headers = stand_in.requests[-1]
    assert headers["X-Scope-OrgID"] == "a|b"
    assert {("partial_response", "false"), ("deny_partial_response", "1")} <= set(parse_qsl(address.query))


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        ((200, EMPTY | {"warnings": ["store eu is down"]}, {}), "only part of the answer: 'store eu is down'"),
        ((200, EMPTY | {"isPartial": True}, {}), "only part of the answer"),
        ((200, EMPTY, {"Content-Length": 1000}), "IncompleteRead"),
        ((200, "<html>Log in</html>", {}), "not that of a Prometheus"),
        ((401, "no org id", {}), "set --prometheus-tenant"),
        ((302, "", {"Location": "/login"}), "follows no redirect"),
    ],
)
def test_anything_but_a_whole_answer_is_a_failure_at_once(stand_in, reply, error):
    stand_in.reply = reply
    with client(stand_in.url) as store:
        for read in (lambda: store.vector("up"), lambda: store.series("up", 0, 600, 60)):
            with pytest.raises(ColocError, match=error):
                read()
    assert len(stand_in.requests) == 2


def test_a_remark_on_the_query_is_no_partial_answer(stand_in):
    stand_in.reply = 200, EMPTY | {"warnings": ["PromQL info: metric might not be a counter"]}, {}
    assert ramp(stand_in.url) == []


def test_a_store_that_stays_too_slow_is_asked_three_times(stand_in):
    stand_in.reply = 504, "Gateway Time-out", {}
    with client(stand_in.url) as store, pytest.raises(QueryTooSlow, match="--request-timeout"):
        store.series("up", 0, 86400, 60)
    assert len(stand_in.requests) == 3


@pytest.mark.parametrize(
    ("settings", "secret", "page"),
    [
        (("token_file", {}), "s3cret", "Bearer s3cret"),
        (("token_file", {}), "s3cret" * 5000, "Bearer " + "s3cret" * 5000),
        (("password_file", {"user": "me"}), "s3cret", "Basic bWU6czNjcmV0 (s3cret)"),
    ],
    ids=["token", "long token", "password"],
)
def test_a_secret_that_an_error_page_repeats_stays_out_of_the_message(stand_in, written, settings, secret, page):
    stand_in.reply = 502, f"No route for {page}", {}
    with pytest.raises(ColocError, match="answered 502: 'No route for") as failure:
        ramp(stand_in.url, **{settings[0]: written(secret)}, **settings[1])
    assert "s3cret" not in str(failure.value) and "bWU6" not in str(failure.value)


@pytest.fixture
def proxied(stand_in, written, monkeypatch):
    """Asks with the stand-in as the API server, on a machine that can resolve no name."""
    resolve = socket.getaddrinfo

    def only_loopback(host, *more, **named):
        if host != "127.0.0.1":
            raise socket.gaierror(f"no address for {host}")
        return resolve(host, *more, **named)

    def ask(url, **settings):
        with ProxiedPrometheus(PrometheusAccess(url, name=flag, **settings), 30, lambda: api) as store:
            return store.vector("up")

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    kubeconfig = {
        "current-context": "lab",
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
        "clusters": [{"name": "lab", "cluster": {"server": stand_in.url}}],
        "users": [{"name": "lab", "user": {"token": "kube"}}],
    }
    api = Api(Flags(kubeconfig=written(json.dumps(kubeconfig))))
    return ask


def test_a_service_is_asked_through_the_api_server_with_the_tenant(proxied, stand_in):
    assert proxied(SERVICE, tenant="a") == {}
    [(address, headers)] = stand_in.requests
    service = "/api/v1/namespaces/monitoring/services/http:mimir:8080"
    assert unquote(address.path) == f"{service}/proxy/prometheus/api/v1/query"
    assert headers["X-Scope-OrgID"] == "a"
    stand_in.reply = 401, "no org id", {}
    with pytest.raises(ColocError, match=r"set --prometheus-tenant.*kubectl port-forward"):
        proxied(SERVICE)


def test_credentials_never_go_to_the_api_server(proxied, stand_in, guarded):
    with pytest.raises(ColocError, match=r"no address for mimir.*kubectl port-forward"):
        proxied(**guarded | {"url": SERVICE.replace("http:", "https:")})
    assert not stand_in.requests


def test_a_name_of_two_words_that_is_no_service_is_asked_directly(proxied, stand_in):
    stand_in.reply = 404, {"message": "no such service"}, {}
    with pytest.raises(ColocError, match=r"no address for metrics\.test$"):
        proxied("http://metrics.test")
    with pytest.raises(ColocError, match="no such service"):
        proxied("http://metrics.test.svc")


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("url=", "tenant needs --prometheus-url"),
        ("url=127.0.0.1:9090", "url must be like http://"),
        ("url=https://me:s3cret@p.test", "url must hold no credentials"),
        ("url=http://p.test token-file=t", "token-file needs an https --prometheus-url"),
        ("url=http://p.test user=me password-file=p", "password-file needs an https --prometheus-url"),
        ("url=http://127.0.0.1 ca-file=c", "ca-file needs an https --prometheus-url"),
        ("tenant=é", "tenant: 'é' must be ASCII"),
        ("user=me:s3cret", "user must be only a name"),
        ("user=me", "user and --prometheus-password-file go together"),
        ("key-file=k", "cert-file and --prometheus-key-file go together"),
        ("user=me password-file=p token-file=t", "user and --prometheus-token-file are set; choose one"),
        *((f"matcher={each}", "matcher: write") for each in ("a", "a!=b", "a=~b", "a==b", 'a="b"', "a='b'")),
        ("matcher=a=b,c=d", "matcher: 'a=b,c=d' has several labels"),
        ("matcher=a=b matcher=a=c", "matcher: 'a' is given two values"),
        ("matcher=a.b=c", "matcher: 'a.b' is not a Prometheus label name"),
    ],
)
def test_a_bad_flag_is_named_with_its_fault_before_anything_is_asked(words, error, monkeypatch):
    monkeypatch.delenv(URL_VARIABLE, raising=False)
    given = [f"--prometheus-{word}" for word in f"url=https://p.test tenant=a {words}".split()]
    result = plugin.run("volumes", *given, check=False)
    assert result.exit_code and f"--prometheus-{error}" in result.stderr and "s3cret" not in result.stderr


@pytest.mark.parametrize(
    ("section", "error"),
    [
        ({"prometheusUser": "me"}, "prometheusUser and prometheusPasswordFile go together"),
        ({"prometheusCertFile": "/c"}, "prometheusCertFile and prometheusKeyFile go together"),
        ({"prometheusTenant": "a\nb"}, "prometheusTenant: .* must be ASCII"),
        ({"prometheusMatchers": {"cluster": "a\nb"}}, "prometheusMatchers: .* control character"),
    ],
)
def test_a_bad_key_is_named_with_its_fault(section, error):
    with pytest.raises(BadInput, match=error):
        config.parse(json.dumps({"volumes": section}))


@pytest.mark.parametrize(("text", "hours"), [("90m", 1.5), ("7d", 168), ("1.5d", 36), ("2w", 336), ("1w1d12h", 204)])
def test_a_period_may_have_weeks_and_days(text, hours):
    assert period(text) == hours * 3600


@pytest.mark.parametrize("text", ["", "0", "0d", "7", "-1d", "d", "1d1w", "1y", "7 days", "7d\n", "99999d"])
def test_a_bad_period_shows_good_ones(text):
    with pytest.raises(click.BadParameter, match="like 12h, 7d or 2w"):
        period(text)
