"""What one command works with: its connection, coloc's installation, and the objects that the command line names.

Nothing is read until it is asked for.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from enum import StrEnum
from functools import cache, cached_property, partial
from typing import Any, Generic, TypeVar

import click

from coloc import config
from coloc.api import Api, Flags, Forbidden, discovery
from coloc.clock import Clock
from coloc.config import Config
from coloc.errors import BadInput, quoted
from coloc.kube import kinds, nodes, objects
from coloc.kube.jobs import CRON_JOBS
from coloc.kube.kinds import CONFIG_MAPS, LEASES, Kind
from coloc.kube.objects import ConfigMapOrSecret, Lease, Object
from coloc.kube.storage import CLAIMS
from coloc.names import CONTROLLER, MODE, NAMESPACE
from coloc.protection import pause
from coloc.quota.api import ELASTIC_QUOTAS
from coloc_plugin.cluster import Cluster
from coloc_plugin.output import Problem, warn

T = TypeVar("T")

# The key in click's `meta`. That is shared with subcommands, so a flag may stand before the command or after it.
CONNECTION_FLAGS = "coloc.flags"
_CLOCK_TOLERANCE = 2  # A Date header holds whole seconds, and takes a while to arrive.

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
    "cronjob": (CRON_JOBS, "cj"),
    "persistentvolumeclaim": (CLAIMS, "pvc"),
    "virtualmachine": (Kind("kubevirt.io/v1", "VirtualMachine", "virtualmachines", Object), "vm"),
    "virtualmachineinstance": (
        Kind("kubevirt.io/v1", "VirtualMachineInstance", "virtualmachineinstances", Object),
        "vmi",
    ),
    "migration": (Kind("coloc.dev/v1alpha1", "Migration", "migrations", Object), ""),
    "elasticquota": (ELASTIC_QUOTAS, "equota"),
}


class ServerClock(Clock):
    """This machine's clock, corrected by the API server's replies.

    A laptop's may be minutes off, and every sample and lease would then seem stale.
    """

    def __init__(self) -> None:
        self._skew = 0.0
        self.replied_at = 0  # The server's own time at its latest reply.

    def now(self) -> float:
        return super().now() + self._skew

    def set_by(self, date: str) -> None:
        """Takes the Date header of a reply that has just come."""
        try:
            self.replied_at = int(parsedate_to_datetime(date).timestamp())
        except ValueError:
            return
        skew = self.replied_at + 1 - super().now()
        self._skew = skew if abs(skew) > _CLOCK_TOLERANCE else 0


def connection_flags(ctx: click.Context) -> Flags:
    return Flags(**ctx.meta.get(CONNECTION_FLAGS, {}))


class DryRun(StrEnum):
    NONE = "none"
    CLIENT = "client"
    SERVER = "server"

    @property
    def suffix(self) -> str:
        """For the end of a line that reports a change."""
        return {DryRun.NONE: "", DryRun.CLIENT: " (dry run)", DryRun.SERVER: " (server dry run)"}[self]


class ControllerState(StrEnum):
    """What the controller is doing, by its lease and its ConfigMap."""

    RUNNING = "running"
    OBSERVING = "observing"
    STOPPED = "stopped"
    ABSENT = "absent"
    UNKNOWN = "unknown"  # The user may not read the lease.


@dataclass(frozen=True, slots=True)
class _Lookup(Generic[T]):
    """The outcome of reading the controller's lease or ConfigMap."""

    found: T | None
    hidden: bool  # RBAC forbids it, so it may exist.
    time: float


