"""One round: bring the books up to date, decide who goes, and have their gates lifted."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass

from prometheus_client import Counter

from coloc.api import Conflict, NotFound
from coloc.config import Config
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key
from coloc.quota import reads
from coloc.quota.elasticquota import ungate
from coloc.quota.snapshot import Decisions, Snapshot, waiting_in
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.reservations import Reservations
from coloc_controller.quota.tree_cache import TreeCache
from coloc_controller.runtime.manager import Manager

_LIFTERS = 8
_LEAST_PAUSE = 0.02
_PAUSE_FACTOR = 24  # Deciding takes about 4% of the time, however fast pods change and however many wait.
_LONGEST_PAUSE = 1.0


@dataclass(frozen=True, slots=True)
class Cycle:
    room: Snapshot
    verdicts: Decisions


class Scheduler:
    def __init__(self, manager: Manager, directory: TreeCache, books: QuotaCache) -> None:
        self._clock = manager.clock
        self.books = books
        self.lock = threading.Lock()  # Hold it to read `latest`, whose ledger the next round changes.
        self.latest: Cycle | None = None
        self.yielding: Collection[str] = frozenset()
        self.releases = 0
        self._manager = manager
        self._judged_under: tuple[Config, Collection[str]] | None = None
        self._not_before = 0.0
        self._costs: deque[float] = deque(maxlen=2)  # One alone may include a garbage collection.
        self._warned: set[str] = set()
        self._handlers: list[Callable[[], None]] = []
        self._queue = manager.reconciler("quota", self.reconcile, lambda: [None])
        self._lifts = manager.reconciler("quota-gate", self._lift, list, _LIFTERS)
        self._reservations = Reservations(manager, directory, books, self.wake)
        self._released = Counter("coloc_quota_released", "Gates lifted.", registry=manager.registry)
        books.wake = self.wake
        directory.on_new_spec(self.wake)

    def wake(self) -> None:
        self._queue.add(None)

    def after_each(self, handler: Callable[[], None]) -> None:
        self._handlers.append(handler)

    def reconcile(self, _: None) -> float:
        self._clock.sleep(max(0, self._not_before - self._clock.monotonic()))
        with self.lock:
            outcome, self.latest = self.latest, None  # Stays so if the round fails.
            if self.books.new_term:
                self.books.begin_term()
                self._reservations.forget()
            unanswered = self._reservations.carry_over()
            terms = self._manager.config, self.yielding
            if self.books.refresh() or outcome is None or unanswered or terms != self._judged_under:
                started = self._clock.cpu_time()
                outcome, self._judged_under = self._decide(), terms
                self._costs.append(self._clock.cpu_time() - started)
                for handler in self._handlers:
                    handler()
            pause = min(_LONGEST_PAUSE, max(_LEAST_PAUSE, min(self._costs, default=0) * _PAUSE_FACTOR))
            self._not_before = self._clock.monotonic() + pause
            self._release_unclaimed()
            self.latest = outcome
        self._reservations.write()
        return min(self.books.next_review(), self._reservations.next_review())

    def _decide(self) -> Cycle:
        config, ledger = self._manager.config, self.books.ledger
        room, waiting = Snapshot(self.books.tree, ledger, config.quota.fixed_pool, self.yielding), waiting_in(ledger)
        verdicts = Decisions(waiting) if config.observing else room.admit(waiting)
        for claim in verdicts.released:
            self._release(claim.key)
        self._reservations.answer(room)
        hopeless = {ledger.claims[key].uid: (key, hold) for key, hold in verdicts.held.items() if hold.hopeless}
        for key, hold in (hopeless[uid] for uid in hopeless.keys() - self._warned):
            if pod := self.books.pod(key):
                self._manager.events.warning(PODS, pod, "QuotaTooSmall", f"The pod can never start: {hold}")
        self._warned = set(hopeless)
        return Cycle(room, verdicts)

    def _release_unclaimed(self) -> None:
        """Stand-ins, and pods whose quota is gone."""
        members = self.books.tree.of_namespace
        orphaned = {namespace for namespace, _ in self.books.unclaimed if namespace not in members}
        # The replica that gated such a pod may know of a new quota before this one does.
        quotas = reads.elastic_quotas(self._manager.api) if orphaned else []
        early = orphaned.intersection(namespace for quota in quotas for namespace in quota.spec.namespaces)
        for key in [key for key in self.books.unclaimed if key[0] not in early]:
            self._release(key)
        if early:
            self._queue.add(None, _LONGEST_PAUSE)

    def _release(self, key: Key) -> None:
        self.books.release(key)
        self.releases += 1
        self._lifts.add(key)

    def _lift(self, key: Key) -> None:
        if not self.books.new_term and (pod := self.books.lifting.get(key)):
            # A pod that has changed or gone is judged again when the watch brings that in.
            with contextlib.suppress(Conflict, NotFound):
                self._manager.pods.note(self._manager.housekeeping.patch(PODS, pod.name, ungate(pod), pod.namespace))
                self._released.inc()
