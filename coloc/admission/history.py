"""What has happened to a piece of work, handed from each of its pods to the next.

A pod that ends before its work is done leaves a vacancy. The next new pod of the same owner fills it, and is given the
history in an annotation. Replicas all watch the same pods, so they agree on the vacancies with no state in common.
"""

import math
from dataclasses import dataclass
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from coloc.kube import jobs, pods
from coloc.kube.objects import Part, Pod, decode_annotation
from coloc.names import EVICTING, FALLBACK, FALLING_BACK, HISTORY, ISOLATION, OUTGREW, POD_INDEXES

# The Job controller's longest pause before it creates a pod.
_KEPT_FOR = 600
# A pod that has not appeared so long after its admission was refused by something else.
APPEARS_WITHIN = 5
# Work that has no end would else become ordinary over the weeks, one pod after another.
_FORGOTTEN_AFTER = 3600
_FORGIVEN = 4
_SWEEP_EVERY = 10


class Outgrown(StrEnum):
    """The values of the annotation `coloc.dev/outgrew`."""

    MEMORY_LIMIT = "memory-limit"
    MEMORY_REQUEST = "memory-request"
    CPU_LIMIT = "cpu-limit"  # The kernel would only have throttled it, so that never counts.


class History(Part, frozen=True):
    """The annotation `coloc.dev/history`."""

    since: int = 0  # When the first pod was created.
    replaces: str = ""  # The UID of the last.
    evictions: int = 0
    outgrew: bool = False  # One of them was for using more than the pod had stated.
    switches: int = 0  # Between batch and ordinary, since a pod last ran.
    autoscaled: bool = False  # This pod fell back where an autoscaler was known.
    pauses: tuple[str, ...] = ()  # The keys of those whose nodes its affinity keeps it off.

    @property
    def annotation(self) -> str:
        return msgspec.json.encode(self).decode()


def of(pod: Pod) -> History:
    return decode_annotation(pod.annotations.get(HISTORY), History) or History()


def is_own_fault(pod: Pod) -> bool:
    """Whether its eviction counts against its Job, as that of a pod which had not opted in would."""
    if not pods.is_batch(pod):
        return pod.status.reason == "Evicted"  # By its kubelet, as without coloc.
    past, outgrew, has_no_history = of(pod), pod.annotations.get(OUTGREW), ISOLATION not in pod.annotations
    # The first time is free, since the kernel is to judge the next run. If that is batch again, this ends the loop.
    if outgrew == Outgrown.MEMORY_LIMIT:
        return past.outgrew or has_no_history
    # A service may well have been the cause, so these are forgiven for longer.
    suspect = outgrew == Outgrown.MEMORY_REQUEST or pod.status.reason == "Evicted"
    return suspect and (past.evictions >= _FORGIVEN or has_no_history)


@dataclass(slots=True)
class Vacancy:
    history: History
    mark: str  # If the leader has had the pod replaced, its `coloc.dev/falling-back`.
    expires: float = math.inf
    taken_until: float = -math.inf


class Vacancies:
    def __init__(self) -> None:
        self._by_place: dict[tuple[str | None, ...], dict[str, Vacancy]] = {}  # And by the UID of the pod that left.
        self._swept = -math.inf

    def find(self, pod: Pod, now: float) -> Vacancy | None:
        """The one that this new pod would fill."""
        vacancies = self._by_place.get(_place(pod), {}).values()
        return next((each for each in vacancies if each.taken_until <= now < each.expires), None)

    def pod_changed(self, old: Pod | None, new: Pod | None, now: float) -> None:
        if old and new and old.metadata.uid != new.metadata.uid:
            self.pod_changed(old, None, now)
            old = None
        if new and not old and HISTORY in new.annotations:
            self._fill(new)
        was_leaving = old is not None and _is_leaving(old)
        # A pod that has finished when it is first seen was replaced before this replica started.
        if new and _is_leaving(new) and not was_leaving and (old or not new.finished):
            self._drop_expired(now)
            self._by_place.setdefault(_place(new), {})[new.metadata.uid] = _left_by(new, now)
        elif old is None or not was_leaving:
            return
        pod = new or old
        if pod and (vacancy := self._by_place.get(_place(pod), {}).get(pod.metadata.uid)):
            if new and not _is_leaving(new):  # It has found a node, or succeeded in its grace period.
                vacancy.expires = now
            elif new is None or new.finished:
                vacancy.expires = min(vacancy.expires, now + _KEPT_FOR)

    def _fill(self, pod: Pod) -> None:
        vacancies, replaced = self._by_place.get(_place(pod)), of(pod).replaces
        if vacancies and replaced:  # Two replicas may have given the same one to two pods.
            del vacancies[replaced if replaced in vacancies else next(iter(vacancies))]

    def _drop_expired(self, now: float) -> None:
        if now < self._swept + _SWEEP_EVERY:
            return
        self._swept = now
        for place, vacancies in list(self._by_place.items()):
            self._by_place[place] = {uid: each for uid, each in vacancies.items() if now < each.expires}
            if not self._by_place[place]:
                del self._by_place[place]


def _is_leaving(pod: Pod) -> bool:
    if not (ISOLATION in pod.annotations or FALLBACK in pod.annotations):
        return False
    # Only a Job takes an exit code of 0 for the end of the work, and only of a pod that still has its finalizer.
    is_done = pod.status.phase == "Succeeded" and jobs.owner(pod) is not None and EVICTING not in pod.annotations
    if pod.controller is None or is_done:
        return False
    return bool(_mark(pod)) or _is_evicted(pod) or (pod.finished and of(pod).evictions > 0)


def _is_evicted(pod: Pod) -> bool:
    """A Job's pod that has not started gets no condition."""
    return pod.status.holds(pods.DISRUPTION_TARGET) or EVICTING in pod.annotations


def _mark(pod: Pod) -> str:
    """It is void once the pod has a node, unless it is leaving that with its gang."""
    with_gang = _is_evicted(pod) and pods.gang_of(pod)
    return pod.annotations.get(FALLING_BACK, "") if with_gang or not pod.spec.node_name else ""


def _left_by(pod: Pod, now: float) -> Vacancy:
    past, created = of(pod), pod.created.timestamp()
    past = replace(past, since=past.since or int(created), replaces=pod.metadata.uid, autoscaled=False, pauses=())
    if mark := _mark(pod):
        return Vacancy(replace(past, switches=past.switches + 1), mark)
    if not pod.spec.node_name:
        return Vacancy(past, "")
    if now - created > _FORGOTTEN_AFTER and jobs.owner(pod) is None:
        past = History(int(now), past.replaces)
    evictions = past.evictions + _is_evicted(pod)
    return Vacancy(History(past.since, past.replaces, evictions, past.outgrew or OUTGREW in pod.annotations), "")


def _place(pod: Pod) -> tuple[str | None, ...]:
    """Pods of one owner are alike, unless they have an index."""
    owner = pod.controller
    return pod.namespace, owner.uid if owner else None, *map(pod.labels.get, POD_INDEXES)
