"""Statistics, read with the user's own rights. The controller stores none, since that would be a write each pass."""

import os
import re
from collections import defaultdict
from collections.abc import Collection
from urllib.parse import urlsplit

from coloc.api import Forbidden, NotFound
from coloc.config.volumes import VolumesConfig
from coloc.errors import ColocError
from coloc.kube.duration import Duration
from coloc.kube.kinds import NODES, SERVICES
from coloc.kube.objects import Key
from coloc.usage.sources.prometheus import MAX_BYTES, PATH
from coloc.volumes import prometheus, reads
from coloc.volumes.pvc import PODS_WITH_CLAIMS
from coloc.volumes.stats import StatsByClaim
from coloc_plugin.session import Session

URL_VARIABLE = "COLOC_PROMETHEUS_URL"
_SERVICE_HOST = re.compile(r"(?P<name>[a-z][-a-z0-9]*)\.(?P<namespace>[-a-z0-9]+)(?P<certain>\.svc(?:\..*)?)?")
_TIMEOUT = 5  # Seconds. From outside the cluster, packets for its Prometheus often just vanish.


def read(session: Session, wanted: Collection[Key], *, url: str = "", ask_kubelets: bool = True) -> StatsByClaim:
    """Whatever cannot be had is named in `session.missing`."""
    settings, timeout = session.config.volumes, Duration(session.flags.request_timeout or _TIMEOUT)
    url = url or os.environ.get(URL_VARIABLE, "")
    if not (url or settings.has_source):
        session.lacks("volume statistics: set volumes.prometheusUrl or volumes.source in the chart's values")
        return {}
    if not url and settings.source == "kubelet":
        return _from_kubelets(session, wanted, timeout) if ask_kubelets else {}
    namespaces = {namespace for namespace, _ in wanted}
    matchers = settings.prometheus_matchers | ({"namespace": min(namespaces)} if len(namespaces) == 1 else {})
    # Never the config's token file: the cluster must not get to choose a file of the user's to send somewhere.
    source = VolumesConfig(prometheus_url=url or settings.prometheus_url, prometheus_matchers=matchers, timeout=timeout)
    try:
        return _from_prometheus(session, source)
    except ColocError as error:
        session.lacks(f"volume statistics: {error}. Set {URL_VARIABLE} to an address that you can reach")
        return {}


def _from_prometheus(session: Session, source: VolumesConfig) -> StatsByClaim:
    parts = urlsplit(source.prometheus_url)
    if service := _SERVICE_HOST.fullmatch(parts.hostname or ""):
        port = parts.port or (443 if parts.scheme == "https" else 80)
        proxy = SERVICES.path(service["namespace"], f"{parts.scheme}:{service['name']}:{port}", "proxy")
        api = session.api.but(timeout=source.timeout, attempts=1)
        path = proxy + parts.path.rstrip("/") + PATH
        try:
            return prometheus.gather(
                source.prometheus_matchers,
                lambda query: api.call("GET", path, {"query": query}, most=MAX_BYTES),
            )
        except (Forbidden, NotFound):
            if service["certain"]:  # Otherwise it may be a public name of two words.
                raise
    return reads.from_prometheus(source)


def _from_kubelets(session: Session, wanted: Collection[Key], timeout: float) -> StatsByClaim:
    samples: StatsByClaim = {}
    api = session.api.but(timeout=timeout, attempts=1)
    claims_by_node = session.attempt("list pods, to find volume statistics", lambda: _claims_by_node(session, wanted))
    for node, mounted in sorted((claims_by_node or {}).items()):
        try:
            samples |= reads.from_kubelet(
                api, NODES.path(name=node, subresource="proxy") + "/metrics", mounted, session.clock.now()
            )
        except Forbidden:
            session.lacks("volume statistics, which take the permission to get nodes/proxy")
            break
        except ColocError as error:
            session.lacks(f"the volume statistics of node {node}: {error}")
    return samples


def _claims_by_node(session: Session, wanted: Collection[Key]) -> dict[str, set[Key]]:
    claims_by_node: dict[str, set[Key]] = defaultdict(set)
    for namespace in sorted({namespace for namespace, _ in wanted}):
        for pod in session.api.list(PODS_WITH_CLAIMS, namespace, fields="status.phase=Running", cached=True):
            for claim in pod.claims:
                if (namespace, claim) in wanted:
                    claims_by_node[pod.spec.node_name].add((namespace, claim))
    return claims_by_node
