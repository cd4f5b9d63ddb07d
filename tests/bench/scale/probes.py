"""What a process costs, as the kernel counts it."""

import contextlib
import multiprocessing
import os
import re
import statistics
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.lab.client import Client


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float


def cost(command, environment, runs=3):
    """The median of some runs."""
    runs = [_run(command, environment) for _ in range(runs)]
    return Cost(*(statistics.median(column) for column in zip(*runs, strict=True)))


def _run(command, environment):
    started, peak = time.monotonic(), 0
    words, env = [str(word) for word in command], os.environ | environment
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, env=env) as child:
        # Not getrusage: a child's peak there starts at that of the process which forked it.
        while child.poll() is None:
            peak = peak_mebibytes(child.pid) or peak
            time.sleep(0.01)
    assert child.returncode == 0, words
    return time.monotonic() - started, peak


def peak_mebibytes(pid):
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def writes(plane, *resources):
    """How many the API server has taken from anyone, but for leases and reviews; or those to the named resources."""
    text = "\n".join(
        line for line in plane.api.text("/metrics").splitlines() if line.startswith("apiserver_request_total")
    )
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def counts(resource):
        return resource in resources if resources else resource != "leases" and not resource.endswith("reviews")

    changing = ("POST", "PUT", "PATCH", "APPLY", "DELETE")
    return int(
        sum(each.value for each in samples if each.labels["verb"] in changing and counts(each.labels["resource"]))
    )


@contextlib.contextmanager
def apart(plane, function, *arguments):
    """The future of `function(api, *arguments)` in another process. In this one it would wait for the simulation."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool.submit(_with_client, (plane.url, plane.ca_file, plane.token), function, *arguments)


def _with_client(access, function, *arguments):
    return function(Client(*access), *arguments)


def is_quiet(plane):
    """But for the nodes that store what they have learned, each once an hour. Publishing takes 50 writes a second."""
    before, to_nodes = writes(plane), writes(plane, "nodes")
    time.sleep(5)  # Statuses are written in rounds a second apart, and their Events after them.
    return writes(plane) - before <= writes(plane, "nodes") - to_nodes < 25
