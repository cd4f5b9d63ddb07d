"""Whether the descheduler evicts batch pods.

To relieve a node it evicts the lowest priority first, until the node's requests have fallen. Batch pods free no
request, so all of them go, at a cost to their Jobs' retries.
"""

from collections.abc import Iterator

import msgspec

from coloc import files
from coloc.errors import BadInput
from coloc.kube.kinds import CONFIG_MAPS
from coloc.kube.objects import Part
from coloc.kube.selectors import Selector
from coloc.names import CLASS
from coloc_plugin.commands.doctor import deployments
from coloc_plugin.commands.doctor.finding import Finding, ok, some, warning
from coloc_plugin.session import Session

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
    for kind in deployments.DEPLOYED, deployments.SCHEDULED:
        for workload in deployments.workloads(session, kind, "descheduler"):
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


def _policy_of(session: Session, workload: deployments.ProgramWorkload) -> tuple[str, _DeschedulerPolicy] | None:
    """With the ConfigMap that it is in."""
    for name in workload.config_maps:
        config_map = session.api.find(CONFIG_MAPS, name, workload.namespace)
        if config_map is None:
            continue
        for key, text in config_map.data.items():
            try:
                return f"{workload.namespace}/{name}", msgspec.convert(
                    files.documents(text, key)[0], _DeschedulerPolicy
                )
            except (BadInput, IndexError, msgspec.ValidationError):
                continue  # Some other file.
    return None
