"""`troyes edition`: make a checked card set the next built-in edition."""

from pathlib import Path
from typing import Annotated

import typer

from app import rules
from app.cli.cards import open_card_set, print_differences
from app.cli.failure import fail
from app.rules.cards.files.edition import write_next_edition
from app.rules.cards.numbers import EDITIONS_FOLDER


def edition(
    file: Annotated[Path, typer.Argument(help="A card set that was checked against a box.")],
) -> None:
    """Add FILE's numbers to the program as its next edition, which new games then use."""
    theirs, newest = open_card_set(file), rules.BUILT_IN.edition
    corrected = rules.correct(rules.BUILT_IN, rules.own_numbers(theirs))
    if corrected.mistakes:
        fail(f"{file} does not fit edition {newest}: {corrected.mistakes[0].message}")
    news = rules.own_numbers(corrected.cards)
    if not news:
        fail(f"{file} neither corrects nor confirms anything in edition {newest}.")
    target = Path(str(EDITIONS_FOLDER)) / f"{newest + 1}.toml"
    try:
        with target.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(write_next_edition(corrected.cards))
    except OSError as error:
        fail(f"Cannot write {target}: {error.strerror}.")
    differences = rules.differences(corrected.cards)
    print(f"Wrote edition {newest + 1} to {target}")
    print(f"Numbers confirmed as they were: {len(news) - len(differences)}")
    print(f"Numbers corrected: {len(differences)}")
    print_differences(differences)
