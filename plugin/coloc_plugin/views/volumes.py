"""Managed claims, as `status`, `explain` and the other commands show them."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial

from coloc.api import ApiError, Forbidden, NotFound
from coloc.config.values import Amount, PrometheusAccess
from coloc.errors import ColocError
from coloc.kube import quantity
from coloc.kube.kinds import EVENTS, NODES, RESOURCE_QUOTAS
from coloc.kube.objects import Event, Json, Key, Metadata, Part, ResourceQuota
from coloc.kube.quantity import Duration
from coloc.kube.storage import CLAIMS, STORAGE_CLASSES, StorageClass, VolumeClaim
from coloc.names import CONTROLLER
from coloc.usage.prometheus import ProxiedPrometheus
from coloc.volumes import claims, reads, stats, target
from coloc.volumes.claims import ENABLED, PODS_WITH_CLAIMS, StorageQuotaUsage, resized_at, resized_to
from coloc.volumes.growth import WARNINGS, GrowthPlanner, State, Verdict
from coloc.volumes.settings import group_claims, policy_of, written_for
from coloc.volumes.stats import StatsByClaim
from coloc.volumes.target import Field, Target, TargetFault
from coloc_plugin.output import Problem, Section, age, bar, count, paragraphs, table
from coloc_plugin.prometheus_flags import URL_VARIABLE, flag
from coloc_plugin.session import Session

# How verdicts look: as rows, and as data.


size = partial(quantity.humanize, "storage")


def rows(verdicts: Sequence[Verdict], *, namespaces: bool, wide: bool = False) -> list[str]:
    headers = ["NAMESPACE", "CLAIM", "USED", "SIZE", "NEXT", "LIMIT", "STATE"]
    cells = [[verdict.claim.namespace, *_row(verdict)] for verdict in verdicts]
    if wide:
        headers += ["INODES", "STORAGECLASS", "TARGET", "POLICY"]
        cells = [row + _extras(verdict) for row, verdict in zip(cells, verdicts, strict=True)]
    first = 0 if namespaces else 1
    return table(headers[first:], [row[first:] for row in cells])


def listing(verdicts: Sequence[Verdict], *, namespaces: bool, wide: bool) -> list[str]:
    """The table, and below it what is wrong with each claim that cannot grow."""
    troubles = []
    for verdict in verdicts:
        if verdict.troubled:
            name = "/".join(verdict.claim.key) if namespaces else verdict.claim.name
            troubles.append(Problem(f"{name}: {verdict.message}"))
    return paragraphs(rows(verdicts, namespaces=namespaces, wide=wide), troubles)


def gauge(used: float) -> str:
    # Rounded down: 100% should mean full.
    return f"{bar(1000, round(used * 1000))} {int(used * 100 + 1e-9):3}%"


def words(state: State) -> str:
    return re.sub(r"(?<=.)([A-Z])", r" \1", state).lower()


def idle_reason(session: Session) -> str:
    """Why a claim that is due will not grow, or nothing."""
    if not session.config.volumes.enabled:
        return "volumes.enabled is false"
    if session.controller_is_down:
        return "no controller is running"
    if not session.config_is_hidden and not session.config.volumes.has_source:
        return "the controller has no source of statistics"
    return "the controller only observes" if session.config.observing else ""


def out_of_scope(session: Session, namespace: str) -> str:
    """Why no claim of this namespace is managed, or nothing."""
    if session.config.volumes.covers(namespace):
        return ""
    return f"volumes.namespaces does not list {namespace}, and only an admin can add it"


def data(verdict: Verdict) -> Json:
    claim, settings, sample = verdict.claim, verdict.settings, verdict.sample
    resize_target = settings.target if settings else None
    return {
        "namespace": claim.namespace,
        "name": claim.name,
        "state": verdict.state.value,
        "detail": verdict.detail,
        "fix": verdict.fix or None,
        "storageClass": claim.storage_class,
        "capacity": claim.capacity,
        "request": claim.request,
        "next": verdict.next_size,
        "limit": settings.limit if settings else None,
        "policy": settings.policy if settings and settings.policy else None,
        "target": resize_target
        and {
            "class": resize_target.resource_class,
            "kind": resize_target.kind.kind,
            "name": resize_target.name,
            "path": str(resize_target.path),
        },
        "filesystem": sample
        and {
            "size": sample.size,
            "free": sample.free,
            "inodes": sample.inodes or None,
            "freeInodes": sample.free_inodes if sample.inodes else None,
        },
    }


def _row(verdict: Verdict) -> list[str]:
    claim, sample, state = verdict.claim, verdict.sample, words(verdict.state)
    used = "unknown"
    if sample:
        inodes = sample.inodes_used or 0
        used = f"{gauge(inodes)} of inodes" if inodes > sample.used else gauge(sample.used)
    return [
        claim.name,
        used,
        size(claim.capacity) if claim.capacity else "-",
        size(verdict.next_size) if verdict.next_size else "-",
        size(verdict.settings.limit) if verdict.settings else "-",
        Problem(state) if verdict.troubled else state,
    ]


def _extras(verdict: Verdict) -> list[str]:
    inodes, settings = verdict.sample and verdict.sample.inodes_used, verdict.settings
    return [
        "-" if inodes is None else f"{inodes:.0%}",
        verdict.claim.storage_class or "-",
        str((settings and settings.target) or "-"),
        settings.policy if settings and settings.policy else "-",
    ]


# Statistics, read with the user's own rights. The controller stores none, since that would be a write each pass.


_TIMEOUT = 5  # Seconds. From outside the cluster, packets for its Prometheus often just vanish.


def read(
    session: Session, wanted: Collection[Key], *, given: PrometheusAccess | None = None, ask_kubelets: bool = True
) -> StatsByClaim:
    """`given` replaces the config's source. Whatever cannot be had is named in `session.missing`."""
    settings, timeout = session.config.volumes, Duration(session.flags.request_timeout or _TIMEOUT)
    if not given and (url := os.environ.get(URL_VARIABLE)):
        given = PrometheusAccess(url, name=lambda setting: URL_VARIABLE if setting == "url" else flag(setting))
    if not (given or settings.has_source):
        cure = "set volumes.prometheusUrl or volumes.source in the chart's values"
        session.lacks(
            f"volume statistics: {f'name a Prometheus in {URL_VARIABLE}' if session.config_is_hidden else cure}"
        )
        return {}
    if not given and settings.source == "kubelet":
        return _from_kubelets(session, wanted, timeout) if ask_kubelets else {}
    # Never the config's files: the cluster must not get to choose a file of the user's to send somewhere.
    access = given or PrometheusAccess(settings.prometheus_url, name=flag)
    access = replace(access, tenant=access.tenant or settings.prometheus_tenant)
    namespaces = {namespace for namespace, _ in wanted}
    only = {"namespace": min(namespaces)} if len(namespaces) == 1 else {}
    try:
        with ProxiedPrometheus(access, timeout, lambda: session.api) as store:
            return stats.gather({**only, **settings.prometheus_matchers, **access.matchers}, store.ask)
    except stats.AmbiguousClaims as error:
        # With the config's source, the controller refuses these claims too, and only the config can mend that.
        if problem := error.about(wanted, given or settings.prometheus):
            session.lacks(f"volume statistics: {problem}")
        return error.others
    except ColocError as error:
        way_out = "" if given else f". Set {URL_VARIABLE} to an address that you can reach"
        session.lacks(f"volume statistics: {error}{way_out}")
        return {}


