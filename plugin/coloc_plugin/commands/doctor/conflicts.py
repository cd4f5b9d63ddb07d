"""What else in the cluster works against coloc."""

from collections.abc import Iterator

from coloc.admission.limit_ranges import bounds
from coloc.kube.kinds import LIMIT_RANGES, RESOURCE_QUOTAS
from coloc.names import BATCH
from coloc.quota.reads import elastic_quotas, namespaces_for
from coloc.quota.uncapped import uncapped_quotas
from coloc_plugin.commands.doctor import deployments, forced_caps
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session


def limit_ranges(session: Session) -> Iterator[Finding]:
    ranges = session.api.list(LIMIT_RANGES)
    in_use = forced_caps.batch_namespaces(session) if ranges else {}
    reserving = []
    for each in ranges:
        stated = [bounds([each], scope, resource) for scope in ("Container", "Pod") for resource in BATCH]
        if each.namespace in in_use and any(bound.min or bound.ratio for bound in stated):
            reserving.append(f"{each.namespace}/{each.name}")
    if reserving:
        yield warning(
            f"because of {some(reserving)}, batch pods keep native requests, and wait on fully reserved nodes",
            "remove min and maxLimitRequestRatio for cpu and memory, or run batch work in another namespace",
        )
    capping = list(forced_caps.by_limit_ranges(ranges, in_use))
    yield from capping
    if not reserving and not capping:
        yield ok("none works against batch pods")


def quotas(session: Session) -> Iterator[Finding]:
    elastic, native = elastic_quotas(session.api), session.api.list(RESOURCE_QUOTAS)
    by_remedy: dict[tuple[str, ...], list[str]] = {}
    for uncapped in uncapped_quotas(native, elastic, namespaces_for(session.api, elastic)):
        by_remedy.setdefault(uncapped.missing, []).append(uncapped.subject)
    for keys, subjects in by_remedy.items():
        yield warning(f"batch pods escape {some(subjects)}", f"add {' and '.join(keys)} (ten cores is 10000)")
    if not by_remedy:
        yield ok("batch pods escape none")
    yield from forced_caps.by_quotas(session, native)


def autoresizer(session: Session) -> Iterator[Finding]:
    if not session.config.volumes.enabled:
        return
    if found := deployments.running(session, "pvc-autoresizer"):
        yield warning(
            f"deployment {some(found)} acts on the same annotations, so a volume could grow twice",
            "remove it, or set the chart value volumes.enabled=false",
        )
    else:
        yield ok("not in this cluster")
