"""The whole state of a game, secrets included: plain data that can be stored after any move."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.rules.board import NEUTRAL, BuildingName, Colour, DieColour
from app.rules.cards.numbers import CardSet
from app.rules.facts import Fact
from app.rules.modules import Module
from app.rules.pieces import Activity, Building, Die, Event, Result, Volley

RULES_VERSION = 1

Phase = Literal["placement", "defence", "action", "aim", "over"]


class Side(Struct, array_like=True):
    """What a player holds, or the neutral side, or the King."""

    deniers: int = 0
    influence: int = 0
    vp: int = 0
    supply: int = 0
    citizens: int = 0
    """All that it owns, in the supply or on the board."""
    passed: bool = False
    pass_money: int = 0
    trophies: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()


class Game(Struct, array_like=True):
    """A game between two decisions. Only the rules change one, and only on a copy.

    Fields are stored by position: a new one goes last, with a default.
    """

    rules_version: int
    cards: CardSet
    seed: str
    bonus: bool
    sides: list[Side]
    """The seats, then the neutral side, so that `sides[NEUTRAL]` is it."""
    buildings: dict[BuildingName, Building]
    activities: dict[str, Activity]
    face_down: tuple[str, ...]
    events: tuple[Event, ...]
    decks: dict[Colour, tuple[str, ...]]
    left_out: tuple[str, ...]
    """The red events that the set-up did not draw."""
    cathedral: tuple[tuple[int, ...], ...]
    """For each column, its cubes' owners from the ground up."""
    draws: dict[str, int]
    """How often chance was drawn this round, for each purpose and side."""
    facts: list[Fact]
    """What the move under way has done so far. Empty between moves."""
    round: int = 0
    phase: Phase = "placement"
    start_player: int = 0
    turn: int = 0
    dice: tuple[Die, ...] = ()
    black_dice: tuple[int, ...] = ()
    volley: Volley | None = None
    arrived: tuple[str, ...] = ()
    """Every event drawn so far."""
    pile: tuple[str, ...] = ()
    """The characters that lie face up: the solo game's, top first, or the open character."""
    result: Result | None = None
    modules: tuple[Module, ...] = ()
    open_scores: bool = False
    """Everyone's VP are in every view."""

    @property
    def players(self) -> int:
        return len(self.sides) - 1

    @property
    def solo(self) -> bool:
        return len(self.sides) == 2

    @property
    def rounds(self) -> int:
        return max(self.players, 2) + 2

    @property
    def contenders(self) -> list[int]:
        """Who takes turns and scores, clockwise: the seats, and the King if he plays."""
        return [0, NEUTRAL] if self.solo else list(range(self.players))

    def contends(self, owner: int) -> bool:
        return owner != NEUTRAL or self.solo

    def after(self, owner: int) -> int:
        """The next contender clockwise."""
        if self.solo:
            return 0 if owner == NEUTRAL else NEUTRAL
        return (owner + 1) % self.players

    def district(self, owner: int, colour: DieColour | None = None) -> list[Die]:
        return [die for die in self.dice if die.owner == owner and colour in (None, die.colour)]

    def standing(self, owner: int, building: BuildingName) -> int:
        return self.buildings[building].spaces.count(owner)

    def remove_dice(self, used: Iterable[Die]) -> None:
        gone = {die.id for die in used}
        self.dice = tuple([die for die in self.dice if die.id not in gone])

    def tell(self, fact: Fact) -> None:
        self.facts.append(fact)

    def take_facts(self) -> list[Fact]:
        facts, self.facts = self.facts, []
        return facts

    def copy(self) -> "Game":
        """A game to change freely. It shares only what is immutable with this one."""
        twin = replace(self)
        twin.sides = [replace(side) for side in self.sides]
        twin.buildings = self.buildings.copy()
        twin.activities = self.activities.copy()
        twin.decks = self.decks.copy()
        twin.draws = self.draws.copy()
        twin.facts = []
        return twin