def _from_kubelets(session: Session, wanted: Collection[Key], timeout: float) -> StatsByClaim:
    samples: StatsByClaim = {}
    api = session.api.with_options(timeout=timeout, attempts=1)
    claims_by_node = session.attempt("list pods, to find volume statistics", lambda: _claims_by_node(session, wanted))
    for node, mounted in sorted((claims_by_node or {}).items()):
        try:
            samples |= reads.from_kubelet(
                api, NODES.path(name=node, subresource="proxy") + "/metrics", mounted, session.clock.now()
            )
        except Forbidden:
            session.lacks("volume statistics, which take the permission to get nodes/proxy")
            break
        except ColocError as error:
            session.lacks(f"the volume statistics of node {node}: {error}")
    return samples


def _claims_by_node(session: Session, wanted: Collection[Key]) -> dict[str, set[Key]]:
    claims_by_node: dict[str, set[Key]] = defaultdict(set)
    for namespace in sorted({namespace for namespace, _ in wanted}):
        for pod in session.api.list(PODS_WITH_CLAIMS, namespace, fields="status.phase=Running", cached=True):
            for claim in pod.claims:
                if (namespace, claim) in wanted:
                    claims_by_node[pod.spec.node_name].add((namespace, claim))
    return claims_by_node


# The controller's plan, worked out from what the user may read, and completed by the controller's Warnings.


