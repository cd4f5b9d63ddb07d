import contextlib
import itertools
from dataclasses import replace
from datetime import UTC, datetime

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from coloc import config
from coloc.errors import BadInput
from coloc.kube.objects import Metadata, Node, Pod, ResourceQuota
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.placement import Cluster, Placement
from coloc.quota import counts, explain, status
from coloc.quota.accounting import Accounting
from coloc.quota.elasticquota import ElasticQuota, ElasticQuotaSpec, ElasticQuotaStatus
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.reclaim import ReclaimPlanner, find_claimants
from coloc.quota.schedule import schedule, waiting_groups
from coloc.quota.shares import entitle
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from coloc.quota.uncapped import uncapped_quotas
from coloc_plugin.commands.quota.edit import parse_amounts

GPU, DISK = "nvidia.com/gpu", "example.com/disk"
NOW = 1000


def quota(name, least=None, most=None, age=0, **spec):
    bounds = {side: {GPU: value} for side, value in (("min", least), ("max", most)) if value is not None}
    return ElasticQuota(
        Metadata(name, creation_timestamp=datetime.fromtimestamp(NOW - age, UTC)), ElasticQuotaSpec(**bounds | spec)
    )


def pod_info(name, team, gpus, node="", **fields):
    return PodInfo((team, name), f"{team}/{name}", team, {GPU: gpus}, node, **{"preemptible": True} | fields)


def gated(name, team, gpus, **fields):
    return pod_info(name, team, gpus, waiting=True, **fields)


def node(name, labels=None, **allocatable):
    status = {"allocatable": allocatable, "conditions": [{"type": "Ready", "status": "True"}]}
    return msgspec.convert({"metadata": {"name": name, "labels": labels or {}}, "status": status}, Node)


def accounting_of(pods, **nodes):
    accounting = Accounting()
    for name, gpus in nodes.items():
        accounting.put_node(name, node(name, **{GPU: str(gpus), DISK: "10"}))
    for each in pods:
        accounting.put(each.key, each)
    return accounting


def snapshot_of(quotas, pods, reclaiming_from=(), **nodes):
    return Snapshot(Tree(quotas), accounting_of(pods, **nodes), {}, reclaiming_from)


def decide(snapshot):
    return schedule(snapshot, waiting_groups(snapshot))


def admitted(snapshot):
    return [each.key[1] for each in decide(snapshot).admitted]


def victims(quotas, pods, budgets_of=lambda key: [], **nodes):
    """For each claimant, the names of its victims, or None."""
    snapshot = snapshot_of(quotas, pods, **nodes)
    planner = ReclaimPlanner(snapshot, accounting_of(pods, **nodes), budgets_of, NOW)
    plans = [planner.plan(each, nodes) for each in find_claimants(snapshot, decide(snapshot))]
    return [plan and {victim.key[1] for victim in plan.victims} for plan in plans]


def entitled(quotas, pool, **asked):
    return {name: share.entitled for name, share in entitle(Tree(quotas), GPU, pool, asked).items()}


@st.composite
def forests(draw, most=8):
    quotas = []
    for index in range(draw(st.integers(1, most))):
        least, extra = draw(st.none() | st.integers(0, 20)), draw(st.none() | st.integers(0, 20))
        parent = draw(st.sampled_from(["", *(each.name for each in quotas)]))
        spec = {"parent": parent, "weight": draw(st.integers(1, 5)), "lend": draw(st.booleans())}
        quotas.append(quota(f"q{index}", least, None if extra is None else (least or 0) + extra, **spec))
    return quotas


def leaves(quotas):
    return [name for name, each in Tree(quotas).quotas.items() if not each.children]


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
    if tried.try_admit(group):
        assert vars(tried) | {"tree": None} == vars(untouched) | {"tree": None}
    else:
        assert not any(tried.waiting.values())
        assert tried.used == snapshot_of(quotas, [replace(pod, waiting=False) for pod in pods], n=pool).used


def test_a_group_that_does_not_fit_leaves_its_room_to_the_next():
    pair, single = (gated("a", "q", 2), gated("b", "q", 2)), gated("c", "q", 3, created=1)
    snapshot = snapshot_of([quota("q", most=3)], [*pair, single], n=8)
    decisions = schedule(snapshot, [PodGroup(pair), PodGroup((single,))])
    assert (decisions.admitted, sorted(decisions.blocked)) == ([single], [("q", "a"), ("q", "b")])


