"""Reads the statistics of volumes, from Prometheus or from a kubelet."""

from collections.abc import Collection

from coloc.api import Api
from coloc.config.volumes import VolumesConfig
from coloc.kube.objects import Key
from coloc.usage.kubelet import metrics_page
from coloc.usage.prometheus import Prometheus
from coloc.volumes import stats
from coloc.volumes.stats import StatsByClaim


def from_prometheus(settings: VolumesConfig) -> StatsByClaim:
    with Prometheus(settings.prometheus, settings.timeout) as store:
        return stats.gather(store.matchers, store.ask)


def from_kubelet(api: Api, path: str, held: Collection[Key], now: float) -> StatsByClaim:
    return stats.samples_in(metrics_page(api, path), held, now)
