"""Firefox and WebKit, driven by WebDriver: Playwright drives only its own builds of them.

Debian has no geckodriver, so Firefox is spoken to in WebDriver BiDi, which it serves by itself.
"""

import base64
import itertools
import json
import math
import os
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from tests.support.programs import PATIENCE, free_port, require_program, wait_until
from tests.support.server import open_socket

_DOUBLE_CLICK_PIXELS, _DOUBLE_CLICK_SECONDS = 10, 0.6
# The middle of the first match, once it is enabled and nothing else would take the tap.
_POINT = """selector => {
    const element = document.querySelector(selector);
    if (!element || element.disabled) return null;
    element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return element.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
}"""
_AT_REST = """() => document.getAnimations().every(
    each => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
_FIREFOX_PREFERENCES = {
    # Whatever it would fetch for itself meets a closed port. Loopback never uses a proxy.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 1,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 1,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    # It would wait ever longer before it opens a socket again after a failure.
    "network.websocket.delay-failed-reconnects": False,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
}


class Browser(ExitStack):
    """One page of `size`, in a browser that has never seen the site."""

    def __init__(self, size):
        super().__init__()
        self._size = size

    def __enter__(self):
        self._last_click = (-100, -100)
        try:
            self._home = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="troyes-")))
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def run(self, function, *arguments):
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self._evaluate(call))

    def texts(self, selector):
        return self.run("s => [...document.querySelectorAll(s)].map(e => e.textContent)", selector)

    def values(self, selector, name):
        script = "(s, name) => [...document.querySelectorAll(s)].map(e => e.dataset[name])"
        return self.run(script, selector, name)

    def wait_for(self, selector):
        wait_until(lambda: self.texts(selector), selector)

    def click(self, selector):
        point = wait_until(lambda: self.run(_POINT, selector), f"{selector} to take a click")
        if math.dist(here := (point["x"], point["y"]), self._last_click) < _DOUBLE_CLICK_PIXELS:
            time.sleep(_DOUBLE_CLICK_SECONDS)  # the page ignores a double click's second half
        self._last_click = here
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", **point}, *presses]
        self._perform([{"type": "pointer", "id": "mouse", "actions": moves}])

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": keys}])

    def photograph(self, path):
        wait_until(lambda: self.run(_AT_REST), "the animations to end")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self._screenshot()))

    def _launch(self, command, **environment):
        own = {"HOME": str(self._home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        process = subprocess.Popen(
            command,
            env=own | environment,
            stdout=self.enter_context((self._home / "output").open("a")),
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self.callback(_end, process)

    def _printed(self):
        return (self._home / "output").read_text(errors="replace")


class Firefox(Browser):
    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._page, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._page, wait="complete")

    def _start(self):
        program = require_program("firefox-esr", "firefox", install="Firefox (firefox-esr)")
        lines = [
            f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _FIREFOX_PREFERENCES.items()
        ]
        (self._home / "user.js").write_text("\n".join(lines))
        port = free_port()
        self._launch(
            [program, "--headless", "--profile", self._home, f"--remote-debugging-port={port}"]
        )
        wait_until(lambda: "WebDriver BiDi listening" in self._printed(), "Firefox to start")
        self._socket, self._ids = open_socket(port, "/session"), itertools.count()
        self.callback(self._socket.close)
        self._ask("session.new", capabilities={})
        self._page = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self._page, viewport=self._size)

    def _evaluate(self, expression):
        target = {"context": self._page}
        done = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert done["type"] == "success", done
        return done["result"]["value"]

    def _perform(self, actions):
        self._ask("input.performActions", context=self._page, actions=actions)

    def _screenshot(self):
        return self._ask("browsingContext.captureScreenshot", context=self._page)["data"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    """WebKitGTK's MiniBrowser, which needs a screen."""

    def goto(self, url):
        self._ask("/url", url=url)

    def reload(self):
        self._ask("/refresh")

    def _start(self):
        driver = require_program("WebKitWebDriver", install="WebKit (webkit2gtk-driver)")
        screen = require_program("Xvfb", install="Xvfb (xvfb)")
        self._launch(
            [screen, "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
        )
        display = wait_until(lambda: next(filter(str.isdigit, self._printed().splitlines()), None))
        port = free_port()
        self._launch(
            [driver, f"--port={port}", "--host=127.0.0.1"],
            DISPLAY=f":{display}",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",  # with no GPU it costs ten times the CPU
            NO_AT_BRIDGE="1",
        )
        url = f"http://127.0.0.1:{port}"
        self._http = self.enter_context(
            httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)
        )
        wait_until(self._is_listening, "WebKit's driver to start")
        self._session = "/session"
        self._session += "/" + self._ask("", capabilities={})["sessionId"]
        frame = self.run(
            "() => ({width: outerWidth - innerWidth, height: outerHeight - innerHeight})"
        )
        self._ask("/window/rect", **{side: self._size[side] + frame[side] for side in frame})

    def _is_listening(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success

    def _evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._ask("/actions", actions=actions)

    def _screenshot(self):
        # The driver waits for the next frame, which a page at rest never paints.
        self.run("() => void document.body.animate({opacity: [0.999, 1]}, 1000)")
        return self._http.get(f"{self._session}/screenshot").json()["value"]

    def _ask(self, path, **body):
        answer = self._http.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


def _end(process):
    """Xvfb needs a SIGTERM to take its lock file away."""
    for sent in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, sent)
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
