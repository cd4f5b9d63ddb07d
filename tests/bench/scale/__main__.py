import argparse

from tests.bench import scale
from tests.bench.scale.fill import PODS_PER_NODE
from tests.bench.scale.measure import PARTS, measure

# The most that coloc's figure may be, over its baseline; or by itself, where it has none.
TARGETS = {
    "status, controller live: seconds": 0.05,
    "status, nothing installed: seconds": 0.25,
    "status, nothing installed: MiB": 0.15,
    "controller's peak: MiB": 0.27,
    "start to ready: seconds": 2,
    "idle: CPU seconds": 0.05,
    "idle: writes to nodes": 2,
    "idle: other writes": 0,
    "idle under quotas: CPU seconds": 0.05,
    "idle under quotas: writes to nodes": 2,
    "idle under quotas: other writes": 0,
    "idle with claims: CPU seconds": 0.05,
    "idle with claims: writes to nodes": 2,
    "idle with claims: other writes": 0,
    "an eviction on every node: seconds": 2,
    "creating a batch pod: median ms": 1.1,
    "creating a batch pod: p99 ms": 2,
    "the same during relists: median ms": 1.1,
    "the same during relists: p99 ms": 2,
}
GROWS = [name for name in TARGETS if name.endswith(("seconds", "MiB"))]


def row(name, ours, baseline, target):
    figure = ours / baseline if baseline else ours
    against = f"/ {baseline:8.2f} = {figure:5.3f}" if baseline else " " * 18
    verdict = "" if target is None else f"   at most {target}: {'met' if figure <= target else 'MISSED'}"
    print(f"  {name:52}{ours:8.2f} {against}{verdict}".rstrip(), flush=True)


def main(sizes, parts):
    results = []
    for nodes in sizes:
        print(f"\n{nodes:,} nodes, {nodes * PODS_PER_NODE:,} pods: coloc / baseline", flush=True)
        results.append({})
        for name, ours, baseline in measure(nodes, parts):
            results[-1][name] = ours
            row(name, ours, baseline, TARGETS.get(name) if nodes >= 1000 else None)
    if len(sizes) > 1:
        print(f"\ncoloc at {sizes[-1]:,} nodes / at {sizes[0]:,}")
        for name in filter(results[0].__contains__, GROWS):
            row(name, results[-1][name], results[0][name], sizes[-1] / sizes[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=scale.__doc__)
    parser.add_argument("nodes", type=int, nargs="*", default=[100, 1000])
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    given = parser.parse_args()
    main(given.nodes, given.only)
