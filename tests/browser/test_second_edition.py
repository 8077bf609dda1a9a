"""A copy of the program gets a second edition by the documented command, and by nothing else."""

import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from app.records.reading import read_record
from tests.records.files import FORMAT_1, GAME
from tests.support.in_process import InProcess
from tests.support.players import answer, play, start_game
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[2]
TROYES = [sys.executable, "-m", "app.cli"]
BOX = """
[activities]
merchant = { hire = 7, deniers = 9 }
artisan = { confirmed = ["hire"] }
[events]
drought = { copies = 3 }
[characters]
thibaut_ii = { thresholds = [2, 13, 19] }
"""


def troyes(copy, *arguments):
    return subprocess.run([*TROYES, *arguments], cwd=copy, capture_output=True, text=True)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A game is begun under the first edition. Then the server is updated."""
    copy = tmp_path_factory.mktemp("second-edition")
    # With the sources' times, so that their bytecode stays good.
    shutil.copytree(CHECKOUT / "app", copy / "app", ignore=later_editions)
    for folder in ("frontend", "migrations"):
        (copy / folder).symlink_to(CHECKOUT / folder)
    database = f"sqlite:///{copy}/troyes.db"
    with InProcess(database) as before:
        players = start_game(before, cards="edition = 1")
        play(players, until=lambda view: view["round"] == 2)
    (copy / "box.toml").write_text(BOX)
    made = troyes(copy, "edition", "box.toml")
    assert made.returncode == 0, made.stderr
    with Server(database, command=TROYES, cwd=copy) as server:
        old_game = [player.on(server) for player in players]
        yield SimpleNamespace(server=server, copy=copy, printed=made.stdout, old_game=old_game)


def later_editions(folder, names):
    return [name for name in names if Path(folder).name == "editions" and name != "1.toml"]


def numbers(cards):
    merchant = cards["activities"]["merchant"]
    threshold = cards["characters"]["thibaut_ii"]["thresholds"][0]
    copies = cards["events"]["drought"]["copies"]
    return cards["edition"], merchant["hire"], merchant["effect"]["deniers"], threshold, copies


def test_the_command_says_what_it_changed_and_adds_no_edition_that_changes_nothing(upgraded):
    again = troyes(upgraded.copy, "edition", "box.toml")

    assert "merchant: deniers is 9, not 2" in upgraded.printed
    assert "confirmed as they were: 1\nNumbers corrected: 4" in upgraded.printed
    assert again.returncode == 1
    assert "neither corrects nor confirms anything in edition 2" in again.stderr


def test_games_of_the_first_edition_play_on_verify_and_show_as_unedited(upgraded):
    host, check = upgraded.old_game[0], upgraded.server.http.post

    play(upgraded.old_game)

    assert (numbers(host.view["cards"]), host.view["card_differences"]) == ((1, 4, 2, 6, 1), [])
    assert host.view["thresholds"]["thibaut_ii"] == [6, 12, 18]
    file = host.request("GET", "/record").content
    # It also verifies here, where there is no second edition: so the first one's rules made it.
    assert read_record(file).source == "verified_file"
    for exported in (file, GAME.read_bytes()):
        replay = answer(check("/api/records/check", content=exported))
        assert (replay["source"], replay["cards"]["edition"]) == ("verified_file", 1)


def test_new_games_use_the_second_edition_unless_they_name_the_first(upgraded):
    server = upgraded.server
    new, named = start_game(server), start_game(server, cards="edition = 1")

    view = new[0].view

    assert (numbers(view["cards"]), view["card_differences"]) == ((2, 7, 9, 2, 3), [])
    assert view["thresholds"]["thibaut_ii"] == [2, 13, 19]
    assert view["decks"]["yellow"] == named[0].view["decks"]["yellow"] + 2
    assert numbers(named[0].view["cards"]) == (1, 4, 2, 6, 1)
    play(new)
    file = new[0].request("GET", "/record").content
    assert answer(server.http.post("/api/records/check", content=file))["cards"] == view["cards"]


def test_an_owners_set_moves_to_the_second_edition_with_their_own_numbers(upgraded):
    file = (FORMAT_1 / "cards.toml").read_text("utf-8")

    moved = answer(upgraded.server.http.post("/api/cards/mine", json={"file": file}))

    assert numbers(moved["cards"]) == (2, 9, 9, 2, 3)


def test_the_pages_take_their_numbers_from_the_edition_in_play(visitors, upgraded):
    page = visitors.new()

    page.goto(f"{upgraded.server.url}/manual")
    expect(page.locator("[data-card=merchant]")).to_contain_text("take 9 deniers from the bank.")
    expect(page.locator("[data-card=merchant] .card-fee b")).to_have_text("7")
    expect(page.locator("[data-card=thibaut_ii] .card-step i")).to_have_text(["2+", "13+", "19+"])
    expect(page.locator("[data-card=drought] small")).to_have_text("3 copies")
    expect(page.locator("[data-card=artisan] .card-fee .card-guess")).to_have_count(0)
    expect(page.locator("#manual-overview")).to_contain_text("for 45 deniers")

    page.goto(f"{upgraded.server.url}/r/{start_game(upgraded.server, cards='edition = 1')[0].room}")
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.locator("[data-card=merchant]")).to_contain_text("take 2 deniers from the bank.")
