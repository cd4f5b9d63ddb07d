"""Runs the arms side by side, and judges them."""

import multiprocessing
import re
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait

from tabulate import tabulate

from tests.bench.cost import arm, day
from tests.bench.cost.arm import ALONE, NOT_VACATING, WITH, WITHOUT, Arm
from tests.bench.cost.target import Target

SCENES = {
    "fits": "Batch work fits the idle capacity",
    "exceeds": "Much more batch work than fits",
    "backlog": "An endless backlog with no deadline",
}
# The scenes that run at once. With all seven clusters on two cores, the busiest falls hours behind for want of CPU.
_TOGETHER = (("fits", "backlog"), ("exceeds",))
OVER_SERVICES_ALONE = 1.1
OVER_WITHOUT_COLOC = 1.05


def compare(directory, seed, scenes):
    """Prints what each arm cost, and returns the targets."""
    days = ([scene for scene in together if scene in scenes] for together in _TOGETHER)
    return [target for wanted in days if wanted for target in _one_day(directory / wanted[0], seed, wanted)]


def _one_day(directory, seed, scenes):
    arms = [each for each in _arms(seed) if each.scene in ("", *scenes)]
    print(f"{len(arms)} clusters live through a day of {day.HOURS * day.HOUR} s, with seed {seed}.", flush=True)
    outcomes = _run(arms, directory)
    _print_nodes(outcomes)
    return [target for scene in scenes for target in _judge(scene, outcomes)]


def _arms(seed):
    yield Arm("", ALONE)
    for scene, load in (("fits", 0.7), ("exceeds", 2.5)):
        yield from (Arm(scene, name, tuple(day.jobs(load, seed))) for name in (WITHOUT, WITH))
    yield from (Arm("backlog", name, tuple(day.backlog())) for name in (WITH, NOT_VACATING))


def _run(arms, directory):
    # A process for each arm, so that no arm's stand-ins wait for another's.
    with multiprocessing.Manager() as manager, ProcessPoolExecutor(len(arms)) as pool:
        together, starting = manager.Barrier(len(arms)), manager.Semaphore(2)
        futures = {each: pool.submit(arm.run, each, directory / _folder(each), together, starting) for each in arms}
        done, _ = wait(futures.values(), return_when=FIRST_EXCEPTION)
        together.abort()  # If an arm has failed, the others must not wait for it.
        for future in done:
            future.result()
        return {each: future.result() for each, future in futures.items()}


def _folder(each):
    return "-".join(re.findall(r"\w+", f"{each.scene} {each.name}"))


def _print_nodes(outcomes):
    hours = range(0, day.HOURS, 2)
    rows = [["", "fewest for the services", *(day.fewest_nodes(hour + 1) for hour in hours)]]
    for each, outcome in outcomes.items():
        rows.append([each.scene, each.name, *(outcome.node_hours(hour, hour + 2) / 2 for hour in hours)])
    print("\nMean nodes, in the two hours from:\n")
    print(tabulate(rows, ["", "", *hours], floatfmt=".1f"))
    lag = max(outcome.lag for outcome in outcomes.values()) * day.HOUR
    print(f"\nThe benchmark ran at most {lag:.1f} s behind its script. Several seconds mean that CPU was short.")


def _judge(scene, everything):
    [jobs] = {each.jobs for each in everything if each.scene == scene}
    outcomes = {each.name: outcome for each, outcome in everything.items() if each.scene in ("", scene)}
    end = max(day.HOURS, *(outcome.last_job_ended for outcome in outcomes.values()))
    paid = {name: outcome.node_hours(0, end) for name, outcome in outcomes.items()}
    print(f"\n{SCENES[scene]}: {len(jobs)} Jobs, until hour {end:.1f}\n")
    rows = [_row(name, outcome, paid) for name, outcome in outcomes.items()]
    print(tabulate(rows, "keys", floatfmt=("", ".1f", ".3f", "", "", "", ".1f")))
    if scene == "backlog":
        yield Target("backlog: node-hours over those with no vacating", paid[WITH] / paid[NOT_VACATING], 1)
        return
    # Karpenter's own timers are slow on this scale, which makes ordinary Jobs look dearer than they are.
    ideal = day.fewest_node_hours(jobs, end)
    print(f"\nOrdinary Jobs, perfectly packed, would take {ideal:.1f}. coloc took {paid[WITH] / ideal:.3f} of that.")
    yield Target(f"{scene}: node-hours over those without coloc", paid[WITH] / paid[WITHOUT], OVER_WITHOUT_COLOC)
    # Work that is late or left undone would be cheap.
    yield Target(f"{scene}: missed deadlines", outcomes[WITH].missed_deadlines, 0)
    yield Target(f"{scene}: failed Jobs", outcomes[WITH].failed_jobs, 0)
    if scene == "fits":
        yield Target("fits: node-hours over the services'", paid[WITH] / paid[ALONE], OVER_SERVICES_ALONE)
        # A day that is cheap without coloc too would show nothing.
        yield Target("fits: without coloc, over the services'", paid[WITHOUT] / paid[ALONE], OVER_SERVICES_ALONE, True)


def _row(name, outcome, paid):
    return {
        "": name,
        "node-hours": paid[name],
        "/ alone": paid[name] / paid[ALONE],
        "tasks done": outcome.tasks_done,
        "late Jobs": outcome.missed_deadlines,
        "failed Jobs": outcome.failed_jobs,
        "longest, h": outcome.longest_job,
        "retries": outcome.retries,
        "fell back": outcome.fallen_back,
    }
