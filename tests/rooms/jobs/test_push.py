from types import SimpleNamespace
from typing import get_args

import pytest

from app.languages import WORDS
from app.rooms.jobs.push import PushSender, new_signing_key
from app.rooms.model.notifications import Notification, NotificationKind
from app.rooms.model.push_services import is_push_service
from app.rooms.model.table import Device
from app.settings import Settings
from tests.rooms.scripts import abandon, make_a_move
from tests.rooms.visits import caught_up, page_of
from tests.support.in_process import InProcess
from tests.support.players import Player, Refused, answer, create_room, start_game, to_move
from tests.support.programs import wait_until


@pytest.fixture
def table(pair, push_service):
    """The seat to move, a rival who has asked for push messages, and the rival's browser."""
    players = start_game(pair.one)
    mover = to_move(players)
    rival, browser = players[1 - players.index(mover)], push_service.new_browser()
    rival.on(pair.other).do("subscribe", subscription=browser.subscription, language="fr")
    return mover, rival, browser


def test_a_turn_is_announced_once_with_no_secret_and_signed_with_the_shared_key(pair, table):
    mover, rival, browser = table
    with mover.on(pair.other).connect():
        make_a_move(mover)
        browser.wait_for(1)
        mover.do("undo")
        make_a_move(mover)
        mover.server.skip(60)

    assert browser.messages == [{"type": "your_turn", "room": rival.room, "language": "fr"}]
    for server in (pair.one, pair.other):
        claims = browser.claims_signed_by(server.http.get("/api/push-key").json()["key"])
    assert browser.subscription["endpoint"].startswith(claims["aud"] + "/")

    make_a_move(rival)  # in snake order, the rival is to move again
    browser.wait_for(2)


async def test_a_signature_serves_for_hours_and_is_renewed_long_before_it_expires(push_service):
    browser = push_service.new_browser()
    device = Device(browser.subscription["endpoint"], **browser.subscription["keys"], language="en")
    clock = SimpleNamespace()
    push_sender = PushSender(new_signing_key(), Settings(push_hosts=push_service.origin), clock)

    for hour in (0, 5, 6):
        clock.now = clock.system_time = lambda hour=hour: hour * 3600
        await push_sender.send(
            Notification("your_turn", "room"), "https://troyes.example.org", device
        )

    first, second, third = (headers["authorization"] for headers in browser.headers)
    assert first == second != third
    assert browser.claims_signed_by(push_sender.public_key)["exp"] == 12 * 3600


def test_nothing_is_sent_while_the_page_is_open_on_any_server(pair, table):
    mover, rival, browser = table
    with rival.on(pair.other).connect(), mover.connect() as socket:
        socket.read_until(lambda s: s.presence and s.presence["online"] == [0, 1])
        make_a_move(mover)
        mover.server.skip(60)
        assert browser.messages == []

    browser.wait_for(1)


def test_a_push_service_that_hangs_delays_no_move(table):
    mover, rival, browser = table
    browser.may_answer.clear()
    make_a_move(mover)
    browser.wait_for(1)

    make_a_move(rival)

    assert browser.answered == 0
    browser.may_answer.set()


def test_a_failed_post_is_tried_again_but_a_redirect_is_not_followed(table, push_service):
    mover, _, browser = table
    elsewhere = push_service.new_browser()
    browser.answers, browser.redirect_to = [307], elsewhere.path
    elsewhere.receive = lambda *message: elsewhere.messages.append(message)

    make_a_move(mover)

    browser.wait_for(2)
    assert elsewhere.messages == []


def test_a_subscription_ends_when_the_player_or_the_push_service_says_so(table, push_service):
    mover, rival, kept = table
    dropped, gone = push_service.new_browser(), push_service.new_browser()
    gone.answers = [410]
    for browser in (dropped, gone):
        rival.do("subscribe", subscription=browser.subscription)
    rival.do("unsubscribe", endpoint=dropped.subscription["endpoint"])

    seq = make_a_move(mover)
    wait_until(lambda: rival.seq == seq + 2, "the reminder, then the end of the subscription")
    make_a_move(rival)
    kept.wait_for(2)
    mover.server.skip(60)

    assert (len(dropped.messages), len(gone.messages)) == (0, 1)


def test_a_subscription_needs_a_listed_service_and_a_browsers_keys(pair, table):
    _, rival, browser = table
    unlisted = browser.subscription | {"endpoint": f"{pair.one.url}/healthz"}
    keyless = browser.subscription | {"keys": {"p256dh": "é", "auth": ""}}

    for subscription, reason in [(unlisted, "host"), (keyless, "keys")]:
        with pytest.raises(Refused, match="bad_subscription") as refusal:
            rival.do("subscribe", subscription=subscription)
        assert refusal.value.error["reason"] == reason


def as_device(server, token, method, path, **body):
    headers = {"Authorization": f"Bearer {token}"}
    return answer(server.http.request(method, f"/api{path}", headers=headers, json=body or None))


