"""What the user asked for, and what that comes to on one object."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from coloc.config.capacity import MaxWait
from coloc.errors import BadInput
from coloc.kube.objects import Json
from coloc_plugin.commands.annotate.edits import at, differences
from coloc_plugin.output import Caution, say


@dataclass(frozen=True)
class Options:
    """The settings that `annotate` was given, and whether to set or remove them."""

    given: Mapping[str, Any]
    remove: bool

    def __post_init__(self) -> None:
        if not self.remove and not self.given.keys() - {"container"}:
            raise BadInput("nothing to set; pass a flag such as --class batch, or see --help")
        if "container" in self.given and not self.remove and not self.given.keys() & {"requests", "limits"}:
            raise BadInput("-c goes with --requests, --limits or --remove")
        if "max_wait" in self.given and not self.remove:
            try:
                MaxWait.parse(self.given["max_wait"])
            except BadInput as error:
                raise BadInput(f"--max-wait: {error}") from None

    def only(self, flags: Container[str]) -> "Options":
        return Options({name: value for name, value in self.given.items() if name in flags}, self.remove)

    def settings(self, keys: Mapping[str, str]) -> dict[str, str | None]:
        """By label or annotation, for the flags in `keys`: the value to set, or None to remove it."""
        named = [name for name in keys if name in self.given or (self.remove and not self.given)]
        return {keys[name]: None if self.remove else self.given[name] for name in named}


def name_of(manifest: Json) -> str:
    metadata = at(manifest, ("metadata",))
    return str(metadata.get("name") or metadata.get("generateName", ""))


def namespace_of(manifest: Json) -> str:
    return str(at(manifest, ("metadata",)).get("namespace") or "")


@dataclass(frozen=True)
class Change:
    """One object before and after `annotate`, with notes for the user."""

    type: str
    before: Json
    after: Json
    options: Options  # Those that apply to it.
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_of(self.before)

    @property
    def namespace(self) -> str:
        return namespace_of(self.before)

    def __str__(self) -> str:
        return f"{self.type}/{self.name}"

    def report(self, remark: str, aside: bool) -> None:
        """`aside` keeps standard output free for a manifest. Cautions are not among it: they come before the write."""
        verdict = "unchanged" if self.after == self.before else "annotated"
        say(f"{self} {verdict}{remark}", *self._lines(), aside=aside)
        say(*(note for note in self.notes if not isinstance(note, Caution)), aside=aside)

    def _lines(self) -> Iterator[str]:
        for path, old, new in differences(self.before, self.after):
            name = path[-1] if path[-2] in ("labels", "annotations") else ".".join(path[-2:])
            for sign, value in (("-", old), ("+", new)):
                if value is not None:
                    yield f"  {sign} {name}: {value if isinstance(value, str) else msgspec.json.encode(value).decode()}"
