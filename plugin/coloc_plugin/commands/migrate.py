"""`kubectl coloc migrate`: plans as the controller will, asks, creates Migrations, and follows them to their end."""

import shlex
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import click
import msgspec
from msgspec.structs import replace

from coloc.api import Api, ApiError, Forbidden, NotFound, Unreachable
from coloc.errors import BadInput, ColocError, quoted
from coloc.kube import fit, objects, quantity
from coloc.kube.kinds import NAMESPACES, NODES, PODS
from coloc.kube.objects import Json, Key, Node
from coloc.kube.quantity import Duration
from coloc.migration import plan, reads
from coloc.migration.api import (
    CANCEL,
    EVICTION,
    FROM_NODE,
    MIGRATIONS,
    Impossible,
    Loan,
    Migration,
    MigrationSpec,
    Phase,
    Subject,
    SubjectKind,
)
from coloc.migration.placement import DryRunResult
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, Problem, confirmed, count, escape, paragraphs, say, warn
from coloc_plugin.session import DryRun, ObjectRef, Session, check_scope, parse_ref, parse_refs
from coloc_plugin.views import migration as view
from coloc_plugin.views.migration import NodePlan, NodeResult, Proposal, Unmovable

TYPES = ("pod", "virtualmachine", "virtualmachineinstance", "node", "migration")

_POLL_SECONDS = 0.25
_LOOKS_PER_LEASE_CHECK = 20
_INTERRUPTED = 130


@click.command("migrate", cls=completion.Command)
@click.argument("words", nargs=-1, required=True, metavar="TYPE/NAME...", shell_complete=completion.objects(TYPES))
@click.option(
    "--to",
    metavar="NODE",
    shell_complete=completion.nodes,
    multiple=True,
    callback=flags.once,
    help="The node to move to, if not just any other.",
)
@flags.selector
@click.option(
    "--timeout", metavar="TIME", default="", help="Roll back after this long. [migration.timeout; more for a VM]"
)
@click.option("-y", "--yes", is_flag=True, help="Do not ask.")
@click.option("--wait", type=bool, default=True, is_flag=False, flag_value=True, help="Follow it to its end. [true]")
@click.option("--cancel", is_flag=True, help="Roll back the migration that is under way.")
@flags.dry_run
@flags.output
@flags.with_namespaced_session
def command(
    session: Session,
    words: tuple[str, ...],
    to: str,
    selector: str,
    timeout: str,
    yes: bool,
    wait: bool,
    cancel: bool,
    dry_run: DryRun,
    output: Printer,
) -> None:
    """Move a pod, a VM or all of a node, even out of a full namespace.

    TYPE is pod, vm or node. With migration/NAME, follow or cancel that migration. Several nodes, or `node -l LABELS`,
    are all cordoned first, and then emptied one at a time.
    """
    found = parse_refs(words, TYPES)
    check_scope(found, session.scope)
    if to and any(each.type == "migration" for each in found):
        raise click.UsageError("--to cannot redirect a migration; cancel it, and start another")
    if cancel and (to or timeout):
        raise click.UsageError("--cancel takes neither --to nor --timeout")
    options = session, to, timeout, yes, wait, dry_run, output
    run: _NodeRun | _SubjectRun
    if all(each.type == "node" for each in found):
        run = _NodeRun(*options, _selected_nodes(session, [each.name for each in found if each.name], selector))
    elif selector:
        raise click.UsageError("-l selects only nodes, as in `migrate node -l pool=old`")
    else:
        run = _SubjectRun(*options, parse_ref(words, TYPES))
    if cancel:
        run.cancel()
    else:
        run.start()


def _selected_nodes(session: Session, names: Sequence[str], selector: str) -> Sequence[str]:
    if bool(names) == bool(selector):
        raise BadInput("name the nodes, as in node/NAME, or else select them, as in `node -l pool=old`")
    found = names or sorted(node.name for node in session.api.list(NODES, labels=selector))
    if not found:
        raise BadInput(f"no node has the labels {quoted(selector)}")
    return found


