"""How full a claim's filesystem is, as a kubelet measured it."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from coloc.config.values import PrometheusAccess
from coloc.errors import ColocError, quoted
from coloc.kube.objects import Key
from coloc.kube.storage import VolumeClaim
from coloc.usage import promql
from coloc.usage.promql import ClusterLabel
from coloc.volumes import claims
from coloc.volumes.claims import resized_to

METRIC = "kubelet_volume_stats_"
FIGURES = ("capacity_bytes", "available_bytes", "inodes", "inodes_free", "used_bytes", "inodes_used")


@dataclass(frozen=True, slots=True)
class VolumeStats:
    """One measurement of a filesystem's bytes and inodes."""

    time: float
    size: int
    free: int
    inodes: int = 0  # 0 where the filesystem has no fixed number, or did not say.
    free_inodes: int = 0
    used_bytes: int = 0  # 0 where it did not say, which is also what a kubelet reports for a driver that does not.
    used_inodes: int = 0

    @property
    def used(self) -> float:
        """The share that a workload cannot have, so with the blocks that are kept for root."""
        return 1 - self.free / self.size

    @property
    def inodes_used(self) -> float | None:
        return 1 - self.free_inodes / self.inodes if self.inodes else None

    @classmethod
    def of(cls, time: float, figures: Mapping[str, float]) -> "VolumeStats | None":
        """None if the figures make no sense: a volume that could not be measured is not a full one."""
        size, free, inodes, free_inodes, *used = (figures.get(figure, math.nan) for figure in FIGURES)
        if not (0 <= free <= size < 2**63 and size >= 1 and math.isfinite(time)):
            return None
        if not 0 <= free_inodes <= inodes < 2**63:
            inodes = free_inodes = 0
        used_bytes, used_inodes = (int(figure) if 0 <= figure < 2**63 else 0 for figure in used)
        return cls(time, int(size), int(free), int(inodes), int(free_inodes), used_bytes, used_inodes)


StatsByClaim = dict[Key, VolumeStats]


# Whether a sample may be grown on: its figures agree, and it is of a filesystem that follows the claim's size.


_MIB = 2**20
# Bytes that are neither used nor available. ext4 keeps 5% for root, and up to 16 MiB for itself.
_RESERVED_SHARE, _RESERVED_BYTES = 0.06, 16 * _MIB
# How far a filesystem's size may be from its claim's, for its metadata and a journal.
_OVERHEAD_SHARE, _OVERHEAD_BYTES = 0.125, 64 * _MIB
# The least part of an expansion that must show in a figure. Less is the drift of a share, or of a pool.
_IN_STEP = 0.25


@dataclass(frozen=True, slots=True)
class Expansion:
    """Which of the figures have followed the last expansion."""

    size_followed: bool
    free_followed: bool


def marker(claim: VolumeClaim, sample: VolumeStats | None) -> str | None:
    return f"{sample.used_bytes + sample.free}/{claim.capacity}" if sample else None


def last_expansion(claim: VolumeClaim, size_before: int | None, sample: VolumeStats) -> Expansion | None:
    """None if there is no record of one, or if it was taken back and so will never change the filesystem."""
    try:
        usable_before, capacity_before = map(int, claim.annotations[claims.PRE_BYTES].split("/"))
    except (KeyError, ValueError):
        return None
    if size_before is None or not 0 < capacity_before < resized_to(claim) <= claim.capacity:
        return None
    added = sample.size - size_before
    # Writes leave the sum of used and free bytes alone. Without the used bytes, any rise has to do.
    least = added * _IN_STEP if sample.used_bytes else 0
    return Expansion(
        size_followed=added >= (resized_to(claim) - capacity_before) * _IN_STEP,
        free_followed=sample.used_bytes + sample.free - usable_before > least,
    )


def by_usage(sample: VolumeStats) -> VolumeStats:
    """The sample with at least as much free as its used bytes and inodes leave, where it has those."""
    free, free_inodes = sample.free, sample.free_inodes
    if sample.used_bytes:
        reserved = int(sample.size * _RESERVED_SHARE) + _RESERVED_BYTES
        free = max(free, sample.size - sample.used_bytes - reserved)
    if sample.used_inodes:
        free_inodes = max(free_inodes, sample.inodes - sample.used_inodes)
    return replace(sample, free=free, free_inodes=free_inodes)


def fits(claim: VolumeClaim, sample: VolumeStats) -> bool:
    """Whether the filesystem has about the size of the claim."""
    return abs(sample.size - claim.capacity) <= claim.capacity * _OVERHEAD_SHARE + _OVERHEAD_BYTES


# Whether more bytes bring a filesystem more inodes. One sample cannot tell, so the last expansion has to.


# The rise of the inode total, as a share of the rise of the bytes. On ext4 and XFS it is 1.
_BARELY = 0.1
_INODES_IN_STEP = 0.75, 1.25
SWITCH_OFF = f"{claims.INODES_THRESHOLD} to 0%"


