"""What the chart's pre-delete hook does: stops the controller, then undoes what it has done."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from coloc.api import Api, NotFound
from coloc.cleanup import steps
from coloc.kube.kinds import CONFIG_MAPS, DEPLOYMENTS, LEASES, SECRETS
from coloc.names import CERTIFICATE_SECRET, CONTROLLER, NAMESPACE
from coloc.protection import pause


def uninstall(api: Api, capabilities: Collection[str]) -> Iterator[str]:
    with suppress(NotFound):
        api.patch(DEPLOYMENTS, CONTROLLER, {"spec": {"replicas": 0}}, NAMESPACE, subresource="scale")
    # A free lease is not enough: a replica that is still there could take it, and would still gate pods.
    steps.wait_for_replicas(api, lambda pod: not pod.finished)
    steps.wait_for_no_leader(api)
    yield f"deployment/{CONTROLLER} stopped"
    yield from steps.everything(api, capabilities)
    for kind, name in ((SECRETS, CERTIFICATE_SECRET), (LEASES, CONTROLLER), (CONFIG_MAPS, pause.CONFIG_MAP)):
        with suppress(NotFound):
            api.delete(kind, name, NAMESPACE)
