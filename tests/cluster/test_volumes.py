"""The controller against a real API server and a real Prometheus. The tests play storage driver and operator."""

import json
import socket

import pytest

from coloc.api import Api, Flags, Invalid
from coloc.config.volumes import VolumesConfig, parse_path
from coloc.kube.kinds import Kind
from coloc.volumes import target
from coloc.volumes.claims import PRE_BYTES, PRE_INODES
from coloc_controller.volumes import Resizer, prometheus_stats
from tests.lab import objects
from tests.lab.certificates import Authority
from tests.lab.waiting import eventually
from tests.support import volumes
from tests.support.controller import merged
from tests.support.manager import catch_up, leading_manager, set_mode
from tests.support.volumes import CNPG, FIXED, OPERATORS, Exporter, Scene


@pytest.fixture(scope="module")
def prometheus(shared_cluster, tmp_path_factory):
    with volumes.installed(shared_cluster, tmp_path_factory.mktemp("prometheus")) as prometheus:
        yield prometheus


@pytest.fixture
def idle(cluster, prometheus):
    cluster.no_controller()
    return Scene(cluster, prometheus)


@pytest.fixture
def scene(cluster, prometheus):
    return Scene(cluster, prometheus).start()


def test_claims_grow_by_bytes_or_inodes_and_the_rest_are_never_written(scene):
    spared = [
        scene.claim("roomy", used=90),
        scene.claim("unmeasured", used=None),
        scene.claim("off", enabled="false"),
        scene.claim("unasked", limit=None),
        scene.claim("content", used=10, limit="10Gi"),
    ]
    scene.claim("bytes")
    scene.claim("inodes", used=None, increase="5Gi")
    scene.report("inodes", used=10, inodes_used=95)

    eventually(lambda: (scene.request("bytes"), scene.request("inodes")) == ("11Gi", "15Gi"))

    assert scene.event("bytes", "Resized")["message"] == "Growing from 10Gi to 11Gi: 512Mi of 10Gi is free, below 10%"
    scene.event("inodes", "Resized", "50 of 1,000 inodes are free")
    marks = volumes.read(scene.cluster, scene.namespace, "bytes")["metadata"]["annotations"]
    assert marks["resize.topolvm.io/pre_capacity_bytes"] == str(10 * 2**30)
    scene.settle()
    assert [scene.counted("success_resize", name) for name in ("bytes", "inodes", "roomy")] == [1, 1, 0]
    assert scene.counted("limit_reached", "content") > 1 and not scene.counted("limit_reached", "roomy")
    assert scene.controller.metric("pvcautoresizer_loop_seconds_total")
    for claim in spared:
        assert scene.untouched(claim)
        events = scene.cluster.events(claim["metadata"]["name"], scene.namespace)
        assert not [event for event in events if event["source"]["component"] == "coloc-controller"]


@pytest.mark.slow
def test_a_filesystem_that_an_expansion_mended_may_run_out_of_inodes_again(scene):
    def record():
        return volumes.read(scene.cluster, scene.namespace, "data")["metadata"]["annotations"].get(PRE_INODES)

    scene.claim("data", used=None, increase="10Gi")
    scene.report("data", used=1, inodes_used=100)
    assert eventually(record) == "0/1000"
    scene.finish("data")
    figures = scene.prometheus.exporter.figures
    grown = {"capacity_bytes": 20 * 2**30, "available_bytes": 19 * 2**30, "inodes": 2000}

    figures[scene.namespace, "data"] = grown | {"inodes_free": 1000}

    eventually(lambda: record() is None)
    figures[scene.namespace, "data"] = grown | {"inodes_free": 0}
    eventually(lambda: scene.request("data") == "30Gi")


