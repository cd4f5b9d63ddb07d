"""Starts, follows and cancels the migration of one pod or VM."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from coloc.errors import ColocError
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json
from coloc.migration import reads
from coloc.migration.model import MIGRATIONS, Impossible, Migration, MigrationSpec, Phase, Subject, SubjectKind
from coloc_plugin.commands.migrate.steps import Steps
from coloc_plugin.session import DryRun
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views.migration import proposal, report
from coloc_plugin.views.migration.proposal import Proposal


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
            planned = proposal.propose(session, session.namespace, spec, nodes)
        except Impossible as error:
            raise ColocError(f"{self._subject} cannot move: {error}") from None
        self.data |= {"plans": [planned.data], "stays": []}
        self.steps.output.progress(*proposal.lines_of_one(planned))
        return planned

    def _conclude(self, migrations: Sequence[Migration], hoped: str = Phase.SUCCEEDED) -> bool:
        migrations = self.steps.follow(migrations, str(self.target), "-n", self.steps.session.namespace)
        self.steps.output.data(self.data | {"migrations": [report.data(each) for each in migrations]})
        return self.steps.ended_as(hoped, migrations)