@dataclass
class Session:
    flags: Flags
    clock: ServerClock = field(default_factory=ServerClock)
    missing: list[str] = field(default_factory=list)  # What could not be read: to print, and not to decide on.

    @cached_property
    def api(self) -> Api:
        api = Api(self.flags).with_options(on_warning=warn, on_date=self.clock.set_by)
        nodes.discover_by(cache(partial(discovery.groups, api)))
        return api

    @cached_property
    def cluster(self) -> Cluster:
        return Cluster(self.api, self.scope, self.lacks)

    @property
    def namespace(self) -> str:
        return self.api.namespace

    @property
    def scope(self) -> str:
        """For a command that covers all namespaces: the one that -n narrows it to, or else empty."""
        return self.flags.namespace or ""

    def writer(self, dry_run: DryRun) -> Api:
        return self.api.with_options(dry_run=dry_run is DryRun.SERVER)

    def lacks(self, what: str) -> None:
        if what not in self.missing:
            self.missing.append(what)

    @property
    def missing_lines(self) -> list[str]:
        return [Problem(f"Missing: {what}.") for what in self.missing]

    def _look_up(self, kind: Kind[T], permission: str) -> _Lookup[T]:
        try:
            return _Lookup(self.api.find(kind, CONTROLLER, NAMESPACE), hidden=False, time=self.clock.now())
        except Forbidden:
            self.lacks(f"the permission to {permission}")
            return _Lookup(None, hidden=True, time=self.clock.now())

    @cached_property
    def _lease(self) -> _Lookup[Lease]:
        return self._look_up(LEASES, "read coloc's lease, so it cannot tell whether the controller runs")

    @cached_property
    def _config_map(self) -> _Lookup[ConfigMapOrSecret]:
        return self._look_up(CONFIG_MAPS, "read coloc's config, so the defaults are assumed")

    @property
    def lease(self) -> Lease | None:
        return self._lease.found

    @property
    def controller_is_live(self) -> bool:
        """When the lease was read: a command that takes longer than the lease lasts has not seen it run out."""
        return objects.is_leading(self._lease.found, self._lease.time)

    @property
    def controller_is_down(self) -> bool:
        """Not the opposite of live, since a user may be unable to tell."""
        return not self._lease.hidden and not self.controller_is_live

    @property
    def controller_state(self) -> ControllerState:
        if self._lease.hidden:
            return ControllerState.UNKNOWN
        if self.lease and self.controller_is_live:
            observes = self.lease.annotations.get(MODE) == "observe"
            return ControllerState.OBSERVING if observes else ControllerState.RUNNING
        return ControllerState.STOPPED if self.lease or self.may_be_installed else ControllerState.ABSENT

    @property
    def controller_is_idle(self) -> bool:
        """Whether it is known to change nothing."""
        return self.controller_state not in (ControllerState.RUNNING, ControllerState.UNKNOWN)

    @property
    def converts(self) -> bool:
        """Whether the webhook is making pods batch."""
        return self.controller_state is ControllerState.RUNNING and self.config.capacity.enabled

    @property
    def config_text(self) -> str | None:
        """None where coloc is not installed, or the user may not read it."""
        found = self._config_map.found
        return found.data.get(config.KEY, "") if found else None

    @property
    def config_is_hidden(self) -> bool:
        return self._config_map.hidden

    @property
    def may_be_installed(self) -> bool:
        return self.config_is_hidden or self.config_text is not None

    @cached_property
    def config(self) -> Config:
        """The installed config, or the defaults."""
        try:
            return config.parse(self.config_text or "", f"configmap/{CONTROLLER}")
        except BadInput as error:
            warn(f"{error}; assuming the defaults")
            return Config()

    @cached_property
    def pauses(self) -> tuple[pause.Pause, ...]:
        found = self.cluster.try_find(CONFIG_MAPS, pause.CONFIG_MAP, NAMESPACE, permission="read coloc's pauses")
        return pause.read(found)

    def afresh(self) -> "Session":
        """The same connection with nothing remembered, for a command that keeps watching."""
        session = Session(self.flags, self.clock)
        session.api = self.api
        return session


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


def parse_refs(words: Sequence[str], allowed: Collection[str]) -> list[ObjectRef]:
    """As kubectl does: TYPE/NAME or TYPE NAME, with short, plural and qualified forms."""
    if any("/" in word for word in words):
        pairs = [word.partition("/")[::2] for word in words]
        if not all(name for _, name in pairs):
            raise BadInput("name each object as TYPE/NAME, or all of them as TYPE NAME...")
    else:
        types = words[0].split(",") if words else []
        names = words[1:] or [""]
        pairs = [(kind, name) for kind in types for name in names]
    return list(dict.fromkeys(ObjectRef(_type(kind, allowed), name) for kind, name in pairs))


def parse_ref(words: Sequence[str], allowed: Collection[str]) -> ObjectRef:
    found = parse_refs(words, allowed)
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
