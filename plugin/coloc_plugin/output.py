"""What commands print, and how it reaches the terminal.

A view returns Sections, which are made of blocks and carry their own part of the JSON. The terminal and the report's
page show the same blocks, so they cannot disagree. Any text may come from the cluster, so all of it passes through
`escape`.
"""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import click
import msgspec
import yaml

from coloc.kube.objects import Json

BAR_WIDTH = 20
_CAUTIONS = 2


class Problem(str):
    """Text to show in colour. Nothing else is."""


class Caution(str):
    """A note that is printed as a warning, on standard error."""


class Table(msgspec.Struct, frozen=True):
    headers: Sequence[str]  # In capitals, as kubectl's are.
    rows: Sequence[Sequence[object]]


class Advice(msgspec.Struct, frozen=True):
    """Remarks on one thing, and what to type for it."""

    name: str
    remarks: Sequence[str] = ()
    command: str = ""


class Snippet(msgspec.Struct, frozen=True):
    """Lines to copy, for which one screen has no room."""

    lines: Sequence[str]


class Timeline(msgspec.Struct, frozen=True):
    title: str
    unit: str
    times: Sequence[float]  # Seconds since the epoch.
    series: Mapping[str, Sequence[float | None]]  # None is a gap.


class Bars(msgspec.Struct, frozen=True):
    """A stacked bar for each row, all on one scale."""

    title: str
    unit: str
    parts: Sequence[str]  # Up to four. The last is drawn palest, so it suits a remainder.
    rows: Sequence[tuple[str, Sequence[float]]]  # A name, and a value for each part.


class Figure(msgspec.Struct, frozen=True):
    """A large number above the verdict."""

    value: str
    caption: str


class Explanation(msgspec.Struct, frozen=True):
    """A paragraph for a reader who does not know Kubernetes."""

    text: str


PageOnly = Snippet | Timeline | Bars | Figure | Explanation  # The terminal leaves these out.
Block = str | Table | Advice | PageOnly  # A string is a line, or a paragraph on the page.


class Section(msgspec.Struct, frozen=True):
    """One part of a command's output."""

    blocks: Sequence[Block] = ()
    data: Json = {}  # Merged into the JSON output.
    problems: Sequence[str] = ()  # A few words each, for the verdict of `status`.
    title: str = ""  # On the report's page.
    verdict: Sequence[str] = ()  # Sentences for the top of the report.
    assumptions: Sequence[str] = ()  # Sentences for its end.
    is_detail: bool = False  # The report's one screen has its verdict, and no room for its blocks.

    @property
    def lines(self) -> list[str]:
        return [line for block in self.blocks for line in _lines(block)]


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


def report_lines(sections: Sequence[Section]) -> list[str]:
    """The verdicts, the blocks and the assumptions. An empty line sets off a table, and the first of some advice."""
    groups = [[line for section in sections for line in section.verdict]]
    for section in sections:
        groups.append([])
        for before, block in pairwise((None, *section.blocks)):
            if isinstance(block, Table) or (isinstance(block, Advice) and not isinstance(before, Advice)):
                groups.append([])
            groups[-1] += _lines(block)
    assumptions = [f"- {line}" for section in sections for line in section.assumptions]
    return paragraphs(*groups, ["Assumptions:", *assumptions] if assumptions else [])


def on_one_screen(sections: Sequence[Section]) -> list[Section]:
    """Of the assumptions, only the first few cautions remain."""
    cautions = [line for section in sections for line in section.assumptions if isinstance(line, Problem)]
    brief = [Section(() if each.is_detail else each.blocks, verdict=each.verdict) for each in sections]
    rest = f"{count(len(cautions) - _CAUTIONS, 'more caution')}, " if len(cautions) > _CAUTIONS else ""
    return [*brief, Section(verdict=[*cautions[:_CAUTIONS], f"--all adds {rest}the detail and the assumptions."])]


def report_data(sections: Sequence[Section]) -> Json:
    verdict = [str(line) for section in sections for line in section.verdict]
    assumptions = [str(line) for section in sections for line in section.assumptions]
    return {"verdict": verdict, **merged_data(sections), "assumptions": assumptions}


def _lines(block: Block | None) -> list[str]:
    match block:
        case str():
            return [block]
        case Table(headers, rows):
            return table(headers, rows)
        case Advice(name, remarks, command):
            return [": ".join([name, *remarks[:1]]), *(f"   {line}" for line in (*remarks[1:], command) if line)]
    return []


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


def and_more(total: int, most: int | None, noun: str, flag: str = "--all") -> list[str]:
    """The line under a table that shows only the first `most` of its rows, if that hides any. None is no limit."""
    hidden = 0 if most is None else total - most
    return [f"and {count(hidden, f'more {noun}')}; {flag} shows them"] if hidden > 0 else []


def bar(whole: int, solid: int, shaded: int = 0, width: int = BAR_WIDTH) -> str:
    def cells(part: int) -> int:
        return min(width, max(0, round(width * part / whole))) if whole else 0

    first, both = cells(solid), cells(solid + shaded)
    return "█" * first + "▒" * (both - first) + "░" * (width - both)


def percent(part: int, whole: int) -> str:
    return f"{round(100 * part / whole)}%" if whole else "-"


def count(number: float, noun: str) -> str:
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
