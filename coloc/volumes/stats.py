"""How full a claim's filesystem is, as a kubelet measured it: read from its own metrics, or from Prometheus."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from coloc.config.values import PrometheusAccess
from coloc.errors import ColocError, quoted
from coloc.kube.objects import Key
from coloc.usage import promql
from coloc.usage.promql import ClusterLabel

METRIC = "kubelet_volume_stats_"
FIGURES = ("capacity_bytes", "available_bytes", "inodes", "inodes_free", "used_bytes", "inodes_used")

# Nearly all of a kubelet's page is about other things, and parsing it would cost far more than fetching it.
_LINES = re.compile(rf"^{METRIC}.{{1,1000}}$".encode(), re.M)
_MIB = 2**20
# Bytes that are neither used nor available. ext4 keeps 5% for root, and up to 16 MiB for itself.
_RESERVED_SHARE, _RESERVED_BYTES = 0.06, 16 * _MIB
# How far a filesystem's size may be from its claim's, for its metadata and a journal.
_OVERHEAD_SHARE, _OVERHEAD_BYTES = 0.125, 64 * _MIB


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
    def byte_share(self) -> float:
        """The share that a workload cannot have, so with the blocks that are kept for root."""
        return 1 - self.free / self.size

    @property
    def inode_share(self) -> float | None:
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

    def by_usage(self) -> "VolumeStats":
        """With at least as much free as the used bytes and inodes leave, where those are known."""
        free, free_inodes = self.free, self.free_inodes
        if self.used_bytes:
            reserved = int(self.size * _RESERVED_SHARE) + _RESERVED_BYTES
            free = max(free, self.size - self.used_bytes - reserved)
        if self.used_inodes:
            free_inodes = max(free_inodes, self.inodes - self.used_inodes)
        return replace(self, free=free, free_inodes=free_inodes)

    def is_about(self, capacity: int) -> bool:
        """Whether the filesystem has about the size of a claim with this capacity."""
        return abs(self.size - capacity) <= capacity * _OVERHEAD_SHARE + _OVERHEAD_BYTES


StatsByClaim = dict[Key, VolumeStats]


def from_kubelet(page: bytes, held: Collection[Key], when: float) -> StatsByClaim:
    """A node is believed only about the claims that it holds."""
    from prometheus_client.parser import text_string_to_metric_families

    reports: dict[Key, dict[str, float]] = defaultdict(dict)
    try:
        for family in text_string_to_metric_families(b"\n".join(_LINES.findall(page)).decode()):
            for name, labels, value, *_ in family.samples:
                reports[_claim_in(labels)][name.removeprefix(METRIC)] = value
    except (ValueError, IndexError) as error:
        raise ColocError(f"cannot read the kubelet's metrics: {str(error)[:200]}") from None
    return {
        key: sample for key, figures in reports.items() if key in held and (sample := VolumeStats.of(when, figures))
    }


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


def from_prometheus(matchers: Mapping[str, str], ask: Callable[[str], bytes]) -> StatsByClaim:
    """Seven plain queries for all claims, which any store with Prometheus's API can answer.

    A scrape may land between two queries, so their order matters: the time, then a whole, then its free part. The
    other way round, a volume that has just grown could show its new size with its old shortage, and grow again.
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
        key = _claim_in(dict(labels))
        reports[key].append(labels)
        # A claim that is shared, or has just moved, is reported by several kubelets. The latest counts.
        if sample and sample.time > (samples[key].time if key in samples else -math.inf):
            samples[key] = sample
    if ambiguous := {key: label for key, series in reports.items() if (label := promql.separating(series))}:
        raise AmbiguousClaims(ambiguous, {key: sample for key, sample in samples.items() if key not in ambiguous})
    return samples


def _claim_in(labels: Mapping[str, str]) -> Key:
    return labels.get("namespace", ""), labels.get("persistentvolumeclaim", "")
