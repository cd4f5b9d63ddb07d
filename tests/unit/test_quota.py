import contextlib
import itertools
from dataclasses import replace
from datetime import UTC, datetime

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc import config
from coloc.errors import BadInput
from coloc.kube.objects import Metadata, Node, Pod, ResourceQuota
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.placement import Cluster, Placement
from coloc.quota import counts, status
from coloc.quota.accounting import Accounting
from coloc.quota.elasticquota import ElasticQuota, ElasticQuotaSpec, ElasticQuotaStatus
from coloc.quota.pod_info import PodInfo
from coloc.quota.reclaim import Reclaimer, claimants
from coloc.quota.shares import entitle
from coloc.quota.snapshot import Snapshot, waiting_in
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


def claim(name, team, gpus, node="", **fields):
    return PodInfo((team, name), f"{team}/{name}", team, {GPU: gpus}, node, **{"preemptible": True} | fields)


def gated(name, team, gpus, **fields):
    return claim(name, team, gpus, waiting=True, **fields)


def node(name, labels=None, **allocatable):
    status = {"allocatable": allocatable, "conditions": [{"type": "Ready", "status": "True"}]}
    return msgspec.convert({"metadata": {"name": name, "labels": labels or {}}, "status": status}, Node)


def room_of(quotas, claims, yielding=(), **nodes):
    ledger = Accounting()
    for name, gpus in nodes.items():
        ledger.put_node(name, node(name, **{GPU: str(gpus), DISK: "10"}))
    for each in claims:
        ledger.put(each.key, each)
    return Snapshot(Tree(quotas), ledger, {}, yielding)


def released(room):
    return [each.key[1] for each in room.admit(waiting_in(room.ledger)).released]


def victims(room, budgets_of=lambda key: []):
    """For each claimant, the names of its victims, or None."""
    reclaimer = Reclaimer(room, budgets_of, NOW)
    plans = [
        reclaimer.plan(each, list(room.ledger.sites)) for each in claimants(room, room.admit(waiting_in(room.ledger)))
    ]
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
    assert released(room_of(quotas, [gated("large", "b", 5), gated("small", "b", 4)], n=10)) == ["small"]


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
    room = room_of(quotas, [gated(str(n), q, size, preemptible=p) for n, (q, size, p) in enumerate(drawn)], n=pool)
    let_in = room.admit(waiting_in(room.ledger)).released
    for each in room.tree.quotas.values():
        beneath = [pod for pod in let_in if each in room.tree.quotas[pod.quota].path()]
        assert sum(pod.amounts[GPU] for pod in beneath) <= each.max.get(GPU, 999)
        firm = [pod for pod in beneath if not pod.preemptible and room.tree.quotas[pod.quota].guarantor(GPU) is each]
        assert sum(pod.amounts[GPU] for pod in firm) <= each.min.get(GPU, 0)


def test_pods_go_by_priority_then_age_past_one_that_can_never_fit():
    line = [gated("giant", "a", 9, priority=9), gated("young", "a", 1, created=2), gated("old", "a", 1, created=1)]
    assert released(room_of([quota("a", most=2)], [*line, gated("urgent", "a", 1, created=3, priority=5)], n=8)) == [
        "urgent",
        "old",
    ]


def test_room_that_the_shares_leave_too_small_for_anyone_is_still_used():
    line = [gated("first", "b", 8, created=1), gated("second", "a", 8, created=2)]
    assert released(room_of([quota("a", 0), quota("b", 0)], line, n=8)) == ["first"]


def test_a_quota_that_is_giving_room_back_releases_only_within_its_min():
    line = [gated("own", "a", 2, created=1), gated("more", "a", 2, created=2)]
    assert released(room_of([quota("a", 2)], line, yielding={"a"}, n=8)) == ["own"]


def test_a_team_s_own_preemptible_pods_do_not_keep_its_service_out():
    pods = [claim("job", "a", 4, "n"), gated("web", "a", 4, preemptible=False), gated("next", "a", 4)]
    assert released(room_of([quota("a", 4)], pods, n=4)) == ["web"]


