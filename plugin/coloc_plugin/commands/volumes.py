"""`kubectl coloc volumes`: how full each managed claim is, and what happens next."""

import click

from coloc.kube.selectors import Selector
from coloc.kube.storage import CLAIMS
from coloc.usage.prometheus import Prometheus
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, warn
from coloc_plugin.prometheus_flags import with_prometheus
from coloc_plugin.session import Session
from coloc_plugin.views import volumes


@click.command("volumes", cls=completion.Command)
@flags.selector
@flags.all_namespaces
@flags.output
@with_prometheus
@flags.with_namespaced_session
def command(
    session: Session, prometheus: Prometheus | None, selector: str, all_namespaces: bool, output: Printer
) -> None:
    """List the claims that coloc grows, fullest first.

    Statistics are read with your own rights. Without them, a claim's state comes from the controller's Events.
    """
    wanted = Selector.parse(selector)
    # All of them, since a claim that is not selected may share a field, and so a limit, with one that is.
    claims = session.cluster.list(CLAIMS, "" if all_namespaces else session.namespace)
    given = prometheus.access if prometheus else None
    verdicts = volumes.assess(session, claims, lambda claim: wanted.matches(claim.labels), given=given)
    if verdicts:
        lines = volumes.listing(verdicts, namespaces=all_namespaces, wide=output.wide)
    elif session.config_is_hidden:
        lines = ["No claim here asks to grow. Cannot tell whether a policy in coloc's config grows any."]
    elif not all_namespaces and (reason := volumes.out_of_scope(session, session.namespace)):
        lines = [f"coloc manages no claim in namespace {session.namespace}: {reason}."]
    else:
        where = "" if all_namespaces else f" in namespace {session.namespace}"
        lines = [f"coloc manages no claim{where}. Start with: kubectl coloc annotate pvc/NAME --storage-limit SIZE"]
    output.result(lines, {"volumes": [volumes.data(verdict) for verdict in verdicts], "missing": session.missing})
    if not output.structured:
        if verdicts and (reason := volumes.idle_reason(session)):
            warn(f"nothing will grow: {reason}")
        for what in session.missing:
            warn(f"missing {what}")
