"""Decides whether work runs as batch or as ordinary pods: when a pod is created, and again while it has no node.

A pod cannot change its class. So the leader marks one that should, and evicts it once every replica has had time to
see the mark. The webhook then gives the pod that replaces it the other class.
"""

import math
import threading
from collections import Counter as Tally
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from prometheus_client import Counter

from coloc.admission import fallback, history, policy
from coloc.admission.fallback import WHY, FallbackReason, Patience, fell_back
from coloc.admission.history import APPEARS_WITHIN, History, Vacancies, Vacancy
from coloc.api import ApiError, Conflict, NotFound, Unreachable
from coloc.api.eviction import Outcome
from coloc.capacity import reservations
from coloc.capacity.reservations import Answer
from coloc.config.sections import MaxWait
from coloc.errors import BadInput
from coloc.kube import jobs, pods, quantity
from coloc.kube.fit import depends_on_nodes_alone
from coloc.kube.kinds import PODS
from coloc.kube.objects import REQUIRED, Json, Object, Owner, Pod, to_json
from coloc.kube.pods import gang_key
from coloc.kube.quantity import Amounts
from coloc.migration.api import MARK, ROLE
from coloc.names import BATCH_CPU, FALLBACK, FALLING_BACK, GANG_SIZE, HISTORY, MAX_WAIT, PROMISE
from coloc.quota.api import GATE
from coloc_controller.admission.outlook import Outlook, Prospect
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.webhooks import AdmissionReview, AskAgain

# The marks of a pod that fell back. That of a batch pod is a FallbackReason.
_RETURN, _AGAIN = "return", "again"

_PATIENCE = 1.5  # Half the chart's timeout for the webhook.
_JOB_APPEARS_WITHIN = 0.5
_MARK_SPREADS_IN = 1
_GATHER_SECONDS = 0.25
_LOOK_AGAIN = 5
_SETTLES_IN = 5  # For a new pod to pass its quota's gate, or to get the room that was there. It doubles at each switch.
# After this, an autoscaler has failed to bring a node, or one that coloc does not know gets its chance.
_LONG_WAIT = 600
_CREATED_WITHIN = 30  # The pods of a gang.
_MOST_EVENTS = 20  # For the pods of one owner that wait for the same reason.


class _Verdict(NamedTuple):
    reason: str = ""  # Why it is to be ordinary. Empty if it is to be batch.
    prospect: Prospect = Prospect()


