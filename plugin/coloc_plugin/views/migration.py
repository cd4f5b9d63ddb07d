"""Migrations and their loans, as `status`, `explain` and the other commands show them."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coloc.api import ApiError, Flags, NotFound, Unreachable
from coloc.errors import BadInput
from coloc.kube import quantity
from coloc.kube.fit import Cluster
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.objects import Json, Node, Pod, ResourceQuota
from coloc.migration import admission, api, kubevirt, placement, plan, reads
from coloc.migration.api import (
    DETACHED,
    EVICTION,
    MARK,
    MIGRATIONS,
    OVERRUN,
    ROLE,
    Impossible,
    Loan,
    Migration,
    MigrationSpec,
    Phase,
    Role,
    Step,
    Subject,
    SubjectKind,
    WholePod,
)
from coloc.migration.loans import read
from coloc.migration.plan import MigrationPlan
from coloc_plugin.output import Problem, Section, age, count, table
from coloc_plugin.session import Session

# How a migration reads, wherever it is shown.


def state_of(migration: Migration) -> str:
    status = migration.status
    if status.step == Step.ENDING:
        return "handing back" if status.outcome == Phase.SUCCEEDED else f"rolling back: {status.message}"
    return f"{migration.phase}: {status.message}" if migration.finished else status.message


def is_trouble(migration: Migration) -> bool:
    return Phase.FAILED in (migration.phase, migration.status.outcome)


def overrun(migration: Migration) -> str:
    condition = migration.status.condition(OVERRUN)
    return condition.message if condition and condition.status == "True" else ""


def destination(migration: Migration) -> str:
    status = migration.status
    return status.replacement.node or status.reserved_node or migration.spec.target_node


def data(migration: Migration) -> Json:
    status, subject = migration.status, migration.spec.subject
    return {
        "namespace": migration.namespace,
        "name": migration.name,
        "subject": {"kind": subject.kind, "name": subject.name},
        "phase": migration.phase,
        "strategy": status.strategy or None,
        "sourceNode": status.source.node or None,
        "targetNode": destination(migration) or None,
        "reason": status.reason or None,
        "message": status.message,
        "loans": status.loans,
        "warnings": [*status.warnings, *filter(None, [overrun(migration)])],
    }


# What a migration would do, worked out as the controller will, and how that is shown.


@dataclass(frozen=True, slots=True)
class Proposal:
    """A migration that has been planned but not yet created."""

    namespace: str
    spec: MigrationSpec
    node: str
    plan: MigrationPlan
    loans: Sequence[Loan]
    warnings: Sequence[str]

    @property
    def data(self) -> Json:
        return {
            "namespace": self.namespace,
            "subject": {"kind": self.spec.subject.kind, "name": self.spec.subject.name},
            "sourceNode": self.node,
            "targetNode": self.spec.target_node or None,
            "strategy": self.plan.strategy,
            "downtime": plan.DOWNTIME[self.plan.strategy],
            "loans": self.loans,
            "warnings": self.warnings,
        }


@dataclass(frozen=True, slots=True)
class Unmovable:
    """A pod or VM that has to stay on its node, and why."""

    namespace: str
    subject: Subject
    reason: str
    message: str

    @property
    def data(self) -> Json:
        subject = {"kind": self.subject.kind, "name": self.subject.name}
        return {"namespace": self.namespace, "subject": subject, "reason": self.reason, "message": self.message}


def propose(session: Session, namespace: str, spec: MigrationSpec, nodes: Sequence[Node] | None) -> Proposal:
    return _propose(session, namespace, spec, nodes, read_cluster(session, nodes))


def read_cluster(session: Session, nodes: Sequence[Node] | None) -> Cluster | None:
    """None for a tenant. With only some of the pods, the plan could refuse a move that is possible."""
    if nodes is None:
        return None

    def read() -> Cluster:
        namespaces = session.api.list(NAMESPACES)
        pods = session.api.list(PODS, fields="status.phase!=Succeeded,status.phase!=Failed")
        return Cluster.of(nodes, lambda: namespaces, pods)

    return reads.if_permitted(read)


def _propose(
    session: Session, namespace: str, spec: MigrationSpec, nodes: Sequence[Node] | None, cluster: Cluster | None
) -> Proposal:
    config = session.config.migration
    inputs = reads.read_inputs(session.api, namespace, spec.subject)
    if inputs.instance:
        reads.check_may_move_vms(session.api, namespace)
    planned = plan.decide(spec, inputs, nodes, config, cluster)
    dry_run_result = (
        placement.DryRunResult()
        if inputs.instance
        else reads.dry_run_replacement(session.api, inputs.source, inputs.owner)
    )
    borrowings = admission.borrowing(planned, inputs, dry_run_result, config, may_borrow=spec.borrow)
    loans = [Loan(each.quota.name, quantity.quantities(each.amounts)) for each in borrowings if each.amounts]
    warnings = [*planned.warnings, *(each.warning for each in borrowings if each.warning)]
    return Proposal(namespace, spec, inputs.source.pod.spec.node_name, planned, loans, warnings)


def for_node(
    session: Session, name: str, to: str, timeout: str, nodes: Sequence[Node] | None, cluster: Cluster | None = None
) -> tuple[list[Proposal], list[Unmovable]]:
    proposals, stays = [], []
    pods = session.api.list(PODS, fields=f"spec.nodeName={name}")
    leaving = [pod for pod in pods if not (pod.finished or pod.terminating or kubevirt.is_attachment(pod))]
    for (namespace, subject), pod in {(pod.namespace, subject_of(pod)): pod for pod in leaving}.items():
        try:
            if subject.kind == SubjectKind.POD:
                plan.check_movable(pod)
            proposals.append(_propose(session, namespace, MigrationSpec(subject, to, timeout), nodes, cluster))
        except Impossible as error:
            stays.append(Unmovable(namespace, subject, error.reason, str(error)))
        except Unreachable:
            raise
        except ApiError as error:  # One namespace's broken webhook must not keep the others on the node.
            stays.append(Unmovable(namespace, subject, "PlanFailed", str(error)))
    return proposals, stays


def lines_of_one(proposal: Proposal) -> Iterator[str]:
    planned, spec = proposal.plan, proposal.spec
    yield f"Move {spec.subject} from {proposal.node} to {spec.target_node or 'another node'}."
    yield f"  Strategy:  {planned.strategy}{f', because {planned.no_overlap}' if planned.no_overlap else ''}"
    yield f"  Downtime:  {plan.DOWNTIME[planned.strategy]}"
    yield f"  Loans:     {borrowed(proposal.loans) or 'none needed'}"
    yield f"  Timeout:   {planned.timeout}"
    yield from (Problem(f"  Warning:   {warning}") for warning in proposal.warnings)


def lines_of_node(name: str, to: str, proposals: Sequence[Proposal], stays: Sequence[Unmovable]) -> Iterator[str]:
    yield f"Cordon {name}" + (
        f", and move these to {to or 'other nodes'}:" if proposals else ". Nothing on it can move."
    )
    if proposals:
        rows = [
            (
                each.namespace,
                each.spec.subject,
                each.plan.strategy,
                "until ready" if each.plan.no_overlap else "none",
                borrowed(each.loans) or "-",
            )
            for each in proposals
        ]
        yield from ("", *table(("NAMESPACE", "MOVES", "STRATEGY", "DOWNTIME", "LOANS"), rows))
    if stays:
        yield from ("", *table(("NAMESPACE", "STAYS", "BECAUSE"), [(s.namespace, s.subject, s.message) for s in stays]))
    if warnings := [Problem(f"Warning: {each.spec.subject}: {text}") for each in proposals for text in each.warnings]:
        yield from ("", *warnings)


def borrowed(loans: Sequence[Loan]) -> str:
    return "; ".join(f"{quantity.joined(loan.amounts)} from resourcequota/{loan.quota}" for loan in loans)


def subject_of(pod: Pod) -> Subject:
    owner = pod.controller
    return (
        Subject(SubjectKind.VM, owner.name)
        if owner and owner.kind == SubjectKind.VM
        else Subject(SubjectKind.POD, pod.name)
    )


# A migration's part in `explain`.


def pod(session: Session, pod: Pod) -> Section:
    if not api.is_marked(pod):
        return Section()
    try:
        listed = session.attempt("list migrations", lambda: session.api.list(MIGRATIONS, pod.namespace))
    except NotFound:
        listed = []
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
    return Section(lines, {"migration": data(found)})


def migration(session: Session, name: str) -> Section:
    found = session.api.get(MIGRATIONS, name, session.namespace)
    return Section(list(_lines(session, found)), {"migration": data(found)})


def _lines(session: Session, found: Migration) -> Iterator[str]:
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
        yield f"  To:        {new}{destination(found) or 'another node'}"
        returned = "" if status.holds("QuotaLent") else ", returned"
        yield f"  Loans:     {borrowed(status.loans) + returned if status.loans else 'none'}"
    if found.running and status.deadline:
        yield f"  Deadline:  {status.deadline:%Y-%m-%d %H:%M:%S %Z}"
    yield from (Problem(f"  Warning:   {warning}") for warning in data(found)["warnings"])
    if not found.finished and session.controller_is_down:
        yield Problem("No controller is running. It goes on when one is back; `kubectl coloc release` rolls it back.")


# What is left on a node after its migrations, and the command that removes it.


_PAST_BUDGETS = "--disable-eviction"


@dataclass(frozen=True, slots=True)
class Leftovers:
    """One node's result."""

    node: str
    moved: int
    left: Sequence[Unmovable]
    drain_flags: Sequence[str] | None  # None if all that is left belongs to the node.


