"""Statistics, read with the user's own rights. The controller stores none, since that would be a write each pass."""

import os
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from coloc.api import Forbidden
from coloc.config.prometheus import PrometheusAccess
from coloc.errors import ColocError
from coloc.kube.duration import Duration
from coloc.kube.kinds import NODES
from coloc.kube.objects import Key
from coloc.usage.sources.prometheus_proxy import ProxiedPrometheus
from coloc.volumes import prometheus, reads
from coloc.volumes.pvc import PODS_WITH_CLAIMS
from coloc.volumes.stats import StatsByClaim
from coloc_plugin.prometheus_flags import URL_VARIABLE, flag
from coloc_plugin.session import Session

_TIMEOUT = 5  # Seconds. From outside the cluster, packets for its Prometheus often just vanish.


def read(
    session: Session, wanted: Collection[Key], *, given: PrometheusAccess | None = None, ask_kubelets: bool = True
) -> StatsByClaim:
    """`given` replaces the config's source. Whatever cannot be had is named in `session.missing`."""
    settings, timeout = session.config.volumes, Duration(session.flags.request_timeout or _TIMEOUT)
    if not given and (url := os.environ.get(URL_VARIABLE)):
        given = PrometheusAccess(url, name=lambda setting: URL_VARIABLE if setting == "url" else flag(setting))
    if not (given or settings.has_source):
        cure = "set volumes.prometheusUrl or volumes.source in the chart's values"
        session.lacks(
            f"volume statistics: {f'name a Prometheus in {URL_VARIABLE}' if session.config_is_hidden else cure}"
        )
        return {}
    if not given and settings.source == "kubelet":
        return _from_kubelets(session, wanted, timeout) if ask_kubelets else {}
    # Never the config's files: the cluster must not get to choose a file of the user's to send somewhere.
    access = given or PrometheusAccess(settings.prometheus_url, name=flag)
    access = replace(access, tenant=access.tenant or settings.prometheus_tenant)
    namespaces = {namespace for namespace, _ in wanted}
    only = {"namespace": min(namespaces)} if len(namespaces) == 1 else {}
    try:
        with ProxiedPrometheus(access, timeout, lambda: session.api) as store:
            return prometheus.gather({**only, **settings.prometheus_matchers, **access.matchers}, store.ask)
    except prometheus.AmbiguousClaims as error:
        # With the config's source, the controller refuses these claims too, and only the config can mend that.
        if problem := error.about(wanted, given or settings.prometheus):
            session.lacks(f"volume statistics: {problem}")
        return error.others
    except ColocError as error:
        way_out = "" if given else f". Set {URL_VARIABLE} to an address that you can reach"
        session.lacks(f"volume statistics: {error}{way_out}")
        return {}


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
