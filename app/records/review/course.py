"""What a review needs of a game: its positions and its moves, and nobody's name."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct, json, msgpack
from msgspec.structs import replace

from app import rules


class Course(Struct, frozen=True):
    """Position n is the game after n moves."""

    cards: bytes
    positions: list[bytes]
    moves: list[rules.Move]
    facts: list[bytes]
    """As JSON, what was told on the way to each position."""
    resignations: tuple[tuple[int, int], ...] = ()
    """Each seat that resigned while the game went on, and the first position without it."""
    winners: tuple[int, ...] = ()
    """Given with `resignations`, since the highest score may then not win."""

    @classmethod
    def played(
        cls, game: rules.Game, moves: Iterable[rules.Move], opening: Sequence[rules.Fact] = ()
    ) -> Self:
        """Raises `IllegalMove`."""
        course = cls(
            json.encode(game.cards), [rules.save_position(game)], [], [json.encode(opening)]
        )
        for move in moves:
            game, facts = rules.apply(game, game.turn, move)
            course.positions.append(rules.save_position(game))
            course.moves.append(move)
            course.facts.append(json.encode(facts))
        return course

    def game(self, position: int) -> rules.Game:
        cards = json.decode(self.cards, type=rules.CardSet)
        return rules.load_position(self.positions[position], cards)

    def facts_up_to(self, position: int) -> list[rules.Fact]:
        told = (json.decode(each, type=list[rules.Fact]) for each in self.facts[: position + 1])
        return [fact for facts in told for fact in facts]

    def packed(self) -> bytes:
        return zlib.compress(msgpack.encode(self))


def unpacked(packed: bytes) -> Course:
    return msgpack.decode(zlib.decompress(packed), type=Course)


def known_to(game: rules.Game, seat: int) -> rules.View:
    """The seat's view with everyone's VP, which the public log lets anyone count."""
    view = rules.view(game, seat)
    sides = [replace(side, vp=game.sides[n].vp) for n, side in enumerate(view.players)]
    return replace(view, players=tuple(sides))
