"""What applies to the pods of a namespace."""

from collections.abc import Iterator

from coloc.admission import fallback, isolation
from coloc.admission.classify import PodClass, is_batch_namespace
from coloc.admission.policy import NamespacePolicy
from coloc.errors import BadInput, quoted
from coloc.kube.kinds import NAMESPACES
from coloc.kube.objects import Json, Object
from coloc.kube.platforms import is_system_namespace
from coloc.names import CLASS, ISOLATION, MAX_WAIT
from coloc_plugin.output import Problem, Section
from coloc_plugin.session import Session
from coloc_plugin.views import namespace_policy, waiting_pods
from coloc_plugin.views.migration.loans import open_loans
from coloc_plugin.views.quota import drawing, native
from coloc_plugin.views.quota.reads import QuotaReader


def sections(session: Session, name: str) -> list[Section]:
    around = namespace_policy.policy(session, session.api.get(NAMESPACES, name))
    reader = QuotaReader(session)
    return [
        _defaults(session, around),
        _elastic_quota(session, reader, name),
        native.section(around.quotas, reader.objects),
        open_loans(around.quotas),
        waiting_pods.section(session, *waiting_pods.read(session, [name]), qualified=False),
    ]


def _defaults(session: Session, around: NamespacePolicy) -> Section:
    namespace, config = around.namespace, session.config.admission
    subject, system = f"namespace/{namespace.name}", is_system_namespace(namespace.name)
    batch = is_batch_namespace(namespace) and not system
    data: Json = {"class": PodClass.BATCH if batch else PodClass.SERVICE}
    data |= dict.fromkeys(("isolation", "cappedBy", "maxWait", "problem"))
    if system:
        return Section([f"{subject} is a system namespace: coloc never converts its pods."], {"defaults": data})
    if batch:
        lines = [f"{subject} has opted in: its new pods are batch, unless they opt out or are of an excluded kind."]
    else:
        lines = [f"{subject} has not opted in: a pod is ordinary, unless it has the label {CLASS}=batch."]
    try:
        mode = isolation.requested(Object(), namespace, config.isolation)
        wait = fallback.max_wait(Object(), namespace, config)
    except BadInput as error:
        data["problem"] = str(error)
        lines.append(Problem(f"Pods that go by its annotations stay ordinary: {error}."))
        return Section(lines, {"defaults": data})
    obstacle = around.against_yielding() if mode == isolation.YIELDING else ""
    data |= {"isolation": mode, "maxWait": str(wait)}
    if around.unheld:
        data["problem"] = around.why_unheld
        lines.append(Problem(f"Pods that opt in stay ordinary: {around.why_unheld}."))
    elif not obstacle:
        lines.append(f"Batch pods are {mode}, by {_origin(namespace, ISOLATION)}.")
    elif around.asks_for_capped(config):
        data |= {"isolation": isolation.CAPPED, "cappedBy": obstacle}
        lines.append(Problem(f"Batch pods are capped, not {mode}: {quoted(obstacle)} needs native requests or limits."))
    else:
        data["problem"] = f"they cannot be yielding, since {obstacle} needs native requests or limits"
        lines.append(Problem(f"Pods that opt in stay ordinary, unless they ask to be capped: {data['problem']}."))
    waits = "never fall back" if wait.never else f"fall back to ordinary pods after {wait} without idle capacity"
    lines.append(f"They {waits}, by {_origin(namespace, MAX_WAIT)}.")
    if session.config_is_hidden:
        lines.append("That is with the default config. Cannot tell whether this cluster's differs.")
    lines += unconverted(session)
    return Section(lines, {"defaults": data})


def unconverted(session: Session) -> Iterator[str]:
    """Why no pod becomes batch at present, if none does."""
    if session.controller_is_idle:
        yield Problem(f"The controller is {session.controller_state}, so new pods stay ordinary for now.")
    elif not session.config.capacity.enabled:
        yield Problem("capacity.enabled is false, so new pods stay ordinary.")


def _origin(namespace: Object, key: str) -> str:
    return f"its annotation {key}" if key in namespace.annotations else "the cluster's default"


def _elastic_quota(session: Session, reader: QuotaReader, namespace: str) -> Section:
    leaf = reader.tree.of_namespace.get(namespace)
    if leaf is None:
        hidden = any("elasticquotas" in lack for lack in session.missing)
        lines = [] if hidden else ["It has no ElasticQuota, so coloc does not gate its pods."]
        return Section(lines, {"elasticQuota": None, "quotas": []})
    path = [reader.states[quota.name] for quota in leaf.path()][::-1]
    how = ", which selects it by its labels" if namespace in leaf.selected else ""
    lines = [f"Its pods count against elasticquota/{leaf.name}{how}.", *drawing.lines(path), *drawing.problems(path)]
    quotas = drawing.data(path)
    data = {"elasticQuota": quotas[-1], "quotas": quotas, "source": reader.source}
    return Section([*lines, reader.caveat] if reader.caveat else lines, data)
