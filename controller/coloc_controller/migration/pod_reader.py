"""Reads a migration's pods from the API server. Its steps depend on order, so a cache that lags will not do."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice

from coloc.api import Api
from coloc.kube.kinds import PODS
from coloc.migration import rollback
from coloc.migration.loan_admission import MigrationPods
from coloc.migration.model import MARK, Impossible, Migration
from coloc.migration.pod_patches import WholePod

_MOST_MARKED = 64  # A migration marks three or four, but a tenant can create pods with its label.


class MigrationPodReader:
    """The source and the marked pods of one Migration, read on first use and kept until `refresh`."""

    def __init__(self, api: Api, migration: Callable[[], Migration], now: float) -> None:
        self._api = api
        self._migration = migration
        self._now = now

    def refresh(self) -> None:
        for cached in ("source", "marked"):
            vars(self).pop(cached, None)

    @cached_property
    def source(self) -> WholePod | None:
        migration = self._migration()
        source = migration.status.source
        manifest = self._api.find(PODS.whole, source.name, migration.namespace)
        return WholePod.of(manifest) if manifest and manifest["metadata"]["uid"] == source.uid else None

    @cached_property
    def marked(self) -> list[WholePod]:
        """All that carry the mark, but for the source, oldest first."""
        migration = self._migration()
        listed = self._api.each(PODS.whole, migration.namespace, labels=f"{MARK}={migration.uid}")
        found = map(WholePod.of, islice(listed, _MOST_MARKED))
        others = [each for each in found if each.pod.metadata.uid != migration.status.source.uid]
        return sorted(others, key=lambda each: each.pod.created)

    @property
    def crowded(self) -> bool:
        """Whether `marked` may lack some."""
        return len(self.marked) >= _MOST_MARKED - 1  # The source may have been among them.

    @property
    def counted(self) -> MigrationPods:
        """Those that count against quota."""
        source = self.source.pod if self.source else None
        return MigrationPods.of(self._migration(), source, [each.pod for each in self.marked], self._now)

    @property
    def source_stays(self) -> bool:
        return self.source is not None and rollback.stays(self._migration(), self.source.pod)

    def running_source(self) -> WholePod:
        if self.source is None or not self.source_stays:
            raise Impossible("SourceGone", f"pod/{self._migration().status.source.name} ended before it could be moved")
        return self.source
