"""What else in the cluster works against coloc: pvc-autoresizer, the autoscalers and the descheduler."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

import msgspec

from coloc import documents
from coloc.api import NotFound, discovery
from coloc.capacity.offer import parse_policy, parse_threshold
from coloc.errors import BadInput
from coloc.kube.autoscalers import NODE_POOLS
from coloc.kube.jobs import CRON_JOBS
from coloc.kube.kinds import CONFIG_MAPS, DEPLOYMENTS, Kind
from coloc.kube.objects import NONE, Metadata, Object, Part
from coloc.kube.selectors import Selector
from coloc.names import BATCH, CLASS, LENDING, OFFER, POLICY, PRESSURE, THRESHOLD, VACATE
from coloc.protection.state import PROTECTION
from coloc.quota.reads import elastic_quotas
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session

T = TypeVar("T")

_TRUE = ("", "1", "t", "true")  # As Go reads a boolean flag.
# The descheduler's plugins that evict batch pods. The last takes one Job's pods for duplicates.
_BALANCERS = {"LowNodeUtilization", "HighNodeUtilization", "RemoveDuplicates"}
_CURE = (
    "add this to the args of DefaultEvictor, in each profile's pluginConfig: "
    f"labelSelector: {{matchExpressions: [{{key: {CLASS}, operator: NotIn, values: [batch]}}]}}"
)
_RECORDS = {OFFER, PRESSURE, PROTECTION, VACATE}  # Of one node's state, so true of no new node.
_PARSERS = dict.fromkeys(THRESHOLD.values(), parse_threshold) | dict.fromkeys(POLICY.values(), parse_policy)


class _Container(Part, frozen=True):
    image: str = ""
    command: tuple[str, ...] = ()
    args: tuple[str, ...] = ()


class _Volume(Part, frozen=True):
    config_map: Metadata | None = None  # Its name is optional.


class _WorkloadSpec(Part, frozen=True):
    """The `spec` of a workload, or of a template at any depth within it."""

    replicas: int = 1
    suspend: bool = False
    job_template: "Workload | None" = None
    template: "Workload | None" = None
    containers: tuple[_Container, ...] = ()
    volumes: tuple[_Volume, ...] = ()


class Workload(Object, frozen=True):
    """A Deployment, CronJob or Job, with enough to tell what it runs."""

    spec: _WorkloadSpec = _WorkloadSpec()

    @property
    def pod_template(self) -> "Workload":
        inner = self.spec.job_template or self.spec.template
        return inner.pod_template if inner else self

    @property
    def words(self) -> list[str]:
        """Of its command lines. Split at spaces too, since a shell may start the program."""
        containers = self.pod_template.spec.containers
        return [word for each in containers for text in (*each.command, *each.args) for word in text.split()]

    def runs(self, program: str) -> bool:
        """By name or image: a mirror may rename an image, and a Helm release its Deployment."""
        names = [self.name, *(container.image for container in self.pod_template.spec.containers)]
        return self.spec.replicas > 0 and not self.spec.suspend and any(program in name for name in names)


_DEPLOYMENTS = DEPLOYMENTS.into(Workload)
_CRON_JOBS = CRON_JOBS.into(Workload)


def _running(session: Session, program: str, kind: Kind[Workload] = _DEPLOYMENTS) -> dict[str, Workload]:
    """By NAMESPACE/NAME."""
    return {"/".join(each.key): each for each in session.cluster.list(kind) if each.runs(program)}


def autoresizer(session: Session) -> Iterator[Finding]:
    if not session.config.volumes.enabled:
        return
    if found := _running(session, "pvc-autoresizer"):
        yield warning(
            f"deployment {some(found)} acts on the same annotations, so a volume could grow twice",
            "remove it, or set the chart value volumes.enabled=false",
        )
    else:
        yield ok("not in this cluster")


def cluster_autoscaler(session: Session) -> Iterator[Finding]:
    """Whether it can still tell that node groups are alike.

    It compares the capacity of their nodes, in which batch resources always differ. Ignoring coloc's label does not
    mend that. Only `--balancing-label` does, since it replaces every other comparison.
    """
    if not session.config.capacity.enabled:
        return
    found = _running(session, "cluster-autoscaler")
    defeated = {name: each.words for name, each in found.items() if _balances_by_capacity(each.words)}
    for name, words in defeated.items():
        fix = "add --balancing-label=KEY, for a node label whose value is the same in groups that are alike"
        if _values(words, "--balancing-ignore-label"):
            fix += "; remove --balancing-ignore-label, which cannot go with it"
        yield warning(
            f"deployment {name} has --balance-similar-node-groups, but batch resources make all groups look different",
            fix,
        )
    if not found:
        yield ok("no Deployment runs it; the flags of one that a provider runs cannot be seen")
    elif not defeated:
        yield ok("coloc does not upset its balancing of node groups")


def _balances_by_capacity(words: Sequence[str]) -> bool:
    switches = _values(words, "--balance-similar-node-groups")
    return bool(switches) and switches[-1].lower() in _TRUE and not _values(words, "--balancing-label")


def _values(words: Sequence[str], flag: str) -> list[str]:
    """What follows `=`, each time that the flag is given."""
    return [value for name, _, value in (word.partition("=") for word in words) if name == flag]


class _PluginArgs(Part, frozen=True):
    label_selector: Selector | None = None


class _PluginConfig(Part, frozen=True):
    name: str = ""
    args: _PluginArgs | None = None


class _PluginSet(Part, frozen=True):
    enabled: tuple[str, ...] | None = None


class _Profile(Part, frozen=True):
    plugin_config: tuple[_PluginConfig, ...] | None = None
    plugins: dict[str, _PluginSet | None] = {}

    @property
    def against_batch(self) -> set[str]:
        """The plugins that evict batch pods."""
        evictors = (each.args for each in self.plugin_config or () if each.name == "DefaultEvictor" and each.args)
        if any(args.label_selector and not args.label_selector.matches({CLASS: "batch"}) for args in evictors):
            return set()
        return _BALANCERS & {name for point in self.plugins.values() if point for name in point.enabled or ()}


class _DeschedulerPolicy(Part, frozen=True):
    profiles: tuple[_Profile, ...]


def descheduler(session: Session) -> Iterator[Finding]:
    """To relieve a node it evicts the lowest priority first, until the node's requests have fallen.

    Batch pods free no request, so all of them go.
    """
    if not session.config.capacity.enabled:
        return
    found = False
    for kind in _DEPLOYMENTS, _CRON_JOBS:
        for name, workload in _running(session, "descheduler", kind).items():
            # An operator that only installs it has no policy.
            if any(word.startswith("--policy-config-file") for word in workload.words):
                found = True
                yield _judge(f"{kind.kind.lower()} {name}", _policy_of(session, workload))
    if not found:
        yield ok("not in this cluster")


def _judge(subject: str, found: tuple[str, _DeschedulerPolicy] | None) -> Finding:
    if found is None:
        return warning(
            f"{subject} may evict every batch pod of a node: no ConfigMap of it has a readable policy", _CURE
        )
    name, policy = found
    if plugins := {plugin for profile in policy.profiles for plugin in profile.against_batch}:
        return warning(
            f"with {some(plugins)}, {subject} can evict every batch pod of a node, and each loses its progress",
            f"in configmap {name}, or in its chart's value deschedulerPolicy, {_CURE}",
        )
    return ok(f"{subject} does not balance batch pods")


def _policy_of(session: Session, workload: Workload) -> tuple[str, _DeschedulerPolicy] | None:
    """With the ConfigMap that it is in."""
    names = [volume.config_map.name for volume in workload.pod_template.spec.volumes if volume.config_map]
    for name in names:
        config_map = session.api.find(CONFIG_MAPS, name, workload.namespace)
        if config_map is None:
            continue
        for key, text in config_map.data.items():
            try:
                policy = msgspec.convert(documents.load_all(text, key)[0], _DeschedulerPolicy)
            except (BadInput, IndexError, msgspec.ValidationError):
                continue  # Some other file.
            return f"{workload.namespace}/{name}", policy
    return None


class _OverlaySpec(Part, frozen=True):
    capacity: Mapping[str, str | int] = NONE


class _NodeOverlay(Object, frozen=True):
    """What an admin tells Karpenter about instance types."""

    spec: _OverlaySpec = _OverlaySpec()


class _PoolRequirement(Part, frozen=True):
    """A requirement of a NodePool's, which becomes a label of its nodes."""

    key: str
    operator: str


