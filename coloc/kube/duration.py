"""Durations as Go writes them: 15s, 5m, 1h30m."""

import re

from coloc.errors import BadInput, quoted

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_PART = r"(\d{1,9}(?:\.\d{1,9})?)(ms|s|m|h)"


class Duration(float):
    """A length of time in seconds, which prints as Go does."""

    @classmethod
    def parse(cls, text: object) -> "Duration":
        if text in ("0", 0) and text is not False:
            return cls(0)
        if not isinstance(text, str) or not re.fullmatch(f"(?:{_PART}){{1,4}}", text, re.A):
            raise BadInput(f"{quoted(text)} is not a duration; write it like 15s, 5m or 1h30m")
        return cls(sum(float(number) * _SECONDS[unit] for number, unit in re.findall(_PART, text)))

    def __str__(self) -> str:
        if self < 60:
            return f"{round(self, 3):g}s"
        minutes, seconds = divmod(round(self), 60)
        return "".join(f"{n}{unit}" for n, unit in ((minutes // 60, "h"), (minutes % 60, "m"), (seconds, "s")) if n)