class _Planner:
    """Plans moves in the cluster as it is now, once the `cordoned` nodes are."""

    def __init__(self, session: Session, cordoned: Collection[str] = ()) -> None:
        self._session = session
        # A tenant plans without these. With only some of the pods, the plan could refuse a move that is possible.
        self._nodes: list[Node] | None = None
        self._cluster: fit.Cluster | None = None
        session.cluster.forget()
        with suppress(Forbidden):
            self._nodes = [_cordoned(node) if node.name in cordoned else node for node in session.cluster.list(NODES)]
            namespaces = session.cluster.list(NAMESPACES)
            listed = session.cluster.unfinished_pods(self._nodes)
            self._cluster = fit.Cluster.of(self._nodes, lambda: namespaces, listed)

    def propose(self, namespace: str, spec: MigrationSpec) -> Proposal:
        api, config = self._session.api, self._session.config.migration
        inputs = reads.read_inputs(api, namespace, spec.subject)
        if inputs.instance:
            reads.check_may_move_vms(api, namespace)
        planned = plan.decide(spec, inputs, self._nodes, config, self._cluster)
        dry_run = DryRunResult() if inputs.instance else reads.dry_run_replacement(api, inputs.source, inputs.owner)
        terms = plan.first_loans(spec, planned, inputs, dry_run, config)
        loans = [Loan(each.quota.name, quantity.quantities(each.amounts)) for each in terms if each.amounts]
        warnings = [*planned.status.warnings, *(each.warning for each in terms if each.warning)]
        return Proposal(namespace, spec, planned, loans, warnings)

    def for_node(self, name: str, to: str, timeout: str, unfinished: Sequence[Migration]) -> NodePlan:
        under_way = [each for each in unfinished if _leaves(each, name)]
        moving = {(each.namespace, each.spec.subject) for each in under_way}
        proposals, stays = [], []
        for (namespace, subject), pod in view.subjects_of(self._session.cluster.pods_on(name)).items():
            if (namespace, subject) in moving:
                continue
            try:
                if subject.kind == SubjectKind.POD:
                    plan.check_movable(pod)
                proposals.append(self.propose(namespace, MigrationSpec(subject, to, timeout)))
            except Impossible as error:
                stays.append(Unmovable(namespace, subject, error.reason, str(error)))
            except Unreachable:
                raise
            except ApiError as error:  # One namespace's broken webhook must not keep the others on the node.
                stays.append(Unmovable(namespace, subject, "PlanFailed", str(error)))
        return NodePlan(name, under_way, proposals, stays)


def _cordoned(node: Node) -> Node:
    return replace(node, spec=replace(node.spec, unschedulable=True))


def _leaves(migration: Migration, node: str) -> bool:
    return node in (migration.status.source.node, *map(migration.annotations.get, (FROM_NODE, EVICTION)))


@dataclass
class _Run:
    """The options of one invocation, and the steps that are the same for one pod and for nodes."""

    session: Session
    to: str
    timeout: str
    yes: bool
    wait: bool
    dry_run: DryRun
    output: Printer

    @property
    def _following(self) -> bool:
        return self.wait and self.dry_run is DryRun.NONE

    def _check_would_run(self) -> None:
        session = self.session
        if self.timeout:
            Duration.parse(self.timeout)
        if session.controller_is_down:
            why_not = "no coloc controller is running, so nothing would move; `kubectl coloc doctor` says why"
        elif not session.config.migration.enabled:
            why_not = "migration is switched off; set migration.enabled in the chart's values"
        elif session.config.observing:
            why_not = "the controller only observes (mode: observe)"
        else:
            return
        if self.dry_run is DryRun.NONE:
            raise ColocError(why_not)
        warn(why_not)

    def _confirm(self) -> None:
        if self.dry_run is DryRun.NONE and not self.yes and not confirmed("Go ahead?"):
            raise ColocError("nothing was changed; --yes goes ahead without asking")

    def _unfinished(self, namespace: str) -> list[Migration]:
        try:
            return [each for each in self.session.api.list(MIGRATIONS, namespace) if not each.finished]
        except NotFound:
            return []

    def _create(self, planned: Proposal, from_node: str = "") -> Migration:
        subject = planned.spec.subject
        metadata: Json = {"generateName": f"{subject.name[:50].rstrip('-.')}-"}
        if from_node:
            metadata["annotations"] = {FROM_NODE: from_node}
        spec = msgspec.to_builtins(planned.spec) | {"subject": subject.data}
        writer = self.session.writer(self.dry_run)
        created = writer.create(MIGRATIONS, {"metadata": metadata, "spec": spec}, planned.namespace)
        self.output.progress(f"migration/{created.name} created{self.dry_run.suffix}")
        return created

    def _cancel(self, migrations: Sequence[Migration], of: str) -> None:
        if not migrations:
            raise ColocError(f"no migration is under way for {of}")
        for each in migrations:
            if self.dry_run is not DryRun.CLIENT:
                patch = {"metadata": {"annotations": {CANCEL: "true"}}}
                self.session.writer(self.dry_run).patch(MIGRATIONS, each.name, patch, each.namespace)
            self.output.progress(f"migration/{each.name} told to cancel{self.dry_run.suffix}")
        if self.session.controller_is_down:
            warn("no controller is running: the rollback waits for one, or for `kubectl coloc release`")
            self.wait = False

    def _follow(self, migrations: Sequence[Migration], *named_by: str) -> Sequence[Migration]:
        """`named_by` is how a later command would name them."""
        if not self._following:
            return migrations
        try:
            return _poll(self.session, migrations, self.output.progress)
        except KeyboardInterrupt:
            how = shlex.join(("kubectl", "coloc", "migrate", *named_by, "--cancel"))
            click.echo(f"\nThe migration goes on without this command. To cancel it: {escape(how)}", err=True)
            raise SystemExit(_INTERRUPTED) from None

    def _conclude(self, migrations: Sequence[Migration], hoped: Phase, plans: Json, results: Json) -> None:
        self.output.data(plans | {"migrations": [view.data_of(each) for each in migrations]} | results)
        missed = [each for each in migrations if each.phase != hoped]
        if self._following and missed:
            raise ColocError(f"{count(len(missed), 'migration')} did not end as {hoped}")