class _PoolTemplateSpec(Part, frozen=True):
    requirements: tuple[_PoolRequirement, ...] = ()


class _PoolTemplate(Object, frozen=True):
    """What a NodePool's nodes start with."""

    spec: _PoolTemplateSpec = _PoolTemplateSpec()

    @property
    def label_keys(self) -> set[str]:
        required = (rule.key for rule in self.spec.requirements if rule.operator != "DoesNotExist")
        return {*self.labels, *required}


class _TemplatedPoolSpec(Part, frozen=True):
    template: _PoolTemplate = _PoolTemplate()
    limits: Mapping[str, str | int] = NONE


class _TemplatedPool(Object, frozen=True):
    """A NodePool, with what it gives its nodes."""

    spec: _TemplatedPoolSpec = _TemplatedPoolSpec()


_OVERLAYS = Kind("karpenter.sh/v1alpha1", "NodeOverlay", "nodeoverlays", _NodeOverlay, namespaced=False)


def karpenter(session: Session) -> Iterator[Finding]:
    if "karpenter.sh" not in discovery.groups(session.api):
        yield ok("not in this cluster")
        return
    sound = True
    # One at a time, so that a forbidden list does not cost the earlier ones.
    for finding in _karpenter_warnings(session):
        sound = False
        yield finding
    if sound:
        yield ok("no NodePool or NodeOverlay works against coloc")