def test_the_pool_leaves_out_closed_nodes_and_pods_outside_any_quota_but_not_stand_ins():
    pods = [claim("system", "", 3, "n"), claim("placeholder", "", 2, "n", stand_in=True), claim("far", "", 1, "m")]
    ledger = room_of([], pods, n=8, m=8).ledger
    assert ledger.pool[GPU] == 12
    ledger.put_node("m", None)
    assert ledger.pool[GPU] == 5


OWNER_AND_BORROWER = [quota("owner", 100), quota("borrower", 0)]


def stuck(gpus, name="web", **fields):
    return claim(name, "owner", gpus, unschedulable=True, preemptible=False, **fields)


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 3)), min_size=1, max_size=8), st.data())
def test_no_smaller_set_of_victims_would_do(sizes, data):
    total = sum(gpus for gpus, _ in sizes)
    need = {GPU: data.draw(st.integers(1, total)), DISK: data.draw(st.integers(1, 10))}
    pods = [replace(claim(str(n), "borrower", 0, "n"), amounts={GPU: g, DISK: d}) for n, (g, d) in enumerate(sizes)]
    # Demand that waits behind the gate, so that the borrower is entitled to nothing.
    room = room_of(OWNER_AND_BORROWER, [*pods, replace(stuck(0), amounts=need), gated("x", "owner", 999)], n=total)

    def enough(gone):
        staying = [pod for pod in pods if pod.key[1] not in gone]
        return all(sum(p.amounts[r] for p in staying) + need[r] <= most for r, most in ((GPU, total), (DISK, 10)))

    [chosen] = victims(room)
    assert enough(chosen)
    assert not any(map(enough, itertools.combinations([pod.key[1] for pod in pods], len(chosen) - 1)))


def test_the_node_that_takes_the_fewest_evictions_is_chosen():
    pods = [*(claim(f"small-{n}", "borrower", 1, "a") for n in range(4)), claim("large", "borrower", 4, "b")]
    assert victims(room_of(OWNER_AND_BORROWER, [*pods, stuck(4)], a=4, b=4)) == [{"large"}]


def test_a_hundred_borrowers_of_many_sizes_still_get_a_plan_with_no_needless_victim():
    pods = [claim(str(n), "borrower", 1 + n % 3, "n", created=n) for n in range(99)]
    [chosen] = victims(room_of(OWNER_AND_BORROWER, [*pods, stuck(60)], n=198))
    assert len(chosen) == 20


@pytest.mark.parametrize(
    ("pods", "nodes"),
    [
        ([claim("a", "borrower", 4, "n"), claim("b", "borrower", 4, "m"), stuck(6)], {"n": 4, "m": 4}),
        ([claim("a", "borrower", 2, "n"), claim("service", "borrower", 2, "n", preemptible=False), stuck(3)], {"n": 4}),
    ],
    ids=["larger than any node", "a service is in the way"],
)
def test_nothing_is_evicted_unless_that_lets_the_pod_run(pods, nodes):
    assert victims(room_of(OWNER_AND_BORROWER, pods, **nodes)) == [None]


def test_a_quota_within_its_entitlement_is_not_evicted_even_if_the_free_room_is_scattered():
    pods = [claim("a", "borrower", 2, "n"), claim("b", "borrower", 2, "m"), stuck(4)]
    assert victims(room_of([quota("owner", 4), quota("borrower", 4)], pods, n=4, m=4)) == [None]


@pytest.mark.parametrize(("deadline", "expected"), [(NOW + 30, set()), (NOW - 60, {"b"}), (NOW + 9999, {"b"})])
def test_a_leaving_pod_counts_as_room_unless_it_is_stuck_or_in_no_hurry(deadline, expected):
    pods = [claim("a", "borrower", 2, "n", deadline=deadline), claim("b", "borrower", 2, "n"), stuck(2)]
    assert victims(room_of(OWNER_AND_BORROWER, pods, n=4)) == [expected]


