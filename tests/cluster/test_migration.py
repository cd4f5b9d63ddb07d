import pytest

from coloc.api import Api, Flags, Forbidden
from coloc.kube.kinds import NAMESPACES
from coloc.kube.objects import REQUIRED
from coloc.release import release_migrations
from tests.lab import objects
from tests.lab.client import ApiError, Client
from tests.lab.waiting import eventually
from tests.support.batch_work import is_open
from tests.support.migration import CONFIG, LOANS, MARK, PATIENCE, Tenant, condition, node_of, uid_of

FULL = {"cpu": "1", "requests.memory": "1Gi", "pods": "1"}
NEVER_READY = {"lab/never-ready": "true"}
STUCK = {"lab/stuck-terminating": "true"}
HOSTNAME = "kubernetes.io/hostname"
slow = pytest.mark.slow


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


@pytest.fixture
def nodes(cluster):
    return [cluster.node(), cluster.node(), cluster.node()]


@pytest.fixture
def tenant(cluster, controller, nodes):
    return Tenant(cluster)


def another(nodes, pod):
    return next(node for node in nodes if node != node_of(pod))


def stalled(tenant, kind="Deployment", **spec):
    """A migration in a full namespace that stays at the point where both copies exist."""
    pod = tenant.workload(kind, annotations=NEVER_READY)
    tenant.quota(FULL)
    tenant.migrate(pod, **spec)
    tenant.waits_for("to be ready on")
    return pod


def test_a_deployment_pod_surges_out_of_a_full_namespace(cluster, controller, tenant, nodes):
    pod = tenant.workload()
    tenant.quota(FULL)
    tenant.budget(minAvailable=1)
    before = controller.metric("coloc_migrations_ended_total", strategy="surge", phase="Succeeded")
    tenant.migrate(pod, targetNode=another(nodes, pod))

    status = tenant.ended(phase="Succeeded")
    [moved] = tenant.settled(1, compute=FULL)
    assert node_of(moved) == another(nodes, pod) == status["replacement"]["node"]
    assert (status["strategy"], status["loans"]) == ("surge", [{"quota": "compute", "amounts": FULL}])
    assert condition(status, "QuotaLent")["reason"] == "Returned"
    assert cluster.api.read("Deployment", "web", tenant.name)["metadata"]["generation"] == 1
    reasons = {"Started", "QuotaLent", "QuotaReturned", "Succeeded"}
    eventually(lambda: {event["reason"] for event in cluster.events("move", tenant.name)} == reasons)
    assert controller.metric("coloc_migrations_ended_total", strategy="surge", phase="Succeeded") == before + 1


def test_a_statefulset_pod_moves_into_reserved_room_under_the_restricted_level(cluster, controller, nodes):
    tenant = Tenant(cluster, labels={"pod-security.kubernetes.io/enforce": "restricted"})
    locked = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}
    main = objects.container(requests={"cpu": "1", "memory": "1Gi"}, securityContext=locked)
    context = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
    pod = tenant.workload("StatefulSet", container=main, securityContext=context)
    tenant.quota(FULL)
    tenant.migrate(pod)

    status = tenant.ended(phase="Succeeded")
    [moved] = tenant.settled(1, compute=FULL)
    assert node_of(moved) == status["reservedNode"] != node_of(pod)
    assert (status["strategy"], status["loans"]) == ("reserve", [{"quota": "compute", "amounts": FULL}])


