"""What members and the organiser can ask of a league. Sending any of it twice does no harm."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from app.leagues.league import MOST_MEMBERS, League, MemberStatus
from app.refusals import Code, Refusal

_MOST_ON_RECORD = 4 * MOST_MEMBERS
"""With those who wait and those who were dropped."""
_BEST_FIRST: tuple[MemberStatus, ...] = ("playing", "waiting", "dropped")

_Id = Annotated[str, Meta(max_length=32)]


class LeaveLeague(Struct, frozen=True, tag="leave"):
    """The sender leaves, and resigns a game of the league that is still running."""

    resign: bool = True
    """With false, a running game refuses the command with `already_started`."""


class AdmitMember(Struct, frozen=True, tag="admit"):
    """Lets someone who waits, or was dropped, play from the next round on."""

    player: _Id
    """Their public id."""


class DropMember(Struct, frozen=True, tag="drop"):
    """Takes someone out of the rounds to come, and resigns and unrates their running game.

    A rated game against the organiser goes on instead.
    """

    player: _Id
    """Their public id."""


class OpenRound(Struct, frozen=True, tag="open_round"):
    """Opens a round that was held."""

    round: Annotated[int, Meta(ge=1)]
    """Its number, from 1. A round that is already open is left as it is."""


class EndGame(Struct, frozen=True, tag="end_game"):
    """Ends a stuck game. It counts as a draw, until it is corrected.

    Refused for a rated game in which the organiser plays.
    """

    room: _Id
    """The table's room."""


class CorrectResult(Struct, frozen=True, tag="correct"):
    """Replaces the places of a game that has ended. Ratings stay as they are."""

    room: _Id
    """The table's room."""
    places: Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(max_length=4)]
    """By seat, from 1. Equal numbers are a tie."""


class HoldRounds(Struct, frozen=True, tag="hold_rounds"):
    """Chooses whether each round waits for the organiser."""

    hold: bool
    """False lets a round that waits open at once."""


class PassRole(Struct, frozen=True, tag="pass_role"):
    """Makes a member the organiser."""

    player: _Id
    """Their public id."""


LeagueCommand = (
    LeaveLeague
    | AdmitMember
    | DropMember
    | OpenRound
    | EndGame
    | CorrectResult
    | HoldRounds
    | PassRole
)


def require_organiser(league: League, sender: str) -> None:
    if sender != league.organiser:
        raise Refusal(Code.NOT_ORGANISER, "Only the league's organiser can do this.")


def require_may_end(league: League, room: str) -> None:
    if league.is_rated_for(league.organiser, league.match_in(room)):
        message = "You cannot end your own rated game. Play on, resign, or pass your role on."
        raise Refusal(Code.NOT_ORGANISER, message, "own_rated_game")


def join(league: League, player: str) -> League:
    """Once round 1 is open, or after being dropped, a player waits for the organiser."""
    if league.members.get(player) in ("playing", "waiting"):
        return league
    _require_unfinished(league)
    if player == league.organiser or not (league.rounds or player in league.members):
        return _playing(league, player)
    if player not in league.members and len(league.members) >= _MOST_ON_RECORD:
        raise Refusal(Code.LEAGUE_FULL, "Too many have asked to join this league.", "waiting")
    return league.with_member(player, "waiting")


def leave(league: League, player: str, may_resign: bool) -> League:
    if not may_resign and any(player in match.players for match in league.running):
        raise Refusal(Code.ALREADY_STARTED, "Your game has begun. Leaving resigns it.", "league")
    status = league.members.get(player)
    if status is None or (league.is_over and status == "playing"):
        return league
    if status != "playing" and not league.rounds:
        # Anyone unknown can still walk in, so forgetting this one would undo their drop.
        return league.with_member(player, "dropped")
    return league.without(player)


def admit(league: League, player: str) -> League:
    _require_member(league, player)
    _require_unfinished(league)
    return league if league.members[player] == "playing" else _playing(league, player)


def drop(league: League, player: str) -> League:
    _require_member(league, player)
    if league.members[player] != "dropped":
        _require_unfinished(league)
    return league.with_member(player, "dropped")


def correct(league: League, room: str, places: tuple[int, ...]) -> League:
    match = league.match_in(room)
    if match.outcome is None:
        raise Refusal(Code.NOT_FINISHED, "This game is not over yet. End it first.")
    if len(places) != len(match.players):
        raise Refusal(Code.MALFORMED, f"This table needs {len(match.players)} places.")
    ranks = tuple(1 + sum(other < place for other in places) for place in places)
    if ranks == match.outcome.places:
        return league
    return league.with_outcome(room, replace(match.outcome, places=ranks, corrected=True))


def pass_role(league: League, player: str) -> League:
    _require_member(league, player)
    return replace(league, organiser=player)


def pass_on(league: League, player: str, heir: str) -> League:
    """For one person who has been two players. Two sets of results are never added up."""
    if league.organiser == player:
        league = replace(league, organiser=heir)
    if player not in league.members:
        return league
    statuses = (league.members[each] for each in (player, heir) if each in league.members)
    best = min(statuses, key=_BEST_FIRST.index)
    if not league.has_taken_part(heir):
        return league.without(heir).with_renamed(player, heir).with_member(heir, best)
    return league if league.is_over else league.without(player).with_member(heir, best)


def _playing(league: League, player: str) -> League:
    if len(league.members_who_are("playing")) >= MOST_MEMBERS:
        raise Refusal(Code.LEAGUE_FULL, f"A league has at most {MOST_MEMBERS} players.")
    return league.with_member(player, "playing")


def _require_member(league: League, player: str) -> None:
    if player not in league.members:
        raise Refusal(Code.NOT_FOUND, "This player is not in the league.", "member")


def _require_unfinished(league: League) -> None:
    if league.is_over:
        raise Refusal(Code.LEAGUE_OVER, "This league is over.")
