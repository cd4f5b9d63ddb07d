import json

import pytest

from coloc.names import BATCH_CPU, CLASS, RESOURCES
from tests.lab.objects import container, deployment, job, pod
from tests.lab.waiting import eventually
from tests.support import plugin

SIZED = container(requests={"cpu": "500m"}, limits={"cpu": "1"})
STOPPED = "warning: the controller is stopped, so new pods stay ordinary for now\n"


def workloads(cluster):
    cluster.namespace(name="team")
    for name in ("render", "encode"):
        manifest = deployment(name, "team", 2, SIZED)
        manifest["metadata"]["labels"] = {"tier": "offline"}
        cluster.api.create(manifest)
    once = job("weekly", "team", 1)["spec"] | {"backoffLimit": 0}
    nightly = cluster.api.create(job("nightly", "team", 1))
    cluster.api.create(
        {
            "apiVersion": "batch/v1",
            "kind": "CronJob",
            "metadata": {"name": "weekly", "namespace": "team"},
            "spec": {"schedule": "@weekly", "jobTemplate": {"spec": once}},
        }
    )
    eventually(lambda: cluster.api.read("Job", nightly["metadata"]["name"], "team")["status"].get("startTime"))


def test_a_deployment_is_opted_in_with_what_changes_and_what_restarts(tape):
    tape.given(workloads)
    result = tape.plugin("annotate", "-n", "team", "deploy/render", "--class", "batch", "--limits", "cpu=2")
    assert result.stdout == (
        "deployment/render annotated\n"
        "  + coloc.dev/class: batch\n"
        '  + coloc.dev/resources: {"containers": {"main": {"requests": {"cpu": "500m"}, "limits": {"cpu": "2"}}}}\n'
        "  + coloc.dev/resources-base: "
        '{"containers": {"main": {"requests": {"cpu": "500m"}, "limits": {"cpu": "1"}}}}\n'
        "This restarts its 2 pods.\n"
        "A pod that finds no idle capacity within 1h is replaced by an ordinary one, if that can start.\n"
    )
    assert result.stderr == STOPPED
    assert (
        tape.plugin("annotate", "-n", "team", "deploy/render", "--class", "batch").stdout
        == "deployment/render unchanged\n"
    )
    assert (
        "  - coloc.dev/class: batch\n" in tape.plugin("annotate", "-n", "team", "deploy", "render", "--remove").stdout
    )


