"""The real `coloc-controller` command in a process of its own, with the rights of its ServiceAccount."""

import base64
import json
import sys
from pathlib import Path

import urllib3
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.lab.processes import Process, free_port
from tests.lab.waiting import eventually
from tests.support import chart

BIN = Path(sys.executable).parent

# The defaults, on a time scale that a test can wait for.
QUICK = {
    "leaderElection": {"leaseDuration": "6s"},
    "usage": {"interval": "200ms", "window": "1s", "staleAfter": "30s"},
    "capacity": {"settle": "200ms", "warmUp": "0s"},
}


def merged(base, changes):
    both = {key: merged(base[key], value) for key, value in changes.items() if isinstance(base.get(key), dict)}
    return base | changes | both


def metrics_token(api):
    secret = eventually(lambda: api.read("Secret", "coloc-metrics", "coloc-system").get("data", {}).get("token"))
    return base64.b64decode(secret).decode()


class Controller(Process):
    def __init__(self, plane, config, kubeconfig=None, webhook_port=None, env=None):
        port = free_port()
        directory = plane.directory / f"controller-{port}"
        directory.mkdir(exist_ok=True)
        self.config_file = directory / "config.yaml"
        self._plane = plane
        self.reconfigure(config)
        self.token = metrics_token(plane.api)
        self.address = f"127.0.0.1:{port}"
        self.webhook_url = f"https://127.0.0.1:{webhook_port or free_port()}"
        kubeconfig = kubeconfig or plane.service_account_kubeconfig("coloc-system", "coloc-controller")
        flags = {
            "kubeconfig": kubeconfig,
            "config": self.config_file,
            "webhook-url": self.webhook_url,
            "metrics-address": self.address,
        }
        command = [BIN / "coloc-controller", *(f"--{name}={value}" for name, value in flags.items())]
        super().__init__(command, directory / "controller.log", env=env)

    def reconfigure(self, config):
        self.config = config
        volumes = config.get("volumes", {})
        if volumes.get("prometheusUrl") or volumes.get("source") == "kubelet":
            chart.let_volumes_grow(self._plane)
        self.config_file.write_text(yaml.safe_dump(config))

    def get(self, path, token=None):
        headers = {"Authorization": f"Bearer {self.token if token is None else token}"}
        try:
            return urllib3.request("GET", f"http://{self.address}{path}", headers=headers, retries=False, timeout=10)
        except urllib3.exceptions.HTTPError as error:
            raise AssertionError(error) from error

    def address_of(self, webhook):
        """Where the API server would call this replica."""
        kinds = "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"
        hooks = (hook for kind in kinds for each in self._plane.api.list(kind) for hook in each["webhooks"])
        [client] = (hook["clientConfig"] for hook in hooks if hook["name"] == webhook)
        return self.webhook_url + urllib3.util.parse_url(client["url"]).path

    def wait_ready(self, timeout=120):
        self.wait_until(lambda: self.get("/readyz").status == 200, timeout)
        return self

    def wait_leading(self, timeout=120):
        self.wait_ready(timeout).wait_until(lambda: self.metric("coloc_leader"), timeout)
        return self

    def metric(self, name, /, **labels):
        """The sum of the samples with these labels."""
        families = text_string_to_metric_families(self.get("/metrics").data.decode())
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def logged(self, message=None, **fields):
        wanted = fields | ({"message": message} if message else {})
        lines = [json.loads(line) for line in self.output().splitlines(keepends=True) if line.endswith("}\n")]
        return [line for line in lines if wanted.items() <= line.items()]