def test_an_older_pending_pod_does_not_get_the_reserved_room(cluster, controller):
    tenant, home = Tenant(cluster), cluster.node(cpu="1")
    pod = tenant.workload("StatefulSet", annotations=STUCK)
    target = cluster.node(cpu="1")
    tenant.migrate(pod)
    tenant.waits_for("to stop")
    rival = objects.container(requests={"cpu": "1"})
    cluster.api.create(
        objects.pod("rival", tenant.name, rival, labels={"app": "rival"}, nodeSelector={HOSTNAME: target})
    )
    eventually(lambda: cluster.api.read("Pod", "rival", tenant.name)["status"].get("conditions"))
    cluster.api.remove("Pod", "web-0", tenant.name, grace=0)

    def winner():
        return cluster.api.list("Pod", tenant.name, fieldSelector=f"spec.nodeName={target}", labelSelector="app")

    assert [each["metadata"]["name"] for each in eventually(winner, PATIENCE)] == ["web-0"]
    assert tenant.ended(phase="Succeeded")["message"] == f"moved from {home} to {target}"


def guard(tenant, node):
    """A pod in another namespace that will not share its node with the tenant's."""
    term = {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": {"app": "web"}}, "namespaces": [tenant.name]}
    namespace = tenant.cluster.namespace()
    tenant.api.create(objects.pod("guard", namespace, nodeName=node, affinity={"podAntiAffinity": {REQUIRED: [term]}}))
    eventually(lambda: tenant.api.read("Pod", "guard", namespace)["status"]["phase"] == "Running")


def test_a_pod_that_others_shun_on_every_other_node_is_not_evicted(cluster, controller):
    tenant, _ = Tenant(cluster), cluster.node()
    pod, other = tenant.workload("StatefulSet"), cluster.node()
    guard(tenant, other)
    tenant.migrate(pod)

    status = tenant.ended(phase="Failed")
    why = f"{other} is ruled out by the anti-affinity of a pod in another namespace"
    assert (status["reason"], status["message"]) == ("NoNode", f"no other node can take it: {why}, for one")
    assert uid_of(*tenant.settled(1)) == uid_of(pod)


@slow
def test_the_placeholder_waits_for_room_where_the_real_pod_may_go(cluster, controller):
    tenant, _ = Tenant(cluster), cluster.node()
    pod, guarded, small = tenant.workload("StatefulSet"), cluster.node(), cluster.node(cpu="500m")
    guard(tenant, guarded)
    tenant.migrate(pod)

    [warning] = tenant.waits_for("Insufficient cpu")["warnings"]
    assert f"{small} has no room for its cpu" in warning
    bought = cluster.node(cpu="1")
    assert tenant.ended(phase="Succeeded")["replacement"]["node"] == bought


@slow
def test_the_placeholder_takes_a_node_once_the_pod_that_barred_it_has_gone(cluster, controller):
    tenant, _, _ = Tenant(cluster), cluster.node(), cluster.node()
    term = {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": {"app": "web"}}}
    tenant.migrate(tenant.workload("StatefulSet", replicas=2, affinity={"podAntiAffinity": {REQUIRED: [term]}}))
    tenant.waits_for("room on another node")

    cluster.api.edit("StatefulSet", "web", {"spec": {"replicas": 1}}, tenant.name)

    tenant.ended(phase="Succeeded")


@slow
def test_a_cordoned_node_is_no_empty_domain_of_the_replacements_spread(cluster, controller):
    tenant, _, _ = Tenant(cluster), cluster.node(), cluster.node()
    rule = {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": {"app": "web"}}}
    spread = [rule | {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}]
    pod = tenant.workload("StatefulSet", replicas=2, topologySpreadConstraints=spread)

    cluster.plugin("migrate", f"node/{node_of(pod)}", "--yes")

    assert node_of(pod) not in map(node_of, tenant.settled(2))


@slow
def test_the_reserved_node_is_checked_again_before_the_eviction(cluster, controller):
    tenant, _ = Tenant(cluster), cluster.node()
    pod, other = tenant.workload("StatefulSet", replicas=2), cluster.node()
    cluster.api.edit("Pod", "web-1", {"metadata": {"annotations": NEVER_READY}}, tenant.name)
    eventually(lambda: cluster.api.read("StatefulSet", "web", tenant.name)["status"].get("readyReplicas") == 1)
    tenant.budget(minAvailable=1)
    tenant.migrate(pod)
    tenant.waits_for("a disruption budget")
    guard(tenant, other)

    status = tenant.ended(phase="Failed")
    assert (status["reason"], status["message"].startswith(f"the reserved node {other} is ruled")) == ("NoNode", True)
    assert uid_of(cluster.api.read("Pod", "web-0", tenant.name)) == uid_of(pod)


@slow
@pytest.mark.parametrize(
    ("kind", "spec"),
    [
        ("Deployment", {"strategy": {"type": "Recreate"}}),
        ("ReplicaSet", {}),
        (
            "Job",
            {"podFailurePolicy": {"rules": [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}]}},
        ),
    ],
)
def test_pods_that_cannot_overlap_move_by_reserve(tenant, nodes, kind, spec):
    pod = tenant.workload(kind, spec=spec)
    tenant.quota(FULL)
    tenant.migrate(pod, targetNode=another(nodes, pod))

    assert tenant.ended(phase="Succeeded")["strategy"] == "reserve"
    assert [node_of(each) for each in tenant.settled(1, compute=FULL)] == [another(nodes, pod)]


@slow
def test_a_pod_of_a_controller_that_coloc_does_not_know_moves_twice(tenant):
    template = objects.deployment("web", tenant.name, 1, objects.container(requests={"cpu": "1"}))["spec"]["template"]
    tenant.create("v1", "ReplicationController", "web", spec={"template": template})
    [pod] = tenant.settled(1)
    tenant.quota({"cpu": "1"})
    home = node_of(pod)

    # The way back is open only if the first move's pin is not taken for the pod's own.
    for name, spec in (("away", {}), ("back", {"targetNode": home})):
        tenant.migrate(pod, name, **spec)
        assert tenant.ended(name, "Succeeded")["strategy"] == "reserve"
        [pod] = tenant.settled(1, compute={"cpu": "1"})
        assert (node_of(pod) == home) == (name == "back")


@slow
def test_a_pod_is_not_evicted_while_its_statefulset_would_not_replace_it(cluster, tenant):
    tenant.workload("StatefulSet", replicas=2)
    source = cluster.api.read("Pod", "web-1", tenant.name)
    cluster.api.edit("Pod", "web-0", {"metadata": {"annotations": NEVER_READY}}, tenant.name)
    eventually(lambda: cluster.api.read("StatefulSet", "web", tenant.name)["status"].get("readyReplicas") == 1)
    tenant.migrate(source)

    tenant.waits_for("pod/web-0 to be ready, since the StatefulSet creates its pods in order")
    assert uid_of(tenant.pods("web")[1]) == uid_of(source)
    cluster.api.edit("Pod", "web-0", {"metadata": {"annotations": {"lab/never-ready": None}}}, tenant.name)
    tenant.ended(phase="Succeeded")


@slow
def test_a_replacement_that_loses_its_reserved_room_is_freed(cluster, controller):
    tenant, home = Tenant(cluster), cluster.node()
    tenant.workload("StatefulSet", annotations=STUCK, terminationGracePeriodSeconds=600)
    target = cluster.node()
    tenant.quota(FULL)
    tenant.migrate("web-0")
    tenant.waits_for("to stop")
    cluster.api.edit("Node", target, {"spec": {"unschedulable": True}})
    cluster.api.remove("Pod", "web-0", tenant.name, grace=0)

    status = tenant.ended(phase="Failed")
    assert (status["reason"], condition(status, "Stranded")["status"]) == ("NoRoom", "True")
    assert node_of(*tenant.settled(1, compute=FULL)) == home


@slow
def test_a_batch_pod_moves_and_borrows_batch_quota(cluster, tenant, nodes):
    eventually(lambda: all(is_open(cluster, node) for node in nodes))
    pod = tenant.workload("ReplicaSet", labels={"coloc.dev/class": "batch"})
    hard = {"requests.coloc.dev/batch-cpu": "1k"}
    tenant.quota(hard)
    tenant.migrate(pod)

    assert tenant.ended(phase="Succeeded")["loans"][0]["amounts"] == {"requests.coloc.dev/batch-cpu": "2000"}
    assert node_of(*tenant.settled(1, compute=hard)) != node_of(pod)


def test_a_move_with_no_room_on_any_node_evicts_nothing(cluster, controller):
    tenant = Tenant(cluster)
    cluster.node()
    pod = tenant.workload("StatefulSet")
    cluster.node(cpu="500m")
    tenant.quota(FULL)
    tenant.migrate(pod)
    tenant.waits_for("Insufficient cpu")
    tenant.cancel()

    tenant.ended(phase="Cancelled")
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)


def test_what_cannot_move_is_refused_with_the_reason(cluster, tenant, nodes):
    pod, protected = tenant.workload(), tenant.workload(name="protected")
    tenant.budget(app="protected", maxUnavailable=0)
    cluster.api.create(objects.pod("bare", tenant.name))
    eventually(lambda: cluster.api.read("Pod", "bare", tenant.name)["status"]["phase"] == "Running")
    stranger = Tenant(cluster)
    stranger.migrate(pod)
    tenant.migrate("bare", "bare")
    tenant.migrate(protected, "protected")
    tenant.migrate(pod, "here", targetNode=node_of(pod))
    tenant.migrate(pod, "nowhere", targetNode="nowhere")
    tenant.migrate(pod, "endless", timeout="999h")

    reasons = [tenant.ended(name, "Failed")["reason"] for name in ("bare", "protected", "here", "nowhere", "endless")]
    assert reasons == ["BarePod", "DisruptionBudget", "AlreadyThere", "NoNode", "InvalidTimeout"]
    assert stranger.ended(phase="Failed")["reason"] == "NotFound"
    assert uid_of(*tenant.pods("web")) == uid_of(pod)


@slow
@pytest.mark.parametrize(("owner", "reason"), [("a%b", "OwnerGone"), (None, "BarePod")])
def test_a_reference_that_is_no_name_does_not_leave_the_migration_pending(cluster, tenant, nodes, owner, reason):
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data/"}}]
    pod = objects.pod("odd", tenant.name, nodeName=nodes[0], volumes=volumes)
    if owner:  # The garbage collector cannot look this name up either, and so leaves the pod alone.
        pod["metadata"]["ownerReferences"] = [
            {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": owner, "uid": "1", "controller": True}
        ]
    cluster.api.create(pod)
    eventually(lambda: cluster.api.read("Pod", "odd", tenant.name)["status"]["phase"] == "Running")
    tenant.migrate("odd")

    assert tenant.ended(phase="Failed")["reason"] == reason


@slow
def test_a_replacement_that_admission_would_refuse_is_found_out_first(cluster, tenant):
    pod = tenant.workload("StatefulSet")
    tenant.quota({"limits.cpu": "10"})
    tenant.migrate(pod)

    assert "must specify limits.cpu" in tenant.ended(phase="Failed")["message"]
    assert uid_of(*tenant.settled(1)) == uid_of(pod)


@slow
def test_a_target_that_never_becomes_ready_is_rolled_back(tenant):
    pod = tenant.workload(annotations=NEVER_READY)
    tenant.quota(FULL)
    tenant.migrate(pod, timeout="3s")

    assert tenant.ended(phase="Failed")["reason"] == "TimedOut"
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)


def test_deleting_the_migration_midway_rolls_it_back(cluster, tenant):
    pod = stalled(tenant)
    cluster.api.remove("migrations.coloc.dev", "move", tenant.name)

    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)
    assert not tenant.status()


