import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from app.bots.simulation import Simulation
from app.rules import (
    BUILT_IN,
    MOST_CARD_SET_BYTES,
    CardSetError,
    differences,
    read_card_set,
    write_card_set,
)
from app.rules.cards.files.fields import BOUNDS, RISING, confirmable, editable, sections

ZOE = """\
name = "Boîte de Zoé"
[activities]
merchant = { hire = 29, divisor = 17 }
[events]
war = { dice = ["red", "white"], banners = 11 }
"""
ZOES_NUMBERS = {
    ("merchant", "hire", 29),
    ("merchant", "divisor", 17),
    ("war", "dice", ("red", "white")),
    ("war", "banners", 11),
}
AS_PEOPLE_SAVE_IT = {
    "plain": ZOE.encode(),
    "BOM": ZOE.encode("utf-8-sig"),
    "CRLF": ZOE.replace("\n", "\r\n").encode(),
    "CR": ZOE.replace("\n", "\r").encode(),
    "UTF-16": ZOE.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + ZOE.encode("utf-16-be"),
    "UTF-16 without BOM": ZOE.encode("utf-16-le"),
    "UTF-16 big-endian without BOM": ZOE.encode("utf-16-be"),
    "Windows-1252": ZOE.encode("cp1252"),
    "Windows-1252 with curly quotes": ZOE.replace('"red"', "“red”").encode("cp1252"),
    "decomposed accents": ZOE.replace("é", "e\u0301").encode(),
    "capitals": ZOE.upper().replace("BOÎTE DE ZOÉ", "Boîte de Zoé").encode(),
    "curly quotes": ZOE.replace(' "', " “").replace('["', "[“").replace('"', "”").encode(),
    "curly single quotes": ZOE.replace('"red"', "\u2018red\u2019").encode(),
    "no-break spaces": ZOE.replace(" = ", "\u00a0=\u00a0").encode(),
    "numbers in quotes": ZOE.replace("29", '" 29"').encode(),
    "numbers from a spreadsheet": ZOE.replace("29", "29.0").replace("17", "017").encode(),
    "blank lines": ZOE.replace("\n", "  \n\n\t\n").encode(),
    "French card names": ZOE.replace("merchant", "Marchand").replace("war", "Guerre").encode(),
    "colours in another order": ZOE.replace('"red", "white"', '"white", "red"').encode(),
}


def numbers_of(cards):
    return {(each.card, each.field, each.value) for each in differences(cards)}


