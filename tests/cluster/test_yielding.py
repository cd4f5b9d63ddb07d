"""What the API server stores of a yielding pod, and what the plugin predicts."""

import pytest
import yaml

from coloc.migration import placement
from coloc.migration.api import WholePod
from coloc.names import CLASS, ISOLATION
from tests.lab.client import ApiError
from tests.lab.objects import container, deployment, pod
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.governance import rule

BATCH = {CLASS: "batch"}
SIZED = container(requests={"cpu": "500m", "memory": "1Gi"}, limits={"cpu": "2", "memory": "2Gi"})


@pytest.fixture
def admit(cluster):
    cluster.controller()

    def create(manifest):
        try:
            return cluster.api.create(manifest, dryRun="All")
        except ApiError as error:  # For `eventually`: the controller's cache may lack the newest rule.
            raise AssertionError(error) from error

    eventually(lambda: mode(create(pod("probe", "default", labels=BATCH))))
    return create


def mode(manifest):
    return manifest["metadata"].get("annotations", {}).get(ISOLATION)


def case(name, isolation):
    manifest = yaml.safe_load((chart.ROOT / "tests" / "cases" / f"batch-{name}.yaml").read_text())
    template = manifest["spec"].get("template", manifest)
    metadata = template["metadata"] | {"name": name, "namespace": "default", "annotations": {ISOLATION: isolation}}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"]}


def test_a_pod_is_yielding_unless_it_or_its_namespace_chooses(cluster, admit):
    assert admit(pod("p", "default", SIZED, labels=BATCH))["status"]["qosClass"] == "BestEffort"
    assert mode(admit(pod("p", "default", labels=BATCH, annotations={ISOLATION: "capped"}))) == "capped"
    namespace = cluster.namespace(BATCH, {ISOLATION: "capped"})
    eventually(lambda: mode(admit(pod("p", namespace))) == "capped")


def test_variables_that_refer_to_resources_give_what_the_pod_stated(admit):
    yielding, capped = (admit(case("downward-api", isolation)) for isolation in ("yielding", "capped"))
    assert yielding.warnings == capped.warnings == []
    assert [each["value"] for each in yielding["spec"]["containers"][0]["env"][:2]] == ["2", str(512 * 2**20)]
    [main] = capped["spec"]["containers"]
    assert (main["env"][0]["value"], main["resources"]["limits"]["memory"]) == ("2", "512Mi")


def test_volumes_keep_their_sizes_and_a_migrations_copy_is_the_same_pod(admit):
    def files(resource, divisor):
        reference = {"containerName": "main", "resource": resource, "divisor": divisor}
        return {"downwardAPI": {"items": [{"path": "size", "resourceFieldRef": reference}]}}

    volumes = [
        {"name": "plain", **files("requests.cpu", "1m")},
        {"name": "projected", "projected": {"sources": [files("limits.memory", "1G")]}},
        {"name": "ram", "emptyDir": {"medium": "Memory"}},
    ]
    made = admit(pod("p", "default", SIZED, labels=BATCH, volumes=volumes))
    plain, projected, ram = made["spec"]["volumes"][:3]
    paths = [
        each["downwardAPI"]["items"][0]["fieldRef"]["fieldPath"] for each in (plain, *projected["projected"]["sources"])
    ]
    assert [made["metadata"]["annotations"][path.split("'")[1]] for path in paths] == ["500", "3"]
    assert (ram["emptyDir"]["sizeLimit"], made.warnings) == ("2Gi", [])

    copy = {"apiVersion": "v1", "kind": "Pod"} | placement.dry_run_manifest(WholePod.of(made), None)
    copy["metadata"]["namespace"] = "default"
    again = admit(copy)["spec"]
    assert (again["containers"], again["volumes"]) == (made["spec"]["containers"], made["spec"]["volumes"])


def test_eight_gpus_are_not_fed_by_one_core(admit):
    capped, yielding = (admit(case("gpu-one-core", isolation)) for isolation in ("capped", "yielding"))
    assert capped["spec"]["containers"][0]["resources"]["limits"]["cpu"] == "32"
    assert "has GPUs and states no CPU, so it requests 100m and is limited to 32" in capped.warnings[0]
    [main] = yielding["spec"]["containers"]
    assert main["resources"]["limits"]["cpu"] == "0"
    assert "env" not in main


def test_a_pod_with_a_hard_spread_stays_ordinary(admit):
    created = admit(case("hard-zone-spread", "yielding"))
    [warning] = created.warnings
    assert "the pod stays ordinary: as a batch pod, its spread over 'topology.kubernetes.io/zone' would not" in warning
    assert "coloc.dev/batch-cpu" not in created["spec"]["containers"][0]["resources"]["requests"]


def test_annotate_foresees_a_filled_in_limit_only_where_pods_will_be_capped(cluster, admit):
    def annotate(*flags):
        result = cluster.plugin("annotate", "-n", namespace, "deploy/work", "--class=batch", "--dry-run", *flags)
        return result.stdout + result.stderr

    namespace = cluster.namespace()
    cluster.api.create(deployment("work", namespace, 0, container(requests={"cpu": "500m"})))
    assert "CPU limit" not in annotate()
    assert "container 'main' gets a CPU limit of 2." in annotate("--isolation=capped")
    cluster.api.create(rule("LimitRange", namespace, {"limits": [{"type": "Container", "min": {"cpu": "10m"}}]}))
    assert "warning: the pod stays ordinary: it cannot be yielding, since limitrange/rule" in annotate()
