"""Claims grow through the real CloudNativePG. The tests play the storage driver and the kubelet's figures."""

import json

import pytest

from coloc.api import Api, Flags, Invalid
from coloc.config.volumes import parse_path
from coloc.kube.kinds import Kind
from coloc.volumes import target
from tests.lab.cnpg import CloudNativePG
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart, volumes
from tests.support.cluster import Cluster
from tests.support.volumes import CNPG, ROOMY, Scene

DISK = {"storageClass": ROOMY, "size": "10Gi"}
TEMPLATE = {"pvcTemplate": {"storageClassName": ROOMY, "resources": {"requests": {"storage": "10Gi"}}}}
TEMPLATE_PATH = "/spec/storage/pvcTemplate/resources/requests/storage"
OFFLINE = {"resizeInUseVolumes": False}


@pytest.fixture
def scene(tmp_path):
    with (
        ControlPlane(tmp_path) as plane,
        Simulation(plane) as sim,
        CloudNativePG(plane, sim) as operator,
        volumes.Prometheus(tmp_path / "prometheus", every="500ms") as prometheus,
    ):
        chart.install(plane, {"operatorAwareResizing": {"enabled": True, "presets": ["cnpg-data"]}})
        cluster = Cluster(plane, sim)
        cluster.node(cpu="8", memory="32Gi")
        cluster.api.create(volumes.storage_class(ROOMY))
        scene = Scene(cluster, prometheus, "db")
        scene.operator = operator
        try:
            yield scene.start(interval="500ms")  # Its policy covers the data claims.
        finally:
            cluster.no_controller()


def run(scene, *words, **options):
    return scene.cluster.plugin(*words, "-n", scene.namespace, **options)


def annotate(scene, claim, resource_class, *more, **options):
    named = f"--target-resource-class={resource_class}", f"--target-resource-name={claim.partition('-')[0]}"
    return run(scene, "annotate", f"pvc/{claim}", "--storage-limit=50Gi", "--increase=50%", *named, *more, **options)


def grow(scene, claims, before, after):
    for claim in claims:
        scene.report(claim, before)
    eventually(lambda: {scene.request(claim) for claim in claims} == {after}, 90)
    for claim in claims:
        scene.finish(claim)


def test_data_wal_and_tablespaces_grow_through_the_field_that_the_operator_obeys(scene):
    def sections(data, rest):
        return {"storage": data, "walStorage": rest, "tablespaces": [{"name": "old_data", "storage": rest}]}

    # A size overrides a template, and only the data section can switch resizing off.
    specs = {"sized": sections(DISK | TEMPLATE, DISK | OFFLINE), "templated": sections(TEMPLATE, TEMPLATE)}
    scene.operator.bring_up(scene.namespace, specs)
    for name in specs:
        annotate(scene, f"{name}-1-wal", "cnpg-wal")
        said = annotate(scene, f"{name}-1-tbs-old-data", "cnpg-tablespace", "--target-filter-value=old_data").stdout
    assert "through /spec/tablespaces[name=old_data]/storage/pvcTemplate/resources/requests/storage of" in said
    claims = [f"{name}-1{suffix}" for name in specs for suffix in ("", "-wal", "-tbs-old-data")]

    grow(scene, claims, "10Gi", "15Gi")
    grow(scene, claims, "15Gi", "23Gi")

    sized, templated = (scene.spec(name)["storage"] for name in specs)
    assert (sized["size"], sized["pvcTemplate"]["resources"]["requests"]) == ("23Gi", {"storage": "10Gi"})
    assert (templated.get("size"), templated["pvcTemplate"]["resources"]["requests"]) == (None, {"storage": "23Gi"})
    scene.event("templated-1", "ResizedCR", f"Raised {TEMPLATE_PATH} of Cluster/templated from 10Gi to 15Gi")
    assert f"{TEMPLATE_PATH} of Cluster/templated" in run(scene, "explain", "pvc/templated-1").stdout

    # The owner moves to `size` between coloc's read and its write.
    kind = Kind("postgresql.cnpg.io/v1", "Cluster", "clusters", dict).whole
    size = parse_path("/spec/storage/size")
    named = target.Target("postgresql.cnpg.io", "clusters", scene.namespace, "templated", size, kind, "cnpg-data")
    api = Api(Flags(kubeconfig=str(scene.cluster.plane.kubeconfig)))
    field = target.field_of(named, api.find(kind, "templated", scene.namespace))
    scene.api.edit(CNPG, "templated", {"spec": {"storage": {"size": "23Gi"}}}, scene.namespace)
    with pytest.raises(Invalid):
        api.patch(kind, "templated", field.patch(30 * 2**30), scene.namespace, style="json")


def test_a_cluster_that_does_not_resize_volumes_in_use_is_left_alone_until_it_does(scene):
    scene.operator.bring_up(scene.namespace, {"offline": {"storage": DISK | OFFLINE, "walStorage": DISK}})
    refusal = annotate(scene, "offline-1-wal", "cnpg-wal", check=False)
    assert refusal.exit_code == 1 and "resizeInUseVolumes" in refusal.stderr

    scene.report("offline-1")

    told = scene.event("offline-1", "ResizeUnsupported", "resizeInUseVolumes")["message"]
    scene.settle()
    assert scene.spec("offline")["storage"]["size"] == "10Gi"
    [listed] = json.loads(run(scene, "volumes", "-o", "json").stdout)["volumes"]
    assert (listed["state"], f"{listed['detail']}. {listed['fix']}.") == ("NotExpandable", told)
    assert json.loads(run(scene, "explain", "pvc/offline-1", "-o", "json").stdout)["volume"] == listed

    scene.api.edit(CNPG, "offline", {"spec": {"storage": {"resizeInUseVolumes": True}}}, scene.namespace)
    grow(scene, ["offline-1"], "10Gi", "15Gi")
