"""How big a run is."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench.games import Script, plan_games


@dataclass
class Scale:
    repeats: int = 3
    peer: bool = True
    rooms: int = 50
    """Playing at once when the server is saturated."""
    paced_rooms: int = 8
    rate: float = 60
    """Moves a second, over all paced rooms."""
    bot_tables: int = 10
    sockets: int = 10_000
    stored_games: int = 100_000
    against: Path | None = None
    """Another checkout, whose moves and taps are measured in turns with this one's."""

    @cached_property
    def scripts(self) -> list[Script]:
        """A game of its own for each room, so that no two rooms could share any work."""
        return plan_games(self.rooms)
