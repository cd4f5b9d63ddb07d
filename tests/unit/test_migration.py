import copy
import json
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc import config
from coloc.errors import BadInput
from coloc.kube import quantity, resourcequota, scheduling
from coloc.kube.fit import Cluster
from coloc.kube.objects import (
    Metadata,
    NodeRequirement,
    NodeSelectorTerm,
    Owner,
    Pod,
    PodSpec,
    to_json,
)
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.storage import ClaimSpec, VolumeClaim
from coloc.migration import api, loans, placement, plan
from coloc.migration.admission import pod_objection, vouches_for
from coloc.migration.api import (
    DETACHED,
    LOANS,
    MARK,
    Impossible,
    Migration,
    MigrationSpec,
    MigrationStatus,
    PodRef,
    WholePod,
)
from coloc.migration.kubevirt import Instance
from coloc.migration.loans import MigrationPods
from coloc.migration.placement import MigrationInputs
from tests.support import typed

DEFAULTS = config.Config().migration
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def quota(hard, used=None, annotation=None):
    return typed.resource_quota(hard, used, annotations={LOANS: annotation} if annotation else {})


def applied(before, patch):
    if patch is None:
        return before
    return quota({**before.spec.hard, **patch["spec"]["hard"]}, None, patch["metadata"]["annotations"][LOANS])


def manifest(uid="old", cpu="1", kind="ReplicaSet", labels=None, **spec):
    owner = {"apiVersion": "apps/v1", "kind": kind, "name": "web", "uid": "owner", "controller": True}
    labels = {"app": "web", "pod-template-hash": "1"} | (labels or {})
    return {
        "metadata": {"name": uid, "uid": uid, "namespace": "shop", "labels": labels, "ownerReferences": [owner]},
        "spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": cpu}}}], "nodeName": "a"} | spec,
        "status": {"phase": "Running"},
    }


def inputs(rolling=False, **spec):
    pod = manifest(**spec)
    template = {"spec": {key: value for key, value in pod["spec"].items() if key != "nodeName"}}
    owner = {"kind": "ReplicaSet", "metadata": {"name": "web"}, "spec": {"replicas": 2, "template": template}}
    status = {"replicas": 2, "updatedReplicas": 2 - rolling}
    deployment = {"metadata": {}, "spec": {"replicas": 2, "strategy": {"type": "RollingUpdate"}}, "status": status}
    return MigrationInputs(WholePod.of(pod), owner=owner, deployment=deployment)


def budget(selector=None, **spec):
    spec["selector"] = {"matchLabels": selector or {"app": "web"}}
    return msgspec.convert({"metadata": {"name": "b"}, "spec": spec}, DisruptionBudget)


def node(name="b", labels=None, **spec):
    return typed.node(name, {"cpu": "4", "pods": "110"}, labels=labels, **spec)


def reason(given_inputs, nodes=None, spec=None):
    with pytest.raises(Impossible) as caught:
        plan.decide(spec or MigrationSpec(), given_inputs, nodes, DEFAULTS)
    return caught.value.reason


@given(
    st.sampled_from(["1500m", "1k", "1e3", "0"]),
    st.sampled_from(["1Gi", "1G", "1536Mi", "1500m"]),
    st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(["cpu", "memory"]), st.integers(0, 2**40))),
)
def test_loans_in_any_order_end_in_the_original_strings(cpu, memory, steps):
    original = {"cpu": cpu, "memory": memory}
    current, out = quota(original), {}
    for uid, key, amount in steps:
        if amount:
            out[uid] = {key: amount}
            current = applied(current, loans.lend(current, uid, uid, out[uid]))
        else:
            out.pop(uid, None)
            current = applied(current, loans.take_back(current, keep=out))
        assert quantity.amounts(current.spec.hard) == quantity.summed([quantity.amounts(original), *out.values()])
    current = applied(current, loans.take_back(current, keep=()))
    assert (current.spec.hard, current.annotations) == (original, {})


def test_a_limit_that_someone_edited_is_the_base_of_the_next_loan():
    lent = applied(quota({"cpu": "2"}), loans.lend(quota({"cpu": "2"}), "m", "m", {"cpu": 1000}))
    edited = quota({"cpu": "5"}, annotation=lent.annotations[LOANS])
    again = applied(edited, loans.lend(edited, "m", "m", {"cpu": 500}))

    assert again.spec.hard == {"cpu": "5500m"}
    assert applied(again, loans.take_back(again, keep=())).spec.hard == {"cpu": "5"}


