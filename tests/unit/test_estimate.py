"""The decisions behind `report`, at one instant. Nodes have 10 cores and 40Gi, and so lend up to 10 cores and 26Gi."""

import itertools

import msgspec
import pytest

from coloc.admission.classify import Service, ServiceIndex, sign_of_service
from coloc.capacity import offer
from coloc.capacity.margin import Learner
from coloc.capacity.offer import lendable
from coloc.config import Config
from coloc.errors import BadInput
from coloc.estimate.candidates import shortlist, ways_to_opt_in
from coloc.estimate.cron import runs_at_once
from coloc.estimate.period import instant
from coloc.estimate.plan import Price, monthly, plan
from coloc.estimate.saving import Misfit
from coloc.estimate.workloads import Inventory, most_idle
from coloc.kube.jobs import CronJob, FullJob
from coloc.kube.objects import Pod, timestamp
from coloc.names import CLASS
from coloc.usage.attribution import Attributor, NodePods, Window
from coloc.usage.samples import Sample, Usage
from tests.lab import objects
from tests.lab.objects import container, cron_job, service
from tests.support import typed
from tests.support.report import RUNNER, sized
from tests.support.typed import owned_by

GI, NOW, HOUR = 2**30, 1_000_000, 3600
TAINT = {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}
APART = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "host"}]}}
CLAIM = {"name": "data", "persistentVolumeClaim": {"claimName": "data"}}


class Scene:
    def __init__(self):
        self.nodes, self.pods, self.used, self.others = [], [], {}, []
        self.included = ()
        self._numbers = itertools.count()

    def node(self, pool, *, ready=True, more=None, **spec):
        name, size = f"{pool}-{next(self._numbers)}", {"cpu": "10", "memory": "40Gi", "pods": "110", **(more or {})}
        self.nodes.append(typed.node(name, size, labels={"pool": pool}, ready=ready, **spec))
        return name

    def pod(self, node, main, used, namespace="work", **fields):
        manifest = objects.pod(f"pod-{next(self._numbers)}", namespace, main, nodeName=node, **fields)
        self.pods.append(owned_by(manifest, "ReplicaSet", "shop", "apps/v1") if namespace == "shop" else manifest)
        self.used[namespace, manifest["metadata"]["name"]] = Sample(NOW, int(used[0] * 1000), int(used[1] * GI))
        return manifest

    def web(self, nodes=1, used=(1, 4), **spec):
        """Full on paper. Each lends 9 cores and 22Gi."""
        for _ in range(nodes):
            self.pod(self.node("web", **spec), sized(10, 40), used, "shop")
        return self

    def runners(self, nodes=1, each=2, size=(5, 20), node=None, **fields):
        for _ in range(nodes):
            name = self.node("ci", **(node or {}))
            for _ in range(each):
                self.pod(name, sized(*size), size, **{"labels": RUNNER} | fields)
        return self

    def cron(self, name, when, hours, parallelism, main, **spec):
        manifest = cron_job(name, "work", when, parallelism, main)
        manifest["spec"] |= spec
        run = owned_by(objects.job(f"{name}-1", "work", parallelism), "CronJob", name)
        done = [{"type": "Complete", "status": "True"}]
        run["status"] = {"startTime": timestamp(0), "completionTime": timestamp(hours * HOUR), "conditions": done}
        self.others += [manifest, run]

    def inventory(self):
        def of(kind, model):
            return [msgspec.convert(each, model) for each in self.others if each["kind"] == kind]

        pods = msgspec.convert(self.pods, list[Pod])
        on = {node.name: [pod for pod in pods if pod.spec.node_name == node.name] for node in self.nodes}
        totals = {
            name: Sample(NOW, *(sum(self.used[pod.key].of(r) for pod in members) for r in ("cpu", "memory")))
            for name, members in on.items()
        }
        usage, config = Usage(totals, self.used), Config()

        def offers(node):
            attribution = Attributor().attribute(node, NodePods.of(on[node.name]), usage)
            peaks = Window().add(attribution, now=0, length=1)
            return offer.Terms(node, config).offers(attribution, peaks, Learner(node.name))

        return Inventory(
            now=NOW,
            nodes=[(node, offers(node)) for node in self.nodes],
            pods=pods,
            manifests={pod.key: msgspec.json.encode(each) for pod, each in zip(pods, self.pods, strict=True)},
            usage=usage,
            jobs=of("Job", FullJob),
            cron_jobs=of("CronJob", CronJob),
            services=of("Service", Service),
            included=self.included,
        )

    def candidates(self):
        return {str(each.origin): each for each in shortlist(self.inventory()).candidates}

    def passed_over(self):
        return {str(origin): why for origin, why in shortlist(self.inventory()).passed_over.items()}

    def plan(self):
        inventory = self.inventory()
        candidates = shortlist(inventory).candidates
        self.period = instant(inventory, candidates, "", {})
        return plan(self.period, candidates, is_instant=True)

    def saving(self):
        """If all work went on as it is now."""
        return self.plan().as_it_is

    def fit(self):
        found = self.saving()
        return next(iter(found.fit.values()), None), found.count

    def way(self):
        inventory = self.inventory()
        ways = ways_to_opt_in(inventory, shortlist(inventory), self.saving().misfits)
        return next(way for origin, way in ways.items() if origin.type != "cronjob")


