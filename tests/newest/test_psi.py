"""What protection makes of real PSI, which the controller reads from the guest's kubelet."""

import re
from datetime import datetime, timedelta

import pytest

from tests.lab.guest import PATIENCE
from tests.support.guest import SPIN, in_time
from tests.support.protection import PRESSURE, RECORD, sized

pytestmark = pytest.mark.timeout(3 * PATIENCE)

MARK = 10  # The default of `protection.waiting.mark`.
# The same work over and over, with a rest between, as for a client that waits for each answer.
SERVE = [
    "sh",
    "-c",
    "trap 'exit 0' TERM; while :; do i=0; while [ $((i += 1)) -lt 2000 ]; do :; done; usleep 200000; done",
]
BUSY = sized(cpu=("200m", "1"), memory=("32Mi", None), command=SPIN)
UNCUT, FLOOR = "100000 100000", "5000 100000"


def start(site, **protection):
    kubelet = {"enabled": True, "timeout": "60s", "caFile": str(site.lab.ca_file)}
    site.start(usage={"kubelet": kubelet}, protection=protection)


def waits(site, pod):
    """For CPU, in percent of the last ten seconds, by the kernel."""
    return float(re.search(r"some avg10=(\S+)", site.cgroup(pod, "cpu.pressure", container=None))[1])


def sampled_age(site, pod):
    sample = site.api.read("pods.metrics.k8s.io", pod, site.namespace)
    assert sample, f"metrics-server has no sample of {pod}"
    [status] = site.pod(pod)["status"]["containerStatuses"]
    return datetime.fromisoformat(sample["timestamp"]) - datetime.fromisoformat(status["state"]["running"]["startedAt"])


def test_a_small_service_that_waits_for_a_batch_pod_gets_relief(site):
    # Both are long, so that the cut stays and is the only help.
    start(site, reopenAfter="30m", waiting={"evictAfter": "30m"})
    site.cluster.after(site.api.edit, "Node", site.node, {"metadata": {"annotations": {PRESSURE: None}}})
    site.cluster.after(site.cluster.no_controller)
    site.service(requests={"cpu": "10m"}, command=SERVE)  # It weighs 1, as a capped pod does.
    in_time(lambda: sampled_age(site, "web") > timedelta(seconds=30) and waits(site, "web") < MARK / 2)

    site.capped("job", BUSY)
    assert {site.cgroup(pod, "cpuset.cpus.effective") for pod in ("web", "job")} == {"1"}
    in_time(lambda: waits(site, "web") > MARK)
    waiting = in_time(lambda: site.annotation(PRESSURE).get("waiting"))
    assert waiting["pod"] == f"{site.namespace}/web"
    assert not site.is_open()
    assert f"pod {site.namespace}/web waits for CPU" in site.event("job", "Throttled")

    in_time(lambda: site.cgroup("job", "cpu.max") == FLOOR and waits(site, "web") < MARK)
    in_time(lambda: site.annotation(PRESSURE)["waiting"].get("calmSince"))
    assert site.staying() == {"web", "job"}


def test_a_service_that_its_own_limit_holds_costs_no_cut_and_no_eviction(site):
    start(site, waiting={"evictAfter": "5s"})
    # The batch pod comes first, so that nothing but the limit can explain the wait.
    site.capped("job", BUSY)
    site.service(requests={"cpu": "200m"}, limits={"cpu": "200m"}, command=SPIN)

    def reported():
        [service] = site.annotation(RECORD).get("psi", {}).get("services") or [{}]
        return service.get("cpu", 0) >= 60 and service

    # It waits 80% of the time. The average over a minute takes 80 s, and so several samples, to reach 60%.
    assert in_time(reported).get("ownLimit") == ["cpu"]
    assert [event["message"] for event in site.cluster.events("job", site.namespace, "Throttled")] == []
    assert site.cgroup("job", "cpu.max") == UNCUT
    assert not site.annotation(PRESSURE)
    assert site.staying() == {"web", "job"}
