"""Completion for `kubectl coloc <TAB>`.

kubectl runs the program `kubectl_complete-coloc` with the words typed so far, and reads the answer in Cobra's format:
a candidate a line, then a colon and a directive. The candidates come from `coloc_plugin.completers`.
"""

from collections.abc import Sequence

import click
from click.shell_completion import CompletionItem, ShellComplete

from coloc.errors import ColocError
from coloc_plugin import completion

HELPER = '#!/bin/sh\nexec kubectl-coloc __complete "$@"'

_FILES, _NO_SPACE, _NO_FILES = 0, 2, 4
# click would take the word after one of these for its value, which kubectl's users write as --dry-run=server.
OPTIONAL_VALUE_FLAGS = {"--dry-run", "--wait", "--enabled", "--insecure-skip-tls-verify", "--disable-compression"}


@click.command("completion", cls=completion.Command)
def command() -> None:
    """Print the helper through which kubectl completes this plugin.

    \b
    Save it in a folder on PATH:
      kubectl coloc completion > ~/.local/bin/kubectl_complete-coloc
      chmod +x ~/.local/bin/kubectl_complete-coloc
    """
    click.echo(HELPER)


class _CobraComplete(ShellComplete):
    """click's completion, for words that come as arguments and an answer in Cobra's format."""

    def __init__(self, root: click.Group, words: Sequence[str]) -> None:
        super().__init__(root, {}, "kubectl coloc", "")
        self._words = words or [""]

    def get_completion_args(self) -> tuple[list[str], str]:
        *finished, incomplete = self._words
        if finished and finished[-1] in OPTIONAL_VALUE_FLAGS:
            finished.pop()
        return finished, incomplete

    def format_completion(self, item: CompletionItem) -> str:
        return f"{item.value}\t{item.help}" if item.help else str(item.value)

    def complete(self) -> str:
        try:
            items = self.get_completions(*self.get_completion_args())
        except ColocError:
            items = []  # An error has no place in the middle of a command line.
        if any(item.type == "file" for item in items):
            return f":{_FILES}"
        lines = [self.format_completion(item) for item in items if item.value.isprintable()]
        directive = _NO_FILES
        if lines and all(line.endswith("/") for line in lines):
            directive |= _NO_SPACE
        return "\n".join([*lines, f":{directive}"])


def answer(root: click.Group, words: Sequence[str]) -> str:
    return _CobraComplete(root, words).complete()
