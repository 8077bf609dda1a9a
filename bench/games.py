"""Four-player games on fixed deals, worked out beforehand so that playing them costs nothing."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random

from msgspec import json
from msgspec.structs import replace

from app import bots, rules
from app.rules import Draft, Game, Move

SEATS = 4


@dataclass(frozen=True)
class Step:
    seat: int
    round: int
    move: bytes
    drafts: tuple[bytes, ...]
    """What the page asks advice on while the player puts this move together."""


@dataclass(frozen=True)
class Script:
    seed: str
    steps: tuple[Step, ...]


def plan_games(count: int) -> list[Script]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(plan_game, [f"deal {number}" for number in range(count)]))


def plan_game(seed: str) -> Script:
    game, _ = rules.new_game(SEATS, seed)
    rng, steps = Random(seed), []
    while game.result is None:
        move = bots.choose("easy", rules.view(game, game.turn), rng)
        drafts = tuple(map(json.encode, drafts_for(game, move)))
        steps.append(Step(game.turn, game.round, json.encode(move), drafts))
        game, _ = rules.apply(game, game.turn, move)
    return Script(seed, tuple(steps))


def drafts_for(game: Game, move: Move) -> list[Draft]:
    """As in frontend/table/move/draft.js: one for each tap on a die, the cube or an adjustment.

    The advice on the first draft comes with the patch, and that on the dice covers every target.
    """
    drafts = [rules.first_draft(game)]
    dice = (move.die,) if hasattr(move, "die") else getattr(move, "dice", ())
    drafts += [replace(drafts[0], dice=dice[:count]) for count in range(1, len(dice) + 1)]
    if cube := getattr(move, "cube", None):
        drafts.append(replace(drafts[-1], cube=cube))

    offers = rules.advise(game, game.turn, drafts[-1]).offers
    target = next(
        target for target, offer in offers.items() if offer.move and _aim(offer.move) == _aim(move)
    )
    for detail in ("origin", "choice", "times", "black"):
        wanted = getattr(move, detail, None)
        if wanted is not None and wanted != getattr(offers[target].move, detail):
            drafts.append(replace(drafts[-1], target=target, **{detail: wanted}))
    return drafts[1:]


def _aim(move: Move) -> list[object]:
    places = ("activity", "event", "building", "space")
    return [type(move), *(getattr(move, place, None) for place in places)]
