"""The `troyes` command. Each of its commands has a module of its own."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from app.cli.backup import backup, restore
from app.cli.cards import cards
from app.cli.copy_database import copy_database
from app.cli.doctor import doctor
from app.cli.edition import edition
from app.cli.moderation import ban, reports
from app.cli.players import players
from app.cli.ratings import rebuild_ratings
from app.cli.replay import replay
from app.cli.review import review
from app.cli.rooms import rooms
from app.cli.serve import serve
from app.cli.simulate import simulate

main = typer.Typer(
    help="Play the board game Troyes online.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve,
    doctor,
    simulate,
    replay,
    review,
    cards,
    edition,
    rooms,
    players,
    reports,
    ban,
    backup,
    restore,
    copy_database,
    rebuild_ratings,
):
    main.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"troyes {version('troyes')}")
        raise typer.Exit


@main.callback()
def _before_any_command(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the release.")
    ] = False,
) -> None:
    # A name may have letters that the output's encoding lacks, as in any pipe on Windows. And by
    # lines, a closed pipe ends the command quietly, where the last flush would complain.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
