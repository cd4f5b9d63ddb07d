"""Whether a pod is to be batch or ordinary, and why. The webhook and the plugin both ask here.

`classify` goes by labels. `against_conversion` then finds what in the spec would be defeated. `sign_of_service` is for
`report` and `annotate`, which must not suggest a pod that serves traffic or holds state.
"""

from collections import defaultdict
from collections.abc import Container, Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from coloc.config.values import Labels
from coloc.errors import quoted
from coloc.kube import jobs, kinds, launchers, nodes, pods
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, NodeRequirement, NodeSelectorTerm, Object, Part, Pod, PodSpec, PodVolume
from coloc.names import CLASS, FALLBACK, LENDING

# The webhook has one thread, and the work on a pod can grow with the square of this.
_MOST_CONTAINERS = 100

# Pods that an eviction hurts too much for a label on their namespace to speak for them.
_EXCLUDED_BY_DEFAULT = {
    "a VM pod": [Labels("kubevirt.io=virt-launcher")],
    "a VM's hotplug pod": [Labels("kubevirt.io=hotplug-disk")],
    "a database pod": [
        Labels("cnpg.io/cluster"),
        Labels("strimzi.io/cluster"),
        Labels("postgres-operator.crunchydata.com/cluster"),
        Labels("application=spilo"),
        Labels("app.kubernetes.io/component=database"),
    ],
}

# A mesh adds these to every pod, each with its ports and a readiness probe.
_PROXIES = ("istio-proxy", "linkerd-proxy", "kuma-sidecar", "consul-dataplane")
_WEB_PORTS = (80, 443, 8080, 8443)
_WEB_PORT_NAMES = ("http", "grpc", "web")
_MONITORING = ("metric", "prom", "health")


class PodClass(StrEnum):
    """The values of the label `coloc.dev/class`."""

    BATCH = "batch"
    SERVICE = "service"


class ClassReason(Enum):
    """Why a pod has its class."""

    POD_LABEL = auto()  # Of either class.
    NAMESPACE_LABEL = auto()
    BATCH_REQUEST = auto()  # It has not opted in, but requests a batch resource by itself.
    NOT_OPTED_IN = auto()
    SYSTEM = auto()  # A static pod, or one in a system namespace.
    EXCLUDED = auto()  # A label on its namespace, or one that it inherits, does not apply to its kind of pod.
    UNSUPPORTED = auto()
    FELL_BACK = auto()  # It found no idle capacity in time.


class Classification(NamedTuple):
    """A pod's class, with the reason."""

    pod_class: PodClass
    reason: ClassReason
    detail: str = ""  # What is excluded, what is unsupported, or why it fell back.

    @property
    def converts(self) -> bool:
        """Whether the webhook rewrites such a pod."""
        return self.pod_class is PodClass.BATCH and self.reason is not ClassReason.BATCH_REQUEST


CLASSES = tuple(each.value for each in PodClass)
_NOT_OPTED_IN = Classification(PodClass.SERVICE, ClassReason.NOT_OPTED_IN)  # Nearly every pod.


def classify(pod: Pod, in_batch_namespace: bool, exclude: Iterable[Labels] = ()) -> Classification:
    """What the pod should be. `pods.is_batch` says what an existing pod is: it may have missed the webhook."""
    found = _by_labels(pod, in_batch_namespace, exclude)
    if found.pod_class is PodClass.BATCH:
        if obstacle := _unsupported(pod):
            return Classification(PodClass.SERVICE, ClassReason.UNSUPPORTED, obstacle)
    elif pods.is_batch(pod):
        return Classification(PodClass.BATCH, ClassReason.BATCH_REQUEST)
    return found


def is_batch_namespace(namespace: Object) -> bool:
    return namespace.labels.get(CLASS) == PodClass.BATCH


def slipped(pod: Pod, batch_namespaces: Container[str], exclude: Iterable[Labels]) -> bool:
    """Opted in and yet ordinary: it is older than the label, missed the webhook, or is unsupported."""
    found = _by_labels(pod, pod.namespace in batch_namespaces, exclude)
    if found.pod_class is PodClass.SERVICE:
        return False
    return not (pod.finished or pod.terminating or pods.is_batch(pod))


def left_out(pod: Pod, exclude: Iterable[Labels]) -> str:
    """What the pod is, if that keeps its namespace's label, or one that it inherits, from applying to it."""
    if (found := launchers.as_coordinator(pod)) and (found.inherits or CLASS not in pod.labels):
        return found.title
    if CLASS in pod.labels:
        return ""
    owner = pod.controller
    if owner and owner.kind in ("DaemonSet", "StatefulSet"):
        return f"a {owner.kind} pod"
    for what, selectors in (*_EXCLUDED_BY_DEFAULT.items(), ("selected by admission.exclude", exclude)):
        if any(selector.matches(pod.labels) for selector in selectors):
            return what
    return ""


def _by_labels(pod: Pod, in_batch_namespace: bool, exclude: Iterable[Labels]) -> Classification:
    label = pod.labels.get(CLASS)
    if label is None and not in_batch_namespace:
        return _NOT_OPTED_IN
    if label not in (None, PodClass.BATCH):
        return Classification(PodClass.SERVICE, ClassReason.POD_LABEL)
    if pod.mirror or is_system_namespace(pod.namespace):
        return Classification(PodClass.SERVICE, ClassReason.SYSTEM)
    if FALLBACK in pod.annotations:
        return Classification(PodClass.SERVICE, ClassReason.FELL_BACK, pod.annotations[FALLBACK])
    if what := left_out(pod, exclude):
        return Classification(PodClass.SERVICE, ClassReason.EXCLUDED, what)
    return Classification(PodClass.BATCH, ClassReason.POD_LABEL if label else ClassReason.NAMESPACE_LABEL)


