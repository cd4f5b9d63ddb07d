"""Migrations and their loans in `status`, `explain` and `quota`, and the plans and results of `migrate`."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coloc.api import Flags, NotFound
from coloc.errors import BadInput
from coloc.kube import quantity
from coloc.kube.objects import Json, Pod, ResourceQuota
from coloc.migration import api, kubevirt
from coloc.migration.api import (
    DETACHED,
    EVICTION,
    MARK,
    MIGRATIONS,
    QUOTA_LENT,
    ROLE,
    Loan,
    Migration,
    MigrationSpec,
    Phase,
    Role,
    Step,
    Strategy,
    Subject,
    SubjectKind,
)
from coloc.migration.loans import read_ledger
from coloc.migration.plan import MigrationPlan
from coloc_plugin.output import Block, Problem, Section, Table, age, count, paragraphs, table
from coloc_plugin.session import Session

_ROWS = 5
_DOWNTIME: dict[str, str] = {
    Strategy.SURGE: "none; the old pod serves until the new one is available",
    Strategy.RESERVE: "from the old pod's eviction until the new one is ready",
    Strategy.LIVE: "none, but for a brief pause at the switch",
}


def section(session: Session, show_all: bool) -> Section:
    if not session.may_be_installed or not session.config.migration.enabled:
        return Section()
    migrations = sorted(_visible(session), key=lambda each: each.created, reverse=True)
    result = {"migrations": [data_of(each) for each in migrations]}
    # A failure stops being news once the same subject has been tried again.
    newest = {(each.namespace, each.spec.subject): each for each in reversed(migrations)}.values()
    failed = [each for each in newest if is_trouble(each)]
    active = [each for each in migrations if not each.finished and each not in failed]
    notable = failed + sorted(active, key=lambda each: not each.running)
    shown = notable[:_ROWS]
    if show_all:
        shown = notable + [each for each in migrations if each not in notable]
    if not shown:
        return Section(data=result)
    rows = [_row(each, session.clock.now()) for each in shown]
    blocks: list[Block] = [Table(("MIGRATION", "SUBJECT", "FROM", "TO", "AGE", "STATE"), rows)]
    if len(notable) > len(shown):
        blocks.append(f"... and {len(notable) - len(shown)} more: kubectl get migrations -A")
    for each in shown:
        if each.status.holds(QUOTA_LENT):
            blocks.append(f"{each.namespace}/{each.name} has borrowed {_borrowed(each.status.loans)}.")
    return Section(blocks, result, [f"{count(len(failed), 'migration')} failed"] if failed else [])


def _visible(session: Session) -> list[Migration]:
    try:
        migrations, _ = session.cluster.visible(lambda namespace: session.cluster.list(MIGRATIONS, namespace))
    except NotFound:
        return []
    if migrations is None:
        session.lacks("the permission to list migrations")
    return migrations or []


def _row(migration: Migration, now: float) -> tuple[object, ...]:
    state = state_of(migration) or migration.phase
    return (
        f"{migration.namespace}/{migration.name}",
        migration.spec.subject,
        migration.status.source.node or "-",
        _destination(migration) or "-",
        age(migration.created, now),
        Problem(state) if is_trouble(migration) else state,
    )


def pod(session: Session, pod: Pod) -> Section:
    if not api.is_marked(pod):
        return Section()
    listed = session.cluster.try_list(MIGRATIONS, pod.namespace, permission="list migrations")
    if listed is None:
        return Section(["It is part of a migration."])
    found = next((each for each in listed if each.running and each.uid == pod.labels.get(MARK)), None)
    if found is None:
        return Section([Problem("Its migration has ended. The controller hands it back, or `kubectl coloc release`.")])
    lines = [f"It is the {pod.annotations.get(ROLE, Role.REPLACEMENT)} of migration/{found.name}: {state_of(found)}."]
    if DETACHED in pod.annotations:
        lines.append("It has left its ReplicaSet, and serves until its replacement is available.")
    if api.is_gated(pod):
        lines.append(f"The gate {MARK} holds it until the migration has steered it off {found.status.source.node}.")
    return Section(lines, {"migration": data_of(found)})


def migration(session: Session, name: str) -> Section:
    found = session.cluster.get(MIGRATIONS, name, session.namespace)
    return Section(list(_explanation(session, found)), {"migration": data_of(found)})


def _explanation(session: Session, found: Migration) -> Iterator[str]:
    status = found.status
    state = state_of(found)
    if not found.finished:
        state = f"{found.phase}, {state}" if state else found.phase
    headline = f"migration/{found.name} of {found.spec.subject}: {state}."
    yield Problem(headline) if is_trouble(found) else headline
    if found.for_eviction:
        yield f"  Cause:     an eviction from {found.annotations[EVICTION]}"
    if status.strategy:
        yield f"  Strategy:  {status.strategy}"
        yield f"  From:      pod/{status.source.name} on {status.source.node}"
        new = f"pod/{status.replacement.name} on " if status.replacement.name else ""
        yield f"  To:        {new}{_destination(found) or 'another node'}"
        returned = "" if status.holds(QUOTA_LENT) else ", returned"
        yield f"  Loans:     {_borrowed(status.loans) + returned if status.loans else 'none'}"
    if found.running and status.deadline:
        yield f"  Deadline:  {status.deadline:%Y-%m-%d %H:%M:%S %Z}"
    yield from (Problem(f"  Warning:   {warning}") for warning in _warnings(found))
    if not found.finished and session.controller_is_down:
        yield Problem("No controller is running. It goes on when one is back; `kubectl coloc release` rolls it back.")


def open_loans(quotas: Sequence[ResourceQuota]) -> Section:
    rows: list[tuple[str, ...]] = []
    loans: list[Json] = []
    unreadable = []
    for quota in quotas:
        try:
            ledger = read_ledger(quota)
        except BadInput as error:
            unreadable.append(Problem(f"In {quota.namespace}, {error}."))
            continue
        name = f"{quota.namespace}/{quota.name}"
        for entry in ledger.loans:
            rows += [
                (name, key, ledger.hard[key].original, lent, entry.migration) for key, lent in entry.amounts.items()
            ]
            where = {"namespace": quota.namespace, "quota": quota.name, "migration": entry.migration}
            loans.append(where | {"amounts": quantity.amounts(entry.amounts)})
    tables = [Table(("LOAN FROM", "RESOURCE", "OWN LIMIT", "LENT", "TO MIGRATION"), rows)] if rows else []
    return Section([*tables, *unreadable], {"loans": loans}, ["a loan ledger is unreadable"] if unreadable else [])


def state_of(migration: Migration) -> str:
    status = migration.status
    if status.step == Step.ENDING:
        return "handing back" if status.outcome == Phase.SUCCEEDED else f"rolling back: {status.message}"
    return f"{migration.phase}: {status.message}" if migration.finished else status.message


def is_trouble(migration: Migration) -> bool:
    return Phase.FAILED in (migration.phase, migration.status.outcome)


def _destination(migration: Migration) -> str:
    status = migration.status
    return status.replacement.node or status.reserved_node or migration.spec.target_node


def _warnings(migration: Migration) -> list[str]:
    return [each for each in (*migration.status.warnings, migration.overrun) if each]


def _borrowed(loans: Sequence[Loan]) -> str:
    return "; ".join(f"{quantity.joined(loan.amounts)} from resourcequota/{loan.quota}" for loan in loans)


def data_of(migration: Migration) -> Json:
    status = migration.status
    return {
        "namespace": migration.namespace,
        "name": migration.name,
        "subject": migration.spec.subject.data,
        "phase": migration.phase,
        "strategy": status.strategy or None,
        "sourceNode": status.source.node or None,
        "targetNode": _destination(migration) or None,
        "reason": status.reason or None,
        "message": status.message,
        "loans": status.loans,
        "warnings": _warnings(migration),
    }


@dataclass(frozen=True, slots=True)
class Proposal:
    """A migration that has been planned but not yet created."""

    namespace: str
    spec: MigrationSpec
    plan: MigrationPlan
    loans: Sequence[Loan]
    warnings: Sequence[str]

    @property
    def data(self) -> Json:
        return {
            "namespace": self.namespace,
            "subject": self.spec.subject.data,
            "sourceNode": self.plan.status.source.node,
            "targetNode": self.spec.target_node or None,
            "strategy": self.plan.status.strategy,
            "downtime": _DOWNTIME[self.plan.status.strategy],
            "loans": self.loans,
            "warnings": self.warnings,
        }

    def lines(self) -> Iterator[str]:
        status = self.plan.status
        yield f"Move {self.spec.subject} from {status.source.node} to {self.spec.target_node or 'another node'}."
        yield f"  Strategy:  {self.plan.strategy_and_why}"
        yield f"  Downtime:  {_DOWNTIME[status.strategy]}"
        yield f"  Loans:     {_borrowed(self.loans) or 'none needed'}"
        yield f"  Timeout:   {self.plan.timeout}"
        yield from (Problem(f"  Warning:   {warning}") for warning in self.warnings)

    def row(self) -> tuple[object, ...]:
        downtime = "until ready" if self.plan.no_overlap else "none"
        return self.namespace, self.spec.subject, self.plan.status.strategy, downtime, _borrowed(self.loans) or "-"


@dataclass(frozen=True, slots=True)
class Unmovable:
    """A pod or VM that has to stay on its node, and why."""

    namespace: str
    subject: Subject
    reason: str
    message: str

    @property
    def data(self) -> Json:
        subject = self.subject.data
        return {"namespace": self.namespace, "subject": subject, "reason": self.reason, "message": self.message}

    def row(self) -> tuple[object, ...]:
        return self.namespace, self.subject, self.message


@dataclass(frozen=True, slots=True)
class NodePlan:
    """What is moving off a node already, what will, and what cannot."""

    node: str
    under_way: list[Migration]
    proposals: list[Proposal]
    stays: list[Unmovable]

    def lines(self, to: str) -> list[str]:
        if self.proposals:
            moves = table(("NAMESPACE", "MOVES", "STRATEGY", "DOWNTIME", "LOANS"), map(Proposal.row, self.proposals))
            lines = [f"Cordon {self.node}, and move these to {to or 'other nodes'}:", "", *moves]
        else:
            lines = [f"Cordon {self.node}. Nothing on it can move."]
        stays = table(("NAMESPACE", "STAYS", "BECAUSE"), map(Unmovable.row, self.stays)) if self.stays else []
        warnings = [Problem(f"Warning: {p.spec.subject}: {text}") for p in self.proposals for text in p.warnings]
        return paragraphs(lines, stays, warnings)


@dataclass(frozen=True, slots=True)
class NodeResult:
    """What is left on a node after its migrations, and the command that removes it."""

    node: str
    moved: int
    left: Sequence[Unmovable]
    drain: str | None  # None if all that is left belongs to the node.

    @classmethod
    def of(cls, plan: NodePlan, ended: Sequence[Migration], pods: Sequence[Pod], flags: Flags) -> "NodeResult":
        """`pods` are those on the node now."""
        causes = {(each.namespace, each.subject): (each.reason, each.message) for each in plan.stays}
        for each in ended:
            message = f"its migration ended: {each.status.message}"
            causes[each.namespace, each.spec.subject] = each.status.reason, message
        arrived = "Arrived", "it came after the plan was made"
        left = [Unmovable(*key, *causes.get(key, arrived)) for key in subjects_of(pods)]
        moved = sum(each.phase == Phase.SUCCEEDED for each in ended)
        return cls(plan.node, moved, left, _drain_command(plan.node, pods, flags))

    @property
    def data(self) -> Json:
        left = [each.data for each in self.left]
        return {"name": self.node, "moved": self.moved, "left": left, "command": self.drain}

    def lines(self) -> Iterator[str]:
        yield f"{self.moved} moved, and {len(self.left)} left on {self.node}."
        if not self.left:
            return
        yield from ("", *table(("NAMESPACE", "LEFT", "BECAUSE"), map(Unmovable.row, self.left)), "")
        if self.drain is None:
            yield "They belong to the node, and no drain removes them."
            return
        yield f"To evict all but the node's own pods, with downtime: {self.drain}"
        if any(each.reason == "DisruptionBudget" for each in self.left):
            yield "That waits for the disruption budgets. Add --disable-eviction to delete the pods in spite of them."


def subjects_of(pods: Sequence[Pod]) -> dict[tuple[str, Subject], Pod]:
    """What runs in these pods, by namespace and subject. A VM's attachment pods move with it."""
    found = {}
    for pod in pods:
        if pod.finished or pod.terminating or kubevirt.is_attachment(pod):
            continue
        if pod.controller and pod.controller.kind == SubjectKind.VM:
            found[pod.namespace, Subject(SubjectKind.VM, pod.controller.name)] = pod
        else:
            found[pod.namespace, Subject(SubjectKind.POD, pod.name)] = pod
    return found


def _drain_command(node: str, pods: Sequence[Pod], flags: Flags) -> str | None:
    """With the flags without which `kubectl drain` would refuse these pods."""
    unfinished = [pod for pod in pods if not (pod.finished or pod.mirror)]
    evicted = [pod for pod in unfinished if not (pod.controller and pod.controller.kind == "DaemonSet")]
    if all(pod.terminating for pod in evicted):
        return None
    needed = {
        "--ignore-daemonsets": len(evicted) < len(unfinished),
        "--force": any(pod.controller is None for pod in evicted),
        "--delete-emptydir-data": any(disk.empty_dir is not None for pod in evicted for disk in pod.spec.volumes),
    }
    return kubectl(flags, "drain", node, *(flag for flag, wanted in needed.items() if wanted))


def kubectl(flags: Flags, *words: str) -> str:
    """A command for the cluster that this one reached. Credentials are not repeated."""
    named = {"kubeconfig": flags.kubeconfig, "context": flags.context, "cluster": flags.cluster, "server": flags.server}
    return shlex.join(("kubectl", *words, *(f"--{flag}={value}" for flag, value in named.items() if value)))
