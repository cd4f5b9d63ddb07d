"""Every version of the objects that the checks look at, in the order in which etcd stored them.

The checks judge it chapter by chapter. Of earlier chapters only the outcome is kept, so a long run costs no more a
minute than a short one.
"""

import threading

import urllib3

from tests.lab.client import ApiError
from tests.support.quota import is_gated

KINDS = {
    "pods": "/api/v1",
    "nodes": "/api/v1",
    "persistentvolumeclaims": "/api/v1",
    "jobs": "/apis/batch/v1",
    "elasticquotas": "/apis/coloc.dev/v1alpha1",
}


class History:
    def __init__(self, api):
        self._api = api
        self._lock = threading.Lock()
        self._chapter, self._coming = [], []
        self._before = {kind: {} for kind in KINDS}  # The state at the start of the chapter.
        self._now = {kind: {} for kind in KINDS}
        self._versions = {kind: {} for kind in KINDS}
        self._reached = dict.fromkeys(KINDS, 0)
        self._gated = set()  # The UIDs of the pods that were seen at the quota's gate.
        self._gaps = {kind: [] for kind in KINDS}  # The ranges of revisions that no watch saw.
        self._closed = threading.Event()
        for kind in KINDS:
            threading.Thread(target=self._follow, args=(kind,), daemon=True).start()

    def close(self):
        self._closed.set()

    def now(self):
        """All objects of each kind by UID."""
        with self._lock:
            return self._state(self._now)

    def versions(self, kind):
        """Of each object that there has been, the last version with each set of labels."""
        with self._lock:
            return list(self._versions[kind].values())

    def begin_chapter(self):
        for _, kind, uid, new in self._chapter:
            _store(self._before[kind], uid, new)
        # Past the point that one watch has reached, the others' changes would be judged against an old state.
        until = min(self._reached["pods"], self._known_until("nodes"), self._known_until("elasticquotas"))
        with self._lock:
            self._chapter = sorted((each for each in self._coming if each[0] <= until), key=lambda each: each[0])
            self._coming = [each for each in self._coming if each[0] > until]

    def replay(self):
        """Yields (kind, old, new, the state after the change) for this chapter, where that state is known."""
        state = self._state(self._before)
        gaps = {kind: self._gaps[kind] + self._gaps["pods"] for kind in KINDS}
        for revision, kind, uid, new in self._chapter:
            old = _store(state[kind], uid, new)
            if (old or new) and not any(revision in gap for gap in gaps[kind]):
                yield kind, old, new, state

    def _known_until(self, kind):
        """For a kind of which none is deleted. Its watch may be silent because nothing has changed."""
        listing, reached = self._api.get(f"{KINDS[kind]}/{kind}"), self._reached[kind]
        current = all(int(each["metadata"]["resourceVersion"]) <= reached for each in listing["items"])
        return int(listing["metadata"]["resourceVersion"]) if current else reached

    def _state(self, objects):
        return {kind: dict(each) for kind, each in objects.items()} | {"gated": self._gated}

    def _record(self, revision, kind, uid, new):
        with self._lock:
            self._coming.append((revision, kind, uid, new))
            self._reached[kind] = revision
            _store(self._now[kind], uid, new)
            if new:
                new["metadata"].pop("managedFields", None)
                self._versions[kind][uid, hash(tuple(new["metadata"].get("labels", ())))] = new
                if kind == "pods" and is_gated(new):
                    self._gated.add(uid)

    def _follow(self, kind):
        path, version, expired = f"{KINDS[kind]}/{kind}", 0, True
        while not self._closed.is_set():
            try:
                if expired:
                    version, expired = self._relist(kind, self._api.get(path), version), False
                for change in self._api.watch(path, resourceVersion=version, timeoutSeconds=10):
                    metadata = change["object"]["metadata"]
                    version, gone = int(metadata["resourceVersion"]), change["type"] == "DELETED"
                    self._record(version, kind, metadata["uid"], None if gone else change["object"])
            except (ApiError, urllib3.exceptions.HTTPError) as error:
                expired |= isinstance(error, ApiError) and error.status == 410
                self._closed.wait(0.1)  # The API server is restarting.

    def _relist(self, kind, listing, last):
        """A restart loses a few changes, and the order of the rest."""
        now = int(listing["metadata"]["resourceVersion"])
        found = {each["metadata"]["uid"]: each for each in listing["items"]}
        changes = [(now, kind, uid, None) for uid in self._now[kind].keys() - found.keys()]
        changes += [(int(each["metadata"]["resourceVersion"]), kind, uid, each) for uid, each in found.items()]
        self._gaps[kind].append(range(last + 1, now + 1))
        for change in sorted(changes, key=lambda each: each[0]):
            if change[0] > last:
                self._record(*change)
        return now


def _store(objects, uid, new):
    """Returns the version before."""
    old = objects.pop(uid, None)
    if new:
        objects[uid] = new
    return old
