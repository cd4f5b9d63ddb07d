"""Whether what the chart installs is there, and at work."""

from collections.abc import Iterator

from coloc import __version__
from coloc import config as configuration
from coloc.admission.classify import PodClass
from coloc.api import ApiError
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.kinds import MUTATING_WEBHOOKS
from coloc.kube.objects import Named, Object
from coloc.kube.platforms import is_system_namespace
from coloc.names import CONTROLLER, NAMESPACE, PART_OF, VERSION
from coloc.volumes.pvc import CLAIMS, PREFIX
from coloc_plugin.commands.doctor.finding import REINSTALL, Finding, failed, ok, served, skipped, some, warning
from coloc_plugin.commands.doctor.governance import probe
from coloc_plugin.output import age
from coloc_plugin.session import ControllerState, Session

_LOG = f"kubectl -n {NAMESPACE} logs deployment/{CONTROLLER}"
_BECOME_A_READER = "have one of your groups added to the chart value readers"
_WARNING_SOURCE = "coloc: "  # Warnings name no sender, so every release of the webhook signs its own like this.
_CRDS = {"quota": "elasticquotas", "migration": "migrations"}
_WEBHOOKS = {"capacity": "coloc", "quota": "coloc-quota", "migration": "coloc-migration"}
_JOB_WEBHOOKS = {"batch-job.coloc.dev", "batch-namespace-job.coloc.dev"}  # Of capacity. They only warn.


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
        if missing := needed - served(session, "coloc.dev/v1alpha1").keys():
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
    present = {each.name: each for each in session.api.list(MUTATING_WEBHOOKS.into(_WebhookNames), labels=PART_OF)}
    if missing := _of_enabled(session, _WEBHOOKS) - present.keys():
        yield failed(f"there is no mutatingwebhookconfiguration {some(missing)}", REINSTALL)
    of_capacity = present.get(_WEBHOOKS["capacity"])
    if of_capacity and (missing := _JOB_WEBHOOKS - {each.name for each in of_capacity.webhooks}):
        yield warning(f"there is no webhook {some(missing)}, so whoever creates a Job is not warned", REINSTALL)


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
        f"{PREFIX}storage_limit" in claim.annotations for claim in session.api.list(CLAIMS, session.scope)
    ):
        yield warning(
            "claims are set up to grow, but nothing tells the controller how full they are",
            "set the chart value volumes.prometheusUrl, or volumes.source=kubelet",
        )


def _of_enabled(session: Session, by_capability: dict[str, str]) -> set[str]:
    return {name for capability, name in by_capability.items() if getattr(session.config, capability).enabled}