class FallbackDecider:
    """Decides in the webhook, on every replica, which new pods fall back."""

    def __init__(self, manager: Manager, outlook: Outlook, migrating_size: Callable[[Pod], Amounts]) -> None:
        """`migrating_size` is what a migration has planned for a new pod, if it waits for one."""
        self._manager, self._clock, self._gangs = manager, manager.clock, manager.pods_in_gang
        self._outlook, self._migrating_size = outlook, migrating_size
        self._decided: dict[str, tuple[str, float]] = {}  # By gang: the reason, until its first pod has appeared.
        self._lock = threading.Lock()
        self._vacancies = Vacancies()
        self._fallen_back = Counter(
            "coloc_pods_fallen_back",
            "Pods that opted in and were left ordinary.",
            ("reason",),
            registry=manager.registry,
        )
        for reason in FallbackReason:  # A series that begins at 1 shows no increase.
            self._fallen_back.labels(reason)
        manager.pods.on_change(self._pod_changed)

    def decide(self, review: AdmissionReview, wait: MaxWait | None) -> bool:
        """Of a pod that has just been converted. True if it has undone that. With no `wait`, it cannot be."""
        now, batch = self._clock.now(), self._typed(review.object, review)
        if jobs.owner(batch) and not self._manager.jobs.of(batch) and self._has_time(review, _JOB_APPEARS_WITHIN):
            raise AskAgain
        with self._lock:
            vacancy = self._vacancies.find(batch, now)
        verdict = self._verdict(review, batch, vacancy, wait)
        if not review.dry_run:
            self._remember(batch, vacancy, verdict, now)
        if verdict.reason:
            review.object = msgspec.json.decode(msgspec.json.encode(review.sent))
        metadata = review.object["metadata"]
        past = vacancy.history if vacancy else None
        if verdict.reason and (fallback.is_replaced(batch) or gang_key(batch)):
            past = past or History(int(now))
            past = replace(past, autoscaled=self._outlook.has_autoscaler, pauses=verdict.prospect.pauses)
        ours = {FALLBACK: verdict.reason, PROMISE: verdict.prospect.promise, HISTORY: past.annotation if past else ""}
        theirs = {key: text for key, text in (metadata.get("annotations") or {}).items() if key not in ours}
        metadata["annotations"] = theirs | {key: str(text) for key, text in ours.items() if text}
        if verdict.prospect.unpaused:
            affinity = review.object["spec"].setdefault("affinity", {}).setdefault("nodeAffinity", {})
            affinity[REQUIRED] = {"nodeSelectorTerms": to_json(verdict.prospect.unpaused)}
        elif verdict.prospect.promise and not verdict.reason:
            reservations.steer(review.object, verdict.prospect.promise)
        return bool(verdict.reason)

    def _verdict(self, review: AdmissionReview, batch: Pod, vacancy: Vacancy | None, wait: MaxWait | None) -> _Verdict:
        """By what has been decided already: by the pod's author, by a migration, by the leader, or for its gang."""
        past, mark = (vacancy.history, vacancy.mark) if vacancy else (History(), "")
        if wait is None or wait.never or mark == _RETURN or ROLE in batch.annotations:
            return _Verdict()
        if planned := self._migrating_size(batch):
            return _Verdict("" if f"requests.{BATCH_CPU}" in planned else FallbackReason.MIGRATED)
        decided = self._of_its_gang(batch, past) if mark in ("", _AGAIN) else _reason(mark)
        if decided is None:
            return self._weigh(review, batch, past, wait, self._lacking(batch))
        if not decided:
            # If this one finds no room after all, only its owner can make up for that. A split gang at least starts.
            return _Verdict() if fallback.is_replaced(batch) else self._weigh(review, batch, past, wait, 1)
        prospect = self._outlook.ordinary(self._typed(review.sent, review), hold=0, queues_for_quota=not mark)
        return _Verdict() if prospect.obstacle and not prospect.by_nodes else _Verdict(decided, prospect)

    def _weigh(self, review: AdmissionReview, batch: Pod, past: History, wait: MaxWait, count: int) -> _Verdict:
        """It falls back if it has a reason to, and if it would then be any better off."""
        manager, outlook, hold = self._manager, self._outlook, int(not review.dry_run)
        patience, last_chance = outlook.patience(batch, past, wait), fallback.decided_at_creation(batch, wait)
        reason, only_way = patience.reason, patience.shuns_idle or outlook.never_fits(batch)
        if last_chance and not patience.shuns_idle:
            reason = FallbackReason.NO_ROOM
        elif only_way and not patience.shuns_idle:
            reason = FallbackReason.NEVER_FITS
        if not only_way:
            can_tell = depends_on_nodes_alone(batch.spec) and manager.pods.current and manager.nodes.current
            if not last_chance and (self._clock.now() < patience.due or not can_tell):
                return _Verdict()  # The scheduler will tell, and the leader can still have it replaced.
            if not can_tell:
                reason = FallbackReason.UNKNOWN
            elif isinstance(answer := outlook.idle(batch, count=count, hold=hold), str):
                return _Verdict(prospect=Prospect(promise=answer))
            elif answer is Answer.NOT_YET and self._has_time(review, _PATIENCE):
                raise AskAgain
        sent, queues = self._typed(review.sent, review), only_way or not fallback.is_replaced(batch)
        prospect = outlook.ordinary(sent, count=count, hold=hold, queues_for_nodes=queues, queues_for_quota=only_way)
        return _Verdict() if prospect.obstacle else _Verdict(reason, prospect)

    def _of_its_gang(self, pod: Pod, past: History) -> str | None:
        """Why the rest of its gang is ordinary, or empty if that is batch. None if the pod is to decide."""
        gang = gang_key(pod)
        peers = [each for each in self._gangs[gang] if _is_alive(each) and FALLING_BACK not in each.annotations]
        peers = [each for each in peers if _has_opted_in(each)]
        if past.evictions and any(each.running for each in peers):
            return None  # The gang has started, and only lacks this pod.
        if peers:
            return peers[0].annotations[FALLBACK] if fell_back(peers[0]) else ""
        reason, until = self._decided.get(gang, ("", 0))
        return reason if self._clock.now() < until else None

    def _lacking(self, pod: Pod) -> int:
        """How many pods need room with this one, itself included. A coordinator is ordinary whatever they are."""
        peers = filter(_is_alive, self._gangs[gang_key(pod)])
        return max(1, _gang_size(pod) - sum(bool(each.spec.node_name) or not _has_opted_in(each) for each in peers))

    def _remember(self, pod: Pod, vacancy: Vacancy | None, verdict: _Verdict, now: float) -> None:
        if vacancy:
            vacancy.taken_until = now + APPEARS_WITHIN
        if gang := gang_key(pod):
            self._decided = {key: each for key, each in self._decided.items() if now < each[1]}
            self._decided[gang] = verdict.reason, now + _MARK_SPREADS_IN
        if verdict.reason in WHY:
            self._fallen_back.labels(verdict.reason).inc()

    def _typed(self, manifest: Json, review: AdmissionReview) -> Pod:
        pod, created = msgspec.convert(manifest, Pod), datetime.fromtimestamp(self._clock.now(), UTC)
        return replace(pod, metadata=replace(pod.metadata, namespace=review.namespace, creation_timestamp=created))

    def _has_time(self, review: AdmissionReview, seconds: float) -> bool:
        return self._clock.monotonic() < review.received + seconds

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        with self._lock:
            self._vacancies.pod_changed(old, new, self._clock.now())


