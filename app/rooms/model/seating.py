"""What the `seats` and `results` tables say of a room, for finding it by its players."""

from app.rooms.model.opening import opening_of
from app.rooms.model.outcome import place_of, result_of
from app.rooms.model.rating import rated_places
from app.rooms.model.state import State
from app.store import Seating, SeatResult


def seating_of(state: State) -> Seating:
    members, game = state.table.members, state.game
    if game is None or state.ended_at is None:
        players = tuple(member.player for member in members if member.player)
        return Seating(players=players, opening=opening_of(state))
    if state.table.practice:
        return Seating()
    resigned = state.table.resigned
    result = None if state.table.abandoned else result_of(game, resigned, abandoned=False)
    scores = result.scores if result else [side.vp for side in game.sides]
    results = tuple(
        SeatResult(
            seat=seat,
            player=member.player,
            name=member.name,
            colour=member.colour,
            bot=member.bot,
            score=scores[seat],
            place=place_of(result, resigned, seat) if result else None,
            won=result is not None and seat in result.winners,
            margin=result.margin if result else None,
            ended_at=state.ended_at,
            resigned=seat in resigned,
            moves=state.tallies[seat].moves,
            moves_by_bot=state.tallies[seat].by_bot,
        )
        for seat, member in enumerate(members)
    )
    is_rated = state.table.options.rated
    return Seating(results=results, rated_places=rated_places(results) if is_rated else ())
