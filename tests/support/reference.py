"""Prints `docs/reference.md`, from the names in the code and their meanings in `reference.yaml`.

A name with no meaning is an error, and so is a meaning for a name that the code lacks.
"""

import ast
import re
import tempfile
from pathlib import Path

import click
import msgspec
import yaml
from prometheus_client import ProcessCollector

from coloc.api import Api, Flags
from coloc.config import Config
from coloc.config.values import Labels
from coloc.kube.quantity import Duration
from coloc.volumes.claims import GROUP_BY, MARKERS, SETTINGS
from coloc.volumes.growth import WARNINGS
from coloc_controller import main as controller
from coloc_controller.runtime.config_file import ConfigFile
from coloc_controller.runtime.manager import Manager
from coloc_plugin import flags
from coloc_plugin.cli import coloc
from tests.support.chart import CHART, ROOT

MEANINGS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
_SOURCE = [path for folder in ("coloc", "controller", "plugin") for path in sorted((ROOT / folder).rglob("*.py"))]
_CONNECTION = flags.connection(click.Command("any")).params
_EVENT_METHODS = ("normal", "warning", "tell")
_REASON = re.compile(r"[A-Z][a-z]\w+")


def reference(meanings=MEANINGS):
    parts = [
        "# Reference",
        "[Commands](#commands), [config](#config), [labels and annotations](#labels-and-annotations), "
        "[metrics](#metrics) and [Events](#events). `make manifests` generates this page.",
        "## Commands",
        "Every command takes kubectl's connection flags, before its name or after it: "
        + ", ".join(f"`{each.opts[-1]}`" for each in _CONNECTION)
        + ". It exits with 0, with 1 on a failure, and with 2 if it cannot make sense of its flags.",
        *_commands(coloc, "kubectl coloc"),
        *_commands(controller.main, "coloc-controller"),
        "## Config",
        "The controller's config file is YAML or JSON. Every key is optional, and an unknown one is an error. "
        "The chart takes each key as a value of the same name. "
        "Before you set a capability's `enabled` to false, read "
        "[how to switch it off](install.md#switching-a-capability-off).",
        *_config_tables(meanings["config"]),
        "## Labels and annotations",
        "Extended resources, scheduling gates and finalizers are here too.",
        *_name_tables(meanings["names"]),
        "## Metrics",
        "Each replica serves `/metrics` on port 8080. Series that name a namespace, quota, claim or node take "
        "[a token](security.md#who-can-read-what). The chart has [alerts](install.md#alerts) for them.",
        *_metric_tables(meanings["metrics"]),
        "## Events",
        *_event_tables(meanings["events"]),
    ]
    return "\n\n".join(parts) + "\n"


def _config_tables(groups):
    defaults = dict(_defaults(Config()))
    _check({key for group in groups.values() for key in group}, needed=defaults, known=defaults)
    for heading, group in groups.items():
        yield f"### {heading} settings"
        rows = ((_code(key), _code(defaults[key]), meaning) for key, meaning in group.items())
        yield _table(("Key", "Default", "Meaning"), rows)


def _name_tables(groups):
    names = _names()
    _check({row[0] for group in groups.values() for row in group}, needed=names, known=names)
    for heading, group in groups.items():
        yield f"### {heading}"
        yield _table(("Name", "What it is", "Set by", "Meaning"), ((_code(name), *rest) for name, *rest in group))


def _metric_tables(groups):
    metrics = dict(_metrics())
    _check({name for group in groups.values() for name in group}, needed=metrics, known=metrics)
    for heading, group in groups.items():
        yield f"### {heading} metrics"
        rows = ((_code(name), *metrics[name], meaning) for name, meaning in group.items())
        yield _table(("Metric", "Type", "Labels", "Meaning"), rows)


def _event_tables(groups):
    """A reason can reach an Event by ways that no search follows, so a documented one only has to be in the source."""
    nodes = [node for path in _SOURCE for node in ast.walk(ast.parse(path.read_text()))]
    documented = {row[0] for group in groups.values() for row in group}
    _check(documented, needed={*reported_reasons(nodes), *WARNINGS.values()}, known=_possible_reasons(nodes))
    for heading, group in groups.items():
        yield f"### {heading} Events"
        yield _table(("Reason", "Type", "On", "Meaning"), ((_code(reason), *rest) for reason, *rest in group))


