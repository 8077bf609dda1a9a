"""The way to every screen and dialog. A tour yields each screen once the page shows it."""

from tests.browser.pointing import Pointer
from tests.browser.positions import LEAVING_EVENTS, advance, at_phase
from tests.browser.walk import LAPTOP, MONITOR, TABLET, Screen, dialog
from tests.leagues.club import Club
from tests.players.people import Person, seat, start
from tests.support.prompts import finish

# As long as a name may be, and two of them with nowhere to break.
NAMES = (
    "Wolfeschlegelsteinhausen",
    "Marie-Madeleine de Méry",
    "MAXIMILIENDECHAMPAGNEMMM",
    "Guillaume aux Mains d’Or",
)
LASTING_TOAST = """async text => {
    (await import("/static/lib/dialog.js")).toast(text);
    document.querySelector(".toast").remove = () => {};
}"""
TOURS = []


def tour(function):
    TOURS.append(function)
    return function


def people(walk, count=4):
    return [Person(walk.server, name) for name in NAMES[:count]]


@tour
def home(walk):
    walk.visit("/", ".new-table")
    walk.press("home.more")
    yield "home"
    yield dialog("computer", "home.againstComputer")
    yield dialog("solo", "home.solo")
    walk.page.evaluate(LASTING_TOAST, f"{NAMES[2]} is no longer at this table.")
    yield "toast"
    walk.visit("/r/nowhere", ".lost")
    yield "lost"


@tour
def own_pages(walk):
    me, *others = people(walk)
    for resigning in start(me, *others)[1:]:
        resigning.do("resign")
    start(me, *others)
    seat(others[1], me)
    walk.visit("/", ".my-tables li", me)
    yield "own-tables"
    yield dialog("remove-table", "home.remove")
    walk.visit("/history", "a.game", me)
    yield "history"
    walk.visit("/me", "text=This device", me)
    yield "own-page"
    yield dialog("add-device", "player.addDevice")
    yield dialog("delete-me", "player.delete")
    walk.press("player.recoveryMake")
    walk.wait_for(".code-dialog")
    yield "recovery-code"


@tour
def lobby(walk):
    host, *guests = people(walk, 3)
    room = seat(host, *guests)[0].room
    walk.visit(f"/r/{room}", ".lobby-table input")
    yield "invitation"
    walk.visit(f"/r/{room}", ".lobby-seats", host)
    yield "lobby"
    yield dialog("own-seat", "lobby.edit")
    yield dialog("remove-player", "lobby.remove")
    yield dialog("neighbour", "lobby.addNeighbour")


@tour
def first_round(walk):
    options = {"hints": True, "time_bank": {"start": 3600, "increment": 30}}
    players = start(*people(walk), seed="a fine day", options=options)
    walk.sit(advance(players, lambda _, spaces: len(spaces) <= 11))
    yield "placement"
    walk.leave()
    mover = advance(players, at_phase("defence"))
    walk.sit(mover)
    yield "black-dice"

    walk.sit(mover.spectator())
    yield Screen("spectator", town=False)
    yield dialog("claim", "room.claim")

    waiting, voter, _ = (player for player in players if player is not mover)
    walk.sit(waiting)
    voter.do("vote_abandon")
    mover.spectator().post("/claims", seat=waiting.view["you"])
    walk.wait_for(".notices > .notice:nth-child(3)")
    yield Screen("votes", town=False)


@tour
def table_dialogs(walk):
    players = start(*people(walk), seed="a fine day")
    mover = advance(players, lambda _, spaces: len(spaces) <= 11)
    walk.sit(mover)
    yield dialog("menu", "room.menu")
    yield dialog("rules", "room.rules")
    for item in (
        "tableOptions",
        "inviteWatchers",
        "seatLink",
        "handOver",
        "abandon",
        "resign",
        "recap",
    ):
        yield dialog(item, "room.menu", f"room.{item}")
    yield dialog("check-dice", "room.menu", "replay-entrances.checkDice")


@tour
def last_round(walk):
    players = start(*people(walk), seed="a crowded town")
    mover = advance(players, at_phase("action", round=6), LEAVING_EVENTS)
    assert len(mover.view["events"]) >= 10
    players[0].do("chat", text=f"{NAMES[2] * 3} and a few short words")
    board = "html, .town, .events, .card-leaf, .district, .action-panel-body"
    whole = {TABLET: "html, .town", LAPTOP: board, MONITOR: board}
    walk.sit(mover)
    pointer = Pointer(walk.page)
    yield Screen("last-round", unscrolled=whole)

    move = wordiest(mover)
    pointer.pick(*move["dice"])
    pointer.press('[data-do="list"]')
    yield Screen("list-of-places", town=False)
    pointer.point_out(move)
    walk.wait_for(".caution")
    yield Screen("warning", unscrolled=whole)
    pointer.press('[data-do="cancel"]')
    pointer.point("pass")
    yield Screen("pass", town=False)
    pointer.press('[data-do="cancel"]')
    for tab in ("goals", "chat", "log"):
        walk.page.click(f"#tab-{tab}")
        walk.wait_for({"goals": "[data-character]", "chat": ".speaker", "log": ".log-line"}[tab])
        yield Screen(tab, tab=tab, town=False)
    walk.press("room.menu", "replay-entrances.lookBack")
    walk.wait_for(".replay-bar")
    yield Screen("look-back", town=False)

    walk.leave()
    finish(players)
    walk.sit(mover)
    walk.wait_for(".final-count")
    yield "final-count"
    walk.visit(f"/replay?room={mover.room}#move=60", ".replay-bar")
    yield Screen("replay", town=False)
    yield dialog("replay-menu", "replay.menu")
    yield dialog("link-to-move", "replay.link")


