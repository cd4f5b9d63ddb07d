"""`kubectl coloc explain`: why an object is as it is."""

import copy
from collections.abc import Iterator

import click
import msgspec

from coloc.admission.convert import convert
from coloc.admission.fallback import fell_back
from coloc.admission.warnings import on_retries
from coloc.api import Forbidden, NotFound
from coloc.errors import BadInput
from coloc.kube import jobs, pods
from coloc.kube.jobs import CRON_JOBS, JOBS, FullJobSpec, pods_at_once
from coloc.kube.kinds import EVENTS, NAMESPACES, NODES, PODS
from coloc.kube.objects import Event, Json, Metadata, Object, Part, Pod, timestamp
from coloc.kube.selectors import Selector
from coloc.names import BATCH, GANG, GANG_SIZE
from coloc.quota import api, status
from coloc.quota.pods import is_preemptible
from coloc.quota.status import QuotaState
from coloc.quota.tree import Quota
from coloc_plugin import completion, flags
from coloc_plugin.cluster import UNNAMED
from coloc_plugin.output import Printer, Problem, Section, Table, age, count, first_few, merged_data, paragraphs
from coloc_plugin.session import ObjectRef, Session, check_scope, parse_ref
from coloc_plugin.views import admission, migration, protection, quota, scheduling, service, volumes, waiting
from coloc_plugin.views import pods as views_pods
from coloc_plugin.views.quota import QuotaReader

TYPES = (
    "pod",
    "node",
    "deployment",
    "statefulset",
    "job",
    "cronjob",
    "namespace",
    "elasticquota",
    "persistentvolumeclaim",
    "migration",
)
_EVENTS = 5
_MOST_NAMES = 5
_JOB = {"apiVersion": JOBS.api_version, "kind": JOBS.kind, "name": "", "controller": True}


@click.command("explain", cls=completion.Command)
@click.argument("words", nargs=-1, required=True, metavar="TYPE/NAME", shell_complete=completion.objects(TYPES))
@flags.output
@flags.with_namespaced_session
def command(session: Session, words: tuple[str, ...], output: Printer) -> None:
    """Say why a pod waits, what a node lends, or why a volume grew.

    TYPE is pod, node, deployment, statefulset, job, cronjob, namespace, elasticquota, pvc or migration. For an ordinary
    pod or its workload, it first says whether coloc is hurting it. For a Job, it lists the pods that coloc evicted.
    """
    target = parse_ref(words, TYPES)
    check_scope([target], session.scope)
    events = _events(session, target)
    sections = [*_sections(session, target, remembered=bool(events.blocks)), events]
    sections.append(Section(session.missing_lines, {"missing": session.missing}))
    explanation = [str(line) for section in sections for line in section.lines]
    place = session.namespace if target.kind.namespaced else None
    data = {"type": target.type, "name": target.name, "namespace": place, "explanation": explanation}
    data |= merged_data(sections)
    if "harm" in data and target.type != "cronjob":  # Its released name, which scripts read.
        data["service"] = data["harm"]
    output.result(paragraphs(*(section.lines for section in sections)), data)


def _sections(session: Session, target: ObjectRef, remembered: bool) -> list[Section]:
    match target.type:
        case "node":
            return scheduling.sections(session, session.cluster.get(NODES, target.name))
        case "persistentvolumeclaim":
            return [volumes.claim(session, target.name)]
        case "migration":
            return [migration.migration(session, target.name)]
        case "elasticquota":
            return _quota_sections(session, target.name)
        case "namespace":
            return _namespace_sections(session, target.name)
        case "cronjob":
            return _cronjob_sections(session, target)
        case "pod":
            if found := session.api.find(PODS.whole, target.name, session.namespace):
                return _pod_sections(session, found)
            if not remembered:
                raise NotFound(f"there is no {target} in namespace {session.namespace}")
            return [
                Section([f"{target} no longer exists."], {"pod": None}),
                protection.gone_pod(session, session.namespace, target.name),
            ]
    return _workload_sections(session, target)


class _Reference(Part, frozen=True):
    uid: str = ""


class _Event(Event, frozen=True):
    involved_object: _Reference = _Reference()


