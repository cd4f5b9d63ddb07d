"""What the defaults harvest from a trace's second day on, beside fixed thresholds and beside knowing the future."""

from tabulate import tabulate

from coloc import config
from coloc.replay.simulate import JobShape, Tally, replay
from tests.bench.harvest import trace

FIRST_DAY = slice(0, 86400 // trace.STEP)
# The cluster, the job, the least share of the future's harvest, and the most work lost.
SCENES = (
    ("calm", JobShape(), 0.95, 0.01),
    ("tight", JobShape(), 0.90, 0.01),
    ("tight", JobShape(1000, 4 * 2**30, 4 * 3600), 0.85, 0.03),
)
SETTINGS = {"defaults": "", "Koordinator's 60 and 65": "capacity: {cpuThreshold: 60, memoryThreshold: 65}"}


def run(path):
    """Whether all targets are met. A job counts if it ends after the first day, in every row alike."""
    rows, met = [], True
    for name, job, least, most_loss in SCENES:
        services = trace.services(path, tight=name == "tight")
        whole, first = trace.cluster(services), trace.cluster(services, FIRST_DAY)
        future = knowing_the_future(whole, job) - knowing_the_future(first, job)
        for label, text in SETTINGS.items():
            tally = since(replay(first, config.parse(text), job), replay(whole, config.parse(text), job))
            meets = tally.finished >= least * future and tally.loss < most_loss
            met &= meets or bool(text)
            figures = f"{tally.harvest:.1%}", f"{tally.finished / future:.1%}", f"{tally.loss:.2%}"
            verdict = "" if text else "met" if meets else "MISSED"
            rows.append([name, job, label, *figures, tally.evictions.total(), verdict])
        rows.append([name, job, "knowing the future", f"{future / sum(tally.idle):.1%}", "100%", "0.00%", 0, ""])
    headers = ("cluster", "job", "settings", "harvest", "of the future's", "work lost", "evictions", "target")
    print(tabulate(rows, headers, disable_numparse=True))
    return met


def since(first, whole):
    finished, lost = whole.finished - first.finished, whole.lost - first.lost
    return Tally(finished, lost, evictions=whole.evictions - first.evictions, idle=whole.idle[len(first.idle) :])


def knowing_the_future(history, job):
    """The work done if a job starts whenever it will fit to its end: in all of the CPU, and under the memory mark."""
    steps, finished = round(job.duration / history.step), 0
    cores, memory = trace.CORES * 1000, 0.84 * trace.GIB * 2**30
    for node in history.nodes:
        used = zip(node.cpu.services, node.memory.services, strict=True)
        free = [max(0, int(min((cores - cpu) / job.cpu, (memory - held) / job.memory))) for cpu, held in used]
        for at in range(len(free) - steps + 1):
            starting = min(free[at : at + steps])
            free[at : at + steps] = [slots - starting for slots in free[at : at + steps]]
            finished += starting * job.work
    return finished
