"""Gates new pods, and checks what cannot be gated. The chart's match conditions pick the requests."""

import contextlib

import msgspec
from prometheus_client import Counter

from coloc.api import ApiError
from coloc.kube import gates
from coloc.kube.kinds import NAMESPACES
from coloc.kube.objects import Metadata, Object, Pod, PodStatus
from coloc.kube.quantity import Amounts, amounts, written
from coloc.quota.block_reason import BlockReason
from coloc.quota.elasticquota import GATE, Reservation
from coloc.quota.pod_info import is_preemptible
from coloc.quota.pod_usage import counted_usage, shed_limit
from coloc.quota.related import Related
from coloc.quota.tree import Quota
from coloc_controller.quota.reservations import ReservationClient
from coloc_controller.quota.webhook_config import CHECK_HOOK, GATE_HOOK, STRICT_HOOK
from coloc_controller.runtime import bounds
from coloc_controller.runtime.admission_review import AdmissionReview, Refused
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.tree_cache import TreeCache

_ANSWER_WITHIN = 5  # Half the chart's timeout, after which the API server would let the change through.
_LOOK_UP_WITHIN = 2


class QuotaWebhook:
    """The handlers of the gate, the check and the strict check."""

    def __init__(self, manager: Manager, trees: TreeCache, related: Related) -> None:
        self._related = related
        self._manager, self._trees = manager, trees
        self._impatient = manager.api.but(timeout=_LOOK_UP_WITHIN, attempts=1)
        self._requests = ReservationClient(manager, trees)
        self._refused = Counter("coloc_quota_refused", "Changes refused.", ("quota",), registry=manager.registry)
        manager.webhook.serve("/quota-gate", self.gate, webhook=GATE_HOOK)
        manager.webhook.serve("/quota-check", self.check, webhook=CHECK_HOOK, blocking=True)
        manager.webhook.serve("/quota-strict", self.confirm, webhook=STRICT_HOOK, blocking=True)

    def gate(self, review: AdmissionReview) -> None:
        selected = review.webhook != GATE_HOOK  # A copy has a quota's selector, and the tree may not have caught up.
        spec = review.object["spec"]
        if (
            not (selected or review.namespace in self._trees.tree.of_namespace)
            or not self._manager.leader.has_recent_leader()
            or spec.get("nodeName")
            or _is_daemon(review)
        ):
            return
        if uncountable := bounds.uncountable(msgspec.convert(review.object, Pod)):
            raise Refused(f"an ElasticQuota cannot count a pod with {uncountable}")
        gates.add(spec, GATE)

    def check(self, review: AdmissionReview) -> None:
        quota = self._trees.tree.quota_for(self._namespace(review.namespace))
        if quota is None or review.observing or not self._manager.leader.has_recent_leader():
            return
        if refusal := self._refusal(review, quota, strict=False):
            self._refused.labels(quota.name).inc()
            raise Refused(refusal)

    def confirm(self, review: AdmissionReview) -> None:
        """Refuses what the gate has missed, and what `check`, which is called at the same time, has not been granted.

        This webhook fails closed, and the API server then shows its address to the tenant. So it writes nothing.
        """
        quota = self._trees.tree.quota_for(self._namespace(review.namespace))
        if quota is None or review.observing:
            return
        if review.operation == "CREATE" and not review.object["spec"].get("nodeName"):
            self._refused.labels(quota.name).inc()
            raise Refused(f"quota {quota.name} is strict, and coloc could not queue this pod; try again")
        if refusal := self._refusal(review, quota, strict=True):
            raise Refused(refusal)

    def _namespace(self, name: str) -> Object:
        """Afresh where its labels decide: it may have been made or labelled a moment ago."""
        tree = self._trees.tree
        if tree.selectors and name not in tree.listed:
            with contextlib.suppress(ApiError):
                return self._impatient.get(NAMESPACES, name)
        return self._manager.namespaces.get(name) or Object(Metadata(name))

    def _refusal(self, review: AdmissionReview, quota: Quota, *, strict: bool) -> str:
        new, old = (msgspec.convert(each, Pod) for each in (review.object, review.old_object))
        creating, named = review.operation == "CREATE", self._trees.tree.of_pods
        if creating and (uncountable := bounds.uncountable(new)):
            return f"quota {quota.name} cannot count a pod with {uncountable}"
        if not new.finished and (shed := shed_limit(old, new, {key for each in quota.path() for key in each.max})):
            return f"quota {quota.name} has a max on limits, so {shed}"
        related = self._related.under(self._trees.tree)
        # The spec alone: the status may still tell of an earlier resize that was infeasible.
        wanted = counted_usage(msgspec.structs.replace(new, status=PodStatus())) | related.devices_of(new)
        wanted = {resource: value for resource, value in wanted.items() if resource in named}
        held = {} if creating else counted_usage(old) | related.devices_of(old)
        more = {resource: value - held.get(resource, 0) for resource, value in wanted.items()}
        hardens = is_preemptible(old) and not is_preemptible(new)
        if new.finished or not (hardens or any(value > 0 for value in more.values())):
            return ""
        if review.dry_run:
            refusal = "" if strict else self._beyond_max(quota, more)
        else:
            refusal = self._ask(review, quota, new, wanted, strict=strict)
        change = "a pod with nodeName cannot wait" if creating else "the change does not fit"
        return refusal and f"{change}: {refusal}"

    def _ask(self, review: AdmissionReview, quota: Quota, pod: Pod, wanted: Amounts, *, strict: bool) -> str:
        quantities = {resource: written(resource, value) for resource, value in wanted.items()}
        version = review.old_object.get("metadata", {}).get("resourceVersion", "")
        asked = Reservation(
            review.namespace, pod.name, pod.metadata.uid, quantities, is_preemptible(pod), pod_version=version
        )
        ask = self._requests.overhear if strict else self._requests.ask
        try:
            answer = ask(quota.name, asked, review.received + _ANSWER_WITHIN)
        except ApiError as error:
            return f"coloc cannot reserve room in quota {quota.name}: {error}"
        return answer.refusal if answer else f"coloc's leader has not answered for quota {quota.name}; try again"

    def _beyond_max(self, leaf: Quota, more: Amounts) -> str:
        """A dry run must write nothing, so it goes by the status."""
        for quota in leaf.path():
            used = amounts((self._trees.cache.get(quota.name) or quota.source).status.used)
            for resource in sorted(more.keys() & quota.max.keys()):
                if more[resource] > max(0, quota.max[resource] - used.get(resource, 0)):
                    return str(
                        BlockReason(
                            "max", quota.name, resource, more[resource], used.get(resource, 0), quota.max[resource]
                        )
                    )
        return ""


def _is_daemon(review: AdmissionReview) -> bool:
    """By who asks: anyone can write an owner reference."""
    if review.user.username == "system:kube-controller-manager":  # All controllers, where they share one identity.
        return any(owner.get("kind") == "DaemonSet" for owner in review.object["metadata"].get("ownerReferences", ()))
    return review.user.username == "system:serviceaccount:kube-system:daemon-set-controller"
