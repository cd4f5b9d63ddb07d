"""An ElasticQuota: where it stands in the tree, who waits in it, and who uses what it leaves idle."""

from collections.abc import Iterator

from coloc.api import Forbidden, NotFound
from coloc.kube.objects import Json
from coloc.quota import lending, units
from coloc.quota.status import QuotaState
from coloc.quota.tree import Quota
from coloc_plugin.output import Section, count, first_few
from coloc_plugin.session import Session
from coloc_plugin.views import waiting_pods
from coloc_plugin.views.quota import drawing
from coloc_plugin.views.quota.reads import QuotaReader

_MOST_NAMES = 5


def sections(session: Session, name: str) -> list[Section]:
    reader = QuotaReader(session)
    if name not in reader.tree.quotas:
        if any("elasticquotas" in lack for lack in session.missing):
            raise Forbidden(f"cannot explain elasticquota/{name}: you lack the permission to list elasticquotas")
        raise NotFound(f"there is no elasticquota/{name}; kubectl coloc quota lists them")
    state = reader.states[name]
    quota = state.quota
    beneath = [each for each in reader.tree.quotas.values() if quota in each.path()]
    family = [each for each in reader.states.values() if each.quota in (*quota.path(), *quota.children)]
    loans = lending.loans(state, reader.states)
    waiting = waiting_pods.read(session, {namespace for each in beneath for namespace in each.namespaces})
    data = {"elasticQuota": _data(state) | {"lends": loans}, "quotas": drawing.data(family), "source": reader.source}
    return [
        Section(list(_place(quota)), data),
        Section(drawing.lines(family)),
        Section(drawing.problems(family) + ([reader.caveat] if reader.caveat else [])),
        Section([*_debts(state), *map(_loan, loans)]),
        waiting_pods.section(session, *waiting, qualified=True),
    ]


def _data(state: QuotaState) -> Json:
    quota, spec = state.quota, state.quota.source.spec
    return drawing.data([state])[0] | {
        "path": _path(quota),
        "children": [child.name for child in quota.children],
        "namespaceSelector": spec.namespace_selector,
        "weight": spec.weight,
        "lend": spec.lend,
        "strict": quota.strict,
    }


def _path(quota: Quota) -> list[str]:
    return [each.name for each in quota.path()][::-1]


def _place(quota: Quota) -> Iterator[str]:
    subject, spec = f"elasticquota/{quota.name}", quota.source.spec
    if quota.children:
        yield f"{subject} is shared by {_some('quota', [child.name for child in quota.children])}."
    elif quota.namespaces:
        yield f"{subject} covers {_some('namespace', quota.namespaces)}."
    else:
        yield f"{subject} covers no namespace."
    if spec.namespace_selector:
        yield (
            f"It has {len(quota.selected):,} of them by its namespaceSelector."
            if quota.selected
            else "Its namespaceSelector adds none."
        )
    if quota.parent:
        siblings = [each.name for each in quota.parent.children if each is not quota]
        beside = f", beside {first_few(siblings, _MOST_NAMES)}" if siblings else ""
        yield f"It is under {' > '.join(_path(quota.parent))}{beside}, with a weight of {spec.weight}."
    else:
        yield f"It is at the top of the tree, with a weight of {spec.weight}."
    if not spec.lend:
        yield "It does not lend its idle min."
    if quota.strict:
        yield "It is strict: pods are refused while the webhook is down."


def _some(noun: str, names: list[str]) -> str:
    return f"{count(len(names), noun)}: {first_few(names, _MOST_NAMES)}"


def _debts(state: QuotaState) -> Iterator[str]:
    owed = [f"{units.shown(name, each.borrowed)} of {name}" for name, each in state.resources.items() if each.borrowed]
    if owed:
        yield f"It borrows {' and '.join(owed)}. Its preemptible pods may be evicted if an owner needs the room."


def _loan(loan: lending.IdleMin) -> str:
    idle = f"It leaves {units.shown(loan.resource, loan.idle)} of its {loan.resource} min idle"
    if not loan.borrowers:
        return f"{idle}, and no quota borrows that."
    named = [f"{name} ({units.shown(loan.resource, amount)})" for name, amount in loan.borrowers.items()]
    return f"{idle}. Borrowers: {first_few(named, _MOST_NAMES)}."
