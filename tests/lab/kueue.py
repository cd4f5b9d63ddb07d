"""The real Kueue, installed from its own manifests, with its manager running beside the cluster."""

import base64
import contextlib
import json
from typing import Self

import yaml

from tests.lab import host
from tests.lab.client import ApiError, Json
from tests.lab.control_plane import ControlPlane
from tests.lab.processes import Process, free_port
from tests.lab.tools import BUILT_FROM_SOURCE, KUEUE_MANIFESTS, installed, tool

_NAMESPACE = "kueue-system"
_SERVICE = "kueue-webhook-service"
# The manager's pod would not run. Nor does its visibility API, and an APIService with no server breaks discovery.
_LEFT_OUT = ("Deployment", "APIService")


class Kueue:
    """Runs within its `with` block. `settings` replace top-level keys of the configuration that Kueue ships."""

    def __init__(self, plane: ControlPlane, settings: Json | None = None) -> None:
        if not host.in_private_network():
            advice = "it listens on every address. Use: python -m tests.lab.enter --neighbours COMMAND..."
            raise host.Unsupported(advice, "Kueue")
        self._plane = plane
        self._settings = settings or {}
        self._webhook_port = free_port()
        self._certificates = plane.directory / "kueue-certificates"

    def __enter__(self) -> Self:
        self._install()
        config = self._plane.directory / "kueue.yaml"
        config.write_text(yaml.safe_dump(self._configuration()))
        environment = {
            "KUBECONFIG": str(self._plane.service_account_kubeconfig(_NAMESPACE, "kueue-controller-manager")),
            # conda-forge's etcd is too old to stream lists.
            "KUBE_FEATURE_WatchListClient": str(BUILT_FROM_SOURCE).lower(),
        }
        with contextlib.ExitStack() as cleanup:
            command, log = [tool("kueue"), f"--config={config}"], self._plane.directory / "kueue.log"
            manager = cleanup.enter_context(Process(command, log, env=environment))
            manager.wait_until(self._mount_certificates)
            manager.wait_until(self._answers)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _install(self) -> None:
        with (installed(KUEUE_MANIFESTS) / "manifests.yaml").open() as file:
            manifests = [each for each in yaml.load_all(file, yaml.CSafeLoader) if each["kind"] not in _LEFT_OUT]
        # The lab's cluster IPs are on loopback, so the Service leads to the manager if both have the same port.
        for manifest in manifests:
            spec = manifest.get("spec", {})
            if (manifest["kind"], manifest["metadata"]["name"]) == ("Service", _SERVICE):
                spec["ports"] = [{"port": self._webhook_port}]
            for webhook in filter(None, [*manifest.get("webhooks", ()), spec.get("conversion", {}).get("webhook")]):
                webhook["clientConfig"]["service"]["port"] = self._webhook_port
        everything = json.dumps({"apiVersion": "v1", "kind": "List", "items": manifests})
        self._plane.kubectl("create", "--validate=false", "--filename=-", input=everything)
        self._plane.kubectl("wait", "--for=condition=Established", "--timeout=120s", "crd", "--all")

    def _configuration(self) -> Json:
        shipped = self._plane.api.read("ConfigMap", "kueue-manager-config", _NAMESPACE)["data"]
        in_the_lab = {
            "namespace": _NAMESPACE,
            "health": {"healthProbeBindAddress": f"127.0.0.1:{free_port()}"},
            "metrics": {"bindAddress": "0"},
            "webhook": {"port": self._webhook_port, "certDir": str(self._certificates)},
            "leaderElection": {"leaderElect": False},
            "featureGates": {"VisibilityOnDemand": False},
        }
        return yaml.safe_load(shipped["controller_manager_config.yaml"]) | in_the_lab | self._settings

    def _mount_certificates(self) -> bool:
        """As a kubelet would, once Kueue has made them."""
        files = self._plane.api.read("Secret", "kueue-webhook-server-cert", _NAMESPACE).get("data", {})
        self._certificates.mkdir(exist_ok=True, mode=0o700)
        for name in ("tls.key", "tls.crt") if files else ():
            (self._certificates / name).write_bytes(base64.b64decode(files[name]))
        return bool(files)

    def _answers(self) -> bool:
        flavor = {"apiVersion": "kueue.x-k8s.io/v1beta2", "kind": "ResourceFlavor", "metadata": {"name": "probe"}}
        try:
            return bool(self._plane.api.create(flavor, dryRun="All"))
        except ApiError as error:
            raise AssertionError(error) from error
