"""OpenShift admits a pod anew at each patch, by the SCCs of whoever patches and of the pod's ServiceAccount."""

import functools
from collections.abc import Iterator

from coloc.kube.kinds import PODS
from coloc.kube.objects import Named, Object, Part
from coloc.kube.platforms import OPENSHIFT_GROUP, OPENSHIFT_SCC
from coloc.names import CONTROLLER, NAMESPACE, RESOURCES
from coloc.quota.elasticquota import GATE
from coloc_plugin.commands.doctor.finding import Finding, ok, served, some, warning
from coloc_plugin.commands.doctor.permissions import account, may
from coloc_plugin.session import Session

_RESOURCE = "securitycontextconstraints"


class _ConstrainedSpec(Part, frozen=True):
    """A pod's spec, with only its account and its gates."""

    service_account_name: str = "default"
    scheduling_gates: tuple[Named, ...] = ()


class _ConstrainedPod(Object, frozen=True):
    """A pod, read for whether coloc has to patch it, and may."""

    spec: _ConstrainedSpec = _ConstrainedSpec()

    @property
    def is_managed(self) -> bool:
        return RESOURCES in self.annotations or any(gate.name == GATE for gate in self.spec.scheduling_gates)


def constraints(session: Session) -> Iterator[Finding]:
    if _RESOURCE not in served(session, f"{OPENSHIFT_GROUP}/v1"):
        return

    @functools.cache
    def usable(scc: str, namespace: str, by: tuple[str, str]) -> bool:
        use = {"verb": "use", "group": OPENSHIFT_GROUP, "resource": _RESOURCE, "name": scc, "namespace": namespace}
        return may(session, account(*by), use)

    refused: dict[str, list[str]] = {}
    for pod in session.api.list(PODS.into(_ConstrainedPod), session.scope):
        scc = pod.annotations.get(OPENSHIFT_SCC)
        accounts = (NAMESPACE, CONTROLLER), (pod.namespace, pod.spec.service_account_name)
        if scc and pod.is_managed and not any(usable(scc, pod.namespace, each) for each in accounts):
            refused.setdefault(scc, []).append(f"{pod.namespace}/{pod.name}")
    for scc, pods in sorted(refused.items()):
        yield warning(
            f"coloc cannot release or throttle {some(pods)}: neither it nor the pod's account may use the SCC {scc}",
            f"oc adm policy add-scc-to-user {scc} -z {CONTROLLER} -n {NAMESPACE}",
        )
    if not refused:
        yield ok("no SCC keeps the controller from patching a batch or gated pod")
