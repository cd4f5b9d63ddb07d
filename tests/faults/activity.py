"""What the controller did. A run in which it did nothing would pass every check."""

from collections import Counter

from tests.faults.actors import GANG_PODS
from tests.faults.plots import QUOTAS
from tests.faults.reading import BATCH, actions, annotation, is_paused, is_released, is_vacating, owner, unspared_pods
from tests.support.migration import uid_of
from tests.support.quota import is_gated


def changes(history):
    """In this chapter."""
    done = Counter()
    for kind, old, new, _ in history.replay():
        if kind == "nodes" and old and new:
            done["node paused"] += is_paused(new) and not is_paused(old)
            done["node resumed"] += is_paused(old) and not is_paused(new)
            done["node vacated"] += is_vacating(new) and not is_vacating(old)
        elif kind == "pods" and not old:
            done["pod that missed the gate"] += new["metadata"]["namespace"] in QUOTAS and is_released(new)
    return done


def activity(run):
    done = run.changes + Counter({f"wave with {plot}": times for plot, times in run.scene.teams.played.items()})
    for action in actions(run):
        done[f"{action.verb} in {action.namespace}"] += 1
        if action.verb == "eviction":
            done["oversized pod evicted"] += action.name.startswith("large-")
            done["migration on eviction"] += action.uid in run.scene.drain.held
    for replica in run.fleet.ever:
        for call in list(replica.proxy.calls):
            if call.method == "PATCH" and call.status == 200:
                done["loan or return"] += "/movers/resourcequotas" in call.path
                done["volume growth"] += "/persistentvolumeclaims" in call.path and b"storage" in call.body
                done["gate lifted"] += "/borrower/pods/" in call.path and b"schedulingGates" in call.body
                done["capacity change"] += "/nodes/" in call.path and BATCH[0].encode() in call.body
            elif call.method == "POST" and call.status == 201 and "/events" in call.path:
                done["pod vacated"] += b'"Vacated"' in call.body
                done["oversized object cut"] += b'"TooLarge"' in call.body
    pods = run.history.versions("pods")
    done["fallback"] = len({uid_of(pod) for pod in pods if annotation(pod, "coloc.dev/fallback")})
    members = {uid_of(pod): owner(pod) for pod in pods if pod["metadata"]["namespace"] == "gangs" and not is_gated(pod)}
    done["gang admitted"] = list(Counter(members.values()).values()).count(GANG_PODS)
    done["excused: eviction by the drain with no copy"] = len(run.scene.drain.excused)
    done["excused: eviction that its Job may count"] = len(unspared_pods(run))
    return +done