@slow
def test_deleting_the_pod_midway_leaves_its_replacement(cluster, tenant):
    pod = stalled(tenant)
    cluster.api.remove("Pod", pod["metadata"]["name"], tenant.name)

    status = tenant.ended(phase="Failed")
    assert (status["reason"], uid_of(*tenant.settled(1, compute=FULL))) == ("SourceGone", status["replacement"]["uid"])


@slow
@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_deleting_the_owner_midway_leaves_nothing(cluster, tenant, kind):
    stalled(tenant, kind)
    cluster.api.remove(kind, "web", tenant.name)

    tenant.ended(phase="Failed")
    tenant.settled(0, compute=FULL)


@slow
@pytest.mark.parametrize("victim", ["migrations.coloc.dev", "Pod", "StatefulSet"])
def test_a_deletion_while_room_is_reserved_drops_the_placeholder(cluster, tenant, victim):
    tenant.workload(
        "StatefulSet", replicas=2, cpu="500m", annotations=NEVER_READY, spec={"podManagementPolicy": "Parallel"}
    )
    tenant.quota({"cpu": "1"})
    tenant.budget(maxUnavailable=1)
    tenant.migrate("web-0")
    tenant.waits_for("a disruption budget")
    source = uid_of(tenant.pods("web")[0])
    cluster.api.remove(victim, {"Pod": "web-0", "StatefulSet": "web"}.get(victim, "move"), tenant.name)
    if victim == "Pod":
        # No budget holds a pod that is going. If the eviction comes just then, the move goes on to its end.
        eventually(lambda: [uid_of(pod) != source for pod in tenant.pods("web")] == [True, True], PATIENCE)
        cluster.api.edit("Pod", "web-0", {"metadata": {"annotations": dict.fromkeys(NEVER_READY)}}, tenant.name)

    tenant.settled(0 if victim == "StatefulSet" else 2, compute={"cpu": "1"})