_LENT = st.dictionaries(
    st.sampled_from("abc"),
    st.dictionaries(st.sampled_from(["pods", "memory"]), st.integers(1, 999), min_size=1),
    min_size=1,
)


def ledger_of(lent):
    """The `spec.hard` and the ledger of a quota that had 5 of everything before these loans."""
    hard = {key: str(5 + amount) for key, amount in quantity.summed(lent.values()).items()}
    entries = [
        {"migration": f"move-{uid}", "uid": uid, "amounts": {key: str(amount) for key, amount in amounts.items()}}
        for uid, amounts in lent.items()
    ]
    return hard, {"hard": {key: {"original": "5", "raised": text} for key, text in hard.items()}, "loans": entries}


@given(_LENT, st.sets(st.sampled_from(["pods", "memory"])))
def test_a_valid_ledger_gives_each_loan_but_those_on_a_limit_that_someone_edited(lent, edited):
    hard, stored = ledger_of(lent)
    current = quota(hard | dict.fromkeys(edited, "1"), annotation=json.dumps(stored))
    read = loans.read_ledger(current)
    assert read.original(current) == dict.fromkeys(hard, "5") | dict.fromkeys(edited, "1")
    for uid, amounts in lent.items():
        assert read.lent_to(uid) == {key: amount for key, amount in amounts.items() if key not in edited}


@given(_LENT, st.sampled_from(["x", "-1", "", 1, None]), st.data())
def test_one_bad_amount_in_a_valid_ledger_is_a_clear_error(lent, bad, data):
    hard, stored = ledger_of(lent)
    parts = [*stored["hard"].values(), *(entry["amounts"] for entry in stored["loans"])]
    part = data.draw(st.sampled_from(parts))
    part[data.draw(st.sampled_from(list(part)))] = bad
    with pytest.raises(BadInput, match="resourcequota/q has an unreadable"):
        loans.read_ledger(quota(hard, annotation=json.dumps(stored)))


_NAMES = st.sampled_from(["hard", "loans", "cpu", "original", "raised", "migration", "uid", "amounts", "1", "-1", "x"])
_JSON = st.recursive(_NAMES | st.integers(), lambda inner: st.lists(inner) | st.dictionaries(_NAMES, inner))


@given(st.text(min_size=1) | _JSON.map(json.dumps))
def test_no_annotation_raises_anything_but_a_clear_error(text):
    try:
        loans.read_ledger(quota({"cpu": "1"}, annotation=text))
    except BadInput as error:
        assert "resourcequota/q has an unreadable" in str(error)


@given(st.integers(1, 10**6), st.text())
def test_a_refusal_yields_the_usage_that_it_names_and_never_a_negative_one(millicores, text):
    def read(cpu):
        return resourcequota.parse_refusal(f"exceeded quota: q, requested: cpu={cpu}, used: cpu=1, limited: cpu=1")

    assert read(f"{millicores}m").requested == {"requests.cpu": millicores}
    assert read(f"-{millicores}m") is None
    assert (found := read(text)) is None or min(found.requested.values()) >= 0


def test_a_refusal_is_read_under_canonical_keys():
    message = 'pods "x" is forbidden: exceeded quota: q, requested: cpu=1500m,count/pods=1, used: cpu=1, limited: cpu=2'
    assert resourcequota.parse_refusal(message) == resourcequota.QuotaRefusal("q", {"requests.cpu": 1500, "pods": 1})


@pytest.mark.parametrize(
    ("used", "others", "lent"),
    [("1", 0, {}), ("3500m", 0, {"cpu": 500}), ("6", 0, {"cpu": 3000}), ("3", 700, {"cpu": 700})],
)
def test_a_loan_is_only_what_is_short(used, others, lent):
    request = loans.LoanRequest({"requests.cpu": 1000}, others_awaited={"requests.cpu": others})
    assert (
        loans.calculate(
            quota({"cpu": "4", "secrets": "0"}, {"cpu": used, "secrets": "1"}), "m", request, DEFAULTS
        ).amounts
        == lent
    )


