"""Which claims coloc manages, with which settings, and in which groups; and the size at which a new claim starts.

A policy stands for annotations on the claims that it selects. A claim's own win over those, up to the policy's limit.
"""

import contextlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from coloc.config import Config, values, volumes
from coloc.config.values import Amount
from coloc.config.volumes import OperatorAwareResizing, ResourceClass, VolumePolicy
from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import LimitRange, Requirements, ResourceQuota
from coloc.kube.storage import CLAIMS, StorageClass, VolumeClaim
from coloc.names import OBJECT_NAME
from coloc.volumes import claims
from coloc.volumes.claims import StorageQuotaUsage, resized_at
from coloc.volumes.target import Target

T = TypeVar("T")

_DEFAULT = "10%"
_DEFAULT_INODES = values.inodes_threshold(_DEFAULT)
_NAME = re.compile(OBJECT_NAME)
# Only this name has an underscore, so people get it wrong.
_MISSPELLED_LIMIT = claims.PREFIX + "storage-limit"
_STATIC = "kubernetes.io/no-provisioner"


class BadSetting(BadInput):
    """An annotation on a claim that coloc cannot accept, and how to correct it."""

    def __init__(self, detail: str, fix: str) -> None:
        super().__init__(f"{detail}. {fix}.")
        self.detail, self.fix = detail, fix


class BadTarget(BadSetting):
    """The claim asks to grow through an operator, and does not say how."""


@dataclass(frozen=True, slots=True)
class Settings:
    """When one claim grows, by how much, and up to what limit."""

    limit: int
    threshold: Amount
    inodes_threshold: Amount
    increase: Amount
    cooldown: float | None
    pre_capacity: int | None
    target: Target | None
    policy: str
    limited_by_policy: bool


def policy_of(claim: VolumeClaim, config: Config) -> VolumePolicy | None:
    return next((policy for policy in config.volumes.policies if _selects(policy, claim)), None)


def written_for(claim: VolumeClaim, policy: VolumePolicy | None) -> Mapping[str, str]:
    """The claim's annotations, over those that its policy stands for. The policy's limit is also a ceiling."""
    own = {key: value for key, value in claim.annotations.items() if value or key == claims.TARGET_CLASS}
    if policy is None:
        return own
    with contextlib.suppress(BadSetting):  # A limit that cannot be read stays, so that it is reported.
        if (limit_in(own) or 0) > policy.limit:
            del own[claims.STORAGE_LIMIT]
    return _implied_by(policy, claim) | own


def _implied_by(policy: VolumePolicy, claim: VolumeClaim) -> dict[str, str]:
    """The annotations that the policy stands for on this claim."""
    implied = {
        claims.STORAGE_LIMIT: policy.storage_limit,
        claims.THRESHOLD: policy.threshold,
        claims.INODES_THRESHOLD: policy.inodes_threshold,
        claims.INCREASE: policy.increase,
        claims.TARGET_CLASS: policy.target_resource_class,
        claims.TARGET_NAME: claim.labels.get(policy.target_resource_name_label, policy.target_resource_name),
        claims.TARGET_FILTER: claim.labels.get(policy.target_filter_value_label, policy.target_filter_value),
    }
    return {key: str(value) for key, value in implied.items() if value != ""}


def resolve(claim: VolumeClaim, storage_class: StorageClass | None, config: Config) -> Settings | None:
    """None for a claim that is not managed. Raises BadSetting."""
    if not config.volumes.covers(claim.namespace):
        return None
    policy = policy_of(claim, config)
    written = written_for(claim, policy)
    switch = _switch(written, storage_class)
    if switch == "false" or not (switch or policy):
        return None
    if _MISSPELLED_LIMIT in written:
        raise BadSetting(f"{_MISSPELLED_LIMIT} is misspelled", f"Rename it to {claims.STORAGE_LIMIT}")
    # A StorageClass switches on many claims, and only those with a limit have asked to grow.
    if not written.keys() & {claims.ENABLED, claims.STORAGE_LIMIT}:
        return None
    if switch and switch != "true":
        where = "" if claims.ENABLED in written else f" on storageclass/{claim.storage_class}"
        raise BadSetting(f"{claims.ENABLED}{where} is {quoted(switch)}", 'Set it to "true" or "false"')
    limit = limit_in(written)
    if limit is None:
        raise BadSetting(f"{claims.STORAGE_LIMIT} is missing", "Set it to the size that the claim must never pass")
    if limit == 0:  # pvc-autoresizer's way to switch one claim off.
        return None
    resource_class = config.operator_aware_resizing.classes.get(written.get(claims.TARGET_CLASS, ""))
    return Settings(
        limit=limit,
        threshold=_read(written, claims.THRESHOLD, values.threshold) or _default_threshold(resource_class),
        inodes_threshold=_read(written, claims.INODES_THRESHOLD, values.inodes_threshold) or _DEFAULT_INODES,
        increase=_read(written, claims.INCREASE, values.increase) or values.increase(_DEFAULT),
        cooldown=config.volumes.cooldown if policy is None or policy.cooldown is None else policy.cooldown,
        pre_capacity=_read(written, claims.PRE_CAPACITY, values.size),
        target=_target_in(written, claim.namespace, config.operator_aware_resizing),
        policy=policy.name if policy else "",
        limited_by_policy=policy is not None and limit == policy.limit,
    )


