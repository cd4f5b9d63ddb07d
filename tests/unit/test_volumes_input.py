"""What comes from outside: the config, paths, amounts, statistics, operators' labels and the chart's values."""

import contextlib
import json
import math
import subprocess

import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from coloc import config
from coloc.config import values
from coloc.config.volumes import Found, VolumesConfig, parse_path
from coloc.errors import BadInput, ColocError
from coloc.kube.objects import Pod
from coloc.kube.storage import CLAIMS, TimedMetadata, VolumeClaim
from coloc.volumes import stats
from coloc.volumes.claims import mounted_on_nodes
from coloc.volumes.stats import FIGURES, METRIC, VolumeStats
from coloc_controller.volumes import prometheus_stats
from coloc_plugin.commands.annotate import claims
from tests.lab.certificates import Authority
from tests.support import volumes
from tests.support.volumes import Exporter

CLASS = volumes.OPERATORS["resourceClasses"][0]
POLICY = {"name": "p", "selector": "", "storageLimit": "1Ti"}
PATHS = st.lists(st.sampled_from([*"/[]=?*~01.-a ", "/b", "[id=?]", "[k=v]"]), max_size=10).map("".join)


def classes(*listed):
    return {"operatorAwareResizing": {"enabled": True, "resourceClasses": list(listed)}}


@pytest.mark.parametrize(
    "text",
    [
        *("", "/spec", "/spec/", "spec/size", "/status/size", "/metadata/name", "/specs/size", ".spec.size"),
        *("/spec//size", "/spec/size/", "/spec/../status", "/spec/*/size", "/spec/list/-", "/spec/a~2", "/spec/a\n"),
        *("/spec/a[k=v]", "/spec/a[k]/s", "/spec/a[=v]/s", "/spec/a[k=]/s", "/spec/a[?=v]/s", "/spec/a[k=v/s"),
        *("/spec/a[k=?]/b[k=v]/s", "/spec/a[k=v][l=w]/s", "/spec" + "/a" * 300),
    ],
)
def test_a_bad_path_is_refused_when_the_config_loads(text):
    with pytest.raises(BadInput, match=r"resourceClasses\[0\]: path"):
        config.parse(json.dumps(classes(CLASS | {"path": text})))


@given(PATHS)
def test_a_path_is_refused_or_reads_back_as_written(tail):
    with contextlib.suppress(BadInput):
        assert str(parse_path(f"/spec/a{tail}")) == f"/spec/a{tail}"


@given(st.text() | PATHS)
def test_a_filter_value_is_only_ever_text(value):
    document = {"spec": {"list": [{"name": value + "x", "size": 1}, "stray", {"name": value, "size": 2}]}}
    found = parse_path("/spec/list[name=?]/size").filled(value).find(document)
    assert (found.pointer, found.value, found.guards) == ("/spec/list/2/size", 2, {"/spec/list/2/name": value})


def test_an_integer_key_matches_its_own_digits_and_is_guarded_as_an_integer():
    field, document = parse_path("/spec/v[id=?]/a~1b"), {"spec": {"v": [{"id": True}, {"id": 1, "a/b": "1Gi"}]}}
    assert field.filled("1").find(document) == Found("/spec/v/1/a~1b", "1Gi", {"/spec/v/1/id": 1})
    for other in ("01", "1.0", "True", "?"):
        with pytest.raises(BadInput, match="matches nothing"):
            field.filled(other).find(document)


@given(st.text() | st.from_regex(r"-?[0-9.]{0,30}(%|Gi|e9+|m)?", fullmatch=True))
def test_a_threshold_is_refused_or_within_bounds(text):
    with contextlib.suppress(BadInput):
        assert 0 <= values.threshold(text).of(1000) <= (1000 if text.endswith("%") else 2**63)


