"""Usage: python -m tests.lab.enter python -m tests.bench.latency [--help]"""

import argparse
import dataclasses
import json
import random
import sys
import time
from pathlib import Path

from tests.bench.latency import cases, report
from tests.bench.latency.cases import CONTROL, SERVICES
from tests.bench.latency.rig import rig


def main():
    parser = argparse.ArgumentParser(description="What batch pods do to a service's latency. At most 14 minutes.")
    parser.add_argument("--rounds", type=int, default=15, help=f"a verdict takes {report.LEAST_PAIRS}")
    parser.add_argument("--minutes", type=float, default=13.5, help="start no round that would end later than this")
    parser.add_argument("--services", nargs="+", choices=SERVICES, default=cases.BY_DEFAULT)
    parser.add_argument("--save", type=Path, default=Path(time.strftime("build/latency-%Y%m%d-%H%M%S.jsonl")))
    parser.add_argument("--report", type=Path, nargs="+", metavar="FILE", help="only print the report of saved runs")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("it takes at least one round")
    if missing := [path for path in options.report or [] if not path.is_file()]:
        parser.error(f"no file {missing[0]}")
    if not options.report:
        measure(options)
    lines = [line for path in options.report or [options.save] for line in path.read_text().splitlines()]
    summary = report.summarise(json.loads(line) for line in lines)
    if not summary:
        sys.exit("error: no window was saved")
    print(f"\n{report.table(summary)}\n\n{report.verdict(summary)}")
    sys.exit(any(report.faults(rows) for rows in summary.values()))


def measure(options):
    deadline = time.monotonic() + 60 * options.minutes
    options.save.parent.mkdir(parents=True, exist_ok=True)
    progress(f"starting the nodes; results go to {options.save}")
    with options.save.open("w") as saved, rig([SERVICES[name] for name in options.services]) as bench:
        longest = 0
        for round_ in range(options.rounds):
            if round_ and time.monotonic() + longest > deadline:
                progress("out of time")
                break
            progress(f"round {round_ + 1} of {options.rounds}")
            start = time.monotonic()
            for name in random.sample(options.services, len(options.services)):
                saved.writelines(json.dumps(pair) + "\n" for pair in pairs(bench, name, round_))
                saved.flush()
            longest = max(longest, time.monotonic() - start)


def pairs(bench, name, round_):
    """A round's windows for one service. All have the same arrivals, and each is paired with the baseline."""
    windows = {case: bench.window(SERVICES[name], case or CONTROL, seed=round_) for case in cases.due(name, round_)}
    alone = windows.pop(None)
    return [
        {"service": name, "round": round_, "case": dataclasses.asdict(case), "beside": window, "alone": alone}
        for case, window in windows.items()
    ]


def progress(text):
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
