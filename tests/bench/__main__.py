"""`make bench`: all benchmarks but those that need real nodes, or those that are named."""

import subprocess
import sys

NAMES = ("scale", "kubelets", "quota", "volumes", "startup")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"error: no benchmark {min(unknown)}; there are {', '.join(NAMES)}")
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name} ==", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], check=True)
