"""`explain` of quotas, namespaces and CronJobs, and the fields of its JSON."""

import json
import re

from coloc.names import CLASS, GANG_SIZE, ISOLATION, MAX_WAIT
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.quota import BORROWS, Team, manifest, sized, status

GATED = {"schedulingGates": [{"name": "coloc.dev/quota"}]}


def text(result):
    """Ages depend on how fast the scene was recorded."""
    return re.sub(r"\b\d+s +", "Ns    ", result.stdout)


def fields(tape, *args):
    return json.loads(tape.plugin("explain", *args, "-ojson").stdout)


def lent(cluster):
    """vision uses all of the min that speech leaves idle, and waits for more."""
    node = cluster.node("explain-node", cpu="8")
    cluster.create(manifest("lab", min={"cpu": "8"}))
    vision = Team(cluster, "vision", observed=False, parent="lab", min={"cpu": "4"})
    speech = Team(cluster, "speech", observed=False, parent="lab", min={"cpu": "4"})
    vision.add("train", 7, nodeName=node)
    speech.add("serve", 1, labels={}, nodeName=node)
    vision.add("sweep", 2, **GATED)
    eventually(lambda: len(vision.running() | speech.running()) == 2)
    return vision, speech


def test_a_quota_shows_its_place_its_borrowers_and_who_waits(tape):
    tape.given(lent)
    assert (
        tape.plugin("explain", "equota/speech").stdout
        == """\
elasticquota/speech covers 1 namespace: speech.
It is under lab, beside vision, with a weight of 1.

QUOTA       RESOURCE   █ own ▒ borrowed   MIN   MAX   USED   ENTITLED   BORROWED   WAITING
lab         cpu        ████████████████   8     -     8      8          -          1
└─ speech   cpu        ████░░░░░░░░░░░░   4     -     1      1          -          0

No controller is running, so pods are not being held to these quotas, nor released.

It leaves 3 of its cpu min idle. Borrowers: vision (3).

No pod waits.
"""
    )
    assert text(tape.plugin("explain", "elasticquota", "vision")).endswith("""
It borrows 3 of cpu. Its preemptible pods may be evicted if an owner needs the room.

WAITING POD    AGE   WAITS FOR              REQUESTS
vision/sweep   Ns    gate coloc.dev/quota   cpu=2
To learn why: kubectl coloc explain -n vision pod/sweep
""")


def test_a_parent_quota_has_the_waiting_pods_of_its_children(tape):
    tape.given(lent)
    found = fields(tape, "elasticquotas.coloc.dev/lab")
    assert (found["elasticQuota"]["children"], found["elasticQuota"]["lends"]) == (["speech", "vision"], [])
    assert [(each["namespace"], each["name"], each["state"]) for each in found["waitingPods"]] == [
        ("vision", "sweep", "gated")
    ]
    missing = tape.plugin("explain", "equota/labs", check=False)
    assert missing.stderr == "error: there is no elasticquota/labs; kubectl coloc quota lists them\n"


def test_a_tenant_is_told_what_it_cannot_see_of_a_quota(tape):
    def scene(cluster):
        vision, speech = lent(cluster)
        cluster.controller(quota={"reclaimAfter": "1h"}, leaderElection={"leaseDuration": "60s"})
        eventually(lambda: vision.status.get("waiting") and speech.status and status(cluster, "lab"))
        speech.tenant()

    tape.given(scene)
    other = tape.plugin("explain", "equota/vision", "--as=tenant").stdout
    assert "Missing: the permission to list pods in vision." in other
    assert "No pod waits" not in other
    own = fields(tape, "ns/speech", "--as=tenant")
    assert (own["elasticQuota"]["resources"]["cpu"]["used"], own["waitingPods"]) == (1000, [])


def test_a_namespace_shows_its_defaults_its_quotas_and_who_waits(tape):
    def scene(cluster):
        name = cluster.namespace({CLASS: "batch"}, {ISOLATION: "yielding", MAX_WAIT: "10m"}, name="builds")
        cluster.create(manifest("ci", namespaces=[name], max={"coloc.dev/batch-cpu": "2500"}))
        cluster.api.create(objects.pod("compile", name, sized(1), **GATED))
        metadata = {"name": "compute", "namespace": name}
        spec = {"hard": {"requests.cpu": "4"}}
        cluster.api.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": spec})
        eventually(lambda: cluster.api.read("ResourceQuota", "compute", name)["status"].get("used"))

    tape.given(scene)
    assert (
        text(tape.plugin("explain", "ns/builds"))
        == """\
namespace/builds has opted in: its new pods are batch, unless they opt out or are of an excluded kind.
Batch pods are yielding, by its annotation coloc.dev/isolation.
They fall back to ordinary pods after 10m without idle capacity, by its annotation coloc.dev/max-wait.
The controller is stopped, so new pods stay ordinary for now.

Its pods count against elasticquota/ci.
QUOTA   RESOURCE              █ own ▒ borrowed   MIN   MAX        USED   ENTITLED   BORROWED   WAITING
ci      coloc.dev/batch-cpu   ░░░░░░░░░░░░░░░░   -     2.5cores   0      0          -          1
ci: no node has coloc.dev/batch-cpu to share.
No controller is running, so pods are not being held to these quotas, nor released.

NAMESPACE   RESOURCEQUOTA   RESOURCE       █ used                 USED   HARD
builds      compute         requests.cpu   ████░░░░░░░░░░░░ 25%   1      4

WAITING POD   AGE   WAITS FOR              REQUESTS
compile       Ns    gate coloc.dev/quota   cpu=1
To learn why: kubectl coloc explain -n builds pod/compile
"""
    )
    assert fields(tape, "namespace/builds")["defaults"] == {
        "class": "batch",
        "isolation": "yielding",
        "cappedBy": None,
        "maxWait": "10m",
        "problem": None,
    }


