"""`quota set`: batch CPU, what it doubts, and selectors."""

import json

from tests.support.quota import manifest


def test_with_no_terminal_a_doubt_is_a_warning_and_its_hint_can_be_pasted(tape):
    def scene(cluster):
        cluster.namespace(name="research")
        cluster.after(cluster.api.remove, "ElasticQuota", "doubted")

    tape.given(scene)
    first = tape.plugin("quota", "set", "doubted", "--namespaces=reserch", "--max=coloc.dev/batch-cpu=40")
    assert first.stdout.startswith("--max coloc.dev/batch-cpu=0.04cores is stored in millicores, as 40.\n")
    assert first.stdout.endswith("elasticquota/doubted created\n")
    assert first.stderr == (
        "warning: --max coloc.dev/batch-cpu=40 is only 40 millicores; for cores, write coloc.dev/batch-cpu=40cores\n"
        "warning: namespace reserch does not exist; did you mean research?\n"
    )
    hint = first.stderr.splitlines()[0].split()[-1]
    second = tape.plugin("quota", "set", "doubted", "--namespaces=research", "--max", hint, "-ojson")
    assert (json.loads(second.stdout)["spec"]["max"], second.stderr) == ({"coloc.dev/batch-cpu": "40000"}, "")
    assert " 40cores " in tape.plugin("quota").stdout
    assert tape.plugin("quota", "set", "doubted", "--max=batch-cpu=40").stdout.endswith(" unchanged\n")


def test_a_selector_is_set_and_removed_with_the_namespaces_that_move(tape):
    def scene(cluster):
        for name in ("sel-a", "sel-b", "sel-listed"):
            cluster.namespace({"dept": "vision"}, name=name)
        cluster.create(manifest("older", namespaces=["sel-listed"]))
        cluster.after(cluster.api.remove, "ElasticQuota", "selecting")

    tape.given(scene)
    edit = "quota", "set", "selecting", "--namespace-selector"
    assert "warning: the selector matches no namespace\n" in tape.plugin(*edit, "dept=visoin", "--dry-run").stderr
    created = tape.plugin(*edit, "dept=vision,!canary")
    assert created.stdout.startswith("2 namespaces would go from no quota to quota selecting: sel-a, sel-b.\n")
    assert "matches namespaces that stay with another quota: sel-listed (older)\n" in created.stderr
    assert tape.plugin(*edit, "dept=vision,!canary").stdout.endswith(" unchanged\n")
    assert "elasticquota/selecting, which selects it by its labels." in tape.plugin("explain", "ns/sel-a").stdout
    removed = json.loads(tape.plugin(*edit, "", "-ojson").stdout)
    assert (removed["result"], removed["spec"]) == ("configured", {})
    assert removed["moved"] == [{"namespace": name, "from": "selecting", "to": None} for name in ("sel-a", "sel-b")]
