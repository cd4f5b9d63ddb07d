"""What `annotate --local` says of a manifest's pods. It needs no cluster, and so no cassette."""

import pytest
import yaml

from coloc.names import FALLBACK, MAX_WAIT
from tests.lab.objects import container, deployment, job, namespace, pod, service
from tests.support import plugin

ZONES = {"topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule", "maxSkew": 1}
HIGH = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "high"}, "value": 5}


def annotate(manifests, *flags, check=True):
    return plugin.run("annotate", "--local", "-f", "-", *flags, input=yaml.safe_dump_all(manifests), check=check)


def nightly(*containers, **spec):
    return job("nightly", "ns", 1, *containers, **spec)


@pytest.mark.parametrize("wait", ["0", "1h30m", "never"])
def test_max_wait_is_written_as_text_and_can_be_removed(wait):
    edited = yaml.safe_load(annotate([nightly()], "--max-wait", wait).stdout)
    assert edited["spec"]["template"]["metadata"]["annotations"] == {MAX_WAIT: wait}
    assert yaml.safe_load(annotate([edited], "--remove").stdout) == nightly()
    assert yaml.safe_load(annotate([edited], "--remove", "--max-wait=").stdout) == nightly()


@pytest.mark.parametrize("wait", ["10", "-5m", "1d", ""])
def test_a_wait_that_is_no_duration_is_refused(wait):
    result = annotate([nightly()], f"--max-wait={wait}", check=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"error: --max-wait: '{wait}' is not a duration")


@pytest.mark.parametrize(
    ("manifests", "note"),
    [
        ([nightly(topologySpreadConstraints=[ZONES])], "stays ordinary: as a batch pod, its spread over 'zone'"),
        ([nightly(nodeSelector={"kubernetes.io/os": "windows"})], "stays ordinary: it is for Windows nodes"),
        ([nightly(priorityClassName="high"), HIGH], "with the priority class 'high' (5), the Cluster Autoscaler"),
        ([nightly(container(ports=[{"hostPort": 80}]))], "warning: every pod will fall back at once"),
        ([nightly(annotations={FALLBACK: "no-idle-capacity"})], "coloc.dev/fallback keeps a pod ordinary"),
        ([nightly(nodeSelector=["linux"])], "cannot tell what becomes of its pods"),
        ([nightly(affinity=None)], "A pod is batch if idle capacity has room for it when it is created"),
    ],
)
def test_the_forecast_sees_the_whole_pod_spec(manifests, note):
    assert note in annotate(manifests, "--class=batch", "--max-wait=0s").stderr


def test_a_pinned_pod_does_not_follow_its_namespace():
    manifests = [namespace("ns", {"coloc.dev/class": "batch"}), nightly(nodeName="node-a")]
    assert "stays ordinary: it is pinned to one node" in annotate(manifests, "--max-wait=5m").stderr


def test_a_bare_pod_is_told_that_it_does_not_wait():
    assert "It does not wait 5m" in annotate([pod("p", "ns")], "--class=batch", "--max-wait=5m").stderr


def test_only_a_job_that_must_run_once_is_warned_about_evictions():
    manifest = nightly()
    assert "warning" not in annotate([manifest], "--class=batch").stderr
    manifest["spec"]["backoffLimit"] = 0
    assert "job/nightly: because of backoffLimit: 0, an eviction can" in annotate([manifest], "--class=batch").stderr


def test_a_job_with_a_placeholder_for_its_backoff_limit_is_still_annotated():
    manifest = nightly()
    manifest["spec"]["backoffLimit"] = "${RETRIES}"
    assert "cannot tell what an eviction does to job/nightly" in annotate([manifest], "--class=batch").stderr


def test_what_looks_like_a_service_is_pointed_out():
    manifests = [deployment("web", "ns", 1), service("web", "ns"), deployment("worker", "ns", 1)]
    manifests.append(deployment("db", "ns", 1) | {"kind": "StatefulSet"})
    named = "deploy/web", "deploy/worker", "sts/db"
    warned = [line for line in annotate(manifests, *named, "--class=batch").stderr.splitlines() if "warning" in line]
    assert [line.partition(". ")[0] for line in warned] == [
        "warning: deployment/web looks like a service: service/web selects it",
        "warning: statefulset/db looks like a service: it runs a StatefulSet pod",
    ]
    assert "warning" not in annotate(manifests, "--class=service").stderr
