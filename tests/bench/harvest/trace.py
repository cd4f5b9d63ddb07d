"""Clusters made of a trace: a CSV file, gzipped or not, of job, minute, cpu_percent and memory_percent."""

import csv
import gzip
from collections import defaultdict

from coloc.kube.nodes import Pool
from coloc.replay.history import ClusterHistory, NodeHistory, ResourceHistory
from tests.support import typed

STEP = 300
START = 1_700_000_000
CORES, GIB = 32, 128
SIZE = {"cpu": str(CORES), "memory": f"{GIB}Gi", "pods": "110"}
SERVICES = 6  # On each node. Together they request 90% of it.
REQUEST = {"cpu": 0.9 * CORES * 1000 / SERVICES, "memory": 0.9 * GIB * 2**30 / SERVICES}
POOL = Pool("pool", "general")


def services(path, tight):
    """What each service uses. Calm ones use the trace's percentage of their request, and tight ones peak at it."""
    percents = defaultdict(lambda: {"cpu": [], "memory": []})
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig", newline="") as file:
        for row in sorted(csv.DictReader(file), key=lambda row: int(row["minute"])):
            for resource in REQUEST:
                percents[row["job"]][resource].append(float(row[f"{resource}_percent"]))

    def scaled(values, request):
        whole = max(values) if tight else 100
        return [request * value / whole for value in values]

    return [{r: scaled(values, REQUEST[r]) for r, values in each.items()} for each in percents.values()]


def cluster(services, steps=slice(None)):
    nodes = []
    for number in range(len(services) // SERVICES):
        own = services[number * SERVICES : (number + 1) * SERVICES]
        cpu, memory = ([sum(at) for at in zip(*(each[r][steps] for each in own), strict=True)] for r in REQUEST)
        node = typed.node(f"node-{number}", SIZE, labels=dict([POOL]))
        nodes.append(NodeHistory(node, POOL, ResourceHistory(cpu), ResourceHistory(memory)))
    return ClusterHistory(START + STEP * (steps.start or 0), STEP, nodes)
