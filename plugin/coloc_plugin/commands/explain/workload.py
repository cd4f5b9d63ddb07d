"""A workload is explained by its pods: the one that has waited longest, or else the one that fares worst."""

from coloc.admission.fallback import fell_back
from coloc.kube import pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Object, Part
from coloc.kube.selectors import Selector
from coloc_plugin.commands.explain import pod
from coloc_plugin.output import Section, count
from coloc_plugin.session import Session
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views import jobs, pod_fields
from coloc_plugin.views.service import explain as services


class _WorkloadSpec(Part, frozen=True):
    """A workload's spec, with only its selector."""

    selector: Selector


class _Workload(Object, frozen=True, kw_only=True):
    """A Deployment, StatefulSet or Job, with only what finds its pods."""

    spec: _WorkloadSpec


def sections(session: Session, target: ObjectRef) -> list[Section]:
    selector = session.api.get(target.kind.into(_Workload), target.name, session.namespace).spec.selector
    labels = ",".join(f"{key}={value}" for key, value in selector.match_labels.items())
    listed = session.api.list(PODS, session.namespace, labels=labels)
    selected = [each for each in listed if selector.matches(each.labels)]
    live = [each for each in selected if not each.finished and not each.terminating]
    evictions = jobs.section(session, target.name, listed) if target.type == "job" else Section()
    waiting = sum(not each.spec.node_name for each in live)
    batch, fallen = sum(map(pods.is_batch, live)), sum(map(fell_back, live))
    service = services.report(session, str(target), live)
    data = {
        "workload": {"unfinished": len(live), "batch": batch, "fellBack": fallen, "waiting": waiting},
        "pods": [pod_fields.brief(each) | {"verdict": service.harms.get(each.name)} for each in selected],
    }
    if not live:
        return [Section([f"{target} has no unfinished pods."], data | {"pod": None}), evictions]
    kinds = f"{batch} batch" + (f", {fallen} fell back" if fallen else "")
    summary = f"{target} has {count(len(live), 'pod')}: {kinds}, {waiting} waiting."
    first = min(live, key=lambda each: (bool(each.spec.node_name), each.created, each.name))
    if service.worst and not waiting:
        first = service.worst
    own = pod.own_sections(session, session.api.get(PODS.whole, first.name, first.namespace), service)
    return [service.verdict, Section([summary], data), evictions, *own, service.evidence]
