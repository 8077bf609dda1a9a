"""Cubes on events' banners, and what happens when the last banner is filled."""

from collections import Counter

from app.rules import purse
from app.rules.board import MARAUDING
from app.rules.cards.numbers import EventCard
from app.rules.facts import Countered, CubeRemoved, CubesLost, CubesPlaced
from app.rules.pieces import Event
from app.rules.refusals import IllegalMove
from app.rules.state import Game

INFLUENCE_FOR_A_CUBE = 1


def find(game: Game, event_id: str) -> Event:
    for event in game.events:
        if event.id == event_id:
            return event
    raise IllegalMove("no_such_event")


def free(game: Game, event: Event) -> int:
    return game.cards.events[event.card].banners - len(event.cubes)


def events_joined(game: Game, owner: int) -> int:
    return sum([owner in event.cubes for event in game.events])


def add_cubes(game: Game, owner: int, event: Event, cubes: int) -> bool:
    """Put as many cubes as fit on an event, and say whether that countered it."""
    placed = min(cubes, free(game, event))
    event = Event(event.id, event.card, event.cubes + (owner,) * placed)
    _put_back(game, event)
    game.tell(CubesPlaced(owner, event.id, event.card, placed))
    if placed < cubes:
        game.tell(CubesLost(owner, cubes - placed))
    purse.gain(game, owner, "influence", INFLUENCE_FOR_A_CUBE * placed, "fight")
    if free(game, event):
        return False
    _counter(game, event)
    return True


def remove_newest_cube(game: Game, event: Event) -> None:
    _put_back(game, Event(event.id, event.card, event.cubes[:-1]))
    game.tell(CubeRemoved(event.cubes[-1], event.id, event.card))


def rewards(card: EventCard, cubes: tuple[int, ...]) -> dict[int, int]:
    """The VP that these cubes win, by owner. The first named takes the card."""
    # most_common keeps equals in the order of their first cube.
    ranking = Counter(cubes).most_common()
    leaders = [owner for owner, count in ranking if count == ranking[0][1]]
    others = ranking[len(leaders) :]
    if len(leaders) > 1 or not others:
        return dict.fromkeys(leaders, (card.first + card.second) // len(leaders))
    seconds = [owner for owner, count in others if count == others[0][1]]
    return {leaders[0]: card.first} | dict.fromkeys(seconds, card.second // len(seconds))


def _counter(game: Game, event: Event) -> None:
    won = rewards(game.cards.events[event.card], event.cubes)
    leader = next(iter(won))
    taker = leader if event.card != MARAUDING and game.contends(leader) else None
    game.tell(Countered(event.id, event.card, taker))
    for owner, vp in won.items():
        purse.gain(game, owner, "vp", vp, event.card)
    if taker is not None:
        game.sides[taker].trophies += (event.card,)
    if event.card == MARAUDING:
        _put_back(game, Event(event.id, event.card))
    else:
        game.events = tuple([other for other in game.events if other.id != event.id])


def _put_back(game: Game, event: Event) -> None:
    game.events = tuple([event if other.id == event.id else other for other in game.events])
