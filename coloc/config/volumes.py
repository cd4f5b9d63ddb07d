"""The `volumes` and `operatorAwareResizing` sections. Every user can read them, so they name secrets only by path."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from coloc.config import values
from coloc.config.values import ConfigSection, Labels, PrometheusAccess, positive
from coloc.errors import BadInput, quoted
from coloc.kube.objects import Json
from coloc.kube.quantity import Duration
from coloc.names import DNS_LABEL

_LONGEST = 512
_WORD = r"(?:[^/\[\]=?*~\s]|~[01])+"
_SEGMENT = re.compile(rf"({_WORD})(?:\[({_WORD})=(\?|{_WORD})\])?")
_INDEX = re.compile(r"0|[1-9][0-9]{0,8}")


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
        _check_amount("storageLimit", self.storage_limit, values.size, required=True)
        _check_amount("threshold", self.threshold, values.threshold)
        _check_amount("inodesThreshold", self.inodes_threshold, values.inodes_threshold)
        _check_amount("increase", self.increase, values.increase)
        names = [given for given in (self.target_resource_name, self.target_resource_name_label) if given]
        filters = [given for given in (self.target_filter_value, self.target_filter_value_label) if given != ""]
        if len(names) > 1 or len(filters) > 1:
            raise BadInput("give a target's name or filter value either as text or by a label, not both")
        if (names or filters) and not self.target_resource_class:
            raise BadInput("a target needs targetResourceClass")

    @property
    def limit(self) -> int:
        return values.size(str(self.storage_limit))


class VolumesConfig(ConfigSection, frozen=True):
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
        parse_path(self.path)
        _check_amount("threshold", self.threshold, values.threshold)


class OperatorAwareResizing(ConfigSection, frozen=True):
    enabled: bool = False
    resource_classes: tuple[ResourceClass, ...] = ()

    def __post_init__(self) -> None:
        _check_unique("resource class", (each.name for each in self.resource_classes))

    @property
    def classes(self) -> dict[str, ResourceClass]:
        return {each.name: each for each in self.resource_classes if self.enabled}


@dataclass(frozen=True, slots=True)
class Filter:
    """A step that picks the element of a list whose key has a value."""

    key: str
    value: str | None  # None is the `?` that a claim fills in.

    def __str__(self) -> str:
        return f"[{_escaped(self.key)}={'?' if self.value is None else _escaped(self.value)}]"

    def matches(self, element: object) -> bool:
        found = element.get(self.key) if isinstance(element, dict) else None
        return type(found) in (str, int) and str(found) == self.value


@dataclass(frozen=True, slots=True)
class Found:
    """The field that a path leads to in one document."""

    pointer: str
    value: Any
    guards: dict[str, Any]  # By pointer: what must still hold for `pointer` to mean the same element.


@dataclass(frozen=True, slots=True)
class FieldPath:
    """Where an operator keeps a size: a JSON pointer under /spec/, with at most one filter that picks from a list."""

    steps: tuple[str | Filter, ...]

    @property
    def is_open(self) -> bool:
        return any(isinstance(step, Filter) and step.value is None for step in self.steps)

    def filled(self, value: str) -> "FieldPath":
        """The value is a tenant's. It goes into the parsed path, so it cannot add a step."""
        return FieldPath(
            tuple(replace(s, value=value) if isinstance(s, Filter) and s.value is None else s for s in self.steps)
        )

    def find(self, document: Json) -> Found:
        node: Any = document
        pointer, guards = "", {}
        for step in self.steps:
            if isinstance(step, Filter):
                places = [place for place, each in enumerate(node) if step.matches(each)] if type(node) is list else []
                if len(places) != 1:
                    raise BadInput(f"path {self} matches {f'{len(places)} elements' if places else 'nothing'}")
                node, pointer = node[places[0]], f"{pointer}/{places[0]}"
                guards[f"{pointer}/{_escaped(step.key)}"] = node[step.key]
            elif isinstance(node, dict) and step in node:
                node, pointer = node[step], f"{pointer}/{_escaped(step)}"
            elif isinstance(node, list) and _INDEX.fullmatch(step) and int(step) < len(node):
                node, pointer = node[int(step)], f"{pointer}/{step}"
            else:
                raise BadInput(f"path {self} matches nothing")
        return Found(pointer, node, guards)

    def __str__(self) -> str:
        return "".join(f"/{_escaped(step)}" if isinstance(step, str) else str(step) for step in self.steps)


@lru_cache(maxsize=256)
def parse_path(text: str) -> FieldPath:
    def refusal(reason: str) -> BadInput:
        return BadInput(f"path {quoted(text)} {reason}")

    if len(text) > _LONGEST or not text.isprintable():
        raise refusal(f"must be at most {_LONGEST} printable characters")
    if not text.startswith("/spec/"):
        raise refusal("must start with /spec/")
    steps: list[str | Filter] = []
    for segment in text[1:].split("/"):
        match = _SEGMENT.fullmatch(segment)
        if not match or match[1] in (".", "..", "-"):
            raise refusal(f"has the segment {quoted(segment)}; write a field, list[key=value] or list[key=?]")
        steps.append(_unescaped(match[1]))
        if match[2]:
            steps.append(Filter(_unescaped(match[2]), None if match[3] == "?" else _unescaped(match[3])))
    if sum(isinstance(step, Filter) for step in steps) > 1:
        raise refusal("has more than one filter")
    if isinstance(steps[-1], Filter):
        raise refusal("must end in the field that holds the size, not in a filter")
    return FieldPath(tuple(steps))


def _escaped(word: str) -> str:
    return word.replace("~", "~0").replace("/", "~1")


def _unescaped(word: str) -> str:
    return word.replace("~1", "/").replace("~0", "~")


def _check(key: str, value: str, pattern: str, meaning: str) -> None:
    if len(value) > 253 or not re.fullmatch(pattern, value):
        raise BadInput(f"{key}: {quoted(value)} is not {meaning}")


def _check_amount(key: str, value: str | int, read: Callable[[str], object], *, required: bool = False) -> None:
    try:
        if required or value != "":
            read(str(value))
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from None


def _check_unique(what: str, names: Iterable[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise BadInput(f"the {what} {quoted(name)} is defined twice")
