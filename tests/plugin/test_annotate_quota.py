"""`annotate --gang` and `--preemptible` on live objects."""

import json

from coloc.names import GANG_SIZE
from coloc.quota.api import PREEMPTIBLE
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.quota import Team


def held_job(cluster, namespace):
    manifest = objects.job("train", namespace, 4)
    manifest["spec"]["suspend"] = True
    cluster.api.create(manifest)


def test_a_suspended_job_becomes_a_preemptible_gang_and_stays_ordinary(tape):
    tape.given(lambda cluster: held_job(cluster, Team(cluster, "gangs", observed=False).name))
    args = "annotate", "-n", "gangs", "job/train"
    result = tape.plugin(*args, "--gang", "--preemptible")
    assert result.stdout.startswith(f"job/train annotated\n  + {PREEMPTIBLE}: true\n  + {GANG_SIZE}: 4\n")
    assert "ElasticQuota" not in result.output
    assert result.stderr == ""
    left = json.loads(tape.plugin(*args, "--remove", "--gang", "-ojson").stdout)["spec"]["template"]["metadata"]
    assert (left["labels"][PREEMPTIBLE], "annotations" in left) == ("true", False)


def test_a_namespace_with_no_quota_is_pointed_out(tape):
    tape.given(lambda cluster: held_job(cluster, cluster.namespace(name="ungated")))
    warning = "warning: --gang has no effect on job/train until namespace ungated has an ElasticQuota"
    assert warning in tape.plugin("annotate", "-n", "ungated", "job/train", "--gang").stderr


def test_of_a_started_job_the_pods_can_become_preemptible(tape):
    def scene(cluster):
        team = Team(cluster, "started", observed=False)
        cluster.api.create(objects.job("train", team.name, 1))
        eventually(lambda: team.names() and cluster.api.read("Job", "train", team.name)["status"].get("startTime"))

    tape.given(scene)
    refusal = tape.plugin("annotate", "-n", "started", "job/train", "--preemptible", check=False).stderr
    hint = refusal.splitlines()[1].partition("kubectl coloc ")[2]
    assert f"  + {PREEMPTIBLE}: true\n" in tape.plugin(*hint.split()).stdout
