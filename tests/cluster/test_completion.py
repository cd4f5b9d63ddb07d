"""Completion as the shell asks for it: through the real kubectl and the helper that the plugin prints."""

import os

import pytest

from coloc_plugin import completion
from coloc_plugin.cli import coloc
from tests.lab import objects
from tests.lab.processes import run
from tests.lab.tools import tool
from tests.support.controller import BIN


@pytest.fixture
def namespace(cluster, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", str(cluster.plane.kubeconfig))
    name = cluster.namespace()
    for pod in ("web-1", "web-2", "db"):
        cluster.api.create(objects.pod(pod, name))
    return name


def complete(*words):
    *candidates, directive = completion.answer(coloc, words).split("\n")
    return [each.partition("\t")[0] for each in candidates], directive


def test_kubectl_completes_live_names_through_the_helper(cluster, namespace, tmp_path):
    helper = tmp_path / "kubectl_complete-coloc"
    helper.write_text(cluster.plugin("completion").stdout)
    helper.chmod(0o755)
    env = cluster.plane.environment | {"PATH": os.pathsep.join(map(str, (tmp_path, BIN, os.defpath)))}
    answer = run([tool("kubectl"), "__complete", "coloc", "explain", "-n", namespace, "po/w"], env=env).stdout
    assert answer.split() == ["po/web-1", "po/web-2", ":4"]


def test_commands_flags_and_choices_complete_with_no_cluster():
    assert complete("d") == (["doctor"], ":4")
    assert complete("release", "--dr") == (["--dry-run"], ":4")
    assert complete("release", "--dry-run=s") == (["server"], ":4")
    assert complete("status", "-o", "") == (["wide", "json", "yaml"], ":4")
    assert complete("status", "--kubeconfig", "") == ([], ":0")


def test_a_type_is_completed_with_no_space_after_its_slash():
    assert complete("explain", "po") == (["pod/"], ":6")


@pytest.mark.parametrize(
    "form", ["-n {} explain", "explain -n{}", "explain --namespace={}", "annotate --dry-run -n {}"]
)
def test_the_namespace_is_read_wherever_it_stands(namespace, form):
    assert complete(*form.format(namespace).split(), "pod/d")[0] == ["pod/db"]


def test_names_follow_a_bare_type_but_for_those_already_given(namespace):
    assert complete("annotate", "-n", namespace, "pods", "web-1", "")[0] == ["db", "web-2"]


def test_namespaces_contexts_and_nodes_complete(cluster, namespace):
    node = cluster.node("completed-node")
    assert namespace in complete("status", "-n", "")[0]
    assert complete("--context", "")[0] == ["lab"]
    assert complete("migrate", "pod/db", "--to", "comp")[0] == complete("advertise", "comp")[0] == [node]


@pytest.mark.parametrize(
    "words",
    [
        ["explain", "--context=none", "pod/"],
        ["explain", "--as=nobody", "pod/"],
        ["explain", "-n", "../x", "pod/"],
        ["explain", "teapot/"],
        ["nonsense", ""],
        ["status", "--nonsense="],
    ],
)
def test_what_cannot_be_answered_offers_nothing(namespace, words):
    assert complete(*words) == ([], ":4")


def test_the_word_after_a_flag_whose_value_is_optional_is_not_its_value():
    assert complete("migrate", "--dry-run", "po") == (["pod/"], ":6")
    commands = [coloc, *(coloc.get_command(None, name) for name in coloc.list_commands(None))]
    options = [each.to_info_dict() for command in commands for each in command.params]
    optional = {each["opts"][0] for each in options if each.get("flag_value") is not None and not each["is_flag"]}
    assert optional == completion.OPTIONAL_VALUE_FLAGS


def test_a_finished_flag_is_not_acted_on(capsys):
    assert complete("status", "--help", "--request-timeout=soon", "--wa") == (["--watch"], ":4")
    assert capsys.readouterr().out == ""
