"""The final count."""

from bisect import bisect_right

from app.rules import banners, cathedral, purse, tradesmen
from app.rules.cards import characters
from app.rules.facts import GameEnded
from app.rules.pieces import Result, Score
from app.rules.state import Game

SOLO_RANK_FROM = (0, 6, 11, 16, 21)
"""The lowest margin of ranks 1 to 5."""


def score(game: Game, owner: int) -> Score:
    """What a side would score if the game ended now."""
    during_game = game.sides[owner].vp
    events = banners.events_joined(game, owner)
    spaces = tradesmen.vp(game, owner)
    subtotal = during_game + events + spaces
    penalty = min(subtotal, purse.PENALTY * len(cathedral.lacking_levels(game, owner)))
    in_play = [*game.pile, *(name for side in game.sides for name in side.characters)]
    honours = {name: characters.vp(game, owner, name) for name in in_play}
    total = subtotal - penalty + sum(honours.values())
    return Score(owner, during_game, events, spaces, -penalty, honours, total)


def finish(game: Game) -> None:
    lines = tuple([score(game, owner) for owner in game.contenders])
    for line in lines:
        game.sides[line.owner].vp = line.total
    scores = tuple([line.total for line in lines[: game.players]])
    best = max(line.total for line in lines)
    winners = tuple([seat for seat, total in enumerate(scores) if total == best])
    if game.solo:
        margin = lines[0].total - lines[1].total
        game.result = Result(scores, winners, lines, margin, bisect_right(SOLO_RANK_FROM, margin))
    else:
        game.result = Result(scores, winners, lines)
    game.phase = "over"
    game.tell(GameEnded(game.result))
