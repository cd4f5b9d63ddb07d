"""Services that wait, by their PSI. The node has 10 cores and 100 bytes."""

import json

import msgspec
import pytest

from coloc.errors import ColocError
from coloc.kube.objects import Container, PodSpec, Requirements
from coloc.protection.psi import PsiWatch
from coloc.usage import kubelet
from coloc.usage.samples import PodPsi, Sample, Stall, Usage
from tests.lab.summary_api import RECORDING
from tests.unit.test_protection import Scene, deleted, evicted, job, service

BUSY = {"light": (1000, 10), "heavy": (6000, 20)}


class PsiScene(Scene):
    def __init__(self, *, yielding=False, limits=None):
        super().__init__()
        main = Container("main", Requirements(limits=limits or {}))
        self.pods = [msgspec.structs.replace(service(), spec=PodSpec((main,)))]
        self.batch = [job(name, limit=9000, yielding=yielding) for name in BUSY]
        self.watch = PsiWatch()

    def more(self, load):
        acting = bool(self.state.pressure and self.state.pressure.waiting)
        return {"suspicion": self.watch.see(self.node, self.pods, self.usage, load, 10, acting)}

    def run(self, samples, waits, web=(500, 5), batch=BUSY, batch_io=0):
        """What is done over so many samples, 15 s apart, with a kubelet's readings of each pod's (cpu, memory)."""
        self.pods[1:] = [pod for pod in self.batch if pod.name in batch]
        done = []
        for _ in range(samples):
            self.now += 15
            used = {("n", name): Sample(self.now, *each) for name, each in ({"web": web} | batch).items()}
            total = Sample(self.now, *(sum(each.of(r) for each in used.values()) for r in ("cpu", "memory")))
            stalls = {resource: Stall(wait, wait) for resource, wait in waits.items()}
            psi = {("n", "web"): PodPsi(**stalls, containers={"main": Sample(0, *web)})} if waits else {}
            psi |= {("n", "light"): PodPsi(io=Stall(batch_io, batch_io))}
            self.usage = Usage({"node": total}, used, psi=psi)
            decided = self.again()
            throttled = "throttle" if any(resize.total == 50 for resize in decided.resizes) else ""
            done.append(",".join(evicted(decided)) or throttled or ("close" if decided.state.closed else ""))
        return done


def test_a_service_that_waits_since_batch_work_came_gets_a_cut_and_then_an_eviction():
    scene = PsiScene()
    scene.run(1, {"cpu": 2}, batch={})
    assert scene.run(6, {"cpu": 40}) == ["", *["throttle"] * 4, "heavy"]
    assert str(scene.state.pressure.waiting) == "pod n/web waits for CPU 40% of the time, up from 2%"


def test_beside_yielding_pods_the_node_closes_and_the_heaviest_goes():
    scene = PsiScene(yielding=True)
    scene.run(1, {}, batch={})
    assert scene.run(6, {"cpu": 40}) == ["", *["close"] * 4, "heavy"]


@pytest.mark.parametrize(("resource", "victim"), [("cpu", "light"), ("memory", "heavy")])
def test_a_wait_for_cpu_shortens_no_grace_period_but_one_for_memory_does(resource, victim):
    scene = PsiScene(yielding=True)
    scene.batch[1] = job("heavy", limit=9000, yielding=True, metadata=deleted(3600))
    scene.run(3, {}, batch={})
    assert scene.run(6, {resource: 40})[-1] == victim


def test_one_bad_sample_does_nothing():
    scene = PsiScene()
    scene.run(1, {}, batch={})
    assert scene.run(1, {"cpu": 90}) + scene.run(3, {}) == [""] * 4


@pytest.mark.parametrize("resource", ["cpu", "memory", "io"])
def test_a_service_that_waits_as_much_without_batch_work_costs_nothing(resource):
    scene = PsiScene()
    scene.run(1, {resource: 30}, batch={})
    calm_moment = scene.run(1, {resource: 3}, batch_io=50)
    assert set(calm_moment + scene.run(40, {resource: 38}, batch_io=50)) == {""}


@pytest.mark.parametrize(
    ("limits", "waits"), [({"cpu": "500m"}, {"cpu": 95}), ({"memory": "5"}, {"memory": 60, "io": 60})]
)
def test_a_service_that_its_own_limit_holds_costs_nothing(limits, waits):
    scene = PsiScene(limits=limits)
    scene.run(1, {}, batch={})
    assert set(scene.run(40, waits, batch_io=50)) == {""}
    assert scene.state.psi.services[0].own_limit == tuple(waits)


def test_a_limit_that_is_far_away_excuses_nothing():
    scene = PsiScene(limits={"cpu": "5", "memory": "50"})
    scene.run(1, {}, batch={})
    assert scene.run(6, {"cpu": 40})[-1] == "heavy"


