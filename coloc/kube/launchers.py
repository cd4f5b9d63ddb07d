"""Programs that create pods from templates of their own, which `annotate` cannot edit.

This is the one table of them, for admission, reclaim, protection and `report`. A test holds docs/recipes.md to it.
"""

from typing import NamedTuple

from coloc.kube.objects import Pod
from coloc.kube.selectors import Selector
from coloc.names import CLASS


class Coordinator(NamedTuple):
    """A pod that a whole run depends on. The first entry that matches a pod counts."""

    title: str
    selector: str = ""
    container: str = ""  # The name of its first container, if it has no label to tell it by.
    inherits: bool = False  # It also gets the labels that are meant for its workers, so its class label is no choice.


class Launcher(NamedTuple):
    type: str
    title: str  # Of its workers.
    recipe: str
    marks: tuple[str, ...] = ()  # Labels or annotations, as KEY or KEY=VALUE. Any one tells a worker to `report`.
    named_by: tuple[str, ...] = ()  # Labels, of which the first that a pod has names its workload.
    replaces_pods: bool = False  # Whether an evicted worker's work is done again without further settings.
    coordinators: tuple[Coordinator, ...] = ()
    # Prometheus keeps no labels of a pod that has gone. It tells a worker by its owner's kind, or a container's name.
    traces: tuple[str, ...] = ()


_LAUNCHERS = (
    Launcher(
        "spark",
        "Spark executors",
        f"pass spark-submit --conf spark.kubernetes.executor.label.{CLASS}=batch",
        ("spark-role=executor",),
        ("sparkoperator.k8s.io/app-name", "spark-app-name", "spark-app-selector"),
        replaces_pods=True,
        coordinators=(
            Coordinator("a Spark driver", "spark-role=driver,sparkoperator.k8s.io/app-name", inherits=True),
            Coordinator("a Spark driver", "spark-role=driver"),
        ),
        traces=("spark-kubernetes-executor",),
    ),
    Launcher(
        "ray",
        "Ray workers",
        f"add {CLASS}: batch to template.metadata.labels in workerGroupSpecs",
        ("ray.io/node-type=worker",),
        ("ray.io/cluster",),
        replaces_pods=True,
        traces=("ray-worker",),
        coordinators=(
            Coordinator("a Ray head", "ray.io/node-type=head"),
            Coordinator("a RayJob's submitter", container="ray-job-submitter"),
        ),
    ),
    Launcher(
        "flink",
        "Flink TaskManagers",
        f"set kubernetes.taskmanager.labels to {CLASS}:batch",
        coordinators=(
            Coordinator("a Flink JobManager", "component=jobmanager,type=flink-native-kubernetes", inherits=True),
            Coordinator("a Flink JobManager", "component=jobmanager,type=flink-standalone-kubernetes", inherits=True),
            Coordinator("a Flink JobManager", "component=jobmanager,app=flink"),
        ),
    ),
    Launcher(
        "dask",
        "Dask workers",
        f"add {CLASS}: batch to the DaskCluster's labels, or to Dask Gateway's worker_extra_pod_labels",
        coordinators=(
            Coordinator("a Dask scheduler", "dask.org/component=scheduler", inherits=True),
            Coordinator("a Dask scheduler", "app.kubernetes.io/component=dask-scheduler"),
            Coordinator("a Dask scheduler", "component=scheduler,app=dask"),
            Coordinator("a DaskJob's runner", "dask.org/component=job-runner", inherits=True),
        ),
    ),
    Launcher(
        "kubeflow",
        "MPI and Kubeflow training workers",
        f"add {CLASS}: batch to the Worker's template.metadata.labels",
        coordinators=(
            Coordinator("an MPI launcher", "training.kubeflow.org/job-role=launcher"),
            Coordinator("an MPI launcher", "training.kubeflow.org/replica-type=launcher"),
            Coordinator("a training job's master", "training.kubeflow.org/job-role=master"),
        ),
    ),
    Launcher(
        "actions-runner",
        "GitHub Actions runners",
        f"add {CLASS}: batch to the runners' template.metadata.labels",
        ("actions-ephemeral-runner", "runner-deployment-name"),
        ("actions.github.com/scale-set-name", "runner-deployment-name"),
        traces=("EphemeralRunner", "Runner"),
    ),
    Launcher(
        "gitlab-runner",
        "GitLab CI jobs",
        f'add "{CLASS}" = "batch" to [runners.kubernetes.pod_labels]',
        ("job.runner.gitlab.com/pod", "job.runner.gitlab.com/id"),
        traces=("build",),
    ),
    Launcher(
        "jenkins",
        "Jenkins agents",
        f"add {CLASS}: batch to the labels of the agents' pod template",
        ("jenkins/label", "jenkins=slave", "jenkins=agent"),
        traces=("jnlp",),
    ),
    Launcher(
        "tekton",
        "Tekton tasks",
        f"add {CLASS}: batch to the labels of the PipelineRun or TaskRun",
        ("tekton.dev/taskRun",),
        ("tekton.dev/pipeline", "tekton.dev/task"),
        coordinators=(
            Coordinator("a Tekton affinity assistant", "app.kubernetes.io/component=affinity-assistant", inherits=True),
        ),
        traces=("TaskRun",),
    ),
    Launcher(
        "argo-workflow",
        "Argo Workflows steps",
        f"add {CLASS}: batch to the workflow's spec.podMetadata.labels",
        ("workflows.argoproj.io/workflow",),
        ("workflows.argoproj.io/workflow",),
        traces=("Workflow",),
    ),
    Launcher(
        "airflow",
        "Airflow tasks",
        f"add {CLASS}: batch to the operator's labels, or to the KubernetesExecutor's pod template file",
        ("dag_id",),
        ("dag_id",),
        traces=("base",),
    ),
)
LAUNCHERS = {launcher.type: launcher for launcher in _LAUNCHERS}
_MARKS = [(*mark.partition("=")[::2], launcher) for launcher in _LAUNCHERS for mark in launcher.marks]
_COORDINATORS = [
    (Selector.parse(each.selector).match_expressions, each) for launcher in _LAUNCHERS for each in launcher.coordinators
]


def launcher_of(pod: Pod) -> Launcher | None:
    """Of a worker."""
    for key, wanted, launcher in _MARKS:
        value = pod.labels.get(key, pod.annotations.get(key))
        if value is not None and wanted in ("", value):
            return launcher
    return None


def as_coordinator(pod: Pod) -> Coordinator | None:
    labels, containers = pod.labels, pod.spec.containers
    for terms, each in _COORDINATORS:
        if each.container and containers and containers[0].name == each.container:
            return each
        # This is asked of every batch pod, and one look-up rules nearly all of them out.
        if terms and terms[0].key in labels and all(term.matches(labels) for term in terms):
            return each
    return None
