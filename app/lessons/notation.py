"""Positions and moves of a two-player game, as lessons write them.

An owner is a letter: A is the learner, B the rival, N the neutral side, and a dot is nobody.
A die is its owner, its colour's initial and its value: `BY6` is the rival's yellow 6.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, json

from app import rules
from app.rules import NEUTRAL, Game, Move, setup, tradesmen
from app.rules.board import COLOURS, PLANS, BuildingName
from app.rules.moves import read_move
from app.rules.pieces import Activity, Building, Die, Event
from app.rules.state import Phase, Side

LEARNER, RIVAL = 0, 1
OWNERS = {"A": LEARNER, "B": RIVAL, "N": NEUTRAL}
_COLOURS = {colour[0].upper(): colour for colour in COLOURS}

WrittenMove = dict[str, Any]
"""A move as the API has it, but with its `dice` or its `die` written out: `"AY5 BY6"`."""


class _Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Holdings(_Written, frozen=True):
    deniers: int = 0
    influence: int = 0
    vp: int = 0
    supply: int = 0
    pass_money: int = 0
    """Whoever has some has passed."""
    trophies: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()


class Workers(_Written, frozen=True):
    spaces: str = ".."
    picture: str = ""
    cubes: str = ""


class Position(_Written, frozen=True):
    """The learner is to move. The seed deals whatever is not written."""

    learner: Holdings
    rival: Holdings
    buildings: dict[BuildingName, str]
    round: int = 1
    phase: Phase = "action"
    start_player: str = "A"
    seed: str = "lesson"
    dice: str = ""
    black_dice: tuple[int, ...] = ()
    activities: dict[str, Workers] = {}
    events: dict[str, str] = {}
    """The cubes on each event. Marauding is there even if it is not written."""
    cathedral: str = ". . . . . ."
    """Each column's cubes, from the ground up."""
    expelled: dict[BuildingName, str] = {}
    protected: dict[BuildingName, str] = {}


def game_at(position: Position, edition: int) -> Game:
    game, _ = rules.new_game(2, position.seed, rules.EDITIONS[edition])
    game.round, game.phase, game.turn = position.round, position.phase, LEARNER
    game.start_player = OWNERS[position.start_player]
    game.buildings = {
        name: Building(
            _spaces(position.buildings[name]),
            _owners(position.expelled.get(name, "")),
            _owners(position.protected.get(name, "")),
        )
        for name in PLANS
    }
    game.activities = {
        card: Activity(_spaces(each.spaces), _owners(each.picture), _owners(each.cubes))
        for card, each in position.activities.items()
    }
    game.events = tuple(
        Event(event, event.partition(".")[0], _owners(cubes))
        for event, cubes in ({"marauding": ""} | position.events).items()
    )
    game.arrived = tuple(event.id for event in game.events[1:])
    game.cathedral = tuple(_owners(column) for column in position.cathedral.split())
    game.dice = tuple(
        Die(number, OWNERS[owner], _COLOURS[colour], int(value))
        for number, (owner, colour, value) in enumerate(map(tuple, position.dice.split()))
    )
    game.black_dice = position.black_dice
    grey = Holdings(supply=setup.NEUTRAL_CITIZENS - _on_board(game, NEUTRAL))
    holders = {LEARNER: position.learner, RIVAL: position.rival, NEUTRAL: grey}
    game.sides = [_side(held, _on_board(game, owner)) for owner, held in holders.items()]
    setup.deal(game)
    return game


def position_of(game: Game) -> Position:
    """The position as the seat to move has it, who becomes the learner."""
    letter = {game.turn: "A", 1 - game.turn: "B", NEUTRAL: "N", None: "."}

    def letters(owners: Iterable[int | None]) -> str:
        return "".join(letter[owner] for owner in owners)

    def held(side: Side) -> Holdings:
        return Holdings(*(getattr(side, name) for name in Holdings.__struct_fields__))

    buildings = game.buildings.items()
    return Position(
        learner=held(game.sides[game.turn]),
        rival=held(game.sides[1 - game.turn]),
        buildings={name: letters(each.spaces) for name, each in buildings},
        round=game.round,
        phase=game.phase,
        start_player=letter[game.start_player],
        dice=" ".join(letter[die.owner] + _written(die)[1:] for die in game.dice),
        black_dice=game.black_dice,
        activities={
            card: Workers(letters(each.spaces), letters(each.picture), letters(each.cubes))
            for card, each in game.activities.items()
        },
        events={event.id: letters(event.cubes) for event in game.events},
        cathedral=" ".join(letters(column) or "." for column in game.cathedral),
        expelled={name: letters(each.expelled) for name, each in buildings if each.expelled},
        protected={name: letters(each.protected) for name, each in buildings if each.protected},
    )


def move_in(game: Game, written: WrittenMove) -> Move:
    """Raises `ValueError` for a die that is not on the table."""
    fields = dict(written)
    if "dice" in fields:
        fields["dice"] = _ids(game, fields["dice"])
    if "die" in fields:
        (fields["die"],) = _ids(game, fields["die"])
    return read_move(fields)


def write_move(game: Game, move: Move) -> WrittenMove:
    fields: WrittenMove = json.decode(json.encode(move))
    names = {die.id: _written(die) for die in game.dice}
    if "dice" in fields:
        fields["dice"] = " ".join(sorted(names[die] for die in fields["dice"]))
    if "die" in fields:
        fields["die"] = names[fields["die"]]
    return fields


def _written(die: Die) -> str:
    return f"{'ABN'[die.owner]}{die.colour[0].upper()}{die.value}"


def _ids(game: Game, dice: str) -> list[int]:
    found: list[int] = []
    for name in dice.split():
        like = [die.id for die in game.dice if _written(die) == name and die.id not in found]
        if not like:
            raise ValueError(f"No die {name} is on the table.")
        found.append(like[0])
    return found


def _spaces(letters: str) -> tuple[int | None, ...]:
    return tuple(None if letter == "." else OWNERS[letter] for letter in letters)


def _owners(letters: str) -> tuple[int, ...]:
    return tuple(owner for owner in _spaces(letters) if owner is not None)


def _on_board(game: Game, owner: int) -> int:
    housed = sum((each.spaces + each.expelled).count(owner) for each in game.buildings.values())
    return housed + tradesmen.count(game, owner)


def _side(held: Holdings, on_board: int) -> Side:
    fields = {name: getattr(held, name) for name in Holdings.__struct_fields__}
    return Side(**fields, citizens=held.supply + on_board, passed=held.pass_money > 0)
