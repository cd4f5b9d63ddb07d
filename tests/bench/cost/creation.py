"""How long creating a pod with `max-wait: 0s` takes in a large cluster, beside a batch pod that never falls back."""

import statistics
import time

from coloc.names import BATCH_CPU, CLASS, FALLBACK, LENDING, MAX_WAIT
from tests.bench.cost.target import Target
from tests.bench.scale.fill import PODS_PER_NODE, fill
from tests.lab import objects
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.controller import Controller

NODES = 1000
PAIRS = 500
OVER_NEVER = 1.25
# Each node lends 6 cores, of which 3 are taken, and has 5 left for ordinary pods: a pod falls back only if it could
# then start. All stay open, so that none can be passed over for its label. A new leader waits out one window.
_CONFIG = {"capacity": {"cpuThreshold": 40, "warmUp": "0s"}, "usage": {"window": "15s"}}
_FITS, _FITS_ONLY_AS_ORDINARY = "500m", "4"


def compare(directory):
    print(f"\nCreating a pod among {NODES:,} nodes and {NODES * PODS_PER_NODE:,} pods, in milliseconds\n", flush=True)
    # No scheduler: placing the pods that are created here would only add noise to both sides.
    with ControlPlane(directory, scheduler=False) as plane, Simulation(plane, resolution=15) as sim:
        fill(plane, sim, NODES)
        chart.install(plane)
        with Controller(plane, _CONFIG) as controller:
            controller.wait_leading(600)
            eventually(lambda: not plane.api.list("Node", labelSelector=f"!{LENDING}", limit=1), 600, 5)
            eventually(lambda: controller.metric("coloc_queue_depth", reconciler="capacity") == 0, 600)
            return [
                _measure(plane.api, "with room", _FITS, falls_back=False),
                _measure(plane.api, "with every node full", _FITS_ONLY_AS_ORDINARY, falls_back=True),
            ]


def _measure(api, case, cpu, falls_back):
    times = {"0s": [], "never": []}
    for pair in range(PAIRS):
        for wait in ("0s", "never") if pair % 2 else ("never", "0s"):
            main = objects.container(requests={"cpu": cpu, "memory": "1Gi"}, limits={"memory": "2Gi"})
            manifest = objects.pod("", "default", main, labels={CLASS: "batch"}, annotations={MAX_WAIT: wait})
            manifest["metadata"]["generateName"] = "work-"
            started = time.perf_counter()
            made = api.create(manifest)
            times[wait].append((time.perf_counter() - started) * 1000)
            if wait == "0s" and falls_back:
                assert made["metadata"]["annotations"][FALLBACK] == "no-idle-capacity"
            else:
                assert BATCH_CPU in made["spec"]["containers"][0]["resources"]["requests"], made["metadata"]
    ours, never = (statistics.quantiles(taken, n=100, method="inclusive") for taken in times.values())
    for name, cut in (("median", 49), ("p99", 98)):
        print(f"  {f'{case}, {name}':32}{ours[cut]:7.2f} / {never[cut]:7.2f} = {ours[cut] / never[cut]:.3f}")
    return Target(f"max-wait 0s over never, {case}", ours[49] / never[49], OVER_NEVER)
