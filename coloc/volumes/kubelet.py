"""Statistics from one kubelet's /metrics."""

import re
from collections import defaultdict
from collections.abc import Collection

from coloc.errors import ColocError
from coloc.kube.objects import Key
from coloc.volumes.stats import METRIC, StatsByClaim, VolumeStats

# Nearly all of the page is about other things, and parsing it would cost far more than fetching it.
_LINES = re.compile(rf"^{METRIC}.{{1,1000}}$".encode(), re.M)


def samples_in(page: bytes, held: Collection[Key], when: float) -> StatsByClaim:
    """A node is believed only about the claims that it holds."""
    from prometheus_client.parser import text_string_to_metric_families

    reports: dict[Key, dict[str, float]] = defaultdict(dict)
    try:
        for family in text_string_to_metric_families(b"\n".join(_LINES.findall(page)).decode()):
            for name, labels, value, *_ in family.samples:
                key = labels.get("namespace", ""), labels.get("persistentvolumeclaim", "")
                reports[key][name.removeprefix(METRIC)] = value
    except (ValueError, IndexError) as error:
        raise ColocError(f"cannot read the kubelet's metrics: {str(error)[:200]}") from None
    return {
        key: sample for key, figures in reports.items() if key in held and (sample := VolumeStats.of(when, figures))
    }