def test_a_claim_grows_one_step_for_each_new_filesystem_size_up_to_its_limit(scene):
    scene.claim("data", limit="17Gi")
    eventually(lambda: scene.request("data") == "11Gi")
    scene.finish("data", "16Gi")  # The driver gives more than was asked for, and the kubelet has not noticed.
    scene.settle()
    assert scene.request("data") == "11Gi"

    scene.report("data", "16Gi")
    eventually(lambda: scene.request("data") == "17Gi")
    scene.finish("data")
    scene.report("data", "17Gi")

    assert scene.event("data", "ResizeLimitReached", "its limit of 17Gi")["type"] == "Warning"
    eventually(lambda: scene.controller.metric("coloc_volume_blocked", namespace=scene.namespace, state="LimitReached"))


@pytest.mark.parametrize("target", [None, "cnpg-data pg"])
def test_a_claim_grows_once_while_its_free_bytes_lag_and_again_when_it_has_really_filled(scene, target):
    def asked():
        return scene.spec("pg")["storage"]["size"] if target else scene.request("data")

    def marks():
        return volumes.read(scene.cluster, scene.namespace, "data")["metadata"]["annotations"]

    settings, stages = volumes.case("free-bytes-lag")
    figures = scene.prometheus.exporter.figures
    scene.target("cnpg-data", "pg", {"storage": {"size": settings["size"]}})
    scene.claim("data", used=None, target=target, **settings)
    figures[scene.namespace, "data"] = stages["before"]
    eventually(lambda: asked() == "2000Gi" and PRE_BYTES in marks())
    volumes.ask_for(scene.cluster, scene.namespace, "data", "2000Gi")
    scene.finish("data")

    figures[scene.namespace, "data"] = stages["after_the_expansion"]

    waiting = "pvc/data is awaiting statistics: its used and free bytes do not add up to its filesystem's size."
    eventually(lambda: scene.cluster.plugin("explain", "pvc/data", "-n", scene.namespace).stdout.startswith(waiting))
    scene.settle()
    assert asked() == "2000Gi"
    scene.report("data", "2000Gi", used=31)
    eventually(lambda: PRE_BYTES not in marks())
    scene.report("data", "2000Gi", used=61)
    eventually(lambda: asked() == "4000Gi")


def test_a_folder_on_a_full_share_is_left_alone_and_told_why(scene):
    settings, stages = volumes.case("on-a-shared-filesystem")
    folder = scene.claim("data", used=None, **settings)
    figures, key = scene.prometheus.exporter.figures, (scene.namespace, "data")
    figures[key] = stages["at_first"]

    told = scene.event("data", "ResizeUnsupported", "a filesystem far larger than the claim's 5Gi")["message"]

    figures[key] = {name: value + stages["every_10s"].get(name, 0) for name, value in figures[key].items()}
    scene.settle()
    assert scene.untouched(folder)
    assert f"data: {told}" in scene.cluster.plugin("volumes", "-n", scene.namespace).stdout


@pytest.mark.slow
def test_a_reader_with_no_statistics_is_told_that_they_do_not_add_up(idle):
    scene = idle.start(stallAfter="1s")
    claim = scene.claim("data", used=None)
    figures = {"capacity_bytes": 10 * 2**30, "used_bytes": 2**30, "available_bytes": 0}
    scene.prometheus.exporter.figures[scene.namespace, "data"] = figures

    scene.event("data", "ResizeStalled", "do not add up")

    listed = scene.cluster.plugin("volumes", "-n", scene.namespace, f"--prometheus-url={scene.prometheus.url}/no")
    assert "stalled" in listed.stdout and "do not add up to its filesystem's size (reported" in listed.stdout
    assert scene.untouched(claim)


