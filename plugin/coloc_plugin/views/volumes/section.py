"""The volumes in `status`: how many there are, and those that need a look."""

from coloc.volumes.pvc import CLAIMS, VolumeClaim
from coloc.volumes.verdict import State
from coloc_plugin.output import Section, count
from coloc_plugin.session import Session
from coloc_plugin.views.volumes import report
from coloc_plugin.views.volumes.reads import assess

_ROWS = 5
_QUIET = (State.HEALTHY, State.UNKNOWN, State.INACTIVE)


def section(session: Session, show_all: bool) -> Section:
    settings = session.config.volumes
    if not (settings.enabled and settings.has_source):
        return Section()
    claims = _claims(session)
    # Asking kubelets takes a list of pods and a call for each node, which is too much for `status`.
    verdicts = sorted(assess(session, claims, ask_kubelets=False), key=lambda verdict: not verdict.troubled)
    if not verdicts:
        return Section()
    troubled = sum(verdict.troubled for verdict in verdicts)
    notable = [verdict for verdict in verdicts if verdict.state not in _QUIET]
    tallies = {
        "managed": len(verdicts),
        "blocked": troubled,
        "growing": len(notable) - troubled,
        "with no statistics here": sum(verdict.state is State.UNKNOWN for verdict in verdicts),
    }
    lines = ["Volumes: " + ", ".join(f"{number:,} {what}" for what, number in tallies.items() if number) + "."]
    if shown := verdicts if show_all else notable[:_ROWS]:
        lines += report.rows(shown, namespaces=True)
    if len(notable) > len(shown):
        lines.append(f"And {len(notable) - len(shown):,} more: kubectl coloc volumes -A")
    problems = [f"{count(troubled, 'volume')} cannot grow"] if troubled else []
    return Section(lines, {"volumes": [report.data(verdict) for verdict in verdicts]}, problems)


def _claims(session: Session) -> list[VolumeClaim]:
    claims, namespace = session.list_visible(lambda namespace: session.api.list(CLAIMS, namespace, cached=True))
    if claims is None:
        session.lacks("the permission to list persistentvolumeclaims")
    elif namespace != session.scope:
        session.lacks(f"the permission to list persistentvolumeclaims outside {namespace}")
    return claims or []
