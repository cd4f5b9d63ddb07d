"""The dry run that shows what the owner's next pod would be: its manifest, and what the answer means.

LimitRanges and injected sidecars can make it larger than the source, and a new policy can forbid it. Unlike an Event,
the answer cannot be forged, and it comes before anything is touched.
"""

import copy
from dataclasses import dataclass

from coloc.kube import resource_list, resourcequota
from coloc.kube.objects import Json
from coloc.kube.pods import is_batch, requests
from coloc.kube.quantity import amounts
from coloc.migration import placement
from coloc.migration.model import DETACHED, MARK, ROLE, Impossible, Role
from coloc.migration.pod_patches import WholePod
from coloc.names import BATCH

# Set on a pod after its creation, or by admission, which refuses a value that has since become wrong.
_ACQUIRED = ("nodeName", "ephemeralContainers", "priority", "preemptionPolicy", "overhead", "schedulingGates")


@dataclass(frozen=True, slots=True)
class DryRunResult:
    """The admitted pod or a quota's refusal. Neither, if the caller may not create pods or a quota has no status."""

    admitted: WholePod | None = None
    refusal: resourcequota.QuotaRefusal | None = None


def template(source: WholePod, owner: Json | None) -> Json:
    """The pod that the owner would send. Where the owner cannot be read, a copy of the source."""
    if owner is None:
        spec = {field: value for field, value in source.spec.items() if field not in _ACQUIRED}
        return {"metadata": source.manifest["metadata"], "spec": placement.unpinned(spec)}
    pod: Json = copy.deepcopy(owner["spec"]["template"])
    if claims := {claim["metadata"]["name"] for claim in owner["spec"].get("volumeClaimTemplates", ())}:
        volumes = [volume for volume in pod["spec"].get("volumes", ()) if volume["name"] not in claims]
        pod["spec"]["volumes"] = volumes + [v for v in source.spec.get("volumes", ()) if v["name"] in claims]
    return pod


def manifest(source: WholePod, owner: Json | None) -> Json:
    """The pod to create in the dry run."""
    pod, controller = template(source, owner), source.pod.controller
    given = pod.get("metadata", {})
    annotations = {key: value for key, value in given.get("annotations", {}).items() if key != DETACHED}
    metadata: Json = {
        "generateName": "coloc-rehearsal-",
        "labels": {key: value for key, value in given.get("labels", {}).items() if key != MARK},
        "annotations": annotations | {ROLE: Role.DRY_RUN},
    }
    if controller:
        names = {"apiVersion": controller.api_version, "kind": controller.kind, "name": controller.name}
        metadata["ownerReferences"] = [names | {"uid": controller.uid, "controller": True}]
    return {"metadata": metadata, "spec": pod["spec"]}


def interpret_error(status: int, message: str) -> DryRunResult | None:
    """None if the error says nothing about the pod, as when the API server is down."""
    if refusal := resourcequota.parse_refusal(message):
        return DryRunResult(refusal=refusal)
    if 'cannot create resource "pods"' in message or "status unknown for quota" in message:
        return DryRunResult()
    if status in (400, 403, 422):
        raise Impossible("ReplacementRefused", f"the API server would refuse the replacement: {message}")
    return None


def enlarged(source: WholePod, owner: Json | None) -> bool:
    """Whether a larger replacement could be the tenant's own doing: a changed template, or a source resized down."""
    batch = is_batch(source.pod)  # Its native fields are coloc's to change.
    managers = source.manifest["metadata"].get("managedFields", ())
    if not batch and any(entry.get("subresource") == "resize" for entry in managers):
        return True
    if owner is None:
        return False
    revision = owner.get("status", {}).get("updateRevision")
    if revision and revision != source.pod.labels.get("controller-revision-hash"):
        return True
    next_pod = WholePod.of(template(source, owner)).pod
    current = {c.name: c.resources for c in source.pod.spec.containers + source.pod.spec.init_containers}
    for container in next_pod.spec.containers + next_pod.spec.init_containers:
        if container.name not in current:
            return True
        limits = amounts(container.resources.limits)
        if not batch and resource_list.excess(limits, amounts(current[container.name].limits)):
            return True
    source_requests = requests(source.pod)
    source_requests |= {native: source_requests[name] for native, name in BATCH.items() if name in source_requests}
    return bool(resource_list.excess(requests(next_pod), source_requests))
