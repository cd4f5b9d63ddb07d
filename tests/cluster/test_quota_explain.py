"""`explain` beside the real controller, on generated trees."""

import json

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.lab.waiting import eventually
from tests.support.quota import BORROWS, Team, manifest

BOUNDS = st.builds(
    lambda least, more: {side: {"cpu": str(cpu)} for side, cpu in (("min", least), ("max", more)) if cpu},
    st.integers(0, 3),
    st.sampled_from([0, 3, 4, 6]),
)
PODS = st.lists(st.tuples(st.integers(0, 1), st.integers(1, 3), st.booleans()), min_size=4, max_size=6)
SIBLING_FILLS_THE_MIN = {"min": {"cpu": "2"}}, [{}, {}], [(0, 2, False), (1, 1, False)]


def check(cluster, parent, children, pods):
    """Returns what an admin and a tenant are told of each pod that the controller holds."""
    cluster.controller(quota={"reclaimAfter": "1h"})
    cluster.node(cpu="8")
    cluster.create(manifest("parent", **parent))
    teams = [Team(cluster, parent="parent", **bounds) for bounds in children]
    for number, (index, cpu, preemptible) in enumerate(pods):
        team = teams[index]
        team.add(f"pod-{number}", cpu, BORROWS if preemptible else {})
        # One at a time, so that the order of arrival is the order of admission.
        eventually(lambda team=team, name=f"pod-{number}": name in team.released() or judged(team))

    def told(team, name, *flags):
        said = cluster.plugin("explain", f"pod/{name}", "-n", team.name, "-o", "json", *flags).stdout
        return json.loads(said)

    def held():
        found = [(team, name, told(team, name)) for team in teams for name in team.gated()]
        assert all(judged(team) for team in teams)
        assert all(answer["quota"].get("hold") for _, _, answer in found), found
        return [found]

    [found] = eventually(held)
    answers = []
    for team, name, admin in found:
        tenant = told(team, name, "--as", team.tenant(f"tenant-{name}"))
        assert not any("It fits" in line for line in tenant["explanation"])
        answers.append((admin, tenant))
    return answers


def judged(team):
    return team.status["waiting"] == len(team.gated())


def test_a_pod_does_not_fit_while_a_sibling_s_services_fill_the_parent_s_min(cluster):
    [(admin, tenant)] = check(cluster, *SIBLING_FILLS_THE_MIN)
    assert "not preemptible use 2 of the min of 2 that quota parent has" in " ".join(admin["explanation"])
    assert "needs room in the min of quota parent" in " ".join(tenant["explanation"])


@pytest.mark.slow
@settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(BOUNDS, st.lists(BOUNDS, min_size=2, max_size=2), PODS)
def test_explain_gives_a_reason_for_every_pod_that_the_controller_holds(cluster, parent, children, pods):
    try:
        check(cluster, parent, children, pods)
    finally:
        cluster.reset()


def test_an_unrelated_missing_permission_does_not_make_an_error_of_no_quotas(cluster):
    cluster.controller(quota={"reclaimAfter": "1h"})
    user = Team(cluster).lister("elasticquotas", "resourcequotas")
    told = cluster.plugin("quota", "-n", cluster.namespace(), f"--as={user}").stdout
    assert told.startswith("No quota applies") and "Missing: " in told
