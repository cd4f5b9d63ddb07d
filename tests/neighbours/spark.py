"""The real `spark-submit`, with the settings that the manual's recipe gives."""

import re
import sys

from tests.lab import objects
from tests.lab.processes import Process
from tests.lab.tools import tool
from tests.support.chart import ROOT

# No executor ever registers, since no container runs. So the driver only asks for them, and waits.
_APPLICATION = "import pyspark, threading; context = pyspark.SparkContext(); threading.Event().wait()"


def recipes():
    """The settings of each example in the manual's section on Spark."""
    section = (ROOT / "docs" / "recipes.md").read_text().partition("## Spark")[2].partition("\n## ")[0]
    return [settings for block in section.split("\n\n") if (settings := re.findall(r"--conf (\S+)", block))]


def driver(plane, executors, settings):
    """A driver in client mode, which runs here and creates its executors' pods."""
    application = plane.directory / "application.py"
    application.write_text(_APPLICATION)
    local = ["spark.driver.host=127.0.0.1", "spark.ui.enabled=false", f"spark.local.dir={plane.directory}"]
    usage = "spark.kubernetes.executor.annotation.lab/usage=cpu=100m,memory=256Mi"
    return _submit(plane, [*settings, *local, usage, f"spark.executor.instances={executors}"], application)


def driver_pod(plane, namespace):
    """Submits in cluster mode, which creates the driver's pod and ends."""
    settings = [f"spark.kubernetes.namespace={namespace}", "spark.kubernetes.submission.waitAppCompletion=false"]
    return _submit(plane, settings, "--deploy-mode=cluster", "local:///application.py")


def _submit(plane, settings, *arguments):
    settings = [*settings, f"spark.kubernetes.container.image={objects.IMAGE}"]
    flags = [word for setting in settings for word in ("--conf", setting)]
    environment = plane.environment | {
        "JAVA_HOME": str(tool("javac").resolve().parents[1]),
        "SPARK_HOME": str(tool("spark-submit").parents[1] / "pyspark"),
        "SPARK_LOCAL_IP": "127.0.0.1",
        "PYSPARK_PYTHON": sys.executable,
        "KUBERNETES_AUTH_TRYSERVICEACCOUNT": "false",  # Only the lab's kubeconfig, even if the tests run in a pod.
    }
    command = [tool("spark-submit"), f"--master=k8s://{plane.url}", *flags, *arguments]
    return Process(command, plane.directory / "spark.log", env=environment, cwd=plane.directory)