@slow
def test_a_rollout_ends_the_migration(cluster, tenant):
    pod = stalled(tenant)
    template = {"metadata": {"annotations": {"version": "2"}}}
    cluster.api.edit("Deployment", "web", {"spec": {"template": template}}, tenant.name)

    assert tenant.ended(phase="Failed")["reason"] == "RolloutStarted"
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)


@slow
def test_a_scale_down_ends_a_surge(cluster, tenant):
    stalled(tenant)
    cluster.api.edit("Deployment", "web", {"spec": {"replicas": 0}}, tenant.name)

    assert tenant.ended(phase="Failed")["reason"] == "ScaledDown"
    tenant.settled(0, compute=FULL)


@slow
@pytest.mark.parametrize(
    ("kind", "spec", "stop", "reason"),
    [
        ("StatefulSet", {}, {"replicas": 0}, "ScaledDown"),
        ("ReplicaSet", {}, {"replicas": 0}, "ScaledDown"),
        # With this policy, no replacement comes while the evicted pod is terminating.
        ("Job", {"podReplacementPolicy": "Failed"}, {"suspend": True}, "JobStopped"),
    ],
)
def test_an_owner_that_stops_after_the_eviction_frees_the_reserved_room(cluster, tenant, kind, spec, stop, reason):
    pod = tenant.workload(kind, spec=spec, annotations=STUCK, terminationGracePeriodSeconds=600)
    tenant.quota(FULL)
    tenant.migrate(pod)
    tenant.waits_for("to stop")
    cluster.api.edit(kind, "web", {"spec": stop}, tenant.name)
    eventually(lambda: tenant.status().get("reason") == reason, PATIENCE)
    cluster.api.remove("Pod", pod["metadata"]["name"], tenant.name, grace=0)

    tenant.ended(phase="Failed")
    tenant.settled(0, compute=FULL)