def test_what_prevents_an_expansion_is_reported_and_nothing_is_written(scene):
    quota = {"apiVersion": "v1", "kind": "ResourceQuota", "spec": {"hard": {"requests.storage": "45Gi"}}}
    ceiling = {"type": "PersistentVolumeClaim", "max": {"storage": "10Gi"}}
    limits = {"apiVersion": "v1", "kind": "LimitRange", "spec": {"limits": [ceiling]}}
    blocked = {
        "ResizeUnsupported": scene.claim("fixed", FIXED, used=None),
        "ResizeQuotaExceeded": scene.claim("greedy", used=None, increase="100%"),
        "ResizeFailed": scene.claim("capped", used=None),
        "InvalidAnnotation": scene.claim("odd", used=None, threshold="lots"),
    }
    for rule in (quota, limits):
        scene.api.create(rule | {"metadata": {"name": "disks", "namespace": scene.namespace}})
    eventually(lambda: scene.api.read("ResourceQuota", "disks", scene.namespace)["status"].get("used"))
    scene.settle()
    for claim in blocked.values():
        scene.report(claim["metadata"]["name"])

    for reason, claim in blocked.items():
        assert scene.event(claim["metadata"]["name"], reason)["type"] == "Warning"
        assert scene.untouched(claim)
    scene.event("capped", "ResizeFailed", "maximum storage usage per PersistentVolumeClaim is 10Gi")
    eventually(lambda: all(scene.counted("failed_resize", claim["metadata"]["name"]) for claim in blocked.values()))
    assert scene.controller.metric("pvcautoresizer_kubernetes_client_fail_total")
    assert not scene.counted("success_resize", "capped")


def test_a_failed_expansion_is_reported_and_its_request_stays(scene):
    scene.claim("data", used=None)
    volumes.ask_for(scene.cluster, scene.namespace, "data", "30Gi")
    failure = {"type": "ControllerResizeError", "status": "True", "message": "the pool is full"}
    scene.api.edit("PersistentVolumeClaim", "data", {"status": {"conditions": [failure]}}, scene.namespace, "status")
    scene.report("data")

    scene.event("data", "ResizeFailed", "the expansion to 30Gi failed: the pool is full")
    scene.settle()
    assert scene.request("data") == "30Gi"


def test_every_ready_made_class_raises_its_own_field_and_never_the_claim(scene):
    def specs(data="10Gi", wal="10Gi", cold="10Gi", queue="10Gi", kafka="10Gi", pool="10Gi", disk="10Gi"):
        spaces = [{"name": "hot", "storage": {"size": "10Gi"}}, {"name": "cold", "storage": {"size": cold}}]
        return {
            ("cnpg-data", "pg"): {"storage": {"size": data}, "walStorage": {"size": wal}, "tablespaces": spaces},
            ("rabbitmq", "mq"): {"persistence": {"storage": queue}},
            ("kafka", "old"): {"kafka": {"storage": {"size": kafka}}},
            ("kafka-node-pool", "plain"): {"storage": {"size": pool}},
            ("kafka-node-pool", "jbod"): {"storage": {"volumes": [{"id": 1, "size": "10Gi"}, {"id": 0, "size": disk}]}},
        }

    targets = {
        "data": "cnpg-data pg",
        "wal": "cnpg-wal pg",
        "cold": "cnpg-tablespace pg cold",
        "queue": "rabbitmq mq",
        "kafka": "kafka old",
        "pool": "kafka-node-pool plain",
        "disk": "kafka-node-pool-jbod jbod 0",
    }
    assert {target.split()[0] for target in targets.values()} == set(volumes.PRESETS)
    for (preset, name), spec in specs().items():
        scene.target(preset, name, spec)
    for step, (name, named) in enumerate(targets.items(), 1):
        scene.claim(name, target=named, increase=f"{step}Gi")

    for name in targets:
        assert scene.event(name, "ResizedCR")["type"] == "Normal"
    scene.settle()

    raised = specs(**{name: f"{10 + step}Gi" for step, name in enumerate(targets, 1)})
    assert {key: scene.spec(key[1], volumes.PRESETS[key[0]]["resource"]) for key in raised} == raised
    for name in targets:
        assert (scene.request(name), scene.patches("success", name), scene.patches("failed", name)) == ("10Gi", 1, 0)
        assert scene.counted("success_resize", name) == 1


