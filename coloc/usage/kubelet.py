"""The client for kubelets: a node's usage from the summary API, with PSI on cgroup v2, and its page of metrics."""

import sys
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from coloc.api import Api, decode
from coloc.errors import ColocError, quoted
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json, Key, Node, Part
from coloc.usage.samples import ContainerSample, PodPsi, Sample, Stall, Usage

_MAX_METRICS_BYTES = 32 * 2**20
_MAX_SUMMARY_BYTES = 16 * 2**20
_HARDLY = 1  # Percent of the time. A pod that waits less is left out of the PSI.


class Access(NamedTuple):
    timeout: float
    ca_file: str
    insecure_tls: bool


class Kubelets:
    """Asks kubelets directly, and remembers their addresses. A read raises ColocError if it gets no answer."""

    def __init__(self, api: Api, find_node: Callable[[str], Node | None]) -> None:
        self._api = api
        self._find_node = find_node
        self._urls: dict[str, str] = {}
        self._connections: dict[str, Api] = {}

    def usage(self, node: str, access: Access, batch_pods: Container[Key]) -> Usage:
        """This is read every few seconds, so the connection stays open."""
        connection = self._connections.pop(node, None)
        with self._address(node) as url:
            connection = connection or self._connect(url, access)
            # Without `only_cpu_and_memory`, which would leave out I/O.
            usage = parse(connection.call("GET", "/stats/summary", most=_MAX_SUMMARY_BYTES), node, batch_pods)
        self._connections[node] = connection
        return usage

    def metrics(self, node: str, access: Access) -> bytes:
        with self._address(node) as url:
            return _metrics(self._connect(url, access), "/metrics")

    def forget(self, node: str) -> None:
        self._urls.pop(node, None)
        self._connections.pop(node, None)

    def keep_only(self, nodes: Container[str]) -> None:
        for node in list(self._urls):
            if node not in nodes:
                self.forget(node)

    @contextmanager
    def _address(self, name: str) -> Iterator[str]:
        url = self._urls.pop(name, "")  # Taken out, so that after a failure it is looked up again.
        node = self._find_node(name)
        if node is None or not node.ready:  # Waiting for it would hold up the others.
            raise ColocError("the node is not Ready")
        url = url or _url(self._api.get(NODES.whole, name)["status"])  # The cache keeps no addresses.
        yield url
        self._urls[name] = url

    def _connect(self, url: str, access: Access) -> Api:
        impatient = self._api.with_options(timeout=access.timeout, attempts=1)
        return impatient.at(url, ca_file=access.ca_file, insecure=access.insecure_tls)


def proxied_metrics(api: Api, node: str) -> bytes:
    """Through the API server, for a reader outside the cluster. It takes the permission to get nodes/proxy."""
    return _metrics(api, NODES.path(name=node, subresource="proxy") + "/metrics")


def _metrics(server: Api, path: str) -> bytes:
    return server.call("GET", path, accept="text/plain, */*", most=_MAX_METRICS_BYTES)


def _url(status: Json) -> str:
    known = {each["type"]: each["address"] for each in reversed(status.get("addresses", ()))}
    host = known.get("InternalIP") or known.get("ExternalIP") or known.get("Hostname")
    port = status.get("daemonEndpoints", {}).get("kubeletEndpoint", {}).get("Port")
    if not (host and port):
        raise ColocError("the node has not reported its kubelet's address")
    return f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"


class _PsiData(Part, frozen=True):
    """A line of a pressure file."""

    total: int = 0
    avg10: float = 0
    avg60: float = 0


class _PsiStats(Part, frozen=True):
    some: _PsiData = _PsiData()


class _ResourceStats(Part, frozen=True):
    """A `cpu`, `memory` or `io` field."""

    time: datetime | None = None
    usage_nano_cores: int | None = None  # Missing or 0 until the kubelet has measured twice.
    working_set_bytes: int | None = None
    usage_bytes: int = 0
    rss_bytes: int = 0
    psi: _PsiStats = _PsiStats()


class _CgroupStats(Part, frozen=True):
    """What a node, a pod and a container have in common."""

    cpu: _ResourceStats = _ResourceStats()
    memory: _ResourceStats = _ResourceStats()
    io: _ResourceStats = _ResourceStats()


class _ContainerStats(_CgroupStats, frozen=True):
    name: str = ""


class _PodReference(Part, frozen=True):
    namespace: str = ""
    name: str = ""


class _PodStats(_CgroupStats, frozen=True):
    """One pod in a summary. Its own cgroup covers init containers and memory-backed volumes too."""

    pod_ref: _PodReference = _PodReference()
    containers: tuple[_ContainerStats, ...] | None = None


class _NodeStats(_CgroupStats, frozen=True):
    node_name: str = ""


class _Summary(Part, frozen=True):
    node: _NodeStats
    pods: tuple[_PodStats, ...] | None = None


def parse(reply: bytes, node: str, batch_pods: Container[Key] = ()) -> Usage:
    summary = decode.decode(reply, _Summary)
    if summary.node.node_name != node:  # An autoscaler may have given the address to another node.
        raise ColocError(f"the kubelet at its address is that of {quoted(summary.node.node_name)}")
    if (whole := _sample(summary.node)) is None or not whole.cpu:
        raise ColocError("the kubelet has not measured the node yet")
    samples: dict[Key, Sample] = {}
    psi: dict[Key, PodPsi] = {}
    for pod in summary.pods or ():
        key, sample = (sys.intern(pod.pod_ref.namespace), pod.pod_ref.name), _sample(pod)
        # An earlier pod of the same name may still be listed.
        if sample and (key not in samples or sample.time > samples[key].time):
            samples[key] = replace(sample, containers=_containers(pod)) if key in batch_pods else sample
            if waits := _psi(pod):
                psi[key] = waits
    # Without PSI, a kubelet reports either nothing or zeros.
    return Usage({node: whole}, samples, psi=psi if summary.node.cpu.psi.some.total else None)


def _sample(stats: _CgroupStats) -> Sample | None:
    time, nanocores, memory = stats.cpu.time, stats.cpu.usage_nano_cores, stats.memory.working_set_bytes
    if time is None or nanocores is None or memory is None:
        return None
    return Sample(time.timestamp(), _millicores(nanocores), memory)


def _containers(pod: _PodStats) -> tuple[ContainerSample, ...]:
    return tuple(
        ContainerSample(each.name, _millicores(each.cpu.usage_nano_cores or 0), each.memory.rss_bytes)
        for each in pod.containers or ()
    )


def _psi(pod: _PodStats) -> PodPsi | None:
    lines = pod.cpu.psi.some, pod.memory.psi.some, pod.io.psi.some
    if all(line.avg10 < _HARDLY and line.avg60 < _HARDLY for line in lines):
        return None
    cpu, memory, io = (Stall(line.avg10, line.avg60) for line in lines)
    containers = {
        each.name: Sample(0, _millicores(each.cpu.usage_nano_cores), each.memory.usage_bytes)
        for each in pod.containers or ()
        if each.cpu.usage_nano_cores is not None
    }
    return PodPsi(cpu, memory, io, containers)


def _millicores(nanocores: int) -> int:
    return -(nanocores // -1_000_000)  # Rounded up.