@dataclass
class _SubjectRun(_Run):
    """Starts, follows or cancels the migration of one pod or VM."""

    target: ObjectRef

    def start(self) -> None:
        session = self.session
        self._check_would_run()
        plans: Json = {}
        if self.target.type == "migration":
            migrations = [session.api.get(MIGRATIONS, self.target.name, session.namespace)]
        elif migrations := self._under_way():
            if self.to not in ("", migrations[0].spec.target_node):
                raise ColocError(f"migration/{migrations[0].name} is moving it elsewhere; cancel that with --cancel")
            self.output.progress(f"migration/{migrations[0].name} is already moving {self._subject}.")
        else:
            proposal = self._propose()
            plans = {"plans": [proposal.data], "stays": []}
            self.output.progress(*proposal.lines())
            if self.dry_run is not DryRun.CLIENT:
                self._confirm()
                migrations = [self._create(proposal)]
        self._conclude(self._follow(migrations, *self._words), Phase.SUCCEEDED, plans, results={})

    def cancel(self) -> None:
        migrations = self._under_way()
        self._cancel(migrations, str(self.target))
        self._conclude(self._follow(migrations, *self._words), Phase.CANCELLED, plans={}, results={})

    @property
    def _words(self) -> tuple[str, ...]:
        return str(self.target), "-n", self.session.namespace

    @property
    def _subject(self) -> Subject:
        return Subject(SubjectKind.POD if self.target.type == "pod" else SubjectKind.VM, self.target.name)

    def _under_way(self) -> list[Migration]:
        unfinished = self._unfinished(self.session.namespace)
        if self.target.type == "migration":
            return [each for each in unfinished if each.name == self.target.name]
        return [each for each in unfinished if each.spec.subject == self._subject]

    def _propose(self) -> Proposal:
        session, subject = self.session, self._subject
        # Whoever may move a VM at all has KubeVirt's right to, which tenants lack.
        borrow = subject.kind == SubjectKind.VM or reads.may_borrow(session.api, session.namespace)
        try:
            return _Planner(session).propose(session.namespace, MigrationSpec(subject, self.to, self.timeout, borrow))
        except Impossible as error:
            raise ColocError(f"{subject} cannot move: {error}") from None


