"""Where each kind of object lives in the API, and what it decodes to."""

from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import quote

from coloc.errors import BadInput, quoted
from coloc.kube import objects
from coloc.kube.objects import Json

T = TypeVar("T", covariant=True)
U = TypeVar("U")


@dataclass(frozen=True)
class Kind(Generic[T]):
    """A kind of object: its place in the API, and the class that it decodes to."""

    api_version: str
    kind: str
    plural: str
    model: type[T]
    namespaced: bool = True

    def into(self, other: type[U]) -> "Kind[U]":
        """The same objects, with other fields read."""
        return Kind(self.api_version, self.kind, self.plural, other, self.namespaced)

    @property
    def whole(self) -> "Kind[Json]":
        return self.into(dict)

    def path(self, namespace: str = "", name: str = "", subresource: str = "") -> str:
        parts = ["apis" if "/" in self.api_version else "api", *self.api_version.split("/")]
        if namespace and self.namespaced:
            parts += ["namespaces", namespace]
        return "".join(f"/{_segment(part)}" for part in (*parts, self.plural, name, subresource) if part)


def _segment(text: str) -> str:
    # Escaping is not enough: the API server unescapes a path before it splits it.
    if text in (".", "..") or "/" in text or "%" in text or not text.isprintable():
        raise BadInput(f"{quoted(text)} is not a valid name")
    return quote(text, safe="")


PODS = Kind("v1", "Pod", "pods", objects.Pod)
NODES = Kind("v1", "Node", "nodes", objects.Node, namespaced=False)
NAMESPACES = Kind("v1", "Namespace", "namespaces", objects.Object, namespaced=False)
LIMIT_RANGES = Kind("v1", "LimitRange", "limitranges", objects.LimitRange)
RESOURCE_QUOTAS = Kind("v1", "ResourceQuota", "resourcequotas", objects.ResourceQuota)
EVENTS = Kind("v1", "Event", "events", objects.Event)
SECRETS = Kind("v1", "Secret", "secrets", objects.ConfigMapOrSecret)
CONFIG_MAPS = Kind("v1", "ConfigMap", "configmaps", objects.ConfigMapOrSecret)
SERVICES = Kind("v1", "Service", "services", objects.Object)
DEPLOYMENTS = Kind("apps/v1", "Deployment", "deployments", objects.Object)
REPLICA_SETS = Kind("apps/v1", "ReplicaSet", "replicasets", objects.Object)
STATEFUL_SETS = Kind("apps/v1", "StatefulSet", "statefulsets", objects.Object)
JOBS = Kind("batch/v1", "Job", "jobs", objects.Object)
LEASES = Kind("coordination.k8s.io/v1", "Lease", "leases", objects.Lease)
PRIORITY_CLASSES = Kind("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses", objects.PriorityClass, False)

_ADMISSION = "admissionregistration.k8s.io/v1"
MUTATING_WEBHOOKS = Kind(
    _ADMISSION, "MutatingWebhookConfiguration", "mutatingwebhookconfigurations", objects.Object, False
)
VALIDATING_WEBHOOKS = Kind(
    _ADMISSION, "ValidatingWebhookConfiguration", "validatingwebhookconfigurations", objects.Object, False
)
