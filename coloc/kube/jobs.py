"""What an eviction does to a Job, and how to keep the Job controller from counting it.

The documented way is a podFailurePolicy, which a Job can get only when it is created, and only with `restartPolicy:
Never`. Besides, the Job controller counts a pod only while the pod has its finalizer, so one that loses it first is
simply replaced. Kubernetes does not document that, so it is tested on each version that coloc supports.
"""

from datetime import datetime

import msgspec

from coloc.errors import BadInput, quoted
from coloc.kube import kinds
from coloc.kube.objects import Json, Metadata, Object, Part, Pod, WithConditions, guarded
from coloc.kube.pods import DISRUPTION_TARGET
from coloc.names import ADDED, EVICTING, kept

TRACKING = kept("batch.kubernetes.io/job-tracking")
EVICTED = "PodEvicted"  # The reason of the Event that a Job gets for each pod that coloc evicts.
FAILURE_POLICY, REPLACEMENT_POLICY = "podFailurePolicy", "podReplacementPolicy"
IGNORE_EVICTIONS = {"action": "Ignore", "onPodConditions": [{"type": DISRUPTION_TARGET, "status": "True"}]}
_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
# These clients may put back what they had stated, and a podFailurePolicy can neither go nor allow that.
_UNDO_DRIFT = ("helm", "terraform", "hashicorp", "opentofu")
_EXIT_CODES_OF_AN_EVICTION = (143, 137)  # SIGTERM, and SIGKILL after the grace period.


class _PodCondition(Part, frozen=True):
    """An entry of a rule's `onPodConditions`."""

    type: str = ""
    status: str = "True"


class _ExitCodes(Part, frozen=True):
    operator: str = "In"
    values: tuple[int, ...] = ()

    def match_an_eviction(self) -> bool:
        return any((code in self.values) == (self.operator == "In") for code in _EXIT_CODES_OF_AN_EVICTION)


class _FailureRule(Part, frozen=True):
    """A rule of a podFailurePolicy."""

    action: str = ""
    on_pod_conditions: tuple[_PodCondition, ...] | None = None
    on_exit_codes: _ExitCodes | None = None


class _FailurePolicy(Part, frozen=True):
    rules: tuple[_FailureRule, ...] = ()


class JobSpec(Part, frozen=True):
    """What a Job says about failed pods."""

    backoff_limit: int | None = None
    backoff_limit_per_index: int | None = None
    pod_failure_policy: _FailurePolicy = _FailurePolicy()
    active_deadline_seconds: int | None = None

    @property
    def ignores_evictions(self) -> bool:
        return self._action_on_eviction() == "Ignore"

    @property
    def has_fail_rule(self) -> bool:
        return any(rule.action.startswith("Fail") for rule in self.pod_failure_policy.rules)

    @property
    def run_once(self) -> str:
        """The field by which the Job says that an evicted pod must not simply run again, if any."""
        if action := self._action_on_eviction():
            return "" if action == "Ignore" else "its podFailurePolicy"
        if self.backoff_limit_per_index == 0:
            return "backoffLimitPerIndex: 0"
        return "backoffLimit: 0" if self.backoff_limit == 0 else ""

    def failed_by_eviction(self, failures: int) -> bool:
        """Whether one more eviction by coloc would fail the Job, or an index of it."""
        spent = self.backoff_limit_per_index == 0 or (self.backoff_limit is not None and failures >= self.backoff_limit)
        return bool(self.run_once) and (spent or self._action_on_eviction().startswith("Fail"))

    def _action_on_eviction(self) -> str:
        for rule in self.pod_failure_policy.rules:  # The first that matches decides.
            if _PodCondition(DISRUPTION_TARGET) in (rule.on_pod_conditions or ()):
                return rule.action
            # A rule that fails the Job also sees pods that have no finalizer.
            if rule.on_exit_codes and rule.on_exit_codes.match_an_eviction() and rule.action.startswith("Fail"):
                return rule.action
        return ""


class _Progress(Part, frozen=True):
    start_time: datetime | None = None
    succeeded: int = 0


class Job(Object, frozen=True):
    spec: JobSpec = JobSpec()
    status: _Progress = _Progress()


class FullJobSpec(JobSpec, frozen=True):
    parallelism: int = 1
    completions: int | None = None
    suspend: bool = False
    template: Json = {}  # Whole, as the webhook's conversion takes it.


class JobStatus(WithConditions, frozen=True):
    start_time: datetime | None = None
    completion_time: datetime | None = None


class FullJob(Job, frozen=True):
    """With what and when it runs. The controller caches every Job, and has no use for that."""

    spec: FullJobSpec = FullJobSpec()
    status: JobStatus = JobStatus()  # type: ignore[assignment]

    @property
    def ended(self) -> bool:
        return self.status.holds("Complete") or self.status.holds("Failed")

    @property
    def job_spec(self) -> FullJobSpec:
        return self.spec


