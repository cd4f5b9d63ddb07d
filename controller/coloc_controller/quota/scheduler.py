"""Decides which gated pods go, and lifts their gates. Only the leader does, one cycle at a time."""

import contextlib
import itertools
import math
import threading
import uuid
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace
from prometheus_client import Counter

from coloc.api import Conflict, NotFound
from coloc.config import Config
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Key
from coloc.kube.quantity import Amounts, amounts
from coloc.quota.api import ELASTIC_QUOTAS, ElasticQuota, Reservation, ungate
from coloc.quota.cache import Accounting, NodeUsage
from coloc.quota.pods import BlockReason, PodInfo, counted_usage, is_preemptible
from coloc.quota.scheduler import Decisions, admit_all, schedule, waiting_groups
from coloc.quota.snapshot import Snapshot
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.runtime import trim
from coloc_controller.runtime.events import REPEAT_AFTER
from coloc_controller.runtime.listers import TreeCache
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Signal

# Changes that no gate can hold: a pod that names its node, a resize, a higher limit, the loss of a label.
#
# Any replica may get the review, and only the leader knows what it has released. So the webhook asks in the quota's
# status, and the leader answers there. A grant counts until the pod shows the change, also for the next leader.


_GRANT_LASTS = 15  # A later admission step may refuse the change, and nothing tells of that.
_REFUSAL_LASTS = 1

Ticket = tuple[str, str]  # The quota, and the key in its `status.reservations`.


