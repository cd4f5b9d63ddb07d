"""When a migration, its rollback or one of its pods has taken too long."""

import math
from datetime import datetime, timedelta

from coloc.config.migration import MigrationConfig
from coloc.errors import BadInput
from coloc.kube.duration import Duration
from coloc.kube.objects import Pod
from coloc.migration.kubevirt import Instance
from coloc.migration.model import Impossible, Migration, MigrationSpec, MigrationStatus, Strategy

# KubeVirt's default completionTimeoutPerGiB. Despite the name, it counts started gigabytes.
_SECONDS_PER_GIGABYTE = 150
_MOST_GIGABYTES = 100_000  # A VM may claim any size, and its deadline must still be a date.
_DRAIN_ASKS_WITHIN = 600


def transfer_time(instance: Instance | None) -> Duration:
    """How long KubeVirt lets a VM's memory take to copy. 0 for a pod."""
    gigabytes = math.ceil(instance.memory / 10**9) if instance else 0
    return Duration(_SECONDS_PER_GIGABYTE * min(gigabytes, _MOST_GIGABYTES))


def longest(instance: Instance | None, config: MigrationConfig) -> Duration:
    return Duration(config.max_timeout + transfer_time(instance))


def timeout(spec: MigrationSpec, instance: Instance | None, config: MigrationConfig) -> Duration:
    """By default, a VM has as long as a pod to get its new copy running, and then the time for its transfer."""
    default = Duration(config.timeout + transfer_time(instance))
    try:
        timeout = Duration.parse(spec.timeout) if spec.timeout else default
    except BadInput as error:
        raise Impossible("InvalidTimeout", f"timeout: {error}") from None
    if not 1 <= timeout <= (most := longest(instance, config)):
        bound = "migration.maxTimeout plus the time for the transfer" if instance else "migration.maxTimeout"
        raise Impossible("InvalidTimeout", f"timeout must be between 1s and {bound} ({most})")
    return timeout


def during_transfer(migration: Migration, config: MigrationConfig, now: datetime) -> datetime | None:
    """The deadline while a VM is being copied. Unless a user set a timeout, KubeVirt judges whether that is healthy."""
    chosen = migration.spec.timeout and not migration.follows
    if chosen or deadline(migration) > now.timestamp() + config.timeout / 2:  # Half, so that it is seldom written.
        return migration.status.deadline
    return now + timedelta(seconds=int(config.timeout) + 1)


def deadline(migration: Migration) -> float:
    return (migration.status.deadline or migration.created).timestamp()


def has_expired(migration: Migration, now: float, *, source_stays: bool) -> bool:
    """A source that has been evicted gets its grace period on top."""
    grace = 0 if source_stays else migration.status.grace_seconds
    return now > deadline(migration) + grace


def rollback_is_stuck(migration: Migration, now: float) -> bool:
    """Both copies have had their grace period since the deadline."""
    return now > deadline(migration) + 2 * migration.status.grace_seconds


def lingers(status: MigrationStatus, pod: Pod, config: MigrationConfig, now: float) -> bool:
    """Whoever deletes a pod may name any grace period, and would keep both copies for that long."""
    ends = pod.metadata.deletion_timestamp
    return ends is not None and ends.timestamp() > now + status.grace_seconds + config.max_timeout


def must_shorten_grace(status: MigrationStatus, pod: Pod, config: MigrationConfig, now: float) -> bool:
    """Only for a lingering pod that keeps a loan open, and never for the one that runs a VM."""
    runs_the_vm = status.strategy == Strategy.LIVE and pod.metadata.uid == status.source.uid
    return bool(status.loans) and lingers(status, pod, config, now) and not runs_the_vm


def kept_until(migration: Migration, config: MigrationConfig) -> float:
    """When a finished Migration is deleted."""
    # The drain's next try must find that it has failed, or it would start another.
    least = _DRAIN_ASKS_WITHIN if migration.for_eviction else 0
    return (migration.status.completion_time or migration.created).timestamp() + max(least, config.keep_finished)
