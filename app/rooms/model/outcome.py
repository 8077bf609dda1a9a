"""A game's result, once resignations and an early end are taken into account."""

from collections.abc import Sequence

from msgspec.structs import replace

from app import rules


def is_conceded(seats: int, resigned: Sequence[int]) -> bool:
    """Whether so many have resigned that nobody is left to play against."""
    return bool(resigned) and seats - len(resigned) <= 1


def result_of(game: rules.Game, resigned: Sequence[int], abandoned: bool) -> rules.Result | None:
    """None while the game goes on. One that ends early has the VP so far, and no final count."""
    left = [seat for seat in range(game.players) if seat not in resigned]
    if abandoned or is_conceded(game.players, resigned):
        scores = tuple(side.vp for side in game.sides[: game.players])
        return rules.Result(scores, winners=() if abandoned else tuple(left), lines=())
    if (result := game.result) is None or not resigned:
        return result
    best = max(result.scores[seat] for seat in left)
    return replace(result, winners=tuple(seat for seat in left if result.scores[seat] == best))


def place_of(result: rules.Result, resigned: Sequence[int], seat: int) -> int:
    """From 1, and shared in a tie. Whoever resigned first comes last."""
    if not resigned:
        return result.place_of(seat)
    if seat in resigned:
        sides = max(len(result.scores), 2)  # the King takes a place too
        return sides - resigned.index(seat)
    rivals = (score for rival, score in enumerate(result.scores) if rival not in resigned)
    return 1 + sum(score > result.scores[seat] for score in rivals)
