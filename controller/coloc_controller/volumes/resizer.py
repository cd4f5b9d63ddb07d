"""Statistics cannot be watched, so one pass looks at every managed claim."""

import contextlib
import logging
from functools import partial

from coloc.api import ApiError, Conflict, Forbidden, Invalid, NotFound, Unreachable
from coloc.config.volumes import VolumesConfig
from coloc.errors import ColocError
from coloc.kube import quantity
from coloc.kube.patches import guarded
from coloc.volumes import growth, reads
from coloc.volumes.groups import ClaimGroup, group_claims
from coloc.volumes.growth import GrowthPlan, GrowthPlanner
from coloc.volumes.prometheus import AmbiguousClaims
from coloc.volumes.pvc import CLAIMS, STORAGE_CLASSES, VolumeClaim
from coloc.volumes.stats import StatsByClaim
from coloc.volumes.storage_quota import StorageQuotaUsage
from coloc.volumes.target import Field, Target, TargetFault, field_of, forbidden
from coloc.volumes.verdict import WARNINGS, State, Verdict
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.observe import Observing
from coloc_controller.volumes.kubelets import Kubelets
from coloc_controller.volumes.metrics import VolumeMetrics

log = logging.getLogger(__name__)

_size = partial(quantity.written, "storage")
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
                    self._claims.note(self._manager.housekeeping.patch(CLAIMS, claim.name, patch, claim.namespace))

    def _raise_request(self, plan: GrowthPlan, size: int) -> GrowthPlan:
        [verdict] = plan.verdicts
        claim = verdict.claim
        patch = {
            "metadata": {"annotations": growth.markers(verdict, size, self._clock.now())},
            "spec": {"resources": {"requests": {"storage": _size(size)}}},
        }
        try:
            self._claims.note(self._manager.api.patch(CLAIMS, claim.name, guarded(claim, patch), claim.namespace))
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
            self._claims.note(self._manager.housekeeping.patch(CLAIMS, claim.name, patch, claim.namespace))
        except ApiError as error:
            self._metrics.autoresizer.api_failures.inc()
            # The target itself records when it was raised, so the cooldown holds without the markers.
            log.warning("cannot mark a claim as resized", extra={"key": claim.key, "error": str(error)})

    def _read_field(self, target: Target) -> Field | TargetFault:
        try:
            return field_of(target, self._manager.api.but(attempts=1).find(target.kind, target.name, target.namespace))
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
