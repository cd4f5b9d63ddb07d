"""Settings as kubectl takes them: NAME=VALUE sets one, and NAME- removes it."""

from collections.abc import Callable, Iterable

from coloc.errors import BadInput, quoted


def parse(
    items: Iterable[str], malformed: str, key_of: Callable[[str], str | None], *, bare_removes: bool = False
) -> dict[str, str | None]:
    """The value by key, with None for one to remove.

    `key_of` gives the one spelling of a name, or None to refuse it. `malformed` is the error, with {} for the item.
    """
    values: dict[str, str | None] = {}
    for item in items:
        name, equals, value = (part.strip() for part in item.partition("="))
        if equals:
            key = key_of(name)
        elif name.endswith("-") or bare_removes:
            key = key_of(name.removesuffix("-"))
        else:
            key = None
        if key is None:
            raise BadInput(malformed.format(quoted(item.strip())))
        if key in values:
            raise BadInput(f"{key} is given twice")
        values[key] = value if equals else None
    return values
