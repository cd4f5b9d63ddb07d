"""Which waiting pods may go now, and what holds each of the others."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from coloc.kube.objects import Key
from coloc.kube.quantity import Amounts, shown
from coloc.kube.resource_list import raise_to, shift
from coloc.quota.accounting import Accounting
from coloc.quota.elasticquota import PREEMPTIBLE
from coloc.quota.pod_info import PodInfo
from coloc.quota.shares import Shares
from coloc.quota.tree import Quota, Tree


@dataclass(frozen=True, slots=True)
class BlockReason:
    """`used` and `need` together would pass `bound`."""

    rule: Literal["max", "min", "share", "reclaim"]
    quota: str
    resource: str
    need: int
    used: int
    bound: int

    @property
    def hopeless(self) -> bool:
        """No pod's end would help."""
        return self.rule in ("max", "min") and self.need > self.bound

    def __str__(self) -> str:
        need, used, bound = (shown(self.resource, value) for value in (self.need, self.used, self.bound))
        needs, quota = f"it needs {need} {self.resource}", f"quota {self.quota}"
        if self.rule == "max":
            return f"{needs}, and {quota} uses {used} of its max of {bound}"
        if self.rule == "min":
            return (
                f"{needs}, and services use {used} of the min of {bound} that {quota} has; "
                f"only batch pods and those labelled {PREEMPTIBLE}=true may pass it"
            )
        if self.rule == "reclaim":
            return f"{needs}, and {quota} may not borrow while it is giving room back"
        return f"{needs}, and {quota} uses {used} of the {bound} that it is entitled to"


@dataclass(slots=True)
class Decisions:
    released: list[PodInfo] = field(default_factory=list)
    held: dict[Key, BlockReason] = field(default_factory=dict)


