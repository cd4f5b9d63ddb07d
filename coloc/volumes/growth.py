"""Whether a group of claims grows now, to what size, and if not, why."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from coloc.config.volumes import VolumesConfig
from coloc.kube import quantity
from coloc.kube.objects import Key, timestamp
from coloc.kube.quantity import Duration
from coloc.kube.storage import VolumeClaim
from coloc.volumes import claims, stats
from coloc.volumes.claims import resized_at, resized_to
from coloc.volumes.settings import BadSetting, BadTarget, ClaimGroup, ManagedClaim, Settings
from coloc.volumes.stats import VolumeStats
from coloc.volumes.target import Field, ResizingOff, Target, TargetFault

# What coloc has concluded about one claim.


class State(StrEnum):
    """Whether a claim is growing, and if not, why."""

    HEALTHY = "Healthy"
    UNKNOWN = "Unknown"
    INACTIVE = "Inactive"
    DUE = "Due"
    COOLING_DOWN = "CoolingDown"
    AWAITING_OPERATOR = "AwaitingOperator"
    EXPANDING = "Expanding"
    AWAITING_STATISTICS = "AwaitingStatistics"
    LIMIT_REACHED = "LimitReached"
    NOT_EXPANDABLE = "NotExpandable"
    QUOTA_EXCEEDED = "QuotaExceeded"
    STALLED = "Stalled"
    FAILED = "Failed"
    INVALID_ANNOTATION = "InvalidAnnotation"
    INVALID_TARGET = "InvalidTarget"
    TARGET_FAILED = "TargetFailed"


# The states that take a person to end, with the reason of their Warning.
WARNINGS = {
    State.LIMIT_REACHED: "ResizeLimitReached",
    State.NOT_EXPANDABLE: "ResizeUnsupported",
    State.QUOTA_EXCEEDED: "ResizeQuotaExceeded",
    State.STALLED: "ResizeStalled",
    State.FAILED: "ResizeFailed",
    State.INVALID_ANNOTATION: "InvalidAnnotation",
    State.INVALID_TARGET: "ResizeCRInvalidConfig",
    State.TARGET_FAILED: "ResizeCRFailed",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """A claim's state and its reason. A warning holds no figure that drifts, so its repeats fold into one Event."""

    claim: VolumeClaim
    state: State
    detail: str
    fix: str = ""
    settings: Settings | None = None
    sample: VolumeStats | None = None
    next_size: int | None = None

    @property
    def troubled(self) -> bool:
        return self.state in WARNINGS

    @property
    def message(self) -> str:
        return f"{self.detail}. {self.fix}." if self.fix else self.detail


GIB = 2**30
# A kubelet measures a volume every one to two minutes. Until then, it reports the size before the expansion.
_KUBELET_LAG = 120
_COOLDOWN_PASSES = 4
# Drivers round sizes up, and not all of them say so. Past this multiple of the next size, no rounding explains it.
_FAR_LARGER = 2
_CLOCK_SLACK = 2  # Between the controller's markers and the API server's managedFields, both in whole seconds.
Finding = tuple[State, str, str]  # With its detail and its fix.


@dataclass(frozen=True, slots=True)
class GrowthPlan:
    """A verdict for each managed claim of a group, and the size to write, if any."""

    verdicts: list[Verdict]
    size: int | None = None  # To write now.
    field: Field | None = None

    @property
    def due(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.state is State.DUE]

    def refused(self, state: State, detail: str, fix: str) -> "GrowthPlan":
        instead = [
            replace(v, state=state, detail=detail, fix=fix) if v.state is State.DUE else v for v in self.verdicts
        ]
        return GrowthPlan(instead, None, self.field)

    def with_shortage(self, shortage: str) -> "GrowthPlan":
        """The plan, refused if `StorageQuotaUsage.shortage` has found one."""
        if not (shortage and self.size):
            return self
        return self.refused(State.QUOTA_EXCEEDED, f"cannot grow to {_size(self.size)}: {shortage}", "Raise the quota")


