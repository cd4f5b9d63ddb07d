"""A claim's part of `annotate`. It refuses what the controller would only warn about later.

It also tells how to grow a claim that an operator sizes, and how to keep Argo CD or Flux from undoing that.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import click
import msgspec
from msgspec.structs import replace

from coloc.api import Forbidden, NotFound
from coloc.config import values, volumes
from coloc.config.volumes import FieldPath, Filter
from coloc.errors import BadInput
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Metadata
from coloc.kube.storage import CLAIMS, STORAGE_CLASSES, StorageClass, TimedMetadata, VolumeClaim
from coloc.volumes import claims, settings, target
from coloc.volumes.settings import Settings
from coloc.volumes.target import Target, TargetFault
from coloc_plugin.output import Caution
from coloc_plugin.session import Session
from coloc_plugin.views.volumes import idle_reason, out_of_scope, size

F = TypeVar("F", bound=Callable[..., Any])

# By parameter name: the annotation, its check, and the flag's metavar and help.
_FLAGS: dict[str, tuple[str, Callable[[str], object], str, str]] = {
    "storage_limit": (claims.STORAGE_LIMIT, values.size, "SIZE", "Have a claim grow, and never past this."),
    "threshold": (claims.THRESHOLD, values.threshold, "SIZE|N%", "Grow when less than this is free. [10%]"),
    "inodes_threshold": (claims.INODES_THRESHOLD, values.inodes_threshold, "N|N%", "The same, for inodes. [10%]"),
    "increase": (claims.INCREASE, values.increase, "SIZE|N%", "How much a claim grows at a time. [10%]"),
    "target_resource_class": (claims.TARGET_CLASS, str, "CLASS", "Grow through an operator, such as cnpg-data."),
    "target_resource_name": (claims.TARGET_NAME, str, "NAME", "The operator's resource, in the claim's namespace."),
    "target_filter_value": (claims.TARGET_FILTER, str, "TEXT", "What fills the ? in the class's path."),
}
# The parameter names of the flags that `options` adds.
FLAG_NAMES: tuple[str, ...] = ("enabled", *_FLAGS)

_REQUEST = volumes.parse_path("/spec/resources/requests/storage")
_LEAST_MEANT = 2**20  # Less than this is a percentage or gibibytes, with the unit left off.
_CNPG_CLASSES = {"PG_DATA": "cnpg-data", "PG_WAL": "cnpg-wal", "PG_TABLESPACE": "cnpg-tablespace"}
_FLUX = {"kustomize.toolkit.fluxcd.io": "Kustomization", "helm.toolkit.fluxcd.io": "HelmRelease"}


@dataclass(frozen=True, slots=True)
class Suggestion:
    """The operator's resource that probably sizes a claim."""

    operator: str
    resource_class: str
    name: str
    filter_value: str = ""

    @property
    def flags(self) -> str:
        filtered = f" --target-filter-value {self.filter_value}" if self.filter_value else ""
        return f"--target-resource-class {self.resource_class} --target-resource-name {self.name}{filtered}"


def options(command: F) -> F:
    for name, (_, _, metavar, meaning) in reversed(_FLAGS.items()):
        command = click.option(_flag(name), metavar=metavar, help=meaning)(command)
    switch = click.Choice(["true", "false"])
    meaning = "Whether a claim grows, whatever its StorageClass says."
    return click.option("--enabled", type=switch, is_flag=False, flag_value="true", help=meaning)(command)


def changes(
    session: Session | None, claim: Json, given: Mapping[str, Any], remove: bool
) -> tuple[dict[str, str | None], list[str]]:
    """The annotations to set (None removes one) and notes to print. Raises BadInput. No session means --local."""
    # A manifest may hold what the API server would have turned into text, so only its metadata is read.
    before = msgspec.convert(claim if session else {"metadata": claim.get("metadata", {})}, VolumeClaim)
    wanted = {claims.ENABLED if name == "enabled" else _FLAGS[name][0]: text for name, text in given.items()}
    if remove:
        gone = dict.fromkeys(key for key in wanted or (*claims.SETTINGS, *claims.MARKERS) if key in before.annotations)
        return gone, list(_after_removal(session, _with(before, gone))) if session else []
    for name, text in given.items():
        _check_flag(name, text)
    if wanted.get(claims.ENABLED, before.annotations.get(claims.ENABLED)) == "false":
        if claims.ENABLED in wanted:
            return wanted, []
        return wanted, [Caution("growth is off for this claim; add --enabled")]
    storage_class = _storage_class(session, before) if session else None
    enabled_by_class = storage_class is not None and storage_class.annotations.get(claims.ENABLED) == "true"
    if claims.ENABLED not in before.annotations and not enabled_by_class:
        wanted[claims.ENABLED] = "true"
    after = _with(before, wanted)
    if session is None:
        return wanted, list(_check_manifest(after))
    return wanted, list(_check_live(session, after, storage_class))


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _with(claim: VolumeClaim, edits: Mapping[str, str | None]) -> VolumeClaim:
    annotations = {key: value for key, value in {**claim.annotations, **edits}.items() if value is not None}
    return replace(claim, metadata=replace(claim.metadata, annotations=annotations))


