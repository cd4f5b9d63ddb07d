"""The decisions that the controller takes while a migration runs."""

from datetime import UTC, datetime

import msgspec
import pytest
from msgspec.structs import replace

from coloc import config
from coloc.kube.objects import Condition, Metadata, Owner, Pod, ResourceQuota, timestamp
from coloc.migration import loans, placement, steps
from coloc.migration.api import (
    FOLLOWS,
    MARK,
    ROLE,
    STRANDED,
    Impossible,
    Loan,
    Migration,
    MigrationSpec,
    MigrationStatus,
    Phase,
    PodRef,
    Step,
    Strategy,
    Subject,
    SubjectKind,
    Waiting,
    WholePod,
)
from coloc.migration.loans import MigrationPods
from coloc.migration.steps import CandidateAction

DEFAULTS = config.Config().migration
NOW = 1_000_000
CORE = {"requests.cpu": 1000, "pods": 1}
LOANS = (Loan("q", {"cpu": "1"}),)
PLACEHOLDER = "coloc-migration-m"


def at(seconds):
    return datetime.fromtimestamp(NOW + seconds, UTC)


def migration(uid="m", namespace="shop", to="", **status):
    running = MigrationStatus(
        phase=Phase.RUNNING,
        step=Step.REPLACING,
        strategy=Strategy.SURGE,
        owner=Owner("apps/v1", "ReplicaSet", "web", "web"),
        source=PodRef("old", "old", "a"),
        deadline=at(0),
        grace_seconds=30,
        replicas=2,
        source_size=CORE,
        target_size=CORE,
        quotas=("q",),
    )
    return Migration(Metadata(uid, namespace, uid), MigrationSpec(target_node=to), replace(running, **status))


def whole(name, node="", owner="web", mark="m", created=0, ends=None, cpu="1", gate="", phase="Running", **conditions):
    metadata = {
        "name": name,
        "uid": name,
        "labels": {MARK: mark} if mark else {},
        "creationTimestamp": timestamp(NOW + created),
        "deletionTimestamp": None if ends is None else timestamp(NOW + ends),
        "ownerReferences": [{"apiVersion": "v1", "kind": "ReplicaSet", "name": "x", "uid": owner, "controller": True}],
    }
    spec = {
        "nodeName": node,
        "containers": [{"name": "main", "resources": {"requests": {"cpu": cpu}}}],
        "schedulingGates": [{"name": gate}] if gate else [],
    }
    status = {"phase": phase, "conditions": [{"type": kind} | fields for kind, fields in conditions.items()]}
    return WholePod.of({"metadata": metadata, "spec": spec, "status": status})


def pod(*args, **kwargs) -> Pod:
    return whole(*args, **kwargs).pod


READY = {"status": "True", "lastTransitionTime": timestamp(NOW)}
UNSCHEDULABLE = {"status": "False", "reason": "Unschedulable", "message": "0/2 nodes. preemption: no victims"}


def names(pods):
    return [each.name for each in pods]


def verdict(check, *args, **kwargs):
    """What the check waits for, the reason for which it fails, or nothing."""
    try:
        check(*args, **kwargs)
    except Waiting as waiting:
        return str(waiting)
    except Impossible as error:
        return error.reason
    return ""


def test_a_migration_with_values_of_another_version_is_read_and_written_back_unchanged():
    stored = {
        "spec": {"subject": {"kind": "Sandbox"}},
        "status": {"phase": "Paused", "step": "Copying", "outcome": "Skipped", "strategy": "checkpoint"},
    }
    assert msgspec.to_builtins(msgspec.convert(stored, Migration)) == stored


@pytest.mark.parametrize(("recorded", "chosen"), [("", "first"), ("second", "second"), ("failed", "first")])
def test_the_replacement_is_the_recorded_pod_or_else_the_owners_oldest_living_one(recorded, chosen):
    move = migration(replacement=PodRef(recorded, recorded))
    unfit = [pod(PLACEHOLDER), pod("failed", phase="Failed"), pod("dying", ends=5), pod("x", owner="other")]
    candidates = steps.candidates(move, [*unfit, pod("first"), pod("second")])
    assert steps.choose(move, candidates).name == chosen
    assert steps.choose(move, steps.candidates(move, unfit)) is None


