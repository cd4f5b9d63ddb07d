import pytest

from tests.lab.guest_lab import GuestLab
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.guest import GuestSite, in_time


@pytest.fixture(scope="session")
def guest_cluster(tmp_path_factory):
    with GuestLab(tmp_path_factory.mktemp("guest")) as lab:
        chart.install(lab, {"usage": {"kubelet": {"enabled": True}}})
        cluster = Cluster(lab)
        yield cluster
        cluster.no_controller()


@pytest.fixture
def site(guest_cluster):
    """The guest, with no pod left of an earlier test. The controller runs beside the control plane."""
    site = GuestSite(guest_cluster)
    in_time(site.is_empty)
    yield site
    guest_cluster.reset()
