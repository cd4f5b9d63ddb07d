"""Real nodes under the chart. The controller runs beside the control plane, and on no node."""

import contextlib

from tests.lab.node_lab import NodeLab
from tests.support import chart
from tests.support.cluster import Cluster


@contextlib.contextmanager
def cluster(directory, nodes, **options):
    with NodeLab(directory, nodes, **options) as lab:
        made = Cluster(lab)
        try:
            yield made
        finally:
            made.no_controller()


def install(cluster, **values):
    """Installs the chart, and starts a controller with the same settings."""
    chart.install(cluster.plane, values)
    return cluster.controller(**values)
