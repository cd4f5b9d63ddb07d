"""`kubectl coloc migrate`."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import click
import msgspec
from msgspec.structs import replace

from coloc.api import Api, NotFound
from coloc.errors import BadInput, ColocError, quoted
from coloc.kube import objects
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Json, Key, Node
from coloc.kube.quantity import Duration
from coloc.migration import reads
from coloc.migration.api import (
    CANCEL,
    EVICTION,
    FROM_NODE,
    MIGRATIONS,
    Impossible,
    Migration,
    MigrationSpec,
    Phase,
    Subject,
    SubjectKind,
)
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, Problem, confirmed, count, escape, paragraphs, say, warn
from coloc_plugin.session import DryRun, ObjectRef, Session, check_scope, one, parse
from coloc_plugin.views import migration
from coloc_plugin.views.migration import Leftovers, Proposal, Unmovable

TYPES = ("pod", "virtualmachine", "virtualmachineinstance", "node", "migration")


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

    found = parse(words, TYPES)
    check_scope(found, session.scope)
    if to and any(each.type == "migration" for each in found):
        raise click.UsageError("--to cannot redirect a migration; cancel it, and start another")
    if cancel and (to or timeout):
        raise click.UsageError("--cancel takes neither --to nor --timeout")
    steps = Steps(session, dry_run, wait, output)
    run: NodeRun | Run
    if all(each.type == "node" for each in found):
        run = NodeRun(steps, selected(session, [each.name for each in found if each.name], selector))
    elif selector:
        raise click.UsageError("-l selects only nodes, as in `migrate node -l pool=old`")
    else:
        run = Run(steps, one(words, TYPES))
    if not (run.cancel() if cancel else run.start(to, timeout, ask=not yes)):
        raise SystemExit(1)


# Follows migrations to their end, with a line for each change.


_POLL_SECONDS = 0.25
_LOOKS_PER_LEASE_CHECK = 20


def follow(session: Session, migrations: Sequence[Migration], say: Callable[[str], None]) -> list[Migration]:
    latest = {each.key: each for each in migrations}
    shown: dict[Key, str] = {}
    started, looks = session.clock.monotonic(), 0
    while True:
        for key, each in latest.items():
            if (state := migration.state_of(each)) and shown.get(key) != state:
                shown[key] = state
                subject = f"{each.spec.subject}: " if len(latest) > 1 else ""
                line = f"{session.clock.monotonic() - started:4.0f}s  {subject}{state}"
                say(Problem(line) if migration.is_trouble(each) else line)
                if each.phase == Phase.SUCCEEDED and (overrun := migration.overrun(each)):
                    warn(overrun)
        if not (active := [each for each in latest.values() if not each.finished]):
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
    return replace(
        migration, status=replace(migration.status, phase=Phase.CANCELLED, message="the Migration was deleted")
    )


# What moving one pod and emptying nodes have in common.


_INTERRUPTED = 130


@dataclass
class Steps:
    """The options of one invocation of `migrate`, and the steps that depend on them."""

    session: Session
    dry_run: DryRun
    wait: bool
    output: Printer

    @property
    def following(self) -> bool:
        return self.wait and self.dry_run is DryRun.NONE

    def check(self, timeout: str) -> None:
        """That a Migration would be acted on."""
        if timeout:
            Duration.parse(timeout)
        if absence := self._absence():
            if self.dry_run is DryRun.NONE:
                raise ColocError(absence)
            warn(absence)

    def confirm(self) -> None:
        if self.dry_run is DryRun.NONE and not confirmed("Go ahead?"):
            raise ColocError("nothing was changed; --yes goes ahead without asking")

    def unfinished(self, namespace: str) -> list[Migration]:
        try:
            return [each for each in self.session.api.list(MIGRATIONS, namespace) if not each.finished]
        except NotFound:
            return []

    def create(self, planned: Proposal, from_node: str = "") -> Migration:
        subject = planned.spec.subject
        metadata: Json = {"generateName": f"{subject.name[:50].rstrip('-.')}-"}
        if from_node:
            metadata["annotations"] = {FROM_NODE: from_node}
        spec = msgspec.to_builtins(planned.spec) | {"subject": {"kind": subject.kind, "name": subject.name}}
        writer = self.session.writer(self.dry_run)
        created = writer.create(MIGRATIONS, {"metadata": metadata, "spec": spec}, planned.namespace)
        self.output.progress(f"migration/{created.name} created{self.dry_run.suffix}")
        return created

    def cancel(self, migrations: Sequence[Migration], of: str) -> None:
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

    def follow(self, migrations: Sequence[Migration], *named_by: str) -> Sequence[Migration]:
        """`named_by` is how a later command would name them."""
        if not self.following:
            return migrations
        try:
            return follow(self.session, migrations, self.output.progress)
        except KeyboardInterrupt:
            how = shlex.join(("kubectl", "coloc", "migrate", *named_by, "--cancel"))
            click.echo(f"\nThe migration goes on without this command. To cancel it: {escape(how)}", err=True)
            raise SystemExit(_INTERRUPTED) from None

    def ended_as(self, hoped: str, migrations: Sequence[Migration]) -> bool:
        missed = [each for each in migrations if each.phase != hoped] if self.following else []
        if missed:
            click.echo(f"error: {count(len(missed), 'migration')} did not end as {hoped}", err=True)
        return not missed

    def _absence(self) -> str:
        if self.session.controller_is_down:
            return "no coloc controller is running, so nothing would move; `kubectl coloc doctor` says why"
        if not self.session.config.migration.enabled:
            return "migration is switched off; set migration.enabled in the chart's values"
        return "the controller only observes (mode: observe)" if self.session.config.observing else ""


# Cordons nodes, and empties them one at a time.


@dataclass(frozen=True, slots=True)
class _NodePlan:
    """What is moving off a node already, what will, and what cannot."""

    under_way: list[Migration]
    proposals: list[Proposal]
    stays: list[Unmovable]


@dataclass
class NodeRun:
    """One invocation of `migrate` on nodes, and what it has done so far."""

    steps: Steps
    names: Sequence[str]
    plans: dict[str, _NodePlan] = field(default_factory=dict)
    cordoned: list[str] = field(default_factory=list)
    migrations: list[Migration] = field(default_factory=list)
    left: list[Leftovers] = field(default_factory=list)

    def start(self, to: str, timeout: str, *, ask: bool) -> bool:
        steps = self.steps
        steps.check(timeout)
        self._check_nodes(to)
        self.plans = self._plan(self.names, to, timeout)
        shown = (migration.lines_of_node(name, to, plan.proposals, plan.stays) for name, plan in self.plans.items())
        steps.output.progress(*paragraphs(*map(list, shown)))
        if steps.dry_run is DryRun.CLIENT:
            return self._conclude()
        if ask:
            steps.confirm()
        done = False
        try:
            # All first, as `kubectl drain` does, or a pod might move to the next node and then again.
            for name in self.names:
                self._cordon(name)
            done = all(self._empty(name, to, timeout) for name in self.names)
        finally:
            if not done:
                self._say_cordoned(self.cordoned)
        return self._conclude()

    def cancel(self) -> bool:
        steps, named = self.steps, [f"node/{name}" for name in self.names]
        migrations = [each for each in steps.unfinished("") if any(_leaves(each, name) for name in self.names)]
        steps.cancel(migrations, ", ".join(named))
        self._say_cordoned([name for name in self.names if steps.session.api.get(NODES, name).spec.unschedulable])
        ended = steps.follow(migrations, *named)
        steps.output.data({"migrations": [migration.data(each) for each in ended]})
        return steps.ended_as(Phase.CANCELLED, ended)

    def _check_nodes(self, to: str) -> None:
        for name in filter(None, (*self.names, to)):  # A typing error must not cordon a node.
            self.steps.session.api.get(NODES, name)
        if to in self.names:
            raise BadInput("--to names the node that is being emptied")
        if len(self.names) > 1 and not self.steps.wait and self.steps.dry_run is DryRun.NONE:
            raise BadInput("several nodes are emptied one at a time, so --wait=false takes only one")

    def _plan(self, names: Sequence[str], to: str, timeout: str) -> dict[str, _NodePlan]:
        session, plans = self.steps.session, {}
        nodes = reads.if_permitted(lambda: [self._as_it_will_be(node) for node in session.api.list(NODES)])
        cluster, unfinished = migration.read_cluster(session, nodes), self.steps.unfinished("")
        for name in names:
            under_way = [each for each in unfinished if _leaves(each, name)]
            proposals, stays = migration.for_node(session, name, to, timeout, nodes, cluster)
            moving = {(each.namespace, each.spec.subject) for each in under_way}
            plans[name] = _NodePlan(
                under_way,
                [each for each in proposals if (each.namespace, each.spec.subject) not in moving],
                [each for each in stays if (each.namespace, each.subject) not in moving],
            )
        return plans

    def _as_it_will_be(self, node: Node) -> Node:
        return replace(node, spec=replace(node.spec, unschedulable=True)) if node.name in self.names else node

    def _cordon(self, name: str) -> None:
        steps = self.steps
        steps.session.writer(steps.dry_run).patch(NODES, name, {"spec": {"unschedulable": True}})
        self.cordoned.append(name)
        steps.output.progress(f"node/{name} cordoned{steps.dry_run.suffix}")

    def _empty(self, name: str, to: str, timeout: str) -> bool:
        """Returns whether all that could move has."""
        steps = self.steps
        if len(self.names) > 1:
            steps.output.progress("", f"Emptying {name}.")
        if steps.following and name != self.names[0]:  # Its pods may have changed while it waited.
            self.plans |= self._plan([name], to, timeout)
        plan = self.plans[name]
        started = [*plan.under_way, *(steps.create(each, name) for each in plan.proposals)]
        ended = steps.follow(started, f"node/{name}")
        self.migrations += ended
        if not steps.following:
            return True
        pods = steps.session.api.list(PODS.whole, fields=f"spec.nodeName={name}")
        self.left.append(migration.of(name, pods, plan.stays, ended))
        steps.output.progress(*migration.lines(self.left[-1], steps.session.flags))
        return all(each.phase == Phase.SUCCEEDED for each in ended)

    def _say_cordoned(self, names: Sequence[str]) -> None:
        if not names or self.steps.dry_run is not DryRun.NONE:
            return
        state = f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} still cordoned"
        undo = migration.kubectl(self.steps.session.flags, "uncordon", *names)
        say(Problem(f"{state}. Run this command again to go on, or give up with: {undo}"), aside=True)

    def _conclude(self) -> bool:
        plans, flags = self.plans.values(), self.steps.session.flags
        data = {
            "plans": [each.data for plan in plans for each in plan.proposals],
            "stays": [each.data for plan in plans for each in plan.stays],
            "migrations": [migration.data(each) for each in self.migrations],
            "cordoned": self.cordoned if self.steps.dry_run is DryRun.NONE else [],
            "nodes": [migration.leftovers_data(each, flags) for each in self.left],
        }
        self.steps.output.data(data)
        return self.steps.ended_as(Phase.SUCCEEDED, self.migrations)


def selected(session: Session, names: Sequence[str], selector: str) -> Sequence[str]:
    if bool(names) == bool(selector):
        raise BadInput("name the nodes, as in node/NAME, or else select them, as in `node -l pool=old`")
    found = names or sorted(node.name for node in session.api.list(NODES, labels=selector))
    if not found:
        raise BadInput(f"no node has the labels {quoted(selector)}")
    return found


def _leaves(migration: Migration, node: str) -> bool:
    return node in (migration.status.source.node, *map(migration.annotations.get, (FROM_NODE, EVICTION)))


# Starts, follows and cancels the migration of one pod or VM.


@dataclass
class Run:
    """One invocation of `migrate` on a pod, a VM or a Migration, and the data that it will print."""

    steps: Steps
    target: ObjectRef
    data: Json = field(default_factory=dict)

    def start(self, to: str, timeout: str, *, ask: bool) -> bool:
        steps, session = self.steps, self.steps.session
        steps.check(timeout)
        if self.target.type == "migration":
            return self._conclude([session.api.get(MIGRATIONS, self.target.name, session.namespace)])
        if under_way := self._under_way():
            if to not in ("", under_way[0].spec.target_node):
                raise ColocError(f"migration/{under_way[0].name} is moving it elsewhere; cancel that with --cancel")
            steps.output.progress(f"migration/{under_way[0].name} is already moving {self._subject}.")
            return self._conclude(under_way)

        planned = self._plan(to, timeout)
        if steps.dry_run is DryRun.CLIENT:
            return self._conclude([])
        if ask:
            steps.confirm()
        return self._conclude([steps.create(planned)])

    def cancel(self) -> bool:
        migrations = self._under_way()
        self.steps.cancel(migrations, str(self.target))
        return self._conclude(migrations, Phase.CANCELLED)

    @property
    def _subject(self) -> Subject:
        return Subject(SubjectKind.POD if self.target.type == "pod" else SubjectKind.VM, self.target.name)

    def _under_way(self) -> list[Migration]:
        unfinished = self.steps.unfinished(self.steps.session.namespace)
        if self.target.type == "migration":
            return [each for each in unfinished if each.name == self.target.name]
        return [each for each in unfinished if each.spec.subject == self._subject]

    def _plan(self, to: str, timeout: str) -> Proposal:
        session = self.steps.session
        nodes = reads.if_permitted(lambda: session.api.list(NODES))
        # Whoever may move a VM at all has KubeVirt's right to, which tenants lack.
        borrow = self._subject.kind == SubjectKind.VM or reads.may_borrow(session.api, session.namespace)
        spec = MigrationSpec(self._subject, to, timeout, borrow)
        try:
            planned = migration.propose(session, session.namespace, spec, nodes)
        except Impossible as error:
            raise ColocError(f"{self._subject} cannot move: {error}") from None
        self.data |= {"plans": [planned.data], "stays": []}
        self.steps.output.progress(*migration.lines_of_one(planned))
        return planned

    def _conclude(self, migrations: Sequence[Migration], hoped: str = Phase.SUCCEEDED) -> bool:
        migrations = self.steps.follow(migrations, str(self.target), "-n", self.steps.session.namespace)
        self.steps.output.data(self.data | {"migrations": [migration.data(each) for each in migrations]})
        return self.steps.ended_as(hoped, migrations)
