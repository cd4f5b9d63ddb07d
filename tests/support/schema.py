"""The chart's values schema. As a program, it prints `deploy/chart/values.schema.json`.

The config's sections come from `coloc.config`, so that Helm refuses a misspelt key before the controller has to.
"""

import json

from msgspec import inspect

from coloc.config import Config
from coloc.config.sections import MaxWait
from coloc.kube.quantity import Duration
from coloc.names import DNS_LABEL

TEXT, SWITCH, MAP = {"type": "string"}, {"type": "boolean"}, {"type": "object"}
TEXTS = MAP | {"additionalProperties": TEXT}
MAPS = {"type": "array", "items": MAP}
PORT = {"type": "integer", "minimum": 1024, "maximum": 65535}  # A lower one takes root.
DURATION = {"anyOf": [TEXT | {"pattern": r"^(0|([0-9]+(\.[0-9]+)?(ms|s|m|h))+)$"}, {"const": 0}]}


def _only(**properties):
    return MAP | {"properties": properties, "additionalProperties": False}


def _of(kind):
    """Shapes and simple bounds. The controller checks the rest."""
    match kind:
        case inspect.StructType(fields=fields):
            required = [field.encode_name for field in fields if field.required]
            schema = _only(**{field.encode_name: _of(field.type) for field in fields})
            return schema | ({"required": required} if required else {})
        case inspect.UnionType(types=types):
            return {"anyOf": [_of(each) for each in types]}
        case inspect.LiteralType(values=values):
            return {"enum": list(values)}
        case inspect.CollectionType(item_type=item):
            return {"type": "array", "items": _of(item)}
        case inspect.DictType(value_type=value):
            return MAP | {"additionalProperties": _of(value)}
        case inspect.IntType() | inspect.FloatType():
            bounds = {"minimum": kind.ge, "maximum": kind.le, "exclusiveMinimum": kind.gt, "exclusiveMaximum": kind.lt}
            name = "integer" if isinstance(kind, inspect.IntType) else "number"
            quoted = r"^-?[0-9]+$" if name == "integer" else r"^-?[0-9]+(\.[0-9]+)?$"  # As `--set-string` gives it.
            number = {"type": [name, "string"], "pattern": quoted}
            return number | {key: bound for key, bound in bounds.items() if bound is not None}
        case inspect.CustomType(cls=cls) if cls is Duration:
            return DURATION
        case inspect.CustomType(cls=cls) if cls is MaxWait:
            return {"anyOf": [DURATION, {"const": "never"}]}
    return {inspect.StrType: TEXT, inspect.BoolType: SWITCH, inspect.NoneType: {"type": "null"}}.get(type(kind), {})


def values_schema():
    config = _of(inspect.type_info(Config))["properties"]
    webhook = _only(
        url=TEXT | {"pattern": "^(https://[^/?#]+/?)?$"},
        timeoutSeconds={"type": "integer", "minimum": 1, "maximum": 30},
        **config.pop("webhook")["properties"],
    )
    config["operatorAwareResizing"]["properties"]["presets"] = {"type": "array", "items": TEXT}
    schema = _only(
        image=_only(
            repository=TEXT | {"minLength": 1},
            tag={"type": ["string", "integer"]},
            digest=TEXT | {"pattern": "^(sha256:[0-9a-f]{64})?$"},
            pullPolicy={"enum": ["Always", "IfNotPresent", "Never"]},
        ),
        replicas={"type": "integer", "minimum": 0},
        resources=_only(requests=MAP, limits=MAP),
        logLevel={"enum": ["debug", "info", "warning", "error"]},
        priorityClassName=TEXT,
        priorityClass=_only(create=SWITCH),
        hostNetwork=SWITCH,
        ports=_only(webhook=PORT, metrics=PORT),
        readers={"type": "array", "items": TEXT | {"minLength": 1}},
        podSecurityContext=MAP,
        affinity=MAP,
        **dict.fromkeys(("nodeSelector", "podLabels", "podAnnotations"), TEXTS),
        **dict.fromkeys(("imagePullSecrets", "tolerations", "extraEnv", "extraVolumes", "extraVolumeMounts"), MAPS),
        webhook=webhook,
        serviceMonitor=_only(enabled=SWITCH, interval=TEXT, labels=TEXTS),
        alerts=_only(enabled=SWITCH, labels=TEXTS),
        dashboard=_only(
            enabled=SWITCH, namespace=TEXT | {"pattern": f"^{DNS_LABEL}$"}, labels=TEXTS, annotations=TEXTS
        ),
        **config,
        **{"global": MAP},  # Helm adds it when this chart is part of another.
    )
    return json.dumps({"$schema": "http://json-schema.org/draft-07/schema#"} | schema, indent=2) + "\n"


if __name__ == "__main__":
    print(values_schema(), end="")
