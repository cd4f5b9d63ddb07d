"""What the meter charges, to the second."""

from unittest.mock import Mock

import msgspec
import pytest

from coloc import config
from coloc.chargeback import CPU, EVICTIONS, FALLBACKS, MEMORY, OTHER, PODS, WAITING, Accounts, BatchMeter
from coloc.config.sections import ChargebackConfig
from coloc.errors import BadInput
from coloc.kube.objects import Pod, timestamp
from coloc.kube.quantity import Duration
from coloc.names import BATCH_CPU, BATCH_MEMORY, FALLBACK
from coloc.usage.samples import Sample
from coloc_controller.chargeback import ChargebackCollector

BATCH = {BATCH_CPU: "2000", BATCH_MEMORY: "100"}
HALF = Sample(0, 1000, 50)


def pod(phase="Running", node="node", requests=BATCH, gates=(), scheduled=True, **metadata):
    spec = {"nodeName": node, "containers": [{"name": "main", "resources": {"requests": requests}}]}
    status = {"phase": phase, "conditions": [{"type": "PodScheduled", "status": str(bool(node and scheduled))}]}
    metadata = {"name": "job", "namespace": "team", "uid": "1"} | metadata
    return msgspec.convert({"metadata": metadata, "spec": spec | {"schedulingGates": gates}, "status": status}, Pod)


class Replica:
    def __init__(self):
        self.leading, self.current, self.sample, self.pod = True, True, None, None
        self.accounts = Accounts(lambda: ChargebackConfig(zero_for=Duration(0)))
        self.held = True
        self.meter = BatchMeter(
            self.accounts, lambda _pod: self.sample, lambda: self.leading, lambda: self.current, lambda _node: self.held
        )

    def sees(self, now, new):
        self.meter.pod_changed(self.pod, new, now, now)
        self.pod = new

    def shows(self, now, counter):
        self.meter.settle(now)
        totals = self.accounts.scrape(now).get("team", {})
        return {value: total for (name, value), total in totals.items() if name == counter.name and total}


@pytest.fixture
def replica():
    return Replica()


def test_a_pod_is_charged_from_its_placement_to_its_end_and_has_waited_before(replica):
    replica.sees(0, pod("Pending", "", gates=[{"name": "coloc.dev/quota"}]))
    replica.sees(7, pod("Pending", ""))
    replica.sees(10, pod("Pending"))
    replica.sees(15, pod())
    replica.meter.settle(30)
    replica.sample = HALF  # The first, which stands for the time since the start.
    replica.sees(115, pod("Succeeded"))
    assert replica.shows(500, CPU) == {"requested": 2 * 105, "used": 100}
    assert replica.shows(500, MEMORY) == {"requested": 100 * 105, "used": 50 * 100}
    assert replica.shows(500, WAITING) == {"gated": 7, "no-node": 3}
    assert replica.shows(500, PODS) == {"created": 1, "placed": 1}


def test_a_pod_that_lives_between_two_polls_is_charged_its_seconds_and_no_usage_is_made_up(replica):
    replica.meter.settle(0)
    replica.sees(4, pod())
    replica.sees(7, None)
    assert replica.shows(15, CPU) == {"requested": 6, "unmeasured": 6}


@pytest.mark.parametrize(
    ("last", "restart_policy", "wasted"),
    [("Running", "Never", 2 * 70), ("Failed", "Never", 2 * 70), ("Succeeded", "Never", 0), ("Running", "Always", 0)],
)
@pytest.mark.parametrize("by_coloc", [True, False])
def test_time_with_no_service_and_an_evicted_run_are_set_apart_once(replica, last, restart_policy, wasted, by_coloc):
    def version(phase, evicted):
        fields = msgspec.to_builtins(pod(phase))
        fields["spec"]["restartPolicy"] = restart_policy
        fields["status"]["conditions"] += ({"type": "DisruptionTarget", "status": str(evicted)},)
        return msgspec.convert(fields, Pod)

    replica.sees(0, version("Running", False))
    replica.meter.settle(70)
    replica.held = False
    if by_coloc:
        replica.meter.evicted(replica.pod, "vacated", 100)
    replica.sees(100, version(last, not by_coloc))
    replica.sees(100, None)
    shown = replica.shows(200, CPU)
    assert (shown["requested"], shown["alone"], shown.get("evicted", 0)) == (200, 60, wasted)


def test_a_sample_after_an_outage_stands_for_a_minute_of_it(replica):
    replica.sees(0, pod())
    replica.meter.settle(600)
    replica.sample = HALF
    assert replica.shows(610, CPU) == {"requested": 2 * 610, "unmeasured": 2 * 540, "used": 70}


@pytest.mark.parametrize(
    "unplaced",
    [pod(requests={"cpu": "2"}), pod("Failed"), pod("Pending", requests={BATCH_CPU: "1e150"}, scheduled=False)],
    ids=["ordinary", "finished", "names a node that has not accepted it"],
)
def test_what_holds_no_batch_capacity_is_not_charged(replica, unplaced):
    replica.sees(0, unplaced)
    assert replica.shows(60, CPU) == {}


