"""Whether a controller is at work, judged by its Lease."""

from coloc.kube.objects import Lease

# Well past any failover. After this long, gating or converting a pod would strand it.
ABANDONED_AFTER = 60


def is_leading(lease: Lease | None, now: float) -> bool:
    """Someone holds the lease and has renewed it in time."""
    return (
        lease is not None and bool(lease.spec.holder_identity) and _age(lease, now) < lease.spec.lease_duration_seconds
    )


def has_recent_leader(lease: Lease | None, now: float) -> bool:
    """There is a leader, or there was one so recently that the next is expected."""
    return lease is not None and _age(lease, now) < ABANDONED_AFTER


def _age(lease: Lease, now: float) -> float:
    return now - lease.spec.renew_time.timestamp() if lease.spec.renew_time else float("inf")