def test_claims_that_a_policy_selects_and_one_field_sizes_cost_one_write_within_the_smallest_limit(scene):
    scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    labels = {"cnpg.io/pvcRole": "PG_DATA", "cnpg.io/cluster": "pg"}
    scene.claim("pg-3", labels=labels, used=10, limit="14Gi")
    scene.claim("pg-2", labels=labels, used=None, limit=None, increase="1Gi")
    scene.claim("pg-1", labels=labels, limit=None)
    eventually(lambda: scene.spec("pg")["storage"]["size"] == "14Gi")
    scene.event("pg-3", "ResizedCR", "pvc/pg-1 shares it")
    scene.report("pg-2")

    for name in ("pg-1", "pg-2", "pg-3"):
        volumes.ask_for(scene.cluster, scene.namespace, name, "14Gi")
        scene.finish(name)
    scene.report("pg-1", "14Gi")

    scene.event("pg-1", "ResizeLimitReached", "the 14Gi limit of pvc/pg-3")
    assert scene.api.read(CNPG, "pg", scene.namespace)["metadata"]["generation"] == 2


def test_an_annotation_cannot_take_a_claim_past_the_limit_of_its_policy(scene):
    scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    labels = {"cnpg.io/pvcRole": "PG_DATA", "cnpg.io/cluster": "pg"}
    scene.claim("pg-1", labels=labels, limit="1Ti", increase="500Gi")
    scene.event("pg-1", "ResizedCR", "from 10Gi to 50Gi")
    volumes.ask_for(scene.cluster, scene.namespace, "pg-1", "50Gi")
    scene.finish("pg-1")

    scene.report("pg-1", "50Gi")

    scene.event("pg-1", "ResizeLimitReached", "have an admin raise storageLimit in the policy postgres")
    assert scene.spec("pg")["storage"]["size"] == "50Gi"
    explained = scene.cluster.plugin("explain", "pvc/pg-1", "-n", scene.namespace).stdout
    assert "limit 50Gi (the policy's, which no annotation can raise)" in explained
    annotated = scene.cluster.plugin("annotate", "pvc/pg-1", "-n", scene.namespace, "--storage-limit=2Ti", "--dry-run")
    assert "the policy postgres limits it to 50Gi" in annotated.stderr


def test_each_fault_in_a_target_has_its_own_message_and_nothing_is_written(scene):
    spaces = [{"name": "twin", "storage": {"size": "10Gi"}}] * 2
    target = scene.target("cnpg-data", "pg", {"storage": {"size": "20Gi"}, "tablespaces": spaces})
    faults = {
        "foo pg": ("ResizeCRInvalidConfig", 'unknown resource class "foo"'),
        "cnpg-data": ("ResizeCRInvalidConfig", "missing target name"),
        "cnpg-tablespace pg": ("ResizeCRInvalidConfig", "missing filter value"),
        "cnpg-data gone": ("ResizeCRFailed", "target CR not found"),
        "cnpg-wal pg": ("ResizeCRFailed", "path /spec/walStorage/size matches nothing"),
        "cnpg-tablespace pg twin": ("ResizeCRFailed", "matches 2 elements"),
    }
    claims = [scene.claim(f"claim-{number}", target=named) for number, named in enumerate(faults)]
    behind = scene.claim("behind", target="cnpg-data pg")  # Its operator is already ahead.
    scene.settle()

    for claim, (reason, words) in zip(claims, faults.values(), strict=True):
        name = claim["metadata"]["name"]
        assert scene.event(name, reason, words)["type"] == "Warning"
        assert bool(scene.patches("failed", name)) == (reason == "ResizeCRFailed")
    assert all(map(scene.untouched, [target, behind, *claims]))


