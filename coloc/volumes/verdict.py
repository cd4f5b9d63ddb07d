"""What coloc has concluded about one claim."""

from dataclasses import dataclass
from enum import StrEnum

from coloc.volumes.pvc import VolumeClaim
from coloc.volumes.settings import Settings
from coloc.volumes.stats import VolumeStats


class State(StrEnum):
    """Whether a claim is growing, and if not, why."""

    HEALTHY = "Healthy"
    UNKNOWN = "Unknown"
    INACTIVE = "Inactive"
    DUE = "Due"
    COOLING_DOWN = "CoolingDown"
    AWAITING_OPERATOR = "AwaitingOperator"
    EXPANDING = "Expanding"
    AWAITING_STATISTICS = "AwaitingStatistics"
    LIMIT_REACHED = "LimitReached"
    NOT_EXPANDABLE = "NotExpandable"
    QUOTA_EXCEEDED = "QuotaExceeded"
    STALLED = "Stalled"
    FAILED = "Failed"
    INVALID_ANNOTATION = "InvalidAnnotation"
    INVALID_TARGET = "InvalidTarget"
    TARGET_FAILED = "TargetFailed"


# The states that take a person to end, with the reason of their Warning.
WARNINGS = {
    State.LIMIT_REACHED: "ResizeLimitReached",
    State.NOT_EXPANDABLE: "ResizeUnsupported",
    State.QUOTA_EXCEEDED: "ResizeQuotaExceeded",
    State.STALLED: "ResizeStalled",
    State.FAILED: "ResizeFailed",
    State.INVALID_ANNOTATION: "InvalidAnnotation",
    State.INVALID_TARGET: "ResizeCRInvalidConfig",
    State.TARGET_FAILED: "ResizeCRFailed",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """A claim's state and its reason. A warning holds no figure that drifts, so its repeats fold into one Event."""

    claim: VolumeClaim
    state: State
    detail: str
    fix: str = ""
    settings: Settings | None = None
    sample: VolumeStats | None = None
    next_size: int | None = None

    @property
    def troubled(self) -> bool:
        return self.state in WARNINGS

    @property
    def message(self) -> str:
        return f"{self.detail}. {self.fix}." if self.fix else self.detail
