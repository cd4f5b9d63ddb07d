"""What migration's webhooks decide: who may use lent quota, and which evictions wait for a surge.

A loan raises a limit for the whole namespace. So while one is open, the pods and the claim that its migration expects
may use it, up to what was borrowed for them, and everything else is held to the original limit.
"""

from collections.abc import Iterable, Mapping, Sequence

from coloc.config.sections import MigrationConfig
from coloc.kube import quantity, resourcequota
from coloc.kube.objects import Json, Node, Pod, ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.kube.resourcequota import usage, usage_under
from coloc.kube.storage import VolumeClaim
from coloc.migration import kubevirt, loans, steps
from coloc.migration.api import EVICTION, MARK, Migration, MigrationSpec, Phase, Step, Strategy, Waiting, fixed_name
from coloc.migration.loans import MigrationPods

# Under an ElasticQuota, how many times its source a VM's target may be. Only Events, which can be forged, say more.
_UNVERIFIED_GROWTH = 2


def expects(own: MigrationPods, pod: Pod) -> bool:
    """Whether a pod that is being created is one that the migration waits for."""
    if not own.migration.steering:
        return False
    if own.migration.status.strategy == Strategy.LIVE and kubevirt.is_attachment(pod):
        targets = {each.metadata.uid for each in own.newcomers}
        if pod.controller is None or pod.controller.uid not in targets:
            return False
        attachments = usage(pod, *filter(kubevirt.is_attachment, own.newcomers))
        return not quantity.excess(attachments, own.attachments_size)
    return not own.replaced and steps.succeeds(own.migration, pod)


def vouches_for(own: MigrationPods, pod: Pod) -> bool:
    """Whether the pod needs no ElasticQuota of its own, since another counts in its place.

    That is the source, and after it the placeholder. It holds only for pods that the migration will delete or leave in
    the source's place, and only up to their usage.
    """
    status = own.migration.status
    chosen = status.replacement.uid
    if own.source is None:
        held = [each for each in own.stand_ins if _is_placeholder(own.migration, each) and each.spec.node_name]
        return pod.metadata.uid == chosen and bool(held) and _within(usage(pod), usage(*held))
    if not own.migration.spec.borrow:
        return False
    if status.strategy != Strategy.LIVE:
        allowed = status.source_size if status.enlarged else status.target_size
        return (_is_placeholder(own.migration, pod) or pod.metadata.uid == chosen) and _within(usage(pod), allowed)
    if kubevirt.is_attachment(pod) and pod.controller and pod.controller.uid == chosen:
        others = (each for each in own.newcomers if kubevirt.is_attachment(each) and each.key != pod.key)
        return _within(usage(pod, *others), own.attachments_size)
    factor = 1 if status.enlarged else _UNVERIFIED_GROWTH
    unforged = {key: value * factor for key, value in status.source_size.items()}
    return pod.metadata.uid == chosen and _within(usage(pod), unforged)


def _is_placeholder(migration: Migration, pod: Pod) -> bool:
    return migration.status.strategy == Strategy.RESERVE and pod.name == migration.stem


def _within(one: Mapping[str, int], allowed: Mapping[str, int]) -> bool:
    return not any(key.startswith("requests.") for key in quantity.excess(one, allowed))


def pod_objection(quota: ResourceQuota, pod: Pod, adds: Mapping[str, int], running: Sequence[MigrationPods]) -> str:
    """Why the pod may not add this much to a quota that counts it, although `status.hard` may allow it."""
    ledger = loans.read_ledger(quota)
    original = quantity.amounts(ledger.original(quota))
    requested = {key: usage_under(key, adds) for key in original}
    raised = _raised_keys(quota, ledger, requested)
    if not raised:
        return ""
    # The pods of a migration that may not borrow are like any other.
    borrowers = {each.migration.uid: each for each in running if each.migration.spec.borrow}
    own = borrowers.get(pod.labels.get(MARK, ""))
    if own and not pod.spec.node_name and _was_borrowed_for(own, pod, raised):
        return ""
    # Quota that is lent and not yet used is refused outright: arithmetic on a cached usage would let a burst through.
    unused: set[str] = set()
    for entry in ledger.loans:
        borrower = borrowers.get(entry.uid)
        if not (borrower and borrower.source and borrower.replaced):
            unused.update(entry.amounts)
    used = quantity.amounts(quota.status.used)
    excused = quantity.summed(each.excused for each in borrowers.values() if quota.name in each.migration.status.quotas)
    after = {key: used.get(key, 0) - usage_under(key, excused) + requested[key] for key in raised}
    return _refusal(quota, ledger, requested, [key for key in raised if key in unused or after[key] > original[key]])


def _was_borrowed_for(own: MigrationPods, pod: Pod, keys: Sequence[str]) -> bool:
    status = own.migration.status
    if _is_placeholder(own.migration, pod):
        expected, wanted = status.step != Step.ENDING, usage(pod)
    else:
        expected, wanted = expects(own, pod), usage(pod, *own.newcomers)
    return expected and all(usage_under(key, wanted) <= usage_under(key, status.target_size) for key in keys)