def _unsupported(pod: Pod) -> str:
    spec = pod.spec
    if len(spec.containers) + len(spec.init_containers) > _MOST_CONTAINERS:
        return f"it has more than {_MOST_CONTAINERS} containers"
    if spec.resources and (spec.resources.requests or spec.resources.limits):
        return "a pod with pod-level spec.resources cannot be resized"
    if spec.os and spec.os.name == "windows":
        return "a Windows pod cannot be resized"
    return ""


def against_conversion(spec: PodSpec, *, by_own_label: bool) -> str:
    """What a pod's author asks for that conversion would defeat."""
    if platform := _platform(spec):
        return f"it is for {platform} nodes, which lend nothing"
    if hard := own_hard_spreads(spec):
        return f"as a batch pod, its spread over {quoted(hard[0])} would not hold; ScheduleAnyway would allow it"
    # Such a pod serves something on that node, and a kubelet with no batch capacity to spare would refuse it.
    terms = spec.node_terms
    is_pinned = spec.node_name or (len(terms) == 1 and any(rule.operator == "In" for rule in terms[0].match_fields))
    if is_pinned and not by_own_label:
        return "it is pinned to one node, so only a label of its own can make it batch"
    return ""


def own_hard_spreads(spec: PodSpec) -> list[str]:
    """The scheduler leaves out of all of a pod's hard spreads the nodes that lack the key of one, as coloc's."""
    return [each.topology_key for each in spec.hard_spreads if each.topology_key != LENDING]


def _platform(spec: PodSpec) -> str:
    """The kind of unsupported node that the pod is confined to, if any."""
    if spec.scheduler_name == "fargate-scheduler":
        return "Fargate"
    return nodes.unsupported(spec.node_selector) or min(map(_platform_of_term, spec.node_terms), default="")


def _platform_of_term(term: NodeSelectorTerm) -> str:
    for rule in term.match_expressions:
        if rule == NodeRequirement("kubernetes.io/os", "NotIn", ("linux",)):
            return "Windows"
        if rule.operator in ("In", "Exists"):
            kinds = {nodes.unsupported({rule.key: value}) for value in rule.values or ("",)}
            if all(kinds):
                return min(kinds)
    return ""


class _ServiceSpec(Part, frozen=True):
    selector: dict[str, str] | None = None
    cluster_ip: str = msgspec.field(default="", name="clusterIP")


class Service(Object, frozen=True):
    spec: _ServiceSpec = _ServiceSpec()


SERVICES = kinds.SERVICES.into(Service)


class _Port(Part, frozen=True):
    container_port: int | str = 0  # A file may have a placeholder.
    host_port: int | str = 0
    name: str = ""

    @property
    def serves(self) -> bool:
        """A port alone says little: the workers of a training job or of Spark have theirs."""
        is_web = self.container_port in _WEB_PORTS or self.name.startswith(_WEB_PORT_NAMES)
        return bool(self.host_port or is_web) and not any(word in self.name for word in _MONITORING)


class _Listener(Part, frozen=True):
    """What a container says of the traffic that it takes."""

    name: str = ""
    ports: tuple[_Port, ...] = ()
    readiness_probe: Json = {}


class _Exposure(Part, frozen=True):
    """The fields of a pod's spec that tell of traffic and state."""

    containers: tuple[_Listener, ...] = ()
    volumes: tuple[PodVolume, ...] = ()


class ServiceIndex:
    """Finds the Services that select a pod, without trying each of its namespace."""

    def __init__(self, services: Iterable[Service]) -> None:
        self._by_label: dict[tuple[str, str, str], list[Service]] = defaultdict(list)
        for service in services:
            if service.spec.selector:
                self._by_label[service.namespace, *min(service.spec.selector.items())].append(service)

    def selecting(self, pod: Pod) -> list[Service]:
        likely = (each for label in pod.labels.items() for each in self._by_label.get((pod.namespace, *label), ()))
        found = (each for each in likely if (each.spec.selector or {}).items() <= pod.labels.items())
        return sorted(found, key=lambda each: each.name)


def sign_of_service(pod: Pod, spec: Json, services: ServiceIndex) -> str:
    """The plainest sign, or nothing. `spec` is the pod's whole spec."""
    launcher, is_job = launchers.launcher_of(pod), jobs.owner(pod) is not None
    for service in services.selecting(pod):
        # The workers of one run find each other through a headless one.
        if not (service.spec.cluster_ip == "None" and (is_job or launcher)):
            return f"service/{service.name} selects it"
    unlabelled = replace(pod.metadata, labels={key: value for key, value in pod.labels.items() if key != CLASS})
    if what := left_out(replace(pod, metadata=unlabelled), ()):
        return f"it runs {what}"
    try:
        exposure = msgspec.convert(spec, _Exposure)
    except msgspec.ValidationError:  # A file with placeholders.
        return ""
    for container in exposure.containers:
        if container.name in _PROXIES:
            continue
        if port := next((port for port in container.ports if port.serves), None):
            return f"container {quoted(container.name)} serves on port {port.host_port or port.container_port}"
        is_ray = launcher and launcher.type == "ray"  # KubeRay gives every worker a probe.
        if container.readiness_probe.keys() & {"httpGet", "tcpSocket", "grpc"} and not is_ray:
            return f"container {quoted(container.name)} answers a readiness probe"
    for volume in exposure.volumes:
        if (claim := volume.persistent_volume_claim) and not (claim.read_only or is_job):  # A Job's holds its results.
            return f"it keeps state on pvc/{claim.claim_name}"
    return ""
