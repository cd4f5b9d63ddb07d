"""Dynamic resource allocation, served from 1.34: its objects, and which devices a DeviceClass selects."""

import ast
import operator
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Object, Part, Pod, PodClaim

CLASS_PREFIX = "deviceclass.resource.kubernetes.io/"  # With a class's name, the resource that every class has.
_ALL_DEVICES = 32  # The most that one claim can be given.
_EMPTY = msgspec.Raw(b"{}")
_VERSION = "resource.k8s.io/v1"

Term = Callable[[Json], Any]  # From what `described` gives.

# CEL in Python's terms.
_TOKEN = re.compile(r"""'[^'\\\n]*'|"[^"\\\n]*"|//[^\n]*|&&|\|\||[!=<>]=|\w+|\S""", re.A)
_SIGNS = {"&&": "and", "||": "or", "!": "~", "true": "True", "false": "False", "in": "in"}  # `not` binds too loosely.
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, among: item in among,
}
_METHODS: dict[str, Callable[[Any, Any], Any]] = {
    "startsWith": str.startswith,
    "endsWith": str.endswith,
    "contains": str.__contains__,
    "compareTo": lambda one, other: (one > other) - (one < other),
    "isGreaterThan": operator.gt,
    "isLessThan": operator.lt,
}
_FAILURES = (LookupError, TypeError)  # Such as an attribute that the device lacks.


class DeviceAsk(Part, frozen=True):
    """So many devices of one class: a request's `exactly`, or one of its `firstAvailable`."""

    device_class_name: str = ""
    allocation_mode: str = "ExactCount"
    count: int = 1

    @property
    def most(self) -> int:
        return {"ExactCount": self.count, "All": _ALL_DEVICES}.get(self.allocation_mode, 0)


class DeviceRequest(Part, frozen=True):
    exactly: DeviceAsk | None = None
    first_available: tuple[DeviceAsk, ...] = ()


class DeviceRequests(Part, frozen=True):
    requests: tuple[DeviceRequest, ...] = ()


class ResourceClaimSpec(Part, frozen=True):
    """A ResourceClaim's `spec`, which cannot change."""

    devices: DeviceRequests = DeviceRequests()

    def by_class(self) -> Counter[str]:
        """Of alternatives, the largest of each class counts."""
        total: Counter[str] = Counter()
        for request in self.devices.requests:
            worst: Counter[str] = Counter()
            for ask in filter(None, request.first_available or (request.exactly,)):
                worst |= Counter({ask.device_class_name: ask.most})
            total += worst
        return total


class ResourceClaim(Object, frozen=True):
    spec: ResourceClaimSpec = ResourceClaimSpec()


class ResourceClaimTemplateSpec(Part, frozen=True):
    spec: ResourceClaimSpec = ResourceClaimSpec()


class ResourceClaimTemplate(Object, frozen=True):
    spec: ResourceClaimTemplateSpec = ResourceClaimTemplateSpec()


class CelSelector(Part, frozen=True):
    expression: str = ""


class DeviceSelector(Part, frozen=True):
    cel: CelSelector = CelSelector()


class DeviceClassSpec(Part, frozen=True):
    selectors: tuple[DeviceSelector, ...] = ()
    extended_resource_name: str = ""


class DeviceClass(Object, frozen=True):
    spec: DeviceClassSpec = DeviceClassSpec()

    @property
    def resources(self) -> tuple[str, ...]:
        """The names that its devices count under."""
        return tuple(filter(None, (CLASS_PREFIX + self.name, self.spec.extended_resource_name)))


class DeviceTaint(Part, frozen=True):
    effect: str = ""


class Device(Part, frozen=True):
    """One of a slice's devices. What describes it stays JSON, which is a tenth of the size, until a class is tried."""

    name: str = ""
    node_name: str = ""
    attributes: msgspec.Raw = _EMPTY
    capacity: msgspec.Raw = _EMPTY
    allow_multiple_allocations: bool = False
    taints: tuple[DeviceTaint, ...] = ()

    @property
    def tainted(self) -> bool:
        return any(taint.effect in ("NoSchedule", "NoExecute") for taint in self.taints)


class DevicePool(Part, frozen=True):
    """The pool that a slice is part of. Only its slices of the highest generation hold."""

    name: str = ""
    generation: int = 0


class ResourceSliceSpec(Part, frozen=True):
    driver: str = ""
    pool: DevicePool = DevicePool()
    node_name: str = ""
    devices: tuple[Device, ...] = ()


class ResourceSlice(Object, frozen=True):
    spec: ResourceSliceSpec = ResourceSliceSpec()

    @property
    def pool(self) -> str:
        return f"{self.spec.driver}/{self.spec.pool.name}"

    @property
    def nodes(self) -> set[str]:
        """Those that have one of its devices to themselves."""
        return {self.spec.node_name, *(device.node_name for device in self.spec.devices)} - {""}


