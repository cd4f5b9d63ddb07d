"""Renders the chart with the real Helm. As a program, it prints `deploy/install.yaml`."""

import json
from pathlib import Path

from tests.lab.processes import run
from tests.lab.tools import tool

ROOT = Path(__file__).resolve().parents[2]
CHART = ROOT / "deploy" / "chart"


def render(values=None):
    command = [tool("helm"), "template", "coloc", CHART, "--namespace=default", "--no-hooks", "--values=-"]
    return run(command, input=json.dumps(values or {}), env={"KUBECONFIG": "/dev/null"}).stdout


def install_yaml():
    return "# deploy/chart with its default values. Edit the chart, then run `make manifests`.\n" + render()


def install(plane, values=None):
    """For a controller outside the cluster, which will point the webhooks at itself."""
    rendered = render({"webhook": {"url": "https://127.0.0.1:1"}} | (values or {}))
    plane.kubectl("apply", "--server-side", "--force-conflicts", "--filename=-", input=rendered)
    if "kind: CustomResourceDefinition" in rendered:
        plane.kubectl("wait", "--for=condition=Established", "crd", "--selector=app.kubernetes.io/part-of=coloc")


if __name__ == "__main__":
    print(install_yaml(), end="")
