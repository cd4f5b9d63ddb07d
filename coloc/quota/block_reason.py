"""Why a pod waits at the gate."""

from dataclasses import dataclass
from typing import Literal

from coloc.quota.elasticquota import PREEMPTIBLE
from coloc.quota.units import shown

# In the first four, `used` and `need` together would pass `bound`.
Rule = Literal["max", "min", "share", "reclaim", "room", "nodes", "line", "gate", "incomplete", "surplus", "size"]


@dataclass(frozen=True, slots=True)
class BlockReason:
    """The rule that holds a pod, and the figures behind it."""

    rule: Rule
    quota: str
    resource: str = ""
    need: int = 0
    used: int = 0
    bound: int = 0
    gang: str = ""  # If the figures are those of its gang.
    other: str = ""  # The other gate, the pod that is ahead in line, or what is wrong with the gang's size.
    stranded: bool = False

    @property
    def hopeless(self) -> bool:
        """No pod's end would help."""
        return self.rule in ("nodes", "size") or (self.rule in ("max", "min") and self.need > self.bound)

    def __str__(self) -> str:
        it = f"its gang, {self.gang}," if self.gang else "it"
        match self.rule:
            case "gate":
                return f"it is also behind the gate {self.other}, and takes no room until that goes"
            case "size":
                return f"{it} has no size: {self.other}"
            case "incomplete":
                return f"{it} is incomplete, with {self.used} of {self.bound} pods, and holds up no other pod"
            case "surplus":
                return f"{it} starts with its first {self.bound} pods, and this one can join them then"
            case "nodes":
                return (
                    f"{it} is too large for the nodes that it can use, even if no quota used them; it holds up nobody"
                )
            case "room":
                return (
                    f"{it} does not fit {'together ' if self.gang else ''}in the free room of the nodes that it can use"
                )
            case "line":
                return f"{self.resource} is being kept for {self.other}, which smaller pods have passed for too long"
        need, used, bound = (shown(self.resource, value) for value in (self.need, self.used, self.bound))
        needs, quota = f"{it} needs {need} {self.resource}", f"quota {self.quota}"
        if self.rule == "max":
            return f"{needs}, and {quota} uses {used} of its max of {bound}"
        if self.rule == "min":
            return (
                f"{needs}, and pods that are not preemptible use {used} of the min of {bound} that {quota} has; "
                f"only batch pods and those labelled {PREEMPTIBLE}=true may pass it"
            )
        if self.rule == "reclaim":
            return f"{needs}, and {quota} may not borrow while it is giving room back"
        besides = "; besides, no node that it can use is large enough" if self.stranded else ""
        return f"{needs}, and {quota} uses {used} of the {bound} that it is entitled to{besides}"