def _events(session: Session, target: ObjectRef) -> Section:
    place = session.namespace if target.kind.namespaced else "default"
    target.kind.path(place, target.name)  # Refuses what cannot be a name.
    if target.type == "namespace":  # It gets none, and a tenant may not look where they would be.
        return Section(data={"events": []})
    name = "".join(f"\\{c}" if c in "\\,=" else c for c in target.name)
    fields = f"involvedObject.kind={target.kind.kind},involvedObject.name={name}"
    found = views_pods.in_order(session.cluster.try_list(EVENTS.into(_Event), place, fields=fields) or ())
    # A kubelet gives its node's name for the UID, and a claim is read only in a list.
    if found and target.type not in ("node", "persistentvolumeclaim"):
        # An earlier object may have had the name, or one of another API group. Of those that are gone, the last counts.
        present = session.cluster.try_find(target.kind.into(Object), target.name, place, permission=UNNAMED)
        uid = present.metadata.uid if present else found[-1].involved_object.uid
        found = [event for event in found if event.involved_object.uid in (uid, "")]
    latest = [event for event in found if event.reason != jobs.EVICTED][-_EVENTS:]  # Those have a table of their own.
    rows = [(age(event.time, session.clock.now()), event.reason, event.message) for event in latest]
    return Section([Table(("AGO", "EVENT", "MESSAGE"), rows)] if rows else (), {"events": list(map(_event, latest))})


def _event(event: Event) -> Json:
    time = timestamp(event.time.timestamp())
    return {"time": time, "type": event.type, "reason": event.reason, "message": event.message, "count": event.count}


def _pod_sections(session: Session, manifest: Json) -> list[Section]:
    pod = msgspec.convert(manifest, Pod)
    harm = service.report(session, f"pod/{pod.name}", [pod])
    return [
        harm.verdict,
        *_own_sections(session, manifest, harm),
        views_pods.retries_section(session, pod),
        harm.evidence,
    ]


def _own_sections(session: Session, manifest: Json, harm: service.ServiceReport) -> list[Section]:
    """Without what is said of its neighbours."""
    pod = msgspec.convert(manifest, Pod)
    unscheduled = views_pods.state(pod) == "unscheduled"
    obstacles = list(scheduling.obstacles(session, pod)) if unscheduled else []
    cause = None
    if unscheduled or views_pods.state(pod) == "gated":
        cause = waiting.cause_of(session, pod, session.cluster.nodes(cached=True) if unscheduled else None)
    fields = views_pods.full(pod) | {"verdict": harm.harms.get(pod.name), "obstacles": list(map(str, obstacles))}
    fields["waitsFor"] = cause and cause.data
    lines = [Problem(f"pod/{pod.name} waits for {cause.awaited}."), *obstacles] if cause else list(_whereabouts(pod))
    return [
        Section(lines, {"batch": pods.is_batch(pod), "pod": fields}),
        quota.pod(session, pod),
        admission.fallback_section(session, pod),
        migration.pod(session, pod),
        protection.pod(session, pod),
        admission.class_section(session, pod, manifest),
    ]


def _whereabouts(pod: Pod) -> Iterator[str]:
    subject, node = f"pod/{pod.name}", pod.spec.node_name
    if pod.status.reason.removeprefix("OutOf") in BATCH.values():
        yield Problem(f"{subject} was refused by the kubelet of {node}: {pod.status.reason}.")
        yield "The node's batch capacity fell between the pod's placement and its start. Its owner replaces it."
    elif pod.finished:
        yield f"{subject} has {pod.status.phase.lower()}. {pod.status.message}".rstrip()
    elif pod.terminating:
        yield f"{subject} is being deleted."
    else:
        yield f"{subject} {'runs' if pod.status.phase == 'Running' else 'is starting'} on {node}."


class _WorkloadSpec(Part, frozen=True):
    selector: Selector


class _Workload(Object, frozen=True, kw_only=True):
    """A Deployment, StatefulSet or Job, with only what finds its pods."""

    spec: _WorkloadSpec


def _workload_sections(session: Session, target: ObjectRef) -> list[Section]:
    """A workload is explained by its pods: the one that has waited longest, or else the one that fares worst."""
    selector = session.cluster.get(target.kind.into(_Workload), target.name, session.namespace).spec.selector
    labels = ",".join(f"{key}={value}" for key, value in selector.match_labels.items())
    listed = session.cluster.list(PODS, session.namespace, labels=labels)
    selected = [each for each in listed if selector.matches(each.labels)]
    live = [each for each in selected if not each.finished and not each.terminating]
    evictions = views_pods.job_section(session, target.name, listed) if target.type == "job" else Section()
    unplaced = sum(not each.spec.node_name for each in live)
    batch, fallen = sum(map(pods.is_batch, live)), sum(map(fell_back, live))
    harm = service.report(session, str(target), live)
    data = {
        "workload": {"unfinished": len(live), "batch": batch, "fellBack": fallen, "waiting": unplaced},
        "pods": [views_pods.brief(each) | {"verdict": harm.harms.get(each.name)} for each in selected],
    }
    if not live:
        return [Section([f"{target} has no unfinished pods."], data | {"pod": None}), evictions]
    kinds = f"{batch} batch" + (f", {fallen} fell back" if fallen else "")
    summary = f"{target} has {count(len(live), 'pod')}: {kinds}, {unplaced} waiting."
    first = min(live, key=lambda each: (bool(each.spec.node_name), each.created, each.name))
    if harm.worst and not unplaced:
        first = harm.worst
    own = _own_sections(session, session.cluster.get(PODS.whole, first.name, first.namespace), harm)
    return [harm.verdict, Section([summary], data), evictions, *own, harm.evidence]


