"""A club's evening: twelve browsers, two servers, a leaver and a latecomer."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.room_page import button, dialog, from_menu
from tests.support.players import answer
from tests.support.server import Server

NAMES = ("Anne", "Bruno", "Colette", "Denis", "Élise", "Fulbert", "Gisèle", "Hugues", "Irène")
MARKUP, LATECOMER, ORGANISER = "Léon <b>II</b>", "Tardif", "Odile"


def join(page, url, name, label="Join the league"):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    button(page, label).click()
    expect(button(page, "Leave the league")).to_be_visible()
    return page


def resign(page):
    from_menu(page, "Resign")
    button(dialog(page), "Resign").click()
    expect(dialog(page)).to_have_count(0)


def test_twelve_browsers_play_three_rounds_on_two_servers(visitors, postgres):
    url = postgres.new_database()
    with Server(url, poll_interval=0.5) as one, Server(url, poll_interval=0.5) as other:
        organiser = visitors.new()
        organiser.goto(f"{one.url}/leagues")
        organiser.get_by_label("Your name").fill(ORGANISER)
        organiser.get_by_label("The league’s name").fill("Thursday club")
        organiser.get_by_label("Hold each round").check()
        organiser.get_by_label("count for ratings").check()
        assert_accessible(organiser)
        button(organiser, "Create the league").dblclick()
        button(organiser, "Play too").click()
        path = re.search(r"/l/\w+", organiser.url)[0]

        def league():
            return answer(other.http.get(path.replace("/l/", "/api/leagues/")))

        pages = {ORGANISER: organiser}
        for number, name in enumerate((*NAMES, MARKUP)):
            pages[name] = join(visitors.new(PHONE), (one, other)[number % 2].url + path, name)

        for number in (1, 2, 3):
            button(organiser, f"Open round {number}").click()
            organiser.get_by_role("link", name="Go to your table").wait_for()
            names = {each["player"]: each["name"] for each in league()["members"]}
            tables = {
                table["room"]: [names[each] for each in table["players"]]
                for table in league()["rounds"][-1]["tables"]
            }
            if number == 1:
                # At the organiser's own rated table, the game would go on.
                leaver = max(max(each) for each in tables.values() if ORGANISER not in each)
                late = join(visitors.new(PHONE), other.url + path, LATECOMER, "Ask to join")
                button(organiser, "Admit").click()
                expect(late.get_by_text("Other tables are still playing")).to_be_visible()
                assert_accessible(late)
                assert_no_sideways_scroll(late)
                pages[leaver].locator(".table").wait_for()
                pages.pop(leaver).close()
                button(organiser, f"Manage {leaver}").click()
                button(dialog(organiser), "Drop from the league").click()
                expect(organiser.locator(".standings")).to_contain_text(f"{leaver} left")
                pages[LATECOMER] = late
            organiser.get_by_role("link", name="Go to your table").click()
            for room, players in tables.items():
                seated = sorted(name for name in players if name in pages)
                for name in seated:
                    pages[name].wait_for_url(f"**/r/{room}")
                for name in seated[:0:-1]:
                    resign(pages[name])
                for name in seated:
                    if leaver not in players:  # dropping someone unrates their game
                        expect(pages[name].locator(".rating-changes")).to_contain_text(name)
                    pages[name].get_by_role("link", name="Back to the league").click()
                    pages[name].locator(".standings").wait_for()

        for page in pages.values():
            expect(page.get_by_role("heading", name="Anne wins the league")).to_be_visible()
        expect(organiser.locator(".standings tbody tr")).to_have_count(12)
        expect(organiser.locator(".standings")).to_contain_text(MARKUP)
        assert [sum(len(t["players"]) for t in r["tables"]) for r in league()["rounds"]] == [11] * 3

        button(organiser, "Correct the result").first.click()
        dialog(organiser).get_by_role("combobox").first.select_option("2")
        dialog(organiser).get_by_role("combobox").last.select_option("2")
        button(dialog(organiser), "Save").click()
        expect(organiser.get_by_text("corrected", exact=True)).to_be_visible()
        assert_accessible(organiser)
        button(organiser, "Show on a projector").click()
        assert organiser.evaluate("document.documentElement.scrollHeight <= innerHeight")
        organiser.go_back()
        expect(button(organiser, "Show on a projector")).to_be_visible()
        visitors.close()
        assert "Traceback" not in one.output + other.output
