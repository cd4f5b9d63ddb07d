"""The controller's config file. Every key is optional, and an unknown one is an error."""

import re
from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from coloc import documents
from coloc.config import values
from coloc.config.sections import (
    CAPPED_CPU_THRESHOLD,
    CAUTIOUS_MEMORY_THRESHOLD,
    AdmissionConfig,
    CapacityConfig,
    ChargebackConfig,
    LeaderElectionConfig,
    MigrationConfig,
    ProtectionConfig,
    QuotaConfig,
    UsageConfig,
    WebhookConfig,
)
from coloc.config.volumes import OperatorAwareResizing, VolumesConfig
from coloc.errors import BadInput
from coloc.kube.quantity import Duration

KEY = "config.yaml"  # In the controller's ConfigMap.


class Config(values.ConfigSection, frozen=True):
    mode: Literal["enforce", "observe"] = "enforce"
    leader_election: LeaderElectionConfig = LeaderElectionConfig()
    webhook: WebhookConfig = WebhookConfig()
    usage: UsageConfig = UsageConfig()
    capacity: CapacityConfig = CapacityConfig()
    admission: AdmissionConfig = AdmissionConfig()
    protection: ProtectionConfig = ProtectionConfig()
    quota: QuotaConfig = QuotaConfig()
    migration: MigrationConfig = MigrationConfig()
    volumes: VolumesConfig = VolumesConfig()
    operator_aware_resizing: OperatorAwareResizing = OperatorAwareResizing()
    chargeback: ChargebackConfig = ChargebackConfig()

    @property
    def observing(self) -> bool:
        return self.mode == "observe"

    def window(self, labels: Mapping[str, str]) -> Duration:
        """The usage window of a node with these labels."""
        own = self.capacity.pool(labels).window
        return self.usage.window if own is None else own

    def thresholds(self, labels: Mapping[str, str]) -> tuple[float | None, float | None]:
        """For the CPU and memory of a node with these labels. None where it goes by what it sees."""
        cpu, memory = self.capacity.thresholds(self.capacity.pool(labels))
        if cpu is None and self.admission.isolation == "capped":
            cpu = CAPPED_CPU_THRESHOLD
        if memory is None and not (self.protection.enabled and self.protection.evictions_per_minute):
            memory = CAUTIOUS_MEMORY_THRESHOLD
        return cpu, memory


def parse(text: str, source: str = "the config") -> Config:
    loaded = documents.load_all(text, source)
    try:
        return _converted(loaded, source)
    except BadInput as error:
        # To YAML a no-break space is a letter, so it ends up in a key or a value.
        raise BadInput(f"{error}{documents.odd_space(text)}") from None


def _converted(loaded: list[Any], source: str) -> Config:
    merged: dict[Any, Any] = {}
    for document in loaded:
        if not isinstance(document, dict):
            raise BadInput(f"{source} must be a map of settings, such as `mode: observe`")
        if twice := merged.keys() & document.keys():
            raise BadInput(f"{source}: {min(map(str, twice))!r} is set in two documents")
        merged |= document
    # A section whose keys are all commented out is null, and means the defaults.
    settings: dict[Any, Any] = {key: {} if value is None and key != "mode" else value for key, value in merged.items()}
    try:
        # Not strict, because templates and `helm --set-string` put numbers in quotes.
        return msgspec.convert(settings, Config, strict=False, dec_hook=values.decode)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source}: {_reworded(str(error))}") from None


def _reworded(message: str) -> str:
    problem, _, path = message.partition(" - at `$.")
    problem = re.sub(r"^Object contains unknown field", "unknown key", problem)
    return f"{path.removesuffix('`')}: {problem}" if path else problem