# The controller repeats a lasting Warning every half hour, so an older one is about something that has ended.
_CURRENT_SECONDS = 35 * 60
# What only the controller may know: how the API server answered its write, and what the user may not read.
_REFUSALS = {WARNINGS[each]: each for each in (State.FAILED, State.TARGET_FAILED, State.NOT_EXPANDABLE, State.STALLED)}
# What the plan goes on to find when it cannot see such a refusal.
_PAST_A_REFUSAL = State.LIMIT_REACHED, State.COOLING_DOWN, State.QUOTA_EXCEEDED
# What it reports only of a claim that is low.
_WHEN_LOW = {"WouldResize", *_REFUSALS, WARNINGS[State.LIMIT_REACHED], WARNINGS[State.QUOTA_EXCEEDED]}


class _InvolvedObject(Part, frozen=True):
    """The object that an Event is about."""

    uid: str = ""


class _ClaimEvent(Event, frozen=True):
    """An Event about a PersistentVolumeClaim, with the claim's UID."""

    involved_object: _InvolvedObject = _InvolvedObject()


def assess(
    session: Session,
    claims: Sequence[VolumeClaim],
    shown: Callable[[VolumeClaim], bool] = lambda _: True,
    *,
    inspect: bool = False,
    given: PrometheusAccess | None = None,
    ask_kubelets: bool = True,
) -> list[Verdict]:
    """For the managed claims that are `shown`, fullest first. The others may share a field with one."""
    everyone = group_claims(claims, storage_classes(session, claims), session.config)
    groups = [group for group in everyone if any(shown(member.claim) for member in group.members)]
    members = {member.claim.key: member.claim for group in groups for member in group.members}
    if not members:
        return []
    samples = read(session, members, given=given, ask_kubelets=ask_kubelets)
    events_by_claim = _latest_events(session, list(members.values()))
    quotas_in = cache(partial(_quotas, session))
    now = session.clock.now()
    planner = GrowthPlanner(session.config.volumes, now, samples, events_by_claim)
    verdicts = []
    for group in groups:
        field = None
        if group.target and (inspect or planner.needs_target(group)):
            field = _field(session, group.target)
        plan = planner.plan(group, field, inspect=inspect)
        if plan.size:
            plan = plan.with_shortage(StorageQuotaUsage().shortage(quotas_in(group.namespace), group.sized, plan.size))
        verdicts += [_completed(verdict, events_by_claim.get(verdict.claim.key), now) for verdict in plan.verdicts]
    return sorted((v for v in verdicts if shown(v.claim)), key=lambda v: (-_fullness(v), v.claim.key))


def storage_classes(session: Session, claims: Sequence[VolumeClaim]) -> dict[str, StorageClass]:
    if not claims:
        return {}
    listed = session.attempt("list storageclasses", lambda: session.api.list(STORAGE_CLASSES))
    if listed is not None:
        return {each.name: each for each in listed}
    # Tenants often may not. A claim that was given a limit is then taken to be of a class that lets it grow.
    expandable = StorageClass(Metadata(annotations={ENABLED: "true"}), allow_volume_expansion=True)
    return {claim.storage_class: expandable for claim in claims}


def _fullness(verdict: Verdict) -> float:
    """A claim in trouble with no statistics is most likely the fullest of all."""
    if verdict.sample:
        return max(verdict.sample.used, verdict.sample.inodes_used or 0)
    return 2 if verdict.troubled else -1


