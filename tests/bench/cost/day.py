"""The day that every arm lives through: services that follow the sun, and a stream of Jobs. Times are in hours."""

import math
import random
from dataclasses import dataclass

from tests.lab import objects

HOUR = 24  # Seconds, so 150 times as fast as life.
HOURS = 24
DEADLINE = 6  # After a Job is created. The longest task can wait, be evicted near its end, wait and run again.
SHORTEST_TASK, LONGEST_TASK = 0.5, 1.5
MOST_TASKS = 6
GIB_PER_TASK = 4

_CORES_PER_NODE = 7  # What pods of whole cores can request of 8, beside the kubelet's 100m.
# Such a node lends 5.4 cores and 10.3Gi by default, and a task requests 2 and 4Gi.
_TASKS_PER_NODE = 2
_CORES_PER_TASK = 2
_SCALED_EVERY = 0.25


@dataclass(frozen=True)
class Service:
    """A Deployment with `night` replicas at hours 0 and 24, and `noon` at hour 12."""

    name: str
    cores: int
    night: int
    noon: int

    def replicas(self, hour):
        daylight = (1 - math.cos(2 * math.pi * min(hour, HOURS) / HOURS)) / 2
        return round(self.night + (self.noon - self.night) * daylight)

    def manifest(self, gib_per_core=3, used_gib_per_core=1.5):
        """Its pods use 35% of the CPU that they request."""
        main = objects.container(requests={"cpu": str(self.cores), "memory": f"{gib_per_core * self.cores}Gi"})
        usage = f"cpu={350 * self.cores}m,memory={round(1024 * used_gib_per_core * self.cores)}Mi"
        return objects.deployment(self.name, "services", self.night, main, annotations={"lab/usage": usage})


SERVICES = (Service("web", 1, 9, 36), Service("api", 2, 7, 18), Service("search", 3, 3, 3))


@dataclass(frozen=True)
class Job:
    """Tasks of equal length that all may run at once. An evicted task starts again from nothing."""

    name: str
    hour: float
    tasks: int
    length: float
    endless: bool = False  # Each task that ends is followed by another.
    namespace: str = "jobs"

    def manifest(self):
        return self._manifest(self._annotations(), **({"completions": 100_000} if self.endless else {}))

    def _annotations(self, memory="3Gi"):
        return {"lab/usage": f"cpu=1800m,memory={memory}", "lab/runs-for": f"{self.length * HOUR:.1f}"}

    def _manifest(self, annotations, limit=f"{GIB_PER_TASK}Gi", **spec):
        requests = {"cpu": str(_CORES_PER_TASK), "memory": f"{GIB_PER_TASK}Gi"}
        main = objects.container(requests=requests, limits={"memory": limit})
        manifest = objects.job(self.name, self.namespace, self.tasks, main, annotations=annotations)
        manifest["spec"] |= spec
        return manifest


@dataclass(frozen=True)
class Scaling:
    """A service gets a new number of replicas."""

    name: str
    hour: float
    replicas: int


def service_cores(hour, services=SERVICES):
    return sum(service.cores * service.replicas(hour) for service in services)


def fewest_nodes(hour, services=SERVICES):
    """That could hold the services."""
    return math.ceil(service_cores(hour, services) / _CORES_PER_NODE)


def fewest_node_hours(stream, until, end):
    """What services and ordinary Jobs would cost if every node were always full, and no task ran twice."""
    minutes = range(round(end * 60))
    work = sum(job.tasks * job.length * _CORES_PER_TASK for job in stream)
    return (sum(service_cores(min(minute / 60, until)) for minute in minutes) / 60 + work) / _CORES_PER_NODE


def backlog():
    """More tasks than even the nodes of noon can run, all day."""
    return [Job("backlog", 0, _TASKS_PER_NODE * (fewest_nodes(HOURS / 2) + 3), LONGEST_TASK, endless=True)]


def jobs(load, seed):
    """Jobs that bring `load` times the work that the fewest nodes could do at that hour on what they lend."""
    chance, stream, hour = random.Random(seed), [], 0
    while hour < HOURS:
        tasks, length = chance.randint(1, MOST_TASKS), chance.uniform(SHORTEST_TASK, LONGEST_TASK)
        share_of_the_day = tasks * length / (load * _TASKS_PER_NODE * fewest_nodes(hour))
        stream.append(Job(f"job-{len(stream)}", min(hour + chance.random() * share_of_the_day, HOURS), tasks, length))
        hour += share_of_the_day
    return stream


def scalings(until, services):
    hours = [step * _SCALED_EVERY for step in range(1, int(until / _SCALED_EVERY) + 1)]
    return [
        Scaling(service.name, hour, service.replicas(hour))
        for hour in hours
        for service in services
        if service.replicas(hour) != service.replicas(hour - _SCALED_EVERY)
    ]
