"""A game as bytes, and back. The first byte is the format's version."""

from msgspec import DecodeError, Raw, msgpack
from msgspec.structs import replace

from app.rules.cards.numbers import CardSet
from app.rules.state import RULES_VERSION, Game

FORMAT = 2
"""Format 1 had no editions, and reads as the first."""

_READABLE = {bytes([number]) for number in range(1, FORMAT + 1)}
_NO_CARDS = Raw(msgpack.encode({"activities": {}, "events": {}}))
_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(Game).decode


class UnreadableGame(ValueError):
    """The bytes are no saved game, or one of a newer release."""


def save(game: Game) -> bytes:
    """The whole game, secrets and card set included."""
    return bytes([FORMAT]) + _encode(game)


def load(data: bytes) -> Game:
    """The game that `save` was given. Raises `UnreadableGame`."""
    if data[:1] not in _READABLE:
        raise UnreadableGame(
            f"This is no saved game of format 1 to {FORMAT}: is it from a newer release?"
        )
    try:
        game = _decode(memoryview(data)[1:])
    except DecodeError as error:
        raise UnreadableGame(f"This saved game is damaged: {error}") from None
    if game.rules_version > RULES_VERSION:
        raise UnreadableGame(f"This game needs a newer release, with rules {game.rules_version}.")
    return game


def save_position(game: Game) -> bytes:
    """The game without its card set, for a journal that stores the set once."""
    return save(replace(game, cards=_NO_CARDS))


def load_position(data: bytes, cards: CardSet) -> Game:
    game = load(data)
    game.cards = cards
    return game