def _check(documented, needed, known):
    missing, unknown = sorted(set(needed) - documented), sorted(documented - set(known))
    assert not missing, f"tests/support/reference.yaml has no meaning for {missing}"
    assert not unknown, f"tests/support/reference.yaml explains {unknown}, which the code lacks"


def _code(text):
    return text and f"`{text}`"


def _table(headers, rows):
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _commands(command, name):
    context = click.Context(command, info_name=name)
    shared = {each.name for each in _CONNECTION} if name.startswith("kubectl") else set()
    options = [each for each in command.params if isinstance(each, click.Option) and each.name not in shared]
    if command is not coloc:
        yield f"### `{' '.join([name, *command.collect_usage_pieces(context)[1:]])}`"
        yield command.get_short_help_str(200)
        if rows := list(filter(None, (each.get_help_record(context) for each in options))):
            yield _table(("Flag", "Meaning"), ((f"`{flag}`", meaning) for flag, meaning in rows))
    for each in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _commands(command.get_command(context, each), f"{name} {each}")


def _defaults(section, prefix=""):
    """Each config key, with its default as one would write it, or "" if it is unset."""
    for field in msgspec.structs.fields(section):
        key, value = prefix + field.encode_name, getattr(section, field.name)
        if isinstance(value, msgspec.Struct):
            yield from _defaults(value, f"{key}.")
        elif isinstance(value, Duration | str):
            yield key, str(value)
        elif isinstance(value, Labels) or value in (None, (), {}):
            yield key, ""
        else:
            yield key, msgspec.json.encode(value).decode()


def _names():
    files = [*_SOURCE, *(CHART / "templates").iterdir()]
    found = {name for path in files for name in re.findall(r'"(coloc\.dev/[a-z-]+)"', path.read_text())}
    return {*found, *SETTINGS, *MARKERS, GROUP_BY}


def _metrics():
    """The type and labels of each metric that a controller with every capability registers. It is never started."""
    with tempfile.NamedTemporaryFile() as empty:
        manager = Manager(Api(Flags(kubeconfig=empty.name, server="https://127.0.0.1:1")), ConfigFile(None))
    controller._add_capabilities(manager)
    for collector in manager.registry._collector_to_names:
        for family in () if isinstance(collector, ProcessCollector) else collector.collect():
            # A custom collector names its labels on each family.
            labels = (family if hasattr(family, "_labelnames") else collector)._labelnames
            suffix = "_total" if family.type == "counter" else ""
            yield family.name + suffix, (family.type, ", ".join(map(_code, labels)))


def reported_reasons(nodes):
    """The reasons that are passed to an Event method as a literal, a constant or an enum member."""
    constants = dict(_constants(nodes))

    def texts(argument):
        match argument:
            case ast.Constant(value=str(text)):
                return [text]
            case ast.IfExp(body=one, orelse=other):
                return texts(one) + texts(other)
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in constants:
                return [constants[name]]
        return []

    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _EVENT_METHODS]
    arguments = [each for call in calls for each in (*call.args, *(keyword.value for keyword in call.keywords))]
    return {text for argument in arguments for text in texts(argument) if _REASON.fullmatch(text)}


def _constants(nodes):
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=str(text))) if name.isupper():
                yield name, text


def _possible_reasons(nodes):
    """Every string in the source that looks like a reason, also as the end of one such as f"Batch{reason}"."""
    words, prefixes = set(), {""}
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)) if re.fullmatch(r"[A-Z]\w+", text):
                words.add(text)
            case ast.JoinedStr(values=[ast.Constant(value=prefix), ast.FormattedValue()]) if _REASON.fullmatch(prefix):
                prefixes.add(prefix)
    return {prefix + word for prefix in prefixes for word in words}


if __name__ == "__main__":
    print(reference(), end="")
