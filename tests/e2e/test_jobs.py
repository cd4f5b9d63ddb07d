"""What a real kubelet reports of an evicted pod, and what the real Job controller makes of that."""

import pytest

from coloc.names import CLASS
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import BatchWork

PATIENCE = 120


@pytest.mark.parametrize(("exit_code", "succeeded"), [(143, None), (0, 1)])
def test_a_drain_counts_only_a_success_even_in_a_job_that_can_have_no_policy(cluster, exit_code, succeeded):
    cluster.controller()
    work = BatchWork(cluster, cluster.namespace({CLASS: "batch"}))
    script = f"trap 'exit {exit_code}' TERM; touch /tmp/trapped; sleep 3600 & wait"
    probe = {"exec": {"command": ["test", "-e", "/tmp/trapped"]}, "periodSeconds": 1}
    main = objects.container(requests={"cpu": "10m"}, command=["sh", "-c", script], readinessProbe=probe)
    cluster.api.create(objects.job("report", work.namespace, 1, main, restartPolicy="OnFailure"))
    eventually(lambda: work.job_status("report").get("ready"), PATIENCE)
    [pod] = work.pods()

    work.drain(pod)
    eventually(lambda: not cluster.api.read("Pod", pod["metadata"]["name"], work.namespace), PATIENCE)
    eventually(lambda: work.job_status("report").get("succeeded") or work.pods("Running"), PATIENCE)
    status = work.job_status("report")
    assert (status.get("succeeded"), status.get("failed")) == (succeeded, None)
