"""A real etcd, API server, controller manager and scheduler on loopback, with no root and no containers."""

import base64
import contextlib
import secrets
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Self

import yaml

from tests.lab.certificates import Authority
from tests.lab.client import ApiError, Client
from tests.lab.processes import Process, free_port, run
from tests.lab.tools import BUILT_FROM_SOURCE, tool

Flags = dict[str, object]

# The defaults, 20 and 50 requests a second, would set the pace of every large test.
_GENEROUS_CLIENT: Flags = {"kube-api-qps": 2000, "kube-api-burst": 4000}


class ControlPlane:
    """Starts on entering its `with` block and is killed on leaving it. Logs stay in `directory`.

    `flags` adds or overrides command-line flags by program: `{"kube-apiserver": {"v": 4}}`.
    """

    def __init__(
        self,
        directory: Path,
        *,
        scheduler: bool = True,
        controller_manager: bool = True,
        flags: Mapping[str, Flags] | None = None,
    ) -> None:
        self.directory = Path(directory).resolve()
        self.directory.mkdir(parents=True, exist_ok=True)
        self.authority = Authority(self.directory / "pki", "lab-ca")
        self.ca_file = self.authority.file
        self.token = secrets.token_hex(16)
        self.url = self._choose_url()
        self.kubeconfig = self._write_kubeconfig("admin", {"token": self.token}, self.directory / "kubeconfig")
        self.api = Client(self.url, self.ca_file, self.token)
        self._with_scheduler = scheduler
        self._with_controller_manager = controller_manager
        self._overrides = flags or {}
        self.etcd_url = f"http://127.0.0.1:{free_port()}"
        self._token_signer = self.authority.issue("service-account-tokens")
        self._commands: dict[str, list[object]] = {}
        self._processes: dict[str, Process] = {}

    def __enter__(self) -> Self:
        try:
            self._start()
        except BaseException:
            self._stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    @property
    def pids(self) -> dict[str, int]:
        return {name: process.pid for name, process in self._processes.items()}

    @property
    def environment(self) -> dict[str, str]:
        """Variables that point kubectl and helm at this cluster, and keep them out of the user's home."""
        return {
            "KUBECONFIG": str(self.kubeconfig),
            "KUBECACHEDIR": str(self.directory / "kubectl-cache"),
            "KUBERC": "off",
            **{f"HELM_{kind}_HOME": str(self.directory / "helm") for kind in ("CACHE", "CONFIG", "DATA")},
        }

    def kubectl(self, *args: object, input: str | None = None, check: bool = True) -> subprocess.CompletedProcess[str]:
        return run([tool("kubectl"), *args], input=input, check=check, env=self.environment)

    def helm(self, *args: object, input: str | None = None, check: bool = True) -> subprocess.CompletedProcess[str]:
        return run([tool("helm"), *args], input=input, check=check, env=self.environment)

    def service_account_kubeconfig(self, namespace: str, name: str) -> Path:
        path = f"/api/v1/namespaces/{namespace}/serviceaccounts/{name}/token"
        token = self.api.post(path, {"spec": {"expirationSeconds": 7 * 24 * 3600}})["status"]["token"]
        return self._write_kubeconfig(name, {"token": token})

    def user_kubeconfig(self, user: str, groups: Iterable[str] = ()) -> Path:
        """Signs in with a client certificate. The group `system:masters` makes an admin."""
        pair = self.authority.issue(user, groups)
        credentials = {"client-certificate-data": encoded(pair.certificate), "client-key-data": encoded(pair.key)}
        return self._write_kubeconfig(user, credentials)

    def stop_api_server(self) -> None:
        self._processes.pop("kube-apiserver").kill()

    def start_api_server(self) -> None:
        self._launch("kube-apiserver").wait_until(lambda: self._answers("/readyz"))

    def restart_api_server(self) -> None:
        self.stop_api_server()
        self.start_api_server()

    @contextlib.contextmanager
    def scheduling(self) -> Iterator[None]:
        """For a cluster that has no scheduler otherwise."""
        self._launch("kube-scheduler")
        yield
        self._processes.pop("kube-scheduler").kill()

    def start_controller_manager(self) -> None:
        default_account = "/api/v1/namespaces/default/serviceaccounts/default"
        self._launch("kube-controller-manager").wait_until(lambda: self._answers(default_account))

    def restart_controller_manager(self) -> None:
        self._processes.pop("kube-controller-manager").kill()
        self.start_controller_manager()

    def _start(self) -> None:
        self._configure("etcd", self._etcd_flags())
        self._configure("kube-apiserver", self._api_server_flags())
        self._configure("kube-controller-manager", self._controller_manager_flags())
        self._configure("kube-scheduler", self._component_flags("system:kube-scheduler"))
        shutil.rmtree(self.directory / "etcd", ignore_errors=True)
        self._launch("etcd")
        self.start_api_server()
        self._processes["kube-apiserver"].wait_until(lambda: self._answers("/api/v1/namespaces/default"))
        if self._with_scheduler:
            self._launch("kube-scheduler")
        if self._with_controller_manager:
            self.start_controller_manager()

    def _stop(self) -> None:
        while self._processes:
            self._processes.popitem()[1].kill()
        self.api.close()
        shutil.rmtree(self.directory / "etcd", ignore_errors=True)  # Over 100 MB even when empty.

    def _configure(self, program: str, flags: Flags) -> None:
        merged = flags | self._overrides.get(program, {})
        self._commands[program] = [tool(program), *(f"--{name}={value}" for name, value in merged.items())]

    def _launch(self, program: str) -> Process:
        process = Process(self._commands[program], self.directory / f"{program}.log")
        self._processes[program] = process
        return process

    def _answers(self, path: str) -> bool:
        try:
            self.api.text(path)
        except ApiError as error:
            raise AssertionError(error) from error
        return True

    def _choose_url(self) -> str:
        return f"https://127.0.0.1:{free_port()}"

    def _etcd_flags(self) -> Flags:
        peer = f"http://127.0.0.1:{free_port()}"
        return {
            "data-dir": self.directory / "etcd",
            "listen-client-urls": self.etcd_url,
            "advertise-client-urls": self.etcd_url,
            "listen-peer-urls": peer,
            "initial-advertise-peer-urls": peer,
            "initial-cluster": f"default={peer}",
            "unsafe-no-fsync": True,
            "quota-backend-bytes": 8 << 30,
            # A lone member still waits out an election before it serves.
            "heartbeat-interval": 20,
            "election-timeout": 100,
        }

    def _api_server_flags(self) -> Flags:
        host, port = self.url.removeprefix("https://").split(":")
        serving = self.authority.issue("kube-apiserver", hosts=[host, "localhost", "kubernetes.default.svc"])
        tokens = self.directory / "pki" / "tokens.csv"
        tokens.write_text(f"{self.token},admin,admin,system:masters\n")
        return {
            "etcd-servers": self.etcd_url,
            "bind-address": host,
            "advertise-address": host,
            "secure-port": port,
            "tls-cert-file": serving.certificate,
            "tls-private-key-file": serving.key,
            "client-ca-file": self.ca_file,
            "token-auth-file": tokens,
            "authorization-mode": "Node,RBAC",
            "service-account-issuer": "https://kubernetes.default.svc",
            "service-account-key-file": self._token_signer.certificate,
            "service-account-signing-key-file": self._token_signer.key,
            "allow-privileged": True,
            # So that a call to a webhook's Service is refused at once, and never leaves the machine.
            "service-cluster-ip-range": "127.96.0.0/16",
            # An Endpoints object may not hold a loopback address.
            "endpoint-reconciler-type": "none",
            # With no kubelets, nothing would lift a new node's taint, and no pod needs to wait for a token.
            "disable-admission-plugins": "TaintNodesByCondition,ServiceAccount",
        }

    def _controller_manager_flags(self) -> Flags:
        return self._component_flags("system:kube-controller-manager") | {
            # As in real clusters, where each controller can be told by its user name.
            "use-service-account-credentials": True,
            "service-account-private-key-file": self._token_signer.key,
            "root-ca-file": self.ca_file,
            "flex-volume-plugin-dir": self.directory / "volume-plugins",
            # conda-forge's etcd is too old to stream lists, and each refused attempt would be logged as an error.
            "feature-gates": "" if BUILT_FROM_SOURCE else "WatchListClient=false",
            # Pretend nodes send no heartbeats.
            "controllers": "*,-node-lifecycle-controller",
        }

    def _component_flags(self, user: str) -> Flags:
        return {"kubeconfig": self.user_kubeconfig(user), "leader-elect": False, "secure-port": 0, **_GENEROUS_CLIENT}

    def _write_kubeconfig(self, user: str, credentials: dict[str, str], path: Path | None = None) -> Path:
        cluster = {"server": self.url, "certificate-authority-data": encoded(self.ca_file)}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "lab", "cluster": cluster}],
            "users": [{"name": user, "user": credentials}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": user}}],
            "current-context": "lab",
        }
        path = path or self.directory / "pki" / f"{secrets.token_hex(4)}.kubeconfig"
        path.touch(mode=0o600)
        path.write_text(yaml.safe_dump(config))
        return path


def encoded(file: Path) -> str:
    return base64.b64encode(file.read_bytes()).decode()
