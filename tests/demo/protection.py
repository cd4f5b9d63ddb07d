"""A service spikes, and the batch pod beside it is throttled and then set free."""

from tests.lab.waiting import eventually
from tests.support.protection import RECORD, Site, sized

CONFIG = {"protection": {"cpu": {"rise": 100}, "reopenAfter": "1s"}}


def play(stage):
    stage.scene("Protection: the loan is taken back")
    site = Site(stage.cluster, stage.cluster.node("node-d", cpu="16", memory="64Gi"), "checkout")
    site.service("api", usage="cpu=2,memory=8Gi", requests={"cpu": "15", "memory": "56Gi"})
    eventually(site.is_open)
    site.batch("transcode", sized(cpu=("2", "12"), memory=("4Gi", None)), usage="cpu=12,memory=3Gi")
    stage.say(
        "The renderers are yielding, so the kernel makes them give way. A pod that chose to be capped is throttled. "
        "On node-d one has burst to 12 cores. Now the service beside it spikes from 2 cores to 13. "
        "The usage is made up and the kubelet is a stand-in; the resize is a real call to the API server."
    )
    site.use("api", cpu="13")
    site.use("transcode", cpu="3")
    site.event("transcode", "Throttled")
    eventually(lambda: [held.get("trouble") for held in site.annotation(RECORD).get("pods", [])] not in ([], ["uncut"]))
    site.use("transcode", cpu=f"{site.limit('transcode')}m")
    stage.kubectl("coloc", "explain", "pod/transcode", "-n", "checkout")

    stage.say("The spike passes, and the pod gets its limit back. It was never restarted.")
    site.use("api", cpu="2")
    site.event("transcode", "LimitRestored")
    site.use("transcode", cpu="7")
    columns = "NAME:.metadata.name,CPU LIMIT:.spec.containers[0].resources.limits.cpu"
    stage.kubectl("get", "pod", "transcode", "-n", "checkout", "-o", f"custom-columns={columns}")