def test_only_what_a_plain_pod_can_reach_and_use_is_lendable():
    scene = Scene().web().web(**TAINT).web(unschedulable=True).web(ready=False).web(used=(1, 30))
    scene.web(taints=[{"key": "soft", "effect": "PreferNoSchedule"}])
    found = lendable(scene.inventory().nodes, {"cpu": 100, "memory": GI}, as_published=False)
    assert found.in_reach.lendable == {"cpu": 18_000, "memory": 44 * GI}
    behind = {why: part.lendable["cpu"] for why, part in found.out_of_reach.items()}
    assert behind == dict.fromkeys(("taint gpu", "cordoned", "not Ready", "no memory to lend"), 9000)


@pytest.mark.parametrize(
    ("marks", "workload"),
    [
        ({"labels": RUNNER}, "actions-runner/linux"),
        ({"labels": {"runner-deployment-name": "old"}}, "actions-runner/old"),
        ({"annotations": {"job.runner.gitlab.com/id": "7"}}, "gitlab-runner/all"),
        ({"labels": {"jenkins": "slave"}}, "jenkins/all"),
        ({"labels": {"tekton.dev/taskRun": "x-1", "tekton.dev/pipeline": "build"}}, "tekton/build"),
        ({"labels": {"workflows.argoproj.io/workflow": "etl"}}, "argo-workflow/etl"),
        ({"labels": {"spark-role": "executor", "spark-app-name": "pi"}}, "spark/pi"),
        ({"labels": {"spark-role": "driver", "spark-app-name": "pi"}}, None),
        ({"labels": {"dag_id": "nightly", "task_id": "transform"}}, "airflow/nightly"),
        ({"labels": {"ray.io/node-type": "worker", "ray.io/cluster": "tune"}}, "ray/tune"),
        ({"labels": {"ray.io/node-type": "head", "ray.io/cluster": "tune"}}, None),
        ({"labels": {"jenkins": "controller"}}, None),
        ({"labels": RUNNER | {CLASS: "batch"}}, None),
        ({"labels": RUNNER | {CLASS: "service"}}, None),
        ({"labels": RUNNER | {"app": "served"}}, None),
        ({"labels": RUNNER, "volumes": [CLAIM]}, None),
        ({"labels": RUNNER, "namespace": "kube-system"}, None),
        ({}, None),
    ],
)
def test_a_candidate_runs_to_an_end_and_is_no_service(marks, workload):
    scene = Scene()
    scene.pod(scene.node("ci"), sized(1, 1), (1, 1), **marks)
    scene.others.append(service("served", "work"))
    assert list(scene.candidates()) == ([workload] if workload else [])


