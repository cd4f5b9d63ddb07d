"""ElasticQuotas as a tree. One that is wrong keeps its own limits, and takes nothing from the others.

A namespace belongs to one leaf: the oldest that lists it by name, or else the oldest whose selector matches it.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from coloc.errors import BadInput, quoted
from coloc.kube import quantity, resourcequota
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Object
from coloc.kube.quantity import Amounts
from coloc.kube.selectors import Requirement, Selector
from coloc.names import BATCH
from coloc.quota.api import ElasticQuota, ElasticQuotaStatus

_PART = r"[a-z0-9](?:[-a-z0-9]*[a-z0-9])?"
_WORD = r"[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?"
_KEY = re.compile(rf"(?:(?=[^/]{{1,253}}/){_PART}(?:\.{_PART})*/)?{_WORD}", re.A)
_VALUE = re.compile(rf"(?:{_WORD})?", re.A)

POOL = ""  # In place of a quota's name, for the level above the roots.

Terms = tuple[Requirement, ...]


@dataclass(frozen=True, slots=True)
class QuotaFault:
    """Something that is wrong with a quota, as a condition's reason and message."""

    reason: str
    message: str


@dataclass(slots=True, eq=False)
class Quota:
    """An ElasticQuota with its amounts parsed, in its place in the tree."""

    source: ElasticQuota = field(repr=False)
    name: str
    min: Amounts = field(default_factory=dict)
    max: Amounts = field(default_factory=dict)
    namespaces: list[str] = field(default_factory=list)
    parent: "Quota | None" = field(default=None, repr=False)
    children: list["Quota"] = field(default_factory=list, repr=False)
    detached: bool = False  # Its parent is unusable, so it stands at the top with no guarantee.
    faults: list[QuotaFault] = field(default_factory=list)
    selector: Selector | None = None  # None also if it cannot be used.
    selected: list[str] = field(default_factory=list)  # Those of its namespaces that it does not list by name.
    implied: set[str] = field(default_factory=set)  # Batch resources whose max is that of cpu or memory.

    def guarantee(self, resource: str) -> int:
        return 0 if self.detached else self.min.get(resource, 0)

    def kept(self, resource: str) -> int:
        """What nobody else may use even while it is idle."""
        return 0 if self.source.spec.lend else self.guarantee(resource)

    def path(self) -> Iterator["Quota"]:
        """Itself, then its ancestors."""
        quota: Quota | None = self
        while quota:
            yield quota
            quota = quota.parent

    def subtree(self) -> list["Quota"]:
        """Itself and its descendants, each before its children."""
        found = [self]
        for quota in found:
            found += quota.children
        return found

    def add_fault(self, reason: str, message: str) -> None:
        self.faults.append(QuotaFault(reason, message))

    def guarantor(self, resource: str) -> "Quota | None":
        """The nearest quota that states a min: only preemptible pods may pass it."""
        return next((quota for quota in self.path() if resource in quota.min), None)

    def up_to_guarantor(self, resource: str) -> Iterator[str]:
        """The levels whose room its services take, by name. With no guarantor, the last is the POOL."""
        for quota in self.path():
            yield quota.name
            if resource in quota.min:
                return
        yield POOL

    @property
    def named(self) -> list[str]:
        return sorted(self.min.keys() | (self.max.keys() - self.implied))

    def enforced_since(self, status: ElasticQuotaStatus) -> float:
        """As the status says, unless that is of another spec or other members."""
        current = status.observed_generation, status.selected_namespaces
        if status.enforced_since and current == (self.source.metadata.generation, tuple(self.selected)):
            return status.enforced_since.timestamp()
        return math.inf

    @property
    def strict(self) -> bool:
        return any(quota.source.spec.strict for quota in self.path())


