"""Statistics from Prometheus: seven plain queries for all claims, which any store with its API can answer."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from coloc.config.prometheus import PrometheusAccess
from coloc.errors import ColocError, quoted
from coloc.kube.objects import Key
from coloc.usage import clusters, promql
from coloc.usage.clusters import ClusterLabel
from coloc.volumes.stats import FIGURES, METRIC, StatsByClaim, VolumeStats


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
    if ambiguous := {key: label for key, series in reports.items() if (label := clusters.separating(series))}:
        raise AmbiguousClaims(ambiguous, {key: sample for key, sample in samples.items() if key not in ambiguous})
    return samples
