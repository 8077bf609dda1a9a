"""The places that a player can point at, and the move that pointing at one means."""

from app.rules import actions, black_dice, dice, groups, influence
from app.rules.advice.offers import Draft
from app.rules.board import PLANS, PURPLE, SPACES
from app.rules.moves import (
    Action,
    Activate,
    Aim,
    Build,
    Concede,
    Defend,
    Farm,
    Fight,
    Flip,
    Move,
    Pass,
    Place,
    Recruit,
    Reroll,
    Settle,
)
from app.rules.pieces import Group
from app.rules.state import Game

_SPACES = {f"space:{name}:{n}": Settle(name, n) for name in PLANS for n in range(SPACES)}
_PRINTED: dict[str, groups.Colours] = {
    **{f"building:{name}": (plan.colour,) for name, plan in PLANS.items()},
    "cathedral": actions.BUILD_COLOURS,
    "farm": actions.FARM_COLOURS,
}


def for_groups(game: Game) -> dict[str, groups.Colours]:
    """The targets that take a group of dice, each with the colours that it takes."""
    if game.phase != "action":
        return {}
    return {
        **{f"activity:{card}": actions.colours_of(game, card) for card in game.activities},
        **{f"event:{event.id}": game.cards.events[event.card].dice for event in game.events},
        **_PRINTED,
    }


def others(game: Game) -> list[str]:
    match game.phase:
        case "placement":
            return list(_SPACES)
        case "defence":
            return ["black_dice", "concede", *influence.COST]
        case "aim":
            return [f"event:{event.id}" for event in game.events]
        case _:
            return ["pass", *influence.COST]


def action_at(target: str, group: Group) -> Action:
    """The action with this group at one of `for_groups` that takes its colour."""
    kind, _, name = target.partition(":")
    ids = dice.ids_of(group.dice)
    match kind:
        case "activity":
            return Activate(name, ids, group.cube)
        case "event":
            return Fight(name, ids, group.cube)
        case "cathedral":
            return Build(ids, group.cube)
        case "farm":
            return Farm(ids, group.cube)
        case _:
            (colour,) = _PRINTED[target]
            return Place(ids, group.cube, colour=colour if group.colour == PURPLE else None)


def move_at(game: Game, seat: int, target: str, draft: Draft) -> Move:
    """The move at one of `others`."""
    match target:
        case "black_dice":
            return Defend(draft.dice, _further_black_dice(game, seat, draft))
        case "concede":
            return Concede()
        case "pass":
            return Pass()
        case "reroll":
            return Reroll(dice.named(game, draft.dice, most=1)[0].id)
        case "flip":
            return Flip(draft.dice)
        case "recruit":
            return Recruit()
        case _:
            return _SPACES.get(target) or Aim(target.removeprefix("event:"))


def target_of(game: Game, seat: int, move: Move) -> str:
    """Where a player points to make this legal move."""
    match move:
        case Activate() | Build() | Fight() | Place() | Farm():
            return actions.target_of(actions.group_of(game, seat, move), move)
        case Settle():
            return f"space:{move.building}:{move.space}"
        case Defend():
            return "black_dice"
        case Aim():
            return f"event:{move.event}"
        case _:
            return str(move.__struct_config__.tag)


def _further_black_dice(game: Game, seat: int, draft: Draft) -> tuple[int, ...]:
    """Those asked for, or as many as the dice can beat, since each earns influence."""
    if draft.black is not None:
        return draft.black
    total = black_dice.strength(dice.own(game, seat, draft.dice))
    return max(black_dice.further_within(game, total), key=len, default=())
