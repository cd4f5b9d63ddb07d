"""What `explain` says of admission: a pod's class, when it falls back, and what a namespace does to its pods."""

import copy
import math
from collections.abc import Iterator
from contextlib import suppress

from coloc.admission import fallback, history, resources, warnings
from coloc.admission.classify import Classification, ClassReason, PodClass, classify, is_batch_namespace
from coloc.admission.convert import convert
from coloc.admission.fallback import WHY, FallbackReason, Patience, fell_back
from coloc.admission.policy import (
    CAPPED,
    YIELDING,
    NamespacePolicy,
    fallback_growth,
    is_capped,
    isolation_of,
    quota_refusal,
    unheld,
)
from coloc.config.sections import MaxWait
from coloc.errors import BadInput, quoted
from coloc.kube import jobs, pods, quantity
from coloc.kube.jobs import CRON_JOBS, JOBS
from coloc.kube.kinds import LIMIT_RANGES, PRIORITY_CLASSES, RESOURCE_QUOTAS
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Metadata, Object, Pod, timestamp
from coloc.kube.quantity import Amounts, Duration
from coloc.names import CAPPED_BY, CLASS, FALLBACK, ISOLATION, MAX_WAIT
from coloc.quota.api import GATE
from coloc_plugin.output import Problem, Section, sentence, table
from coloc_plugin.session import Session
from coloc_plugin.views.quota import QuotaReader

UNWEIGHABLE = "only the scheduler can weigh host ports, required pod affinity and resource claims"

_LAST_DATE = 253_402_300_799  # The end of the year 9999. A wait may be longer than any date.


def class_section(session: Session, pod: Pod, manifest: Json) -> Section:
    data: Json = {"reason": None, "detail": None, "cappedBy": pod.annotations.get(CAPPED_BY), "containers": []}
    if pods.is_batch(pod):
        with suppress(BadInput):  # The lines say what is broken.
            data["containers"] = [
                {"name": name, "requests": size.requests, "limits": size.limits}
                for (_, name), size in resources.of_pod(pod).items()
            ]
        return Section(list(_batch_pod(pod)), {"admission": data})
    if fell_back(pod):
        found, lines = Classification(PodClass.SERVICE, ClassReason.FELL_BACK), _fallback_reason(pod)
    else:
        namespace = session.cluster.namespace(pod.namespace) or Object(Metadata(name=pod.namespace))
        found = classify(pod, is_batch_namespace(namespace), session.config.admission.exclude)
        lines = _ordinary_pod(session, pod, manifest, namespace, found)
    reason = "not-converted" if found.converts else found.reason.name.lower().replace("_", "-")
    return Section(list(lines), {"admission": data | {"reason": reason, "detail": found.detail or None}})


def _fallback_reason(pod: Pod) -> Iterator[str]:
    """Of a pod that fell back. That is as intended, so it is no Problem."""
    written = pod.annotations[FALLBACK]
    yield f"It fell back to an ordinary pod: {WHY.get(written, f'its {FALLBACK} is {quoted(written)}')}."
    if written == FallbackReason.UNKNOWN:
        yield f"Either the controller's watches were behind, or it is that {UNWEIGHABLE}."
    yield "Quotas and autoscalers treat it like any other pod."
    if fallback.is_replaced(pod) and not (pod.spec.node_name or pod.finished):
        yield "If it cannot start, it returns to idle capacity when there is some."


def _batch_pod(pod: Pod) -> Iterator[str]:
    if is_capped(pod):
        yield "It is a capped batch pod: the kernel enforces its limits, and its CPU can be throttled in place."
        if obstacle := pod.annotations.get(CAPPED_BY):
            yield Problem(f"It was to be yielding, but {quoted(obstacle)} needs native requests or limits.")
    else:
        yield "It is a yielding batch pod: it has the lowest CPU weight, and its limits are enforced by eviction."
    yield from (Problem(sentence(caution)) for caution in warnings.on_autoscalers(pod, ()))
    try:
        sizes = resources.of_pod(pod)
    except BadInput as error:
        yield Problem(f"Its annotation is broken: {error}")
        return
    rows = [(name, _listed(size.requests), _listed(size.limits)) for (_, name), size in sizes.items()]
    yield from table(("CONTAINER", "REQUESTS", "LIMITS"), rows)


def _listed(amounts: Amounts) -> str:
    return quantity.joined(quantity.quantities(amounts)) or "none"


