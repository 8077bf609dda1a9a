import pytest
from msgspec.structs import replace

from app import rules
from tests.rules.positions_in_play import positions


def test_a_saved_game_keeps_its_own_card_set():
    cards = rules.read_card_set("activities.merchant.hire = 29")
    game, _ = rules.new_game(3, "saved", cards)

    assert rules.load(rules.save(game)) == game
    assert rules.load(rules.save(game)).cards.activities["merchant"].hire == 29


def test_a_position_is_stored_without_the_card_set():
    game = positions(4, "saved")[40]
    data = rules.save_position(game)

    assert b"divisor" not in data
    assert rules.load_position(data, game.cards) == game


def test_a_newer_format_or_newer_rules_are_refused():
    game = positions(4, "saved")[0]

    with pytest.raises(rules.UnreadableGame, match="newer release"):
        rules.load(b"\x03" + rules.save(game)[1:])
    with pytest.raises(rules.UnreadableGame, match="newer release"):
        rules.load(rules.save(replace(game, rules_version=rules.RULES_VERSION + 1)))


@pytest.mark.parametrize("length", [0, 1, 200])
def test_a_cut_game_is_refused(length):
    with pytest.raises(rules.UnreadableGame):
        rules.load(rules.save(positions(4, "saved")[0])[:length])
