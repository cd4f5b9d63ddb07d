"""`make bench`: all benchmarks but those that need real nodes, or those that are named.

`cost`, if it is named last, takes arguments, as in `make bench ARGS="cost fits"`.
"""

import itertools
import subprocess
import sys

NAMES = ("scale", "kubelets", "quota", "volumes", "startup", "cost")

named = list(itertools.takewhile(NAMES.__contains__, sys.argv[1:]))
rest = sys.argv[1 + len(named) :]
if rest and named[-1:] != ["cost"]:
    sys.exit(f"error: no benchmark {rest[0]}; there are {', '.join(NAMES)}")
failed = False
for name in named or NAMES:
    print(f"\n== {name} ==", flush=True)
    arguments = rest if name == "cost" else []
    failed |= subprocess.run([sys.executable, "-m", f"tests.bench.{name}", *arguments], check=False).returncode != 0
sys.exit(failed)
