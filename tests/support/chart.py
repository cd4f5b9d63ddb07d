"""Renders the chart with the real Helm. As a program, it prints `deploy/install.yaml`."""

import json
from pathlib import Path

import yaml

from tests.lab.processes import run
from tests.lab.tools import tool

ROOT = Path(__file__).resolve().parents[2]
CHART = ROOT / "deploy" / "chart"
OPENSHIFT = "--api-versions=security.openshift.io/v1"
A_SOURCE = {"volumes": {"prometheusUrl": "http://127.0.0.1:1"}}


def render(values=None, *flags):
    command = [tool("helm"), "template", "coloc", CHART, "--namespace=default", "--no-hooks", "--values=-", *flags]
    return run(command, input=json.dumps(values or {}), env={"KUBECONFIG": "/dev/null"}).stdout


def install_yaml():
    return "# deploy/chart with its default values. Edit the chart, then run `make manifests`.\n" + render()


def install(plane, values=None, *flags):
    """For a controller outside the cluster, which will point the webhooks at itself."""
    rendered = render({"webhook": {"url": "https://127.0.0.1:1"}} | (values or {}), *flags)
    plane.kubectl("apply", "--server-side", "--force-conflicts", "--filename=-", input=rendered)
    if "kind: CustomResourceDefinition" in rendered:
        plane.kubectl("wait", "--for=condition=Established", "crd", "--selector=app.kubernetes.io/part-of=coloc")


def fill_in_metrics_token(plane):
    """For a control plane with no controller manager, whose job that is."""
    plane.api.edit("Secret", "coloc-metrics", {"stringData": {"token": "for-tests"}}, "coloc-system")


def let_volumes_grow(plane):
    """As an upgrade would that gives volumes a source. The tests configure the controller without Helm."""
    role = plane.api.read("ClusterRole", "coloc-volumes")
    if role and "patch" not in role["rules"][0]["verbs"]:
        granted = yaml.safe_load(render(A_SOURCE, "--show-only=templates/volumes.yaml").split("---\n")[1])
        plane.api.edit("ClusterRole", "coloc-volumes", {"rules": granted["rules"][:1] + role["rules"][1:]})


if __name__ == "__main__":
    print(install_yaml(), end="")
