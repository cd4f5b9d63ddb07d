"""`kubectl coloc quota`: the tree of ElasticQuotas, and the native ResourceQuotas. `quota set` edits one."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

import click
import msgspec

from coloc.api import Forbidden, Invalid, NotFound
from coloc.errors import BadInput, ColocError, quoted
from coloc.kube import quantity, resourcequota
from coloc.kube.kinds import NAMESPACES, RESOURCE_QUOTAS
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Metadata
from coloc.kube.selectors import Selector
from coloc.names import BATCH_CPU, DNS_LABEL
from coloc.quota import api, tree
from coloc.quota.api import ELASTIC_QUOTAS, ElasticQuota, ElasticQuotaSpec
from coloc.quota.tree import Quota, Tree
from coloc_plugin import completion, flags
from coloc_plugin.output import (
    Printer,
    Section,
    confirmed,
    count,
    first_few,
    has_terminal,
    merged_data,
    paragraphs,
    warn,
)
from coloc_plugin.session import DryRun, Session
from coloc_plugin.views import quota as view
from coloc_plugin.views.migration import open_loans
from coloc_plugin.views.quota import QuotaReader, preview

_MOST_NAMES = 5
_MALFORMED = "{} is not like cpu=10, or cpu- to remove it"
_FEW_BYTES = 1024**2  # No pod or volume is smaller.
_NAME = re.compile(r"[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?")


@click.group("quota", cls=completion.Group, invoke_without_command=True)
@flags.all_namespaces_by_default
@flags.selector
@flags.output
@flags.connection
@click.pass_context
def command(ctx: click.Context, selector: str, output: Printer) -> None:
    """Show what each team is guaranteed, uses and has borrowed.

    -n narrows it to one namespace. Native ResourceQuotas are shown even where coloc is not installed.
    """
    if ctx.invoked_subcommand:
        if selector:
            raise click.UsageError(f"-l cannot narrow `quota {ctx.invoked_subcommand}`, which takes one quota by name")
        return
    wanted, session = Selector.parse(selector), flags.session_of(ctx)
    reader = QuotaReader(session)
    shown = [each for each in reader.in_scope() if wanted.matches(each.quota.source.labels)]
    listed, where = session.cluster.visible(partial(session.cluster.list, RESOURCE_QUOTAS, labels=selector))
    if listed is None:
        session.lacks(f"the permission to list resourcequotas in {where}")
    quotas = listed or []
    sections = [
        Section(view.tree_lines(shown, wide=output.wide), {"quotas": view.data(shown)}),
        Section(view.problems(shown) + ([reader.caveat] if reader.caveat else [])),
        view.native_section(quotas, reader.objects),
        open_loans(quotas),
    ]
    lines = paragraphs(*(section.lines for section in sections))
    if not lines and (reader.hidden or listed is None):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing)}")
    if not lines:
        lines = [_nothing_found(session.scope, selector)]
    data = merged_data(sections) | {"source": reader.source, "missing": session.missing}
    output.result(paragraphs(lines, session.missing_lines), data)


@command.command("set", cls=completion.Command)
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
def set_command(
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
        changes["namespaces"] = _parse_names(namespaces)
    if namespace_selector is not None:
        changes["namespace_selector"] = parse_selector(namespace_selector)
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
    moves, effects = _namespace_moves(reader.tree, after), preview(session, reader, after)
    output.text(
        *_read_back("--min", amounts["min"]), *_read_back("--max", amounts["max"]), *moves.lines, *effects.lines
    )
    doubts = [*implausible("--min", least), *implausible("--max", most)]
    doubts += _member_doubts(session, spec, after.quotas[name], after)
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


def _parse_names(text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(name.strip() for name in text.split(",") if name.strip()))
    for name in names:
        if not re.fullmatch(DNS_LABEL, name) or is_system_namespace(name):
            raise BadInput(f"{quoted(name)} is not a namespace that can have a quota")
    return names


def parse_selector(text: str) -> Selector | None:
    """With `key=value` under matchLabels, as a person would write it. None for an empty text."""
    if not text.strip():
        return None
    try:
        selector = Selector.parse(text)
    except BadInput as error:
        raise BadInput(f"--namespace-selector: {error}") from None
    if problem := tree.selector_problem(selector):
        raise BadInput(f"--namespace-selector: {problem}")
    labels, others = {}, []
    for term in dict.fromkeys(selector.match_expressions):
        if term.operator == "In" and len(term.values) == 1 and term.key not in labels:
            labels[term.key] = term.values[0]
        else:
            others.append(term)
    return Selector(labels, tuple(others))


def label_selector(selector: Selector) -> Json:
    """A metav1.LabelSelector, without its empty fields."""
    expressions = [
        {"key": term.key, "operator": term.operator} | ({"values": term.values} if term.values else {})
        for term in selector.match_expressions
    ]
    fields = {"matchLabels": selector.match_labels, "matchExpressions": expressions}
    return {name: value for name, value in fields.items() if value}


def _namespace_moves(before: Tree, after: Tree) -> Section:
    """The namespaces that change their quota because of a selector, which the command line does not name."""
    selected = {name for tree in (before, after) for quota in tree.quotas.values() for name in quota.selected}
    moved = defaultdict(list)
    for namespace in sorted(selected):
        old, new = (quota.name if (quota := tree.of_namespace.get(namespace)) else None for tree in (before, after))
        if old != new:
            moved[old, new].append(namespace)
    lines = [
        f"{count(len(names), 'namespace')} would go from {_named(old)} to {_named(new)}: "
        f"{first_few(names, _MOST_NAMES)}."
        for (old, new), names in moved.items()
    ]
    data = [{"namespace": name, "from": old, "to": new} for (old, new), names in moved.items() for name in names]
    return Section(lines, {"moved": data})


def _member_doubts(session: Session, old: ElasticQuotaSpec, quota: Quota, tree: Tree) -> Iterator[str]:
    """New members that may be mistyped. It is no error: a quota may well come before its namespaces."""
    new = quota.source.spec
    added = [name for name in new.namespaces if name not in old.namespaces]
    selects = quota.selector is not None and new.namespace_selector != old.namespace_selector
    if not (added or selects):
        return
    try:
        existing = {each.name: each for each in session.cluster.list(NAMESPACES)}
    except Forbidden:
        warn("cannot check that the namespaces exist: that takes the permission to list them")
        return
    for name in added:
        if name not in existing:
            free = [each for each in existing if each not in new.namespaces and not is_system_namespace(each)]
            close = difflib.get_close_matches(name, free, 1, 0.75)
            yield f"namespace {name} does not exist" + (f"; did you mean {close[0]}?" if close else "")
    if not selects:
        return
    owners = {name: tree.quota_for(each) for name, each in existing.items() if quota in tree.selecting(each)}
    if not owners:
        yield "the selector matches no namespace"
    elif taken := [f"{name} ({owner.name})" for name, owner in owners.items() if owner and owner is not quota]:
        yield f"the selector matches namespaces that stay with another quota: {first_few(taken, _MOST_NAMES)}"


def _named(quota: str | None) -> str:
    return f"quota {quota}" if quota else "no quota"


def parse_amounts(given: Sequence[str]) -> dict[str, str | None]:
    """As they are stored, with None for a resource to remove."""
    return {api.resource_of(key): None if text is None else _stored(key, text) for key, text in _pairs(given).items()}


def implausible(flag: str, given: Sequence[str]) -> Iterator[str]:
    """Figures that look as if their unit was forgotten."""
    for key, text in _pairs(given).items():
        if text is None or not (value := api.parse_amount(key, text)):
            continue
        if api.in_millicores(key, text) and value < 1000:
            meant = f"{key}={api.humanize(BATCH_CPU, 1000 * value)}"
            yield f"{flag} {key}={text} is only {count(value, 'millicore')}; for cores, write {meant}"
        elif quantity.is_bytes(key) and value < _FEW_BYTES:
            number = re.split("[a-zA-Z]", text)[0]
            meant = f"{key}={number}Mi" + ("" if text.endswith("m") else f" or {key}={number}Gi")
            yield f"{flag} {key}={text} is only {count(value, 'byte')}; for more, write it like {meant}"


def _read_back(flag: str, amounts: dict[str, str | None]) -> Iterator[str]:
    """Batch CPU is the one amount that is stored in another unit than it is printed in."""
    if stored := amounts.get(BATCH_CPU):
        yield f"{flag} {BATCH_CPU}={api.humanize(BATCH_CPU, int(stored))} is stored in millicores, as {stored}."


def _pairs(given: Sequence[str]) -> dict[str, str | None]:
    """By the name as it was typed, on which the unit depends."""
    items = [item for each in given for item in each.split(",")]
    flags.parse_settings(items, _MALFORMED, api.resource_of)  # Refuses two names for one resource.
    return flags.parse_settings(items, _MALFORMED, str)


def _stored(key: str, text: str) -> str:
    resource = api.resource_of(key)
    if not resourcequota.is_known(resource):
        examples = "cpu, memory, batch-cpu, nvidia.com/gpu, limits.memory or count/jobs.batch"
        raise BadInput(f"{quoted(resource)} is not a resource that a quota can hold, such as {examples}")
    return quantity.to_quantity(resource, api.parse_amount(key, text))


def _agreed(doubts: Sequence[str], problems: Sequence[str]) -> bool:
    """A doubt alone is put only to a person: in a script it stays a warning."""
    if problems:
        return confirmed(f"{problems[0]}. Go on?")
    return not (doubts and has_terminal()) or confirmed("Go on?")


def _merged(old: Mapping[str, str | int], changes: Mapping[str, str | None]) -> dict[str, str | int]:
    kept = {name: value for name, value in old.items() if resourcequota.from_quota_key(name) not in changes}
    return kept | {name: value for name, value in changes.items() if value is not None}


def _refuse_new_faults(before: Tree, after: Tree) -> None:
    for name, quota in after.quotas.items():
        for fault in quota.faults:
            if name not in before.quotas or fault not in before.quotas[name].faults:
                raise BadInput(f"this would make quota {name} invalid: {fault.message}")


def _manifest(spec: ElasticQuotaSpec) -> Json:
    fields: Json = msgspec.to_builtins(spec)
    if spec.namespace_selector:
        fields["namespaceSelector"] = label_selector(spec.namespace_selector)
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
    known = ElasticQuotaSpec.__struct_encode_fields__
    unknown = {field: value for field, value in stored.items() if field not in known}
    try:
        patch: list[Json] = [unchanged, {"op": "replace", "path": "/spec", "value": unknown | spec}]
        return api.patch(ELASTIC_QUOTAS, old.name, patch, style="json")
    except Invalid:
        if api.get(ELASTIC_QUOTAS, old.name).metadata.generation == old.metadata.generation:
            raise
        raise ColocError(f"quota {old.name} was edited meanwhile, so nothing was changed; run it again") from None


def _nothing_found(namespace: str, selector: str) -> str:
    if selector:
        return "No quota has these labels."
    return f"No quota applies to namespace {namespace}." if namespace else "There are no quotas."
