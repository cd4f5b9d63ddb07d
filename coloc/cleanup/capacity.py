"""Takes batch capacity off the nodes, but for what the pods that stay hold, and deletes the companion quotas."""

from collections.abc import Iterator

from coloc.api import Api
from coloc.cleanup import batch_pods
from coloc.cleanup.failures import Failures
from coloc.clock import SYSTEM, Clock
from coloc.kube import pods, quantity, resource_list
from coloc.kube.kinds import NODES, RESOURCE_QUOTAS
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, COMPANION, LENDING, OFFER, VACATE

# A pod that the scheduler placed just before its node closed is bound within moments, or at its next turn in a backlog.
_SETTLE_SECONDS = 2
_LONGEST_SETTLING = 30


def release(api: Api, clock: Clock = SYSTEM, *, protected: bool = False) -> Iterator[str]:
    """As when the controller lowers capacity, nodes are closed first: see `coloc.capacity.publish`."""
    failures = Failures()
    nodes = [node for node in api.list(NODES) if _figures(node) or LENDING in node.labels or OFFER in node.annotations]
    for node in nodes:
        with failures.of(f"node/{node.name}"):
            _patch(api, node, {"metadata": {"labels": {LENDING: None}, "annotations": {OFFER: None, VACATE: None}}})
    if nodes:
        _settle(api, clock)
    with failures.of("batch pods"):
        yield from batch_pods.replace(api, clock, protected=protected)
    batch = batch_pods.listed(api)
    held = _held(batch)
    for node in nodes:
        with failures.of(f"node/{node.name}"):
            yield from _publish(api, node, held.get(node.name, {}))
    if any(not pod.spec.node_name for pod in batch):
        # A pod that asks for a batch resource by itself does not heed the label, and may have been bound meanwhile.
        batch = batch_pods.listed(api)
        later = _held(batch)
        for node in nodes:
            if node.name in later and later[node.name] != held.get(node.name):
                with failures.of(f"node/{node.name}"):
                    yield from _publish(api, api.get(NODES, node.name), later[node.name])
    for quota in api.list(RESOURCE_QUOTAS, labels=COMPANION):
        with failures.of(subject := f"resourcequota/{quota.name} -n {quota.namespace}"):
            api.delete(RESOURCE_QUOTAS, quota.name, quota.namespace, uid=quota.metadata.uid)
            yield f"{subject}: deleted"
    failures.raise_any()


def _settle(api: Api, clock: Clock) -> None:
    """Waits until no batch pod is on its way to a node."""
    deadline = clock.monotonic() + _LONGEST_SETTLING
    batch = batch_pods.listed(api)
    while any(not pod.spec.node_name for pod in batch) and clock.monotonic() < deadline:
        clock.sleep(_SETTLE_SECONDS)
        before, batch = batch, batch_pods.listed(api)
        if _bound(batch) <= _bound(before):
            break


def _bound(batch: list[Pod]) -> set[str]:
    return {pod.metadata.uid for pod in batch if pod.spec.node_name}


def _held(batch: list[Pod]) -> dict[str, Amounts]:
    held: dict[str, Amounts] = {}
    for pod in batch:
        asked = {name: amount for name, amount in pods.requests(pod).items() if name in BATCH.values()}
        resource_list.add(held.setdefault(pod.spec.node_name, {}), asked)
    return held


def _figures(node: Node) -> list[str]:
    return [name for name in BATCH.values() if name in node.status.capacity or name in node.status.allocatable]


def _publish(api: Api, node: Node, held: Amounts) -> Iterator[str]:
    def differs(name: str) -> bool:
        sides = node.status.capacity.get(name), node.status.allocatable.get(name)
        return any((None if text is None else quantity.amount(name, text)) != held.get(name) for text in sides)

    if figures := {name: str(held[name]) if name in held else None for name in BATCH.values() if differs(name)}:
        _patch(api, node, {"status": {"capacity": figures, "allocatable": figures}})
        yield f"node/{node.name} batch capacity {'cut to what its pods hold' if held else 'removed'}"


def _patch(api: Api, node: Node, patch: Json) -> None:
    api.patch(NODES, node.name, patch, subresource="status")
