"""Objects as kubectl names them: TYPE/NAME or TYPE NAME, with short, plural and qualified forms."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from coloc.errors import BadInput, quoted
from coloc.kube import kinds
from coloc.kube.kinds import Kind
from coloc.kube.objects import Object
from coloc.quota.elasticquota import ELASTIC_QUOTAS

# By singular name, with their short names.
_TYPES: dict[str, tuple[Kind[Any], str]] = {
    "pod": (kinds.PODS, "po"),
    "node": (kinds.NODES, "no"),
    "namespace": (kinds.NAMESPACES, "ns"),
    "deployment": (kinds.DEPLOYMENTS, "deploy"),
    "statefulset": (kinds.STATEFUL_SETS, "sts"),
    "daemonset": (Kind("apps/v1", "DaemonSet", "daemonsets", Object), "ds"),
    "replicaset": (kinds.REPLICA_SETS, "rs"),
    "rollout": (Kind("argoproj.io/v1alpha1", "Rollout", "rollouts", Object), "ro"),
    "job": (kinds.JOBS, ""),
    "cronjob": (Kind("batch/v1", "CronJob", "cronjobs", Object), "cj"),
    "persistentvolumeclaim": (kinds.VOLUME_CLAIMS, "pvc"),
    "virtualmachine": (Kind("kubevirt.io/v1", "VirtualMachine", "virtualmachines", Object), "vm"),
    "virtualmachineinstance": (
        Kind("kubevirt.io/v1", "VirtualMachineInstance", "virtualmachineinstances", Object),
        "vmi",
    ),
    "migration": (Kind("coloc.dev/v1alpha1", "Migration", "migrations", Object), ""),
    "elasticquota": (ELASTIC_QUOTAS, "equota"),
}


@dataclass(frozen=True, slots=True)
class ObjectRef:
    """An object as the command line names it."""

    type: str  # The singular name.
    name: str = ""  # Empty for all of the type that a selector picks.

    @property
    def kind(self) -> Kind[Any]:
        return _TYPES[self.type][0]

    def __str__(self) -> str:
        return f"{self.type}/{self.name}"


def parse(words: Sequence[str], allowed: Collection[str]) -> list[ObjectRef]:
    if any("/" in word for word in words):
        pairs = [word.partition("/")[::2] for word in words]
        if not all(name for _, name in pairs):
            raise BadInput("name each object as TYPE/NAME, or all of them as TYPE NAME...")
    else:
        types = words[0].split(",") if words else []
        names = words[1:] or [""]
        pairs = [(kind, name) for kind in types for name in names]
    return list(dict.fromkeys(ObjectRef(_type(kind, allowed), name) for kind, name in pairs))


def one(words: Sequence[str], allowed: Collection[str]) -> ObjectRef:
    found = parse(words, allowed)
    if len(found) != 1 or not found[0].name:
        raise BadInput(f"name one object, as in {next(iter(allowed))}/NAME")
    return found[0]


def check_scope(found: Iterable[ObjectRef], namespace: str) -> None:
    """kubectl ignores -n for what has no namespace. Whoever gives it expects the command to stay inside that one."""
    for target in found:
        if namespace and not target.kind.namespaced and target != ObjectRef("namespace", namespace):
            raise BadInput(f"-n cannot narrow this command: {str(target).rstrip('/')} is not in namespace {namespace}")


def _type(word: str, allowed: Collection[str]) -> str:
    name, _, qualifier = word.lower().partition(".")
    for singular in allowed:
        kind, short = _TYPES[singular]
        group, _, version = kind.api_version.rpartition("/")
        if name and name in (singular, kind.plural, short) and qualifier in ("", group, f"{version}.{group}"):
            return singular
    raise BadInput(f"this command does not take the type {quoted(word)}; it takes {', '.join(allowed)}")
