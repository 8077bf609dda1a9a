import json
import random
import unicodedata

import jsonpatch
import pytest
from msgspec.json import encode
from msgspec.structs import replace

from app import rules
from app.records.errors import RecordError
from app.records.parsing import MOST_BYTES
from app.records.patching import agrees
from app.records.reading import read_record
from tests.records.files import (
    FORMAT_1,
    GAME,
    edited,
    saved_again_on_windows,
    with_fields,
    with_move,
)

FILE = GAME.read_bytes()
TEXT = FILE.decode()
DOCUMENT = json.loads(FILE)


def refusal(file):
    with pytest.raises(RecordError) as raised:
        read_record(file)
    assert str(raised.value)
    return raised.value


def first_fact(document, kind):
    """The number of the first move with such a fact, and the fact."""
    moves = enumerate(document["moves"], 1)
    return next((n, fact) for n, move in moves for fact in move["facts"] if fact["type"] == kind)


def test_the_game_of_format_1_is_verified_with_its_own_card_set():
    game = read_record(FILE)

    assert game.source == "verified_file"
    assert [player.name for player in game.players] == ["Aliénor", "Bernard"]
    assert game.result == DOCUMENT["result"]
    assert game.cards["activities"]["merchant"]["hire"] == 9


def test_a_game_is_still_verified_once_a_release_has_added_bonus_cards(monkeypatch):
    for cards, model in (
        (rules.BUILT_IN.activities, "merchant"),
        (rules.BUILT_IN.events, "heresy"),
    ):
        later = replace(cards[model], bonus=True, module="bonus")
        monkeypatch.setitem(cards, f"later_{model}", later)

    game = read_record(FILE)

    assert DOCUMENT["bonus"]
    assert game.source == "verified_file"
    assert agrees(DOCUMENT["cards"], game.cards)
    for section in ("activities", "events"):
        assert game.cards[section].keys() == DOCUMENT["cards"][section].keys()


def test_the_card_set_of_format_1_is_read():
    cards = rules.read_card_set((FORMAT_1 / "cards.toml").read_bytes())

    assert (cards.name, cards.activities["merchant"].hire) == ("Ma boîte", 9)


SAVED_AGAIN = {
    "with a BOM": TEXT.encode("utf-8-sig"),
    "with two BOMs": ("\ufeff" + TEXT).encode("utf-8-sig"),
    "as UTF-16 with no BOM": TEXT.encode("utf-16-be"),
    "as UTF-32": TEXT.encode("utf-32"),
    "as Windows-1252": TEXT.encode("cp1252"),
    "with decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "with escaped accents on one line": json.dumps(DOCUMENT).encode(),
    "with a point in every number": json.dumps(json.loads(FILE, parse_int=float)).encode(),
    "with tabs and CR": json.dumps(DOCUMENT, indent="\t").replace("\n", "\r").encode(),
    "sorted, indented, with CRLF, as UTF-16": saved_again_on_windows(FILE),
}


@pytest.mark.parametrize("how", SAVED_AGAIN)
def test_a_file_reads_the_same_when_saved_again(how):
    assert encode(read_record(SAVED_AGAIN[how])) == encode(read_record(FILE))


REFUSED = {
    "nothing": (b" \r\n", "empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\xff", "foreign"),
    "a card set": ((FORMAT_1 / "cards.toml").read_bytes(), "foreign"),
    "other JSON": (b'{"format": 1, "moves": []}', "foreign"),
    "a list": (b"[1]", "foreign"),
    "endless nesting": (b"[" * 200_000, "foreign"),
    "too many bytes": (FILE + b" " * MOST_BYTES, "too_large"),
    "too many values": (b"[" + b"[]," * 600_000 + b"0]", "too_large"),
    "a newer format": (b'{"type": "troyes-game", "format": 3}', "newer_format"),
    "newer rules": (with_fields(rules_version=rules.RULES_VERSION + 1), "newer_rules"),
    "no seed": (edited(lambda document: document.pop("seed")), "bad_field"),
    "five players": (with_fields(players=DOCUMENT["players"][:1] * 5), "bad_field"),
    "a name that steers a terminal": (FILE.replace(b"Bernard", rb"\u001b[2J"), "bad_field"),
    "a notice of no seat": (with_move(1, notices=[{"type": "timed_out", "seat": 3}]), "bad_field"),
    "a divisor of 0": (FILE.replace(b'"divisor":2', b'"divisor":0', 1), "bad_card_set"),
    "a card of no box": (FILE.replace(b'"merchant":{', b'"banker":{', 1), "bad_card_set"),
    "another seed": (with_fields(seed="luckier"), "wrong_seed"),
    "another seed and hash": (with_fields(seed="x", seed_hash=rules.seed_hash("x")), "wrong_deal"),
    "a stacked deck": (edited(lambda document: document["deal"]["white"].reverse()), "wrong_deal"),
    "its last move gone": (with_fields(moves=DOCUMENT["moves"][:-1]), "unfinished"),
    "another score": (with_fields(result=DOCUMENT["result"] | {"scores": [9, 0]}), "wrong_result"),
    "an end called abandoned": (with_fields(abandoned=True), "wrong_result"),
    "another name": (FILE.replace(b"Bernard", b"Bertrand"), "altered"),
    "a fixed deal denied": (with_fields(fixed_deal=False), "altered"),
}


