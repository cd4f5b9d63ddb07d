import codecs
import json

import pytest
import yaml

from tests.lab.objects import container, deployment, job, namespace, pod
from tests.support import plugin
from tests.unit.test_admission import converted, stated

SAVED = """\
# Nächtlich ☾
apiVersion: v1
kind: Service
metadata: {name: render}
---
apiVersion: apps/v1
kind: Deployment
metadata:
    name: render   # keep
spec:
    template:
        metadata:
            labels:
                app: 'render'  # selected on

        # The pod.
        spec:
            containers:
              - name: main
                resources: {requests: {cpu: 1}}
"""
ANNOTATED = SAVED.replace("selected on\n", "selected on\n                coloc.dev/class: batch\n")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "app.yaml").write_bytes(SAVED.encode())
    return path


def annotate(*args, text=None, check=True):
    return plugin.run("annotate", "--local", *(["-f", "-"] if text else []), *args, input=text, check=check)


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ],
    ids=["plain", "crlf", "bom", "utf-16", "utf-16-be"],
)
def test_only_the_changed_line_differs_however_the_file_was_saved(file, save):
    file.write_bytes(save(SAVED))
    assert annotate("-f", file, "--class", "batch").stdout_bytes == save(ANNOTATED)
    assert file.read_bytes() == save(SAVED)
    annotate("-f", file, "--class", "batch", "--in-place")
    assert file.read_bytes() == save(ANNOTATED)


def test_a_bare_dry_run_does_not_take_the_next_word_for_its_value(file):
    assert "(dry run)" in annotate("-f", file, "--in-place", "--class=batch", "--dry-run", "deploy/render").stdout
    assert "(dry run)" in annotate("-f", file, "--in-place", "--class=batch", "--dry-run", "client").stdout
    assert file.read_bytes() == SAVED.encode()


def test_removing_gives_back_the_original(file):
    annotate("-f", file, "--in-place", "--class=batch", "--isolation=yielding", "--limits=cpu=2,memory=1Gi")
    template = list(yaml.safe_load_all(file.read_bytes()))[1]["spec"]["template"]
    assert json.loads(template["metadata"]["annotations"]["coloc.dev/resources"]) == {
        "containers": {"main": {"requests": {"cpu": "1"}, "limits": {"cpu": "2", "memory": "1Gi"}}}
    }
    annotate("-f", file, "--in-place", "--remove")
    assert file.read_bytes() == SAVED.encode()


@pytest.mark.parametrize(
    "dump", [lambda data: yaml.safe_dump(data, sort_keys=False), lambda data: json.dumps(data, indent="\t") + "\n"]
)
def test_a_list_is_edited_item_by_item_and_keeps_its_format(dump):
    def listed(**labels):
        return {
            "apiVersion": "v1",
            "kind": "List",
            "items": [deployment(name, "ns", 1, labels=labels) for name in "ab"],
        }

    assert annotate("--class=batch", text=dump(listed())).stdout == dump(listed(**{"coloc.dev/class": "batch"}))


def test_json_keeps_its_escaped_emoji_and_its_exponents():
    other = {"apiVersion": "a.test/v1", "kind": "Model", "metadata": {"name": "m"}, "spec": {"rate": 1e-05, "by": "🚀"}}
    text = json.dumps({"apiVersion": "v1", "kind": "List", "items": [other, deployment("a", "ns", 1)]})
    assert json.loads(annotate("--class=batch", text=text).stdout)["items"][0] == other


def test_a_date_and_a_lone_equals_sign_are_text_as_they_are_to_kubectl():
    def saved(text):
        return text.replace("app: 'render'", "app: 2024-01-31").replace("{name: render}", "{name: render}\nmatch: =")

    assert annotate("--class=batch", text=saved(SAVED)).stdout == saved(ANNOTATED)


def test_labels_that_are_an_alias_of_the_selector_do_not_change_the_selector():
    text = SAVED.replace("    template:", "    selector: {matchLabels: &all {app: render}}\n    template:")
    text = text.replace("labels:\n                app: 'render'", "labels: *all")
    spec = list(yaml.safe_load_all(annotate("--class=batch", text=text).stdout))[1]["spec"]
    assert spec["selector"]["matchLabels"] == {"app": "render"}
    assert spec["template"]["metadata"]["labels"] == {"app": "render", "coloc.dev/class": "batch"}


def test_labels_that_the_selector_is_an_alias_of_do_not_change_the_selector():
    text = SAVED.replace("labels:", "labels: &all") + "    selector: {matchLabels: *all}\n"
    spec = list(yaml.safe_load_all(annotate("--class=batch", text=text).stdout))[1]["spec"]
    assert spec["selector"]["matchLabels"] == {"app": "render"}
    assert spec["template"]["metadata"]["labels"] == {"app": "render", "coloc.dev/class": "batch"}


@pytest.mark.parametrize(
    ("flags", "note"),
    [
        ([], ""),
        (["--isolation=capped"], "With the default settings, container 'main' gets a CPU limit of 4."),
        (["--isolation=yielding"], ""),
        (["--isolation=capped", "--limits=cpu=2"], ""),
    ],
)
def test_a_cpu_limit_that_will_be_filled_in_is_announced(flags, note):
    printed = annotate("--class=batch", *flags, text=SAVED).stderr
    assert note in printed
    assert ("CPU limit" in printed) == bool(note)


