"""The controller's plan, worked out from what the user may read, and completed by the controller's Warnings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from coloc.api import ApiError, Forbidden
from coloc.config.prometheus import PrometheusAccess
from coloc.kube.kinds import EVENTS, RESOURCE_QUOTAS
from coloc.kube.objects import Event, Key, Metadata, Part, ResourceQuota
from coloc.names import CONTROLLER
from coloc.volumes import pvc as names
from coloc.volumes import target
from coloc.volumes.groups import group_claims
from coloc.volumes.growth import GrowthPlanner
from coloc.volumes.pvc import CLAIMS, STORAGE_CLASSES, StorageClass, VolumeClaim
from coloc.volumes.storage_quota import StorageQuotaUsage
from coloc.volumes.target import Field, Target, TargetFault
from coloc.volumes.verdict import WARNINGS, State, Verdict
from coloc_plugin.output import age
from coloc_plugin.session import Session
from coloc_plugin.views.volumes import statistics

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
    samples = statistics.read(session, members, given=given, ask_kubelets=ask_kubelets)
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
    expandable = StorageClass(Metadata(annotations={names.ENABLED: "true"}), allow_volume_expansion=True)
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
            current_since = max(session.clock.now() - _CURRENT_SECONDS, claim.resized_at + 1)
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
