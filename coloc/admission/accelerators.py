"""The GPUs and similar devices that a container has to feed."""

import re

from coloc.kube import quantity
from coloc.kube.objects import Container

# Only names that count whole devices: others, such as nvidia.com/gpumem, count megabytes or percentages.
_DEVICE = re.compile(r".+/(v?gpu(\.shared)?|mig-.+|tpu|neuron(core|device)?|gaudi)|gpu\.intel\.com/(i915|xe)")
_MOST_DEVICES = 64  # More than any node has, and few enough for a limit that the kernel takes.


def count(container: Container) -> int:
    limits = container.resources.limits
    return min(sum(quantity.amount(name, limits[name]) for name in limits if _DEVICE.fullmatch(name)), _MOST_DEVICES)