def test_a_target_that_the_quota_counts_before_it_can_be_listed_is_no_overrun():
    request = loans.LoanRequest({"requests.cpu": 1200}, growth={"requests.cpu": 200}, settled={"requests.cpu": 1000})
    assert loans.calculate(quota({"cpu": "1"}, {"cpu": "2200m"}), "m", request, DEFAULTS).warning.endswith("cpu=1200m")


def test_max_loan_caps_both_sides_of_a_resource_and_is_checked_on_load():
    capped = config.parse("migration: {maxLoan: {cpu: 2, limits.cpu: 4}}").migration
    assert [capped.cap(key) for key in ("cpu", "requests.cpu", "limits.cpu", "memory")] == [2000, 2000, 4000, None]
    with pytest.raises(BadInput, match="not a quantity"):
        config.parse("migration: {maxLoan: {cpu: lots}}")


@pytest.mark.parametrize(
    ("given_inputs", "why"),
    [
        (inputs(), ""),
        (inputs(affinity={"podAntiAffinity": {REQUIRED: [{"topologyKey": "kubernetes.io/hostname"}]}}), ""),
        (
            inputs(
                topologySpreadConstraints=[{"topologyKey": "coloc.dev/lending", "whenUnsatisfiable": "DoNotSchedule"}]
            ),
            "",
        ),
        (inputs(affinity={"podAntiAffinity": {REQUIRED: [{"topologyKey": "zone"}]}}), "over zone"),
        (inputs(rolling=True), "rolling out"),
        (replace(inputs(), claims=[VolumeClaim(Metadata("d"), ClaimSpec(("ReadWriteOnce",)))]), "pvc/d"),
        (replace(inputs(), services=["s"]), "service/s"),
        (replace(inputs(), budgets=[budget({"pod-template-hash": "1"}, minAvailable=1)]), "poddisruptionbudget/b"),
    ],
)
def test_a_pod_surges_unless_overlap_is_wrong(given_inputs, why):
    planned = plan.decide(MigrationSpec(), given_inputs, None, DEFAULTS)
    assert (planned.status.strategy, why in planned.no_overlap) == ("reserve" if why else "surge", True)


@pytest.mark.parametrize(
    ("selector", "drops"), [({api.HASH: "1"}, True), ({api.HASH: "2"}, False), ({"app": "web"}, False), ({}, False)]
)
def test_a_service_drops_a_detached_pod_only_if_it_selects_it_by_its_hash(selector, drops):
    assert api.selects_on_hash(selector, inputs().source.pod) is drops


@pytest.mark.parametrize(
    ("surge", "strategy"), [(0, "reserve"), ("0%", "reserve"), (10, "surge"), ("1%", "surge"), ("100%", "surge")]
)
def test_only_a_max_surge_of_zero_forbids_the_second_copy(surge, strategy):
    given_inputs = inputs()
    given_inputs.deployment["spec"]["strategy"]["rollingUpdate"] = {"maxSurge": surge}
    assert plan.decide(MigrationSpec(), given_inputs, None, DEFAULTS).status.strategy == strategy


