"""Decides which gated pods go, and lifts their gates. Only the leader does, one cycle at a time."""

import contextlib
import math
import threading
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from msgspec import structs
from prometheus_client import Counter

from coloc.api import Conflict, NotFound
from coloc.config import Config
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Key, Pod
from coloc.kube.quantity import Amounts, amounts, summed
from coloc.quota.api import ELASTIC_QUOTAS, ElasticQuota, Reservation, is_gated, ungate
from coloc.quota.cache import NodeUsage
from coloc.quota.pods import TO_BIND, PodInfo, counted_usage, is_preemptible
from coloc.quota.scheduler import Decisions, admit_all, schedule
from coloc.quota.snapshot import Snapshot
from coloc_controller.quota.cache import QuotaCache, QuotaWatches
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Signal

_UNGATE_WORKERS = 8
_LEAST_PAUSE = 0.02
_PAUSE_FACTOR = 24  # Deciding takes about 4% of the time, however fast pods change and however many wait.
_LONGEST_PAUSE = 1.0
_LOOK_AGAIN = 5  # While room is kept for a pod, since that lapses with time alone.
_GRANT_LASTS = 15  # A later admission step may refuse the change, and nothing tells of that.
_REFUSAL_LASTS = 1

_Ticket = tuple[str, str]  # The quota, and the key in its `status.reservations`.


@dataclass(frozen=True, slots=True)
class Cycle:
    """The result of one cycle. Nothing changes it any more, so any thread may read it."""

    snapshot: Snapshot
    decisions: Decisions


@dataclass(frozen=True, slots=True)
class Reclaiming:
    """The quotas that are giving room back, and the node on which it is promised to each preemptor."""

    quotas: frozenset[str] = frozenset()
    promised: Mapping[Key, str] = field(default_factory=dict)
    unhelped: frozenset[Key] = frozenset()  # The gated preemptors for which nobody can be evicted.


@dataclass(slots=True)
class _Term:
    cache: QuotaCache
    reservations: "_Reservations"
    latest: Cycle | None = None
    failing: bool = False
    reclaiming: Reclaiming = field(default_factory=Reclaiming)
    decided_under: tuple[Config, Reclaiming] | None = None
    expires: float = math.inf  # When the latest cycle may be wrong though nothing has changed.
    has_room_since: dict[Key, float] = field(default_factory=dict)  # Of unschedulable pods.