def test_a_pod_on_a_lost_node_is_charged_to_the_end_of_its_grace_period(replica):
    replica.sees(0, pod())
    replica.sees(10, pod(deletionTimestamp=timestamp(40)))
    assert replica.shows(1000, CPU) == {"requested": 80, "unmeasured": 80}


def test_a_pod_that_a_list_finds_replaced_ends_and_its_successor_begins(replica):
    replica.sees(0, pod())
    replica.sees(10, pod(uid="2", requests={BATCH_CPU: "1000"}))
    assert (replica.shows(20, CPU)["requested"], replica.shows(20, PODS)["placed"]) == (30, 2)


def test_nothing_is_charged_for_the_time_before_an_election_or_while_the_watch_fails(replica):
    replica.leading = False
    replica.sees(0, pod())
    replica.meter.restart(100)
    replica.leading = True
    assert (replica.shows(110, CPU), replica.shows(110, PODS)) == ({"requested": 20}, {})
    replica.current = False
    replica.meter.settle(200)
    replica.current = True
    assert replica.shows(205, CPU)["requested"] == 30


def test_a_pod_is_evicted_once_however_often_it_is_told_to_go(replica):
    replica.meter.evicted(pod(), "vacated", 0)
    replica.meter.evicted(pod(), "memory-pressure", 1)
    replica.meter.evicted(pod(uid="2", deletionTimestamp=timestamp(40)), "memory-pressure", 2)
    assert replica.shows(3, EVICTIONS) == {"vacated": 1}


def test_a_fallback_counts_once_and_a_tenant_cannot_invent_a_reason(replica):
    for uid, reason in (("1", "waited-too-long"), ("1", "waited-too-long"), ("2", "mine")):
        replica.sees(0, pod("Pending", "", {"cpu": "1"}, uid=uid, annotations={FALLBACK: reason}))
    assert replica.shows(1, FALLBACKS) == {"waited-too-long": 1}


@pytest.mark.timeout(10)
def test_the_watch_and_an_eviction_do_not_wait_for_a_scrape_and_are_counted_all_the_same():
    manager = Mock(config=config.parse("chargeback: {zeroFor: 0s}"))
    manager.clock.monotonic = manager.clock.now = lambda: now
    manager.nodes.get.return_value = None
    collector = ChargebackCollector(manager)
    [changed], [evicted] = manager.pods.on_change.call_args.args, manager.evictor.on_evicted.call_args.args

    def in_the_midst_of_the_scrape(_node):
        manager.usage.of = lambda _node: None
        evicted(pod(), "vacated")
        changed(pod(), None)

    now, manager.usage.of = 0, in_the_midst_of_the_scrape
    changed(None, pod())
    for now in (10, 20):  # noqa: B007
        shown = {(each.name, *each.labels.values()): each.value for got in collector.collect() for each in got.samples}
        assert (shown[CPU.name, "team", "requested"], shown[EVICTIONS.name, "team", "vacated"]) == (20, 1)


def test_a_namespace_begins_at_zero_and_goes_an_hour_after_its_last_charge():
    accounts = Accounts(ChargebackConfig)
    accounts.to_charge("team", 0)["evictions", ""] += 1
    assert [accounts.scrape(now)["team"]["evictions", ""] for now in (1, 89, 90, 3600)] == [0, 0, 1, 1]
    assert accounts.scrape(3601) == {}


def test_a_tenant_with_ever_new_namespaces_fills_the_cap_once_an_hour_and_loses_no_charge():
    accounts, seen = Accounts(lambda: ChargebackConfig(max_namespaces=5, zero_for=Duration(0))), set()
    for second in range(3000):
        accounts.to_charge(f"tenant-{second}", second)["pods", ""] += 1
        seen |= set(shown := accounts.scrape(second))
    assert seen == {OTHER, *(f"tenant-{number}" for number in range(5))}
    assert sum(totals["pods", ""] for totals in shown.values()) == 3000


def test_a_lower_cap_holds_for_namespaces_that_stay_active():
    cap = 3
    accounts = Accounts(lambda: ChargebackConfig(max_namespaces=cap))
    for cap in (3, 1, 1):  # noqa: B007
        for namespace in "abc":
            accounts.to_charge(namespace, 0)
        shown = accounts.scrape(0)
    assert set(shown) == {"a", OTHER}


def test_series_must_outlive_their_zeros():
    with pytest.raises(BadInput, match=r"chargeback: keepFor must be .* twice zeroFor"):
        config.parse("chargeback: {keepFor: 2m}")


def test_the_longest_wait_is_that_of_the_oldest_unplaced_pod_and_only_the_leader_has_it():
    replica = Replica()
    for uid, created, fields in (
        ("placed", 0, {}),
        ("old", 10, {"node": ""}),
        ("new", 60, {"node": ""}),
        ("gated", 70, {"node": "", "gates": [{"name": "quota"}]}),
        ("past the cap", 80, {"node": "", "namespace": "late"}),
    ):
        replica.meter.pod_changed(None, pod("Pending", uid=uid, creationTimestamp=timestamp(created), **fields), 0, 0)
    longest = {("team", "no-node"): 90, ("team", "gated"): 30, (OTHER, "no-node"): 20}
    assert replica.meter.longest_waits({"team"}, 100) == longest
    replica.leading = False
    assert replica.meter.longest_waits({"team"}, 100) == {}
