"""What a migration would do, worked out as the controller will, and how that is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coloc.api import ApiError, Unreachable
from coloc.kube import resource_list
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.placement import Cluster
from coloc.migration import demand, dry_run, kubevirt, plan, reads
from coloc.migration.model import Impossible, Loan, MigrationSpec, Subject, SubjectKind
from coloc.migration.plan import MigrationPlan
from coloc_plugin.output import Problem, table
from coloc_plugin.session import Session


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
        dry_run.DryRunResult()
        if inputs.instance
        else reads.dry_run_replacement(session.api, inputs.source, inputs.owner)
    )
    borrowings = demand.borrowing(planned, inputs, dry_run_result, config, may_borrow=spec.borrow)
    loans = [Loan(each.quota.name, resource_list.quantities(each.amounts)) for each in borrowings if each.amounts]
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
    return "; ".join(f"{resource_list.joined(loan.amounts)} from resourcequota/{loan.quota}" for loan in loans)


def subject_of(pod: Pod) -> Subject:
    owner = pod.controller
    return (
        Subject(SubjectKind.VM, owner.name)
        if owner and owner.kind == SubjectKind.VM
        else Subject(SubjectKind.POD, pod.name)
    )
