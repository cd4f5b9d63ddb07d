"""What shares a node with a service's pods, as far as the user may see."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from coloc.api import ApiError, Forbidden, NotFound
from coloc.capacity import offer
from coloc.kube import pods
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Key, Metadata, Node, Pod
from coloc.protection import node_state
from coloc.protection.node_state import NodeState
from coloc.usage.samples import Sample, Usage
from coloc.usage.sources.metrics_api import MetricsApi
from coloc_plugin.session import Session
from coloc_plugin.views.capacity import reads

_FEW_NODES = 10  # Up to here, getting each node is cheaper than listing all.


@dataclass(frozen=True, slots=True)
class Surroundings:
    """One pod of a service, and the batch work on its node."""

    pod: Pod
    node: Node | None  # None if it cannot be read.
    state: NodeState | None  # None also if no controller keeps it current.
    neighbours: Sequence[Pod]  # The batch pods that the user may see.
    batch_pods: int | None  # How many there are in all, if that is known.

    @property
    def unmeasured(self) -> bool:
        """The controller has no fresh usage of the node, so it would not see pressure there."""
        offers = offer.recorded(self.node) if self.node and self.state else None
        return offers is not None and offers.cpu.used is None  # `cause` may name something else, such as vacating.


def surroundings(session: Session, served: Sequence[Pod]) -> list[Surroundings]:
    names = sorted({pod.spec.node_name for pod in served})
    nodes = _nodes(session, names)
    on_node = reads.pods_by_node(session, [Node(Metadata(name=name)) for name in names])
    own = _own_pods(session) if on_node is None else []
    found = []
    for pod in served:
        name = pod.spec.node_name
        node = nodes.get(name)
        visible = [each for each in own if each.spec.node_name == name] if on_node is None else on_node[name]
        neighbours = [each for each in visible if pods.is_batch(each) and not each.finished]
        number = _recorded_number(session, node, len(neighbours)) if on_node is None else len(neighbours)
        state = node_state.read(node) if node and session.controller_is_live else None
        found.append(Surroundings(pod, node, state, neighbours, number))
    return found


def usage(session: Session, neighbours: Collection[Pod]) -> Usage:
    samples: dict[Key, Sample] = {}
    for namespace in sorted({pod.namespace for pod in neighbours}):
        try:
            samples |= MetricsApi(session.api).pods(namespace)
        except Forbidden:
            session.lacks("the permission to list pods in metrics.k8s.io")
        except NotFound:
            session.lacks("the metrics API (install metrics-server)")
            break
        except ApiError as error:
            session.lacks(f"an answer from the metrics API ({error})")
            break
    return Usage({}, samples, session.clock.now() - session.config.usage.stale_after) if samples else Usage()


def _nodes(session: Session, names: Sequence[str]) -> dict[str, Node]:
    found: Sequence[Node | None] | None
    if len(names) <= _FEW_NODES:
        found = session.attempt("get nodes", lambda: [session.api.find(NODES, name) for name in names])
    else:
        found = session.attempt("list nodes", lambda: session.api.list(NODES, cached=True))
    return {node.name: node for node in found or () if node}


def _own_pods(session: Session) -> list[Pod]:
    namespace = session.namespace
    return session.attempt(f"list pods in {namespace}", lambda: session.api.list(PODS, namespace)) or []


def _recorded_number(session: Session, node: Node | None, visible: int) -> int | None:
    current = node and session.controller_is_live and session.config.capacity.enabled
    offers = offer.recorded(node) if node and current else None
    return max(visible, offers.batch_pods) if offers else None
