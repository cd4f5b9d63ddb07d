"""Reads what a plan depends on, straight from the API server, for the plugin and the controller alike."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from coloc.api import Api, ApiError, Forbidden, client
from coloc.kube.kinds import (
    DEPLOYMENTS,
    JOBS,
    PODS,
    REPLICA_SETS,
    RESOURCE_QUOTAS,
    SERVICES,
    STATEFUL_SETS,
    Kind,
)
from coloc.kube.objects import Json, Owner, Pod
from coloc.kube.pdb import DISRUPTION_BUDGETS
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.migration import kubevirt, placement
from coloc.migration.api import Impossible, Subject, SubjectKind, WholePod, selects_on_hash
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, QUOTA_CLAIMS, QuotaClaim
from coloc.migration.placement import DryRunResult, MigrationInputs

T = TypeVar("T")

_OWNERS = {(kind.api_version, kind.kind): kind.whole for kind in (DEPLOYMENTS, REPLICA_SETS, STATEFUL_SETS, JOBS)}
_ACCESS_REVIEWS = Kind("authorization.k8s.io/v1", "SelfSubjectAccessReview", "selfsubjectaccessreviews", dict, False)
_REVIEWS_OF_OTHERS = Kind("authorization.k8s.io/v1", "SubjectAccessReview", "subjectaccessreviews", dict, False)


def read_inputs(api: Api, namespace: str, subject: Subject) -> MigrationInputs:
    if subject.kind != SubjectKind.POD:
        return _of_vm(api, namespace, subject)
    manifest = api.find(PODS.whole, subject.name, namespace)
    if manifest is None:
        raise Impossible("NotFound", f"there is no {subject} in namespace {namespace}")
    source = WholePod.of(manifest)
    owner = owner_of(api, namespace, source.pod.controller)
    deployment = deployment_of(api, namespace, owner)
    claims = claims_of(api, source)
    return MigrationInputs(
        source,
        api.list(RESOURCE_QUOTAS, namespace),
        owner=owner,
        deployment=deployment,
        budgets=[
            budget
            for budget in api.list(DISRUPTION_BUDGETS, namespace)
            if budget.spec.selector and budget.spec.selector.matches(source.pod.labels)
        ],
        services=_selecting_on_hash(api, source.pod) if deployment else (),
        claims=claims,
        volumes=volumes_of(api, claims),
    )


def _selecting_on_hash(api: Api, pod: Pod) -> list[Json]:
    return [
        {"metadata": {"name": service["metadata"]["name"]}, "spec": {"selector": service["spec"]["selector"]}}
        for service in api.each(SERVICES.whole, pod.namespace)
        if selects_on_hash(service, pod)
    ]


def dry_run_replacement(api: Api, source: WholePod, owner: Json | None) -> DryRunResult:
    """Asks the API server what the owner's next pod would be. Nothing is stored."""
    quiet = api.with_options(dry_run=True, on_warning=lambda _: None)
    try:
        reply = quiet.create(PODS.whole, placement.manifest(source, owner), source.pod.namespace)
    except ApiError as error:
        result = placement.interpret_error(error.status, str(error))
        if result is None:
            raise
        return result
    return DryRunResult(WholePod.of(reply))


def owner_of(api: Api, namespace: str, owner: Owner | None) -> Json | None:
    kind = _OWNERS.get((owner.api_version, owner.kind)) if owner else None
    if owner is None or kind is None:
        return None
    found: Json | None = client.find(api, kind, owner.name, namespace)
    if found is None or found["metadata"]["uid"] != owner.uid or "deletionTimestamp" in found["metadata"]:
        raise Impossible("OwnerGone", f"{owner.kind.lower()}/{owner.name} has been deleted")
    return found


def deployment_of(api: Api, namespace: str, owner: Json | None) -> Json | None:
    if owner is None or owner["kind"] != "ReplicaSet":
        return None
    for each in owner["metadata"].get("ownerReferences", ()):
        if each.get("controller") and each["kind"] == "Deployment":
            return owner_of(api, namespace, Owner(each["apiVersion"], each["kind"], each["name"], each["uid"]))
    return None


def claims_of(api: Api, source: WholePod) -> list[Json]:
    return [claim for claim in client.volume_claims(api, source.pod.namespace, source.spec) if claim]


def volumes_of(api: Api, claims: Sequence[Json]) -> list[NodeSelectorTerms]:
    """The nodes that each volume is confined to."""
    return [terms for terms in if_permitted(lambda: client.volume_affinity(api, claims)) or () if terms]


def if_permitted(read: Callable[[], T]) -> T | None:
    """Tenants cannot read what is cluster-scoped. Their plan goes without, and the controller's has it."""
    try:
        return read()
    except Forbidden:
        return None


def may_borrow(api: Api, namespace: str, user: Json | None = None) -> bool:
    """Whether the caller, or this user, could cordon a node or raise the quota. The admission policy asks the same."""
    rights = (
        {"verb": "patch", "resource": "nodes"},
        {"verb": "update", "resource": "nodes"},  # The Cluster Autoscaler has only this.
        {"verb": "patch", "resource": RESOURCE_QUOTAS.plural, "namespace": namespace},
    )
    return any(_is_allowed(api, right, user) for right in rights)


def _is_allowed(api: Api, right: Json, user: Json | None = None) -> bool:
    kind = _REVIEWS_OF_OTHERS if user else _ACCESS_REVIEWS
    return bool(api.create(kind, {"spec": {"resourceAttributes": right, **(user or {})}})["status"]["allowed"])


def check_may_move_vms(api: Api, namespace: str) -> None:
    """Asks what the admission policy will ask, so that the plugin can say so before it changes anything."""
    right = {"verb": "create", "group": "kubevirt.io", "resource": LIVE_MIGRATIONS.plural, "namespace": namespace}
    if not _is_allowed(api, right):
        raise Impossible(
            "NotPermitted",
            f"you may not create {LIVE_MIGRATIONS.plural}.kubevirt.io in {namespace}; "
            "ask an admin for the ClusterRole kubevirt.io:migrate",
        )


def unshared_state_claim(api: Api, launcher: WholePod) -> QuotaClaim | None:
    """The VM's state claim, if its target needs one of its own."""
    name = kubevirt.name_in(launcher.spec)
    claim = api.find(QUOTA_CLAIMS, name, launcher.pod.namespace) if name else None
    return None if claim is None or claim.shared else claim


def _of_vm(api: Api, namespace: str, subject: Subject) -> MigrationInputs:
    instance = api.find(INSTANCES, subject.name, namespace)
    if instance is None or not instance.running:
        raise Impossible("NotRunning", f"no {subject} is running in namespace {namespace}")
    status = instance.status
    for manifest in api.each(PODS.whole, namespace, labels=f"{kubevirt.CREATED_BY}={instance.metadata.uid}"):
        launcher = WholePod.of(manifest)
        pod = launcher.pod
        known = not status.active_pods or pod.metadata.uid in status.active_pods
        if known and pod.spec.node_name == status.node_name and not pod.finished:
            helpers = api.list(PODS, namespace, labels="kubevirt.io=hotplug-disk")
            attachments = [each for each in helpers if each.controller and each.controller.uid == pod.metadata.uid]
            quotas, claim = api.list(RESOURCE_QUOTAS, namespace), unshared_state_claim(api, launcher)
            return MigrationInputs(launcher, quotas, instance, attachments, state_claim=claim)
    raise Impossible("NotRunning", f"{subject} has no launcher pod on {status.node_name}")
