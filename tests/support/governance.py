"""The LimitRange and the ResourceQuota that most shared clusters give each namespace."""

from coloc.names import COMPANION
from tests.lab.waiting import eventually

LIMITS = {
    "type": "Container",
    "defaultRequest": {"cpu": "100m", "memory": "64Mi"},
    "default": {"cpu": "1", "memory": "256Mi"},
    "max": {"cpu": "2", "memory": "2Gi"},
}
HARD = {"requests.cpu": "4", "requests.memory": "4Gi", "limits.cpu": "16", "limits.memory": "16Gi"}


def rule(kind, namespace, spec, name="rule"):
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec}


def govern(api, namespace):
    """Returns once the controller holds batch pods to the quota."""
    api.create(rule("LimitRange", namespace, {"limits": [LIMITS]}))
    api.create(rule("ResourceQuota", namespace, {"hard": HARD}))

    def counted():
        return any(each["status"].get("used") for each in api.list("ResourceQuota", namespace, labelSelector=COMPANION))

    eventually(counted, 120)