@pytest.mark.parametrize(
    ("sections", "error"),
    [
        *((classes({k: v for k, v in CLASS.items() if k != key}), f"required field `{key}`") for key in CLASS),
        (classes(CLASS, CLASS), "defined twice"),
        (classes(CLASS | {"name": "Big_Name"}), "not a DNS label"),
        (classes(CLASS | {"threshold": "some"}), "threshold: 'some' is not a quantity"),
        (classes(CLASS | {"apiGroup": "*"}), "apiGroup"),
        (classes(CLASS | {"resource": "clusters/status"}), "resource"),
        ({"volumes": {"prometheusUrl": "prometheus:9090"}}, "must be like"),
        ({"volumes": {"prometheusUrl": "http://p:port"}}, "must be like"),
        ({"volumes": {"prometheusUrl": "http://p", "prometheusTokenFile": "/t"}}, "needs an https"),
        ({"volumes": {"prometheusUrl": "http://p", "source": "kubelet"}}, "choose one"),
        ({"volumes": {"prometheusMatchers": {'a="b",c': "d"}}}, "not a Prometheus label name"),
        ({"volumes": {"namespaces": ["a,b"]}}, "namespaces: 'a,b' is not a namespace's name"),
        ({"volumes": {"interval": "0"}}, "interval must be above zero"),
        ({"volumes": {"policies": [{"name": "p", "storageLimit": "1Ti"}]}}, "select claims by"),
        ({"volumes": {"policies": [POLICY | {"increase": "much"}]}}, "increase: 'much' is not a quantity"),
        ({"volumes": {"policies": [POLICY | {"targetResourceName": "pg"}]}}, "needs targetResourceClass"),
    ],
)
def test_a_bad_config_names_its_fault(sections, error):
    with pytest.raises(BadInput, match=error):
        config.parse(json.dumps(sections))


@pytest.mark.parametrize("url", ["https://me:hunter2@prometheus.test", "https://prometheus.test/?token=hunter2"])
def test_config_and_chart_refuse_a_secret_in_the_url_and_do_not_repeat_it(url):
    with pytest.raises(BadInput, match="no credentials") as parsed:
        config.parse(json.dumps({"volumes": {"prometheusUrl": url}}))
    rendered = chart_error({"volumes": {"prometheusUrl": url}})
    assert "no credentials" in rendered and "hunter2" not in rendered + str(parsed.value)


def chart_error(values):
    with pytest.raises(subprocess.CalledProcessError) as failure:
        volumes.rendered(values, "ClusterRole", "coloc-volumes")
    return failure.value.stderr


def granted(values):
    rules = volumes.rendered(values, "ClusterRole", "coloc-volumes")["rules"]
    return {(*rule["apiGroups"], resource): rule["verbs"] for rule in rules for resource in rule["resources"]}


def test_the_chart_grants_targets_and_kubelets_only_when_they_are_chosen():
    default = granted({"operatorAwareResizing": {"presets": ["rabbitmq"]}})
    assert {resource for _, resource in default} == {
        *("persistentvolumeclaims", "resourcequotas", "limitranges", "storageclasses"),
        "mutatingwebhookconfigurations",
    }
    chosen = granted({"operatorAwareResizing": {"enabled": True, "presets": ["rabbitmq"], "resourceClasses": [CLASS]}})
    assert {key: verbs for key, verbs in chosen.items() if key not in default} == {
        ("rabbitmq.com", "rabbitmqclusters"): ["get", "patch"],
        ("postgresql.cnpg.io", "clusters"): ["get", "patch"],
    }
    kubelets = granted({"volumes": {"source": "kubelet"}})
    assert kubelets.keys() - default.keys() == {("", "pods"), ("", "nodes"), ("", "nodes/metrics")}


def test_presets_become_classes_in_a_config_that_loads():
    values = {"operatorAwareResizing": {"enabled": True, "presets": list(volumes.PRESETS)}}
    text = volumes.rendered(values, "ConfigMap", "coloc-controller")["data"]["config.yaml"]
    assert config.parse(text).operator_aware_resizing.classes.keys() == volumes.PRESETS.keys()


def test_the_chart_refuses_a_class_that_would_widen_its_rbac():
    assert "must match" in chart_error(classes(CLASS | {"resource": "*"}))
    assert "choose from cnpg-data" in chart_error({"operatorAwareResizing": {"presets": ["mysql"]}})


@pytest.mark.parametrize("figures", [(), (0, 0), (10,), (10, math.nan), (10, -1), (10, 11), (math.inf, 0)])
def test_figures_that_make_no_sense_are_no_sample(figures):
    assert VolumeStats.of(1, dict(zip(FIGURES, figures, strict=False))) is None


def test_missing_free_inodes_are_unknown_and_not_zero():
    assert VolumeStats.of(1, dict(zip(FIGURES, (10, 5, 100), strict=False))) == VolumeStats(1, 10, 5)


