"""The cathedral: six columns, numbered from 1, of three levels each."""

from functools import lru_cache

from app.rules import purse
from app.rules.board import CATHEDRAL_COLUMNS, CATHEDRAL_LEVELS
from app.rules.facts import Built, Unbuilt
from app.rules.refusals import IllegalMove
from app.rules.state import Game

COLUMNS = range(1, CATHEDRAL_COLUMNS + 1)
INFLUENCE_BY_COLUMN = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2}
VP_FOR_A_CUBE = 1
REWARDS = tuple({"vp": VP_FOR_A_CUBE, "influence": INFLUENCE_BY_COLUMN[n]} for n in COLUMNS)


def height(game: Game, column: int) -> int:
    return len(game.cathedral[column - 1])


def cubes(game: Game, owner: int) -> int:
    return _share(game.cathedral, owner)[0]


def lacking_levels(game: Game, owner: int) -> tuple[int, ...]:
    return _share(game.cathedral, owner)[1]


# Every view asks for every side, and few moves change the cathedral.
@lru_cache(maxsize=512)
def _share(columns: tuple[tuple[int, ...], ...], owner: int) -> tuple[int, tuple[int, ...]]:
    held = [level for column in columns for level, who in enumerate(column, 1) if who == owner]
    return len(held), tuple([n for n in range(1, CATHEDRAL_LEVELS + 1) if n not in held])


def lowest_gaps(game: Game) -> list[int]:
    """The columns with a gap on the lowest level that has one, in rising order."""
    lowest = min(map(len, game.cathedral))
    if lowest == CATHEDRAL_LEVELS:
        return []
    return [column for column in COLUMNS if height(game, column) == lowest]


def require_room(game: Game, columns: tuple[int, ...]) -> None:
    for column in columns:
        if height(game, column) + columns.count(column) > CATHEDRAL_LEVELS:
            raise IllegalMove("column_full", column=column)


def build(game: Game, owner: int, columns: tuple[int, ...]) -> None:
    """Put a cube on each of these columns, and pay for them."""
    for column in columns:
        _set_column(game, column, (*game.cathedral[column - 1], owner))
        game.tell(Built(owner, column, height(game, column)))
    influence = sum([INFLUENCE_BY_COLUMN[column] for column in columns])
    purse.gain(game, owner, "vp", VP_FOR_A_CUBE * len(columns), "cathedral")
    purse.gain(game, owner, "influence", influence, "cathedral")


def last_column(game: Game) -> int | None:
    """The highest-numbered column on the highest level that has a cube."""
    tallest, column = max((height(game, column), column) for column in COLUMNS)
    return column if tallest else None


def remove_top(game: Game, column: int) -> None:
    *below, owner = game.cathedral[column - 1]
    game.tell(Unbuilt(owner, column, height(game, column)))
    _set_column(game, column, tuple(below))


def _set_column(game: Game, column: int, owners: tuple[int, ...]) -> None:
    game.cathedral = (*game.cathedral[: column - 1], owners, *game.cathedral[column:])