def _ordinary_pod(
    session: Session, pod: Pod, manifest: Json, namespace: Object, found: Classification
) -> Iterator[str]:
    admission = session.config.admission
    if found.reason is ClassReason.NOT_OPTED_IN:
        yield "It is an ordinary pod: it has not opted in."
    elif found.reason is ClassReason.SYSTEM:
        yield "It is an ordinary pod: coloc never converts static pods, or those of system namespaces."
    elif found.reason is ClassReason.EXCLUDED:
        yield f"It is an ordinary pod: it is {found.detail}, which no label of its namespace or owner opts in."
    elif found.reason is ClassReason.POD_LABEL and not found.converts:
        yield f"It is an ordinary pod: its label is {CLASS}={pod.labels[CLASS]}."
    elif (outcome := convert(_as_created(manifest), policy(session, namespace), admission)).isolation:
        yield Problem(
            "It opted in but is an ordinary pod: it was created before its label, or with no controller at work."
        )
        yield "Only a new pod can be converted, so recreate it."
    else:
        yield from (Problem(f"It opted in, but {warning}.") for warning in outcome.warnings)


def _as_created(manifest: Json) -> Json:
    """A copy without the node that the scheduler chose. A binding has no field manager, so one tells of a pin."""
    manifest = copy.deepcopy(manifest)
    owned = (entry.get("fieldsV1", {}) for entry in manifest["metadata"].get("managedFields", ()))
    if not any("f:nodeName" in fields.get("f:spec", ()) for fields in owned):
        manifest["spec"].pop("nodeName", None)
    return manifest


def fallback_section(session: Session, pod: Pod) -> Section:
    if fell_back(pod):
        return Section(data={"fallback": {"reason": pod.annotations[FALLBACK]}})
    waits = pods.is_batch(pod) and not (pod.spec.node_name or pod.finished or pod.terminating)
    return outlook(session, pod) if waits else Section()


def outlook(session: Session, pod: Pod) -> Section:
    """Of a batch pod that has no node."""
    if ISOLATION not in pod.annotations:
        return _never("It never falls back: it requests batch resources by itself.")
    namespace: Object | None = Object()
    if MAX_WAIT not in pod.annotations:
        namespace = session.cluster.namespace(pod.namespace)
    if namespace is None:
        return Section([f"Whether it falls back depends on its namespace's {MAX_WAIT}."])
    if MAX_WAIT not in {*pod.annotations, *namespace.annotations} and session.config_is_hidden:
        return Section(["Whether it falls back depends on the cluster's default, admission.maxWait."])
    try:
        wait = fallback.max_wait(pod, namespace, session.config.admission)
    except BadInput as error:
        return _never(Problem(f"It cannot fall back: {error}."))
    if not fallback.may_fall_back(pod):
        return _never(*_not_replaced(pod, wait))
    if wait.never:
        return _never(*_waits_for_ever(pod))
    patience, blocker = _patience(session, pod, wait), _blocker(session, pod)
    lines = [_countdown(patience, patience.due - session.clock.now())]
    if blocker:
        lines.append(Problem(f"As things are, it cannot fall back: {blocker}."))
    return Section(lines, {"fallback": {"due": timestamp(min(patience.due, _LAST_DATE)), "blockedBy": blocker}})


def _patience(session: Session, pod: Pod, wait: MaxWait) -> Patience:
    owner, find = jobs.owner(pod), session.cluster.try_find
    job = find(JOBS, owner.name, pod.namespace) if owner else None
    parent = fallback.cron_job_name(job)
    cron_job = find(CRON_JOBS, parent, pod.namespace) if parent else None
    return fallback.patience(pod, history.of(pod), wait, job, cron_job)


def _never(*lines: str) -> Section:
    return Section(lines, {"fallback": {"due": None, "blockedBy": ""}})


def _not_replaced(pod: Pod, wait: MaxWait) -> Iterator[str]:
    owner = pod.controller
    why = f"its {owner.kind} may not replace it" if owner else "nothing would replace a bare pod"
    yield f"It never falls back: {why}, so coloc decides only when it is created."
    if wait.never:
        yield f"New pods fall back too, unless their {MAX_WAIT} is never."


def _waits_for_ever(pod: Pod) -> Iterator[str]:
    if MAX_WAIT in pod.annotations:
        yield f"It never falls back: its own {MAX_WAIT} is never."
        yield "Its template says so, or else requests batch resources by itself."
        return
    yield "It never falls back: it waits for idle capacity however long that takes."
    yield f"To limit that: kubectl coloc annotate -n {pod.namespace} pod/{pod.name} --max-wait 10m"
    yield "For later pods too, annotate its workload or its namespace."


