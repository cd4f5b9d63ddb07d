"""Names the causes of an error that are easy to overlook. Each result is for the end of a message, or empty."""

import re
import unicodedata

LINE_END = re.compile(r"\r*\n|\r")
ODD_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u205f\u3000]")
PLACEHOLDER = "{{ }} is a placeholder, so render the template first"
_COMMENT = re.compile(r"(?:^|[ \t])#.*")


def near(text: str, line: int) -> str:
    """For a syntax error, which YAML often notices only on a later line."""
    above = LINE_END.split(text)[:line]
    nearby = above[-2:]
    if any(re.match(r"[ -]*\t", each) for each in nearby):
        return "; indent with spaces, not tabs"
    if any("{{" in each for each in nearby):
        return f"; {PLACEHOLDER}"
    if any(each.startswith("```") for each in nearby):
        return "; remove the Markdown fence"
    if any(each.lstrip().startswith("//") for each in above[-3:]):
        return "; // does not begin a comment in JSON or YAML"
    return odd_space(text, line)


def odd_space(text: str, until: int | None = None) -> str:
    """The last one outside a comment, up to a line."""
    for number, line in reversed(list(enumerate(LINE_END.split(text)[:until], 1))):
        if found := ODD_SPACE.search(_COMMENT.sub("", line)):
            name = unicodedata.name(found[0]).lower()
            return f"; line {number} has an invisible {name}, so retype its spaces"
    return ""