def _karpenter_warnings(session: Session) -> Iterator[Finding]:
    capacity, quota = session.config.capacity, session.config.quota
    if capacity.enabled:
        if not capacity.karpenter.enabled:
            yield warning(
                "coloc does not read Karpenter's objects, so batch pods can hold up node upgrades and consolidation",
                "set the chart value capacity.karpenter.enabled=true",
            )
        for overlay in _listed(session, _OVERLAYS):
            yield from _of_overlay(overlay)
        for pool in _listed(session, NODE_POOLS.into(_TemplatedPool)):
            yield from _of_pool(pool)
    if quota.enabled and not quota.fixed_pool and elastic_quotas(session.api):
        yield warning(
            "ElasticQuotas share only the nodes that exist, and Karpenter buys none for a pod at their gate",
            "say how large the cluster may grow, with the chart value quota.pool",
        )


def _listed(session: Session, kind: Kind[T]) -> list[T]:
    try:
        return session.cluster.list(kind)
    except NotFound:  # Older releases have no overlays.
        return []


def _of_overlay(overlay: _NodeOverlay) -> Iterator[Finding]:
    if added := overlay.spec.capacity.keys() & BATCH.values():
        yield warning(
            f"nodeoverlay/{overlay.name} adds {some(added)}, which a new node does not have, "
            "so Karpenter can buy nodes that batch pods cannot use",
            "remove that from spec.capacity; a pod that should get a node needs coloc.dev/max-wait",
        )


def _of_pool(pool: _TemplatedPool) -> Iterator[Finding]:
    subject, template = f"nodepool/{pool.name}", pool.spec.template
    if LENDING in template.label_keys:
        yield warning(
            f"{subject} gives its nodes the label {LENDING}, so they look open to batch pods when they are not",
            "remove it from spec.template; coloc sets it, and capacity.nodeSelector chooses the nodes that lend",
        )
    if copied := template.annotations.keys() & _RECORDS:
        yield warning(
            f"{subject} gives its nodes {some(copied)}, which coloc would take for its own record",
            "remove that from spec.template.metadata.annotations",
        )
    for key in sorted(template.annotations.keys() & _PARSERS):
        try:
            _PARSERS[key](template.annotations[key])
        except BadInput as error:
            yield warning(
                f"the nodes of {subject} lend nothing: {key}: {error}",
                "correct it in spec.template.metadata.annotations",
            )
    if limited := pool.spec.limits.keys() & BATCH.values():
        yield warning(
            f"{subject} has a limit on {some(limited)}, so what its nodes lend can keep it from growing for services",
            "remove that from spec.limits, and cap batch work with a ResourceQuota",
        )
