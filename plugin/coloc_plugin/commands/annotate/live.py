"""`annotate` against the cluster. Every change is checked before the first is written."""

from collections.abc import Iterable, Sequence
from functools import cache

import msgspec

from coloc.admission import cautions
from coloc.admission.classify import is_batch_namespace
from coloc.admission.policy import NamespacePolicy
from coloc.admission.serving import SERVICES, ServiceIndex
from coloc.api import Api, ApiError
from coloc.errors import BadInput
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.objects import Json, Metadata, Object, Pod
from coloc.quota.elasticquota import ELASTIC_QUOTAS
from coloc_plugin.commands.annotate import advice, forecast, local, quota
from coloc_plugin.commands.annotate.change import Change, Options
from coloc_plugin.commands.annotate.edits import at, merge_patch
from coloc_plugin.commands.annotate.plan import plan_among
from coloc_plugin.commands.annotate.selection import ChosenManifest
from coloc_plugin.commands.annotate.workloads import pod_spec_of
from coloc_plugin.output import Caution, Printer, warn
from coloc_plugin.session import DryRun, Session
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views import fallback, namespace_policy
from coloc_plugin.views.quota.reads import QuotaReader

Found = list[tuple[str, Json]]  # Each object with its type.


def named(session: Session, targets: Sequence[ObjectRef], selector: str, all_namespaces: bool) -> Found:
    if not targets or not all(target.name or selector for target in targets):
        raise BadInput("say what to annotate: TYPE/NAME, TYPE -l LABELS, or -f FILE")
    if targets[0].name and (selector or all_namespaces):
        raise BadInput("a name cannot be combined with -l or -A")
    found: Found = []
    for target in targets:
        kind = target.kind.whole
        if target.name:
            objects = [session.api.get(kind, target.name, session.namespace)]
        else:
            objects = session.api.list(kind, "" if all_namespaces else session.namespace, labels=selector)
        found += [(target.type, {"apiVersion": kind.api_version, "kind": kind.kind} | each) for each in objects]
    if not found:
        raise BadInput(f"nothing matches -l {selector}")
    return found


def named_in_files(session: Session, chosen: Sequence[ChosenManifest]) -> Found:
    wanted: dict[tuple[str, str, str], None] = {}  # Once each, though a patch names its object again.
    for each in chosen:
        kind = each.type
        name, stated = (str(at(each.manifest, ("metadata",)).get(key) or "") for key in ("name", "namespace"))
        if not name:
            raise BadInput(f"a {kind} in {each.source} has no name to look up; to change the file, add --local")
        wanted[kind, name, stated or session.namespace] = None
    return [(kind, session.api.get(ObjectRef(kind).kind.whole, name, namespace)) for kind, name, namespace in wanted]


def annotate(session: Session, found: Found, options: Options, dry_run: DryRun, output: Printer) -> None:
    kinds = {kind for kind, _ in found}
    changes = [plan_among(kinds, kind, manifest, options, session) for kind, manifest in found]
    needed = [change for change in changes if change.after != change.before]
    _advise(session, needed, options)
    if dry_run is DryRun.SERVER or (dry_run is DryRun.NONE and len(needed) > 1):
        for change in needed:
            _write(session.writer(DryRun.SERVER), change)
    several_namespaces = len({change.namespace for change in changes} - {""}) > 1
    for change in changes:
        if dry_run is DryRun.NONE and change.after != change.before:
            _write(session.api, change)
        place = f" in {change.namespace}" if several_namespaces else ""
        change.report(place + dry_run.suffix, aside=output.structured)
    output.data(local.as_one([change.after for change in changes]))
    if needed and options.given.get("class") == "batch" and not options.remove and session.controller_is_idle:
        warn(f"the controller is {session.controller_state}, so new pods stay ordinary for now")


def _advise(session: Session, changes: Sequence[Change], options: Options) -> None:
    @cache
    def namespace_of(name: str) -> Object | None:
        for change in changes:
            if change.type == "namespace" and change.name == name:
                return msgspec.convert(change.after, Object)
        return session.attempt("get namespaces", lambda: session.api.get(NAMESPACES, name))

    def is_batch(namespace: str) -> bool:
        found = namespace_of(namespace)
        return found is None or is_batch_namespace(found)

    @cache
    def policy(name: str, own_priority: bool) -> NamespacePolicy:
        return namespace_policy.policy(session, namespace_of(name) or Object(Metadata(name=name)), own_priority)

    def predict(change: Change, pod: Pod) -> Iterable[str]:
        if change.type == "pod":  # It has been through the webhook.
            return [*on_wait(change), *map(Caution, cautions.on_autoscalers(pod, ()))]
        around = policy(change.namespace, bool(pod.spec.priority_class_name))
        return forecast.in_cluster(pod, pod_spec_of(change), around, session.config.admission)

    def on_wait(change: Change) -> Iterable[str]:
        if "max_wait" not in options.given:
            return ()
        pod = msgspec.convert(change.after, Pod)
        if pod.spec.node_name:
            return [Caution(f"--max-wait has no effect on {change}: it has a node already")]
        return fallback.outlook(session, pod).lines

    @cache
    def autoscalers(namespace: str) -> list[Json]:
        found = session.attempt("list hpa", lambda: session.api.list(advice.AUTOSCALERS, namespace))
        if found is None:
            warn(f"cannot check for autoscalers: you may not list them in {namespace}")
        return found or []

    @cache
    def services(namespace: str) -> ServiceIndex:
        found = session.attempt("list services", lambda: session.api.list(SERVICES, namespace))
        if found is None:
            warn(f"cannot check for Services: you may not list them in {namespace}")
        return ServiceIndex(found or ())

    def pods_in(namespace: str) -> list[Json]:
        return session.attempt("list pods", lambda: session.api.list(PODS.whole, namespace)) or []

    quotas = QuotaReader(session)

    def has_quota(namespace: str) -> bool | None:
        found = namespace in quotas.tree.of_namespace
        return None if any(ELASTIC_QUOTAS.plural in lack for lack in session.missing) else found

    for change in changes:
        change.notes.extend(advice.on_restarts(change))
        change.notes.extend(quota.advice(change, change.options, has_quota))
        change.notes.extend(advice.on_serving(change, change.options, services, pods_in))
        change.notes.extend(advice.on_risks(change, change.options, is_batch, autoscalers, predict))


def _write(api: Api, change: Change) -> None:
    try:
        api.patch(ObjectRef(change.type).kind, change.name, merge_patch(change.before, change.after), change.namespace)
    except ApiError as error:
        raise ApiError(f"{change}: {error}", error.status) from None
