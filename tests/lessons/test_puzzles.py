"""Each puzzle is proven again, and its stored lines are played."""

import pytest

from app import rules
from app.lessons.course import puzzles
from app.lessons.notation import LEARNER, Holdings, Position, game_at, move_in
from app.lessons.playing import play_puzzle
from app.lessons.proof import Search, TooLarge, cost, essence
from app.rules.board import PLANS
from app.rules.moves import Pass
from scripts.find_puzzles import WANTED, obvious_moves

each_puzzle = pytest.mark.parametrize("puzzle", puzzles().values(), ids=puzzles())


def test_there_are_a_dozen_from_as_many_games():
    assert len({puzzle.game for puzzle in puzzles().values()}) == WANTED == 12


@pytest.mark.slow
@each_puzzle
def test_a_puzzle_has_a_solution_whatever_the_rival_replies_and_no_obvious_one(puzzle):
    game, search = game_at(puzzle.position, puzzle.edition), Search(50_000)

    winning = {essence(after) for _, after in search.winning_moves(game, puzzle.moves)}

    stored = [move_in(game, line.move) for line in puzzle.lines]
    assert winning == {essence(rules.apply(game, LEARNER, move)[0]) for move in stored} != set()
    assert not search.wins(game, puzzle.moves - 1)
    for move in obvious_moves(game):
        assert essence(rules.apply(game, LEARNER, move)[0]) not in winning


@each_puzzle
def test_the_shown_solution_wins_in_time_and_passing_is_taken_back(puzzle):
    made = []

    while task := (reached := play_puzzle(puzzle, made)).passage.beats[-1].task:
        made.append(task.move)

    assert reached.game.result.winners == (LEARNER,)
    assert reached.passage.beats[-1].say == "puzzle.won"
    assert sum(map(cost, made)) <= puzzle.moves
    assert play_puzzle(puzzle, [Pass()]).passage.wrong


def last_round(dice, rival):
    characters = Holdings(vp=8, characters=("henry_i",))
    buildings = dict.fromkeys(PLANS, "N....N")
    return game_at(Position(characters, rival, buildings, round=4, dice=dice), 1)


@pytest.mark.parametrize(("influence", "is_sure"), [(0, True), (1, False)])
def test_the_search_lets_the_rival_roll_whatever_he_needs(influence, is_sure):
    """A red 1 gains nothing, but rerolled it puts a cube on Marauding, which ties the game."""
    rival = Holdings(vp=7, influence=influence, characters=("urbain_iv",))

    assert Search(10_000).wins(last_round("BR1", rival), 1) == is_sure


def test_the_search_stops_at_its_limit():
    with pytest.raises(TooLarge):
        Search(3).wins(last_round("AR3 AW2 BY5", Holdings(vp=30)), 3)