def test_an_unmarked_pod_is_a_candidate_only_if_its_owner_made_it_after_the_start():
    before = [pod("older", mark="", created=-9), pod("old", mark=""), pod("same-second", mark="")]
    move = migration(newest_siblings=steps.newest_siblings(migration(), before))
    after = [pod("later", mark="", created=2), pod("tie", mark=""), pod("marked"), pod("x", mark="", owner="other")]
    assert names(steps.unmarked_candidates(move, before + after)) == ["tie", "later"]


@pytest.mark.parametrize(
    ("status", "action"),
    [
        ({}, CandidateAction.RESTORE),
        ({"loans": LOANS}, CandidateAction.DELETE),
        ({"loans": LOANS, "strategy": Strategy.LIVE}, CandidateAction.KEEP),
    ],
)
def test_other_candidates_are_deleted_only_if_they_may_be_using_a_loan(status, action):
    assert steps.action_for_others(migration(**status).status) is action


@pytest.mark.parametrize(
    ("node", "to", "wrong"), [("a", "", True), ("b", "", False), ("b", "c", True), ("c", "c", False), ("", "c", False)]
)
def test_a_replacement_is_misplaced_on_the_sources_node_or_off_the_target(node, to, wrong):
    assert bool(steps.misplacement(migration(to=to), pod("new", node))) == wrong


@pytest.mark.parametrize(
    ("new", "what"),
    [
        (pod("new", gate="example.com/gate"), "to pass the gate example.com/gate"),
        (pod("new"), "to be scheduled"),
        (pod("new", PodScheduled=UNSCHEDULABLE), "to be scheduled: 0/2 nodes."),
        (pod("new", "b"), "to be ready on b"),
    ],
)
def test_a_pod_that_is_not_ready_says_what_it_waits_for(new, what):
    assert verdict(steps.check_available, new, 0, NOW) == f"pod/new {what}"


@pytest.mark.parametrize(("ready_for", "what"), [(9, "pod/new to stay ready for 10s"), (10, "")])
def test_a_replacement_is_available_after_min_ready_seconds(ready_for, what):
    assert verdict(steps.check_available, pod("new", "b", Ready=READY), 10, NOW + ready_for) == what


@pytest.mark.parametrize(
    ("stranded", "since", "new", "what"),
    [
        ("True", -30, pod("new"), "pod/new to be scheduled"),
        ("True", -31, pod("new"), "NoRoom"),
        ("False", -31, pod("new", "b", Ready=READY), ""),
        ("False", -31, pod("new", "b", phase="Succeeded"), ""),
    ],
)
def test_a_replacement_may_be_unschedulable_for_half_a_minute(stranded, since, new, what):
    status = migration(conditions=(Condition(STRANDED, stranded, last_transition_time=at(since)),)).status
    assert verdict(steps.check_ready, status, new, NOW) == what


@pytest.mark.parametrize(
    ("late", "source_stays", "expired"), [(0, True, False), (1, True, True), (30, False, False), (31, False, True)]
)
def test_an_evicted_source_gets_its_grace_period_past_the_deadline(late, source_stays, expired):
    assert steps.has_expired(migration(), NOW + late, source_stays=source_stays) == expired


def test_a_rollback_is_stuck_two_grace_periods_past_the_deadline():
    assert [steps.rollback_is_stuck(migration(), NOW + late) for late in (60, 61)] == [False, True]


@pytest.mark.parametrize(
    ("beyond", "status", "lingers", "shortened"),
    [
        (0, {"loans": LOANS}, False, False),
        (1, {"loans": LOANS}, True, True),
        (1, {}, True, False),
        (1, {"loans": LOANS, "strategy": Strategy.LIVE}, True, False),
    ],
)
def test_a_long_grace_period_is_cut_only_for_a_loan_and_never_for_a_vm(beyond, status, lingers, shortened):
    arguments = migration(**status).status, pod("old", ends=30 + DEFAULTS.max_timeout + beyond), DEFAULTS, NOW
    assert (steps.lingers(*arguments), steps.must_shorten_grace(*arguments)) == (lingers, shortened)