@dataclass(slots=True)
class _Marked:
    """A pod that is being replaced. It is remembered until its replacement has had time to appear."""

    name: str
    owner: Owner | None
    growth: Amounts  # What that adds to the quotas.
    since: float
    last_seen: float


@dataclass(slots=True)
class _Round:
    """One look at the waiting pods of a namespace."""

    namespace: Object
    now: float
    marked: dict[str, _Marked]  # By UID.
    ahead: Amounts  # Their growth.
    fallen: set[Owner | None]  # The owners with a pod that is falling back, or fell back and waits.
    next_look: float = math.inf
    # By `_kind`, since younger pods of that kind would get the same answer. It is empty for those that are not due.
    obstacles: dict[Hashable, str] = field(default_factory=dict)
    told: Tally[Hashable] = field(default_factory=Tally)

    def is_past(self, time: float) -> bool:
        """If not, the next look is no later."""
        if time > self.now:
            self.next_look = min(self.next_look, time - self.now)
        return time <= self.now


class WaitingPods:
    """Has a pod that gets no node replaced by one of the other class, if that would. A gang's pods go together."""

    def __init__(self, manager: Manager, outlook: Outlook) -> None:
        self._manager, self._outlook, self._evictor = manager, outlook, manager.evictor
        self._gangs, self._pauses = manager.pods_in_gang, manager.pauses
        self._waiting = manager.pods.index(_namespace_if_waiting)
        self._marked = manager.leader.per_term(dict[str, dict[str, _Marked]])  # By namespace and UID.
        queue = manager.reconciler("fallback", self.reconcile, self._waiting.values, workers=2)
        queue.watch(manager.pods, _namespace_if_waiting, after=_GATHER_SECONDS)
        queue.watch(manager.namespaces, lambda namespace: [namespace.name] if namespace.name in self._waiting else [])

    def reconcile(self, name: str) -> float | None:
        manager, now = self._manager, self._manager.clock.now()
        if manager.unready():  # The replacement would miss the webhook, which decides its class.
            return _MARK_SPREADS_IN
        marked, waiting = self._marked.current.pop(name, {}), self._waiting[name]
        for uid, record in list(marked.items()):
            if (pod := manager.pods.get(record.name, name)) and _is_waiting(pod) and FALLING_BACK in pod.annotations:
                record.last_seen = now
            elif now > record.last_seen + APPEARS_WITHIN:
                del marked[uid]
        ahead = quantity.summed(record.growth for record in marked.values())
        fallen = {pod.controller for pod in waiting if fell_back(pod)} | {record.owner for record in marked.values()}
        look = _Round(manager.namespaces.get(name) or Object(), now, marked, ahead, fallen)
        units: dict[str, list[Pod]] = {}
        # Those that are marked come first, since they have been counted against the quotas.
        for pod in sorted(waiting, key=lambda pod: (FALLING_BACK not in pod.annotations, pod.created)):
            units.setdefault(gang_key(pod) or pod.metadata.uid, []).append(pod)
        try:
            for listed in units.values():
                self._reconcile_unit(listed, look)
        finally:
            if marked:
                self._marked.current[name] = marked
        return min(look.next_look, _LOOK_AGAIN) if waiting or marked else None

    def _reconcile_unit(self, listed: Sequence[Pod], look: _Round) -> None:
        latest = (self._manager.pods.get(pod.name, pod.namespace) for pod in listed)  # A long round outdates the list.
        unit = [pod for pod in latest if pod and _is_waiting(pod)]
        batch, fallen = [pod for pod in unit if not fell_back(pod)], [pod for pod in unit if fell_back(pod)]
        try:
            leaving = batch + self._started_in_vain(batch[0]) if batch else []
            if leaving and (mark := _mark(batch) or self._why_fall_back(leaving, look, is_split=bool(fallen))):
                self._replace(leaving, mark, "FallingBack", f"an ordinary pod replaces it: {WHY[_reason(mark)]}", look)
            elif fallen and (mark := _mark(fallen) or self._why_return(fallen, look)):
                why = "idle capacity has room" if mark == _RETURN else "the pause that kept it off some nodes is over"
                self._replace(fallen, mark, "Returning", f"a new pod replaces it: it has not started, and {why}", look)
        except (Conflict, NotFound):
            pass  # It has changed, and will be looked at again.
        except Unreachable:
            raise
        except (ApiError, BadInput) as error:
            self._tell(unit[0], str(error), look)

    def _why_fall_back(self, leaving: Sequence[Pod], look: _Round, *, is_split: bool) -> str:
        pod, kind = leaving[0], _kind(leaving[0])
        if kind in look.obstacles:
            self._tell(pod, look.obstacles[kind], look)
            return ""
        look.obstacles[kind], patience = "", self._patience(pod, look)
        if patience.wait.never or not look.is_past(_settled(pod)):
            return ""
        reason = patience.reason
        if not (look.is_past(patience.due) or is_split):
            if not self._outlook.never_fits(pod):
                return ""
            reason = FallbackReason.NEVER_FITS
        # A node must hold the largest of them, and the quotas their sum.
        count, ordinary = len(leaving), [fallback.as_ordinary(each) for each in leaving]
        unplaced = (each for each in ordinary if not each.spec.node_name)
        largest = max(unplaced, key=lambda each: pods.requests(each).get("cpu", 0))
        ahead = quantity.summed([look.ahead, *map(policy.fallback_growth, leaving, ordinary)])
        quantity.add(ahead, policy.native_usage(*[largest] * count), -1)
        queues = reason is not FallbackReason.WAITED
        prospect = self._outlook.ordinary(largest, count=count, hold=count, ahead=ahead, queues_for_nodes=queues)
        is_long_overdue = look.now > max(patience.due, pod.created.timestamp()) + _LONG_WAIT
        if not prospect.obstacle or (prospect.by_nodes and is_long_overdue and pod.controller not in look.fallen):
            del look.obstacles[kind]
            return reason
        look.obstacles[kind] = prospect.obstacle
        self._tell(pod, prospect.obstacle, look)
        return ""

    def _why_return(self, fallen: Sequence[Pod], look: _Round) -> str:
        pod, count, kind = fallen[0], len(fallen), _kind(fallen[0])
        if kind in look.obstacles or not look.is_past(_settled(pod)):
            return ""
        if set(history.of(pod).pauses) - {each.key for each in self._pauses.all}:
            return _AGAIN  # Its affinity cannot change.
        look.obstacles[kind] = ""
        if self._patience(pod, look).shuns_idle:
            hopeful = look.now < pod.created.timestamp() + _LONG_WAIT
            counted = quantity.add({}, policy.native_usage(*filter(pods.never_ends, fallen)), -1)  # As lasting pods.
            prospect = self._outlook.ordinary(
                pod,
                count=count,
                hold=0,
                ahead=counted,
                queues_for_nodes=True,
                queues_for_quota=True,
                autoscaler=hopeful,
            )
            if not prospect.obstacle:
                return ""
        batch = fallback.as_batch(pod, self._manager.config.admission)
        if not isinstance(self._outlook.idle(batch, count=count, hold=count, share=False), str):
            return ""
        del look.obstacles[kind]
        return _RETURN

    def _patience(self, pod: Pod, look: _Round) -> Patience:
        wait = fallback.max_wait(pod, look.namespace, self._manager.config.admission)
        return self._outlook.patience(pod, history.of(pod), wait)

    def _started_in_vain(self, waiting: Pod) -> list[Pod]:
        """The batch pods of its gang that have a node, if the gang has never been whole. They have done no work."""
        placed = [pod for pod in self._gangs[gang_key(waiting)] if pod.spec.node_name and _is_alive(pod)]
        since = waiting.created.timestamp() - _CREATED_WITHIN
        if len(placed) >= _gang_size(waiting) or history.of(waiting).evictions:
            return []
        new = (pod for pod in placed if pod.created.timestamp() >= since and fallback.may_fall_back(pod))
        return [pod for pod in new if not self._manager.jobs.runs_once(pod)]

    def _replace(self, leaving: Sequence[Pod], mark: str, event: str, why: str, look: _Round) -> None:
        manager, marked = self._manager, [self._put_mark(pod, mark, look) for pod in leaving if not pod.spec.node_name]
        if not look.is_past(max(look.marked[pod.metadata.uid].since for pod in marked) + _MARK_SPREADS_IN):
            return
        # Only now, since the waiting ones might still have made their gang whole.
        marked += [self._put_mark(pod, mark, look) for pod in leaving if pod.spec.node_name]
        for pod in marked:
            result = self._evictor.evict(pod, why, optional=not pod.spec.node_name)
            if result.outcome is Outcome.EVICTED:
                manager.events.normal(PODS, pod, event, why[0].upper() + why[1:])
            elif result.outcome is Outcome.BLOCKED:
                self._tell(pod, result.detail, look)

    def _put_mark(self, pod: Pod, mark: str, look: _Round) -> Pod:
        manager = self._manager
        if FALLING_BACK not in pod.annotations:
            pod = manager.pods.patch(
                manager.api, pod, {"metadata": {"annotations": {FALLING_BACK: mark}}}, guarded=True
            )
        if pod.metadata.uid not in look.marked:
            growth = {} if fell_back(pod) else policy.fallback_growth(pod, fallback.as_ordinary(pod))
            look.marked[pod.metadata.uid] = _Marked(pod.name, pod.controller, growth, manager.clock.now(), look.now)
            quantity.add(look.ahead, growth)
            look.fallen.add(pod.controller)
        return pod

    def _tell(self, pod: Pod, obstacle: str, look: _Round) -> None:
        if obstacle and look.told[pod.controller] < _MOST_EVENTS:
            look.told[pod.controller] += 1
            self._manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {obstacle}")