@pytest.mark.parametrize("file", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_a_file_reads_the_same_however_it_was_saved(file):
    cards = read_card_set(file)

    assert cards.name == "Boîte de Zoé"
    assert numbers_of(cards) == ZOES_NUMBERS


def test_a_set_reads_back_as_it_was_written():
    for cards in (BUILT_IN, replace(read_card_set(ZOE), name='Zoé’s “big” \\ "box" 箱')):
        assert read_card_set(write_card_set(cards)) == cards


def test_a_name_keeps_its_curly_quotes():
    assert read_card_set('name = "the “big” box"').name == "the “big” box"
    assert read_card_set("name = “Zoé’s box”").name == "Zoé’s box"


def test_a_name_may_hold_joined_emoji_but_no_control_character():
    cook = "\U0001f469\u200d\U0001f373"

    assert read_card_set(f"name = '{cook}'").name == cook
    with pytest.raises(CardSetError, match="name"):
        read_card_set('name = "\\u001b[31m"')


def test_the_base_game_prints_178_numbers_and_says_which_are_confirmed():
    base = [c for c in (BUILT_IN.activities | BUILT_IN.events).values() if not c.bonus]

    assert sum(field != "calls" for card in base for field in confirmable(card)) == 178
    assert all(set(card.confirmed) <= set(confirmable(card)) for card in base)


ONE_OF_EACH_RED = """[events]
brigands = { copies = 1, calls = ["white"] }
skirmishes = { copies = 1, calls = ["white"] }"""


@pytest.mark.parametrize(
    ("file", "reason", "words"),
    [
        ("[activities.merchnat]\nhire = 3", "unknown_card", ["merchnat", "“merchant”"]),
        ("[activities.merchant]\ndivisor = 0", "out_of_range", ["merchant", "divisor", "1 to"]),
        ("[activities.monk]\nhire = -2", "out_of_range", ["monk", "hire", "-2"]),
        ("[activities.monk]\nhire = 2.5", "not_a_number", ["monk", "hire", "2.5"]),
        ("[activities.monk]\nhire = true", "not_a_number", ["monk", "hire"]),
        ("[activities.monk]\nhire = 0x" + "f" * 9000, "not_a_number", ["monk", "hire"]),
        ("[activities.monk]\nhire = [0x" + "f" * 9000 + "]", "not_a_number", ["monk", "hire"]),
        ("[activities.monk]\nhier = 2", "unknown_field", ["monk", "hier", "“hire”"]),
        ("[activities.monk]\nlevel = 2", "fixed_field", ["monk", "level"]),
        ("[activities.war]\nfirst = 2", "wrong_section", ["war", "events"]),
        ("[activities]\nmonk = {}\nmoine = {}", "given_twice", ["monk"]),
        ("[activities.monk]\nhire = 1\nHIRE = 2", "given_twice", ["HIRE"]),
        ("[activities]\nmonk = 3", "not_a_table", ["monk"]),
        ("[events.war]\ndice = []", "not_allowed", ["war", "dice"]),
        ("[events.war]\ndice = ['blue']", "not_allowed", ["war", "dice", "blue"]),
        ("[events.war]\ncalls = ['red']", "not_allowed", ["war", "calls", "red"]),
        ("[events.brigands]\ncalls = ['white']", "wrong_count", ["brigands", "calls", "3"]),
        ("[events.war]\nbanners = 0", "out_of_range", ["war", "banners"]),
        ("[event.war]\nfirst = 1", "unknown_section", ["“events”"]),
        ("format = 3", "newer_format", ["3"]),
        ("edition = 99", "newer_edition", ["99"]),
        ("activities.merchant.deniers = 0", "out_of_range", ["merchant", "deniers"]),
        ("activities.merchant.vp = 1", "unknown_field", ["merchant", "vp"]),
        ("characters.henry_i.thresholds = [1, 3, 3]", "not_rising", ["henry_i", "1, 3, 3"]),
        ("character_vp = [1, 3]", "not_rising", ["character_vp"]),
        ("events.war.copies = 2", "wrong_count", ["war", "calls", "2"]),
        ("events.marauding.copies = 2", "fixed_field", ["marauding", "copies"]),
        (ONE_OF_EACH_RED, "too_few_red", ["6", "5"]),
        (f"name = '{'x' * 61}'", "bad_name", ["60"]),
        ("name = 'a'\n\nmonk = { hire = }", "syntax", ["Line 3"]),
        ("x = " + "[" * 9000, "too_deep", ["Line 1", "8"]),
        ("# nothing\n", "empty", []),
        (b"\x89PNG\r\n\x1a\n\0\0", "not_text", []),
        ("#" * (MOST_CARD_SET_BYTES + 1), "too_large", [str(MOST_CARD_SET_BYTES)]),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_card_field_and_cause(file, reason, words):
    with pytest.raises(CardSetError) as refused:
        read_card_set(file)

    assert refused.value.reason == reason
    assert [word for word in words if word not in str(refused.value)] == []


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(0, len(ZOE)), st.integers(0, 12), st.binary(max_size=4))
def test_a_damaged_file_is_refused_or_gives_a_set_that_reads_back(at, cut, junk):
    data = ZOE.encode()
    try:
        cards = read_card_set(data[:at] + junk + data[at + cut :])
    except CardSetError:
        return
    assert read_card_set(write_card_set(cards)) == cards


@pytest.mark.parametrize("bound", [min, max])
@pytest.mark.parametrize("players", [1, 4])
def test_a_set_with_every_number_at_its_bound_plays_to_the_end(bound, players):
    lines = [
        f"{section}.{name}.{field} = {bound(BOUNDS[field])}"
        for section, cards in sections(BUILT_IN).items()
        for name, card in cards.items()
        for field in editable(card)
        if field in BOUNDS and field not in RISING and not (field == "copies" and card.calls)
    ]
    cards = read_card_set("\n".join(lines))
    simulation = Simulation(["random"] * players, "bounds", cards, bonus=True, check=True)

    simulation.play_one()

    assert simulation.games == 1


@pytest.mark.parametrize(
    ("number", "least", "most"),
    [
        ("activities.monk.hire", 0, 30),
        ("activities.monk.first", 0, 20),
        ("events.war.second", 0, 20),
        ("events.war.divisor", 1, 30),
        ("events.war.banners", 1, 12),
        ("activities.baker.level", 1, 3),
    ],
)
def test_a_number_is_taken_within_its_documented_bounds_and_no_further(number, least, most):
    section, card, field = number.split(".")
    for value in (least, most):
        assert getattr(getattr(read_card_set(f"{number} = {value}"), section)[card], field) == value
    for value in (least - 1, most + 1):
        with pytest.raises(CardSetError, match=f"from {least} to {most}, not {value}"):
            read_card_set(f"{number} = {value}")


def test_a_bonus_cards_colour_the_calls_and_what_is_confirmed_can_be_given():
    cards = read_card_set(
        "activities.baker = { colour = 'Red', bonus = TRUE, confirmed = ['divisor', 'hire'] }\n"
        "events.skirmishes.calls = ['yellow', 'yellow']"
    )

    assert cards.activities["baker"].colour == "red"
    assert cards.activities["baker"].confirmed == ("hire", "divisor")
    assert cards.events["skirmishes"].calls == ("yellow", "yellow")


def test_a_syntax_error_names_its_own_line_and_not_the_last():
    with pytest.raises(CardSetError, match="Line 2 is not valid TOML: Invalid value"):
        read_card_set("name = 'a'\nformat = ?\n\n[events]\n")


@pytest.mark.parametrize(
    "line",
    [
        "a." * 30_000 + "a = 1",
        "[" + "a." * 30_000 + "a]",
        '"a".' * 15_000 + "a = 1",
        "“a”. " * 6_000 + "a = 1",
        "a = { " + "a . " * 15_000 + "a = 1 }",
        'a = { b = """x"""", ' + "a." * 30_000 + "a = 1 }",
        "a = " + "[" * 30_000,
        "a = " + "{a=" * 20_000,
    ],
    ids=lambda line: ascii(line[:14]),
)
def test_deep_keys_and_brackets_are_refused_before_they_are_parsed(line):
    with pytest.raises(CardSetError) as refusal:
        read_card_set(f'name = "Deep"\n{line}')

    assert (refusal.value.reason, refusal.value.details) == ("too_deep", {"line": 2, "limit": 8})


def test_dots_and_brackets_in_a_name_or_a_comment_are_not_depth():
    name = "." * 20 + "[" * 20

    cards = read_card_set(f'# {name}\nname = "{name}"\nactivities.merchant.hire = 29')

    assert (cards.name, cards.activities["merchant"].hire) == (name, 29)
