"""Reads what a plan depends on, straight from the API server, for the plugin and the controller alike."""

from contextlib import suppress
from functools import partial

from coloc.api import Api, ApiError, Forbidden, client, discovery
from coloc.kube.kinds import DEPLOYMENTS, JOBS, PODS, REPLICA_SETS, RESOURCE_QUOTAS, SERVICES, STATEFUL_SETS
from coloc.kube.objects import Json, Owner, Pod
from coloc.kube.pdb import DISRUPTION_BUDGETS
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.kube.storage import CLAIMS, Mounts, VolumeClaim
from coloc.migration import kubevirt, placement
from coloc.migration.api import Impossible, Subject, SubjectKind, WholePod, selects_on_hash
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS
from coloc.migration.placement import DryRunResult, MigrationInputs
from coloc.names import KUBEVIRT_ROLE

_OWNERS = {(kind.api_version, kind.kind): kind.whole for kind in (DEPLOYMENTS, REPLICA_SETS, STATEFUL_SETS, JOBS)}


def read_inputs(api: Api, namespace: str, subject: Subject) -> MigrationInputs:
    read = _of_pod if subject.kind == SubjectKind.POD else _of_vm
    return read(api, namespace, subject)


def _of_pod(api: Api, namespace: str, subject: Subject) -> MigrationInputs:
    manifest = api.find(PODS.whole, subject.name, namespace)
    if manifest is None:
        raise Impossible("NotFound", f"there is no {subject} in namespace {namespace}")
    source = WholePod.of(manifest)
    owner = owner_of(api, namespace, source.pod.controller)
    deployment = deployment_of(api, namespace, owner)
    mounts = mounts_of(api, source.pod)
    quotas, budgets = api.list(RESOURCE_QUOTAS, namespace), api.list(DISRUPTION_BUDGETS, namespace)
    return MigrationInputs(
        source,
        quotas,
        owner=owner,
        deployment=deployment,
        # Also one that would let the pod go now, since it may not by the time of the eviction.
        budgets=[each for each in budgets if each.spec.selector and each.spec.selector.matches(source.pod.labels)],
        services=_selecting_on_hash(api, source.pod) if deployment else (),
        claims=mounts.claims,
        volumes=node_affinity(mounts),
    )


def _selecting_on_hash(api: Api, pod: Pod) -> list[str]:
    services = api.each(SERVICES.whole, pod.namespace)
    return [each["metadata"]["name"] for each in services if selects_on_hash(each["spec"].get("selector") or {}, pod)]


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
            helpers = api.list(PODS, namespace, labels=f"{KUBEVIRT_ROLE}={kubevirt.ATTACHMENT}")
            return MigrationInputs(
                launcher,
                api.list(RESOURCE_QUOTAS, namespace),
                instance,
                attachments=[each for each in helpers if each.controller and each.controller.uid == pod.metadata.uid],
                state_claim=unshared_state_claim(api, pod),
            )
    raise Impossible("NotRunning", f"{subject} has no launcher pod on {status.node_name}")


def unshared_state_claim(api: Api, launcher: Pod) -> VolumeClaim | None:
    """The VM's state claim, if its target needs one of its own."""
    name = kubevirt.state_claim_name(launcher)
    claim = api.find(CLAIMS, name, launcher.namespace) if name else None
    return None if claim is None or kubevirt.is_shared(claim) else claim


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


def mounts_of(api: Api, pod: Pod) -> Mounts:
    return Mounts(partial(client.find, api), pod.namespace, pod.spec.volumes)


def node_affinity(mounts: Mounts) -> list[NodeSelectorTerms]:
    """Tenants cannot read what is cluster-scoped. Their plan goes without, and the controller's has it."""
    with suppress(Forbidden):
        return mounts.node_affinity
    return []


def dry_run_replacement(api: Api, source: WholePod, owner: Json | None) -> DryRunResult:
    """Asks the API server what the owner's next pod would be. Nothing is stored."""
    quiet = api.with_options(dry_run=True, on_warning=lambda _: None)
    try:
        reply = quiet.create(PODS.whole, placement.dry_run_manifest(source, owner), source.pod.namespace)
    except ApiError as error:
        result = placement.interpret_dry_run_error(error.status, str(error))
        if result is None:
            raise
        return result
    return DryRunResult(WholePod.of(reply))


def may_borrow(api: Api, namespace: str, user: Json | None = None) -> bool:
    """Whether the caller, or this user, could cordon a node or raise the quota. The admission policy asks the same."""
    rights = (
        {"verb": "patch", "resource": "nodes"},
        {"verb": "update", "resource": "nodes"},  # The Cluster Autoscaler has only this.
        {"verb": "patch", "resource": RESOURCE_QUOTAS.plural, "namespace": namespace},
    )
    return any(discovery.is_allowed(api, right, user) for right in rights)


def check_may_move_vms(api: Api, namespace: str) -> None:
    """Asks what the admission policy will ask, so that the plugin can say so before it changes anything."""
    right = {"verb": "create", "group": "kubevirt.io", "resource": LIVE_MIGRATIONS.plural, "namespace": namespace}
    if not discovery.is_allowed(api, right):
        raise Impossible(
            "NotPermitted",
            f"you may not create {LIVE_MIGRATIONS.plural}.kubevirt.io in {namespace}; "
            "ask an admin for the ClusterRole kubevirt.io:migrate",
        )