def of(node: str, manifests: Sequence[Json], stays: Sequence[Unmovable], ended: Sequence[Migration]) -> Leftovers:
    """`manifests` are the node's pods now."""
    causes = {(each.namespace, each.subject): (each.reason, each.message) for each in stays}
    for each in ended:
        causes[each.namespace, each.spec.subject] = each.status.reason, f"its migration ended: {each.status.message}"
    pods = [WholePod.of(each) for each in manifests]
    staying = [each.pod for each in pods if not (each.pod.finished or each.pod.terminating)]
    subjects = dict.fromkeys((pod.namespace, subject_of(pod)) for pod in staying if not kubevirt.is_attachment(pod))
    left = [Unmovable(*key, *causes.get(key, ("Arrived", "it came after the plan was made"))) for key in subjects]
    return Leftovers(node, sum(each.phase == Phase.SUCCEEDED for each in ended), left, _drain_flags(pods))


def lines(result: Leftovers, flags: Flags) -> Iterator[str]:
    yield f"{result.moved} moved, and {len(result.left)} left on {result.node}."
    if not result.left:
        return
    rows = [(each.namespace, each.subject, each.message) for each in result.left]
    yield from ("", *table(("NAMESPACE", "LEFT", "BECAUSE"), rows), "")
    if result.drain_flags is None:
        yield "They belong to the node, and no drain removes them."
        return
    yield f"To evict all but the node's own pods, with downtime: {_drain(result, flags)}"
    if any(each.reason == "DisruptionBudget" for each in result.left):
        yield f"That waits for the disruption budgets. Add {_PAST_BUDGETS} to delete the pods in spite of them."


