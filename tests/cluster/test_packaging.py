"""The commands as users get them: installed outside the checkout, and in the demo."""

import contextlib
import os
import signal
import sys
from pathlib import Path

import pytest

from coloc import __version__
from tests.lab.processes import Process, run
from tests.lab.waiting import eventually
from tests.support.chart import ROOT
from tests.support.controller import BIN


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_both_commands_work_when_installed_outside_the_checkout(cluster, tmp_path, source):
    pip = [sys.executable, "-m", "pip"]
    run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"])
    if source == "wheel":
        run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT])
    what = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    installed, node = tmp_path / "venv" / "bin", cluster.node()
    run([*pip, "--python", installed / "python", "install", "--no-compile", what])
    assert node in run([installed / "kubectl-coloc", "status"], env=cluster.plane.environment).stdout
    assert "<h1>" in run([installed / "kubectl-coloc", "report", "-ohtml"], env=cluster.plane.environment).stdout
    assert run([installed / "coloc-controller", "--version"]).stdout == f"{__version__}\n"


def test_the_script_in_the_checkout_runs_the_plugin():
    assert run([ROOT / "kubectl-coloc", "version", "--client"]).stdout == f"Plugin: {__version__}\n"


@pytest.mark.slow
def test_status_keeps_watching_until_interrupted(cluster, tmp_path):
    with Process(
        [BIN / "kubectl-coloc", "status", "--watch"], tmp_path / "out", env=cluster.plane.environment
    ) as watch:
        watch.wait_until(lambda: "no nodes" in watch.output())
        node = cluster.node()
        watch.wait_until(lambda: node in watch.output())
        watch.send_signal(signal.SIGINT)
        assert watch.wait() == 0


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="looks for leftover processes in /proc")
def test_the_demo_shows_the_gain_and_leaves_nothing_behind(tmp_path):
    def leftovers():
        for command in Path("/proc").glob("[0-9]*/cmdline"):
            with contextlib.suppress(OSError):
                if os.fsencode(tmp_path) in command.read_bytes():
                    yield command

    shown = run([sys.executable, "-m", "tests.demo"], env={"TMPDIR": str(tmp_path)}).stdout
    before, _, after = shown.partition("$ kubectl coloc annotate")
    assert "simulated" in before
    assert "Right now, opting in would empty 2 of 5 nodes." in before and "drain ci-a, ci-b" in before
    assert "render   0/9" in before
    assert "It could lend 36.8 cores" in before
    assert "Batch pods request 16.2 of the 36.8 cores that services reserve and leave idle, and use 15.3." in after
    assert "job/report has 4 pods: 3 batch, 1 fell back, 0 waiting." in after
    assert "it uses 30Gi and requests 1Gi" in after
    eventually(lambda: not list(leftovers()))
    assert list(tmp_path.iterdir()) == []


def test_status_prints_in_a_locale_that_has_no_bars(cluster):
    cluster.no_controller()
    cluster.node()
    command = [BIN / "kubectl-coloc", "status", f"--kubeconfig={cluster.plane.kubeconfig}"]
    assert "CPU: ? services ? batch" in run(command, env={"PYTHONIOENCODING": "latin-1"}).stdout
