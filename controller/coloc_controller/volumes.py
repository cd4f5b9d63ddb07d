"""Grows claims before they fill, and creates a claim at the size of its group if it asks for that.

Statistics cannot be watched, so one pass reads them and looks at every managed claim.
"""

import contextlib
import logging
from collections import Counter as Tally
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import msgspec
from msgspec.structs import replace
from prometheus_client import CollectorRegistry, Counter, Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from coloc.api import ApiError, Conflict, Forbidden, Invalid, NotFound, Unreachable
from coloc.config.volumes import VolumesConfig
from coloc.errors import ColocError
from coloc.kube import quantity
from coloc.kube.kinds import LIMIT_RANGES
from coloc.kube.objects import Json, Key
from coloc.kube.storage import CLAIMS, STORAGE_CLASSES, VolumeClaim
from coloc.names import SYSTEM_NAMESPACES
from coloc.usage import kubelet
from coloc.usage.prometheus import Prometheus
from coloc.volumes import stats
from coloc.volumes.claims import markers, mounted_on_nodes
from coloc.volumes.growth import WARNINGS, GrowthPlan, GrowthPlanner, State, Verdict
from coloc.volumes.settings import ClaimGroup, ClaimSurroundings, group_claims, initial_size
from coloc.volumes.stats import AmbiguousClaims, StatsByClaim
from coloc.volumes.target import Field, Target, TargetFault, field_of, forbidden
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Observing
from coloc_controller.runtime.webhook_configs import MUTATING, NAME_LABEL, Hooks
from coloc_controller.runtime.webhooks import AdmissionReview

log = logging.getLogger(__name__)

_KUBELETS_AT_ONCE = 16
_CONFIGURATION = "coloc-volumes"
# The chart's webhook matches no namespace. The one that works is a copy, so Helm and the controller share no field.
_PATTERN, _LIVE = "pattern.volumes.coloc.dev", "size.volumes.coloc.dev"
_PASSING = Conflict, NotFound, Unreachable

_SUCCESS, _FAILED, _AT_LIMIT = "success_resize", "failed_resize", "limit_reached"
_PER_CLAIM = {
    _SUCCESS: "Expansions asked for.",
    _FAILED: "Checks that ended in an error.",
    _AT_LIMIT: "Checks that found the claim at its limit.",
}
# pvc-autoresizer counts a limit apart, and takes a wait for no failure, however long.
_FAILURES = WARNINGS.keys() - {State.LIMIT_REACHED, State.STALLED}
_CLAIM_LABELS = ("namespace", "persistentvolumeclaim")
_TARGET_LABELS = ("persistentvolumeclaim", "namespace", "target_kind", "target_namespace")

_size = partial(quantity.to_quantity, "storage")