class ReservationClient:
    """The webhook's side: it asks for room, and waits for the answer."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self._clock = manager.clock
        self._api = manager.client(any_replica=True).with_options(attempts=1)
        self._answers: dict[str, Reservation | None] = {}
        self._answered = threading.Condition()
        self._overheard: list[dict[str, Reservation]] = []  # For each listener, the reservations since it began.
        self._quotas = trees.cache
        trees.cache.on_change(self._quota_changed)

    def ask(self, quota: str, wanted: Reservation, deadline: float) -> Reservation | None:
        """None if no answer came in time."""
        if (seconds := deadline - self._clock.monotonic()) <= 0:
            return None
        key = uuid.uuid4().hex
        with self._answered:
            self._answers[key] = None
        try:
            patch = {"status": {"reservations": {key: wanted}}}
            self._api.with_options(timeout=seconds).patch(ELASTIC_QUOTAS, quota, patch, subresource="status")
            with self._answered:
                return self._answered.wait_for(lambda: self._answers[key], deadline - self._clock.monotonic())
        finally:
            with self._answered:
                del self._answers[key]

    def overhear(self, quota: str, wanted: Reservation, deadline: float) -> Reservation | None:
        """The answer to the same request by another caller, perhaps on another replica. It writes nothing."""
        with self._answered:
            stored = self._quotas.get(quota)
            earlier = stored.status.reservations if stored else {}
            # A refusal that is there already may be of an earlier attempt. A grant still holds the room.
            outdated = {key for key, each in earlier.items() if each.refusal}
            heard = dict(earlier)
            self._overheard.append(heard)

            def answer() -> Reservation | None:
                answers = (each for key, each in heard.items() if key not in outdated and _is_answered(each))
                return next((each for each in answers if replace(each, granted=False, refusal="") == wanted), None)

            try:
                return self._answered.wait_for(answer, deadline - self._clock.monotonic())
            finally:
                self._overheard = [each for each in self._overheard if each is not heard]

    def _quota_changed(self, _: ElasticQuota | None, new: ElasticQuota | None) -> None:
        if new is None or not new.status.reservations:
            return
        with self._answered:
            for key, reservation in new.status.reservations.items():
                if key in self._answers and _is_answered(reservation):
                    self._answers[key] = reservation
            for heard in self._overheard:
                heard.update(new.status.reservations)
            self._answered.notify_all()


class Reservations:
    """The leader's side: it answers, and counts its grants."""

    def __init__(self, manager: Manager, trees: TreeCache, cache: QuotaCache) -> None:
        self._clock = manager.clock
        self._manager, self._quotas, self._cache = manager, trees.cache, cache
        self.changed = Signal()
        self._open = self._quotas.subset(lambda quota: quota.status.reservations)
        self._unanswered: dict[Ticket, Reservation] = {}
        self._answers: dict[Ticket, tuple[Reservation, float]] = {}  # With when each lapses. They count unwritten.
        self._over: set[Ticket] = set()
        self._quotas.on_change(self._quota_changed)

    def forget(self) -> None:
        self._answers.clear()
        self._over.clear()

    def carry_over(self) -> bool:
        """Puts the grants that still stand in the cache. Returns whether any request waits for an answer."""
        stored = self._stored()
        self._over &= stored.keys()
        for ticket in stored.keys() - self._answers.keys() - self._over:
            if _is_answered(stored[ticket]):
                self._remember(ticket, stored[ticket])
        for ticket, (answer, lapses) in list(self._answers.items()):
            lapsed = self._clock.monotonic() >= lapses
            if lapsed and answer.granted:
                self._cache.look_up((answer.namespace, answer.pod))  # The cache may just be late.
            if lapsed or (answer.granted and self._is_fulfilled(answer)):
                # Not left to the watch, whose mark may come too late for this cycle: the pod would count for nothing.
                self._cache.recount((answer.namespace, answer.pod))
                del self._answers[ticket]
                self._over.add(ticket)
        self._cache.reserve(_pod_info(quota, each) for (quota, _), (each, _) in self._answers.items() if each.granted)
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
            self._remember(ticket, replace(wanted, granted=not refusal, refusal=refusal))
            self.changed.emit()

    def write(self) -> None:
        changes: defaultdict[str, Json] = defaultdict(dict)
        for ticket, stored in self._stored().items():
            if ticket in self._over:
                changes[ticket[0]][ticket[1]] = None
            elif ticket in self._answers and not _is_answered(stored):
                changes[ticket[0]][ticket[1]] = self._answers[ticket][0]
        for quota, change in changes.items():
            with contextlib.suppress(NotFound):
                patch = {"status": {"reservations": change}}
                self._quotas.assume(
                    self._manager.housekeeping.patch(ELASTIC_QUOTAS, quota, patch, subresource="status")
                )

    def next_review(self) -> float:
        return min((lapses for _, lapses in self._answers.values()), default=math.inf) - self._clock.monotonic()

    def _quota_changed(self, _: ElasticQuota | None, new: ElasticQuota | None) -> None:
        if new and new.status.reservations:
            self.changed.emit()

    def _stored(self) -> dict[Ticket, Reservation]:
        return {(q.name, key): each for q in self._open for key, each in q.status.reservations.items()}

    def _remember(self, ticket: Ticket, answer: Reservation) -> None:
        self._answers[ticket] = answer, self._clock.monotonic() + (_GRANT_LASTS if answer.granted else _REFUSAL_LASTS)

    def _is_fulfilled(self, granted: Reservation) -> bool:
        pod = self._cache.pod((granted.namespace, granted.pod))
        if pod is None or pod.metadata.uid != granted.uid:
            return False
        if is_preemptible(pod) and not granted.preemptible:
            return False
        if int(pod.metadata.resource_version) <= int(granted.pod_version or 0):
            return False  # It may have had as much before, and be about to show a lowering.
        held = counted_usage(pod) | self._cache.related.devices_of(pod)
        return all(held.get(resource, 0) >= value for resource, value in amounts(granted.amounts).items())


def _is_answered(reservation: Reservation) -> bool:
    return reservation.granted or bool(reservation.refusal)


def _pod_info(quota: str, wanted: Reservation) -> PodInfo:
    key = wanted.namespace, wanted.pod
    return PodInfo(key, wanted.uid, quota, amounts(wanted.amounts), preemptible=wanted.preemptible)


_UNGATE_WORKERS = 8
_LEAST_PAUSE = 0.02
_PAUSE_FACTOR = 24  # Deciding takes about 4% of the time, however fast pods change and however many wait.
_LONGEST_PAUSE = 1.0
_LOOK_AGAIN = 5  # While room is kept for a pod, since that lapses with time alone.
_TO_BIND = 15  # The scheduler's longest back-off is 10 s.


@dataclass(frozen=True, slots=True)
class Cycle:
    """The result of one cycle. Nothing changes it any more, so any thread may read it."""

    snapshot: Snapshot
    decisions: Decisions


@dataclass(frozen=True, slots=True)
class Reclaiming:
    """The quotas that are giving room back, and the node on which it is promised to each claimant."""

    quotas: frozenset[str] = frozenset()
    promised: Mapping[Key, str] = field(default_factory=dict)


