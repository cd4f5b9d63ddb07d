"""The three sorts of name that a quota can hold."""

import re

from coloc.names import OBJECT_NAME

_POOLED = re.compile(
    rf"cpu|memory|ephemeral-storage|pods|hugepages-\d{{1,9}}[KMG]i|(?=[^/]*\.){OBJECT_NAME}/\w[-\w.]{{0,62}}", re.A
)
_COUNTED = re.compile(
    rf"count/{OBJECT_NAME}|requests\.storage|persistentvolumeclaims|services(?:\.loadbalancers|\.nodeports)?"
    r"|secrets|configmaps|replicationcontrollers|resourcequotas"
    rf"|{OBJECT_NAME}\.storageclass\.storage\.k8s\.io/(?:requests\.storage|persistentvolumeclaims)"
    rf"|{OBJECT_NAME}\.deviceclass\.resource\.k8s\.io/devices"
)
LIMITS = ("limits.cpu", "limits.memory", "limits.ephemeral-storage")  # Of pods. They take a max, and have no pool.


def is_pooled(name: str) -> bool:
    """Nodes have it and pods request it, so it can be guaranteed and lent."""
    return bool(_POOLED.fullmatch(name)) and not is_counted(name) and not name.startswith(("requests.", "limits."))


def is_counted(name: str) -> bool:
    """Objects or storage, which a managed ResourceQuota enforces."""
    return bool(_COUNTED.fullmatch(name))


def is_known(name: str) -> bool:
    return is_pooled(name) or is_counted(name) or name in LIMITS


def from_quota_key(name: str) -> str:
    """A ResourceQuota's `requests.cpu` is `cpu` here."""
    bare = name.removeprefix("requests.")
    return bare if is_pooled(bare) and not is_counted(name) else name
