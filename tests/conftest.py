import os
import signal

import hypothesis
import pytest

from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.support import chart
from tests.support.cluster import Cluster

# The same examples on every run, and no verdict that depends on how busy the machine is.
hypothesis.settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("steady")

# A shell starts background jobs with SIGINT ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Kubernetes' programs and etcd then spend less of the few cores on collecting garbage.
os.environ.setdefault("GOGC", "400")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="record cassettes from a real API server")


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    with ControlPlane(tmp_path_factory.mktemp("cluster")) as plane, Simulation(plane) as sim:
        chart.install(plane)
        cluster = Cluster(plane, sim)
        yield cluster
        cluster.no_controller()


@pytest.fixture
def cluster(shared_cluster):
    """A real control plane with simulated nodes. An earlier test's controller may still run in it."""
    yield shared_cluster
    shared_cluster.reset()
