"""Gates new pods, and checks what cannot be gated. The chart's match conditions pick the requests."""

import contextlib
import hashlib
from collections.abc import Collection, Iterable

import msgspec
from prometheus_client import Counter

from coloc.api import ApiError
from coloc.kube import pods
from coloc.kube.kinds import MUTATING_WEBHOOKS, NAMESPACES, VALIDATING_WEBHOOKS
from coloc.kube.nodes import is_openshift
from coloc.kube.objects import Json, Metadata, Object, Pod, PodStatus, guarded
from coloc.kube.quantity import Amounts, amounts, to_quantity
from coloc.kube.selectors import Selector
from coloc.names import SYSTEM_NAMESPACES
from coloc.quota import tree
from coloc.quota.api import GATE, MANAGED, Reservation
from coloc.quota.devices import Related
from coloc.quota.pods import BlockReason, counted_usage, is_preemptible, shed_limit
from coloc.quota.tree import Quota, Tree
from coloc_controller.quota.scheduler import ReservationClient
from coloc_controller.runtime import trim
from coloc_controller.runtime.listers import TreeCache
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Signal
from coloc_controller.runtime.webhook_configs import NAME_LABEL, is_own, terms, with_foreign_terms
from coloc_controller.runtime.webhooks import AdmissionReview, Refused

# Points the quota's webhooks at the member namespaces. A label of coloc's would take the right to patch them all.
#
# One webhook has the listed names. Copies of it have the quotas' own selectors, so that the API server knows a new
# namespace for a member before coloc does.


GATE_HOOK, STRICT_HOOK, CHECK_HOOK = "gate.quota.coloc.dev", "strict.quota.coloc.dev", "check.quota.coloc.dev"
_NOT_OPENSHIFT = {"name": "not-openshift", "expression": "!request.namespace.matches('^openshift($|-)')"}


class WebhookConfiguration(Object, frozen=True):
    """A mutating or validating webhook configuration."""

    webhooks: tuple[Json, ...] = ()


