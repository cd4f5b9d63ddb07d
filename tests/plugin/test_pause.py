import json
from unittest import mock

import pytest

from coloc.kube.objects import Metadata, Node
from coloc.protection.pause import Pause
from coloc_plugin.commands import pause
from tests.lab.waiting import eventually
from tests.plugin.test_protection import lines
from tests.plugin.test_status import may
from tests.support import plugin
from tests.support.protection import LENDING, Site

LONG_LEASE = {"leaseDuration": "60s"}
END_A = "To end it: kubectl coloc resume -l pool=a"


def two_pools(cluster, **settings):
    """node-a runs a capped and a yielding pod, and node-b none."""
    cluster.controller(leaderElection=LONG_LEASE, **settings)
    sites = []
    for pool in "ab":
        node = cluster.node(f"node-{pool}", cpu="10", memory="100Gi", labels={"pool": pool})
        sites.append(Site(cluster, node, f"pool-{pool}"))
        eventually(sites[-1].is_open)
    sites[0].capped("capped", usage="cpu=2,memory=1Gi")
    sites[0].batch("yielding", usage="cpu=1,memory=1Gi")
    return sites[0]


def abandoned(cluster):
    two_pools(cluster)
    cluster.no_controller()


def test_pause_waits_for_the_controller_and_reports_what_became_of_the_pods(tape, monkeypatch):
    monkeypatch.setattr(pause, "_LOOK_EVERY", 0)
    tape.given(two_pools)
    assert lines(tape.plugin("pause", "-l", "pool=a")) == [
        "Batch work is paused on nodes with pool=a.",
        "Nodes closed: 1 (node-a).",
        "Capped pods at the floor of 50m CPU: 1 (pool-a/capped).",
        "Yielding pods that keep running: 1 (pool-a/yielding).",
        "Add --evict to remove them.",
        END_A,
    ]
    status = lines(tape.plugin("status"))
    assert status[0] == f"Paused for Ns: batch work on nodes with pool=a. {END_A}"
    assert status[1].startswith("Running. ")
    assert any(line.startswith("node-a") and line.endswith("paused, throttling 1 pod") for line in status)
    said = lines(tape.plugin("explain", "pod/yielding", "-n", "pool-a"))
    assert "The node is closed to new batch pods: batch work is paused." in said

    evicted = json.loads(tape.plugin("pause", "-l", "pool=a", "--evict", "-o", "json", "-y").stdout)
    assert (evicted["changed"], evicted["pods"]["atFloor"], evicted["pods"]["yielding"]) == (True, [], [])
    assert lines(tape.plugin("resume", "-l", "pool=a")) == [
        "The pause of nodes with pool=a has ended.",
        "Batch work may return to 1 node (node-a), where there is room and no pressure.",
    ]


@pytest.mark.parametrize(("selector", "error"), [("pool in", "is not a label selector"), (LENDING, "cannot select")])
def test_a_bad_selector_is_refused_before_any_call(selector, error):
    assert error in plugin.run("pause", "-l", selector, check=False).stderr


@pytest.mark.parametrize("command", ["pause", "resume"])
@pytest.mark.parametrize(
    ("words", "error"), [(["-l", ""], "is empty"), (["-l", " "], "is empty"), (["-l", "a=1", "-l", "b=2"], "once")]
)
def test_a_selector_that_would_reach_more_than_was_meant_is_refused(command, words, error):
    refused = plugin.run(command, *words, check=False)
    assert (refused.exit_code, error in refused.stderr) == (2, True)


def test_a_namespace_does_not_seem_to_limit_an_eviction():
    assert "every namespace" in plugin.run("pause", "--evict", "-y", "-n", "shop", check=False).stderr


@pytest.mark.parametrize(("labels", "looks"), [({}, [0, 10, 15]), ({LENDING: "true"}, [15])])
def test_the_pods_of_a_large_cluster_are_listed_seldom_and_only_once_the_nodes_are_closed(monkeypatch, labels, looks):
    """Listing takes 2 s, and a disruption budget holds a pod."""
    spent, looked = [], []
    session = mock.Mock(controller_is_idle=False)
    session.clock.monotonic, session.clock.sleep = lambda: sum(spent), spent.append
    session.api.list.return_value = [Node(Metadata(name="n", labels=labels))]

    def look(*_):
        assert session.cluster.attempt.called == bool(labels)
        looked.append(sum(spent))
        spent.append(2)
        return pause.PauseEffect(["n"], [], yielding=["shop/held"])

    monkeypatch.setattr(pause, "look", look)
    pause.bring_about(session, Pause.new("", True, 0), [])
    assert looked == looks


