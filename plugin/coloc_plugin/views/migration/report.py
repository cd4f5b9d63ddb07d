"""How a migration reads, wherever it is shown."""

from coloc.kube.objects import Json
from coloc.migration.model import OVERRUN, Migration, Phase, Step


def state(migration: Migration) -> str:
    status = migration.status
    if status.step == Step.ENDING:
        return "handing back" if status.outcome == Phase.SUCCEEDED else f"rolling back: {status.message}"
    return f"{migration.phase}: {status.message}" if migration.finished else status.message


def is_trouble(migration: Migration) -> bool:
    return Phase.FAILED in (migration.phase, migration.status.outcome)


def overrun(migration: Migration) -> str:
    condition = migration.status.condition(OVERRUN)
    return condition.message if condition and condition.status == "True" else ""


def destination(migration: Migration) -> str:
    status = migration.status
    return status.replacement.node or status.reserved_node or migration.spec.target_node


def data(migration: Migration) -> Json:
    status, subject = migration.status, migration.spec.subject
    return {
        "namespace": migration.namespace,
        "name": migration.name,
        "subject": {"kind": subject.kind, "name": subject.name},
        "phase": migration.phase,
        "strategy": status.strategy or None,
        "sourceNode": status.source.node or None,
        "targetNode": destination(migration) or None,
        "reason": status.reason or None,
        "message": status.message,
        "loans": status.loans,
        "warnings": [*status.warnings, *filter(None, [overrun(migration)])],
    }
