"""Finds a node's kubelet, and reads its metrics."""

import msgspec

from coloc.api import Api
from coloc.errors import ColocError
from coloc.kube.kinds import NODES
from coloc.kube.objects import Object, Part

_MAX_BYTES = 32 * 2**20


class _NodeAddress(Part, frozen=True):
    """An entry of a node's `status.addresses`."""

    type: str
    address: str


class _Endpoint(Part, frozen=True):
    """Where a daemon listens."""

    port: int = msgspec.field(default=0, name="Port")


class _DaemonEndpoints(Part, frozen=True):
    """A node's `status.daemonEndpoints`."""

    kubelet_endpoint: _Endpoint = _Endpoint()


class _AddressStatus(Part, frozen=True):
    """The part of a node's status that says how to reach it."""

    addresses: tuple[_NodeAddress, ...] = ()
    daemon_endpoints: _DaemonEndpoints = _DaemonEndpoints()


class _AddressedNode(Object, frozen=True):
    """A node, read for its addresses. The shared cache stays without them."""

    status: _AddressStatus = _AddressStatus()


def url_of(api: Api, node: str) -> str:
    status = api.get(NODES.into(_AddressedNode), node).status
    known = {each.type: each.address for each in reversed(status.addresses)}
    host = known.get("InternalIP") or known.get("ExternalIP") or known.get("Hostname")
    port = status.daemon_endpoints.kubelet_endpoint.port
    if not (host and port):
        raise ColocError("the node has not reported its kubelet's address")
    return f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"


def metrics_page(api: Api, path: str) -> bytes:
    """`api` is the kubelet itself, or the API server with a path through its proxy."""
    return api.call("GET", path, accept="text/plain, */*", most=_MAX_BYTES)
