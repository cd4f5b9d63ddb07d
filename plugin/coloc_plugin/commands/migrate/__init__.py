"""`kubectl coloc migrate`."""

import click

from coloc_plugin import completers, flags, targets
from coloc_plugin.output import Printer
from coloc_plugin.session import DryRun, Session

TYPES = ("pod", "virtualmachine", "virtualmachineinstance", "node", "migration")


@click.command("migrate", cls=completers.Command)
@click.argument("words", nargs=-1, required=True, metavar="TYPE/NAME...", shell_complete=completers.objects(TYPES))
@click.option(
    "--to",
    metavar="NODE",
    shell_complete=completers.nodes,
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
    from coloc_plugin.commands.migrate.nodes import NodeRun, selected
    from coloc_plugin.commands.migrate.run import Run
    from coloc_plugin.commands.migrate.steps import Steps

    found = targets.parse(words, TYPES)
    targets.check_scope(found, session.scope)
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
        run = Run(steps, targets.one(words, TYPES))
    if not (run.cancel() if cancel else run.start(to, timeout, ask=not yes)):
        raise SystemExit(1)
