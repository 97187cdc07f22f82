"""The `aftermeet` command: its subcommands, and how an error ends it."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from aftermeet.services.interpreter import tuned_for_long_work
from aftermeet_agents.domain.errors import AftermeetError

with tuned_for_long_work():
    from aftermeet.cli import access, connect, decisions, library, memory, outreach, plans, replies, rooms, rules, team
    from aftermeet.cli.ask import ask
    from aftermeet.cli.output import complain, show
    from aftermeet.cli.serve import serve

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
cli.command()(serve)
cli.command()(ask)
cli.add_typer(plans.commands)
cli.add_typer(decisions.commands)
cli.add_typer(connect.commands)
cli.add_typer(team.commands)
library.guidelines.command()(rules.rules)
cli.add_typer(library.guidelines, name="guidelines")
cli.add_typer(library.people, name="people")
cli.add_typer(rooms.commands, name="rooms")
cli.add_typer(memory.commands, name="memory")
cli.add_typer(outreach.commands, name="outreach")
cli.add_typer(replies.commands, name="replies")
cli.add_typer(access.tokens, name="tokens")
cli.command()(library.samples)


@cli.callback(invoke_without_command=True)
def aftermeet(context: typer.Context, show_version: Annotated[bool, typer.Option("--version")] = False) -> None:
    """Turn a meeting transcript into approved events, to-dos and emails. With no command, open the dashboard."""
    if show_version:
        show(version("aftermeet"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get a code page that has no Korean.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        cli(arguments, prog_name="aftermeet")
    except AftermeetError as error:
        sys.exit(complain(error, as_json="--json" in arguments))