@dataclass(frozen=True, slots=True)
class GrowthPlanner:
    """Decides for each group of claims, from the statistics of one pass."""

    config: VolumesConfig
    now: float
    samples: Mapping[Key, VolumeStats]
    known_low: Collection[Key] = ()  # For a reader with no statistics: those that the controller has reported.

    def needs_target(self, group: ClaimGroup) -> bool:
        """Only a claim that is low or awaits its operator is worth a read of its target."""
        return any(self._low(member) or _awaits_operator(member) for member in group.members)

    def plan(self, group: ClaimGroup, read: Field | TargetFault | None, *, inspect: bool = False) -> GrowthPlan:
        """`read` is the group's target, if it was read. `inspect` reports a fault in it for a healthy claim too.

        The plan ignores storage quota, so that quotas need only be read for a group that grows: see `with_shortage`.
        """
        fault = read if isinstance(read, TargetFault) else None
        field = read if isinstance(read, Field) else None
        if field and field.raised_at <= group.neighbour_resized_at + _CLOCK_SLACK:
            field = replace(field, raised_at=0)  # That write was for another field, and must not hold this one up.
        plan = GrowthPlan([self._verdict(member, group, field, fault, inspect) for member in group.members])
        if not plan.due:
            return plan
        size = max(verdict.next_size or 0 for verdict in plan.due)
        verdicts = [replace(v, next_size=size) if v.state is State.DUE else v for v in plan.verdicts]
        return GrowthPlan(verdicts, size, field)

    def _sample(self, claim: VolumeClaim) -> VolumeStats | None:
        sample = self.samples.get(claim.key)
        # One from before the claim existed is that of an earlier claim of the same name.
        oldest = max(self.now - self.config.stale_after, claim.created.timestamp())
        return sample if sample and sample.time >= oldest else None

    def _low(self, member: ManagedClaim) -> str:
        if isinstance(member.settings, BadSetting) or _inactive(member.claim):
            return ""
        if sample := self._sample(member.claim):
            return shortfall(sample, member.settings)
        return "the controller has reported it low" if member.claim.key in self.known_low else ""

    def _verdict(
        self, member: ManagedClaim, group: ClaimGroup, field: Field | None, fault: TargetFault | None, inspect: bool
    ) -> Verdict:
        claim, settings, sample = member.claim, member.settings, self._sample(member.claim)
        if isinstance(settings, BadSetting):
            state = State.INVALID_TARGET if isinstance(settings, BadTarget) else State.INVALID_ANNOTATION
            return Verdict(claim, state, settings.detail, settings.fix, sample=sample)
        if reason := _inactive(claim):
            return Verdict(claim, State.INACTIVE, reason, settings=settings)
        if settings.target and field and field.path:
            settings = replace(settings, target=replace(settings.target, path=field.path))
        low = self._low(member)
        size = next_size(claim.capacity, settings, group.limit)
        finding = self._underway(claim, group.target, field)
        target_unread = group.target is not None and field is None and fault is None
        if not finding and target_unread and resized_to(claim) > claim.request:
            finding = State.AWAITING_OPERATOR, f"{group.target} was raised to {_size(resized_to(claim))}", ""
        if not finding and fault and (low or inspect):
            state = State.NOT_EXPANDABLE if isinstance(fault, ResizingOff) else State.TARGET_FAILED
            finding = state, fault.detail, fault.fix
        if low:
            finding = (
                finding
                or _shared(claim, sample, max(size, claim.capacity) * _FAR_LARGER)
                or self._unmeasured(claim, settings, sample, field)
                or self._futile(claim, settings, sample, field)
                or _obstacle(member, settings, group, sample)
                or self._cooling(claim, settings, field)
                or (State.DUE, low, "")
            )
        elif sample:
            finding = finding or (State.HEALTHY, "it has room", "")
        state, detail, fix = finding or (State.UNKNOWN, "there are no recent statistics for it", "")
        return Verdict(claim, state, detail, fix, settings, sample, size if size > claim.capacity else None)

    def _underway(self, claim: VolumeClaim, target: Target | None, field: Field | None) -> Finding | None:
        """An expansion that has been asked for, by anyone, and has not reached the claim's capacity."""
        if claim.request > claim.capacity:
            requested = _size(claim.request)
            if failure := _failure(claim):
                return (
                    State.FAILED,
                    f"the expansion to {requested} failed: {failure}",
                    "See the storage driver's Events",
                )
            if not self._overdue(_marked_at(claim, claim.request) or claim.metadata.last_write()):
                return State.EXPANDING, f"the storage driver is expanding it to {requested}", ""
            fix = "Check the storage driver and its resizer"
            if claim.status.holds("FileSystemResizePending"):
                fix = "The filesystem grows when a pod mounts it: start or restart one"
            return State.STALLED, f"the expansion to {requested} has not finished in {self.config.stall_after}", fix
        if field and field.size > claim.capacity:
            detail = f"{target} asks for {_size(field.size)}, and its operator has not resized the claim"
            if not self._overdue(_marked_at(claim, field.size) or field.raised_at or field.owner.last_write()):
                return State.AWAITING_OPERATOR, f"{detail} yet", ""
            fix = "Check that the operator is running, and that this field sizes this claim"
            return State.STALLED, f"{detail} in {self.config.stall_after}", fix
        return None

    def _unmeasured(
        self, claim: VolumeClaim, settings: Settings, sample: VolumeStats | None, field: Field | None
    ) -> Finding | None:
        """Statistics that describe the volume as it was before the last expansion, wholly or in part."""
        if sample is None:
            return None
        changed = max(resized_at(claim), claim.metadata.last_write("status"), field.raised_at if field else 0)
        overdue = self._overdue(changed or claim.metadata.last_write())
        if not _size_followed(claim, settings, sample, field):
            if not overdue:
                detail = "its filesystem is still reported at the size before the last resize"
                return State.AWAITING_STATISTICS, detail, ""
            detail = f"the claim has {_size(claim.capacity)}, but its filesystem has not grown since the last resize"
            retry = (
                f"remove {claims.PRE_CAPACITY} to let it grow again" if resized_at(claim) else "raise the size by hand"
            )
            fix = f"If it is on a full share or pool, free space there; otherwise restart its pod, or {retry}"
            return _shared(claim, sample, claim.capacity) or (State.STALLED, detail, fix)
        # Someone else may have expanded it, and a new scrape may hold an old measurement.
        lag = 0 if stats.fits(claim, sample) or sample.size > claim.capacity else _KUBELET_LAG
        if sample.time <= changed + lag:
            return State.AWAITING_STATISTICS, "its statistics are older than its last change", ""
        if not (doubt := _inconsistency(claim, settings, sample, field, lately=not overdue)):
            return None
        if overdue:
            return State.STALLED, doubt, "Check the storage driver's statistics; if it is full, raise the size by hand"
        return State.AWAITING_STATISTICS, doubt, ""

    def _futile(
        self, claim: VolumeClaim, settings: Settings, sample: VolumeStats | None, field: Field | None
    ) -> Finding | None:
        """A lack of inodes alone, on a filesystem where growth is not known to mend that."""
        if sample is None or _lacks_bytes(sample, settings):
            return None
        lately = not self._overdue(resized_at(claim) + (settings.cooldown or 0))
        if stats.gained_none(claim, settings.pre_capacity, sample, lately=lately):
            fix = f"Set {stats.SWITCH_OFF}, or remove {claims.PRE_INODES} to let it try one more step"
            return State.NOT_EXPANDABLE, "it is low only on inodes, and its last expansion did not mend that", fix
        if _markers_stripped(claim, field) and not sample.free_inodes:  # Each step would look like the first.
            detail = "it reports no free inodes, and has no record of whether the last expansion brought any"
            return (
                State.NOT_EXPANDABLE,
                detail,
                f"Raise the size by hand if more bytes help, or set {stats.SWITCH_OFF}",
            )
        return None

    def _cooling(self, claim: VolumeClaim, settings: Settings, field: Field | None) -> Finding | None:
        raised_at = field.raised_at if field else 0
        cooldown = settings.cooldown
        if cooldown is None:
            # With a marker of the last resize, it has been shown by now that the filesystem was measured anew.
            marked = settings.pre_capacity is not None and raised_at <= resized_at(claim) + _CLOCK_SLACK
            cooldown = min(_KUBELET_LAG, _COOLDOWN_PASSES * self.config.interval) if marked else _KUBELET_LAG
        left = max(resized_at(claim), raised_at) + cooldown - self.now
        if left > 0:
            return State.COOLING_DOWN, f"it grew lately, and may again in {Duration(round(left) or 1)}", ""
        return None

    def _overdue(self, since: float) -> bool:
        return 0 < since <= self.now - self.config.stall_after


