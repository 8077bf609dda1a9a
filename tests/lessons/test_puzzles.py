"""Each puzzle, proved again from its file."""

import pytest
from msgspec.structs import replace

from app import rules
from app.lessons.course import puzzles
from app.lessons.notation import LEARNER, RIVAL, game_at, move_in
from app.lessons.playing import play_puzzle
from app.lessons.proof import Search, cost, essence
from app.rules.moves import Pass
from scripts.find_puzzles import MOST_TRIES, RAREST, obvious_moves

each_puzzle = pytest.mark.parametrize("puzzle", puzzles().values(), ids=puzzles())


def start(puzzle):
    return game_at(puzzle.position, puzzle.edition)


def test_there_are_a_dozen_from_as_many_games():
    assert len({puzzle.game for puzzle in puzzles().values()}) == len(puzzles()) == 12


@pytest.mark.slow
@each_puzzle
def test_the_win_is_forced_and_neither_shorter_nor_obvious(puzzle):
    game, search = start(puzzle), Search(10 * MOST_TRIES)

    winning = {essence(after) for _, after in search.winning_moves(game, puzzle.moves)}

    def after(move):
        return essence(rules.apply(game, LEARNER, move)[0])

    assert winning == {after(move_in(game, line.move)) for line in puzzle.lines} != set()
    assert not search.wins(game, puzzle.moves - 1)
    assert winning.isdisjoint(map(after, obvious_moves(game)))
    assert len(winning) * RAREST <= len(list(rules.legal(game, LEARNER)))


@each_puzzle
def test_every_stored_line_wins_in_time(puzzle):
    def ends(lines, moves):
        game = play_puzzle(puzzle, moves).game
        if not lines:
            yield moves, game
        for line in lines:
            yield from ends(line.then, [*moves, move_in(game, line.move)])

    for moves, game in ends(puzzle.lines, []):
        assert list(game.result.winners) == [LEARNER]
        assert sum(map(cost, moves)) <= puzzle.moves
    assert play_puzzle(puzzle, [Pass()]).passage.wrong


def test_the_search_finds_no_win_against_a_rival_who_is_out_of_reach():
    puzzle = puzzles()["puzzle-1"]
    game = start(puzzle)
    game.sides[RIVAL] = replace(game.sides[RIVAL], vp=game.sides[RIVAL].vp + 30)

    assert Search(10 * MOST_TRIES).wins(start(puzzle), puzzle.moves)
    assert not Search(10 * MOST_TRIES).wins(game, puzzle.moves)
