import json
import os
from pathlib import Path

import pytest
import yaml

from coloc.names import CLASS
from tests.lab.objects import deployment, job, namespace, pod
from tests.support import plugin

CASES = Path(__file__).parents[1] / "cases"
WEB = deployment("web", "ns", 1)
HELM = "kind: Pod\nmetadata:\n  name: {{ .Release.Name }}\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, *documents):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(documents[0] if isinstance(documents[0], str) else yaml.safe_dump_all(documents))


def annotate(*args, check=True):
    return plugin.run("annotate", "--local", "--in-place", *args, check=check)


def labelled(name):
    return Path(name).read_text().count(f"{CLASS}: batch")


def test_a_kustomization_needs_no_kind():
    result = plugin.run("annotate", "--local", "-f", CASES / "annotate-kustomize-folder", "--class=batch")
    assert yaml.safe_load(result.stdout)["metadata"] == {"name": "one", "labels": {CLASS: "batch"}}


def test_subfolders_are_read_only_with_recursive():
    write("a/b/web.yaml", WEB)
    assert "subfolders are read only with -R" in annotate("-f", "a", "--class=batch", check=False).stderr
    annotate("-Rf", "a", "--class=batch")
    assert labelled("a/b/web.yaml")


def test_a_link_does_not_count_its_file_twice():
    write("a.yaml", WEB)
    Path("b.yaml").symlink_to("a.yaml")
    assert annotate("-f", ".", "--class=batch").stdout.count("annotated") == 1
    assert Path("b.yaml").is_symlink()


def test_a_patch_gets_the_label_but_no_size_that_would_hide_that_of_its_base():
    write("kustomization.yaml", {"resources": ["../base"], "patchesStrategicMerge": ["image.yaml"]})
    write("image.yaml", WEB)
    warnings = annotate("-f", ".", "--class=batch", "--limits=cpu=2").stderr
    assert "kustomization.yaml also builds ../base, which -f leaves out" in warnings
    assert "deployment/web is a patch, so it does not get --limits" in warnings
    assert labelled("image.yaml")
    assert "coloc.dev/resources" not in Path("image.yaml").read_text()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pod.yaml", HELM, "pod.yaml is a Helm template"),
        ("chart/templates/pod.yaml", "{{ if true }}\nkind: Pod\n{{ end }}\n", "pod.yaml is a Helm template"),
        ("jinja.yaml", "kind: Pod\nmetadata: {{ meta }}\n", "{{ }} is a placeholder"),
        ("values.yaml", "replicas: 1\n", "not a Kubernetes object"),
        ("schema.json", '{"properties": {"kind": {}}}', "not a Kubernetes object"),
        ("settings.json", '{\n// why\n"a": 1}', "line 3"),
    ],
)
def test_what_is_no_manifest_is_passed_over_in_a_folder_and_refused_by_name(name, text, cause):
    write("chart/Chart.yaml", {"apiVersion": "v2", "name": "chart"})
    write("web.yaml", WEB)
    write(name, text)
    refused = annotate("-f", "web.yaml", "-f", name, "--class=batch", check=False)
    assert (refused.exit_code, cause in refused.stderr, labelled("web.yaml")) == (1, True, 0)
    assert any(name in line and cause in line for line in annotate("-Rf", ".", "--class=batch").stderr.splitlines())
    assert (labelled("web.yaml"), Path(name).read_text()) == (1, text)


@pytest.mark.parametrize(
    ("api", "kind", "short"),
    [
        ("apps/v1", "ReplicaSet", "rs"),
        ("apps/v1", "DaemonSet", "ds"),
        ("argoproj.io/v1alpha1", "Rollout", "ro"),
        ("extensions/v1beta1", "Deployment", "deploy"),
    ],
)
def test_other_owners_of_a_pod_template_can_be_changed(api, kind, short):
    write("a.yaml", WEB | {"apiVersion": api, "kind": kind})
    annotate("-f", "a.yaml", f"{short}/web", "--class=batch")
    assert yaml.safe_load(Path("a.yaml").read_text())["spec"]["template"]["metadata"]["labels"][CLASS] == "batch"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"apiVersion": "v1", "kind": "ReplicationController"}, "does not know the kind 'ReplicationController' of v1"),
        ({"apiVersion": "batch.volcano.sh/v1alpha1", "kind": "Job"}, "the kind 'Job' of batch.volcano.sh/v1alpha1"),
        ({"apiVersion": "a.test/v1", "kind": "Spark", "spec": {"image": "box"}}, "the kind 'Spark'"),
        ({"apiVersion": None}, "no apiVersion"),
        (
            {
                "apiVersion": "argoproj.io/v1alpha1",
                "kind": "Rollout",
                "spec": {"workloadRef": {"kind": "Deployment", "name": "real"}},
            },
            "its pod template is that of deployment/real",
        ),
    ],
)
def test_a_workload_that_cannot_be_changed_is_mentioned(fields, reason):
    write("a.yaml", WEB | fields, deployment("real", "ns", 1), {"apiVersion": "v1", "kind": "Service"})
    (warning,) = annotate("-f", "a.yaml", "--class=batch").stderr.splitlines()
    assert "/web in a.yaml is left as it is" in warning
    assert reason in warning
    assert labelled("a.yaml") == 1


