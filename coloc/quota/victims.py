"""The search for the fewest evictions that close some gaps. Its cost is bounded, whatever the pods look like."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from coloc.quota.pod_info import PodInfo

# The smallest set is searched for among this many. Beyond that, a set with no needless member will do.
_SETS = 2_000

Unit = tuple[PodInfo, ...]  # What is evicted as one: a pod, or the preemptible pods of a gang.


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible victim, and how much of each gap it frees."""

    unit: Unit
    frees: tuple[int, ...]


class VictimSearch:
    """One search, over any number of nodes."""

    def __init__(self) -> None:
        self._sets = _SETS

    def fewest(
        self,
        candidates: Sequence[Candidate],
        gaps: Sequence[int],
        allowed: Callable[[Sequence[Unit]], bool],
        at_most: float = math.inf,
    ) -> list[Unit] | None:
        """Among equal sets, it prefers the earlier candidates. A set with a part that is not `allowed` is not."""
        least = max(_least((each.frees[i] for each in candidates), gap) for i, gap in enumerate(gaps))
        if least == math.inf or least > at_most:
            return None

        def suffices(chosen: Sequence[Candidate]) -> bool:
            covered = all(sum(each.frees[i] for each in chosen) >= gap for i, gap in enumerate(gaps))
            return covered and allowed([each.unit for each in chosen])

        sizes = range(int(least), int(min(len(candidates), at_most)) + 1)
        for chosen in itertools.chain.from_iterable(itertools.combinations(candidates, size) for size in sizes):
            if suffices(chosen):
                return [each.unit for each in chosen]
            self._sets -= 1
            if self._sets <= 0:
                greedy = _greedy(candidates, gaps, allowed)
                for spare in greedy[::-1]:
                    if suffices(rest := [each for each in greedy if each is not spare]):
                        greedy = rest
                return [each.unit for each in greedy] if 0 < len(greedy) <= at_most else None
        return None


def _greedy(
    candidates: Sequence[Candidate], gaps: Sequence[int], allowed: Callable[[Sequence[Unit]], bool]
) -> list[Candidate]:
    """Empty if it finds no way."""
    chosen: list[Candidate] = []
    missing = list(gaps)

    def worth(candidate: Candidate) -> float:
        return sum(min(part, left) / gap for part, left, gap in zip(candidate.frees, missing, gaps, strict=True))

    for candidate in sorted(candidates, key=worth, reverse=True):
        if worth(candidate) and allowed([each.unit for each in (*chosen, candidate)]):
            chosen.append(candidate)
            missing = [max(0, left - part) for left, part in zip(missing, candidate.frees, strict=True)]
            if not any(missing):
                return chosen
    return []


def _least(parts: Iterable[int], whole: int) -> float:
    """How many of the largest parts it takes."""
    sums = itertools.accumulate(sorted(parts, reverse=True))
    return next((count for count, total in enumerate(sums, 1) if total >= whole), math.inf)