class Resizer:
    """Expands low claims, directly or through their operator's resource."""

    def __init__(self, manager: Manager) -> None:
        self._clock = manager.clock
        self._manager = manager
        self._events = manager.events
        self._claims = manager.cache(CLAIMS)
        self._storage_classes = manager.cache(STORAGE_CLASSES)
        self._quotas = manager.quotas_in_namespace
        self._metrics = VolumeMetrics(manager.registry, manager.leader.leading)
        # Only with this source does the chart grant what its caches need.
        self._kubelets = _KubeletStats(manager, self._metrics) if manager.config.volumes.source == "kubelet" else None
        self._claims.on_change(self._metrics.claim_changed)
        manager.singleton("volumes", self.reconcile)

    def reconcile(self) -> float | None:
        settings = self._manager.config.volumes
        if not settings.has_source:
            self._metrics.checked([])
            return None  # A change of the config queues the next pass.
        if not self._claims.current:
            return settings.interval  # Nothing guards the patch of a target against an outdated claim.
        started = self._clock.monotonic()
        samples = self._read_statistics(settings)
        planner = GrowthPlanner(settings, self._clock.now(), samples, self._read_field, self._quotas.__getitem__)
        verdicts = []
        for group in self._groups():  # Grouped again, since the statistics may have taken a while.
            plan = self._expand(group, planner)
            self._report(group, plan)
            if not plan.size:
                self._clear_spent_markers(plan)
            verdicts += plan.verdicts
        self._metrics.checked(verdicts)
        took = self._clock.monotonic() - started
        self._metrics.loop_seconds.inc(took)
        return max(settings.interval - took, settings.interval / 2)

    def _groups(self) -> list[ClaimGroup]:
        storage_classes = {each.name: each for each in self._storage_classes.list()}
        return group_claims(self._claims.list(), storage_classes, self._manager.config)

    def _read_statistics(self, settings: VolumesConfig) -> StatsByClaim:
        managed = {member.claim.key for group in self._groups() for member in group.members}
        if not managed:
            return {}
        samples: StatsByClaim = {}
        try:
            if settings.source == "prometheus":
                return prometheus_stats(settings)
            if self._kubelets:
                return self._kubelets.read(managed)
            problem = "the source kubelet takes effect when the controller restarts"
        except AmbiguousClaims as error:
            samples, problem = error.others, error.about(managed, settings.prometheus)
        except ColocError as error:
            problem = str(error)
        if problem:
            self._metrics.unread(settings.source)
            log.warning("cannot read volume statistics", extra={"error": problem})
        return samples

    def _expand(self, group: ClaimGroup, planner: GrowthPlanner) -> GrowthPlan:
        """Returns the plan as it turned out."""
        plan = planner.plan(group)
        if not (size := plan.size):
            return plan
        try:
            plan = self._raise_field(group.target, plan, size) if group.target else self._raise_request(plan, size)
            if plan.size:
                planner.assume(group, size)
        except Observing:
            for verdict in plan.due:
                self._events.normal(CLAIMS, verdict.claim, "WouldResize", f"Would grow to {_size(size)}")
        return plan

    def _report(self, group: ClaimGroup, plan: GrowthPlan) -> None:
        for verdict in plan.verdicts:
            if verdict.troubled:
                self._events.warning(CLAIMS, verdict.claim, WARNINGS[verdict.state], verdict.message)
            if verdict.state is State.TARGET_FAILED and group.target:
                self._metrics.patched(verdict.claim, group.target, succeeded=False)

    def _clear_spent_markers(self, plan: GrowthPlan) -> None:
        for verdict in plan.verdicts:
            if spent := verdict.spent_markers:
                patch = {"metadata": {"annotations": dict.fromkeys(spent)}}
                with contextlib.suppress(ApiError):  # The next pass tries again.
                    self._claims.patch(self._manager.housekeeping, verdict.claim, patch, guarded=True)

    def _raise_request(self, plan: GrowthPlan, size: int) -> GrowthPlan:
        [verdict] = plan.verdicts
        claim = verdict.claim
        patch = {
            "metadata": {"annotations": markers(claim, verdict.sample, size, self._clock.now())},
            "spec": {"resources": {"requests": {"storage": _size(size)}}},
        }
        try:
            self._claims.patch(self._manager.api, claim, patch, guarded=True)
        except ApiError as error:
            self._metrics.api_failures.inc()
            if isinstance(error, _PASSING):
                return _postponed(plan, error)
            detail = f"the API server refused to grow it to {_size(size)}: {error}"
            return plan.refused(State.FAILED, detail, "Lift the rule that refused it, or set a limit within that rule")
        self._metrics.resized("direct", [verdict])
        message = f"Growing from {_size(claim.capacity)} to {_size(size)}: {verdict.detail}"
        self._events.normal(CLAIMS, claim, "Resized", message)
        return plan

    def _raise_field(self, target: Target, plan: GrowthPlan, size: int) -> GrowthPlan:
        field = plan.field
        assert field  # Without one, no claim of a target is due.
        try:
            self._manager.api.patch(target.kind, target.name, field.patch(size), target.namespace, style="json")
        except ApiError as error:
            self._metrics.api_failures.inc()
            if isinstance(error, _PASSING) or (isinstance(error, Invalid) and self._field_changed(target, field)):
                return _postponed(plan, error)
            fault = _fault(target, error)
            return plan.refused(State.TARGET_FAILED, fault.detail, fault.fix)
        growing = [verdict for verdict in plan.verdicts if verdict.settings and verdict.claim.capacity < size]
        self._metrics.resized("operator", growing)
        for verdict in plan.due:
            self._metrics.patched(verdict.claim, target, succeeded=True)
        raised = f"Raised {field.path or target.path} of {target} from {_size(field.size)} to {_size(size)}"
        for verdict in growing:
            self._mark(verdict, size)
            cause = verdict.detail if verdict.state is State.DUE else f"pvc/{plan.due[0].claim.name} shares it"
            self._events.normal(CLAIMS, verdict.claim, "ResizedCR", f"{raised}: {cause}")
        return plan

    def _field_changed(self, target: Target, field: Field) -> bool:
        """A failed test and a refused value both come back as 422."""
        current = self._read_field(target)
        return not isinstance(current, Field) or current.patch(0) != field.patch(0)

    def _mark(self, verdict: Verdict, size: int) -> None:
        claim = verdict.claim
        annotations = markers(claim, verdict.sample, size, self._clock.now())
        patch = {"metadata": {"uid": claim.metadata.uid, "annotations": annotations}}
        try:
            # The target has been raised, and the mode may have changed since.
            self._claims.patch(self._manager.housekeeping, claim, patch)
        except ApiError as error:
            self._metrics.api_failures.inc()
            # The target itself records when it was raised, so the cooldown holds without the markers.
            log.warning("cannot mark a claim as resized", extra={"key": claim.key, "error": str(error)})

    def _read_field(self, target: Target) -> Field | TargetFault:
        api = self._manager.api.with_options(attempts=1)
        try:
            return field_of(target, api.find(target.kind, target.name, target.namespace))
        except ApiError as error:
            self._metrics.api_failures.inc()
            return _fault(target, error)


