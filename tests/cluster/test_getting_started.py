"""Follows docs/getting-started.md: its manifest, its commands, and what it says that they print."""

import re
import shlex

import pytest

from tests.lab.processes import run
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support.chart import ROOT
from tests.support.controller import BIN
from tests.support.protection import Site

PAGE = (ROOT / "docs" / "getting-started.md").read_text()
STEPS = dict(re.findall(r"^## (\d)\. (.*?)(?=^## )", PAGE, re.M | re.S))
POD_ON_THE_PAGE = re.search(r"pod/(transcode-\w+)", PAGE)[1]
READING_VERBS = {"status", "explain", "get"}


class Reader:
    """Types the page's commands into the real kubectl."""

    def __init__(self, cluster):
        self._environment = cluster.plane.environment | {"PATH": f"{BIN}:/usr/bin:/bin"}
        self.pod = POD_ON_THE_PAGE
        self.followed = []

    def follow(self, step):
        [transcript] = re.findall(r"```console\n(.*?)```", STEPS[step].replace(POD_ON_THE_PAGE, self.pod), re.S)
        for command, shown in re.findall(r"^\$ kubectl (.*)\n((?:(?!\$ ).*\n)*)", transcript, re.M):
            self._type(shlex.split(command), shown)
        self.followed.append(step)

    def _type(self, words, shown):
        def prints_what_is_shown():
            result = run([tool("kubectl"), *words], env=self._environment)
            assert comparable(result.stdout + result.stderr) == comparable(shown), result.stdout + result.stderr
            return True

        # A command that only reads is repeated until the cluster has caught up.
        eventually(prints_what_is_shown, 60 if READING_VERBS & set(words) else 0)


def comparable(output):
    """Ages differ from run to run, and with them the padding, and the order of Events from the same second."""
    return sorted(re.sub(r"\b(\d+[ms])+\b", "AGE", line).split() for line in output.splitlines())


@pytest.mark.slow
def test_a_job_goes_from_opt_in_to_eviction_as_the_page_shows(cluster, tmp_path, monkeypatch):
    def job_pods():
        return {pod["metadata"]["name"] for pod in cluster.api.list("Pod", "default", labelSelector="job-name")}

    def job_uses(**usage):
        cluster.sim.set_pod_usage("default", reader.pod, **usage)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "job.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1])
    site = Site(cluster, cluster.node("node-a", cpu="16", memory="64Gi"))
    site.service("web", usage="cpu=4,memory=16Gi", requests={"cpu": "15", "memory": "60Gi"})
    cluster.controller()
    cluster.after(cluster.plane.kubectl, "delete", "job/transcode", "--ignore-not-found")
    reader = Reader(cluster)

    reader.follow("1")
    reader.follow("2")
    [reader.pod] = eventually(job_pods)
    job_uses(cpu="4", memory="6Gi")
    reader.follow("3")

    site.use("web", cpu="13")
    job_uses(cpu="3")  # No kernel makes it give way on a simulated node.
    reader.follow("4")
    site.use("web", cpu="4")

    site.use("web", memory="50Gi")
    reader.follow("5")
    eventually(lambda: job_pods() - {reader.pod}, 60)
    reader.follow("6")
    assert reader.followed == list(STEPS)
