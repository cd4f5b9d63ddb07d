"""What any day needs: a cluster under Karpenter, coloc on the day's scale, and a clock."""

import contextlib
import multiprocessing
import os
import time
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait
from functools import partial

from coloc.config import Config
from coloc.names import LENDING
from tests.bench.cost import day
from tests.bench.cost.day import HOUR
from tests.lab import node_pools
from tests.lab.control_plane import ControlPlane
from tests.lab.karpenter import Karpenter
from tests.lab.simulation import Simulation
from tests.support import chart
from tests.support.controller import Controller, merged

_WAIT_HOURS = Config().admission.max_wait / 3600
_FIVE_MINUTES = f"{HOUR / 12:g}s"
# The defaults on the day's scale. Three cannot be: the first two would take the machine's whole CPU, and patience has
# to outlast two rounds of Karpenter, whose own timers run in real time.
_TIMERS = {
    "usage": {"interval": "500ms", "window": _FIVE_MINUTES},
    "capacity": {
        "settle": "200ms",
        "riseWithin": f"{HOUR}s",
        "warmUp": f"{round(HOUR * 1000 / 6)}ms",
        "vacateAfter": _FIVE_MINUTES,
        "karpenter": {"patience": "60s", "backOff": f"{HOUR}s"},
    },
    "admission": {"maxWait": f"{round(_WAIT_HOURS * HOUR * 1000)}ms"},
    "protection": {"reopenAfter": "800ms"},
}
# Up to 25 Go programs share the machine. Idle threads that spin, and collecting garbage, would use up its CPU.
_THRIFTY_GO = {"GOMAXPROCS": "1", "GOGC": "400"}


def side_by_side(run, folders):
    """What `run(each, folder, together, starting)` returns for each key of `folders`.

    `together` is a barrier for all, and `starting` a lock, since clusters start slowly side by side.
    """
    # A process for each, so that no cluster's stand-ins wait for another's.
    with multiprocessing.Manager() as manager, ProcessPoolExecutor(len(folders)) as pool:
        together, starting = manager.Barrier(len(folders)), manager.Semaphore(2)
        futures = {each: pool.submit(run, each, folder, together, starting) for each, folder in folders.items()}
        done, _ = wait(futures.values(), return_when=FIRST_EXCEPTION)
        together.abort()  # If one has failed, the others must not wait for it.
        for future in done:
            future.result()
        return {each: future.result() for each, future in futures.items()}


@contextlib.contextmanager
def cluster(directory):
    os.environ.update(_THRIFTY_GO)
    with ControlPlane(directory) as plane, Simulation(plane) as sim, Karpenter(plane, sim) as karpenter:
        yield plane, sim, karpenter


@contextlib.contextmanager
def coloc(plane, changes=None):
    config = merged(_TIMERS, changes or {})
    chart.install(plane, config)
    with Controller(plane, config) as controller:
        yield controller.wait_leading()


def pool(name, taints=()):
    # A budget is a number of nodes for each of Karpenter's rounds, and the day has few rounds.
    return node_pools.dynamic(name, consolidate_after=_FIVE_MINUTES, budget="100%", taints=taints)


def is_night(api, services, lending):
    """The services run on the fewest nodes that hold them, so that all days start alike."""
    ready = sum(each["status"].get("readyReplicas", 0) for each in api.list("Deployment", "services"))
    nodes = api.list("Node")
    return (
        ready == sum(service.night for service in services)
        and len(nodes) <= day.fewest_nodes(0, services) + 1
        and (not lending or any(LENDING in node["metadata"]["labels"] for node in nodes))
    )


def steps(api, jobs, services, until):
    """Each is an hour, and what to do then."""
    for job in jobs:
        yield job.hour, partial(api.create, job.manifest())
    for each in day.scalings(until, services):
        yield each.hour, partial(scale, api, each.name, each.replicas)


def scale(api, service, replicas):
    api.edit("Deployment", service, {"spec": {"replicas": replicas}}, "services")


def play(script, midnight, until):
    """Returns how many hours it fell behind, at worst."""
    lag = 0
    for hour, act in sorted(script, key=lambda step: step[0]):
        wait_for(hour, midnight)
        act()
        lag = max(lag, (time.monotonic() - midnight) / HOUR - hour)
    wait_for(until, midnight)
    return lag


def wait_for(hour, midnight):
    time.sleep(max(0, midnight + hour * HOUR - time.monotonic()))  # The day itself.


def lifetimes(karpenter, midnight):
    """The hours at which each node came and went."""
    nodes = karpenter.nodes.lifetimes.copy().values()
    return [((each.start - midnight) / HOUR, (each.end - midnight) / HOUR) for each in nodes]


def node_hours(nodes, start, end):
    return sum(max(0, min(went, end) - max(came, start)) for came, went in nodes)
