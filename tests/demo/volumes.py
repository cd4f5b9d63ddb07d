"""Claims that fill up: one grows directly, and one through the operator that owns it."""

from tests.support import chart, volumes
from tests.support.volumes import ROOMY, Prometheus, Scene

VALUES = {"operatorAwareResizing": {"enabled": True, "presets": ["cnpg-data"]}}
CONFIG = {"operatorAwareResizing": volumes.OPERATORS | {"resourceClasses": volumes.OPERATORS["resourceClasses"][:1]}}


def play(stage):
    stage.scene("Volumes grow before they fill")
    stage.say("Prometheus is real. The disks' figures, the storage driver and the Postgres operator are stand-ins.")
    stage.say("Only this capability needs values: where Prometheus is, and which operators coloc may patch.")
    prometheus = Prometheus(stage.cluster.plane.directory / "prometheus")
    stage.cluster.after(prometheus.__exit__)
    volumes.define_operators(stage.cluster.plane, ["cnpg-data"])
    chart.install(stage.cluster.plane, VALUES)
    stage.cluster.controller(**CONFIG, volumes={"prometheusUrl": prometheus.url, "interval": "1s"})
    stage.cluster.create(volumes.storage_class(ROOMY))
    scene = Scene(stage.cluster, prometheus, "storage")
    scene.target("cnpg-data", "orders", {"storage": {"size": "20Gi"}})
    scene.claim("uploads", size="50Gi", used=93, limit="200Gi", increase="20%")
    scene.claim("logs", used=41)
    scene.claim("orders-1", size="20Gi", used=96, limit=None)
    owned = "--target-resource-class", "cnpg-data", "--target-resource-name", "orders"
    stage.kubectl("coloc", "annotate", "-n", "storage", "pvc/orders-1", "--storage-limit", "100Gi", *owned)
    scene.event("uploads", "Resized")
    scene.event("orders-1", "ResizedCR")
    stage.kubectl("coloc", "volumes", "-n", "storage")

    stage.say("coloc raised one claim, and for the other the Postgres cluster. Now the operator and the driver act.")
    volumes.ask_for(stage.cluster, "storage", "orders-1", scene.spec("orders")["storage"]["size"])
    for name, used in (("uploads", 77), ("orders-1", 87)):
        scene.finish(name)
        scene.report(name, scene.request(name), used)
    scene.prometheus.scraped()
    stage.kubectl("coloc", "explain", "-n", "storage", "pvc/orders-1")
