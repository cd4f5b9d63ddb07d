import contextlib

import pytest

from tests.lab.control_plane import ControlPlane
from tests.lab.karpenter import Karpenter
from tests.lab.simulation import Simulation
from tests.neighbours.site import KarpenterSite

# Spark watches with no resource version. The API server takes that for a streamed list, which the lab's etcd cannot do.
_PLAIN_WATCHES = {"feature-gates": "WatchList=false"}


def pytest_addoption(parser):
    parser.addoption("--never-vacate", action="store_true", help="exempt every node, to see the scenes fail")


@pytest.fixture
def start(tmp_path, request):
    """Starts a cluster for this test alone, since Karpenter disrupts one thing at a time in each."""
    with contextlib.ExitStack() as stack:

        def start(*pools, pod_slots=110, reads_karpenter=True, patience="3m", coloc_first=False):
            plane = stack.enter_context(ControlPlane(tmp_path, flags={"kube-apiserver": _PLAIN_WATCHES}))
            sim = stack.enter_context(Simulation(plane))
            site = KarpenterSite(plane, sim)
            stack.callback(site.no_controller)
            exempt = [{"kubernetes.io/os": "linux"}] if request.config.getoption("--never-vacate") else []
            karpenter = {"enabled": reads_karpenter, "patience": patience}
            capacity = {"vacateAfter": "2s", "neverVacate": exempt, "karpenter": karpenter}
            if coloc_first:
                site.install(capacity)
            stack.enter_context(Karpenter(plane, sim, pod_slots))
            for pool in pools:
                plane.api.create(pool)
            if not coloc_first:
                site.install(capacity)
            return site

        yield start