def other_owners(cluster):
    cluster.namespace(name="team")
    agent = deployment("agent", "team", 1, SIZED) | {"kind": "DaemonSet"}
    del agent["spec"]["replicas"]
    owner = cluster.api.create(agent)["metadata"]
    cluster.api.create(deployment("alone", "team", 1, SIZED) | {"kind": "ReplicaSet"})
    owned = deployment("owned", "team", 0, SIZED) | {"kind": "ReplicaSet"}
    reference = {"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "agent", "uid": owner["uid"], "controller": True}
    owned["metadata"]["ownerReferences"] = [reference]
    cluster.api.create(owned)


def test_a_daemonset_and_a_replicaset_can_change_unless_an_owner_would_undo_it(tape):
    tape.given(other_owners)
    assert tape.plugin("annotate", "-n", "team", "ds/agent", "rs/alone", "--class", "service").stdout == (
        "daemonset/agent annotated\n  + coloc.dev/class: service\nThis restarts its pod on every node.\n"
        "replicaset/alone annotated\n  + coloc.dev/class: service\n"
        "This applies to the pods that it creates from now on.\n"
    )
    refused = tape.plugin("annotate", "-n", "team", "rs/owned", "--class", "service", check=False)
    assert "daemonset/agent would replace it; annotate that instead" in refused.stderr


@pytest.mark.parametrize("how", ["client", "server"])
def test_a_dry_run_changes_nothing(tape, how):
    tape.given(workloads)
    args = "annotate", "-n", "team", "deployments", "-l", "tier=offline", "--class", "batch"
    assert tape.plugin(*args, f"--dry-run={how}").stdout.count("dry run)") == 2
    assert tape.plugin(*args).stdout.count(" annotated\n") == 2


def test_one_object_that_cannot_change_keeps_the_others_from_being_written(tape):
    tape.given(workloads)
    result = tape.plugin("annotate", "-n", "team", "deploy/render", "job/nightly", "--class", "batch", check=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("error: job/nightly: it has already started, so its pod template cannot change.\n")
    assert "annotated" in tape.plugin("annotate", "-n", "team", "deploy/render", "--class", "batch").stdout


def test_a_change_that_only_the_server_refuses_is_found_before_the_first_write(tape):
    def scene(cluster):
        workloads(cluster)
        pinned = deployment("pinned", "team", 0, labels={CLASS: "service"})
        pinned["spec"]["selector"]["matchLabels"][CLASS] = "service"
        cluster.api.create(pinned)

    tape.given(scene)
    result = tape.plugin("annotate", "-n", "team", "deploy", "render", "pinned", "--class", "batch", check=False)
    assert "error: deployment/pinned: " in result.stderr
    assert "annotated" in tape.plugin("annotate", "-n", "team", "deploy/render", "--class", "batch").stdout


def test_a_cron_job_gets_the_policy_that_spares_its_backoff_limit(tape):
    tape.given(workloads)
    args = "annotate", "-n", "team", "cj/weekly", "--class", "batch"
    assert "cronjob/weekly: because of backoffLimit: 0, an eviction can fail" in tape.plugin(*args).stderr
    result = tape.plugin(*args, "--pod-failure-policy")
    assert '+ podFailurePolicy.rules: [{"action":"Ignore"' in result.stdout
    assert result.stderr == STOPPED


def test_a_utilisation_autoscaler_is_pointed_out(tape):
    def scene(cluster):
        workloads(cluster)
        cluster.plane.kubectl("-n", "team", "autoscale", "deployment", "render", "--min=2", "--max=4")

    tape.given(scene)
    assert (
        "hpa/render scales deployment/render by utilisation"
        in tape.plugin("annotate", "-n", "team", "deploy/render", "--class=batch").stderr
    )


def test_a_stateful_set_and_a_namespace_say_when_they_take_effect(tape):
    def scene(cluster):
        cluster.namespace(name="team")
        manifest = deployment("shards", "team", 1) | {"kind": "StatefulSet"}
        manifest["spec"]["updateStrategy"] = {"type": "OnDelete"}
        cluster.api.create(manifest)

    tape.given(scene)
    shown = tape.plugin(
        "annotate", "-n", "team", "sts/shards", "ns/team", "--class=batch", "--isolation=yielding"
    ).stdout
    assert "Its pods change only when they are deleted" in shown
    assert "This applies to new pods." in shown


def test_of_a_running_pod_only_a_batch_pods_limit_can_change(tape):
    def scene(cluster):
        cluster.namespace(name="team")
        cluster.api.create(pod("plain", "team"))
        cluster.api.create(
            pod("batch", "team", container(limits={BATCH_CPU: "500", "cpu": "1"}, requests={"cpu": "0"}))
        )

    def annotate(*args):
        return tape.plugin("annotate", "-n", "team", *args, check=False)

    tape.given(scene)
    assert "only a new pod can become batch" in annotate("pod/plain", "--class=batch").stderr
    assert "requests cannot change" in annotate("pod/batch", "--requests=cpu=100m").stderr
    assert "memory limit cannot change" in annotate("pod/batch", "--limits=memory=1Gi").stderr
    annotations = json.loads(annotate("pod/batch", "--limits=cpu=3", "-ojson").stdout)["metadata"]["annotations"]
    assert json.loads(annotations[RESOURCES])["containers"]["main"] == {
        "requests": {"cpu": "500m"},
        "limits": {"cpu": "3"},
    }


def test_advertise_shows_what_it_replaces(tape):
    tape.given(lambda cluster: cluster.node("node-a"))
    assert tape.plugin("advertise", "node-a", "example.com/dongle=9", "--dry-run=server").stdout.endswith(
        "(server dry run)\n"
    )
    assert tape.plugin("advertise", "node-a", "example.com/dongle=4").stdout == "node/node-a: example.com/dongle=4\n"
    assert (
        tape.plugin("advertise", "node-a", "example.com/dongle-").stdout
        == "node/node-a: example.com/dongle removed, was 4\n"
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("advertise node-a example.com/dongle=1.5", "example.com/dongle: '1.5' is not a whole number"),
        ("advertise node-a example.com/dongle", "neither NAME=N nor NAME-"),
        ("annotate deploy --class=batch", "say what to annotate"),
        ("status", "no cluster is configured"),
        ("status --server=https://127.0.0.1:1", "cannot reach https://127.0.0.1:1: Connection refused"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_exit(args, cause):
    result = plugin.run(*args.split(), check=False)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
