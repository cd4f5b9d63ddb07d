"""Recommends from a trace's first three days, and scores the values on the rest."""

import json

from tabulate import tabulate

from coloc import config
from coloc.replay.simulate import JobShape, NodeReplay, Readings, Tally
from coloc.replay.tuning import by_pool, chart_values
from tests.bench.harvest import trace

JOB = JobShape()
CUT = 3 * 86400 // trace.STEP
CALM_HARVEST, TIGHT_OF_FUTURE, MOST_LOSS = 0.85, 0.7, 0.01


def run(path):
    """Whether all targets are met."""
    rows, met = [], True
    for name in ("calm", "tight"):
        services = trace.services(path, tight=name == "tight")
        whole, defaults = trace.cluster(services), config.Config()
        [pool] = by_pool(trace.cluster(services, slice(0, CUT)), defaults, JOB)
        recommended = config.parse(json.dumps(chart_values([pool], defaults)))  # As a user would install them.
        future = knowing_the_future(whole)
        least = CALM_HARVEST if name == "calm" else TIGHT_OF_FUTURE * future
        for settings, label in ((defaults, "defaults"), (recommended, "recommended")):
            tally = scored(whole, settings)
            meets = tally.harvest >= least and tally.loss < MOST_LOSS
            met &= meets or settings is defaults
            tuning = settings.capacity.pool(dict([trace.POOL]))
            chosen = f"{tuning.cpu_threshold:g}, {tuning.memory_threshold:g}, {tuning.window}" if tuning.window else ""
            figures = f"{tally.harvest:.1%}", f"{tally.harvest / future:.0%}", f"{tally.loss:.2%}"
            rows.append([name, f"{label} {chosen}", *figures, tally.evictions.total(), "met" if meets else "MISSED"])
        rows.append([name, "knowing the future", f"{future:.1%}", "100%", "0.00%", 0, ""])
    headers = ("cluster", "settings", "harvest", "of the future's", "work lost", "evictions", "target")
    print(tabulate(rows, headers, disable_numparse=True))
    return met


def scored(history, settings):
    """The nodes begin the last days with no job, and with the window that the first days left."""
    total = Tally()
    for node in history.nodes:
        readings = Readings(node, history.start, history.step)
        peaks = readings.peaks(settings.window(node.node.labels))
        total += NodeReplay(node.node, settings, JOB).run(readings.attributions[CUT:], peaks[CUT:], history.step)
    return total


def knowing_the_future(history):
    """The harvest if a job starts whenever it will fit to its end: in all of the CPU, and under the memory mark."""
    steps, finished, idle = round(JOB.duration / history.step), 0, 0
    cores, memory = trace.CORES * 1000, 0.84 * trace.GIB * 2**30
    for node in history.nodes:
        used = list(zip(node.cpu.services, node.memory.services, strict=True))[CUT:]
        free = [max(0, int(min((cores - cpu) / JOB.cpu, (memory - held) / JOB.memory))) for cpu, held in used]
        for at in range(len(free) - steps + 1):
            starting = min(free[at : at + steps])
            free[at : at + steps] = [slots - starting for slots in free[at : at + steps]]
            finished += starting * JOB.work
        idle += sum(cores - cpu for cpu, _ in used) * history.step
    return finished / idle
