"""Sorts claims into the groups that grow together: one claim alone, or all those that one operator field sizes."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from coloc.config import Config
from coloc.volumes import settings
from coloc.volumes.pvc import StorageClass, VolumeClaim
from coloc.volumes.settings import BadSetting, BadTarget, Settings
from coloc.volumes.target import Target


@dataclass(frozen=True, slots=True)
class ManagedClaim:
    """A claim that coloc manages, with its settings or what is wrong with them."""

    claim: VolumeClaim
    settings: Settings | BadSetting
    expandable: bool


@dataclass(slots=True)
class ClaimGroup:
    """The claims that one write expands."""

    target: Target | None
    members: list[ManagedClaim] = field(default_factory=list)
    # Every claim that the operator would grow, managed or not, since each has a limit and counts against quota.
    sized: list[VolumeClaim] = field(default_factory=list)
    limit: int = 0  # The smallest of their limits. 0 if one cannot be read.
    limited_by: str = ""
    # The latest resize that the claims of another field of the same resource have on record.
    neighbour_resized_at: float = 0

    @property
    def namespace(self) -> str:
        return self.sized[0].namespace

    def bound(self, limit: int, claim: VolumeClaim) -> None:
        if not self.limited_by or (limit, claim.name) < (self.limit, self.limited_by):
            self.limit, self.limited_by = limit, claim.name


def group_claims(
    claims: Iterable[VolumeClaim], storage_classes: Mapping[str, StorageClass], config: Config
) -> list[ClaimGroup]:
    groups: dict[object, ClaimGroup] = {}
    for claim in claims:
        if claim.terminating:
            continue
        written = settings.written_for(claim, settings.policy_of(claim, config))
        target = None
        with contextlib.suppress(BadTarget):
            target = settings.target_in(written, claim.namespace, config.operator_aware_resizing)
        group = groups.setdefault(target or claim.key, ClaimGroup(target))
        group.sized.append(claim)
        try:
            if limit := settings.limit_in(written):
                group.bound(limit, claim)
        except BadSetting:
            group.bound(0, claim)
        if member := _member(claim, storage_classes.get(claim.storage_class), config):
            group.members.append(member)
    _note_neighbour_resizes(groups.values())
    return [group for group in groups.values() if group.members]


def _note_neighbour_resizes(groups: Iterable[ClaimGroup]) -> None:
    by_resource: dict[tuple[str, ...], list[ClaimGroup]] = defaultdict(list)
    for group in groups:
        if group.target:
            by_resource[group.target.resource].append(group)
    for neighbours in by_resource.values():
        latest = max(_resized_at(group) for group in neighbours)
        for group in neighbours:
            if _resized_at(group) < latest:
                group.neighbour_resized_at = latest


def _resized_at(group: ClaimGroup) -> float:
    return max(claim.resized_at for claim in group.sized)


def _member(claim: VolumeClaim, storage_class: StorageClass | None, config: Config) -> ManagedClaim | None:
    resolved: Settings | BadSetting | None
    try:
        resolved = settings.resolve(claim, storage_class, config)
    except BadSetting as error:
        resolved = error
    if resolved is None:
        return None
    return ManagedClaim(claim, resolved, expandable=bool(storage_class and storage_class.allow_volume_expansion))
