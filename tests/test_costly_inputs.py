"""Deep, wide and repetitive inputs: each is refused by a named limit, or never meets a slow step.

Nothing is timed. Where the refusal would be the same after the slow step, the step is watched.
"""

import json
import pickle
import random
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest

from app import rules
from app.records.errors import RecordError
from app.records.parsing import MOST_ACCENTS, MOST_VALUES
from app.records.patching import LONGEST_LIST
from app.records.reading import read_record
from app.refusals import Refusal
from app.rooms.model.texts import CHAT_LENGTH, NAME_LENGTH, clean_chat, clean_name
from app.rules.cards.files.parsing import DEEPEST, parse
from app.web.assets import Assets
from app.web.bodies import decode
from app.web.limits.rates import DEEPEST_NESTING, MOST_CONTAINERS
from tests.records.files import edited, with_fields

# The last is no combining mark by its class, but decomposes into two.
ACCENTS = "\u0301\u0316\u0327\u0345\u0f73"
TOML_PIECES = ['"', "'", '""', "''", "\\", "\\\\", '\\"', "#", "\n", "\\\n", ".", "[", "{", "a"]


@pytest.fixture
def rng():
    return random.Random(0)


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that Unicode normalisation was given."""
    lengths, normalize = [0], unicodedata.normalize

    def watched(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    return lengths


def raised(kind, read, *arguments):
    with pytest.raises(kind) as caught:
        read(*arguments)
    return caught.value


def accented(rng, count):
    return "a" + "".join(rng.choices(ACCENTS, k=count))


def dotted_key(rng, parts):
    spellings = ["a", "1", '"a"', "'.'", '"#"', '"\\""', "'\\'", '""', " a "]
    return ".".join(rng.choices(spellings, k=parts))


def awkward_toml_string(rng):
    """One that tomllib accepts, full of what might seem to end it."""
    while True:
        quote = rng.choice(['"', "'", '"""', "'''"])
        string = quote + "".join(rng.choices(TOML_PIECES, k=rng.randrange(7))) + quote
        with suppress(tomllib.TOMLDecodeError):
            tomllib.loads(f"s = {{ s = {string} }}")
            return string


def test_a_deep_card_set_is_refused_before_tomllib_sees_it(rng, monkeypatch):
    monkeypatch.delattr(tomllib, "loads")
    for _ in range(40):
        depth = DEEPEST + rng.choice([1, 2, 100, 5000])
        key, brackets = dotted_key(rng, depth), "".join(rng.choices(["[", "{a="], k=depth))
        text = rng.choice([f"{key}=1", f"[{key}]", f"[[{key}]]", f"a={{{key}=1}}", f"a={brackets}"])

        error = raised(rules.CardSetError, rules.read_card_set, text)

        assert (error.reason, error.details["limit"]) == ("too_deep", DEEPEST)


def test_the_depth_scan_agrees_with_tomllib_on_where_strings_and_comments_end(rng):
    for _ in range(300):
        first, second, third = (awkward_toml_string(rng) for _ in range(3))
        before = f"r = {first} #{rng.choice(TOML_PIECES)}\n"
        shallow, deep = (
            f"{before}s = {{ s = {second}, {dotted_key(rng, parts)} = {third} }}"
            for parts in (DEEPEST, DEEPEST + 1)
        )

        assert parse(shallow) == tomllib.loads(shallow)
        assert raised(rules.CardSetError, parse, deep).reason == "too_deep"


