"""Managed claims, as `status`, `explain` and `volumes` show them.

The controller stores no statistics, since that would be a write each pass. So the plugin reads them with the user's own
rights, makes the controller's plan from them, and completes it by the controller's Warnings.
"""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from coloc.api import ApiError, Forbidden, NotFound
from coloc.config.values import Amount, PrometheusAccess
from coloc.errors import ColocError
from coloc.kube import quantity
from coloc.kube.kinds import EVENTS, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Event, Json, Key, Metadata, Part, ResourceQuota
from coloc.kube.quantity import Duration
from coloc.kube.storage import CLAIMS, STORAGE_CLASSES, StorageClass, VolumeClaim
from coloc.names import CONTROLLER
from coloc.usage import kubelet
from coloc.usage.prometheus import ProxiedPrometheus
from coloc.volumes import claims, stats
from coloc.volumes.claims import ENABLED, mounted_on_nodes, resized_at, resized_to
from coloc.volumes.growth import WARNINGS, GrowthPlanner, State, Verdict
from coloc.volumes.settings import group_claims, policy_of, written_for
from coloc.volumes.stats import StatsByClaim
from coloc.volumes.target import Field, Target, TargetFault, field_of
from coloc_plugin.output import Problem, Section, age, bar, count, paragraphs, table
from coloc_plugin.prometheus_flags import URL_VARIABLE, flag
from coloc_plugin.session import Session

_TIMEOUT = 5  # Seconds. From outside the cluster, packets for its Prometheus often just vanish.
# The controller repeats a lasting Warning every half hour, so an older one is about something that has ended.
_CURRENT_SECONDS = 35 * 60
# What only the controller may know: how the API server answered its write, and what the user may not read.
_REFUSALS = {WARNINGS[each]: each for each in (State.FAILED, State.TARGET_FAILED, State.NOT_EXPANDABLE, State.STALLED)}
# What the plan goes on to find when it cannot see such a refusal.
_PAST_A_REFUSAL = State.LIMIT_REACHED, State.COOLING_DOWN, State.QUOTA_EXCEEDED
# What it reports only of a claim that is low.
_WHEN_LOW = {"WouldResize", *_REFUSALS, WARNINGS[State.LIMIT_REACHED], WARNINGS[State.QUOTA_EXCEEDED]}
_ROWS = 5
_QUIET = (State.HEALTHY, State.UNKNOWN, State.INACTIVE)

size = partial(quantity.humanize, "storage")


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
    everyone = group_claims(claims, _storage_classes(session, claims), session.config)
    groups = [group for group in everyone if any(shown(member.claim) for member in group.members)]
    members = {member.claim.key: member.claim for group in groups for member in group.members}
    if not members:
        return []
    samples = _statistics(session, members, given, ask_kubelets)
    events, now = _latest_events(session, list(members.values())), session.clock.now()
    reads = partial(_field, session), partial(_quotas, session)
    planner = GrowthPlanner(session.config.volumes, now, samples, *reads, known_low=events, inspect=inspect)
    planned = [verdict for group in groups for verdict in planner.plan(group).verdicts]
    verdicts = [_completed(verdict, events.get(verdict.claim.key), now) for verdict in planned]
    return sorted((v for v in verdicts if shown(v.claim)), key=lambda v: (-_fullness(v), v.claim.key))


def _storage_classes(session: Session, claims: Sequence[VolumeClaim]) -> dict[str, StorageClass]:
    if not claims:
        return {}
    listed = session.cluster.try_list(STORAGE_CLASSES)
    if listed is not None:
        return {each.name: each for each in listed}
    # Tenants often may not. A claim that was given a limit is then taken to be of a class that lets it grow.
    expandable = StorageClass(Metadata(annotations={ENABLED: "true"}), allow_volume_expansion=True)
    return {claim.storage_class: expandable for claim in claims}


def _fullness(verdict: Verdict) -> float:
    """A claim in trouble with no statistics is most likely the fullest of all."""
    if verdict.sample:
        return max(verdict.sample.byte_share, verdict.sample.inode_share or 0)
    return 2 if verdict.troubled else -1


def _statistics(
    session: Session, wanted: Collection[Key], given: PrometheusAccess | None, ask_kubelets: bool
) -> StatsByClaim:
    """`given` replaces the config's source. Whatever cannot be had is named in `session.missing`."""
    settings, timeout = session.config.volumes, Duration(session.flags.request_timeout or _TIMEOUT)
    if not given and (url := os.environ.get(URL_VARIABLE)):
        given = PrometheusAccess(url, name=lambda setting: URL_VARIABLE if setting == "url" else flag(setting))
    if not (given or settings.has_source):
        cure = "set volumes.prometheusUrl or volumes.source in the chart's values"
        if session.config_is_hidden:
            cure = f"name a Prometheus in {URL_VARIABLE}"
        session.lacks(f"volume statistics: {cure}")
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
            return stats.from_prometheus({**only, **settings.prometheus_matchers, **access.matchers}, store.ask)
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
    running = partial(session.api.list, PODS, fields="status.phase=Running", cached=True)
    pods = (pod for namespace in sorted({namespace for namespace, _ in wanted}) for pod in running(namespace))
    by_node = (
        session.cluster.attempt("list pods, to find volume statistics", lambda: mounted_on_nodes(pods, wanted)) or {}
    )
    for node, mounted in sorted(by_node.items()):
        try:
            samples |= stats.from_kubelet(kubelet.proxied_metrics(api, node), mounted, session.clock.now())
        except Forbidden:
            session.lacks("volume statistics, which take the permission to get nodes/proxy")
            break
        except ColocError as error:
            session.lacks(f"the volume statistics of node {node}: {error}")
    return samples


