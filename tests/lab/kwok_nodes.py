"""Brings up the nodes that Karpenter's kwok provider registers, and records how long each was paid for."""

import contextlib
import threading
import time
from dataclasses import dataclass

from tests.lab.client import ApiError, Client, Json
from tests.lab.simulation import Simulation

_SELECTOR = "kwok.x-k8s.io/node"
_RETRY_PAUSE = 0.2


@dataclass
class Lifetime:
    """When a node came and went, by `time.monotonic`."""

    start: float
    end: float = float("inf")


class KwokNodes:
    def __init__(self, api: Client, sim: Simulation, capacity: dict[str, str]) -> None:
        self.lifetimes: dict[str, Lifetime] = {}
        self._api = api
        self._sim = sim
        self._capacity = capacity
        self._stopped = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._follow_nodes, name="kwok-nodes", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _follow_nodes(self) -> None:
        while not self._stopped.is_set():
            with contextlib.suppress(ApiError):
                version = self._list()
                for event in self._api.watch("/api/v1/nodes", labelSelector=_SELECTOR, resourceVersion=version):
                    if self._stopped.is_set():
                        return
                    if event["type"] == "DELETED":
                        self._went(event["object"]["metadata"]["name"])
                    else:
                        self._observe(event["object"])
            self._stopped.wait(_RETRY_PAUSE)

    def _list(self) -> str:
        listed = self._api.get("/api/v1/nodes", labelSelector=_SELECTOR)
        for name in set(self._sim.nodes) & set(self.lifetimes) - {node["metadata"]["name"] for node in listed["items"]}:
            self._went(name)
        for node in listed["items"]:
            self._observe(node)
        return listed["metadata"]["resourceVersion"]

    def _observe(self, node: Json) -> None:
        name = node["metadata"]["name"]
        if name not in self.lifetimes:
            self._sim.adopt_node(node, self._capacity)
            self.lifetimes[name] = Lifetime(time.monotonic())

    def _went(self, name: str) -> None:
        self.lifetimes[name].end = time.monotonic()
        self._sim.forget_node(name)
