"""Sorts claims into the groups that grow together: one claim alone, or all those that one operator field sizes."""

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
    limited_by: str = ""  # The claim that has it.
    limiting_policy: str = ""  # Set if that claim has it from a policy.
    # The latest resize that the claims of another field of the same resource have on record.
    neighbour_resized_at: float = 0

    @property
    def namespace(self) -> str:
        return self.sized[0].namespace

    def bound(self, limit: int, claim: VolumeClaim, policy: str = "") -> None:
        """Of equal limits, a policy's is named, since raising an annotation would not help."""
        current = self.limit, not self.limiting_policy, self.limited_by
        if not self.limited_by or (limit, not policy, claim.name) < current:
            self.limit, self.limited_by, self.limiting_policy = limit, claim.name, policy


def group_claims(
    claims: Iterable[VolumeClaim], storage_classes: Mapping[str, StorageClass], config: Config
) -> list[ClaimGroup]:
    groups: dict[object, ClaimGroup] = {}
    for claim in claims:
        if claim.terminating:
            continue
        policy = settings.policy_of(claim, config)
        written = settings.written_for(claim, policy)
        target = _target(written, claim, config)
        group = groups.setdefault(target or claim.key, ClaimGroup(target))
        group.sized.append(claim)
        try:
            if limit := settings.limit_in(written):
                group.bound(limit, claim)
        except BadSetting:
            group.bound(0, claim)
        if policy:
            group.bound(policy.limit, claim, policy.name)
            # Annotations may name another target. The policy's still sizes this claim, whichever claim has it raised.
            if sizing := _target(settings.implied_by(policy, claim), claim, config):
                groups.setdefault(sizing, ClaimGroup(sizing)).bound(policy.limit, claim, policy.name)
        if member := _member(claim, storage_classes.get(claim.storage_class), config):
            group.members.append(member)
    _note_neighbour_resizes(groups.values())
    return [group for group in groups.values() if group.members]


def _target(written: Mapping[str, str], claim: VolumeClaim, config: Config) -> Target | None:
    try:
        return settings.target_in(written, claim.namespace, config.operator_aware_resizing)
    except BadTarget:
        return None


def _note_neighbour_resizes(groups: Iterable[ClaimGroup]) -> None:
    by_resource: dict[tuple[str, ...], list[ClaimGroup]] = defaultdict(list)
    for group in groups:
        if group.target and group.sized:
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