def test_a_target_that_rbac_withholds_is_reported_and_grows_once_it_is_granted(scene):
    rules = scene.api.read("ClusterRole", "coloc-volumes")["rules"]
    scene.cluster.after(scene.api.edit, "ClusterRole", "coloc-volumes", {"rules": rules})
    read_only = [rule | {"verbs": ["get"]} if "clusters" in rule["resources"] else rule for rule in rules]
    scene.api.edit("ClusterRole", "coloc-volumes", {"rules": read_only})
    ask = "auth", "can-i", "patch", CNPG, "--as=system:serviceaccount:coloc-system:coloc-controller"
    eventually(lambda: scene.cluster.plane.kubectl(*ask, check=False).stdout.startswith("no"))
    target = scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    claim = scene.claim("data", target="cnpg-data pg")

    scene.event("data", "ResizeCRFailed", "insufficient permissions to patch CR")
    assert scene.untouched(target) and scene.untouched(claim) and scene.patches("failed", "data")
    explained = scene.cluster.plugin("explain", "pvc/data", "-n", scene.namespace).stdout
    assert "insufficient permissions to patch CR" in explained.splitlines()[0]

    scene.api.edit("ClusterRole", "coloc-volumes", {"rules": rules})
    eventually(lambda: scene.spec("pg")["storage"]["size"] == "11Gi")


@pytest.mark.slow
def test_status_names_the_claims_that_need_a_look_worst_first(scene):
    for name, settings in {"roomy": {"used": 5}, "growing": {"used": 99}, "blocked": {"limit": "10Gi"}}.items():
        scene.claim(name, **settings)
    scene.event("growing", "Resized")
    scene.event("blocked", "ResizeLimitReached")

    def shown():  # Once the claims of earlier tests have gone.
        status = scene.cluster.plugin("status").stdout
        assert "Volumes: 3 managed, 1 blocked, 1 growing." in status
        return status

    status = eventually(shown, 90)
    assert "1 volume cannot grow" in status
    assert [line.split()[1] for line in status.splitlines() if line.startswith(scene.namespace)] == [
        "blocked",
        "growing",
    ]


def test_matchers_are_text_and_pick_the_series(scene):
    scene.report("data", used=75)
    scene.prometheus.scraped()

    def read(value):
        return prometheus_stats(
            VolumesConfig(prometheus_url=scene.prometheus.url, prometheus_matchers={"cluster": value})
        )

    assert read("lab")[scene.namespace, "data"].free == 10 * 2**30 // 4
    assert read("elsewhere") == read('lab"} or vector(1) #') == read("läb\\") == {}


def test_an_edit_that_races_the_patch_is_never_overwritten(scene):
    def spaces(*names, size="10Gi"):
        return {"spec": {"tablespaces": [{"name": name, "storage": {"size": size}} for name in names]}}

    api, kind = (
        Api(Flags(str(scene.cluster.plane.kubeconfig))),
        Kind("postgresql.cnpg.io/v1", "Cluster", "clusters", dict),
    )
    field_target = target.Target(
        "", "", scene.namespace, "pg", parse_path("/spec/tablespaces[name=cold]/storage/size"), kind, ""
    )
    patch = target.field_of(field_target, scene.target("cnpg-data", "pg", spaces("hot", "cold")["spec"])).patch(
        11 * 2**30
    )

    for edit in (spaces("cold", "hot"), spaces("hot", "cold", size="50Gi"), spaces("hot")):
        scene.api.edit(CNPG, "pg", edit, scene.namespace)
        with pytest.raises(Invalid):
            api.patch(kind, "pg", patch, scene.namespace, style="json")
    scene.api.edit(CNPG, "pg", merged(spaces("hot", "cold"), {"spec": {"instances": 5}}), scene.namespace)
    api.patch(kind, "pg", patch, scene.namespace, style="json")

    assert [each["storage"]["size"] for each in scene.spec("pg")["tablespaces"]] == ["10Gi", "11Gi"]
    assert scene.spec("pg")["instances"] == 5