def test_a_snapshot_and_a_copy_do_not_move_with_the_accounting():
    accounting = accounting_of([pod_info("old", "q", 1, "n"), gated("next", "q", 1)], n=8)
    snapshot, copy = Snapshot(Tree([quota("q", 4)]), accounting, {}), accounting.copy()
    for name in ("old", "next"):
        accounting.put(("q", name), None)
    assert (len(copy.nodes["n"].pods), copy.leaves["q"].used, admitted(snapshot)) == (1, {GPU: 1}, ["next"])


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
    decisions = decide(snapshot)
    for pod in filter(lambda pod: pod.waiting, pods):
        assert explain.from_cluster(pod, Tree(quotas), accounting, {}) == decisions.blocked.get(pod.key)

    # A tenant reads the status that the controller then writes. A limit that it finds must really hold the pod.
    def with_status(each):
        patch = status.status_patch(
            status.compute(each, snapshot, {}, ()), ElasticQuotaStatus(), "2030-01-01T00:00:00Z"
        )
        return msgspec.structs.replace(each.source, status=msgspec.convert(patch, ElasticQuotaStatus))

    reported = Tree(map(with_status, snapshot.tree.quotas.values()))
    pods = [replace(pod, waiting=False) if pod in decisions.admitted else pod for pod in pods]
    for pod in filter(lambda pod: pod.waiting, pods):
        seen = explain.from_status(pod, reported, accounting_of(each for each in pods if each.quota == pod.quota))
        real = snapshot.block_reason(pod, leftovers=False)
        shares_a_min = real.rule == "min" and real.quota != pod.quota
        assert seen == real or shares_a_min
        assert seen == real or not (seen and explain.is_conclusive(seen, pod))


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


OWNER_AND_BORROWER = [quota("owner", 100), quota("borrower", 0)]


def stuck(gpus, name="web", **fields):
    return pod_info(name, "owner", gpus, unschedulable=True, preemptible=False, **fields)


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 3)), min_size=1, max_size=8), st.data())
def test_no_smaller_set_of_victims_would_do(sizes, data):
    total = sum(gpus for gpus, _ in sizes)
    need = {GPU: data.draw(st.integers(1, total)), DISK: data.draw(st.integers(1, 10))}
    pods = [replace(pod_info(str(n), "borrower", 0, "n"), amounts={GPU: g, DISK: d}) for n, (g, d) in enumerate(sizes)]
    # Demand that waits behind the gate, so that the borrower is entitled to nothing.
    everyone = [*pods, replace(stuck(0), amounts=need), gated("x", "owner", 999)]

    def enough(gone):
        staying = [pod for pod in pods if pod.key[1] not in gone]
        return all(sum(p.amounts[r] for p in staying) + need[r] <= most for r, most in ((GPU, total), (DISK, 10)))

    [chosen] = victims(OWNER_AND_BORROWER, everyone, n=total)
    assert enough(chosen)
    assert not any(map(enough, itertools.combinations([pod.key[1] for pod in pods], len(chosen) - 1)))


def test_the_node_that_takes_the_fewest_evictions_is_chosen():
    pods = [*(pod_info(f"small-{n}", "borrower", 1, "a") for n in range(4)), pod_info("large", "borrower", 4, "b")]
    assert victims(OWNER_AND_BORROWER, [*pods, stuck(4)], a=4, b=4) == [{"large"}]


def test_a_hundred_borrowers_of_many_sizes_still_get_a_plan_with_no_needless_victim():
    pods = [pod_info(str(n), "borrower", 1 + n % 3, "n", created=n) for n in range(99)]
    [chosen] = victims(OWNER_AND_BORROWER, [*pods, stuck(60)], n=198)
    assert len(chosen) == 20


@pytest.mark.parametrize(
    ("pods", "nodes"),
    [
        ([pod_info("a", "borrower", 4, "n"), pod_info("b", "borrower", 4, "m"), stuck(6)], {"n": 4, "m": 4}),
        (
            [pod_info("a", "borrower", 2, "n"), pod_info("service", "borrower", 2, "n", preemptible=False), stuck(3)],
            {"n": 4},
        ),
    ],
    ids=["larger than any node", "a service is in the way"],
)
def test_nothing_is_evicted_unless_that_lets_the_pod_run(pods, nodes):
    assert victims(OWNER_AND_BORROWER, pods, **nodes) == [None]


def test_a_quota_within_its_entitlement_is_not_evicted_even_if_the_free_room_is_scattered():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "m"), stuck(4)]
    assert victims([quota("owner", 4), quota("borrower", 4)], pods, n=4, m=4) == [None]


@pytest.mark.parametrize(("deadline", "expected"), [(NOW + 30, set()), (NOW - 60, {"b"}), (NOW + 9999, {"b"})])
def test_a_leaving_pod_counts_as_room_unless_it_is_stuck_or_in_no_hurry(deadline, expected):
    pods = [pod_info("a", "borrower", 2, "n", deadline=deadline), pod_info("b", "borrower", 2, "n"), stuck(2)]
    assert victims(OWNER_AND_BORROWER, pods, n=4) == [expected]


def test_an_admitted_pod_that_is_larger_than_any_node_keeps_nobody_waiting():
    assert admitted(snapshot_of(OWNER_AND_BORROWER, [stuck(8), gated("job", "borrower", 4)], n=4, m=4)) == ["job"]
    pods = [pod_info("a", "borrower", 4, "n"), pod_info("b", "borrower", 4, "m"), stuck(6, "giant"), stuck(4)]
    assert victims([quota("owner", 6), quota("borrower", 2)], pods, n=4, m=4) in ([None, {"a"}], [None, {"b"}])


