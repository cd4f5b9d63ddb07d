"""The pods of some namespaces that have no node yet."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from coloc.api import Forbidden
from coloc.kube import pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod
from coloc.quota import units
from coloc_plugin.output import Section, age, count, first_few, table
from coloc_plugin.session import Session
from coloc_plugin.views import pod_fields

_FEW_NAMESPACES = 10  # Up to here, a list for each is cheaper than one of all.
_ROWS = 10


def read(session: Session, namespaces: Collection[str]) -> tuple[list[Pod], bool]:
    """By priority and then age, and whether the user may see them all."""
    listed, hidden = _unplaced(session, namespaces)
    if hidden:
        session.lacks(f"the permission to list pods in {first_few(hidden)}")
    waiting = (pod for pod in listed if pod.namespace in namespaces and not pod.terminating)
    return sorted(waiting, key=lambda pod: (-pod.spec.priority, pod.created, pod.key)), not hidden


def section(session: Session, waiting: Sequence[Pod], complete: bool, *, qualified: bool) -> Section:
    """`qualified` puts its namespace before each name."""
    data = {"waitingPods": [pod_fields.brief(pod) for pod in waiting]}
    if not waiting:
        return Section(["No pod waits."] if complete else [], data)
    rows = [
        (
            "/".join(pod.key) if qualified else pod.name,
            age(pod.created, session.clock.now()),
            ", ".join(f"gate {gate.name}" for gate in pod.spec.scheduling_gates) or "a node",
            ",".join(f"{name}={units.shown(name, need)}" for name, need in sorted(pods.requests(pod).items()) if need),
        )
        for pod in waiting[:_ROWS]
    ]
    lines = table(("WAITING POD", "AGE", "WAITS FOR", "REQUESTS"), rows)
    if len(waiting) > _ROWS:
        lines.append(f"and {count(len(waiting) - _ROWS, 'more pod')}; -o json shows them")
    lines.append(f"To learn why: kubectl coloc explain -n {waiting[0].namespace} pod/{waiting[0].name}")
    return Section(lines, data)


def _unplaced(session: Session, namespaces: Collection[str]) -> tuple[list[Pod], list[str]]:
    list_in = partial(session.api.list, PODS, fields="spec.nodeName=,status.phase=Pending")
    if len(namespaces) > _FEW_NAMESPACES:
        with suppress(Forbidden):
            return list_in(""), []
    found, hidden = [], []
    for namespace in sorted(namespaces):
        try:
            found += list_in(namespace)
        except Forbidden:
            hidden.append(namespace)
    return found, hidden
