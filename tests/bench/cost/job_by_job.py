"""Holds each Job's fate with coloc against its fate without, and prints the history of those that miss."""

from tests.bench.cost import storm
from tests.bench.cost.arm import WITH, WITHOUT
from tests.bench.cost.target import Target

_WORST_FIRST = ("unfinished", "Failed", "Complete")
_LINES = 60  # Of one history. A Job in a loop has hundreds.


def judge(scene, jobs, outcomes):
    misses = _misses(scene, jobs, outcomes)
    for job in jobs:
        if reasons := [reason for reason, names in misses.items() if job.name in names]:
            _print_history(job.name, reasons, outcomes)
    yield from (Target(f"{scene}: {reason}", len(names), 0) for reason, names in misses.items())
    if scene == "storm":  # One that did no harm would show nothing.
        yield Target("storm: pods evicted in spikes", outcomes[WITH].evicted_in_spikes, 0, above=True)
        drained = min(outcomes[arm].drained for arm in (WITHOUT, WITH))
        yield Target("storm: Jobs' pods drained, in the arm with fewer", drained, 0, above=True)


def _misses(scene, jobs, outcomes):
    """The names of the Jobs that miss each target."""
    ours = outcomes[WITH].fates
    failed = [name for name, fate in ours.items() if fate.result == "Failed"]
    if scene == "backlog":  # It never ends, and without coloc it would buy nodes for all of its tasks.
        return {"failed Jobs": failed}
    theirs = outcomes[WITHOUT].fates
    misses = {
        "Jobs that end worse than without coloc": [name for name in ours if _rank(ours[name]) < _rank(theirs[name])],
        "Jobs that are late only with coloc": [name for name in ours if ours[name].late and not theirs[name].late],
    }
    if scene != "storm":
        return misses | {"late Jobs": [name for name in ours if ours[name].late], "failed Jobs": failed}
    leaks = [job.name for job in jobs if isinstance(job, storm.Leak)]
    most = storm.MOST_RUNS_OF_A_LEAK
    return misses | {
        "leaking Jobs that do not fail": [name for name in leaks if name not in failed],
        "leaking Jobs that do not fail without coloc": [name for name in leaks if theirs[name].result != "Failed"],
        f"leaking Jobs that run more than {most} times": [name for name in leaks if ours[name].runs > most],
    }


def _rank(fate):
    return _WORST_FIRST.index(fate.result)


def _print_history(name, reasons, outcomes):
    print(f"\n{name} is among the {', and the '.join(reasons)}")
    for arm in (WITHOUT, WITH):
        if arm in outcomes:
            fate = outcomes[arm].fates[name]
            print(f"  {arm}: {fate.result} after {fate.took:.1f} h and {fate.runs} runs")
            for hour, text in fate.history[:_LINES]:
                print(f"    {hour:5.2f}  {text}")
            if len(fate.history) > _LINES:
                print(f"    and {len(fate.history) - _LINES} more")
