"""A pod leaves its node although its namespace has no room for a second copy."""

from tests.lab import objects
from tests.support.migration import Tenant


def play(stage):
    stage.scene("Moving a pod out of a full namespace")
    tenant = Tenant(stage.cluster, "payments")
    pod = tenant.workload(name="ledger", container=objects.container(requests={"cpu": "500m", "memory": "1Gi"}))
    tenant.quota({"requests.cpu": "500m", "requests.memory": "1Gi"})
    stage.say("One replica fills the quota, so no second copy could start. Draining its node would take it down.")
    stage.kubectl("get", "resourcequota", "-n", "payments")
    stage.kubectl("coloc", "migrate", f"pod/{pod['metadata']['name']}", "-n", "payments", "--yes")
    stage.say("The quota is as it was. Its admission was real; the pod's start and stop were simulated.")
    stage.kubectl("get", "resourcequota", "-n", "payments")
