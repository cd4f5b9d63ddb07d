"""Holds what `report` forecasts against what following its plan really saves."""

import json
import textwrap

from tabulate import tabulate

from tests.bench.cost import day, forecast_scenes, stage, two_days
from tests.bench.cost.target import Target

_TOLERANCE = 0.15  # Of what was really saved, or else one node.


def compare(directory, seed, hours):
    """Prints each report and what came of it, and returns the targets."""
    scenes = forecast_scenes.scenes(seed, hours)
    print(f"{len(scenes)} clusters live through two days of {hours * day.HOUR:g} s, with seed {seed}.", flush=True)
    outcomes = stage.side_by_side(two_days.run, {scene: directory / scene.name for scene in scenes})
    return [target for scene, outcome in outcomes.items() for target in _judge(scene, outcome, directory / scene.name)]


def _judge(scene, outcome, directory):
    hours, has_plan = scene.hours, bool(outcome.report["plan"])
    days = {"without coloc": outcome.before, "after the plan" if has_plan else "with coloc anyway": outcome.after}
    # Work that is put off until tomorrow is no saving, and nor is what the next morning saves.
    last = min(max(hours, outcome.before.last_end, outcome.after.last_end), hours + day.DEADLINE)
    end = min(
        hours,
        last,
        key=lambda end: stage.node_hours(outcome.before.nodes, 0, end) - stage.node_hours(outcome.after.nodes, 0, end),
    )
    before, after = (stage.node_hours(each.nodes, 0, end) for each in days.values())
    forecast, saved = outcome.report["saving"]["nodes"] * hours, before - after

    print(f"\n{scene.name}: {scene.title}, with {len(scene.jobs)} Jobs\n\n{textwrap.indent(outcome.text, '  | ')}")
    _print_days(days, hours, end)
    why = ", when the last Job of either day had ended" if end > hours else ""
    print(f"\nForecast: {forecast:.1f} node-hours. Really saved: {saved:.1f}, until hour {end:.1f}{why}.")
    figures = {"forecast": forecast, "saved": saved, "until": end, "before": before, "after": after}
    nodes = {name: [(came, min(went, end)) for came, went in each.nodes if came < end] for name, each in days.items()}
    (directory / "node-hours.json").write_text(json.dumps(figures | {"nodes": nodes}))

    # Whoever follows an empty plan is spared a loss.
    error = abs(forecast - (saved if has_plan else max(saved, 0)))
    yield Target(f"{scene.name}: the forecast's error, in node-hours", error, round(max(_TOLERANCE * saved, hours), 1))
    if saved <= 0 or not scene.has_room:
        yield Target(f"{scene.name}: node-hours promised where there are none", forecast, 0)
    fates = outcome.after.fates.values()
    yield Target(f"{scene.name}: failed Jobs, with coloc", sum(fate.result == "Failed" for fate in fates), 0)
    yield Target(f"{scene.name}: late Jobs, with coloc", sum(fate.late for fate in fates), 0)


def _print_days(days, hours, end):
    starts = range(0, int(hours), 2)
    rows = [[name, *(stage.node_hours(each.nodes, h, h + 2) / 2 for h in starts)] for name, each in days.items()]
    print(tabulate(rows, ["mean nodes, from hour", *starts], floatfmt=".1f"), end="\n\n")
    rows = [
        {
            "": name,
            f"node-hours in {hours:g} h": stage.node_hours(each.nodes, 0, hours),
            "as counted": stage.node_hours(each.nodes, 0, end),
            "pods run": sum(fate.runs for fate in each.fates.values()),
            "failed Jobs": sum(fate.result == "Failed" for fate in each.fates.values()),
            "late Jobs": sum(fate.late for fate in each.fates.values()),
            "longest, h": max((fate.took for fate in each.fates.values()), default=0),
            "behind the script, s": each.lag * day.HOUR,
        }
        for name, each in days.items()
    ]
    print(tabulate(rows, "keys", floatfmt=".1f"))
