"""Which claims coloc manages, and with which settings. A claim's annotations win over a policy, up to its limit."""

import contextlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from coloc.config import Config, amount, field_path
from coloc.config.amount import Amount
from coloc.config.volumes import OperatorAwareResizing, ResourceClass, VolumePolicy
from coloc.errors import BadInput, quoted
from coloc.kube.kinds import Kind
from coloc.names import OBJECT_NAME
from coloc.volumes import pvc
from coloc.volumes.pvc import StorageClass, VolumeClaim
from coloc.volumes.target import Target

T = TypeVar("T")

DEFAULT = "10%"
_NAME = re.compile(OBJECT_NAME)
# Only this name has an underscore, so people get it wrong.
_MISSPELLED_LIMIT = pvc.PREFIX + "storage-limit"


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
    own = {key: value for key, value in claim.annotations.items() if value or key == pvc.TARGET_CLASS}
    if policy is None:
        return own
    with contextlib.suppress(BadSetting):  # A limit that cannot be read stays, so that it is reported.
        if (limit_in(own) or 0) > policy.limit:
            del own[pvc.STORAGE_LIMIT]
    return implied_by(policy, claim) | own


def implied_by(policy: VolumePolicy, claim: VolumeClaim) -> dict[str, str]:
    """The annotations that the policy stands for on this claim."""
    implied = {
        pvc.STORAGE_LIMIT: policy.storage_limit,
        pvc.THRESHOLD: policy.threshold,
        pvc.INODES_THRESHOLD: policy.inodes_threshold,
        pvc.INCREASE: policy.increase,
        pvc.TARGET_CLASS: policy.target_resource_class,
        pvc.TARGET_NAME: claim.labels.get(policy.target_resource_name_label, policy.target_resource_name),
        pvc.TARGET_FILTER: claim.labels.get(policy.target_filter_value_label, policy.target_filter_value),
    }
    return {key: str(value) for key, value in implied.items() if value != ""}


def resolve(claim: VolumeClaim, storage_class: StorageClass | None, config: Config) -> Settings | None:
    """None for a claim that is not managed. Raises BadSetting."""
    if not config.volumes.covers(claim.namespace):
        return None
    policy = policy_of(claim, config)
    written = written_for(claim, policy)
    switch = written.get(pvc.ENABLED) or (storage_class and storage_class.annotations.get(pvc.ENABLED))
    if switch == "false" or not (switch or policy):
        return None
    if _MISSPELLED_LIMIT in written:
        raise BadSetting(f"{_MISSPELLED_LIMIT} is misspelled", f"Rename it to {pvc.STORAGE_LIMIT}")
    # A StorageClass switches on many claims, and only those with a limit have asked to grow.
    if not written.keys() & {pvc.ENABLED, pvc.STORAGE_LIMIT}:
        return None
    if switch and switch != "true":
        where = "" if pvc.ENABLED in written else f" on storageclass/{claim.storage_class}"
        raise BadSetting(f"{pvc.ENABLED}{where} is {quoted(switch)}", 'Set it to "true" or "false"')
    limit = limit_in(written)
    if limit is None:
        raise BadSetting(f"{pvc.STORAGE_LIMIT} is missing", "Set it to the size that the claim must never pass")
    if limit == 0:  # pvc-autoresizer's way to switch one claim off.
        return None
    of_class = (
        config.operator_aware_resizing.classes.get(written[pvc.TARGET_CLASS]) if pvc.TARGET_CLASS in written else None
    )
    return Settings(
        limit,
        _read(written, pvc.THRESHOLD, amount.threshold) or _default_threshold(of_class),
        _read(written, pvc.INODES_THRESHOLD, amount.inodes_threshold) or amount.inodes_threshold(DEFAULT),
        _read(written, pvc.INCREASE, amount.increase) or amount.increase(DEFAULT),
        config.volumes.cooldown if policy is None or policy.cooldown is None else policy.cooldown,
        _read(written, pvc.PRE_CAPACITY, amount.size),
        target_in(written, claim.namespace, config.operator_aware_resizing),
        policy.name if policy else "",
        limited_by_policy=policy is not None and limit == policy.limit,
    )


def limit_in(written: Mapping[str, str]) -> int | None:
    return _read(written, pvc.STORAGE_LIMIT, amount.size)


def target_in(written: Mapping[str, str], namespace: str, operators: OperatorAwareResizing) -> Target | None:
    """None only when the claim names no part of a target: one that is half named must not be patched directly."""
    if not written.keys() & {pvc.TARGET_CLASS, pvc.TARGET_NAME, pvc.TARGET_FILTER}:
        return None
    if pvc.TARGET_CLASS not in written:
        raise BadTarget(f"missing resource class: {pvc.TARGET_CLASS} is not set", "Set it, or remove the target")
    classes, wanted = operators.classes, written[pvc.TARGET_CLASS]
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
    name = written.get(pvc.TARGET_NAME)
    if not name:
        raise BadTarget(f"missing target name: {pvc.TARGET_NAME} is not set", f"Set it to the {chosen.kind}'s name")
    if not _NAME.fullmatch(name):
        raise BadTarget(
            f"{pvc.TARGET_NAME}: {quoted(name)} is not a name", f"Name a {chosen.kind} in the claim's namespace"
        )
    field = field_path.parse(chosen.path)
    if field.is_open:
        if pvc.TARGET_FILTER not in written:
            raise BadTarget(
                f"missing filter value: {pvc.TARGET_FILTER} is not set", f"Set it to what fills the ? in {field}"
            )
        field = field.filled(written[pvc.TARGET_FILTER])
    kind = Kind(f"{chosen.api_group}/{chosen.api_version}", chosen.kind, chosen.resource, dict).whole
    return Target(chosen.api_group, chosen.resource, namespace, name, field, kind, chosen.name)


def _default_threshold(resource_class: ResourceClass | None) -> Amount:
    usual = amount.threshold(DEFAULT)
    if resource_class is None or resource_class.threshold == "":
        return usual
    own = amount.threshold(str(resource_class.threshold))
    # A size is what the application needs at the least. It must not make a large volume grow later than others do.
    return own if own.share is not None else Amount(f"the larger of {own.text} and {DEFAULT}", own.fixed, usual.share)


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
