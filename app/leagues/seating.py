"""From a league to its next round's field, and the order of play at each table."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations

from app.leagues.league import League
from app.leagues.pairing import Field, Pair
from app.leagues.standings import standings


def next_field(league: League, kept_apart: Iterable[Sequence[str]] = ()) -> tuple[list[str], Field]:
    """The players, in the order in which the field numbers them. Lots order those who are level."""
    seed = f"{league.seed} {len(league.rounds)}"
    lots = random.Random(seed)
    playing = [each for each in standings(league) if league.members[each.player] == "playing"]
    playing.sort(key=lambda each: (each.rank, lots.random()))
    number = {each.player: index for index, each in enumerate(playing)}

    def pairs_within(groups: Iterable[Sequence[str]]) -> list[Pair]:
        present = (sorted(number[each] for each in group if each in number) for group in groups)
        return [pair for group in present for pair in combinations(group, 2)]

    return list(number), Field(
        points=[int(2 * each.points) for each in playing],  # a tie gives half points
        table_size=league.table_size,
        meetings=Counter(pairs_within(match.players for match in league.matches())),
        had_bye={number[each.bye] for each in league.rounds if each.bye in number},
        kept_apart=set(pairs_within(kept_apart)),
        seed=seed,
    )


def order_of_play(league: League, players: Sequence[str]) -> list[str]:
    """Whoever has started least often starts. Then come those who have so far played latest."""
    starts: Counter[str] = Counter()
    earliness = dict.fromkeys(players, Fraction(0))
    for match in league.matches():
        starts[match.players[match.first]] += 1
        for seat, player in enumerate(match.players):
            if player in earliness:
                turn = (seat - match.first) % len(match.players)
                earliness[player] += Fraction(1, 2) - Fraction(turn, len(match.players) - 1)
    lots = random.Random(f"{league.seed} {len(league.rounds)} {players[0]}")
    return sorted(players, key=lambda each: (starts[each], earliness[each], lots.random()))
