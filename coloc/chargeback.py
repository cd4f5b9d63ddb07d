"""Counts by namespace what batch pods take, and what happens to them. The controller serves it, and `report` reads it.

The meter charges a pod for the time since it was last settled: at each of its changes, and at each scrape. So a short
pod is as exact as any. Time with no sample is held back for a while, to be charged as used if a sample comes, and as
unmeasured if none does. The charges go to accounts, of which there is a bounded number.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import NamedTuple

from coloc.admission import fallback
from coloc.admission.fallback import FallbackReason
from coloc.config.sections import ChargebackConfig
from coloc.kube import pods
from coloc.kube.objects import Pod
from coloc.names import BATCH_CPU, BATCH_MEMORY, EVICTING, FALLBACK
from coloc.protection import evict
from coloc.usage.samples import Sample

OTHER = "_other"  # For the namespaces past the cap. No namespace can have this name.

REQUESTED, USED = "requested", "used"
UNMEASURED = "unmeasured"  # The part of REQUESTED for which there was no sample, so that USED lacks it.
# The parts of REQUESTED that saved nothing: on a node with no service, and the rest of a run that an eviction ended.
ALONE, EVICTED = "alone", "evicted"
VACATED, QUOTA_RECLAIM, MIGRATION = "vacated", "quota-reclaim", "migration"
NO_NODE, GATED = "no-node", "gated"
CREATED, PLACED = "created", "placed"
# A pod's first sample comes after two scrapes of metrics-server, and stands for this long before it.
BACKDATED = 60

Totals = defaultdict[tuple[str, str], float]  # By a counter's name and the value of its label.


class NamespaceCounter(NamedTuple):
    """A metric with the label `namespace`, and one more that has a fixed set of values."""

    name: str
    meaning: str
    label: str
    values: tuple[str, ...]


_FIGURES = REQUESTED, USED, UNMEASURED, ALONE, EVICTED
_CAUSES = (*evict.CAUSES, VACATED, QUOTA_RECLAIM, MIGRATION)

CPU = NamespaceCounter("coloc_batch_cpu_seconds_total", "Core-seconds of placed batch pods.", "figure", _FIGURES)
MEMORY = NamespaceCounter(
    "coloc_batch_memory_byte_seconds_total", "Byte-seconds of placed batch pods.", "figure", _FIGURES
)
WAITING = NamespaceCounter(
    "coloc_batch_waiting_seconds_total", "Time that batch pods spent unplaced.", "reason", (NO_NODE, GATED)
)
PODS = NamespaceCounter("coloc_batch_pods_total", "Batch pods.", "event", (CREATED, PLACED))
EVICTIONS = NamespaceCounter("coloc_evictions_total", "Pods that coloc evicted.", "cause", _CAUSES)
FALLBACKS = NamespaceCounter(
    "coloc_fallbacks_total", "Pods that opted in and were created ordinary.", "reason", tuple(map(str, FallbackReason))
)
COUNTERS = CPU, MEMORY, WAITING, PODS, EVICTIONS, FALLBACKS


@dataclass(slots=True)
class _Account:
    opened: float
    charged: float
    totals: Totals = field(default_factory=lambda: defaultdict(float))


class Accounts:
    """An account opens with a namespace's first charge, and closes `keepFor` after its last.

    Deleting a namespace frees its place no sooner, or a tenant could have Prometheus store new series without end.
    """

    def __init__(self, config: Callable[[], ChargebackConfig]) -> None:
        self._config = config
        self._open: dict[str, _Account] = {}

    def to_charge(self, namespace: str, now: float) -> Totals:
        if namespace not in self._open and len(self._open) - (OTHER in self._open) >= self._config().max_namespaces:
            namespace = OTHER
        if namespace not in self._open:
            self._open[namespace] = _Account(opened=now, charged=now)
        account = self._open[namespace]
        account.charged = now
        return account.totals

    def scrape(self, now: float) -> dict[str, Totals]:
        """A new account reads 0 at first, since `increase()` misses whatever a series is born with."""
        config = self._config()
        shown = {
            name: account.totals.copy() if now >= account.opened + config.zero_for else defaultdict(float)
            for name, account in self._open.items()
        }
        self._open = {name: account for name, account in self._open.items() if now < account.charged + config.keep_for}
        for name in [name for name in self._open if name != OTHER][config.max_namespaces :]:  # The cap was lowered.
            del self._open[name]
        return shown


@dataclass(slots=True)
class _MeteredPod:
    """A batch pod that waits or is placed."""

    pod: Pod
    request: Sample
    settled: float  # Up to when it has been charged.
    ends: float  # Its grace period does. On a lost node, a pod stays Terminating long after that.
    unsampled: float = 0  # The seconds of running that are neither used nor unmeasured yet.
    at_stake: float = 0  # The seconds beside services that an eviction would waste.


class BatchMeter:
    """Every replica follows the pods, and only the leader charges for them. `now` is monotonic."""

    def __init__(
        self,
        accounts: Accounts,
        sample_of: Callable[[Pod], Sample | None],
        leading: Callable[[], bool],
        pods_current: Callable[[], bool],
        is_held: Callable[[str], bool],
    ) -> None:
        self._accounts = accounts
        self._sample_of = sample_of
        self._leading = leading
        self._pods_current = pods_current
        self._is_held = is_held
        self._pods: dict[str, _MeteredPod] = {}  # By UID.
        self._evicted: deque[str] = deque(maxlen=1000)  # An evictor whose cache is behind may evict a pod twice.

    def restart(self, now: float) -> None:
        """For a new leader: what came before was another's to charge."""
        for metered in self._pods.values():
            metered.settled, metered.unsampled = now, 0

    def settle(self, now: float) -> None:
        if not self._is_timing():
            self.restart(now)
            return
        for metered in self._pods.values():
            self._charge(metered, now)

    def pod_changed(self, old: Pod | None, new: Pod | None, now: float, wall_time: float) -> None:
        if old and new and old.metadata.uid != new.metadata.uid:  # A list has found another pod of that name.
            self.pod_changed(old, None, now, wall_time)
            old = None
        before = self._pods.pop(old.metadata.uid, None) if old else None
        goes_on = new is not None and not new.finished and pods.is_batch(new)
        unsampled = at_stake = 0.0
        if before and self._is_timing():
            self._charge(before, now, last=not goes_on)
            unsampled, at_stake = before.unsampled, before.at_stake
            if not goes_on and self._starts_over(new or before.pod):
                _add(self._accounts.to_charge(before.pod.namespace, now), EVICTED, before.request, at_stake)
        if new and goes_on:
            requests, deadline = pods.requests(new), new.metadata.deletion_timestamp
            request = Sample(0, requests.get(BATCH_CPU, 0), requests.get(BATCH_MEMORY, 0))
            ends = now + deadline.timestamp() - wall_time if deadline else math.inf
            self._pods[new.metadata.uid] = _MeteredPod(new, request, now, ends, unsampled, at_stake)
        if new and not (old and _is_placed(old)) and self._leading():
            self._count_arrival(new, old is None, now)

    def evicted(self, pod: Pod, cause: str, now: float) -> None:
        # Evicting a pod that is leaving already only cuts its grace period short.
        if not pod.terminating and pod.metadata.uid not in self._evicted:
            self._evicted.append(pod.metadata.uid)
            self._count(pod, EVICTIONS, cause, now)

    def longest_waits(self, namespaces: Container[str], wall_time: float) -> dict[tuple[str, str], float]:
        """The age of the oldest unplaced pod, by namespace and reason. Namespaces other than these count as one."""
        longest: Totals = defaultdict(float)
        for pod in [each.pod for each in self._pods.values()] if self._is_timing() else ():
            if not (pod.spec.node_name or pod.terminating):
                key = pod.namespace if pod.namespace in namespaces else OTHER, _waits_for(pod)
                longest[key] = max(longest[key], wall_time - pod.created.timestamp())
        return longest

    def _starts_over(self, ended: Pod) -> bool:
        """Whoever evicted it. A pod that runs without end has no result to lose."""
        was_evicted = ended.status.holds(pods.DISRUPTION_TARGET) or ended.metadata.uid in self._evicted
        is_done = ended.status.phase == "Succeeded" and EVICTING not in ended.annotations
        return was_evicted and not is_done and ended.spec.restart_policy != "Always"

    def _is_timing(self) -> bool:
        """While the watch fails, any pod may have ended."""
        return self._leading() and self._pods_current()

    def _count_arrival(self, pod: Pod, created: bool, now: float) -> None:
        if pods.is_batch(pod):
            if created:
                self._count(pod, PODS, CREATED, now)
            if _is_placed(pod):
                self._count(pod, PODS, PLACED, now)
        # Not in the webhook, which also sees pods that are then refused. A tenant can write any reason.
        elif created and fallback.fell_back(pod) and pod.annotations[FALLBACK] in FALLBACKS.values:
            self._count(pod, FALLBACKS, pod.annotations[FALLBACK], now)

    def _count(self, pod: Pod, counter: NamespaceCounter, value: str, now: float) -> None:
        self._accounts.to_charge(pod.namespace, now)[counter.name, value] += 1

    def _charge(self, metered: _MeteredPod, now: float, *, last: bool = False) -> None:
        pod = metered.pod
        seconds = max(0, min(now, metered.ends) - metered.settled)
        last = last or now >= metered.ends
        metered.settled = now
        if not (seconds or metered.unsampled):
            return
        totals = self._accounts.to_charge(pod.namespace, now)
        if not _is_placed(pod):
            totals[WAITING.name, _waits_for(pod)] += seconds
            return
        _add(totals, REQUESTED, metered.request, seconds)
        if self._is_held(pod.spec.node_name):
            metered.at_stake += seconds
        else:
            _add(totals, ALONE, metered.request, seconds)
        if not pod.started:
            return
        seconds += metered.unsampled
        if sample := self._sample_of(pod):
            metered.unsampled = 0
            _add(totals, USED, sample, seconds)
        else:
            metered.unsampled = 0 if last else min(seconds, BACKDATED)
            _add(totals, UNMEASURED, metered.request, seconds - metered.unsampled)


def _waits_for(pod: Pod) -> str:
    return GATED if pod.spec.scheduling_gates else NO_NODE


def _is_placed(pod: Pod) -> bool:
    """A pod that names its own node can request any amount, so it counts only once the kubelet has accepted it."""
    return bool(pod.spec.node_name) and (pod.status.holds("PodScheduled") or pod.status.phase == "Running")


def _add(totals: Totals, figure: str, amounts: Sample, seconds: float) -> None:
    totals[CPU.name, figure] += amounts.cpu * seconds / 1000
    totals[MEMORY.name, figure] += amounts.memory * seconds
