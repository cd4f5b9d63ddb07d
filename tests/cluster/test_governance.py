"""Batch pods under LimitRanges, ResourceQuotas, ElasticQuotas and policies, with the real API server as the judge."""

import json

import pytest

from coloc.names import BATCH_CPU, BATCH_MEMORY, CLASS, COMPANION, ISOLATION, RESOURCES
from tests.lab.objects import container, job, pod
from tests.lab.waiting import eventually
from tests.support.batch_work import BatchWork, is_batch, open_node, reason
from tests.support.governance import govern, rule
from tests.support.migration import Tenant
from tests.support.quota import Team, refused

BATCH, ORDINARY = {CLASS: "batch"}, {CLASS: "service"}
SIZED = container(requests={"cpu": "500m", "memory": "1Gi"}, limits={"cpu": "2", "memory": "2Gi"})
CPU = f"requests.{BATCH_CPU}"


class Governed:
    """A namespace that has opted in."""

    def __init__(self, cluster, annotations=None):
        self.cluster, self.api = cluster, cluster.api
        self.name = cluster.namespace(BATCH, annotations)

    def add(self, kind, spec, name="rule"):
        self.api.create(rule(kind, self.name, spec, name))

    def admit(self, *containers, **fields):
        """What would be stored. A refusal fails, so that `eventually` can wait for the controller's cache."""
        made = []
        manifest = pod("p", self.name, *containers, **fields)
        assert not refused(lambda: made.append(self.api.create(manifest, dryRun="All")))
        return made[0]

    def refusal(self, *containers, **fields):
        return refused(self.api.create, pod("p", self.name, *containers, **fields), dryRun="All")

    def companions(self):
        found = self.api.list("ResourceQuota", self.name, labelSelector=COMPANION)
        return {each["metadata"]["name"]: each["status"].get("hard") for each in found}

    def companion_annotations(self):
        return self.api.read("ResourceQuota", "coloc-batch-rule", self.name)["metadata"].get("annotations", {})

    def doctor(self, check):
        said = self.cluster.plugin("doctor", "-o", "json", check=False).stdout
        return [each for each in json.loads(said)["checks"] if each["name"] == check]


@pytest.fixture
def governed(cluster):
    cluster.controller()
    namespace = Governed(cluster)
    eventually(lambda: is_batch(namespace.admit(SIZED)))
    return namespace


def test_under_a_limit_range_and_a_resource_quota_a_pod_is_yielding_with_the_size_that_it_would_have_had(governed):
    govern(governed.api, governed.name)
    made = eventually(lambda: is_batch(each := governed.admit(container())) and each)
    assert (made["status"]["qosClass"], made.warnings) == ("BestEffort", [])
    ordinary = governed.admit(container(), labels=ORDINARY)["spec"]["containers"][0]["resources"]
    assert json.loads(made["metadata"]["annotations"][RESOURCES])["containers"]["main"] == ordinary
    assert [each["result"] for check in ("limit-ranges", "quotas") for each in governed.doctor(check)] == ["ok", "ok"]


@pytest.mark.parametrize("isolation", ["yielding", "capped"])
@pytest.mark.parametrize(
    "item",
    [
        {"type": "Container", "max": {"cpu": "2"}},
        {"type": "Container", "min": {"memory": "1Gi"}},
        {"type": "Container", "maxLimitRequestRatio": {"cpu": "4"}},
        {"type": "Pod", "max": {"cpu": "2", "memory": "2Gi"}},
        {"type": "Pod", "min": {"cpu": "500m"}},
        {"type": "Pod", "maxLimitRequestRatio": {"memory": "2"}},
    ],
    ids=json.dumps,
)
def test_a_limit_range_refuses_a_pod_that_opts_in_exactly_when_it_refuses_the_same_ordinary_pod(
    governed, item, isolation
):
    huge = container(requests={"cpu": "100m", "memory": "1Mi"}, limits={"cpu": "8", "memory": "8Gi"})
    shapes = [
        [huge],
        [SIZED],
        [container()],
        [SIZED, container("bare")],
        [SIZED, SIZED | {"name": "twin"}],
        [SIZED, container("no-limit", requests={"cpu": "2", "memory": "1Gi"})],
        [container(requests={"cpu": "0", "memory": "0"}, limits={"cpu": "1", "memory": "1Gi"})],
    ]
    notes = {ISOLATION: isolation}
    governed.add("LimitRange", {"limits": [item]})
    eventually(lambda: governed.refusal(huge, labels=ORDINARY) and governed.refusal(huge, annotations=notes))
    verdicts = [bool(governed.refusal(*shape, labels=ORDINARY)) for shape in shapes]
    eventually(lambda: [bool(governed.refusal(*shape, annotations=notes)) for shape in shapes] == verdicts)
    assert not all(verdicts)