class Scheduler:
    """The only writer of the quota cache. Others read `latest`."""

    def __init__(self, manager: Manager, watches: QuotaWatches) -> None:
        self.decided = Signal()
        self.admitted = 0  # Pods, since the start.
        self._manager = manager
        self._clock = manager.clock
        asking = manager.quota_trees.cache.subset(lambda quota: quota.status.reservations)
        self._term = manager.leader.per_term(
            lambda: _Term(watches.cache, _Reservations(manager, watches.cache, asking))
        )
        self._lock = threading.Lock()  # Held for each cycle.
        self._not_before = 0.0
        self._costs: deque[float] = deque(maxlen=8)  # Some include a garbage collection, or a change to the nodes.
        self._queue = manager.singleton("quota", self.reconcile)
        self._queue.watch(manager.quota_trees.cache, lambda quota: [None] if quota.status.reservations else [])
        watches.changed.subscribe(self._queue.add_all)
        self._gates = manager.reconciler("quota-gate", self._ungate, workers=_UNGATE_WORKERS)
        self._ungated = Counter("coloc_quota_released", "Gates lifted.", registry=manager.registry)

    @property
    def latest(self) -> Cycle | None:
        """None until this term's first cycle, and after one that failed."""
        return self._term.current.latest

    def await_latest(self) -> Cycle | None:
        """For those who evict or delete: the cycle that is under way may already know better than the last."""
        with self._lock:
            return self.latest

    def reconcile(self) -> float:
        self._clock.sleep(max(0, self._not_before - self._clock.monotonic()))
        term = self._term.current
        with self._lock:
            before = term.latest
            try:
                term.latest, term.failing = self._cycle(term), False
            except Exception:
                # The cache may be half updated. If the recount fails too, the next cycle goes on with the rest of it,
                # so that one pod which cannot be counted does not stop the gate.
                if not term.failing:
                    term.cache.mark_all()
                term.latest, term.failing = None, True
                raise
        if term.latest is not before:
            self.decided.emit()
        term.reservations.write()
        return min(term.cache.next_review(), term.reservations.next_review(), term.expires - self._clock.monotonic())

    def pod(self, info: PodInfo) -> Pod | None:
        """None if it has gone, even if another has its name."""
        pod = self._term.current.cache.pod(info.key)
        return pod if pod and pod.metadata.uid == info.uid else None

    def pod_info(self, key: Key, uid: str) -> PodInfo | None:
        """As it counts now."""
        with self._lock:
            info = self._term.current.cache.accounting.pods.get(key)
        return info if info and info.uid == uid else None

    def room_on(self, node: str) -> Amounts:
        """What it has free, once the pods that are leaving have gone."""
        with self._lock:
            usage = self._term.current.cache.accounting.nodes.get(node) or NodeUsage()
            return summed([usage.free, *(pod.amounts for pod in usage.pods.values() if pod.leaving)])

    def set_reclaiming(self, reclaiming: Reclaiming) -> None:
        """From the moment that this returns, these quotas may not borrow."""
        term = self._term.current
        if reclaiming != term.reclaiming:
            with self._lock:
                term.reclaiming = reclaiming
            self._queue.add(None)

    def _cycle(self, term: _Term) -> Cycle:
        # 1. Bring the cache up to date.
        if term.cache.cold:
            term.cache.warm_up()
        unanswered = term.reservations.carry_over()
        changed = term.cache.refresh()

        # 2. Decide, unless that would come out as before.
        cycle, conditions = term.latest, (self._manager.config, term.reclaiming)
        expired = self._clock.monotonic() >= term.expires
        if cycle is None or changed or unanswered or expired or conditions != term.decided_under:
            started = self._clock.cpu_time()
            cycle, term.decided_under = self._decide(term), conditions
            self._costs.append(self._clock.cpu_time() - started)
        if unanswered:
            self._queue.add(None)  # The next cycle counts the grants.
        pause = min(self._costs, default=0) * _PAUSE_FACTOR
        self._not_before = self._clock.monotonic() + min(_LONGEST_PAUSE, max(_LEAST_PAUSE, pause))

        # 3. Let go of the gated pods that no quota counts.
        self._admit_uncounted(term.cache)
        return cycle

    def _decide(self, term: _Term) -> Cycle:
        config, cache, now = self._manager.config, term.cache, self._clock.monotonic()
        reclaiming = term.reclaiming
        snapshot = Snapshot(
            cache.tree, cache.accounting, config.quota.fixed_pool, reclaiming.quotas, reclaiming.promised
        )
        passed_over = {key for key, since in term.has_room_since.items() if now >= since + TO_BIND}
        has_room = (pod.key for pod in snapshot.unschedulable if snapshot.free.find(snapshot.need(pod)) is not None)
        term.has_room_since = {key: term.has_room_since.get(key, now) for key in has_room}
        if config.observing:
            decisions = admit_all(snapshot)
        else:
            decisions = schedule(
                snapshot, self._clock.now(), config.quota.overtake_for, passed_over, reclaiming.unhelped
            )
        holds = any(reason.rule == "line" for reason in decisions.blocked.values())
        term.expires = now + _LOOK_AGAIN if holds or term.has_room_since.keys() - passed_over else math.inf
        for pod in decisions.admitted:
            self._admit(cache, pod.key)
        term.reservations.answer(snapshot)
        return Cycle(snapshot, decisions)

    def _admit_uncounted(self, cache: QuotaCache) -> None:
        uncounted = cache.uncounted()
        # The replica that gated such a pod may know of a new quota, or a new label, before this one does.
        early = cache.newly_claimed({namespace for namespace, _ in uncounted})
        for key in uncounted:
            if key[0] not in early:
                self._admit(cache, key)
        if early:
            self._queue.add(None, _LONGEST_PAUSE)

    def _admit(self, cache: QuotaCache, key: Key) -> None:
        cache.assume(key)
        self.admitted += 1
        self._gates.add(key)

    def _ungate(self, key: Key) -> float | None:
        cache = self._term.current.cache
        pod, latest = cache.assumed(key), cache.pod(key)
        if not (pod and latest and is_gated(latest)):
            return None
        try:
            self._manager.pods.patch(self._manager.housekeeping, pod, ungate(trim.whole(self._manager.api, PODS, pod)))
        except (Conflict, NotFound):  # Not every conflict is a change that the watch will bring.
            return _LONGEST_PAUSE
        self._ungated.inc()
        return None