class Scheduler:
    """The only writer of the quota cache. Others read `latest`."""

    def __init__(self, manager: Manager, cache: QuotaCache, reservations: Reservations) -> None:
        self.decided = Signal()
        self.latest: Cycle | None = None  # None until this term's first cycle, and after one that failed.
        self.admitted = 0  # Pods, since the start.
        self._manager, self._clock = manager, manager.clock
        self._cache, self._reservations = cache, reservations
        self._lock = threading.Lock()  # Held for each cycle.
        self._reclaiming = Reclaiming()
        self._decided_under: tuple[Config, Reclaiming] | None = None
        self._expires = math.inf  # When the latest cycle may be wrong though nothing has changed.
        self._has_room_since: dict[Key, float] = {}  # Of unschedulable pods.
        self._not_before = 0.0
        self._costs: deque[float] = deque(maxlen=2)  # One alone may include a garbage collection.
        self._queue = manager.reconciler("quota", self.reconcile, lambda: [None])
        self._gates = manager.reconciler("quota-gate", self._ungate, list, _UNGATE_WORKERS)
        self._ungated = Counter("coloc_quota_released", "Gates lifted.", registry=manager.registry)
        manager.leader.on_started_leading(self._forget)
        cache.changed.subscribe(self._wake)
        reservations.changed.subscribe(self._wake)

    def reconcile(self, _: None) -> float:
        self._clock.sleep(max(0, self._not_before - self._clock.monotonic()))
        with self._lock:
            before = self.latest
            try:
                self.latest = self._cycle()
            except Exception:
                self.latest = None  # The cache may be half updated.
                raise
        if self.latest is not before:
            self.decided.emit()
        self._reservations.write()
        return min(self._cache.next_review(), self._reservations.next_review(), self._expires - self._clock.monotonic())

    def pod_info(self, key: Key) -> PodInfo | None:
        with self._lock:
            return self._cache.accounting.pods.get(key)

    def room_on(self, node: str) -> tuple[Amounts, set[str]]:
        """What it has free, and the UIDs of its pods."""
        with self._lock:
            usage = self._cache.accounting.nodes.get(node) or NodeUsage()
            return usage.free, {pod.uid for pod in usage.pods.values()}

    def latest_with_pods(self) -> tuple[Cycle, Accounting] | None:
        """With a copy of every pod and node as of that cycle, for a search that must not hold up the next."""
        with self._lock:
            return (self.latest, self._cache.accounting.copy()) if self.latest else None

    def set_reclaiming(self, reclaiming: Reclaiming) -> None:
        """From the moment that this returns, these quotas may not borrow."""
        if reclaiming != self._reclaiming:
            with self._lock:
                self._reclaiming = reclaiming
            self._wake()

    def _forget(self) -> None:
        self.latest = None

    def _wake(self) -> None:
        self._queue.add(None)

    def _cycle(self) -> Cycle:
        # 1. Bring the cache up to date.
        if self._cache.cold:
            self._cache.warm_up()
            self._reservations.forget()
        unanswered = self._reservations.carry_over()
        changed = self._cache.refresh()

        # 2. Decide, unless that would come out as before.
        cycle, conditions = self.latest, (self._manager.config, self._reclaiming)
        expired = self._clock.monotonic() >= self._expires
        if cycle is None or changed or unanswered or expired or conditions != self._decided_under:
            started = self._clock.cpu_time()
            cycle, self._decided_under = self._decide(), conditions
            self._costs.append(self._clock.cpu_time() - started)
        pause = min(self._costs, default=0) * _PAUSE_FACTOR
        self._not_before = self._clock.monotonic() + min(_LONGEST_PAUSE, max(_LEAST_PAUSE, pause))

        # 3. Let go of the gated pods that no quota counts.
        self._admit_uncounted()
        return cycle

    def _decide(self) -> Cycle:
        config, cache, reclaiming = self._manager.config, self._cache, self._reclaiming
        now, pool = self._clock.monotonic(), config.quota.fixed_pool
        passed_over = {key for key, since in self._has_room_since.items() if now >= since + _TO_BIND}
        snapshot = Snapshot(cache.tree, cache.accounting, pool, reclaiming.quotas, reclaiming.promised, passed_over)
        has_room = (pod.key for pod in snapshot.unschedulable if snapshot.free.find(pod) is not None)
        self._has_room_since = {key: self._has_room_since.get(key, now) for key in has_room}
        if config.observing:
            decisions = admit_all(snapshot)
        else:
            decisions = schedule(snapshot, waiting_groups(snapshot), self._clock.now(), config.quota.overtake_for)
        holds = any(reason.rule == "line" for reason in decisions.blocked.values())
        self._expires = now + _LOOK_AGAIN if holds or self._has_room_since.keys() - passed_over else math.inf
        for pod in decisions.admitted:
            self._admit(pod.key)
        self._reservations.answer(snapshot)
        return Cycle(snapshot, decisions)

    def _admit_uncounted(self) -> None:
        """Stand-ins, and pods whose quota is gone."""
        # The replica that gated such a pod may know of a new quota, or a new label, before this one does.
        early = self._cache.newly_claimed({namespace for namespace, _ in self._cache.uncounted})
        for key in [key for key in self._cache.uncounted if key[0] not in early]:
            self._admit(key)
        if early:
            self._queue.add(None, _LONGEST_PAUSE)

    def _admit(self, key: Key) -> None:
        self._cache.assume(key)
        self.admitted += 1
        self._gates.add(key)

    def _ungate(self, key: Key) -> None:
        pod = self._cache.assumed.get(key)
        if pod is None or self._cache.cold:
            return
        # A pod that has changed or gone is judged again when the watch brings that in.
        with contextlib.suppress(Conflict, NotFound):
            patch = ungate(trim.whole(self._manager.api, PODS, pod))
            self._manager.pods.assume(self._manager.housekeeping.patch(PODS, pod.name, patch, pod.namespace))
            self._ungated.inc()


