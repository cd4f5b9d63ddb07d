import msgspec

from coloc.kube import pods
from coloc.kube.objects import Pod
from tests.lab.objects import container, pod


def cpu(name, request, limit=None, **fields):
    return container(name, {"cpu": request}, limit and {"cpu": limit}, **fields)


def sidecar(name, request):
    return cpu(name, request, restartPolicy="Always")


def typed(*containers, status=None, **spec):
    return msgspec.convert(pod("p", "ns", *containers, **spec) | {"status": status or {}}, Pod)


def resizing(request, limit, **status):
    enacted = {"requests": {"cpu": request}, "limits": {"cpu": limit}}
    return {"containerStatuses": [{"name": "a", "resources": enacted}], **status}


def test_containers_and_sidecars_add_up():
    assert pods.requests(typed(cpu("a", "1"), cpu("b", "2"), initContainers=[sidecar("s", "100m")])) == {"cpu": 3100}


def test_an_init_container_runs_beside_only_the_sidecars_before_it():
    inits = [sidecar("early", "100m"), cpu("init", "5"), sidecar("late", "20m")]
    assert pods.requests(typed(cpu("a", "1"), initContainers=inits)) == {"cpu": 5100}


def test_pod_level_resources_replace_the_sum_and_overhead_is_added():
    main = container("a", {"cpu": "1", "memory": "1Ki"})
    sized = typed(main, resources={"requests": {"cpu": "3"}}, overhead={"cpu": "250m"})
    assert pods.requests(sized) == {"cpu": 3250, "memory": 1024}


def test_overhead_does_not_make_a_limit_out_of_none():
    assert pods.limits(typed(cpu("a", "1", "2"), overhead={"cpu": "250m", "memory": "1Mi"})) == {"cpu": 2250}


def test_the_larger_amount_counts_while_a_resize_is_in_flight():
    shrinking, growing = (typed(cpu("a", each, each), status=resizing("2", "2")) for each in ("1", "3"))
    assert (pods.requests(shrinking), pods.limits(shrinking)) == ({"cpu": 2000}, {"cpu": 2000})
    assert (pods.requests(growing), pods.limits(growing)) == ({"cpu": 3000}, {"cpu": 3000})


def test_an_infeasible_resize_does_not_count():
    never = [{"type": "PodResizePending", "status": "True", "reason": "Infeasible"}]
    assert pods.requests(typed(cpu("a", "64", "64"), status=resizing("2", "2", conditions=never))) == {"cpu": 2000}


def test_a_pod_is_batch_by_its_requests_and_not_by_its_label():
    assert pods.is_batch(typed(initContainers=[container("init", {"coloc.dev/batch-memory": "1"})]))
    assert not pods.is_batch(typed(labels={"coloc.dev/class": "batch"}))
