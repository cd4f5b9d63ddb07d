"""`kubectl coloc quota`: the tree of ElasticQuotas, and the native ResourceQuotas."""

import click

from coloc.api import Forbidden
from coloc.kube.selectors import Selector
from coloc_plugin import completers, flags
from coloc_plugin.commands.quota import edit
from coloc_plugin.output import Printer, Section, merged_data, paragraphs
from coloc_plugin.views.migration.loans import open_loans
from coloc_plugin.views.quota import drawing, native
from coloc_plugin.views.quota.reads import QuotaReader


@click.group("quota", cls=completers.Group, invoke_without_command=True)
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
    quotas = native.readable(session, selector)
    sections = [
        Section(drawing.lines(shown, wide=output.wide), {"quotas": drawing.data(shown)}),
        Section(drawing.problems(shown) + ([reader.caveat] if reader.caveat else [])),
        native.section(quotas, reader.objects),
        open_loans(quotas),
    ]
    lines = paragraphs(*(section.lines for section in sections))
    if session.missing and not lines:
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing)}")
    if not lines:
        lines = [_nothing_found(session.scope, selector)]
    data = merged_data(sections) | {"source": reader.source, "missing": session.missing}
    output.result(paragraphs(lines, session.missing_lines), data)


def _nothing_found(namespace: str, selector: str) -> str:
    if selector:
        return "No quota has these labels."
    return f"No quota applies to namespace {namespace}." if namespace else "There are no quotas."


command.add_command(edit.command)
