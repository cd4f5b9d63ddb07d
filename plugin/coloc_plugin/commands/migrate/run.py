"""Starts and cancels the migrations of one pod, VM or node."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import click
import msgspec

from coloc.api import NotFound
from coloc.errors import BadInput, ColocError
from coloc.kube.duration import Duration
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json
from coloc.migration import reads
from coloc.migration.model import (
    CANCEL,
    FROM_NODE,
    MIGRATIONS,
    Impossible,
    Migration,
    MigrationSpec,
    Phase,
    Subject,
    SubjectKind,
)
from coloc_plugin.commands.migrate.progress import follow
from coloc_plugin.output import Printer, confirmed, count, plain, warn
from coloc_plugin.session import DryRun, Session
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views.migration import proposal, report
from coloc_plugin.views.migration.proposal import Proposal

_INTERRUPTED = 130


@dataclass
class Run:
    """One invocation of `migrate`: its target, its options, and the data that it will print."""

    session: Session
    target: ObjectRef
    dry_run: DryRun
    wait: bool
    output: Printer
    data: Json = field(default_factory=dict)

    def start(self, to: str, timeout: str, *, ask: bool) -> bool:
        if timeout:
            Duration.parse(timeout)
        if absence := self._absence():
            if self.dry_run is DryRun.NONE:
                raise ColocError(absence)
            warn(absence)
        if self.target.type == "migration":
            return self._conclude([self.session.api.get(MIGRATIONS, self.target.name, self.session.namespace)])
        under_way = self._under_way()
        if under_way and self.target.type != "node":
            if to not in ("", under_way[0].spec.target_node):
                raise ColocError(f"migration/{under_way[0].name} is moving it elsewhere; cancel that with --cancel")
            self.output.progress(f"migration/{under_way[0].name} is already moving {self._subject}.")
            return self._conclude(under_way)

        proposals = self._plan(to, timeout, under_way)
        if self.dry_run is DryRun.CLIENT:
            return self._conclude([])
        if ask and self.dry_run is DryRun.NONE and not confirmed("Go ahead?"):
            raise ColocError("nothing was changed; --yes goes ahead without asking")
        if self.target.type == "node":
            self.session.writer(self.dry_run).patch(NODES, self.target.name, {"spec": {"unschedulable": True}})
            self.output.progress(f"{self.target} cordoned{self.dry_run.suffix}")
        return self._conclude([*under_way, *map(self._create, proposals)])

    def cancel(self) -> bool:
        migrations = self._under_way()
        if not migrations:
            raise ColocError(f"no migration is under way for {self.target}")
        for each in migrations:
            if self.dry_run is not DryRun.CLIENT:
                patch = {"metadata": {"annotations": {CANCEL: "true"}}}
                self.session.writer(self.dry_run).patch(MIGRATIONS, each.name, patch, each.namespace)
            self.output.progress(f"migration/{each.name} told to cancel{self.dry_run.suffix}")
        if self.target.type == "node":
            self.output.progress(f"The node stays cordoned until: kubectl uncordon {self.target.name}")
        if not self.session.controller_is_live:
            warn("no controller is running: the rollback waits for one, or for `kubectl coloc release`")
            self.wait = False
        return self._conclude(migrations, Phase.CANCELLED)

    @property
    def _subject(self) -> Subject:
        return Subject(SubjectKind.POD if self.target.type == "pod" else SubjectKind.VM, self.target.name)

    def _absence(self) -> str:
        """Why a Migration would not be acted on."""
        if not self.session.controller_is_live:
            return "no coloc controller is running, so nothing would move; `kubectl coloc doctor` says why"
        if not self.session.config.migration.enabled:
            return "migration is switched off; set migration.enabled in the chart's values"
        return "the controller only observes (mode: observe)" if self.session.config.observing else ""

    def _under_way(self) -> list[Migration]:
        name, whole_node = self.target.name, self.target.type == "node"
        try:
            listed = self.session.api.list(MIGRATIONS, "" if whole_node else self.session.namespace)
        except NotFound:
            return []
        active = [each for each in listed if not each.finished]
        if whole_node:
            return [each for each in active if name in (each.status.source.node, each.annotations.get(FROM_NODE))]
        if self.target.type == "migration":
            return [each for each in active if each.name == name]
        return [each for each in active if each.spec.subject == self._subject]

    def _plan(self, to: str, timeout: str, under_way: Sequence[Migration]) -> list[Proposal]:
        session, name = self.session, self.target.name
        nodes = reads.if_permitted(lambda: session.api.list(NODES))
        if self.target.type != "node":
            try:
                one = proposal.propose(session, session.namespace, MigrationSpec(self._subject, to, timeout), nodes)
            except Impossible as error:
                raise ColocError(f"{self._subject} cannot move: {error}") from None
            self.data |= {"plans": [one.data], "stays": []}
            self.output.progress(*proposal.lines_of_one(one))
            return [one]
        for each in filter(None, (name, to)):  # A typing error must not cordon the node.
            session.api.get(NODES, each)
        if to == name:
            raise BadInput("--to names the node that is being emptied")
        proposals, stays = proposal.for_node(session, name, to, timeout, nodes)
        moving = {(each.namespace, each.spec.subject) for each in under_way}
        proposals = [each for each in proposals if (each.namespace, each.spec.subject) not in moving]
        stays = [each for each in stays if (each.namespace, each.subject) not in moving]
        self.data |= {"plans": [each.data for each in proposals], "stays": [each.data for each in stays]}
        self.output.progress(*proposal.lines_of_node(name, to, proposals, stays))
        return proposals

    def _create(self, planned: Proposal) -> Migration:
        subject = planned.spec.subject
        metadata: Json = {"generateName": f"{subject.name[:50].rstrip('-.')}-"}
        if self.target.type == "node":
            metadata["annotations"] = {FROM_NODE: self.target.name}
        spec = msgspec.to_builtins(planned.spec) | {"subject": {"kind": subject.kind, "name": subject.name}}
        writer = self.session.writer(self.dry_run)
        created = writer.create(MIGRATIONS, {"metadata": metadata, "spec": spec}, planned.namespace)
        self.output.progress(f"migration/{created.name} created{self.dry_run.suffix}")
        return created

    def _conclude(self, migrations: Sequence[Migration], hoped: str = Phase.SUCCEEDED) -> bool:
        following = self.wait and self.dry_run is DryRun.NONE
        if following:
            try:
                migrations = follow(self.session, migrations, self.output.progress)
            except KeyboardInterrupt:
                where = "" if self.target.type == "node" else f" -n {self.session.namespace}"
                how = f"kubectl coloc migrate {self.target}{where} --cancel"
                click.echo(f"\nThe migration goes on without this command. To cancel it: {plain(how)}", err=True)
                raise SystemExit(_INTERRUPTED) from None
        self.output.data(self.data | {"migrations": [report.data(each) for each in migrations]})
        missed = [each for each in migrations if each.phase != hoped] if following else []
        if following and self.target.type == "node" and hoped == Phase.SUCCEEDED:
            left = len(missed) + len(self.data["stays"])
            self.output.progress(f"{len(migrations) - len(missed)} moved, and {left} left on {self.target.name}.")
        if missed:
            click.echo(f"error: {count(len(missed), 'migration')} did not end as {hoped}", err=True)
        return not missed
