"""Every command keeps to a flag that narrows it, or refuses it. With no cluster here, a refusal precedes any call."""

import click
import pytest
import yaml

from coloc_plugin.cli import coloc
from tests.lab.objects import deployment, namespace
from tests.support import plugin

# A valid use of each command, and the flags that it keeps to. tests/cluster/test_narrowing.py shows that it does.
COMMANDS = {
    "report": ("", "-n -A"),
    "status": ("", "-n -A -l"),
    "explain": ("pod/a", "-n"),
    "pause": ("", "-l"),
    "resume": ("", "-l"),
    "annotate": ("deploy -l a=1 --class=batch", "-n -A -l"),
    "advertise": ("node-a example.com/dongle=1", ""),
    "quota": ("", "-n -A -l"),
    "quota set": ("a --max=cpu=1", ""),
    "migrate": ("pod/a", "-n"),
    "volumes": ("", "-n -A -l"),
    "doctor": ("", "-n"),
    "release": ("", ""),
    "version": ("", ""),
}
NO_CLUSTER = "no cluster is configured"


def run(words, *more, input=None):
    result = plugin.run(*words.split(), *more, input=input, check=False)
    assert result.exit_code
    return result.stderr


def names(group, prefix=""):
    for name in group.list_commands(click.Context(group)):
        yield prefix + name
        if isinstance(command := group.get_command(None, name), click.Group):
            yield from names(command, f"{name} ")


def test_the_table_has_every_command_that_uses_a_cluster():
    assert set(names(coloc)) == {*COMMANDS, "completion"}


@pytest.mark.parametrize("flag", ["-n team-a", "-A", "-l a=1"])
@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_refuses_each_flag_that_it_does_not_keep_to(name, flag):
    words, kept = COMMANDS[name]
    said = run(f"{name} {words} {flag}")
    assert (NO_CLUSTER in said) == (flag[:2] in kept)
    assert flag[:2] in kept or flag[:2] in said


@pytest.mark.parametrize("name", COMMANDS)
def test_a_namespace_counts_before_the_name_of_the_command_too(name):
    words, kept = COMMANDS[name]
    assert (NO_CLUSTER if "-n" in kept else "-n cannot narrow") in run(f"-n team-a {name} {words}")


@pytest.mark.parametrize(
    ("name", "flag"),
    [(name, flag) for name, (_, kept) in COMMANDS.items() for flag in ("-n", "-l") if flag in kept]
    + [("migrate", "--to"), ("annotate", "-c")],
)
def test_an_empty_or_a_second_value_is_refused(name, flag):
    words = f"{name} {COMMANDS[name][0]}".replace("-l a=1", "")
    assert "it is empty" in run(words, flag, "")
    assert "give it once" in run(words, flag, "a", flag, "b")


@pytest.mark.parametrize("name", [name for name, (_, kept) in COMMANDS.items() if "-A" in kept])
def test_all_namespaces_does_not_override_a_namespace(name):
    assert "-A would undo -n" in run(f"{name} {COMMANDS[name][0]} -A -n team-a")


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("-n a status -n b", "give it once"),
        ("migrate node/a -n team-a", "node/a is not in namespace team-a"),
        ("migrate node -l pool=a -n team-a --cancel", "node is not in namespace team-a"),
        ("migrate migration/a --to b", "--to cannot redirect"),
        ("explain node/a -n team-a", "node/a is not in namespace team-a"),
        ("explain equota/a -n team-a", "elasticquota/a is not in namespace team-a"),
        ("annotate nodes -l pool=a --cpu-threshold=0 -n team-a", "node is not in namespace team-a"),
        ("annotate ns -l a=1 --class=batch -n team-a", "namespace is not in namespace team-a"),
        ("annotate ns/team-b --class=batch -n team-a", "namespace/team-b is not in namespace team-a"),
        ("annotate ns/team-a --class=batch -n team-a", NO_CLUSTER),
        ("annotate -f - --class=batch -A", "-A cannot be combined with -f"),
        ("quota -l a=1 set a --max=cpu=1", "-l cannot narrow `quota set`"),
        ("report -n team-a --prometheus-url=http://prometheus.test", "-n cannot narrow the history"),
    ],
)
def test_a_flag_is_refused_where_the_rest_of_the_command_leaves_it_no_meaning(words, refusal):
    assert refusal in run(words)


@pytest.mark.parametrize("local", ["", "--local"])
@pytest.mark.parametrize("manifest", [deployment("a", "team-b", 1), namespace("team-b")], ids=["workload", "namespace"])
def test_a_manifest_of_another_namespace_is_refused(local, manifest):
    said = run(f"annotate -f - {local} --class=batch -n team-a", input=yaml.safe_dump(manifest))
    assert "team-b" in said and "team-a" in said
