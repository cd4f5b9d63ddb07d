"""Changes that no gate can hold: a pod that names its node, a resize, a higher limit, the loss of a label.

Any replica may get the review, and only the leader knows what it has released. So the webhook asks in the quota's
status, and the leader answers there. A grant counts until the pod shows the change, also for the next leader.
"""

import contextlib
import math
import threading
import uuid
from collections import defaultdict

from msgspec.structs import replace

from coloc.api import NotFound
from coloc.kube.objects import Json
from coloc.kube.quantity import amounts
from coloc.quota.elasticquota import ELASTIC_QUOTAS, ElasticQuota, Reservation
from coloc.quota.pod_info import PodInfo, is_preemptible
from coloc.quota.pod_usage import counted_usage
from coloc.quota.snapshot import Snapshot
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.signal import Signal
from coloc_controller.runtime.tree_cache import TreeCache

_GRANT_LASTS = 15  # A later admission step may refuse the change, and nothing tells of that.
_REFUSAL_LASTS = 1

Ticket = tuple[str, str]  # The quota, and the key in its `status.reservations`.


class ReservationClient:
    """The webhook's side: it asks for room, and waits for the answer."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self._clock = manager.clock
        self._api = manager.client(any_replica=True).but(attempts=1)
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
            self._api.but(timeout=seconds).patch(ELASTIC_QUOTAS, quota, patch, subresource="status")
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
                self._quotas.note(self._manager.housekeeping.patch(ELASTIC_QUOTAS, quota, patch, subresource="status"))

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
