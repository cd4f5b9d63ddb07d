"""Leader election on a Lease. A replica that loses it keeps serving the webhook, and stands again."""

import logging
import math
import socket
import threading
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Generic, TypeVar

from coloc import __version__
from coloc.api import Api, Conflict
from coloc.clock import Clock
from coloc.config import Config
from coloc.errors import ColocError
from coloc.kube import objects
from coloc.kube.kinds import LEASES
from coloc.kube.objects import Json, Lease, guarded
from coloc.names import CONTROLLER, MODE, NAMESPACE, VERSION

log = logging.getLogger(__name__)
T = TypeVar("T")

# client-go's proportions: with a lease of 15 s, try every 2 s, and stop writing 5 s before another may take over.
_TRY_EVERY = 2 / 15
_TRUST_FOR = 2 / 3


class NotLeading(ColocError):
    """A write was not sent, because this replica does not hold the lease."""


class PerTerm(Generic[T]):
    """What only a leader knows. Another leader may have outdated it, so each term begins with a new one."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self.current = make()

    def renew(self) -> None:
        self.current = self._make()


class Leader:
    """This replica's part in the election."""

    def __init__(self, api: Api, config: Callable[[], Config], clock: Clock) -> None:
        self.identity = f"{socket.gethostname()}_{uuid.uuid4().hex[:8]}"
        self.looked = threading.Event()  # Until then, `has_recent_leader` knows nothing.
        self._api = api
        self._clock = clock
        self._config = config
        self._lease: Lease | None = None
        self._unchanged_since = 0.0
        self._trusted_until = 0.0
        self._on_started_leading: list[Callable[[], None]] = []
        self._while_following: list[Callable[[], None]] = []
        self._stopped = threading.Event()
        self._busy = threading.Lock()

    def leading(self) -> bool:
        # By the clock, not by a flag: a process that was frozen must not write when it wakes.
        return self._clock.monotonic() < self._trusted_until

    def check(self) -> None:
        if not self.leading():
            raise NotLeading("this replica does not hold the lease")

    def has_recent_leader(self) -> bool:
        """Whether some replica can be expected to finish what the webhook begins."""
        return objects.has_recent_leader(self._lease, self._clock.now())

    def per_term(self, make: Callable[[], T]) -> PerTerm[T]:
        """Calls `make` now, and again at each election, before any reconciler runs."""
        state = PerTerm(make)
        self._on_started_leading.append(state.renew)
        return state

    def begin_term(self) -> None:
        for renew in self._on_started_leading:
            renew()

    def on_started_leading(self, reset: Callable[[], None]) -> None:
        """Runs before any reconciler does. For state that followers keep too; the rest is `per_term`."""
        self._on_started_leading.append(reset)

    def while_following(self, clear: Callable[[], None]) -> None:
        """For gauges that only a leader keeps true. It runs after each try, so a late worker's value goes too."""
        self._while_following.append(clear)

    def run(self, on_elected: Callable[[], None] = lambda: None) -> None:
        while not self._stopped.is_set():
            duration = self._config().leader_election.lease_duration
            with self._busy:
                try:
                    if not self._stopped.is_set():
                        self._campaign(duration, on_elected)
                except ColocError as error:
                    log.warning("cannot reach the lease", extra={"error": str(error)})
            if not self.leading():
                for clear in self._while_following:
                    clear()
            self.looked.set()
            self._stopped.wait(duration * _TRY_EVERY)

    def resign(self, finish_work: Callable[[], None]) -> None:
        """Frees the lease, so that the next leader need not wait for it to expire."""
        self._stopped.set()
        with self._busy:
            self._trusted_until = 0
            finish_work()
            api = self._api.with_options(timeout=3, attempts=1)
            try:
                lease = api.find(LEASES, CONTROLLER, NAMESPACE)
                if lease and lease.spec.holder_identity == self.identity:
                    api.patch(LEASES, CONTROLLER, guarded(lease, {"spec": {"holderIdentity": ""}}), NAMESPACE)
                    log.info("released the lease")
            except ColocError as error:
                log.warning("cannot release the lease", extra={"error": str(error)})

    def _look(self, api: Api) -> Lease | None:
        lease = api.find(LEASES, CONTROLLER, NAMESPACE)
        if lease and (self._lease is None or lease.spec != self._lease.spec):
            self._unchanged_since = self._clock.monotonic()
        # Whoever held a lease that has been deleted may not have noticed yet, so the last one seen still counts.
        self._lease = lease or self._lease
        return lease

    def _campaign(self, duration: float, on_elected: Callable[[], None]) -> None:
        api = self._api.with_options(timeout=max(duration / 4, 1), attempts=1)
        lease = self._look(api)
        known, now = self._lease, self._clock.monotonic()
        if known and known.spec.holder_identity not in ("", self.identity):
            self._trusted_until = 0
            # Timed on this replica's own clock, so that skew between nodes cannot make two leaders.
            if now - self._unchanged_since < known.spec.lease_duration_seconds:
                return
        renewal = self._renewal(lease, duration)
        try:
            if lease:
                self._lease = api.patch(LEASES, CONTROLLER, guarded(lease, renewal), NAMESPACE)
            else:
                self._lease = api.create(LEASES, renewal, NAMESPACE)
        except Conflict:
            log.debug("the lease changed meanwhile")
            self._look(api)  # Or until the next try, this replica's webhook would believe that nobody leads.
            return
        elected = not self.leading()
        if elected:
            self.begin_term()
        self._trusted_until = now + duration * _TRUST_FOR
        if elected:
            log.info("leading", extra={"identity": self.identity})
            on_elected()

    def _renewal(self, lease: Lease | None, duration: float) -> Json:
        now = datetime.fromtimestamp(self._clock.now(), UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        spec: Json = {"holderIdentity": self.identity, "leaseDurationSeconds": math.ceil(duration), "renewTime": now}
        if not lease or lease.spec.holder_identity != self.identity:
            spec |= {"acquireTime": now, "leaseTransitions": lease.spec.lease_transitions + 1 if lease else 0}
        annotations = {VERSION: __version__, MODE: self._config().mode}
        return {"metadata": {"name": CONTROLLER, "annotations": annotations}, "spec": spec}