_BY_ZONE = {"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "web"}}}
_SPREAD = _BY_ZONE | {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
_APART = {"affinity": {"podAntiAffinity": {REQUIRED: [_BY_ZONE]}}}
_OVER_ALL_NODES = {"topologySpreadConstraints": [_SPREAD | {"nodeAffinityPolicy": "Ignore"}]}


@pytest.mark.parametrize(
    ("rules", "replicas", "other_zone", "strategy"),
    [
        ({"topologySpreadConstraints": [_SPREAD]}, 3, "x", "surge"),
        (_APART, 1, "y", "surge"),
        (_APART, 1, "x", "reserve"),
        (_OVER_ALL_NODES, 1, "y", "surge"),
        (_OVER_ALL_NODES, 3, "y", "reserve"),
    ],
)
def test_a_rule_over_zones_forbids_a_surge_only_if_the_source_is_in_the_way(rules, replicas, other_zone, strategy):
    given_inputs = inputs(**rules)
    given_inputs.owner["spec"]["replicas"] = replicas
    nodes = [node("a", {"zone": "x"}), node("b", {"zone": other_zone})]
    cluster = Cluster.of(nodes, list, [given_inputs.source.pod])
    assert plan.decide(MigrationSpec(), given_inputs, nodes, DEFAULTS, cluster).status.strategy == strategy


_TERM = st.builds(
    lambda key, operator, value: {"matchExpressions": [{"key": key, "operator": operator, "values": [value]}]},
    *map(st.sampled_from, (["zone", "rack"], ["In", "NotIn"], "xyz")),
)
_NODE = st.builds(node, labels=st.dictionaries(st.sampled_from(["zone", "rack"]), st.sampled_from("xyz")))


@given(st.lists(st.lists(_TERM, min_size=1, max_size=4), max_size=8), st.lists(_NODE, max_size=6), _NODE)
def test_volumes_confine_a_placeholder_to_the_same_nodes_in_few_terms(volumes, nodes, later):
    volumes = msgspec.convert(volumes, tuple[scheduling.NodeSelectorTerms, ...])
    terms = placement.pinned(PodSpec(), "a", "", volumes, nodes).required.node_selector_terms
    assert len(terms) <= 16
    by_volumes = scheduling.Constraints(volumes=volumes)
    for each in nodes:
        assert scheduling.matches(each, terms) == (not by_volumes.obstacle(each))
    assert not (scheduling.matches(later, terms) and by_volumes.obstacle(later))


@pytest.mark.parametrize(
    ("rolling", "budgets"),
    [
        (False, [budget(maxUnavailable="0%")]),
        (False, [budget(minAvailable="100%")]),
        (False, [budget(minAvailable=3)]),
        (True, [budget(minAvailable="60%")]),
        (False, [budget(minAvailable=1), budget(minAvailable=1)]),
    ],
)
def test_a_budget_that_could_never_allow_the_eviction_refuses_the_move(rolling, budgets):
    assert reason(replace(inputs(rolling), budgets=budgets)) == "DisruptionBudget"


def test_a_job_that_an_eviction_would_fail_is_not_moved():
    given_inputs = replace(inputs(kind="Job"), deployment=None)
    job = copy.deepcopy(given_inputs.owner) | {"kind": "Job", "status": {"failed": 1}}
    job["spec"]["backoffLimit"] = 1
    assert plan.decide(MigrationSpec(), replace(given_inputs, owner=job), None, DEFAULTS)  # It costs no retry.
    job["spec"]["backoffLimit"] = 0
    assert reason(replace(given_inputs, owner=job)) == "JobWouldFail"


def test_a_pod_with_nowhere_to_go_is_refused_before_anything_happens():
    local = [(NodeSelectorTerm((NodeRequirement("disk", "In", ("a",)),)),)]
    assert reason(replace(inputs(), volumes=local), [node("a", {"disk": "a"}), node()]) == "NoNode"
    assert (
        reason(inputs(), [node(unschedulable=True), node("c", taints=[{"key": "k", "effect": "NoSchedule"}])])
        == "NoNode"
    )
    assert reason(inputs(nodeSelector={"gpu": "yes"}), [node()]) == "NoNode"


def test_a_grace_period_counts_for_no_longer_than_the_longest_timeout():
    slow = inputs(terminationGracePeriodSeconds=10**9)
    assert reason(replace(slow, quotas=[quota({})])) == "GraceTooLong"
    for given_inputs in (slow, replace(slow, quotas=[quota({})], instance=Instance())):
        assert plan.decide(MigrationSpec(), given_inputs, None, DEFAULTS).status.grace_seconds == DEFAULTS.max_timeout


def test_a_vm_does_not_move_in_the_name_of_an_eviction():
    vm = replace(inputs(), instance=Instance())
    with pytest.raises(Impossible) as caught:
        plan.decide_for_eviction(MigrationSpec(), vm, Cluster.of([node("a"), node("b")], list, []), DEFAULTS)
    assert caught.value.reason == "CannotSurge"


@pytest.mark.parametrize(("text", "restored"), [("6d4c7", "6d4c7"), ("no label!", None), ("x" * 64, None)])
def test_a_pod_is_restored_whatever_its_annotation_says(text, restored):
    patch = api.restore(Pod(Metadata(annotations={DETACHED: text})))["metadata"]
    assert (patch["labels"].get(api.HASH), patch["annotations"][DETACHED]) == (restored, None)


def test_a_pin_narrows_every_term_of_the_pods_own_affinity():
    zones = [{"matchExpressions": [{"key": "zone", "operator": "In", "values": [zone]}]} for zone in "xy"]
    spec = {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": zones}}}}
    away = {"matchFields": [{"key": "metadata.name", "operator": "NotIn", "values": ["a"]}]}
    pin = to_json(placement.pinned(msgspec.convert(spec, PodSpec), "a", ""))
    assert pin[REQUIRED]["nodeSelectorTerms"] == [zone | away for zone in zones]


@pytest.mark.parametrize(
    ("uid", "cpu", "enlarged", "vouched"),
    [("new", "2", False, True), ("forged", "1", False, False), ("new", "3", False, False), ("new", "2", True, False)],
)
def test_only_the_recorded_replacement_at_the_usage_of_its_dry_run_is_vouched_for(uid, cpu, enlarged, vouched):
    status = MigrationStatus(
        phase="Running",
        strategy="surge",
        owner=Owner("apps/v1", "ReplicaSet", "web", "owner"),
        source=PodRef("old", "old", "a"),
        replacement=PodRef("new", "new"),
        source_size={"requests.cpu": 1000},
        target_size={"requests.cpu": 2000},
        enlarged=enlarged,
    )
    pod = msgspec.convert(manifest(uid, cpu, labels={MARK: "m"}), Pod)
    migration = Migration(Metadata(uid="m"), status=status)
    assert vouches_for(MigrationPods(migration, Pod(), [pod]), pod) == vouched
    assert not vouches_for(MigrationPods(migration, None, [pod]), pod)


@pytest.mark.parametrize(("source_cpu", "used"), [("1", "2"), ("100m", "1100m")])
def test_quota_freed_by_resizing_the_source_down_is_not_for_other_pods(source_cpu, used):
    own = quota({"cpu": "1500m"})
    patch = loans.lend(own, "m", "m", {"cpu": 500})
    lending = quota(patch["spec"]["hard"], {"cpu": used}, patch["metadata"]["annotations"][LOANS])
    status = MigrationStatus(phase="Running", strategy="surge", source=PodRef("old", "old", "a"), quotas=("q",))
    source, new, other = (
        msgspec.convert(each, Pod) for each in (manifest(cpu=source_cpu), manifest("new"), manifest("x"))
    )
    pods = MigrationPods.of(Migration(Metadata(uid="m"), status=status), source, [new], 0)

    assert pod_objection(lending, other, {"requests.cpu": 500}, [pods]) == ""
    assert pod_objection(lending, other, {"requests.cpu": 900}, [pods]).startswith("exceeded quota: q")


@pytest.mark.parametrize("borrow", [True, False])
def test_a_migration_that_may_not_borrow_cannot_use_the_loan_of_another(borrow):
    patch = loans.lend(quota({"cpu": "2"}), "admins", "admins", {"cpu": 1000})
    lending = quota(patch["spec"]["hard"], {"cpu": "2"}, patch["metadata"]["annotations"][LOANS])
    status = MigrationStatus(
        phase="Running",
        step="Replacing",
        strategy="surge",
        owner=Owner("apps/v1", "ReplicaSet", "web", "owner"),
        source=PodRef("old", "old", "a"),
        target_size={"requests.cpu": 1000},
    )
    source, new = (
        msgspec.convert(each, Pod) for each in (manifest(), manifest("new", labels={MARK: "m"}, nodeName=""))
    )
    pods = MigrationPods.of(Migration(Metadata(uid="m"), MigrationSpec(borrow=borrow), status), source, [], 0)

    assert (pod_objection(lending, new, {"requests.cpu": 1000}, [pods]) == "") == borrow


@pytest.mark.parametrize(
    ("kind", "named", "follows"),
    [("VirtualMachineInstance", "drain", True), ("VirtualMachineInstance", "", False), ("Pod", "drain", False)],
)
def test_only_a_migration_that_starts_no_move_of_its_own_is_free_of_the_limit_per_node(kind, named, follows):
    manifest = {"metadata": {"annotations": {"coloc.dev/follows": named}}, "spec": {"subject": {"kind": kind}}}
    assert bool(msgspec.convert(manifest, Migration).follows) == follows


@pytest.mark.parametrize(("now", "counted"), [(1000, True), (1030, True), (1031, False)])
def test_a_terminating_source_counts_for_one_grace_period_past_its_deletion_timestamp(now, counted):
    source = manifest()
    source["metadata"] |= {"deletionTimestamp": "1970-01-01T00:16:40Z", "deletionGracePeriodSeconds": 30}
    migration = Migration(status=MigrationStatus(source=PodRef("old", "old")))
    assert bool(MigrationPods.of(migration, WholePod.of(source).pod, [], now).source) == counted
