"""The cubes of Archer, Chivalry and Diplomat, aimed at events one activation at a time."""

from msgspec.structs import replace

from app.rules import banners, chance
from app.rules.board import MARAUDING
from app.rules.facts import CubesLost, Shot, VolleyBegan
from app.rules.pieces import Event, Volley
from app.rules.refusals import IllegalMove
from app.rules.state import Game


def begin(game: Game, seat: int, activity: str, times: int, cubes: int, must_roll: bool) -> None:
    if cubes:
        game.volley = Volley(activity, times, cubes, must_roll)
        game.tell(VolleyBegan(seat, activity, times, cubes, must_roll))


def targets(game: Game) -> list[Event]:
    assert game.volley is not None
    closed = game.volley.marauding_closed
    return [event for event in game.events if not (closed and event.card == MARAUDING)]


def aim(game: Game, seat: int, event_id: str) -> None:
    volley, event = game.volley, banners.find(game, event_id)
    assert volley is not None
    if event not in targets(game):
        raise IllegalMove("marauding_closed")
    countered = banners.add_cubes(game, seat, event, volley.cubes)
    if countered and event.card == MARAUDING:
        volley = replace(volley, marauding_closed=True)
    game.volley = _next(volley)


def fly(game: Game, seat: int) -> None:
    """Roll and place until the seat has a choice of events, or the volley is spent."""
    while (volley := game.volley) is not None:
        if volley.must_roll and not volley.hit:
            value = chance.roll(game, volley.activity, seat)
            hit = value >= game.cards.activities[volley.activity].effect.roll
            game.tell(Shot(seat, value, hit))
            game.volley = replace(volley, hit=True) if hit else _next(volley)
            continue
        match targets(game):
            case []:
                game.tell(CubesLost(seat, volley.cubes))
                game.volley = _next(volley)
            case [only]:
                aim(game, seat, only.id)
            case _:
                return


def _next(volley: Volley) -> Volley | None:
    return replace(volley, left=volley.left - 1, hit=False) if volley.left > 1 else None
