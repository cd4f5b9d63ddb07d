"""A claim's part of `annotate`. It refuses what the controller would only warn about later."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

import click
import msgspec
from msgspec.structs import replace

from coloc.config import Config, amount, field_path
from coloc.errors import BadInput
from coloc.kube.objects import Json, Metadata
from coloc.volumes import pvc, settings, target
from coloc.volumes.pvc import CLAIMS, STORAGE_CLASSES, StorageClass, VolumeClaim
from coloc.volumes.settings import Settings
from coloc.volumes.target import Target, TargetFault
from coloc_plugin.commands.annotate import gitops, operators
from coloc_plugin.output import Caution
from coloc_plugin.session import Session
from coloc_plugin.views.volumes import report

F = TypeVar("F", bound=Callable[..., Any])

# By parameter name: the annotation, its check, and the flag's metavar and help.
_FLAGS: dict[str, tuple[str, Callable[[str], object], str, str]] = {
    "storage_limit": (pvc.STORAGE_LIMIT, amount.size, "SIZE", "Have a claim grow, and never past this."),
    "threshold": (pvc.THRESHOLD, amount.threshold, "SIZE|N%", "Grow when less than this is free. [10%]"),
    "inodes_threshold": (pvc.INODES_THRESHOLD, amount.inodes_threshold, "N|N%", "The same, for inodes. [10%]"),
    "increase": (pvc.INCREASE, amount.increase, "SIZE|N%", "How much a claim grows at a time. [10%]"),
    "target_resource_class": (pvc.TARGET_CLASS, str, "CLASS", "Grow through an operator, such as cnpg-data."),
    "target_resource_name": (pvc.TARGET_NAME, str, "NAME", "The operator's resource, in the claim's namespace."),
    "target_filter_value": (pvc.TARGET_FILTER, str, "TEXT", "What fills the ? in the class's path."),
}
# The parameter names of the flags that `options` adds.
NAMES: tuple[str, ...] = ("enabled", *_FLAGS)

_REQUEST = field_path.parse("/spec/resources/requests/storage")
_LEAST_MEANT = 2**20  # Less than this is a percentage or gibibytes, with the unit left off.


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
    wanted = {pvc.ENABLED if name == "enabled" else _FLAGS[name][0]: text for name, text in given.items()}
    if remove:
        gone = dict.fromkeys(key for key in wanted or (*pvc.SETTINGS, *pvc.MARKERS) if key in before.annotations)
        return gone, list(_after_removal(session, _with(before, gone)))
    for name, text in given.items():
        _check_flag(name, text)
    if wanted.get(pvc.ENABLED, before.annotations.get(pvc.ENABLED)) == "false":
        switched_off: list[str] = (
            [] if pvc.ENABLED in wanted else [Caution("growth is off for this claim; add --enabled")]
        )
        return wanted, switched_off
    storage_class = _storage_class(session, before) if session else None
    if pvc.ENABLED not in before.annotations and not (
        storage_class and storage_class.annotations.get(pvc.ENABLED) == "true"
    ):
        wanted[pvc.ENABLED] = "true"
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
    found = session.attempt("get storageclasses", lambda: [session.api.find(STORAGE_CLASSES, claim.storage_class)])
    return found[0] if found else StorageClass(Metadata(), allow_volume_expansion=True)


def _check_manifest(claim: VolumeClaim) -> Iterator[str]:
    written = settings.written_for(claim, None)
    if settings.limit_in(written) is None:
        yield Caution("it will not grow without --storage-limit, unless a policy gives it one")
    if (pvc.TARGET_CLASS in written) != (pvc.TARGET_NAME in written):
        raise BadInput("--target-resource-class and --target-resource-name go together")
    if pvc.TARGET_CLASS in written:
        yield Caution("with --local, the class and its target are not checked")


def _check_live(session: Session, claim: VolumeClaim, storage_class: StorageClass | None) -> Iterator[str]:
    config, hint = session.config, operators.suggestion(claim)
    if reason := report.out_of_scope(session, claim.namespace):
        raise BadInput(f"it would not grow: {reason}")
    if pvc.STORAGE_LIMIT not in settings.written_for(claim, settings.policy_of(claim, config)):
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
        yield from gitops.advice(CLAIMS.whole, claim.metadata, _REQUEST, str(_REQUEST))
    if reason := report.idle_reason(session):
        yield Caution(f"nothing will grow yet: {reason}")


def _check_limit(claim: VolumeClaim, resolved: Settings) -> Iterator[str]:
    present = max(claim.capacity, claim.request)
    if (settings.limit_in(settings.written_for(claim, None)) or 0) > resolved.limit:
        yield Caution(f"the policy {resolved.policy} limits it to {report.size(resolved.limit)}, whatever it asks for")
        return
    if resolved.limit < present:
        raise BadInput(f"the limit, {report.size(resolved.limit)}, is below its size of {report.size(present)}")
    if resolved.limit == present:
        yield Caution(f"it is at its limit of {report.size(present)} already")
    elif resolved.threshold.of(present) >= present:
        yield Caution(f"with the threshold {resolved.threshold.text}, it grows even when it is empty")


def _check_target(
    session: Session, claim: VolumeClaim, resize_target: Target, hint: operators.Suggestion | None
) -> Iterator[str]:
    written = claim.annotations.get(pvc.TARGET_FILTER)
    if written and not field_path.parse(_classes(session.config)[resize_target.resource_class]).is_open:
        raise BadInput(f"the class {resize_target.resource_class} takes no filter value{_suggested(hint)}")
    found = session.attempt(
        f"get {resize_target.plural}",
        lambda: [session.api.find(resize_target.kind, resize_target.name, resize_target.namespace)],
    )
    if found is None:
        yield Caution(f"you may not read {resize_target}, so it is not checked")
        return
    field = target.field_of(resize_target, found[0])
    if isinstance(field, TargetFault):
        raise BadInput(f"{field.detail}. {field.fix}.{_suggested(hint)}")
    expected = hint and _classes(session.config).get(hint.resource_class)
    if hint and (
        hint.name != resize_target.name
        or (expected and field_path.parse(expected).filled(hint.filter_value) != resize_target.path)
    ):
        yield Caution(f"by its labels, another field sizes this claim: {hint.flags}")
    path = field.path or resize_target.path
    yield f"It will grow through {path} of {resize_target}, which is {report.size(field.size)} now."
    yield from gitops.advice(resize_target.kind, field.owner, path, field.found.pointer)


def _classes(config: Config) -> dict[str, str]:
    return {name: each.path for name, each in config.operator_aware_resizing.classes.items()}


def _suggested(hint: operators.Suggestion | None) -> str:
    return f"\nIts labels suggest: {hint.flags}" if hint else ""


def _after_removal(session: Session | None, claim: VolumeClaim) -> Iterator[str]:
    if session is None:
        return
    if policy := settings.policy_of(claim, session.config):
        yield f"The policy {policy.name} still selects it. To stop its growth, use --enabled=false."
    # With the switch taken as on: only what the removal leaves broken is of interest.
    enabling_class = StorageClass(Metadata(annotations={pvc.ENABLED: "true"}))
    try:
        settings.resolve(claim, enabling_class, session.config)
    except settings.BadSetting as error:
        yield Caution(f"it will not grow now: {error}")
