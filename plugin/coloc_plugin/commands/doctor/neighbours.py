"""What else in the cluster works against coloc."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

import msgspec

from coloc import documents
from coloc.api import NotFound
from coloc.capacity.offer import parse_policy, parse_threshold
from coloc.errors import BadInput
from coloc.kube.autoscalers import NODE_POOLS
from coloc.kube.kinds import CONFIG_MAPS, DEPLOYMENTS, Kind
from coloc.kube.objects import NONE, Metadata, Named, Object, Part
from coloc.kube.selectors import Selector
from coloc.names import BATCH, CLASS, LENDING, OFFER, POLICY, PRESSURE, THRESHOLD, VACATE
from coloc.protection.state import PROTECTION
from coloc.quota.reads import elastic_quotas
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session

# Finds other programs in the cluster by their Deployments and CronJobs.


class _Program(Part, frozen=True):
    """A container, with only what it runs."""

    image: str = ""
    command: tuple[str, ...] = ()
    args: tuple[str, ...] = ()


class _MountedVolume(Part, frozen=True):
    """A pod's volume, with only the ConfigMap that it is made of."""

    config_map: Metadata | None = None  # Its name is optional.


class _ProgramSpec(Part, frozen=True):
    """The `spec` of a workload, or of a template at any depth within it."""

    replicas: int = 1
    suspend: bool = False
    job_template: "ProgramWorkload | None" = None
    template: "ProgramWorkload | None" = None
    containers: tuple[_Program, ...] = ()
    volumes: tuple[_MountedVolume, ...] = ()

    @property
    def of_pod(self) -> "_ProgramSpec":
        inner = self.job_template or self.template
        return inner.spec.of_pod if inner else self


class ProgramWorkload(Object, frozen=True):
    """A Deployment or a CronJob, with enough to tell which program it runs."""

    spec: _ProgramSpec = _ProgramSpec()

    @property
    def known_as(self) -> list[str]:
        """A mirror may rename an image, and a Helm release its Deployment."""
        return [self.name, *(container.image for container in self.spec.of_pod.containers)]

    @property
    def words(self) -> list[str]:
        """Split at spaces too, since a shell may start the program."""
        containers = self.spec.of_pod.containers
        return [word for each in containers for text in (*each.command, *each.args) for word in text.split()]

    @property
    def config_maps(self) -> list[str]:
        return [volume.config_map.name for volume in self.spec.of_pod.volumes if volume.config_map]


DEPLOYED = DEPLOYMENTS.into(ProgramWorkload)
SCHEDULED = Kind("batch/v1", "CronJob", "cronjobs", ProgramWorkload)


def workloads(session: Session, kind: Kind[ProgramWorkload], program: str) -> list[ProgramWorkload]:
    active = (each for each in session.api.list(kind) if each.spec.replicas and not each.spec.suspend)
    return [each for each in active if any(program in name for name in each.known_as)]


def running(session: Session, program: str) -> dict[str, list[str]]:
    """The command line of each Deployment that runs the program, by NAMESPACE/NAME."""
    return {"/".join(each.key): each.words for each in workloads(session, DEPLOYED, program)}


def autoresizer(session: Session) -> Iterator[Finding]:
    if not session.config.volumes.enabled:
        return
    if found := running(session, "pvc-autoresizer"):
        yield warning(
            f"deployment {some(found)} acts on the same annotations, so a volume could grow twice",
            "remove it, or set the chart value volumes.enabled=false",
        )
    else:
        yield ok("not in this cluster")


# Whether the Cluster Autoscaler can still tell that node groups are alike.
#
# It compares the capacity of their nodes, in which batch resources always differ. Ignoring coloc's label does not mend
# that. Only `--balancing-label` does, since it replaces every other comparison.


_TRUE = ("", "1", "t", "true")  # As Go reads a boolean flag.


def node_groups(session: Session) -> Iterator[Finding]:
    if not session.config.capacity.enabled:
        return
    found = running(session, "cluster-autoscaler")
    defeated = {name: words for name, words in found.items() if _balances_by_capacity(words)}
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


# Whether the descheduler evicts batch pods.
#
# To relieve a node it evicts the lowest priority first, until the node's requests have fallen. Batch pods free no
# request, so all of them go, at a cost to their Jobs' retries.


_BALANCERS = {
    "LowNodeUtilization",
    "HighNodeUtilization",
    "RemoveDuplicates",
}  # The last takes one Job's pods for such.
_CURE = (
    "add this to the args of DefaultEvictor, in each profile's pluginConfig: "
    f"labelSelector: {{matchExpressions: [{{key: {CLASS}, operator: NotIn, values: [batch]}}]}}"
)


class _PluginArgs(Part, frozen=True):
    """A plugin's `args`, with only the pods that it may evict."""

    label_selector: Selector | None = None


