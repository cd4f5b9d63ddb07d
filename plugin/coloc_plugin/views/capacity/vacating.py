"""What `explain` says of a node that coloc gives back to an autoscaler."""

import math
from collections.abc import Iterator, Sequence

import msgspec

from coloc.capacity import vacate
from coloc.capacity.offer import Withheld
from coloc.capacity.vacate import Occupancy, VacateReason
from coloc.kube.duration import Duration
from coloc.kube.objects import Pod
from coloc.names import VACATE
from coloc_plugin.output import Problem, Section, count
from coloc_plugin.session import Session
from coloc_plugin.views import jobs
from coloc_plugin.views.capacity.reads import NodeOffer


def section(session: Session, node_offer: NodeOffer, on_node: Sequence[Pod]) -> Section:
    seen, now = Occupancy(node_offer.node, on_node, runs_once=jobs.runs_once(session)), session.clock.now()
    record, cause = seen.record, node_offer.offers.cause
    lines = []
    if record.reason:
        lines.append(f"It has been closed for {_span(now - record.since)}: {record.reason.sentence}.")
        lines += _departures(session, seen, now)
    elif cause in (Withheld.NO_SERVICES, Withheld.VACATING):  # Only a node with batch pods has a record.
        reason = VacateReason.NO_SERVICES if cause is Withheld.NO_SERVICES else VacateReason.MARKED
        lines.append(f"It is closed: {reason.sentence}.")
    if lines:
        lines.append("To have it lend whatever an autoscaler makes of it, select it with capacity.neverVacate.")
    elif record.blocked:
        lines.append(f"It has drifted, but is not vacated, since {record.blocked}.")
    if record.failures:
        again = f" The next is not for {_span(record.retry_at - now)}." if now < record.retry_at else ""
        lines.append(f"Karpenter did not take it in {count(record.failures, 'earlier attempt')} to vacate it.{again}")
    return Section(lines, {"vacate": msgspec.to_builtins(record)} if VACATE in seen.node.annotations else {})


def _departures(session: Session, seen: Occupancy, now: float) -> Iterator[str]:
    record, config = seen.record, session.config.capacity
    if not seen.batch:
        return
    if session.controller_is_idle:
        yield f"The controller is {session.controller_state}, so its batch pods stay."
        return
    deadline = record.since + config.vacate_after
    if record.blocked:
        yield Problem(f"Its batch pods stay, since {record.blocked}.")
    elif leaving := vacate.departures(seen, record, config, now):
        yield f"coloc is evicting {count(len(leaving), 'batch pod')}."
    elif later := vacate.departures(seen, record, config, max(now, deadline)):
        yield f"In {_span(deadline - now)}, coloc evicts {count(len(later), 'batch pod')}, if still running."
    else:
        yield "Its batch pods stay."


def _span(seconds: float) -> Duration:
    return Duration(max(0, math.ceil(seconds)))
