"""The rule that stops Argo CD or Flux from putting the old size back, which an operator would refuse."""

import json

from coloc.config.field_path import FieldPath, Filter
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json
from coloc.volumes.pvc import TimedMetadata

_FLUX = {"kustomize.toolkit.fluxcd.io": "Kustomization", "helm.toolkit.fluxcd.io": "HelmRelease"}


def advice(kind: Kind[Json], owner: TimedMetadata, path: FieldPath, pointer: str) -> list[str]:
    """Lines to print, or none for an object that neither manages."""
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
