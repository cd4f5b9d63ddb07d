"""Starts Migrations within the limits, drives them, cleans up however they end, and deletes them some time after."""

import contextlib
from datetime import timedelta

from prometheus_client import Counter, Gauge, Histogram

from coloc.api import ApiError, NotFound
from coloc.kube.objects import Key, Node, Object, Pod
from coloc.migration import plan, reads, steps
from coloc.migration.api import (
    MARK,
    MIGRATIONS,
    OVERRUN,
    Impossible,
    Migration,
    Phase,
    Step,
    Strategy,
    SubjectKind,
    Waiting,
)
from coloc_controller.migration import strategies
from coloc_controller.migration.move import MigrationCaches, Move
from coloc_controller.runtime.queue import Observing

# Owners, budgets, VMs and Events are not watched: that would cost memory all the time, for the sake of a rare move.
_POLL_SECONDS = 1.0
_SPENT_POLL_SECONDS = 10.0
_BRIEF_SECONDS = 3  # A wait that every migration begins with is worth no message until then.


class MigrationReconciler:
    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        # One worker, so that two migrations cannot both take the last place under a limit.
        self._queue = caches.manager.reconciler("migration", self.reconcile, self._oldest_first)
        self._queue.watch(caches.pods, self._concerning)
        self._queue.watch(caches.quotas, self._running_beside)
        self._queue.watch(caches.live_migrations, self._running_beside)
        caches.migrations.on_change(self._migration_changed)
        caches.nodes.on_change(self._node_changed)

        registry = caches.manager.registry
        self._ended = Counter("coloc_migrations_ended", "Migrations ended.", ("strategy", "phase"), registry=registry)
        self._seconds = Histogram(
            "coloc_migration_seconds",
            "From a migration's start to its end.",
            ("strategy",),
            buckets=(1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600),
            registry=registry,
        )
        active = Gauge("coloc_migrations", "Migrations that have not ended.", ("phase",), registry=registry)
        active.labels(Phase.PENDING).set_function(lambda: len(caches.in_phase[Phase.PENDING]))
        active.labels(Phase.RUNNING).set_function(lambda: len(caches.in_phase[Phase.RUNNING]))
        lending = Gauge("coloc_quotas_lending", "ResourceQuotas with an open loan.", registry=registry)
        lending.set_function(lambda: len(list(caches.lending)))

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
                self._clean_up(move)
            return self._retire(move)
        except Waiting as waiting:
            started = move.status.start_time or move.moment
            brief = waiting.soon and move.now < started.timestamp() + _BRIEF_SECONDS
            if move.status.step != Step.ENDING and not brief:
                move.set(message=f"waiting for {waiting}")
            move.save()
            if not move.migration.running:
                return None
            return _POLL_SECONDS / 10 if brief else _POLL_SECONDS
        except NotFound:  # Something went between the read and the write.
            return _POLL_SECONDS

    def _start(self, move: Move) -> None:
        migration, caches = move.migration, self._caches
        subject = migration.spec.subject
        if migration.cancelled:
            self._finish(move, Phase.CANCELLED, "Cancelled", "cancelled before it started")
            return
        move.set(phase=Phase.PENDING)
        try:
            self._check_enforcing()
            # First by the cache, so that a long queue costs no calls.
            if subject.kind == SubjectKind.POD and (cached := caches.pods.get(subject.name, migration.namespace)):
                self._check_turn(migration, cached)
            inputs = reads.read_inputs(move.api, migration.namespace, subject)
            self._check_turn(migration, inputs.source.pod)
            cluster = caches.cluster()
            if migration.for_eviction:
                planned = plan.decide_for_eviction(migration.spec, inputs, cluster, caches.config)
            else:
                planned = plan.decide(migration.spec, inputs, cluster.nodes, caches.config, cluster)
        except (Impossible, Observing) as error:
            self._finish(move, Phase.FAILED, _reason(error), str(error))
            return
        move.set_finalizer(present=True)
        move.status = planned.status
        move.set_condition("Finished", False, Phase.RUNNING)
        move.save(
            start_time=move.moment,
            deadline=move.moment + timedelta(seconds=int(planned.timeout) + 1),
            newest_siblings=steps.newest_siblings(move.migration, move.pods_in_namespace),
            live_migration=migration.follows,
        )
        move.event("Started", f"Moving {subject} off {move.status.source.node} by {planned.strategy_and_why}")

    def _check_turn(self, migration: Migration, source: Pod) -> None:
        caches = self._caches
        home = caches.nodes.get(source.spec.node_name)
        steps.check_turn(migration, source, home, caches.in_phase[Phase.RUNNING], caches.config)

    def _check_enforcing(self) -> None:
        """A migration that only waits makes no write that could be refused, and must fail all the same."""
        if self._caches.manager.config.observing:
            raise Observing

    def _advance(self, move: Move) -> None:
        if move.migration.cancelled and strategies.may_cancel(move):
            _end_as(move, Phase.CANCELLED, "Cancelled", "cancelled")
            return
        try:
            self._check_enforcing()
            strategies.advance(move)
        except (Impossible, Observing) as error:
            _end_as(move, Phase.FAILED, _reason(error), str(error))
        except (Waiting, ApiError) as error:  # A call that keeps failing must not keep the loan open either.
            if not move.has_expired():
                raise
            _end_as(move, Phase.FAILED, "TimedOut", f"timed out waiting for {error}")
        else:
            _end_as_moved(move)

    def _clean_up(self, move: Move) -> None:
        move.refresh()
        if steps.rollback_is_stuck(move.migration, move.now):
            strategies.repay(move)  # It must not keep the loan open.
        if move.status.strategy == Strategy.LIVE and move.status.outcome != Phase.SUCCEEDED:
            has_moved = strategies.abort_live(move)
            if has_moved:
                _end_as_moved(move)
        marked = move.all_marked()
        cleanup = steps.cleanup(move.migration, move.source, marked)
        for pod in cleanup.delete:
            move.delete(pod)
        for pod in cleanup.restore:
            with contextlib.suppress(NotFound):
                move.restore(pod)
        for pod in cleanup.await_end:
            try:
                move.await_end(pod)
            except Waiting:
                # Other migrations are waiting for this one's place.
                if not steps.lingers(move.status, pod, self._caches.config, move.now):
                    raise
        strategies.repay(move)
        self._finish(move, move.status.outcome, move.status.reason, move.status.message)

    def _finish(self, move: Move, phase: str, reason: str, message: str) -> None:
        if move.migration.overrun and phase != Phase.SUCCEEDED:
            move.set_condition(OVERRUN, False, "NotMoved")
        move.set_condition("Finished", True, phase, message)
        move.save(phase=phase, step="", outcome="", reason=reason, message=message, completion_time=move.moment)
        move.event(phase, f"{move.migration.spec.subject}: {message}", warning=phase == Phase.FAILED)
        if move.migration.overrun:
            move.event(OVERRUN, move.migration.overrun, warning=True)
        self._ended.labels(move.status.strategy or "none", phase).inc()
        if started := move.status.start_time:
            self._seconds.labels(move.status.strategy).observe(move.now - started.timestamp())

    def _retire(self, move: Move) -> float | None:
        move.set_finalizer(present=False)
        migration = move.migration
        seconds_left = steps.kept_until(migration, self._caches.config) - move.now
        if seconds_left > 0:
            return seconds_left
        if steps.is_spent(migration, self._caches.pods.get(move.status.source.name, move.namespace), move.home):
            return _SPENT_POLL_SECONDS
        if not migration.terminating:
            move.housekeeping.delete(MIGRATIONS, migration.name, migration.namespace, uid=migration.uid)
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
        if old and steps.is_cordoned(new) and not steps.is_cordoned(old):
            for waiting in self._caches.in_phase[Phase.PENDING]:
                self._queue.add(waiting.key)

    def _concerning(self, pod: Pod) -> list[Key]:
        if pod.namespace not in self._caches.running_in:
            return []
        mark, owners = pod.labels.get(MARK), {owner.uid for owner in pod.metadata.owner_references}
        running = self._caches.running_in[pod.namespace]
        return [each.key for each in running if each.uid == mark or each.status.owner.uid in owners]

    def _running_beside(self, changed: Object) -> list[Key]:
        return [each.key for each in self._caches.running_in[changed.namespace]]


def _end_as(move: Move, outcome: Phase, reason: str, message: str) -> None:
    move.save(step=Step.ENDING, outcome=outcome, reason=reason, message=message)


def _end_as_moved(move: Move) -> None:
    _end_as(move, Phase.SUCCEEDED, "Moved", f"moved from {move.status.source.node} to {move.status.replacement.node}")


def _reason(error: Impossible | Observing) -> str:
    return error.reason if isinstance(error, Impossible) else "Observing"
