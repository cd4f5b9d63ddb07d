"""The answer to "is coloc hurting my service?". It claims no more than was measured."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from coloc.admission.isolation import is_capped
from coloc.kube import pods
from coloc.protection.node_state import NodeState, ServicePsi, named
from coloc_plugin.output import count
from coloc_plugin.views.service.reads import Surroundings

RESOURCE_WORDS = {"cpu": "CPU", "memory": "memory", "io": "I/O"}
_NOTABLE_WAIT = 10  # Percent of the time. Nodes do not record smaller changes.


class Harm(StrEnum):
    """How likely it is that batch work hurts a service, worst first. The values are in the JSON output."""

    PROBABLY = "probably"
    POSSIBLY = "possibly"
    UNKNOWN = "unknown"
    UNLIKELY = "unlikely"
    NO = "no"


class HarmVerdict(NamedTuple):
    """The answer for one pod, with its reason."""

    harm: Harm
    reason: str

    @property
    def rank(self) -> int:
        return list(Harm).index(self.harm)


def judge(seen: Surroundings, unprotected: str) -> HarmVerdict:
    """`unprotected` says why protection is not at work, if it is not."""
    node = seen.pod.spec.node_name
    if seen.batch_pods == 0:
        return HarmVerdict(Harm.NO, f"no batch pod runs on {node}")
    if sign := next(_signs(seen, seen.state or NodeState()), None):
        return sign
    if unprotected and (number := seen.batch_pods or len(seen.neighbours)):
        return HarmVerdict(
            Harm.POSSIBLY, f"{unprotected}, so nothing holds back {count(number, 'batch pod')} on {node}"
        )
    if seen.state is None or (unprotected and not seen.batch_pods):
        return HarmVerdict(Harm.UNKNOWN, f"the state of {node} is out of your sight; a cluster admin can tell")
    if seen.unmeasured:
        return HarmVerdict(Harm.UNKNOWN, f"coloc has no fresh usage of {node}, so it cannot see pressure there")
    if seen.state.psi is None:
        return HarmVerdict(Harm.UNLIKELY, f"{node} is not under pressure, though the pod's waiting is not measured")
    if (psi := psi_of(seen)) and (limited := [each for each in _notable(psi) if each in psi.own_limit]):
        return HarmVerdict(Harm.UNLIKELY, f"{_waits(psi, limited[0])}, but its own limit explains that")
    if psi is None and seen.state.psi.others_below > _NOTABLE_WAIT:
        return HarmVerdict(Harm.UNKNOWN, f"other ordinary pods on {node} wait more, and only theirs is recorded")
    return HarmVerdict(Harm.UNLIKELY, f"it hardly waits, and {node} is not under pressure")


def psi_of(seen: Surroundings) -> ServicePsi | None:
    services = seen.state.psi.services if seen.state and seen.state.psi else ()
    return next((each for each in services if each.pod == named(seen.pod)), None)


def _signs(seen: Surroundings, state: NodeState) -> Iterator[HarmVerdict]:
    """Of harm, the strongest first."""
    node, pressure = seen.pod.spec.node_name, state.pressure
    if pressure and (waiting := pressure.waiting) and waiting.pod == named(seen.pod):
        proven = waiting.usual is not None and not waiting.calm_since
        yield HarmVerdict(Harm.PROBABLY if proven else Harm.POSSIBLY, str(waiting))
    if psi := psi_of(seen):
        for resource in _notable(psi):
            if resource not in psi.own_limit:
                yield HarmVerdict(Harm.POSSIBLY, f"{_waits(psi, resource)}, and batch pods share {node}")
    if state.stacked:
        yield HarmVerdict(Harm.POSSIBLY, f"{count(state.stacked, 'capped pod')} outnumber the cores of {node}")
    if pressure and (pressure.cpu or pressure.memory or pressure.waiting):
        yield HarmVerdict(Harm.POSSIBLY, f"{node} is under pressure, and batch pods run there")
    capped = any(map(is_capped, seen.neighbours)) or state.guaranteed_neighbour
    if capped and seen.pod.status.qos_class == "Guaranteed":
        yield HarmVerdict(Harm.POSSIBLY, f"it is Guaranteed, and the capped pods on {node} can slow such a pod")
    # Capped pods are Burstable too, so that class alone gives a pod no lead over them.
    unweighted = seen.pod.status.qos_class == "BestEffort" or (capped and not pods.requests(seen.pod).get("cpu"))
    if unweighted and (seen.batch_pods or seen.neighbours):
        yield HarmVerdict(Harm.POSSIBLY, f"it requests no CPU, so it has no more weight than a batch pod on {node}")


def _notable(psi: ServicePsi) -> list[str]:
    return [resource for resource in RESOURCE_WORDS if getattr(psi, resource) >= _NOTABLE_WAIT]


def _waits(psi: ServicePsi, resource: str) -> str:
    return f"it waits for {RESOURCE_WORDS[resource]} {getattr(psi, resource)}% of the time"
