"""`troyes replay`: play an exported game again, verify it, and print the standings."""

from pathlib import Path
from typing import Annotated

import typer

from app import rules
from app.cli.failure import fail
from app.records.errors import RecordError
from app.records.luck import count_rolls
from app.records.parsing import MOST_BYTES
from app.records.reading import read_record
from app.records.replay import Replay, facts_in
from app.rooms import place_of


def replay(
    file: Annotated[Path, typer.Argument(help="A game downloaded from its final screen.")],
    seed_hash: Annotated[
        str | None,
        typer.Option(help="The fingerprint that you noted at the table, or its first 8 digits."),
    ] = None,
) -> None:
    """Play an exported game again, check its moves and dice, and print the standings."""
    game = open_record(file)
    if game.source != "verified_file":
        fail(
            f"{file}: The game was played under earlier rules, so this release cannot verify it."
            " The file is intact, and the page at /replay shows it."
        )
    if seed_hash is not None:
        _compare(file, game, "".join(seed_hash.split()).lower())
    rolls = count_rolls(facts_in(game.opening, game.moves))
    print(f"Verified: {len(game.moves)} legal moves. The seed gives all {rolls} dice and the deal.")
    print(f"Seed:    {game.seed!r}{' (a fixed deal, chosen by the host)' * game.fixed_deal}")
    print(f"SHA-256: {game.seed_hash}\n")
    if game.abandoned:
        print("The game was abandoned: these are the VP at that point, and nobody won.\n")
    _print_standings(game)


def open_record(file: Path) -> Replay:
    try:
        with file.open("rb") as stream:
            return read_record(stream.read(MOST_BYTES + 1))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except RecordError as error:
        fail(f"{file}: {error}")


def _compare(file: Path, game: Replay, noted: str) -> None:
    if len(noted) < 8:
        fail("Give --seed-hash at least 8 digits of the fingerprint.")
    if not game.seed_hash.startswith(noted):
        fail(f"{file}: The seed's hash is {game.seed_hash}, and not the one that you noted.")


def _print_standings(game: Replay) -> None:
    assert game.result is not None
    scores = dict(enumerate(game.result["scores"]))
    scores |= {line["owner"]: line["total"] for line in game.result["lines"]}
    places = {
        owner: 1 + sum(other > score for other in scores.values())
        for owner, score in scores.items()
    }
    if game.resigned:
        result = rules.Result(tuple(game.result["scores"]), winners=(), lines=())
        places = {seat: place_of(result, game.resigned, seat) for seat in scores}
    print("Place   VP  Dice  Pips  Expected  Player")
    for luck in sorted(
        (luck for luck in game.luck if luck.owner in scores), key=lambda luck: places[luck.owner]
    ):
        score, place = scores[luck.owner], places[luck.owner]
        name = "The King" if luck.owner == rules.KING else game.players[luck.owner].name
        # The name comes last, since its width on a terminal is anyone's guess.
        print(
            f"{place:5}{score:5}{luck.dice:6}{luck.pips:6}{luck.expected:10.1f}"
            f"  {name}{' (winner)' * (place == 1 and not game.abandoned)}"
            f"{' (resigned)' * (luck.owner in game.resigned)}"
        )