def other(namespace, node, to=""):
    return migration("other", namespace, to, owner=Owner("", "", "db", "db"), source=PodRef("db", "db", node))


ONE_AT_A_TIME = config.parse("migration: {maxPerNode: 1, maxPerNamespace: 1}").migration


@pytest.mark.parametrize(
    ("running", "what"),
    [
        (other("lab", "c"), ""),
        (migration("other"), "migration/other of the same workload"),
        (other("shop", "c"), "its turn in the namespace (migration.maxPerNamespace)"),
        (other("lab", "a"), "its turn on a (migration.maxPerNode)"),
        (other("lab", "c", to="b"), "its turn on b (migration.maxPerNode)"),
    ],
)
def test_a_migration_waits_for_its_workload_its_namespace_and_both_its_nodes(running, what):
    assert verdict(steps.check_turn, migration(to="b"), pod("old", "a"), None, [running], ONE_AT_A_TIME) == what


def test_a_migration_that_follows_kubevirts_own_does_not_wait_for_its_node():
    follower = Migration(Metadata(annotations={FOLLOWS: "drain"}), MigrationSpec(Subject(SubjectKind.VM)))
    assert verdict(steps.check_turn, follower, pod("old", "a"), None, [other("lab", "a")], ONE_AT_A_TIME) == ""


@pytest.mark.parametrize(
    ("outcome", "source", "delete", "restore", "await_end"),
    [
        (Phase.FAILED, pod("old"), [PLACEHOLDER, "bound", "pinned", "gated"], ["old"], []),
        (Phase.FAILED, pod("old", mark=""), [PLACEHOLDER, "bound", "pinned", "gated"], [], []),
        (Phase.FAILED, pod("old", ends=5), [PLACEHOLDER, "pinned"], ["bound", "gated"], ["old"]),
        (Phase.SUCCEEDED, None, [PLACEHOLDER], ["bound", "pinned", "gated"], []),
    ],
)
def test_a_rollback_keeps_the_source_if_it_stays_and_else_the_new_pods(outcome, source, delete, restore, await_end):
    marked = [pod(PLACEHOLDER, "b"), pod("bound", "b"), pod("pinned"), pod("gated", gate=MARK)]
    cleanup = steps.cleanup(migration(outcome=outcome), source, marked)
    assert (names(cleanup.delete), names(cleanup.restore), names(cleanup.await_end)) == (
        delete,
        restore,
        delete + await_end,
    )


def full_quota(name="q", **metadata):
    hard = {"cpu": "1"}
    manifest = {"metadata": {"name": name} | metadata, "spec": {"hard": hard}, "status": {"hard": hard, "used": hard}}
    return msgspec.convert(manifest, ResourceQuota)


def request_of(source, others=()):
    own = MigrationPods.of(migration(), source.pod, [], NOW)
    return loans.request_of(own, source, full_quota(), [own, *others], CORE)


def terms_for(source, quotas, **status):
    own = MigrationPods.of(migration(**status), source.pod if source else None, [], NOW)
    return loans.terms_for(own, source, quotas, DEFAULTS, [own], CORE)


def test_a_loan_request_counts_the_other_migrations_under_the_same_quota():
    waiting = MigrationPods(migration("waiting"), pod("a"), [])
    doubled = MigrationPods(migration("doubled"), pod("b"), [pod("c")])
    elsewhere = MigrationPods(migration("elsewhere", quotas=("r",)), pod("d"), [])
    request = request_of(whole("old"), [waiting, doubled, elsewhere])
    assert (request.awaited, request.others_awaited, request.doubled, request.enlarged) == (CORE, CORE, CORE, False)
    assert not any(request.growth.values())


def test_growth_that_comes_from_resizing_the_source_down_is_the_tenants_own():
    request = request_of(whole("old", cpu="400m"))
    assert (request.growth["requests.cpu"], request.enlarged) == (600, True)


def test_settled_usage_leaves_out_a_stand_in_only_while_its_source_counts():
    pods = [pod("old"), pod("new"), pod("done", phase="Succeeded")]
    assert loans.settled_usage(pods, [MigrationPods(migration(), pods[0], [pods[1]])], NOW) == CORE
    assert loans.settled_usage(pods[1:], [MigrationPods(migration(), None, [pods[1]])], NOW) == CORE


