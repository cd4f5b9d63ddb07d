"""Starts Migrations within the limits, drives them, and hands everything back however they end."""

import contextlib
from collections.abc import Callable
from datetime import timedelta

from coloc.api import ApiError, NotFound
from coloc.kube.objects import Key, Object, Owner, Pod
from coloc.migration import demand, plan, pod_patches, reads, rollback
from coloc.migration.model import (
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
)
from coloc_controller.migration import lender, live, reserve, surge
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.migration.move import Move, Waiting

_STRATEGIES: dict[str, Callable[[Move], None]] = {
    Strategy.SURGE: surge.advance,
    Strategy.RESERVE: reserve.advance,
    Strategy.LIVE: live.advance,
}
# Owners, budgets, VMs and Events are not watched: that would cost memory all the time, for the sake of a rare move.
_POLL_SECONDS = 1.0
_BRIEF_SECONDS = 3  # A wait that every migration begins with is worth no message until then.


class MigrationReconciler:
    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        # One worker, so that two migrations cannot both take the last place under a limit.
        self._queue = caches.manager.reconciler("migration", self.reconcile, self._oldest_first)
        caches.migrations.on_change(self._migration_changed)
        caches.pods.on_change(self._pod_changed)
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
                move.set(message=f"waiting for {waiting}")
            move.save()
            if not move.migration.running:
                return None
            return _POLL_SECONDS / 10 if brief else _POLL_SECONDS
        except NotFound:  # Something went between the read and the write.
            return _POLL_SECONDS

    def _start(self, move: Move) -> None:
        migration, caches = move.migration, self._caches
        if migration.cancelled:
            return self._finish(move, Phase.CANCELLED, "Cancelled", "cancelled before it started")
        move.set(phase=Phase.PENDING)
        try:
            self._check_enforcing()
            if migration.spec.subject.kind == SubjectKind.POD:  # A long queue then costs no calls.
                self._await_turn(migration, caches.pods.get(migration.spec.subject.name, migration.namespace))
            seen = reads.read_inputs(move.api, migration.namespace, migration.spec.subject)
            source = seen.source.pod
            self._await_turn(migration, source)
            planned = plan.make(migration.spec, seen, caches.nodes.list(), caches.config)
        except Impossible as error:
            return self._finish(move, Phase.FAILED, error.reason, str(error))
        owner = source.controller
        if seen.instance:
            owner = Owner("kubevirt.io/v1", "VirtualMachineInstance", seen.instance.name, seen.instance.metadata.uid)
        move.hold(True)
        move.set(owner=owner, strategy=planned.strategy)
        move.set_condition("Finished", False, Phase.RUNNING)
        move.save(
            phase=Phase.RUNNING,
            step=Step.PREPARING,
            message="",
            start_time=move.moment,
            deadline=move.moment + timedelta(seconds=int(planned.timeout) + 1),
            source=PodRef(source.name, source.metadata.uid, source.spec.node_name),
            replicas=seen.owner["spec"].get("replicas", 0) if seen.owner else 0,
            newest_siblings=move.newest_siblings(),
            grace_seconds=planned.grace_seconds,
            live_migration=migration.follows,
            source_size=planned.source_size,
            target_size=planned.source_size,
            enlarged=planned.enlarged,
            quotas=tuple(sorted(demand.counting(seen.quotas, seen.source))),
            warnings=planned.warnings,
        )
        because = f", because {planned.no_overlap}" if planned.no_overlap else ""
        subject = migration.spec.subject
        return move.tell("Started", f"Moving {subject} off {source.spec.node_name} by {planned.strategy}{because}")

    def _await_turn(self, migration: Migration, pod: Pod | None) -> None:
        if pod is None:
            return
        config, running = self._caches.config, self._caches.in_phase[Phase.RUNNING]
        neighbours = [each for each in running if each.namespace == migration.namespace]
        # One at a time, or nothing would say which of an owner's new pods replaces which.
        owners = {owner.uid for owner in pod.metadata.owner_references}
        if rival := next((each for each in neighbours if each.status.owner.uid in owners), None):
            raise Waiting(f"migration/{rival.name} of the same workload")
        if len(neighbours) >= config.max_per_namespace:
            raise Waiting("its turn in the namespace (migration.maxPerNamespace)")
        if migration.follows:
            return  # KubeVirt has limits of its own.
        for node in filter(None, (pod.spec.node_name, migration.spec.target_node)):
            if sum(node in (each.status.source.node, each.spec.target_node) for each in running) >= config.max_per_node:
                raise Waiting(f"its turn on {node} (migration.maxPerNode)")

    def _advance(self, move: Move) -> None:
        strategy = move.status.strategy
        following = strategy == Strategy.LIVE and live.must_follow(move) and not self._expired(move)
        # Once the source of a surge is going, the only way is forward.
        too_late = strategy == Strategy.SURGE and not move.source_stays and move.party.replaced
        if move.migration.cancelled and not (following or too_late):
            return move.save(step=Step.ENDING, outcome=Phase.CANCELLED, reason="Cancelled", message="cancelled")
        try:
            self._check_enforcing()
            try:
                _STRATEGIES[strategy](move)
            except (Waiting, ApiError) as hitch:  # A call that keeps failing must not keep the loan open either.
                if not self._expired(move):
                    raise
                raise Impossible("TimedOut", f"timed out waiting for {hitch}") from None
        except Impossible as error:
            return move.save(step=Step.ENDING, outcome=Phase.FAILED, reason=error.reason, message=str(error))
        return self._succeed(move)

    def _check_enforcing(self) -> None:
        if self._caches.manager.config.observing:
            raise Impossible("Observing", "the controller only observes (mode: observe)")

    def _expired(self, move: Move) -> bool:
        overdue = move.now - (move.status.deadline or move.migration.created).timestamp()
        if overdue <= 0:
            return False
        move.look_again()  # The source may have been evicted just now, and then gets its grace period.
        return move.source_stays or overdue > move.status.grace_seconds

    def _succeed(self, move: Move) -> None:
        moved = f"moved from {move.status.source.node} to {move.status.replacement.node}"
        move.save(step=Step.ENDING, outcome=Phase.SUCCEEDED, reason="Moved", message=moved)

    def _end(self, move: Move) -> None:
        move.look_again()
        if move.now > (move.status.deadline or move.moment).timestamp() + 2 * move.status.grace_seconds:
            lender.take_back(move)  # A rollback that is stuck must not keep the loan open.
        if move.status.strategy == Strategy.LIVE and move.status.outcome != Phase.SUCCEEDED and live.abort(move):
            self._succeed(move)
        pods = [each.pod for each in move.marked]
        surplus = [pod for pod in pods if rollback.is_surplus(move.migration, pod, source_stays=move.source_stays)]
        # Before the source is back in its ReplicaSet, which would otherwise choose the copy to delete.
        for pod in surplus:
            move.delete(pod)
        leaving = [move.source.pod] if move.source and not move.source_stays else []
        staying = [move.source.pod] if move.source and move.source_stays else []
        for pod in staying + [pod for pod in pods if pod not in surplus]:
            if pod_patches.is_marked(pod):
                with contextlib.suppress(NotFound):
                    move.patch(pod, pod_patches.restore(pod))
        for pod in surplus + leaving:
            try:
                move.await_end(pod)
            except Waiting:
                if not move.lingers(pod):  # Other migrations are waiting for this one's place.
                    raise
        lender.take_back(move)
        self._finish(move, move.status.outcome, move.status.reason, move.status.message)

    def _finish(self, move: Move, phase: str, reason: str, message: str) -> None:
        overrun = move.status.condition(OVERRUN)
        warning = overrun.message if overrun and overrun.status == "True" else ""
        if warning and phase != Phase.SUCCEEDED:
            move.set_condition(OVERRUN, False, "NotMoved")
        move.set_condition("Finished", True, phase, message)
        move.save(phase=phase, step="", outcome="", reason=reason, message=message, completion_time=move.moment)
        move.tell(phase, f"{move.migration.spec.subject}: {message}", warning=phase == Phase.FAILED)
        if warning and phase == Phase.SUCCEEDED:
            move.tell(OVERRUN, warning, warning=True)
        self._caches.ended.labels(move.status.strategy or "none", phase).inc()
        if started := move.status.start_time:
            self._caches.seconds.labels(move.status.strategy).observe(move.now - started.timestamp())

    def _retire(self, move: Move) -> float | None:
        move.hold(False)
        migration = move.migration
        left = (move.status.completion_time or migration.created).timestamp() + self._caches.config.keep_finished
        if left > move.now:
            return left - move.now
        if not migration.terminating:
            move.api.delete(MIGRATIONS, migration.name, migration.namespace, uid=migration.uid)
        return None

    def _oldest_first(self) -> list[Key]:
        return [each.key for each in sorted(self._caches.migrations.list(), key=lambda each: each.created)]

    def _migration_changed(self, old: Migration | None, new: Migration | None) -> None:
        if new:
            self._queue.add(new.key)
        if old and old.running and not (new and new.running):
            for waiting in sorted(self._caches.in_phase[Phase.PENDING], key=lambda each: each.created):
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
        changed = new or old
        for migration in self._caches.running_in[changed.namespace] if changed else ():
            self._queue.add(migration.key)