def limit_in(written: Mapping[str, str]) -> int | None:
    return _read(written, claims.STORAGE_LIMIT, values.size)


def _target_in(written: Mapping[str, str], namespace: str, operators: OperatorAwareResizing) -> Target | None:
    """None only when the claim names no part of a target: one that is half named must not be patched directly."""
    if not written.keys() & claims.TARGET:
        return None
    if claims.TARGET_CLASS not in written:
        raise BadTarget(f"missing resource class: {claims.TARGET_CLASS} is not set", "Set it, or remove the target")
    classes, wanted = operators.classes, written[claims.TARGET_CLASS]
    if not classes:
        raise BadTarget(
            "resource classes not configured",
            "An admin must set operatorAwareResizing.enabled and list the classes in the chart's values",
        )
    chosen = classes.get(wanted)
    if chosen is None:
        raise BadTarget(
            f'unknown resource class "{quoted(wanted)[1:-1]}"', f"Name one of: {', '.join(sorted(classes))}"
        )
    name = written.get(claims.TARGET_NAME)
    if not name:
        raise BadTarget(f"missing target name: {claims.TARGET_NAME} is not set", f"Set it to the {chosen.kind}'s name")
    if not _NAME.fullmatch(name):
        raise BadTarget(
            f"{claims.TARGET_NAME}: {quoted(name)} is not a name", f"Name a {chosen.kind} in the claim's namespace"
        )
    field = volumes.parse_path(chosen.path)
    if field.is_open:
        if claims.TARGET_FILTER not in written:
            raise BadTarget(
                f"missing filter value: {claims.TARGET_FILTER} is not set", f"Set it to what fills the ? in {field}"
            )
        field = field.filled(written[claims.TARGET_FILTER])
    kind = Kind(f"{chosen.api_group}/{chosen.api_version}", chosen.kind, chosen.resource, dict).whole
    return Target(chosen.api_group, chosen.resource, namespace, name, field, kind, chosen.name)


def _switch(written: Mapping[str, str], storage_class: StorageClass | None) -> str:
    """The claim's own `enabled`, or else its StorageClass's."""
    inherited = storage_class.annotations.get(claims.ENABLED, "") if storage_class else ""
    return written.get(claims.ENABLED, inherited)


def _default_threshold(resource_class: ResourceClass | None) -> Amount:
    usual = values.threshold(_DEFAULT)
    if resource_class is None or resource_class.threshold == "":
        return usual
    own = values.threshold(str(resource_class.threshold))
    # A size is what the application needs at the least. It must not make a large volume grow later than others do.
    return own if own.share is not None else Amount(f"the larger of {own.text} and {_DEFAULT}", own.fixed, usual.share)


def _read(written: Mapping[str, str], key: str, parse: Callable[[str], T]) -> T | None:
    try:
        return parse(written[key]) if key in written else None
    except BadInput as error:
        raise BadSetting(f"{key}: {error}", "Correct or remove the annotation") from None


def _selects(policy: VolumePolicy, claim: VolumeClaim) -> bool:
    return (
        (not policy.namespaces or claim.namespace in policy.namespaces)
        and (not policy.storage_classes or claim.storage_class in policy.storage_classes)
        and claim.name.startswith(policy.name_prefix)
        and (policy.selector is None or policy.selector.matches(claim.labels))
    )


@dataclass(frozen=True, slots=True)
class ManagedClaim:
    """A claim that coloc manages, with its settings or what is wrong with them."""

    claim: VolumeClaim
    settings: Settings | BadSetting
    expandable: bool