def _namespace_sections(session: Session, name: str) -> list[Section]:
    around = admission.policy(session, session.cluster.get(NAMESPACES, name))
    reader = QuotaReader(session)
    return [
        admission.namespace_section(session, around),
        _elastic_quota(reader, name),
        quota.native_section(around.quotas, reader.objects),
        migration.open_loans(around.quotas),
        views_pods.waiting_section(session, [name], qualified=False),
    ]


def _elastic_quota(reader: QuotaReader, namespace: str) -> Section:
    leaf = reader.tree.of_namespace.get(namespace)
    if leaf is None:
        lines = [] if reader.hidden else ["It has no ElasticQuota, so coloc does not gate its pods."]
        return Section(lines, {"elasticQuota": None, "quotas": []})
    path = [reader.states[name] for name in _path(leaf)]
    how = ", which selects it by its labels" if namespace in leaf.selected else ""
    lines = [
        f"Its pods count against elasticquota/{leaf.name}{how}.",
        *quota.tree_lines(path),
        *quota.problems(path),
    ]
    quotas = quota.data(path)
    data = {"elasticQuota": quotas[-1], "quotas": quotas, "source": reader.source}
    return Section([*lines, reader.caveat] if reader.caveat else lines, data)


def _cronjob_sections(session: Session, target: ObjectRef) -> list[Section]:
    """A CronJob is explained by what its template makes of new pods, and by its latest Job."""
    namespace = session.namespace
    cron_job = session.cluster.get(CRON_JOBS, target.name, namespace)
    spec, uid = cron_job.spec, cron_job.metadata.uid
    listed = session.cluster.try_list(JOBS, namespace)
    own = [job for job in listed or () if job.controller and job.controller.uid == uid]
    latest = max(own, key=lambda job: (job.created, job.name), default=None)
    lines = [f"{target} has the schedule {spec.schedule}{', and is suspended' if spec.suspend else ''}."]
    data = {"schedule": spec.schedule, "suspended": spec.suspend, "latestJob": latest.name if latest else None}
    found = [Section(lines, {"cronJob": data}), _template(session, cron_job.job_spec)]
    if latest is None:
        return [*found, Section([] if listed is None else ["It has no Job at present."])]
    since = Section([f"Its latest Job is job/{latest.name}, created {age(latest.created, session.clock.now())} ago."])
    return [*found, since, *_workload_sections(session, ObjectRef("job", latest.name))]


def _template(session: Session, job_spec: FullJobSpec) -> Section:
    manifest = copy.deepcopy(job_spec.template)
    manifest["metadata"] = manifest.get("metadata", {}) | {"namespace": session.namespace, "ownerReferences": [_JOB]}
    namespace = session.cluster.namespace(session.namespace) or Object(Metadata(name=session.namespace))
    around = admission.policy(session, namespace, own_priority="priorityClassName" in manifest["spec"])
    conversion = convert(manifest, around, session.config.admission)
    pod = msgspec.convert(manifest, Pod)
    mode, wait, batch = views_pods.mode(pod), conversion.max_wait, pods.is_batch(pod)
    lines = [f"Its template makes {mode}{' batch' if batch else ''} pods."]
    if wait is not None and not wait.never:
        lines.append(f"They fall back to ordinary pods after {wait} without idle capacity.")
    if is_preemptible(pod) and not batch:
        lines.append("They are preemptible: under an ElasticQuota they may borrow, and be evicted.")
    size, warnings = None, list(conversion.warnings)
    try:
        if size := _gang_size(pod, job_spec):
            lines.append(f"Under an ElasticQuota they pass the gate as a gang of {size:,}.")
    except BadInput as error:
        warnings.append(str(error))
    if is_preemptible(pod):
        warnings += on_retries(job_spec)
    lines += (Problem(f"Warning: {warning}.") for warning in warnings)
    if conversion.isolation:
        lines += admission.unconverted(session)
    data = {
        "mode": mode,
        "maxWait": None if wait is None else str(wait),
        "preemptible": is_preemptible(pod),
        "gangSize": size,
        "requests": pods.requests(pod),
        "warnings": warnings,
    }
    return Section(lines, {"template": data})