def claim_objection(
    quota: ResourceQuota, claim: VolumeClaim, old: VolumeClaim | None, running: Sequence[Migration]
) -> str:
    """Why the claim may not be created, or grow from `old`, although `status.hard` may allow it."""
    if not resourcequota.applies_to_claim(quota, claim.spec.volume_attributes_class_name):
        return ""
    # A claim that changes its VolumeAttributesClass is new to the quotas of that class.
    known = old is not None and resourcequota.applies_to_claim(quota, old.spec.volume_attributes_class_name)
    adds = quantity.excess(claim.usage, old.usage if old and known else {})
    ledger = loans.read_ledger(quota)
    raised = _raised_keys(quota, ledger, adds)
    own = next((each for each in running if each.live_migration == claim.labels.get(kubevirt.MADE_FOR)), None)
    awaited = loans.awaited_claim(own) if own and own.spec.borrow and old is None else {}
    if all(adds[key] <= awaited.get(key, 0) for key in raised):
        return ""
    original, used = quantity.amounts(ledger.original(quota)), quantity.amounts(quota.status.used)
    # Storage is lent only until its claim is there, so all that is lent is still unused.
    over = [key for key in raised if key in ledger.hard or used.get(key, 0) + adds[key] > original[key]]
    return _refusal(quota, ledger, adds, over)


def _raised_keys(quota: ResourceQuota, ledger: loans.Ledger, requested: Mapping[str, int]) -> list[str]:
    """The requested keys that hold a loan. That includes the moment after one, until the status has followed."""
    original, enforced = quantity.amounts(ledger.original(quota)), quantity.amounts(quota.status.hard)
    return [
        key for key in original if requested.get(key) and (key in ledger.hard or enforced.get(key, 0) > original[key])
    ]


def _refusal(quota: ResourceQuota, ledger: loans.Ledger, requested: Amounts, over: Sequence[str]) -> str:
    """Empty if no key is `over`."""
    if not over:
        return ""
    original, used = quantity.amounts(ledger.original(quota)), quantity.amounts(quota.status.used)

    def listed(amounts: Amounts) -> str:
        return quantity.joined(quantity.quantities({key: amounts.get(key, 0) for key in over}))

    # In the words of quota admission, which controllers recognise: KubeVirt tries again only after these.
    figures = f"requested: {listed(requested)}, used: {listed(used)}, limited: {listed(original)}"
    borrowers = ", ".join(f"migration/{entry.migration}" for entry in ledger.loans)
    reserved = f"; the rest is lent to {borrowers}" if borrowers else ""
    return f"exceeded quota: {quota.name}, {figures}{reserved}"


def name_for_eviction(pod: Pod, *, borrow: bool) -> str:
    """A tenant's eviction must not use up the attempt of a drain, so the two have different names."""
    return fixed_name(pod.name, pod) + ("" if borrow else "-no-loan")


def migration_for_eviction(pod: Pod, spec: MigrationSpec) -> Json:
    metadata = {"name": name_for_eviction(pod, borrow=spec.borrow), "annotations": {EVICTION: pod.spec.node_name}}
    return {"metadata": metadata, "spec": {"subject": spec.subject.data, "borrow": spec.borrow}}


def migration_of(pod: Pod, migrations: Sequence[Migration], *, borrow: bool) -> Migration | None:
    """The surge that is moving the pod, whoever started it, or else the Migration of an earlier eviction."""
    for each in migrations:
        if each.running and each.status.strategy == Strategy.SURGE and each.is_source(pod):
            return each
    name = name_for_eviction(pod, borrow=borrow)
    return next((each for each in migrations if each.name == name), None)


def holds_eviction(migration: Migration, config: MigrationConfig, now: float) -> bool:
    """Until the copy is available or the rollback is over. The limits hold even if the Migration is stuck."""
    if migration.phase == Phase.PENDING:
        return not migration.cancelled and now < migration.created.timestamp() + config.max_timeout
    if not migration.running or migration.status.strategy != Strategy.SURGE:
        return False
    return migration.status.step != Step.EVICTING and not steps.rollback_is_stuck(migration, now)


def possible_survivors(pod: Pod, pods: Iterable[Pod], nodes: Sequence[Node]) -> list[Pod]:
    """The other replicas that no drain is about to evict. A drain asks for all of a node's pods at once."""
    safe = {node.name for node in nodes if node.ready and not steps.is_cordoned(node)} - {pod.spec.node_name}
    return [each for each in pods if each.controller == pod.controller and each.spec.node_name in safe]


def is_available(pod: Pod, min_ready_seconds: int, now: float) -> bool:
    try:
        steps.check_available(pod, min_ready_seconds, now)
    except Waiting:
        return False
    return not pod.terminating


def came_late(pod: Pod, node: Node | None) -> bool:
    """Karpenter also evicts pods that are put on a node which it is draining. Each would get a loan."""
    ends = node.metadata.deletion_timestamp if node else None
    return ends is not None and pod.created > ends
