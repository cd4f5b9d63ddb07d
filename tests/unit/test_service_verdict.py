import msgspec
import pytest

from coloc.capacity.offer import Offer, Offers, Withheld
from coloc.kube.objects import Metadata, Node, Pod
from coloc.protection.state import NodeState
from coloc_plugin.views.service import Surroundings, judge

WAITING = {"pod": "shop/web", "percent": 30}


def verdict(state, qos="Burstable", batch_pods=2, unprotected="", requests=("cpu", "memory"), node=None):
    main = {"name": "main", "resources": {"requests": dict.fromkeys(requests, "1")}}
    manifest = {
        "metadata": {"name": "web", "namespace": "shop"},
        "spec": {"nodeName": "n", "containers": [main]},
        "status": {"qosClass": qos},
    }
    known = None if state is None else msgspec.convert(state, NodeState)
    return judge(Surroundings(msgspec.convert(manifest, Pod), node, known, [], batch_pods), unprotected)


def psi(**waits):
    return {"psi": {"services": [{"pod": "shop/web", **waits}]}}


@pytest.mark.parametrize(
    ("state", "harm", "reason"),
    [
        ({"pressure": {"waiting": WAITING | {"usual": 1}}}, "probably", "up from 1%"),
        ({"pressure": {"waiting": WAITING}}, "possibly", "may be why"),
        ({"pressure": {"waiting": WAITING | {"usual": 1, "calmSince": 5}}}, "possibly", "waited"),
        ({"pressure": {"waiting": {"pod": "shop/db", "usual": 1}}}, "possibly", "under pressure"),
        ({"pressure": {"memory": {}}}, "possibly", "under pressure"),
        ({"pressure": {"paused": {}}}, "unlikely", "not measured"),
        (psi(io=20), "possibly", "I/O 20%"),
        (psi(cpu=95, ownLimit=["cpu"]), "unlikely", "its own limit"),
        (psi(cpu=95, memory=20, ownLimit=["cpu"]), "possibly", "memory 20%"),
        (psi(cpu=3), "unlikely", "hardly waits"),
        (psi(cpu=3) | {"stacked": 8}, "possibly", "outnumber"),
        ({"psi": {"othersBelow": 1}}, "unlikely", "hardly waits"),
        ({"psi": {"othersBelow": 40}}, "unknown", "other ordinary pods"),
        (None, "unknown", "out of your sight"),
    ],
)
def test_the_verdict_claims_no_more_than_the_node_records(state, harm, reason):
    found = verdict(state)

    assert found.harm == harm
    assert reason in found.reason


def test_with_no_batch_neighbour_the_answer_is_no_whatever_the_node_suffers():
    assert verdict({"pressure": {"memory": {}}} | psi(cpu=50), batch_pods=0).harm == "no"


def test_a_calm_record_proves_nothing_where_protection_is_not_at_work():
    assert verdict({}, unprotected="protection is switched off").harm == "possibly"
    assert verdict({}, batch_pods=None, unprotected="protection is switched off").harm == "unknown"


def test_the_classes_that_cpu_weights_do_not_protect_are_warned():
    capped_there = {"guaranteedNeighbour": "shop/db"}

    assert [verdict(capped_there, qos).harm for qos in ("Guaranteed", "Burstable", "BestEffort")] == [
        "possibly",
        "unlikely",
        "possibly",
    ]


def test_a_burstable_pod_that_requests_no_cpu_has_no_lead_over_capped_pods():
    assert "requests no CPU" in verdict({"guaranteedNeighbour": "shop/db"}, requests=["memory"]).reason
    assert verdict({}, requests=["memory"]).harm == "unlikely"


@pytest.mark.parametrize(
    ("withheld", "used", "harm"),
    [
        (Withheld.NO_USAGE, None, "unknown"),
        (Withheld.STALE_USAGE, None, "unknown"),
        (Withheld.VACATING, None, "unknown"),
        ("", 0, "unlikely"),
    ],
)
def test_a_node_with_no_fresh_usage_is_not_called_calm(withheld, used, harm):
    recorded = msgspec.json.encode(Offers(Offer(used=used), Offer(used=used), withheld=withheld)).decode()

    assert verdict({}, node=Node(Metadata(annotations={"coloc.dev/offer": recorded}))).harm == harm
