"""A node runs short of memory, and the batch pod that has outgrown its request is the one to go."""

from tests.lab.waiting import eventually
from tests.support.protection import Site, sized


def play(stage):
    stage.scene("Protection: the loan is taken back")
    site = Site(stage.cluster, stage.cluster.node("node-d", cpu="16", memory="64Gi"), "checkout")
    site.service("api", usage="cpu=2,memory=16Gi", requests={"cpu": "15", "memory": "56Gi"})
    eventually(site.is_open)
    site.batch("transcode", sized(cpu=("4", None), memory=("12Gi", None)), usage="cpu=4,memory=11Gi")
    site.batch("index", sized(cpu=("1", None), memory=("1Gi", None)), usage="cpu=1,memory=1Gi")
    stage.say(
        "Batch pods are yielding, so the kernel gives a service the CPU that it wants at once. Memory has to be taken "
        "back. On node-d, one of two batch pods grows from its request of 1Gi to 30Gi. "
        "The usage is made up and the kubelet is a stand-in; the eviction is a real call to the API server."
    )
    site.use("index", memory="30Gi")
    site.event("index", "Evicted")
    eventually(lambda: not site.pod("index"))
    stage.kubectl("coloc", "explain", "pod/index", "-n", "checkout")
    stage.say("The service and the other batch pod are untouched.")
    stage.kubectl("get", "pods", "-n", "checkout")