@pytest.mark.parametrize(
    ("main", "fields", "sign"),
    [
        (container(), {"labels": {"app": "web"}}, "service/web selects it"),
        (container(), {"labels": {"app": "elsewhere"}}, ""),
        (container(), {"labels": {"cnpg.io/cluster": "db", CLASS: "batch"}}, "it runs a database pod"),
        (container(ports=[{"containerPort": 8080}]), {}, "container 'main' serves on port 8080"),
        (container(ports=[{"containerPort": 8080, "name": "http-metrics"}, {"containerPort": 7079}]), {}, ""),
        (container(readinessProbe={"tcpSocket": {"port": 1}}), {}, "container 'main' answers a readiness probe"),
        (container("istio-proxy", readinessProbe={"httpGet": {"port": 1}}), {}, ""),
        (container(readinessProbe={"httpGet": {"port": 1}}), {"labels": {"ray.io/node-type": "worker"}}, ""),
        (container(), {"volumes": [CLAIM]}, "it keeps state on pvc/data"),
        (container(), {"volumes": [{"persistentVolumeClaim": {"claimName": "data", "readOnly": True}}]}, ""),
    ],
)
def test_a_service_is_known_by_its_traffic_or_its_state(main, fields, sign):
    services = ServiceIndex(msgspec.convert([service("web", "ns"), service("elsewhere", "other")], list[Service]))
    manifest = objects.pod("p", "ns", main, **fields)
    assert sign_of_service(msgspec.convert(manifest, Pod), manifest["spec"], services) == sign


@pytest.mark.parametrize(
    ("when", "policy", "at_once"),
    [
        ("*/15 * * * *", "Allow", 4),
        ("*/15 * * * *", "Forbid", 1),
        ("@hourly", "Allow", 1),
        ("CRON_TZ=Asia/Tokyo 0 0 ? * *", "Forbid", 1 / 24),
        ("0 9 * * MON-FRI", "Allow", 5 / 7 / 24),
        ("*/5 2 * * *", "Allow", 12 / 24),
        ("*/5 2 * * *", "Replace", (55 / 60 + 1) / 24),
        ("* 9-16 * * 1-5", "Forbid", 5 / 7 * 9 / 24),
        ("@yearly", "Forbid", 1 / 8760),
        ("@every 90m", "Allow", 1 / 1.5),
        ("0 0 30 2 *", "Allow", None),
        ("soon", "Allow", None),
        ("", "Allow", None),
    ],
)
def test_a_schedule_gives_how_many_runs_of_an_hour_go_on_at_once(when, policy, at_once):
    scene = Scene()
    scene.cron("c", when, 1, 1, container(), concurrencyPolicy=policy)
    found = scene.inventory()
    assert runs_at_once(*found.cron_jobs, found.jobs, NOW) == (at_once and pytest.approx(at_once, rel=0.01))


