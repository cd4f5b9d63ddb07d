"""What coloc needs of Kubernetes itself."""

import re
from collections.abc import Iterator

from coloc.api import ApiError
from coloc.kube.kinds import NODES
from coloc.kube.objects import Object, Part
from coloc.usage.samples import Usage
from coloc.usage.sources.metrics_api import MetricsApi
from coloc_plugin.commands.doctor.finding import Finding, failed, ok, served, some, warning
from coloc_plugin.commands.version import server_version
from coloc_plugin.output import count
from coloc_plugin.session import Session

_OLDEST = 1, 33  # The first in which in-place resize is on by default.
_NEEDED = "{}.{} or newer".format(*_OLDEST)


class _NodeSystemInfo(Part, frozen=True):
    """A node's status.nodeInfo."""

    kubelet_version: str = ""


class _VersionedNodeStatus(Part, frozen=True):
    """A node's status, with only its nodeInfo."""

    node_info: _NodeSystemInfo = _NodeSystemInfo()


class _VersionedNode(Object, frozen=True):
    """A node, with only the version of its kubelet."""

    status: _VersionedNodeStatus = _VersionedNodeStatus()


def server(session: Session) -> Iterator[Finding]:
    version = server_version(session)
    if _too_old(version):
        yield failed(f"Kubernetes {version} is too old", f"upgrade the cluster to {_NEEDED}")
    else:
        yield ok(f"Kubernetes {version}")


def resize(session: Session) -> Iterator[Finding]:
    if "pods/resize" not in served(session, "v1"):
        yield failed(
            "pods cannot be resized in place, so batch pods cannot be throttled",
            "turn on the feature gate InPlacePodVerticalScaling, in the control plane and on the kubelets",
        )
    elif old := [
        n.name for n in session.api.list(NODES.into(_VersionedNode)) if _too_old(n.status.node_info.kubelet_version)
    ]:
        yield failed(
            f"the kubelet is too old to resize pods on {some(old)}",
            f"upgrade it to {_NEEDED}, or leave those nodes out with capacity.nodeSelector",
        )
    else:
        yield ok("pods can be resized in place")


def metrics(session: Session) -> Iterator[Finding]:
    try:
        samples = MetricsApi(session.api.but(attempts=1)).nodes()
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
    ready = [node.name for node in session.api.list(NODES) if node.ready]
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
