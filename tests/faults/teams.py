"""Teams that compete for the nodes' GPUs, in waves of seeded plots. A beat ends only once the quota's rules hold."""

import contextlib
import functools
import itertools
import time
from collections import Counter, deque

from tests.faults import plots, rules
from tests.faults.reading import GPU, annotation, disruption, is_live, is_ready, is_staying
from tests.lab import objects
from tests.lab.client import ApiError
from tests.support import quota
from tests.support.migration import Tenant, uid_of


class Teams:
    def __init__(self, cluster, history, random, moved, decks):
        self._cluster, self._history, self._moved = cluster, history, moved
        self._random = type(random)(random.random())  # This actor's thread must not draw from the scene's.
        self._hands = zip(*map(self._deal, decks), strict=True)
        self._numbers, self._moves = itertools.count(), deque()
        self._moved_at = time.monotonic()
        self.wave = None
        self.played = Counter()  # By plot.
        for name, value in plots.PRIORITIES.items():
            kind = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass"}
            cluster.create(kind | {"metadata": {"name": name}, "value": value})
        for name, spec in plots.QUOTAS.items():
            quota.Team(cluster, name, **spec)

    @property
    def stuck_for(self):
        return time.monotonic() - self._moved_at if self._moves else 0

    @property
    def next_move(self):
        return self._moves[0].__qualname__.split(".")[1] if self._moves else None

    def act(self):
        if not self._moves and (hand := next(self._hands, None)):
            self.wave = Wave(self._cluster, self._history, self._random, self._moved, next(self._numbers), hand)
            print(f"{time.strftime('%X')}   wave {self.wave}")
            self._moves.extend(self.wave.moves())
            self._moved_at = time.monotonic()
        self.go_on()

    def go_on(self):
        """With the wave that has begun. Returns whether it has moved."""
        left = len(self._moves)
        while self._moves and self._moves[0]():
            self._moves.popleft()
            self._moved_at = time.monotonic()
            if not self._moves:
                self.played.update(plot.__name__ for plot in self.wave.plots)
        return len(self._moves) < left

    def _deal(self, deck):
        while True:
            yield from self._random.sample(deck, len(deck))