def _shared(claim: VolumeClaim, sample: VolumeStats | None, largest: int) -> Finding | None:
    """Statistics of a filesystem that is too large to be the claim's own."""
    if sample is None or sample.size <= largest:
        return None
    how_much = "far larger" if sample.size > claim.capacity * _FAR_LARGER else "larger"
    return (
        State.NOT_EXPANDABLE,
        f"its statistics are of a filesystem {how_much} than the claim's {_size(claim.capacity)}, such as a share",
        "Free space on that filesystem, or enlarge it; if it is this claim's alone, request its real size",
    )


def _size_followed(claim: VolumeClaim, settings: Settings, sample: VolumeStats, field: Field | None) -> bool:
    """Whether the filesystem has grown with the last expansion, by the best record that there is."""
    if expansion := stats.last_expansion(claim, settings.pre_capacity, sample):
        return expansion.size_followed
    if _markers_stripped(claim, field):
        return stats.fits(claim, sample)
    # An expansion that someone took back will never change the filesystem. Waiting for it would be for ever.
    withdrawn = resized_to(claim) > claim.capacity
    return withdrawn or settings.pre_capacity != sample.size


def _inconsistency(
    claim: VolumeClaim, settings: Settings, sample: VolumeStats, field: Field | None, *, lately: bool
) -> str:
    """Why a low sample cannot be believed, or nothing. `lately` is whether the claim has just changed.

    What is free must be low by the used figure too. That allows for reserved blocks, and a small expansion
    can hide in the allowance. So after an expansion, the free bytes must also have risen with the size.
    """
    by_usage = stats.by_usage(sample)
    if not _lacks_bytes(sample, settings):
        return "" if shortfall(by_usage, settings) else "its used and free inodes do not add up to their total"
    if not _lacks_bytes(by_usage, settings):
        return "its used and free bytes do not add up to its filesystem's size"
    unaccounted = by_usage.free > sample.free
    if expansion := stats.last_expansion(claim, settings.pre_capacity, sample):
        lags = not expansion.free_followed and (lately or unaccounted)
    else:
        lags = _markers_stripped(claim, field) and lately and unaccounted
    return "its free bytes have not risen with its filesystem's size" if lags else ""


