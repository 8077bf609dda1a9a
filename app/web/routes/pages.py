"""The pages and their files.

Every page is `frame.html`, with the lines of its own file at `{{page}}`. Other words in braces are
filled in as text, for previews of a link.
"""

import html
import json
import re
from contextlib import suppress
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response

from app.languages import WORDS, Language, best_language
from app.leagues.leagues import Leagues
from app.open_tables.listing import require_public
from app.store import Unavailable
from app.web.addresses import request_origin
from app.web.assets import Asset, Assets
from app.web.context import registry_of

_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")
_PUSH_WORDS = quote(
    json.dumps(
        {
            code: {key: text for key, text in words.items() if key.startswith("push.")}
            for code, words in WORDS.items()
        }
    )
)
_READ = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


@router.api_route("/static/{name:path}", methods=_READ)
async def static_file(request: Request, name: str) -> Response:
    asset = _assets(request).find(name)
    if asset is None:
        raise HTTPException(404)
    return asset.response(request)


@router.api_route("/", methods=_READ)
async def home_page(request: Request) -> Response:
    return _page(request, "index.html")


@router.api_route("/manual", methods=_READ)
@router.api_route("/learn", methods=_READ)
@router.api_route("/cards", methods=_READ)
@router.api_route("/replay", methods=_READ)
@router.api_route("/leagues", methods=_READ)
@router.api_route("/history", methods=_READ)
@router.api_route("/me", methods=_READ)
async def named_page(request: Request) -> Response:
    return _page(request, f"{request.scope['path'][1:]}.html")


@router.api_route("/leaderboard", methods=_READ)
async def leaderboard_page(request: Request) -> Response:
    require_public(registry_of(request).services.settings)
    return _page(request, "leaderboard.html")


@router.api_route("/r/{room}", methods=_READ)
async def room_page(request: Request, room: str) -> Response:
    words = WORDS[_language(request)]
    preview = {}
    # With the database away, the page still loads, and waits for it.
    with suppress(Unavailable):
        async with registry_of(request).visit(room) as here:
            names = ", ".join(member.name for member in here.state.table.members)
            preview["title"] = words["table"].format(names=names) if names else "Troyes"
            preview["description"] = words["begun" if here.state.game else "lobby"]
    return _page(request, "room.html", preview)


@router.api_route("/l/{league}", methods=_READ)
async def league_page(request: Request, league: str) -> Response:
    preview = {"description": WORDS[_language(request)]["league"]}
    with suppress(Unavailable):
        preview["title"] = (await Leagues(registry_of(request)).read(league)).league.name
    return _page(request, "league.html", preview)


@router.api_route("/sw.js", methods=_READ)
@router.api_route("/manifest.webmanifest", methods=_READ)
async def root_file(request: Request) -> Response:
    name = request.scope["path"][1:]
    return _filled(request, name, _text_of(request, name), {"push_words": _PUSH_WORDS})


def error_page(request: Request) -> Response:
    return _page(request, "error.html", status=404)


def _page(
    request: Request, name: str, preview: dict[str, str] | None = None, status: int = 200
) -> Response:
    template = _text_of(request, "frame.html").replace("{{page}}", _text_of(request, name))
    return _filled(request, name, template, preview or {}, status)


def _filled(
    request: Request, name: str, template: str, blanks: dict[str, str], status: int = 200
) -> Response:
    language = _language(request)
    values = {
        "release": _assets(request).release,
        "origin": request_origin(request, registry_of(request).services.settings),
        "public": "yes" if registry_of(request).services.settings.public else "no",
        "lang": language,
        "title": "Troyes",
        "description": WORDS[language]["description"],
        "loading": WORDS[language]["loading"],
        "slow": WORDS[language]["slow"],
        "noscript": WORDS[language]["noscript"],
    } | blanks
    text = _PLACEHOLDER.sub(lambda found: html.escape(values.get(found[1], found[0])), template)
    # Each page is written anew, which Brotli is too slow for.
    response = Asset.of(name, text.encode(), ["gzip"]).response(request, status)
    response.headers["vary"] += ", accept-language"
    return response


def _text_of(request: Request, name: str) -> str:
    asset = _assets(request).find(name)
    assert asset is not None, f"{name} ships with the program"
    return asset.body.decode()


def _assets(request: Request) -> Assets:
    assets: Assets = request.app.state.assets
    return assets


def _language(request: Request) -> Language:
    return best_language(request.headers.get("accept-language", ""))
