"""Copies of the controller with one safeguard broken, each of which a check has to catch."""

import shutil

from tests.faults import checks
from tests.faults.leftovers import nothing_is_left_over
from tests.faults.run import Run, Violation
from tests.support.chart import ROOT

_RUNTIME = "controller/coloc_controller/runtime"

# By name: the check, words of its verdict, and the edits as (file, text, replacement).
MUTANTS = {
    "touches-services": (
        checks.services_are_left_alone,
        "of the service pod",
        [
            ("coloc/protection/plan.py", " and pods.is_batch(pod)", ""),
            ("coloc/protection/evict.py", "len(measured) == len(members)", "True"),
        ],
    ),
    "has-no-floor": (
        checks.capacity_covers_what_is_bound,
        "was lowered",
        [("coloc/capacity/offer.py", "max(self.reclaimable, self.bound)", "self.reclaimable")],
    ),
    "ignores-max": (
        checks.no_quota_passes_its_max,
        "cores released",
        [
            (
                "coloc/quota/snapshot.py",
                "return self._beyond_max(pod) or self.passes_min(pod) or self._beyond_share(pod, leftovers)",
                "return None",
            )
        ],
    ),
    "keeps-loans": (
        nothing_is_left_over,
        "a loan is open",
        [("coloc/migration/loans.py", "if LOANS not in quota.annotations or", "if True or")],
    ),
    "keeps-gates": (
        nothing_is_left_over,
        "is gated",
        [("controller/coloc_controller/quota/scheduler.py", "self._gates.add(key)", "pass")],
    ),
    "leaves-pods-detached": (
        nothing_is_left_over,
        "is detached",
        [
            ("coloc/api/client.py", 'self.with_options(attempts=1).call("POST"', '("POST"'),
            ("coloc/api/client.py", '"eviction"), body=body)', '"eviction"))'),
            ("coloc/migration/api.py", "labels[HASH] = pod.annotations[DETACHED]", "pass"),
        ],
    ),
    "grows-twice": (
        checks.volumes_grow_once_for_each_need,
        "times for",
        [("coloc/volumes/growth.py", "or self._unmeasured(sample)", "")],
    ),
    "passes-the-limit": (
        checks.volumes_grow_once_for_each_need,
        "went from",
        [("coloc/volumes/growth.py", "return min(limit, ", "return max(limit + GIB, ")],
    ),
    "costs-retries": (
        checks.evictions_cost_jobs_no_retry,
        "failures",
        [("coloc/kube/jobs.py", " if each != TRACKING]", "]")],
    ),
    "leaves-pods-untracked": (
        nothing_is_left_over,
        "is untracked",
        [
            ("coloc/api/eviction.py", "self._send(self.api, pod, unchanged=self.optional)", "self.rehearse(pod)"),
            ("coloc/kube/jobs.py", "return EVICTING in pod.annotations and", "return False and"),
        ],
    ),
    "falls-back-early": (
        checks.no_pod_falls_back_early,
        "fell back after",
        [
            (
                "coloc/admission/fallback.py",
                "Patience(wait, since + wait)",
                "Patience(wait, since + wait * (wait > 60))",
            )
        ],
    ),
    "splits-gangs": (
        checks.no_gang_is_left_in_part,
        "a part of its gang",
        [("coloc/quota/pods.py", "elif gang := pod.gang:", "elif gang := None:")],
    ),
    "holds-no-eviction": (
        checks.a_drained_service_stays_ready,
        "no ready copy",
        [("controller/coloc_controller/migration/webhooks.py", "elif name:", "elif False:")],
    ),
    "pauses-every-node": (
        checks.only_the_chosen_nodes_are_paused_or_vacated,
        "no pause selects",
        [("coloc/protection/pause.py", " if pause.covers(node)]", "]")],
    ),
    "vacates-cordoned-nodes": (
        checks.only_the_chosen_nodes_are_paused_or_vacated,
        "no autoscaler marked",
        [
            ("coloc/capacity/vacate.py", "if any(taint.key in", "if seen.node.spec.unschedulable or any(taint.key in"),
            (
                "controller/coloc_controller/capacity.py",
                "or node.spec.taints or",
                "or node.spec.taints or node.spec.unschedulable or",
            ),
        ],
    ),
    "never-resumes": (
        nothing_is_left_over,
        "is still paused",
        [(f"{_RUNTIME}/listers.py", "pause.read(new)", "pause.read(new) or self._pauses")],
    ),
    "keeps-vacating": (
        nothing_is_left_over,
        "is still vacating",
        [
            (
                "controller/coloc_controller/capacity.py",
                "if record == before:",
                "if record == before or not record.reason:",
            )
        ],
    ),
    "writes-back-a-part": (
        checks.oversized_pods_stay_whole,
        "finalizers",
        [("coloc/kube/jobs.py", " if each != TRACKING]", " if each != TRACKING][:500]")],
    ),
    "writes-without-the-lease": (
        checks.only_the_leader_writes,
        "without the lease",
        [
            (
                f"{_RUNTIME}/leader.py",
                "self._trusted_until = 0\n            # Timed",
                "self._trusted_until = 1e99\n            #",
            )
        ],
    ),
    "leaks": (
        checks.memory_stays_flat,
        "grew from",
        [(f"{_RUNTIME}/queue.py", "self._failures.pop(key, None)", "self._failures[object()] = b'x' * 50_000")],
    ),
}


def edited(edits):
    """The new text of each file."""
    texts = {}
    for file, old, new in edits:
        text = texts.get(file) or (ROOT / file).read_text()
        assert text.count(old) == 1, f"{file} no longer has {old!r} exactly once"
        texts[file] = text.replace(old, new)
    return texts


def is_caught(name, directory, seed):
    check, words, edits = MUTANTS[name]
    source = directory / "source"
    for folder in ("coloc", "controller"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file, text in edited(edits).items():
        (source / file).write_text(text)
    with Run(directory, seed, env={"PYTHONPATH": f"{source}:{source / 'controller'}"}) as run:
        at_the_end = check not in checks.THROUGHOUT
        try:
            for _ in range(6 if at_the_end else 30):
                run.play(verifying=[] if at_the_end else [check])
            run.finish(patience=45 if words == "is detached" else 15)
        except Violation as violation:
            found = next((each for each in violation.details if words in each), "") if violation.check is check else ""
            print(f"{name}: {f'caught: {found}' if found else f'NOT CAUGHT by its own check: {violation}'}")
            return bool(found)
    print(f"{name}: NOT CAUGHT")
    return False
