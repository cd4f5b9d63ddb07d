"""What is particular to a VM: its timeout, its warnings, its state claim, and whether it is preemptible."""

import msgspec
import pytest

from coloc.config.sections import MigrationConfig
from coloc.kube.objects import Metadata, Pod
from coloc.kube.pods import EVICTABLE
from coloc.kube.storage import VolumeClaim
from coloc.migration import admission, kubevirt, loans, plan
from coloc.migration.api import LOANS, Impossible, Migration, MigrationSpec, MigrationStatus, Step, WholePod
from coloc.migration.kubevirt import MADE_FOR
from coloc.migration.loans import MigrationPods
from coloc.migration.placement import DryRunResult, MigrationInputs
from coloc.quota.pods import info_of
from tests.support import typed

CONFIG = MigrationConfig()
STORAGE, OF_CLASS = "requests.storage", "fast.storageclass.storage.k8s.io/requests.storage"
MI = 2**20


def claim(size="10Mi", made_for="", **spec):
    spec |= {"storageClassName": "fast", "resources": {"requests": {"storage": size}}}
    labels = {MADE_FOR: made_for} if made_for else {}
    return msgspec.convert({"metadata": {"name": "state", "labels": labels}, "spec": spec}, VolumeClaim)


def quota(hard, ledger_text=None, used=None, **spec):
    return typed.resource_quota(hard, used or hard, annotations={LOANS: ledger_text} if ledger_text else {}, **spec)


def patched(before, patch):
    hard = {**before.spec.hard, **patch["spec"]["hard"]}
    return quota(hard, patch["metadata"]["annotations"][LOANS], before.status.used)


def lending(**more):
    full = quota({STORAGE: "10Mi", "pods": "1"})
    return patched(full, loans.lend(full, "move", "m", {STORAGE: 10 * MI} | more))


def vm(*quotas, state=None, **domain):
    launcher = WholePod.of({"metadata": {"name": "launcher", "namespace": "ci"}, "spec": {"nodeName": "a"}})
    instance = msgspec.convert({"spec": {"domain": domain}}, kubevirt.Instance)
    return MigrationInputs(launcher, quotas, instance, state_claim=state)


def moving(uid="m", **status):
    status = {"strategy": "live", "live_migration": "live", "claim_size": claim().usage} | status
    return Migration(Metadata("move", uid=uid), status=MigrationStatus(**status))


@pytest.mark.parametrize(
    ("domain", "asked", "timeout"),
    [
        ({"memory": {"guest": "8Gi"}, "resources": {"requests": {"memory": "1Gi"}}}, "", "32m30s"),
        ({"resources": {"requests": {"memory": 2_000_000_000}}}, "", "15m"),
        ({"memory": {"guest": "64Gi"}}, "", "3h2m30s"),
        ({"memory": {"guest": "64Gi"}}, "3h52m30s", "3h52m30s"),
        ({"memory": {"guest": "7Ei"}}, "", "4166h50m"),
        ({"memory": {"guest": "64Gi"}}, "1m", "1m"),
    ],
)
def test_the_default_timeout_grows_with_the_guest(domain, asked, timeout):
    assert str(plan.timeout_of(MigrationSpec(timeout=asked), vm(**domain).instance, CONFIG)) == timeout


def test_a_timeout_below_kubevirts_own_is_warned_of():
    assert not plan.decide(MigrationSpec(), vm(memory={"guest": "64Gi"}), None, CONFIG).status.warnings
    [warning] = plan.decide(MigrationSpec(timeout="1h"), vm(memory={"guest": "64Gi"}), None, CONFIG).status.warnings
    assert warning.startswith("KubeVirt allows 2h52m30s for a VM of this size, but the timeout is 1h;")
    assert not list(plan.vm_warnings(vm(memory={"guest": "8Gi"}), CONFIG.max_timeout))


@pytest.mark.parametrize(
    ("annotation", "label", "tenants"),
    [
        ("other", "other", False),
        (kubevirt.EVACUATION, "kubevirt.io/outdatedLauncherImage", True),
        (kubevirt.WORKLOAD_UPDATE, "other", True),
        (kubevirt.WORKLOAD_UPDATE, "kubevirt.io/outdatedLauncherImage", False),
    ],
)
def test_a_tenant_can_cause_an_evacuation_or_an_update_but_no_upgrade(annotation, label, tenants):
    live = kubevirt.LiveMigration(Metadata(annotations={annotation: ""}))
    assert kubevirt.tenant_can_cause(live, kubevirt.Instance(Metadata(labels={label: ""}))) is tenants


def test_what_the_old_launcher_keeps_counting_is_warned_of_with_the_way_out():
    assert list(plan.vm_warnings(vm(quota({"count/pods": "5", OF_CLASS: "1Gi"}), state=claim()), CONFIG.timeout)) == [
        "KubeVirt keeps the old launcher pod as Completed, and it still counts under count/pods in resourcequota/q, "
        "and it keeps pvc/state counting in resourcequota/q; "
        "after the move, free that with: kubectl delete pod launcher -n ci"
    ]