class _PluginConfig(Part, frozen=True):
    """An entry of a profile's `pluginConfig`."""

    name: str = ""
    args: _PluginArgs | None = None


class _PluginSet(Part, frozen=True):
    """The plugins at one extension point."""

    enabled: tuple[str, ...] | None = None


class _Profile(Part, frozen=True):
    """A profile of a DeschedulerPolicy."""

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
    """The descheduler's policy file."""

    profiles: tuple[_Profile, ...]


def policy(session: Session) -> Iterator[Finding]:
    if not session.config.capacity.enabled:
        return
    found = False
    for kind in DEPLOYED, SCHEDULED:
        for workload in workloads(session, kind, "descheduler"):
            # An operator that only installs it has no policy.
            if any(word.startswith("--policy-config-file") for word in workload.words):
                found = True
                yield _judge(f"{kind.kind.lower()} {'/'.join(workload.key)}", _policy_of(session, workload))
    if not found:
        yield ok("not in this cluster")


def _judge(subject: str, found: tuple[str, _DeschedulerPolicy] | None) -> Finding:
    if found is None:
        return warning(
            f"{subject} may evict every batch pod of a node: no ConfigMap of it has a readable policy", _CURE
        )
    name, read = found
    if plugins := {plugin for profile in read.profiles for plugin in profile.against_batch}:
        return warning(
            f"with {some(plugins)}, {subject} can evict every batch pod of a node, and their Jobs pay a retry for each",
            f"in configmap {name}, or in its chart's value deschedulerPolicy, {_CURE}",
        )
    return ok(f"{subject} does not balance batch pods")


def _policy_of(session: Session, workload: ProgramWorkload) -> tuple[str, _DeschedulerPolicy] | None:
    """With the ConfigMap that it is in."""
    for name in workload.config_maps:
        config_map = session.api.find(CONFIG_MAPS, name, workload.namespace)
        if config_map is None:
            continue
        for key, text in config_map.data.items():
            try:
                return f"{workload.namespace}/{name}", msgspec.convert(
                    documents.load_all(text, key)[0], _DeschedulerPolicy
                )
            except (BadInput, IndexError, msgspec.ValidationError):
                continue  # Some other file.
    return None


# The settings of Karpenter's that work against coloc, and the switch that lets coloc work with it.


T = TypeVar("T")

_RECORDS = {OFFER, PRESSURE, PROTECTION, VACATE}  # Of one node's state, so true of no new node.
_PARSERS = dict.fromkeys(THRESHOLD.values(), parse_threshold) | dict.fromkeys(POLICY.values(), parse_policy)


class _ServedGroups(Part, frozen=True):
    """The API server's reply to /apis."""

    groups: tuple[Named, ...]


class _OverlaySpec(Part, frozen=True):
    """A NodeOverlay's `spec`, with only the resources that it adds."""

    capacity: Mapping[str, str | int] = NONE


class _NodeOverlay(Object, frozen=True):
    """What an admin tells Karpenter about instance types."""

    spec: _OverlaySpec = _OverlaySpec()


class _PoolRequirement(Part, frozen=True):
    """A requirement of a NodePool's, which becomes a label of its nodes."""

    key: str
    operator: str


class _PoolTemplateSpec(Part, frozen=True):
    """The `spec` of a NodePool's template."""

    requirements: tuple[_PoolRequirement, ...] = ()


class _PoolTemplate(Object, frozen=True):
    """What a NodePool's nodes start with."""

    spec: _PoolTemplateSpec = _PoolTemplateSpec()

    @property
    def label_keys(self) -> set[str]:
        required = (rule.key for rule in self.spec.requirements if rule.operator != "DoesNotExist")
        return {*self.labels, *required}


class _TemplatedPoolSpec(Part, frozen=True):
    """A NodePool's template and limits."""

    template: _PoolTemplate = _PoolTemplate()
    limits: Mapping[str, str | int] = NONE


class _TemplatedPool(Object, frozen=True):
    """A NodePool, with what it gives its nodes."""

    spec: _TemplatedPoolSpec = _TemplatedPoolSpec()


_OVERLAYS = Kind("karpenter.sh/v1alpha1", "NodeOverlay", "nodeoverlays", _NodeOverlay, namespaced=False)


def settings(session: Session) -> Iterator[Finding]:
    if Named("karpenter.sh") not in session.api.read("/apis", _ServedGroups).groups:
        yield ok("not in this cluster")
        return
    sound = True
    for finding in _warnings(session):  # One at a time, so that a forbidden list does not cost the earlier ones.
        sound = False
        yield finding
    if sound:
        yield ok("no NodePool or NodeOverlay works against coloc")


def _warnings(session: Session) -> Iterator[Finding]:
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
        return session.api.list(kind)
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
