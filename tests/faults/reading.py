"""What the scene and the checks read from an object, or from the calls that the proxies saw."""

import functools
import json
import re
from typing import NamedTuple

from tests.lab import quantities

amount = functools.cache(quantities.amount)

BATCH = ("coloc.dev/batch-cpu", "coloc.dev/batch-memory")
GPU = "example.com/gpu"
_ON_POD = re.compile(r"/api/v1/namespaces/([^/]+)/pods/([^/?]+)(?:/(\w+))?")
_TAKING_OFF = re.compile(rb'evicting"(, ?"value")?: ?"true"')
_PUTTING_BACK = re.compile(rb'evicting": ?null')


class Action(NamedTuple):
    """A resize, eviction or deletion of a pod, which the API server took from a replica."""

    verb: str
    namespace: str
    name: str
    uid: str | None


def actions(run):
    for replica in run.fleet.ever:
        for call in list(replica.proxy.calls):
            found = _ON_POD.match(call.path)
            if not found or not 0 < call.status < 300 or "dryRun=All" in call.path:
                continue
            verb = "deletion" if call.method == "DELETE" else found[3]
            if verb in ("resize", "eviction", "deletion"):
                body = json.loads(call.body)
                options = body.get("deleteOptions", body)
                if not options.get("dryRun"):
                    uid = (options.get("preconditions") or {}).get("uid")
                    yield Action(verb, found[1], found[2], uid)


def unspared_pods(run):
    """The UIDs of the evicted pods whose Job may have had to pay.

    The patch that takes the finalizer off was answered with an error, or the finalizer was put back, as it is after an
    eviction that failed or whose leader froze.
    """
    names = set()
    for replica in run.fleet.ever:
        for call in list(replica.proxy.calls):
            if call.method == "PATCH" and (found := _ON_POD.match(call.path)):
                refused = call.status not in (200, 422) and _TAKING_OFF.search(call.body)
                if refused or _PUTTING_BACK.search(call.body):
                    names.add((found[1], found[2]))
    return {each.uid for each in actions(run) if each.verb == "eviction" and (each.namespace, each.name) in names}


def annotation(item, key):
    return item["metadata"].get("annotations", {}).get(key, "")


def owner(pod):
    """The UID of its controller."""
    return next((each["uid"] for each in pod["metadata"].get("ownerReferences", ()) if each.get("controller")), None)


def requests(pod, resource):
    return sum(amount(each["resources"].get("requests", {}).get(resource, "0")) for each in pod["spec"]["containers"])


def is_batch(pod):
    return requests(pod, BATCH[0]) > 0


def is_live(pod):
    return pod["status"]["phase"] not in ("Succeeded", "Failed")


def is_staying(pod):
    return is_live(pod) and "deletionTimestamp" not in pod["metadata"]


def is_released(pod):
    return is_staying(pod) and not pod["spec"].get("schedulingGates")


def is_ready(pod):
    conditions = pod["status"].get("conditions", ())
    return is_staying(pod) and any((each["type"], each["status"]) == ("Ready", "True") for each in conditions)


def disruption(pod):
    """The reason of its condition DisruptionTarget."""
    conditions = (each for each in pod["status"].get("conditions", ()) if each["type"] == "DisruptionTarget")
    return next((each.get("reason") for each in conditions if each["status"] == "True"), None)


def is_paused(node):
    return "paused" in json.loads(annotation(node, "coloc.dev/pressure") or "{}")


def is_vacating(node):
    return "reason" in json.loads(annotation(node, "coloc.dev/vacate") or "{}")
