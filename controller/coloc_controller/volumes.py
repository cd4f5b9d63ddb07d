"""Grows claims before they fill."""

import contextlib
import logging
from collections import Counter as Tally
from collections import defaultdict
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
from coloc.kube.kinds import LIMIT_RANGES, MUTATING_WEBHOOKS
from coloc.kube.objects import Json, Key, Object, guarded
from coloc.kube.storage import CLAIMS, STORAGE_CLASSES, VolumeClaim
from coloc.names import SYSTEM_NAMESPACES
from coloc.usage import kubelet
from coloc.volumes import growth, reads
from coloc.volumes.claims import PODS_WITH_CLAIMS, StorageQuotaUsage
from coloc.volumes.growth import WARNINGS, GrowthPlan, GrowthPlanner, State, Verdict
from coloc.volumes.settings import ClaimGroup, ClaimSurroundings, group_claims, initial_size
from coloc.volumes.stats import AmbiguousClaims, StatsByClaim
from coloc.volumes.target import Field, Target, TargetFault, field_of, forbidden
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Observing
from coloc_controller.runtime.webhook_configs import NAME_LABEL, with_foreign_terms
from coloc_controller.runtime.webhooks import AdmissionReview

# pvc-autoresizer's resize metrics, under its names and labels, so that its dashboards and alerts go on working.


_SUCCESS, _FAILED, _AT_LIMIT = "success_resize", "failed_resize", "limit_reached"
_PER_CLAIM = {
    _SUCCESS: "Expansions asked for.",
    _FAILED: "Checks that ended in an error.",
    _AT_LIMIT: "Checks that found the claim at its limit.",
}
# pvc-autoresizer counts a limit apart, and takes a wait for no failure, however long.
_FAILURES = WARNINGS.keys() - {State.LIMIT_REACHED, State.STALLED}


class AutoresizerMetrics(Collector):
    """Three counters for each managed claim, and three for the whole loop."""

    def __init__(self, registry: CollectorRegistry, leading: Callable[[], bool]) -> None:
        def counter(name: str, meaning: str) -> Counter:
            return Counter(f"pvcautoresizer_{name}", meaning, registry=registry)

        self.loop_seconds = counter("loop_seconds", "Time spent checking claims.")
        self.statistics_failures = counter("metrics_client_fail", "Failed reads of statistics.")
        self.api_failures = counter("kubernetes_client_fail", "Failed calls to the API server.")
        self._tallies: dict[Key, Tally[str]] = {}
        self._resized: set[Key] = set()
        self._leading = leading
        registry.register(self)

    def resized(self, key: Key) -> None:
        self._resized.add(key)

    def checked(self, verdicts: list[Verdict]) -> None:
        """Ends a pass. Its claims get series from 0, or `increase` would miss the first step. Others lose theirs."""
        tallies = {}
        for verdict in verdicts:
            key = verdict.claim.key
            tally = tallies[key] = self._tallies.get(key) or Tally()
            tally[_SUCCESS] += key in self._resized
            tally[_FAILED] += verdict.state in _FAILURES
            tally[_AT_LIMIT] += _at_limit(verdict)
        self._tallies, self._resized = tallies, set()

    def collect(self) -> Iterator[Metric]:
        tallies = self._tallies if self._leading() else {}
        for name, meaning in _PER_CLAIM.items():
            family = CounterMetricFamily(
                f"pvcautoresizer_{name}", meaning, labels=["namespace", "persistentvolumeclaim"]
            )
            for key, tally in tallies.items():
                family.add_metric(key, tally[name])
            yield family


def _at_limit(verdict: Verdict) -> bool:
    """As in pvc-autoresizer, a measured claim counts even while it has room."""
    if verdict.state is State.LIMIT_REACHED:
        return True
    return bool(verdict.sample and verdict.settings and verdict.claim.capacity >= verdict.settings.limit)


# Metrics about claims. Under coloc's own names, only a claim in trouble has a series of its own.


_TARGET_LABELS = ("persistentvolumeclaim", "namespace", "target_kind", "target_namespace")


