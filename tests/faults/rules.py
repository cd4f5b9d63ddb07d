"""The four rules of a quota, judged on the teams' pods by plain counting.

The checks of `IN_THE_END` say what is still owed in one state. They take no account of closed nodes or of faults, so
they fail a run only once a calm spell has not helped. Evictions are judged as they happen, by a `Ledger`.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from coloc.names import GANG_SIZE
from tests.faults.plots import GPUS_PER_NODE, POOL, QUOTAS
from tests.faults.reading import (
    GPU,
    annotation,
    disruption,
    is_batch,
    is_live,
    is_released,
    is_staying,
    requests,
)
from tests.lab.quantities import amount
from tests.support.migration import uid_of

_LEAST_CPU = Decimal("0.1")  # What a pod with no request counts for.
_STUCK_AFTER = 8  # Seconds past its grace period, after which coloc may soon stop waiting for a pod.


def a_pod_within_its_min_starts(state):
    """Its team's pods are in its way only if it may not displace them."""
    pods = _team_pods(state)
    for group in _waiting(pods):
        pod = group[0]
        ahead = [each for each in _of(pods, _team(pod)) if _has_node(each) and not _displaces(pod, each)]
        if _gpus(ahead + group) <= _min(_team(pod)):
            yield f"{_name(pod)} waits within its min"


def no_max_stays_passed(state):
    for team, limits in _maxes(state).items():
        for resource, over in _over_max(_team_pods(state), team, limits, state["gated"]).items():
            yield f"{team} is {over} over its max of {resource}"