def _countdown(patience: Patience, left: float) -> str:
    condition = "if an ordinary pod could start"
    if patience.shuns_idle:
        return f"It falls back {condition}, since {WHY[patience.reason]}."
    if left <= 0:
        return f"Its work has waited its {patience.wait}, so it falls back {condition}."
    return f"It is to fall back in {Duration(math.ceil(left))}, when its work has waited {patience.wait}, {condition}."


def _blocker(session: Session, pod: Pod) -> str:
    """As far as its namespace tells. The controller's Event FallbackBlocked has what lies beyond."""
    if session.controller_is_idle:
        return f"the controller is {session.controller_state}"
    if any(gate.name != GATE for gate in pod.spec.scheduling_gates):
        return "it is behind a scheduling gate"
    try:
        ordinary = fallback.as_ordinary(pod)
    except BadInput as error:
        return str(error)
    quotas = session.cluster.try_list(RESOURCE_QUOTAS, pod.namespace) or ()
    return quota_refusal(quotas, ordinary, fallback_growth(pod, ordinary))


def policy(session: Session, namespace: Object, own_priority: bool = False) -> NamespacePolicy:
    """Without what the user may not read."""
    cluster, name = session.cluster, namespace.name
    ranges = cluster.try_list(LIMIT_RANGES, name, permission="list limitranges")
    quotas = cluster.try_list(RESOURCE_QUOTAS, name, permission="list resourcequotas")
    classes = None
    if quotas or own_priority:  # A priority matters only to a quota's scope, and to an autoscaler.
        classes = cluster.try_list(PRIORITY_CLASSES)
    found = NamespacePolicy(namespace, ranges or (), quotas or (), classes or ())
    if unheld(found.quotas, ()) and session.converts:  # In this order, so that the lease is read only if it matters.
        return found.with_companions(lambda name: QuotaReader(session).tree.stated_caps(name))
    return found


def namespace_section(session: Session, around: NamespacePolicy) -> Section:
    namespace, config = around.namespace, session.config.admission
    subject, system = f"namespace/{namespace.name}", is_system_namespace(namespace.name)
    batch = is_batch_namespace(namespace) and not system
    data: Json = {"class": PodClass.BATCH if batch else PodClass.SERVICE}
    data |= dict.fromkeys(("isolation", "cappedBy", "maxWait", "problem"))
    if system:
        return Section([f"{subject} is a system namespace: coloc never converts its pods."], {"defaults": data})
    if batch:
        lines = [f"{subject} has opted in: its new pods are batch, unless they opt out or are of an excluded kind."]
    else:
        lines = [f"{subject} has not opted in: a pod is ordinary, unless it has the label {CLASS}=batch."]
    try:
        mode = isolation_of(Object(), namespace, config.isolation)
        wait = fallback.max_wait(Object(), namespace, config)
    except BadInput as error:
        data["problem"] = str(error)
        lines.append(Problem(f"Pods that go by its annotations stay ordinary: {error}."))
        return Section(lines, {"defaults": data})
    obstacle = around.against_yielding() if mode == YIELDING else ""
    data |= {"isolation": mode, "maxWait": str(wait)}
    if around.unheld:
        data["problem"] = around.why_unheld
        lines.append(Problem(f"Pods that opt in stay ordinary: {around.why_unheld}."))
    elif not obstacle:
        lines.append(f"Batch pods are {mode}, by {_origin(namespace, ISOLATION)}.")
    elif around.asks_for_capped(config):
        data |= {"isolation": CAPPED, "cappedBy": obstacle}
        lines.append(Problem(f"Batch pods are capped, not {mode}: {quoted(obstacle)} needs native requests or limits."))
    else:
        data["problem"] = f"they cannot be yielding, since {obstacle} needs native requests or limits"
        lines.append(Problem(f"Pods that opt in stay ordinary, unless they ask to be capped: {data['problem']}."))
    waits = "never fall back" if wait.never else f"fall back to ordinary pods after {wait} without idle capacity"
    lines.append(f"They {waits}, by {_origin(namespace, MAX_WAIT)}.")
    if session.config_is_hidden:
        lines.append("That is with the default config. Cannot tell whether this cluster's differs.")
    lines += unconverted(session)
    return Section(lines, {"defaults": data})


def unconverted(session: Session) -> Iterator[str]:
    """Why no pod becomes batch at present, if none does."""
    if session.controller_is_idle:
        yield Problem(f"The controller is {session.controller_state}, so new pods stay ordinary for now.")
    elif not session.config.capacity.enabled:
        yield Problem("capacity.enabled is false, so new pods stay ordinary.")


def _origin(namespace: Object, key: str) -> str:
    return f"its annotation {key}" if key in namespace.annotations else "the cluster's default"