class Tree:
    """All ElasticQuotas, by name and by namespace."""

    def __init__(self, objects: Iterable[ElasticQuota] = (), namespaces: Iterable[Object] | None = ()) -> None:
        """`namespaces` are for the selectors. With None, each has those that its status reports."""
        # Oldest first, so that a newcomer cannot take a namespace away.
        quotas = {each.name: _read(each) for each in sorted(objects, key=lambda each: (each.created, each.name))}
        self.of_namespace: dict[str, Quota] = {}
        for quota in quotas.values():
            self._claim_namespaces(quota)
        self.listed = frozenset(self.of_namespace)
        self.selectors = {name: quota.selector for name, quota in quotas.items() if quota.selector}
        self._index = SelectorIndex(self.selectors)
        self._select_namespaces(quotas, namespaces)
        _link(quotas)
        self.roots = [quotas[name] for name in sorted(quotas) if not quotas[name].parent]
        self.quotas: dict[str, Quota] = {}  # In the order of a drawing: each before its children.
        stack = self.roots[::-1]
        while stack:
            quota = stack.pop()
            self.quotas[quota.name] = quota
            stack += quota.children[::-1]
        self.mins_below: Counter[tuple[str, str]] = Counter()  # By level and resource: the nearest ones, summed.
        for quota in quotas.values():
            for resource in quota.min:
                for level in quota.parent.up_to_guarantor(resource) if quota.parent else [POOL]:
                    self.mins_below[level, resource] += quota.guarantee(resource)
        named = {resource for quota in quotas.values() for resource in quota.named}
        self.pooled = sorted(filter(resourcequota.is_pooled, named))  # What nodes have, and quotas share.
        # An implied max is only a cap. Were it shared too, batch pods would wait at the gate for idle capacity.
        for native, batch in BATCH.items():
            self._imply_max(native, batch)
        implied = {resource for quota in quotas.values() for resource in quota.implied}
        self.of_pods = frozenset(self.pooled) | named.intersection(resourcequota.LIMITS) | implied
        self.counted = named - self.of_pods  # Objects and storage, which ResourceQuotas hold to their max.

    def quota_for(self, namespace: Object) -> Quota | None:
        """With these labels, which may be newer than the tree. A name beats a selector."""
        if namespace.name in self.listed:
            return self.of_namespace[namespace.name]
        return next(iter(self.selecting(namespace)), None)

    def leaf_name(self, namespace: str) -> str:
        """Empty for a namespace outside any quota."""
        leaf = self.of_namespace.get(namespace)
        return leaf.name if leaf else ""

    def stated_caps(self, namespace: str) -> set[str]:
        """The resources for which an admin has written a max that covers the namespace."""
        leaf = self.of_namespace.get(namespace)
        return {name for quota in leaf.path() for name in quota.max.keys() - quota.implied} if leaf else set()

    def selecting(self, namespace: Object) -> list[Quota]:
        """The quotas whose selectors match it, oldest first."""
        return [self.quotas[name] for name in self._index.matching(namespace)]

    def _imply_max(self, native: str, batch: str) -> None:
        """Holds a batch resource to each max of the native one, where no max of its own covers it.

        A parent's would override the max that a child states, so the children that state none get it in its place.
        """
        stating = {quota.name for quota in self.quotas.values() if batch in quota.max}
        above = {each.name for name in stating for each in self.quotas[name].path()}
        for quota in self.quotas.values():
            if quota.name in above or any(each.name in stating for each in quota.path()):
                continue
            caps = [
                each.max[native]
                for each in quota.path()
                if native in each.max and (each is quota or each.name in above)
            ]
            if caps:
                quota.max[batch] = max(min(caps), _promised(quota, batch))
                quota.implied.add(batch)

    def _select_namespaces(self, quotas: Mapping[str, Quota], namespaces: Iterable[Object] | None) -> None:
        if not self.selectors:
            return
        if namespaces is None:
            found = [(each, name) for name in self.selectors for each in quotas[name].source.status.selected_namespaces]
        else:
            found = [(each.name, name) for each in namespaces for name in self._index.matching(each)]
        for namespace, name in sorted(found, key=lambda pair: pair[0]):
            if namespace not in self.of_namespace:
                quota = self.of_namespace[namespace] = quotas[name]
                quota.namespaces.append(namespace)
                quota.selected.append(namespace)

    def _claim_namespaces(self, quota: Quota) -> None:
        for namespace in dict.fromkeys(quota.source.spec.namespaces):
            if is_system_namespace(namespace):
                quota.add_fault("SystemNamespace", f"{namespace} is a system namespace, so it is left out")
                continue
            owner = self.of_namespace.setdefault(namespace, quota)
            if owner is quota:
                quota.namespaces.append(namespace)
            else:
                quota.add_fault("NamespaceTaken", f"namespace {namespace} belongs to quota {owner.name}")


def _promised(top: Quota, resource: str) -> int:
    """Its min, or those below it together if they are more."""
    amounts: dict[Quota, int] = {}
    for quota in reversed(top.subtree()):
        amounts[quota] = max(quota.min.get(resource, 0), sum(amounts[child] for child in quota.children))
    return amounts[top]


def _read(source: ElasticQuota) -> Quota:
    quota = Quota(source, source.name)
    quota.min, quota.max = _amounts(source.spec.min, quota), _amounts(source.spec.max, quota)
    for resource, least in list(quota.min.items()):
        if not resourcequota.is_pooled(resource):
            quota.add_fault("UnknownResource", f"{resource} can have a max, but no min")
            del quota.min[resource]
        elif least > quota.max.get(resource, least):
            quota.add_fault("MinAboveMax", f"the min of {resource} is above its max")
            quota.min[resource] = quota.max[resource]
    if (selector := source.spec.namespace_selector) is not None:
        if problem := selector_problem(selector):
            quota.add_fault("InvalidSelector", f"its namespaceSelector selects nothing: {problem}")
        else:
            quota.selector = selector
    return quota


