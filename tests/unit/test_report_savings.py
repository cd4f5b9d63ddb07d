"""The chapter on what coloc has saved, from a real Prometheus that holds a day of its counters."""

import json

import pytest

from coloc.chargeback import CPU, EVICTIONS, FALLBACKS, MEMORY, PODS, WAITING
from coloc.config.values import PrometheusAccess
from coloc.errors import ColocError
from coloc.estimate.plan import Price
from coloc.usage.prometheus import Prometheus
from coloc_plugin.views.report import past
from tests.support.backfill import Backfilled, Series, write_blocks

HOUR, GIB = 3600, 2**30
START = 1_700_006_400
NOW = START + 24 * HOUR + 30
CORES = {"etl": 10, "ci": 5, "ml": 2, "docs": 1, "web": 1}
# The hours in which each replica's process ran, and led. The first restarts in place, so its counters are reset.
TERMS = {"coloc-a": [(0, 6), (6, 12)], "coloc-b": [(12, 24)]}


def samples(terms, value, offset):
    """`value` takes the seconds since the election. One term's last scrape comes just before the next one's first."""
    for begin, end in terms:
        for second in range(0, (end - begin) * HOUR + 1, 120):
            yield START + begin * HOUR + second + offset + (second == 0), value(second)


def controller(target, terms, offset=0, namespace_label="namespace"):
    def series(counter, namespace, label, value):
        labels = target | {namespace_label: namespace, counter.label: label}
        return Series(counter.name, labels, samples(terms, value, offset))

    yield Series("coloc_leader", target, samples(terms, lambda _: 1, offset))
    for namespace, cores in CORES.items():
        for counter, size in ((CPU, cores), (MEMORY, 4 * GIB * cores)):
            for figure, share in (
                ("requested", 1),
                ("used", 0.5),
                ("unmeasured", 0.1),
                ("alone", 0.2),
                ("evicted", 0.05),
            ):
                yield series(counter, namespace, figure, lambda second, rate=size * share: rate * second)
    yield series(EVICTIONS, "etl", "memory-pressure", lambda second: 3 * (second > HOUR))
    yield series(EVICTIONS, "etl", "paused", lambda _: 0)
    yield series(EVICTIONS, "web", "quota-reclaim", lambda second: int(second > HOUR))
    yield series(FALLBACKS, "ci", "no-idle-capacity", lambda second: 2 * (second > HOUR))
    yield series(PODS, "ci", "created", lambda second: second // HOUR * 10)
    yield series(WAITING, "ci", "no-node", lambda second: second // HOUR * 300)


def day():
    for number, (pod, terms) in enumerate(TERMS.items()):
        target = {"namespace": "coloc-system", "pod": pod, "instance": f"10.0.0.{number}:8080"}
        for replica in range(2):
            yield from controller(target | {"cluster": "prod", "prometheus_replica": str(replica)}, terms, 7 * replica)
        yield from controller(target | {"cluster": "renamed"}, terms, namespace_label="exported_namespace")
    brief = [(START + 20 * HOUR + 60 * minute, 50 * (minute > 1)) for minute in range(4)]
    yield Series(EVICTIONS.name, {"cluster": "brief", "namespace": "_other", "cause": "new"}, brief)
    for cluster in ("brief", "idle"):
        yield Series("coloc_leader", {"cluster": cluster}, [(NOW - 60, 1)])


@pytest.fixture(scope="module")
def chapter(tmp_path_factory):
    def read(cluster, hours=25, price=None):
        access = PrometheusAccess(store.url, matchers={"cluster": cluster} if cluster else {})
        with Prometheus(access, 60) as prometheus:
            return past.savings_section(prometheus, hours * HOUR, NOW, price)

    with Backfilled(write_blocks(tmp_path_factory.mktemp("saved"), day(), hours=54)) as store:
        yield read


@pytest.mark.parametrize("cluster", ["prod", "renamed"])
def test_a_day_is_counted_once_across_a_restart_a_new_leader_and_two_prometheus_replicas(chapter, cluster):
    found = chapter(cluster, price=Price(cpu=0.04, memory=0.005))
    saved = json.loads(json.dumps(found.data))["saved"]
    assert saved["coreHours"] == pytest.approx(
        {"requested": 456, "used": 228, "unmeasured": 45.6, "alone": 91.2, "evicted": 22.8, "saved": 342}, rel=0.002
    )
    assert saved["gibHours"]["requested"] == pytest.approx(4 * 456, rel=0.002)
    assert saved["worth"] == pytest.approx(342 * 0.04 + 4 * 342 * 0.005, rel=0.002)
    assert [each["namespace"] for each in saved["namespaces"]] == list(CORES)
    table, events, timeline = found.blocks
    assert [(row[0], row[1], *row[-2:]) for row in table.rows] == [
        ("etl", "240", "9", "0"),
        ("ci", "120", "0", "6"),
        ("ml", "48", "0", "0"),
        ("(2 others)", "48", "3", "0"),
    ]
    assert events == (
        "coloc evicted 12 pods: 9 as the node ran short of memory, 3 to return borrowed quota. "
        "6 pods fell back to paid capacity: 6 found no idle capacity. "
        "Batch pods waited 2h in all, or 30s for each of 240."
    )
    assert "the 10% of those core-hours" in found.assumptions[1]
    requested = timeline.series["requested"]
    assert (requested[0], len(requested)) == (None, len(timeline.times))
    assert requested[-1] == pytest.approx(19)
    assert max(filter(None, requested)) < 19 * 1.5  # At a change of leader, both rates are extrapolated.


def test_what_came_before_the_period_is_left_out(chapter):
    found = chapter("prod", hours=5)
    assert found.verdict == [
        "In the last 5h, coloc ran 71 core-hours and 283 GiB-hours on idle capacity beside services."
    ]
    assert found.data["saved"]["evictions"] == {}


def test_the_evictions_of_a_brief_series_are_not_extrapolated(chapter):
    table, events = chapter("brief").blocks
    assert (table.rows[0][0], events) == ("(others)", "coloc evicted 50 pods: 50 (new).")


def test_there_is_no_chapter_without_coloc_and_one_line_without_batch_work(chapter):
    assert chapter("absent") is None
    assert chapter("idle").blocks == ["coloc has counted no batch work in the last 25h."]


def test_several_clusters_are_refused_with_the_matcher(chapter):
    with pytest.raises(ColocError, match=r"several clusters: the label cluster is 'brief', .* like .*\{cluster: "):
        chapter(None)


def test_each_cause_and_reason_has_words():
    assert (set(past.CAUSES), set(past.REASONS)) == (set(EVICTIONS.values), set(FALLBACKS.values))
