"""What a pause has done so far, read from the nodes and pods themselves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from coloc.api import NotFound
from coloc.clock import Clock
from coloc.config.protection import CpuConfig
from coloc.kube import pods
from coloc.kube.kinds import NODES
from coloc.kube.objects import Node
from coloc.names import LENDING
from coloc.protection import batch_pod, throttle
from coloc.protection.batch_pod import BatchPod
from coloc.protection.node_state import named
from coloc.protection.pause import Pause
from coloc_plugin.session import Session
from coloc_plugin.views.capacity import reads

WAIT_SECONDS = 15
_LOOK_EVERY = 0.5
_RESTING_SHARE = 4  # A look may list every pod of the cluster, so looking takes a fifth of the time at most.


@dataclass(frozen=True, slots=True)
class PauseEffect:
    """The nodes of a pause and their batch pods, by name, at one moment."""

    nodes: list[str]
    open: list[str]
    pods_known: bool = False
    floored: list[str] = field(default_factory=list)
    unfloored: list[str] = field(default_factory=list)  # Capped pods that are yet to be cut.
    uncuttable: dict[str, str] = field(default_factory=dict)  # With the reason.
    yielding: list[str] = field(default_factory=list)
    terminating: list[str] = field(default_factory=list)
    closed_here: bool = False  # By this command, since no controller did it.

    @property
    def staying(self) -> list[str]:
        return sorted([*self.floored, *self.unfloored, *self.uncuttable, *self.yielding])


def acts_on_pods(session: Session) -> bool:
    return not session.controller_is_idle and session.config.protection.enabled


def look(session: Session, nodes: Sequence[Node]) -> PauseEffect:
    on_node = reads.pods_by_node(session, nodes)
    names = [node.name for node in nodes]
    seen = PauseEffect(names, _open(nodes), on_node is not None)
    batch = [pod for name in names for pod in on_node[name] if pods.is_batch(pod)] if on_node else []
    for pod in sorted(batch, key=named):
        member = batch_pod.read(pod)
        if pod.terminating:
            seen.terminating.append(named(pod))
        elif member.yielding:
            seen.yielding.append(named(pod))
        elif member.obstacle:
            seen.uncuttable[named(pod)] = member.obstacle
        elif _at_floor(member, session.config.protection.cpu):
            seen.floored.append(named(pod))
        else:
            seen.unfloored.append(named(pod))
    return seen


def bring_about(session: Session, pause: Pause, nodes: Sequence[Node]) -> PauseEffect:
    """Waits for the controller, and closes the nodes that it does not close."""
    deadline = session.clock.monotonic() + WAIT_SECONDS
    if not session.controller_is_idle:
        for _ in _turns(session.clock, deadline):
            nodes = session.api.list(NODES, labels=pause.record.selector)
            if not _open(nodes):
                break
    closed = _close(session, _open(nodes))  # Before the slow read.
    for _ in _turns(session.clock, deadline):
        seen = look(session, nodes)
        awaited = seen.staying if pause.record.evict else seen.unfloored
        if not (awaited and acts_on_pods(session)):
            break
    return _less(seen, closed)


def _turns(clock: Clock, deadline: float) -> Iterator[None]:
    """At least one. The longer a turn takes, the longer the rest after it."""
    while True:
        started = clock.monotonic()
        yield
        now = clock.monotonic()
        if now >= deadline:
            return
        clock.sleep(min(deadline - now, max(_LOOK_EVERY, _RESTING_SHARE * (now - started))))


def _open(nodes: Sequence[Node]) -> list[str]:
    return [node.name for node in nodes if LENDING in node.labels]


def _close(session: Session, names: Sequence[str]) -> set[str]:
    """Returns those that it has closed."""
    patch = partial(session.api.patch, NODES, body={"metadata": {"labels": {LENDING: None}}}, subresource="status")
    closed = set()
    for name in names:
        with suppress(NotFound):
            if session.attempt("patch nodes/status", partial(patch, name)) is None:
                continue
        closed.add(name)
    return closed


def _less(seen: PauseEffect, closed: set[str]) -> PauseEffect:
    return replace(seen, open=[name for name in seen.open if name not in closed], closed_here=bool(closed))


def _at_floor(member: BatchPod, config: CpuConfig) -> bool:
    """Whether the controller has nothing left to cut, and the kubelet has applied that."""
    wanted = throttle.limits([member], 0, config.least_limit, config.least_sidecar_limit)[member.uid]
    return all(max(each.current, each.applied) <= wanted[each.key] for each in member.cpu_limits)
