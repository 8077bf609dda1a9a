"""The King of the solo game, who plays by rolling two dice."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from app.rules import banners, buildings, cathedral, chance, purse, tradesmen
from app.rules.board import BUILDING_OF, COLOURS, KING, PLANS, SPACES, BuildingName, Colour
from app.rules.cards import characters
from app.rules.facts import CharacterScored, Defended, KingActed, KingsAction, KingScouted
from app.rules.moves import SUPPLY
from app.rules.pieces import Die
from app.rules.state import Game

PLAYER = 0
CITIZENS = 24
SETTLED_AT_A_TIME = 3
PRECEDENCE: tuple[Colour, ...] = ("red", "yellow", "white")


def best_first(dice: Iterable[Die]) -> list[Die]:
    return sorted(dice, key=lambda die: (-die.value, PRECEDENCE.index(die.colour)))


def settle(game: Game) -> None:
    """Place three citizens where his best dice say, passing over full buildings."""
    left = SETTLED_AT_A_TIME
    while left:
        scouts = best_first(
            Die(number, KING, colour, chance.roll(game, "scouts", KING))
            for number, colour in enumerate(COLOURS * 2)
        )
        game.tell(KingScouted(tuple(scouts)))
        for die in scouts:
            name = BUILDING_OF[die.colour]
            empty = [
                space for space in _filling(name) if game.buildings[name].spaces[space] is None
            ]
            if left and empty:
                buildings.settle(game, KING, name, empty[0])
                left -= 1


def _filling(name: BuildingName) -> list[int]:
    """Column by column from the top; the Palace from its 6 down."""
    if name == "palace":
        return list(reversed(range(SPACES)))
    return sorted(range(SPACES), key=lambda space: space % PLANS[name].width)


def defend(game: Game) -> None:
    spent = tuple(best_first(game.district(KING))[:1])
    game.remove_dice(spent)
    game.tell(Defended(KING, spent, game.black_dice[:1]))
    game.black_dice = game.black_dice[1:]


def _place_citizen(game: Game, best: Die) -> None:
    name = BUILDING_OF[best.colour]
    rows = [r for r in range(len(PLANS[name].rows)) if buildings.may_enter(game, KING, name, r)]
    if rows and game.sides[KING].supply:
        preference = {PLAYER: 0, None: 1, KING: 2}
        row = min(rows, key=lambda row: preference[buildings.victim(game, name, row)])
        buildings.enter(game, KING, name, row)


def _counter_event(game: Game, _best: Die) -> None:
    banners.add_cubes(game, KING, game.events[-1], _free_banners(game))


def _free_banners(game: Game) -> int:
    return banners.free(game, game.events[-1])


def _hire_tradesman(game: Game, _best: Die) -> None:
    def preference(card: str) -> tuple[int, ...]:
        numbers = game.cards.activities[card]
        vp = tradesmen.space_vp(game, card, tradesmen.best_free_space(game, card))
        return -vp, numbers.hire, PRECEDENCE.index(numbers.colour), numbers.level

    open_to_him = [
        card
        for card, activity in game.activities.items()
        if None in activity.spaces and not activity.employs(KING)
    ]
    if open_to_him and game.sides[KING].supply:
        tradesmen.hire(game, KING, min(open_to_him, key=preference), SUPPLY)


def _build(game: Game, _best: Die) -> None:
    if not cathedral.lowest_gaps(game):
        purse.gain(game, KING, "vp", 2, "king")
    for _ in range(2):
        if gaps := cathedral.lowest_gaps(game):
            cathedral.build(game, KING, (gaps[-1],))


def _score_character(game: Game, _best: Die) -> None:
    if not game.pile:
        purse.gain(game, KING, "vp", 1, "king")
        return
    name, game.pile = game.pile[0], game.pile[1:]
    game.tell(CharacterScored(name))
    for owner in game.contenders:
        purse.gain(game, owner, "vp", characters.vp(game, owner, name), name)


def _gains(vp: int) -> Callable[[Game, Die], None]:
    return lambda game, _best: purse.gain(game, KING, "vp", vp, "king")


class Decree(Struct, frozen=True):
    action: KingsAction
    rolls: tuple[int, ...]
    effect: Callable[[Game, Die], None]
    dice: Callable[[Game], int]
    pays: int = 0
    """Deniers for the player's best die, if it is one of those spent."""


DECREES = (
    Decree("glory", (2, 12), _gains(3), dice=lambda _: 3, pays=6),
    Decree("renown", (3, 11), _gains(2), dice=lambda _: 2, pays=4),
    Decree("citizen", (4, 10), _place_citizen, dice=lambda _: 1),
    Decree("event", (5, 9), _counter_event, dice=_free_banners),
    Decree("tradesman", (6,), _hire_tradesman, dice=lambda _: 1),
    Decree("cathedral", (7,), _build, dice=lambda _: 2),
    Decree("character", (8,), _score_character, dice=lambda _: 0),
)


def take_turn(game: Game) -> None:
    values = (chance.roll(game, "decree", KING), chance.roll(game, "decree", KING))
    decree = next(decree for decree in DECREES if sum(values) in decree.rolls)
    his_own = best_first(game.district(KING))
    bought = best_first(game.district(PLAYER))[:1] if decree.pays else []
    spent = (*his_own[: decree.dice(game) - len(bought)], *bought)
    game.tell(KingActed(values, decree.action, spent))
    game.remove_dice(spent)
    if bought:
        purse.pay(game, KING, PLAYER, decree.pays, "dice")
    decree.effect(game, his_own[0])
