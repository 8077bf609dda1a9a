"""Finds puzzles at the ends of computer games, and proves them: `python -m scripts.find_puzzles`.

The rival's VP are moved up or down, until the obvious moves just fail to win.
It is seeded and counts moves, never time, so it always writes the same file.
"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from msgspec import json
from msgspec.structs import replace

from app import bots, rules
from app.lessons.course import Line, Puzzle
from app.lessons.notation import LEARNER, RIVAL, WrittenMove, game_at, position_of, write_move
from app.lessons.proof import Search, TooLarge, cost, essence
from app.rules import Game, Move, scoring
from app.rules.moves import Pass, Reroll

FILE = Path(__file__).parents[1] / "app/lessons/data/puzzles.jsonl"
EDITION = 1
WANTED = 12
MOST_MOVES = 3
MOST_TRIES = 5000
DICE_LEFT = range(2, 6)
MOST_VP_MOVED = 8
RAREST = 8
"""At most one first move in so many may win."""


def lead(game: Game, seat: int = LEARNER) -> int:
    if game.result:
        return game.result.scores[seat] - game.result.scores[1 - seat]
    return scoring.score(game, seat).total - scoring.score(game, 1 - seat).total


def obvious_moves(game: Game) -> list[Move]:
    """Passing, whatever gains the most VP at once, and what the `normal` bot would play."""
    moves = [move for move in rules.legal(game, LEARNER) if not isinstance(move, Reroll)]
    leads = [lead(rules.preview(game, LEARNER, move)[0]) for move in moves]
    greedy = [move for move, each in zip(moves, leads, strict=True) if each == max(leads)]
    return [Pass(), *greedy, bots.choose("normal", rules.view(game, LEARNER), Random(0))]


def lines_from(game: Game, left: int, search: Search) -> tuple[Line, ...]:
    """Every winning move, the shortest way first, against the rival's most stubborn replies."""
    lines = {}
    for move, after in search.winning_moves(game, left):
        key, rest = essence(after), left - cost(move)
        if key in lines:
            continue
        replies: list[WrittenMove] = []
        while after.result is None and after.turn == RIVAL:
            sure = [each for each in search.replies(after) if not isinstance(each[0], Reroll)]
            reply, following = min(sure, key=lambda each: lead(each[1]))
            replies.append(write_move(after, reply))
            after = following
        then = () if after.result else lines_from(after, rest, search)
        lines[key] = Line(write_move(game, move), tuple(replies), then)
    return tuple(sorted(lines.values(), key=lambda line: (length(line), "origin" in line.move)))


def length(line: Line) -> int:
    return 1 + min(map(length, line.then), default=0)


def margin_beyond_the_obvious(game: Game) -> int | None:
    """The least lead that no obvious move makes sure of, if another move does."""
    search = Search(MOST_TRIES)
    obvious = [rules.apply(game, LEARNER, move)[0] for move in obvious_moves(game)]
    margins = range(max(lead(game) - 4, -MOST_VP_MOVED), MOST_VP_MOVED + 1)
    for search.margin in margins:
        if not any(search.wins(after, MOST_MOVES - 1) for after in obvious):
            is_sure = search.margin > margins.start and search.wins(game, MOST_MOVES)
            return search.margin if is_sure else None
    return None


def puzzle_at(found: Game, seed: str) -> Puzzle | None:
    position = position_of(found)
    try:
        margin = margin_beyond_the_obvious(game_at(position, EDITION))
        if margin is None or position.rival.vp + margin < 1:
            return None
        rival = replace(position.rival, vp=position.rival.vp + margin - 1)
        position = replace(position, rival=rival)
        game, search = game_at(position, EDITION), Search(3 * MOST_TRIES)
        moves = next((n for n in range(1, MOST_MOVES + 1) if search.wins(game, n)), 0)
        if moves < 2:
            return None
        lines = lines_from(game, moves, search)
    except TooLarge:
        return None
    is_rare = len(lines) * RAREST <= len(list(rules.legal(game, LEARNER)))
    return Puzzle(EDITION, seed, position, moves, lines) if is_rare else None


def last_positions(seed: str) -> Iterator[Game]:
    """Those of a game between two `easy` bots that are small enough to search."""
    game, _ = rules.new_game(2, seed, rules.EDITIONS[EDITION])
    if "archer" in game.face_down:
        return
    rng = Random(seed)
    while game.result is None:
        rival = 1 - game.turn
        is_late = (game.round, game.phase) == (game.rounds, "action") and len(
            game.dice
        ) in DICE_LEFT
        # Each die that the rival can reroll makes the search six times as wide.
        is_wide = game.sides[rival].influence > 0 and len(game.district(rival)) > 1
        if is_late and (game.sides[rival].passed or not is_wide):
            yield game
        move = bots.choose("easy", rules.view(game, game.turn), rng)
        game, _ = rules.apply(game, game.turn, move)


def main() -> None:
    found: list[Puzzle] = []
    for number in count():
        seed = f"puzzle {number}"
        for game in last_positions(seed):
            if puzzle := puzzle_at(game, seed):
                found.append(puzzle)
                found.sort(key=lambda each: (each.moves, len(each.position.dice)))
                FILE.write_bytes(b"".join(json.encode(each) + b"\n" for each in found))
                print(f"{len(found)}: {seed}, in {puzzle.moves} moves", flush=True)
                break
        if len(found) == WANTED:
            return


if __name__ == "__main__":
    main()
