"""Gangs: pods that are of use only together, such as the workers of a training job."""

import re

from coloc.errors import BadInput, quoted
from coloc.kube.objects import Pod
from coloc.names import GANG, GANG_SIZE

_SIZE = re.compile(r"[1-9][0-9]{0,5}")


def gang_of(pod: Pod) -> str:
    """What the members have in common, within their namespace. Empty for a pod that is in no gang."""
    if group := pod_group_of(pod):
        return f"podgroup/{group}"
    if name := pod.labels.get(GANG):
        return f"gang/{name}"
    if GANG_SIZE not in pod.annotations:
        return ""
    # By name, since a gang's name is shown. A Job that is made again has none of the old one's pods left running.
    return f"{pod.controller.kind.lower()}/{pod.controller.name}" if pod.controller else f"pod/{pod.name}"


def pod_group_of(pod: Pod) -> str:
    return pod.spec.scheduling_group.pod_group_name if pod.spec.scheduling_group else ""


def parse_size(text: str) -> int:
    if not _SIZE.fullmatch(text):
        raise BadInput(f"{GANG_SIZE}: {quoted(text)} is not a number of pods from 1 to 999999")
    return int(text)
