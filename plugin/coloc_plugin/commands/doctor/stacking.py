"""Where capped pods are stacked beside services. No cut repairs what that does to a service's tail latency."""

from collections.abc import Iterator

from coloc.kube.kinds import NODES
from coloc.protection import node_state
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session
from coloc_plugin.views.protection import unstacking


def capped_pods(session: Session) -> Iterator[Finding]:
    if not (session.controller_is_live and session.config.protection.enabled):
        return  # Nothing keeps the nodes' record true.
    if stacked := [node.name for node in session.api.list(NODES) if node_state.read(node).stacked]:
        yield warning(
            f"capped pods outnumber the cores of {some(stacked)}, and can slow the services there",
            unstacking(session),
        )
    else:
        yield ok("capped pods outnumber the cores of no node that has services")
