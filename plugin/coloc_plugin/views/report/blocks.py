"""What a report is made of. The terminal and the page show the same blocks, so they cannot disagree."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field

from coloc.kube.objects import Json
from coloc.kube.quantity import Duration, humanize
from coloc_plugin.output import (
    Advice,
    Bars,
    Block,
    Explanation,
    Figure,
    Snippet,
    Table,
    Timeline,
    count,
    paragraphs,
    table,
)
from coloc_plugin.views.capacity import cores

__all__ = ["Advice", "Bars", "Block", "Explanation", "Figure", "Snippet", "Table", "Timeline"]


@dataclass(frozen=True, slots=True)
class Chapter:
    """One part of the report."""

    title: str  # On the page.
    verdict: Sequence[str] = ()  # Sentences for the top of the report.
    blocks: Sequence[Block] = ()
    assumptions: Sequence[str] = ()  # Sentences for its end.
    data: Json = field(default_factory=dict)  # Merged into the JSON output.


# A report for the terminal, and as data.


def lines(chapters: Sequence[Chapter]) -> list[str]:
    assumptions = [f"- {each}" for each in _assumptions(chapters)]
    return paragraphs(
        [line for chapter in chapters for line in chapter.verdict],
        *(group for chapter in chapters for group in _groups(chapter.blocks)),
        ["Assumptions:", *assumptions] if assumptions else [],
    )


def data(chapters: Sequence[Chapter]) -> Json:
    merged = {key: value for chapter in chapters for key, value in chapter.data.items()}
    verdict = [str(line) for chapter in chapters for line in chapter.verdict]
    return {"verdict": verdict, **merged, "assumptions": _assumptions(chapters)}


def _assumptions(chapters: Sequence[Chapter]) -> list[str]:
    return [str(each) for chapter in chapters for each in chapter.assumptions]


def _groups(blocks: Sequence[Block]) -> list[list[str]]:
    """An empty line sets off a table, and the first of some advice."""
    groups: list[list[str]] = [[]]
    for before, block in zip((None, *blocks), blocks, strict=False):
        if isinstance(block, Table) or (isinstance(block, Advice) and not isinstance(before, Advice)):
            groups.append([])
        groups[-1] += _lines(block)
    return groups


def _lines(block: Block) -> Iterator[str]:
    match block:
        case str():
            yield block
        case Table(headers, rows):
            yield from table(headers, rows)
        case Advice(name, remarks, command):
            first, *rest = remarks or [""]
            yield f"{name}: {first}".rstrip()
            yield from (f"  {line}" for line in (*rest, command) if line)


# Amounts as the report's tables and plots show them.


UNITS = {"cpu": ("CPU", "cores", 1000), "memory": ("Memory", "GiB", 2**30)}  # Title, unit, and its size.


def pair(amounts: Mapping[str, int] | None) -> str:
    if amounts is None:
        return "unknown"
    return f"{cores(amounts['cpu'])} cores, {humanize('memory', amounts['memory'])}" if any(amounts.values()) else "-"


def period(seconds: float) -> str:
    if (days := round(seconds / 86400, 1)) >= 2:
        return f"{days:,g} days"
    return str(Duration(round(seconds, 1) if seconds < 3600 else round(seconds / 60) * 60))


def more(everything: Sized, rows: int | None, noun: str) -> list[str]:
    hidden = len(everything) - rows if rows else 0
    return [f"and {count(hidden, f'more {noun}')}; --all shows them"] if hidden > 0 else []
