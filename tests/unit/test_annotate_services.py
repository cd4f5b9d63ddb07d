"""`annotate --local --class batch` among services and what has opted out."""

from pathlib import Path

import pytest

from coloc.names import CLASS
from tests.lab.objects import container, deployment, job, namespace, service
from tests.unit.test_annotate_repositories import _in_a_folder, annotate, labelled, write  # noqa: F401

OUT = {CLASS: "service"}
WEB = deployment("web", "ns", 1)
DB = deployment("db", "ns", 1) | {"kind": "StatefulSet"}
PROBED = container(ports=[{"containerPort": "${PORT}"}], readinessProbe={"httpGet": {"port": "${PORT}"}})


def anywhere(manifest):
    return manifest | {"metadata": {"name": manifest["metadata"]["name"]}}


@pytest.mark.parametrize("given", [["-f."], ["-f", "a.yaml", "-f", "job.yaml"], ["-f.", "-l", "!absent"]])
@pytest.mark.parametrize(
    ("manifests", "why"),
    [
        ([DB], "it looks like a service: it runs a StatefulSet pod"),
        ([WEB, service("web", "ns")], "it looks like a service: service/web selects it"),
        ([WEB, anywhere(service("web", "ns"))], "service/web selects it"),
        ([anywhere(WEB), service("web", "ns")], "service/web selects it"),
        ([deployment("web", "ns", 1, PROBED, priority="${HIGH}")], "answers a readiness probe"),
        ([job("pinned", "ns", 1, labels=OUT)], "it has opted out with coloc.dev/class: service"),
        ([WEB | {"metadata": {"name": "web", "labels": OUT}}], "it has opted out"),
        ([deployment("web", "ns", 1, labels={"version": 1})], "it cannot be told from a service"),
    ],
)
def test_in_bulk_a_service_or_an_opt_out_is_passed_over_aloud(given, manifests, why):
    write("a.yaml", *manifests)
    write("job.yaml", job("nightly", "ns", 1))
    before = Path("a.yaml").read_text()
    [warning] = annotate(*given, "--class=batch", "--isolation=yielding").stderr.splitlines()
    assert "in a.yaml is left as it is unless you name it" in warning and why in warning
    assert (Path("a.yaml").read_text(), labelled("job.yaml")) == (before, 1)


def test_a_service_of_another_namespace_does_not_count():
    write("a.yaml", WEB, service("web", "other"))
    assert (annotate("-f.", "--class=batch").stderr, labelled("a.yaml")) == ("", 1)


def test_passing_over_everything_is_an_error():
    write("a.yaml", DB)
    assert (annotate("-f.", "--class=batch", check=False).exit_code, labelled("a.yaml")) == (1, 0)


@pytest.mark.parametrize("given", [["-f.", "sts/db"], ["-f", "a.yaml"]])
def test_what_is_named_is_warned_about_first_and_then_stays_opted_in(given):
    write("a.yaml", DB)
    said = annotate(*given, "--class=batch").output
    assert (said.startswith("warning: statefulset/db looks like a service"), labelled("a.yaml")) == (True, 1)
    assert annotate("-f.", "--class=batch").output == "statefulset/db unchanged\n"


def test_a_patch_does_not_opt_in_the_service_that_is_its_base():
    write("base/web.yaml", deployment("web", "ns", 1, PROBED))
    write("prod/kustomization.yaml", {"resources": ["../base"], "patches": [{"path": "more.yaml"}]})
    write("prod/more.yaml", WEB | {"spec": {"replicas": 3}})
    write("job.yaml", job("nightly", "ns", 1))
    assert "it is one workload with that in base/web.yaml" in annotate("-Rf.", "--class=batch").stderr
    assert [labelled(name) for name in ("base/web.yaml", "prod/more.yaml", "job.yaml")] == [0, 0, 1]


def test_removing_the_batch_class_in_bulk_keeps_an_opt_out():
    write("a.yaml", job("in", "ns", 1, labels={CLASS: "batch"}), job("out", "ns", 1, labels=OUT))
    annotate("-f.", "--remove", "--class=batch")
    assert (labelled("a.yaml"), Path("a.yaml").read_text().count(f"{CLASS}: service")) == (0, 1)


def test_a_namespace_lists_the_services_in_the_files_that_would_follow_it():
    probed = [deployment(name, place, 1, PROBED) for name, place in (("api", "ns"), ("far", "other"))]
    out = deployment("out", "ns", 1, PROBED, labels=OUT)
    write("a.yaml", namespace("ns"), WEB, service("web", "ns"), DB, out, *probed, job("nightly", "ns", 1))
    warned = annotate("-f.", "ns/ns", "--class=batch").stderr.splitlines()
    assert [line.partition(" looks like")[0] for line in warned] == [
        "warning: deployment/web in namespace/ns",
        "warning: deployment/api in namespace/ns",
    ]
