"""Redraws the app icons, the tokens and the link preview in frontend/art from the SVG art."""

import base64
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page, Route, sync_playwright

FRONTEND = Path(__file__).parent.parent / "frontend"

# Name: its side in pixels, and the logo's share of it. A platform crops those with a margin.
ICONS = {
    "icon-192": (192, 1.0),
    "icon-512": (512, 1.0),
    "icon-maskable": (512, 0.62),
    "apple-touch-icon": (180, 0.86),
}

TOKENS = ("coin", "influence", "vp")
# Most tokens are under 19 px wide, and a phone has three pixels to each.
AS_WEBP = """() => {
    const canvas = Object.assign(document.createElement("canvas"), {width: 56, height: 56});
    canvas.getContext("2d").drawImage(document.images[0], 0, 0, 56, 56);
    return canvas.toDataURL("image/webp", 0.8).split(",")[1];
}"""

PREVIEW = """
<body class="illuminated" style="height: 630px; padding: 0; overflow: hidden;
    border-width: 22px; border-image-width: 44px; text-align: center">
  <div class="row" style="justify-content: center; gap: 30px; height: 170px; padding-top: 22px">
    <img src="/art/logo.svg" width="132">
    <h1 style="margin: 0; font-size: 140px; color: var(--rubric)">Troyes</h1>
  </div>
  <p style="margin: 4px; font-size: 34px">Play online · Jouez en ligne</p>
  <svg class="scene" viewBox="410 0 980 300" style="position: absolute; z-index: 1;
      inset: auto 22px 22px; width: 1156px"><use href="/art/town.svg#skyline"/></svg>
"""


def show(page: Page, body: str) -> None:
    def serve(route: Route) -> None:
        path = urlsplit(route.request.url).path.lstrip("/")
        if path:
            route.fulfill(path=FRONTEND / path)
        else:
            head = '<!doctype html><link rel="stylesheet" href="/theme/theme.css">'
            route.fulfill(content_type="text/html; charset=utf-8", body=head + body)

    page.route("**/*", serve)
    page.goto("http://localhost/", wait_until="networkidle")


def draw(page: Page, name: str, width: int, height: int, body: str) -> None:
    page.set_viewport_size({"width": width, "height": height})
    show(page, body)
    page.screenshot(path=FRONTEND / "art" / f"{name}.png", omit_background=True)


def draw_token(page: Page, name: str) -> None:
    show(page, f'<img src="/art/{name}.svg">')
    picture = base64.b64decode(page.evaluate(AS_WEBP))
    (FRONTEND / "art" / f"{name}.webp").write_bytes(without_profile(picture))


def without_profile(webp: bytes) -> bytes:
    """Chromium adds the sRGB profile, which is the default and a fifth of the file."""
    header, rest = bytearray(webp[8:30]), webp[30:]
    if not rest.startswith(b"ICCP"):
        return webp
    header[12] &= ~0x20
    length = int.from_bytes(rest[4:8], "little")
    body = header + rest[8 + length + length % 2 :]
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def icon(share: float) -> str:
    ground = "none" if share == 1 else "var(--lapis)"
    return f"""
    <html style="background: {ground}">
    <body style="display: grid; place-content: center; height: 100vh">
      <img src="/art/logo.svg" style="width: {share * 100}vw">
    """


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, share) in ICONS.items():
            draw(page, name, side, side, icon(share))
        draw(page, "preview", 1200, 630, PREVIEW)
        for name in TOKENS:
            draw_token(page, name)


if __name__ == "__main__":
    main()