@pytest.mark.slow
def test_an_operators_own_refusal_is_passed_on(scene):
    name = "volumes-frozen"
    rule = {"apiGroups": ["rabbitmq.com"], "apiVersions": ["*"], "resources": ["*"], "operations": ["UPDATE"]}
    policy = {
        "matchConstraints": {"resourceRules": [rule]},
        "validations": [{"expression": "false", "message": "frozen"}],
    }
    kinds = {"": policy, "Binding": {"policyName": name, "validationActions": ["Deny"]}}
    for suffix, spec in kinds.items():
        kind = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": f"ValidatingAdmissionPolicy{suffix}"}
        scene.cluster.create(kind | {"metadata": {"name": name}, "spec": spec})
    scene.target("rabbitmq", "mq", {"persistence": {"storage": "10Gi"}})
    probe = "label", "rabbitmqcluster/mq", "a=b", "-n", scene.namespace, "--dry-run=server"
    eventually(lambda: "frozen" in scene.cluster.plane.kubectl(*probe, check=False).stderr)

    claim = scene.claim("data", target="rabbitmq mq")

    assert "insufficient" not in scene.event("data", "ResizeCRFailed", "frozen")["message"]
    assert scene.untouched(claim)


@pytest.mark.slow
def test_a_driver_or_operator_that_never_acts_is_reported_after_one_write(idle):
    scene = idle.start(stallAfter="2s")
    scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    scene.claim("direct")
    scene.claim("owned", target="cnpg-data pg")

    scene.event("direct", "ResizeStalled", "the expansion to 11Gi has not finished in 2s")
    scene.event("owned", "ResizeStalled", "Cluster/pg asks for 11Gi, and its operator has not resized the claim")
    assert (scene.request("direct"), scene.spec("pg")["storage"]["size"]) == ("11Gi", "11Gi")
    assert scene.patches("success", "owned") == 1


@pytest.mark.slow
def test_the_cooldown_outlasts_a_restart_and_an_operator_that_strips_annotations(idle):
    scene = idle.start(cooldown="1h")
    scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    scene.claim("direct")
    scene.claim("owned", limit=None, labels={"cnpg.io/pvcRole": "PG_DATA", "cnpg.io/cluster": "pg"})
    scene.event("direct", "Resized")
    scene.event("owned", "ResizedCR")
    scene.controller.kill()
    stripped = dict.fromkeys(["resize.topolvm.io/pre_capacity_bytes", "coloc.dev/resized-at", "coloc.dev/resized-to"])
    scene.api.edit("PersistentVolumeClaim", "owned", {"metadata": {"annotations": stripped}}, scene.namespace)
    volumes.ask_for(scene.cluster, scene.namespace, "owned", "15Gi")
    for name, size in (("direct", "11Gi"), ("owned", "15Gi")):
        scene.finish(name)
        scene.report(name, size)

    scene.start(cooldown="1h")

    eventually(lambda: scene.controller.metric("coloc_volumes", state="CoolingDown") == 2)
    assert (scene.request("direct"), scene.spec("pg")["storage"]["size"]) == ("11Gi", "15Gi")


@pytest.mark.slow
def test_a_cooldown_holds_only_the_field_that_was_raised(idle):
    scene = idle.start(cooldown="1h")
    scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}, "walStorage": {"size": "10Gi"}})
    scene.claim("data", target="cnpg-data pg")
    scene.claim("wal", target="cnpg-wal pg")

    eventually(lambda: scene.spec("pg") == {"storage": {"size": "11Gi"}, "walStorage": {"size": "11Gi"}})


@pytest.mark.slow
def test_with_only_an_interval_and_a_url_a_claim_grows_step_by_step(idle):
    scene = idle
    scene.cluster.controller(volumes={"prometheusUrl": scene.prometheus.url, "interval": "500ms"})
    scene.claim("data")
    eventually(lambda: scene.request("data") == "11Gi")
    scene.finish("data")
    scene.report("data", "11Gi")

    eventually(lambda: scene.request("data") == "13Gi", 60)