def _gang_size(pod: Pod, job_spec: FullJobSpec) -> int | None:
    if GANG_SIZE not in pod.annotations or pods.pod_group_of(pod):
        return None
    size = pods.parse_size(pod.annotations[GANG_SIZE])
    if GANG not in pod.labels and size > (most := pods_at_once(msgspec.structs.asdict(job_spec))):
        raise BadInput(
            f"its gang of {size:,} is never complete, since a Job runs only {count(most, 'pod')} at once; "
            "annotate --gang sets the size that fits"
        )
    return size


def _quota_sections(session: Session, name: str) -> list[Section]:
    """Where it stands in the tree, who waits in it, and who uses what it leaves idle."""
    reader = QuotaReader(session)
    if name not in reader.tree.quotas:
        if reader.hidden:
            raise Forbidden(f"cannot explain elasticquota/{name}: you lack the permission to list elasticquotas")
        raise NotFound(f"there is no elasticquota/{name}; kubectl coloc quota lists them")
    state = reader.states[name]
    own = state.quota
    beneath = [each for each in reader.tree.quotas.values() if own in each.path()]
    family = [each for each in reader.states.values() if each.quota in (*own.path(), *own.children)]
    idle_mins = status.idle_mins(state, reader.states)
    namespaces = {namespace for each in beneath for namespace in each.namespaces}
    data = {
        "elasticQuota": _quota_data(state) | {"lends": idle_mins},
        "quotas": quota.data(family),
        "source": reader.source,
    }
    return [
        Section(list(_place(own)), data),
        Section(quota.tree_lines(family)),
        Section(quota.problems(family) + ([reader.caveat] if reader.caveat else [])),
        Section([*_debts(state), *map(_idle_min, idle_mins)]),
        views_pods.waiting_section(session, namespaces, qualified=True),
    ]


def _quota_data(state: QuotaState) -> Json:
    own, spec = state.quota, state.quota.source.spec
    return quota.data([state])[0] | {
        "path": _path(own),
        "children": [child.name for child in own.children],
        "namespaceSelector": spec.namespace_selector,
        "weight": spec.weight,
        "lend": spec.lend,
        "strict": own.strict,
    }


def _path(quota: Quota) -> list[str]:
    return [each.name for each in quota.path()][::-1]


def _place(quota: Quota) -> Iterator[str]:
    subject, spec = f"elasticquota/{quota.name}", quota.source.spec
    if quota.children:
        yield f"{subject} is shared by {_some('quota', [child.name for child in quota.children])}."
    elif quota.namespaces:
        yield f"{subject} covers {_some('namespace', quota.namespaces)}."
    else:
        yield f"{subject} covers no namespace."
    if spec.namespace_selector and quota.selected:
        yield f"It has {len(quota.selected):,} of them by its namespaceSelector."
    elif spec.namespace_selector:
        yield "Its namespaceSelector adds none."
    if quota.parent:
        siblings = [each.name for each in quota.parent.children if each is not quota]
        beside = f", beside {first_few(siblings, _MOST_NAMES)}" if siblings else ""
        yield f"It is under {' > '.join(_path(quota.parent))}{beside}, with a weight of {spec.weight}."
    else:
        yield f"It is at the top of the tree, with a weight of {spec.weight}."
    if not spec.lend:
        yield "It does not lend its idle min."
    if quota.strict:
        yield "It is strict: pods are refused while the webhook is down."


def _some(noun: str, names: list[str]) -> str:
    return f"{count(len(names), noun)}: {first_few(names, _MOST_NAMES)}"


def _debts(state: QuotaState) -> Iterator[str]:
    owed = [f"{api.humanize(name, each.borrowed)} of {name}" for name, each in state.resources.items() if each.borrowed]
    if owed:
        yield f"It borrows {' and '.join(owed)}. Its preemptible pods may be evicted if an owner needs the room."


def _idle_min(unused: status.IdleMin) -> str:
    idle = f"It leaves {api.humanize(unused.resource, unused.idle)} of its {unused.resource} min idle"
    if not unused.borrowers:
        return f"{idle}, and no quota borrows that."
    named = [f"{name} ({api.humanize(unused.resource, amount)})" for name, amount in unused.borrowers.items()]
    return f"{idle}. Borrowers: {first_few(named, _MOST_NAMES)}."