class _InvolvedObject(Part, frozen=True):
    uid: str = ""


class _ClaimEvent(Event, frozen=True):
    involved_object: _InvolvedObject = _InvolvedObject()


def _latest_events(session: Session, claims: Sequence[VolumeClaim]) -> dict[Key, Event]:
    namespaces = {claim.namespace for claim in claims}
    namespace = min(namespaces) if len(namespaces) == 1 else ""
    fields = f"involvedObject.kind={CLAIMS.kind},source={CONTROLLER}"
    events = session.cluster.try_list(EVENTS.into(_ClaimEvent), namespace, fields=fields)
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
    return session.cluster.try_list(RESOURCE_QUOTAS, namespace, permission="list resourcequotas") or []


def _field(session: Session, target: Target) -> Field | TargetFault | None:
    try:
        return field_of(target, session.api.find(target.kind, target.name, target.namespace))
    except Forbidden:
        session.lacks(f"the permission to get {target.plural}.{target.group}")
    except ApiError as error:
        session.lacks(f"{target}: {error}")
    return None


def claim(session: Session, name: str) -> Section:
    claims = session.cluster.list(CLAIMS, session.namespace)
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
        yield f"{name} is {_words(verdict.state)}: {verdict.detail}."
    if reason := idle_reason(session):
        yield Problem(f"Nothing will grow: {reason}.")


def _facts(verdict: Verdict, now: float) -> Iterator[tuple[str, str]]:
    claim, settings, sample = verdict.claim, verdict.settings, verdict.sample
    if settings is None:
        return
    if sample:
        below = _resolved(settings.threshold, size(settings.threshold.of(sample.size)))
        free = f"{size(sample.free)} of {size(sample.size)} free"
        yield "Bytes", f"{_gauge(sample.byte_share)}   {free}; grows below {below}"
        if sample.inode_share is not None:
            below = _resolved(settings.inodes_threshold, f"{settings.inodes_threshold.of(sample.inodes):,}")
            free = f"{sample.free_inodes:,} of {sample.inodes:,} free"
            yield "Inodes", f"{_gauge(sample.inode_share)}   {free}; grows below {below}"
    else:
        yield "Threshold", f"{settings.threshold.text} of bytes, {settings.inodes_threshold.text} of inodes"
    step = "no next step"
    if verdict.next_size:
        step = f"next {size(verdict.next_size)} (increase {settings.increase.text})"
    overruled = settings.limited_by_policy and claims.STORAGE_LIMIT in claim.annotations
    whose = " (the policy's, which no annotation can raise)" if overruled else ""
    yield "Size", f"{size(claim.capacity)}; {step}; limit {size(settings.limit)}{whose}"
    if target := settings.target:
        yield "Target", f"{target.path} of {target}, by the class {target.resource_class}"
    if settings.policy:
        yield "Policy", settings.policy
    if resized_at(claim) and resized_to(claim):
        ago = age(datetime.fromtimestamp(resized_at(claim), UTC), now)
        yield "Last resize", f"to {size(resized_to(claim))}, {ago} ago"


def _resolved(amount: Amount, figure: str) -> str:
    return figure if amount.share is None else f"{figure} ({amount.text})"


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
        lines += _rows(shown, namespaces=True)
    if len(notable) > len(shown):
        lines.append(f"And {len(notable) - len(shown):,} more: kubectl coloc volumes -A")
    problems = [f"{count(troubled, 'volume')} cannot grow"] if troubled else []
    return Section(lines, {"volumes": [data(verdict) for verdict in verdicts]}, problems)


def _claims(session: Session) -> list[VolumeClaim]:
    claims, namespace = session.cluster.visible(partial(session.cluster.list, CLAIMS, cached=True))
    if claims is None:
        session.lacks("the permission to list persistentvolumeclaims")
    elif namespace != session.scope:
        session.lacks(f"the permission to list persistentvolumeclaims outside {namespace}")
    return claims or []


def _rows(verdicts: Sequence[Verdict], *, namespaces: bool, wide: bool = False) -> list[str]:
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
    return paragraphs(_rows(verdicts, namespaces=namespaces, wide=wide), troubles)


def _gauge(used: float) -> str:
    # Rounded down: 100% should mean full.
    return f"{bar(1000, round(used * 1000))} {int(used * 100 + 1e-9):3}%"


def _words(state: State) -> str:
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
    target = filesystem = None
    if settings and (of := settings.target):
        target = {"class": of.resource_class, "kind": of.kind.kind, "name": of.name, "path": str(of.path)}
    if sample:
        filesystem = {
            "size": sample.size,
            "free": sample.free,
            "inodes": sample.inodes or None,
            "freeInodes": sample.free_inodes if sample.inodes else None,
        }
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
        "target": target,
        "filesystem": filesystem,
    }


def _row(verdict: Verdict) -> list[str]:
    claim, sample, state = verdict.claim, verdict.sample, _words(verdict.state)
    used = "unknown"
    if sample:
        inodes = sample.inode_share or 0
        used = f"{_gauge(inodes)} of inodes" if inodes > sample.byte_share else _gauge(sample.byte_share)
    return [
        claim.name,
        used,
        size(claim.capacity) if claim.capacity else "-",
        size(verdict.next_size) if verdict.next_size else "-",
        size(verdict.settings.limit) if verdict.settings else "-",
        Problem(state) if verdict.troubled else state,
    ]


def _extras(verdict: Verdict) -> list[str]:
    settings = verdict.settings
    inodes = verdict.sample.inode_share if verdict.sample else None
    return [
        "-" if inodes is None else f"{inodes:.0%}",
        verdict.claim.storage_class or "-",
        str(settings.target) if settings and settings.target else "-",
        settings.policy if settings and settings.policy else "-",
    ]