@pytest.mark.parametrize(("used", "expected"), [(4, 4), (math.nan, 0), (-1, 0), (math.inf, 0)])
def test_both_sources_read_what_is_used_and_a_figure_that_makes_no_sense_costs_only_itself(used, expected):
    figures, key = (10, 5, 100, 50, used, used), ("ns", "data")
    labels = '{namespace="ns",persistentvolumeclaim="data"}'
    page = "\n".join(f"{METRIC}{name}{labels} {value}" for name, value in zip(FIGURES, figures, strict=True))
    read = {key: VolumeStats(1, 10, 5, 100, 50, expected, expected)}
    assert stats.from_prometheus({}, store(node=(1, *figures))) == stats.from_kubelet(page.encode(), {key}, 1) == read


def store(**reports):
    """Answers a query about the claim ns/data. Each kubelet reports the time of its scrape, and then the figures."""

    def ask(query):
        place = 0 if query.startswith("timestamp(") else 1 + FIGURES.index(query.removeprefix(METRIC))
        labels = {"namespace": "ns", "persistentvolumeclaim": "data"} | ({"__name__": query} if place else {})
        result = [
            {"metric": labels | {"instance": instance}, "value": [1000, str(values[place])]}
            for instance, values in reports.items()
            if place < len(values) and values[place] is not None
        ]
        return json.dumps({"status": "success", "data": {"resultType": "vector", "result": result}}).encode()

    return ask


def test_of_several_kubelets_reports_the_latest_sound_one_counts():
    ask = store(old=(5, 10, 0), new=(7.5, 20, 10), older=(4, 10, 1), broken=(9, "+Inf", "NaN"))
    assert stats.from_prometheus({}, ask) == {("ns", "data"): VolumeStats(7.5, 20, 10)}


@pytest.mark.parametrize("scraped", [None, 3])
def test_a_store_that_does_not_tell_the_time_of_a_scrape_is_taken_at_the_time_of_its_answer(scraped):
    assert stats.from_prometheus({}, store(node=(scraped, 10, 3))) == {("ns", "data"): VolumeStats(1000, 10, 3)}


@pytest.mark.parametrize("queries", range(8))
def test_a_scrape_between_two_queries_never_dates_an_old_shortage_after_the_expansion(queries):
    stores = iter([store(node=(5, 10, 0, 10, 0, 10, 10))] * queries + [store(node=(7, 20, 10, 20, 10, 10, 10))] * 7)
    [sample] = stats.from_prometheus({}, lambda query: next(stores)(query)).values()
    assert (sample.free and sample.free_inodes) or (sample.time, sample.size) == (5, 10)


@pytest.mark.parametrize(("status", "usable"), [(400, True), (503, False)])
def test_only_a_store_that_lacks_the_timestamp_function_is_read_without_it(status, usable):
    with contextlib.closing(Exporter()) as server:
        server.answer = lambda query: (status, b"no") if "(" in query else (200, store(node=(5, 10, 1))(query))
        settings = VolumesConfig(prometheus_url=f"http://127.0.0.1:{server.server_port}")
        with contextlib.nullcontext() if usable else pytest.raises(ColocError, match="answered 503"):
            assert prometheus_stats(settings) == {("ns", "data"): VolumeStats(1000, 10, 1)}


@given(st.integers(1, 2**50), st.data())
def test_a_valid_answer_gives_its_sample_and_a_damaged_one_a_plain_error(size, data):
    free, key = data.draw(st.integers(0, size)), ("ns", "data")
    ask = store(node=(0.5, size, free))
    assert stats.from_prometheus({}, ask) == {key: VolumeStats(0.5, size, free)}
    lost = data.draw(st.integers(1, 50))
    with pytest.raises(ColocError, match="not that of a Prometheus"):
        stats.from_prometheus({}, lambda query: ask(query)[:-lost])

    labels = '{namespace="ns",persistentvolumeclaim="data"}'
    page = f"{METRIC}capacity_bytes{labels} {size}\n{METRIC}available_bytes{labels} {free}".encode()
    assert stats.from_kubelet(page, {key}, 1) == {key: VolumeStats(1, size, free)}
    with pytest.raises(ColocError, match="cannot read the kubelet's metrics"):
        stats.from_kubelet(page + b"x", {key}, 1)


