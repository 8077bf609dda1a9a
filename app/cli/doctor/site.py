"""The checks of what a visitor meets. They follow no redirect, and use no outgoing proxy."""

import json
from contextlib import suppress
from ipaddress import ip_address
from socket import create_connection
from urllib.parse import urlsplit

import requests
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from app.cli.doctor.findings import Finding
from app.settings import Settings
from app.web.addresses import http_origin, is_loopback

_TIMEOUT = 8
_NO_ROOM = "/api/rooms/doctor/ws"


def check_site(settings: Settings) -> list[Finding]:
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    origin = settings.public_url or http_origin(own, settings.port)
    if trouble := _trouble_at(origin, settings):
        return [Finding("address", "problem", trouble)]
    reached = Finding("address", "ok", f"Troyes answers at {origin}.")
    if not settings.public_url:
        sentence = f"Troyes answers at {origin}: set TROYES_PUBLIC_URL to check a proxy too."
        reached = Finding("address", "note", sentence)
    elif origin.startswith("https:") and not settings.trusted_proxies:
        sentence = (
            "All visitors share the proxy's limits: put its address in TROYES_TRUSTED_PROXIES."
        )
        reached = Finding("address", "problem", sentence)
    return [reached, _check_socket(origin)]


def _trouble_at(origin: str, settings: Settings) -> str | None:
    try:
        with requests.Session() as session:
            session.trust_env = False
            answer = session.get(f"{origin}/api/server", timeout=_TIMEOUT, allow_redirects=False)
    except requests.exceptions.SSLError:
        return f"{origin} has no certificate that browsers trust: check the proxy's."
    except requests.RequestException:
        return f"Nothing answers at {origin}: start the server, and check the name and the port."
    if answer.is_redirect:
        return f"{origin} redirects: set TROYES_PUBLIC_URL to the address that it leads to."
    with suppress(ValueError, KeyError, TypeError):
        invites_to = answer.json()["origin"]
        if settings.public_url in (None, invites_to):
            return None
        return f"The server at {origin} invites to {invites_to!r}: restart it with these settings."
    return f"{origin} answers {answer.status_code}, and not as Troyes: check where the proxy leads."


def _check_socket(origin: str) -> Finding:
    """A hello to a room that cannot exist: the refusal shows that messages pass both ways."""
    parts, url = urlsplit(origin), f"ws{origin.removeprefix('http')}{_NO_ROOM}"
    address = (parts.hostname, parts.port or (443 if parts.scheme == "https" else 80))
    # Given a connection, the client makes no other.
    with (
        suppress(OSError, WebSocketException, ValueError, KeyError, TypeError),
        create_connection(address, _TIMEOUT) as link,
    ):
        link.settimeout(None)
        with connect(url, sock=link, open_timeout=_TIMEOUT, close_timeout=1) as socket:
            socket.send('{"type": "hello"}')
            if json.loads(socket.recv(_TIMEOUT))["type"] == "error":
                return Finding("socket", "ok", "Messages pass both ways.")
    sentence = f"None opens at {origin}: have the proxy pass WebSocket upgrades on."
    return Finding("socket", "problem", sentence)


def check_push(settings: Settings) -> Finding:
    """From the settings alone: a push service can only be tried with a browser's subscription."""
    if not settings.push_hosts:
        return Finding("push", "note", "TROYES_PUSH_HOSTS allows no service, so none is sent.")
    if not (settings.public_url or "").startswith("https:"):
        sentence = "Browsers allow it only over HTTPS, and TROYES_PUBLIC_URL names no such address."
        return Finding("push", "note", sentence)
    contact = settings.push_contact or settings.public_url or ""
    if _is_local(urlsplit(contact).hostname or contact.rpartition("@")[2]):
        sentence = f"Apple refuses {contact} as a contact: set TROYES_PUSH_CONTACT to your e-mail."
        return Finding("push", "problem", sentence)
    return Finding("push", "ok", f"The settings allow it, with {contact} as the contact.")


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        return not ip_address(host).is_global
    return is_loopback(host) or "." not in host or host.endswith((".local", ".lan", ".internal"))
