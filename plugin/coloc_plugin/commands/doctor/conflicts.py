"""What else in the cluster works against coloc."""

from collections.abc import Iterator

from coloc_plugin.commands.doctor import deployments
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session


def autoresizer(session: Session) -> Iterator[Finding]:
    if not session.config.volumes.enabled:
        return
    if found := deployments.running(session, "pvc-autoresizer"):
        yield warning(
            f"deployment {some(found)} acts on the same annotations, so a volume could grow twice",
            "remove it, or set the chart value volumes.enabled=false",
        )
    else:
        yield ok("not in this cluster")
