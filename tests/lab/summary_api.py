"""Serves made-up usage and PSI as each pretend node's kubelet would, at `/stats/summary`.

The answers are a real kubelet's with other figures, so they are as large and as costly to read.
"""

import asyncio
import json
import ssl
import threading
import time
from collections import defaultdict
from pathlib import Path

from tests.lab.client import Json
from tests.lab.control_plane import ControlPlane
from tests.lab.pod_status import timestamp
from tests.lab.stand_in_kubelet import PodKey
from tests.lab.usage import Samples, Usage

RECORDING = Path(__file__).parents[1] / "recordings" / "summary-cgroup-v2.json"


class SummaryServers:
    """One port for each node, all served by one thread."""

    def __init__(self, plane: ControlPlane, samples: Samples, resolution: float = 0) -> None:
        self.waits: dict[PodKey, dict[str, float]] = {}  # By resource, in percent.
        self.page_cache: dict[PodKey, int] = {}  # The bytes of a pod's working set that are not RSS.
        self.callers: dict[str, list[str]] = defaultdict(list)  # By node, the Authorization headers.
        self.silent: set[str] = set()
        self._api, self._samples, self._resolution = plane.api, samples, resolution
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._context.load_cert_chain(*plane.authority.issue("kubelet", hosts=["127.0.0.1"]))
        recorded = json.loads(RECORDING.read_text())
        self._node, self._pod = _template(recorded["node"]), _template(recorded["pods"][0])
        self._round: tuple[float, dict[str, list[PodKey]]] = -1, {}
        self._servers: list[asyncio.Server] = []
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="summary-api", daemon=True).start()

    def serve(self, node: str) -> None:
        """Opens the node's port, and puts it in the node's status."""
        listen = asyncio.start_server(lambda *ends: self._talk(node, *ends), "127.0.0.1", 0, ssl=self._context)
        server = asyncio.run_coroutine_threadsafe(listen, self._loop).result()
        self._servers.append(server)
        endpoint = {"kubeletEndpoint": {"Port": server.sockets[0].getsockname()[1]}}
        status = {"addresses": [{"type": "InternalIP", "address": "127.0.0.1"}], "daemonEndpoints": endpoint}
        self._api.edit("Node", node, {"status": status}, subresource="status")

    def close(self) -> None:
        async def hang_up() -> None:
            for server in self._servers:
                server.close()
            talks = asyncio.all_tasks() - {asyncio.current_task()}
            for talk in talks:
                talk.cancel()
            await asyncio.gather(*talks, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(hang_up(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _talk(self, node: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                request = (await reader.readuntil(b"\r\n\r\n")).decode()
                assert request.startswith("GET /stats/summary "), request
                self.callers[node].append(request.partition("Authorization: ")[2][:7])
                if node not in self.silent:
                    body = self._summary(node).encode()
                    writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
        except (OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            writer.transport.abort()

    def _summary(self, node: str) -> str:
        now = time.time()
        taken = now // self._resolution * self._resolution if self._resolution else now
        if self._round[0] != taken:
            self._round = taken, self._samples.pods_by_node()
        when = timestamp(now - taken)
        used = {key: usage for key in self._round[1].get(node, ()) if (usage := self._samples.of_pod(key))}
        total = Usage(*map(sum, zip(self._samples.system.get(node, Usage()), *used.values(), strict=True)))
        pods = [
            self._pod % _figures(key, usage, self.waits.get(key, {}), when, self.page_cache.get(key, 0))
            for key, usage in used.items()
        ]
        return f'{{"node":{self._node % _figures(("", node), total, {}, when)},"pods":[{",".join(pods)}]}}'


def _template(recorded: Json) -> str:
    """Its JSON, with a placeholder for each of `_figures`."""
    for stats in (recorded, *recorded.get("containers", ())):
        stats["cpu"] |= {"time": "%(time)s", "usageNanoCores": "<%(nanocores)d>"}
        stats["memory"] |= {"workingSetBytes": "<%(bytes)d>", "usageBytes": "<%(bytes)d>", "rssBytes": "<%(rss)d>"}
        for resource in ("cpu", "memory", "io"):
            stats[resource]["psi"]["some"] |= dict.fromkeys(("avg10", "avg60"), f"<%({resource})s>")
    recorded |= {"nodeName": "%(name)s"} if "nodeName" in recorded else {}
    recorded.get("podRef", {}).update(namespace="%(namespace)s", name="%(name)s")
    return json.dumps(recorded, separators=(",", ":")).replace('"<', "").replace('>"', "")


def _figures(key: PodKey, usage: Usage, waits: dict[str, float], when: str, page_cache: int = 0) -> Json:
    figures = {"namespace": key[0], "name": key[1], "nanocores": usage.nanocores, "bytes": usage.kibibytes << 10}
    return figures | {"rss": figures["bytes"] - page_cache, "time": when, "cpu": 0, "memory": 0, "io": 0} | waits
