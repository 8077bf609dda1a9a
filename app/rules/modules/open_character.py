"""The open character: dealt face up to nobody, and scored at the end like the others."""

from app.rules.state import Game


def deal(game: Game, undealt: tuple[str, ...]) -> None:
    """After the players' own, which so are the same with the module as without."""
    if "open_character" in game.modules and not game.pile:
        game.pile = undealt[:1]
