"""What the controller's ServiceAccount may do, by the API server's own verdict."""

from collections.abc import Iterator

from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Part
from coloc.names import CERTIFICATE_SECRET, CONTROLLER, NAMESPACE
from coloc.protection import pause
from coloc_plugin.commands.doctor.finding import REINSTALL, Finding, failed, ok, served, some
from coloc_plugin.session import Session


class _AccessReviewStatus(Part, frozen=True):
    """The API server's answer to a SubjectAccessReview."""

    allowed: bool


class _AccessReview(Part, frozen=True):
    """A SubjectAccessReview, with only its answer."""

    status: _AccessReviewStatus


_REVIEWS = Kind("authorization.k8s.io/v1", "SubjectAccessReview", "subjectaccessreviews", _AccessReview, False)
# VERB RESOURCE[.GROUP][/SUBRESOURCE] [NAME]: for each capability, those without which it can do nothing.
_ALWAYS = "create events", f"patch leases.coordination.k8s.io {CONTROLLER}", f"patch secrets {CERTIFICATE_SECRET}"
_TO_EVICT = "create pods/eviction", "watch jobs.batch", "get pods", "patch pods"  # At no cost to a Job's retries.
_NEEDS = {
    "capacity": (
        *("watch pods", "watch nodes", "watch namespaces", "list pods.metrics.k8s.io", "patch nodes/status"),
        *("watch persistentvolumeclaims", "watch persistentvolumes", *_TO_EVICT),
        "create resourcequotas",
        f"watch configmaps {pause.CONFIG_MAP}",
        "patch mutatingwebhookconfigurations.admissionregistration.k8s.io coloc",
    ),
    "protection": ("list nodes.metrics.k8s.io", "patch pods/resize", "delete pods", *_TO_EVICT),
    "quota": (
        *("watch elasticquotas.coloc.dev", "patch elasticquotas.coloc.dev/status", "delete pods", *_TO_EVICT),
        *("watch podgroups.scheduling.k8s.io", "watch resourceclaims.resource.k8s.io"),
    ),
    "migration": ("watch migrations.coloc.dev", "patch resourcequotas", *_TO_EVICT),
    "volumes": ("watch persistentvolumeclaims", "watch storageclasses.storage.k8s.io", "watch limitranges"),
}


def controller(session: Session) -> Iterator[Finding]:
    enabled = [needs for capability, needs in _NEEDS.items() if getattr(session.config, capability).enabled]
    if session.config.volumes.enabled and session.config.volumes.has_source:
        enabled.append(("patch persistentvolumeclaims",))
    if session.config.usage.kubelet.enabled:
        enabled.append(("get nodes", "get nodes/stats"))
    if session.config.capacity.enabled and session.config.capacity.karpenter.enabled:
        enabled.append(
            ("watch nodepools.karpenter.sh", "watch nodeclaims.karpenter.sh", "watch poddisruptionbudgets.policy")
        )
    if lacking := [need for need in sorted(set(_ALWAYS).union(*enabled)) if not _allowed(session, need)]:
        yield failed(f"the controller may not {some(lacking)}", REINSTALL)
    else:
        yield ok("the controller has the main permissions of each capability")


def resource_classes(session: Session) -> Iterator[Finding]:
    settings = session.config.operator_aware_resizing
    if not (settings.enabled and session.config.volumes.enabled):
        return
    for each in settings.resource_classes:
        api_version, resource = f"{each.api_group}/{each.api_version}", f"{each.resource}.{each.api_group}"
        if served(session, api_version).get(each.resource) != each.kind:
            yield failed(
                f"{each.name}: the server has no {each.resource} of kind {each.kind} in {api_version}",
                "install the operator, or correct the class by `kubectl api-resources`",
            )
        elif not all(_allowed(session, f"{verb} {resource}") for verb in ("get", "patch")):
            yield failed(
                f"{each.name}: the controller may not get and patch {resource}",
                "list the class in the chart's values, from which its RBAC rule is made",
            )
        else:
            yield ok(f"{each.name}: the controller may patch {resource}")


def _allowed(session: Session, need: str) -> bool:
    verb, target, *name = need.split()
    qualified, _, subresource = target.partition("/")
    resource, _, group = qualified.partition(".")
    asked = {"verb": verb, "group": group, "resource": resource, "subresource": subresource}
    if name:
        asked |= {"name": name[0], "namespace": NAMESPACE}
    return may(session, account(NAMESPACE, CONTROLLER), asked)


def account(namespace: str, name: str) -> Json:
    """A ServiceAccount as the subject of a review."""
    groups = ["system:serviceaccounts", f"system:serviceaccounts:{namespace}", "system:authenticated"]
    return {"user": f"system:serviceaccount:{namespace}:{name}", "groups": groups}


def may(session: Session, who: Json, attributes: Json) -> bool:
    return session.api.create(_REVIEWS, {"spec": who | {"resourceAttributes": attributes}}).status.allowed
