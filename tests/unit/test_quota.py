import contextlib
import itertools
from dataclasses import replace
from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from coloc import config
from coloc.config.sections import QuotaConfig
from coloc.errors import BadInput
from coloc.kube.fit import Cluster, Placement
from coloc.kube.objects import Pod
from coloc.quota import reads, status
from coloc.quota.api import ElasticQuotaStatus
from coloc.quota.pods import PodGroup
from coloc.quota.scheduler import schedule
from coloc.quota.shares import entitle
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from coloc_plugin.commands.quota import parse_amounts
from tests.support.quota_scenes import (
    GPU,
    NOW,
    accounting_of,
    admitted,
    decide,
    forests,
    gated,
    leaves,
    node,
    pod_info,
    quota,
    snapshot_of,
)


def entitled(quotas, pool, **asked):
    return {name: share.entitled for name, share in entitle(Tree(quotas), GPU, pool, asked).items()}


@given(forests(), st.integers(0, 100), st.data())
def test_entitlement_loses_and_invents_nothing_and_keeps_every_bound(quotas, pool, data):
    tree, asked = Tree(quotas), {name: data.draw(st.integers(0, 50)) for name in leaves(quotas)}
    shares = entitle(tree, GPU, pool, asked)
    levels = [(pool, tree.roots), *((shares[name].entitled, each.children) for name, each in tree.quotas.items())]
    for there, siblings in levels:
        own = [shares[each.name] for each in siblings]
        assert sum(share.entitled for share in own) == min(there, sum(share.demand for share in own))
        promised = sum(each.min.get(GPU, 0) for each in siblings)
        for each, share in zip(siblings, own, strict=True):
            scaled = each.min.get(GPU, 0) * min(there, promised) // max(1, promised)
            assert min(share.demand, scaled) <= share.entitled <= min(share.demand, each.max.get(GPU, pool))
    assert entitle(Tree(data.draw(st.permutations(quotas))), GPU, pool, dict(reversed(asked.items()))) == shares


def test_the_surplus_goes_by_weight_in_rounds_and_odd_units_by_name():
    three = [quota("a", 10), quota("b", 10, weight=3), quota("c", 10, most=12)]
    assert entitled(three, 60, a=99, b=99, c=99) == {"a": 17, "b": 31, "c": 12}
    assert entitled([quota("b"), quota("a")], 5, a=9, b=9) == {"a": 3, "b": 2}


@pytest.mark.parametrize("busy", ["ab", "ac", "bc"])
def test_mins_that_are_scaled_down_are_rounded_once(busy):
    shares = entitled([quota(name, 4) for name in "abc"], 8, **dict.fromkeys(busy, 99))
    assert [shares[name] for name in busy] == [4, 4]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(1, 2), st.sampled_from([0, 3, 99])), max_size=7), st.data())
def test_equal_teams_differ_by_one_unit_at_most(teams, data):
    quotas = [quota(f"q{n}", least, weight=weight) for n, (least, weight, _) in enumerate(teams)]
    shares = entitled(quotas, data.draw(st.integers(0, 30)), **{f"q{n}": team[2] for n, team in enumerate(teams)})
    for (one, first), (other, second) in itertools.combinations(enumerate(teams), 2):
        assert first != second or abs(shares[f"q{one}"] - shares[f"q{other}"]) <= 1


def test_an_odd_unit_goes_to_a_third_team_before_it_parts_two_equal_ones():
    assert entitled([quota("a", 0), quota("b", 0), quota("c", 1)], 8, a=99, b=99, c=99) == {"a": 2, "b": 2, "c": 4}


def test_a_min_that_is_not_lent_stays_idle():
    quotas = [quota("a", 6, lend=False), quota("b", 0)]
    assert entitled(quotas, 10, b=10) == {"a": 6, "b": 4}
    assert admitted(snapshot_of(quotas, [gated("large", "b", 5), gated("small", "b", 4)], n=10)) == ["small"]


@given(st.dictionaries(st.sampled_from("abcdef"), st.sampled_from(["", *"abcdefg"])))
def test_any_web_of_parents_becomes_a_tree_with_every_quota_in_it(parents):
    tree = Tree(quota(name, parent=parent) for name, parent in parents.items())
    assert tree.quotas.keys() == parents.keys()
    for name, each in tree.quotas.items():
        assert (each.parent.name if each.parent else "") == parents[name] or each.faults


