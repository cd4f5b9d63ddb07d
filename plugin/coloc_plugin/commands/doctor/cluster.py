"""What coloc needs of Kubernetes itself."""

import functools
import re
from collections.abc import Iterator

from coloc.api import ApiError, discovery
from coloc.kube.kinds import NODES, PODS
from coloc.kube.nodes import OPENSHIFT_GROUP, OPENSHIFT_SCC
from coloc.kube.objects import Json, Node, NodeStatus, Pod, PodSpec
from coloc.names import CONTROLLER, NAMESPACE, RESOURCES
from coloc.protection import state
from coloc.quota.api import GATE
from coloc.usage.metrics_api import MetricsApi
from coloc.usage.samples import Usage
from coloc_plugin.commands.doctor.finding import Finding, failed, ok, some, warning
from coloc_plugin.commands.doctor.installation import account
from coloc_plugin.commands.version import server_version
from coloc_plugin.output import count
from coloc_plugin.session import Session
from coloc_plugin.views.protection import unstacking

_OLDEST = 1, 33  # The first in which in-place resize is on by default.
_NEEDED = "{}.{} or newer".format(*_OLDEST)
_SCCS = "securitycontextconstraints"
_ANYONE = {"groups": ["system:authenticated"]}
_READS = {
    "coloc's config": {"verb": "get", "resource": "configmaps", "namespace": NAMESPACE, "name": CONTROLLER},
    "all ElasticQuotas": {"verb": "list", "group": "coloc.dev", "resource": "elasticquotas"},
}


class _NodeStatus(NodeStatus, frozen=True):
    node_info: Json = {}


class _Node(Node, frozen=True):
    """With its kubelet's version, which the controller's cache need not hold."""

    status: _NodeStatus = _NodeStatus()


class _PodSpec(PodSpec, frozen=True):
    service_account_name: str = "default"


class _Pod(Pod, frozen=True):
    """With its account, likewise."""

    spec: _PodSpec = _PodSpec()


_NODES = NODES.into(_Node)


def server(session: Session) -> Iterator[Finding]:
    version = server_version(session)
    if _too_old(version):
        yield failed(f"Kubernetes {version} is too old", f"upgrade the cluster to {_NEEDED}")
    else:
        yield ok(f"Kubernetes {version}")


def resize(session: Session) -> Iterator[Finding]:
    if "pods/resize" not in discovery.kinds(session.api, "v1"):
        yield failed(
            "pods cannot be resized in place, so batch pods cannot be throttled",
            "turn on the feature gate InPlacePodVerticalScaling, in the control plane and on the kubelets",
        )
        return
    nodes = session.cluster.list(_NODES)
    if old := [node.name for node in nodes if _too_old(node.status.node_info.get("kubeletVersion", ""))]:
        yield failed(
            f"the kubelet is too old to resize pods on {some(old)}",
            f"upgrade it to {_NEEDED}, or leave those nodes out with capacity.nodeSelector",
        )
    else:
        yield ok("pods can be resized in place")


def metrics(session: Session) -> Iterator[Finding]:
    try:
        samples = MetricsApi(session.api.with_options(attempts=1)).nodes()
    except ApiError as error:
        if error.status == 404:
            yield failed("there is no metrics API, so nothing can be lent", "install metrics-server")
        elif error.status >= 500:
            yield failed(
                f"the metrics API fails: {error}", "see why: kubectl describe apiservice v1beta1.metrics.k8s.io"
            )
        else:
            raise
        return
    reading = Usage(samples, fresh_since=session.clock.now() - session.config.usage.stale_after)
    ready = [node.name for node in session.cluster.list(_NODES) if node.ready]
    if unknown := [name for name in ready if not reading.of_node(name)]:
        finding = failed if unknown == ready else warning
        yield finding(
            f"no fresh usage for {some(unknown)}, so nothing is lent there",
            "read metrics-server's log: it has to reach port 10250 of every node",
        )
    else:
        yield ok(f"fresh usage for {count(len(ready), 'ready node')}")


def _too_old(version: str) -> bool:
    match = re.match(r"v?(\d{1,4})\.(\d{1,4})", version)
    return match is not None and (int(match[1]), int(match[2])) < _OLDEST


def readers(session: Session) -> Iterator[Finding]:
    """On GKE, `system:authenticated` is anyone who has a Google account."""
    if "-gke." not in server_version(session):
        return
    if public := [what for what, read in _READS.items() if discovery.is_allowed(session.api, read, _ANYONE)]:
        yield warning(
            f"system:authenticated, which on GKE is every Google account, may read {' and '.join(public)}",
            "put your own groups in the chart value readers, and in quota.readers if you have set that",
        )
    else:
        yield ok("a stranger's Google account may read neither coloc's config nor ElasticQuotas")


def security_contexts(session: Session) -> Iterator[Finding]:
    """OpenShift admits a pod anew at each patch, by the SCCs of whoever patches and of the pod's ServiceAccount."""
    if _SCCS not in discovery.kinds(session.api, f"{OPENSHIFT_GROUP}/v1"):
        return

    @functools.cache
    def usable(scc: str, namespace: str, by: tuple[str, str]) -> bool:
        use = {"verb": "use", "group": OPENSHIFT_GROUP, "resource": _SCCS, "name": scc, "namespace": namespace}
        return discovery.is_allowed(session.api, use, account(*by))

    refused: dict[str, list[str]] = {}
    # The list ends before the reviews begin, since the server ends any one call after a minute.
    for pod in list(filter(_is_patched, session.api.each(PODS.into(_Pod), session.scope))):
        scc = pod.annotations.get(OPENSHIFT_SCC)
        accounts = (NAMESPACE, CONTROLLER), (pod.namespace, pod.spec.service_account_name)
        if scc and not any(usable(scc, pod.namespace, each) for each in accounts):
            refused.setdefault(scc, []).append(f"{pod.namespace}/{pod.name}")
    for scc, pods in sorted(refused.items()):
        yield warning(
            f"coloc cannot release or throttle {some(pods)}: neither it nor the pod's account may use the SCC {scc}",
            f"oc adm policy add-scc-to-user {scc} -z {CONTROLLER} -n {NAMESPACE}",
        )
    if not refused:
        yield ok("no SCC keeps the controller from patching a batch or gated pod")


def _is_patched(pod: Pod) -> bool:
    return RESOURCES in pod.annotations or any(gate.name == GATE for gate in pod.spec.scheduling_gates)


def stacking(session: Session) -> Iterator[Finding]:
    """No throttling repairs what capped pods that outnumber the cores do to a service's tail latency."""
    if not (session.controller_is_live and session.config.protection.enabled):
        return  # Nothing keeps the nodes' record true.
    if stacked := [node.name for node in session.cluster.list(_NODES) if state.read(node).stacked]:
        yield warning(
            f"capped pods outnumber the cores of {some(stacked)}, and can slow the services there",
            unstacking(session),
        )
    else:
        yield ok("capped pods outnumber the cores of no node that has services")
