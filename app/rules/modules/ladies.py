"""The ladies: three more characters, each of whom counts a side's citizens of one colour."""

from app.rules.board import BUILDING_OF, Colour
from app.rules.state import Game

LADIES: dict[str, Colour] = {
    "isabeau_de_baviere": "red",
    "marie_de_champagne": "white",
    "jeanne_de_champagne": "yellow",
}


def count(colour: Colour, game: Game, owner: int) -> int:
    """Those standing in the colour's building, and the tradesmen of its activities."""
    tradesmen = [
        activity.employs(owner)
        for name, activity in game.activities.items()
        if game.cards.activities[name].colour == colour
    ]
    return game.standing(owner, BUILDING_OF[colour]) + sum(tradesmen)
