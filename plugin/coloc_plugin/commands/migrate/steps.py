"""What moving one pod and emptying nodes have in common."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass

import click
import msgspec

from coloc.api import NotFound
from coloc.errors import ColocError
from coloc.kube.duration import Duration
from coloc.kube.objects import Json
from coloc.migration.model import CANCEL, FROM_NODE, MIGRATIONS, Migration
from coloc_plugin.commands.migrate.progress import follow
from coloc_plugin.output import Printer, confirmed, count, plain, warn
from coloc_plugin.session import DryRun, Session
from coloc_plugin.views.migration.proposal import Proposal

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
            click.echo(f"\nThe migration goes on without this command. To cancel it: {plain(how)}", err=True)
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
