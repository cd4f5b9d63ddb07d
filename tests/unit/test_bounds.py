import ast
import contextlib
import json
import sys
import tracemalloc
from pathlib import Path
from unittest import mock

import msgspec
import pytest

import coloc_controller.main  # noqa: F401 (Each capability declares what it reads.)
from coloc.kube import jobs, pods, quantity, scheduling
from coloc.kube.fit import Exclusions
from coloc.kube.nodeset import NodeIndex
from coloc.kube.objects import REQUIRED, Node, Object, Pod, ResourceQuota
from coloc.names import BATCH_CPU, CLASS, ISOLATION, KEPT, RESOURCES
from coloc.quota.api import GATE, PREEMPTIBLE, is_gated
from coloc.quota.pods import counted_usage
from coloc_controller.runtime import trim
from coloc_controller.runtime.trim import cut
from tests.lab import objects
from tests.support import bloat
from tests.support.reference import MEANINGS

FIELDS = bloat.fields(2000)
JOB = {"apiVersion": "batch/v1", "kind": "Job", "name": "work", "uid": "1", "controller": True}


def held_by(make):
    tracemalloc.start()
    try:
        held = make()
        with_it = tracemalloc.get_traced_memory()[0]
        del held
        return with_it - tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def large_pod(field, **spec):
    asked = {BATCH_CPU: "500", "example.com/gpu": "2"}
    limits = json.dumps({"containers": {"main": {"limits": {"cpu": "3"}}}})
    notes = {RESOURCES: limits, ISOLATION: "yielding"}
    main = objects.container("main", asked, asked)
    plain = objects.pod("p", "team", main, labels={PREEMPTIBLE: "true"}, annotations=notes, **spec)
    manifest = bloat.added(plain, *FIELDS[field])
    for part, name, last in (
        ("metadata", "finalizers", jobs.TRACKING),
        ("metadata", "ownerReferences", JOB),
        ("spec", "schedulingGates", {"name": GATE}),
    ):
        manifest[part][name] = [*manifest[part].get(name, ()), last]
    return json.dumps(manifest)


@pytest.mark.parametrize("field", FIELDS)
def test_no_field_makes_a_cached_pod_take_more_than_the_bound(field):
    text = large_pod(field)
    assert held_by(lambda: trim.bounded(msgspec.json.decode(text, type=Pod))) < trim.LARGEST


@pytest.mark.parametrize("field", FIELDS)
def test_a_pod_that_was_cut_counts_and_is_ruled_as_before(field):
    full = msgspec.json.decode(large_pod(field), type=Pod)
    held = trim.pod(trim.listed(full))
    assert trim.was_cut(held) == (field not in ("annotation", "annotations", "arguments"))
    assert counted_usage(held) == counted_usage(full)
    assert pods.is_batch(held) and is_gated(held) and held.labels[PREEMPTIBLE] == "true"
    assert jobs.owner(held).name == "work" and jobs.TRACKING in held.metadata.finalizers
    # What is left of its rules can still be read.
    assert not NodeIndex([Node()]).suitable(scheduling.Constraints.of(held.spec))
    Exclusions([trim.pod(msgspec.json.decode(large_pod(field, nodeName="node"), type=Pod))])


def test_a_pod_with_twenty_containers_is_held_whole():
    size = {"cpu": "100m", "memory": "128Mi"}
    containers = [objects.container(f"step-{number}", size, size) for number in range(20)]
    statuses = [each | {"allocatedResources": size, "state": {"running": {}}} for each in containers]
    manifest = objects.pod("p", "team", *containers, labels={f"example.com/l{n}": "value" for n in range(20)})
    full = msgspec.convert(manifest | {"status": {"containerStatuses": statuses}}, Pod)
    assert trim.pod(full) == full


def test_dropping_a_pods_annotations_does_not_let_a_patch_overwrite_them():
    held = trim.pod(msgspec.convert(objects.pod("p", "team", annotations={"note": "mine"}), Pod))
    assert "note" not in held.annotations
    assert "/metadata/annotations" not in [step["path"] for step in jobs.untracking(held)]


def test_every_name_that_the_reference_has_for_tenants_objects_is_kept():
    groups = {heading: rows for heading, rows in MEANINGS["names"].items() if heading != "Nodes"}
    rows = [row for rows in groups.values() for row in rows if not row[1].endswith(("the Lease", "on its pods"))]
    assert CLASS in KEPT and {row[0] for row in rows} - KEPT == {"coloc.dev/value-"}  # Only containers read that.