def test_an_admins_edit_during_a_loan_stands(cluster, tenant):
    stalled(tenant)
    assert tenant.hard() == {"cpu": "2", "requests.memory": "2Gi", "pods": "2"}
    cluster.api.edit("ResourceQuota", "compute", {"spec": {"hard": {"cpu": "7", "secrets": "3"}}}, tenant.name)
    tenant.cancel()

    tenant.ended(phase="Cancelled")
    tenant.settled(1, compute=FULL | {"cpu": "7", "secrets": "3"})


def test_other_pods_cannot_take_lent_quota(cluster, tenant):
    pod = tenant.workload(annotations=STUCK, spec={"strategy": {"type": "Recreate"}})
    tenant.quota({"cpu": "1"})
    tenant.budget(maxUnavailable=1)
    bystander = tenant.workload(name="web2", labels={"app": "web2"}, cpu="0")
    cluster.api.edit("Pod", pod["metadata"]["name"], {"metadata": {"annotations": NEVER_READY}}, tenant.name)
    eventually(lambda: not cluster.api.read("poddisruptionbudgets", "budget", tenant.name)["status"]["currentHealthy"])
    tenant.migrate(pod)
    status = tenant.waits_for("a disruption budget")
    quota = tenant.read_quota()["status"]
    assert (quota["used"], quota["hard"]) == ({"cpu": "2"}, {"cpu": "3"})

    mark = {MARK: uid_of(cluster.api.read("migrations.coloc.dev", "move", tenant.name))}
    for labels in (None, mark):
        intruder = objects.pod("intruder", tenant.name, objects.container(requests={"cpu": "1"}), labels=labels)
        with pytest.raises(ApiError, match=r"exceeded quota: compute.*lent to migration/move"):
            cluster.api.create(intruder)
    larger = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": "1"}}}]}}
    with pytest.raises(ApiError, match="lent to migration/move"):
        cluster.api.patch(
            cluster.api.path("Pod", bystander["metadata"]["name"], tenant.name, "resize"), larger, "strategic"
        )
    assert status["step"] == "Reserving"