RESOURCE_CLAIMS = Kind(_VERSION, "ResourceClaim", "resourceclaims", ResourceClaim)
CLAIM_TEMPLATES = Kind(_VERSION, "ResourceClaimTemplate", "resourceclaimtemplates", ResourceClaimTemplate)
DEVICE_CLASSES = Kind(_VERSION, "DeviceClass", "deviceclasses", DeviceClass, namespaced=False)
RESOURCE_SLICES = Kind(_VERSION, "ResourceSlice", "resourceslices", ResourceSlice, namespaced=False)


def claim_name(pod: Pod, entry: PodClaim) -> str:
    """Empty until a claim has been made from its template."""
    made = (each.resource_claim_name for each in pod.status.resource_claim_statuses if each.name == entry.name)
    return entry.resource_claim_name or next(made, "")


def claims_named(pod: Pod) -> list[str]:
    """As NAMESPACE/NAME."""
    return [f"{pod.namespace}/{name}" for entry in pod.spec.resource_claims if (name := claim_name(pod, entry))]


class DeviceTest:
    """One CEL expression, ready to try on devices.

    The common forms of a selector are Python but for a few signs, so Python's parser reads them. Nothing is executed,
    and no form loops or builds a value. The CEL libraries for Python put no bound on time or else on memory, and fail
    on a domain that a device lacks, for which Kubernetes gives an empty map.
    """

    def __init__(self, expression: str) -> None:
        """Raises BadInput if it has any other form."""
        tokens = (token for token in _TOKEN.findall(expression) if not token.startswith("//"))
        # The mark keeps a name from being one of Python's keywords.
        text = " ".join(_SIGNS.get(token, f"{token}_" if token.isidentifier() else token) for token in tokens)
        try:
            self._term = _term(ast.parse(text, mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError, BadInput):
            raise BadInput(f"coloc does not understand the selector {quoted(expression)}") from None

    def passes(self, device: Json) -> bool:
        try:
            return self._term(device) is True
        except (*_FAILURES, RecursionError):
            return False


compiled = lru_cache(maxsize=1024)(DeviceTest)


def described(driver: str, device: Device) -> Json:
    """As an expression sees it: by domain and then by name, where the driver is the default domain."""
    seen: Json = {"attributes": defaultdict(dict), "capacity": defaultdict(dict)}
    for part, text in (("attributes", device.attributes), ("capacity", device.capacity)):
        for key, value in msgspec.json.decode(text).items():
            domain, _, name = key.rpartition("/")
            # An attribute has one field, which is named for its type.
            read = _quantity(value["value"]) if part == "capacity" else next(iter(value.values()), None)
            seen[part][domain or driver][name] = read
    return seen | {"driver": driver, "allowMultipleAllocations": device.allow_multiple_allocations}


def _quantity(text: str) -> int:
    return quantity.amount("cpu", text)  # In thousandths.


def _term(node: ast.expr) -> Term:
    match node:
        case ast.Constant(value):
            return lambda _: value
        case ast.Name("device_"):
            return lambda device: device
        case ast.List(items):
            terms = list(map(_term, items))
            return lambda device: [each(device) for each in terms]
        case ast.Attribute(owner, name):
            return _applied(operator.getitem, owner, ast.Constant(name[:-1]))
        case ast.Subscript(owner, key):
            return _applied(operator.getitem, owner, key)
        case ast.UnaryOp(ast.Invert(), operand):
            return _applied(operator.is_, operand, ast.Constant(False))
        case ast.BoolOp(sign, operands):
            return _joined(list(map(_term, operands)), decisive=isinstance(sign, ast.Or))
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
            return _applied(_COMPARISONS[type(comparison)], left, right)
        case ast.Call(ast.Name("has_"), [ast.Attribute(owner, name)]):
            return _applied(operator.contains, owner, ast.Constant(name[:-1]))
        case ast.Call(ast.Name("quantity_"), [ast.Constant(str(text))]):
            return _term(ast.Constant(_quantity(text)))
        case ast.Call(ast.Attribute(owner, name), [argument]) if name[:-1] in _METHODS:
            return _applied(_METHODS[name[:-1]], owner, argument)
    raise ValueError(type(node))


def _applied(function: Callable[[Any, Any], Any], left: ast.expr, right: ast.expr) -> Term:
    one, other = _term(left), _term(right)
    return lambda device: function(one(device), other(device))


def _joined(terms: list[Term], *, decisive: bool) -> Term:
    """As in CEL, an operand that settles the answer excuses another's failure."""

    def joined(device: Json) -> bool:
        failure = None
        for term in terms:
            try:
                if bool(term(device)) == decisive:
                    return decisive
            except _FAILURES as error:
                failure = error
        if failure:
            raise failure
        return not decisive

    return joined