def _markers_stripped(claim: VolumeClaim, field: Field | None) -> bool:
    """Whether coloc has raised the claim's target, and the claim has no record of it."""
    return bool(field and field.raised_at and not resized_at(claim))


def shortfall(sample: VolumeStats, settings: Settings) -> str:
    """What is below its threshold, or nothing."""
    if _lacks_bytes(sample, settings):
        free, size = (quantity.humanize("storage", figure) for figure in (sample.free, sample.size))
        return f"{free} of {size} is free, below {settings.threshold.text}"
    if sample.inodes and sample.free_inodes < settings.inodes_threshold.of(sample.inodes):
        return f"{sample.free_inodes:,} of {sample.inodes:,} inodes are free, below {settings.inodes_threshold.text}"
    return ""


def _lacks_bytes(sample: VolumeStats, settings: Settings) -> bool:
    return sample.free < settings.threshold.of(sample.size)


def next_size(capacity: int, settings: Settings, limit: int) -> int:
    wanted = capacity + settings.increase.of(capacity)
    whole_gibibytes = (wanted + GIB - 1) // GIB
    return min(limit, whole_gibibytes * GIB)


def markers(verdict: Verdict, size: int, now: float) -> dict[str, str | None]:
    """The annotations that record an expansion to `size`."""
    return {
        claims.PRE_CAPACITY: str(verdict.sample.size) if verdict.sample else None,
        claims.PRE_INODES: stats.inode_marker(verdict.sample),
        claims.PRE_BYTES: stats.marker(verdict.claim, verdict.sample),
        claims.RESIZED_AT: timestamp(now),
        claims.RESIZED_TO: _size(size),
    }