@pytest.mark.parametrize("other", [quota({"pods": "5"}), quota({"count/pods": "5"}, scopes=["Terminating"])])
def test_a_quota_that_does_not_count_the_old_launcher_is_not_warned_of(other):
    assert not list(plan.vm_warnings(vm(other, state=claim()), CONFIG.timeout))


def planned_loans(*quotas, config=CONFIG):
    inputs = vm(*quotas, state=claim())
    decided = plan.decide(MigrationSpec(), inputs, None, config)
    return [each.amounts for each in plan.first_loans(MigrationSpec(), decided, inputs, DryRunResult(), config)]


def test_the_plan_borrows_what_the_claim_lacks_from_the_quotas_that_count_claims():
    no_class = {"matchExpressions": [{"scopeName": "VolumeAttributesClass", "operator": "DoesNotExist"}]}
    assert planned_loans(
        quota({STORAGE: "14Mi", "slow.storageclass.storage.k8s.io/requests.storage": "0"}, used={STORAGE: "10Mi"}),
        quota({"count/persistentvolumeclaims": "1"}, scopes=["NotTerminating"]),
    ) == [{STORAGE: 6 * MI}, {}]
    assert planned_loans(quota({OF_CLASS: "10Mi"}, scopeSelector=no_class)) == [{OF_CLASS: 10 * MI}]


@pytest.mark.parametrize(
    ("key", "cap"),
    [
        (STORAGE, "storage"),
        (OF_CLASS, "storage"),
        (OF_CLASS, STORAGE),
        ("count/persistentvolumeclaims", "persistentvolumeclaims"),
    ],
)
def test_max_loan_caps_every_key_for_claims(key, cap):
    with pytest.raises(Impossible, match="maxLoan allows 0"):
        planned_loans(quota({key: "1"}), config=MigrationConfig(max_loan={cap: "0"}))


def test_two_vms_do_not_count_on_the_same_free_storage():
    own, other = (MigrationPods(moving(uid), None, []) for uid in "mn")
    one_fits = quota({STORAGE: "30Mi"}, used={STORAGE: "20Mi"})
    [terms] = loans.terms_for(own, None, [one_fits], CONFIG, [own, other], {})
    assert terms.amounts == {STORAGE: 10 * MI}


@pytest.mark.parametrize(
    ("new", "old", "status", "admitted"),
    [
        (claim(made_for="live"), None, {}, True),
        (claim(made_for="coloc-migration-m"), None, {"live_migration": ""}, True),
        (claim(), claim(), {}, True),
        (claim("11Mi", "live"), None, {}, False),
        (claim(made_for="live"), None, {"new_claim": "first"}, False),
        (claim(made_for="live"), None, {"step": Step.ENDING}, False),
        (claim(made_for="other"), None, {}, False),
        (claim("1Mi"), None, {}, False),
        (claim("11Mi", "live"), claim(made_for="live"), {}, False),
    ],
)
def test_lent_storage_admits_one_claim_of_the_size_that_it_was_lent_for(new, old, status, admitted):
    objection = admission.claim_objection(lending(), new, old, [moving(**status)])
    assert objection == "" if admitted else objection.startswith("exceeded quota: q, requested: requests.storage=")


def test_returned_storage_is_guarded_until_the_status_follows():
    stale = msgspec.structs.replace(quota({STORAGE: "10Mi"}), status=lending().status)
    assert admission.claim_objection(stale, claim("1Mi"), None, [])


def test_storage_is_repaid_apart_from_the_rest_of_a_loan():
    rest = patched(lending(pods=1), loans.repay_storage(lending(pods=1), moving()))
    assert (rest.spec.hard, loans.repay_storage(rest, moving())) == ({STORAGE: "10Mi", "pods": "2"}, None)
    assert patched(lending(), loans.repay_storage(lending(), moving())).annotations == {}


@pytest.mark.parametrize(
    ("own", "cluster_wide", "stops"),
    [
        ("None", ["LiveMigrate"], True),
        ("", [""], True),
        ("", ["LiveMigrate"], False),
        ("", [], False),
        ("LiveMigrate", ["None"], False),
        ("LiveMigrateIfPossible", ["None"], False),
        ("External", ["None"], False),
    ],
)
def test_an_eviction_stops_a_vm_only_if_its_strategy_is_known_to_be_none(own, cluster_wide, stops):
    instance = msgspec.convert({"spec": {"evictionStrategy": own}}, kubevirt.Instance)
    settings = [{"spec": {"configuration": {"evictionStrategy": each}}} for each in cluster_wide]
    assert kubevirt.eviction_stops(instance, msgspec.convert(settings, list[kubevirt.Installation])) == stops


@pytest.mark.parametrize(("annotations", "preemptible"), [({}, False), ({EVICTABLE: "true"}, True)])
def test_a_launcher_is_preemptible_only_once_an_eviction_is_known_to_stop_it(annotations, preemptible):
    labels = {"kubevirt.io": "virt-launcher", "coloc.dev/preemptible": "true"}
    info = info_of(Pod(Metadata(labels=labels, annotations=annotations)), "team", (), 0)
    assert (info.preemptible, info.movable_vm) == (preemptible, not preemptible)
