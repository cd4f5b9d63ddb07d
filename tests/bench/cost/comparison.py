"""Runs the arms side by side, and judges them."""

import re

from tabulate import tabulate

from tests.bench.cost import arm, day, job_by_job, stage, storm
from tests.bench.cost.arm import ALONE, NOT_VACATING, WITH, WITHOUT, Arm
from tests.bench.cost.target import Target

SCENES = {
    "fits": "Batch work fits the idle capacity",
    "exceeds": "Much more batch work than fits",
    "backlog": "An endless backlog with no deadline",
    "storm": "Memory spikes, drains and awkward Jobs",
}
# The scenes that run at once. Beside any other on two cores, `exceeds` falls behind for want of CPU.
_TOGETHER = (("fits", "storm"), ("exceeds",), ("backlog",))
_LOADS = {"fits": 0.7, "exceeds": 2.5, "storm": 0.7}
PACKED = "perfectly packed"
# The most node-hours with coloc, over those of each baseline in the same run. All but the storm's are what coloc has
# reached, to two places, so that it never gets dearer.
_MARKS = {
    "fits": {PACKED: 0.80, ALONE: 1.01, WITHOUT: 0.64},
    "exceeds": {PACKED: 1.06, WITHOUT: 0.72},
    "backlog": {ALONE: 1.00, NOT_VACATING: 0.89},
    "storm": {WITHOUT: 1.05},
}
_A_DEAR_DAY = 1.1


def compare(directory, seed, hours, scenes):
    """Prints what each arm cost, and returns the targets."""
    days = ([scene for scene in together if scene in scenes] for together in _TOGETHER)
    return [each for wanted in days if wanted for each in _one_day(directory / wanted[0], seed, hours, wanted)]


def _one_day(directory, seed, hours, scenes):
    arms = [each for scene in scenes for each in _arms(scene, seed, hours)]
    if any(ALONE in _MARKS[scene] for scene in scenes):
        arms.insert(0, Arm("", ALONE, hours))
    print(f"{len(arms)} clusters live through a day of {hours * day.HOUR:g} s, with seed {seed}.", flush=True)
    outcomes = stage.side_by_side(arm.run, {each: directory / _folder(each) for each in arms})
    _print_nodes(outcomes, hours)
    return [target for scene in scenes for target in _judge(scene, outcomes, hours)]


def _arms(scene, seed, hours):
    if scene == "backlog":
        return [Arm(scene, name, hours, tuple(day.backlog())) for name in (WITH, NOT_VACATING)]
    jobs = [*day.jobs(_LOADS[scene], seed), *(storm.awkward_jobs() if scene == "storm" else ())]
    return [Arm(scene, name, hours, tuple(job for job in jobs if job.hour <= hours)) for name in (WITHOUT, WITH)]


def _folder(each):
    return "-".join(re.findall(r"\w+", f"{each.scene} {each.name}"))


def _print_nodes(outcomes, until):
    hours = range(0, int(until), 2)
    rows = [["", "fewest for the services", *(day.fewest_nodes(hour + 1) for hour in hours)]]
    for each, outcome in outcomes.items():
        rows.append([each.scene, each.name, *(outcome.node_hours(hour, hour + 2) / 2 for hour in hours)])
    print("\nMean nodes, in the two hours from:\n")
    print(tabulate(rows, ["", "", *hours], floatfmt=".1f"))
    lag = max(outcome.lag for outcome in outcomes.values()) * day.HOUR
    print(f"\nThe benchmark ran at most {lag:.1f} s behind its script. Several seconds mean that CPU was short.")


def _judge(scene, everything, hours):
    [jobs] = {each.jobs for each in everything if each.scene == scene}
    outcomes = {each.name: outcome for each, outcome in everything.items() if each.scene in ("", scene)}
    endless = scene == "backlog"
    ends = [fate.ended for outcome in outcomes.values() for fate in outcome.fates.values()]
    end = hours if endless else max([hours, *ends])
    paid = {name: outcome.node_hours(0, end) for name, outcome in outcomes.items()}
    if not endless:
        # The fair baseline: Karpenter's own timers are slow on this scale, which makes ordinary Jobs look dear.
        paid = {PACKED: day.fewest_node_hours(jobs, hours, end), **paid}
    print(f"\n{SCENES[scene]}: {len(jobs)} Jobs, until hour {end:.1f}\n")
    rows = [
        {"": name, "node-hours": f"{paid[name]:.1f}", "coloc / this": f"{paid[WITH] / paid[name]:.3f}"}
        | (_work(outcomes[name], endless) if name not in (PACKED, ALONE) else {})
        for name in paid
    ]
    print(tabulate(rows, "keys", disable_numparse=True))
    for name, mark in _MARKS[scene].items():
        yield Target(f"{scene}: node-hours over '{name}'", round(paid[WITH] / paid[name], 2), mark)
    if scene == "fits":  # A day that is cheap without coloc too would show nothing.
        yield Target("fits: without coloc, over the services'", paid[WITHOUT] / paid[ALONE], _A_DEAR_DAY, above=True)
    yield from job_by_job.judge(scene, jobs, outcomes)  # Work that is late or left undone would be cheap.


def _work(outcome, endless):
    fates = outcome.fates.values()
    timed = {"late Jobs": sum(fate.late for fate in fates), "longest, h": f"{max(fate.took for fate in fates):.1f}"}
    return {
        "tasks done": outcome.tasks_done,
        "failed Jobs": sum(fate.result == "Failed" for fate in fates),
        **({} if endless else timed),
        "retries": outcome.retries,
        "fell back": outcome.fallen_back,
    }
