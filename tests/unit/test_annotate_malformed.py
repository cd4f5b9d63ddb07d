"""Each field of a manifest in turn gets a value of the wrong type."""

import json

import pytest

from coloc.names import CLASS, RESOURCES
from tests.lab.objects import container, cron_job, deployment, job, namespace, pod, service
from tests.support import plugin

WRONG = ([], ["x"], [None], [[]], {}, {"x": []}, "", "x", 0, 7, True, None)
MAIN = container(
    requests={"cpu": 1},
    limits={"memory": "1Gi"},
    ports=[{"containerPort": 9000, "name": "x"}],
    env=[{"name": "A", "valueFrom": {"resourceFieldRef": {"resource": "limits.cpu", "divisor": 1}}}],
)
RULES = [{"action": "Ignore", "onPodConditions": [{"type": "A"}]}, {"action": "Count", "onExitCodes": {"values": [1]}}]
JOB = job("a", "ns", 2, MAIN, annotations={RESOURCES: "{}"}, tolerations=[{"key": "a"}], volumes=[{"name": "v"}])
JOB["spec"] |= {"podFailurePolicy": {"rules": RULES}, "backoffLimit": 0}
SCALER = {
    "apiVersion": "autoscaling/v2",
    "kind": "HorizontalPodAutoscaler",
    "metadata": {"name": "a"},
    "spec": {"scaleTargetRef": {"kind": "Deployment", "name": "a"}, "metrics": [{"resource": {"target": {}}}]},
}
PRIORITY = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "a"}, "value": 1}
WORKER, TEAM = deployment("a", "ns", 1), namespace("ns", {CLASS: "batch"}, {"coloc.dev/max-wait": "1m"})
BATCH = "--class=batch --requests=cpu=100m --max-wait=0s --preemptible"


def other(kind):
    return namespace("a", {"a": "b"}, {"a": "b"}) | {"kind": kind}


# The manifest to break, those beside it, and the flags.
SCENES = {
    "job": (JOB, [], f"{BATCH} --pod-failure-policy --gang"),
    "job, only labelled": (JOB, [], "--class=batch"),
    "job, removing": (JOB, [], "--remove --pod-failure-policy"),
    "cronjob": (cron_job("a", "ns", "@daily", 1), [], "--class=batch --pod-failure-policy --gang"),
    "deployment": (WORKER, [service("a", "ns"), deployment("b", "ns", 1)], BATCH),
    "deployment, removing": (deployment("a", "ns", 1, labels={CLASS: "batch"}), [], "--remove -l !a"),
    "pod": (pod("a", "ns", labels={"a": "b"}), [], "--isolation=capped --limits=cpu=2"),
    "namespace": (namespace("ns", {"a": "b"}, {"a": "b"}), [WORKER], "ns/ns --class=batch --max-wait=1m"),
    "node": (other("Node"), [], "--cpu-threshold=80"),
    "claim": (other("PersistentVolumeClaim"), [], "--storage-limit=9Gi"),
    "list": ({"apiVersion": "v1", "kind": "List", "items": [pod("a", "ns")]}, [], "--class=batch"),
    "a service beside": (service("a", "ns"), [WORKER], BATCH),
    "an autoscaler beside": (SCALER, [WORKER], BATCH),
    "a namespace beside": (TEAM, [WORKER], "--max-wait=0s"),
    "a priority class beside": (PRIORITY, [deployment("a", "ns", 1, priorityClassName="a")], BATCH),
    "a workload beside": (WORKER, [namespace("ns")], "ns/ns --class=batch"),
}


def broken(value):
    """Each copy of it in which one value is wrong."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: each} for each in (*WRONG, *broken(inner)))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from ([*value[:index], each, *value[index + 1 :]] for each in (*WRONG, *broken(inner)))


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_no_wrong_type_gives_a_traceback_and_an_error_changes_no_file(scene, tmp_path):
    manifest, beside, flags = SCENES[scene]
    file = tmp_path / "a.json"
    for each in broken(manifest):
        file.write_text(text := "\n".join(map(json.dumps, [each, *beside])))
        result = plugin.run("annotate", "--local", "--in-place", "-f", file, *flags.split(), check=False)
        assert result.exit_code == 0 or (file.read_text() == text and "error: " in result.stderr), text
        assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (WORKER | {"spec": []}, "spec is not a map"),
        (JOB | {"spec": {"template": JOB["spec"]["template"] | {"metadata": []}}}, "spec.template.metadata is not"),
        (JOB | {"spec": JOB["spec"] | {"podFailurePolicy": {"rules": ["Ignore"]}}}, "rules is not a list of maps"),
    ],
)
def test_a_malformed_field_is_named(manifest, cause, tmp_path):
    (file := tmp_path / "a.json").write_text(text := json.dumps(manifest))
    flags = ["--class=batch", *(["--pod-failure-policy"] if manifest["kind"] == "Job" else [])]
    result = plugin.run("annotate", "--local", "--in-place", "-f", file, *flags, check=False)
    assert (result.exit_code, cause in result.stderr, file.read_text()) == (1, True, text)


@pytest.mark.parametrize(
    "spec",
    [
        *({field: "${VALUE}"} for field in ("affinity", "topologySpreadConstraints", "volumes", "hostNetwork")),
        {"containers": [container(ports=[{"containerPort": "${PORT}"}])]},
    ],
)
def test_a_placeholder_in_a_pod_s_placement_stops_no_edit(spec):
    text = json.dumps(job("a", "ns", 1, **spec))
    result = plugin.run("annotate", "--local", "-f", "-", "--class=batch", "--requests=cpu=1", input=text)
    assert RESOURCES in json.loads(result.stdout)["spec"]["template"]["metadata"]["annotations"]
