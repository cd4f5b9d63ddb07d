"""The plugin's view of the cluster, and the cassettes that it is tested on."""

from unittest import mock

import pytest
from vcr.cassette import Cassette
from vcr.request import Request

from coloc.api import ApiError, Forbidden, NotFound, Unreachable
from coloc.api.decode import Listing
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Node, Pod, PodSpec
from coloc_plugin.cluster import UNNAMED, Cluster
from tests.support import cassettes


def answering(*answers):
    missing = []
    return Cluster(mock.Mock(list=mock.Mock(side_effect=answers)), "", missing.append), missing


def test_a_list_is_read_once_until_it_is_forgotten():
    cluster, _ = answering(["first"], ["selected"], ["second"])
    cluster.list(NODES).append("the caller's own")
    assert (cluster.nodes(), cluster.nodes("pool=a")) == (["first"], ["selected"])
    cluster.forget()
    assert cluster.nodes() == ["second"]


def test_a_refusal_is_remembered_and_each_caller_chooses_whether_to_name_it():
    cluster, missing = answering(Forbidden("no"))
    assert (cluster.try_list(PODS, "a", permission=UNNAMED), missing) == (None, [])
    assert (cluster.try_list(PODS, "a"), missing) == (None, ["the permission to list pods in a"])
    with pytest.raises(Forbidden):
        cluster.list(PODS, "a")


def test_another_failure_is_not_remembered_and_an_unserved_kind_is_empty():
    cluster, missing = answering(ApiError("down"), NotFound("no such kind"))
    with pytest.raises(ApiError, match="down"):
        cluster.try_list(PODS)
    assert (cluster.try_list(PODS), missing) == ([], [])


@pytest.mark.parametrize(
    ("calls", "answers"),
    [
        ("GET GET PATCH GET GET", [0, 1, 2, 3, 4]),
        ("GET PATCH GET GET GET", [0, 2, 3, 4, 4]),
        ("GET GET GET PATCH GET", [0, 1, 1, 2, 3]),
    ],
)
def test_a_cassette_answers_a_read_as_of_the_writes_that_have_been_made(calls, answers):
    cassette = Cassette("unsaved")
    for number, method in enumerate(["GET", "GET", "PATCH", "GET", "GET"]):
        cassette.append(Request(method, cassettes.SERVER, None, {}), {"number": number})
    played = [cassettes.play(cassette, Request(method, cassettes.SERVER, None, {})) for method in calls.split()]
    assert [each["number"] for each in played] == answers
    with pytest.raises(AssertionError, match="more often"):
        cassettes.play(cassette, Request("PATCH", cassettes.SERVER, None, {}))


def test_pods_are_listed_in_pages_if_the_one_call_to_the_server_s_cache_breaks_off():
    pod = Pod(spec=PodSpec(node_name="a"))

    def stream(_kind, *, fields, cached):
        yield Listing([pod], "")
        if cached:
            raise Unreachable("the response ended early")
        yield Listing([pod], "7")

    api = mock.Mock(stream=mock.Mock(side_effect=stream))
    assert Cluster(api, "", print).pods_by_node([Node()] * 5000) == {"a": [pod, pod]}
    assert [call.kwargs["cached"] for call in api.stream.call_args_list] == [True, False]
