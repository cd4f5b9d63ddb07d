"""Real nodes with coloc's recommended values. The controller runs beside the control plane, and on no node."""

import contextlib

import yaml

from tests.lab.node_lab import NodeLab
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.controller import merged


def values(**changes):
    return merged(yaml.safe_load((chart.ROOT / "deploy" / "recommended.yaml").read_text()), changes)


@contextlib.contextmanager
def cluster(directory, nodes, **options):
    with NodeLab(directory, nodes, **options) as lab:
        made = Cluster(lab)
        try:
            yield made
        finally:
            made.no_controller()


def install(cluster, **changes):
    """Installs the chart, and starts a controller with the same settings."""
    chart.install(cluster.plane, values(**changes))
    return cluster.controller(**values(**changes))