def _postponed(plan: GrowthPlan, error: ApiError) -> GrowthPlan:
    """The next pass plans on what is there by then. Raising would cost the other claims this one."""
    log.info("postponed an expansion", extra={"key": plan.due[0].claim.key, "error": str(error)})
    return GrowthPlan(plan.verdicts)


def _fault(target: Target, error: ApiError) -> TargetFault:
    # Admission webhooks answer 403 too. Only RBAC words it this way.
    if isinstance(error, Forbidden) and " cannot " in str(error) and " in API group " in str(error):
        return forbidden(target)
    return TargetFault(f"cannot patch {target}: {error}", "Check the operator, and its rules for this field")


def prometheus_stats(settings: VolumesConfig) -> StatsByClaim:
    with Prometheus(settings.prometheus, settings.timeout) as store:
        return stats.from_prometheus(store.matchers, store.ask)


class _KubeletStats:
    """Reads statistics straight from the kubelets, and only from those whose pods mount a managed claim."""

    def __init__(self, manager: Manager, metrics: "VolumeMetrics") -> None:
        self._manager = manager
        self._metrics = metrics
        self._pods = manager.pods_in_namespace
        self._kubelets = kubelet.Kubelets(manager.api, manager.nodes.get)

    def read(self, wanted: Collection[Key]) -> StatsByClaim:
        namespaces = {namespace for namespace, _ in wanted}
        mounted = mounted_on_nodes((pod for namespace in namespaces for pod in self._pods[namespace]), wanted)
        self._kubelets.keep_only(mounted)
        with ThreadPoolExecutor(_KUBELETS_AT_ONCE, "kubelet") as pool:
            answers = pool.map(self._ask, mounted, mounted.values())
            return {key: sample for answer in answers for key, sample in answer.items()}

    def _ask(self, node: str, mounted: set[Key]) -> StatsByClaim:
        settings = self._manager.config.volumes
        access = kubelet.Access(settings.timeout, settings.kubelet_ca_file, settings.kubelet_insecure_tls)
        samples = {}
        try:
            samples = stats.from_kubelet(self._kubelets.metrics(node, access), mounted, self._manager.clock.now())
        except ColocError as error:
            self._metrics.unread("kubelet")
            log.warning("cannot read a kubelet's volume statistics", extra={"node": node, "error": str(error)})
        if not samples:
            self._kubelets.forget(node)  # Its address may have passed to another node.
        return samples


