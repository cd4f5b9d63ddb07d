"""Completion for `kubectl coloc <TAB>`.

kubectl runs the program `kubectl_complete-coloc` with the words typed so far, and reads the answer in Cobra's format:
a candidate a line, then a colon and a directive. click finds the candidates, by the completers here.
"""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import click
import msgspec
from click.shell_completion import CompletionItem, ShellComplete

from coloc.api import Api
from coloc.api.kubeconfig import context_names
from coloc.errors import ColocError
from coloc.kube.kinds import NAMESPACES, NODES, Kind
from coloc.kube.objects import Object
from coloc_plugin import session
from coloc_plugin.session import connection_flags

Completer = Callable[[click.Context, click.Parameter, str], list[str]]

_TIMEOUT_SECONDS = 3  # The shell hangs meanwhile.
_ONLY_METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json"
_FILES, _NO_SPACE, _NO_FILES = 0, 2, 4
# click would take the word after one of these for its value, which kubectl's users write as --dry-run=server.
OPTIONAL_VALUE_FLAGS = {"--dry-run", "--wait", "--enabled", "--insecure-skip-tls-verify", "--disable-compression"}


def answer(root: click.Group, words: Sequence[str]) -> str:
    *finished, incomplete = words or [""]
    if finished and finished[-1] in OPTIONAL_VALUE_FLAGS:
        finished.pop()
    try:
        items = ShellComplete(root, {}, "kubectl coloc", "").get_completions(finished, incomplete)
    except ColocError:
        items = []  # An error has no place in the middle of a command line.
    if any(item.type == "file" for item in items):
        return f":{_FILES}"
    lines = [f"{item.value}\t{item.help}" if item.help else item.value for item in items if item.value.isprintable()]
    directive = _NO_FILES
    if lines and all(line.endswith("/") for line in lines):
        directive |= _NO_SPACE
    return "\n".join([*lines, f":{directive}"])


class Command(click.Command):
    """A command that offers its long flags only, whether or not they have been given."""

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        if not incomplete.startswith("-"):
            return []
        options = [each for each in self.params if isinstance(each, click.Option) and not each.hidden]
        return [
            CompletionItem(flag, help=option.help)
            for option in options
            for flag in option.opts
            if flag.startswith("--") and flag.startswith(incomplete)
        ]


class Group(Command, click.Group):
    """A group that offers each command with its whole summary, which click would cut short."""

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        items = super().shell_complete(ctx, incomplete)
        for name in self.list_commands(ctx):
            if name.startswith(incomplete) and (command := self.get_command(ctx, name)):
                items.append(CompletionItem(name, help=command.get_short_help_str(80)))
        return items

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        # Only completion gets past an unknown command, and would offer the group's commands after it.
        return name, command or Command(None), rest


def files(_ctx: click.Context, _param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    return [CompletionItem(incomplete, type="file")]


def contexts(ctx: click.Context, _param: click.Parameter, incomplete: str) -> list[str]:
    return [name for name in context_names(connection_flags(ctx)) if name.startswith(incomplete)]


def namespaces(ctx: click.Context, _param: click.Parameter, incomplete: str) -> list[str]:
    return _names(ctx, NAMESPACES, incomplete)


def nodes(ctx: click.Context, _param: click.Parameter, incomplete: str) -> list[str]:
    return _names(ctx, NODES, incomplete)


def objects(types: Sequence[str]) -> Completer:
    """For an argument that takes TYPE/NAME or TYPE NAME."""

    def complete(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
        words = ctx.params.get(param.name or "") or ()
        if words and "/" not in words[0]:
            kind = session.parse_refs(words[:1], types)[0].kind
            return [name for name in _names(ctx, kind, incomplete) if name not in words[1:]]
        written, slash, prefix = incomplete.partition("/")
        if not slash:
            return [f"{name}/" for name in types if name.startswith(incomplete)]
        kind = session.parse_refs([written], types)[0].kind
        return [f"{written}/{name}" for name in _names(ctx, kind, prefix)]

    return complete


class _MetadataList(msgspec.Struct):
    items: list[Object] | None = None


def _names(ctx: click.Context, kind: Kind[Any], prefix: str) -> list[str]:
    api = Api(dataclasses.replace(connection_flags(ctx), request_timeout=_TIMEOUT_SECONDS)).with_options(attempts=1)
    reply = api.call("GET", kind.path(api.namespace), {"resourceVersion": "0"}, accept=_ONLY_METADATA)
    try:
        listed = msgspec.json.decode(reply, type=_MetadataList).items or []
    except msgspec.MsgspecError:
        return []
    return sorted(each.name for each in listed if each.name.startswith(prefix))
