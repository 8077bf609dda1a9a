"""Points by place, and the order of a league's players."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from app.leagues.league import League

WIN = 6
"""First place, and a bye. Last place is 0, so that a table of any size gives 3 on average."""


class Standing(Struct):
    player: str
    points: Fraction = Fraction(0)
    opponents: Fraction = Fraction(0)
    """The mean points of those they have met: the first tie-break."""
    vp: int = 0
    """Over all their games: the second."""
    games: int = 0
    rank: int = 1

    @property
    def merit(self) -> tuple[Fraction, Fraction, int]:
        return self.points, self.opponents, self.vp


def points_for(places: Sequence[int]) -> list[Fraction]:
    """Those who tie share the points of the places that they cover."""

    def beaten(place: int) -> Fraction:
        return sum(place < other for other in places) + Fraction(places.count(place) - 1, 2)

    return [WIN * beaten(place) / (len(places) - 1) for place in places]


def standings(league: League) -> list[Standing]:
    """Best first. Those who are level on everything share a rank, in the order of joining."""
    table = {
        player: Standing(player)
        for player, status in league.members.items()
        if status == "playing" or league.has_taken_part(player)
    }
    met: dict[str, list[Standing]] = {player: [] for player in table}
    for bye in (each.bye for each in league.rounds if each.bye):
        table[bye].points += WIN
    for match in league.matches():
        if outcome := match.outcome:
            earned = zip(match.players, points_for(outcome.places), outcome.scores, strict=True)
            for player, points, score in earned:
                table[player].points += points
                table[player].vp += score
                table[player].games += 1
                met[player] += (table[other] for other in match.players if other != player)
    for player, opponents in met.items():
        if opponents:
            table[player].opponents = Fraction(sum(o.points for o in opponents), len(opponents))
    ordered = sorted(table.values(), key=lambda each: each.merit, reverse=True)
    for position, each in enumerate(ordered[1:], 1):
        above = ordered[position - 1]
        each.rank = above.rank if each.merit == above.merit else position + 1
    return ordered
