"""`make bench`: all benchmarks but those that need real nodes or a trace, or those that are named.

`cost`, `harvest` and `scale`, if named last, take arguments, as in `make bench ARGS="cost fits"`.
"""

import itertools
import subprocess
import sys

BY_DEFAULT = ("scale", "kubelets", "quota", "volumes", "startup", "cost")
NAMES = (*BY_DEFAULT, "harvest")

named = list(itertools.takewhile(NAMES.__contains__, sys.argv[1:]))
rest = sys.argv[1 + len(named) :]
if rest and named[-1:] not in (["cost"], ["harvest"], ["scale"]):
    sys.exit(f"error: no benchmark {rest[0]}; there are {', '.join(NAMES)}")
failed = False
for name in named or BY_DEFAULT:
    print(f"\n== {name} ==", flush=True)
    arguments = rest if [name] == named[-1:] else []
    failed |= subprocess.run([sys.executable, "-m", f"tests.bench.{name}", *arguments], check=False).returncode != 0
sys.exit(failed)
