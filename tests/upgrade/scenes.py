"""Work that is half done, beyond that of `Holdings`. Each scene has a pool of nodes, and returns its namespace."""

import json

from coloc.names import FALLING_BACK, LENDING, VACATE
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import BatchWork, open_node
from tests.support.migration import ON_EVICTION, Tenant
from tests.support.protection import Site, sized
from tests.support.quota import Team

MARKED = {"key": "DeletionCandidateOfClusterAutoscaler", "value": "1", "effect": "PreferNoSchedule"}


def pause(cluster):
    site = Site(cluster, open_node(cluster, labels={"pool": "pause"}))
    site.capped("capped", usage="cpu=1,memory=1Gi")
    site.batch("yielding", sized(memory=("1Gi", "2Gi")), usage="cpu=1,memory=1Gi")
    cluster.plugin("pause", "-l", "pool=pause")
    eventually(lambda: site.limit("capped") == 50 and not site.is_open())
    return site.namespace


def gang(cluster):
    cluster.node(labels={"pool": "gang"})
    team = Team(cluster, max={"cpu": "3"})
    team.add("early", 2, nodeSelector={"pool": "gang"})
    eventually(team.running)
    team.gang("train", 2, nodeSelector={"pool": "gang"})
    team.settles(released=1, waiting=2)
    return team.name


def fallback(cluster):
    """The pod is marked, and its node lends nothing. A policy, which is not recorded, holds up its eviction."""
    node, work = cluster.node(labels={"pool": "fallback"}), BatchWork(cluster)
    cluster.plugin("annotate", f"node/{node}", "--cpu-threshold=0")
    eventually(lambda: LENDING not in cluster.api.read("Node", node)["metadata"]["labels"])
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods/eviction"]}
    refusal = {"expression": f"request.namespace != {json.dumps(work.namespace)}"}
    for suffix, spec in (
        ("", {"matchConstraints": {"resourceRules": [rule]}, "validations": [refusal]}),
        ("Binding", {"policyName": "hold", "validationActions": ["Deny"]}),
    ):
        kind = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": f"ValidatingAdmissionPolicy{suffix}"}
        cluster.create(kind | {"metadata": {"name": "hold"}, "spec": spec})
    work.job("late", 1, wait="3s", template={"nodeSelector": {"pool": "fallback"}})
    eventually(lambda: work.messages("FallbackBlocked"))
    assert FALLING_BACK in work.pods()[0]["metadata"]["annotations"]
    return work.namespace


def vacating(cluster):
    node, work = open_node(cluster, labels={"pool": "vacating"}), BatchWork(cluster)
    work.job("report", 1, template={"nodeSelector": {"pool": "vacating"}})
    work.running(1)
    cluster.api.edit("Node", node, {"spec": {"taints": [MARKED]}})
    eventually(lambda: VACATE in (seen := cluster.api.read("Node", node)["metadata"])["annotations"] and seen)
    eventually(lambda: LENDING not in cluster.api.read("Node", node)["metadata"]["labels"])
    return work.namespace


def eviction(cluster):
    """The copy that an eviction has started does not become ready."""
    for _ in range(2):
        cluster.node(labels={"pool": "eviction"})
    tenant, never = Tenant(cluster, labels=ON_EVICTION), {"lab/never-ready": "true"}
    pod = tenant.workload(annotations=never, nodeSelector={"pool": "eviction"})
    cluster.api.edit("Pod", pod["metadata"]["name"], {"metadata": {"annotations": dict.fromkeys(never)}}, tenant.name)
    tenant.await_eviction_webhook(pod)
    tenant.evict(pod)
    [name] = tenant.migrations()
    tenant.waits_for("to be ready on", name)
    return tenant.name


def sized_template(cluster):
    """A template with `coloc.dev/resources`, as `annotate` writes it."""
    namespace = cluster.namespace()
    cluster.api.create(objects.deployment("render", namespace, 0, sized()))
    cluster.plugin("annotate", "-n", namespace, "deploy/render", "--class=batch", "--requests=cpu=500m")
    return namespace


ALL = pause, gang, fallback, vacating, eviction, sized_template
