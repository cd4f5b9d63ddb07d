"""Asks the API server, by a dry run, what the owner's next pod would be.

LimitRanges and injected sidecars can make it larger than the source, and a new policy can forbid it. Unlike an Event,
the answer cannot be forged, and it comes before anything is touched.
"""

import copy
from dataclasses import dataclass

from coloc.api import Api, ApiError
from coloc.kube import resource_list, resourcequota
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json
from coloc.kube.pods import is_batch, requests
from coloc.kube.quantity import amounts
from coloc.migration import placement
from coloc.migration.model import DETACHED, MARK, REHEARSAL, ROLE, Impossible
from coloc.migration.pod_patches import WholePod
from coloc.names import BATCH

# Set on a pod after its creation, or by admission, which refuses a value that has since become wrong.
_ACQUIRED = ("nodeName", "ephemeralContainers", "priority", "preemptionPolicy", "overhead", "schedulingGates")


@dataclass(frozen=True, slots=True)
class DryRunResult:
    """Empty if the caller may not create pods, or a new quota has no status yet."""

    admitted: WholePod | None = None
    refusal: resourcequota.QuotaRefusal | None = None


def template(source: WholePod, owner: Json | None) -> Json:
    """The pod that the owner would send. Where the owner cannot be read, a copy of the source."""
    if owner is None:
        spec = {field: value for field, value in source.spec.items() if field not in _ACQUIRED}
        return {"metadata": source.manifest["metadata"], "spec": placement.unpinned(spec)}
    made: Json = copy.deepcopy(owner["spec"]["template"])
    if claims := {claim["metadata"]["name"] for claim in owner["spec"].get("volumeClaimTemplates", ())}:
        volumes = [volume for volume in made["spec"].get("volumes", ()) if volume["name"] not in claims]
        made["spec"]["volumes"] = volumes + [v for v in source.spec.get("volumes", ()) if v["name"] in claims]
    return made


def dry_run_replacement(api: Api, source: WholePod, owner: Json | None) -> DryRunResult:
    made = template(source, owner)
    given, controller = made.get("metadata", {}), source.pod.controller
    metadata: Json = {
        "generateName": "coloc-rehearsal-",
        "labels": {key: value for key, value in given.get("labels", {}).items() if key != MARK},
        "annotations": {k: v for k, v in given.get("annotations", {}).items() if k != DETACHED} | {ROLE: REHEARSAL},
    }
    if controller:
        names = {"apiVersion": controller.api_version, "kind": controller.kind, "name": controller.name}
        metadata["ownerReferences"] = [names | {"uid": controller.uid, "controller": True}]
    quiet = api.but(dry_run=True, on_warning=lambda _: None)
    try:
        reply = quiet.create(PODS.whole, {"metadata": metadata, "spec": made["spec"]}, source.pod.namespace)
    except ApiError as error:
        if refusal := resourcequota.parse_refusal(str(error)):
            return DryRunResult(refusal=refusal)
        if 'cannot create resource "pods"' in str(error) or "status unknown for quota" in str(error):
            return DryRunResult()
        if error.status in (400, 403, 422):
            raise Impossible("ReplacementRefused", f"the API server would refuse the replacement: {error}") from None
        raise
    return DryRunResult(WholePod.of(reply))


def enlarged(source: WholePod, owner: Json | None) -> bool:
    """Whether a larger replacement could be the tenant's own doing: a changed template, or a source resized down."""
    batch = is_batch(source.pod)  # Its native fields are coloc's to change.
    managers = source.manifest["metadata"].get("managedFields", ())
    if not batch and any(entry.get("subresource") == "resize" for entry in managers):
        return True
    if owner is None:
        return False
    if (revision := owner.get("status", {}).get("updateRevision")) and revision != source.pod.labels.get(
        "controller-revision-hash"
    ):
        return True
    asked = WholePod.of(template(source, owner)).pod
    has = {c.name: c.resources for c in source.pod.spec.containers + source.pod.spec.init_containers}
    for container in asked.spec.containers + asked.spec.init_containers:
        if container.name not in has:
            return True
        limits = amounts(container.resources.limits)
        if not batch and resource_list.excess(limits, amounts(has[container.name].limits)):
            return True
    held = requests(source.pod)
    held |= {native: held[name] for native, name in BATCH.items() if name in held}
    return bool(resource_list.excess(requests(asked), held))
