"""A game that lasts for days: push messages, the recap on return, and the installed app."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import HOME_NETWORK_HOST, PHONE, assert_accessible
from tests.browser.push import PUSH_SWITCH, SUBSCRIBE_TO_MOCK
from tests.browser.room_page import (
    button,
    dialog,
    expect_move,
    from_menu,
    make_a_move,
    mover_and_rival,
    open_room,
    signed_in,
)
from tests.players.people import Person, start
from tests.rooms.push_service import PushService
from tests.support.players import NAMES, start_game, to_move
from tests.support.programs import wait_until
from tests.support.server import Server

NOTIFICATIONS = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({body, data}) => [body, data]);
}"""
ALL_CACHED = """async () => {
    const files = performance.getEntriesByType("resource").map(({name}) => name);
    const needed = ["/", ...files.filter((name) => name.endsWith(".js"))];
    const kept = await Promise.all(needed.map((name) => caches.match(name, {ignoreVary: true})));
    return kept.every(Boolean);
}"""


def deliver_to_worker(page, origin, message):
    """What the browser does with a message from its push service."""
    devtools = page.context.new_cdp_session(page)
    registrations = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and registrations)
    devtools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": origin,
            "registrationId": registrations[0]["registrationId"],
            "data": json.dumps(message),
        },
    )


@pytest.mark.notifications
def test_a_player_who_opts_in_is_notified_of_his_turn_once_his_page_is_closed(visitors):
    with PushService() as service, Server(push_hosts=service.origin, poll_interval=0.2) as server:
        mover, rival = mover_and_rival(server)
        mailbox = service.new_browser()
        page = visitors.new(language="fr", service_workers="allow", permissions=["notifications"])
        page.add_init_script(
            SUBSCRIBE_TO_MOCK.replace("SUBSCRIPTION", json.dumps(mailbox.subscription))
        )
        open_room(page, rival)

        button(page, "Menu").click()
        page.get_by_label("Me prévenir").click()
        expect(page.get_by_role("alert")).to_contain_text("vous préviendra")
        expect(page.get_by_label("Me prévenir")).to_be_checked()
        assert page.evaluate("serverKey") == server.http.get("/api/push-key").json()["key"]
        page.goto(server.url)
        with mover.connect() as socket:
            socket.read_until(lambda s: s.presence and len(s.presence["online"]) == 1)
            make_a_move(mover)
            mailbox.wait_for(1)

        deliver_to_worker(page, server.url, mailbox.messages[0])
        shown = wait_until(lambda: page.evaluate(NOTIFICATIONS))
        assert shown == [["C’est à vous de jouer.", f"/r/{rival.room}"]]
        nudge = mailbox.messages[0] | {"type": "nudge", "name": "Anne", "colour": "green"}
        deliver_to_worker(page, server.url, nudge)
        wait_until(lambda: "Anne (vert)" in str(page.evaluate(NOTIFICATIONS)))

        open_room(page, rival)
        button(page, "Menu").click()
        page.get_by_label("Me prévenir").click()
        expect(page.get_by_label("Me prévenir")).not_to_be_checked()


@pytest.mark.notifications
def test_a_subscription_that_is_gone_is_made_again_or_said_to_be_off(visitors):
    with PushService() as service, Server(push_hosts=service.origin, poll_interval=0.2) as server:
        zoe, gone, fresh = Person(server, "Zoé"), service.new_browser(), service.new_browser()
        gone.answers.append(410)
        zoe.ask("PUT", "/me/push", subscription=gone.subscription)
        seats = start(zoe, Person(server, "Yves"), options={"pace": "slow"})
        while to_move(seats) is seats[0]:
            make_a_move(seats[0])
        while to_move(seats) is seats[1]:
            make_a_move(seats[1])
        wait_until(lambda: zoe.get("/me/push")["endpoint"] is None, "the 410")

        page = signed_in(visitors, zoe, service_workers="allow", permissions=["notifications"])
        page.add_init_script(
            SUBSCRIBE_TO_MOCK.replace("SUBSCRIPTION", json.dumps(fresh.subscription))
        )
        page.add_init_script("localStorage['troyes.push'] = 'true'")
        page.goto(server.url)
        wait_until(lambda: zoe.get("/me/push")["endpoint"] == fresh.subscription["endpoint"])

        page.context.clear_permissions()
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("Notifications have stopped")


def test_whoever_ran_out_of_time_while_away_is_told_on_returning(visitors):
    with Server(shortest_move_time=1) as server:
        late = to_move(start_game(server, options={"move_time": 2}))
        wait_until(lambda: "timed_out" in str(late.get("/log")), "the time to run out")

        page = open_room(visitors.new(), late)

        expect(page.locator(".notices")).to_contain_text("Your time ran out, so a bot made")


@pytest.mark.notifications
def test_over_plain_http_the_push_switch_says_why_it_cannot_work(visitors, server):
    mover, _ = mover_and_rival(server)
    page = open_room(visitors.new(), mover, f"http://{HOME_NETWORK_HOST}:{server.port}")

    button(page, "Menu").click()
    page.get_by_label(PUSH_SWITCH).click()

    expect(page.get_by_role("alert")).to_contain_text("HTTPS")
    expect(page.get_by_label(PUSH_SWITCH)).not_to_be_checked()


def test_on_return_a_player_sees_what_happened_since_his_last_move(visitors, server):
    mover, rival = mover_and_rival(server)
    make_a_move(mover)
    page = visitors.new(size=PHONE)
    page.clock.install()
    open_room(page, mover)
    page.goto("about:blank")
    make_a_move(rival)
    seq = make_a_move(rival)

    page.clock.fast_forward("08:00:00")
    open_room(page, mover)

    lines = dialog(page).get_by_role("listitem")
    expect(lines).to_contain_text([NAMES[rival.view["you"]]] * 2)
    expect(lines).to_have_count(2)
    assert_accessible(page)
    page.reload()
    expect_move(page, seq)
    expect(dialog(page)).to_have_count(0)
    from_menu(page, "Since your last move")
    expect(lines).to_have_count(2)


def test_the_app_installs_drops_an_older_releases_files_and_opens_offline(visitors):
    visitors.tolerate_network_errors()
    page = visitors.new(service_workers="allow")
    with Server() as server:
        page.goto(f"{server.url}/healthz")
        page.evaluate(
            """async () => (await caches.open("troyes-0.9"))
                .put("/static/home/main.js", new Response("throw new Error('an old script')"))"""
        )

        page.goto(server.url)
        wait_until(lambda: page.evaluate(ALL_CACHED))
        (cache,) = page.evaluate("caches.keys()")
        assert f'"{cache}"' in server.http.get("/sw.js").text
        assert "{{" not in cache
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in problems["installabilityErrors"]} <= {"in-incognito"}

    page.reload()
    expect(button(page, "Play with friends")).to_be_visible()
