import threading
from unittest import mock

from coloc import config, usage
from coloc_controller.runtime.usage_poller import UsagePoller
from tests.lab.waiting import eventually


def test_pods_are_read_for_each_new_round_and_for_every_second_repeat(monkeypatch):
    rounds, asked, read = iter([1, 1, 2, 2, 2, 2, 3]), [], []

    def read_nodes(_api):
        asked.append(next(rounds, None))
        if asked[-1] is None:
            threading.Event().wait()  # The feed never ends, so it stays here.
        return {"n": usage.Sample(asked[-1], 0, 0)}

    monkeypatch.setattr(usage, "read_nodes", read_nodes)
    monkeypatch.setattr(usage, "read_pods", lambda _api: read.append(asked[-1]) or {})
    quick = config.parse("usage: {interval: 1ms}")
    threading.Thread(target=UsagePoller(None, mock.Mock(), lambda: quick).run, daemon=True).start()
    eventually(lambda: None in asked)
    assert read == [1, 2, 2, 3]
