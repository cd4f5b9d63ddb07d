"""Bounds a yielding pod's memory-backed emptyDirs. The kubelet sizes them by a native limit, which that pod lacks."""

from coloc.admission import resources
from coloc.admission.resources import Sizes
from coloc.kube import pods, quantity
from coloc.kube.objects import Json, Pod


def bound(spec: Json, pod: Pod, sizes: Sizes) -> None:
    volumes = [
        each["emptyDir"] for each in spec.get("volumes", ()) if each.get("emptyDir", {}).get("medium") == "Memory"
    ]
    if not volumes:
        return
    limits = {container.name: sizes[key].limits for key, container in resources.containers(pod)}
    lasting = [*pod.spec.containers, *(each for each in pod.spec.init_containers if each.restarts_always)]
    # As for the kubelet, one lasting container with no limit leaves the pod with none.
    if not lasting or any("memory" not in limits[each.name] for each in lasting):
        return
    limit = min(pods.effective(pod, lambda container: limits[container.name])["memory"], quantity.LARGEST)
    for volume in volumes:
        own = quantity.amount("memory", volume.get("sizeLimit", "0"))
        if own == 0 or own > limit:
            volume["sizeLimit"] = quantity.written("memory", limit)
