import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.errors import BadInput
from coloc.kube.kinds import PODS
from coloc_plugin import output, session
from tests.support import plugin


@given(st.text())
def test_no_text_can_put_a_control_character_or_another_row_in_a_table(text):
    lines = output.table(["NAME", "STATE"], [["\x1b[2J" + text, "ok"]])
    assert len(lines) == 2
    assert all(line.isprintable() for line in lines)


@pytest.mark.parametrize("name", ["..", "a/b", "a%2Fb", "a\nb"])
def test_a_name_cannot_reach_into_the_url(name):
    with pytest.raises(BadInput, match="not a valid name"):
        PODS.path("ns", name)


def test_other_characters_of_a_name_are_escaped():
    assert PODS.path("ns", "a?b#c") == "/api/v1/namespaces/ns/pods/a%3Fb%23c"


@pytest.mark.parametrize(
    "words", ["deploy/a", "Deployment/a", "deployments a", "deployment.apps/a", "deploy.v1.apps a"]
)
def test_a_type_may_be_written_as_kubectl_allows(words):
    assert str(session.parse_ref(words.split(), ["pod", "deployment"])) == "deployment/a"


def test_an_unknown_type_is_refused_with_the_known_ones():
    assert "it takes pod, node" in plugin.run("explain", "secret/a", check=False).stderr


def test_help_does_not_import_the_kubernetes_client():
    command = [sys.executable, "-X", "importtime", "-c", "from coloc_plugin.cli import main; main()", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "annotate" in result.stdout
    assert "click" in imported
    assert not imported & {"kubernetes", "aiohttp"}
