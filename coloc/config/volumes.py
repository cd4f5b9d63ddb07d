"""The `volumes` and `operatorAwareResizing` sections. Every user can read them, so they name secrets only by path."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from coloc.config import amount, field_path
from coloc.config.prometheus import PrometheusAccess
from coloc.config.values import ConfigSection, Labels, positive
from coloc.errors import BadInput, quoted
from coloc.kube.duration import Duration
from coloc.names import DNS_LABEL


class VolumePolicy(ConfigSection, frozen=True):
    """Stands in for the annotations on the claims that it selects. They may lower its limit, but not raise it."""

    name: str
    storage_limit: str | int
    selector: Labels | None = None
    namespaces: tuple[str, ...] = ()
    storage_classes: tuple[str, ...] = ()
    name_prefix: str = ""
    threshold: str | int = ""
    inodes_threshold: str | int = ""
    increase: str | int = ""
    cooldown: Duration | None = None
    target_resource_class: str = ""
    target_resource_name: str = ""
    target_resource_name_label: str = ""
    target_filter_value: str | int = ""
    target_filter_value_label: str = ""

    def __post_init__(self) -> None:
        _check("name", self.name, DNS_LABEL, "a DNS label")
        if self.selector is None and not (self.namespaces or self.storage_classes or self.name_prefix):
            raise BadInput('select claims by selector, namespaces, storageClasses or namePrefix; selector: "" is all')
        for key, value, parse in (
            ("storageLimit", self.storage_limit, amount.size),
            ("threshold", self.threshold, amount.threshold),
            ("inodesThreshold", self.inodes_threshold, amount.inodes_threshold),
            ("increase", self.increase, amount.increase),
        ):
            try:
                if value != "" or key == "storageLimit":
                    parse(str(value))
            except BadInput as error:
                raise BadInput(f"{key}: {error}") from None
        names = [given for given in (self.target_resource_name, self.target_resource_name_label) if given]
        filters = [given for given in (self.target_filter_value, self.target_filter_value_label) if given != ""]
        if len(names) > 1 or len(filters) > 1:
            raise BadInput("give a target's name or filter value either as text or by a label, not both")
        if (names or filters) and not self.target_resource_class:
            raise BadInput("a target needs targetResourceClass")

    @property
    def limit(self) -> int:
        return amount.size(str(self.storage_limit))


class VolumesConfig(ConfigSection, frozen=True):
    """The `volumes` section."""

    enabled: bool = True
    source: Literal["prometheus", "kubelet"] = "prometheus"
    interval: Duration = Duration(30)
    stale_after: Duration = Duration(300)
    cooldown: Duration | None = None  # Two minutes, or less with a short interval: see `growth`.
    stall_after: Duration = Duration(900)
    timeout: Duration = Duration(10)
    prometheus_url: str = ""
    prometheus_token_file: str = ""
    prometheus_ca_file: str = ""
    prometheus_matchers: dict[str, str] = {}
    kubelet_ca_file: str = ""
    kubelet_insecure_tls: bool = False
    policies: tuple[VolumePolicy, ...] = ()
    prometheus_tenant: str = ""
    prometheus_user: str = ""
    prometheus_password_file: str = ""
    prometheus_cert_file: str = ""
    prometheus_key_file: str = ""
    namespaces: tuple[str, ...] = ()  # Empty for all.

    def __post_init__(self) -> None:
        positive(interval=self.interval, staleAfter=self.stale_after, stallAfter=self.stall_after, timeout=self.timeout)
        if self.prometheus.url and self.source == "kubelet":
            raise BadInput("prometheusUrl is set, but source is kubelet; choose one")
        if self.kubelet_ca_file and self.kubelet_insecure_tls:
            raise BadInput("kubeletInsecureTls would ignore kubeletCaFile; choose one")
        _check_unique("policy", (policy.name for policy in self.policies))
        for namespace in self.namespaces:
            _check("namespaces", namespace, DNS_LABEL, "a namespace's name")

    def covers(self, namespace: str) -> bool:
        return not self.namespaces or namespace in self.namespaces

    @property
    def prometheus(self) -> PrometheusAccess:
        return PrometheusAccess(
            url=self.prometheus_url,
            tenant=self.prometheus_tenant,
            user=self.prometheus_user,
            password_file=self.prometheus_password_file,
            token_file=self.prometheus_token_file,
            ca_file=self.prometheus_ca_file,
            cert_file=self.prometheus_cert_file,
            key_file=self.prometheus_key_file,
            matchers=self.prometheus_matchers,
        )

    @property
    def has_source(self) -> bool:
        return self.source == "kubelet" or bool(self.prometheus_url)


class ResourceClass(ConfigSection, frozen=True):
    """A field that tenants may have raised. They name the class, never the path."""

    name: str
    api_group: str
    api_version: str
    kind: str
    resource: str
    path: str
    threshold: str | int = ""  # For claims that have none of their own.

    def __post_init__(self) -> None:
        _check("name", self.name, DNS_LABEL, "a DNS label")
        _check("apiGroup", self.api_group, rf"{DNS_LABEL}(?:\.{DNS_LABEL})+", "a group like postgresql.cnpg.io")
        _check("apiVersion", self.api_version, DNS_LABEL, "a version like v1")
        _check("kind", self.kind, r"[A-Za-z][A-Za-z0-9]*", "a kind like Cluster")
        _check("resource", self.resource, DNS_LABEL, "a plural like clusters")
        field_path.parse(self.path)
        try:
            if self.threshold != "":
                amount.threshold(str(self.threshold))
        except BadInput as error:
            raise BadInput(f"threshold: {error}") from None


class OperatorAwareResizing(ConfigSection, frozen=True):
    """The `operatorAwareResizing` section."""

    enabled: bool = False
    resource_classes: tuple[ResourceClass, ...] = ()

    def __post_init__(self) -> None:
        _check_unique("resource class", (each.name for each in self.resource_classes))

    @property
    def classes(self) -> dict[str, ResourceClass]:
        return {each.name: each for each in self.resource_classes if self.enabled}


def _check(key: str, value: str, pattern: str, meaning: str) -> None:
    if len(value) > 253 or not re.fullmatch(pattern, value):
        raise BadInput(f"{key}: {quoted(value)} is not {meaning}")


def _check_unique(what: str, names: Iterable[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise BadInput(f"the {what} {quoted(name)} is defined twice")
