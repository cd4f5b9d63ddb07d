import argparse
import os
import sys
import tempfile
from pathlib import Path

from tests.bench import cost
from tests.bench.cost import comparison, creation, day, forecast, recording
from tests.lab import host
from tests.lab.tools import tool

PARTS = (*comparison.SCENES, "forecast", "creation")


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=cost", description=cost.__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"run only these of {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=1, help="of the stream of Jobs")
    parser.add_argument("--hours", type=float, default=day.HOURS, help="play only the start of the day, as a trial")
    parser.add_argument("--logs", type=Path, help="a folder in which to keep the clusters' logs")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no part {min(unknown)}; there are {', '.join(PARTS)}")
    if not 1 <= options.hours <= day.HOURS:
        parser.error(f"--hours must be from 1 to {day.HOURS}")
    scenes = [scene for scene in comparison.SCENES if scene in parts]
    if (scenes or "forecast" in parts) and not host.in_private_network():
        for name in recording.TOOLS if "forecast" in parts else ():  # Nothing can be downloaded from inside.
            tool(name)
        enter = [sys.executable, "-m", "tests.lab.enter", "--karpenter"]
        os.execv(sys.executable, [*enter, sys.executable, "-m", cost.__name__, *sys.argv[1:]])
    with tempfile.TemporaryDirectory(prefix="coloc-bench-") as temporary:
        directory = options.logs or Path(temporary)
        targets = comparison.compare(directory, options.seed, options.hours, scenes) if scenes else []
        if "forecast" in parts:
            targets += forecast.compare(directory / "forecast", options.seed, options.hours)
        if "creation" in parts:
            targets += creation.compare(directory / "creation")
    print("\nTargets\n", *targets, sep="\n")
    sys.exit(0 if all(target.met for target in targets) else 1)


if __name__ == "__main__":
    main()