def test_a_chain_deeper_than_the_stack_is_shared_out():
    chain = [quota(f"q{n}", parent=f"q{n - 1}" if n else "") for n in range(3000)]
    assert entitled(chain, 5, q2999=9)["q2999"] == 5


def test_the_older_quota_keeps_a_namespace_and_a_stray_child_does_not_spoil_a_leaf():
    tree = Tree([quota("a", namespaces=("x", "y")), quota("b", age=9, namespaces=("x",)), quota("c", parent="b")])
    assert {name: each.name for name, each in tree.of_namespace.items()} == {"x": "b", "y": "a"}
    faults = {name: [fault.reason for fault in each.faults] for name, each in tree.quotas.items()}
    assert faults == {"a": ["NamespaceTaken"], "b": [], "c": ["ParentHasNamespaces"]}


@given(forests(), st.integers(0, 60), st.data())
def test_no_burst_passes_any_max_or_takes_services_past_their_min(quotas, pool, data):
    pods = st.tuples(st.sampled_from(leaves(quotas)), st.integers(1, 12), st.booleans())
    drawn = data.draw(st.lists(pods, max_size=25))
    snapshot = snapshot_of(
        quotas, [gated(str(n), q, size, preemptible=p) for n, (q, size, p) in enumerate(drawn)], n=pool
    )
    let_in = decide(snapshot).admitted
    for each in snapshot.tree.quotas.values():
        beneath = [pod for pod in let_in if each in snapshot.tree.quotas[pod.quota].path()]
        assert sum(pod.amounts[GPU] for pod in beneath) <= each.max.get(GPU, 999)
        non_preemptible = [
            pod for pod in beneath if not pod.preemptible and snapshot.tree.quotas[pod.quota].guarantor(GPU) is each
        ]
        assert sum(pod.amounts[GPU] for pod in non_preemptible) <= each.min.get(GPU, 0)


@st.composite
def busy_trees(draw):
    """Quotas, the GPUs of their one node, and pods that run or wait."""
    quotas = draw(forests(6))
    shapes = st.tuples(st.sampled_from(leaves(quotas)), st.integers(1, 8), st.booleans(), st.booleans())
    pods = [
        pod_info(str(n), team, gpus, "" if waiting else "n", waiting=waiting, preemptible=preemptible, created=n)
        for n, (team, gpus, preemptible, waiting) in enumerate(draw(st.lists(shapes, min_size=1, max_size=12)))
    ]
    return quotas, draw(st.integers(0, 60)), pods


@given(busy_trees())
def test_a_group_is_admitted_whole_or_leaves_no_trace(scene):
    quotas, pool, pods = scene
    group = PodGroup(tuple(pod for pod in pods if pod.waiting))
    tried, untouched = snapshot_of(quotas, pods, n=pool), snapshot_of(quotas, pods, n=pool)
    if not group.pods:
        return
    queued, tried.queue.groups = tried.queue.groups, [group]
    if schedule(tried).blocked:
        tried.queue.groups = queued
        assert (tried.used, tried.non_preemptible) == (untouched.used, untouched.non_preemptible)
        assert decide(tried) == decide(untouched)
    else:
        assert not any(tried.waiting.values())
        assert tried.used == snapshot_of(quotas, [replace(pod, waiting=False) for pod in pods], n=pool).used


def test_a_group_that_does_not_fit_leaves_its_room_to_the_next():
    pair, single = (gated("a", "q", 2), gated("b", "q", 2)), gated("c", "q", 3, created=1)
    snapshot = snapshot_of([quota("q", most=3)], [*pair, single], n=8)
    snapshot.queue.groups = [PodGroup(pair), PodGroup((single,))]
    decisions = schedule(snapshot)
    assert (decisions.admitted, sorted(decisions.blocked)) == ([single], [("q", "a"), ("q", "b")])


def test_a_snapshot_moves_neither_with_the_accounting_nor_with_its_copy():
    old = pod_info("old", "q", 1, "n")
    accounting = accounting_of([old, gated("next", "q", 1)], n=8)
    snapshot = Snapshot(Tree([quota("q", 4)]), accounting, {})
    snapshot.copy().remove(old)
    for name in ("old", "next"):
        accounting.put(("q", name), None)
    assert (snapshot.free.room("n")[GPU], snapshot.used["q"]) == (7, {GPU: 1})
    assert admitted(snapshot) == ["next"]


