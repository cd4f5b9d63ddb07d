"""What the chart's hooks do: they undo what the controller has done, at an uninstall or after a switch."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from coloc.api import Api, NotFound
from coloc.cleanup import steps
from coloc.kube.kinds import DEPLOYMENTS, LEASES, SECRETS
from coloc.names import CERTIFICATE_SECRET, CONTROLLER, NAMESPACE


def uninstall(api: Api, capabilities: Collection[str]) -> Iterator[str]:
    with suppress(NotFound):
        api.patch(DEPLOYMENTS, CONTROLLER, {"spec": {"replicas": 0}}, NAMESPACE, subresource="scale")
    # A free lease is not enough: a replica that is still there could take it, and would still gate pods.
    steps.wait_for_replicas(api, lambda pod: not pod.finished)
    steps.wait_for_no_leader(api)
    yield f"deployment/{CONTROLLER} stopped"
    yield from steps.everything(api, capabilities)
    for kind, name in ((SECRETS, CERTIFICATE_SECRET), (LEASES, CONTROLLER)):
        with suppress(NotFound):
            api.delete(kind, name, NAMESPACE)


def switch_off(api: Api, capabilities: Collection[str]) -> Iterator[str]:
    """`capabilities` are all that are off. The controller goes on with the rest."""
    steps.wait_for_switch(api, capabilities)
    yield from steps.only(api, capabilities, protected="protection" not in capabilities)