class VolumeMetrics(Collector):
    """coloc's own metrics, and pvc-autoresizer's under its names and labels, so that its alerts go on working.

    Under coloc's names, only a claim in trouble has a series of its own.
    """

    def __init__(self, registry: CollectorRegistry, leading: Callable[[], bool]) -> None:
        counter = partial(Counter, registry=registry)
        self._resizes = counter("coloc_volume_resizes", "Expansions asked for: direct or by operator.", ["method"])
        self._unread = counter("coloc_volume_statistics_failures", "Failed reads.", ["source"])
        self._patched = counter("pvcautoresizer_cr_patch_success", "Patches of a target.", _TARGET_LABELS)
        self._unpatched = counter("pvcautoresizer_cr_patch_failed", "Failures to patch a target.", _TARGET_LABELS)
        self._client_failures = counter("pvcautoresizer_metrics_client_fail", "Failed reads of statistics.")
        self.api_failures = counter("pvcautoresizer_kubernetes_client_fail", "Failed calls to the API server.")
        self.loop_seconds = counter("pvcautoresizer_loop_seconds", "Time spent checking claims.")
        self._verdicts: list[Verdict] = []  # Of the last pass.
        self._tallies: dict[Key, Tally[str]] = {}
        self._resized: set[Key] = set()  # In this pass.
        self._leading = leading
        registry.register(self)

    def resized(self, method: str, verdicts: list[Verdict]) -> None:
        self._resizes.labels(method).inc()
        self._resized.update(verdict.claim.key for verdict in verdicts)

    def checked(self, verdicts: list[Verdict]) -> None:
        """Ends a pass. Its claims get series from 0, or `increase` would miss the first step. Others lose theirs."""
        tallies = {}
        for verdict in verdicts:
            key = verdict.claim.key
            tally = tallies[key] = self._tallies.get(key) or Tally()
            tally[_SUCCESS] += key in self._resized
            tally[_FAILED] += verdict.state in _FAILURES
            tally[_AT_LIMIT] += _at_limit(verdict)
        self._verdicts, self._tallies, self._resized = verdicts, tallies, set()

    def unread(self, source: str) -> None:
        self._unread.labels(source).inc()
        self._client_failures.inc()

    def patched(self, claim: VolumeClaim, target: Target, *, succeeded: bool) -> None:
        """Both series exist from the first patch on."""
        labels = claim.name, claim.namespace, target.kind.kind, target.namespace
        self._patched.labels(*labels).inc(1 if succeeded else 0)
        self._unpatched.labels(*labels).inc(0 if succeeded else 1)

    def claim_changed(self, old: VolumeClaim | None, new: VolumeClaim | None) -> None:
        if old and not new:
            for counter in (self._patched, self._unpatched):
                counter.remove_by_labels({"namespace": old.namespace, "persistentvolumeclaim": old.name})

    def collect(self) -> Iterator[Metric]:
        verdicts, tallies = (self._verdicts, self._tallies) if self._leading() else ([], {})
        for name, meaning in _PER_CLAIM.items():
            family = CounterMetricFamily(f"pvcautoresizer_{name}", meaning, labels=_CLAIM_LABELS)
            for key, tally in tallies.items():
                family.add_metric(key, tally[name])
            yield family
        states = GaugeMetricFamily("coloc_volumes", "Managed claims, by state.", labels=["state"])
        if verdicts:
            by_state = Tally(verdict.state for verdict in verdicts)
            for state in State:
                states.add_metric([state], by_state[state])
        labels = [*_CLAIM_LABELS, "state"]
        blocked = GaugeMetricFamily("coloc_volume_blocked", "1 for a claim that needs a person.", labels=labels)
        for verdict in verdicts:
            if verdict.troubled:
                blocked.add_metric([*verdict.claim.key, verdict.state], 1)
        yield from (states, blocked)


def _at_limit(verdict: Verdict) -> bool:
    """As in pvc-autoresizer, a measured claim counts even while it has room."""
    if verdict.state is State.LIMIT_REACHED:
        return True
    return bool(verdict.sample and verdict.settings and verdict.claim.capacity >= verdict.settings.limit)


class ClaimWebhook:
    """The admission webhook for `initial-resize-group-by`. It answers from the caches, and refuses nothing."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._storage_classes = manager.cache(STORAGE_CLASSES)
        self._claims = manager.cache(CLAIMS).index(lambda claim: (claim.namespace,))
        self._limit_ranges = manager.cache(LIMIT_RANGES).index(lambda each: (each.namespace,))
        self._quotas = manager.quotas_in_namespace
        manager.webhook.serve("/claim-size", self.review, webhook=_LIVE)
        manager.keep_webhooks("volumes-webhook", MUTATING, _CONFIGURATION, _PATTERN, self._webhooks)

    def review(self, review: AdmissionReview) -> None:
        claim, namespace = msgspec.convert(review.object, VolumeClaim), review.namespace
        claim = replace(claim, metadata=replace(claim.metadata, namespace=namespace))
        around = ClaimSurroundings(
            self._storage_classes.get(claim.storage_class),
            self._claims[namespace],
            self._quotas[namespace],
            self._limit_ranges[namespace],
        )
        decided = initial_size(claim, around, self._manager.config)
        if decided.obstacle:
            review.warnings.append(f"the claim keeps its size: {decided.obstacle}")
        elif decided.size:
            review.object["spec"]["resources"]["requests"]["storage"] = _size(decided.size)
            verb = "would be" if review.observing else "is"
            review.warnings.append(
                f"the claim {verb} raised from {_size(claim.request)} to {_size(decided.size)}, to follow its group"
            )

    def _webhooks(self, present: Hooks) -> list[Json]:
        """It is called for the managed namespaces, for as long as there is a source of statistics."""
        settings, pattern = self._manager.config.volumes, present[_PATTERN]
        if not settings.has_source:
            return [pattern]
        terms = [{"key": NAME_LABEL, "operator": "NotIn", "values": sorted(SYSTEM_NAMESPACES)}]
        if settings.namespaces:
            terms.append({"key": NAME_LABEL, "operator": "In", "values": sorted(settings.namespaces)})
        return [pattern, pattern | {"name": _LIVE, "namespaceSelector": {"matchExpressions": terms}}]


def start(manager: Manager) -> None:
    Resizer(manager)
    ClaimWebhook(manager)
