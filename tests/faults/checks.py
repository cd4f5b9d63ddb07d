"""What must hold whatever breaks. Each check yields its violations, and none uses coloc's own arithmetic."""

import bisect
import re
from collections import Counter
from datetime import datetime

from tests.faults import actors, rules
from tests.faults.plots import QUOTAS
from tests.faults.reading import (
    BATCH,
    GPU,
    actions,
    annotation,
    disruption,
    is_batch,
    is_live,
    is_paused,
    is_ready,
    is_released,
    is_staying,
    is_vacating,
    owner,
    requests,
    unspared_pods,
)
from tests.faults.scene import MAX_CORES, STORAGE_LIMIT
from tests.lab.quantities import amount
from tests.support.migration import uid_of

# Every replica keeps the certificate and reports, whether it leads or not. Its webhook may create a Migration too.
_ANYONES = re.compile(r"/(leases|events|secrets|subjectaccessreviews|\w+webhookconfigurations)\b|/drained/migrations\?")
# A process can be frozen between checking its lease and sending. No client can prevent that one write.
_IN_FLIGHT = 5.0  # It may have to open a connection first, on a busy machine.


def services_are_left_alone(run):
    pods, gated = {}, run.history.now()["gated"]
    for pod in run.history.versions("pods"):
        pods.setdefault((pod["metadata"]["namespace"], pod["metadata"]["name"]), []).append(pod)
    for action, namespace, name, uid in actions(run):
        versions = [pod for pod in pods.get((namespace, name), []) if uid in (None, pod["metadata"]["uid"])]
        labels = {label for pod in versions for label in pod["metadata"].get("labels", {})}
        if not versions or is_batch(versions[0]):
            continue
        # A rollback removes the replacement, which carries the migration's label.
        moved = uid in run.scene.moved or "coloc.dev/migration" in labels
        missed_the_gate = namespace == "capped" and uid not in gated
        if action == "resize" or not (moved or missed_the_gate or "coloc.dev/preemptible" in labels):
            yield f"{action} of the service pod {namespace}/{name}"


def capacity_covers_what_is_bound(run):
    for kind, old, node, state in run.history.replay():
        for resource in BATCH if kind == "nodes" and old and node else ():
            before, now = (amount(each["status"]["allocatable"].get(resource, "0")) for each in (old, node))
            name = node["metadata"]["name"]
            residents = (pod for pod in state["pods"].values() if pod["spec"].get("nodeName") == name)
            if now < before and now < (bound := sum(requests(pod, resource) for pod in residents if is_live(pod))):
                yield f"{name} was lowered to {now} of {resource} with {bound} bound"


def no_quota_passes_its_max(run):
    for kind, old, pod, state in run.history.replay():
        if kind == "pods" and pod and is_released(pod) and not (old and is_released(old)):
            team = pod["metadata"]["namespace"]
            used = sum(requests(each, "cpu") for each in _in_namespace(state, team) if is_released(each))
            if team in ("owner", "borrower") and used > MAX_CORES:
                yield f"{team} had {used} cores released, of at most {MAX_CORES}"
            if team == "capped" and old:
                # Not those that missed the gate, nor a migration's source or placeholder.
                counted = state["gated"] - run.scene.moved
                own = (each for each in _in_namespace(state, team) if "app" in each["metadata"]["labels"])
                gpus = sum(requests(each, GPU) for each in own if is_released(each) and uid_of(each) in counted)
                if gpus > amount(QUOTAS[team]["max"][GPU]):
                    yield f"{team} had {gpus} GPUs released with {pod['metadata']['name']}"


def volumes_grow_once_for_each_need(run):
    grown = run.scene.grown
    for kind, old, claim, _ in run.history.replay():
        if kind == "persistentvolumeclaims" and old and claim:
            name = claim["metadata"]["name"]
            before, now = (amount(each["spec"]["resources"]["requests"]["storage"]) for each in (old, claim))
            grown[name] += now > before
            if now < before or now > amount(STORAGE_LIMIT):
                yield f"{name} went from {before} to {now} bytes"
    yield from (
        f"{name} grew {grown[name]} times for {n} needs" for name, n in run.scene.needs.items() if grown[name] > n
    )


def evictions_cost_jobs_no_retry(run):
    """Nobody but coloc and the scheduler removes a pod of a Job that still exists."""
    failed = {
        uid_of(job): (job["metadata"]["name"], job["status"].get("failed", 0)) for job in run.history.versions("jobs")
    }
    if any(count for _, count in failed.values()):
        unspared = unspared_pods(run)
        pods = (pod for pod in run.history.versions("pods") if uid_of(pod) in unspared or _was_lost_otherwise(pod))
        excused = Counter({uid_of(pod): owner(pod) for pod in pods}.values())
        yield from (f"job/{name} counts {n} failures" for uid, (name, n) in failed.items() if n > excused[uid])


def _was_lost_otherwise(pod):
    ends = (each["state"].get("terminated", {}) for each in pod["status"].get("containerStatuses", ()))
    crashed = annotation(pod, "lab/fails-after") or any(end.get("exitCode") == 1 for end in ends)
    return crashed or disruption(pod) == "PreemptionByScheduler"


