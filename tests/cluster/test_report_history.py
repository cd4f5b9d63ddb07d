"""`report` with a real Prometheus that holds two days of the cluster's past."""

import json
import math
import time

import pytest
import yaml

from coloc import config
from coloc.chargeback import CPU, EVICTIONS
from coloc.names import CONTROLLER, NAMESPACE
from coloc.replay import tuning
from tests.plugin.test_status import may
from tests.support import chart
from tests.support.backfill import Backfilled, Series, write_blocks
from tests.support.cluster_series import GI, PastNode, PastPod, cadvisor, kube_state
from tests.support.report import POOL, on_defaults

DAY = 86400
pytestmark = pytest.mark.slow


def daily(low, high):
    return lambda at: low + (high - low) * (1 + math.sin(2 * math.pi * at / DAY)) / 2


def surges(at):
    """For 20 minutes in every twelve hours, a cache takes most of its node's memory: too seldom for a margin."""
    return (26 if at % 43200 < 1200 else 6) * GI


NODES = {
    "calm": PastNode("calm-0", [PastPod("shop", daily(1000, 2000), 6 * GI, 7000, 28 * GI)]),
    "spiky": PastNode("spiky-0", [PastPod("cache", 1000, surges, 7000, 28 * GI)]),
}


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    now = int(time.time())
    start, end, nodes = now - 2 * DAY - 3600, now + 3600, list(NODES.values())  # The clock goes on meanwhile.
    hour = range(now - 7200, now - 3599, 60)
    counted = [
        Series("coloc_leader", {}, [(at, 1) for at in hour]),
        Series(CPU.name, {"namespace": "etl", "figure": "requested"}, [(at, 12 * (at - hour[0])) for at in hour]),
        Series(
            EVICTIONS.name,
            {"namespace": "etl", "cause": "memory-pressure"},
            [(at, 2 * (at > hour[5])) for at in hour],
        ),
    ]
    series = [*cadvisor(nodes, start, end), *kube_state(nodes, start, end, every=240), *counted]
    with Backfilled(write_blocks(tmp_path_factory.mktemp("past"), series, hours=54)) as store:
        yield store


@pytest.fixture
def report(cluster, store):
    on_defaults(cluster)
    for pool, node in NODES.items():
        cluster.node(node.name, cpu="8", memory="32Gi", labels={POOL: pool})
    return lambda *args, **more: cluster.plugin("report", f"--prometheus-url={store.url}", "--since=2d", *args, **more)


def test_each_pool_gets_values_that_the_chart_takes_and_that_lose_little(report):
    found = json.loads(report("--job=duration=2h", "-ojson").stdout)
    calm, spiky = sorted(found["history"]["pools"], key=lambda each: each["name"])
    assert not found["instant"]
    assert calm["today"]["harvest"] == calm["recommended"]["harvest"] > 0.8
    assert spiky["today"]["workLost"] > 0.03 > spiky["recommended"]["workLost"]
    assert spiky["today"]["evictions"].keys() == {"memory-pressure"}

    printed = report("--job=duration=2h", "-ovalues")
    assert "today's settings would have harvested" in printed.stderr
    rendered = yaml.safe_load_all(chart.render(yaml.safe_load(printed.stdout)))
    [text] = next(each["data"].values() for each in rendered if each["kind"] == "ConfigMap")
    installed, advised = config.parse(text).capacity.pool({POOL: spiky["name"]}), spiky["recommended"]
    assert tuning.settings(installed).items() <= advised.items() and installed != tuning.DEFAULTS


def test_values_that_drop_an_old_threshold_are_taken_by_the_chart(report, cluster):
    old = {"capacity": {"memoryThreshold": 30}}
    cluster.api.edit("ConfigMap", CONTROLLER, {"data": {config.KEY: json.dumps(old)}}, NAMESPACE)
    values = yaml.safe_load(report("-ovalues").stdout)
    assert values["capacity"]["memoryThreshold"] is None
    [text] = next(
        each["data"].values() for each in yaml.safe_load_all(chart.render(values)) if each["kind"] == "ConfigMap"
    )
    assert config.parse(text).thresholds({}) == (None, None)


def test_the_screen_and_the_page_have_the_replay_and_what_coloc_saved(report, monkeypatch):
    shown = report("--price=cpu=0.5", "--all").stdout
    assert "coloc ran 12 core-hours and 0 GiB-hours on idle capacity beside services, worth 6.00." in shown
    assert "coloc evicted 2 pods: 2 as the node ran short of memory." in shown
    assert "one instant" not in shown
    assert report("-ohtml").stdout.count('<div class="plot">') == 2

    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    progress = report("-ojson").stderr
    assert "Reading history: 100%" in progress and "Replaying calm" in progress
    assert progress.endswith("\r")  # The runner drops the escape that clears the line.


def test_savings_are_in_doubt_where_coloc_is_not_installed(report, monkeypatch):
    doubt = "may be another cluster's"
    assert doubt not in report("--since=3h").stdout
    monkeypatch.setattr("coloc_plugin.session.Session.config_text", None)  # Other tests share the real one.
    assert doubt in report("--since=3h").stdout


def test_without_enough_history_or_the_nodes_only_the_replay_is_left_out(report, cluster):
    why = "The past is not replayed: 3h of history is too little for jobs of 1h; it takes 4h"
    shown = report("--since=3h").stdout
    assert why in shown and "coloc ran 12 core-hours" in shown
    refused = report("--since=3h", "-ovalues", check=False)
    assert (refused.exit_code, refused.stdout) == (1, "") and why in refused.stderr
    assert json.loads(report("--since=3h", "--job=duration=10m", "-ojson").stdout)["history"]["job"]["seconds"] == 600

    may(cluster, "pods")
    assert "The past is not replayed: that needs the permission to list nodes." in report("--as=ada").stdout
