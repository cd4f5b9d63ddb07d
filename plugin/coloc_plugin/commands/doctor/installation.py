"""Whether what the chart installs is there, and at work."""

from collections.abc import Iterator

from coloc import __version__
from coloc import config as configuration
from coloc.admission.classify import PodClass
from coloc.api import ApiError, discovery
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.kinds import MUTATING_WEBHOOKS
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Named, Object
from coloc.kube.storage import CLAIMS
from coloc.names import CERTIFICATE_SECRET, CONTROLLER, NAMESPACE, PART_OF, VERSION
from coloc.protection import pause
from coloc.volumes.claims import PREFIX
from coloc_plugin.commands.doctor.finding import REINSTALL, Finding, failed, ok, skipped, some, warning
from coloc_plugin.commands.doctor.governance import probe
from coloc_plugin.output import age
from coloc_plugin.session import ControllerState, Session

_LOG = f"kubectl -n {NAMESPACE} logs deployment/{CONTROLLER}"
_BECOME_A_READER = "have one of your groups added to the chart value readers"
_WARNING_SOURCE = "coloc: "  # Warnings name no sender, so every release of the webhook signs its own like this.
_CRDS = {"quota": "elasticquotas", "migration": "migrations"}
_WEBHOOKS = {"capacity": "coloc", "quota": "coloc-quota", "migration": "coloc-migration"}
_JOB_WEBHOOKS = {"batch-job.coloc.dev", "batch-namespace-job.coloc.dev", "batch-pod-end.coloc.dev"}  # Of capacity.
# VERB RESOURCE[.GROUP][/SUBRESOURCE] [NAME]: for each capability, those without which it can do nothing.
_ALWAYS = "create events", f"patch leases.coordination.k8s.io {CONTROLLER}", f"patch secrets {CERTIFICATE_SECRET}"
_TO_EVICT = "create pods/eviction", "watch jobs.batch", "get pods", "patch pods"  # At no cost to a Job's retries.
_NEEDS = {
    "capacity": (
        *("watch pods", "watch nodes", "watch namespaces", "list pods.metrics.k8s.io", "patch nodes/status"),
        *("watch persistentvolumeclaims", "watch persistentvolumes", *_TO_EVICT),
        *("create resourcequotas", "watch cronjobs.batch", "delete pods", "patch pods/status"),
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


class _WebhookNames(Object, frozen=True):
    """A MutatingWebhookConfiguration, with only the names of its webhooks."""

    webhooks: tuple[Named, ...] = ()


def config(session: Session) -> Iterator[Finding]:
    if session.config_text is None:
        yield _no_config(session)
        return
    try:
        mode = configuration.parse(session.config_text, f"configmap/{CONTROLLER}").mode
    except BadInput as error:
        yield failed(str(error), "correct that value and upgrade the release; until then no new replica can start")
    else:
        yield ok(f"valid, with mode {mode}")


def _no_config(session: Session) -> Finding:
    if session.config_is_hidden:
        return skipped("cannot tell whether coloc is installed, since you may not read its config", _BECOME_A_READER)
    install = f"helm install coloc deploy/chart -n {NAMESPACE} --create-namespace"
    return failed("coloc is not installed in this cluster", install)


def crds(session: Session) -> Iterator[Finding]:
    if needed := _of_enabled(session, _CRDS):
        if missing := needed - discovery.kinds(session.api, "coloc.dev/v1alpha1").keys():
            yield failed(f"the server does not have {some(missing)}", REINSTALL)
        else:
            yield ok(some(needed))


def leader(session: Session) -> Iterator[Finding]:
    lease = session.lease
    if lease and session.controller_is_live:
        observing = ", and only observes" if session.controller_state is ControllerState.OBSERVING else ""
        yield ok(f"{lease.spec.holder_identity.rpartition('_')[0]} leads{observing}")
        return
    if not session.controller_is_down:
        yield skipped("cannot tell whether a controller leads, since you may not read its lease", _BECOME_A_READER)
        return
    since = ""
    if lease and lease.spec.renew_time:
        since = f"; the lease was last renewed {age(lease.spec.renew_time, session.clock.now())} ago"
    yield failed(f"no controller leads{since}", f"see why: kubectl -n {NAMESPACE} describe pods; {_LOG}")


def version(session: Session) -> Iterator[Finding]:
    if not (session.lease and session.controller_is_live):
        return
    theirs = session.lease.annotations.get(VERSION, "unknown")
    if theirs.split(".")[:2] == __version__.split(".")[:2]:
        yield ok(f"plugin {__version__}, controller {theirs}")
    else:
        yield warning(
            f"the plugin is {__version__} and the controller {theirs}, so the plans that it prints may be wrong",
            "upgrade the older of the two",
        )


def webhook(session: Session) -> Iterator[Finding]:
    if session.config.capacity.enabled:
        yield _dry_run(session)
    present = {each.name: each for each in session.cluster.list(MUTATING_WEBHOOKS.into(_WebhookNames), labels=PART_OF)}
    if missing := _of_enabled(session, _WEBHOOKS) - present.keys():
        yield failed(f"there is no mutatingwebhookconfiguration {some(missing)}", REINSTALL)
    of_capacity = present.get(_WEBHOOKS["capacity"])
    if of_capacity and (missing := _JOB_WEBHOOKS - {each.name for each in of_capacity.webhooks}):
        yield warning(f"there is no webhook {some(missing)}, so a drain costs an opted-in Job its retries", REINSTALL)


def _dry_run(session: Session) -> Finding:
    namespace = "default" if is_system_namespace(session.namespace) else session.namespace
    pod, warnings = probe(session, namespace, PodClass.BATCH)
    if isinstance(pod, ApiError):
        return skipped(f"a dry-run pod was refused: {pod}", "name a namespace where you may create any pod, with -n")
    if pods.is_batch(pod):
        return ok(f"a dry-run pod in {namespace} became batch")
    if ours := [text for text in warnings if text.startswith(_WARNING_SOURCE)]:
        # The checks of LimitRanges and ResourceQuotas tell of those.
        if session.config.observing or "limitrange/" in ours[-1] or "resourcequota/" in ours[-1]:
            return ok(f"it answered for a dry-run pod in {namespace}")
        return failed(f"it answered, but {ours[-1]}", "mend that cause; the webhook itself works")
    return failed(
        f"a dry-run batch pod in {namespace} stayed ordinary, so the API server does not reach the webhook",
        f"see that a replica is ready, and no firewall keeps the API server from its webhook port: {_LOG}",
    )


def volume_statistics(session: Session) -> Iterator[Finding]:
    settings = session.config.volumes
    if not settings.enabled or settings.has_source:
        return
    if settings.policies or any(
        f"{PREFIX}storage_limit" in claim.annotations for claim in session.cluster.list(CLAIMS, session.scope)
    ):
        yield warning(
            "claims are set up to grow, but nothing tells the controller how full they are",
            "set the chart value volumes.prometheusUrl, or volumes.source=kubelet",
        )


def _of_enabled(session: Session, by_capability: dict[str, str]) -> set[str]:
    return {name for capability, name in by_capability.items() if getattr(session.config, capability).enabled}


def rbac(session: Session) -> Iterator[Finding]:
    """What the controller's ServiceAccount may do, by the API server's own verdict."""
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
        if discovery.kinds(session.api, api_version).get(each.resource) != each.kind:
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
    return discovery.is_allowed(session.api, asked, account(NAMESPACE, CONTROLLER))


def account(namespace: str, name: str) -> Json:
    """A ServiceAccount as the subject of a review."""
    groups = ["system:serviceaccounts", f"system:serviceaccounts:{namespace}", "system:authenticated"]
    return {"user": f"system:serviceaccount:{namespace}:{name}", "groups": groups}
