"""Each launcher's pods here have the labels that its own source gives them."""

import msgspec
import pytest

from coloc.admission.classify import ClassReason, ServiceIndex, classify, sign_of_service, slipped
from coloc.kube.launchers import LAUNCHERS
from coloc.kube.objects import Pod
from coloc.names import CLASS
from tests.lab import objects
from tests.support.chart import ROOT

BATCH = {CLASS: "batch"}
SPARK_OPERATOR = {"sparkoperator.k8s.io/app-name": "pi", "sparkoperator.k8s.io/launched-by-spark-operator": "true"}
KUBEFLOW, COMPONENT = "training.kubeflow.org", "app.kubernetes.io/component"

# What the coordinator is, the labels that all the pods share, and the label that tells it from a worker.
WITH_OWN_TEMPLATES = [
    ("a Spark driver", {"spark-app-name": "pi"}, "spark-role", "driver", "executor"),
    ("a Ray head", {"ray.io/cluster": "c"}, "ray.io/node-type", "head", "worker"),
    ("a Flink JobManager", {"app": "flink"}, "component", "jobmanager", "taskmanager"),
    ("a Dask scheduler", {"app": "dask", "release": "r"}, "component", "scheduler", "worker"),
    ("a Dask scheduler", {"gateway.dask.org/cluster": "c"}, COMPONENT, "dask-scheduler", "dask-worker"),
    ("an MPI launcher", {f"{KUBEFLOW}/job-name": "j"}, f"{KUBEFLOW}/job-role", "launcher", "worker"),
    ("an MPI launcher", {f"{KUBEFLOW}/job-name": "j"}, f"{KUBEFLOW}/replica-type", "launcher", "worker"),
    ("a training job's master", {f"{KUBEFLOW}/job-name": "j"}, f"{KUBEFLOW}/job-role", "master", None),
]
WITH_INHERITED_LABELS = [
    ("a Spark driver", SPARK_OPERATOR, "spark-role", "driver", "executor"),
    ("a Flink JobManager", {"type": "flink-native-kubernetes"}, "component", "jobmanager", "taskmanager"),
    ("a Flink JobManager", {"type": "flink-standalone-kubernetes"}, "component", "jobmanager", "taskmanager"),
    ("a Dask scheduler", {"dask.org/cluster-name": "c"}, "dask.org/component", "scheduler", "worker"),
    ("a DaskJob's runner", {"dask.org/cluster-name": "c"}, "dask.org/component", "job-runner", "worker"),
    ("a Tekton affinity assistant", {"tekton.dev/pipelineRun": "r"}, COMPONENT, "affinity-assistant", None),
]
RUN = ("title", "shared", "key", "role", "worker")


def pod(labels, container="main"):
    labels = {key: value for key, value in labels.items() if value}
    return msgspec.convert(objects.pod("p", "ns", objects.container(container), labels=labels), Pod)


@pytest.mark.parametrize(RUN, WITH_OWN_TEMPLATES + WITH_INHERITED_LABELS)
def test_a_namespace_s_label_opts_in_the_workers_and_not_their_coordinator(title, shared, key, role, worker):
    assert classify(pod(shared | {key: role}), True) == ("service", ClassReason.EXCLUDED, title)
    assert classify(pod(shared | {key: worker}), True).converts
    assert sign_of_service(pod(shared | {key: role}), {}, ServiceIndex(())) == f"it runs {title}"


@pytest.mark.parametrize(RUN, WITH_OWN_TEMPLATES)
def test_a_coordinator_can_opt_in_by_a_label_of_its_own(title, shared, key, role, worker):
    assert classify(pod(shared | BATCH | {key: role}), False).converts


@pytest.mark.parametrize(RUN, WITH_INHERITED_LABELS)
def test_a_label_that_all_the_pods_inherit_opts_in_only_the_workers(title, shared, key, role, worker):
    coordinator = pod(shared | BATCH | {key: role})
    assert classify(coordinator, False) == ("service", ClassReason.EXCLUDED, title)
    assert not slipped(coordinator, (), ())
    assert classify(pod(shared | BATCH | {key: worker}), False).converts


def test_a_ray_job_s_submitter_is_told_by_its_container_since_it_has_no_label():
    assert classify(pod({}, "ray-job-submitter"), True) == ("service", ClassReason.EXCLUDED, "a RayJob's submitter")


@pytest.mark.parametrize("component", ["scheduler", "jobmanager"])
def test_a_common_word_in_another_program_s_label_makes_no_coordinator(component):
    assert classify(pod({"app": "reports", "component": component}), True).converts


def table(heading):
    section = (ROOT / "docs/recipes.md").read_text().partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = [line.replace("`", "").strip("| ").split(" | ") for line in section.splitlines() if line.startswith("|")]
    return rows[2:]


def test_the_manual_has_the_recipe_of_each_launcher():
    assert table("Launchers") == [[each.title, each.recipe] for each in LAUNCHERS.values()]


def test_the_manual_lists_each_coordinator():
    assert table("Coordinators") == [
        [
            each.title,
            each.selector or f"a first container named {each.container}",
            "is ignored" if each.inherits else "opts it in",
        ]
        for launcher in LAUNCHERS.values()
        for each in launcher.coordinators
    ]
