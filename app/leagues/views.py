"""A league as anyone with its link sees it."""

from msgspec import Struct

from app.leagues.league import League, LeagueStatus, Match, MemberStatus
from app.leagues.leagues import Current
from app.leagues.standings import points_for, standings
from app.rooms import Options
from app.settings import Settings


class LeagueMember(Struct, frozen=True):
    """Someone who has joined."""

    player: str
    """Their public id."""
    name: str | None
    """Null once they have deleted themselves."""
    status: MemberStatus
    """A latecomer is `waiting` until the organiser admits them."""


class LeagueResult(Struct, frozen=True):
    """How a table ended. Each list is by seat."""

    places: tuple[int, ...]
    """From 1, shared in a tie."""
    scores: tuple[int, ...]
    """The game's VP."""
    points: list[float]
    """The league's points."""
    abandoned: bool
    """The game had no final count. Unless corrected, it is a draw."""
    corrected: bool
    """The organiser chose these places."""


class LeagueTable(Struct, frozen=True):
    """One game of a round."""

    room: str
    """Its room's id."""
    players: tuple[str, ...]
    """Players' ids, by seat."""
    result: LeagueResult | None
    """Null while it is played."""


class LeagueRound(Struct, frozen=True):
    """A round that has opened."""

    tables: list[LeagueTable]
    """The leader's comes first."""
    bye: str | None
    """The player who rests, for the points of a win."""


class LeagueStanding(Struct, frozen=True):
    """One line of the standings."""

    player: str
    """Their public id."""
    rank: int
    """From 1, shared by those who are level on everything."""
    points: float
    """By place: from 6 for the first to 0 for the last."""
    opponents: float
    """The first tie-break: the mean points of the players they met."""
    vp: int
    """The second: their VP over all games."""
    games: int
    """Those that have ended."""


class LeagueView(Struct, frozen=True):
    """All that a league's page shows."""

    league: str
    """Its id."""
    url: str
    """The link to share."""
    name: str
    """Plain text."""
    status: LeagueStatus
    """It is `open` until round 1."""
    organiser: str
    """A player's id."""
    organiser_name: str | None
    """They need not be a member."""
    planned_rounds: int
    """How many rounds there will be."""
    table_size: int
    """The largest table."""
    options: Options
    """Those of every table."""
    hold_rounds: bool
    """Each round waits until the organiser opens it."""
    members: list[LeagueMember]
    """In the order in which they joined."""
    rounds: list[LeagueRound]
    """Those that have opened."""
    standings: list[LeagueStanding]
    """Best first."""


class LeagueSummary(Struct, frozen=True):
    """One of a player's leagues."""

    league: str
    """Its id."""
    name: str
    """Plain text."""
    status: LeagueStatus
    """It is `open` until round 1."""
    round: int
    """How many have opened."""
    planned_rounds: int
    """How many there will be."""
    players: int
    """How many are in the standings."""
    rank: int | None
    """The caller's, once a game has ended."""
    is_organiser: bool
    """The caller is."""
    needs_you: bool
    """A held round, or a latecomer, waits for the caller as its organiser."""


def league_url(league: League, settings: Settings) -> str:
    return f"{settings.public_url or league.origin}/l/{league.id}"


def view_of(current: Current, settings: Settings) -> LeagueView:
    league, names = current.league, current.names
    return LeagueView(
        league=league.id,
        url=league_url(league, settings),
        name=league.name,
        status=league.status,
        organiser=league.organiser,
        organiser_name=names.get(league.organiser),
        planned_rounds=league.planned_rounds,
        table_size=league.table_size,
        options=league.options,
        hold_rounds=league.holds_rounds,
        members=[LeagueMember(p, names.get(p), status) for p, status in league.members.items()],
        rounds=[LeagueRound(list(map(_table_of, r.matches)), r.bye) for r in league.rounds],
        standings=[
            LeagueStanding(
                s.player, s.rank, float(s.points), round(float(s.opponents), 2), s.vp, s.games
            )
            for s in standings(league)
        ],
    )


def summary_of(league: League, player: str) -> LeagueSummary:
    table = standings(league)
    has_results = any(each.games for each in table)
    waits = not league.running or league.members_who_are("waiting")
    return LeagueSummary(
        league=league.id,
        name=league.name,
        status=league.status,
        round=len(league.rounds),
        planned_rounds=league.planned_rounds,
        players=len(table),
        rank=next((each.rank for each in table if each.player == player and has_results), None),
        is_organiser=league.organiser == player,
        needs_you=league.organiser == player and league.status == "playing" and bool(waits),
    )


def _table_of(match: Match) -> LeagueTable:
    result = None
    if outcome := match.outcome:
        points = [float(each) for each in points_for(outcome.places)]
        result = LeagueResult(
            outcome.places, outcome.scores, points, outcome.abandoned, outcome.corrected
        )
    return LeagueTable(match.room, match.players, result)