@given(st.binary() | st.text('{}=", \\\nab1').map(lambda text: f"kubelet_volume_stats_inodes{text}".encode()))
def test_junk_for_an_answer_gives_no_sample_or_a_plain_error(answer):
    with contextlib.suppress(ColocError):
        assert stats.from_prometheus({}, lambda _: answer) == {}
    with contextlib.suppress(ColocError):
        assert stats.from_kubelet(answer, {("", "")}, 1) == {}


def test_the_token_is_read_afresh_and_sent_only_to_a_server_that_the_ca_vouches_for(tmp_path):
    authority, token = Authority(tmp_path, "ca"), tmp_path / "token"
    with contextlib.closing(Exporter(authority.issue("prometheus", hosts=["127.0.0.1"]))) as server:
        server.answer = lambda query: (200, store(node=(5, 10, 1))(query))

        def read(secret, ca_file=authority.file):
            token.write_text(secret)
            url = f"https://127.0.0.1:{server.server_port}"
            return prometheus_stats(
                VolumesConfig(prometheus_url=url, prometheus_token_file=str(token), prometheus_ca_file=str(ca_file))
            )

        assert read("first\n") == read("second") == {("ns", "data"): VolumeStats(5, 10, 1)}
        with pytest.raises(ColocError, match="certificate verify failed"):
            read("third", Authority(tmp_path, "other").file)
        with pytest.raises(ColocError, match="No such file"):
            read("third", tmp_path / "absent")
        with pytest.raises(BadInput, match="on one line"):
            read("fourth\r\nHost: other")
        assert server.callers == ["Bearer first"] * 7 + ["Bearer second"] * 7


def test_a_pod_holds_its_named_and_its_ephemeral_claims():
    mounts = [
        {"name": "a", "persistentVolumeClaim": {"claimName": "data"}},
        {"name": "tmp", "ephemeral": {}},
        {"name": "c"},
    ]
    pod = msgspec.convert({"metadata": {"name": "web"}, "spec": {"nodeName": "n", "volumes": mounts}}, Pod)
    wanted = {("", name) for name in ("data", "web-tmp", "a", "tmp", "web-c")}
    assert mounted_on_nodes([pod], wanted) == {"n": {("", "data"), ("", "web-tmp")}}


@pytest.mark.parametrize(
    ("name", "labels", "expected"),
    [
        ("pg-1-wal", {"cnpg.io/cluster": "pg", "cnpg.io/pvcRole": "PG_WAL"}, ("cnpg-wal", "pg", "")),
        ("persistence-mq-server-0", {"app.kubernetes.io/name": "mq"}, ("rabbitmq", "mq", "")),
        ("data-bus-kafka-0", {"strimzi.io/cluster": "bus"}, ("kafka", "bus", "")),
        ("data-bus-a-0", {"strimzi.io/cluster": "bus", "strimzi.io/pool-name": "a"}, ("kafka-node-pool", "a", "")),
        (
            "data-0-bus-a-3",
            {"strimzi.io/cluster": "bus", "strimzi.io/pool-name": "a"},
            ("kafka-node-pool-jbod", "a", "0"),
        ),
        ("data-bus-zookeeper-0", {"strimzi.io/cluster": "bus"}, None),
        ("data-web-0", {"app.kubernetes.io/name": "web"}, None),
    ],
)
def test_an_operators_labels_suggest_a_ready_made_class(name, labels, expected):
    hint = claims.suggestion(msgspec.convert({"metadata": {"name": name, "labels": labels}}, VolumeClaim))
    assert (hint and (hint.resource_class, hint.name, hint.filter_value)) == expected


def test_each_gitops_tool_gets_a_rule_in_its_own_form():
    def rule(label):
        lines = claims.gitops_advice(
            CLAIMS.whole, TimedMetadata("data", labels={label: "shop"}), parse_path("/spec/a"), "/spec/a"
        )
        return yaml.safe_load("\n".join(lines[1:]))["spec"] if lines else None

    identity = {"group": "", "kind": "PersistentVolumeClaim", "name": "data"}
    ignore = {"ignore": [{"paths": ["/spec/a"], "target": identity}]}
    assert rule("kustomize.toolkit.fluxcd.io/name") == ignore
    assert rule("helm.toolkit.fluxcd.io/name") == {"driftDetection": ignore}
    assert rule("argocd.argoproj.io/instance")["ignoreDifferences"] == [identity | {"jsonPointers": ["/spec/a"]}]
    assert rule("app.kubernetes.io/instance") is None