class Snapshot:
    """The room in each quota, as one round of decisions uses it up."""

    def __init__(self, tree: Tree, ledger: Accounting, fixed_pool: Mapping[str, int], yielding: Collection[str] = ()):
        """Quotas that are `yielding` have had pods evicted, whose replacements must not take the room again."""
        self.tree, self.ledger = tree, ledger
        self.pool: Amounts = {**ledger.pool, **fixed_pool}
        self.shares: Shares = ledger.shares(tree, self.pool)
        self.used: dict[str, defaultdict[str, int]] = {name: defaultdict(int) for name in tree.quotas}
        self.firm: dict[str, defaultdict[str, int]] = {name: defaultdict(int) for name in tree.quotas}
        self._yielding = yielding
        # What is spoken for within each quota, and under "" in the pool: usage, and mins that are not lent.
        self._taken: dict[str, defaultdict[str, int]] = {name: defaultdict(int) for name in (*tree.quotas, "")}
        oversized = _oversized(ledger)
        for quota in reversed(tree.quotas.values()):
            account, above = ledger.accounts[quota.name], quota.parent.name if quota.parent else ""
            used, firm, taken = self.used[quota.name], self.firm[quota.name], self._taken[quota.name]
            for resource in tree.of_pods:
                if not quota.children:
                    used[resource] = account.used.get(resource, 0)
                    taken[resource] = used[resource] - oversized.get((quota.name, resource), 0)
                    firm[resource] = account.firm.get(resource, 0)
                self._taken[above][resource] += max(taken[resource], self._kept(quota, resource))
                if above:
                    self.used[above][resource] += used[resource]
                    self.firm[above][resource] += firm[resource]

    def admit(self, waiting: Iterable[PodInfo]) -> Decisions:
        verdicts, unplaced = Decisions(), []
        owed: Counter[tuple[str, str]] = Counter()
        for claim in sorted(waiting, key=lambda claim: claim.turn):
            hold = self.hold(claim, leftovers=False)
            if hold is None:
                self.take(claim)
                verdicts.released.append(claim)
                continue
            verdicts.held[claim.key] = hold
            if hold.rule == "share":
                unplaced.append(claim)
            elif hold.rule == "max" and self.is_owed(claim, owed):
                # Its siblings have filled an ancestor. What they free is for this pod, not for their next ones.
                for resource, need in self.needs(claim):
                    owed[claim.quota, resource] += need
                    self._speak_for(self.tree.quotas[claim.quota], resource, need)
        for claim in unplaced:
            if hold := self.hold(claim):
                verdicts.held[claim.key] = hold
            else:
                del verdicts.held[claim.key]
                self.take(claim)
                verdicts.released.append(claim)
        return verdicts

    def hold(self, claim: PodInfo, *, leftovers: bool = True) -> BlockReason | None:
        """With `leftovers`, it may also have room that the shares leave idle."""
        return self._limit(claim) or self._share(claim, leftovers)

    def grow(self, old: PodInfo | None, new: PodInfo) -> BlockReason | None:
        """Takes the room for a change that cannot wait, if that fits now."""
        leaf, before = self.tree.quotas[new.quota], old.amounts if old else {}
        more = replace(new, amounts={r: n - before.get(r, 0) for r, n in self.needs(new) if n > before.get(r, 0)})
        hardened = dict(self.needs(old)) if old and old.preemptible and not new.preemptible else {}
        for resource, held in hardened.items():
            if hold := self.firm_hold(leaf, resource, held + more.amounts.get(resource, 0)):
                return hold
        if hold := self.hold(more):
            return hold
        self.take(more)
        for quota in leaf.path():
            shift(self.firm[quota.name], hardened, 1)
        return None

    def take(self, claim: PodInfo) -> None:
        leaf = self.tree.quotas[claim.quota]
        for resource, need in self.needs(claim):
            self._speak_for(leaf, resource, need)
            for quota in leaf.path():
                self.used[quota.name][resource] += need
                self.firm[quota.name][resource] += 0 if claim.preemptible else need

    def needs(self, claim: PodInfo) -> Iterator[tuple[str, int]]:
        return ((resource, need) for resource, need in claim.amounts.items() if resource in self.tree.of_pods)

    def is_owed(self, claim: PodInfo, before: Counter[tuple[str, str]]) -> bool:
        """Whether its quota is entitled to the room, on top of its usage as corrected by `before`."""
        leaf = self.tree.quotas[claim.quota]
        for resource, need in self.needs(claim):
            total = self.used[leaf.name][resource] + before[leaf.name, resource] + need
            shares = self.shares.get(resource)
            if total > (shares[leaf.name].entitled if shares else leaf.max.get(resource, total)):
                return False
        return not (claim.waiting and self._beyond_min(claim))

    def firm_hold(self, leaf: Quota, resource: str, need: int) -> BlockReason | None:
        guarantor = leaf.guarantor(resource)
        if guarantor and (firm := self.firm[guarantor.name][resource]) + need > guarantor.min[resource]:
            return BlockReason("min", guarantor.name, resource, need, firm, guarantor.min[resource])
        return None

    def _beyond_min(self, claim: PodInfo) -> BlockReason | None:
        for resource, need in () if claim.preemptible else self.needs(claim):
            if hold := self.firm_hold(self.tree.quotas[claim.quota], resource, need):
                return hold
        return None

    def _limit(self, claim: PodInfo) -> BlockReason | None:
        for quota in self.tree.quotas[claim.quota].path():
            for resource, need in claim.amounts.items():
                if resource in quota.max and (used := self.used[quota.name][resource]) + need > quota.max[resource]:
                    return BlockReason("max", quota.name, resource, need, used, quota.max[resource])
        return self._beyond_min(claim)

    def _share(self, claim: PodInfo, leftovers: bool) -> BlockReason | None:
        leaf = self.tree.quotas[claim.quota]
        for resource, need in claim.amounts.items():
            if resource not in self.shares:
                continue
            used, entitled = self.used[leaf.name][resource], self.shares[resource][leaf.name].entitled
            # A team's own preemptible pods do not keep its services out of its min.
            if (used if claim.preemptible else self.firm[leaf.name][resource]) + need <= leaf.min.get(resource, 0):
                continue
            if leaf.name in self._yielding:
                return BlockReason("reclaim", leaf.name, resource, need, used, entitled)
            if used + need > entitled and not (leftovers and self._is_idle(leaf, resource, need)):
                return BlockReason("share", leaf.name, resource, need, used, entitled)
        return None

    def _is_idle(self, leaf: Quota, resource: str, need: int) -> bool:
        return all(
            self._taken[name][resource] + more <= bound for name, more, bound in self._growth(leaf, resource, need)
        )

    def _speak_for(self, leaf: Quota, resource: str, need: int) -> None:
        for name, more, _ in list(self._growth(leaf, resource, need)):
            self._taken[name][resource] += more

    def _growth(self, leaf: Quota, resource: str, more: int) -> Iterator[tuple[str, int, float]]:
        """How much more is spoken for at each level, and the bound there. A kept min absorbs what falls within it."""
        for quota in leaf.path():
            yield quota.name, more, quota.max.get(resource, float("inf"))
            taken, kept = self._taken[quota.name][resource], self._kept(quota, resource)
            if not (more := max(taken + more, kept) - max(taken, kept)):
                return
        yield "", more, self.pool.get(resource, 0)

    def _kept(self, quota: Quota, resource: str) -> int:
        kept = quota.kept(resource)
        return kept and min(kept, self.shares[resource][quota.name].entitled)


def _oversized(ledger: Accounting) -> Counter[tuple[str, str]]:
    """By leaf and resource: released pods that are larger than any node. The room that they ask for stays idle."""
    largest: Amounts = {}
    for site in ledger.sites.values() if ledger.unschedulable else ():
        raise_to(largest, site.allocatable)
    total: Counter[tuple[str, str]] = Counter()
    for claim in ledger.unschedulable.values():
        # A resource that no node has may be one that an autoscaler is about to bring.
        if any(0 < largest.get(name, 0) < need for name, need in claim.amounts.items()):
            total.update({(claim.quota, name): need for name, need in claim.amounts.items()})
    return total


def waiting_in(ledger: Accounting) -> list[PodInfo]:
    return [claim for account in ledger.accounts.values() for claim in account.waiting.values()]
