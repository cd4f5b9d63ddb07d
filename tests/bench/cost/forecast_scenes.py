"""Three unlike clusters for which `report` makes a forecast. Times are in hours."""

import random
from dataclasses import dataclass, replace

from tests.bench.cost import day, stage
from tests.lab import objects

POOL = "karpenter.sh/nodepool"
WORK_POOL = "work"
_DEDICATED = "dedicated"  # The key of that pool's taint.

_OFFICE_HOURS, _BUILDS_PER_HOUR = (8, 18), 6
_NIGHTLY_HOUR, _NIGHTLY_JOBS = 1, 4
_TTL = round(day.HOUR / 12)  # Seconds, so five minutes of the day.


class Cache(day.Service):
    """It uses nearly all the memory that it requests."""

    def manifest(self):
        return super().manifest(gib_per_core=4, used_gib_per_core=3.9)


@dataclass(frozen=True)
class Work(day.Job):
    """A Job with the fields that a plan may tell its owner to change."""

    selector: tuple[tuple[str, str], ...] = ()
    tolerated: tuple[str, ...] = ()
    cleaned_up: bool = False

    def manifest(self):
        manifest = super().manifest()
        pod = manifest["spec"]["template"]["spec"]
        pod["nodeSelector"] = dict(self.selector)
        pod["tolerations"] = [{"key": key, "operator": "Exists"} for key in self.tolerated]
        if self.cleaned_up:
            manifest["spec"]["ttlSecondsAfterFinished"] = _TTL
        return manifest


@dataclass(frozen=True)
class Scene:
    """Services, and the work of one namespace."""

    name: str
    title: str
    hours: float
    services: tuple[day.Service, ...]
    namespace: str
    jobs: tuple[Work, ...]
    has_work_pool: bool = False
    has_room: bool = True

    def manifests(self):
        yield stage.pool("default")
        if self.has_work_pool:
            yield stage.pool(WORK_POOL, [{"key": _DEDICATED, "value": WORK_POOL, "effect": "NoSchedule"}])
        yield from map(objects.namespace, ("services", self.namespace))
        yield from (service.manifest() for service in self.services)


def scenes(seed, hours):
    def stream(load, namespace):
        jobs = (job for job in day.jobs(load, seed) if job.hour <= hours)
        return namespace, tuple(Work(job.name, job.hour, job.tasks, job.length, namespace=namespace) for job in jobs)

    shop = day.Service("web", 1, 8, 20), day.Service("api", 2, 6, 11), day.Service("search", 3, 2, 2)
    # Each pod fills a node, so that no half-empty node has room by chance.
    caches = Cache("cache", 7, 2, 5), Cache("store", 7, 2, 2)
    builds = "builds", _builds("builds", seed, hours)
    return [
        Scene("shared", "Services and Jobs share a pool", hours, day.SERVICES, *stream(0.7, "jobs")),
        Scene("pinned", "Builds are pinned to a pool of their own", hours, shop, *builds, has_work_pool=True),
        Scene("nothing", "Services use their memory", hours, caches, *stream(0.25, "analytics"), has_room=False),
    ]


def _builds(namespace, seed, hours):
    """A nightly burst, and short Jobs in office hours. Only the last is still there at midnight."""
    chance, (hour, closing) = random.Random(seed), _OFFICE_HOURS
    shapes = [(f"nightly-{n}", _NIGHTLY_HOUR, 3, day.LONGEST_TASK) for n in range(_NIGHTLY_JOBS)]
    while (hour := hour + chance.expovariate(_BUILDS_PER_HOUR)) < closing:
        shapes.append((f"ci-{len(shapes)}", hour, chance.randint(1, 3), chance.uniform(0.4, 0.8)))
    pinned = {"namespace": namespace, "selector": ((POOL, WORK_POOL),), "tolerated": (_DEDICATED,)}
    *earlier, last = (job for shape in shapes if (job := Work(*shape, **pinned)).hour <= hours)
    return *(replace(job, cleaned_up=True) for job in earlier), last