def nothing_waits_beside_room(state):
    pods = _team_pods(state)
    free = _free(state)
    for group in _waiting(pods):
        pod, team = group[0], _team(group[0])
        if sum(room // _gpus([pod]) for room in free.values()) < len(group):
            continue
        others = [each for each in _of(pods, team) if is_released(each) and each not in group]
        limits = _maxes(state).get(team, {})
        if not _is_preemptible(pod):  # It has to stay within its min, or within what the other mins leave.
            others = [each for each in others if not _is_preemptible(each)]
            limits = {GPU: _min(team) or POOL - sum(map(_min, QUOTAS))}
        fits = all(sum(requests(each, key) for each in others + group) <= most for key, most in limits.items())
        if fits or is_released(pod):
            yield f"{_name(pod)} waits beside {sum(free.values())} free GPUs"


IN_THE_END = (a_pod_within_its_min_starts, no_max_stays_passed, nothing_waits_beside_room)


def no_pod_within_its_min_is_evicted(run):
    return run.ledger.within_min


def no_eviction_is_needless(run):
    return run.ledger.needless


@dataclass
class _Record:
    """The most that has spoken for a pod's eviction at any time in its life, since coloc may act on any past state."""

    wanted: int = 0  # GPUs for which pods have waited that could take its room.
    borrowed: int = 0  # By its team, less what was evicted since.
    displaceable: bool = False  # Its own team needed room.
    had_room: bool = False  # While it waited.


class Ledger:
    def __init__(self):
        self.within_min, self.needless = [], []
        self._records = defaultdict(_Record)

    def follow(self, run):
        for kind, old, pod, state in run.history.replay():
            if kind == "pods" and old and not pod:
                self._records.pop(uid_of(old), None)
            if kind == "elasticquotas" or (kind == "pods" and _team(pod or old) in QUOTAS):
                pods = _team_pods(state)
                if kind == "pods" and old and pod and is_staying(old) and not is_staying(pod) and disruption(pod):
                    self._judge(pod, pods, state, run)
                self._note(pods, state)

    def _note(self, pods, state):
        waiting = [pod for pod in pods if not _has_node(pod)]
        maxes, most_free = _maxes(state), max(_free(state).values(), default=0)
        held = {team: _gpus(filter(_has_node, _of(pods, team))) for team in QUOTAS}
        wanted = {team: _gpus(_of(waiting, team)) for team in QUOTAS}
        for team, limits in maxes.items():
            # A pod may displace its team's under the max, and still need room where those are not.
            fixed = [pod for pod in _of(pods, team) if not any(_displaces(each, pod) for each in _of(waiting, team))]
            wanted[team] = max(0, min(wanted[team], limits[GPU] - _gpus(filter(_has_node, fixed))))
        for team in QUOTAS:
            over = _over_max(pods, team, maxes.get(team, {}), state["gated"])
            for pod in _of(pods, team):
                own = _units(over) + sum(_size(each) for each in _of(waiting, team) if _displaces(each, pod))
                record = self._records[uid_of(pod)]
                record.wanted = max(record.wanted, sum(wanted.values()) - wanted[team] + own)
                record.borrowed = max(record.borrowed, held[team] - _min(team))
                record.displaceable |= own > 0
                record.had_room |= not _has_node(pod) and most_free >= _gpus([pod])

    def _judge(self, victim, pods, state, run):
        # Protection and migrations have reasons of their own.
        if not _has_node(victim) or is_batch(victim) or uid_of(victim) in run.scene.moved:
            return
        if uid_of(victim) not in self._records:  # An API server's restart has hidden its life so far.
            return
        record, team, node = self._records[uid_of(victim)], _team(victim), _node(victim)
        within_min = record.borrowed <= 0 and not record.displaceable
        beside = [pod for pod in pods if _node(pod) == node and _is_preemptible(pod)]
        if disruption(victim) == "PreemptionByScheduler":
            # coloc cannot help a preemptor that missed the gate, or whose room went after it had passed.
            suspects = [pod for pod in pods if is_released(pod) and not _has_node(pod) and _outranks(pod, victim)]
            blameless = any(
                uid_of(pod) not in state["gated"] or self._records[uid_of(pod)].had_room for pod in suspects
            )
            borrowers = [
                pod for pod in beside if _gpus(filter(_has_node, _of(pods, _team(pod)))) > _min(_team(pod)) + 1
            ]
            if within_min and suspects and borrowers and not blameless:
                self.within_min.append(f"{_name(victim)} was preempted within its min, beside {_name(borrowers[0])}")
        elif not (annotation(victim, GANG_SIZE) and _leaving_with(victim, state, _gang)):
            if within_min:
                self.within_min.append(f"{_name(victim)} was evicted within its min")
            leaving = _leaving_with(victim, state, lambda pod: (_team(pod), _node(pod), annotation(pod, GANG_SIZE)))
            # Even without the largest of them.
            if _gpus([victim, *leaving]) - max(_gpus([pod]) for pod in [victim, *leaving]) >= record.wanted:
                self.needless.append(f"{_name(victim)} went after {len(leaving)} on {node}, for {record.wanted} GPUs")
            if _role(victim) == "driver":
                executors = [pod for pod in beside if _role(pod) == "executor" and not _was_spared(pod, run)]
                if _gpus(executors) >= _gpus([victim]):
                    self.needless.append(f"{_name(victim)} went in place of the executors on {node}")
        for pod in _of(pods, team):
            self._records[uid_of(pod)].borrowed -= _gpus([victim])


def _leaving_with(victim, state, alike):
    """The pods that were evicted before it, and whose room is still to come."""
    metadata = victim["metadata"]
    now = _deadline(victim) - metadata.get("deletionGracePeriodSeconds", 0) if "deletionTimestamp" in metadata else 0
    pods = (pod for pod in state["pods"].values() if pod is not victim and alike(pod) == alike(victim))
    leaving = (pod for pod in pods if "deletionTimestamp" in pod["metadata"] and disruption(pod) and _has_node(pod))
    return [pod for pod in leaving if is_live(pod) and _deadline(pod) + _STUCK_AFTER > now]


def _was_spared(pod, run):
    """As it is for a while, once its eviction has failed."""
    key = [_team(pod), pod["metadata"]["name"]]
    logs = (replica.process.logged("cannot evict a borrower") for replica in run.fleet.ever)
    return any(line["key"] in (key, "/".join(key)) for lines in logs for line in lines)


def _waiting(pods):
    """The pods that only lack a node, alone or with the rest of their gang."""
    groups = defaultdict(list)
    for pod in pods:
        if _gpus([pod]) and not (_has_node(pod) or is_batch(pod) or pod["spec"]["schedulerName"] == "missing"):
            groups[_gang(pod) if annotation(pod, GANG_SIZE) else uid_of(pod)].append(pod)
    return groups.values()


def _over_max(pods, team, limits, gated):
    used = Counter()
    for pod in filter(is_released, _of(pods, team)):
        used[GPU] += requests(pod, GPU)
        # Nothing can give a request to a pod that the webhook missed.
        used["cpu"] += requests(pod, "cpu") or (_LEAST_CPU if uid_of(pod) in gated else 0)
    return {key: used[key] - most for key, most in limits.items() if used[key] > most}


def _free(state):
    free = {node["metadata"]["name"]: GPUS_PER_NODE for node in state["nodes"].values()}
    for pod in state["pods"].values():
        if _team(pod) in QUOTAS and _has_node(pod) and is_live(pod):
            free[_node(pod)] -= _gpus([pod])
    return free


def _maxes(state):
    specs = {each["metadata"]["name"]: each["spec"] for each in state["elasticquotas"].values()}
    capped = (team for team in QUOTAS if "max" in specs.get(team, ()))
    return {team: {key: amount(value) for key, value in specs[team]["max"].items()} for team in capped}


def _min(team):
    return int(QUOTAS[team].get("min", {}).get(GPU, 0))


def _team_pods(state):
    return [pod for pod in state["pods"].values() if _team(pod) in QUOTAS and is_staying(pod)]


def _of(pods, team):
    return [pod for pod in pods if _team(pod) == team]


def _displaces(pod, other):
    return _is_preemptible(other) and (not _is_preemptible(pod) or _outranks(pod, other))


def _outranks(pod, other):
    return pod["spec"]["priority"] > other["spec"]["priority"]


def _is_preemptible(pod):
    return "coloc.dev/preemptible" in pod["metadata"]["labels"]


def _gpus(pods):
    return int(sum(requests(pod, GPU) for pod in pods))


def _size(pod):
    return _units({key: requests(pod, key) for key in (GPU, "cpu")})


def _units(amounts):
    """How many of its team's smallest pods that takes."""
    return max(amounts.get(GPU, 0), amounts.get("cpu", 0) / _LEAST_CPU)


def _deadline(pod):
    return datetime.fromisoformat(pod["metadata"]["deletionTimestamp"]).timestamp()


def _gang(pod):
    return _team(pod), pod["metadata"].get("labels", {}).get("app")


def _role(pod):
    return pod["metadata"]["labels"].get("spark-role")


def _team(pod):
    return pod["metadata"]["namespace"]


def _name(pod):
    return f"{_team(pod)}/{pod['metadata']['name']}"


def _node(pod):
    return pod["spec"].get("nodeName")


def _has_node(pod):
    return bool(_node(pod))
