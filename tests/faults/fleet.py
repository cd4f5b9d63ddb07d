"""Two replicas of the controller, each behind a proxy of its own, and the faults that can befall them."""

import contextlib
import itertools
import signal
import time

from tests.lab.waiting import eventually
from tests.support.controller import QUICK, Controller, merged
from tests.support.proxy import STALL, Failure, Proxy

_ACCOUNT = "/api/v1/namespaces/coloc-system/serviceaccounts/coloc-controller"


class Replica:
    def __init__(self, plane, config, token_file, env):
        self.proxy = Proxy(plane).__enter__()
        self.process = Controller(plane, config, self.proxy.kubeconfig(tokenFile=str(token_file)), env=env)
        self.thawed = []

    @property
    def last_renewal(self):
        """When the API server last took a write of the lease from it."""
        return max(self.renewals, default=0)

    @property
    def renewals(self):
        calls = list(self.proxy.calls)
        return [
            call.answered for call in calls if "/leases" in call.path and call.method != "GET" and 0 < call.status < 300
        ]

    def end(self):
        self.process.kill()
        self.proxy.__exit__()


class Fleet:
    """Each fault is a context manager. The scene goes on while it lasts."""

    def __init__(self, cluster, config, random, env=None):
        self._cluster, self._random, self._env = cluster, random, env
        self._config = merged(QUICK, config)
        self._token_file = cluster.plane.directory / "token"
        self._anchors = (f"token-{n}" for n in itertools.count())
        self._anchor = self._issue_token()
        self.ever = []
        self.live = [self._start(), self._start()]

    def close(self):
        for replica in self.live:
            replica.end()

    @property
    def leader(self):
        return max(self.live, key=lambda replica: replica.last_renewal)

    def wait_until_led(self):
        since = time.monotonic()
        for replica in self.live:
            replica.process.wait_ready()
        eventually(lambda: self.leader.last_renewal > since, 120)

    @contextlib.contextmanager
    def kill_leader(self):
        self.live.remove(victim := self.leader)
        victim.end()
        self.live.append(self._start())
        yield

    @contextlib.contextmanager
    def freeze_leader(self):
        victim = self.leader
        victim.process.send_signal(signal.SIGSTOP)
        yield
        eventually(lambda: self.leader is not victim, 120)
        victim.thawed.append(time.monotonic())
        victim.process.send_signal(signal.SIGCONT)

    @contextlib.contextmanager
    def restart_api_server(self):
        self._cluster.plane.restart_api_server()
        # Its watches can take 90 s to come back. The Job controller then misses a short-lived pod, and waits for it.
        self._cluster.plane.restart_controller_manager()
        yield

    @contextlib.contextmanager
    def expire_watches(self):
        for replica in self.live:
            replica.proxy.expire_watches()
        yield

    def stall_connections(self):
        self.leader.proxy.silence_watches()
        return self._disturb(0.05, [STALL])

    def inject_errors(self):
        return self._disturb(0.3, [Failure(409), Failure(429, 1), Failure(500), Failure(500, after_forwarding=True)])

    @contextlib.contextmanager
    def rotate_token(self):
        old, self._anchor = self._anchor, self._issue_token()
        self._cluster.api.remove("Secret", old, "coloc-system")
        yield

    @contextlib.contextmanager
    def remove_metrics(self):
        self._cluster.sim.metrics_available = False
        yield
        self._cluster.sim.metrics_available = True

    @contextlib.contextmanager
    def _disturb(self, share, faults):
        random = type(self._random)(self._random.random())  # The proxy's threads must not draw from the scene's.
        for replica in self.live:
            replica.proxy.fault = lambda _call: random.choice(faults) if random.random() < share else None
        yield
        for replica in self.live:
            replica.proxy.fault = lambda _call: None

    def _start(self):
        self.ever.append(Replica(self._cluster.plane, self._config, self._token_file, self._env))
        return self.ever[-1]

    def _issue_token(self):
        """It is valid for as long as the Secret that it is bound to exists."""
        anchor = {"apiVersion": "v1", "kind": "Secret", "name": next(self._anchors)}
        metadata = {"name": anchor["name"], "namespace": "coloc-system"}
        self._cluster.api.create({"apiVersion": "v1", "kind": "Secret", "metadata": metadata})
        request = {"spec": {"boundObjectRef": anchor, "expirationSeconds": 86_400}}
        draft = self._token_file.with_suffix(".new")
        draft.write_text(self._cluster.api.post(f"{_ACCOUNT}/token", request)["status"]["token"])
        draft.replace(self._token_file)
        return anchor["name"]


FAULTS = (
    "kill_leader",
    "freeze_leader",
    "restart_api_server",
    "expire_watches",
    "stall_connections",
    "inject_errors",
    "rotate_token",
    "remove_metrics",
)