def _latest_events(session: Session, claims: Sequence[VolumeClaim]) -> dict[Key, Event]:
    namespaces = {claim.namespace for claim in claims}
    namespace = min(namespaces) if len(namespaces) == 1 else ""
    fields = f"involvedObject.kind={CLAIMS.kind},source={CONTROLLER}"
    where = f" in {namespace}" if namespace else ""
    events = session.attempt(
        f"list events{where}", lambda: session.api.list(EVENTS.into(_ClaimEvent), namespace, fields=fields)
    )
    by_uid = {claim.metadata.uid: claim for claim in claims}
    latest: dict[Key, Event] = {}
    for event in sorted(events or (), key=lambda event: event.time):
        claim = by_uid.get(event.involved_object.uid)
        if claim and event.reason in _WHEN_LOW:
            current_since = max(session.clock.now() - _CURRENT_SECONDS, resized_at(claim) + 1)
            if event.time.timestamp() >= current_since:
                latest[claim.key] = event
    return latest


def _completed(verdict: Verdict, event: Event | None, now: float) -> Verdict:
    guessed = verdict.state is State.DUE or (verdict.sample is None and verdict.state in _PAST_A_REFUSAL)
    if guessed and event and event.reason in _REFUSALS:
        detail, _, fix = event.message.removesuffix(".").rpartition(". ")
        said = f"{detail or fix} (reported {age(event.time, now)} ago)"
        return replace(verdict, state=_REFUSALS[event.reason], detail=said, fix=fix if detail else "")
    return verdict


def _quotas(session: Session, namespace: str) -> list[ResourceQuota]:
    return session.attempt("list resourcequotas", lambda: session.api.list(RESOURCE_QUOTAS, namespace)) or []


def _field(session: Session, resize_target: Target) -> Field | TargetFault | None:
    try:
        return target.field_of(
            resize_target, session.api.find(resize_target.kind, resize_target.name, resize_target.namespace)
        )
    except Forbidden:
        session.lacks(f"the permission to get {resize_target.plural}.{resize_target.group}")
    except ApiError as error:
        session.lacks(f"{resize_target}: {error}")
    return None


# Why a claim did or did not grow.


def claim(session: Session, name: str) -> Section:
    claims = session.api.list(CLAIMS, session.namespace)
    found = next((each for each in claims if each.name == name), None)
    if found is None:
        raise NotFound(f"there is no pvc/{name} in namespace {session.namespace}")
    verdicts = assess(session, claims, lambda each: each is found, inspect=True)
    if not verdicts:
        return Section(list(_unmanaged(session, found)), {"volume": None})
    [verdict] = verdicts
    lines = list(_headline(session, verdict))
    if facts := list(_facts(verdict, session.clock.now())):
        lines += ["", *(f"{label:<13} {fact}" for label, fact in facts)]
    return Section(lines, {"volume": data(verdict)})


def _unmanaged(session: Session, claim: VolumeClaim) -> Iterator[str]:
    policy = policy_of(claim, session.config)
    written = written_for(claim, policy)
    command = f"kubectl coloc annotate pvc/{claim.name} -n {claim.namespace} --storage-limit SIZE"
    if claim.terminating:
        yield f"pvc/{claim.name} is being deleted, so coloc leaves it alone."
        return
    if reason := out_of_scope(session, claim.namespace):
        yield f"coloc does not grow pvc/{claim.name}: {reason}."
        return
    if policy and not policy.limit:
        yield f"coloc does not grow pvc/{claim.name}: the policy {policy.name} has a storageLimit of 0."
        return
    if session.config_is_hidden and written.get(claims.ENABLED) != "false":
        yield f"pvc/{claim.name} does not ask to grow. Cannot tell whether a policy in coloc's config grows it."
        return
    if written.get(claims.ENABLED) == "false":
        reason, command = f'{claims.ENABLED} is "false" on it', f"{command} --enabled"
    elif claims.STORAGE_LIMIT not in written:
        reason = f"it has no {claims.STORAGE_LIMIT}, and no policy selects it"
    elif not written[claims.STORAGE_LIMIT].strip("0.KMGTPEi"):
        reason = f"its {claims.STORAGE_LIMIT} is 0"
    else:
        reason = f'{claims.ENABLED} is not "true" on it or on its StorageClass'
    yield f"coloc does not grow pvc/{claim.name}: {reason}."
    yield f"To have it grow: {command}"