@given(busy_trees(), st.data())
def test_undo_takes_back_any_removals_and_bindings(scene, data):
    quotas, pool, pods = scene
    tried, untouched = snapshot_of(quotas, pods, n=pool), snapshot_of(quotas, pods, n=pool)
    with tried.what_if():
        for pod in data.draw(st.lists(st.sampled_from(pods))):
            tried.bind(pod, "n") if pod.waiting else tried.remove(pod)
    assert (tried.used, tried.non_preemptible, tried.removed) == (untouched.used, untouched.non_preemptible, set())
    assert [tried.free.room(node) for node in tried.free] == [untouched.free.room(node) for node in untouched.free]
    assert decide(tried) == decide(untouched)


SIBLING_FILLS_THE_MIN = (
    [quota("parent", 4), quota("a", parent="parent"), quota("b", parent="parent")],
    20,
    [pod_info("web", "a", 4, "n", preemptible=False), gated("api", "b", 1, preemptible=False)],
)


@given(busy_trees())
@example(SIBLING_FILLS_THE_MIN)
def test_explain_agrees_with_the_controller(scene):
    quotas, pool, pods = scene
    accounting = accounting_of(pods, n=pool)
    snapshot = Snapshot(Tree(quotas), accounting, {})
    decisions = decide(snapshot, QuotaConfig().overtake_for)
    for pod in filter(lambda pod: pod.waiting, pods):
        assert status.reason_from_cluster(pod, Tree(quotas), accounting, QuotaConfig(), NOW) == decisions.blocked.get(
            pod.key
        )

    # A tenant reads the status that the controller then writes. A limit that it finds must really hold the pod.
    def with_status(each):
        patch = status.status_patch(
            status.compute(each, snapshot, {}, ()), ElasticQuotaStatus(), "2030-01-01T00:00:00Z"
        )
        return msgspec.structs.replace(each.source, status=msgspec.convert(patch, ElasticQuotaStatus))

    reported = Tree(map(with_status, snapshot.tree.quotas.values()))
    pods = [replace(pod, waiting=False) if pod in decisions.admitted else pod for pod in pods]
    for pod in filter(lambda pod: pod.waiting, pods):
        seen = status.reason_from_status(pod, reported, accounting_of(each for each in pods if each.quota == pod.quota))
        real = snapshot.block_reason(pod, leftovers=False)
        shares_a_min = real and real.rule in ("min", "mins") and real.quota != pod.quota
        assert seen == real or shares_a_min or pod.key in snapshot.stranded  # A tenant sees no nodes.
        assert seen == real or not (seen and status.is_conclusive(seen, pod))


def test_pods_go_by_priority_then_age_past_one_that_can_never_fit():
    line = [gated("giant", "a", 9, priority=9), gated("young", "a", 1, created=2), gated("old", "a", 1, created=1)]
    assert admitted(
        snapshot_of([quota("a", most=2)], [*line, gated("urgent", "a", 1, created=3, priority=5)], n=8)
    ) == [
        "urgent",
        "old",
    ]


def test_room_that_the_shares_leave_too_small_for_anyone_is_still_used():
    line = [gated("first", "b", 8, created=1), gated("second", "a", 8, created=2)]
    assert admitted(snapshot_of([quota("a", 0), quota("b", 0)], line, n=8)) == ["first"]


def test_a_quota_that_is_giving_room_back_admits_only_within_its_min():
    line = [gated("own", "a", 2, created=1), gated("more", "a", 2, created=2)]
    assert admitted(snapshot_of([quota("a", 2)], line, reclaiming_from={"a"}, n=8)) == ["own"]


def test_a_team_s_own_preemptible_pods_do_not_keep_its_service_out():
    pods = [pod_info("job", "a", 4, "n"), gated("web", "a", 4, preemptible=False), gated("next", "a", 4)]
    assert admitted(snapshot_of([quota("a", 4)], pods, n=4)) == ["web"]