def spent_markers(verdict: Verdict) -> list[str]:
    """The records of an expansion that the statistics have borne out. Kept, they could forbid a later one."""
    claim, settings, sample = verdict.claim, verdict.settings, verdict.sample
    if not (settings and sample):
        return []
    spent = [claims.PRE_INODES] if stats.has_recovered(claim, settings.pre_capacity, sample) else []
    expansion = stats.last_expansion(claim, settings.pre_capacity, sample)
    if expansion and expansion.size_followed and expansion.free_followed:
        spent.append(claims.PRE_BYTES)
    return spent


def _marked_at(claim: VolumeClaim, size: int) -> float:
    """When coloc asked for this size, or 0 if someone else did."""
    return resized_at(claim) if resized_to(claim) == size else 0


def _awaits_operator(member: ManagedClaim) -> bool:
    """Only for a bound claim: the others cost a tenant nothing, and each would cost a read on every pass."""
    return resized_to(member.claim) > member.claim.request and not _inactive(member.claim)


def _obstacle(
    member: ManagedClaim, settings: Settings, group: ClaimGroup, sample: VolumeStats | None
) -> Finding | None:
    claim, name, policy = member.claim, group.limited_by, group.limiting_policy
    sibling = f"pvc/{name}, which {group.target} sizes with the same field"
    whose = f"the {_size(group.limit)} limit of {sibling}"
    if settings.limit <= claim.capacity:
        name, whose = claim.name, f"its limit of {_size(settings.limit)}"
        policy = settings.policy if settings.limited_by_policy else ""
    elif not (group.limit or policy):
        detail = f"it needs to grow, but cannot without the limit of {sibling}"
        return State.INVALID_ANNOTATION, detail, f"Correct {claims.STORAGE_LIMIT} on pvc/{name}"
    if group.limit <= claim.capacity:
        raising = f"raise {claims.STORAGE_LIMIT} on pvc/{name}"
        if policy:
            raising = f"have an admin raise storageLimit in the policy {policy}"
        fix = f"Free some space, or {raising}"
        if sample and not _lacks_bytes(sample, settings):
            fix = f"It lacks only inodes: delete files, {raising}, or set {stats.SWITCH_OFF}"
        return State.LIMIT_REACHED, f"it needs to grow, but has reached {whose}", fix
    if member.expandable:
        return None
    if not claim.storage_class:
        return State.NOT_EXPANDABLE, "it needs to grow, but has no StorageClass", "Move the data to a larger claim"
    detail = f"it needs to grow, but storageclass/{claim.storage_class} does not allow expansion"
    return State.NOT_EXPANDABLE, detail, "Set allowVolumeExpansion: true on it, if its driver can expand volumes"


def _inactive(claim: VolumeClaim) -> str:
    if claim.spec.volume_mode != "Filesystem":
        return "a block volume has no filesystem to measure"
    return "" if claim.status.phase == "Bound" and claim.capacity else "it is not bound"


def _failure(claim: VolumeClaim) -> str:
    for condition in claim.status.conditions:
        if condition.type in ("ControllerResizeError", "NodeResizeError") and condition.status == "True":
            return condition.message.rstrip(". ") or condition.type
    status = claim.status.allocated_resource_statuses.get("storage", "")
    return status if status.endswith(("Infeasible", "Failed")) else ""


def _size(size: int) -> str:
    return quantity.to_quantity("storage", size)
