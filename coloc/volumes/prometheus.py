"""Statistics from Prometheus: five plain queries for all claims, which any store with its API can answer."""

import json
import math
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import msgspec
import urllib3

from coloc import files
from coloc.config.volumes import VolumesConfig
from coloc.errors import BadInput, ColocError, quoted
from coloc.volumes.stats import FIGURES, METRIC, StatsByClaim, VolumeStats

PATH = "/api/v1/query"
MAX_BYTES = 64 * 2**20  # A claim takes under 1 kB.

_Labels = frozenset[tuple[str, str]]


class _Unsupported(ColocError):
    """The store is there, and does not understand the query."""


class _Series(msgspec.Struct, gc=False):
    metric: dict[str, str]
    value: tuple[float, str]


class _Data(msgspec.Struct):
    result: list[_Series]


class _Reply(msgspec.Struct):
    data: _Data


def gather(matchers: Mapping[str, str], ask: Callable[[str], bytes]) -> StatsByClaim:
    """A scrape may land between two queries, so their order matters: the time, then a whole, then its free part.

    The other way round, a volume that has just grown could show its new size with its old shortage, and grow again.
    """
    # PromQL reads a JSON string as it is.
    only = ",".join(f"{label}={json.dumps(value, ensure_ascii=False)}" for label, value in sorted(matchers.items()))
    queries = {figure: METRIC + figure + (only and f"{{{only}}}") for figure in FIGURES}
    try:
        scrapes = _vector(ask(f"timestamp({queries['available_bytes']})"))
    except _Unsupported:
        scrapes = {}
    answers = {figure: _vector(ask(query)) for figure, query in queries.items()}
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


def _vector(reply: bytes) -> dict[_Labels, tuple[float, float]]:
    try:
        return {
            frozenset(label for label in series.metric.items() if label[0] != "__name__"): (
                series.value[0],
                float(series.value[1]),
            )
            for series in msgspec.json.decode(reply, type=_Reply).data.result
        }
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise ColocError(f"the answer is not that of a Prometheus: {str(error)[:200]}") from None


def read(settings: VolumesConfig) -> StatsByClaim:
    ca_file = settings.prometheus_ca_file or None
    # One connection, so that one replica answers. Without retries no redirect can lead the token elsewhere.
    with urllib3.PoolManager(retries=False, timeout=settings.timeout, ca_certs=ca_file) as pool:
        return gather(settings.prometheus_matchers, partial(_ask, pool, settings, _headers(settings)))


def _ask(pool: urllib3.PoolManager, settings: VolumesConfig, headers: dict[str, str], query: str) -> bytes:
    url = f"{settings.prometheus_url.rstrip('/')}{PATH}?{urlencode({'query': query})}"
    try:
        with pool.urlopen("GET", url, False, headers=headers, preload_content=False) as response:
            reply = response.read(MAX_BYTES + 1)
    except (urllib3.exceptions.HTTPError, OSError) as error:
        raise ColocError(f"cannot reach {settings.prometheus_url}: {error.__cause__ or error}") from None
    if response.status != 200:
        said = quoted(reply[:200].decode(errors="replace").strip(), 200)
        failure = _Unsupported if response.status in (400, 422, 501) else ColocError
        raise failure(f"{settings.prometheus_url} answered {response.status}: {said}")
    if len(reply) > MAX_BYTES:
        raise ColocError(f"{settings.prometheus_url} answered with over {MAX_BYTES >> 20} MiB; set prometheusMatchers")
    return reply


def _headers(settings: VolumesConfig) -> dict[str, str]:
    if not settings.prometheus_token_file:
        return {}
    token = files.read_text(Path(settings.prometheus_token_file)).strip()  # Each time, since tokens rotate.
    if not (token and token.isascii() and token.isprintable()):
        raise BadInput(f"{settings.prometheus_token_file} must hold a bearer token, on one line")
    return {"Authorization": f"Bearer {token}"}