def test_a_namespace_is_not_changed_in_place_of_a_workload_that_cannot_be():
    write("a.yaml", namespace("ns"), WEB | {"apiVersion": "v1", "kind": "ReplicationController"})
    assert annotate("-f", "a.yaml", "--class=batch", check=False).exit_code == 1


@pytest.mark.parametrize("flag", ["--pod-failure-policy", "--gang"])
def test_a_flag_for_jobs_does_not_keep_the_label_from_a_deployment(flag):
    spec = {"schedule": "@daily", "jobTemplate": {"spec": job("a", "ns", 1)["spec"]}}
    write("a.yaml", WEB, {"apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"name": "a"}, "spec": spec})
    assert (
        f"deployment/web in a.yaml is left as it is: a deployment does not take {flag}" in annotate("-f.", flag).stderr
    )
    assert f"A deployment does not take {flag}." in annotate("-f.", "--class=batch", flag).stdout
    assert labelled("a.yaml") == 2


def test_a_flag_that_no_object_takes_is_refused():
    write("a.yaml", WEB)
    assert "nothing that takes --gang" in annotate("-f.", "--class=batch", "--gang", check=False).stderr
    assert not labelled("a.yaml")


def test_a_workload_indented_with_no_break_spaces_is_not_taken_for_a_patch():
    write("a.yaml", "apiVersion: v1\nkind: Pod\nspec:\n\xa0\xa0containers: [{name: a}]\n")
    assert "line 4 has an invisible no-break space" in annotate("-f.", "--class=batch", check=False).stderr
    assert not labelled("a.yaml")


def test_a_placeholder_stops_only_the_advice():
    write("a.yaml", pod("p", "ns", priority="${PRIORITY}"))
    assert "cannot tell what becomes of the pods of pod/p" in annotate("-f.", "--class=batch").stderr
    assert labelled("a.yaml")


def test_a_value_that_kubectl_would_take_for_a_boolean_is_quoted():
    write("a.yaml", {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "a"}})
    annotate("-f.", "--target-resource-class=a", "--target-resource-name=y")
    assert "target-resource-name: 'y'" in Path("a.yaml").read_text()


def test_json_files_are_printed_as_one_stream():
    write("a.json", json.dumps(pod("a", "ns")) + json.dumps(pod("b", "ns")))
    write("c.yaml", WEB)
    printed = plugin.run("annotate", "--local", "-f.", "--class=batch").stdout
    assert [each["metadata"]["name"] for each in yaml.safe_load_all(printed)] == ["a", "b", "web"]


@pytest.mark.parametrize(
    ("patch", "target", "changed"),
    [
        (WEB, {"kind": "Deployment", "name": "web"}, 1),
        (WEB, {"kind": "Deployment"}, 0),
        (WEB, {"kind": "Deployment", "name": "db"}, 0),
        (WEB, {"name": "web"}, 0),
        (deployment("w.*", "ns", 1), {"kind": "Deployment", "name": "w.*"}, 0),
        (namespace("ns"), {"kind": "Namespace"}, 0),
    ],
)
def test_a_patch_is_changed_only_if_its_target_is_its_own_object(patch, target, changed):
    write("kustomization.yaml", {"patches": [{"path": "p.yaml", "target": target}]})
    write("p.yaml", patch)
    warned = "target may select other objects" in annotate("-f.", "--class=batch", check=False).stderr
    assert (labelled("p.yaml"), warned) == (changed, not changed)


def test_a_helm_template_that_parses_is_changed_only_by_name():
    write("Chart.yaml", {"name": "chart"})
    write("templates/a.yaml", WEB)
    for given, changed in ((".", 0), ("templates/a.yaml", 1)):
        assert "a.yaml is a Helm template" in annotate("-Rf", given, "--class=batch", check=False).stderr
        assert labelled("templates/a.yaml") == changed


@pytest.mark.parametrize("name", ['{{ printf "%s" .Chart.Name }}', "${NAME}", "$NAME-main", "{% name %}"])
def test_no_placeholder_is_written_into_an_annotation(name):
    write("a.yaml", {"apiVersion": "v1", "kind": "Pod", "spec": {"containers": [{"name": name}]}})
    assert "would hold the placeholder" in annotate("-f.", "--class=batch", "--requests=cpu=1", check=False).stderr
    assert not labelled("a.yaml")


@pytest.mark.parametrize("given", [".", "a.yaml"])
@pytest.mark.parametrize(
    "fields",
    [
        {"patches": [{"patch": "[]"}]},
        {"patchesJson6902": [{"patch": "[]"}]},
        {"patchesStrategicMerge": ["kind: Pod\n"]},
        {"patchesStrategicMerge": ["{kind: Pod}"]},
    ],
)
def test_an_inline_patch_is_mentioned(fields, given):
    write("kustomization.yaml", {"resources": ["a.yaml"]} | fields)
    write("a.yaml", WEB)
    assert "kustomization.yaml has an inline patch" in annotate("-f", given, "--class=batch").stderr


@pytest.mark.parametrize("given", [".", "p.yaml"])
def test_remove_on_an_overlay_tells_how_to_override_its_base(given):
    write("kustomization.yaml", {"resources": ["../base"], "patches": [{"path": "p.yaml"}]})
    write("p.yaml", WEB)
    assert "--class service" in annotate("-f", given, "--remove").stderr
    assert "--class service" not in annotate("-f", given, "--remove", "--preemptible").stderr


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("{% if x %}\napiVersion: v1\nkind: Pod\n{% endif %}\n", False),
        ("{# why #}\napiVersion: v1\nkind: Pod\n", False),
        ("apiVersion: v1\nkind: Pod\nmetadata: {name: ${NAME}}\n", False),
        ("apiVersion: v1\nkind: Pod\n${MORE}\nspec: {}\n", False),
        ("kind: pipeline\n---\nfoo: 1\n", False),
        ("kind: pipeline\n", False),
        ("apiVersion: v1\nkind: Pod\nrun: echo ${HOME}\nkind: Pod\n", True),
        ("apiVersion: v1\nkind: Pod\n---\nfoo: 1\n", True),
    ],
)
def test_only_a_broken_manifest_stops_a_folder(text, stops):
    write("a.yaml", WEB)
    write("b.yaml", text)
    result = annotate("-f.", "--class=batch", check=False)
    assert "b.yaml" in result.stderr
    assert (result.exit_code, labelled("a.yaml"), Path("b.yaml").read_text()) == (stops, not stops, text)