def test_a_namespace_beside_workloads_is_changed_only_by_name():
    text = yaml.safe_dump_all([namespace("ns"), deployment("a", "ns", 1)])
    assert annotate("--class=batch", text=text).stderr.startswith("deployment/a annotated")
    assert annotate("ns/ns", "--class=batch", text=text).stderr.startswith("namespace/ns annotated")


def test_a_job_that_an_eviction_would_fail_is_warned_about_until_it_has_the_policy():
    manifest = job("nightly", "ns", 1)
    manifest["spec"]["podFailurePolicy"] = {"rules": [{"action": "FailJob", "onExitCodes": {"values": [137]}}]}
    text = yaml.safe_dump(manifest)
    assert "job/nightly: because of its podFailurePolicy, an eviction" in annotate("--class=batch", text=text).stderr
    result = annotate("--class=batch", "--pod-failure-policy", text=text)
    assert "warning" not in result.stderr
    rules = yaml.safe_load(result.stdout)["spec"]["podFailurePolicy"]["rules"]
    assert [rule["action"] for rule in rules] == ["Ignore", "FailJob"]


def test_a_bare_pod_and_an_autoscaler_in_the_same_file_are_pointed_out():
    scaler = {
        "apiVersion": "autoscaling/v1",
        "kind": "HorizontalPodAutoscaler",
        "metadata": {"name": "h"},
        "spec": {"scaleTargetRef": {"kind": "Deployment", "name": "a"}},
    }
    text = yaml.safe_dump_all([pod("p", "ns"), deployment("a", "ns", 1), scaler])
    warnings = annotate("--class=batch", text=text).stderr
    assert "warning: pod/p is a bare pod" in warnings
    assert "warning: hpa/h scales deployment/a by utilisation" in warnings


def test_a_later_edit_of_a_container_s_own_resources_wins_over_what_annotate_set():
    def annotated(manifest, *flags):
        return yaml.safe_load(annotate(*flags, text=yaml.safe_dump(manifest)).stdout)

    def admitted(manifest):
        once, outcome = converted(manifest)
        assert converted(once)[0] == once
        return stated(once)["containers"]["main"], outcome.warnings

    main = container(requests={"cpu": "2", "memory": "1Gi"})
    manifest = annotated(pod("p", "ns", main), "--class=batch", "--requests=cpu=500m")
    assert admitted(manifest) == ({"requests": {"cpu": "500m", "memory": "1Gi"}}, ())

    manifest["spec"]["containers"][0]["resources"]["requests"]["memory"] = "8Gi"
    size, [warning] = admitted(manifest)
    assert (size, "keeps its own memory" in warning) == ({"requests": {"cpu": "500m", "memory": "8Gi"}}, True)

    manifest = annotated(manifest, "--requests=cpu=750m")
    assert admitted(manifest) == ({"requests": {"cpu": "750m", "memory": "8Gi"}}, ())
    assert not annotated(manifest, "--remove")["metadata"].get("annotations")


def test_a_container_can_be_picked_by_name():
    text = yaml.safe_dump(pod("p", "ns", container("a"), initContainers=[container("fetch")]))
    edited = yaml.safe_load(annotate("-c", "fetch", "--requests=cpu=0.25", text=text).stdout)
    assert edited["metadata"]["annotations"] == {
        "coloc.dev/resources": '{"initContainers": {"fetch": {"requests": {"cpu": "250m"}}}}',
        "coloc.dev/resources-base": '{"initContainers": {"fetch": {}}}',
    }


@pytest.mark.parametrize(
    ("args", "other", "cause"),
    [
        (["--requests=memory=500mb"], "", "'500mb' is not a quantity"),
        (["--requests=gpu=1"], "", "write it like cpu=500m"),
        (["--limits=cpu=500m"], "", "the cpu limit 500m is below its request 1"),
        (["--limits=cpu=2", "-c", "side"], "", "no container 'side', only main"),
        (["--cpu-threshold=80"], "", "apply to; found: Service (v1), Deployment (apps/v1)"),
        (["job/nightly", "--class=batch"], "", "hold no job/nightly"),
        ([], "", "nothing to set"),
        (["--class=batch"], "kind: [", "other.yaml, line"),
        (["--class=batch"], "kind: Service\n---\njust text", "document 2 is not a Kubernetes object"),
        (["--class=batch"], "kind: Pod\nkind: Job", "other.yaml, line 2: 'kind' is set twice"),
        (["--class=batch"], "kind: Pod\nspec: !!bool maybe", "line 2: 'maybe' is not a valid value"),
        (["--class=batch"], json.dumps(pod("p", "n", annotations={"coloc.dev/resources": "{"})), "coloc.dev/resources"),
    ],
)
def test_bad_input_names_its_cause_and_changes_no_file(file, args, other, cause):
    file.with_name("other.yaml").write_text(other)
    result = annotate("-f", file.parent, "--in-place", *args, check=False)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert file.read_bytes() == SAVED.encode()
