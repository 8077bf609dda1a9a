"""Correcting a set number by number, and making an edition of it."""

import tomllib

import pytest
from msgspec import convert
from msgspec.structs import replace

from app.rules import BUILT_IN, CardSet, Correction, correct, differences, own_numbers
from app.rules import read_card_set as read
from app.rules import write_card_set as write
from app.rules.cards.files.edition import write_next_edition
from app.rules.cards.files.fields import values


def changes(cards):
    return {(each.card, each.field): each.value for each in differences(cards)}


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        (Correction("war", "divisor", 46), "out_of_range"),
        (Correction("war", "divisor", "4,5"), "not_a_number"),
        (Correction("war", "dice", ()), "not_allowed"),
        (Correction("war", "copies", 4), "wrong_count"),
        (Correction("war", "deck", "white"), "fixed_field"),
        (Correction("war", "confirmed", ("first",)), "fixed_field"),
        (Correction("dragon", "hire", 3), "fixed_field"),
        (Correction("henry_i", "thresholds", (1, 5, 5)), "not_rising"),
        (Correction("characters", "character_vp", 3), "not_rising"),
    ],
)
def test_a_slip_is_named_and_holds_up_no_other_number_even_of_its_card(slip, reason):
    made = correct(BUILT_IN, [slip, Correction("war", "banners", 10)])

    assert [(m.card, m.field, m.reason) for m in made.mistakes] == [(slip.card, slip.field, reason)]
    assert own_numbers(made.cards) == [Correction("war", "banners", 10)]


def test_the_red_deck_cannot_be_corrected_to_fewer_cards_than_rounds():
    fewer = [
        Correction(card, field, value)
        for card in ("brigands", "skirmishes")
        for field, value in (("copies", 1), ("calls", ("white",)))
    ]

    made = correct(read("edition = 1"), fewer)

    assert (made.mistakes[0].card, made.mistakes[0].reason) == ("skirmishes", "too_few_red")
    assert read(write(made.cards)) == made.cards


def test_a_number_that_another_device_changed_is_overwritten_only_once_it_was_seen():
    theirs = correct(BUILT_IN, [Correction("monk", "hire", 20)]).cards

    unseen = correct(theirs, [Correction("monk", "hire", 21)])
    again = correct(theirs, [Correction("monk", "hire", 20)])
    seen = correct(theirs, [Correction("monk", "hire", 21, seen=20)])

    assert [(m.reason, m.details["value"]) for m in unseen.mistakes] == [("changed_elsewhere", 20)]
    assert (unseen.cards, again.cards, again.mistakes) == (theirs, theirs, [])
    assert changes(seen.cards) == {("monk", "hire"): 21}


def test_every_number_can_be_confirmed_and_taken_back():
    all_of_them = values(BUILT_IN).items()

    checked = correct(BUILT_IN, [Correction(*key, value) for key, value in all_of_them])
    undone = correct(checked.cards, [Correction(*key, None) for key, _ in all_of_them])

    assert (checked.mistakes, changes(checked.cards)) == ([], {})
    assert checked.cards.activities["artisan"].confirmed == ("hire", "first", "second", "divisor")
    assert (undone.mistakes, own_numbers(undone.cards)) == ([], [])


def test_an_editions_file_holds_the_whole_set_even_a_number_that_is_zero():
    cards = correct(BUILT_IN, [Correction("monk", "hire", 0), Correction("war", "second", 0)]).cards

    written = convert(tomllib.loads(write_next_edition(cards)), CardSet)

    assert written == replace(cards, edition=BUILT_IN.edition + 1)
