"""`kubectl coloc completion`."""

import click

from coloc_plugin import completion

HELPER = '#!/bin/sh\nexec kubectl-coloc __complete "$@"'


@click.command("completion", cls=completion.Command)
def command() -> None:
    """Print the helper through which kubectl completes this plugin.

    \b
    Save it in a folder on PATH:
      kubectl coloc completion > ~/.local/bin/kubectl_complete-coloc
      chmod +x ~/.local/bin/kubectl_complete-coloc
    """
    click.echo(HELPER)
