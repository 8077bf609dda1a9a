"""The expansion's modules on the page: chosen in the lobby, and played at the table."""

import re

import pytest
from playwright.sync_api import expect

from app import rules
from tests.browser.harness import DESKTOP, PHONE, assert_accessible
from tests.browser.pointing import Pointer
from tests.browser.positions import advance, sit
from tests.browser.room_page import open_room
from tests.rooms.scripts import logged
from tests.support.players import seat_players, start_game

EVERYTHING = {"modules": list(rules.MODULES), "open_scores": True}
PURPLE_DIE = re.compile("purple [1-6]")


def test_the_host_ticks_every_module_at_once_and_a_guest_reads_which_are_in(visitors, server):
    host, guest = seat_players(server)
    page = open_room(visitors.new(), host)
    boxes = page.locator(".modules input")
    expect(boxes).to_have_count(len(rules.MODULES))

    # Faster than the server answers.
    boxes.evaluate_all("boxes => boxes.forEach(box => box.click())")
    page.get_by_label("Everyone’s VP are shown").check()

    host.wait_for(lambda view: view["options"].items() >= EVERYTHING.items())
    page.get_by_label("The three ladies").uncheck()
    host.wait_for(lambda view: view["options"]["modules"] == ["head_of_family", "open_character"])
    listed = open_room(visitors.new(), guest).locator(".modules p")
    expect(listed).to_contain_text(["Head of the family", "An open character"])


def purple_dice(view):
    return {die["owner"]: die["id"] for die in view["dice"] if die["colour"] == "purple"}


def places_in_the_bishopric(view, moves):
    return len(purple_dice(view)) == 2 and any(move.get("colour") == "white" for move in moves)


@pytest.mark.parametrize(
    ("size", "keyboard"), [(PHONE, False), (DESKTOP, True)], ids=["tap", "keys"]
)
def test_the_purple_die_takes_the_colour_of_its_place_and_a_rivals_is_not_for_sale(
    visitors, server, size, keyboard
):
    players = start_game(server, options=EVERYTHING)
    mover = advance(players, places_in_the_bishopric)
    view = mover.view
    own, rivals = (purple_dice(view)[seat] for seat in (view["you"], 1 - view["you"]))
    pointer = Pointer(page := sit(visitors, mover, size=size), keyboard)
    expect(page.locator(f'[data-die="{own}"]')).to_have_accessible_name(PURPLE_DIE)
    expect(page.locator('[data-counter="vp"]', has_text="?")).to_have_count(0)
    expect(page.locator(f'.ambitions use[href$="{view["pile"][0]}"]')).to_have_count(1)

    pointer.pick(rivals)
    expect(page.get_by_text("A purple die is not for sale.").first).to_be_visible()
    pointer.pick()
    pointer.point_out({"type": "place", "dice": [own], "colour": "white"})
    if keyboard:
        assert_accessible(page)
    pointer.confirm()

    acted = logged(mover, "acted")[-1]
    assert (acted["target"], acted["group"]["colour"]) == ("building:bishopric", "white")
    assert list(purple_dice(mover.view).values()) == [rivals]