def test_the_average_s_memory_of_being_throttled_is_not_blamed_on_batch_work():
    scene = PsiScene(limits={"cpu": "500m"})
    scene.run(1, {}, batch={})
    scene.run(3, {"cpu": 95})
    assert [scene.run(1, {"cpu": left}, web=(10, 5))[0] for left in (35, 13, 5)] == [""] * 3


@pytest.mark.parametrize(
    ("waits", "batch"), [({"cpu": 50}, {"light": (50, 20)}), ({"memory": 50}, {"heavy": (6000, 1)}), ({"io": 50}, BUSY)]
)
def test_batch_pods_that_hardly_use_what_a_service_waits_for_are_not_blamed(waits, batch):
    scene = PsiScene()
    scene.run(1, {}, web=(5500, 5), batch={})
    assert set(scene.run(20, waits, web=(5500, 5), batch=batch)) == {""}


@pytest.mark.parametrize(("resource", "victim"), [("memory", "heavy"), ("io", "light")])
def test_for_memory_and_io_the_pod_that_uses_most_of_that_goes(resource, victim):
    scene = PsiScene()
    scene.run(1, {}, batch={})
    assert scene.run(6, {resource: 40}, batch_io=50) == ["", *["close"] * 4, victim]


@pytest.mark.parametrize("knew_it_under_less_load", [False, True])
def test_without_proof_a_cut_is_tried_and_nothing_is_evicted(knew_it_under_less_load):
    scene = PsiScene()
    if knew_it_under_less_load:
        scene.run(1, {}, web=(100, 5), batch={})
    assert scene.run(40, {"cpu": 40}) == ["", *["throttle"] * 5, *["close"] * 34]
    assert str(scene.state.pressure.waiting).endswith("and batch work may be why")


def test_a_cut_that_helps_is_the_proof_and_a_relapse_costs_a_pod():
    scene = PsiScene()
    assert scene.run(2, {"cpu": 40})[-1] == "throttle"
    cut = dict.fromkeys(BUSY, (50, 10))
    assert scene.run(9, {"cpu": 1}, batch=cut) == [*["throttle"] * 8, "close"]
    assert scene.run(2, {"cpu": 40}) == ["close", "heavy"]


def test_the_node_reopens_once_the_service_has_stayed_calm_with_limits_restored():
    scene = PsiScene()
    scene.run(2, {"cpu": 40})
    assert scene.run(17, {}) == [*["throttle"] * 8, *["close"] * 8, ""]


def test_the_stored_psi_changes_only_when_it_has_moved_far():
    scene = PsiScene()
    stored = []
    for wait in (0, 9, 30, 38, 2):
        scene.run(1, {"io": wait})
        stored.append([each.io for each in scene.state.psi.services])
    assert stored == [[], [], [30], [30], []]


def test_a_real_kubelet_s_summary_is_read():
    usage = kubelet.parse(RECORDING.read_bytes(), "guest")
    assert (usage.nodes["guest"].cpu, usage.nodes["guest"].memory, len(usage.pods)) == (995, 267980800, 4)
    assert usage.pods["test-1", "limited"] == Sample(1798236434, 100, 585728)
    assert usage.psi["test-1", "limited"] == PodPsi(Stall(95.55, 77.32), containers={"main": Sample(0, 101, 270336)})


def test_a_node_without_psi_has_none_and_a_pod_that_is_not_measured_yet_has_no_sample():
    reply = json.loads(RECORDING.read_text())
    del reply["node"]["cpu"]["psi"], reply["pods"][0]["cpu"]["usageNanoCores"]
    usage = kubelet.parse(json.dumps(reply).encode(), "guest")
    assert (usage.psi, len(usage.pods)) == (None, 3)


@pytest.mark.parametrize("reply", [RECORDING.read_bytes(), b"<html>", b'{"node": {"nodeName": "other"}}', b"{}"])
def test_an_answer_that_is_not_this_node_s_usage_is_an_error(reply):
    with pytest.raises(ColocError):
        kubelet.parse(reply, "other")


def test_a_summary_gives_the_rss_of_a_batch_pod_s_containers_and_of_no_other_pod():
    [first, *_] = json.loads(RECORDING.read_bytes())["pods"]
    key, [main] = (first["podRef"]["namespace"], first["podRef"]["name"]), first["containers"]
    samples = kubelet.parse(RECORDING.read_bytes(), "guest", {key}).pods
    assert [(each.name, each.rss) for each in samples.pop(key).containers] == [
        (main["name"], main["memory"]["rssBytes"])
    ]
    assert not any(sample.containers for sample in samples.values())


def test_a_kubelet_that_has_just_restarted_is_not_believed_that_its_node_is_idle():
    reply = json.loads(RECORDING.read_bytes())
    reply["node"]["cpu"]["usageNanoCores"] = 0
    with pytest.raises(ColocError, match="has not measured the node yet"):
        kubelet.parse(json.dumps(reply).encode(), "guest")
