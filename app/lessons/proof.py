"""Whether the learner can force a win in the last round, by trying every move of both sides.

The rival's rerolls fall as badly as they can. The learner's are never tried, since one may show the
same face again. A position in which an Archer can shoot is not for this search.
"""

from collections.abc import Iterator
from math import inf

from msgspec import msgpack
from msgspec.structs import replace

from app import rules
from app.lessons.notation import LEARNER, RIVAL
from app.rules import Game, Move
from app.rules.moves import Action, Aim, Pass, Reroll

_encode = msgpack.Encoder().encode


class TooLarge(Exception):
    """The search has tried as many moves as it may."""


def essence(game: Game) -> bytes:
    """The same for positions that differ only in which of two like dice was used."""
    dice = sorted([(die.owner, die.colour, die.value) for die in game.dice])
    board = game.buildings, game.activities, game.events, game.cathedral, game.black_dice
    return _encode((game.round, game.phase, game.turn, game.sides, game.volley, dice, board))


def cost(move: Move) -> int:
    """Aiming a cube is part of the move that brought it."""
    return 0 if isinstance(move, Aim) else 1


class Search:
    def __init__(self, most_tries: int) -> None:
        self.tries = 0
        self._most_tries = most_tries
        self.margin = 1
        """The lead that counts as a win. What is known stays true when it changes."""
        self._bounds: dict[tuple[bytes, int], tuple[float, float]] = {}

    def wins(self, game: Game, left: int) -> bool:
        """Whether the learner ends the game ahead, in `left` more moves at most."""
        if game.result is not None:
            return game.result.scores[LEARNER] - game.result.scores[RIVAL] >= self.margin
        key = essence(game), left
        least, most = self._bounds.get(key, (-inf, inf))
        if not least < self.margin <= most:
            return self.margin <= least
        if game.turn == LEARNER:
            won = next(self.winning_moves(game, left), None) is not None
        else:
            won = all(self.wins(after, left) for _, after in self.replies(game))
        self._bounds[key] = (self.margin, most) if won else (least, self.margin - 1)
        return won

    def winning_moves(self, game: Game, left: int) -> Iterator[tuple[Move, Game]]:
        if left == 0 and game.phase != "aim":
            return
        for move in rules.legal(game, LEARNER):
            if isinstance(move, Reroll) or (left == cost(move) == 1 and not _is_last(game, move)):
                continue
            after = self._after(game, move)
            if self.wins(after, left - cost(move)):
                yield move, after

    def replies(self, game: Game) -> Iterator[tuple[Move, Game]]:
        for move in rules.legal(game, RIVAL):
            after = self._after(game, move)
            if not isinstance(move, Reroll):
                yield move, after
                continue
            for value in range(1, 7):
                dice = [replace(d, value=value) if d.id == move.die else d for d in after.dice]
                yield move, replace(after, dice=tuple(dice))

    def _after(self, game: Game, move: Move) -> Game:
        self.tries += 1
        if self.tries > self._most_tries:
            raise TooLarge
        return rules.apply(game, game.turn, move)[0]


def _is_last(game: Game, move: Move) -> bool:
    """After any other move the rival can pass, and the learner would have to move again."""
    return isinstance(move, Pass) or (isinstance(move, Action) and len(move.dice) == len(game.dice))
