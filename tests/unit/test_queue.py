import threading
import time
from unittest import mock

import pytest

from coloc_controller.runtime.queue import FIRST_RETRY, Queue, RateLimit
from tests.lab.waiting import consistently, eventually


@pytest.fixture
def working():
    queues = []

    def start(queue, workers=1):
        queues.append(queue)
        for _ in range(workers):
            threading.Thread(target=queue.work, daemon=True).start()

    yield start
    for queue in queues:
        queue.stop()


def test_a_key_waits_once_and_an_urgent_one_goes_first(working):
    seen = []
    queue = Queue("test", seen.append)
    for key in "abab":
        queue.add(key)
    queue.add("later", after=3600)
    queue.add("c", urgent=True)
    queue.add("d", after=3600)
    queue.add("d")
    working(queue)
    eventually(lambda: "d" in seen)
    assert (seen, len(queue)) == (["c", "a", "b", "d"], 1)


def test_a_key_that_is_due_in_a_thousand_years_ends_no_worker(working):
    seen = []
    queue = Queue("test", lambda key: seen.append(key) or 3e10)
    working(queue)
    for key in "ab":
        queue.add(key)
        eventually(lambda key=key: key in seen and len(queue) == len(seen))
        consistently(lambda: len(seen) <= 2, 0.05)


def test_a_key_added_while_it_runs_runs_again_afterwards_and_never_beside_itself(working):
    seen, proceed = [], threading.Event()

    def reconcile(key):
        seen.append(key)
        if key == "slow":
            proceed.wait()

    queue = Queue("test", reconcile)
    working(queue, workers=3)
    queue.add("slow")
    eventually(lambda: seen)
    queue.add("slow")
    queue.add("other")
    eventually(lambda: "other" in seen)
    assert seen == ["slow", "other"]
    proceed.set()
    eventually(lambda: seen == ["slow", "other", "slow"])


def test_a_failing_key_backs_off_and_does_not_stop_the_others(working):
    failures, others = [], []

    def reconcile(key):
        if key == "bad":
            failures.append(time.monotonic())
            raise KeyError(key)
        others.append(key)

    queue = Queue("test", reconcile)
    queue.add("bad")
    queue.add("good")
    working(queue)
    eventually(lambda: len(failures) > 4)
    assert others == ["good"]
    assert failures[4] - failures[3] >= FIRST_RETRY * 8 * 0.75


def test_a_follower_keeps_no_keys():
    queue = Queue("test", print, active=lambda: False)
    queue.add("a")
    assert len(queue) == 0


def test_a_rate_limit_allows_its_burst_and_then_says_how_long_to_wait():
    limit = RateLimit(per_second=0.001, burst=2)
    assert [limit.take(), limit.take()] == [0, 0]
    assert limit.take() == pytest.approx(1000, rel=0.2)


def watched(**options):
    """The handler that `watch` gives a cache, and the keys that it adds."""
    queue, cache, added = Queue("test", print, every_key=lambda: "xy"), mock.Mock(), []
    queue.add = lambda key, after: added.append(key)
    queue.watch(cache, **options)
    return cache.on_change.call_args.args[0], added


def test_a_change_queues_the_keys_of_the_old_and_the_new_state_once_each():
    changed, added = watched(keys=list)
    changed("ab", "bc")
    changed("d", None)
    assert added == ["a", "b", "c", "d"]


def test_an_update_with_the_same_inputs_queues_nothing_and_any_other_change_every_key():
    changed, added = watched(inputs=str.lower)
    changed("a", "A")
    assert added == []
    changed(None, "a")
    assert added == ["x", "y"]
