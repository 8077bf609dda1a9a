"""Choosing a language, and adding one."""

import json
import re
import shutil
import sys
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.harness import choose_language
from tests.browser.room_page import button, open_room
from tests.rooms.push_service import PushService
from tests.support.players import create_room, start_game, to_move
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[2]
MADE_UP = "pl-x-test"
ITS_LINE = f'  {{ code: "{MADE_UP}", name: "Testowy", locale: "pl" }},\n'


def made_up(text):
    """English behind a mark, with Polish plural forms that name themselves."""
    if isinstance(text, str):
        return f"Ż {text}"
    return {form: f"{form}! {text['other']}" for form in ("one", "few", "many", "other")}


def copy_with_a_third_language(folder):
    for part in ("app", "frontend", "migrations"):
        shutil.copytree(CHECKOUT / part, folder / part)
    texts = folder / "frontend/texts"
    for file in shutil.copytree(texts / "en", texts / MADE_UP).iterdir():
        english = json.loads(file.read_bytes())
        file.write_text(json.dumps({key: made_up(text) for key, text in english.items()}))
    listed = texts / "languages.js"
    listed.write_bytes(listed.read_bytes().replace(b"];", f"{ITS_LINE}];".encode()))


def test_a_third_language_takes_a_folder_and_one_line(visitors, tmp_path):
    copy_with_a_third_language(tmp_path)
    command = [sys.executable, "-m", "app.cli"]
    with (
        PushService() as push,
        Server(command=command, cwd=tmp_path, push_hosts=push.origin) as server,
    ):
        mover = to_move(start_game(server))
        mover.do("subscribe", subscription=push.new_browser().subscription, language=MADE_UP)

        html = server.http.get(f"/r/{mover.room}", headers={"accept-language": MADE_UP}).text
        assert "<title>Ż Troyes: a table with" in html
        assert "Ż Troyes needs JavaScript." in html
        notifications = re.search(r'decodeURIComponent\(\s*"(.*)"', server.http.get("/sw.js").text)
        assert (
            json.loads(unquote(notifications[1]))[MADE_UP]["push.your_turn"] == "Ż It is your turn."
        )

        page = open_room(visitors.new(), mover)
        button(page, "Menu").click()
        choose_language(page, "Testowy")
        expect(page.locator(".prompt")).to_contain_text(re.compile("Ż|!"))
        # The wages of 1 and 2 deniers, and a purse of 5.
        for form in ("one", "few", "many"):
            expect(page.get_by_label(f"{form}! deniers").first).to_be_attached()
        page.reload()
        expect(button(page, "Ż Menu")).to_be_visible()


def test_a_page_fetches_only_its_own_language_and_keeps_it_if_another_does_not_come(
    visitors, server
):
    visitors.tolerate_network_errors()
    page, asked = visitors.new(language="fr"), []
    page.on("request", lambda request: asked.extend(re.findall(r"/texts/(\w+)/", request.url)))
    open_room(page, create_room(server))
    assert set(asked) == {"fr"}

    page.route("**/texts/en/*", lambda route: route.abort())
    page.get_by_label("Langue").select_option(label="English")
    expect(page.get_by_role("alert")).to_contain_text("Cette langue n’a pas pu être chargée")
    expect(page.get_by_label("Langue")).to_have_value("fr")

    page.unroute("**/texts/en/*")
    page.evaluate("window.samePage = true")
    choose_language(page, "English")
    expect(page.get_by_label("Language")).to_have_value("en")
    assert page.evaluate("window.samePage")