def wordiest(player):
    """An activity that takes a citizen from the board, a cube, and dice from several rivals."""
    owners = {die["id"]: die["owner"] for die in player.view["dice"]}
    return max(
        (move for move in player.legal() if move["type"] == "activate"),
        key=lambda move: (
            move.get("origin", {}).get("from") in ("building", "activity"),
            bool(move.get("cube")),
            len({owners[die] for die in move["dice"]}),
            len(move["dice"]),
        ),
    )


@tour
def solo(walk):
    (player,) = start(*people(walk, 1), seed="previews", options={"solo": True})
    advance([player], at_phase("action"))
    walk.sit(player)
    Pointer(walk.page).point("cathedral")
    yield Screen("best-ways", town=False)
    walk.page.wait_for_selector(f'.table[data-seq="{player.do("pass")}"][data-busy="false"]')
    yield Screen("kings-news", town=False)


@tour
def shared_device(walk):
    (host,) = people(walk, 1)
    walk.visit(f"/r/{seat(host)[0].room}", ".lobby-seats", host)
    walk.press("lobby.addNeighbour")
    walk.page.fill("dialog input", NAMES[2])
    walk.press("lobby.add", "lobby.start")
    walk.wait_for(".pass-device")
    yield "pass-device"
    walk.close_dialogs()
    yield Screen("covered-table", town=False)


@tour
def reading(walk):
    walk.visit("/manual", ".manual")
    yield "manual"
    walk.visit("/replay", ".opener")
    yield "open-a-file"
    walk.visit("/cards", ".gallery")
    yield "cards"
    walk.visit("/cards?correct", ".editor-face")
    yield "editor"
    yield dialog("share-cards", "editor.share")
    yield dialog("reset-cards", "editor.reset")


@tour
def leagues(walk):
    walk.visit("/leagues", "main form")
    walk.press("league.moreOptions")
    yield "new-league"
    club = Club(walk.server, NAMES, hold_rounds=True)
    walk.visit(f"/l/{club.id}", ".league-columns")
    yield "open-league"
    club.start()
    club.finish_round()
    club.join(NAMES[0])
    walk.visit(f"/l/{club.id}", ".standings", club.organiser)
    yield "league"
    yield dialog("member", "league.manage")
    yield dialog("correct-result", "league.correct")
    walk.press("league.project")
    yield "projector"

    # It takes many rated games to be listed.
    leaders = [
        {"player": f"p{rank}", "name": name, "rating": 2100 - rank, "rated_games": 1234}
        for rank, name in enumerate(NAMES)
    ]
    walk.page.route("**/api/leaderboard", lambda route: route.fulfill(json={"leaders": leaders}))
    walk.visit("/leaderboard", ".standings")
    walk.page.unroute("**/api/leaderboard")
    yield "leaderboard"


@tour
def open_tables(walk):
    me, *others = people(walk)
    seat(*others, options={"listed": True, "pace": "slow", "rated": True, "move_time": 86400})
    players = start(me, *others, options={"listed": True})
    players[2].do("chat", text="Bonjour")
    walk.visit("/", ".lobby-list li")
    yield "open-tables"
    yield dialog("find-a-game", "open-tables.find")
    walk.sit(players[0])
    walk.page.click("#tab-chat")
    walk.press("moderation.open")
    walk.wait_for("dialog[open] input")
    yield "moderation"
    walk.press("moderation.report")
    walk.wait_for("dialog[open] textarea")
    yield "report"


@tour
def review(walk):
    players = start(*people(walk, 2), seed="previews")
    loser = advance(players, at_phase("action"))
    loser.do("pass")
    loser.do("resign")
    walk.sit(loser)
    walk.press("replay.review")
    walk.wait_for('dialog[open] [aria-label^="Try again"]')
    yield "review"
    walk.press("review.tryAgain.move")
    walk.wait_for(".review-note")
    yield Screen("try-again", town=False)


@tour
def lessons(walk):
    walk.visit("/learn", '[data-do="begin"]')
    yield "lessons"
    walk.press("learn.begin")
    walk.wait_for('.guide[data-moving="false"]')
    yield "lesson"
