"""What reaches the terminal. Any text may come from the cluster, so all of it passes through `plain`."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

import click
import msgspec
import yaml

from coloc.kube.objects import Json

BAR_WIDTH = 20


class Problem(str):
    """Text to show in colour. Nothing else is."""


class Caution(str):
    """A note that is printed as a warning, on standard error."""


@dataclass(frozen=True, slots=True)
class Section:
    """A capability's part of `status`."""

    lines: Sequence[str] = ()
    data: Json = field(default_factory=dict)  # Merged into the JSON output.
    problems: Sequence[str] = ()  # A few words each, for the verdict.


@dataclass(frozen=True, slots=True)
class Printer:
    """Prints a command's result in the format that -o asks for."""

    format: str | None = None  # wide, json or yaml.

    @property
    def wide(self) -> bool:
        return self.format == "wide"

    @property
    def structured(self) -> bool:
        return self.format in ("json", "yaml")

    def result(self, lines: Iterable[str], data: object) -> None:
        self.text(*lines)
        self.data(data)

    def text(self, *lines: str) -> None:
        """Left out of JSON and YAML."""
        if not self.structured:
            say(*lines)

    def data(self, data: object) -> None:
        """Left out of text. JSON and YAML both escape control characters."""
        if self.format == "json":
            click.echo(json.dumps(msgspec.to_builtins(data), indent=2))
        elif self.format == "yaml":
            click.echo(yaml.dump(msgspec.to_builtins(data), Dumper=_Dumper, sort_keys=False), nl=False)

    def progress(self, *lines: str) -> None:
        """Text that is needed beside JSON or YAML too, where it goes to standard error."""
        say(*lines, aside=self.structured)


def escape(text: object) -> str:
    """With control characters spelled out, so that an annotation cannot drive the terminal."""
    text = str(text)
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def say(*lines: str, aside: bool = False) -> None:
    for line in lines:
        coloured = isinstance(line, Problem) and not os.environ.get("NO_COLOR")
        click.secho(escape(line), fg="yellow" if coloured else None, reset=coloured, err=aside)


def merged_data(sections: Iterable[Section]) -> Json:
    return {key: value for section in sections for key, value in section.data.items()}


def paragraphs(*groups: Sequence[str]) -> list[str]:
    """The groups that have lines, with an empty line between them."""
    joined: list[str] = []
    for lines in groups:
        if joined and lines:
            joined.append("")
        joined += lines
    return joined


def warn(text: str) -> None:
    click.echo(f"warning: {escape(text)}", err=True)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Gives a function that shows how far a long task is, on one line of a terminal, which is cleared at the end."""
    shown = ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown and sys.stderr.isatty():
            click.echo(f"\r\033[K{escape(text)}", err=True, nl=False)
            shown = text

    try:
        yield show
    finally:
        show("")


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Lines in kubectl's style. A row with a Problem in it is a Problem."""
    from tabulate import DataRow, TableFormat, tabulate

    rows = list(rows)
    style = TableFormat(None, None, None, None, DataRow("", "   ", ""), DataRow("", "   ", ""), 0, None)
    cells = [[escape(cell) for cell in row] for row in (headers, *rows)]
    lines = tabulate(cells, tablefmt=style, disable_numparse=True, preserve_whitespace=True).splitlines()
    troubled = [False] + [any(isinstance(cell, Problem) for cell in row) for row in rows]
    return [Problem(line) if bad else line for line, bad in zip(lines, troubled, strict=True)]


def bar(whole: int, solid: int, shaded: int = 0, width: int = BAR_WIDTH) -> str:
    def cells(part: int) -> int:
        return min(width, max(0, round(width * part / whole))) if whole else 0

    first, both = cells(solid), cells(solid + shaded)
    return "█" * first + "▒" * (both - first) + "░" * (width - both)


def percent(part: int, whole: int) -> str:
    return f"{round(100 * part / whole)}%" if whole else "-"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def first_few(names: Sequence[str], most: int = 3) -> str:
    return ", ".join([*names[:most], "..."] if len(names) > most else names)


def age(moment: datetime, now: float) -> str:
    seconds = max(0, int(now - moment.timestamp()))
    for size, unit in ((86400, "d"), (3600, "h"), (60, "m")):
        if seconds >= 2 * size:
            return f"{seconds // size}{unit}"
    return f"{seconds}s"


def has_terminal() -> bool:
    """Whether someone would see a question, and could answer it."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def confirmed(question: str) -> bool:
    """The end of input is a no."""
    try:
        return click.confirm(question, default=False, err=True)
    except click.Abort:
        click.echo(err=True)
        return False


class _Dumper(yaml.CSafeDumper):
    """Writes YAML with no anchors, as kubectl does."""

    def ignore_aliases(self, data: object) -> bool:
        return True