def test_a_released_pod_that_is_larger_than_any_node_keeps_nobody_waiting():
    assert released(room_of(OWNER_AND_BORROWER, [stuck(8), gated("job", "borrower", 4)], n=4, m=4)) == ["job"]
    pods = [claim("a", "borrower", 4, "n"), claim("b", "borrower", 4, "m"), stuck(6, "giant"), stuck(4)]
    assert victims(room_of([quota("owner", 6), quota("borrower", 2)], pods, n=4, m=4)) in ([None, {"a"}], [None, {"b"}])


def test_claimants_together_take_back_no_more_than_their_quota_is_entitled_to():
    pods = [claim("a", "borrower", 2, "n"), claim("b", "borrower", 2, "n"), stuck(2, "one"), stuck(2, "two")]
    assert victims(room_of([quota("owner", 3), quota("borrower", 1)], pods, n=4)) == [{"a"}, None]


def test_a_quota_s_own_unschedulable_pods_do_not_make_its_running_ones_borrowers():
    pods = [
        claim("a", "borrower", 2, "n"),
        claim("b", "borrower", 2, "m"),
        claim("c", "borrower", 3, unschedulable=True),
    ]
    assert victims(room_of([quota("owner", 4), quota("borrower", 4)], [*pods, stuck(4)], n=4, m=4)) == [None]


def test_two_claimants_do_not_count_on_the_same_room():
    pods = [claim("a", "borrower", 2, "n"), claim("b", "borrower", 2, "n"), stuck(2, "one"), stuck(2, "two")]
    assert victims(room_of(OWNER_AND_BORROWER, pods, n=4)) == [{"a"}, {"b"}]


def test_a_reclaim_that_a_budget_would_stop_half_way_is_not_begun():
    pods = [claim("a", "borrower", 2, "n"), claim("b", "borrower", 2, "n"), stuck(4)]
    for allowed, expected in ((1, None), (2, {"a", "b"})):
        budgets = [msgspec.convert({"status": {"disruptionsAllowed": allowed}}, DisruptionBudget)]
        assert victims(room_of(OWNER_AND_BORROWER, pods, n=4), lambda _, budgets=budgets: budgets) == [expected]


@given(forests(5), st.lists(st.integers(4, 16), min_size=1, max_size=3), st.data())
def test_quotas_do_not_evict_each_other_in_turns(quotas, sizes, data):
    """Pods arrive one by one. Each victim is replaced at once, and a model scheduler binds what fits."""
    drawn = data.draw(st.lists(st.tuples(st.sampled_from(leaves(quotas)), st.integers(1, 8)), max_size=12))
    nodes, pods = {f"n{n}": size for n, size in enumerate(sizes)}, {}

    def step():
        room = room_of(quotas, pods.values(), **nodes)
        before = dict(pods)
        for each in room.admit(waiting_in(room.ledger)).released:
            pods[each.key] = replace(each, waiting=False, unschedulable=True)
        for each in [pod for pod in pods.values() if pod.unschedulable]:
            for name, size in nodes.items():
                if sum(pod.amounts[GPU] for pod in pods.values() if pod.node == name) + each.amounts[GPU] <= size:
                    pods[each.key] = replace(each, node=name, unschedulable=False)
                    break
        room = room_of(quotas, pods.values(), **nodes)
        for each in claimants(room, room.admit(waiting_in(room.ledger))) if pods == before else ():
            if (plan := Reclaimer(room, lambda _: [], NOW).plan(each, nodes)) and plan.victims:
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
    room = room_of([quota("a", 2), quota("b", max={"cpu": "1"})], [claim("job", "b", 3, "n")], n=8)
    found = status.compute(room.tree.quotas["b"], room, {}, ())
    patch = status.status_patch(found, ElasticQuotaStatus(), "2030-01-01T00:00:00Z")
    assert (patch["used"], patch["borrowed"]) == ({"cpu": "0"}, {GPU: "3"})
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