class _Reservations:
    """Answers for changes that no gate can hold: a pod that names its node, a resize, the loss of a label.

    Any replica may get the review, and only the leader knows what it has admitted. So the webhook asks in the quota's
    status, and the leader answers there. A grant counts until the pod shows the change, also for the next leader.
    """

    def __init__(self, manager: Manager, cache: QuotaCache, asking: Iterable[ElasticQuota]) -> None:
        self._manager = manager
        self._clock = manager.clock
        self._cache = cache
        self._asking = asking
        self._unanswered: dict[_Ticket, Reservation] = {}
        self._answers: dict[_Ticket, tuple[Reservation, float]] = {}  # With when each lapses. They count unwritten.
        self._over: set[_Ticket] = set()

    def carry_over(self) -> bool:
        """Puts the grants that still stand in the cache. Returns whether any request waits for an answer."""
        stored = self._stored()
        self._over &= stored.keys()
        for ticket in stored.keys() - self._answers.keys() - self._over:
            if stored[ticket].answered:
                self._remember(ticket, stored[ticket])
        for ticket, (answer, lapses) in list(self._answers.items()):
            lapsed = self._clock.monotonic() >= lapses
            if lapsed and answer.granted:
                self._cache.look_up((answer.namespace, answer.pod))  # The cache may just be late.
            if lapsed or (answer.granted and self._is_fulfilled(answer)):
                # Not left to the watch, whose mark may come too late for this cycle: the pod would count for nothing.
                self._cache.mark_pods([(answer.namespace, answer.pod)])
                del self._answers[ticket]
                self._over.add(ticket)
        grants = [_pod_info(quota, each) for (quota, _), (each, _) in self._answers.items() if each.granted]
        self._cache.set_grants(grants)
        self._unanswered = {ticket: stored[ticket] for ticket in stored.keys() - self._answers.keys() - self._over}
        return bool(self._unanswered)

    def answer(self, snapshot: Snapshot) -> None:
        granted: dict[str, PodInfo] = {}  # By UID. The cache shows these only in the next cycle.
        for ticket, wanted in self._unanswered.items():
            leaf = snapshot.tree.of_namespace.get(wanted.namespace)
            if leaf is None or leaf.name != ticket[0]:
                refusal = "the namespace's quota has just changed; try again"
            else:
                new = _pod_info(leaf.name, wanted)
                held = granted.get(new.uid) or self._cache.held(new)
                counts = held and held.uid == new.uid and held.quota and not held.waiting
                refusal = str(snapshot.grow(held if counts else None, new) or "")
                if not refusal:
                    granted[new.uid] = new
            self._remember(ticket, structs.replace(wanted, granted=not refusal, refusal=refusal))

    def write(self) -> None:
        changes: defaultdict[str, Json] = defaultdict(dict)
        for ticket, stored in self._stored().items():
            if ticket in self._over:
                changes[ticket[0]][ticket[1]] = None
            elif ticket in self._answers and not stored.answered:
                changes[ticket[0]][ticket[1]] = self._answers[ticket][0]
        for quota, change in changes.items():
            with contextlib.suppress(NotFound):
                patch = {"status": {"reservations": change}}
                written = self._manager.housekeeping.patch(ELASTIC_QUOTAS, quota, patch, subresource="status")
                self._manager.quota_trees.cache.assume(written)

    def next_review(self) -> float:
        return min((lapses for _, lapses in self._answers.values()), default=math.inf) - self._clock.monotonic()

    def _stored(self) -> dict[_Ticket, Reservation]:
        return {(q.name, key): each for q in self._asking for key, each in q.status.reservations.items()}

    def _remember(self, ticket: _Ticket, answer: Reservation) -> None:
        self._answers[ticket] = answer, self._clock.monotonic() + (_GRANT_LASTS if answer.granted else _REFUSAL_LASTS)

    def _is_fulfilled(self, granted: Reservation) -> bool:
        pod = self._cache.pod((granted.namespace, granted.pod))
        if pod is None or pod.metadata.uid != granted.uid:
            return False
        if is_preemptible(pod) and not granted.preemptible:
            return False
        if int(pod.metadata.resource_version) <= int(granted.pod_version or 0):
            return False  # It may have had as much before, and be about to show a lowering.
        held = counted_usage(pod) | self._cache.resolver.devices_of(pod).amounts
        return all(held.get(resource, 0) >= value for resource, value in amounts(granted.amounts).items())


def _pod_info(quota: str, wanted: Reservation) -> PodInfo:
    key = wanted.namespace, wanted.pod
    return PodInfo(key, wanted.uid, quota, amounts(wanted.amounts), preemptible=wanted.preemptible)