def test_a_wide_card_set_is_refused_by_its_size(rng):
    for piece in ("a = 1\n", "#\n", " ", "[a]\n", "é"):
        text = piece * (rules.MOST_CARD_SET_BYTES // len(piece.encode()) + rng.randrange(1, 99))

        assert raised(rules.CardSetError, rules.read_card_set, text).reason == "too_large"


def test_a_run_of_accents_in_a_card_set_is_never_normalised_whole(rng, normalised):
    for shape in ('"{}" = 1', 'name = "{}"', 'events."{}" = 1', 'events.war.dice = "{}"'):
        raised(rules.CardSetError, rules.read_card_set, shape.format(accented(rng, 5000)))

    assert max(normalised) == 1


def test_a_card_sets_refusal_can_come_back_from_another_process():
    error = raised(rules.CardSetError, rules.read_card_set, "a." * 9 + "a = 1")

    copy = pickle.loads(pickle.dumps(error))

    assert (copy.reason, copy.details, str(copy)) == (error.reason, error.details, str(error))


@pytest.mark.parametrize(("clean", "limit"), [(clean_name, NAME_LENGTH), (clean_chat, CHAT_LENGTH)])
def test_a_long_name_or_chat_line_is_refused_before_it_is_normalised(rng, normalised, clean, limit):
    for text in (accented(rng, 4 * limit), accented(rng, 20_000), "a " * 100_000):
        error = raised(Refusal, clean, text)

        assert (error.reason, error.details) == ("too_long", {"limit": limit})
    assert max(normalised) == 0


def test_a_name_that_fits_once_composed_and_trimmed_is_kept():
    name = "\u1f82" * NAME_LENGTH  # four code points each, when decomposed

    assert clean_name(" " * 1000 + unicodedata.normalize("NFD", name)) == name


def awkward_json_string(rng):
    return "".join(rng.choices('"\\[]{}é', k=rng.randrange(6)))


def nested(rng, depth):
    value = awkward_json_string(rng)
    for _ in range(depth):
        text = awkward_json_string(rng)
        value = rng.choice([[text, value], [value, text], {text: value}])
    return value


def test_json_is_read_up_to_its_depth_and_refused_beyond(rng):
    for _ in range(100):
        fits = nested(rng, DEEPEST_NESTING)
        too_deep = json.dumps(nested(rng, DEEPEST_NESTING + rng.choice([1, 2, 300])))

        assert decode(json.dumps(fits), object) == fits
        assert f"{DEEPEST_NESTING} deep" in raised(Refusal, decode, too_deep, object).message


def test_json_is_read_up_to_its_number_of_containers_and_refused_beyond(rng):
    fits = [nested(rng, 1) for _ in range(MOST_CONTAINERS - 1)]

    assert decode(json.dumps(fits), object) == fits
    for more in (1, 2, 60_000):
        error = raised(Refusal, decode, json.dumps(fits + [[]] * more), object)

        assert f"{MOST_CONTAINERS} arrays and objects" in error.message


def test_a_draft_or_a_move_with_a_long_list_of_dice_is_refused(rng):
    game, _ = rules.new_game(2, "long lists")
    while game.phase != "action":
        seat, move = next((seat, move) for seat in (0, 1) for move in rules.legal(game, seat))
        game, _ = rules.apply(game, seat, move)
    seat = next(seat for seat in (0, 1) for _ in rules.legal(game, seat))

    for dice in ((1,) * 100_000, tuple(rng.sample(range(40_000), 40_000))):
        advice = rules.advise(game, seat, rules.Draft(dice=dice, black=dice))
        move = decode(json.dumps({"type": "farm", "dice": dice}), rules.Move)

        assert advice.refusal.reason == "too_many_dice"
        assert raised(rules.IllegalMove, rules.apply, game, seat, move).refusal == advice.refusal


def test_a_record_full_of_accents_is_refused_before_it_is_normalised(rng, normalised):
    text = accented(rng, MOST_ACCENTS + 1)
    for fields in ({"note": text}, {text: 1}, {"notes": [text[:2001], text[2001:]]}):
        error = raised(RecordError, read_record, with_fields(**fields))

        assert (error.reason, error.details) == ("too_many_accents", {"limit": MOST_ACCENTS})
    assert max(normalised) == 0


@pytest.mark.parametrize("is_older", [False, True])
def test_a_record_cannot_patch_a_long_list(rng, monkeypatch, is_older):
    monkeypatch.setattr(rules, "RULES_VERSION", rules.RULES_VERSION + is_older)
    for length in (0, rng.randrange(LONGEST_LIST), 50_000):
        patch = [{"op": "add", "path": "/list", "value": [0] * length}]
        patch += [{"op": "add", "path": "/list/0", "value": 0}] * (LONGEST_LIST + 2)
        file = edited(lambda document, patch=patch: document["moves"][1].update(patch=patch), True)

        error = raised(RecordError, read_record, file)

        assert (error.reason, error.details) == ("long_list", {"move": 2, "limit": LONGEST_LIST})


def test_a_deep_or_wide_record_is_refused(rng):
    for piece in (b"[", b'{"a":'):
        deep = piece * rng.randrange(100_000, 200_000)

        assert raised(RecordError, read_record, deep).reason == "foreign"
    assert raised(RecordError, read_record, b"[" + b"0," * MOST_VALUES).reason == "too_large"


def test_a_deep_path_to_a_static_file_is_never_looked_up(rng, tmp_path, monkeypatch):
    assets = Assets(tmp_path)
    with monkeypatch.context() as patch:
        patch.delattr(Path, "resolve")
        for piece in ("a/", "a/../", "./"):
            assert assets.find(piece * rng.randrange(101, 12_000)) is None
