import json
import re

from tests.lab.waiting import eventually
from tests.support.protection import RECORD, Site, rigid

SETTINGS = {"cpu": {"highMark": 60, "lowMark": 50, "target": 80}}
SPIKE = "services and system use 7 of 10 CPU, past the high mark of 6; capped pods share 1"
EVICTION = "the node uses 86Gi of 100Gi memory, past the high mark of 85Gi; it uses 20Gi and requests 1Gi"
RIGID = "container main has a resizePolicy that would restart it"
REMEDY = "Prefer: kubectl coloc annotate TYPE/NAME --isolation yielding"


def pressed_node(cluster):
    cluster.controller(protection=SETTINGS)
    site = Site(cluster, cluster.node("pressed", cpu="10", memory="100Gi"), "protected")
    size = {"cpu": "8", "memory": "80Gi"}
    site.service(usage="cpu=1,memory=10Gi", requests=size, limits=size)
    site.capped("cut", usage="cpu=1,memory=1Gi")
    site.direct("rigid", rigid(), usage="cpu=2,memory=1Gi")
    site.batch("hog", usage="cpu=0,memory=20Gi")
    site.use("web", memory="64Gi")
    eventually(lambda: not site.pod("hog"))
    site.use("web", cpu="7")
    site.event("cut", "Throttled")
    site.event("rigid", "CannotThrottle")
    eventually(
        lambda: [entry["limit"] for entry in site.annotation(RECORD)["pods"] if "trouble" not in entry] == [1000]
    )


def lines(result):
    """With ages and column widths, which differ between recordings, made uniform."""
    return [re.sub(r"\s{2,}", " | ", re.sub(r"\b\d+s\b", "Ns", line)) for line in result.stdout.splitlines()]


def test_status_and_explain_name_throttled_and_evicted_pods_with_their_numbers(tape):
    tape.given(pressed_node)
    status = lines(tape.plugin("status"))
    assert status[0].startswith("Pressure on 1 node. ")
    assert any(line.startswith("pressed") and line.endswith("throttling 1 pod") for line in status)
    start = status.index("BATCH POD | NODE | PROTECTION")
    assert status[start + 1 : start + 6] == [
        f"protected/rigid | pressed | cannot be throttled for Ns: {RIGID}",
        "protected/cut | pressed | throttled to 1 of 4 CPU",
        "protected/hog | pressed | evicted Ns ago: memory-pressure",
        "Capped pods sit beside Guaranteed services on pressed, and can slow them.",
        REMEDY,
    ]

    [node] = json.loads(tape.plugin("status", "-o", "json").stdout)["protection"]
    assert (node["node"], node["closed"], node["pressure"]["cpu"]["budget"]) == ("pressed", True, 1000)

    assert lines(tape.plugin("explain", "pod/cut", "-n", "protected"))[2:6] == [
        "Protection: throttled to 1 of 4 CPU.",
        f"The node is closed to new batch pods: {SPIKE}.",
        "Capped pods can slow the Guaranteed pod protected/web on this node.",
        REMEDY,
    ]
    gone = lines(tape.plugin("explain", "pod/hog", "-n", "protected"))
    assert f"coloc evicted it from pressed Ns ago: {EVICTION}." in gone
    assert f"protected/hog | evicted Ns ago: {EVICTION}" in lines(tape.plugin("explain", "node/pressed"))
