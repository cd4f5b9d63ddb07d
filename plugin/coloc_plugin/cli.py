"""The `kubectl coloc` command group."""

import importlib
import io
import logging
import sys
from typing import Any

import click

from coloc.errors import ColocError
from coloc_plugin import completion, flags
from coloc_plugin.output import escape

# Each is the `command` of the module with its name, imported only when it is needed.
COMMANDS = (
    "report",
    "status",
    "explain",
    "pause",
    "resume",
    "annotate",
    "advertise",
    "quota",
    "migrate",
    "volumes",
    "doctor",
    "release",
    "completion",
    "version",
)
_VALUES = ("true", "false", "none", "client", "server")  # Of the flags whose value is optional.


class _Commands(completion.Group):
    """The root group: it imports each command on demand, and prints coloc's errors with no traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"coloc_plugin.commands.{cmd_name}").command if cmd_name in COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _with_implied_values(self, args))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        return name, command, _with_implied_values(command, rest) if command else rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ColocError as error:
            click.echo("error: " + "\n".join(map(escape, str(error).split("\n"))), err=True)
            ctx.exit(1)


def _with_implied_values(command: click.Command, args: list[str]) -> list[str]:
    """A flag whose value is optional, such as --dry-run, must not take the next word for it, unless that is one."""
    implied: dict[str, object] = {}
    for option in command.params:
        if isinstance(option, click.Option) and not option.is_flag:
            value = option.to_info_dict()["flag_value"]
            if value is not None:
                implied |= dict.fromkeys(option.opts, value)
    words = []
    for word, following in zip(args, [*args[1:], ""], strict=False):
        words.append(f"{word}={implied[word]}" if word in implied and following not in _VALUES else word)
    return words


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@flags.connection
def coloc() -> None:
    """Run batch work on the capacity that services reserve and leave idle."""


def main() -> None:
    logging.basicConfig(format="warning: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every locale has the characters of a bar.
    if sys.argv[1:2] == ["__complete"]:  # Not a command: the words after it are half typed, and not to be run.
        sys.stdin = io.StringIO()  # The shell would hide a credential plugin's prompt, and hang.
        click.echo(completion.answer(coloc, sys.argv[2:]))
    else:
        coloc(prog_name="kubectl coloc")
