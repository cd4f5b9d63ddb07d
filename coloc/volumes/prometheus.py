"""Statistics from Prometheus: five plain queries for all claims, which any store with its API can answer."""

import math
from collections.abc import Callable, Mapping

from coloc.usage import promql
from coloc.volumes.stats import FIGURES, METRIC, StatsByClaim, VolumeStats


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
    for labels, (answered, free) in answers["available_bytes"].items():
        # An answer bears the time of the query. That has to do for a series that is new since the first query,
        # and with a store that refuses timestamp(), or ignores it and returns the figure.
        _, scraped = scrapes.get(labels, (0, free))
        figures = {figure: answer[labels][1] for figure, answer in answers.items() if labels in answer}
        sample = VolumeStats.of(answered if scraped == free else scraped, figures)
        named = dict(labels)
        key = named.get("namespace", ""), named.get("persistentvolumeclaim", "")
        # A claim that is shared, or has just moved, is reported by several kubelets. The latest counts.
        if sample and sample.time > (samples[key].time if key in samples else -math.inf):
            samples[key] = sample
    return samples
