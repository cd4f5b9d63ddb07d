import ast

import pytest

from tests.faults import checks, rules
from tests.faults.leftovers import all_work_finishes, nothing_is_left_over
from tests.faults.mutants import MUTANTS, edited


@pytest.mark.parametrize("name", MUTANTS)
def test_each_mutation_still_applies_and_compiles(name):
    assert all(ast.parse(text).body for text in edited(MUTANTS[name][2]).values())


def test_every_check_has_a_mutant():
    every = {*checks.THROUGHOUT, *rules.IN_THE_END, all_work_finishes, nothing_is_left_over}
    assert {check for check, *_ in MUTANTS.values()} == every
