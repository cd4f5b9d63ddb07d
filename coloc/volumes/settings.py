"""Which claims coloc manages, and on what terms. A claim's own annotations win over a policy, key by key."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from coloc.config import Config, amount, field_path
from coloc.config.amount import Amount
from coloc.config.volumes import OperatorAwareResizing, VolumePolicy
from coloc.errors import BadInput, quoted
from coloc.kube.kinds import Kind
from coloc.names import OBJECT_NAME
from coloc.volumes import claims
from coloc.volumes.claims import Claim, StorageClass
from coloc.volumes.target import Target

T = TypeVar("T")

DEFAULT = "10%"
_NAME = re.compile(OBJECT_NAME)
# Only this name has an underscore, so people get it wrong.
_MISSPELLED_LIMIT = claims.PREFIX + "storage-limit"


class BadSetting(BadInput):
    def __init__(self, detail: str, fix: str) -> None:
        super().__init__(f"{detail}. {fix}.")
        self.detail, self.fix = detail, fix


class BadTarget(BadSetting):
    """The claim asks to grow through an operator, and does not say how."""


@dataclass(frozen=True, slots=True)
class Settings:
    limit: int
    threshold: Amount
    inodes_threshold: Amount
    increase: Amount
    cooldown: float | None
    pre_capacity: int | None
    target: Target | None
    policy: str


def policy_of(claim: Claim, config: Config) -> VolumePolicy | None:
    return next((policy for policy in config.volumes.policies if _selects(policy, claim)), None)


def written_for(claim: Claim, policy: VolumePolicy | None) -> Mapping[str, str]:
    """The claim's annotations, over those that its policy stands for."""
    own = {key: value for key, value in claim.annotations.items() if value or key == claims.TARGET_CLASS}
    if policy is None:
        return own
    implied = {
        claims.STORAGE_LIMIT: policy.storage_limit,
        claims.THRESHOLD: policy.threshold,
        claims.INODES_THRESHOLD: policy.inodes_threshold,
        claims.INCREASE: policy.increase,
        claims.TARGET_CLASS: policy.target_resource_class,
        claims.TARGET_NAME: claim.labels.get(policy.target_resource_name_label, policy.target_resource_name),
        claims.TARGET_FILTER: claim.labels.get(policy.target_filter_value_label, policy.target_filter_value),
    }
    return {key: str(value) for key, value in implied.items() if value != ""} | own


def resolve(claim: Claim, storage_class: StorageClass | None, config: Config) -> Settings | None:
    """None for a claim that is not managed. Raises BadSetting."""
    policy = policy_of(claim, config)
    written = written_for(claim, policy)
    switch = written.get(claims.ENABLED) or (storage_class and storage_class.annotations.get(claims.ENABLED))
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
    return Settings(
        limit,
        _read(written, claims.THRESHOLD, amount.threshold) or amount.threshold(DEFAULT),
        _read(written, claims.INODES_THRESHOLD, amount.inodes_threshold) or amount.inodes_threshold(DEFAULT),
        _read(written, claims.INCREASE, amount.increase) or amount.increase(DEFAULT),
        config.volumes.cooldown if policy is None or policy.cooldown is None else policy.cooldown,
        _read(written, claims.PRE_CAPACITY, amount.size),
        target_in(written, claim.namespace, config.operator_aware_resizing),
        policy.name if policy else "",
    )


def limit_in(written: Mapping[str, str]) -> int | None:
    return _read(written, claims.STORAGE_LIMIT, amount.size)


def target_in(written: Mapping[str, str], namespace: str, operators: OperatorAwareResizing) -> Target | None:
    """None only when the claim names no part of a target: one that is half named must not be patched directly."""
    if not written.keys() & {claims.TARGET_CLASS, claims.TARGET_NAME, claims.TARGET_FILTER}:
        return None
    if claims.TARGET_CLASS not in written:
        raise BadTarget(f"missing resource class: {claims.TARGET_CLASS} is not set", "Set it, or remove the target")
    classes, wanted = operators.classes, written[claims.TARGET_CLASS]
    if not classes:
        raise BadTarget(
            "resource classes not configured",
            "An admin must set operatorAwareResizing.enabled and list the classes in the chart's values",
        )
    if not (chosen := classes.get(wanted)):
        raise BadTarget(
            f'unknown resource class "{quoted(wanted)[1:-1]}"', f"Name one of: {', '.join(sorted(classes))}"
        )
    if not (name := written.get(claims.TARGET_NAME)):
        raise BadTarget(f"missing target name: {claims.TARGET_NAME} is not set", f"Set it to the {chosen.kind}'s name")
    if not _NAME.fullmatch(name):
        raise BadTarget(
            f"{claims.TARGET_NAME}: {quoted(name)} is not a name", f"Name a {chosen.kind} in the claim's namespace"
        )
    field = field_path.parse(chosen.path)
    if field.is_open:
        if claims.TARGET_FILTER not in written:
            raise BadTarget(
                f"missing filter value: {claims.TARGET_FILTER} is not set", f"Set it to what fills the ? in {field}"
            )
        field = field.filled(written[claims.TARGET_FILTER])
    kind = Kind(f"{chosen.api_group}/{chosen.api_version}", chosen.kind, chosen.resource, dict).whole
    return Target(chosen.api_group, chosen.resource, namespace, name, field, kind, chosen.name)


def _read(written: Mapping[str, str], key: str, parse: Callable[[str], T]) -> T | None:
    try:
        return parse(written[key]) if key in written else None
    except BadInput as error:
        raise BadSetting(f"{key}: {error}", "Correct or remove the annotation") from None


def _selects(policy: VolumePolicy, claim: Claim) -> bool:
    return (
        (not policy.namespaces or claim.namespace in policy.namespaces)
        and (not policy.storage_classes or claim.storage_class in policy.storage_classes)
        and claim.name.startswith(policy.name_prefix)
        and (policy.selector is None or policy.selector.matches(claim.labels))
    )