def test_only_the_quotas_that_count_the_new_copy_lend_and_not_again_once_the_source_has_gone():
    quotas = [full_quota(), full_quota("r")]
    terms = terms_for(whole("old"), quotas)
    assert loans.recorded(migration().status, terms) == LOANS
    assert terms_for(None, quotas, loans=LOANS) == []


@pytest.mark.parametrize(("ends", "reason"), [(None, "QuotaDoesNotLend"), (5, "")])
def test_a_quota_that_does_not_lend_fails_the_move_only_while_the_source_stays(ends, reason):
    quota = full_quota(labels={"coloc.dev/lend": "false"})
    assert verdict(terms_for, whole("old", ends=ends), [quota]) == reason


@pytest.mark.parametrize(
    ("revision", "replicas", "replaced", "reason"),
    [("1", 2, False, ""), ("2", 2, True, "RolloutStarted"), ("1", 1, False, "ScaledDown"), ("1", 1, True, "")],
)
def test_a_surge_stops_for_a_rollout_and_for_a_scale_down_before_its_replacement(revision, replicas, replaced, reason):
    key = "deployment.kubernetes.io/revision"
    replica_set = {"metadata": {"annotations": {key: "1"}}, "spec": {"replicas": replicas}}
    deployment = {"metadata": {"name": "web", "annotations": {key: revision}}}
    assert verdict(steps.check_unchanged, migration().status, replica_set, deployment, replaced=replaced) == reason


THIRD = migration(source=PodRef("web-2")).status


@pytest.mark.parametrize(
    ("spec", "waits"),
    [({}, "pod/web-0"), ({"ordinals": {"start": 1}}, ""), ({"podManagementPolicy": "Parallel"}, "")],
)
def test_an_ordered_statefulset_needs_its_earlier_pods_ready(spec, waits):
    owner = {"kind": "StatefulSet", "spec": {"podManagementPolicy": "OrderedReady"} | spec}
    pods = [pod("web-0", ends=5, Ready=READY), pod("web-1", Ready=READY), pod("web-3")]
    assert verdict(steps.check_predecessors, THIRD, owner, pods).partition(" ")[0] == waits


@pytest.mark.parametrize(
    ("owner", "reason"),
    [
        ({"kind": "StatefulSet", "spec": {"replicas": 3}}, ""),
        ({"kind": "StatefulSet", "spec": {"replicas": 2}}, "ScaledDown"),
        ({"kind": "ReplicaSet", "spec": {"replicas": 2}}, ""),
        ({"kind": "ReplicaSet", "spec": {"replicas": 1}}, "ScaledDown"),
        ({"kind": "Job", "status": {"conditions": [{"type": "Suspended", "status": "False"}]}}, ""),
        ({"kind": "Job", "status": {"conditions": [{"type": "Suspended", "status": "True"}]}}, "JobStopped"),
    ],
)
def test_a_reserve_stops_when_its_owner_will_create_no_replacement(owner, reason):
    assert verdict(steps.check_still_wanted, THIRD, owner) == reason


def test_a_dry_run_of_a_marked_source_is_unmarked_unbound_and_has_its_owner():
    manifest = placement.dry_run_manifest(whole("old", "a"), None)
    metadata = manifest["metadata"]
    assert (metadata["labels"], metadata["annotations"]) == ({}, {ROLE: "rehearsal"})
    assert metadata["ownerReferences"][0]["uid"] == "web"
    assert "nodeName" not in manifest["spec"]


def test_only_an_error_about_the_pod_itself_ends_a_migration_at_its_dry_run():
    exceeded = "exceeded quota: q, requested: cpu=1, used: cpu=1, limited: cpu=1"
    assert placement.interpret_dry_run_error(403, exceeded).refusal.quota == "q"
    assert placement.interpret_dry_run_error(403, 'cannot create resource "pods"') == placement.DryRunResult()
    assert placement.interpret_dry_run_error(500, "etcd is down") is None
    assert verdict(placement.interpret_dry_run_error, 403, "violates PodSecurity") == "ReplacementRefused"
