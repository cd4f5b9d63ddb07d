import msgspec
import pytest

from coloc.kube.jobs import JobSpec

DISRUPTION = {"onPodConditions": [{"type": "DisruptionTarget"}]}


def policy(*rules):
    return {"podFailurePolicy": {"rules": [{"action": action} | when for action, when in rules]}}


def codes(operator, *values):
    return {"onExitCodes": {"operator": operator, "values": list(values)}}


@pytest.mark.parametrize(
    ("spec", "field"),
    [
        ({}, ""),
        ({"backoffLimit": 1}, ""),
        ({"backoffLimit": 0}, "backoffLimit: 0"),
        ({"backoffLimitPerIndex": 0}, "backoffLimitPerIndex: 0"),
        ({"backoffLimit": 0} | policy(("Ignore", DISRUPTION)), ""),
        (policy(("Count", DISRUPTION)), "its podFailurePolicy"),
        (policy(("FailJob", DISRUPTION)), "its podFailurePolicy"),
        (policy(("FailJob", codes("In", 42))), ""),
        (policy(("FailJob", codes("NotIn", 42))), "its podFailurePolicy"),
        (policy(("Ignore", DISRUPTION), ("FailJob", codes("In", 137))), ""),
    ],
)
def test_what_says_that_a_job_must_not_run_twice(spec, field):
    assert msgspec.convert(spec, JobSpec).run_once == field
