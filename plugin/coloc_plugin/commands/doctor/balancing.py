"""Whether the Cluster Autoscaler can still tell that node groups are alike.

It compares the capacity of their nodes, in which batch resources always differ. Ignoring coloc's label does not mend
that. Only `--balancing-label` does, since it replaces every other comparison.
"""

from collections.abc import Iterator, Sequence

from coloc_plugin.commands.doctor import deployments
from coloc_plugin.commands.doctor.finding import Finding, ok, warning
from coloc_plugin.session import Session

_TRUE = ("", "1", "t", "true")  # As Go reads a boolean flag.


def node_groups(session: Session) -> Iterator[Finding]:
    if not session.config.capacity.enabled:
        return
    found = deployments.running(session, "cluster-autoscaler")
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
