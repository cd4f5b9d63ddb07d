"""How `quota set` reads amounts and selectors, and who counts as a quota's borrower."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.errors import BadInput
from coloc.names import BATCH_CPU, BATCH_MEMORY
from coloc.quota import api, status
from coloc.quota.tree import Tree
from coloc_plugin.commands.quota import implausible, label_selector, parse_amounts, parse_selector
from tests.support import typed


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("coloc.dev/batch-cpu=40", {BATCH_CPU: "40"}),
        ("requests.coloc.dev/batch-cpu=40k", {BATCH_CPU: "40000"}),
        ("coloc.dev/batch-cpu=40cores", {BATCH_CPU: "40000"}),
        ("coloc.dev/batch-cpu=0.5 Cores", {BATCH_CPU: "500"}),
        ("batch-cpu=40", {BATCH_CPU: "40000"}),
        ("batch-cpu=500m", {BATCH_CPU: "500"}),
        ("batch-cpu=1core", {BATCH_CPU: "1000"}),
        ("batch-cpu-", {BATCH_CPU: None}),
        ("batch-memory=64Gi", {BATCH_MEMORY: "64Gi"}),
        ("cpu=2.5cores", {"cpu": "2500m"}),
    ],
)
def test_batch_cpu_is_read_in_cores_unless_it_is_bare_under_its_full_name(text, stored):
    assert parse_amounts([text]) == stored


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "coloc.dev/batch-cpu=2.5",
            "whole number of millicores; for cores, write it like coloc.dev/batch-cpu=2.5cores",
        ),
        ("coloc.dev/batch-cpu=500m", "write it like coloc.dev/batch-cpu=0.5cores"),
        ("batch-cpu=many", "batch-cpu: 'many' is not a quantity; write it like 500m or 2"),
        ("batch-cpu=-1", "batch-cpu: '-1' is negative"),
        ("batch-cpu=1,coloc.dev/batch-cpu=1", "given twice"),
        ("memory=4cores", "not a quantity"),
        ("batch-memory=400m", "less than a byte"),
    ],
)
def test_a_wrong_amount_is_refused_with_the_right_spelling(text, cause):
    with pytest.raises(BadInput) as refusal:
        parse_amounts([text])
    assert cause in str(refusal.value)


@given(st.integers(0, 2**63 - 1))
def test_batch_cpu_as_printed_reads_back_the_same_and_raises_no_doubt(millicores):
    pasted = [f"{BATCH_CPU}={api.humanize(BATCH_CPU, millicores)}"]
    assert (parse_amounts(pasted), list(implausible("--max", pasted))) == ({BATCH_CPU: str(millicores)}, [])


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("coloc.dev/batch-cpu=40", "is only 40 millicores; for cores, write coloc.dev/batch-cpu=40cores"),
        ("memory=40", "is only 40 bytes; for more, write it like memory=40Mi or memory=40Gi"),
        ("batch-memory=4000m", "is only 4 bytes; for more, write it like batch-memory=4000Mi"),
        ("coloc.dev/batch-cpu=1000,batch-memory=0,memory=1Mi,cpu=40m,pods=1,limits.memory-", ""),
    ],
)
def test_a_figure_that_seems_to_lack_its_unit_is_doubted(text, doubt):
    assert list(implausible("--max", [text])) == ([f"--max {text} {doubt}"] if doubt else [])


def test_a_selector_is_stored_as_a_person_would_write_it():
    assert label_selector(parse_selector("team=ml,team=cv,tier in (a,b),!canary")) == {
        "matchLabels": {"team": "ml"},
        "matchExpressions": [
            {"key": "team", "operator": "In", "values": ("cv",)},
            {"key": "tier", "operator": "In", "values": ("a", "b")},
            {"key": "canary", "operator": "DoesNotExist"},
        ],
    }


@pytest.mark.parametrize(("text", "cause"), [("team:ml", "not a label selector"), ("a/b/c=d", "not the key of a")])
def test_a_wrong_selector_is_refused(text, cause):
    with pytest.raises(BadInput, match=f"--namespace-selector: .*{cause}"):
        parse_selector(text)


def quota(name, least, used, **spec):
    status = {"used": {"cpu": str(used)}, "borrowed": {"cpu": str(max(0, used - least))}}
    return typed.elastic_quota(name, min={"cpu": least}, status=status, **spec)


def states(*quotas):
    return {name: status.reported(each) for name, each in Tree(quotas).quotas.items()}


@pytest.mark.parametrize(
    ("cousin_uses", "sibling_uses", "parent_lends", "borrowers"),
    [
        (7, 4, True, {}),  # The cousin stays within its own parent's min.
        (9, 5, True, {"cousin": 1000, "sibling": 1000}),
        (9, 5, False, {"sibling": 1000}),
        (9, 7, True, {"sibling": 3000}),  # The sibling leaves nothing of the parent's min.
    ],
)
def test_a_borrower_is_one_that_the_idle_room_can_reach(cousin_uses, sibling_uses, parent_lends, borrowers):
    found = states(
        quota("parent", 8, 1 + sibling_uses, lend=parent_lends),
        quota("lender", 4, 1, parent="parent"),
        quota("sibling", 4, sibling_uses, parent="parent"),
        quota("uncle", 8, cousin_uses),
        quota("cousin", 4, cousin_uses, parent="uncle"),
    )
    assert status.idle_mins(found["lender"], found) == [status.IdleMin("cpu", 3000, borrowers)]


def test_a_summary_has_devices_first_and_counts_what_it_leaves_out():
    most = {"count/jobs.batch": 9, BATCH_CPU: 2500, "cpu": 8, "nvidia.com/gpu": 2}
    [state] = states(quota("ml", 4, 6, max=most)).values()
    assert status.summary(state) == "nvidia.com/gpu=0/-/2,cpu=6/4/8,coloc.dev/batch-cpu=0/-/2.5cores,+1"
