"""`troyes cards`: print the built-in card set, or check an edited one."""

from pathlib import Path
from typing import Annotated

import typer

from app import rules
from app.cli.failure import fail


def cards(
    file: Annotated[Path | None, typer.Argument(help="An edited card set to check.")] = None,
) -> None:
    """Print the built-in card set as a file to edit, or check FILE and show what differs."""
    if file is None:
        print(rules.write_card_set(rules.BUILT_IN), end="")
        return
    differences = rules.differences(open_card_set(file))
    print(f"The card set is valid. Numbers that differ from the built-in set: {len(differences)}")
    print_differences(differences)


def print_differences(differences: list[rules.Difference]) -> None:
    for each in differences:
        print(f"  {each.card}: {each.field} is {_shown(each.value)}, not {_shown(each.built_in)}")


def open_card_set(file: Path) -> rules.CardSet:
    try:
        with file.open("rb") as stream:
            return rules.read_card_set(stream.read(rules.MOST_CARD_SET_BYTES + 1))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except rules.CardSetError as error:
        fail(f"{file}: {error}")


def _shown(value: int | str | tuple[int | str, ...]) -> str:
    return " and ".join(map(str, value)) if isinstance(value, tuple) else str(value)
