"""The node set against a plain first fit, and the rules that decide which nodes a pod can use."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from coloc.capacity import reservations
from coloc.kube import pdb
from coloc.kube.nodeset import Need, NodeIndex, NodeSet
from coloc.kube.objects import NodeRequirement, NodeSelectorTerm, NodeSpec, NodeStatus, Pod, PodSpec, Taint, Toleration
from coloc.kube.scheduling import Constraints
from coloc.quota.pods import info_of
from tests.lab import objects
from tests.support import typed

NAMES = st.sampled_from("abcde")
ZONES = st.sampled_from("xy")
SIZES = st.fixed_dictionaries({"cpu": st.integers(1, 4), "memory": st.integers(1, 2)})


def in_zone(name, zone):
    return typed.node(name, labels={"zone": zone})


STEPS = st.one_of(
    st.tuples(st.just("find"), SIZES, st.none() | ZONES),
    st.tuples(st.sampled_from(["take", "give_back"]), NAMES, SIZES),
    st.tuples(st.sampled_from(["remove", "move_to_end"]), NAMES),
    st.tuples(st.just("refresh"), NAMES, SIZES, ZONES),
)


@given(st.lists(STEPS, max_size=60))
def test_a_node_set_answers_as_a_plain_first_fit_whatever_it_remembers(steps):
    stated = {name: {"cpu": 3, "memory": 2} for name in "abc"}
    zones = dict.fromkeys(stated, "x")
    nodes = NodeSet(stated, stated.__getitem__, NodeIndex(in_zone(name, "x") for name in stated))
    plain = {name: dict(room) for name, room in stated.items()}
    for step in steps:
        match step:
            case "find", size, zone:
                need = Need(size, zone and Constraints(frozenset({("zone", zone)})))
                roomy = [name for name, room in plain.items() if all(room[each] >= size[each] for each in size)]
                assert list(nodes.fitting(need)) == [name for name in roomy if zone in (None, zones[name])]
            case "take" | "give_back" as verb, name, size:
                getattr(nodes, verb)(name, size)
                for resource in plain.get(name, ()):
                    plain[name][resource] += -size[resource] if verb == "take" else size[resource]
            case "remove", name:
                nodes.remove(name)
                plain.pop(name, None)
            case "move_to_end", name if name in plain:
                nodes.move_to_end(name)
                plain[name] = plain.pop(name)
            case "refresh", name, size, zone:
                stated[name], plain[name], zones[name] = size, dict(size), zone
                nodes.index.put(name, in_zone(name, zone))
                nodes.refresh(name)


KEYS, VALUES = st.sampled_from("km"), st.sampled_from(["1", "2", "3", "x", ""])
EFFECTS = st.sampled_from(["NoSchedule", "NoExecute", "PreferNoSchedule"])


def few(elements, most=2):
    return st.lists(elements, max_size=most).map(tuple)


OPERATORS = st.sampled_from(["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"])
BY_NAME = st.builds(NodeRequirement, st.just("metadata.name"), st.sampled_from(["In", "NotIn"]), st.tuples(NAMES))
TERMS = few(st.builds(NodeSelectorTerm, few(st.builds(NodeRequirement, KEYS, OPERATORS, few(VALUES))), few(BY_NAME, 1)))
TOLERATIONS = st.one_of(
    st.builds(Toleration, KEYS, st.sampled_from(["Equal", "Exists", "Gt"]), VALUES, st.just("") | EFFECTS),
    st.just(Toleration("", "Exists")),
)
CONSTRAINTS = st.one_of(
    st.builds(lambda terms: Constraints(terms=terms), TERMS),
    st.builds(lambda tolerations: Constraints(tolerations=tolerations), few(TOLERATIONS, 3)),
    st.builds(
        Constraints,
        few(st.tuples(KEYS, VALUES), 1).map(frozenset),
        TERMS,
        few(TOLERATIONS),
        few(KEYS, 1),
        few(TERMS, 1),
        st.just("") | NAMES,
    ),
)


@st.composite
def changes(draw):
    name, labels = draw(NAMES), draw(st.dictionaries(KEYS, VALUES))
    state = draw(st.sampled_from(["plain", "plain", "plain", "tainted", "cordoned", "not ready", "gone"]))
    taints = draw(few(st.builds(Taint, KEYS, EFFECTS, VALUES))) if state == "tainted" else ()
    node = replace(typed.node(name, labels=labels), spec=NodeSpec(state == "cordoned", taints))
    return name, None if state == "gone" else replace(node, status=NodeStatus()) if state == "not ready" else node


@settings(max_examples=300)
@given(st.lists(changes(), min_size=4, max_size=10), st.lists(CONSTRAINTS, min_size=1, max_size=3))
def test_the_index_finds_the_nodes_that_have_no_obstacle_however_they_change(puts, asked):
    index = NodeIndex()
    for name, node in puts:
        before, earlier = index.copy(), [index.suitable(constraints) for constraints in asked]
        index.put(name, node)
        assert [before.suitable(constraints) for constraints in asked] == earlier
        for constraints in asked:
            expected = {name for name, node in index.nodes.items() if not constraints.obstacle(node)}
            assert set(index.names(index.suitable(constraints))) == expected


def test_a_pod_that_names_its_node_has_no_other_node_looked_at():
    names, looked_at = [f"node-{n}" for n in range(100)], []
    nodes = NodeSet(names, lambda name: looked_at.append(name) or {"cpu": 1}, NodeIndex(map(typed.node, names)))
    term = NodeSelectorTerm(match_fields=(NodeRequirement("metadata.name", "In", ("node-77",)),))
    assert (nodes.find(Need({"cpu": 1}, Constraints(terms=(term,)))), looked_at) == ("node-77", ["node-77"])


def test_a_gang_takes_room_for_all_of_its_pods_or_for_none():
    nodes = NodeSet("ab", lambda _name: {"cpu": 3})
    assert nodes.place([Need({"cpu": 2})] * 3) is None
    assert nodes.place([Need({"cpu": 1}), Need({"cpu": 3}), Need({"cpu": 2})]) == ["b", "a", "b"]
    assert nodes.find(Need({"cpu": 1})) is None


def test_pods_that_fallback_steers_to_different_nodes_are_of_one_shape_to_quota():
    def shape(node):
        manifest = objects.pod("p", "team")
        manifest["metadata"]["annotations"] = {}
        reservations.steer(manifest, f"{node}/promise")
        return info_of(msgspec.convert(manifest, Pod), "team", {"pods"}, 0).constraints

    assert shape("a") == shape("b")
    assert shape("a") != Constraints.of(PodSpec(node_selector={"zone": "x"}))


@pytest.mark.parametrize(
    ("operator", "own", "taints", "tolerated"),
    [
        ("Gt", "900", "950", True),
        ("Gt", "900", "900", False),
        ("Gt", "900", "85", False),
        ("Lt", "900", "85", True),
        ("Lt", "900", "950", False),
        ("Lt", "900", "high", False),
        ("Exists", "", "high", True),
        ("Equal", "900", "950", False),
        ("", "950", "950", True),
    ],
)
def test_a_toleration_compares_as_its_operator_says(operator, own, taints, tolerated):
    constraints = Constraints(tolerations=(Toleration("sla", operator, own),))
    assert (not constraints.untolerated([Taint("sla", "NoSchedule", taints)])) is tolerated


@pytest.mark.parametrize(("policy", "forbidden"), [("AlwaysAllow", False), ("IfHealthyBudget", True)])
def test_one_eviction_and_a_plan_of_many_are_judged_alike_for_an_unready_pod(policy, forbidden):
    spec = {"selector": {}, "unhealthyPodEvictionPolicy": policy}
    status = {"currentHealthy": 0, "desiredHealthy": 1}
    budget = msgspec.convert({"spec": spec, "status": status}, pdb.DisruptionBudget)
    unready = msgspec.convert({"status": {"phase": "Running"}}, Pod)
    assert pdb.blocks([budget], unready) is forbidden
    assert bool(pdb.forbidding([pdb.covering([budget], unready)] * 2)) is forbidden


def test_a_pod_whose_selector_has_an_unknown_operator_can_still_be_read():
    term = {"labelSelector": {"matchExpressions": [{"key": "app", "operator": "in", "values": ["web"]}]}}
    manifest = objects.pod("p", "team", topologySpreadConstraints=[term])
    assert msgspec.convert(manifest, Pod).name == "p"
