"""What a failed call is taken for, and what it costs the calls after it."""

import json
import socket
from unittest import mock

import pytest

from coloc.api import Api, Flags, Unreachable, errors
from coloc.api.eviction import Blocker, Outcome, PodEviction
from coloc.api.transport import Transport
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod

BUDGET_WORDS = "Cannot evict pod as it would violate the pod's disruption budget."


def refusing(message, **details):
    api = mock.Mock()
    api.evict.side_effect = errors.from_reply(429, json.dumps({"message": message, "details": details}).encode())
    return api


def test_a_429_with_a_budget_as_its_cause_is_a_budget_s_in_any_words():
    api = refusing("not now", causes=[{"reason": "DisruptionBudget"}])
    assert PodEviction(api).evict(Pod(), spare_job=False).blocker is Blocker.DISRUPTION_BUDGET
    assert PodEviction(api, past_budgets=True).evict(Pod(), spare_job=False).outcome is Outcome.EVICTED


@pytest.mark.parametrize("message", ["Too many requests, please try again later.", BUDGET_WORDS])
def test_a_429_with_no_such_cause_gets_no_pod_deleted(message):
    api = refusing(message, retryAfterSeconds=1)
    assert PodEviction(api, past_budgets=True).evict(Pod(), spare_job=False).blocker is Blocker.REFUSED
    api.delete.assert_not_called()


@pytest.fixture
def silent(tmp_path):
    """A client of a server that takes connections and never answers."""
    (kubeconfig := tmp_path / "kubeconfig").touch()
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        yield Api(Flags(kubeconfig=str(kubeconfig), server=address, request_timeout=0.2))


def test_one_slow_answer_costs_no_other_connection(silent):
    with mock.patch.object(Transport, "reset") as reset, pytest.raises(Unreachable, match="no answer"):
        silent.list(PODS)
    reset.assert_not_called()


def test_a_watch_that_is_silent_past_its_end_drops_every_connection(silent, monkeypatch):
    monkeypatch.setattr("coloc.api.client._CONNECT_TIMEOUT", 0.2)
    with mock.patch.object(Transport, "reset") as reset, pytest.raises(Unreachable, match="no answer"):
        list(silent.watch(PODS, "1", 0))
    reset.assert_called_once()
