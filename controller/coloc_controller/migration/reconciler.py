"""Starts Migrations within the limits, drives them, and cleans up after them however they end."""

import contextlib
from collections.abc import Callable
from datetime import timedelta

from coloc.api import ApiError, NotFound
from coloc.kube.objects import Key, Node, Object, Owner, Pod
from coloc.migration import admission, plan, reads, steps
from coloc.migration.api import (
    MARK,
    MIGRATIONS,
    OVERRUN,
    Impossible,
    Migration,
    Phase,
    PodRef,
    Step,
    Strategy,
    SubjectKind,
    Waiting,
)
from coloc_controller.migration import strategies
from coloc_controller.migration.move import MigrationCaches, Move
from coloc_controller.runtime.queue import Observing

_STRATEGIES: dict[str, Callable[[Move], None]] = {
    Strategy.SURGE: strategies.advance,
    Strategy.RESERVE: strategies.advance_reserve,
    Strategy.LIVE: strategies.advance_live,
}
# Owners, budgets, VMs and Events are not watched: that would cost memory all the time, for the sake of a rare move.
_POLL_SECONDS = 1.0
_SPENT_POLL_SECONDS = 10.0
_BRIEF_SECONDS = 3  # A wait that every migration begins with is worth no message until then.


class MigrationReconciler:
    """Takes each Migration from Pending to its end, and deletes it some time after."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        # One worker, so that two migrations cannot both take the last place under a limit.
        self._queue = caches.manager.reconciler("migration", self.reconcile, self._oldest_first)
        caches.migrations.on_change(self._migration_changed)
        caches.pods.on_change(self._pod_changed)
        caches.nodes.on_change(self._node_changed)
        caches.quotas.on_change(self._neighbour_changed)
        caches.live_migrations.on_change(self._neighbour_changed)

    def reconcile(self, key: Key) -> float | None:
        namespace, name = key
        migration = self._caches.migrations.get(name, namespace)
        if migration is None:
            return None
        move = Move(self._caches, migration)
        try:
            if migration.phase == Phase.PENDING:
                self._start(move)
            if move.migration.running and move.status.step != Step.ENDING:
                self._advance(move)
            if move.migration.running:
                self._end(move)
            return self._retire(move)
        except Waiting as waiting:
            started = move.status.start_time or move.moment
            brief = waiting.soon and move.now < started.timestamp() + _BRIEF_SECONDS
            if move.status.step != Step.ENDING and not brief:
                move.writer.set(message=f"waiting for {waiting}")
            move.writer.save()
            if not move.migration.running:
                return None
            return _POLL_SECONDS / 10 if brief else _POLL_SECONDS
        except NotFound:  # Something went between the read and the write.
            return _POLL_SECONDS

    def _start(self, move: Move) -> None:
        migration, caches = move.migration, self._caches
        if migration.cancelled:
            self._finish(move, Phase.CANCELLED, "Cancelled", "cancelled before it started")
            return
        move.writer.set(phase=Phase.PENDING)
        try:
            self._check_enforcing()
            if migration.spec.subject.kind == SubjectKind.POD:  # A long queue then costs no calls.
                self._await_turn(migration, caches.pods.get(migration.spec.subject.name, migration.namespace))
            inputs = reads.read_inputs(move.api, migration.namespace, migration.spec.subject)
            source = inputs.source.pod
            self._await_turn(migration, source)
            cluster = caches.cluster()
            if migration.for_eviction:
                planned = steps.decide(migration.spec, inputs, cluster, caches.config)
            else:
                planned = plan.decide(migration.spec, inputs, cluster.nodes, caches.config, cluster)
        except (Impossible, Observing) as error:
            self._finish(move, Phase.FAILED, _reason(error), str(error))
            return
        owner = source.controller
        if instance := inputs.instance:
            owner = Owner("kubevirt.io/v1", "VirtualMachineInstance", instance.name, instance.metadata.uid)
        move.writer.add_finalizer()
        move.writer.set(owner=owner, strategy=planned.strategy)
        move.writer.set_condition("Finished", False, Phase.RUNNING)
        move.writer.save(
            phase=Phase.RUNNING,
            step=Step.PREPARING,
            message="",
            start_time=move.moment,
            deadline=move.moment + timedelta(seconds=int(planned.timeout) + 1),
            source=PodRef(source.name, source.metadata.uid, source.spec.node_name),
            replicas=inputs.owner["spec"].get("replicas", 0) if inputs.owner else 0,
            newest_siblings=steps.newest_siblings(move.migration, move.pods_in_namespace),
            grace_seconds=planned.grace_seconds,
            live_migration=migration.follows,
            source_size=planned.source_size,
            target_size=planned.source_size,
            enlarged=planned.enlarged,
            quotas=tuple(sorted(admission.counting(inputs.quotas, inputs.source))),
            warnings=planned.warnings,
        )
        because = f", because {planned.no_overlap}" if planned.no_overlap else ""
        subject = migration.spec.subject
        move.writer.event("Started", f"Moving {subject} off {source.spec.node_name} by {planned.strategy}{because}")

    def _await_turn(self, migration: Migration, pod: Pod | None) -> None:
        if pod:
            caches, node = self._caches, self._caches.nodes.get(pod.spec.node_name)
            draining = node is not None and steps.is_draining(node)
            steps.check_turn(migration, pod, caches.in_phase[Phase.RUNNING], caches.config, draining=draining)

    def _advance(self, move: Move) -> None:
        strategy = move.status.strategy
        following = strategy == Strategy.LIVE and strategies.must_follow(move) and not self._expired(move)
        # Once the source of a surge is going, the only way is forward.
        too_late = strategy == Strategy.SURGE and not move.pods.source_stays and move.pods.counted.replaced
        if move.migration.cancelled and not (following or too_late):
            move.writer.save(step=Step.ENDING, outcome=Phase.CANCELLED, reason="Cancelled", message="cancelled")
            return
        try:
            self._check_enforcing()
            self._run_strategy(move)
        except (Impossible, Observing) as error:
            move.writer.save(step=Step.ENDING, outcome=Phase.FAILED, reason=_reason(error), message=str(error))
            return
        self._succeed(move)

    def _run_strategy(self, move: Move) -> None:
        try:
            _STRATEGIES[move.status.strategy](move)
        except (Waiting, ApiError) as error:  # A call that keeps failing must not keep the loan open either.
            if self._expired(move):
                raise Impossible("TimedOut", f"timed out waiting for {error}") from None
            raise

    def _check_enforcing(self) -> None:
        """A migration that only waits makes no write that could be refused, and must fail all the same."""
        if self._caches.manager.config.observing:
            raise Observing

    def _expired(self, move: Move) -> bool:
        if move.now <= plan.deadline(move.migration):
            return False
        move.pods.refresh()  # The source may have been evicted just now, and then gets its grace period.
        return plan.has_expired(move.migration, move.now, source_stays=move.pods.source_stays)

    def _succeed(self, move: Move) -> None:
        moved = f"moved from {move.status.source.node} to {move.status.replacement.node}"
        move.writer.save(step=Step.ENDING, outcome=Phase.SUCCEEDED, reason="Moved", message=moved)

    def _end(self, move: Move) -> None:
        move.pods.refresh()
        if plan.rollback_is_stuck(move.migration, move.now):
            strategies.take_back(move)  # A rollback that is stuck must not keep the loan open.
        if move.status.strategy == Strategy.LIVE and move.status.outcome != Phase.SUCCEEDED and strategies.abort(move):
            self._succeed(move)
        marked = [each.pod for each in move.pods.marked]
        if move.pods.crowded:  # A copy that a tenant hides behind dead pods would stay, above the quota.
            listed, cached = {pod.key for pod in marked}, self._caches.pods_of(move.migration).stand_ins
            marked += [pod for pod in cached if pod.key not in listed]
        source = move.pods.source.pod if move.pods.source else None
        planned = steps.plan(move.migration, source, marked)
        for pod in planned.delete:
            move.rollback_pod_writer.delete(pod)
        for pod in planned.restore:
            with contextlib.suppress(NotFound):
                move.rollback_pod_writer.restore(pod)
        for pod in planned.await_end:
            try:
                move.rollback_pod_writer.await_end(pod)
            except Waiting:
                # Other migrations are waiting for this one's place.
                if not plan.lingers(move.status, pod, self._caches.config, move.now):
                    raise
        strategies.take_back(move)
        self._finish(move, move.status.outcome, move.status.reason, move.status.message)

    def _finish(self, move: Move, phase: str, reason: str, message: str) -> None:
        overrun = move.status.condition(OVERRUN)
        warning = overrun.message if overrun and overrun.status == "True" else ""
        if warning and phase != Phase.SUCCEEDED:
            move.writer.set_condition(OVERRUN, False, "NotMoved")
        move.writer.set_condition("Finished", True, phase, message)
        move.writer.save(phase=phase, step="", outcome="", reason=reason, message=message, completion_time=move.moment)
        move.writer.event(phase, f"{move.migration.spec.subject}: {message}", warning=phase == Phase.FAILED)
        if warning and phase == Phase.SUCCEEDED:
            move.writer.event(OVERRUN, warning, warning=True)
        self._caches.ended.labels(move.status.strategy or "none", phase).inc()
        if started := move.status.start_time:
            self._caches.seconds.labels(move.status.strategy).observe(move.now - started.timestamp())

    def _retire(self, move: Move) -> float | None:
        move.writer.remove_finalizer()
        migration = move.migration
        seconds_left = plan.kept_until(migration, self._caches.config) - move.now
        if seconds_left > 0:
            return seconds_left
        source = self._caches.pods.get(move.status.source.name, migration.namespace)
        if steps.is_spent(migration, source, self._caches.nodes.get(move.status.source.node)):
            return _SPENT_POLL_SECONDS
        if not migration.terminating:
            self._caches.manager.housekeeping.delete(MIGRATIONS, migration.name, migration.namespace, uid=migration.uid)
        return None

    def _oldest_first(self) -> list[Key]:
        return [each.key for each in sorted(self._caches.migrations.list(), key=lambda each: each.created)]

    def _migration_changed(self, old: Migration | None, new: Migration | None) -> None:
        if new:
            self._queue.add(new.key)
        if old and old.running and not (new and new.running):
            # Other namespaces first, so that one tenant's long queue cannot take every place that comes free.
            pending = self._caches.in_phase[Phase.PENDING]
            for waiting in sorted(pending, key=lambda each: (each.namespace == old.namespace, each.created)):
                self._queue.add(waiting.key)

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        if old and new and steps.is_draining(new) and not steps.is_draining(old):
            for waiting in self._caches.in_phase[Phase.PENDING]:
                self._queue.add(waiting.key)

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        pod = new or old
        if pod is None or pod.namespace not in self._caches.running_in:
            return
        owners = {owner.uid for owner in pod.metadata.owner_references}
        for migration in self._caches.running_in[pod.namespace]:
            if pod.labels.get(MARK) == migration.uid or migration.status.owner.uid in owners:
                self._queue.add(migration.key)

    def _neighbour_changed(self, old: Object | None, new: Object | None) -> None:
        if changed := new or old:
            for migration in self._caches.running_in[changed.namespace]:
                self._queue.add(migration.key)


def _reason(error: Impossible | Observing) -> str:
    return error.reason if isinstance(error, Impossible) else "Observing"