def test_a_pod_that_cannot_yield_stays_ordinary_and_everyone_is_told_why(cluster, governed):
    governed.add("LimitRange", {"limits": [{"type": "Container", "min": {"cpu": "50m"}}]})
    why = "it cannot be yielding, since limitrange/rule needs native requests or limits"
    eventually(lambda: governed.admit(SIZED).warnings == [f"coloc: the pod stays ordinary: {why}"])
    assert not is_batch(cluster.api.create(pod("p", governed.name, SIZED)))
    assert cluster.api.create(job("j", governed.name, 1, SIZED)).warnings == [
        f"coloc: each of its pods stays ordinary: {why}"
    ]
    assert why in cluster.plugin("explain", "-n", governed.name, "pod/p").stdout
    assert "Pods that opt in stay ordinary" in cluster.plugin("explain", f"namespace/{governed.name}").stdout
    [finding] = governed.doctor("limit-ranges")
    assert f"{governed.name}/rule, pods that opt in cannot be yielding" in finding["message"]
    assert "delete" not in finding["fix"]


@pytest.mark.parametrize(
    ("item", "requests"),
    [
        ({"type": "Container", "min": {"cpu": "50m", "memory": "8Mi"}}, {"cpu": "50m", "memory": "8Mi"}),
        ({"type": "Container", "maxLimitRequestRatio": {"cpu": "6"}}, {"cpu": "334m", "memory": "0"}),
        ({"type": "Pod", "min": {"cpu": "200m"}}, {"cpu": "200m", "memory": "0"}),
        ({"type": "Pod", "maxLimitRequestRatio": {"memory": "4"}}, {"cpu": "0", "memory": "512Mi"}),
    ],
)
def test_where_the_namespace_asks_for_capped_such_a_pod_gets_the_least_requests_that_pass(cluster, item, requests):
    cluster.controller()
    governed = Governed(cluster, {ISOLATION: "capped"})
    governed.add("LimitRange", {"limits": [item]})
    notes = {ISOLATION: "yielding"}
    made = eventually(lambda: is_batch(each := governed.admit(SIZED, annotations=notes)) and each.warnings and each)
    assert made["spec"]["containers"][0]["resources"]["requests"] == requests | {BATCH_CPU: "500", BATCH_MEMORY: "1Gi"}
    assert "the pod is capped, not yielding: limitrange/rule" in made.warnings[0]


def test_a_quota_of_one_core_holds_batch_pods_and_direct_ones_to_one_core_until_an_admin_says_more(cluster, governed):
    eight = container(requests={"cpu": "8"})
    direct = container(requests={"cpu": "0"}, limits={BATCH_CPU: "8000"})
    governed.add("ResourceQuota", {"hard": {"requests.cpu": "1"}})
    eventually(lambda: governed.companions() == {"coloc-batch-rule": {CPU: "1k"}})
    assert governed.companion_annotations() == {}
    eventually(lambda: "exceeded quota: coloc-batch-rule" in governed.refusal(eight))
    assert "exceeded quota: coloc-batch-rule" in governed.refusal(direct, labels=ORDINARY)
    assert is_batch(governed.admit(container(requests={"cpu": "1"})))

    cluster.api.edit("ResourceQuota", "rule", {"spec": {"hard": {"requests.cpu": "2"}}}, governed.name)
    eventually(lambda: governed.companions() == {"coloc-batch-rule": {CPU: "2k"}})
    for lend in ({"coloc.dev/lend": "false"}, {}):
        cluster.api.edit("ResourceQuota", "rule", {"metadata": {"annotations": lend or None}}, governed.name)
        eventually(lambda lend=lend: governed.companion_annotations() == lend)
    cluster.api.remove("ResourceQuota", "coloc-batch-rule", governed.name)
    eventually(lambda: governed.companions() == {"coloc-batch-rule": {CPU: "2k"}})

    governed.add("ResourceQuota", {"hard": {CPU: "8000"}}, "batch")
    eventually(lambda: not governed.companions() and is_batch(governed.admit(eight)))


def test_a_quota_that_leaves_out_best_effort_pods_holds_yielding_ones_all_the_same(governed):
    governed.add("ResourceQuota", {"hard": {"cpu": "1"}, "scopes": ["NotBestEffort", "NotTerminating"]})
    eventually(lambda: "coloc-batch-rule" in governed.refusal(container(requests={"cpu": "2"})))
    assert is_batch(governed.admit(container(requests={"cpu": "2"}), activeDeadlineSeconds=60))