def test_claimants_together_take_back_no_more_than_their_quota_is_entitled_to():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "n"), stuck(2, "one"), stuck(2, "two")]
    assert victims([quota("owner", 3), quota("borrower", 1)], pods, n=4) == [{"a"}, None]


def test_a_quota_s_own_unschedulable_pods_do_not_make_its_running_ones_borrowers():
    pods = [
        pod_info("a", "borrower", 2, "n"),
        pod_info("b", "borrower", 2, "m"),
        pod_info("c", "borrower", 3, unschedulable=True),
    ]
    assert victims([quota("owner", 4), quota("borrower", 4)], [*pods, stuck(4)], n=4, m=4) == [None]


def test_two_claimants_do_not_count_on_the_same_room():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "n"), stuck(2, "one"), stuck(2, "two")]
    assert victims(OWNER_AND_BORROWER, pods, n=4) == [{"a"}, {"b"}]


def test_a_reclaim_that_a_budget_would_stop_half_way_is_not_begun():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "n"), stuck(4)]
    for allowed, expected in ((1, None), (2, {"a", "b"})):
        budgets = [msgspec.convert({"status": {"disruptionsAllowed": allowed}}, DisruptionBudget)]
        assert victims(OWNER_AND_BORROWER, pods, lambda _, budgets=budgets: budgets, n=4) == [expected]


@given(forests(5), st.lists(st.integers(4, 16), min_size=1, max_size=3), st.data())
def test_quotas_do_not_evict_each_other_in_turns(quotas, sizes, data):
    """Pods arrive one by one. Each victim is replaced at once, and a model scheduler binds what fits."""
    drawn = data.draw(st.lists(st.tuples(st.sampled_from(leaves(quotas)), st.integers(1, 8)), max_size=12))
    nodes, pods = {f"n{n}": size for n, size in enumerate(sizes)}, {}

    def step():
        snapshot = snapshot_of(quotas, pods.values(), **nodes)
        before = dict(pods)
        for each in decide(snapshot).admitted:
            pods[each.key] = replace(each, waiting=False, unschedulable=True)
        for each in [pod for pod in pods.values() if pod.unschedulable]:
            for name, size in nodes.items():
                if sum(pod.amounts[GPU] for pod in pods.values() if pod.node == name) + each.amounts[GPU] <= size:
                    pods[each.key] = replace(each, node=name, unschedulable=False)
                    break
        snapshot = snapshot_of(quotas, pods.values(), **nodes)
        for each in find_claimants(snapshot, decide(snapshot)) if pods == before else ():
            if (
                plan := ReclaimPlanner(snapshot, accounting_of(pods.values(), **nodes), lambda _: [], NOW).plan(
                    each, nodes
                )
            ) and plan.victims:
                pods.update({v.key: replace(v, node="", waiting=True, unschedulable=False) for v in plan.victims})
                pods[each.key] = replace(each, node=plan.node, waiting=False, unschedulable=False)
                break
        return pods != before

    for number, (team, size) in enumerate(drawn):
        pods[team, str(number)] = gated(str(number), team, size, created=number)
        assert not all(step() for _ in range(40))


def test_placement_follows_pod_affinity_and_spread():
    nodes = [node(name, {"zone": zone}) for name, zone in (("a", "1"), ("b", "1"), ("c", "2"))] + [node("d")]
    peer = msgspec.convert({"metadata": {"labels": {"app": "web"}}, "spec": {"nodeName": "a"}}, Pod)
    term = {"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "web"}}}
    required = {"requiredDuringSchedulingIgnoredDuringExecution": [term]}

    def allowed(**spec):
        pod = {"metadata": {"namespace": "shop", "labels": {"app": "web"}}, "spec": spec}
        return "".join(Placement(pod).nodes(Cluster(nodes, list, lambda ns: [peer] if ns == "shop" else [])))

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
    found = counts.countable(msgspec.convert(groups, list[counts.ApiGroup]), {"count/a.down.io", "count/b.gone.io"})
    assert found == {"count/secrets", "count/a.down.io"}


def test_a_cap_on_the_native_pair_alone_is_named_unless_another_caps_the_batch_resources():
    def native(namespace, *keys):
        body = {"metadata": {"name": "compute", "namespace": namespace}, "spec": {"hard": dict.fromkeys(keys, "1")}}
        return msgspec.convert(body, ResourceQuota)

    elastic = [
        quota("top", max={"coloc.dev/batch-cpu": "1"}),
        quota("leaf", parent="top", namespaces=("covered",), max={"cpu": "1", "memory": "1Gi"}),
    ]
    found = uncapped_quotas(
        [native("covered", "cpu"), native("open", "requests.cpu"), native("other", "pods")], elastic
    )
    assert list(map(str, found)) == [
        "elasticquota/leaf does not cap batch pods; add coloc.dev/batch-memory",
        "resourcequota/compute -n open does not cap batch pods; add requests.coloc.dev/batch-cpu",
    ]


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