def test_a_file_that_stops_after_a_minus_sign_is_called_cut():
    assert refusal(FILE[: FILE.index(b":-") + 2]).reason == "cut"


@pytest.mark.parametrize("what", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(what):
    file, reason = REFUSED[what]

    assert refusal(file).reason == reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_is_called_cut_wherever_it_stops(encoding):
    file = TEXT.rstrip().encode(encoding)
    ends = [*range(4, 300), *range(300, len(file), 1999), len(file) - 1]

    assert {refusal(file[:end]).reason for end in ends} == {"cut"}


def test_broken_json_is_refused_with_its_line():
    error = refusal(FILE.replace(b'"format": 1,', b'"format": 1;'))

    assert (error.reason, error.details) == ("syntax", {"line": 3})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"move": {"type": "pass"}}, "no place in the placement phase"),
        ({"move": {"type": "resign"}}, "resign"),
        ({"seat": 7}, "not your turn"),
    ],
)
def test_an_illegal_move_is_refused_with_its_number(fields, cause):
    message = str(refusal(with_move(5, **fields)))

    assert message.startswith("Move 5 is illegal")
    assert cause in message


@pytest.mark.parametrize("kind", ["workforce_rolled", "rerolled", "black_dice_rolled"])
def test_a_forged_roll_is_caught_at_its_move(kind):
    def load_a_die(document):
        _, fact = first_fact(document, kind)
        if "values" in fact:
            fact["values"][0] = 7 - fact["values"][0]
        else:
            die = fact.get("die") or fact["dice"][0]
            die["value"] = 7 - die["value"]

    error = refusal(edited(load_a_die, forged=True))

    assert (error.reason, error.details["move"]) == ("wrong_chance", first_fact(DOCUMENT, kind)[0])


def test_a_forged_position_is_caught_at_its_move():
    gift = {"op": "replace", "path": "/players/0/deniers", "value": 99}

    error = refusal(edited(lambda document: document["moves"][19]["patch"].append(gift), True))

    assert (error.reason, error.details["move"]) == ("wrong_outcome", 20)


def test_a_patch_at_an_index_too_large_for_a_list_is_refused():
    error = refusal(with_move(1, patch=[{"op": "add", "path": f"/players/{10**30}", "value": 1}]))

    assert (error.reason, error.details) == ("wrong_outcome", {"move": 1})


def test_an_older_files_roll_that_is_too_large_for_a_float_is_refused(monkeypatch):
    monkeypatch.setattr(rules, "RULES_VERSION", rules.RULES_VERSION + 1)
    shot = {"type": "shot", "owner": 0, "value": 10**400}

    error = refusal(edited(lambda document: document["moves"][0]["facts"].append(shot), True))

    assert "a roll cannot be read" in str(error)


def test_no_change_of_one_value_passes_or_crashes():
    rng = random.Random(1)
    strangers = [None, True, -1, 10**30, 0.5, "", "x", [], [[]], {}, {"type": []}]

    def spoil(document):
        parent, key = document, rng.choice(list(document))
        while isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.85:
            parent = parent[key]
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        parent[key] = rng.choice([other for other in strangers if other != parent[key]])

    for _ in range(80):
        refusal(edited(spoil))


def test_a_file_from_before_a_field_was_added_is_shown_with_that_field():
    file = edited(lambda document: document["opening"]["view"].pop("character_vp"), forged=True)

    assert encode(read_record(file)) == encode(read_record(FILE))


def test_a_release_with_other_rules_shows_the_game_without_playing_it(monkeypatch):
    verified = read_record(FILE)
    monkeypatch.setattr(rules, "RULES_VERSION", rules.RULES_VERSION + 1)
    monkeypatch.delattr(rules, "apply")

    game = read_record(saved_again_on_windows(FILE))

    assert (game.source, game.luck) == ("older_file", verified.luck)
    assert list(game.opening.view["plans"]) == list(verified.opening.view["plans"])
    patches = [operation for move in game.moves for operation in move.patch]
    assert jsonpatch.apply_patch(game.opening.view, patches)["result"] == verified.result
    assert refusal(FILE.replace(b"Bernard", b"Bertrand")).reason == "altered"
