"""A week of the tight cluster in a real Prometheus: what reading and replaying it costs, at two sizes."""

import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tabulate import tabulate

from coloc.config import Config
from coloc.config.values import PrometheusAccess
from coloc.estimate.candidates import shortlist
from coloc.estimate.period import Past
from coloc.estimate.plan import plan
from coloc.estimate.workloads import Inventory
from coloc.replay import reads, tuning
from coloc.replay.simulate import JobShape
from coloc.usage.prometheus import Prometheus
from tests.bench.harvest import trace
from tests.support import cluster_series, typed
from tests.support.backfill import Backfilled, write_blocks
from tests.support.cluster_series import PastNode, PastPod

SIZES = 20, 200
WEEK = 7 * 86400
REPLICAS = 2  # Of each service, so 12 containers on a node. They are scraped once a minute.
EVERY = 4 * 3600  # A Job runs on each node, in one of 20 namespaces.
OF_PROMETHEUS = 2, 1.5


class TimedPrometheus(Prometheus):
    waited = 0.0

    def _get(self, path, fields):
        started = time.perf_counter()
        try:
            return super()._get(path, fields)
        finally:
            self.waited += time.perf_counter() - started


def run(path):
    services, now = trace.services(path, tight=True), time.time() // 3600 * 3600
    results = []
    for size in SIZES:
        nodes = [past_node(number, services, now - WEEK) for number in range(size)]
        series = cluster_series.cadvisor(nodes, now - WEEK, now)
        series += cluster_series.kube_state(nodes, now - WEEK, now, every=240)
        with (
            tempfile.TemporaryDirectory(prefix="coloc-bench-") as directory,
            Backfilled(write_blocks(Path(directory), series)) as store,
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart,  # For its own peak memory.
        ):
            results.append(apart.submit(measure, store.url, size, now).result())
    rows = [
        [size, f"{waited:.1f}", f"{total:.1f}", f"{total / waited:.1f}", f"{memory:.0f}"]
        for size, (waited, total, memory) in zip(SIZES, results, strict=True)
    ]
    print(tabulate(rows, ("nodes", "Prometheus, s", "in all, s", "ratio", "peak MiB"), disable_numparse=True))
    (few_waited, few_time, few_memory), (waited, total, memory) = results
    checks = [
        (f"over Prometheus, at {SIZES[0]} nodes", few_time / few_waited, OF_PROMETHEUS[0]),
        (f"over Prometheus, at {SIZES[1]} nodes", total / waited, OF_PROMETHEUS[1]),
        ("memory, for ten times the nodes", memory / few_memory, 10),
    ]
    for name, ratio, most in checks:
        print(f"{name}: {ratio:.2f} (target {most}){'' if ratio <= most else ' MISSED'}")
    return all(ratio <= most for _, ratio, most in checks)


def past_node(number, services, start):
    """Each has its own mix of the trace's services, whose days repeat."""
    pods = []
    for index in range(trace.SERVICES):
        used = services[(number + index * (1 + number // len(services)) * 7) % len(services)]
        cpu, memory = (
            cluster_series.steps([value / REPLICAS for value in 2 * used[r]], start, trace.STEP) for r in trace.REQUEST
        )
        requests = [request / REPLICAS for request in trace.REQUEST.values()]
        pods += [PastPod(f"service-{number}-{index}-{n}", cpu, memory, *requests) for n in range(REPLICAS)]
    for began in range(int(start) + number * 900 % EVERY, int(start) + WEEK, EVERY):
        run = {"owner": ("Job", f"task-{began}"), "start": began, "end": began + 1800 + number % 7 * 300}
        size = 1000 * (1 + number % 3), 2**30 * (1 + number % 4)
        pods.append(PastPod(f"task-{number}-{began}", *size, *size, f"team-{number % 20}", **run))
    return PastNode(f"node-{number}", pods, trace.CORES * 1000, trace.GIB * 2**30)


def measure(url, size, now):
    nodes = [typed.node(f"node-{number}", trace.SIZE, labels=dict([trace.POOL])) for number in range(size)]
    started = time.perf_counter()
    with TimedPrometheus(PrometheusAccess(url), timeout=130) as prometheus:
        history = reads.history(prometheus, nodes, "", WEEK, now, with_requests=False)
    inventory = Inventory(now=now, runs=history.runs, period=(history.start, history.start + history.period))
    candidates = shortlist(inventory).candidates
    past = Past(history, inventory, candidates)
    [pool] = tuning.by_pool(past.history, Config(), JobShape())
    assert plan(past.period(pool.today.headroom), candidates, is_instant=False).known.freeing
    assert pool.nodes == size and pool.today.finished and history.period >= WEEK - 2 * history.step
    return prometheus.waited, time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