def test_a_cron_job_counts_for_the_time_that_it_runs_whether_or_not_it_runs_now():
    scene = Scene().web(4)
    scene.cron("resting", "@daily", 6, 2, container(limits={"cpu": "2", "memory": "1Gi"}))
    scene.cron("paused", "@daily", 6, 1, sized(1, 1), suspend=True)
    found = scene.candidates()
    assert {name: each.share for name, each in found.items()} == {"cronjob/resting": 0.25, "cronjob/paused": 0}
    assert found["cronjob/resting"].frees == {"cpu": 4000, "memory": 2 * GI}
    assert scene.plan().known.freed == {"cpu": 1000, "memory": GI // 2}


@pytest.mark.parametrize(("hours", "nodes"), [(24, 2), (12, 1), (1, 0)])
def test_a_cron_job_that_fills_two_nodes_just_now_saves_them_only_for_its_share(hours, nodes):
    scene = Scene().web(4).runners(2, labels={})
    scene.cron("nightly", "@daily", hours, 4, sized(5, 20))
    for manifest in scene.pods[4:]:
        owned_by(manifest, "Job", "nightly-1")
    assert (scene.plan().known.count, scene.plan().whole.count) == (nodes, 2)


def test_without_history_work_that_runs_for_an_unknown_share_of_the_time_saves_nothing():
    scene = Scene().web(4).runners(1).runners(1, labels={})
    scene.others.append(objects.job("once", "work", 2, sized(5, 20)))
    for manifest in scene.pods[-2:]:
        owned_by(manifest, "Job", "once")
    found = scene.plan()
    assert (found.whole.count, found.known.count, found.known.freed["cpu"]) == (2, 0, 0)


@pytest.mark.parametrize(
    ("scene", "fit", "misfit", "nodes"),
    [
        (Scene().web(4).runners(2), 1, None, 2),
        (Scene().web(3).runners(2), 0.75, Misfit.NO_ROOM, 1),
        (Scene().web(1).runners(2), 0.25, Misfit.NO_ROOM, 0),
        (Scene().web(4).runners(1, 1, size=(4, 30)), 0, Misfit.TOO_LARGE, 0),
        (Scene().web(4, used=(1, 30)).runners(2), 0, Misfit.TOO_LARGE, 0),
        (Scene().web(4, **TAINT).runners(2), 0, Misfit.NO_NODE, 0),
        (Scene().web(4, **TAINT).runners(2, tolerations=[{"operator": "Exists"}]), 1, None, 2),
        (Scene().web(4).runners(2, nodeSelector={"pool": "ci"}), 0, Misfit.NO_NODE, 0),
        (Scene().web(4).runners(2, affinity=APART), None, Misfit.UNWEIGHABLE, 0),
        (Scene().web(4).runners(2, os={"name": "windows"}), 0, Misfit.ORDINARY, 0),
    ],
)
def test_nodes_are_saved_only_by_pods_that_fit_what_they_can_reach(scene, fit, misfit, nodes):
    assert (scene.fit(), next(iter(scene.saving().misfits.values()), None)) == ((fit, nodes), misfit)


def required(key, value):
    terms = [{"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}]
    return {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}}


@pytest.mark.parametrize(
    ("web", "fields", "pins"),
    [
        ({}, {"nodeSelector": {"pool": "ci"}}, (("pool",), ())),
        ({}, {"affinity": required("pool", "ci")}, (("pool",), ())),
        (TAINT, {}, ((), ("gpu",))),
        (TAINT, {"nodeSelector": {"pool": "ci"}}, (("pool",), ("gpu",))),
        ({}, {"nodeSelector": {"kubernetes.io/arch": "arm64"}}, None),
        ({"taints": [{"key": "CriticalAddonsOnly", "effect": "NoSchedule"}]}, {}, None),
        ({"used": (1, 30)}, {"nodeSelector": {"pool": "ci"}}, None),
    ],
)
def test_the_plan_removes_a_selector_or_tolerates_a_taint_only_where_that_is_safe_and_saves(web, fields, pins):
    found = Scene().web(4, **web).runners(2, **fields).plan()
    assert (next(iter(found.pins.values()), None), found.as_it_is.count) == (pins, 0)
    assert found.whole.count == (2 if pins else 0)


def test_the_plan_opens_only_the_taint_that_it_needs_and_moves_no_pod_from_its_disk():
    scene = Scene().web(4, **TAINT).web(used=(1, 25), taints=[{"key": "pci", "effect": "NoSchedule"}]).runners(2)
    backup = {"nodeSelector": {"pool": "ci"}, "volumes": [{"name": "db", "hostPath": {"path": "/db"}}]}
    scene.pod(scene.nodes[-1].name, sized(0.1, 1), (0, 0), labels={"dag_id": "backup"}, **backup)
    assert {str(origin): pins for origin, pins in scene.plan().pins.items()} == {"actions-runner/linux": ((), ("gpu",))}


def test_the_nodes_to_drain_hold_no_work_that_a_drain_would_lose_or_that_fits_nowhere_else():
    scene = Scene().web(4)
    billing, *others = (scene.node("mixed") for _ in range(3))
    owned_by(scene.pod(billing, sized(1, 1), (1, 1), "billing"), "Job", "charge")
    scene.others.append(objects.job("charge", "billing", 1))
    scene.others[-1]["spec"]["backoffLimit"] = 0
    for node in (billing, *others):
        scene.pod(node, sized(2, 4), (1, 1), "shop")
        scene.pod(node, sized(7, 10), (1, 1), labels=RUNNER)
    assert set(scene.saving().nodes) == set(others)

    scene = Scene().web(4).runners(1, nodeSelector={"kubernetes.io/arch": "arm64"}).runners(1)
    assert list(scene.saving().nodes) == [scene.nodes[-1].name]


def test_a_stateful_set_is_included_only_by_name_and_never_if_it_is_a_database():
    scene = Scene()
    for name, labels in (("queue", {}), ("db", {"app.kubernetes.io/component": "database"})):
        owned_by(scene.pod("", sized(1, 1), (0, 0), "dev", labels=labels), "StatefulSet", name, "apps/v1")
    scene.included = ["dev"]
    assert not scene.candidates()
    scene.included = ["dev/queue", "dev/db"]
    assert (list(scene.candidates()), list(scene.passed_over())) == (["statefulset/queue"], ["statefulset/db"])


def test_what_the_webhook_would_warn_of_is_among_a_candidate_s_cautions():
    scene = Scene().runners(annotations={"cluster-autoscaler.kubernetes.io/safe-to-evict": "false"})
    assert "does not protect a batch pod" in next(scene.candidates()["actions-runner/linux"].cautions)


def test_a_cron_job_on_its_last_pod_is_weighed_as_a_whole_run():
    scene = Scene().web(2).runners(1, 1, labels={})
    scene.cron("nightly", "@daily", 6, 10, sized(5, 20))
    owned_by(scene.pods[-1], "Job", "nightly-1")
    [found] = scene.candidates().values()
    assert (found.pods, found.share, scene.saving().misfits) == (10, 0.25, {found.origin: Misfit.NO_ROOM})


def test_candidates_compete_and_the_larger_goes_first():
    scene = Scene().web(1)
    scene.cron("larger", "@daily", 24, 1, sized(6, 20))
    scene.cron("smaller", "@daily", 24, 1, sized(5, 20))
    assert {str(origin): share for origin, share in scene.saving().fit.items()} == {
        "cronjob/larger": 1,
        "cronjob/smaller": 0,
    }


def test_a_node_with_no_service_lends_nothing_to_the_saving():
    assert Scene().runners(4, each=4, size=(1, 1)).fit() == (0, 0)


def test_services_that_move_off_a_saved_node_take_idle_capacity_too():
    def saved(used, request):
        scene = Scene()
        for node in [scene.node("all") for _ in range(4)]:
            scene.pod(node, sized(request, 4), (used, 1), "shop")
            for _ in range(10 - request):
                scene.pod(node, sized(1, 1), (0.5, 1), labels=RUNNER)
        return scene.fit()

    assert [saved(1, 5), saved(4.5, 5)] == [(1, 1), (1, 0)]
    assert saved(1, 7) == (1, 0)  # In sum they would fit three nodes, but no node holds two.


def test_services_that_must_stay_apart_keep_their_nodes():
    scene = Scene()
    for node in [scene.node("all") for _ in range(4)]:
        owned_by(scene.pod(node, sized(5, 4), (1, 1), "shop", affinity=APART), "StatefulSet", "db", "apps/v1")
        scene.pod(node, sized(5, 1), (1, 1), labels=RUNNER)
    assert scene.fit()[1] == 0


@pytest.mark.parametrize(("memory", "nodes"), [(4, 1), (38, 0)])
def test_freed_cpu_saves_no_node_that_memory_still_needs(memory, nodes):
    scene = Scene().web(2)
    for node in [scene.node("all") for _ in range(2)]:
        scene.pod(node, sized(5, memory), (1, 1), "shop")
        scene.pod(node, sized(5, 1), (1, 1), labels=RUNNER)
    assert scene.saving().count == nodes


def test_a_node_that_could_go_today_is_not_colocs_saving():
    scene = Scene().web(2).runners(1)
    scene.node("ci"), scene.node("ci")
    assert scene.saving().count == 1


@pytest.mark.parametrize("pool", ["ci", "other"])
def test_work_that_moves_onto_nodes_that_nothing_needs_saves_none(pool):
    scene = Scene().runners(2)
    for _ in range(4):
        scene.node(pool)
    assert scene.fit() == (0, 0)


def test_the_price_is_not_that_of_a_large_node_that_could_go_today():
    scene = Scene().web(4).runners(2, size=(4.5, 16))
    scene.pod(scene.nodes[-1].name, sized(1, 1), (0, 0), "shop")
    scene.pod(scene.nodes[-2].name, sized(1, 1), (0, 0), "shop")
    scene.node("ci", more={"cpu": "64", "memory": "256Gi"})
    [saved] = scene.saving().nodes
    assert saved in (scene.nodes[4].name, scene.nodes[5].name)


@pytest.mark.parametrize(
    ("labels", "spec"),
    [
        ({"node-role.kubernetes.io/control-plane": ""}, {}),
        ({"eks.amazonaws.com/compute-type": "fargate"}, {}),
        ({}, {"unschedulable": True}),
    ],
)
def test_requests_are_freed_on_any_node_but_only_a_working_machine_is_saved(labels, spec):
    scene = Scene().web(4).runners(1, node=spec)
    scene.nodes[-1].labels.update(labels)
    found = scene.saving()
    assert (found.freed["cpu"], found.count) == (10_000, 0)


def test_the_verdict_counts_only_the_workloads_that_free_something():
    scene = Scene().web(4)
    scene.cron("paused", "@daily", 6, 1, sized(1, 1), suspend=True)
    scene.cron("no-requests", "@daily", 6, 1, container())
    scene.pod("", sized(1, 1), (0, 0), labels={"spark-role": "executor"})
    found = scene.runners().plan()
    assert "actions-runner/linux" in map(str, found.whole.freeing) and not found.known.freeing
    assert not {"spark/all", "cronjob/no-requests"} & set(map(str, found.whole.freeing))


def test_a_daemon_goes_with_its_node_but_a_service_keeps_its_own():
    scene = Scene().web(4).runners(1, size=(4, 4))
    daemon = owned_by(scene.pod(scene.nodes[-1].name, sized(2, 1), (0, 0), "agents"), "DaemonSet", "logs", "apps/v1")
    found = scene.saving()
    assert (found.count, monthly(scene.period, found.nodes, {"": Price(0.03, 0.004)})) == (
        1,
        pytest.approx(730 * (0.3 + 0.16)),
    )
    del daemon["metadata"]["ownerReferences"]
    daemon["spec"]["containers"] = [container()]
    assert scene.saving().count == 0


def test_a_node_costs_the_price_of_spot_or_else_of_its_pool_or_else_the_default():
    scene = Scene().web(1).runners(2)
    scene.nodes[-1].labels["karpenter.sh/capacity-type"] = "spot"
    scene.plan()
    prices = {"": Price(cpu=1), "ci": Price(cpu=0.5), "spot": Price(cpu=0.1)}
    assert [monthly(scene.period, {node.name: 1}, prices) for node in scene.nodes] == [7300, 3650, 730]


def job_with(main=None, annotations=None, spec=None, **fields):
    manifest = objects.job("it", "work", 1, main or sized(1, 1), **fields)
    manifest["metadata"]["annotations"] = annotations or {}
    manifest["spec"] |= spec or {}
    return manifest


@pytest.mark.parametrize(
    ("manifest", "why", "can_include"),
    [
        (job_with(container(limits={"nvidia.com/gpu": "1"})), "its devices are its real cost", False),
        (job_with(resourceClaims=[{"name": "gpu"}]), "its devices are its real cost", False),
        (job_with(spec={"backoffLimit": 0}), "it must not run twice (backoffLimit: 0)", False),
        (job_with(annotations={"helm.sh/hook": "pre-upgrade"}), "it is a hook, for which Helm waits", True),
        (job_with(priorityClassName="urgent", priority=1000), "it has the high priority 'urgent'", True),
        (job_with(labels={"app": "served"}), "service/served selects it", True),
        (job_with(container(limits={"smarter-devices/fuse": "1"})), None, True),
        (job_with(priorityClassName="idle", priority=-5), None, True),
        (job_with(labels={"app": "peers"}), None, True),
        (job_with(volumes=[CLAIM]), None, True),
    ],
)
def test_a_job_is_left_out_with_its_reason_and_only_a_doubt_can_be_overruled(manifest, why, can_include):
    scene, headless = Scene(), service("peers", "work")
    headless["spec"]["clusterIP"] = "None"
    scene.others += [manifest, service("served", "work"), headless]
    assert (scene.passed_over().get("job/it"), "job/it" in scene.candidates()) == (why, not why)
    scene.included = ["work/it"]
    assert ("job/it" in scene.candidates()) == can_include


@pytest.mark.parametrize("server", [0, 1])
def test_a_workflow_is_left_out_if_any_of_its_pods_serves(server):
    scene = Scene()
    for step in range(2):
        probe = {"readinessProbe": {"httpGet": {"port": 80}}} if step == server else {}
        scene.pod(
            "", container(requests={"cpu": "1"}, **probe), (0, 0), labels={"workflows.argoproj.io/workflow": "smoke"}
        )
    assert scene.passed_over() == {"argo-workflow/smoke": "container 'main' answers a readiness probe"}


@pytest.mark.parametrize("name", ["dev", "dev/editor", "dev/deployment/editor"])
def test_an_included_deployment_counts_all_the_time(name):
    scene = Scene().web(4).runners(2, namespace="dev", labels={"pod-template-hash": "abc"})
    for manifest in scene.pods[4:]:
        owned_by(manifest, "ReplicaSet", "editor-abc", "apps/v1")
    assert not scene.candidates()
    scene.included = [name]
    assert (scene.plan().known.count, scene.way()) == (2, "workload")
    scene.included = [f"{name}s"]
    with pytest.raises(BadInput, match=f"--include: '{name}s' names no namespace or workload"):
        scene.candidates()


def test_a_job_that_runs_a_coordinator_is_passed_over():
    scene = Scene().web()
    launcher = objects.job("mpi", "work", 1, sized(1, 1), labels={"training.kubeflow.org/job-role": "launcher"})
    scene.others += [launcher, objects.job("ray", "work", 1, container("ray-job-submitter"))]
    assert scene.passed_over() == {
        "job/mpi": "its pod is an MPI launcher",
        "job/ray": "its pod is a RayJob's submitter",
    }


def test_a_namespace_is_opted_in_only_if_nothing_else_would_follow():
    scene = Scene().web(2).runners()
    scene.pod("", container(), (0, 0), labels={"spark-role": "driver", "app": "driver"})
    scene.others.append(service("driver", "work"))
    assert scene.way() == "namespace"
    scene.others.append(service("scaled-to-zero", "work"))
    assert scene.way() == "recipe"
    scene.others.pop()
    scene.cron("too-large", "@daily", 1, 1, sized(11, 1))
    assert scene.way() == "recipe"
    del scene.others[-2:]
    scene.pod("", container(), (0, 0))
    assert scene.way() == "recipe"


def test_workloads_are_ranked_by_what_they_leave_idle_of_either_resource():
    scene = Scene()
    for name, size, used in (("busy", (9, 4), (9, 4)), ("cpu", (4, 1), (1, 1)), ("memory", (1, 30), (1, 2))):
        manifest = scene.pod(scene.node("web"), sized(*size), used, labels={"pod-template-hash": "abc"})
        owned_by(manifest, "ReplicaSet", f"{name}-abc", "apps/v1")
    assert [str(each.origin) for each in most_idle(scene.inventory())] == ["deployment/memory", "deployment/cpu"]