class VolumeMetrics(Collector):
    """Counters of expansions, and gauges of the last pass's verdicts."""

    def __init__(self, registry: CollectorRegistry, leading: Callable[[], bool]) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, registry=registry)

        self.verdicts: list[Verdict] = []  # Of the last pass.
        self.resizes = counter("coloc_volume_resizes", "Expansions asked for: direct or by operator.", "method")
        self.statistics_failures = counter("coloc_volume_statistics_failures", "Failed reads.", "source")
        self._successes = counter("pvcautoresizer_cr_patch_success", "Patches of a target.", *_TARGET_LABELS)
        self._failures = counter("pvcautoresizer_cr_patch_failed", "Failures to patch a target.", *_TARGET_LABELS)
        self.autoresizer = AutoresizerMetrics(registry, leading)
        self._leading = leading
        registry.register(self)

    def checked(self, verdicts: list[Verdict]) -> None:
        self.verdicts = verdicts
        self.autoresizer.checked(verdicts)

    def unread(self, source: str) -> None:
        self.statistics_failures.labels(source).inc()
        self.autoresizer.statistics_failures.inc()

    def patched(self, claim: VolumeClaim, target: Target, *, succeeded: bool) -> None:
        labels = claim.name, claim.namespace, target.kind.kind, target.namespace
        # Both series exist from the first patch on.
        successes, failures = self._successes.labels(*labels), self._failures.labels(*labels)
        if succeeded:
            successes.inc()
        else:
            failures.inc()

    def forget(self, claim: VolumeClaim) -> None:
        for counter in (self._successes, self._failures):
            counter.remove_by_labels({"namespace": claim.namespace, "persistentvolumeclaim": claim.name})

    def collect(self) -> Iterator[Metric]:
        verdicts = self.verdicts if self._leading() else []
        tally = Tally(verdict.state for verdict in verdicts)
        states = GaugeMetricFamily("coloc_volumes", "Managed claims, by state.", labels=["state"])
        if verdicts:
            for state in State:
                states.add_metric([state], tally[state])
        labels = ["namespace", "persistentvolumeclaim", "state"]
        blocked = GaugeMetricFamily("coloc_volume_blocked", "1 for a claim that needs a person.", labels=labels)
        for verdict in verdicts:
            if verdict.troubled:
                blocked.add_metric([*verdict.claim.key, verdict.state], 1)
        yield from (states, blocked)


# Reads statistics straight from the kubelets, and only from those whose pods mount a managed claim.


log = logging.getLogger(__name__)

_AT_ONCE = 16
_FEW_PODS = 5  # For more, one list is cheaper than a call each.


class Kubelets:
    """The source of statistics for `volumes.source: kubelet`."""

    def __init__(self, manager: Manager, metrics: VolumeMetrics) -> None:
        self._clock = manager.clock
        self._manager = manager
        self._metrics = metrics
        self._pods = manager.pods_in_namespace
        self._nodes = manager.nodes
        # A pod's volumes never change, so each is read once, by UID. The shared cache stays without them.
        self._mounts: dict[str, tuple[str, ...]] = {}
        self._urls: dict[str, str] = {}

    def read(self, wanted: Collection[Key]) -> StatsByClaim:
        holders = self._holders(wanted)
        self._urls = {node: url for node, url in self._urls.items() if node in holders}
        with ThreadPoolExecutor(_AT_ONCE, "kubelet") as pool:
            answers = pool.map(self._ask, holders, holders.values())
            return {key: sample for answer in answers for key, sample in answer.items()}

    def _ask(self, name: str, held: set[Key]) -> StatsByClaim:
        settings, node = self._manager.config.volumes, self._nodes.get(name)
        api = self._manager.api.with_options(timeout=settings.timeout, attempts=1)
        try:
            if node is None or not node.ready:  # Waiting for it would hold up the others.
                raise ColocError("the node is not Ready")
            url = self._urls.pop(name, "") or kubelet.url_of(api, name)
            server = api.at(url, ca_file=settings.kubelet_ca_file, insecure=settings.kubelet_insecure_tls)
            samples = reads.from_kubelet(server, "/metrics", held, self._clock.now())
        except ColocError as error:
            self._metrics.unread("kubelet")
            log.warning("cannot read a kubelet's volume statistics", extra={"node": name, "error": str(error)})
            return {}
        if samples:  # Otherwise the address may have passed to another node.
            self._urls[name] = url
        return samples

    def _holders(self, wanted: Collection[Key]) -> dict[str, set[Key]]:
        holders: dict[str, set[Key]] = defaultdict(set)
        mounts: dict[str, tuple[str, ...]] = {}
        for namespace in {namespace for namespace, _ in wanted}:
            pods = [pod for pod in self._pods[namespace] if pod.spec.node_name and not pod.finished]
            self._learn(namespace, [pod.name for pod in pods if pod.metadata.uid not in self._mounts])
            for pod in pods:
                if (claims := self._mounts.get(pod.metadata.uid)) is not None:
                    mounts[pod.metadata.uid] = claims
                    for key in {(namespace, claim) for claim in claims if (namespace, claim) in wanted}:
                        holders[pod.spec.node_name].add(key)
        self._mounts = mounts
        return holders

    def _learn(self, namespace: str, names: list[str]) -> None:
        api = self._manager.api
        if len(names) > _FEW_PODS:
            pods = api.list(PODS_WITH_CLAIMS, namespace)
        else:
            pods = [trim.bounded(pod) for name in names if (pod := api.find(PODS_WITH_CLAIMS, name, namespace))]
        self._mounts |= {pod.metadata.uid: tuple(pod.claims) for pod in pods}