def test_with_no_controller_pause_closes_the_nodes_itself_and_status_leads_with_both(tape):
    tape.given(abandoned)
    assert lines(tape.plugin("pause", "-l", "pool=a", "--evict", "--yes")) == [
        "Batch work is paused on nodes with pool=a, with eviction.",
        "Nodes closed: 1 (node-a).",
        "The controller is not running, so no pod is cut or evicted until it is back.",
        "Batch pods that keep running: 2 (pool-a/capped, pool-a/yielding).",
        "To stop them now, delete them or suspend their Jobs.",
        END_A,
    ]
    assert lines(tape.plugin("status"))[:2] == [
        f"Paused for Ns: batch work on nodes with pool=a, with eviction. {END_A}",
        "No controller runs, so nothing protects services from 2 batch pods.",
    ]
    status = json.loads(tape.plugin("status", "-o", "json").stdout)
    assert [(each["selector"], each["evict"]) for each in status["pauses"]] == [("pool=a", True)]
    assert status["batchPodsWithoutController"] == 2
    assert [(each["state"], each["lending"]) for each in status["nodes"]] == [("paused", False), ("", True)]
    assert lines(tape.plugin("resume")) == [
        "The pause of nodes with pool=a has ended.",
        "The controller is stopped, so nothing reopens 1 node (node-a) yet.",
    ]


def test_a_dry_run_and_a_refusal_to_evict_store_nothing(tape):
    tape.given(two_pools)
    assert lines(tape.plugin("pause", "--dry-run=server")) == [
        "Batch work is paused on all nodes (server dry run).",
        "Nodes to close: 2 (node-a, node-b).",
        "Capped pods to cut to the floor of 50m CPU: 1 (pool-a/capped).",
        "Yielding pods that keep running: 1 (pool-a/yielding).",
        "Add --evict to remove them.",
    ]
    assert json.loads(tape.plugin("pause", "--evict", "--dry-run", "-ojson").stdout)["dryRun"] == "client"
    refused = tape.plugin("pause", "--evict", input="", check=False)
    assert refused.exit_code == 1
    assert "Batch pods to evict: 2 (pool-a/capped, pool-a/yielding)." in refused.stdout
    assert "nothing was changed" in refused.stderr
    assert tape.plugin("resume").stdout == "Nothing is paused.\n"


def test_resume_says_which_nodes_another_pause_still_covers(tape):
    tape.given(abandoned)
    assert "No node matches. The pause covers any that does later." in lines(tape.plugin("pause", "-l", "pool=c"))
    tape.plugin("pause", "-l", "pool in (a, b)")
    tape.plugin("pause", "-l", "pool=a")

    unknown = tape.plugin("resume", "-l", "pool=b", check=False)
    assert unknown.exit_code == 1
    assert "no pause has the selector 'pool=b'" in unknown.stderr
    assert "kubectl coloc resume -l 'pool in (a, b)'" in unknown.stderr

    assert "Another pause still covers 1 node: node-a." in lines(tape.plugin("resume", "-l", "pool in (b,a)"))
    ended = json.loads(tape.plugin("resume", "-o", "json").stdout)
    assert ({each["selector"] for each in ended["ended"]}, ended["resumed"]) == ({"pool=a", "pool=c"}, ["node-a"])


def test_in_observe_mode_pause_says_that_no_pod_is_touched(tape):
    def scene(cluster):
        site = two_pools(cluster)
        cluster.controller(leaderElection=LONG_LEASE, mode="observe")
        eventually(lambda: not site.is_open())

    tape.given(scene)
    said = lines(tape.plugin("pause", "-l", "pool=a", "--evict", "-y"))
    assert "The controller only observes, so no pod is cut or evicted until its mode is enforce." in said


def test_a_tenant_cannot_pause_but_sees_a_pause(tape):
    tape.given(lambda cluster: (abandoned(cluster), may(cluster, "pods", namespace="pool-a"), cluster.reader("ada")))
    refused = tape.plugin("pause", "--as", "ada", check=False)
    assert refused.exit_code == 1
    assert 'cannot create resource "configmaps"' in refused.stderr
    tape.plugin("pause", "-l", "pool=a")
    assert lines(tape.plugin("status", "--as", "ada", "-n", "pool-a"))[0].startswith("Paused for Ns")
