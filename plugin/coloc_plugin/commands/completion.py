"""Completion for `kubectl coloc <TAB>`.

kubectl runs the program `kubectl_complete-coloc` with the words typed so far, and reads the answer in Cobra's format:
a candidate a line, then a colon and a directive. A command that takes TYPE/NAME lists its types in `TYPES`.
"""

import dataclasses
import importlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import click
import msgspec

from coloc.api import Api, Flags
from coloc.api.kubeconfig import context_names
from coloc.errors import ColocError
from coloc.kube.kinds import NAMESPACES, NODES, Kind
from coloc.kube.objects import Object
from coloc_plugin import targets

HELPER = '#!/bin/sh\nexec kubectl-coloc __complete "$@"'

_FILES, _NO_SPACE, _NO_FILES = 0, 2, 4
_SECONDS = 3  # The shell hangs meanwhile.
_ONLY_METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json"
_FILE_OPTIONS = {"--kubeconfig", "--filename", "--certificate-authority"}
_NAMED_BY: dict[str, Kind[Any]] = {"namespace": NAMESPACES, "node_name": NODES, "to": NODES}


@click.command("completion")
def command() -> None:
    """Print the helper through which kubectl completes this plugin.

    \b
    Save it in a folder on PATH:
      kubectl coloc completion > ~/.local/bin/kubectl_complete-coloc
      chmod +x ~/.local/bin/kubectl_complete-coloc
    """
    click.echo(HELPER)


@dataclass
class _Line:
    """What the finished words say."""

    command: click.Command
    arguments: list[str] = field(default_factory=list)
    values: dict[str, list[str]] = field(default_factory=dict)
    awaited: click.Option | None = None

    def read(self, word: str) -> None:
        if self.awaited:
            self.values.setdefault(self.awaited.name or "", []).append(word)
            self.awaited = None
        elif word.startswith("-"):
            flag, value = word.partition("=")[::2] if word.startswith("--") else (word[:2], word[2:].removeprefix("="))
            option = self.option(flag)
            # The value of a flag like --dry-run is optional, and so is never the next word.
            if option and option.to_info_dict()["flag_value"] is None and not option.is_flag:
                self.awaited = option
                if word != flag:
                    self.read(value)
        elif isinstance(self.command, click.Group):
            self.command = self.command.get_command(click.Context(self.command), word) or click.Command(None)
        else:
            self.arguments.append(word)

    @property
    def options(self) -> list[click.Option]:
        return [each for each in self.command.params if isinstance(each, click.Option)]

    def option(self, flag: str) -> click.Option | None:
        return next((option for option in self.options if flag in option.opts), None)

    @property
    def flags(self) -> Flags:
        given: dict[str, Any] = {
            f.name: self.values[f.name][-1] for f in dataclasses.fields(Flags) if f.name in self.values
        }
        given.update(as_groups=tuple(self.values.get("as_groups", ())), request_timeout=_SECONDS)
        return Flags(**given)


def answer(root: click.Group, words: Sequence[str]) -> str:
    *finished, partial = words or [""]
    line = _Line(root)
    for word in finished:
        line.read(word)
    option = line.awaited
    if not option and partial.startswith("-") and "=" in partial:
        flag, _, partial = partial.partition("=")
        option = line.option(flag) or click.Option(["--unknown"])
    try:
        candidates = _values(line, option) if option else _words(line, partial)
        found = [each for each in candidates if each.startswith(partial) and each.replace("\t", "").isprintable()]
    except ColocError:
        found = []  # An error has no place in the middle of a command line.
    directive = _FILES if option and _FILE_OPTIONS & set(option.opts) else _NO_FILES
    if found and all(each.endswith("/") for each in found):
        directive |= _NO_SPACE
    return "\n".join([*found, f":{directive}"])


def _words(line: _Line, partial: str) -> Iterable[str]:
    if partial.startswith("-"):
        shown = (option for option in line.options if not option.hidden)
        return (f"{flag}\t{option.help or ''}" for option in shown for flag in option.opts if flag.startswith("--"))
    if isinstance(group := line.command, click.Group):
        context = click.Context(group)
        named = (
            (name, group.get_command(context, name))
            for name in group.list_commands(context)
            if name.startswith(partial)
        )
        return (f"{name}\t{each.get_short_help_str(80)}" for name, each in named if each)
    first = next((each for each in line.command.params if isinstance(each, click.Argument)), None)
    if first is None:
        return ()
    if first.name in _NAMED_BY:
        return () if line.arguments else _values(line, first)
    return _objects(
        line, getattr(importlib.import_module(f"coloc_plugin.commands.{line.command.name}"), "TYPES", ()), partial
    )


def _objects(line: _Line, types: Sequence[str], partial: str) -> Iterable[str]:
    if line.arguments and "/" not in line.arguments[0]:
        kind = targets.parse(line.arguments[:1], types)[0].kind
        return (name for name in _names(line, kind) if name not in line.arguments[1:])
    written, slash, _ = partial.partition("/")
    if not slash:
        return (f"{name}/" for name in types)
    return (f"{written}/{name}" for name in _names(line, targets.parse([written], types)[0].kind))


def _values(line: _Line, parameter: click.Parameter) -> Iterable[str]:
    if isinstance(parameter.type, click.Choice):
        return map(str, parameter.type.choices)
    if parameter.name == "context":
        return context_names(line.flags)
    return _names(line, _NAMED_BY[parameter.name]) if parameter.name in _NAMED_BY else ()


class _List(msgspec.Struct):
    items: list[Object] | None = None


def _names(line: _Line, kind: Kind[Any]) -> list[str]:
    api = Api(line.flags).but(attempts=1)
    reply = api.call("GET", kind.path(api.namespace), {"resourceVersion": "0"}, accept=_ONLY_METADATA)
    try:
        return sorted(each.name for each in msgspec.json.decode(reply, type=_List).items or ())
    except msgspec.MsgspecError:
        return []
