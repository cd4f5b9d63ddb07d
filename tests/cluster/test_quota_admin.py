"""What an admin sees of quotas at a real terminal, and through kubectl."""

import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from coloc_plugin import completion
from coloc_plugin.cli import coloc
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.quota import BORROWS, CONFIG, Team, manifest

GPU = "nvidia.com/gpu"


@pytest.mark.parametrize(("answer", "stored"), [(b"n\n", False), (b"y\n", True)], ids=["no", "yes"])
def test_at_a_terminal_a_tiny_figure_needs_a_yes(cluster, answer, stored):
    cluster.after(cluster.api.remove, "ElasticQuota", "tiny")
    keyboard, terminal = pty.openpty()
    for end in (keyboard, terminal):
        cluster.after(os.close, end)
    os.write(keyboard, answer)
    command = [Path(sys.executable).with_name("kubectl-coloc"), "quota", "set", "tiny", "--max=memory=40"]
    done = subprocess.run(command, stdin=terminal, stderr=terminal, env=cluster.plane.environment, timeout=60)
    assert (done.returncode == 0, bool(cluster.api.read("ElasticQuota", "tiny"))) == (stored, stored)


def test_kubectl_get_shows_a_gpu_quota(cluster):
    cluster.controller(**CONFIG)
    team = Team(cluster, min={GPU: "4"}, max={GPU: "8", "count/jobs.batch": "5"})
    cluster.api.create(objects.pod("train", team.name, objects.container(limits={GPU: "2"}), labels=BORROWS))

    def table(*flags):
        lines = cluster.plane.kubectl("get", "equota", team.name, *flags).stdout.splitlines()
        return [line.split() for line in lines]

    eventually(lambda: table()[1][1] == f"{GPU}=2/4/8,count/jobs.batch=0/-/5")
    assert table()[0] == ["NAME", "PARENT", "USED/MIN/MAX", "WAITING", "VALID", "AGE"]
    assert {"CPU-MIN", "CPU-MAX", "CPU-USED"} < set(table("-owide")[0])
    team.edit(min=None, max=None)
    eventually(lambda: "summary" not in team.status)


def test_explain_completes_quotas_and_namespaces(cluster):
    cluster.create(manifest("completed", namespaces=[cluster.namespace(name="completed-too")]))
    for word, whole in (("equota/compl", "equota/completed"), ("ns/compl", "ns/completed-too"), ("cr", "cronjob/")):
        words = ["--kubeconfig", str(cluster.plane.kubeconfig), "explain", word]
        assert completion.answer(coloc, words).splitlines()[:-1] == [whole]