def test_every_quota_that_applies_lends_and_no_other(tenant):
    main = objects.container(requests={"cpu": "1", "ephemeral-storage": "1Gi"}, limits={"cpu": "2", "memory": "1Gi"})
    pods = [tenant.workload(name=name, container=main) for name in ("one", "two")]
    quotas = {
        "over": {"requests.cpu": "1500m", "count/pods": "9", "secrets": "0"},
        "scoped": {"limits.cpu": "5", "limits.memory": "2Gi"},
        "disk": {"ephemeral-storage": "2Gi"},
        "other": {"pods": "0"},
    }
    for name, hard in quotas.items():
        tenant.quota(hard, name, scopes={"scoped": ["NotTerminating"], "other": ["BestEffort"]}.get(name, []))
    for pod in pods:
        tenant.migrate(pod, pod["metadata"]["labels"]["app"])

    for name in ("one", "two"):
        status = tenant.ended(name, "Succeeded")
        assert {loan["quota"] for loan in status["loans"]} <= {"over", "scoped", "disk"}
        assert condition(status, "QuotaOverrun")["status"] == "True"
    assert not {uid_of(pod) for pod in tenant.settled(2, **quotas)} & set(map(uid_of, pods))


@pytest.mark.parametrize("kind", ["Deployment", pytest.param("StatefulSet", marks=slow)])
def test_a_larger_replacement_gets_a_top_up_and_a_warning(cluster, tenant, kind):
    tenant.default_request("1")
    pod = tenant.workload(kind, cpu=None)
    tenant.default_request("1500m")
    tenant.quota({"cpu": "1"})
    tenant.migrate(pod)

    status = tenant.ended(phase="Succeeded")
    assert condition(status, "QuotaOverrun")["message"].endswith("may not start again; raise the quota to cpu=1500m")
    assert tenant.settled(1, compute={"cpu": "1"})[0]["spec"]["containers"][0]["resources"]["requests"] == {
        "cpu": "1500m"
    }
    eventually(lambda: cluster.events("move", tenant.name, "QuotaOverrun"))


def test_a_tenant_cannot_grow_past_its_quota_by_moving(cluster, tenant):
    pod = tenant.workload("StatefulSet", spec={"updateStrategy": {"type": "OnDelete"}})
    tenant.quota({"cpu": "1"})
    template = {"spec": {"containers": [objects.container(requests={"cpu": "1500m"})]}}
    cluster.api.edit("StatefulSet", "web", {"spec": {"template": template}}, tenant.name)
    tenant.migrate(pod)

    assert tenant.ended(phase="Failed")["reason"] == "WorkloadEnlarged"
    assert uid_of(*tenant.settled(1, compute={"cpu": "1"})) == uid_of(pod)