class StrictWebhookConfig:
    """Keeps webhooks that fail closed, for the namespaces of strict quotas. They are copies of the chart's."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self._manager, self._trees = manager, trees
        self._cache = manager.cache(VALIDATING_WEBHOOKS.into(WebhookConfiguration), fields=f"metadata.name={MANAGED}")
        queue = manager.reconciler("quota-strict", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        trees.changed.subscribe(lambda: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration = self._cache.get(MANAGED)
        hooks = _hooks(configuration)
        if configuration is None or CHECK_HOOK not in hooks:
            return
        wanted = [hook for name, hook in hooks.items() if not name.endswith(STRICT_HOOK)]
        if not self._manager.config.observing:
            strict = self._strict_hooks(hooks[CHECK_HOOK])
            wanted += with_foreign_terms(map(self._manager.certificates.addressed, strict), hooks)
        if {hook["name"]: hook for hook in wanted} != hooks:
            patch = guarded(configuration, {"webhooks": wanted})
            self._cache.assume(self._manager.housekeeping.patch(self._cache.kind, MANAGED, patch))

    def _strict_hooks(self, lenient: Json) -> list[Json]:
        tree = self._trees.tree
        left_out = "cannot-be-gated", _NOT_OPENSHIFT["name"]
        conditions = [each for each in lenient["matchConditions"] if each["name"] not in left_out]
        if is_openshift():  # The chart may have been rendered with no cluster to ask.
            conditions.append(_NOT_OPENSHIFT)
        strict = lenient | {"name": STRICT_HOOK, "failurePolicy": "Fail", "matchConditions": conditions}
        listed = [name for name in tree.listed if tree.of_namespace[name].strict]
        selectors = [selector for name, selector in tree.selectors.items() if tree.quotas[name].strict]
        lost = [each.name for each in self._manager.namespaces.list() if selectors and _is_lost(each, tree)]
        by_name = [strict | {"namespaceSelector": only(listed)}] if listed else []
        return by_name + _copies(strict, selectors, {*tree.listed, *lost})


def only(namespaces: Collection[str]) -> Json:
    """A namespace selector. Every namespace has this label, and `In` needs a value."""
    test: Json = {"operator": "In", "values": sorted(namespaces)} if namespaces else {"operator": "DoesNotExist"}
    return {"matchExpressions": [{"key": NAME_LABEL} | test]}


def _hooks(configuration: WebhookConfiguration | None) -> dict[str, Json]:
    return {hook["name"]: hook for hook in configuration.webhooks} if configuration else {}


def _is_lost(namespace: Object, tree: Tree) -> bool:
    """A strict quota selects it, but an older one that is not strict has it."""
    quotas = tree.selecting(namespace)
    return any(quota.strict for quota in quotas) and not quotas[0].strict


def _copies(hook: Json, selectors: Iterable[Selector], but: Collection[str]) -> list[Json]:
    """A webhook has one selector, and a selector has no "or"."""
    others = {"key": NAME_LABEL, "operator": "NotIn", "values": sorted({*but, *SYSTEM_NAMESPACES})}
    copies = []
    for merged in tree.merged(selectors):
        # As the API server returns them, or they would be written again for ever.
        written = [
            {"key": term.key, "operator": term.operator} | ({"values": list(term.values)} if term.values else {})
            for term in merged
        ]
        # Named after these terms, so that a copy never has outdated ones, which would pass for a platform's.
        digest = hashlib.sha256(msgspec.json.encode(written)).hexdigest()[:10]
        selector = {"matchExpressions": [*written, others]}
        copies.append(hook | {"name": f"selector-{digest}.{hook['name']}", "namespaceSelector": selector})
    return copies


class GateWebhookConfig:
    """Narrows the gate's webhook to the namespaces that have a quota, so that no other pod waits for it."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self.changed = Signal()
        self._manager, self._trees = manager, trees
        self._cache = manager.cache(MUTATING_WEBHOOKS.into(WebhookConfiguration), fields=f"metadata.name={MANAGED}")
        queue = manager.reconciler("quota-scope", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        self._cache.on_change(lambda _old, _new: self.changed.emit())
        trees.changed.subscribe(lambda: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration, tree = self._cache.get(MANAGED), self._trees.tree
        hooks = _hooks(configuration)
        if configuration is None or GATE_HOOK not in hooks:
            return
        wanted = [hooks[GATE_HOOK] | {"namespaceSelector": only(tree.listed)}]
        wanted += _copies(hooks[GATE_HOOK], tree.selectors.values(), tree.listed)
        wanted = with_foreign_terms(map(self._manager.certificates.addressed, wanted), hooks)
        if {hook["name"]: hook for hook in wanted} != hooks:
            # Not noted in the cache: the watch tells coloc at about the time that it tells the API servers.
            self._manager.housekeeping.patch(self._cache.kind, MANAGED, guarded(configuration, {"webhooks": wanted}))

    def lacks(self, tree: Tree) -> set[str]:
        """The quotas with a namespace whose pods may not come to the webhook yet."""
        hooks = _hooks(self._cache.get(MANAGED))
        if GATE_HOOK not in hooks:
            return set()
        own = list(filter(is_own, terms(hooks[GATE_HOOK])))
        members = {name for term in own for name in term.get("values", ())}
        lacking = {tree.of_namespace[name].name for name in tree.listed - members} if own else set()
        present = [hook.get("namespaceSelector") for hook in hooks.values()]
        wanted = with_foreign_terms(_copies(hooks[GATE_HOOK], tree.selectors.values(), tree.listed), hooks)
        return lacking if all(hook["namespaceSelector"] in present for hook in wanted) else {*lacking, *tree.selectors}


_ANSWER_WITHIN = 5  # Half the chart's timeout, after which the API server would let the change through.
_LOOK_UP_WITHIN = 2


class QuotaWebhook:
    """The handlers of the gate, the check and the strict check."""

    def __init__(self, manager: Manager, trees: TreeCache, related: Related) -> None:
        self._related = related
        self._manager, self._trees = manager, trees
        self._impatient = manager.api.with_options(timeout=_LOOK_UP_WITHIN, attempts=1)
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
        if uncountable := trim.uncountable(msgspec.convert(review.object, Pod)):
            raise Refused(f"an ElasticQuota cannot count a pod with {uncountable}")
        pods.add_gate(spec, GATE)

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
        if creating and (uncountable := trim.uncountable(new)):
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
        quantities = {resource: to_quantity(resource, value) for resource, value in wanted.items()}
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