class Wave:
    """Its public methods return moves. Those read the history's watches, which costs the API server nothing."""

    def __init__(self, cluster, history, random, moved, number, hand):
        self.random, self.plots = random, hand
        self._cluster, self._api, self._history, self._moved = cluster, cluster.api, history, moved
        self._number = number
        self._created = {}  # The kind of each object, by namespace and name.

    def __str__(self):
        return f"{self._number}: {', '.join(plot.__name__ for plot in self.plots)}"

    def moves(self):
        due = [each for plot in self.plots for each in plot(self)]
        for beat in plots.BEATS:
            yield from (move for when, move in due if when == beat)
            yield self.keep_the_rules()
        yield self.finish_jobs()
        yield self.clear_away()

    def start(self, team, name, pods, kind="Job", labels=quota.BORROWS, requests=None, annotations=None, **spec):
        if requests is None:
            requests = {GPU: "1"} | ({"cpu": "100m"} if team == "capped" else {})
        main = objects.container(requests=requests, limits={GPU: requests[GPU]} if GPU in requests else None)
        timing = {each: str(self.random.choice([0, 0, 1, 2])) for each in ("lab/starts-after", "lab/stops-after")}
        # A Job that has failed would delete its other pods.
        own = {"Job": {"backoffLimit": spec.pop("backoffLimit", 1000)}}
        own["StatefulSet"] = {"podManagementPolicy": spec.pop("podManagementPolicy", None)}
        build = objects.job if kind == "Job" else objects.deployment
        marks = {"labels": labels, "annotations": timing | (annotations or {})}
        manifest = build(self._named(name), team, pods, main, **marks, **spec)
        manifest |= {"kind": kind, "spec": manifest["spec"] | own.get(kind, {})}
        return lambda: self._create(manifest) and (team == "crowd" or len(self._pods(team, name)) >= pods)

    def linger(self, seconds):
        """For pods that no rule lets in, but that a faulty controller might, once a drain has moved on."""
        until = functools.cache(lambda: time.monotonic() + seconds)
        return lambda: time.monotonic() > until()

    def budget(self, team, labels):
        spec = {"selector": {"matchLabels": labels}, "minAvailable": plots.POOL}
        return lambda: self._create(self._manifest("policy/v1", "PodDisruptionBudget", team, spec))

    def set_max(self, team, gpus):
        def move():
            uid = uid_of(self._api.edit("ElasticQuota", team, {"spec": {"max": {GPU: gpus}}}))
            return self._history.now()["elasticquotas"][uid]["spec"]["max"][GPU] == gpus

        return move

    def migrate(self, team, name):
        def move():
            if migration := Tenant(self._cluster, existing=team).migrations().get(self._named("own")):
                return "completionTime" in migration.get("status", {})
            for pod in list(filter(is_ready, self._pods(team, name)))[:1]:
                self._moved.add(uid_of(pod))
                spec = {"subject": {"kind": "Pod", "name": pod["metadata"]["name"]}}
                self._api.create(self._manifest("coloc.dev/v1alpha1", "Migration", team, spec))
            return False

        return move

    def roll_out(self, team, name):
        def move():
            template = {"metadata": {"annotations": {"release": "2"}}}
            self._api.edit("Deployment", self._named(name), {"spec": {"template": template}}, team)
            return all(annotation(pod, "release") for pod in self._pods(team, name))

        return move

    def end_one(self, team, name, phase):
        def move():
            pods = self._api.list("Pod", team, labelSelector=f"app={self._named(name)}")
            if any(pod["status"]["phase"] == phase for pod in pods):
                return True
            for pod in list(filter(is_ready, pods))[:1]:
                self._cluster.sim.finish(team, pod["metadata"]["name"], phase)
            return False

        return move

    def delete_succeeded(self, team, name):
        def move():
            if not self._api.read("Job", self._named(name), team)["status"].get("succeeded"):
                return False
            return self._api.delete(self._api.resource("pods").path(team), fieldSelector="status.phase=Succeeded")

        return move

    def keep_the_rules(self):
        return lambda: not any(True for rule in rules.IN_THE_END for _ in rule(self._history.now()))

    def finish_jobs(self):
        def move():
            self._remove(lambda kind: kind != "Job")
            for pod in self._pods():
                metadata = pod["metadata"]
                # The scheduler grants a pod its whole grace period, in which it works on.
                works = is_ready(pod) or (is_live(pod) and disruption(pod) == "PreemptionByScheduler")
                if works and "job-name" in metadata["labels"] and not annotation(pod, "lab/runs-for"):
                    with contextlib.suppress(ApiError):
                        self._cluster.sim.finish(metadata["namespace"], metadata["name"])
            jobs = [job for job in self._history.now()["jobs"].values() if job["metadata"]["namespace"] in plots.QUOTAS]
            ends = [each for job in jobs for each in job["status"].get("conditions", ())]
            return sum(each["type"] in ("Complete", "Failed") for each in ends) == len(jobs)

        return move

    def clear_away(self):
        def move():
            self._remove(lambda _kind: True)
            return not any(map(is_live, self._pods()))

        return move

    def _named(self, name):
        return f"{name}-{self._number}"

    def _manifest(self, version, kind, team, spec):
        metadata = {"name": self._named("own"), "namespace": team}
        return {"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec}

    def _pods(self, team=None, name=None):
        pods = [pod for pod in self._history.now()["pods"].values() if pod["metadata"]["namespace"] in plots.QUOTAS]
        if team is None:
            return pods
        own = (pod for pod in pods if pod["metadata"]["namespace"] == team and is_staying(pod))
        return [pod for pod in own if pod["metadata"]["labels"].get("app") == self._named(name)]

    def _create(self, manifest):
        key = manifest["metadata"]["namespace"], manifest["metadata"]["name"]
        if key not in self._created:
            if not self._api.read(manifest["kind"], key[1], key[0]):
                self._api.create(manifest)
            self._created[key] = manifest["kind"]
        return True

    def _remove(self, wanted):
        for (team, name), kind in list(self._created.items()):
            if wanted(kind):
                self._api.remove(kind, name, team)
                del self._created[team, name]
