"""Copies of the controller with one safeguard broken, each of which a check has to catch."""

import shutil

from tests.faults import checks, plots, rules
from tests.faults.leftovers import all_work_finishes, nothing_is_left_over
from tests.faults.run import Run, Violation
from tests.support.chart import ROOT

_RUNTIME = "controller/coloc_controller/runtime"
_GATE, _SEARCH = "coloc/quota/scheduler.py", "coloc/quota/preemption.py"
_RECLAIM, _WEBHOOK = (f"controller/coloc_controller/quota/{name}.py" for name in ("preemption", "webhook"))
_ANY_GRACE = _RECLAIM, "if own_grace > config.max_grace_period else None", "if False else None"

# By name: the check, words of its verdict, the edits as (file, text, replacement), and the plots that show the fault.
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
    "keeps-services-behind-the-backlog": (
        rules.a_pod_within_its_min_starts,
        "capped/api",
        [(_SEARCH, "        return math.inf\n    return min(", "        pass\n    return min(")],
        plots.service_behind_a_backlog,
    ),
    "displaces-nothing": (
        rules.a_pod_within_its_min_starts,
        "capped/urgent",
        [(_SEARCH, "pod.priority if pod.preempts else -math.inf", "-math.inf")],
        plots.urgent_work,
    ),
    "lets-services-fill-the-pool": (
        rules.a_pod_within_its_min_starts,
        "claimant/",
        [("coloc/quota/snapshot.py", "elif promised and resource in", "elif False and resource in")],
        plots.services_with_only_a_max,
        plots.small_service,
    ),
    "waits-for-a-missing-scheduler": (
        rules.a_pod_within_its_min_starts,
        "claimant/",
        [("coloc/quota/pods.py", "return untried and", "return False and")],
        plots.missing_scheduler,
        plots.claiming_gang,
    ),
    "knows-only-cached-budgets": (
        rules.a_pod_within_its_min_starts,
        "claimant/",
        [(_RECLAIM, "if result.blocker in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS):", "if False:")],
        plots.many_labels_under_a_budget,
        plots.small_service,
    ),
    "grants-any-grace": (
        rules.a_pod_within_its_min_starts,
        "claimant/",
        [_ANY_GRACE],
        plots.long_grace,
        plots.small_service,
    ),
    "forgets-successes": (
        rules.a_pod_within_its_min_starts,
        "trainer/shards",
        [("coloc/quota/pods.py", "max(each.successes, listed[each.owner])", "listed[each.owner]")],
        plots.gang_whose_succeeded_pod_is_gone,
    ),
    "lets-the-scheduler-preempt": (
        rules.no_pod_within_its_min_is_evicted,
        "was preempted",
        [(_GATE, 'return "priority" if any(', 'return "priority" if False and any(')],
        plots.gang_of_low_priority,
        plots.driver_and_executors,
        plots.high_priority,
    ),
    "ignores-ranks": (
        rules.no_pod_within_its_min_is_evicted,
        "was evicted",
        [
            (_SEARCH, "if not borrowed or snapshot.ranking.of(leaf, usage) >= rank:", "if False:"),
            (_SEARCH, "if self._allowed.below < Rank.OWN_MIN and", "if False and"),
        ],
        plots.gang_of_low_priority,
        plots.borrowing_gangs,
        plots.small_service,
    ),
    "miscounts-migrations": (
        checks.no_quota_passes_its_max,
        "GPUs released",
        [("coloc/migration/admission.py", "    if own.source is None:\n        held", "    if False:\n        held")],
        plots.migration_at_the_max,
    ),
    "exempts-daemon-sets": (
        rules.no_max_stays_passed,
        "over its max of cpu",
        [
            (_WEBHOOK, "if not member or", 'if not member or "daemon-set" in review.user.username or'),
            (_RECLAIM, "*find_overruns(snapshot), ", ""),
        ],
        plots.daemon_set,
    ),
    "counts-no-request-as-nothing": (
        rules.no_max_stays_passed,
        "over its max of cpu",
        [("coloc/quota/pods.py", "return [] if pods.is_batch(pod) else", "return [] if True else")],
        plots.no_requests,
    ),
    "leaves-overruns": (
        rules.no_max_stays_passed,
        "over its max",
        [(_RECLAIM, "*find_overruns(snapshot), ", "")],
        plots.lowered_max,
    ),
    "evicts-while-victims-leave": (
        rules.no_eviction_is_needless,
        "went after",
        [
            _ANY_GRACE,
            (_RECLAIM, "now > min(victim.deadline, self.began + max_grace) + LATE", "victim.deadline > now + 120"),
            (_SEARCH, "slow.append(pod)", "pass"),
            (_SEARCH, "pod.uid == victim.uid and", "pod.uid == victim.uid and not pod.leaving and"),
        ],
        plots.long_grace,
        plots.small_service,
    ),
    "takes-the-driver": (
        rules.no_eviction_is_needless,
        "in place of the executors",
        [("coloc/quota/victims.py", "(pod.coordinator or self._runs_once(pod))", "self._runs_once(pod)")],
        plots.driver_and_executors,
        plots.large_service,
    ),
    "splits-a-rollouts-gang": (
        rules.nothing_waits_beside_room,
        "trainer/serve",
        [("coloc/kube/pods.py", "if deployment := deployment_of(pod):", "if deployment := None:")],
        plots.gang_in_a_rollout,
    ),
    "never-ends-a-migration": (
        all_work_finishes,
        "never ends",
        [("controller/coloc_controller/migration/reconciler.py", ", completion_time=move.moment", "")],
        plots.migration_at_the_max,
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
        [
            ("coloc/kube/jobs.py", " if each != TRACKING]", "]"),
            ("controller/coloc_controller/admission/jobs.py", "if history.is_own_fault(pod):", "if True:"),
        ],
        plots.driver_and_executors,
        plots.small_service,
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
    check, words, edits, *hand = MUTANTS[name]
    source = directory / "source"
    for folder in ("coloc", "controller"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file, text in edited(edits).items():
        (source / file).write_text(text)
    env = {"PYTHONPATH": f"{source}:{source / 'controller'}"}
    # Only a migration's timeout takes longer than the wait for a missing scheduler.
    patience = 45 if words in ("is detached", "never ends") else 25
    with Run(directory, seed, env, [[plot] for plot in hand], patience) as run:
        wanted = [check] if check in checks.THROUGHOUT else []
        try:
            for _ in range(6 if check is nothing_is_left_over else 30):
                try:
                    if hand:  # With no drain to make room by chance.
                        run.scene.teams.act()
                        run.await_move()
                    else:
                        run.play()
                finally:
                    run.verify(wanted)
            run.finish(wanted)
        except Violation as violation:
            found = next((each for each in violation.details if words in each), "") if violation.check is check else ""
            print(f"{name}: {f'caught: {found}' if found else f'NOT CAUGHT by its own check: {violation}'}")
            return bool(found)
    print(f"{name}: NOT CAUGHT")
    return False