def test_where_no_companion_can_be_made_pods_stay_ordinary_and_so_under_the_quota(cluster, governed):
    # A limit of 0 refuses the companion even while the count of quotas lags.
    governed.add("ResourceQuota", {"hard": {"secrets": "5"}})
    governed.add("ResourceQuota", {"hard": {"resourcequotas": "0"}}, "count")
    eventually(lambda: cluster.api.read("ResourceQuota", "count", governed.name)["status"].get("used"))
    cluster.api.edit("ResourceQuota", "rule", {"spec": {"hard": {"cpu": "1"}}}, governed.name)
    [event] = eventually(lambda: cluster.events("rule", governed.name, "NoCompanion"))
    assert "exceeded quota: count" in event["message"]
    assert "resourcequota/rule has no companion" in governed.admit(SIZED).warnings[0]
    eventually(lambda: "exceeded quota: rule" in governed.refusal(container(requests={"cpu": "8"})))
    assert f"{governed.name}/rule" in governed.doctor("quotas")[0]["message"]
    cluster.api.create(pod("p", governed.name, SIZED))
    said = [cluster.api.create(job("j", governed.name, 1, SIZED), dryRun="All").warnings[0]]
    for target in ("pod/p", f"namespace/{governed.name}"):
        said.append(cluster.plugin("explain", target, "-n", governed.name).stdout)
    assert all("resourcequota/rule has no companion" in " ".join(each.split()) for each in said)


def test_an_admin_s_quota_that_has_a_companion_s_name_is_left_alone(cluster, governed):
    governed.add("ResourceQuota", {"hard": {"secrets": "5"}}, "coloc-batch-rule")
    governed.add("ResourceQuota", {"hard": {"cpu": "1"}})
    [event] = eventually(lambda: cluster.events("rule", governed.name, "NoCompanion"))
    assert "a ResourceQuota of that name exists" in event["message"]
    assert not is_batch(governed.admit(SIZED))
    assert cluster.api.read("ResourceQuota", "coloc-batch-rule", governed.name)["spec"] == {"hard": {"secrets": "5"}}


@pytest.mark.slow
def test_companions_go_with_observe_mode_and_with_release(cluster, governed):
    governed.add("ResourceQuota", {"hard": {"cpu": "1"}})
    eventually(governed.companions)
    cluster.controller(mode="observe")
    eventually(lambda: not governed.companions())
    cluster.controller()
    eventually(governed.companions)
    cluster.no_controller()
    cluster.api.edit(
        "ConfigMap", "coloc-controller", {"data": {"config.yaml": "capacity: {enabled: false}"}}, "coloc-system"
    )
    said = cluster.plugin("release", "--only", "capacity").stdout
    assert f"resourcequota/coloc-batch-rule -n {governed.name}: deleted" in said


@pytest.mark.slow
def test_a_batch_pod_migrates_out_of_a_namespace_whose_companion_is_full(cluster):
    cluster.controller()
    open_node(cluster), open_node(cluster)
    tenant = Tenant(cluster)
    source = tenant.workload(labels=BATCH)
    tenant.quota({"requests.cpu": "1"})
    eventually(lambda: (tenant.read_quota("coloc-batch-compute") or {}).get("status", {}).get("used") == {CPU: "1k"})
    tenant.migrate(source)
    tenant.ended(phase="Succeeded")
    [moved] = tenant.settled(1, **{"compute": {"requests.cpu": "1"}, "coloc-batch-compute": {CPU: "1k"}})
    assert is_batch(moved)


def test_an_elastic_max_of_cpu_holds_batch_pods_and_does_not_keep_them_from_falling_back(cluster):
    cluster.controller()
    open_node(cluster, cpu="8")
    team = Team(cluster, max={"cpu": "5"})
    work = BatchWork(cluster, team.name)
    work.job("fits", 3)
    team.settles(released=2, waiting=1)
    eventually(lambda: team.status["used"].get(BATCH_CPU) == "4000")
    assert f"{BATCH_CPU}" in team.explained(min(team.gated()))

    other = Team(cluster, max={"cpu": "5"})
    late = BatchWork(cluster, other.name)
    late.job("late", 1, cpu="5", wait="1s")
    assert [reason(each) for each in late.running(1)] == ["waited-too-long"]


def test_doctor_names_a_policy_that_refuses_batch_pods_only(cluster, governed):
    assert [each["result"] for each in governed.doctor("policies")] == ["ok"]
    rules = [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]
    above_zero = "object.spec.containers.all(c, quantity(c.resources.limits.memory).isGreaterThan(quantity('0')))"
    here = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": governed.name}}}
    for suffix, spec in (
        ("", {"matchConstraints": {"resourceRules": rules}, "validations": [{"expression": above_zero}]}),
        ("Binding", {"policyName": "real-limits", "validationActions": ["Deny"], "matchResources": here}),
    ):
        kind = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": f"ValidatingAdmissionPolicy{suffix}"}
        cluster.create(kind | {"metadata": {"name": "real-limits"}, "spec": spec})
    eventually(lambda: governed.refusal(SIZED))
    [finding] = governed.doctor("policies")
    assert finding["result"] == "failed"
    assert f"refuses batch pods in {governed.name}" in finding["message"]
    assert "real-limits" in finding["message"]

    cluster.plugin("annotate", f"namespace/{governed.name}", "--isolation=capped")
    eventually(lambda: [each["result"] for each in governed.doctor("policies")] == ["ok"])