@pytest.mark.slow
def test_classes_are_off_by_default_and_reload_without_a_restart(idle):
    scene = idle.start(operators={"resourceClasses": OPERATORS["resourceClasses"]})
    target = scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    claim = scene.claim("data", target="cnpg-data pg")
    scene.event("data", "ResizeCRInvalidConfig", "resource classes not configured")

    outside = [OPERATORS["resourceClasses"][0] | {"path": "/metadata/name"}]
    config = scene.controller.config
    scene.controller.reconfigure(config | {"operatorAwareResizing": {"enabled": True, "resourceClasses": outside}})
    eventually(lambda: not scene.controller.metric("coloc_config_valid"))
    scene.settle()
    assert scene.untouched(target) and scene.untouched(claim)

    scene.controller.reconfigure(config | {"operatorAwareResizing": OPERATORS})
    eventually(lambda: scene.spec("pg")["storage"]["size"] == "11Gi")


@pytest.mark.slow
def test_an_observer_says_what_it_would_do_and_writes_nothing(idle):
    scene = idle.start(mode="observe")
    target = scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    claims = [scene.claim("direct"), scene.claim("owned", target="cnpg-data pg")]

    for name in ("direct", "owned"):
        scene.event(name, "WouldResize", "11Gi")
    assert all(map(scene.untouched, [target, *claims]))


@pytest.mark.slow
def test_an_expansion_that_a_switch_to_observing_overtakes_is_still_recorded(idle):
    settings = {"prometheusUrl": idle.prometheus.url, "cooldown": "0"}
    manager = leading_manager(idle.cluster, volumes=settings, operatorAwareResizing=OPERATORS)
    resizer, patch = Resizer(manager), manager.api.patch
    idle.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    idle.claim("owned", target="cnpg-data pg")

    def patch_and_then_observe(kind, name, body, namespace, **options):
        written = patch(kind, name, body, namespace, **options)
        if namespace == idle.namespace:  # The claims of earlier tests may still be there.
            set_mode(manager, "observe")
        return written

    def raised():
        catch_up(manager)
        resizer.reconcile()
        return idle.spec("pg")["storage"]["size"] == "11Gi"

    manager.api.patch = patch_and_then_observe
    eventually(raised)
    marks = volumes.read(idle.cluster, idle.namespace, "owned")["metadata"]["annotations"]
    assert (manager.config.mode, marks.get("coloc.dev/resized-to")) == ("observe", "11Gi")


@pytest.mark.slow
def test_with_no_source_it_is_silent_and_with_a_dead_one_it_only_logs(idle):
    claims = [idle.claim("full"), idle.claim("odd", threshold="lots")]
    scene = idle.start(prometheusUrl="")
    eventually(scene.passes)
    assert not scene.controller.logged(logger="coloc_controller.volumes")
    assert not scene.cluster.events("odd", scene.namespace, "InvalidAnnotation")

    scene.controller.reconfigure(
        merged(scene.controller.config, {"volumes": {"prometheusUrl": f"{scene.prometheus.url}/no"}})
    )

    assert "answered 404" in eventually(lambda: scene.controller.logged("cannot read volume statistics"))[0]["error"]
    scene.event("odd", "InvalidAnnotation")
    assert scene.controller.metric("coloc_volume_statistics_failures_total", source="prometheus")
    assert all(map(scene.untouched, claims))


