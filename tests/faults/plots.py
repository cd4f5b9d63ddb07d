"""What each of five teams does in a wave. A plot yields its moves, each with the beat on which it is due.

A move returns whether it is done, and is repeated until then. No work ends by itself before the last beat, but for the
crowd's. So a team gets room only if coloc makes it.
"""

from coloc.names import CLASS, GANG_SIZE, MAX_WAIT
from tests.faults.actors import WAIT_SECONDS
from tests.faults.reading import GPU
from tests.support.quota import BORROWS

GPUS_PER_NODE, POOL = 6, 18
# The mins fit on two nodes, since a drain closes the third. The claimant's is twice its largest pod, so that pods which
# cannot be evicted never leave it only scraps.
QUOTAS = {
    "capped": {"min": {GPU: "2", "cpu": "200m"}, "max": {GPU: "3", "cpu": "500m"}},
    "trainer": {"min": {GPU: "2"}, "max": {GPU: "4"}},
    "claimant": {"min": {GPU: "4"}},
    "filler": {"min": {GPU: "2"}},
    "crowd": {"min": {GPU: "0"}},
    # Services that missed the gate would stay, as long as they are within the max.
    "unbounded": {"max": {GPU: str(POOL)}, "strict": True},
}
PRIORITIES = {"low": -5, "high": 1000}
SETTLE_IN, FILL_UP, DISTURB, CLAIM, END = BEATS = range(5)
_SERVICE = {"kind": "Deployment", "labels": {}}


def _gang(size):
    return {"annotations": {GANG_SIZE: str(size)}}


# A team at its max, with a backlog.


def service_behind_a_backlog(wave):
    yield SETTLE_IN, wave.start("capped", "backlog", 5)
    yield DISTURB, wave.start("capped", "api", 1, **_SERVICE)


def urgent_work(wave):
    yield SETTLE_IN, wave.start("capped", "backlog", 5)
    yield DISTURB, wave.start("capped", "urgent", 1, priorityClassName="high")


def migration_at_the_max(wave):
    kind = wave.random.choice(["Deployment", "StatefulSet"])
    yield SETTLE_IN, wave.start("capped", "backlog", 5, kind=kind, podManagementPolicy="Parallel")
    yield SETTLE_IN, wave.migrate("capped", "backlog")


def daemon_set(wave):
    yield SETTLE_IN, wave.start("capped", "backlog", 4)
    yield DISTURB, wave.start("capped", "agent", 2, kind="DaemonSet", labels={}, requests={"cpu": "200m"})


def no_requests(wave):
    yield SETTLE_IN, wave.start("capped", "backlog", 4)
    yield DISTURB, wave.start("capped", "unsized", 4, requests={})


def lowered_max(wave):
    yield SETTLE_IN, wave.start("capped", "backlog", 4)
    yield DISTURB, wave.set_max("capped", "2")
    yield END, wave.set_max("capped", QUOTAS["capped"]["max"][GPU])


# A gang within its min.


def gang_of_low_priority(wave):
    """Its pods are those that kube-scheduler would preempt first."""
    yield SETTLE_IN, wave.start("trainer", "train", 2, priorityClassName="low", **_gang(2))


def gang_whose_succeeded_pod_is_gone(wave):
    yield SETTLE_IN, wave.start("trainer", "shards", 2, **_gang(2))
    yield FILL_UP, wave.end_one("trainer", "shards", "Succeeded")
    yield FILL_UP, wave.delete_succeeded("trainer", "shards")
    yield FILL_UP, wave.end_one("trainer", "shards", "Failed")


def gang_in_a_rollout(wave):
    yield SETTLE_IN, wave.start("trainer", "serve", 2, kind="Deployment", **_gang(2))
    yield DISTURB, wave.roll_out("trainer", "serve")


# Whoever fills the rest of the nodes.


def long_grace(wave):
    day = {"annotations": {"lab/stops-after": "86400"}, "terminationGracePeriodSeconds": 86_400}
    yield FILL_UP, wave.start("filler", "slow", POOL, **day)


def many_labels_under_a_budget(wave):
    labels = {f"label-{number}": "" for number in range(1000)}
    yield FILL_UP, wave.budget("filler", {"protected": "true"})
    yield FILL_UP, wave.start("filler", "labelled", POOL, labels=BORROWS | labels | {"protected": "true"})


def driver_and_executors(wave):
    yield SETTLE_IN, wave.start("filler", "driver", 1, labels=BORROWS | {"spark-role": "driver"}, requests={GPU: "2"})
    yield FILL_UP, wave.start("filler", "executors", POOL - 2, labels=BORROWS | {"spark-role": "executor"})


def services_with_only_a_max(wave):
    yield FILL_UP, wave.start("unbounded", "web", POOL, **_SERVICE)
    yield FILL_UP, wave.linger(5)


def missing_scheduler(wave):
    yield FILL_UP, wave.start("filler", "lost", POOL, kind="Deployment", schedulerName="missing")
    yield FILL_UP, wave.linger(5)


def borrowing_gangs(wave):
    for name in ("first", "second", "third", "fourth"):
        yield FILL_UP, wave.start("filler", name, 4, **_gang(4))
    yield FILL_UP, wave.start("filler", "single", 2)


# A team that then comes for its min.


def small_service(wave):
    yield CLAIM, wave.start("claimant", "api", 1, **_SERVICE)


def large_service(wave):
    yield CLAIM, wave.start("claimant", "api", 1, requests={GPU: "2"}, **_SERVICE)


def high_priority(wave):
    yield CLAIM, wave.start("claimant", "urgent", 1, priorityClassName="high")


def claiming_gang(wave):
    yield CLAIM, wave.start("claimant", "train", 2, **_gang(2))


def crowd(wave):
    """Short Jobs with no guarantee, which come at any time."""
    for name in ("one", "other"):
        pods, marks = wave.random.randint(1, 2), {"lab/runs-for": str(wave.random.randint(1, 4))}
        traits = [
            {"annotations": marks | {"lab/fails-after": "0.5"}, "backoffLimit": 0},
            {"annotations": marks | {GANG_SIZE: str(pods)}},
            {"annotations": marks, "priorityClassName": wave.random.choice(list(PRIORITIES))},
            {
                "annotations": marks | {MAX_WAIT: f"{WAIT_SECONDS}s"},
                "labels": BORROWS | {CLASS: "batch"},
                "requests": {GPU: "1", "cpu": "1", "memory": "1Gi"},
            },
        ]
        yield wave.random.choice(BEATS[:END]), wave.start("crowd", name, pods, **wave.random.choice(traits))


# A wave has one plot of each.
DECKS = (
    (service_behind_a_backlog, urgent_work, migration_at_the_max, daemon_set, no_requests, lowered_max),
    (gang_of_low_priority, gang_whose_succeeded_pod_is_gone, gang_in_a_rollout),
    (
        long_grace,
        many_labels_under_a_budget,
        driver_and_executors,
        services_with_only_a_max,
        missing_scheduler,
        borrowing_gangs,
    ),
    (small_service, large_service, high_priority, claiming_gang),
    (crowd,),
)
