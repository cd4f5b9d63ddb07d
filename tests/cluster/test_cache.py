import threading

import pytest

from coloc.api import Api, Conflict, Flags
from coloc.kube.kinds import CONFIG_MAPS
from coloc_controller.runtime import cache as caches
from coloc_controller.runtime.cache import Cache
from tests.lab.control_plane import ControlPlane
from tests.lab.waiting import eventually
from tests.support.proxy import Failure, Proxy


def lists(calls):
    return sum("/configmaps" in call.path and "watch=true" not in call.path for call in calls)


@pytest.fixture
def watching():
    started = []

    def start(kubeconfig, namespace, **options):
        cache = Cache(Api(Flags(kubeconfig=str(kubeconfig))), CONFIG_MAPS, namespace, labels="mine")
        started.append(cache)
        threading.Thread(target=cache.run, kwargs=options, daemon=True).start()
        assert cache.synced.wait(60)
        return cache

    yield start
    for cache in started:
        cache.stop()


def add(api, name, namespace):
    metadata = {"name": name, "namespace": namespace, "labels": {"mine": name}}
    api.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})


def names(cache):
    return "".join(sorted(each.name for each in cache.list()))


def test_after_a_410_the_cache_reports_exactly_what_it_missed(cluster, watching):
    namespace, changes = cluster.namespace(), []
    for name in "ab":
        add(cluster.api, name, namespace)
    with Proxy(cluster.plane) as proxy:
        cache = watching(proxy.kubeconfig(), namespace)
        by_label = cache.index(lambda each: each.labels.values())
        cache.on_change(lambda old, new: changes.append((old and old.name, new and new.name)))
        eventually(lambda: proxy.watches)
        proxy.fault = lambda call: Failure(403)
        proxy.expire_watches()
        eventually(lambda: not cache.current)
        cluster.api.remove("ConfigMap", "a", namespace)
        add(cluster.api, "c", namespace)
        passed = []
        proxy.fault = passed.append
        eventually(lambda: cache.current)
    assert lists(passed) == 1
    assert (names(cache), sorted(by_label.values())) == ("bc", ["b", "c"])
    assert changes == [(None, "c"), ("a", None)]


def test_a_silent_connection_is_given_up_and_the_watch_resumes_with_no_relist(cluster, watching, monkeypatch):
    monkeypatch.setattr("coloc.api.client._CONNECT_TIMEOUT", 1.0)
    namespace = cluster.namespace()
    with Proxy(cluster.plane) as proxy:
        cache = watching(proxy.kubeconfig(), namespace, watch_seconds=2)
        eventually(lambda: proxy.watches)
        proxy.silence_watches()
        add(cluster.api, "a", namespace)
        eventually(lambda: names(cache) == "a")
    assert lists(proxy.calls) == 1


def test_an_own_write_is_seen_at_once_and_not_undone_by_an_older_event(cluster, watching):
    namespace = cluster.namespace()
    add(cluster.api, "a", namespace)
    cache = watching(cluster.plane.kubeconfig, namespace)
    api, before = Api(Flags(kubeconfig=str(cluster.plane.kubeconfig))), cache.get("a", namespace)
    cache.patch(api, before, {"data": {"k": "v"}}, guarded=True)
    cache.assume(before)
    assert cache.get("a", namespace).data == {"k": "v"}
    with pytest.raises(Conflict):
        cache.patch(api, before, {"data": {"k": "lost"}}, guarded=True)


@pytest.mark.slow
def test_the_cache_survives_a_restart_of_the_api_server(tmp_path, watching):
    with ControlPlane(tmp_path, scheduler=False, controller_manager=False) as plane:
        add(plane.api, "a", "default")
        cache = watching(plane.kubeconfig, "default")
        plane.restart_api_server()
        add(plane.api, "b", "default")
        plane.api.remove("ConfigMap", "a", "default")
        eventually(lambda: names(cache) == "b" and cache.current, caches.WATCH_SECONDS * 2)
