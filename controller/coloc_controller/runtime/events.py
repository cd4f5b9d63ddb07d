"""Kubernetes Events, written in the background. A repeat raises the count of the first, and not often."""

import contextlib
import logging
import math
import queue
import uuid
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from coloc.api import Api, Conflict, NotFound
from coloc.clock import Clock
from coloc.errors import ColocError
from coloc.kube.kinds import EVENTS, Kind
from coloc.kube.objects import Object, timestamp
from coloc.names import CONTROLLER
from coloc_controller.runtime.queue import RateLimit

log = logging.getLogger(__name__)

# Events expire after an hour. This keeps a lasting problem in sight, at two writes an hour.
REPEAT_AFTER = 1800
_REMEMBERED = 8192
_LONGEST_MESSAGE = 1024


@dataclass(frozen=True, slots=True)
class _Report:
    """What makes two Events the same."""

    api_version: str
    kind: str
    namespace: str
    name: str
    uid: str
    type: str
    reason: str
    message: str


@dataclass(slots=True)
class _Series:
    """One Event object, and how often it has happened."""

    event: str
    count: int = 0
    written: float = -math.inf


class Events:
    def __init__(self, api: Api, clock: Clock, must_wait: Callable[[], bool]) -> None:
        self._api = api
        self._clock = clock
        self._must_wait = must_wait
        self._reports: queue.Queue[_Report] = queue.Queue(_REMEMBERED)
        self._series: OrderedDict[int, _Series] = OrderedDict()  # By a report's hash, which is a tenth its size.
        self._rate = RateLimit(per_second=25, burst=100, clock=clock)

    def normal(self, kind: Kind[Any], about: Object, reason: str, message: str) -> None:
        self._report(kind, about, "Normal", reason, message)

    def warning(self, kind: Kind[Any], about: Object, reason: str, message: str) -> None:
        self._report(kind, about, "Warning", reason, message)

    def _report(self, kind: Kind[Any], about: Object, level: str, reason: str, message: str) -> None:
        subject = kind.api_version, kind.kind, about.namespace, about.name, about.metadata.uid
        try:
            self._reports.put_nowait(_Report(*subject, level, reason, message[:_LONGEST_MESSAGE]))
        except queue.Full:
            log.warning("dropped an event", extra={"reason": reason, "key": about.key})

    def run(self) -> None:
        while True:
            report = self._reports.get()
            series = self._count(report)
            if self._clock.monotonic() - series.written < REPEAT_AFTER:
                continue
            while self._must_wait():
                self._clock.sleep(0.25)
            self._rate.wait()
            fields = {"kind": report.kind, "key": (report.namespace, report.name), "reason": report.reason}
            log.info("event", extra=fields | {"detail": report.message})
            try:
                self._write(report, series)
                series.written = self._clock.monotonic()
            except ColocError as error:
                log.warning("cannot write an event", extra=fields | {"error": str(error)})

    def _count(self, report: _Report) -> _Series:
        stem = report.name[:200].rstrip("-.")
        series = self._series.pop(hash(report), None) or _Series(f"{stem}.{uuid.uuid4().hex[:16]}")
        series.count += 1
        self._series[hash(report)] = series
        if len(self._series) > _REMEMBERED:
            self._series.popitem(last=False)
        return series

    def _write(self, report: _Report, series: _Series) -> None:
        namespace = report.namespace or "default"
        now = timestamp(self._clock.now())
        latest = {"count": series.count, "lastTimestamp": now}
        if series.written > -math.inf:
            try:
                self._api.patch(EVENTS, series.event, latest, namespace)
                return
            except NotFound:
                log.debug("the event has expired", extra={"event": series.event})
        subject = {"apiVersion": report.api_version, "kind": report.kind, "namespace": report.namespace}
        event = {
            "metadata": {"name": series.event},
            "involvedObject": subject | {"name": report.name, "uid": report.uid},
            "type": report.type,
            "reason": report.reason,
            "message": report.message,
            "source": {"component": CONTROLLER},
            "reportingComponent": CONTROLLER,
            "firstTimestamp": now,
        }
        with contextlib.suppress(Conflict):  # An earlier attempt got through, though its answer did not.
            self._api.create(EVENTS, event | latest, namespace)
