"""`kubectl coloc annotate`: coloc's settings on workloads, pods, namespaces, nodes and claims.

The same steps run on the cluster (`live`) and on files (`local`), each of which is a source and a writer. Every change
is planned and checked before the first is written.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from coloc.admission import classify, policy
from coloc.capacity.offer import POLICIES
from coloc.errors import BadInput, ColocError
from coloc_plugin import completion, flags
from coloc_plugin.commands.annotate import claims, selection
from coloc_plugin.commands.annotate.advice import Adviser
from coloc_plugin.commands.annotate.change import TAKES, Change, Options, Source, Target
from coloc_plugin.commands.annotate.live import ClusterSource, ClusterWriter
from coloc_plugin.commands.annotate.local import FileSource, FileWriter
from coloc_plugin.commands.annotate.plan import plan
from coloc_plugin.commands.annotate.repository import Repository
from coloc_plugin.output import Caution, Printer, confirmed, has_terminal, warn
from coloc_plugin.session import DryRun, Session, check_scope, parse_refs

_TYPES = tuple(TAKES)


@click.command("annotate", cls=completion.Command)
@click.argument("words", nargs=-1, metavar="[TYPE/NAME...]", shell_complete=completion.objects(_TYPES))
@click.option("--class", "class", type=click.Choice(classify.CLASSES), help="Opt in, or out of a batch namespace.")
@click.option("--isolation", type=click.Choice([policy.CAPPED, policy.YIELDING]), help="How batch pods are held back.")
@click.option("--requests", metavar="cpu=N,memory=N", help="What the scheduler finds room for. cpu- unsets one.")
@click.option("--limits", metavar="cpu=N,memory=N", help="How far a container may burst. cpu- unsets one.")
@click.option(
    "-c",
    "--container",
    multiple=True,
    callback=flags.once,
    metavar="NAME",
    help="For --requests and --limits. [all but init containers]",
)
@click.option(
    "--max-wait", metavar="DURATION", help="How long to wait for idle capacity, then run as ordinary: 0s, 10m, never."
)
@click.option("--pod-failure-policy", is_flag=True, help="Let a Job with no retries run again after an eviction.")
@click.option("--preemptible", is_flag=True, help="Let pods borrow past their ElasticQuota's min, and be evicted.")
@click.option("--gang", is_flag=True, help="Let a Job's parallel pods pass their ElasticQuota's gate only together.")
@click.option("--cpu-threshold", metavar="PERCENT", help="How full a node's CPU may be planned.")
@click.option("--memory-threshold", metavar="PERCENT", help="How full a node's memory may be planned.")
@click.option("--cpu-policy", type=click.Choice(POLICIES), help="How a node counts its services' CPU.")
@click.option("--memory-policy", type=click.Choice(POLICIES), help="How a node counts its services' memory.")
@claims.options
@click.option("--remove", is_flag=True, help="Remove the settings that other flags name, or else all of them.")
@click.option(
    "-f",
    "--filename",
    multiple=True,
    type=Path,
    metavar="FILE",
    shell_complete=completion.files,
    help="A manifest, a folder of them, or -.",
)
@click.option("-R", "--recursive", is_flag=True, help="Read the subfolders of -f too.")
@click.option("--local", "offline", is_flag=True, help="Edit the manifests and print them. Needs no cluster.")
@click.option("--in-place", is_flag=True, help="With --local, rewrite the files.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask before a service that you name turns batch.")
@flags.selector
@flags.all_namespaces
@flags.dry_run
@flags.output
@flags.with_namespaced_session
def command(
    session: Session,
    words: tuple[str, ...],
    remove: bool,
    filename: tuple[Path, ...],
    recursive: bool,
    offline: bool,
    in_place: bool,
    yes: bool,
    selector: str,
    all_namespaces: bool,
    dry_run: DryRun,
    output: Printer,
    **settings: Any,
) -> None:
    """Opt work in as batch, let it borrow quota, or tune a node or a volume.

    \b
      kubectl coloc annotate deploy/render --class batch --requests cpu=500m --limits cpu=2
      kubectl coloc annotate cronjob/report --class batch --max-wait 30m
      kubectl coloc annotate cronjob/train --preemptible --gang
      kubectl coloc annotate nodes -l pool=spot --cpu-threshold 80
      kubectl coloc annotate -f job.yaml --local --in-place --class batch
    """
    settings["container"] = settings["container"] or None
    given = {name: value for name, value in settings.items() if value is not None and value is not False}
    options = Options(given, remove)
    named = parse_refs(words, _TYPES)
    check_scope(named, session.scope)
    if all_namespaces and filename:
        raise BadInput("-A cannot be combined with -f")
    if offline and not filename:
        raise BadInput("--local needs -f FILE")
    if recursive and not filename:
        raise BadInput("-R needs -f FOLDER")
    if in_place and not offline:
        raise BadInput("--in-place needs --local")
    if offline and dry_run is DryRun.SERVER:
        raise BadInput("--local uses no server; use --dry-run=client")

    if filename:
        repository = Repository.read(filename, recursive)
        targets = selection.from_files(repository, named, selector, session.scope, options)
        if offline:
            writer = FileWriter(repository, options, in_place, dry_run, output)
            _annotate(targets, options, FileSource(repository), writer, ask=not yes)
            return
        targets = selection.looked_up(session, targets)
    else:
        targets = selection.from_cluster(session, named, selector, all_namespaces)
    _annotate(targets, options, ClusterSource(session), ClusterWriter(session, options, dry_run, output), ask=not yes)


def _annotate(
    targets: Sequence[Target], options: Options, source: Source, writer: ClusterWriter | FileWriter, ask: bool
) -> None:
    types = {target.type for target in targets}
    kept, doubts = selection.Screen(source, options).apply(targets)
    changes = [plan(target, options, types, source.session) for target in kept]
    adviser = Adviser(source, changes)
    for change in changes:
        change.notes.extend(adviser.notes(change))
    writer.check(changes)
    _warn_and_ask(changes, doubts, ask and writer.saves)
    writer.write(changes)


def _warn_and_ask(changes: Sequence[Change], doubts: Sequence[str], ask: bool) -> None:
    """In a script, a doubt stays a warning."""
    for change in changes:
        for note in change.notes:
            if isinstance(note, Caution):
                warn(note if len(changes) == 1 or str(change) in note else f"{change}: {note}")
    for doubt in doubts:
        warn(doubt)
    if doubts and ask and has_terminal() and not confirmed("Go on?"):
        raise ColocError("nothing was changed; --yes skips the question")