# Statistics cannot be watched, so one pass looks at every managed claim.


_size = partial(quantity.to_quantity, "storage")
_PASSING = Conflict, NotFound, Unreachable


class Resizer:
    """The reconciler that expands low claims, directly or through their operator's resource."""

    def __init__(self, manager: Manager) -> None:
        self._clock = manager.clock
        self._manager = manager
        self._claims = manager.cache(CLAIMS)
        self._storage_classes = manager.cache(STORAGE_CLASSES)
        self._quotas = manager.quotas_in_namespace
        self._metrics = VolumeMetrics(manager.registry, manager.leader.leading)
        # Only with this source does the chart grant what its caches need.
        self._kubelets = Kubelets(manager, self._metrics) if manager.config.volumes.source == "kubelet" else None
        self._claims.on_change(self._claim_changed)
        manager.reconciler("volumes", self.reconcile, lambda: [None])

    def reconcile(self, _key: None) -> float | None:
        config = self._manager.config
        if not config.volumes.has_source:
            self._metrics.checked([])
            return None  # A change of the config queues the next pass.
        if not self._claims.current:
            return config.volumes.interval  # Nothing guards the patch of a target against an outdated claim.
        started = self._clock.monotonic()
        samples = self._read_statistics(config.volumes, self._groups())
        planner = GrowthPlanner(config.volumes, self._clock.now(), samples)
        quota_usage = StorageQuotaUsage()
        verdicts = []
        for group in self._groups():  # Grouped again, since the statistics may have taken a while.
            plan = self._plan(group, planner, quota_usage)
            plan = self._expand(group, plan, quota_usage)
            self._report(group, plan)
            self._clear_spent_markers(plan)
            verdicts += plan.verdicts
        self._metrics.checked(verdicts)
        took = self._clock.monotonic() - started
        self._metrics.autoresizer.loop_seconds.inc(took)
        return max(config.volumes.interval - took, config.volumes.interval / 2)

    def _groups(self) -> list[ClaimGroup]:
        storage_classes = {each.name: each for each in self._storage_classes.list()}
        return group_claims(self._claims.list(), storage_classes, self._manager.config)

    def _read_statistics(self, settings: VolumesConfig, groups: list[ClaimGroup]) -> StatsByClaim:
        if not groups:
            return {}
        managed = {member.claim.key for group in groups for member in group.members}
        samples: StatsByClaim = {}
        try:
            if settings.source == "prometheus":
                return reads.from_prometheus(settings)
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

    def _plan(self, group: ClaimGroup, planner: GrowthPlanner, quota_usage: StorageQuotaUsage) -> GrowthPlan:
        field = None
        if group.target and planner.needs_target(group):
            field = self._read_field(group.target)
        plan = planner.plan(group, field)
        if plan.size:
            plan = plan.with_shortage(quota_usage.shortage(self._quotas[group.namespace], group.sized, plan.size))
        return plan

    def _expand(self, group: ClaimGroup, plan: GrowthPlan, quota_usage: StorageQuotaUsage) -> GrowthPlan:
        """Returns the plan as it turned out."""
        size = plan.size
        if not size:
            return plan
        try:
            plan = self._raise_field(group.target, plan, size) if group.target else self._raise_request(plan, size)
            if plan.size:
                quota_usage.charge(self._quotas[group.namespace], group.sized, size)
        except Observing:
            for verdict in plan.due:
                self._manager.events.normal(CLAIMS, verdict.claim, "WouldResize", f"Would grow to {_size(size)}")
        return plan

    def _report(self, group: ClaimGroup, plan: GrowthPlan) -> None:
        for verdict in plan.verdicts:
            if verdict.troubled:
                self._manager.events.warning(CLAIMS, verdict.claim, WARNINGS[verdict.state], verdict.message)
            if verdict.state is State.TARGET_FAILED and group.target:
                self._metrics.patched(verdict.claim, group.target, succeeded=False)

    def _clear_spent_markers(self, plan: GrowthPlan) -> None:
        if plan.size:
            return
        for verdict in plan.verdicts:
            if spent := growth.spent_markers(verdict):
                claim = verdict.claim
                patch = guarded(claim, {"metadata": {"annotations": dict.fromkeys(spent)}})
                with contextlib.suppress(ApiError):  # The next pass tries again.
                    self._claims.assume(self._manager.housekeeping.patch(CLAIMS, claim.name, patch, claim.namespace))

    def _raise_request(self, plan: GrowthPlan, size: int) -> GrowthPlan:
        [verdict] = plan.verdicts
        claim = verdict.claim
        patch = {
            "metadata": {"annotations": growth.markers(verdict, size, self._clock.now())},
            "spec": {"resources": {"requests": {"storage": _size(size)}}},
        }
        try:
            self._claims.assume(self._manager.api.patch(CLAIMS, claim.name, guarded(claim, patch), claim.namespace))
        except ApiError as error:
            self._metrics.autoresizer.api_failures.inc()
            if isinstance(error, _PASSING):
                return _postponed(plan, error)
            detail = f"the API server refused to grow it to {_size(size)}: {error}"
            return plan.refused(State.FAILED, detail, "Lift the rule that refused it, or set a limit within that rule")
        self._metrics.resizes.labels("direct").inc()
        self._metrics.autoresizer.resized(claim.key)
        message = f"Growing from {_size(claim.capacity)} to {_size(size)}: {verdict.detail}"
        self._manager.events.normal(CLAIMS, claim, "Resized", message)
        return plan

    def _raise_field(self, target: Target, plan: GrowthPlan, size: int) -> GrowthPlan:
        assert plan.field  # Without one, no claim of a target is due.
        try:
            self._manager.api.patch(target.kind, target.name, plan.field.patch(size), target.namespace, style="json")
        except ApiError as error:
            self._metrics.autoresizer.api_failures.inc()
            if isinstance(error, _PASSING) or (isinstance(error, Invalid) and self._field_changed(target, plan.field)):
                return _postponed(plan, error)
            fault = _fault(target, error)
            return plan.refused(State.TARGET_FAILED, fault.detail, fault.fix)
        self._metrics.resizes.labels("operator").inc()
        for verdict in plan.verdicts:
            if verdict.state is State.DUE:
                self._metrics.patched(verdict.claim, target, succeeded=True)
            if verdict.settings and verdict.claim.capacity < size:
                self._metrics.autoresizer.resized(verdict.claim.key)
                self._mark(verdict, size)
                cause = verdict.detail if verdict.state is State.DUE else f"pvc/{plan.due[0].claim.name} shares it"
                path = plan.field.path or target.path
                message = f"Raised {path} of {target} from {_size(plan.field.size)} to {_size(size)}: {cause}"
                self._manager.events.normal(CLAIMS, verdict.claim, "ResizedCR", message)
        return plan

    def _field_changed(self, target: Target, field: Field) -> bool:
        """A failed test and a refused value both come back as 422."""
        current = self._read_field(target)
        return not isinstance(current, Field) or current.patch(0) != field.patch(0)

    def _mark(self, verdict: Verdict, size: int) -> None:
        claim = verdict.claim
        patch = {
            "metadata": {"uid": claim.metadata.uid, "annotations": growth.markers(verdict, size, self._clock.now())}
        }
        try:
            # The target has been raised, and the mode may have changed since.
            self._claims.assume(self._manager.housekeeping.patch(CLAIMS, claim.name, patch, claim.namespace))
        except ApiError as error:
            self._metrics.autoresizer.api_failures.inc()
            # The target itself records when it was raised, so the cooldown holds without the markers.
            log.warning("cannot mark a claim as resized", extra={"key": claim.key, "error": str(error)})

    def _read_field(self, target: Target) -> Field | TargetFault:
        try:
            return field_of(
                target, self._manager.api.with_options(attempts=1).find(target.kind, target.name, target.namespace)
            )
        except ApiError as error:
            self._metrics.autoresizer.api_failures.inc()
            return _fault(target, error)

    def _claim_changed(self, old: VolumeClaim | None, new: VolumeClaim | None) -> None:
        if old and not new:
            self._metrics.forget(old)