def leftovers_data(result: Leftovers, flags: Flags) -> Json:
    left = [each.data for each in result.left]
    return {"name": result.node, "moved": result.moved, "left": left, "command": _drain(result, flags)}


def kubectl(flags: Flags, *words: str) -> str:
    """A command for the cluster that this one reached. Credentials are not repeated."""
    named = {"kubeconfig": flags.kubeconfig, "context": flags.context, "cluster": flags.cluster, "server": flags.server}
    return shlex.join(("kubectl", *words, *(f"--{flag}={value}" for flag, value in named.items() if value)))


def _drain(result: Leftovers, flags: Flags) -> str | None:
    return None if result.drain_flags is None else kubectl(flags, "drain", result.node, *result.drain_flags)


def _drain_flags(pods: Sequence[WholePod]) -> list[str] | None:
    """Those without which `kubectl drain` would refuse these pods."""
    unfinished = [each for each in pods if not (each.pod.finished or each.pod.mirror)]
    evicted = [each for each in unfinished if not (each.pod.controller and each.pod.controller.kind == "DaemonSet")]
    if all(each.pod.terminating for each in evicted):
        return None
    needed = {
        "--ignore-daemonsets": len(evicted) < len(unfinished),
        "--force": any(each.pod.controller is None for each in evicted),
        "--delete-emptydir-data": any("emptyDir" in disk for each in evicted for disk in each.spec.get("volumes", ())),
    }
    return [flag for flag, wanted in needed.items() if wanted]


# The open loans in `quota`.


def open_loans(quotas: Sequence[ResourceQuota]) -> Section:
    rows: list[tuple[str, ...]] = []
    loans: list[Json] = []
    unreadable = []
    for quota in quotas:
        try:
            loan_ledger = read(quota)
        except BadInput as error:
            unreadable.append(Problem(f"In {quota.namespace}, {error}."))
            continue
        name = f"{quota.namespace}/{quota.name}"
        for entry in loan_ledger.loans:
            rows += [
                (name, key, loan_ledger.hard[key].original, lent, entry.migration)
                for key, lent in entry.amounts.items()
            ]
            where = {"namespace": quota.namespace, "quota": quota.name, "migration": entry.migration}
            loans.append(where | {"amounts": quantity.amounts(entry.amounts)})
    lines = table(("LOAN FROM", "RESOURCE", "OWN LIMIT", "LENT", "TO MIGRATION"), rows) if rows else []
    return Section([*lines, *unreadable], {"loans": loans}, ["a loan ledger is unreadable"] if unreadable else [])


# The migrations in `status`.


_ROWS = 5


def section(session: Session, show_all: bool) -> Section:
    if not session.may_be_installed or not session.config.migration.enabled:
        return Section()
    migrations = sorted(_visible(session), key=lambda each: each.created, reverse=True)
    result = {"migrations": [data(each) for each in migrations]}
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
    lines = table(
        ("MIGRATION", "SUBJECT", "FROM", "TO", "AGE", "STATE"), [_row(each, session.clock.now()) for each in shown]
    )
    if len(notable) > len(shown):
        lines.append(f"... and {len(notable) - len(shown)} more: kubectl get migrations -A")
    for each in shown:
        if each.status.holds("QuotaLent"):
            lines.append(f"{each.namespace}/{each.name} has borrowed {borrowed(each.status.loans)}.")
    return Section(lines, result, [f"{count(len(failed), 'migration')} failed"] if failed else [])


def _visible(session: Session) -> list[Migration]:
    try:
        migrations, _ = session.list_visible(lambda namespace: session.api.list(MIGRATIONS, namespace))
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
        destination(migration) or "-",
        age(migration.created, now),
        Problem(state) if is_trouble(migration) else state,
    )
