import pytest

from coloc import files
from coloc.errors import BadInput


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{\n\t"a": 1,\n\t"a": 2\n}', "line 3: 'a' is set twice"),
        ('{"a": "\\ud83d"}', "line 1"),
        ('{"a":' * 101 + "1" + "}" * 101, "nested deeper"),
        ("[" * 100_000, "nested deeper|nesting depth"),
        ("[" + "0," * files.MAX_VALUES + "0]", "holds over"),
    ],
    ids=["key twice", "half a surrogate pair", "deep", "too deep for Python", "many values"],
)
def test_json_has_the_limits_of_yaml(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        files.documents(text, "a.json")


def test_a_control_character_is_refused_with_its_position():
    with pytest.raises(BadInput, match="control character at position 3"):
        files.decode_text(b"a: \x1b", "a.yaml")


@pytest.mark.parametrize(("text", "cause"), [("a:\n\tb: 1", "not tabs"), ("a:\xa01\nb: 2", "no-break space")])
def test_a_fault_that_an_editor_does_not_show_is_named(text, cause):
    with pytest.raises(BadInput, match=f"line 2: .*{cause}"):
        files.documents(text, "a.yaml")
