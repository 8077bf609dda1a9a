"""A league as it is stored: one document, which each change replaces whole."""

from collections.abc import Iterator
from typing import Literal, Self

from msgspec import Struct, json
from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms import Options

FEWEST_MEMBERS = 3
MOST_MEMBERS = 64
MOST_ROUNDS = 20

LeagueStatus = Literal["open", "playing", "finished"]
MemberStatus = Literal["playing", "waiting", "dropped"]


class Outcome(Struct, frozen=True):
    """How a table ended, by seat."""

    places: tuple[int, ...]
    scores: tuple[int, ...]
    abandoned: bool = False
    corrected: bool = False


class Match(Struct, frozen=True):
    """One table of a round. `players` is by seat, and `first` is the start player's seat."""

    room: str
    players: tuple[str, ...]
    first: int
    outcome: Outcome | None = None


class Round(Struct, frozen=True):
    matches: tuple[Match, ...]
    bye: str | None = None


class League(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    origin: str
    seed: str
    organiser: str
    planned_rounds: int
    table_size: int
    options: Options
    holds_rounds: bool
    members: dict[str, MemberStatus] = {}
    """In the order in which they joined."""
    rounds: tuple[Round, ...] = ()
    is_over: bool = False

    @property
    def status(self) -> LeagueStatus:
        return "finished" if self.is_over else "playing" if self.rounds else "open"

    @property
    def running(self) -> list[Match]:
        return [match for match in self.matches() if match.outcome is None]

    @property
    def people(self) -> set[str]:
        return {self.organiser, *self.members}

    def matches(self) -> Iterator[Match]:
        return (match for each in self.rounds for match in each.matches)

    def members_who_are(self, status: MemberStatus) -> list[str]:
        return [player for player, theirs in self.members.items() if theirs == status]

    def has_taken_part(self, player: str) -> bool:
        return any(player == each.bye for each in self.rounds) or any(
            player in match.players for match in self.matches()
        )

    def concerns(self, player: str) -> bool:
        """False for someone who was turned away, or never let in, before playing at all."""
        status = self.members.get(player)
        is_in = status == "playing" or (status == "waiting" and not self.is_over)
        return is_in or player == self.organiser or self.has_taken_part(player)

    def is_rated_for(self, player: str, match: Match) -> bool:
        """Their rating is at stake in it, so as the organiser they have no say in how it ends."""
        return self.options.rated and match.outcome is None and player in match.players

    def match_in(self, room: str) -> Match:
        for match in self.matches():
            if match.room == room:
                return match
        raise Refusal(Code.NOT_FOUND, "This league has no such table.", "table")

    def with_member(self, player: str, status: MemberStatus) -> Self:
        return replace(self, members=self.members | {player: status})

    def without(self, player: str) -> Self:
        """Someone who has taken part stays in the standings."""
        if self.has_taken_part(player):
            return self.with_member(player, "dropped")
        return replace(self, members={p: s for p, s in self.members.items() if p != player})

    def with_renamed(self, player: str, heir: str) -> Self:
        """The heir, who must be no member, takes the player's place in the members and rounds."""

        def renamed(each: str) -> str:
            return heir if each == player else each

        def in_round(old: Round) -> Round:
            matches = (replace(m, players=tuple(map(renamed, m.players))) for m in old.matches)
            return Round(tuple(matches), old.bye and renamed(old.bye))

        members = {renamed(each): status for each, status in self.members.items()}
        return replace(self, members=members, rounds=tuple(map(in_round, self.rounds)))

    def with_outcome(self, room: str, outcome: Outcome) -> Self:
        def noted(matches: tuple[Match, ...]) -> tuple[Match, ...]:
            return tuple(replace(m, outcome=outcome) if m.room == room else m for m in matches)

        return replace(self, rounds=tuple(Round(noted(r.matches), r.bye) for r in self.rounds))


_decoder = json.Decoder(League)


def read_league(stored: bytes) -> League:
    return _decoder.decode(stored)
