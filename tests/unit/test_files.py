from unittest import mock

import pytest
import yaml

from coloc import documents
from coloc.errors import BadInput


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{\n\t"a": 1,\n\t"a": 2\n}', "line 3: 'a' is set twice"),
        ('{"a":' * 101 + "1" + "}" * 101, "nested deeper"),
        ("[" * 100_000, "nested deeper|nesting depth"),
        ("[" + "0," * 1000 + "0]", "holds over"),
    ],
    ids=["key twice", "deep", "too deep for Python", "many values"],
)
def test_json_has_the_limits_of_yaml(text, complaint, monkeypatch):
    monkeypatch.setattr(documents, "MAX_VALUES", 1000)
    with pytest.raises(BadInput, match=complaint):
        documents.load_all(text, "a.json")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```yaml\na: 1\n```", "Markdown fence"),
        ('// why\n{"a": 1}', "// does not"),
        ('// why\n{\n  "a": 1\n}', "// does not"),
    ],
)
def test_what_was_pasted_along_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        documents.load_all(text, "a.yaml")


def test_aliases_count_towards_the_depth():
    text = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [[[*a{n}]]]\n" for n in range(40))
    with pytest.raises(BadInput, match="nested deeper"):
        documents.load_all(text, "a.yaml")


def test_a_control_character_is_refused_with_its_position():
    with pytest.raises(BadInput, match="control character at position 3"):
        documents.decode_text(b"a: \x1b", "a.yaml")


@pytest.mark.parametrize(("text", "cause"), [("a:\n\tb: 1", "not tabs"), ("a:\xa01\nb: 2", "no-break space")])
def test_a_fault_that_an_editor_does_not_show_is_named(text, cause):
    with pytest.raises(BadInput, match=f"line 2: .*{cause}"):
        documents.load_all(text, "a.yaml")


@pytest.mark.parametrize(
    ("written", "value"),
    [
        (r'"it\'s"', "it's"),
        (r"""["\\\'", "\\'", 'a\', b\'c]""", ["\\'", "\\'", "a\\", "b\\'c"]),
        ('{a: b:, "c":["d:]"]}', {"a": "b:", "c": ["d:]"]}),
    ],
)
def test_what_only_kubectl_s_parser_takes_does_not_cost_a_pass_each(written, value):
    with mock.patch("yaml.parse", wraps=yaml.parse) as parse:
        assert documents.load_all(f"- {written}\n" * 50, "a.yaml") == [[value] * 50]
    assert parse.call_count <= 2