def test_a_list_inside_a_list_is_edited():
    def listed(*items):
        return {"apiVersion": "v1", "kind": "List", "items": list(items)}

    write("a.yaml", listed(listed(), listed(WEB), deployment("db", "ns", 1)))
    annotate("-f.", "--class=batch")
    assert labelled("a.yaml") == 2


def test_a_link_to_a_folder_is_mentioned():
    write("a/web.yaml", WEB)
    write("b/web.yaml", WEB)
    Path("a/link").symlink_to("../b")
    assert "a/link is a link to a folder" in annotate("-Rf", "a", "--class=batch").stderr
    assert not labelled("b/web.yaml")


def test_a_draft_is_private_while_it_is_written(monkeypatch):
    write("a.yaml", WEB)
    write(".a.yaml.coloc", "left by a crash")
    Path("a.yaml").chmod(0o640)
    modes, write_bytes = [], Path.write_bytes

    def watched(path, data):
        write_bytes(path, data)
        modes.append(path.stat().st_mode & 0o777)

    monkeypatch.setattr(Path, "write_bytes", watched)
    annotate("-f", "a.yaml", "--class=batch")
    assert (modes, Path("a.yaml").stat().st_mode & 0o777) == ([0o600], 0o640)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_file_keeps_its_owner_or_else_none_changes(monkeypatch):
    def refused(*_):
        raise PermissionError

    write("a.yaml", WEB)
    write("b.yaml", job("b", "ns", 1))
    os.chown("b.yaml", 1234, 5678)
    os.utime("b.yaml", (0, 0))
    with monkeypatch.context() as not_root:
        not_root.setattr(os, "chown", refused)
        assert "b.yaml and keep its owner" in annotate("-f.", "--class=batch", check=False).stderr
    assert (labelled("a.yaml"), labelled("b.yaml"), len(list(Path().iterdir()))) == (0, 0, 2)
    annotate("-f.", "--class=batch")
    saved = Path("b.yaml").stat()
    assert (labelled("b.yaml"), saved.st_uid, saved.st_gid, saved.st_mtime > 0) == (1, 1234, 5678, True)


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("a.yaml", "", "holds no object: it is empty"),
        ("a.yaml", "# kind: Pod\n---\n", "holds no object: it has only comments"),
        ("a.yaml", "apiVersion: v1\nkind: List\nitems: []\n", "holds no object: its list has no items"),
        ("a.yaml", "replicas: 1\n", "it has no kind"),
        ("a.yaml", "- kind: Pod\n", "it has a list where a map should be"),
        ("a.yaml", "404 Not Found\n", "it has '404 Not Found' where a map should be"),
        ("a.yaml", "kind: Pod\nmetadata: a\n", "its metadata is not a map"),
        ("kustomization.yaml", "namePrefix: a\n", "is for kustomize"),
    ],
)
def test_a_named_file_with_no_object_is_named_with_the_reason(name, text, why):
    write(name, text)
    result = annotate("-f", name, "--class=batch", check=False)
    assert result.exit_code == 1
    assert any(name in line and why in line for line in result.stderr.splitlines())
    assert "-R" not in result.stderr