def test_the_pool_leaves_out_closed_nodes_and_pods_outside_any_quota_but_not_stand_ins():
    pods = [
        pod_info("system", "", 3, "n"),
        pod_info("placeholder", "", 2, "n", stand_in=True),
        pod_info("far", "", 1, "m"),
    ]
    accounting = accounting_of(pods, n=8, m=8)
    assert accounting.pool[GPU] == 12
    accounting.put_node("m", None)
    assert accounting.pool[GPU] == 5


def test_placement_follows_pod_affinity_and_spread():
    nodes = [node(name, {"zone": zone}) for name, zone in (("a", "1"), ("b", "1"), ("c", "2"))] + [node("d")]
    peer = msgspec.convert(
        {"metadata": {"namespace": "shop", "labels": {"app": "web"}}, "spec": {"nodeName": "a"}}, Pod
    )
    term = {"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "web"}}}
    required = {"requiredDuringSchedulingIgnoredDuringExecution": [term]}

    def allowed(**spec):
        pod = {"metadata": {"namespace": "shop", "labels": {"app": "web"}}, "spec": spec}
        fit = Placement(msgspec.convert(pod, Pod)).within(
            Cluster(nodes, list, lambda ns: [peer] if ns == "shop" else [])
        )
        return "".join(each.name for each in nodes if not fit.obstacle(each))

    assert allowed(affinity={"podAntiAffinity": required}) == "cd"
    assert allowed(affinity={"podAffinity": required}) == "ab"
    assert allowed(topologySpreadConstraints=[term | {"whenUnsatisfiable": "DoNotSchedule", "maxSkew": 1}]) == "c"


def test_a_status_that_is_right_is_not_written_again_and_names_only_its_own_resources_as_used():
    snapshot = snapshot_of([quota("a", 2), quota("b", max={"cpu": "1"})], [pod_info("job", "b", 3, "n")], n=8)
    found = status.compute(snapshot.tree.quotas["b"], snapshot, {}, ())
    patch = status.status_patch(found, ElasticQuotaStatus(), "2030-01-01T00:00:00Z")
    assert (patch["used"], patch["borrowed"]) == ({"cpu": "0"}, {GPU: "3"})
    assert all("message" in each for each in patch["conditions"])
    stored = msgspec.convert(patch, ElasticQuotaStatus)
    assert status.status_patch(found, stored, "2031-01-01T00:00:00Z") == {}
    read_back = Tree([msgspec.structs.replace(found.quota.source, status=stored)]).quotas["b"]
    assert status.reported(read_back).resources == found.resources


def test_a_group_that_does_not_answer_keeps_its_kinds_and_one_that_is_gone_does_not():
    verbs = ["create", "list", "watch", "delete"]
    core = [
        {"resource": "secrets", "scope": "Namespaced", "verbs": verbs},
        {"resource": "nodes", "scope": "Cluster", "verbs": verbs},
        {"resource": "bindings", "scope": "Namespaced", "verbs": ["create"]},
    ]
    groups = [
        {"versions": [{"resources": core}]},
        {"metadata": {"name": "down.io"}, "versions": [{"freshness": "Stale"}]},
    ]
    server = SimpleNamespace(call=lambda *_, **__: msgspec.json.encode({"items": groups}))
    found = reads.countable(server, {"count/a.down.io", "count/b.gone.io"})
    assert found == {"count/secrets", "count/a.down.io"}


@given(
    st.text()
    | st.from_regex(r"((requests\.)?(cpu|memory|a\.b/c|count/x)(=[-0-9.eEmGi]{0,6}|-),?){1,3}", fullmatch=True)
)
def test_any_list_of_amounts_is_refused_or_reads_back_the_same(text):
    with contextlib.suppress(BadInput):
        parsed = parse_amounts([text])
        again = [f"{name}-" if value is None else f"{name}={value}" for name, value in parsed.items()]
        try:
            assert parse_amounts(again) == parsed
        except BadInput as error:
            raise AssertionError(again) from error


def test_the_config_s_pool_takes_only_what_nodes_have():
    assert config.parse("quota: {pool: {requests.cpu: 1.5, memory: 1Ki}}").quota.fixed_pool == {
        "cpu": 1500,
        "memory": 1024,
    }
    with pytest.raises(BadInput, match="'cpus' is not a resource that nodes have"):
        config.parse("quota: {pool: {cpus: 1}}")
