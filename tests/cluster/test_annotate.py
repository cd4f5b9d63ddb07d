"""`annotate --class batch` among live services."""

import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest

from coloc.names import CLASS
from tests.lab import objects
from tests.lab.waiting import eventually

SERVING = objects.container(ports=[{"containerPort": 8080}])


@pytest.fixture
def team(cluster):
    """Five services that would follow their namespace, one of them with no pod, and two workloads that are none."""
    name = cluster.namespace({"owner": "annotate"})
    for app, replicas in (("web", 2), ("api", 1), ("idle", 0)):
        cluster.api.create(objects.deployment(app, name, replicas, SERVING))
    cluster.api.create(objects.deployment("cache", name, 1))
    cluster.api.create(objects.service("cache", name))
    cluster.api.create(objects.pod("bare", name, SERVING))
    cluster.api.create(objects.deployment("out", name, 1, labels={CLASS: "service"}))
    cluster.api.create(objects.deployment("worker", name, 1))
    eventually(lambda: len(cluster.api.list("Pod", name)) == 7)
    return name


def classes(cluster, namespace):
    found = cluster.api.list("Deployment", namespace)
    labels = {each["metadata"]["name"]: each["spec"]["template"]["metadata"]["labels"] for each in found}
    return {name: each[CLASS] for name, each in labels.items() if CLASS in each}


def is_batch(cluster, namespace):
    return CLASS in cluster.api.read("Namespace", namespace)["metadata"]["labels"]


def at_a_terminal(cluster, answer, *words):
    keyboard, terminal = pty.openpty()
    for end in (keyboard, terminal):
        cluster.after(os.close, end)
    os.write(keyboard, answer)
    command = [Path(sys.executable).with_name("kubectl-coloc"), "annotate", "--class=batch", *words]
    done = subprocess.run(command, stdin=terminal, stderr=terminal, env=cluster.plane.environment, timeout=60)
    os.write(terminal, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(keyboard, 4096)
    return done.returncode, shown.decode()


def test_a_selector_passes_over_services_and_opt_outs(cluster, team):
    said = cluster.plugin("annotate", "-n", team, "deploy", "-l", "!absent", "--class=batch").stderr
    assert classes(cluster, team) == {"out": "service", "worker": "batch"}
    assert re.findall(rf"deployment/(\w+) in {team} is left as it is", said) == ["api", "cache", "idle", "out", "web"]

    refused = cluster.plugin("annotate", "ns", "-l", "owner=annotate", "--class=batch", check=False)
    assert f"namespace/{team} is left as it is" in refused.stderr
    assert not is_batch(cluster, team)


def test_a_named_service_is_warned_about_and_needs_a_yes_at_a_terminal(cluster, team):
    status, shown = at_a_terminal(cluster, b"n\n", "-n", team, "deploy/web", "deploy/out", "deploy/worker")
    assert re.search(r"deployment/web looks like a service.*deployment/out has opted out.*Go on\?", shown, re.S)
    assert (status, classes(cluster, team)) == (1, {"out": "service"})

    assert at_a_terminal(cluster, b"y\n", "-n", team, "deploy/web")[0] == 0
    assert "Go on?" not in at_a_terminal(cluster, b"n\n", "-n", team, "deploy/api", "--yes")[1]
    assert cluster.plugin("annotate", "-n", team, "deploy/idle", "--class=batch").output.startswith("warning:")
    assert classes(cluster, team) == {"out": "service", "web": "batch", "api": "batch", "idle": "batch"}


def test_a_namespace_lists_each_service_that_would_turn_batch_before_it_asks(cluster, team):
    status, shown = at_a_terminal(cluster, b"n\n", f"namespace/{team}")
    named = re.findall(rf"(\S+) in namespace/{team} looks like a service", shown.partition("Go on?")[0])
    assert named == ["deployment/api", "deployment/cache", "deployment/idle", "deployment/web", "pod/bare"]
    assert (status, is_batch(cluster, team)) == (1, False)
    assert (at_a_terminal(cluster, b"y\n", f"namespace/{team}")[0], is_batch(cluster, team)) == (0, True)
