"""Gates new pods, and checks what cannot be gated. The chart's match conditions pick the requests."""

import contextlib
import hashlib
import threading
import uuid
from collections.abc import Collection, Iterable

import msgspec
from msgspec import structs
from prometheus_client import Counter

from coloc.api import ApiError
from coloc.kube import pods
from coloc.kube.kinds import NAMESPACES
from coloc.kube.nodes import is_openshift
from coloc.kube.objects import Json, Metadata, Object, Pod, PodStatus
from coloc.kube.quantity import Amounts, amount, amounts, to_quantity
from coloc.kube.selectors import Selector
from coloc.names import SYSTEM_NAMESPACES
from coloc.quota.api import ELASTIC_QUOTAS, GATE, MANAGED, ElasticQuota, Passage, Reservation
from coloc.quota.devices import Lister, Resolver
from coloc.quota.pods import BlockReason, counted_usage, is_preemptible, shed_limit, unrequested
from coloc.quota.tree import Quota, Tree, merge_selectors
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.webhook_configs import (
    MUTATING,
    NAME_LABEL,
    VALIDATING,
    Hooks,
    is_own,
    terms,
    with_foreign_terms,
)
from coloc_controller.runtime.webhooks import AdmissionReview, Refused

GATE_HOOK, STRICT_HOOK, CHECK_HOOK = "gate.quota.coloc.dev", "strict.quota.coloc.dev", "check.quota.coloc.dev"
_NOT_OPENSHIFT = {"name": "not-openshift", "expression": "!request.namespace.matches('^openshift($|-)')"}
_ANSWER_WITHIN = 5  # Half the chart's timeout, after which the API server would let the change through.
_LOOK_UP_WITHIN = 2
_DEFAULT_REQUESTS = {
    "cpu": "100m",
    "memory": "200Mi",
}  # What the scheduler's scoring assumes of a pod that states none.


class QuotaWebhook:
    """The handlers of the gate, the check and the strict check."""

    def __init__(self, manager: Manager, lister: Lister) -> None:
        self._manager = manager
        self._trees = manager.quota_trees
        self._lister = lister
        self._impatient = manager.api.with_options(timeout=_LOOK_UP_WITHIN, attempts=1)
        self._requests = _ReservationClient(manager)
        self._refused = Counter("coloc_quota_refused", "Changes refused.", ("quota",), registry=manager.registry)
        manager.webhook.serve("/quota-gate", self.gate, webhook=GATE_HOOK)
        manager.webhook.serve("/quota-check", self.check, webhook=CHECK_HOOK, blocking=True)
        manager.webhook.serve("/quota-strict", self.confirm, webhook=STRICT_HOOK, blocking=True)

    def gate(self, review: AdmissionReview) -> None:
        selected = review.webhook != GATE_HOOK  # A copy has a quota's selector, and the tree may not have caught up.
        spec = review.object["spec"]
        member = selected or review.namespace in self._trees.tree.of_namespace
        if not member or not self._manager.leader.has_recent_leader() or spec.get("nodeName"):
            return
        pod = msgspec.convert(review.object, Pod)
        if uncountable := trim.uncountable(pod):
            raise Refused(f"an ElasticQuota cannot count a pod with {uncountable}")
        for resource in unrequested(pod, self._trees.tree.stated_caps(review.namespace)):
            given = _request(spec, resource)
            review.warnings.append(
                f"its ElasticQuota has a max of {resource}, so a pod that requests none gets {given}"
            )
        pods.add_gate(spec, GATE)
        review.object["metadata"].setdefault("annotations", {})[GATE] = Passage.GATED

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
        capped = {key for each in quota.path() for key in each.max}
        if creating and (missing := unrequested(new, capped)):
            return f"quota {quota.name} has a max of {missing[0]}, so a pod with nodeName must request some"
        if not new.finished and (shed := shed_limit(old, new, capped)):
            return f"quota {quota.name} has a max on limits, so {shed}"
        resolver = Resolver(self._lister, self._trees.tree)
        # The spec alone: the status may still tell of an earlier resize that was infeasible.
        wanted = counted_usage(structs.replace(new, status=PodStatus())) | resolver.devices_of(new).amounts
        wanted = {resource: value for resource, value in wanted.items() if resource in named}
        held = {} if creating else counted_usage(old) | resolver.devices_of(old).amounts
        more = {resource: value - held.get(resource, 0) for resource, value in wanted.items()}
        hardens = is_preemptible(old) and not is_preemptible(new)
        if new.finished or not (hardens or any(value > 0 for value in more.values())):
            return ""
        if review.dry_run:
            refusal = "" if strict else self._beyond_max(quota, more)
        else:
            refusal = self._ask(review, quota, new, wanted, strict=strict)
        change = "a pod with nodeName cannot wait" if creating else "the change does not fit"
        return f"{change}: {refusal}" if refusal else ""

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
                need, taken, most = more[resource], used.get(resource, 0), quota.max[resource]
                if need > max(0, most - taken):
                    return str(BlockReason("max", quota.name, resource, need=need, used=taken, bound=most))
        return ""


