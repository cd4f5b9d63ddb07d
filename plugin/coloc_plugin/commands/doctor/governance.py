"""What LimitRanges, ResourceQuotas and admission policies do to the pods that opt in."""

from collections import defaultdict
from collections.abc import Iterator

from coloc.admission import policy
from coloc.admission.classify import PodClass, is_batch_namespace
from coloc.admission.policy import USUAL_SPEC, NamespacePolicy, against_best_effort
from coloc.api import ApiError, Unreachable
from coloc.kube.kinds import JOBS, LIMIT_RANGES, NAMESPACES, PODS, RESOURCE_QUOTAS
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Object, Pod, ResourceQuota
from coloc.kube.resourcequota import parse_refusal
from coloc.names import CLASS, MAX_WAIT
from coloc.quota.reads import elastic_quotas
from coloc.quota.tree import Tree
from coloc_plugin.commands.doctor.finding import Finding, failed, ok, skipped, some, warning
from coloc_plugin.commands.doctor.neighbours import Workload
from coloc_plugin.output import count
from coloc_plugin.session import Session

_ASK_FOR_CAPPED = "kubectl coloc annotate namespace/NAME --isolation capped, which costs services more latency"

# It passes the `restricted` Pod Security level, and has the fields that a ResourceQuota may insist on.
_PROBE_SPEC: Json = {
    "securityContext": {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}},
    "containers": [
        {
            "name": "probe",
            "image": "never-pulled.invalid/probe:1",
            "resources": {"limits": {"cpu": "100m", "memory": "128Mi"}},
            "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
        }
    ],
}


def probe(session: Session, namespace: str, pod_class: PodClass) -> tuple[Pod | ApiError, list[str]]:
    """Creates a pod as a dry run. Returns it or the refusal, and the warnings."""
    warnings: list[str] = []
    metadata = {"generateName": "coloc-doctor-", "labels": {CLASS: pod_class}, "annotations": {MAX_WAIT: "never"}}
    manifest = {"metadata": metadata, "spec": _PROBE_SPEC}
    api = session.api.with_options(dry_run=True, on_warning=warnings.append)
    try:
        return api.create(PODS, manifest, namespace), warnings
    except Unreachable:
        raise
    except ApiError as error:
        return error, warnings


def policies(session: Session) -> Iterator[Finding]:
    if not session.converts:
        return
    tried, refusing = 0, {}
    for name in sorted({session.namespace, *_with_batch_work(session)}):
        batch, _ = probe(session, name, PodClass.BATCH)
        if not isinstance(batch, ApiError):
            tried += 1
        # A full quota would stop the same work without coloc, and so would whatever refuses an ordinary pod too.
        elif not parse_refusal(str(batch)) and not isinstance(probe(session, name, PodClass.SERVICE)[0], ApiError):
            refusing[name] = batch
    if refusing:
        yield failed(
            f"a policy admits ordinary pods and refuses batch pods in {some(refusing)}: {refusing[min(refusing)]}",
            f"exempt pods that request coloc.dev/batch-cpu from it. If it refuses only limits of 0: {_ASK_FOR_CAPPED}",
        )
    elif tried:
        yield ok(f"none refuses a dry-run batch pod in {count(tried, 'namespace')}")
    else:
        yield skipped(
            "every dry-run pod was refused, ordinary ones too", "name a namespace that admits any pod, with -n"
        )


def limit_ranges(session: Session) -> Iterator[Finding]:
    strict = [each for each in session.cluster.list(LIMIT_RANGES, session.scope) if against_best_effort([each])]
    in_use = _with_batch_work(session) if strict else {}
    capped, ordinary = [], []
    for each in strict:
        if each.namespace not in in_use:
            continue
        if NamespacePolicy(in_use[each.namespace]).asks_for_capped(session.config.admission):
            capped.append("/".join(each.key))
        else:
            ordinary.append("/".join(each.key))
    elsewhere = "run batch work in a namespace with no min and no maxLimitRequestRatio for cpu and memory"
    if ordinary:
        message = f"because of {some(ordinary)}, pods that opt in cannot be yielding, and stay ordinary"
        yield warning(message, f"{elsewhere}, or: {_ASK_FOR_CAPPED}")
    if capped:
        message = f"because of {some(capped)}, batch pods keep native requests, and wait on fully reserved nodes"
        yield warning(message, elsewhere)
    if not capped and not ordinary:
        yield ok("none works against batch pods")


def quotas(session: Session) -> Iterator[Finding]:
    by_namespace: dict[str, list[ResourceQuota]] = defaultdict(list)
    for quota in session.cluster.list(RESOURCE_QUOTAS, session.scope):
        by_namespace[quota.namespace].append(quota)
    findings = [*_without_companions(session, by_namespace), *_against_yielding(session, by_namespace)]
    yield from findings or [ok("batch pods escape none")]


def _without_companions(session: Session, by_namespace: dict[str, list[ResourceQuota]]) -> Iterator[Finding]:
    if not (by_namespace and session.converts):
        return
    elastic = elastic_quotas(session.api) if session.config.quota.enabled else []
    namespaces = _namespaces(session)
    tree = Tree(elastic, namespaces.values())
    unheld = [each for name in namespaces for each in policy.unheld(by_namespace.get(name, []), tree.stated_caps(name))]
    if unheld:
        yield warning(
            f"no companion counts batch pods for {some('/'.join(each.key) for each in unheld)}, so pods stay ordinary",
            "see why: kubectl get events -A --field-selector reason=NoCompanion",
        )


def _against_yielding(session: Session, by_namespace: dict[str, list[ResourceQuota]]) -> Iterator[Finding]:
    found = [each for own in by_namespace.values() if (each := policy.quota_against_best_effort(own, USUAL_SPEC))]
    in_use = _with_batch_work(session) if found else {}
    if names := ["/".join(each.key) for each in found if each.namespace in in_use]:
        yield warning(
            f"{some(names)} counts BestEffort pods apart from the rest, so pods that opt in cannot be yielding",
            f"count pods in a quota without the scope BestEffort or NotBestEffort, or: {_ASK_FOR_CAPPED}",
        )


def _with_batch_work(session: Session) -> dict[str, Object]:
    """The namespaces that have opted in, or in which a pod or a Job has. A refused pod leaves only its Job."""
    names = {pod.namespace for pod in session.cluster.list(PODS.into(Object), session.scope, labels=f"{CLASS}=batch")}
    jobs = session.cluster.list(JOBS.into(Workload), session.scope)
    names |= {job.namespace for job in jobs if job.pod_template.labels.get(CLASS) == "batch"}
    in_scope = {name: each for name, each in _namespaces(session).items() if session.scope in ("", name)}
    return {name: each for name, each in in_scope.items() if name in names or is_batch_namespace(each)}


def _namespaces(session: Session) -> dict[str, Object]:
    """Those in which a batch pod could be created."""
    found = session.cluster.list(NAMESPACES)
    return {each.name: each for each in found if not (each.terminating or is_system_namespace(each.name))}