def _mark(some: Iterable[Pod]) -> str:
    return next((pod.annotations[FALLING_BACK] for pod in some if FALLING_BACK in pod.annotations), "")


def _reason(mark: str) -> str:
    return mark if mark in WHY else FallbackReason.WAITED  # An earlier release wrote "true".


def _kind(pod: Pod) -> Hashable:
    """Equal for pods that differ only in their age."""
    past = history.of(pod)
    patience = pod.annotations.get(MAX_WAIT), past.evictions, past.outgrew, past.switches
    return pod.controller, gang_key(pod), fell_back(pod), *pod.spec.claim_names, *patience


def _settled(pod: Pod) -> float:
    """When a pod has had its chance. If each class looks better from the other, they take turns ever more slowly."""
    switches = min(max(history.of(pod).switches, 0), 7)
    is_certain = not (switches or fell_back(pod) or pod.spec.scheduling_gates)
    return pod.created.timestamp() + (0 if is_certain else _SETTLES_IN * 2**switches)


def _gang_size(pod: Pod) -> int:
    with suppress(BadInput):
        return pods.parse_size(pod.annotations.get(GANG_SIZE, "1"))
    return 1


def _has_opted_in(pod: Pod) -> bool:
    return pods.is_batch(pod) or fell_back(pod)


def _is_alive(pod: Pod) -> bool:
    return not (pod.finished or pod.terminating)


def _namespace_if_waiting(pod: Pod) -> tuple[str, ...]:
    return (pod.namespace,) if _is_waiting(pod) else ()


def _is_waiting(pod: Pod) -> bool:
    """For a node, or for its ElasticQuota. Behind any other gate, or in a migration, it is somebody else's matter."""
    if pod.spec.node_name or pod.status.nominated_node_name or MARK in pod.labels or not _is_alive(pod):
        return False
    if not (pods.is_unschedulable(pod) or [gate.name for gate in pod.spec.scheduling_gates] == [GATE]):
        return False
    return fallback.may_fall_back(pod) or (fell_back(pod) and HISTORY in pod.annotations and fallback.is_replaced(pod))
