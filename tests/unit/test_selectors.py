import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.errors import BadInput
from coloc.kube.selectors import Selector

LABELS = {"app": "web", "example.com/tier": "a"}


@pytest.mark.parametrize(
    "text", ["", "app", "app=web", "app == web", "!canary", "zone!=b", "example.com/tier in (a, b),app notin (db)"]
)
def test_selectors_that_match(text):
    assert Selector.parse(text).matches(LABELS)


@pytest.mark.parametrize("text", ["zone", "!app", "app=", "app!=web", "app=web,zone in (a)", "app notin (web)"])
def test_selectors_that_do_not_match(text):
    assert not Selector.parse(text).matches(LABELS)


@pytest.mark.parametrize("text", ["app=web,", "=web", "app in a", "app=a b", "app in ()", "a=b=c"])
def test_a_broken_selector_is_refused(text):
    with pytest.raises(BadInput, match="not a label selector"):
        Selector.parse(text)


@given(st.text("ab=!,() in", max_size=30))
def test_any_text_is_a_selector_or_bad_input(text):
    try:
        assert bool(Selector.parse(text).match_expressions) == bool(text.strip())
    except BadInput as error:
        assert "not a label selector" in str(error)
