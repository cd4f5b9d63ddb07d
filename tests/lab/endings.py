"""When a pod that runs nothing starts, and when and how it comes to its end, by its annotations."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.lab import pod_status
from tests.lab.client import Json
from tests.lab.pod_status import Exit
from tests.lab.quantities import amount, terms

_TIMED = {"lab/starts-after", "lab/runs-for", "lab/fails-after", "lab/oom-after"}


class Ending(NamedTuple):
    at: float  # By `time.monotonic`.
    exit: Exit


@dataclass(slots=True)
class Clock:
    """When a pod was first seen bound, running, and deleted. The API's own times are whole seconds."""

    bound: float = field(default_factory=time.monotonic)
    started: float | None = None
    deleted: float | None = None

    def until_start(self, pod: Json) -> float:
        seconds = pod["metadata"].get("annotations", {}).get("lab/starts-after", 0)
        return self.bound + float(seconds) - time.monotonic() if pod["status"]["phase"] == "Pending" else 0

    def next_ending(self, pod: Json) -> Ending | None:
        """The first of: its work ends, the kernel kills it, it obeys SIGTERM, and its grace period is over."""
        metadata, phase, now = pod["metadata"], pod["status"]["phase"], time.monotonic()
        annotations = metadata.get("annotations", {})
        deleted = "deletionTimestamp" in metadata
        if phase in pod_status.FINISHED or (deleted and pod_status.opts_out(pod, "lab/stuck-terminating")):
            return None
        if phase != "Running":
            return Ending(now, pod_status.NEVER_STARTED) if deleted else None
        self.started = self.started or now
        endings = []
        if seconds := annotations.get("lab/runs-for"):
            endings.append(Ending(self.started + float(seconds), pod_status.COMPLETED))
        if seconds := annotations.get("lab/fails-after"):
            endings.append(Ending(self.started + float(seconds), pod_status.ERROR))
        if (seconds := annotations.get("lab/oom-after")) and _is_over_its_limit(pod):
            endings.append(Ending(self.started + float(seconds), pod_status.OOM_KILLED))
        if deleted:
            self.deleted = self.deleted or now
            seconds, grace = float(annotations.get("lab/stops-after", 0)), metadata["deletionGracePeriodSeconds"]
            how = pod_status.TERMINATED if seconds <= grace else pod_status.KILLED
            endings.append(Ending(self.deleted + min(seconds, grace), how))
        return min(endings, default=None)


def is_timed(pod: Json) -> bool:
    timed = pod["metadata"].get("annotations", {}).keys() & _TIMED
    return bool(timed) or "deletionTimestamp" in pod["metadata"]


def _is_over_its_limit(pod: Json) -> bool:
    """The kernel knows only `limits.memory`, and 0 is no limit. Under another restartPolicy the pod would live on."""
    usage, containers = pod["metadata"]["annotations"].get("lab/usage"), pod["spec"]["containers"]
    if not usage or pod["spec"]["restartPolicy"] != "Never":
        return False
    share = amount(terms(usage).get("memory", 0)) / len(containers)
    return any(0 < amount(each.get("resources", {}).get("limits", {}).get("memory", 0)) < share for each in containers)
