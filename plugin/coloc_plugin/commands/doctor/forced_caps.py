"""The LimitRanges and ResourceQuotas that make pods capped against their will, each with the command that ends it."""

import json
import shlex
from collections.abc import Iterator, Sequence

import msgspec

from coloc.admission import limit_ranges, quotas
from coloc.admission.classify import is_batch_namespace
from coloc.admission.isolation import YIELDING
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.objects import Json, LimitRange, Object, ResourceQuota, Scope
from coloc.names import BATCH, CAPPED_BY, CLASS, ISOLATION, PRIORITY_CLASS
from coloc_plugin.commands.doctor.finding import Finding, warning
from coloc_plugin.session import Session

# What a quota's scopes can see of a usual batch pod, without a deadline and with one.
_BATCH_SPECS: tuple[Json, ...] = (
    {"priorityClassName": PRIORITY_CLASS},
    {"priorityClassName": PRIORITY_CLASS, "activeDeadlineSeconds": 1},
)


def batch_namespaces(session: Session) -> dict[str, bool]:
    """The namespaces that have batch work, each with whether some of it should be yielding."""
    pods = session.api.list(PODS.into(Object), labels=f"{CLASS}=batch")
    in_use = {pod.namespace for pod in pods}
    asked = {
        pod.namespace for pod in pods if CAPPED_BY in pod.annotations or pod.annotations.get(ISOLATION) == YIELDING
    }
    default = session.config.admission.isolation
    return {
        each.name: each.name in asked or each.annotations.get(ISOLATION, default) == YIELDING
        for each in session.api.list(NAMESPACES)
        if each.name in in_use or is_batch_namespace(each)
    }


def by_limit_ranges(ranges: Sequence[LimitRange], yielding: dict[str, bool]) -> Iterator[Finding]:
    for each in ranges:
        if yielding.get(each.namespace) and limit_ranges.against_best_effort([each]):
            yield warning(
                f"because of {each.namespace}/{each.name}, pods that should be yielding are capped; "
                "the fix also frees ordinary pods there from its cpu and memory rules",
                _limit_range_fix(each),
            )


def by_quotas(session: Session, native: Sequence[ResourceQuota]) -> Iterator[Finding]:
    strict = [each for each in native if any(quotas.against_best_effort([each], spec) for spec in _BATCH_SPECS)]
    yielding = batch_namespaces(session) if strict else {}
    for each in strict:
        if not yielding.get(each.namespace):
            continue
        if each.spec.hard.keys() & quotas.NATIVE_KEYS:
            kept, fix = "keeps its amounts, but ", _quota_fix(each)
        else:
            kept, fix = "", _patch("resourcequota", each, {"hard": dict.fromkeys(quotas.bans(each))})
        yield warning(
            f"because of {each.namespace}/{each.name}, pods that should be yielding are capped; "
            f"the fix {kept}admits any pod that states no cpu and no memory",
            fix,
        )


def _limit_range_fix(limit_range: LimitRange) -> str:
    """A LimitRange has no scopes, so its rules for CPU and memory have to go."""
    kept = []
    for item in limit_range.spec.limits or ():
        rules = msgspec.to_builtins(item)
        del rules["type"]
        rules = {
            rule: {name: text for name, text in values.items() if name not in BATCH} for rule, values in rules.items()
        }
        if rules := {rule: values for rule, values in rules.items() if values}:
            kept.append({"type": item.type} | rules)
    if not kept:
        return f"kubectl delete limitrange {limit_range.name} -n {limit_range.namespace}"
    return _patch("limitrange", limit_range, {"limits": kept})


def _quota_fix(quota: ResourceQuota) -> str:
    """A BestEffort pod adds nothing to the sums of CPU and memory, so those lose nothing by leaving it out."""
    scopes = (*quota.spec.scope_selector.match_expressions, Scope("NotBestEffort"))
    selector = {"matchExpressions": [{"operator": scope.operator} | msgspec.to_builtins(scope) for scope in scopes]}
    native = {key: text for key, text in quota.spec.hard.items() if key in quotas.NATIVE_KEYS}
    if native == quota.spec.hard:
        return _patch("resourcequota", quota, {"scopeSelector": selector})
    # Its other keys must go on counting yielding pods, so CPU and memory move to a quota of their own.
    spec: Json = {"hard": native, "scopeSelector": selector}
    if quota.spec.scopes:
        spec["scopes"] = quota.spec.scopes
    metadata = {"name": f"{quota.name}-native", "namespace": quota.namespace}
    manifest = {"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": spec}
    remove = _patch("resourcequota", quota, {"hard": dict.fromkeys(native)})
    return f"echo {_argument(manifest)} | kubectl create -f - && {remove}"


def _patch(kind: str, subject: Object, spec: Json) -> str:
    return f"kubectl patch {kind} {subject.name} -n {subject.namespace} --type merge -p {_argument({'spec': spec})}"


def _argument(value: Json) -> str:
    return shlex.quote(json.dumps(value, separators=(",", ":")))
