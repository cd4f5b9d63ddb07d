"""What a pass over 5,000 claims costs, against one over 50. The audit log and Prometheus do the counting."""

import json
import re
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.lab.control_plane import ControlPlane
from tests.lab.waiting import eventually
from tests.support import chart, volumes
from tests.support.cluster import Cluster
from tests.support.volumes import OPERATORS, ROOMY, Prometheus

FEW, MANY = 50, 5000
PASSES = 5
NAMESPACE = "default"
ALONE = {name: {"enabled": False} for name in ("capacity", "protection", "quota", "migration")}
# All that the controller asks, but for its lease and the renewal of its watches.
AUDIT = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "omitStages": ["RequestReceived"],
    "rules": [
        {"level": "None", "verbs": ["watch"]},
        {"level": "None", "resources": [{"group": "coordination.k8s.io"}]},
        {"level": "Metadata", "users": ["system:serviceaccount:coloc-system:coloc-controller"]},
    ],
}


class Bench:
    def __init__(self, cluster, prometheus, audit_log):
        self.cluster, self.prometheus, self.audit_log = cluster, prometheus, audit_log
        # Long enough between passes that each reading falls between two of them.
        settings = {"prometheusUrl": prometheus.url, "interval": "5s"}
        self.controller = cluster.controller(**ALONE, volumes=settings, operatorAwareResizing=OPERATORS)

    def add(self, number):
        name = f"claim-{number}"
        target = f"cnpg-data pg-{number}" if number % 5 == 4 else None
        self.cluster.api.create(volumes.claim(NAMESPACE, name, ROOMY, target=target))
        bound = {"status": {"phase": "Bound", "capacity": {"storage": "10Gi"}}}
        self.cluster.api.edit("PersistentVolumeClaim", name, bound, NAMESPACE, "status")
        self.prometheus.report(NAMESPACE, name, used=50)

    def totals(self):
        """Since the start, read just after a pass has ended."""
        before = self.passes()
        passes = eventually(lambda: (now := self.passes()) > before and now, 120)
        served = re.findall(
            r'^prometheus_http_requests_total{.*"/api/.*} (\d+)', self.prometheus.get("/metrics").data.decode(), re.M
        )
        verbs = Counter(json.loads(line)["verb"] for line in self.audit_log.read_text().splitlines())
        reads = verbs["get"] + verbs["list"]
        seconds = self.controller.metric("coloc_reconcile_seconds_sum", reconciler="volumes")
        return {
            "passes": passes,
            "queries": sum(map(int, served)),
            "reads": reads,
            "writes": verbs.total() - reads,
            "seconds": seconds,
        }

    def passes(self):
        return self.controller.metric("coloc_reconciles_total", reconciler="volumes", result="ok")

    def per_pass(self, first, claims):
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(self.add, range(first, claims)))
        eventually(lambda: self.controller.metric("coloc_volumes", state="Healthy") == claims, 300)
        start = end = self.totals()
        while end["passes"] < start["passes"] + PASSES:
            end = self.totals()
        return {name: (end[name] - start[name]) / (end["passes"] - start["passes"]) for name in start}

    def writes_for_one_full_claim(self):
        """Shows that the audit log would have seen a write."""
        before = self.totals()["writes"]
        self.prometheus.report(NAMESPACE, "claim-0", used=95)
        eventually(lambda: self.cluster.events("claim-0", NAMESPACE, "Resized"), 120)
        return self.totals()["writes"] - before

    def listing_seconds(self):
        began = time.perf_counter()
        self.cluster.plane.kubectl("get", "persistentvolumeclaims")
        return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "audit.json").write_text(json.dumps(AUDIT))
        audit = {"audit-policy-file": folder / "audit.json", "audit-log-path": folder / "audit.log"}
        with (
            ControlPlane(
                folder / "cluster", scheduler=False, controller_manager=False, flags={"kube-apiserver": audit}
            ) as plane,
            Prometheus(folder / "prometheus", every="5s") as prometheus,
        ):
            chart.install(plane, ALONE | {"operatorAwareResizing": OPERATORS})
            chart.fill_in_metrics_token(plane)
            plane.api.create(volumes.storage_class(ROOMY))
            cluster = Cluster(plane)
            try:
                bench = Bench(cluster, prometheus, folder / "audit.log")
                few, many = bench.per_pass(0, FEW), bench.per_pass(FEW, MANY)
                control = bench.writes_for_one_full_claim()
                listing = statistics.median(bench.listing_seconds() for _ in range(3))
            finally:
                cluster.no_controller()
    print(f"A pass over {MANY:,} claims with room, a fifth of them an operator's, against one over {FEW}:")
    ratio = many["queries"] / few["queries"]
    print(f"  Prometheus queries  {many['queries']:g} against {few['queries']:g}: {ratio:.2f}x   (target: 1x)")
    print(f"  API reads           {many['reads']:g} against {few['reads']:g}   (target: none per claim)")
    print(f"  API writes          {many['writes']:g} against {few['writes']:g}   (target: 0; a full claim: {control})")
    print(f"  time                {many['seconds']:.2f}s: {many['seconds'] / listing:.2f}x `kubectl get pvc`")


if __name__ == "__main__":
    main()
