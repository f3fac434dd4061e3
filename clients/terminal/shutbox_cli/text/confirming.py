"""Asking before something is deleted."""

import click


def confirm_deletion(question: str) -> None:
    """Raises ClickException on a no, and when nobody is there to answer."""
    try:
        if click.confirm(question, err=True):
            return
    except click.Abort:
        click.echo(err=True)
    raise click.ClickException("Nothing was deleted.")