def test_a_tenant_can_start_and_cancel_but_not_touch_the_marks(cluster, tenant):
    tenant.create("v1", "ServiceAccount", "dev")
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "edit"}
    subjects = [{"kind": "ServiceAccount", "name": "dev", "namespace": tenant.name}]
    tenant.create("rbac.authorization.k8s.io/v1", "RoleBinding", "dev", roleRef=role, subjects=subjects)
    token = cluster.api.post(f"/api/v1/namespaces/{tenant.name}/serviceaccounts/dev/token", {})["status"]["token"]
    dev = Client(cluster.plane.url, cluster.plane.ca_file, token)
    pod = stalled(tenant)
    replacement = tenant.status()["replacement"]["name"]

    for kind, name, patch, subresource, message in [
        ("Pod", replacement, {"metadata": {"labels": {MARK: None}}}, None, "only coloc"),
        (
            "Pod",
            pod["metadata"]["name"],
            {"metadata": {"annotations": {"coloc.dev/detached": None}}},
            None,
            "only coloc",
        ),
        ("migrations.coloc.dev", "move", {"metadata": {"finalizers": None}}, None, "only coloc"),
        ("migrations.coloc.dev", "move", {"spec": {"timeout": "1h"}}, None, "immutable"),
        ("migrations.coloc.dev", "move", {"status": {"phase": "Succeeded"}}, "status", "cannot patch"),
    ]:
        with pytest.raises(ApiError, match=message):
            dev.edit(kind, name, patch, tenant.name, subresource)
    # A replacement that is taken out of its ReplicaSet is still the migration's to delete.
    dev.edit("Pod", replacement, {"metadata": {"labels": {"app": "mine"}}}, tenant.name)
    dev.remove("migrations.coloc.dev", "move", tenant.name)
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)