class CronJobSpec(Part, frozen=True):
    schedule: str = ""
    suspend: bool = False
    concurrency_policy: str = "Allow"
    job_template: FullJob = FullJob()


class CronJobStatus(Part, frozen=True):
    last_schedule_time: datetime | None = None
    last_successful_time: datetime | None = None


class CronJob(Object, frozen=True):
    spec: CronJobSpec = CronJobSpec()
    status: CronJobStatus = CronJobStatus()

    @property
    def job_spec(self) -> FullJobSpec:
        return self.spec.job_template.spec


JOBS = kinds.JOBS.into(Job)
CRON_JOBS = kinds.Kind("batch/v1", "CronJob", "cronjobs", CronJob)


def pods_at_once(job_spec: Json) -> int:
    """The most that a gang of its pods can be. The spec may be a file's, which no API server has checked."""
    stated = {"parallelism": 1}
    for name in ("parallelism", "completions"):
        value = job_spec.get(name)
        if value is None:
            continue
        if isinstance(value, str) and value.isdecimal():
            raise BadInput(f"its {name} is the text {quoted(value)}; write it without quotes")
        if type(value) is not int or value < 1:
            raise BadInput(f"its {name} is {quoted(value)}, which is not a whole number above 0, as --gang needs")
        stated[name] = value
    return min(stated.values())


def owner(pod: Pod) -> Object | None:
    """The pod's Job, as far as the pod names it."""
    found = pod.controller
    if found is None or (found.api_version, found.kind) != (JOBS.api_version, JOBS.kind):
        return None
    return Object(Metadata(name=found.name, namespace=pod.namespace, uid=found.uid))


def ignore_evictions(manifest: Json) -> None:
    """Edits a new Job, so that it waits for an evicted pod to end, and holds only a success to its account.

    It changes nothing that the Job's author has stated, since applying that again would then be refused.
    """
    job, spec = msgspec.convert(manifest, Job), manifest["spec"]
    if job.spec.run_once:
        return
    added = [field for field in (REPLACEMENT_POLICY, FAILURE_POLICY) if was_added(job, field)]  # If it is a copy.
    writers = manifest["metadata"].get("managedFields", ())
    if spec.get(REPLACEMENT_POLICY) != "Failed":
        # The API server has filled in the default, so only the records of an apply tell what was stated.
        applied = [each for each in writers if each.get("operation") == "Apply"]
        if REPLACEMENT_POLICY in f"{applied}{job.annotations.get(_LAST_APPLIED)}":
            return
        spec[REPLACEMENT_POLICY] = "Failed"
        added.append(REPLACEMENT_POLICY)
    may_be_undone = any(each.get("manager", "").lower().startswith(_UNDO_DRIFT) for each in writers)
    if FAILURE_POLICY not in spec and spec["template"]["spec"].get("restartPolicy") == "Never" and not may_be_undone:
        spec[FAILURE_POLICY] = {"rules": [IGNORE_EVICTIONS]}
        added.append(FAILURE_POLICY)
    manifest["metadata"]["annotations"] = {**job.annotations, ADDED: ",".join(sorted(set(added)))}


def was_added(job: Job, field: str) -> bool:
    return field in job.annotations.get(ADDED, "").split(",")


def untracking(pod: Pod) -> list[Json]:
    """A JSON Patch that takes the finalizer off and records that. It fails if the pod has started or ended since."""
    expected: Json = {"/metadata/uid": pod.metadata.uid, "/status/phase": pod.status.phase}
    expected["/metadata/finalizers"] = pod.metadata.finalizers
    changes: Json = {"/metadata/finalizers": [each for each in pod.metadata.finalizers if each != TRACKING]}
    if pod.annotations:
        changes[f"/metadata/annotations/{EVICTING.replace('/', '~1')}"] = "true"
    else:  # This writes the whole map, and would drop an annotation that has just been added.
        expected["/metadata/resourceVersion"] = pod.metadata.resource_version
        changes["/metadata/annotations"] = {EVICTING: "true"}
    tests = [{"op": "test", "path": path, "value": value} for path, value in expected.items()]
    return tests + [{"op": "add", "path": path, "value": value} for path, value in changes.items()]


def is_untracked(pod: Pod) -> bool:
    """Made ready for an eviction that has not happened. Its Job would not count its success."""
    return EVICTING in pod.annotations and not pod.terminating and owner(pod) is not None


def tracking(pod: Pod) -> Json:
    """The merge patch that undoes `untracking`."""
    finalizers = list(dict.fromkeys((*pod.metadata.finalizers, TRACKING)))
    return guarded(pod, {"metadata": {"finalizers": finalizers, "annotations": {EVICTING: None}}})
