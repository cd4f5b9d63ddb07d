import threading
from unittest import mock

from prometheus_client import CollectorRegistry, Gauge, generate_latest

from coloc.kube.kinds import NODES
from coloc.kube.objects import Metadata, Node
from coloc_controller.runtime.events import Events
from coloc_controller.runtime.monitoring import LeanGauge
from tests.lab.waiting import eventually


def test_a_lean_gauge_serves_what_the_library_s_would():
    def served(make):
        gauge, registry = make("coloc_example", "An example.", ("node", "resource")), CollectorRegistry()
        registry.register(gauge)
        gauge.labels("old", "cpu").set(1)
        gauge.clear()
        for node, resource, value in (("a", "cpu", 1), ("a", "cpu", True), ("a", "memory", 2**40), ("cpu", "cpu", 3)):
            gauge.labels(node, resource).set(value)
        gauge.remove_by_labels({"node": "cpu"})
        return generate_latest(registry)

    assert served(LeanGauge) == served(lambda *terms: Gauge(*terms, registry=None))


def test_events_are_kept_back_while_more_urgent_writes_wait():
    api, clock, written_while_asked = mock.Mock(), mock.Mock(now=lambda: 0, monotonic=lambda: 0), []

    def must_wait():
        written_while_asked.append(api.create.call_count)
        return len(written_while_asked) < 3

    events = Events(api, clock, must_wait)
    events.normal(NODES, Node(Metadata("a")), "Example", "It happened")
    threading.Thread(target=events.run, daemon=True).start()
    eventually(lambda: api.create.called)
    assert written_while_asked == [0, 0, 0]