def subscribed_player(server, browser):
    token = answer(server.http.post("/api/players", json={"name": "Denise"}))["token"]
    as_device(server, token, "PUT", "/me/push", subscription=browser.subscription, language="fr")
    return token


def game_that_awaits(server, token, **options):
    host = create_room(server, seed="a fixed deal", options=options)
    guest = Player(server, host.room, token)
    guest.post("/seats", name="Denise")
    host.do("start")
    if host.view["turn"] == 0:
        make_a_move(host)
    return guest


def test_a_devices_subscription_serves_every_table_until_it_is_ended(pair, push_service):
    browser = push_service.new_browser()
    token = subscribed_player(pair.other, browser)

    rooms = [game_that_awaits(pair.one, token, pace=pace).room for pace in ("live", "slow")]
    pair.one.skip(2)
    browser.wait_for(2)
    as_device(pair.one, token, "DELETE", "/me/push")
    game_that_awaits(pair.one, token)
    pair.one.skip(60)

    assert sorted(message["room"] for message in browser.messages) == sorted(rooms)
    assert {message["language"] for message in browser.messages} == {"fr"}


def test_a_device_can_see_that_its_subscription_is_gone_and_give_another(pair, push_service):
    old, new = push_service.new_browser(), push_service.new_browser()
    old.answers = [410]
    token = subscribed_player(pair.one, old)
    guest = game_that_awaits(pair.one, token)
    pair.one.skip(2)
    wait_until(lambda: as_device(pair.one, token, "GET", "/me/push")["endpoint"] is None)

    as_device(pair.one, token, "PUT", "/me/push", subscription=new.subscription)
    player = as_device(pair.one, token, "GET", "/me")["player"]
    invitation = Notification("invitation", guest.room, "Aliénor")
    pair.one.call(pair.one.registry.notifications.send, player, invitation, pair.one.url)

    new.wait_for(1)
    assert new.messages[0] == {
        "type": "invitation",
        "room": guest.room,
        "name": "Aliénor",
        "language": "en",
    }


def test_a_service_that_asks_for_a_pause_gets_it(pair, table):
    mover, rival, browser = table
    browser.answers, browser.retry_after = [429], "600"
    make_a_move(mover)
    senders = [server.registry.push_sender for server in (pair.one, pair.other)]
    wait_until(lambda: any(sender._not_before for sender in senders))

    pair.one.skip(500)
    for _ in range(10):  # time for a post, if one were made
        assert rival.seq
        assert len(browser.messages) == 1
    pair.one.skip(101)

    browser.wait_for(2)


def test_every_kind_of_notification_has_its_words():
    for words in WORDS.values():
        assert {f"push.{kind}" for kind in get_args(NotificationKind)} <= words.keys()


@pytest.mark.parametrize(
    ("endpoint", "is_listed"),
    [
        ("https://push.example/send/a:b?c=d", True),
        ("https://eu.relay.example/x", True),
        ("http://push.example/x", False),
        ("https://push.example:8443/x", False),
        ("https://push.example.other.example/x", False),
        ("https://push.example@other.example/x", False),
        ("https://other.example\\.relay.example/x", False),
        ("https://other.example#.relay.example/x", False),
        ("https://other.example/.relay.example/x", False),
        ("https://push.example/x\r\nHost: other.example", False),
    ],
)
def test_an_endpoint_is_matched_by_its_host_alone(endpoint, is_listed):
    settings = Settings(push_hosts="push.example, *.relay.example")

    assert is_push_service(endpoint, settings) == is_listed


def test_the_holder_hears_of_a_claim_and_again_once_it_is_confirmed(table):
    mover, rival, browser = table
    claim = mover.spectator().post("/claims", seat=rival.view["you"])["claim"]
    browser.wait_for(1)
    mover.do("confirm_claim", claim=claim)
    browser.wait_for(2)
    assert browser.messages == [{"type": "claim", "room": rival.room, "language": "fr"}] * 2


@pytest.mark.parametrize(("name", "colour"), [("Béatrice", {"colour": "blue"}), ("Zoé", {})])
def test_a_rematch_is_offered_by_name_and_a_namesake_by_colour_too(
    pair, push_service, name, colour
):
    host, browser = create_room(pair.one, name), push_service.new_browser()
    guest = host.invite("beatrice")
    host.do("start")
    abandon([host, guest])
    guest.do("subscribe", subscription=browser.subscription)

    host.do("rematch")

    browser.wait_for(1)
    offer = {"type": "rematch", "room": host.view["rematch"], "name": name, "language": "en"}
    assert browser.messages == [offer | colour]


def test_a_rematch_is_offered_to_someone_whose_page_went_idle_since_the_last_poll(push_service):
    with InProcess(poll_interval=20, push_hosts=push_service.origin) as server:
        host, guest = start_game(server)
        browser = push_service.new_browser()
        abandon([host, guest])
        guest.do("subscribe", subscription=browser.subscription)
        with page_of(guest) as page:
            caught_up(page)
            server.skip(121)

            host.do("rematch")

            browser.wait_for(1)

    assert [message["type"] for message in browser.messages] == ["rematch"]