def _check_flag(name: str, text: str) -> None:
    if name == "enabled":
        return
    try:
        if not text:
            raise BadInput("it is empty; --remove takes a setting away")
        _FLAGS[name][1](text)
        if name in ("storage_limit", "threshold", "increase") and text.isdecimal() and 0 < int(text) < _LEAST_MEANT:
            meant = f"{text}Gi" if name == "storage_limit" else f"{text}Gi or {text}%"
            raise BadInput(f"{text} would be bytes; write {meant}")
    except BadInput as error:
        raise BadInput(f"{_flag(name)}: {error}") from None


def _storage_class(session: Session, claim: VolumeClaim) -> StorageClass | None:
    """One that the user may not read is taken to allow expansion."""
    if not claim.storage_class:
        return None
    try:
        found = session.cluster.try_get(STORAGE_CLASSES, claim.storage_class)
    except NotFound:
        return None
    return found or StorageClass(Metadata(), allow_volume_expansion=True)


def _check_manifest(claim: VolumeClaim) -> Iterator[str]:
    written = settings.written_for(claim, None)
    if settings.limit_in(written) is None:
        yield Caution("it will not grow without --storage-limit, unless a policy gives it one")
    if (claims.TARGET_CLASS in written) != (claims.TARGET_NAME in written):
        raise BadInput("--target-resource-class and --target-resource-name go together")
    if claims.TARGET_CLASS in written:
        yield Caution("with --local, the class and its target are not checked")


def _check_live(session: Session, claim: VolumeClaim, storage_class: StorageClass | None) -> Iterator[str]:
    config, hint = session.config, suggestion(claim)
    if reason := out_of_scope(session, claim.namespace):
        raise BadInput(f"it would not grow: {reason}")
    if claims.STORAGE_LIMIT not in settings.written_for(claim, settings.policy_of(claim, config)):
        raise BadInput("add --storage-limit: the size that the claim must never pass")
    try:
        resolved = settings.resolve(claim, storage_class, config)
    except settings.BadTarget as error:
        raise BadInput(f"{error}{_suggested(hint)}") from None
    if resolved is None:
        yield Caution("a limit of 0 switches growth off")
        return
    if claim.spec.volume_mode != "Filesystem":
        raise BadInput("a block volume has no filesystem to measure, so coloc cannot grow it")
    if not (storage_class and storage_class.allow_volume_expansion):
        whose = f"storageclass/{claim.storage_class}" if claim.storage_class else "a claim with no StorageClass"
        raise BadInput(f"{whose} does not allow expansion; that takes a StorageClass with allowVolumeExpansion: true")
    if not storage_class.name:
        yield Caution("you may not read its StorageClass, so support for expansion is not checked")
    yield from _check_limit(claim, resolved)
    if resolved.target:
        yield from _check_target(session, claim, resolved.target, hint)
    else:
        if hint:
            yield Caution(f"{hint.operator} owns this claim, and takes a direct resize for drift; add {hint.flags}")
        yield from gitops_advice(CLAIMS.whole, claim.metadata, _REQUEST, str(_REQUEST))
    if reason := idle_reason(session):
        yield Caution(f"nothing will grow yet: {reason}")


def _check_limit(claim: VolumeClaim, resolved: Settings) -> Iterator[str]:
    present = max(claim.capacity, claim.request)
    if (settings.limit_in(settings.written_for(claim, None)) or 0) > resolved.limit:
        yield Caution(f"the policy {resolved.policy} limits it to {size(resolved.limit)}, whatever it asks for")
        return
    if resolved.limit < present:
        raise BadInput(f"the limit, {size(resolved.limit)}, is below its size of {size(present)}")
    if resolved.limit == present:
        yield Caution(f"it is at its limit of {size(present)} already")
    elif resolved.threshold.of(present) >= present:
        yield Caution(f"with the threshold {resolved.threshold.text}, it grows even when it is empty")


def _check_target(
    session: Session, claim: VolumeClaim, resize_target: Target, hint: Suggestion | None
) -> Iterator[str]:
    classes = session.config.operator_aware_resizing.classes
    written = claim.annotations.get(claims.TARGET_FILTER)
    if written and not volumes.parse_path(classes[resize_target.resource_class].path).is_open:
        raise BadInput(f"the class {resize_target.resource_class} takes no filter value{_suggested(hint)}")
    try:
        found = session.api.find(resize_target.kind, resize_target.name, resize_target.namespace)
    except Forbidden:
        yield Caution(f"you may not read {resize_target}, so it is not checked")
        return
    field = target.field_of(resize_target, found)
    if isinstance(field, TargetFault):
        raise BadInput(f"{field.detail}. {field.fix}.{_suggested(hint)}")
    if hint:
        expected = classes.get(hint.resource_class)
        other_path = expected and volumes.parse_path(expected.path).filled(hint.filter_value) != resize_target.path
        if hint.name != resize_target.name or other_path:
            yield Caution(f"by its labels, another field sizes this claim: {hint.flags}")
    path = field.path or resize_target.path
    yield f"It will grow through {path} of {resize_target}, which is {size(field.size)} now."
    yield from gitops_advice(resize_target.kind, field.owner, path, field.found.pointer)


