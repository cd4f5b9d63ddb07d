"""What was written against a release's Python names keeps working."""

import dataclasses
import importlib
import subprocess
import sys
import tomllib
from functools import partial, reduce

import msgspec
import pytest

from tests.support import interface
from tests.support.chart import ROOT

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

RELEASES = sorted(ROOT.glob("tests/upgrade/*/names.txt"))


def problem(line):
    name, call, released = line.removesuffix(")").partition("(")
    module, _, path = name.partition(":")
    *parents, last = path.split(".")
    try:
        owner = reduce(getattr, parents, importlib.import_module(module))
        if not path or (parents and not call and any(last in interface.members(each) for each in owner.__mro__)):
            return None
        thing = getattr(owner, last)
    except (ImportError, AttributeError) as error:
        return f"{name}: {error}"
    if not call:
        return None
    old, new = [each for each in released.split(", ") if each], interface.parameters(thing)
    positional = [each for each in old if not each.startswith("*")]
    in_place = all(now in (then, f"{then}=") for then, now in zip(positional, new, strict=False))
    kept = all(each in new or f"{each}=" in new for each in old)
    optional = all(each.endswith("=") for each in new if each not in old)
    return None if in_place and kept and optional else f"{line} now takes ({', '.join(new)})"


@pytest.mark.parametrize("names", RELEASES, ids=lambda path: path.parent.name)
def test_every_released_name_imports_and_takes_its_old_arguments(names):
    lines = names.read_text().splitlines()
    assert "coloc.api:Api(flags)" in lines
    assert list(filter(None, map(problem, lines))) == []


@pytest.mark.parametrize(
    "line",
    [
        "coloc.never",
        "coloc.model:Never",
        "coloc.model:Pod.never",
        "coloc.quantity:parse(value, resource)",
        "coloc.quantity:parse(resource)",
        "coloc.quantity:parse(resource, value=)",
    ],
)
def test_a_name_or_signature_that_is_not_served_is_found(line):
    assert problem(line)


def test_the_entry_points_stay():
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["scripts"]
    assert scripts == {"kubectl-coloc": "coloc_plugin.cli:main", "coloc-controller": "coloc_controller.main:main"}


def python(program):
    command = [sys.executable, "-W", "error::DeprecationWarning", "-c", program]
    return subprocess.run(command, capture_output=True, text=True, check=False).stderr


@pytest.mark.parametrize(
    ("program", "warning"),
    [
        ("import coloc.budgets", "coloc.budgets is now coloc.kube.pdb"),
        ("import coloc_plugin.status", "coloc_plugin.status is now coloc_plugin.commands.status"),
        ("import coloc_controller.quota.books", "is now coloc_controller.quota.cache"),
        ("from coloc.admission.convert import Outcome", "is now coloc.admission.convert.Conversion"),
    ],
)
def test_an_old_import_warns_with_the_new_name(program, warning):
    assert warning in python(program)


def test_coloc_itself_uses_no_old_name():
    modules = [name for name in interface.sources(ROOT) if not name.startswith("coloc.compat")]
    assert python(f"import sys, {', '.join(modules)}; assert 'coloc.compat.wrappers' not in sys.modules") == ""


def test_an_old_quota_script_gets_its_old_answers():
    from coloc.model import Metadata
    from coloc.quota.admit import Room, waiting_in
    from coloc.quota.claims import Claim
    from coloc.quota.ledger import Account, Ledger
    from coloc.quota.model import ElasticQuota, Spec

    from coloc.quota.reclaim import Reclaimer, forecast
    from coloc.quota.tree import Tree

    tree = Tree(ElasticQuota(Metadata(name), Spec(min={"cpu": least})) for name, least in (("a", "2"), ("b", "0")))
    ledger = Ledger()
    ledger.sites["n"].allocatable = {"cpu": 2000}
    job = Claim(("b", "job"), "1", "b", {"cpu": 2000}, "n", preemptible=True)
    web, more = (Claim(("a", name), name, "a", {"cpu": 2000}, waiting=True) for name in ("1", "2"))
    for each in (job, web, more):
        ledger.put(each.key, claim=each)
    room = partial(Room, tree, ledger=ledger, fixed_pool={"cpu": 2000}, yielding=())

    verdicts = room().admit(waiting_in(ledger))
    assert (verdicts.released, verdicts.held[more.key].rule) == ([web], "min")
    released, [claimant] = forecast(room())
    assert (released, Reclaimer(room(), lambda _: [], now=0).plan(claimant, ["n"]).victims) == ([web], (job,))
    assert dataclasses.replace(Account(), firm={"cpu": 1}).firm == {"cpu": 1}


def test_an_old_capacity_script_gets_its_old_answers():
    from coloc.capacity.history import History
    from coloc.model import Node

    from coloc.capacity import offer
    from coloc.config.capacity import Capacity
    from coloc.protection.load import Meter
    from coloc.usage import Sample, Usage

    size = {"cpu": "10", "memory": "100"}
    node = msgspec.convert({"metadata": {"name": "n"}, "status": {"capacity": size, "allocatable": size}}, Node)
    history, meter = History(node), Meter(0)

    def at(now, cpu):
        usage, window = Usage({"n": Sample(now, cpu, 0)}), partial(history.peak, now, 300)
        offers = offer.assess(node, history.residents([]), usage, Capacity(), window, turnover=history.turnover)
        return offers.cpu.reclaimable, meter.read("n", [], usage, (), now).non_batch_cpu

    assert [at(1, 4000), at(2, 1000), at(400, 1000)] == [(2000, 0), (2000, 1000), (5000, 1000)]
    assert offer.assess(node, history.residents([]), Usage(), Capacity()).withheld == offer.NO_USAGE


def test_a_star_import_brings_the_old_names_and_a_constant_is_still_plain_text():
    names = {}
    exec("from coloc.usage import *; from coloc.budgets import *; from coloc.migration.model import *", names)
    assert {"Sample", "read_nodes", "Budget", "covering", "Spec"} <= names.keys()
    assert (type(names["RUNNING"]), names["RUNNING"]) == (str, "Running")
