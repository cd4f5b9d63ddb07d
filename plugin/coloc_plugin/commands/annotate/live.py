"""`annotate` against the cluster. Every change is checked before the first is written."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

import msgspec

from coloc.admission import warnings
from coloc.admission.classify import SERVICES, ServiceIndex, is_batch_namespace
from coloc.admission.policy import NamespacePolicy
from coloc.api import Api, ApiError
from coloc.errors import BadInput
from coloc.kube.kinds import NAMESPACES, Kind
from coloc.kube.objects import Json, Metadata, Object, Pod
from coloc.quota.api import ELASTIC_QUOTAS
from coloc_plugin.commands.annotate import change as annotate_change
from coloc_plugin.commands.annotate import local, plan
from coloc_plugin.commands.annotate.change import Change, Options, at, merge_patch, namespace_of
from coloc_plugin.commands.annotate.plan import plan_among
from coloc_plugin.commands.annotate.selection import ChosenManifest, Screen, warn_and_ask
from coloc_plugin.commands.annotate.workloads import pod_spec_of
from coloc_plugin.output import Caution, Printer, warn
from coloc_plugin.session import DryRun, ObjectRef, Session
from coloc_plugin.views import admission, forecast
from coloc_plugin.views.quota import QuotaReader

T = TypeVar("T")


def named(session: Session, targets: Sequence[ObjectRef], selector: str, all_namespaces: bool) -> list[ChosenManifest]:
    if not targets or not all(target.name or selector for target in targets):
        raise BadInput("say what to annotate: TYPE/NAME, TYPE -l LABELS, or -f FILE")
    if targets[0].name and (selector or all_namespaces):
        raise BadInput("a name cannot be combined with -l or -A")
    found = []
    for target in targets:
        kind = target.kind.whole
        if target.name:
            objects = [session.api.get(kind, target.name, session.namespace)]
        else:
            objects = session.api.list(kind, "" if all_namespaces else session.namespace, labels=selector)
        typed = {"apiVersion": kind.api_version, "kind": kind.kind}
        found += [ChosenManifest(target.type, typed | each, is_named=bool(target.name)) for each in objects]
    if not found:
        raise BadInput(f"nothing matches -l {selector}")
    return found


def named_in_files(session: Session, chosen: Sequence[ChosenManifest]) -> list[ChosenManifest]:
    wanted: dict[tuple[str, str, str], bool] = {}  # Once each, though a patch names its object again.
    for each in chosen:
        name = at(each.manifest, ("metadata",)).get("name")
        if not name:
            raise BadInput(f"a {each.type} in {each.source} has no name to look up; to change the file, add --local")
        wanted[each.type, str(name), namespace_of(each.manifest) or session.namespace] = each.is_named
    return [
        ChosenManifest(kind, session.api.get(ObjectRef(kind).kind.whole, name, namespace), is_named=is_named)
        for (kind, name, namespace), is_named in wanted.items()
    ]


def annotate(
    session: Session, found: Sequence[ChosenManifest], options: Options, dry_run: DryRun, output: Printer, *, ask: bool
) -> None:
    kinds = {each.type for each in found}
    found, doubts = _screen(session).apply(found, options)
    changes = [plan_among(kinds, each.type, each.manifest, options, session) for each in found]
    needed = [change for change in changes if change.after != change.before]
    _advise(session, needed, options)
    if dry_run is DryRun.SERVER or (dry_run is DryRun.NONE and len(needed) > 1):
        for change in needed:
            _write(session.writer(DryRun.SERVER), change)
    warn_and_ask(changes, doubts, ask and dry_run is DryRun.NONE)
    several_namespaces = len({change.namespace for change in changes} - {""}) > 1
    for change in changes:
        if dry_run is DryRun.NONE and change.after != change.before:
            _write(session.api, change)
        place = f" in {change.namespace}" if several_namespaces else ""
        change.report(place + dry_run.suffix, aside=output.structured)
    output.data(local.as_one([change.after for change in changes]))
    if needed and options.given.get("class") == "batch" and not options.remove and session.controller_is_idle:
        warn(f"the controller is {session.controller_state}, so new pods stay ordinary for now")


def _screen(session: Session) -> Screen:
    @cache
    def services(namespace: str) -> ServiceIndex:
        return ServiceIndex(_to_check(session, SERVICES, namespace, "Services"))

    def workloads(namespace: str) -> Iterator[tuple[str, Json]]:
        for kind in ("deployment", "pod"):  # A Deployment may be scaled to zero for now.
            for each in _to_check(session, ObjectRef(kind).kind.whole, namespace, f"{kind}s"):
                yield kind, each

    return Screen(services, workloads, lambda: session.config.admission.exclude)


def _to_check(session: Session, kind: Kind[T], namespace: str, what: str) -> list[T]:
    found = session.attempt(f"list {kind.plural}", lambda: session.api.list(kind, namespace))
    if found is None:
        warn(f"cannot check for {what}: you may not list them in {namespace}")
    return found or []


def _advise(session: Session, changes: Sequence[Change], options: Options) -> None:
    @cache
    def namespace_named(name: str) -> Object | None:
        for change in changes:
            if change.type == "namespace" and change.name == name:
                return msgspec.convert(change.after, Object)
        return session.attempt("get namespaces", lambda: session.api.get(NAMESPACES, name))

    def is_batch(namespace: str) -> bool:
        found = namespace_named(namespace)
        return found is None or is_batch_namespace(found)

    @cache
    def policy(name: str, own_priority: bool) -> NamespacePolicy:
        return admission.policy(session, namespace_named(name) or Object(Metadata(name=name)), own_priority)

    def predict(change: Change, pod: Pod) -> Iterable[str]:
        if change.type == "pod":  # It has been through the webhook.
            return [*on_wait(change), *map(Caution, warnings.on_autoscalers(pod, ()))]
        around = policy(change.namespace, bool(pod.spec.priority_class_name))
        return forecast.in_cluster(pod, pod_spec_of(change.type, change.after), around, session.config.admission)

    def on_wait(change: Change) -> Iterable[str]:
        if "max_wait" not in options.given:
            return ()
        pod = msgspec.convert(change.after, Pod)
        if pod.spec.node_name:
            return [Caution(f"--max-wait has no effect on {change}: it has a node already")]
        return admission.outlook(session, pod).lines

    @cache
    def autoscalers(namespace: str) -> list[Json]:
        return _to_check(session, plan.AUTOSCALERS, namespace, "autoscalers")

    quotas = QuotaReader(session)

    def has_quota(namespace: str) -> bool | None:
        found = namespace in quotas.tree.of_namespace
        return None if any(ELASTIC_QUOTAS.plural in lack for lack in session.missing) else found

    for change in changes:
        change.notes.extend(plan.on_restarts(change))
        change.notes.extend(annotate_change.advice(change, change.options, has_quota))
        change.notes.extend(plan.on_risks(change, change.options, is_batch, autoscalers, predict))


def _write(api: Api, change: Change) -> None:
    try:
        api.patch(ObjectRef(change.type).kind, change.name, merge_patch(change.before, change.after), change.namespace)
    except ApiError as error:
        raise ApiError(f"{change}: {error}", error.status) from None
