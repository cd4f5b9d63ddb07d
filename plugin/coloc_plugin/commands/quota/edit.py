"""`kubectl coloc quota set`."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import click
import msgspec

from coloc.api import Invalid, NotFound
from coloc.errors import BadInput, ColocError, quoted
from coloc.kube import resource_names
from coloc.kube.objects import Json, Metadata
from coloc.quota.elasticquota import ELASTIC_QUOTAS, ElasticQuota, ElasticQuotaSpec
from coloc.quota.tree import Tree
from coloc_plugin import completers, flags
from coloc_plugin.commands.quota import members
from coloc_plugin.commands.quota.amounts import implausible, parse_amounts, read_back
from coloc_plugin.output import Printer, confirmed, has_terminal, warn
from coloc_plugin.session import DryRun, Session
from coloc_plugin.views.quota.preview import preview
from coloc_plugin.views.quota.reads import QuotaReader

_NAME = re.compile(r"[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?")


@click.command("set", cls=completers.Command)
@click.argument("name")
@click.option("--namespaces", metavar="A,B", help="Its members, in place of those that it has.")
@click.option("--namespace-selector", metavar="LABELS", help="More members, by their labels; '' for none.")
@click.option("--parent", metavar="NAME", help="Its parent; '' for none.")
@click.option("--min", "least", multiple=True, metavar="cpu=10,...", help="Guarantees to set. cpu- removes one.")
@click.option("--max", "most", multiple=True, metavar="cpu=40,...", help="Caps to set. cpu- removes one.")
@click.option("--weight", type=click.IntRange(1, 1_000_000), help="Its part of the surplus.")
@click.option("--lend/--no-lend", default=None, help="Whether others may use its idle min.")
@click.option("--strict/--no-strict", default=None, help="Whether pods are refused while the webhook is down.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask, even if pods would be evicted or a value looks mistaken.")
@flags.dry_run
@flags.output
@flags.with_session
def command(
    session: Session,
    name: str,
    namespaces: str | None,
    namespace_selector: str | None,
    least: Sequence[str],
    most: Sequence[str],
    yes: bool,
    dry_run: DryRun,
    output: Printer,
    **fields: object,
) -> None:
    """Create or edit an ElasticQuota, and show what follows from that.

    What is not given stays as it is. Write 40 cores of batch CPU as batch-cpu=40 or coloc.dev/batch-cpu=40cores:
    under its full name, a bare number is millicores. batch-memory is short for coloc.dev/batch-memory.
    """
    if not _NAME.fullmatch(name):
        raise BadInput(f"{quoted(name)} is not a name for a quota: use up to 63 lower-case letters, digits and dashes")
    changes: Json = {field: value for field, value in fields.items() if value is not None}
    if namespaces is not None:
        changes["namespaces"] = members.parse_names(namespaces)
    if namespace_selector is not None:
        changes["namespace_selector"] = members.parse_selector(namespace_selector)
    amounts = {"min": parse_amounts(least), "max": parse_amounts(most)}
    if not changes and not any(amounts.values()):
        raise BadInput("nothing to set; give --namespaces, --namespace-selector, --min or --max")
    reader = QuotaReader(session)
    old = next((each for each in reader.objects if each.name == name), None)
    spec = old.spec if old else ElasticQuotaSpec()
    changes |= {"min": _merged(spec.min, amounts["min"]), "max": _merged(spec.max, amounts["max"])}
    metadata = old.metadata if old else Metadata(name, creation_timestamp=datetime.max.replace(tzinfo=UTC))
    new = ElasticQuota(metadata, msgspec.structs.replace(spec, **changes))
    after = reader.tree_of([new, *(each for each in reader.objects if each is not old)])
    _refuse_new_faults(reader.tree, after)

    changed = old is None or old.spec != new.spec
    moves, effects = members.moves(reader.tree, after), preview(session, reader, after)
    output.text(*read_back("--min", amounts["min"]), *read_back("--max", amounts["max"]), *moves.lines, *effects.lines)
    doubts = [*implausible("--min", least), *implausible("--max", most)]
    doubts += members.doubts(session, spec, after.quotas[name], after)
    for doubt in doubts:
        warn(doubt)
    if changed and dry_run is DryRun.NONE and not yes and not _agreed(doubts, effects.problems):
        raise ColocError("nothing was changed; --yes skips the question")
    if dry_run is not DryRun.CLIENT and changed:
        # An older CRD would drop the field, and keep the rest of the edit.
        is_first_selector = new.spec.namespace_selector and not spec.namespace_selector
        if is_first_selector and not _write(session, DryRun.SERVER, old, new).spec.namespace_selector:
            raise ColocError("the cluster's ElasticQuota kind has no namespaceSelector; upgrade coloc first")
        _write(session, dry_run, old, new)
    result = "configured" if changed else "unchanged"
    if old is None:
        result = "created"
    data = {"name": name, "result": result, "dryRun": dry_run, "spec": _manifest(new.spec), "doubts": doubts}
    output.result([f"elasticquota/{name} {result}{dry_run.suffix}"], data | moves.data | effects.data)


def _agreed(doubts: Sequence[str], problems: Sequence[str]) -> bool:
    """A doubt alone is put only to a person: in a script it stays a warning."""
    if problems:
        return confirmed(f"{problems[0]}. Go on?")
    return not (doubts and has_terminal()) or confirmed("Go on?")


def _merged(old: Mapping[str, str | int], changes: Mapping[str, str | None]) -> dict[str, str | int]:
    kept = {name: value for name, value in old.items() if resource_names.from_quota_key(name) not in changes}
    return kept | {name: value for name, value in changes.items() if value is not None}


def _refuse_new_faults(before: Tree, after: Tree) -> None:
    for name, quota in after.quotas.items():
        for fault in quota.faults:
            if name not in before.quotas or fault not in before.quotas[name].faults:
                raise BadInput(f"this would make quota {name} invalid: {fault.message}")


def _manifest(spec: ElasticQuotaSpec) -> Json:
    fields: Json = msgspec.to_builtins(spec)
    if spec.namespace_selector:
        fields["namespaceSelector"] = members.label_selector(spec.namespace_selector)
    return fields


def _write(session: Session, dry_run: DryRun, old: ElasticQuota | None, new: ElasticQuota) -> ElasticQuota:
    api, spec = session.writer(dry_run), _manifest(new.spec)
    if old is None:
        try:
            return api.create(ELASTIC_QUOTAS, {"metadata": {"name": new.name}, "spec": spec})
        except NotFound:
            raise ColocError("the cluster has no ElasticQuota kind; install coloc with quota.enabled") from None
    # The controller rewrites the status all the time, so the guard is on the spec's generation.
    unchanged = {"op": "test", "path": "/metadata/generation", "value": old.metadata.generation}
    stored = api.get(ELASTIC_QUOTAS.whole, old.name)["spec"]
    unknown = {
        field: value for field, value in stored.items() if field not in ElasticQuotaSpec.__struct_encode_fields__
    }
    try:
        return api.patch(
            ELASTIC_QUOTAS,
            old.name,
            [unchanged, {"op": "replace", "path": "/spec", "value": unknown | spec}],
            style="json",
        )
    except Invalid:
        if api.get(ELASTIC_QUOTAS, old.name).metadata.generation == old.metadata.generation:
            raise
        raise ColocError(f"quota {old.name} was edited meanwhile, so nothing was changed; run it again") from None
