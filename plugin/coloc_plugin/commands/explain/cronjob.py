"""A CronJob is explained by what its template makes of new pods, and by its latest Job."""

import copy

import msgspec

from coloc.admission import cautions
from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.errors import BadInput
from coloc.kube import gangs, pods
from coloc.kube.jobs import JOBS, JobSpec
from coloc.kube.kinds import NAMESPACES
from coloc.kube.objects import Json, Metadata, Object, Pod
from coloc.names import GANG, GANG_SIZE
from coloc.quota.pod_info import is_preemptible
from coloc_plugin.commands.annotate.quota import pods_at_once
from coloc_plugin.commands.explain import workload
from coloc_plugin.commands.explain.namespace import unconverted
from coloc_plugin.output import Problem, Section, age, count
from coloc_plugin.session import Session
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views import namespace_policy, pod_fields

_JOB = {"apiVersion": JOBS.api_version, "kind": JOBS.kind, "name": "", "controller": True}


def sections(session: Session, target: ObjectRef) -> list[Section]:
    namespace = session.namespace
    manifest = session.api.get(target.kind.whole, target.name, namespace)
    spec, uid = manifest["spec"], manifest["metadata"]["uid"]
    listed = session.attempt(f"list jobs in {namespace}", lambda: session.api.list(JOBS, namespace))
    own = [job for job in listed or () if job.controller and job.controller.uid == uid]
    latest = max(own, key=lambda job: (job.created, job.name), default=None)
    suspended = bool(spec.get("suspend"))
    lines = [f"{target} has the schedule {spec['schedule']}{', and is suspended' if suspended else ''}."]
    data = {"schedule": spec["schedule"], "suspended": suspended, "latestJob": latest and latest.name}
    found = [Section(lines, {"cronJob": data}), _template(session, spec["jobTemplate"]["spec"])]
    if latest is None:
        return [*found, Section([] if listed is None else ["It has no Job at present."])]
    since = Section([f"Its latest Job is job/{latest.name}, created {age(latest.created, session.clock.now())} ago."])
    return [*found, since, *workload.sections(session, ObjectRef("job", latest.name))]


def _template(session: Session, job_spec: Json) -> Section:
    manifest = copy.deepcopy(job_spec["template"])
    manifest["metadata"] = manifest.get("metadata", {}) | {"namespace": session.namespace, "ownerReferences": [_JOB]}
    conversion = convert(manifest, _policy(session, manifest), session.config.admission)
    pod = msgspec.convert(manifest, Pod)
    mode, wait, batch = pod_fields.mode(pod), conversion.max_wait, pods.is_batch(pod)
    lines = [f"Its template makes {mode}{' batch' if batch else ''} pods."]
    if wait is not None and not wait.never:
        lines.append(f"They fall back to ordinary pods after {wait} without idle capacity.")
    if is_preemptible(pod) and not batch:
        lines.append("They are preemptible: under an ElasticQuota they may borrow, and be evicted.")
    size, warnings = None, list(conversion.warnings)
    try:
        if size := _gang_size(pod, job_spec):
            lines.append(f"Under an ElasticQuota they pass the gate as a gang of {size:,}.")
    except BadInput as error:
        warnings.append(str(error))
    if is_preemptible(pod):
        warnings += cautions.on_retries(msgspec.convert(job_spec, JobSpec))
    lines += (Problem(f"Warning: {warning}.") for warning in warnings)
    if conversion.isolation:
        lines += unconverted(session)
    data = {
        "mode": mode,
        "maxWait": None if wait is None else str(wait),
        "preemptible": is_preemptible(pod),
        "gangSize": size,
        "requests": pods.requests(pod),
        "warnings": warnings,
    }
    return Section(lines, {"template": data})


def _policy(session: Session, manifest: Json) -> NamespacePolicy:
    name = session.namespace
    namespace = session.attempt("get its namespace", lambda: session.api.get(NAMESPACES, name))
    return namespace_policy.policy(
        session, namespace or Object(Metadata(name=name)), "priorityClassName" in manifest["spec"]
    )


def _gang_size(pod: Pod, job_spec: Json) -> int | None:
    if GANG_SIZE not in pod.annotations or gangs.pod_group_of(pod):
        return None
    size = gangs.parse_size(pod.annotations[GANG_SIZE])
    if GANG not in pod.labels and size > (most := pods_at_once(job_spec)):
        raise BadInput(
            f"its gang of {size:,} is never complete, since a Job runs only {count(most, 'pod')} at once; "
            "annotate --gang sets the size that fits"
        )
    return size