def annotations_read(module):
    """The constant keys that its source looks up in some object's annotations."""
    for node in ast.walk(ast.parse(Path(module.__file__).read_text())):
        match node:
            case (
                ast.Call(func=ast.Attribute(ast.Attribute(attr="annotations"), "get"), args=[key, *_])
                | ast.Subscript(ast.Attribute(attr="annotations"), key)
                | ast.Compare(left=key, comparators=[ast.Attribute(attr="annotations")])
            ):
                with contextlib.suppress(NameError):  # A variable.
                    yield eval(f"({ast.unparse(key)})", dict(vars(module)))


def test_no_code_of_the_controller_reads_an_annotation_that_its_caches_drop():
    modules = [module for name, module in sys.modules.items() if name.startswith(("coloc.", "coloc_controller."))]
    read = {key for module in modules for key in annotations_read(module) if isinstance(key, str)}
    # These objects stay whole: nodes, the controller's own pods and Lease, and the pods that a migration reads afresh.
    of_nodes = {row[0] for row in MEANINGS["names"]["Nodes"]}
    whole = of_nodes | {"coloc.dev/capabilities", "coloc.dev/version", "coloc.dev/mode", "openshift.io/scc"}
    whole.add("kubectl.kubernetes.io/last-applied-configuration")  # Of a Job that the webhook is sent.
    assert RESOURCES in read
    assert read - whole - KEPT == set(), "declare these with names.kept"


def cached(manifest):
    return trim.pod(msgspec.convert(manifest, Pod))


def test_the_totals_of_thousands_of_sidecars_take_no_pass_over_them_for_each_init_container():
    sidecars = [objects.container(f"s{n}", {f"example.com/r{n}": "1"}, restartPolicy="Always") for n in range(300)]
    plain = [objects.container(f"i{n}", {"example.com/r0": "2"}) for n in range(300)]
    pod = msgspec.convert(objects.pod("p", "team", initContainers=sidecars + plain), Pod)
    with mock.patch.object(pods, "take_max", wraps=pods.take_max) as raised:
        assert pods.requests(pod)["example.com/r0"] == 3
    assert sum(len(call.args[1]) for call in raised.call_args_list) < 1000


def test_an_anti_affinity_term_is_not_held_once_for_each_namespace_that_it_names():
    values = [f"{number:040}" for number in range(200)]
    term = {"topologyKey": "zone", "namespaces": [f"n{number}" for number in range(400)]}
    term["labelSelector"] = {"matchExpressions": [{"key": "app", "operator": "In", "values": values}]}
    pod = cached(objects.pod("p", "team", nodeName="node", affinity={"podAntiAffinity": {REQUIRED: [term]}}))
    assert held_by(lambda: Exclusions([pod])) < 4 * trim.LARGEST


def test_a_long_quantity_is_not_remembered():
    text = "1" * 100_000
    before = sys.getrefcount(text)
    assert quantity.amount("cpu", text) == quantity.LARGEST
    assert sys.getrefcount(text) == before


@pytest.mark.parametrize("end", ["e3", "e-3", "Ki", "Ei"])
@pytest.mark.parametrize("digits", range(314, 319))
def test_a_quantity_that_was_cut_is_still_one(digits, end):
    assert quantity.amount("memory", cut("1" * digits + end, 0, bool)) > 0


def test_an_annotation_that_is_read_is_shortened_and_never_dropped():
    notes = dict.fromkeys(sorted(KEPT)[:12], "x") | {RESOURCES: " " * 200_000}
    assert cached(objects.pod("p", "team", annotations=notes)).annotations.keys() >= notes.keys()


def test_what_decides_a_quota_is_never_cut():
    many = {f"example.com/k{number}": "1" for number in range(3000)}
    namespace = msgspec.convert(objects.namespace("team", many, {ISOLATION: bloat.WIDE}), Object)
    held = trim.namespace(namespace)
    assert held.labels == many and len(held.annotations[ISOLATION]) < trim.LARGEST
    quota = msgspec.convert({"metadata": {"namespace": "team"}, "spec": {"hard": many}}, ResourceQuota)
    assert trim.listed(quota) == quota


def test_a_manifest_that_was_cut_says_so():
    manifest = bloat.added(objects.pod("p", "team"), *bloat.fields(4000)["gates"])
    assert trim.was_cut(msgspec.convert(trim.listed(manifest), Pod))
    assert trim.listed(objects.pod("p", "team")) == objects.pod("p", "team")
