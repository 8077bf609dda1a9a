"""The event phase: new cards arrive, and every card in the queue acts."""

from collections.abc import Callable

from app.rules import banners, buildings, cathedral, chance, purse
from app.rules.board import KING, NEUTRAL, PLANS, BuildingName, Resource
from app.rules.cards.numbers import Amounts, card_of, deck_called_by
from app.rules.facts import EventArrived, EventRolled, EventStruck
from app.rules.pieces import Event
from app.rules.state import Game

Effect = Callable[[Game, Event], None]


def _amounts(game: Game, event: Event) -> Amounts:
    return game.cards.events[event.card].effect


def _sends_citizen(name: BuildingName) -> Effect:
    def send(game: Game, _event: Event) -> None:
        if not game.sides[NEUTRAL].supply:
            return
        value = chance.roll(game, name, NEUTRAL)
        game.tell(EventRolled(name, value))
        row = PLANS[name].row_for(value)
        if buildings.may_enter(game, NEUTRAL, name, row):
            buildings.enter(game, NEUTRAL, name, row)

    return send


def _costs_everyone(resource: Resource) -> Effect:
    def charge(game: Game, event: Event) -> None:
        amount = getattr(_amounts(game, event), resource)
        for seat in range(game.players):
            purse.bear(game, seat, resource, amount, event.card)

    return charge


def _drought(game: Game, event: Event) -> None:
    for seat in range(game.players):
        owed = game.standing(seat, "city_hall") * _amounts(game, event).deniers
        purse.bear(game, seat, "deniers", owed, event.card)


def _traveling_builders(game: Game, _event: Event) -> None:
    if gaps := cathedral.lowest_gaps(game):
        cathedral.build(game, NEUTRAL, (gaps[0],))


def _interrupted_work(game: Game, _event: Event) -> None:
    column = cathedral.last_column(game)
    if column is not None and not _is_the_kings(game, game.cathedral[column - 1][-1]):
        cathedral.remove_top(game, column)


def _support(game: Game, event: Event) -> None:
    position = game.events.index(event)
    for neighbour in game.events[max(0, position - _amounts(game, event).neighbours) : position]:
        banners.add_cubes(game, NEUTRAL, neighbour, 1)


def _resistance(game: Game, _event: Event) -> None:
    for event in game.events:
        if event.cubes and not _is_the_kings(game, event.cubes[-1]):
            banners.remove_newest_cube(game, event)


def _is_the_kings(game: Game, cube: int) -> bool:
    return game.solo and cube == KING


EFFECTS: dict[str, Effect] = {
    "conflict_of_succession": _sends_citizen("palace"),
    "theological_conflict": _sends_citizen("bishopric"),
    "wayfarers": _sends_citizen("city_hall"),
    "heresy": _costs_everyone("influence"),
    "civil_war": _costs_everyone("deniers"),
    "drought": _drought,
    "traveling_builders": _traveling_builders,
    "interrupted_work": _interrupted_work,
    "support": _support,
    "resistance": _resistance,
}
"""What an event does besides bringing black dice."""


def draw(game: Game) -> None:
    """The top red card joins the queue, then the card that it calls, and so on."""
    event, game.decks["red"] = game.decks["red"][0], game.decks["red"][1:]
    while True:
        game.events += (Event(event, card_of(event)),)
        game.arrived += (event,)
        game.tell(EventArrived(event, card_of(event)))
        called = deck_called_by(game.cards, event)
        if called == "red":
            event, game.left_out = game.left_out[0], game.left_out[1:]
        elif called and game.decks[called]:
            event, game.decks[called] = game.decks[called][0], game.decks[called][1:]
        else:
            return


def strike(game: Game) -> int:
    """Let every card act once, from left to right. Gives the number of black dice."""
    black_dice = 0
    for queued in game.events:
        brought = _amounts(game, queued).black_dice
        game.tell(EventStruck(queued.id, queued.card, brought))
        black_dice += brought
        if effect := EFFECTS.get(queued.card):
            # An earlier card may have changed this one's cubes.
            effect(game, banners.find(game, queued.id))
    return black_dice
