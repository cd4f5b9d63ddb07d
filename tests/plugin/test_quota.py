import json
import re

import pytest

from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import plugin
from tests.support.quota import BORROWS, Team, manifest, sized, status

CAPS = {"coloc.dev/batch-cpu": "0"}
GATED = {"schedulingGates": [{"name": "coloc.dev/quota"}]}


def busy(cluster):
    """ml has borrowed half of what web is guaranteed, and each has a pod waiting. No controller has seen it."""
    node = cluster.node("quota-node", cpu="8")
    cluster.create(manifest("science", max={"cpu": "8"} | CAPS))
    ml = Team(cluster, "ml", observed=False, parent="science", min={"cpu": "4"})
    web = Team(cluster, "web", observed=False, parent="science", min={"cpu": "4"})
    for name, cpu in (("train", 4), ("tune", 2)):
        ml.add(name, cpu, nodeName=node)
    web.add("front", 2, labels={}, nodeName=node)
    ml.add("sweep-1", 2, **GATED)
    ml.add("sweep-2", 2, **GATED)
    web.add("report", 4, **GATED)
    eventually(lambda: len(ml.running() | web.running()) == 3)
    return ml, web


def with_a_controller(cluster):
    ml, web = busy(cluster)
    cluster.controller(quota={"reclaimAfter": "1h"}, leaderElection={"leaseDuration": "60s"})
    eventually(lambda: ml.status.get("waiting") == 2 and web.status and status(cluster, "science"))
    web.tenant()


def native(cluster):
    namespace = cluster.namespace(name="shop")
    spec = {"hard": {"requests.cpu": "4", "pods": "1"}}
    cluster.api.create(
        {
            "apiVersion": "v1",
            "kind": "ResourceQuota",
            "metadata": {"name": "compute", "namespace": namespace},
            "spec": spec,
        }
    )
    eventually(lambda: cluster.api.read("ResourceQuota", "compute", namespace)["status"].get("used"))
    cluster.api.create(objects.pod("till", namespace, sized(1), labels=BORROWS))


TREE = """\
QUOTA     RESOURCE              █ own ▒ borrowed   MIN   MAX   USED   ENTITLED   BORROWED   WAITING
science   cpu                   ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒   -     8     8      8          8          3
│         coloc.dev/batch-cpu   ░░░░░░░░░░░░░░░░   -     0     0      0          -
├─ ml     cpu                   ███████████▒▒▒▒▒   4     -     6      4          2          2
└─ web    cpu                   ████████░░░░░░░░   4     -     2      4          -          1
"""
WAITS = """\
It waits for cpu in quota web: it needs 4 cpu, and quota science uses 8 of its max of 8.
It is number 1 of 1 in line, by priority and then age.
Borrowers of cpu: ml (2).
"""


def test_with_no_controller_the_tree_is_worked_out_from_live_state(tape):
    tape.given(busy)
    assert tape.plugin("quota").stdout.startswith(f"{TREE}\nNo controller is running")
    ml = json.loads(tape.plugin("quota", "-o", "json").stdout)["quotas"][1]
    figures = {"min": 4000, "max": None, "used": 6000, "demand": 10000, "entitled": 4000, "borrowed": 2000}
    assert (ml["name"], ml["resources"]) == ("ml", {"cpu": figures})
    assert WAITS in tape.plugin("explain", "pod/report", "-n", "web").stdout


def test_a_tenant_sees_the_controller_s_figures_and_why_its_pod_waits(tape):
    tape.given(with_a_controller)
    assert tape.plugin("quota").stdout == TREE
    own = tape.plugin("quota", "-n", "web", "--as", "tenant").stdout
    assert own.splitlines() == [line for line in TREE.splitlines() if " ml " not in line]
    assert WAITS in tape.plugin("explain", "pod/report", "-n", "web", "--as", "tenant").stdout
    assert "It is number 2 of 2 in line" in tape.plugin("explain", "pod/sweep-2", "-n", "ml").stdout


def test_native_quotas_are_shown_with_no_elastic_one(tape):
    tape.given(native)
    assert (
        tape.plugin("quota", "-n", "shop").stdout
        == """\
NAMESPACE   RESOURCEQUOTA   RESOURCE       █ used                  USED   HARD
shop        compute         pods           ████████████████ 100%   1      1
                            requests.cpu   ████░░░░░░░░░░░░ 25%    1      4
"""
    )


def test_an_edit_shows_its_evictions_and_needs_a_yes(tape):
    tape.given(busy)
    edit = "quota", "set", "ml", "--min", "cpu=2"
    tape.given(lambda cluster: cluster.api.edit("ElasticQuota", "web", {"spec": {"min": {"cpu": "6"}}}))
    dry_run = tape.plugin(*edit, "--dry-run=server").stdout
    assert (
        re.sub(r"after \w+:", "after a while:", dry_run)
        == """\
QUOTA   RESOURCE   ENTITLED NOW   AFTER
ml      cpu        3.2            2
web     cpu        4.8            6

1 pod would be evicted after a while:
POD        QUOTA   MAKES ROOM ON   FOR
ml/train   ml      quota-node      web/report

elasticquota/ml configured (server dry run)
"""
    )
    assert "nothing was changed" in tape.plugin(*edit, check=False).stderr
    assert tape.plugin(*edit, input="y\n").stdout.endswith("elasticquota/ml configured\n")
    assert json.loads(tape.plugin(*edit, "-o", "json").stdout)["result"] == "unchanged"


def test_the_preview_spares_a_job_that_must_run_once(tape):
    def scene(cluster):
        node = cluster.node("quota-node", cpu="8")
        ml = Team(cluster, "ml", observed=False, min={"cpu": "8"})
        web = Team(cluster, "web", observed=False, min={"cpu": "4"})
        ml.add("train", 4, nodeName=node)
        # As the younger and the first by name, its pod would otherwise be the one to go.
        once = objects.job("once", "ml", 1, sized(4), labels=BORROWS, nodeName=node)
        once["spec"]["backoffLimit"] = 0
        cluster.api.create(once)
        web.add("report", 4, **GATED)
        eventually(lambda: len(ml.running()) == 2)

    tape.given(scene)
    shown = tape.plugin("quota", "set", "ml", "--min", "cpu=4", "--dry-run", "-ojson").stdout
    assert [each["pod"] for each in json.loads(shown)["evicted"]] == ["ml/train"]


def test_a_quota_is_created_unless_that_would_make_one_invalid(tape):
    tape.given(lambda cluster: cluster.after(cluster.api.remove, "ElasticQuota", "first"))
    assert tape.plugin("quota", "set", "first", "--namespaces", "a,b", "--max", "count/jobs.batch=9").stdout.endswith(
        "elasticquota/first created\n"
    )
    refusal = tape.plugin("quota", "set", "a-second", "--namespaces", "b", check=False).stderr
    assert refusal == "error: this would make quota a-second invalid: namespace b belongs to quota first\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a/b", "--weight=2"], "not a name for a quota"),
        (["a"], "nothing to set"),
        (["a", "--min=cpu"], "is not like cpu=10"),
        (["a", "--max=cpus=1"], "not a resource that a quota can hold"),
        (["a", "--max=nvidia.com/gpu=0.5"], "not a whole number"),
        (["a", "--max=cpu=1,requests.cpu=2"], "given twice"),
        (["a", "--namespaces=kube-system"], "not a namespace that can have a quota"),
    ],
)
def test_a_wrong_edit_is_refused_before_the_cluster_is_asked(words, cause):
    result = plugin.run("quota", "set", *words, check=False)
    assert (result.exit_code, cause in result.stderr) == (1, True)