@dataclass(slots=True)
class ClaimGroup:
    """The claims that one write expands: one claim alone, or all those that one field of an operator sizes."""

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

    def limit_to(self, limit: int, claim: VolumeClaim, policy: str = "") -> None:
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
        policy = policy_of(claim, config)
        written = written_for(claim, policy)
        target = _target(written, claim, config)
        group = groups.setdefault(target or claim.key, ClaimGroup(target))
        group.sized.append(claim)
        try:
            if limit := limit_in(written):
                group.limit_to(limit, claim)
        except BadSetting:
            group.limit_to(0, claim)
        if policy:
            group.limit_to(policy.limit, claim, policy.name)
            # Annotations may name another target. The policy's still sizes this claim, whichever claim has it raised.
            if sizing := _target(_implied_by(policy, claim), claim, config):
                groups.setdefault(sizing, ClaimGroup(sizing)).limit_to(policy.limit, claim, policy.name)
        if member := _member(claim, storage_classes.get(claim.storage_class), config):
            group.members.append(member)
    _note_neighbour_resizes(groups.values())
    return [group for group in groups.values() if group.members]


def _target(written: Mapping[str, str], claim: VolumeClaim, config: Config) -> Target | None:
    try:
        return _target_in(written, claim.namespace, config.operator_aware_resizing)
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
    return max(resized_at(claim) for claim in group.sized)


def _member(claim: VolumeClaim, storage_class: StorageClass | None, config: Config) -> ManagedClaim | None:
    expandable = storage_class is not None and storage_class.allow_volume_expansion
    try:
        settings = resolve(claim, storage_class, config)
    except BadSetting as error:
        return ManagedClaim(claim, error, expandable)
    return ManagedClaim(claim, settings, expandable) if settings else None


@dataclass(frozen=True, slots=True)
class InitialSize:
    """A larger size for a new claim, or why it keeps its own. With neither, there is nothing to do or say."""

    size: int = 0
    obstacle: str = ""


@dataclass(frozen=True, slots=True)
class ClaimSurroundings:
    """A new claim's StorageClass, and what is in its own namespace."""

    storage_class: StorageClass | None
    claims: Iterable[VolumeClaim] = ()
    quotas: Sequence[ResourceQuota] = ()
    limit_ranges: Iterable[LimitRange] = ()


def initial_size(claim: VolumeClaim, around: ClaimSurroundings, config: Config) -> InitialSize:
    """The size for a new claim with `initial-resize-group-by`: that of the largest claim with the same label.

    It is never a size that would have the claim refused, or keep it from binding.
    """
    key = claim.annotations.get(claims.GROUP_BY)
    written = written_for(claim, policy_of(claim, config))
    if not key or _switch(written, around.storage_class) == "false" or not config.volumes.covers(claim.namespace):
        return InitialSize()
    if not (group := claim.labels.get(key)):
        return InitialSize(obstacle=f"{claims.GROUP_BY} names the label {quoted(key)}, which the claim lacks")
    try:
        limit = limit_in(written)
    except BadSetting as error:
        return InitialSize(obstacle=error.detail)
    if limit is None:
        return InitialSize(obstacle=f"{claims.GROUP_BY} needs {claims.STORAGE_LIMIT} beside it")
    largest = max((each.request for each in around.claims if each.labels.get(key) == group), default=0)
    size = min(largest, limit, *_ceilings(claim, around.limit_ranges))
    if size <= claim.request:
        return InitialSize()
    if written.keys() & claims.TARGET:
        return InitialSize(obstacle="it names a target, so its operator sets its size")
    if _awaits_existing_volume(claim, around.storage_class):
        return InitialSize(
            obstacle="no volume is provisioned to order for it, and the one that exists may be too small"
        )
    # None of the claim is in a quota's status yet.
    uncounted = replace(claim, spec=replace(claim.spec, resources=Requirements()))
    if shortage := StorageQuotaUsage().shortage(around.quotas, [uncounted], size):
        return InitialSize(obstacle=shortage)
    return InitialSize(size)


def _ceilings(claim: VolumeClaim, limit_ranges: Iterable[LimitRange]) -> list[int]:
    items = (item for each in limit_ranges for item in each.spec.limits or () if item.type == CLAIMS.kind)
    stated = claim.spec.resources.limits, *(item.max for item in items)
    return [quantity.amount("storage", each["storage"]) for each in stated if "storage" in each]


def _awaits_existing_volume(claim: VolumeClaim, storage_class: StorageClass | None) -> bool:
    chosen = claim.spec.volume_name or claim.spec.selector is not None
    return bool(chosen) or storage_class is None or storage_class.provisioner == _STATIC
