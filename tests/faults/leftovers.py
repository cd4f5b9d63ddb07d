"""What must have been tidied up once the faults and the load have ended."""

from tests.faults.reading import annotation, is_batch, is_live, is_paused, is_staying, is_vacating, owner


def all_work_finishes(run):
    if move := run.scene.teams.next_move:
        yield f"{move} never ends, in wave {run.scene.teams.wave}"


def nothing_is_left_over(run):
    quota = run.scene.movers.read_quota()
    if quota["spec"]["hard"] != run.scene.hard or annotation(quota, "coloc.dev/loans"):
        yield f"a loan is open: {quota['spec']['hard']}"
    pods = [pod for pod in run.scene.api.list("Pod") if is_live(pod)]
    for pod in pods:
        yield from (f"{pod['metadata']['namespace']}/{pod['metadata']['name']} is {state}" for state in _states(pod))
    for namespace, wanted in (("movers", 2), ("drained", 1)):
        if (found := sum(pod["metadata"]["namespace"] == namespace for pod in pods)) != wanted:
            yield f"{namespace} has {found} pods, and not {wanted}"
    for node in run.scene.api.list("Node"):
        # Not whether it is closed: so is a node that has lent all that it can spare.
        pressed = annotation(node, "coloc.dev/pressure")
        states = {"paused": is_paused(node), "vacating": is_vacating(node), "under pressure": pressed}
        yield from (f"{node['metadata']['name']} is still {state}" for state, holds in states.items() if holds)


def _states(pod):
    metadata = pod["metadata"]
    if pod["spec"].get("schedulingGates"):
        yield "gated"
    if metadata["namespace"] != "shop" and not owner(pod):
        yield "detached"
    if is_batch(pod) and pod["spec"]["containers"][0]["resources"]["limits"]["cpu"] not in ("4", "0"):
        yield "still throttled"
    tracked = "batch.kubernetes.io/job-tracking" in metadata.get("finalizers", ())
    if "job-name" in metadata.get("labels", {}) and is_staying(pod) and not tracked:
        yield "untracked"
