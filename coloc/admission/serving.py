"""Whether a pod looks like a service: it serves traffic or holds state. `report` and `annotate` both ask here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from coloc.admission.classify import left_out
from coloc.errors import quoted
from coloc.kube import kinds
from coloc.kube.objects import Json, Object, Part, Pod
from coloc.kube.pod_volumes import PodVolume
from coloc.names import CLASS

# A mesh adds these to every pod, each with its ports and a readiness probe.
_PROXIES = ("istio-proxy", "linkerd-proxy", "kuma-sidecar", "consul-dataplane")
_WEB_PORTS = (80, 443, 8080, 8443)
_WEB_PORT_NAMES = ("http", "grpc", "web")
_MONITORING = ("metric", "prom", "health")


class _ServiceSpec(Part, frozen=True):
    """A Service's `spec`."""

    selector: dict[str, str] | None = None


class Service(Object, frozen=True):
    """A Service."""

    spec: _ServiceSpec = _ServiceSpec()


SERVICES = kinds.SERVICES.into(Service)


class _Port(Part, frozen=True):
    """A container's port."""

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

    def selecting(self, namespace: str, labels: Mapping[str, str]) -> list[str]:
        likely = (each for label in labels.items() for each in self._by_label.get((namespace, *label), ()))
        return sorted(each.name for each in likely if (each.spec.selector or {}).items() <= labels.items())


def sign_of_service(pod: Pod, spec: Json, services: ServiceIndex) -> str:
    """The plainest sign, or nothing. `spec` is the pod's whole spec."""
    if names := services.selecting(pod.namespace, pod.labels):
        return f"service/{names[0]} selects it"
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
        if container.readiness_probe.keys() & {"httpGet", "tcpSocket", "grpc"}:
            return f"container {quoted(container.name)} answers a readiness probe"
    for volume in exposure.volumes:
        if (claim := volume.persistent_volume_claim) and not claim.read_only:
            return f"it keeps state on pvc/{claim.claim_name}"
    return ""