def _suggested(hint: Suggestion | None) -> str:
    return f"\nIts labels suggest: {hint.flags}" if hint else ""


def _after_removal(session: Session, claim: VolumeClaim) -> Iterator[str]:
    if policy := settings.policy_of(claim, session.config):
        yield f"The policy {policy.name} still selects it. To stop its growth, use --enabled=false."
    # With the switch taken as on: only what the removal leaves broken is of interest.
    enabling_class = StorageClass(Metadata(annotations={claims.ENABLED: "true"}))
    try:
        settings.resolve(claim, enabling_class, session.config)
    except settings.BadSetting as error:
        yield Caution(f"it will not grow now: {error}")


def suggestion(claim: VolumeClaim) -> Suggestion | None:
    """Recognises an operator's claims by the labels that it gives them."""
    labels = claim.labels
    if (cluster := labels.get("cnpg.io/cluster")) and (chosen := _CNPG_CLASSES.get(labels.get("cnpg.io/pvcRole", ""))):
        return Suggestion("CloudNativePG", chosen, cluster, labels.get("cnpg.io/tablespaceName", ""))
    name = labels.get("app.kubernetes.io/name", "")
    if name and claim.name.startswith(f"persistence-{name}-server-"):
        return Suggestion("RabbitMQ's operator", "rabbitmq", name)
    if cluster := labels.get("strimzi.io/cluster"):
        # Only the claim's name holds the id of a JBOD volume.
        pool = labels.get("strimzi.io/pool-name")
        parts = re.fullmatch(rf"data-(?:(\d+)-)?{re.escape(cluster)}-{re.escape(pool or 'kafka')}-\d+", claim.name)
        if parts and pool:
            resource_class = "kafka-node-pool-jbod" if parts[1] else "kafka-node-pool"
            return Suggestion("Strimzi", resource_class, pool, parts[1] or "")
        if parts and not parts[1]:
            return Suggestion("Strimzi", "kafka", cluster)
    return None


def gitops_advice(kind: Kind[Json], owner: TimedMetadata, path: FieldPath, pointer: str) -> list[str]:
    """The rule that stops Argo CD or Flux from putting the old size back, if either manages the object."""
    subject = f"{kind.kind}/{owner.name}"
    identity = f'group: "{kind.api_version.rpartition("/")[0]}", kind: {kind.kind}, name: "{owner.name}"'
    if _is_argos(owner):
        filtered = any(isinstance(step, Filter) for step in path.steps)
        rule = f"jqPathExpressions: [{json.dumps(_jq(path))}]" if filtered else f"jsonPointers: [{json.dumps(pointer)}]"
        return [
            f"Argo CD manages {subject}, and would put the old size back. Add to its Application:",
            "  spec:",
            "    ignoreDifferences:",
            f"      - {{{identity}, {rule}}}",
            "    syncPolicy:",
            "      syncOptions: [RespectIgnoreDifferences=true]",
        ]
    for group, manager in _FLUX.items():
        if name := owner.labels.get(f"{group}/name"):
            rule = f"{{paths: [{json.dumps(pointer)}], target: {{{identity}}}}}"
            keys = ["    driftDetection:", "      ignore:"] if manager == "HelmRelease" else ["    ignore:"]
            intro = f"Flux manages {subject}, and would put the old size back. Add to the {manager} {name}:"
            return [intro, "  spec:", *keys, f"{'  ' * (len(keys) + 2)}- {rule}"]
    return []


def _is_argos(owner: TimedMetadata) -> bool:
    # Not app.kubernetes.io/instance, its old default: most Helm charts set that label too.
    return (
        "argocd.argoproj.io/tracking-id" in owner.annotations
        or "argocd.argoproj.io/instance" in owner.labels
        or any(write.manager.startswith("argocd") for write in owner.managed_fields)
    )


def _jq(path: FieldPath) -> str:
    expression = ""
    for step in path.steps:
        if isinstance(step, Filter):
            expression += f"[] | select(({_member(step.key)} | tostring) == {json.dumps(step.value)}) | "
        else:
            expression += f"[{step}]" if step.isdecimal() else _member(step)
    return expression


def _member(key: str) -> str:
    return f".{key}" if key.isidentifier() and key.isascii() else f".{json.dumps(key)}"
