"""What migration, reclaim and fallback make of other pods. `tests/cluster` holds the rules against the scheduler."""

from dataclasses import replace

import msgspec
import pytest

from coloc.capacity.reservations import Answer, node_of
from coloc.kube.fit import Cluster, Exclusions, HostPort, Placement
from coloc.kube.objects import REQUIRED, Affinity, ContainerPort, Metadata, Pod
from coloc.migration import plan
from coloc.migration.api import Impossible, MigrationSpec
from coloc.names import LENDING
from coloc.quota.pods import PodGroup
from coloc.quota.preemption import ReclaimPlanner
from coloc_controller.runtime import trim
from tests.lab import objects
from tests.support import quota_scenes, typed
from tests.support.quota_scenes import NOW, pod_info, quota
from tests.unit import test_fallback
from tests.unit.test_migration import DEFAULTS, inputs

HOST = "kubernetes.io/hostname"
PORT = {"containers": [objects.container(ports=[{"containerPort": 80, "hostPort": 80}, {"containerPort": 81}])]}


def rule(side, app="web", key=HOST, **term):
    return {
        "affinity": {side: {REQUIRED: [{"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}} | term]}}
    }


def node(name, cpu="4", zone="z"):
    return typed.node(name, {"cpu": cpu, "pods": "9"}, labels={HOST: name, "zone": zone})


def cached(name, on, namespace="shop", app=None, **spec):
    manifest = objects.pod(name, namespace, labels={"app": app or name}, nodeName=on, **spec)
    return trim.pod(msgspec.convert(manifest, Pod))


def planned(given, *others, nodes=None, to=""):
    nodes = nodes or [node("a"), node("b")]
    cluster = Cluster.of(nodes, list, [given.source.pod, *others])
    return plan.decide(MigrationSpec(target_node=to), given, nodes, DEFAULTS, cluster).status


@pytest.mark.parametrize(
    ("given", "other", "why"),
    [
        (inputs(), cached("guard", "b", **rule("podAntiAffinity")), "by the anti-affinity of pod/guard"),
        (inputs(**PORT), cached("secret", "b", "bank", **PORT), "host port 80 taken by a pod in another namespace"),
    ],
)
def test_a_move_that_other_pods_rule_out_is_refused(given, other, why):
    with pytest.raises(Impossible, match=f"^b .*{why}$") as caught:
        planned(given, other, to="b")
    assert caught.value.reason == "NoNode"
    assert plan.decide(MigrationSpec(), given, [node("a"), node("b")], DEFAULTS)  # A tenant cannot see them.


def sibling(**spec):
    manifest = objects.pod("web-2", "shop", labels={"app": "web"}, nodeName="b", **spec)
    manifest["metadata"]["ownerReferences"] = inputs().source.manifest["metadata"]["ownerReferences"]
    return trim.pod(msgspec.convert(manifest, Pod))


@pytest.mark.parametrize(
    ("given", "other", "why"),
    [
        (inputs(**rule("podAntiAffinity", "db")), cached("db", "b"), "by the pod's anti-affinity to pod/db"),
        (inputs(**rule("podAffinity", "db")), cached("db", "a"), "no pod nearby that the pod's affinity asks for"),
        (inputs(**rule("podAntiAffinity")), sibling(**rule("podAntiAffinity")), "anti-affinity of pod/web-2"),
        (inputs(**PORT), sibling(**PORT), "host port 80 taken by pod/web-2"),
    ],
)
def test_a_move_that_its_own_workload_rules_out_waits_for_a_new_node(given, other, why):
    [warning] = planned(given, other).warnings
    assert warning.startswith("the move waits for a node")
    assert why in warning


def test_a_surge_is_not_refused_for_a_pod_that_it_can_preempt():
    lesser = cached("guard", "b", priority=-5, **rule("podAntiAffinity"))
    assert planned(inputs(), lesser).warnings
    with pytest.raises(Impossible, match="pod/guard"):
        planned(inputs(rolling=True), lesser)


def test_no_move_is_refused_for_a_pod_that_is_terminating():
    guard = cached("guard", "b", **rule("podAntiAffinity"))
    leaving = msgspec.structs.replace(guard.metadata, deletion_timestamp=guard.created)
    assert planned(inputs(rolling=True), msgspec.structs.replace(guard, metadata=leaving)).warnings


def test_the_source_will_have_gone_for_a_reserve_and_stays_for_a_surge():
    shunning = planned(inputs(**rule("podAntiAffinity", key="zone")))
    assert (shunning.strategy, shunning.warnings) == ("reserve", ())
    together = rule("podAffinity", key="zone")
    apart = [node("a"), node("b", zone="y")]
    assert planned(inputs(rolling=True, **together), nodes=apart).strategy == "reserve"
    assert planned(inputs(rolling=True, **together), nodes=apart).warnings == ()
    assert "no pod nearby" in planned(inputs(**together), nodes=apart).warnings[0]
    by_revision = rule("podAffinity", key="zone", matchLabelKeys=["pod-template-hash"])
    detached = planned(inputs(**by_revision), nodes=apart)
    assert (detached.strategy, detached.warnings) == ("surge", ())


def test_lack_of_room_is_only_a_warning():
    assert planned(inputs(cpu="4")).warnings == ()
    assert planned(inputs(cpu="5"), to="b").warnings == (
        "the move waits for room, and evicts nothing until then: b has no room for its cpu",
    )


def reclaimed(preemptor_spec, specs, room=0, staying=()):
    """Nodes a and b each hold two borrowers, of which the second is the younger. Returns the names of the victims."""
    infos = [pod_info(f"{on}{age}", "borrower", 1, on, created=age) for on in "ab" for age in (1, 2)]
    infos = [replace(info, preemptible=info.key[1] not in staying) for info in infos]
    preemptor = pod_info("web", "owner", 1, unschedulable=True, preemptible=False)
    quotas, sizes = [quota("owner", 100), quota("borrower", 0)], {"a": 2 + room, "b": 2}
    snapshot = quota_scenes.snapshot_of(quotas, [*infos, preemptor], **sizes)
    planner = ReclaimPlanner(snapshot, NOW, budgets_of=lambda _: [], max_grace=120)
    pods = [cached(info.key[1], info.node, "borrower", **specs.get(info.key[1], {})) for info in infos]
    wanted = Placement(msgspec.convert(objects.pod("web", "owner", labels={"app": "web"}, **preemptor_spec), Pod))
    cluster = Cluster.of([node("a"), node("b")], list, pods)
    [found] = planner.plan_each([PodGroup((preemptor,))], cluster, lambda _: wanted)
    return found and [victim.key[1] for victim in found.victims]


@pytest.mark.parametrize(("own", "theirs"), [(PORT, PORT), ({}, rule("podAntiAffinity", namespaces=["owner"]))])
def test_reclaim_evicts_the_borrower_that_is_in_the_way_or_looks_elsewhere(own, theirs):
    assert reclaimed(own, {}) == ["a2"]
    assert reclaimed(own, {"a1": theirs}) == ["a1"]
    assert reclaimed(own, {"a1": theirs, "a2": theirs}) == ["b2"]
    assert reclaimed(own, dict.fromkeys(["a1", "a2", "b1", "b2"], theirs)) in (["a1", "a2"], ["a2", "a1"])
    assert reclaimed(own, {"a1": theirs}, staying=["a1"]) == ["b2"]
    assert reclaimed(own, {"a1": theirs}, room=1) == ["b2"]
    assert reclaimed(own, {"a1": theirs, "b1": theirs}, staying=["a1", "b1"]) is None


def test_reclaim_does_not_evict_the_pod_that_the_preemptor_has_to_be_near():
    assert reclaimed(rule("podAffinity", "a1", namespaces=["borrower"]), {}) == ["a2"]
    assert reclaimed(rule("podAffinity", "a1", namespaces=["borrower"]), {}, staying=["a2"]) is None


def test_a_barred_node_is_not_promised_and_not_remembered_as_full():
    idle = test_fallback.room_of(test_fallback.node("a", 1, labels={LENDING: "true", "zone": "z"}))
    assert idle.promise(test_fallback.ONE_CORE, 0, barred={("zone", "z")}) is Answer.FULL
    assert node_of(idle.promise(test_fallback.ONE_CORE, 0)) == "a"


def test_a_pod_excludes_others_from_its_binding_to_its_end():
    index, spec = Exclusions(), PORT | rule("podAntiAffinity")
    pending, bound = cached("guard", "", **spec), cached("guard", "a", **spec)
    done = msgspec.structs.replace(bound, status=msgspec.structs.replace(bound.status, phase="Failed"))
    seen = []
    for old, new in (None, pending), (pending, bound), (bound, done), (done, None), (None, bound), (bound, None):
        index.pod_changed(old, new)
        seen.append(
            len(
                index.repelling(Pod(Metadata(namespace="shop", labels={"app": "web"})), dict)
                + index.holding(HostPort(80))
            )
        )
    assert seen == [0, 2, 0, 0, 2, 0]


def test_the_cache_keeps_of_a_bound_pod_only_what_excludes_others():
    shuns = rule("podAntiAffinity")["affinity"]
    pod = cached("guard", "a", affinity=shuns | rule("podAffinity")["affinity"], **PORT)
    assert pod.spec.affinity == msgspec.convert(shuns, Affinity)
    assert pod.spec.containers[0].ports == (ContainerPort(80, 80),)