class _ReservationClient:
    """Asks the leader for room, in a quota's `status.reservations`, and waits for the answer there."""

    def __init__(self, manager: Manager) -> None:
        self._clock = manager.clock
        self._api = manager.client(any_replica=True).with_options(attempts=1)
        self._answers: dict[str, Reservation | None] = {}
        self._answered = threading.Condition()
        self._overheard: list[dict[str, Reservation]] = []  # For each listener, the reservations since it began.
        self._quotas = manager.quota_trees.cache
        self._quotas.on_change(self._quota_changed)

    def ask(self, quota: str, wanted: Reservation, deadline: float) -> Reservation | None:
        """None if no answer came in time."""
        if (seconds := deadline - self._clock.monotonic()) <= 0:
            return None
        key = uuid.uuid4().hex
        with self._answered:
            self._answers[key] = None
        try:
            patch = {"status": {"reservations": {key: wanted}}}
            self._api.with_options(timeout=seconds).patch(ELASTIC_QUOTAS, quota, patch, subresource="status")
            with self._answered:
                return self._answered.wait_for(lambda: self._answers[key], deadline - self._clock.monotonic())
        finally:
            with self._answered:
                del self._answers[key]

    def overhear(self, quota: str, wanted: Reservation, deadline: float) -> Reservation | None:
        """The answer to the same request by another caller, perhaps on another replica. It writes nothing."""
        with self._answered:
            stored = self._quotas.get(quota)
            earlier = stored.status.reservations if stored else {}
            # A refusal that is there already may be of an earlier attempt. A grant still holds the room.
            outdated = {key for key, each in earlier.items() if each.refusal}
            heard = dict(earlier)
            self._overheard.append(heard)

            def answer() -> Reservation | None:
                answers = (each for key, each in heard.items() if key not in outdated and each.answered)
                return next(
                    (each for each in answers if structs.replace(each, granted=False, refusal="") == wanted), None
                )

            try:
                return self._answered.wait_for(answer, deadline - self._clock.monotonic())
            finally:
                self._overheard = [each for each in self._overheard if each is not heard]

    def _quota_changed(self, _: ElasticQuota | None, new: ElasticQuota | None) -> None:
        if new is None or not new.status.reservations:
            return
        with self._answered:
            for key, reservation in new.status.reservations.items():
                if key in self._answers and reservation.answered:
                    self._answers[key] = reservation
            for heard in self._overheard:
                heard.update(new.status.reservations)
            self._answered.notify_all()


