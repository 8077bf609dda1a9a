"""The five actions that use a group of dice.

`worth` judges one without changing anything, and `take` carries it out. The list of legal moves
and the previews ask `worth` too, so they cannot disagree with the judge.
"""

from msgspec.structs import replace

from app.rules import banners, buildings, cathedral, citizens, dice, groups, purse, tradesmen
from app.rules.board import BUILDING_OF, COLOURS, PLANS, PURPLE, BuildingName, Colour
from app.rules.cards.activities import TRADES, Use
from app.rules.facts import Acted
from app.rules.moves import SUPPLY, Action, Activate, Build, Farm, Fight, Place
from app.rules.pieces import Group
from app.rules.refusals import IllegalMove
from app.rules.state import Game

FARM_DIVISOR = 2
FARM_COLOURS: groups.Colours = ("yellow",)
BUILD_COLOURS: groups.Colours = ("white",)
_ANY_COLOURS = (*COLOURS, None)


def group_of(game: Game, seat: int, move: Action) -> Group:
    group = groups.form(game, seat, dice.named(game, move.dice, groups.MOST_DICE), move.cube)
    return coloured(game, group, move)


def coloured(game: Game, group: Group, move: Action) -> Group:
    """The purple die alone takes the colour that its action names. Other groups keep theirs."""
    if group.colour != PURPLE:
        return group
    colour: Colour | None = None
    match move:
        case Activate() if move.activity in game.activities:
            colour = game.cards.activities[move.activity].colour
        case Build():
            colour = BUILD_COLOURS[0]
        case Fight():
            colour = game.cards.events[banners.find(game, move.event).card].dice[0]
        case Place():
            colour = move.colour
        case Farm():
            colour = FARM_COLOURS[0]
    return replace(group, colour=colour or PURPLE)


def worth(game: Game, seat: int, group: Group, move: Action) -> int:
    """The most activations, cubes, citizens or deniers that the group gives in this action."""
    match move:
        case Activate():
            return _activations(game, seat, group, move)
        case Build():
            groups.require_colour(group, BUILD_COLOURS)
            groups.require_true_faces(group)
            cathedral.require_room(game, group.values)
            most = len(group.values)
        case Fight():
            event = banners.find(game, move.event)
            card = game.cards.events[event.card]
            groups.require_colour(group, card.dice)
            most = min(groups.quotient(group, card.divisor), banners.free(game, event))
        case Place():
            if move.colour is not None:
                groups.require_colour(group, (move.colour,))
            name, row = row_named_by(coloured(game, group, move))
            citizens.require(game, seat, move.origin)
            if not buildings.may_enter(game, seat, name, row, move.origin):
                raise IllegalMove("protected")
            most = 1
        case Farm():
            groups.require_colour(group, FARM_COLOURS)
            most = group.total // FARM_DIVISOR
    groups.require_price(game, seat, group)
    return most


def take(game: Game, seat: int, move: Action) -> None:
    group = group_of(game, seat, move)
    times = worth(game, seat, group, move)
    if isinstance(move, Activate | Fight) and move.times is not None:
        if not 1 <= move.times <= times:
            raise IllegalMove("times_out_of_range", most=times)
        times = move.times
    game.tell(_announcement(game, seat, group, move, times))
    groups.spend(game, seat, group)
    match move:
        case Activate():
            _activate(game, seat, move, times)
        case Build():
            cathedral.build(game, seat, group.values)
        case Fight():
            banners.add_cubes(game, seat, banners.find(game, move.event), times)
        case Place():
            buildings.enter(game, seat, *row_named_by(group), move.origin)
        case Farm():
            purse.gain(game, seat, "deniers", times, "farm")


def target_of(group: Group, move: Action) -> str:
    """The name of the place to which the action takes its group."""
    match move:
        case Activate(card):
            return f"activity:{card}"
        case Build():
            return "cathedral"
        case Fight(event):
            return f"event:{event}"
        case Place():
            return f"building:{row_named_by(group)[0]}"
        case Farm():
            return "farm"


def row_named_by(group: Group) -> tuple[BuildingName, int]:
    if len(group.values) != 1:
        raise IllegalMove("one_die_only")
    groups.require_true_faces(group)
    if group.colour == PURPLE:
        raise IllegalMove("colour_needed")
    assert group.colour is not None
    name = BUILDING_OF[group.colour]
    return name, PLANS[name].row_for(group.values[0])


def colours_of(game: Game, activity: str) -> groups.Colours:
    card = game.cards.activities[activity]
    return _ANY_COLOURS if card.any_colours else (card.colour,)


def may_mix_colours(game: Game) -> bool:
    return any(game.cards.activities[card].any_colours for card in game.activities)


def require_usable(game: Game, seat: int, group: Group) -> None:
    """Refuse a group that no action whatever could take."""
    if not may_mix_colours(game):
        groups.require_colour(group, COLOURS)
    groups.require_price(game, seat, group)


def _activations(game: Game, seat: int, group: Group, move: Activate) -> int:
    if move.activity not in game.activities:
        raise IllegalMove("no_such_activity")
    card, trade = game.cards.activities[move.activity], TRADES[move.activity]
    groups.require_colour(group, colours_of(game, move.activity))
    most = groups.quotient(group, card.divisor)
    if move.choice is not None and move.choice not in trade.choices(game, seat):
        raise IllegalMove("no_such_choice")

    hires = not game.activities[move.activity].employs(seat)
    if hires:
        citizens.require(game, seat, move.origin)
    elif move.origin != SUPPLY:
        raise IllegalMove("no_citizen_needed")
    fee = card.hire if hires else 0
    groups.require_price(game, seat, group, fee)
    if trade.cost is None:
        return most

    resource, each = trade.cost, card.effect.cost
    spent = group.cost + fee if resource == "deniers" else citizens.influence_cost(move.origin)
    held = purse.held(game, seat, resource)
    purse.require(resource, spent + each, held)
    return min(most, (held - spent) // each)


def _activate(game: Game, seat: int, move: Activate, times: int) -> None:
    card, trade = move.activity, TRADES[move.activity]
    if not game.activities[card].employs(seat):
        purse.lose(game, seat, "deniers", game.cards.activities[card].hire, "hire")
        tradesmen.hire(game, seat, card, move.origin)
    if trade.cost is not None:
        purse.lose(game, seat, trade.cost, game.cards.activities[card].effect.cost * times, card)
    choice = move.choice or next(iter(trade.choices(game, seat)), None)
    trade.effect(Use(game, seat, card, times, choice))


def _announcement(game: Game, seat: int, group: Group, move: Action, times: int) -> Acted:
    target = target_of(group, move)
    match move:
        case Activate(card):
            divisor = game.cards.activities[card].divisor
            return Acted(seat, "activate", target, group, card, divisor, times)
        case Build():
            return Acted(seat, "build", target, group, times=times)
        case Fight(event):
            card = banners.find(game, event).card
            divisor = game.cards.events[card].divisor
            return Acted(seat, "fight", target, group, card, divisor, times)
        case Place():
            return Acted(seat, "place", target, group)
        case Farm():
            return Acted(seat, "farm", target, group, divisor=FARM_DIVISOR, times=times)
