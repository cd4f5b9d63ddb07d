"""`kubectl coloc doctor`."""

from collections.abc import Callable, Iterator

import click

from coloc.api import ApiError, Forbidden, Unidentified, Unreachable
from coloc_plugin import completion, flags
from coloc_plugin.commands.doctor import cluster, governance, installation, neighbours
from coloc_plugin.commands.doctor.finding import Finding, Result, failed, skipped
from coloc_plugin.output import Printer, Problem, count
from coloc_plugin.session import Session

# The names are in the JSON output, so they are a public contract. A check that does not apply yields nothing.
_CHECKS: dict[str, Callable[[Session], Iterator[Finding]]] = {
    "server": cluster.server,
    "resize": cluster.resize,
    "metrics": cluster.metrics,
    "config": installation.config,
    "crds": installation.crds,
    "leader": installation.leader,
    "version": installation.version,
    "webhook": installation.webhook,
    "rbac": installation.rbac,
    "readers": cluster.readers,
    "scc": cluster.security_contexts,
    "volumes": installation.volume_statistics,
    "resource-classes": installation.resource_classes,
    "policies": governance.policies,
    "limit-ranges": governance.limit_ranges,
    "quotas": governance.quotas,
    "stacking": cluster.stacking,
    "pvc-autoresizer": neighbours.autoresizer,
    "karpenter": neighbours.karpenter,
    "cluster-autoscaler": neighbours.cluster_autoscaler,
    "descheduler": neighbours.descheduler,
}
_OF_THE_INSTALLATION = {"crds", "leader", "version", "webhook", "rbac", "readers", "scc", "volumes", "resource-classes"}


@click.command("doctor", cls=completion.Command)
@flags.output
@flags.with_namespaced_session
def command(session: Session, output: Printer) -> None:
    """Check what coloc needs, and print the fix for each failure.

    It changes nothing. The exit status is 1 if a check failed; warnings do not count. -n narrows the checks of
    namespaces to one.
    """
    findings = list(_examine(session))
    checks = [{"name": name, "result": f.result, "message": f.message, "fix": f.fix} for name, f in findings]
    output.result(_lines(findings), {"checks": checks})
    if any(finding.result is Result.FAILED for _, finding in findings):
        raise click.exceptions.Exit(1)


def _lines(findings: list[tuple[str, Finding]]) -> Iterator[str]:
    yield _verdict([finding for _, finding in findings])
    yield ""
    width = max(len(name) for name, _ in findings)
    for name, finding in findings:
        line = f"{finding.result:7}   {name:{width}}   {finding.message}"
        yield Problem(line) if finding.result in (Result.FAILED, Result.WARNING) else line
        if finding.fix:
            yield f"{'':7}   {'':{width}}   Fix: {finding.fix}"


def _examine(session: Session) -> Iterator[tuple[str, Finding]]:
    for name, check in _CHECKS.items():
        if name in _OF_THE_INSTALLATION and session.config_text is None:
            continue
        try:
            for finding in check(session):
                yield name, finding
        except (Unreachable, Unidentified):
            raise  # Every other check would say the same.
        except Forbidden as error:
            yield name, skipped(str(error), "run this as a cluster admin")
        except ApiError as error:
            yield name, failed(str(error), "run this again; if it still fails, read the API server's log")


def _verdict(findings: list[Finding]) -> str:
    nouns = {Result.FAILED: "failure", Result.WARNING: "warning", Result.SKIPPED: "skipped check"}
    numbers = {noun: sum(finding.result == result for finding in findings) for result, noun in nouns.items()}
    trouble = ", ".join(count(number, noun) for noun, number in numbers.items() if number)
    return Problem(f"{trouble}.") if trouble else "All is well."