# Tells each pod that stays at the gate why, in an Event.


_EVERY = 1.0
_AT_ONCE = 10  # All capabilities share one recorder, which a tenant's backlog must not fill.


class WaitingEvents:
    """Reports a pod again only for a new cause, not for new figures. The quotas take turns."""

    def __init__(self, manager: Manager, cache: QuotaCache, scheduler: Scheduler) -> None:
        self._manager, self._cache, self._scheduler = manager, cache, scheduler
        self._seen: dict[str, object] = {}  # By UID, the cause at the last look.
        self._told: dict[str, tuple[object, float]] = {}
        self._served: dict[str, float] = {}  # By quota.
        queue = manager.reconciler("quota-events", self.reconcile, list)
        scheduler.decided.subscribe(lambda: queue.add(None, _EVERY))

    def reconcile(self, _: None) -> float | None:
        cycle, now = self._scheduler.latest, self._manager.clock.monotonic()
        if cycle is None:
            return None
        waiting = [pod for pods in cycle.snapshot.waiting.values() for pod in pods.values()]
        blocked = cycle.decisions.blocked
        before, self._seen = self._seen, {pod.uid: _cause(blocked[pod.key]) for pod in waiting if pod.key in blocked}
        self._told = {
            uid: (cause, when)
            for uid, (cause, when) in self._told.items()
            if cause == self._seen.get(uid) and now < when + REPEAT_AFTER
        }
        due: defaultdict[str, list[PodInfo]] = defaultdict(list)
        for pod in sorted(waiting, key=lambda pod: pod.turn):
            # A cause has to last from one look to the next, so a pod that only passes through costs no write.
            if pod.uid in self._seen and pod.uid not in self._told and before.get(pod.uid) == self._seen[pod.uid]:
                due[pod.quota].append(pod)
        self._served = {quota: self._served.get(quota, 0) for quota in due}
        in_turns = itertools.chain(*itertools.zip_longest(*(due[q] for q in sorted(due, key=self._served.__getitem__))))
        for pod in itertools.islice(filter(None, in_turns), _AT_ONCE):
            self._tell(pod, blocked[pod.key])
            self._told[pod.uid], self._served[pod.quota] = (self._seen[pod.uid], now), now
        if len(self._told) < len(self._seen):
            return _EVERY
        return REPEAT_AFTER if self._seen else None

    def _tell(self, info: PodInfo, reason: BlockReason) -> None:
        events, pod = self._manager.events, self._cache.pod(info.key)
        if pod is None or pod.metadata.uid != info.uid:
            return
        if reason.rule in ("size", "nodes"):
            events.warning(PODS, pod, "GangCannotStart", f"The pod waits in quota {info.quota}: {reason}")
        elif reason.hopeless:
            events.warning(PODS, pod, "QuotaTooSmall", f"The pod can never start: {reason}")
        else:
            events.normal(PODS, pod, "WaitingForQuota", f"The pod waits in quota {info.quota}: {reason}")


def _cause(reason: BlockReason) -> object:
    return reason.rule, reason.quota, reason.resource