def test_a_namespace_with_a_broken_annotation_says_so(tape):
    tape.given(lambda cluster: cluster.namespace(annotations={ISOLATION: "soft"}, name="broken"))
    shown = tape.plugin("explain", "ns/broken").stdout
    assert "stay ordinary: coloc.dev/isolation: 'soft' is neither capped nor yielding.\n" in shown
    assert "It has no ElasticQuota, so coloc does not gate its pods.\n" in shown


def nightly(cluster, **template):
    namespace = cluster.namespace(name="crons")
    job = objects.job("", namespace, 2, sized(1), **template)
    spec = {"schedule": "@yearly", "jobTemplate": {"spec": job["spec"]}}
    metadata = {"name": "nightly", "namespace": namespace}
    return cluster.api.create({"apiVersion": "batch/v1", "kind": "CronJob", "metadata": metadata, "spec": spec})


def test_a_cron_job_with_no_job_is_explained_by_its_template(tape):
    tape.given(lambda cluster: nightly(cluster, labels={CLASS: "batch"}, annotations={GANG_SIZE: "3", MAX_WAIT: "5m"}))
    assert (
        tape.plugin("explain", "-n", "crons", "cj/nightly").stdout
        == """\
cronjob/nightly has the schedule @yearly.

Its template makes yielding batch pods.
They fall back to ordinary pods after 5m without idle capacity.
Warning: its gang of 3 is never complete, since a Job runs only 2 pods at once; annotate --gang sets the size that fits.
The controller is stopped, so new pods stay ordinary for now.

It has no Job at present.
"""
    )


def test_a_cron_job_is_explained_by_its_latest_job_which_is_no_service(tape):
    def scene(cluster):
        cluster.node("explain-node", cpu="8")
        nightly(cluster, labels=BORROWS, annotations={GANG_SIZE: "2"})
        for name in ("nightly-1", "nightly-2"):
            cluster.plane.kubectl("create", "job", name, "-n", "crons", "--from=cronjob/nightly")
        cluster.api.create(objects.job("other", "crons", 1))
        eventually(lambda: [pod["status"]["phase"] for pod in cluster.api.list("Pod", "crons")] == ["Running"] * 5)

    tape.given(scene)
    found = fields(tape, "-n", "crons", "cronjob/nightly")
    assert found["cronJob"] == {"schedule": "@yearly", "suspended": False, "latestJob": "nightly-2"}
    assert [found["template"][key] for key in ("mode", "preemptible", "gangSize")] == ["ordinary", True, 2]
    assert found["workload"] == {"unfinished": 2, "batch": 0, "fellBack": 0, "waiting": 0}
    assert [(each["gang"], each["node"], each["verdict"]) for each in found["pods"]] == [
        ("job/nightly-2", "explain-node", "no")
    ] * 2
    assert "service" not in json.dumps(found).lower()


def test_the_json_of_a_pod_and_a_node_has_fields(tape):
    def scene(cluster):
        vision, _ = lent(cluster)
        vision.add("huge", 64)
        eventually(lambda: cluster.events("huge", "vision", "FailedScheduling"))

    tape.given(scene)
    gated = fields(tape, "-n", "vision", "pod/sweep")
    assert {key: gated["pod"][key] for key in ("phase", "state", "node", "gates", "mode", "verdict", "requests")} == {
        "phase": "Pending",
        "state": "gated",
        "node": None,
        "gates": ["coloc.dev/quota"],
        "mode": "ordinary",
        "verdict": None,
        "requests": {"cpu": 2000},
    }
    assert (gated["namespace"], gated["admission"]["reason"], gated["missing"]) == ("vision", "not-opted-in", [])
    huge = fields(tape, "-n", "vision", "pod/huge")
    assert (huge["pod"]["state"], "Insufficient cpu" in huge["pod"]["message"]) == ("unscheduled", True)
    assert (huge["events"][-1]["type"], huge["events"][-1]["reason"]) == ("Warning", "FailedScheduling")
    node = fields(tape, "node/explain-node")["node"]
    assert (node["open"], node["offer"]["cpu"]["capacity"], node["offer"]["cpu"]["published"]) == (False, 8000, 0)