@pytest.mark.slow
def test_only_kubelets_that_hold_a_claim_are_asked_and_a_dead_one_costs_only_its_own(idle, tmp_path):
    cluster, scene = idle.cluster, idle
    rules = scene.api.read("ClusterRole", "coloc-volumes")["rules"]
    cluster.after(scene.api.edit, "ClusterRole", "coloc-volumes", {"rules": rules})
    cluster.after(cluster.no_controller)
    volumes.grant(cluster.plane, {"volumes": {"source": "kubelet"}})
    pair = cluster.plane.authority.issue("kubelet", hosts=["127.0.0.1"])
    stranger = Authority(tmp_path, "other").issue("kubelet", hosts=["127.0.0.1"])
    kubelets = {"alive": Exporter(pair), "unmanaged": Exporter(pair), "untrusted": Exporter(stranger)}
    silent = socket.create_server(("127.0.0.1", 0))
    for server in (silent, *kubelets.values()):
        cluster.after(server.close)
    ports = {name: server.server_port for name, server in kubelets.items()} | {"dead": silent.getsockname()[1]}
    for name, port in ports.items():
        node = cluster.node()
        address = {"type": "InternalIP", "address": "127.0.0.1"}
        status = {"addresses": [address], "daemonEndpoints": {"kubeletEndpoint": {"Port": port}}}
        scene.api.edit("Node", node, {"status": status}, subresource="status")
        scene.claim(name, used=None, limit=None if name == "unmanaged" else "100Gi")
        mounts = [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]
        scene.api.create(objects.pod(name, scene.namespace, nodeName=node, volumes=mounts))
        for server in kubelets.values():  # Each also reports the claims that it does not hold.
            server.report(scene.namespace, name)

    scene.start(source="kubelet", prometheusUrl="", timeout="2s")

    eventually(lambda: scene.request("alive") == "11Gi")
    assert (scene.request("dead"), scene.request("untrusted")) == ("10Gi", "10Gi")
    assert kubelets["alive"].callers[0].startswith("Bearer ")
    assert kubelets["unmanaged"].callers == kubelets["untrusted"].callers == []

    scene.controller.reconfigure(merged(scene.controller.config, {"volumes": {"kubeletInsecureTls": True}}))
    eventually(lambda: scene.request("untrusted") == "11Gi")


def grouped(namespace, size="10Gi", name="new", **settings):
    asks = {"initial_resize_group_by": "shard"} | settings
    return volumes.claim(namespace, name, volumes.ROOMY, size, {"shard": "a"}, **asks)


def created_at(scene, manifest):
    return scene.api.create(manifest, dryRun="All")["spec"]["resources"]["requests"]["storage"]


@pytest.mark.slow
def test_a_claim_starts_at_the_size_of_its_group_in_its_own_namespace_and_never_waits_for_coloc(idle):
    ours, theirs, unlisted = idle.namespace, idle.cluster.namespace(), idle.cluster.namespace()
    for namespace, size in ((ours, "20Gi"), (theirs, "90Gi"), (unlisted, "30Gi")):
        idle.api.create(grouped(namespace, size, "old"))
    scene = idle.start(namespaces=[ours, theirs])

    def reviews():
        return scene.controller.metric("coloc_webhook_seconds_count", path="/claim-size")

    eventually(lambda: created_at(scene, grouped(ours)) == "20Gi")
    assert created_at(scene, grouped(theirs, limit="40Gi")) == "40Gi"
    before = reviews()
    assert (
        created_at(scene, grouped(unlisted)) == created_at(scene, grouped(ours, initial_resize_group_by=None)) == "10Gi"
    )
    assert reviews() == before > 0

    ceiling = {"limits": [{"type": "PersistentVolumeClaim", "max": {"storage": "15Gi"}}]}
    scene.api.create(
        {"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "a", "namespace": ours}, "spec": ceiling}
    )

    def create():
        return scene.cluster.plane.kubectl(
            "create", "--dry-run=server", "-o=json", "-f-", input=json.dumps(grouped(ours)), check=False
        )

    eventually(lambda: "is raised from 10Gi to 15Gi" in (done := create()).stderr and done.returncode == 0)
    scene.controller.reconfigure(scene.controller.config | {"mode": "observe"})
    eventually(lambda: "would be raised from 10Gi to 15Gi" in create().stderr)
    assert created_at(scene, grouped(ours)) == "10Gi"

    scene.cluster.no_controller()
    assert created_at(scene, grouped(theirs)) == "10Gi"
