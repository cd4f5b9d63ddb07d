import ast
import re
import shlex

import click
import pytest

from coloc_plugin.cli import coloc
from tests.support.chart import ROOT
from tests.support.reference import MEANINGS, reference, reported_reasons

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def test_the_reference_is_what_the_code_gives():
    assert (ROOT / "docs" / "reference.md").read_text() == reference(), "run `make manifests`"


@pytest.mark.parametrize("section", MEANINGS)
def test_a_name_with_no_meaning_is_an_error(section):
    with pytest.raises(AssertionError, match="has no meaning for"):
        reference(MEANINGS | {section: dict(list(MEANINGS[section].items())[1:])})


@pytest.mark.parametrize("section", MEANINGS)
def test_a_meaning_for_a_name_that_the_code_lacks_is_an_error(section):
    rows = [["LongGone", "", "", ""]] if section in ("names", "events") else {"LongGone": ""}
    with pytest.raises(AssertionError, match=r"\['LongGone'\], which the code lacks"):
        reference(MEANINGS | {section: MEANINGS[section] | {"Old": rows}})


def test_an_event_reason_is_found_as_a_literal_a_constant_or_an_enum_member():
    source = """
LENT = "Lent"
class Reason(StrEnum):
    STUCK = "Stuck"
events.normal(PODS, pod, "Grown" if grown else "Shrunk", "Its size changed")
events.warning(PODS, pod, reason=Reason.STUCK, message=why)
move.tell(LENT, why)
log.warning("watch failed")
"""
    assert reported_reasons(list(ast.walk(ast.parse(source)))) == {"Grown", "Shrunk", "Stuck", "Lent"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert heading in {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_every_command_in_the_manual_has_the_flags_that_it_is_shown_with():
    pages = (page.read_text() for page in PAGES if page.name != "reference.md")
    examples = [example for text in pages for example in re.findall(r"kubectl coloc ([a-z][^`\n#|>]*)", text)]
    assert len(examples) > 30
    for example in examples:
        command, words = coloc, shlex.split(example.rstrip("\\"))
        while isinstance(command, click.Group) and words and (inner := command.get_command(None, words[0])):
            command, words = inner, words[1:]
        known = {flag for each in command.params for flag in each.opts + each.secondary_opts}
        assert command is not coloc, example
        assert {word.partition("=")[0] for word in words if word.startswith("-")} <= known, example


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []
