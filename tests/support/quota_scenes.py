"""Quotas, nodes and pods for the tests of quota's decisions, with no cluster."""

import msgspec
from hypothesis import strategies as st

from coloc.kube.objects import PodSpec
from coloc.kube.scheduling import Constraints
from coloc.quota.cache import Accounting
from coloc.quota.pods import Membership, PodInfo
from coloc.quota.preemption import ReclaimPlanner, find_preemptors
from coloc.quota.scheduler import schedule
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from tests.support import typed

GPU, DISK = "nvidia.com/gpu", "example.com/disk"
NOW, GRACE = 1000, 120


def quota(name, least=None, most=None, age=0, **spec):
    bounds = {side: {GPU: value} for side, value in (("min", least), ("max", most)) if value is not None}
    return typed.elastic_quota(name, created=NOW - age, **bounds | spec)


def pod_info(name, team, gpus, node="", **fields):
    return PodInfo((team, name), f"{team}/{name}", team, {GPU: gpus}, node, **{"preemptible": True} | fields)


def gated(name, team, gpus, **fields):
    return pod_info(name, team, gpus, waiting=True, **fields)


def member(gang, size, **fields):
    return Membership(gang, size, **fields)


def on_pool(pool="", tolerates=False):
    """A pod's constraints."""
    spec = {"nodeSelector": {"pool": pool} if pool else {}, "tolerations": [{"operator": "Exists"}] * tolerates}
    return Constraints.of(msgspec.convert(spec, PodSpec))


def node(name, labels=None, tainted=False, **allocatable):
    return typed.node(name, allocatable, labels=labels, taints=[{"key": "dedicated", "effect": "NoSchedule"}] * tainted)


def accounting_of(pods, **nodes):
    """A node's pool is the first letter of its name. It is tainted if that is a capital."""
    accounting = Accounting()
    for name, gpus in nodes.items():
        accounting.put_node(name, node(name, {"pool": name[0]}, name[0].isupper(), **{GPU: str(gpus), DISK: "10"}))
    for each in pods:
        accounting.put(each.key, each)
    return accounting


def snapshot_of(quotas, pods, reclaiming_from=(), **nodes):
    return Snapshot(Tree(quotas), accounting_of(pods, **nodes), {}, reclaiming_from)


def decide(snapshot, overtake_for=float("inf"), now=NOW, passed_over=()):
    return schedule(snapshot, now, overtake_for, passed_over)


def admitted(snapshot, **timing):
    return [each.key[1] for each in decide(snapshot, **timing).admitted]


def usable(snapshot, group):
    return {pod.key: dict.fromkeys(snapshot.free.index.names(snapshot.usable(pod)), ()) for pod in group.pods}


def plans(quotas, pods, budgets_of=lambda pod: [], **nodes):
    """One for each preemptor, or None."""
    snapshot = snapshot_of(quotas, pods, **nodes)
    decisions = decide(snapshot)
    planner = ReclaimPlanner(snapshot, NOW, budgets_of=budgets_of, max_grace=GRACE)
    for group in find_preemptors(snapshot, decisions):
        if plan := planner.plan(group, usable(snapshot, group)):
            planner.assume(plan)
        yield plan


def victims(quotas, pods, budgets_of=lambda pod: [], **nodes):
    """For each preemptor, the names of its victims, or None."""
    return [plan and {victim.key[1] for victim in plan.victims} for plan in plans(quotas, pods, budgets_of, **nodes)]


@st.composite
def forests(draw, most=8):
    quotas = []
    for index in range(draw(st.integers(1, most))):
        least, extra = draw(st.none() | st.integers(0, 20)), draw(st.none() | st.integers(0, 20))
        parent = draw(st.sampled_from(["", *(each.name for each in quotas)]))
        spec = {"parent": parent, "weight": draw(st.integers(1, 5)), "lend": draw(st.booleans())}
        quotas.append(quota(f"q{index}", least, None if extra is None else (least or 0) + extra, **spec))
    return quotas


def leaves(quotas):
    return [name for name, each in Tree(quotas).quotas.items() if not each.children]
