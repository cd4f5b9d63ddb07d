import threading
from unittest import mock

from coloc import config
from coloc.errors import ColocError
from coloc.usage.samples import Sample
from coloc_controller.runtime.leader import PerTerm
from coloc_controller.runtime.usage import UsagePoller


def polled(scrapes, pods_fail_from=99):
    """Runs a poller through these scrapes, with the scrape as its time. Also gives those whose pods it read."""
    scrapes, asked, read, done = iter(scrapes), [], [], threading.Event()

    def nodes():
        asked.append(next(scrapes, None))
        if asked[-1] is None:
            done.set()
            threading.Event().wait()  # The poller never ends, so it stays here.
        return {"n": Sample(asked[-1], 0, 0)}

    def pods():
        if asked[-1] >= pods_fail_from:
            raise ColocError("no answer")
        read.append(asked[-1])
        return {}

    quick, clock = config.parse("usage: {interval: 1ms}"), mock.Mock(now=lambda: asked[-1], monotonic=lambda: 0)
    poller = UsagePoller(mock.Mock(nodes=nodes, pods=pods), mock.Mock(per_term=PerTerm), lambda: quick, clock)
    threading.Thread(target=poller.run, daemon=True).start()
    assert done.wait(60)
    return poller, read


def test_pods_are_read_for_each_new_scrape_and_for_every_second_repeat():
    assert polled([1, 1, 2, 2, 2, 2, 3])[1] == [1, 2, 2, 3]


def test_an_answer_for_the_nodes_alone_is_not_an_answer():
    assert polled([1, 2, 3, 3, 3, 4], pods_fail_from=3)[0].last_answer == 2