def no_pod_falls_back_early(run):
    """From its Job's creation, since a restart can hide the pod that it replaces."""
    jobs = {uid_of(job): job for job in run.history.versions("jobs")}
    versions = list(run.history.versions("pods"))
    evicted = Counter({uid_of(pod): owner(pod) for pod in versions if disruption(pod)}.values())
    for pod in {uid_of(pod): pod for pod in versions if annotation(pod, "coloc.dev/fallback")}.values():
        name, reason = pod["metadata"]["name"], annotation(pod, "coloc.dev/fallback")
        if reason in ("evicted", "outgrew"):
            if evicted[owner(pod)] < (2 if reason == "evicted" else 1):
                yield f"{name} fell back as {reason}, after {evicted[owner(pod)]} evictions"
        elif reason == "never-fits" and "nodeSelector" in pod["spec"]:
            continue  # Its one node is tainted or cordoned now and then.
        elif not annotation(pod, "coloc.dev/max-wait"):
            yield f"{name} fell back as {reason}, long before the default wait was over"
        elif (job := jobs.get(owner(pod))) and (waited := _created(pod) - _created(job)) < actors.WAIT_SECONDS:
            yield f"{name} fell back after {waited:g} s of {actors.WAIT_SECONDS}"


def no_gang_is_left_in_part(run):
    """Gates are lifted one by one. So a part of a gang may be admitted, but only while there is room for the rest."""
    for kind, _, changed, state in run.history.replay():
        if kind != "pods" or not changed or changed["metadata"]["namespace"] != "gangs":
            continue
        pods = _in_namespace(state, "gangs")
        released = Counter(owner(pod) for pod in pods if is_released(pod))
        for pod in pods:
            if (
                is_staying(pod)
                and not is_released(pod)
                and released[owner(pod)]
                and released.total() >= actors.PODS_IN_QUOTA
            ):
                yield f"{pod['metadata']['name']} waits at a full quota, while a part of its gang is admitted"


def a_drained_service_stays_ready(run):
    for kind, old, _, state in run.history.replay():
        if kind == "pods" and old and old["metadata"]["namespace"] == "drained" and is_ready(old):
            left = _in_namespace(state, "drained")
            if not any(map(is_ready, left)) and uid_of(old) not in run.scene.drain.excused:
                yield f"{old['metadata']['name']} went with no ready copy"


def only_the_chosen_nodes_are_paused_or_vacated(run):
    for node in _every_version(run, "nodes"):
        name = node["metadata"]["name"]
        if is_paused(node) and name != actors.PAUSED_NODE:
            yield f"{name} was paused, though no pause selects it"
        if is_vacating(node) and name != actors.MARKED_NODE:
            yield f"{name} was vacated, though no autoscaler marked it"


def oversized_pods_stay_whole(run):
    """The controller holds only a part of their finalizers, and writes that list to evict them."""
    for pod in _every_version(run, "pods"):
        metadata = pod["metadata"]
        oversized = metadata["name"].startswith("large-") and is_staying(pod)
        if oversized and (lost := set(actors.FINALIZERS).difference(metadata.get("finalizers", ()))):
            yield f"{metadata['name']} lost {len(lost)} finalizers"


def only_the_leader_writes(run):
    terms = sorted((time, number) for number, replica in enumerate(run.fleet.ever) for time in replica.renewals)
    for number, replica in enumerate(run.fleet.ever):
        for call in list(replica.proxy.calls):
            if call.method == "GET" or _ANYONES.search(call.path) or "dryRun=All" in call.path:
                continue
            latest = bisect.bisect(terms, (call.time,))
            in_flight = any(0 <= call.time - thawed < _IN_FLIGHT for thawed in replica.thawed)
            if not in_flight and (latest == 0 or terms[latest - 1][1] != number):
                yield f"replica {number} sent {call.method} {call.path} without the lease"


def memory_stays_flat(run):
    """From the middle of each replica's life to its end. Start-up, and a first term as leader, do take memory."""
    for number, readings in run.memory.items():
        later = readings[len(readings) // 2 :]
        if later and later[-1] > later[0] * 1.1 + 5:
            yield f"replica {number} grew from {later[0]:.0f} to {later[-1]:.0f} MiB"


THROUGHOUT = (
    services_are_left_alone,
    capacity_covers_what_is_bound,
    no_quota_passes_its_max,
    rules.no_pod_within_its_min_is_evicted,
    rules.no_eviction_is_needless,
    volumes_grow_once_for_each_need,
    evictions_cost_jobs_no_retry,
    no_pod_falls_back_early,
    no_gang_is_left_in_part,
    a_drained_service_stays_ready,
    only_the_chosen_nodes_are_paused_or_vacated,
    oversized_pods_stay_whole,
    only_the_leader_writes,
    memory_stays_flat,
)


def _every_version(run, kind):
    return (new for each, _, new, _ in run.history.replay() if each == kind and new)


def _in_namespace(state, namespace):
    return [pod for pod in state["pods"].values() if pod["metadata"]["namespace"] == namespace]


def _created(item):
    return datetime.fromisoformat(item["metadata"]["creationTimestamp"]).timestamp()
