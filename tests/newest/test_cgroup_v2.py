"""Weights, resizes and evictions on a real kubelet with cgroup v2, judged by the guest's kernel."""

import pytest

from tests.lab.guest import PATIENCE
from tests.lab.quantities import amount
from tests.support.guest import SPIN, in_time
from tests.support.protection import PRESSURE, sized

pytestmark = pytest.mark.timeout(3 * PATIENCE)

RAM = {"volumes": [{"name": "ram", "emptyDir": {"medium": "Memory"}}]}


def holding(mebibytes):
    script = f"trap 'exit 0' TERM; fallocate -l {mebibytes}M /ram/fill || exit; sleep 1d & wait"
    return {"command": ["sh", "-c", script], "volumeMounts": [{"name": "ram", "mountPath": "/ram"}]}


def sampled_memory(site, pod):
    sample = site.api.read("pods.metrics.k8s.io", pod, site.namespace)
    assert sample, f"metrics-server has no sample of {pod}"
    return amount(sample["containers"][0]["usage"]["memory"])


def test_batch_pods_have_the_least_weight_and_only_capped_ones_have_limits_in_the_kernel(site):
    site.start()
    site.service(requests={"cpu": "500m"})
    for isolation in ("capped", "yielding"):
        site.batch(
            isolation, sized(cpu=("500m", "800m"), memory=("32Mi", "64Mi")), notes={"coloc.dev/isolation": isolation}
        )

    def settings(pod):
        weight = site.cgroup(pod, "cpu.weight", container=None)
        return site.pod(pod)["status"]["qosClass"], weight, site.cgroup(pod, "cpu.max"), site.cgroup(pod, "memory.max")

    def tier(name):
        return site.lab.node_cgroup(site.node, f"kubepods/{name}/cpu.weight")

    assert settings("web") == ("Burstable", "20", "max 100000", "max")
    assert settings("capped") == ("Burstable", "1", "80000 100000", str(64 << 20))
    assert settings("yielding") == ("BestEffort", "1", "max 100000", "max")
    # The capped pod adds nothing to its tier, and all yielding pods together weigh 1 against it.
    in_time(lambda: (tier("burstable"), tier("besteffort")) == ("20", "1"))


def test_a_busy_service_cuts_a_capped_pod_and_calm_restores_it_with_no_restart(site):
    # The system has one of the two cores, so it passes half of the node only together with the service.
    site.start(protection={"cpu": {"highMark": 51, "lowMark": 50, "target": 51, "rise": 100}})
    site.capped("job", sized(cpu=("200m", "800m"), memory=("32Mi", None)))
    in_time(lambda: site.cgroup("job", "cpu.max") == "80000 100000" and site.is_open())
    started = site.container("job")

    site.service(requests={"cpu": "900m"}, command=SPIN)
    in_time(lambda: site.cgroup("job", "cpu.max") == "5000 100000")
    assert "services and system use" in site.event("job", "Throttled")
    in_time(lambda: "cpu" in site.annotation(PRESSURE) and not site.is_open())

    site.api.remove("Pod", "web", site.namespace)
    in_time(lambda: site.cgroup("job", "cpu.max") == "80000 100000")
    in_time(site.is_open)
    assert site.container("job") == started


def test_memory_pressure_evicts_the_batch_pod_and_the_service_keeps_its_memory(site):
    # Of about 1950Mi, the system uses 300Mi to 500Mi. Either pod fits beside it under the low mark, but not both.
    site.start(protection={"memory": {"highMark": 65, "lowMark": 60}})
    site.batch("job", sized(cpu=("20m", "1"), memory=("50Mi", None), **holding(550)), **RAM)
    in_time(lambda: sampled_memory(site, "job") > 550 << 20)
    assert not site.annotation(PRESSURE)

    site.service(spec=RAM, **holding(550))
    started = site.container("web")
    assert "memory, past the high mark" in site.event("job", "Evicted", PATIENCE)
    in_time(lambda: not site.pod("job") and not site.annotation(PRESSURE))
    assert site.container("web") == started
    assert int(site.cgroup("web", "memory.current")) > 550 << 20
