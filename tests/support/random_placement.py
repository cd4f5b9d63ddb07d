"""Random nodes and pods. A site is a few nodes with topology keys of their own, so sites do not see each other."""

import itertools
import random

from coloc.kube.objects import REQUIRED
from tests.lab import objects

NODES = 5
NODE_SETS = [some for size in range(1, NODES + 1) for some in itertools.combinations(range(NODES), size)]
ANY_APP = {"matchExpressions": [{"key": "app", "operator": "Exists"}]}
VOLUMES = [{"name": "data", "persistentVolumeClaim": {"claimName": "ssd"}}]
TOLERATIONS = [
    {"operator": "Exists"},
    {"key": "pool", "operator": "Exists"},
    {"key": "pool", "value": "a"},
    {"key": "pool", "value": "b", "effect": "NoSchedule"},
    {"key": "node.kubernetes.io/unschedulable", "operator": "Exists"},
]


class Site:
    def __init__(self, seed, namespaces, sidecar_ports=True):
        self.name, self.random = f"site-{seed}", random.Random(seed)
        self.host, self.zone = f"{self.name}/host", f"{self.name}/zone"
        self._namespaces, self._sidecar_ports = namespaces, sidecar_ports
        self.nodes = [self._node(index) for index in range(NODES)]

    def ticket(self, indexes):
        """A resource that only these nodes have. Node affinity would confine a pod too, but change its spread."""
        return f"example.com/{self.name}-{''.join(map(str, indexes))}"

    def pod(self, name):
        pick, chance = self.random.choice, self._chance
        main = objects.container(requests={"cpu": pick(["0", "100m", "100m", "1500m"])})
        spec = {"affinity": {}}
        if chance(0.5):
            spec["tolerations"] = [pick(TOLERATIONS)]
        if chance(0.25):
            spec["nodeSelector"] = {"disk": "ssd"}
        if chance(0.2):
            spec["affinity"]["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": self._some(self._node_term)}}
        if chance(0.1):
            spec["volumes"] = VOLUMES
        for side in ("podAffinity", "podAntiAffinity"):
            if chance(0.22):
                spec["affinity"][side] = {REQUIRED: self._some(self._pod_term)}
        if chance(0.45):
            keys = self.random.sample([self.host, self.zone], pick([1, 1, 2]))
            spec["topologySpreadConstraints"] = [self._spread(key) for key in keys]
        if chance(0.45):
            self._give_port(main, spec)
        if chance(0.25):  # Among many rules, the finer points of a spread would hardly ever decide.
            main, spec = objects.container(), pick([{}, {"nodeSelector": {"disk": "ssd"}}])
            everyone = {"labelSelector": ANY_APP, "maxSkew": 1}
            spec["topologySpreadConstraints"] = [self._spread(pick([self.host, self.zone])) | everyone]
        labels = {"app": pick(["web", "web", "db"]), "revision": pick("12")}
        return objects.pod(f"{self.name}-{name}", pick(self._namespaces), main, labels=labels, **spec)

    def _node(self, index):
        name, pick = f"{self.name}-{index}", self.random.choice
        labels = {self.host: name, "disk": pick(["ssd", "ssd", "hdd"]), "cores": pick("248")}
        labels |= {self.zone: pick("xyz")} if self._chance(0.85) else {}
        spec = {"unschedulable": self._chance(0.07)}
        if self._chance(0.3):
            spec["taints"] = [
                {"key": "pool", "value": pick("ab"), "effect": pick(["NoSchedule", "NoExecute", "PreferNoSchedule"])}
            ]
        capacity = {"cpu": "4", "memory": "8Gi", "pods": "30" if index else "4"}
        capacity |= {self.ticket(some): "100" for some in NODE_SETS if index in some}
        status = {"capacity": capacity, "conditions": [{"type": "Ready", "status": "True"}]}
        metadata = {"name": name, "labels": labels}
        return {"apiVersion": "v1", "kind": "Node", "metadata": metadata, "spec": spec, "status": status}

    def _node_term(self):
        name = self.random.choice(self.nodes)["metadata"]["name"]
        rules = [
            {"key": "cores", "operator": "Gt", "values": ["2"]},
            {"key": "cores", "operator": "Lt", "values": ["8"]},
            {"key": self.zone, "operator": "NotIn", "values": ["x"]},
            {"key": self.zone, "operator": "Exists"},
        ]
        away = {"matchFields": [{"key": "metadata.name", "operator": "NotIn", "values": [name]}]}
        return self.random.choice([{}, away, *({"matchExpressions": [rule]} for rule in rules)])

    def _selecting(self, key, by_own_labels):
        not_db = {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["db"]}]}
        selectors = [{"matchLabels": {"app": "web"}}, {"matchLabels": {"app": "db"}}, not_db, ANY_APP, ANY_APP, {}]
        if self._chance(0.05):
            return {"topologyKey": key}
        term = {"topologyKey": key, "labelSelector": self.random.choice(selectors)}
        return term | ({self.random.choice(by_own_labels): ["revision"]} if self._chance(0.35) else {})

    def _pod_term(self):
        pick = self.random.choice
        term = self._selecting(pick([self.host, self.host, self.zone]), ["matchLabelKeys", "mismatchLabelKeys"])
        if self._chance(0.25):
            term["namespaces"] = [pick(self._namespaces)]
        if self._chance(0.25):
            term["namespaceSelector"] = pick([{}, {"matchLabels": {"tier": "gold"}}])
        return term

    def _spread(self, key):
        pick = self.random.choice
        rule = self._selecting(key, ["matchLabelKeys"]) | {"maxSkew": pick([1, 1, 1, 2])}
        if self._chance(0.1):
            return rule | {"whenUnsatisfiable": "ScheduleAnyway"}
        options = {"minDomains": pick([2, 3, 6]), "nodeAffinityPolicy": "Ignore", "nodeTaintsPolicy": "Honor"}
        return rule | {"whenUnsatisfiable": "DoNotSchedule"} | {k: v for k, v in options.items() if self._chance(0.5)}

    def _give_port(self, main, spec):
        pick = self.random.choice
        port = {"containerPort": 80, "hostPort": 80, "protocol": pick(["TCP", "TCP", "UDP"])}
        port |= pick([{}, {"hostIP": "0.0.0.0"}, *({"hostIP": f"127.0.0.{last}"} for last in range(1, 5))])
        holder = pick(["main", "main", "network", "none", "init", "sidecar"])
        if holder in ("network", "none"):
            del port["hostPort"]
            spec["hostNetwork"] = holder == "network"
        if holder in ("init", "sidecar"):
            lasts = {"restartPolicy": "Always"} if holder == "sidecar" and self._sidecar_ports else {}
            spec["initContainers"] = [objects.container("first", ports=[port], **lasts)]
        else:
            main["ports"] = [port]

    def _some(self, make):
        return [make() for _ in range(self.random.choice([1, 1, 2]))]

    def _chance(self, probability):
        return self.random.random() < probability
