"""One run: rounds of every fault in a seeded order, with the checks after each, and then calm."""

import contextlib
import json
import random
import re
import time
from collections import Counter, defaultdict
from pathlib import Path

from tests.faults import activity, checks, plots, rules
from tests.faults.fleet import FAULTS, Fleet
from tests.faults.history import History
from tests.faults.leftovers import all_work_finishes, nothing_is_left_over
from tests.faults.scene import Scene
from tests.lab.client import ApiError
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.volumes import Prometheus

STEPS = 12  # During each fault, and again after it.
STEP_SECONDS = 0.25
# A silent watch is given up within 45 s, and a migration that began before it has 30 s to end.
RECOVERY_SECONDS = 150
STUCK_SECONDS = 25  # A wave that has not moved for so long gets a calm spell.


class Violation(AssertionError):
    def __init__(self, check, details):
        super().__init__(f"{check.__name__}: {'; '.join(details[:3])}")
        self.check, self.details = check, details


class Run:
    def __init__(self, directory, seed, env=None, decks=plots.DECKS, patience=RECOVERY_SECONDS):
        self._directory, self._env, self._decks, self._patience = directory, env, decks, patience
        self._random = random.Random(seed)
        self.memory = defaultdict(list)
        self.ledger, self.changes = rules.Ledger(), Counter()

    def __enter__(self):
        with contextlib.ExitStack() as cleanup:
            plane = cleanup.enter_context(ControlPlane(self._directory))
            cluster = Cluster(plane, cleanup.enter_context(Simulation(plane)))
            self.scene = Scene(cluster, cleanup.enter_context(Prometheus(self._directory / "prometheus")), self._random)
            chart.install(plane)
            self.history = cleanup.enter_context(contextlib.closing(History(plane.api)))
            self.fleet = cleanup.enter_context(
                contextlib.closing(Fleet(cluster, self.scene.config, self._random, self._env))
            )
            self.fleet.wait_until_led()
            cleanup.callback(self.scene.close)
            self.scene.build(self.history, self._decks)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        (self._directory / "last-state.json").write_text(json.dumps(self.history.now(), default=list))
        self._cleanup.close()

    def round(self, faults=FAULTS):
        for fault in self._random.sample(faults, len(faults)):
            print(f"{time.strftime('%X')} {fault.replace('_', ' ')}")
            with getattr(self.fleet, fault)():
                self.play()
            self.fleet.wait_until_led()
            self.play()
            self.unstick()
        self.verify()

    def play(self, steps=STEPS):
        for _ in range(steps):
            self.scene.step()
            time.sleep(STEP_SECONDS)  # The pace of the scene's users. Nothing waits on it.
        for replica in self.fleet.live:
            assert replica.process.running, replica.process.output()[-2000:]
            resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{replica.process.pid}/status").read_text())
            if replica.renewals:
                self.memory[self.fleet.ever.index(replica)].append(int(resident[1]) / 1024)

    def verify(self, wanted=checks.THROUGHOUT):
        self.history.begin_chapter()
        self.ledger.follow(self)
        self.changes += activity.changes(self.history)
        for check in wanted:
            self._verify(check)

    def unstick(self):
        """With no faults, no load and every node open, a wave has no excuse."""
        teams = self.scene.teams
        if teams.stuck_for > STUCK_SECONDS:
            print(f"{time.strftime('%X')}   calm, for {teams.next_move}")
            self.scene.calm()
            self.await_move()

    def finish(self, wanted=checks.THROUGHOUT):
        self.scene.calm()
        while self.scene.teams.next_move:
            self.await_move()
        try:
            eventually(lambda: self._verify(nothing_is_left_over), self._patience)
        except AssertionError as timeout:
            raise timeout.__cause__ from None
        self.verify(wanted)
        bugs = [line for replica in self.fleet.ever for line in replica.process.logged(level="error")]
        assert not bugs, bugs[0]

    def await_move(self):
        teams, deadline = self.scene.teams, time.monotonic() + self._patience
        while teams.next_move and time.monotonic() < deadline:
            with contextlib.suppress(ApiError):
                if teams.go_on():
                    return
            time.sleep(STEP_SECONDS)
        state = self.history.now()
        for rule in rules.IN_THE_END if teams.next_move else ():
            if details := list(rule(state)):
                raise Violation(rule, [f"{each}, in wave {teams.wave}" for each in details])
        self._verify(all_work_finishes)

    def _verify(self, check):
        if details := list(check(self)):
            raise Violation(check, details)
        return True
