from coloc.names import BATCH_CPU, CLASS, FALLBACK
from tests.lab import node_pools
from tests.lab.waiting import consistently
from tests.neighbours import spark
from tests.neighbours.site import ROUNDS, is_batch, soon


def with_room_for_three_executors(start):
    site = start(node_pools.dynamic("default"))
    [node] = site.service("web", 1, "7", uses="4500m")
    soon(site.lending)
    return site, node


def executors(site, phase):
    return site.api.list("Pod", labelSelector="spark-role=executor", fieldSelector=f"status.phase={phase}")


def names(pods):
    return {pod["metadata"]["name"] for pod in pods}


def test_executors_that_never_fall_back_run_on_idle_capacity_and_the_rest_wait(start):
    site, node = with_room_for_three_executors(start)
    recipe, never = spark.recipes()

    with spark.driver(site.plane, 5, recipe + never) as driver:
        driver.wait_until(lambda: [len(executors(site, phase)) for phase in ("Running", "Pending")] == [3, 2], ROUNDS)
        consistently(lambda: site.nodes() == {node}, 5)  # Karpenter buys one for an ordinary pod within 3 s.
        running = executors(site, "Running")
        for pod in running:
            [container] = pod["spec"]["containers"]
            variables = {each["name"]: each.get("value") for each in container["env"]}
            assert container["resources"]["requests"][BATCH_CPU] == "1k"
            assert "-XX:ActiveProcessorCount=4" in variables["_JAVA_OPTIONS"]

        known, lost = names(running + executors(site, "Pending")), min(names(running))
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": lost}}
        site.api.post(site.api.path("Pod", lost, subresource="eviction"), eviction)
        [replacement] = soon(lambda: names(executors(site, "Pending")) - known)
        assert is_batch(site.api.read("Pod", replacement))


def test_the_recipes_executors_that_find_no_idle_capacity_buy_a_node(start):
    site, node = with_room_for_three_executors(start)
    recipe, _ = spark.recipes()

    with spark.driver(site.plane, 8, recipe) as driver:
        driver.wait_until(lambda: len(executors(site, "Running")) == 8, ROUNDS)
        running = executors(site, "Running")

    [bought] = site.nodes() - {node}
    assert [pod["spec"]["nodeName"] for pod in running if is_batch(pod)] == [node] * 3
    for pod in (pod for pod in running if not is_batch(pod)):
        assert pod["spec"]["nodeName"] == bought
        assert pod["metadata"]["annotations"][FALLBACK] == "no-idle-capacity"
        as_spark_wrote = {"requests": {"cpu": "1", "memory": "1408Mi"}, "limits": {"cpu": "4", "memory": "1408Mi"}}
        assert pod["spec"]["containers"][0]["resources"] == as_spark_wrote
    assert site.leader.metric("coloc_pods_fallen_back_total", reason="no-idle-capacity") == 5


def test_a_label_on_the_namespace_leaves_the_driver_ordinary(start):
    site = start()
    namespace = site.namespace({CLASS: "batch"})

    with spark.driver_pod(site.plane, namespace) as submission:
        assert submission.wait(ROUNDS) == 0, submission.output()

    [pod] = site.api.list("Pod", namespace)
    assert not is_batch(pod)
    # The same pod in any other role would have been converted.
    other = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "other", "namespace": namespace}}
    assert is_batch(
        site.api.create(other | {"spec": {"containers": [pod["spec"]["containers"][0] | {"volumeMounts": []}]}})
    )