def _postponed(plan: GrowthPlan, error: ApiError) -> GrowthPlan:
    """The next pass plans on what is there by then. Raising would cost the other claims this one."""
    log.info("postponed an expansion", extra={"key": plan.due[0].claim.key, "error": str(error)})
    return GrowthPlan(plan.verdicts)


def _fault(target: Target, error: ApiError) -> TargetFault:
    # Admission webhooks answer 403 too. Only RBAC words it this way.
    if isinstance(error, Forbidden) and " cannot " in str(error) and " in API group " in str(error):
        return forbidden(target)
    return TargetFault(f"cannot patch {target}: {error}", "Check the operator, and its rules for this field")


# Points the claim webhook at the managed namespaces.


_NAME = "coloc-volumes"
# The chart's webhook matches no namespace. The one that works is a copy, so Helm and the controller share no field.
_PATTERN, LIVE = "pattern.volumes.coloc.dev", "size.volumes.coloc.dev"


class _ClaimWebhooks(Object, frozen=True):
    """The MutatingWebhookConfiguration for claims."""

    webhooks: tuple[Json, ...] = ()

    def hook(self, name: str) -> Json | None:
        return next((hook for hook in self.webhooks if hook["name"] == name), None)


class ClaimWebhookConfig:
    """Keeps that webhook for the managed namespaces, for as long as there is a source of statistics."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._cache = manager.cache(MUTATING_WEBHOOKS.into(_ClaimWebhooks), fields=f"metadata.name={_NAME}")
        queue = manager.reconciler("volumes-webhook", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration = self._cache.get(_NAME)
        if configuration is None or not (pattern := configuration.hook(_PATTERN)):
            return
        hooks, wanted = {hook["name"]: hook for hook in configuration.webhooks}, [pattern]
        if self._manager.config.volumes.has_source:
            wanted += with_foreign_terms([self._live(pattern)], hooks)
        if {hook["name"]: hook for hook in wanted} != hooks:
            patch = guarded(configuration, {"webhooks": wanted})
            self._cache.assume(self._manager.housekeeping.patch(self._cache.kind, _NAME, patch))

    def _live(self, pattern: Json) -> Json:
        tests = {"NotIn": SYSTEM_NAMESPACES, "In": self._manager.config.volumes.namespaces}
        terms = [
            {"key": NAME_LABEL, "operator": operator, "values": sorted(names)}
            for operator, names in tests.items()
            if names
        ]
        live = pattern | {"name": LIVE, "namespaceSelector": {"matchExpressions": terms}}
        return self._manager.certificates.addressed(live)


# Creates a claim at the size of its group, if it asks for that.


class ClaimWebhook:
    """The admission webhook for `initial-resize-group-by`. It answers from the caches, and refuses nothing."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._storage_classes = manager.cache(STORAGE_CLASSES)
        self._claims = manager.cache(CLAIMS).index(lambda claim: (claim.namespace,))
        self._limit_ranges = manager.cache(LIMIT_RANGES).index(lambda each: (each.namespace,))
        self._quotas = manager.quotas_in_namespace
        manager.webhook.serve("/claim-size", self.review, webhook=LIVE)
        ClaimWebhookConfig(manager)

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


def start(manager: Manager) -> None:
    Resizer(manager)
    ClaimWebhook(manager)