@dataclass
class _NodeRun(_Run):
    """Cordons nodes, and empties them one at a time."""

    names: Sequence[str]
    plans: dict[str, NodePlan] = field(default_factory=dict)
    cordoned: list[str] = field(default_factory=list)
    migrations: list[Migration] = field(default_factory=list)
    results: list[NodeResult] = field(default_factory=list)

    def start(self) -> None:
        self._check_would_run()
        self._check_nodes()
        self._plan(self.names)
        self.output.progress(*paragraphs(*(each.lines(self.to) for each in self.plans.values())))
        if self.dry_run is not DryRun.CLIENT:
            self._confirm()
            self._drain()
        plans = {
            "plans": [each.data for planned in self.plans.values() for each in planned.proposals],
            "stays": [each.data for planned in self.plans.values() for each in planned.stays],
        }
        results = {
            "cordoned": self.cordoned if self.dry_run is DryRun.NONE else [],
            "nodes": [each.data for each in self.results],
        }
        self._conclude(self.migrations, Phase.SUCCEEDED, plans, results)

    def cancel(self) -> None:
        named = [f"node/{name}" for name in self.names]
        migrations = [each for each in self._unfinished("") if any(_leaves(each, name) for name in self.names)]
        self._cancel(migrations, ", ".join(named))
        self._say_cordoned([name for name in self.names if self.session.api.get(NODES, name).spec.unschedulable])
        self._conclude(self._follow(migrations, *named), Phase.CANCELLED, plans={}, results={})

    def _check_nodes(self) -> None:
        for name in filter(None, (*self.names, self.to)):  # A typing error must not cordon a node.
            self.session.api.get(NODES, name)
        if self.to in self.names:
            raise BadInput("--to names the node that is being emptied")
        if len(self.names) > 1 and not self.wait and self.dry_run is DryRun.NONE:
            raise BadInput("several nodes are emptied one at a time, so --wait=false takes only one")

    def _plan(self, names: Sequence[str]) -> None:
        planner, unfinished = _Planner(self.session, cordoned=self.names), self._unfinished("")
        for name in names:
            self.plans[name] = planner.for_node(name, self.to, self.timeout, unfinished)

    def _drain(self) -> None:
        """It stops at the first node that keeps something which could have moved."""
        try:
            # All first, as `kubectl drain` does, or a pod might move to the next node and then again.
            for name in self.names:
                self.session.writer(self.dry_run).patch(NODES, name, {"spec": {"unschedulable": True}})
                self.cordoned.append(name)
                self.output.progress(f"node/{name} cordoned{self.dry_run.suffix}")
            for name in self.names:
                ended = self._empty(name)
                if self._following and any(each.phase != Phase.SUCCEEDED for each in ended):
                    self._say_cordoned(self.cordoned)
                    return
        except BaseException:  # Also an interrupt.
            self._say_cordoned(self.cordoned)
            raise

    def _empty(self, name: str) -> Sequence[Migration]:
        if len(self.names) > 1:
            self.output.progress("", f"Emptying {name}.")
        if self._following and name != self.names[0]:  # Its pods may have changed while it waited.
            self._plan([name])
        planned = self.plans[name]
        created = [self._create(each, name) for each in planned.proposals]
        ended = self._follow([*planned.under_way, *created], f"node/{name}")
        self.migrations += ended
        if self._following:
            pods = self.session.api.list(PODS, fields=f"spec.nodeName={name}")
            self.results.append(NodeResult.of(planned, ended, pods, self.session.flags))
            self.output.progress(*self.results[-1].lines())
        return ended

    def _say_cordoned(self, names: Sequence[str]) -> None:
        if not names or self.dry_run is not DryRun.NONE:
            return
        state = f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} still cordoned"
        undo = view.kubectl(self.session.flags, "uncordon", *names)
        say(Problem(f"{state}. Run this command again to go on, or give up with: {undo}"), aside=True)


def _poll(session: Session, migrations: Sequence[Migration], show: Callable[[str], None]) -> list[Migration]:
    """Shows a line for each change, and returns the migrations as they ended."""
    latest = {each.key: each for each in migrations}
    shown: dict[Key, str] = {}
    started, looks = session.clock.monotonic(), 0
    while True:
        for key, each in latest.items():
            state = view.state_of(each)
            if state and shown.get(key) != state:
                shown[key] = state
                subject = f"{each.spec.subject}: " if len(latest) > 1 else ""
                line = f"{session.clock.monotonic() - started:4.0f}s  {subject}{state}"
                show(Problem(line) if view.is_trouble(each) else line)
                if each.phase == Phase.SUCCEEDED and each.overrun:
                    warn(each.overrun)
        active = [each for each in latest.values() if not each.finished]
        if not active:
            return list(latest.values())
        session.clock.sleep(_POLL_SECONDS)
        latest |= _read_again(session.api, active)
        looks += 1
        if looks % _LOOKS_PER_LEASE_CHECK == 0 and not _has_leader(session):
            raise ColocError("the controller has stopped; the migration goes on when it is back")


def _has_leader(session: Session) -> bool:
    return objects.has_recent_leader(session.afresh().lease, session.clock.now())


def _read_again(api: Api, active: Sequence[Migration]) -> dict[Key, Migration]:
    found = [api.find(MIGRATIONS, active[0].name, active[0].namespace)] if len(active) == 1 else api.list(MIGRATIONS)
    by_uid = {each.uid: each for each in found if each}
    return {each.key: by_uid.get(each.uid) or _deleted(each) for each in active}


def _deleted(migration: Migration) -> Migration:
    status = replace(migration.status, phase=Phase.CANCELLED, message="the Migration was deleted")
    return replace(migration, status=status)
