"""Why a claim did or did not grow."""

from collections.abc import Iterator
from datetime import UTC, datetime

from coloc.api import NotFound
from coloc.config.amount import Amount
from coloc.volumes import pvc as names
from coloc.volumes.pvc import CLAIMS, VolumeClaim
from coloc.volumes.settings import policy_of, written_for
from coloc.volumes.verdict import State, Verdict
from coloc_plugin.output import Problem, Section, age
from coloc_plugin.session import Session
from coloc_plugin.views.volumes import report
from coloc_plugin.views.volumes.reads import assess
from coloc_plugin.views.volumes.report import size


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
    return Section(lines, {"volume": report.data(verdict)})


def _unmanaged(session: Session, claim: VolumeClaim) -> Iterator[str]:
    policy = policy_of(claim, session.config)
    written = written_for(claim, policy)
    command = f"kubectl coloc annotate pvc/{claim.name} -n {claim.namespace} --storage-limit SIZE"
    if claim.terminating:
        yield f"pvc/{claim.name} is being deleted, so coloc leaves it alone."
        return
    if reason := report.out_of_scope(session, claim.namespace):
        yield f"coloc does not grow pvc/{claim.name}: {reason}."
        return
    if policy and not policy.limit:
        yield f"coloc does not grow pvc/{claim.name}: the policy {policy.name} has a storageLimit of 0."
        return
    if session.config_is_hidden and written.get(names.ENABLED) != "false":
        yield f"pvc/{claim.name} does not ask to grow. Cannot tell whether a policy in coloc's config grows it."
        return
    if written.get(names.ENABLED) == "false":
        reason, command = f'{names.ENABLED} is "false" on it', f"{command} --enabled"
    elif names.STORAGE_LIMIT not in written:
        reason = f"it has no {names.STORAGE_LIMIT}, and no policy selects it"
    elif not written[names.STORAGE_LIMIT].strip("0.KMGTPEi"):
        reason = f"its {names.STORAGE_LIMIT} is 0"
    else:
        reason = f'{names.ENABLED} is not "true" on it or on its StorageClass'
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
        yield f"{name} is {report.words(verdict.state)}: {verdict.detail}."
    if reason := report.idle_reason(session):
        yield Problem(f"Nothing will grow: {reason}.")


def _facts(verdict: Verdict, now: float) -> Iterator[tuple[str, str]]:
    claim, settings, sample = verdict.claim, verdict.settings, verdict.sample
    if settings is None:
        return
    if sample:
        below = _resolved(settings.threshold, size(settings.threshold.of(sample.size)))
        yield (
            "Bytes",
            f"{report.gauge(sample.used)}   {size(sample.free)} of {size(sample.size)} free; grows below {below}",
        )
        if sample.inodes_used is not None:
            below = _resolved(settings.inodes_threshold, f"{settings.inodes_threshold.of(sample.inodes):,}")
            free = f"{sample.free_inodes:,} of {sample.inodes:,} free"
            yield "Inodes", f"{report.gauge(sample.inodes_used)}   {free}; grows below {below}"
    else:
        yield "Threshold", f"{settings.threshold.text} of bytes, {settings.inodes_threshold.text} of inodes"
    step = (
        f"next {size(verdict.next_size)} (increase {settings.increase.text})" if verdict.next_size else "no next step"
    )
    overruled = settings.limited_by_policy and names.STORAGE_LIMIT in claim.annotations
    whose = " (the policy's, which no annotation can raise)" if overruled else ""
    yield "Size", f"{size(claim.capacity)}; {step}; limit {size(settings.limit)}{whose}"
    if resize_target := settings.target:
        yield "Target", f"{resize_target.path} of {resize_target}, by the class {resize_target.resource_class}"
    if settings.policy:
        yield "Policy", settings.policy
    if claim.resized_at and claim.resized_to:
        ago = age(datetime.fromtimestamp(claim.resized_at, UTC), now)
        yield "Last resize", f"to {size(claim.resized_to)}, {ago} ago"


def _resolved(amount: Amount, figure: str) -> str:
    return figure if amount.share is None else f"{figure} ({amount.text})"
