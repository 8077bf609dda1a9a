"""Who is winning: the final count as it would be now, as far as one viewer may know it."""

from msgspec import Struct

from app.rules import cathedral, purse, scoring
from app.rules.cards import characters
from app.rules.guessing import imagine
from app.rules.state import Game
from app.rules.views import View


class Standing(Struct, frozen=True):
    """One side's count if the game ended now, in VP."""

    owner: int
    """A seat, or -1 for the King."""
    during_game: int | None
    """The VP held. Null where they are secret."""
    events: int
    """1 for each event that holds a cube of its own."""
    tradesmen: int
    """The VP of its tradesmen's spaces."""
    cathedral: int
    """0 or less. Where the VP held are secret it is the full loss, which the floor of 0 may cut."""
    characters: dict[str, int]
    """What each character of this game would give, whether or not it was dealt."""
    known_characters: int
    """The VP from the `known` characters."""
    total: int
    """The sum of the lines above, without secret VP and without the `hidden` characters."""
    hidden_characters: tuple[int, int]
    """The least and the most that the `hidden` characters could add."""


class Standings(Struct, frozen=True):
    """The count if the game ended now, from what the viewer may know."""

    known: tuple[str, ...]
    """The characters that the viewer knows to score."""
    hidden: int
    """How many more were dealt to hands that the viewer cannot see."""
    lines: tuple[Standing, ...]
    """For each seat, and for the King in a solo game."""


def standings(view: View) -> Standings:
    """It takes a view and not the game, so that it cannot give a secret away."""
    game = imagine(view, seed="any")
    known = (*view.pile, *(name for side in view.players for name in side.characters or ()))
    dealt = len(game.pile) + sum(len(side.characters) for side in game.sides)
    hidden = 0 if view.solo else dealt - len(known)
    if view.result is not None:
        for line in view.result.lines:
            game.sides[line.owner].vp = line.during_game
    lines = [_standing(view, game, owner, known, hidden) for owner in game.contenders]
    return Standings(known, hidden, tuple(lines))


def _standing(view: View, game: Game, owner: int, known: tuple[str, ...], hidden: int) -> Standing:
    score = scoring.score(game, owner)
    is_secret = (*view.players, view.neutral)[owner].vp is None
    held = None if is_secret else score.during_game
    full_loss = -purse.PENALTY * len(cathedral.lacking_levels(game, owner))
    loss = full_loss if is_secret else score.cathedral
    honours = {name: characters.vp(game, owner, name) for name in view.thresholds}
    sure = sum(honours[name] for name in known)
    possible = sorted(vp for name, vp in honours.items() if name not in known)
    return Standing(
        owner=owner,
        during_game=held,
        events=score.events,
        tradesmen=score.tradesmen,
        cathedral=loss,
        characters=honours,
        known_characters=sure,
        total=(held or 0) + score.events + score.tradesmen + loss + sure,
        hidden_characters=(sum(possible[:hidden]), sum(possible[::-1][:hidden])),
    )