def inode_marker(sample: VolumeStats | None) -> str | None:
    return f"{sample.free_inodes}/{sample.inodes}" if sample and sample.inodes else None


def gained_none(claim: VolumeClaim, size_before: int | None, sample: VolumeStats, *, lately: bool) -> bool:
    """Whether the last expansion, which may have been `lately`, grew the filesystem and brought it no inodes."""
    try:
        free, total = map(int, claim.annotations[claims.PRE_INODES].split("/"))
    except (KeyError, ValueError):
        return False
    if not size_before or not 0 < total < 2**63 or sample.size <= size_before:
        return False
    rise = (sample.inodes - total) * size_before / (total * (sample.size - size_before))
    if free or sample.free_inodes:
        return rise < _BARELY
    # Some drivers report the number of files as the total, and none as free. Sooner or later that number looks in step.
    return not (lately and _INODES_IN_STEP[0] <= rise <= _INODES_IN_STEP[1])


def has_recovered(claim: VolumeClaim, size_before: int | None, sample: VolumeStats) -> bool:
    """Whether an expansion has mended a filesystem that had no free inodes. Its record would forbid the next."""
    had_none = claim.annotations.get(claims.PRE_INODES, "").startswith("0/")
    grown = size_before is not None and sample.size > size_before
    return had_none and grown and sample.free_inodes > 0 and not gained_none(claim, size_before, sample, lately=False)


# Statistics from one kubelet's /metrics.


# Nearly all of the page is about other things, and parsing it would cost far more than fetching it.
_LINES = re.compile(rf"^{METRIC}.{{1,1000}}$".encode(), re.M)


def samples_in(page: bytes, held: Collection[Key], when: float) -> StatsByClaim:
    """A node is believed only about the claims that it holds."""
    from prometheus_client.parser import text_string_to_metric_families

    reports: dict[Key, dict[str, float]] = defaultdict(dict)
    try:
        for family in text_string_to_metric_families(b"\n".join(_LINES.findall(page)).decode()):
            for name, labels, value, *_ in family.samples:
                key = labels.get("namespace", ""), labels.get("persistentvolumeclaim", "")
                reports[key][name.removeprefix(METRIC)] = value
    except (ValueError, IndexError) as error:
        raise ColocError(f"cannot read the kubelet's metrics: {str(error)[:200]}") from None
    return {
        key: sample for key, figures in reports.items() if key in held and (sample := VolumeStats.of(when, figures))
    }


# Statistics from Prometheus: seven plain queries for all claims, which any store with its API can answer.


class AmbiguousClaims(ColocError):
    """Several clusters report a claim of one namespace and name. `others` holds the statistics of all other claims."""

    def __init__(self, labels: Mapping[Key, ClusterLabel], others: StatsByClaim) -> None:
        self.labels, self.others = labels, others
        super().__init__(self.about(labels, PrometheusAccess()))

    def about(self, claims: Iterable[Key], access: PrometheusAccess) -> str:
        """Empty if it concerns none of them."""
        if not (refused := sorted(self.labels.keys() & claims)):
            return ""
        which = quoted("/".join(refused[0]), 320) + (f" and {len(refused) - 1} more" if refused[1:] else "")
        return f"several clusters report the claim {which}: {self.labels[refused[0]].advice(access)}"


def gather(matchers: Mapping[str, str], ask: Callable[[str], bytes]) -> StatsByClaim:
    """A scrape may land between two queries, so their order matters: the time, then a whole, then its free part.

    The other way round, a volume that has just grown could show its new size with its old shortage, and grow again.
    """
    queries = {figure: promql.selector(METRIC + figure, matchers) for figure in FIGURES}
    try:
        scrapes = promql.vector(ask(f"timestamp({queries['available_bytes']})"))
    except promql.UnsupportedQuery:
        scrapes = {}
    answers = {figure: promql.vector(ask(query)) for figure, query in queries.items()}
    samples: StatsByClaim = {}
    reports: dict[Key, list[promql.SeriesLabels]] = defaultdict(list)
    for labels, (answered, free) in answers["available_bytes"].items():
        # An answer bears the time of the query. That has to do for a series that is new since the first query,
        # and with a store that refuses timestamp(), or ignores it and returns the figure.
        _, scraped = scrapes.get(labels, (0, free))
        figures = {figure: answer[labels][1] for figure, answer in answers.items() if labels in answer}
        sample = VolumeStats.of(answered if scraped == free else scraped, figures)
        named = dict(labels)
        key = named.get("namespace", ""), named.get("persistentvolumeclaim", "")
        reports[key].append(labels)
        # A claim that is shared, or has just moved, is reported by several kubelets. The latest counts.
        if sample and sample.time > (samples[key].time if key in samples else -math.inf):
            samples[key] = sample
    if ambiguous := {key: label for key, series in reports.items() if (label := promql.separating(series))}:
        raise AmbiguousClaims(ambiguous, {key: sample for key, sample in samples.items() if key not in ambiguous})
    return samples
