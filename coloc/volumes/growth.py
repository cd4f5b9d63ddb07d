"""Whether a group of claims grows now, to what size, and if not, why.

A claim is low when its free bytes or inodes are below their thresholds. A volume never shrinks, so a low claim is due
only if nothing speaks against it: no expansion is underway, the statistics are of its own filesystem and were taken
after its last change, more bytes would help, its limit and StorageClass allow it, and its cooldown is over. A group
grows to the largest size that any of its claims is due for, if the namespace's quota leaves that much.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from coloc.config.volumes import VolumesConfig
from coloc.kube import quantity
from coloc.kube.objects import Key, ResourceQuota
from coloc.kube.quantity import Duration
from coloc.kube.storage import VolumeClaim
from coloc.volumes import claims
from coloc.volumes.claims import StorageQuotaUsage, resized_at, resized_to
from coloc.volumes.settings import BadSetting, BadTarget, ClaimGroup, ManagedClaim, Settings
from coloc.volumes.stats import VolumeStats
from coloc.volumes.target import Field, ResizingOff, Target, TargetFault

GIB = 2**30
# A kubelet measures a volume every one to two minutes. Until then, it reports the size before the expansion.
_KUBELET_LAG = 120
_COOLDOWN_PASSES = 4
# Drivers round sizes up, and not all of them say so. Past this multiple of the next size, no rounding explains it.
_FAR_LARGER = 2
_CLOCK_SLACK = 2  # Between the controller's markers and the API server's managedFields, both in whole seconds.
_IGNORE_INODES = f"{claims.INODES_THRESHOLD} to 0%"

_size = partial(quantity.to_quantity, "storage")


class State(StrEnum):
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

    @property
    def spent_markers(self) -> list[str]:
        if self.settings is None or self.sample is None:
            return []
        return claims.spent_markers(self.claim, self.settings.pre_capacity, self.sample)


@dataclass(frozen=True, slots=True)
class GrowthPlan:
    """A verdict for each managed claim of a group, and the size to write now, if any."""

    verdicts: list[Verdict]
    size: int | None = None
    field: Field | None = None

    @property
    def due(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.state is State.DUE]

    def refused(self, state: State, detail: str, fix: str) -> "GrowthPlan":
        return GrowthPlan(
            [replace(v, state=state, detail=detail, fix=fix) if v.state is State.DUE else v for v in self.verdicts]
        )


@dataclass(frozen=True, slots=True)
class GrowthPlanner:
    """Decides for each group of claims, from the statistics of one pass. The controller and the plugin both use it.

    It reads a target only for a claim that is low or awaits its operator, and quotas only for a group that is due.
    """

    config: VolumesConfig
    now: float
    samples: Mapping[Key, VolumeStats]
    read_target: Callable[[Target], Field | TargetFault | None]  # None if the reader cannot tell.
    quotas_in: Callable[[str], Sequence[ResourceQuota]]
    known_low: Collection[Key] = ()  # For a reader with no statistics: those that the controller has reported.
    inspect: bool = False  # Read every target, and report a fault in it for a healthy claim too.
    _quota_usage: StorageQuotaUsage = field(default_factory=StorageQuotaUsage)

    def plan(self, group: ClaimGroup) -> GrowthPlan:
        read = self._read(group)
        verdicts = [self._verdict(member, group, read) for member in group.members]
        sizes = [verdict.next_size or 0 for verdict in verdicts if verdict.state is State.DUE]
        if not sizes:
            return GrowthPlan(verdicts)
        size = max(sizes)
        verdicts = [replace(v, next_size=size) if v.state is State.DUE else v for v in verdicts]
        plan = GrowthPlan(verdicts, size, read if isinstance(read, Field) else None)
        if shortage := self._quota_usage.shortage(self.quotas_in(group.namespace), group.sized, size):
            return plan.refused(State.QUOTA_EXCEEDED, f"cannot grow to {_size(size)}: {shortage}", "Raise the quota")
        return plan

    def assume(self, group: ClaimGroup, size: int) -> None:
        """The group has been expanded, so later groups have that much less quota."""
        self._quota_usage.charge(self.quotas_in(group.namespace), group.sized, size)

    def _read(self, group: ClaimGroup) -> Field | TargetFault | None:
        if group.target is None:
            return None
        if not (self.inspect or any(self._low(member) or _awaits_operator(member) for member in group.members)):
            return None
        read = self.read_target(group.target)
        if isinstance(read, Field) and read.raised_at <= group.neighbour_resized_at + _CLOCK_SLACK:
            return replace(read, raised_at=0)  # That write was for another field, and must not hold this one up.
        return read

    def _verdict(self, member: ManagedClaim, group: ClaimGroup, read: Field | TargetFault | None) -> Verdict:
        claim, settings, sample = member.claim, member.settings, self._sample(member.claim)
        if isinstance(settings, BadSetting):
            state = State.INVALID_TARGET if isinstance(settings, BadTarget) else State.INVALID_ANNOTATION
            return Verdict(claim, state, settings.detail, settings.fix, sample=sample)
        if reason := _inactive(claim):
            return Verdict(claim, State.INACTIVE, reason, settings=settings)
        field = read if isinstance(read, Field) else None
        if settings.target and field and field.path:
            settings = replace(settings, target=replace(settings.target, path=field.path))

        check = _Check(self.config, self.now, claim, settings, group, field)
        low, size = self._low(member), _next_size(claim.capacity, settings, group.limit)
        if underway := check.underway():
            finding = underway
        elif group.target and read is None and resized_to(claim) > claim.request:
            finding = _Finding(State.AWAITING_OPERATOR, f"{group.target} was raised to {_size(resized_to(claim))}")
        elif isinstance(read, TargetFault) and (low or self.inspect):
            state = State.NOT_EXPANDABLE if isinstance(read, ResizingOff) else State.TARGET_FAILED
            finding = _Finding(state, read.detail, read.fix)
        elif low:
            finding = check.objection(sample, size, member.expandable) or _Finding(State.DUE, low)
        elif sample:
            finding = _Finding(State.HEALTHY, "it has room")
        else:
            finding = _Finding(State.UNKNOWN, "there are no recent statistics for it")
        return Verdict(claim, *finding, settings, sample, next_size=size if size > claim.capacity else None)

    def _sample(self, claim: VolumeClaim) -> VolumeStats | None:
        sample = self.samples.get(claim.key)
        # One from before the claim existed is that of an earlier claim of the same name.
        oldest = max(self.now - self.config.stale_after, claim.created.timestamp())
        return sample if sample and sample.time >= oldest else None

    def _low(self, member: ManagedClaim) -> str:
        if isinstance(member.settings, BadSetting) or _inactive(member.claim):
            return ""
        if sample := self._sample(member.claim):
            return _shortfall(sample, member.settings)
        return "the controller has reported it low" if member.claim.key in self.known_low else ""


class _Finding(NamedTuple):
    state: State
    detail: str
    fix: str = ""


@dataclass(frozen=True, slots=True)
class _Check:
    """The reasons why one claim should not grow now. Each method returns one, or None."""

    config: VolumesConfig
    now: float
    claim: VolumeClaim
    settings: Settings
    group: ClaimGroup
    field: Field | None

    def underway(self) -> _Finding | None:
        """An expansion that has been asked for, by anyone, and has not reached the claim's capacity."""
        claim, field, patience = self.claim, self.field, self.config.stall_after
        if claim.request > claim.capacity:
            requested = _size(claim.request)
            if failure := _failure(claim):
                detail = f"the expansion to {requested} failed: {failure}"
                return _Finding(State.FAILED, detail, "See the storage driver's Events")
            if not self._overdue(self._marked_at(claim.request) or claim.metadata.last_write()):
                return _Finding(State.EXPANDING, f"the storage driver is expanding it to {requested}")
            fix = "Check the storage driver and its resizer"
            if claim.status.holds("FileSystemResizePending"):
                fix = "The filesystem grows when a pod mounts it: start or restart one"
            return _Finding(State.STALLED, f"the expansion to {requested} has not finished in {patience}", fix)
        if field and field.size > claim.capacity:
            detail = f"{self.group.target} asks for {_size(field.size)}, and its operator has not resized the claim"
            if not self._overdue(self._marked_at(field.size) or field.raised_at or field.owner.last_write()):
                return _Finding(State.AWAITING_OPERATOR, f"{detail} yet")
            fix = "Check that the operator is running, and that this field sizes this claim"
            return _Finding(State.STALLED, f"{detail} in {patience}", fix)
        return None

    def objection(self, sample: VolumeStats | None, size: int, expandable: bool) -> _Finding | None:
        """To growing a low claim to `size`."""
        if sample:
            largest = max(size, self.claim.capacity) * _FAR_LARGER
            if doubt := self._shared(sample, largest) or self._unmeasured(sample) or self._futile(sample):
                return doubt
        return self._at_limit(sample) or self._fixed_size(expandable) or self._cooling()

    def _shared(self, sample: VolumeStats, largest: int) -> _Finding | None:
        """Statistics of a filesystem that is too large to be the claim's own."""
        if sample.size <= largest:
            return None
        capacity = self.claim.capacity
        how_much = "far larger" if sample.size > capacity * _FAR_LARGER else "larger"
        detail = f"its statistics are of a filesystem {how_much} than the claim's {_size(capacity)}, such as a share"
        fix = "Free space on that filesystem, or enlarge it; if it is this claim's alone, request its real size"
        return _Finding(State.NOT_EXPANDABLE, detail, fix)

    def _unmeasured(self, sample: VolumeStats) -> _Finding | None:
        """Statistics that describe the volume as it was before the last expansion, wholly or in part."""
        claim = self.claim
        changed = max(resized_at(claim), claim.metadata.last_write("status"), self._raised_at)
        overdue = self._overdue(changed or claim.metadata.last_write())
        if not self._size_followed(sample):
            if not overdue:
                detail = "its filesystem is still reported at the size before the last resize"
                return _Finding(State.AWAITING_STATISTICS, detail)
            detail = f"the claim has {_size(claim.capacity)}, but its filesystem has not grown since the last resize"
            retry = "raise the size by hand"
            if resized_at(claim):
                retry = f"remove {claims.PRE_CAPACITY} to let it grow again"
            fix = f"If it is on a full share or pool, free space there; otherwise restart its pod, or {retry}"
            return self._shared(sample, claim.capacity) or _Finding(State.STALLED, detail, fix)
        # Someone else may have expanded it, and a new scrape may hold an old measurement.
        lag = 0 if sample.is_about(claim.capacity) or sample.size > claim.capacity else _KUBELET_LAG
        if sample.time <= changed + lag:
            return _Finding(State.AWAITING_STATISTICS, "its statistics are older than its last change")
        if not (doubt := self._inconsistency(sample, lately=not overdue)):
            return None
        if not overdue:
            return _Finding(State.AWAITING_STATISTICS, doubt)
        fix = "Check the storage driver's statistics; if it is full, raise the size by hand"
        return _Finding(State.STALLED, doubt, fix)

    def _futile(self, sample: VolumeStats) -> _Finding | None:
        """A lack of inodes alone, on a filesystem where growth is not known to mend that."""
        if _lacks_bytes(sample, self.settings):
            return None
        lately = not self._overdue(resized_at(self.claim) + (self.settings.cooldown or 0))
        if claims.gained_no_inodes(self.claim, self.settings.pre_capacity, sample, lately=lately):
            detail = "it is low only on inodes, and its last expansion did not mend that"
            fix = f"Set {_IGNORE_INODES}, or remove {claims.PRE_INODES} to let it try one more step"
        elif self._markers_stripped and not sample.free_inodes:  # Each step would look like the first.
            detail = "it reports no free inodes, and has no record of whether the last expansion brought any"
            fix = f"Raise the size by hand if more bytes help, or set {_IGNORE_INODES}"
        else:
            return None
        return _Finding(State.NOT_EXPANDABLE, detail, fix)

    def _at_limit(self, sample: VolumeStats | None) -> _Finding | None:
        """Its own limit, or that of a claim which the same field sizes."""
        settings, group = self.settings, self.group
        if group.limit > self.claim.capacity:
            return None
        name, policy = group.limited_by, group.limiting_policy
        sibling = f"pvc/{name}, which {group.target} sizes with the same field"
        whose = f"the {_size(group.limit)} limit of {sibling}"
        if settings.limit <= self.claim.capacity:
            name, whose = self.claim.name, f"its limit of {_size(settings.limit)}"
            policy = settings.policy if settings.limited_by_policy else ""
        elif not (group.limit or policy):
            detail = f"it needs to grow, but cannot without the limit of {sibling}"
            return _Finding(State.INVALID_ANNOTATION, detail, f"Correct {claims.STORAGE_LIMIT} on pvc/{name}")
        raising = f"raise {claims.STORAGE_LIMIT} on pvc/{name}"
        if policy:
            raising = f"have an admin raise storageLimit in the policy {policy}"
        fix = f"Free some space, or {raising}"
        if sample and not _lacks_bytes(sample, settings):
            fix = f"It lacks only inodes: delete files, {raising}, or set {_IGNORE_INODES}"
        return _Finding(State.LIMIT_REACHED, f"it needs to grow, but has reached {whose}", fix)

    def _fixed_size(self, expandable: bool) -> _Finding | None:
        if expandable:
            return None
        if name := self.claim.storage_class:
            detail = f"it needs to grow, but storageclass/{name} does not allow expansion"
            fix = "Set allowVolumeExpansion: true on it, if its driver can expand volumes"
        else:
            detail, fix = "it needs to grow, but has no StorageClass", "Move the data to a larger claim"
        return _Finding(State.NOT_EXPANDABLE, detail, fix)

    def _cooling(self) -> _Finding | None:
        cooldown, marked_at = self.settings.cooldown, resized_at(self.claim)
        if cooldown is None:
            # With a marker of the last resize, it has been shown by now that the filesystem was measured anew.
            marked = self.settings.pre_capacity is not None and self._raised_at <= marked_at + _CLOCK_SLACK
            cooldown = min(_KUBELET_LAG, _COOLDOWN_PASSES * self.config.interval) if marked else _KUBELET_LAG
        left = max(marked_at, self._raised_at) + cooldown - self.now
        if left > 0:
            return _Finding(State.COOLING_DOWN, f"it grew lately, and may again in {Duration(round(left) or 1)}")
        return None

    def _size_followed(self, sample: VolumeStats) -> bool:
        """Whether the filesystem has grown with the last expansion, by the best record that there is."""
        if expansion := claims.last_expansion(self.claim, self.settings.pre_capacity, sample):
            return expansion.size_followed
        if self._markers_stripped:
            return sample.is_about(self.claim.capacity)
        # An expansion that someone took back will never change the filesystem. Waiting for it would be for ever.
        withdrawn = resized_to(self.claim) > self.claim.capacity
        return withdrawn or self.settings.pre_capacity != sample.size

    def _inconsistency(self, sample: VolumeStats, *, lately: bool) -> str:
        """Why a low sample cannot be believed, or nothing. `lately` is whether the claim has just changed.

        What is free must be low by the used figure too. That allows for reserved blocks, and a small expansion
        can hide in the allowance. So after an expansion, the free bytes must also have risen with the size.
        """
        settings, by_usage = self.settings, sample.by_usage()
        if not _lacks_bytes(sample, settings):
            return "" if _shortfall(by_usage, settings) else "its used and free inodes do not add up to their total"
        if not _lacks_bytes(by_usage, settings):
            return "its used and free bytes do not add up to its filesystem's size"
        unaccounted = by_usage.free > sample.free
        if expansion := claims.last_expansion(self.claim, settings.pre_capacity, sample):
            lags = not expansion.free_followed and (lately or unaccounted)
        else:
            lags = self._markers_stripped and lately and unaccounted
        return "its free bytes have not risen with its filesystem's size" if lags else ""

    @property
    def _raised_at(self) -> float:
        return self.field.raised_at if self.field else 0

    @property
    def _markers_stripped(self) -> bool:
        """Whether coloc has raised the claim's target, and the claim has no record of it."""
        return bool(self._raised_at) and not resized_at(self.claim)

    def _marked_at(self, size: int) -> float:
        """When coloc asked for this size, or 0 if someone else did."""
        return resized_at(self.claim) if resized_to(self.claim) == size else 0

    def _overdue(self, since: float) -> bool:
        return 0 < since <= self.now - self.config.stall_after


def _shortfall(sample: VolumeStats, settings: Settings) -> str:
    """What is below its threshold, or nothing."""
    if _lacks_bytes(sample, settings):
        free, size = quantity.humanize("storage", sample.free), quantity.humanize("storage", sample.size)
        return f"{free} of {size} is free, below {settings.threshold.text}"
    if sample.inodes and sample.free_inodes < settings.inodes_threshold.of(sample.inodes):
        return f"{sample.free_inodes:,} of {sample.inodes:,} inodes are free, below {settings.inodes_threshold.text}"
    return ""


def _lacks_bytes(sample: VolumeStats, settings: Settings) -> bool:
    return sample.free < settings.threshold.of(sample.size)


def _next_size(capacity: int, settings: Settings, limit: int) -> int:
    wanted = capacity + settings.increase.of(capacity)
    whole_gibibytes = (wanted + GIB - 1) // GIB
    return min(limit, whole_gibibytes * GIB)


def _awaits_operator(member: ManagedClaim) -> bool:
    """Only for a bound claim: the others cost a tenant nothing, and each would cost a read on every pass."""
    return resized_to(member.claim) > member.claim.request and not _inactive(member.claim)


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