class WebhookScopes:
    """Points the quota's webhooks at the member namespaces, so that no other pod waits for them.

    A label of coloc's would take the right to patch all namespaces. So one webhook has the listed names. Copies of it
    have the quotas' own selectors, so that the API server knows a new namespace for a member before coloc does. Strict
    quotas get copies of the chart's check that fail closed.
    """

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._trees = manager.quota_trees
        on = self._trees.changed
        manager.keep_webhooks("quota-strict", VALIDATING, MANAGED, CHECK_HOOK, self._check_hooks, on=on)
        self._gate = manager.keep_webhooks("quota-scope", MUTATING, MANAGED, GATE_HOOK, self._gate_hooks, on=on)
        self.changed, self.installed = self._gate.changed, self._gate.created

    def not_yet_gating(self, tree: Tree) -> set[str]:
        """The quotas with a namespace whose pods may not come to the webhook yet."""
        hooks = self._gate.present
        if GATE_HOOK not in hooks:
            return set()
        own = list(filter(is_own, terms(hooks[GATE_HOOK])))
        members = {name for term in own for name in term.get("values", ())}
        lacking = {tree.leaf_name(name) for name in tree.listed - members} if own else set()
        present = [hook.get("namespaceSelector") for hook in hooks.values()]
        wanted = with_foreign_terms(_copies(hooks[GATE_HOOK], tree.selectors.values(), tree.listed), hooks)
        return lacking if all(hook["namespaceSelector"] in present for hook in wanted) else {*lacking, *tree.selectors}

    def _gate_hooks(self, present: Hooks) -> list[Json]:
        tree, gate = self._trees.tree, present[GATE_HOOK]
        return [gate | {"namespaceSelector": _only(tree.listed)}, *_copies(gate, tree.selectors.values(), tree.listed)]

    def _check_hooks(self, present: Hooks) -> list[Json]:
        wanted = [hook for name, hook in present.items() if not name.endswith(STRICT_HOOK)]
        if self._manager.config.observing:
            return wanted
        tree, lenient = self._trees.tree, present[CHECK_HOOK]
        left_out = "cannot-be-gated", _NOT_OPENSHIFT["name"]
        conditions = [each for each in lenient["matchConditions"] if each["name"] not in left_out]
        if is_openshift():  # The chart may have been rendered with no cluster to ask.
            conditions.append(_NOT_OPENSHIFT)
        strict = lenient | {"name": STRICT_HOOK, "failurePolicy": "Fail", "matchConditions": conditions}
        if listed := [name for name in tree.listed if tree.of_namespace[name].strict]:
            wanted.append(strict | {"namespaceSelector": _only(listed)})
        if selectors := [selector for name, selector in tree.selectors.items() if tree.quotas[name].strict]:
            lost = [each.name for each in self._manager.namespaces.list() if _is_lost(each, tree)]
            wanted += _copies(strict, selectors, {*tree.listed, *lost})
        return wanted


def _only(namespaces: Collection[str]) -> Json:
    """A namespace selector. Every namespace has this label, and `In` needs a value."""
    test: Json = {"operator": "In", "values": sorted(namespaces)} if namespaces else {"operator": "DoesNotExist"}
    return {"matchExpressions": [{"key": NAME_LABEL} | test]}


def _copies(hook: Json, selectors: Iterable[Selector], left_out: Collection[str]) -> list[Json]:
    """A webhook has one selector, and a selector has no "or"."""
    others = {"key": NAME_LABEL, "operator": "NotIn", "values": sorted({*left_out, *SYSTEM_NAMESPACES})}
    copies = []
    for merged in merge_selectors(selectors):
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


def _is_lost(namespace: Object, tree: Tree) -> bool:
    """A strict quota selects it, but an older one that is not strict has it."""
    quotas = tree.selecting(namespace)
    return any(quota.strict for quota in quotas) and not quotas[0].strict


def _request(spec: Json, resource: str) -> str:
    """Gives a pod that requests none a small amount, within its limits, and returns that."""
    levels = [spec["containers"][0].setdefault("resources", {})]
    if resource in spec.get("resources", {}).get("requests", {}):
        levels.append(spec["resources"])
    least = amount(resource, _DEFAULT_REQUESTS[resource])
    for level in levels:
        if limit := amount(resource, level.get("limits", {}).get(resource, "0")):
            least = min(least, limit)
        else:
            level.get("limits", {}).pop(resource, None)  # A limit of 0 is none, but no request may exceed it.
    for level in levels:
        level.setdefault("requests", {})[resource] = to_quantity(resource, least)
    return to_quantity(resource, least)