def test_the_controller_can_change_nothing_on_a_namespace_but_its_own_label(cluster):
    name = cluster.namespace()
    api = Api(Flags(kubeconfig=str(cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller"))))

    def patch(**metadata):
        return api.with_options(dry_run=True).patch(NAMESPACES, name, {"metadata": metadata})

    assert patch(labels={"coloc.dev/migrating": "true"}).labels["coloc.dev/migrating"] == "true"
    for field in ("labels", "annotations"):
        with pytest.raises(Forbidden, match="coloc may change nothing on a namespace but"):
            patch(**{field: {"pod-security.kubernetes.io/enforce": "privileged"}})


def test_a_quota_can_opt_out_and_a_loan_is_capped(cluster, controller):
    cluster.node(memory="1Ti"), cluster.node(memory="1Ti")
    closed, large = Tenant(cluster), Tenant(cluster)
    pod = closed.workload()
    closed.quota(FULL, metadata={"labels": {"coloc.dev/lend": "false"}})
    closed.migrate(pod)
    pod = large.workload(container=objects.container(requests={"memory": "65Gi"}))
    large.quota({"requests.memory": "65Gi"})
    large.migrate(pod)

    assert [each.ended(phase="Failed")["reason"] for each in (closed, large)] == ["QuotaDoesNotLend", "LoanTooLarge"]
    closed.settled(1, compute=FULL)


def test_orphaned_loans_and_pods_are_garbage_collected(cluster, tenant):
    pod = stalled(tenant)
    cluster.api.edit("migrations.coloc.dev", "move", {"status": {"phase": "Failed"}}, tenant.name, "status")

    tenant.settled(1, compute=FULL)
    cluster.api.edit("ResourceQuota", "compute", {"metadata": {"annotations": {LOANS: "{"}}}, tenant.name)
    eventually(lambda: cluster.events("compute", tenant.name, "InvalidAnnotation"))
    assert tenant.pods()[0]["metadata"]["labels"] == pod["metadata"]["labels"]


@slow
def test_a_workload_moves_one_pod_at_a_time(tenant):
    tenant.workload(replicas=2, annotations=NEVER_READY)
    first, second = tenant.pods()
    tenant.migrate(first, "first")
    tenant.waits_for("to be ready on", "first")
    tenant.migrate(second, "second")

    assert tenant.waits_for("migration/first of the same workload", "second")["phase"] == "Pending"
    tenant.cancel("first")
    tenant.waits_for("to be ready on", "second")


@slow
@pytest.mark.parametrize(("limit", "where"), [("maxPerNode", "on {}"), ("maxPerNamespace", "in the namespace")])
def test_migrations_take_turns_under_a_limit_and_finished_ones_are_deleted(cluster, limit, where):
    cluster.controller(migration={limit: 1, "keepFinished": "1s"})
    tenant, home = Tenant(cluster), cluster.node()
    pods = [tenant.workload(name=name, annotations=NEVER_READY) for name in ("one", "two")]
    cluster.node()
    tenant.migrate(pods[0], "first")
    tenant.waits_for("to be ready on", "first")
    tenant.migrate(pods[1], "second")

    tenant.waits_for(f"its turn {where.format(home)} (migration.{limit})", "second")
    tenant.cancel("first")
    tenant.waits_for("to be ready on", "second")
    eventually(lambda: not tenant.status("first"), PATIENCE)


@slow
def test_a_pod_that_takes_days_to_stop_does_not_keep_its_migration_running(cluster, nodes):
    cluster.controller(migration={"timeout": "3s", "maxTimeout": "3s"})
    tenant = Tenant(cluster)
    tenant.migrate(tenant.workload(annotations=STUCK, terminationGracePeriodSeconds=10**6))

    assert tenant.ended(phase="Failed")["reason"] == "TimedOut"


@slow
def test_observing_moves_nothing(cluster, nodes):
    cluster.controller(mode="observe")
    tenant = Tenant(cluster)
    pod = tenant.workload()
    tenant.migrate(pod)

    assert tenant.ended(phase="Failed")["reason"] == "Observing"
    assert tenant.pods()[0]["metadata"] == pod["metadata"]


@slow
def test_a_switch_to_observing_rolls_back_and_guards_the_loan_until_it_is_returned(cluster, controller, tenant):
    source = stalled(tenant)
    [copy] = [pod["metadata"]["name"] for pod in tenant.pods() if uid_of(pod) != uid_of(source)]
    cluster.api.edit("Pod", copy, {"metadata": {"annotations": STUCK}}, tenant.name)
    controller.reconfigure(controller.config | {"mode": "observe"})
    eventually(lambda: "deletionTimestamp" in cluster.api.read("Pod", copy, tenant.name)["metadata"], PATIENCE)
    assert tenant.status()["reason"] == "Observing"

    with pytest.raises(ApiError, match="the rest is lent to migration/move"):
        cluster.api.create(objects.pod("other", tenant.name, objects.container(requests={"cpu": "1", "memory": "1Gi"})))
    cluster.api.edit("Pod", copy, {"metadata": {"annotations": dict.fromkeys(STUCK)}}, tenant.name)
    tenant.ended(phase="Failed")
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(source)


@slow
def test_release_rolls_back_with_no_controller(cluster, tenant):
    pod = stalled(tenant)
    cluster.no_controller()
    api = Api(Flags(kubeconfig=str(cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller"))))

    assert list(release_migrations(api.with_options(dry_run=True)))
    assert tenant.hard() != FULL
    assert f"took back the loans of resourcequota/compute in {tenant.name}" in list(release_migrations(api))
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)
    assert tenant.status()["phase"] == "Cancelled"
    assert not [line for line in release_migrations(api) if tenant.name in line]
