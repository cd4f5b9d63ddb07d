"""Recognises an operator's claims by the labels that it gives them."""

import re
from dataclasses import dataclass

from coloc.volumes.pvc import VolumeClaim

_CNPG_CLASSES = {"PG_DATA": "cnpg-data", "PG_WAL": "cnpg-wal", "PG_TABLESPACE": "cnpg-tablespace"}


@dataclass(frozen=True, slots=True)
class Suggestion:
    """The operator's resource that probably sizes a claim."""

    operator: str
    resource_class: str
    name: str
    filter_value: str = ""

    @property
    def flags(self) -> str:
        filtered = f" --target-filter-value {self.filter_value}" if self.filter_value else ""
        return f"--target-resource-class {self.resource_class} --target-resource-name {self.name}{filtered}"


def suggestion(claim: VolumeClaim) -> Suggestion | None:
    labels = claim.labels
    if (cluster := labels.get("cnpg.io/cluster")) and (chosen := _CNPG_CLASSES.get(labels.get("cnpg.io/pvcRole", ""))):
        return Suggestion("CloudNativePG", chosen, cluster, labels.get("cnpg.io/tablespaceName", ""))
    name = labels.get("app.kubernetes.io/name", "")
    if name and claim.name.startswith(f"persistence-{name}-server-"):
        return Suggestion("RabbitMQ's operator", "rabbitmq", name)
    if cluster := labels.get("strimzi.io/cluster"):
        # Only the claim's name holds the id of a JBOD volume.
        pool = labels.get("strimzi.io/pool-name")
        parts = re.fullmatch(rf"data-(?:(\d+)-)?{re.escape(cluster)}-{re.escape(pool or 'kafka')}-\d+", claim.name)
        if parts and pool:
            return Suggestion(
                "Strimzi", "kafka-node-pool-jbod" if parts[1] else "kafka-node-pool", pool, parts[1] or ""
            )
        if parts and not parts[1]:
            return Suggestion("Strimzi", "kafka", cluster)
    return None