def _headline(session: Session, verdict: Verdict) -> Iterator[str]:
    name = f"pvc/{verdict.claim.name}"
    if verdict.troubled:
        yield Problem(f"{name} cannot grow: {verdict.detail}.")
        if verdict.fix:
            yield f"Fix: {verdict.fix}."
    elif verdict.state is State.DUE:
        yield f"{name} is due to grow to {size(verdict.next_size or 0)}: {verdict.detail}."
    elif verdict.state is State.HEALTHY:
        yield f"{name} need not grow: {verdict.detail}."
    elif verdict.state is State.UNKNOWN:
        yield f"How full {name} is cannot be told: {verdict.detail}."
    else:
        yield f"{name} is {words(verdict.state)}: {verdict.detail}."
    if reason := idle_reason(session):
        yield Problem(f"Nothing will grow: {reason}.")


def _facts(verdict: Verdict, now: float) -> Iterator[tuple[str, str]]:
    claim, settings, sample = verdict.claim, verdict.settings, verdict.sample
    if settings is None:
        return
    if sample:
        below = _resolved(settings.threshold, size(settings.threshold.of(sample.size)))
        yield (
            "Bytes",
            f"{gauge(sample.used)}   {size(sample.free)} of {size(sample.size)} free; grows below {below}",
        )
        if sample.inodes_used is not None:
            below = _resolved(settings.inodes_threshold, f"{settings.inodes_threshold.of(sample.inodes):,}")
            free = f"{sample.free_inodes:,} of {sample.inodes:,} free"
            yield "Inodes", f"{gauge(sample.inodes_used)}   {free}; grows below {below}"
    else:
        yield "Threshold", f"{settings.threshold.text} of bytes, {settings.inodes_threshold.text} of inodes"
    step = (
        f"next {size(verdict.next_size)} (increase {settings.increase.text})" if verdict.next_size else "no next step"
    )
    overruled = settings.limited_by_policy and claims.STORAGE_LIMIT in claim.annotations
    whose = " (the policy's, which no annotation can raise)" if overruled else ""
    yield "Size", f"{size(claim.capacity)}; {step}; limit {size(settings.limit)}{whose}"
    if resize_target := settings.target:
        yield "Target", f"{resize_target.path} of {resize_target}, by the class {resize_target.resource_class}"
    if settings.policy:
        yield "Policy", settings.policy
    if resized_at(claim) and resized_to(claim):
        ago = age(datetime.fromtimestamp(resized_at(claim), UTC), now)
        yield "Last resize", f"to {size(resized_to(claim))}, {ago} ago"


def _resolved(amount: Amount, figure: str) -> str:
    return figure if amount.share is None else f"{figure} ({amount.text})"


# The volumes in `status`: how many there are, and those that need a look.


_ROWS = 5
_QUIET = (State.HEALTHY, State.UNKNOWN, State.INACTIVE)


def section(session: Session, show_all: bool) -> Section:
    settings = session.config.volumes
    if not (settings.enabled and settings.has_source):
        return Section()
    claims = _claims(session)
    # Asking kubelets takes a list of pods and a call for each node, which is too much for `status`.
    verdicts = sorted(assess(session, claims, ask_kubelets=False), key=lambda verdict: not verdict.troubled)
    if not verdicts:
        return Section()
    troubled = sum(verdict.troubled for verdict in verdicts)
    notable = [verdict for verdict in verdicts if verdict.state not in _QUIET]
    tallies = {
        "managed": len(verdicts),
        "blocked": troubled,
        "growing": len(notable) - troubled,
        "with no statistics here": sum(verdict.state is State.UNKNOWN for verdict in verdicts),
    }
    lines = ["Volumes: " + ", ".join(f"{number:,} {what}" for what, number in tallies.items() if number) + "."]
    if shown := verdicts if show_all else notable[:_ROWS]:
        lines += rows(shown, namespaces=True)
    if len(notable) > len(shown):
        lines.append(f"And {len(notable) - len(shown):,} more: kubectl coloc volumes -A")
    problems = [f"{count(troubled, 'volume')} cannot grow"] if troubled else []
    return Section(lines, {"volumes": [data(verdict) for verdict in verdicts]}, problems)


def _claims(session: Session) -> list[VolumeClaim]:
    claims, namespace = session.list_visible(lambda namespace: session.api.list(CLAIMS, namespace, cached=True))
    if claims is None:
        session.lacks("the permission to list persistentvolumeclaims")
    elif namespace != session.scope:
        session.lacks(f"the permission to list persistentvolumeclaims outside {namespace}")
    return claims or []