def _amounts(written: Mapping[str, str | int], quota: Quota) -> Amounts:
    amounts: Amounts = {}
    for name, value in sorted(written.items()):
        resource = resourcequota.from_quota_key(name)
        if not resourcequota.is_known(resource):
            quota.add_fault("UnknownResource", f"{quoted(name)} is not a resource that a quota can hold")
        elif resource in amounts:
            quota.add_fault("InvalidAmount", f"{name} and {resource} are the same resource")
        else:
            try:
                amounts[resource] = quantity.parse(resource, value)
            except BadInput as error:
                quota.add_fault("InvalidAmount", str(error))
    return amounts


def _link(quotas: Mapping[str, Quota]) -> None:
    parents = {name: quota.source.spec.parent for name, quota in quotas.items()}
    cyclic = _in_cycles(parents)
    for name, quota in sorted(quotas.items()):
        if not (wanted := parents[name]):
            continue
        if name in cyclic:
            reason, cause = "Cycle", f"its parent {wanted} leads back to it"
        elif wanted not in quotas:
            reason, cause = "ParentMissing", f"its parent {wanted} does not exist"
        elif quotas[wanted].source.spec.has_members:
            reason, cause = "ParentHasNamespaces", f"its parent {wanted} has namespaces, which only a leaf may"
        else:
            quota.parent = quotas[wanted]
            quota.parent.children.append(quota)
            continue
        quota.detached = True
        quota.add_fault(reason, f"{cause}, so its min is not guaranteed")


def _in_cycles(parents: Mapping[str, str]) -> set[str]:
    cyclic: set[str] = set()
    seen: set[str] = set()
    for name in parents:
        trail = []
        while name in parents and name not in seen:
            seen.add(name)
            trail.append(name)
            name = parents[name]
        if name in trail:
            cyclic.update(trail[trail.index(name) :])
    return cyclic


def _terms(selector: Selector) -> Terms:
    """With `matchLabels` as expressions. If it asks for certain values of any label, the first term does."""
    labels = [Requirement(key, "In", (value,)) for key, value in selector.match_labels.items()]
    return tuple(sorted((*labels, *selector.match_expressions), key=lambda term: (term.operator != "In", term.key)))


def selector_problem(selector: Selector) -> str:
    """The API server would refuse such a selector in a webhook, and with it those of all other quotas."""
    for term in _terms(selector):
        if not _KEY.fullmatch(term.key):
            return f"{quoted(term.key)} is not the key of a label"
        if bool(term.values) != (term.operator in ("In", "NotIn")):
            return f"{term.operator} on {term.key} {'takes no' if term.values else 'needs'} values"
        for value in term.values:
            if not _VALUE.fullmatch(value):
                return f"{quoted(value)} is not the value of a label"
    return "" if _terms(selector) else "it is empty"


def merge_selectors(selectors: Iterable[Selector]) -> list[Terms]:
    """Fewer selectors that together select the same: `team=a` and `team=b` become `team in (a,b)`."""
    whole: set[Terms] = set()
    values: defaultdict[tuple[str, Terms], set[str]] = defaultdict(set)
    for each in map(_terms, selectors):
        if each[0].operator == "In":
            values[each[0].key, each[1:]].update(each[0].values)
        else:
            whole.add(each)
    whole.update((Requirement(key, "In", tuple(sorted(some))), *rest) for (key, rest), some in values.items())
    return sorted(whole, key=repr)


class SelectorIndex:
    """The quotas' selectors by the label that each asks for, so that a namespace is not tried against all."""

    def __init__(self, selectors: Mapping[str, Selector]) -> None:
        """By quota, oldest first. None may have a problem."""
        self._by_label: dict[tuple[str, str] | None, list[tuple[int, str, Selector]]] = {}
        for rank, (quota, selector) in enumerate(selectors.items()):
            first = _terms(selector)[0]
            for label in [(first.key, value) for value in first.values] if first.operator == "In" else [None]:
                self._by_label.setdefault(label, []).append((rank, quota, selector))

    def matching(self, namespace: Object) -> list[str]:
        """The quotas that select it, oldest first."""
        if is_system_namespace(namespace.name):
            return []
        likely = (each for label in (None, *namespace.labels.items()) for each in self._by_label.get(label, ()))
        found = {(rank, quota) for rank, quota, selector in likely if selector.matches(namespace.labels)}
        return [quota for _, quota in sorted(found)]
