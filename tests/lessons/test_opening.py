import pytest

from app import rules
from app.lessons.opening import suggested


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_suggestions_fill_any_table(players):
    game, _ = rules.new_game(players, "opening")

    while game.phase == "placement":
        game, _ = rules.apply(game, game.turn, suggested(game, game.turn))

    assert game.round == 1


def test_with_room_to_choose_most_go_to_city_hall_and_on_the_left():
    game, _ = rules.new_game(4, "opening")
    made = []

    for _ in range(6):
        game.turn, game.sides[0].supply = 0, 4
        made.append(move := suggested(game, 0))
        game, _ = rules.apply(game, 0, move)

    assert [(move.building, move.space) for move in made] == [
        ("city_hall", 0),
        ("city_hall", 2),
        ("bishopric", 0),
        ("palace", 0),
        ("city_hall", 4),
        ("bishopric", 3),
    ]
