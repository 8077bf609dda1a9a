"""The address at which friends can reach this server."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from app.settings import Settings
from app.web.default_route import default_interface

_HOST_HEADER = re.compile(r"([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
# A VPN may hold the default route, but friends in the same house cannot come through it.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec|tailscale)|vpn|wintun|wireguard", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox)|virtual", re.IGNORECASE)


def network_address(bound_to: str) -> str | None:
    """This machine's likeliest address on the local network, read from its interfaces."""
    if bound_to not in ("0.0.0.0", "::"):
        return None if is_loopback(bound_to) else bound_to
    default = default_interface()
    candidates = [
        (
            bool(_TUNNEL.search(adapter.nice_name)),
            default not in (adapter.nice_name, str(address)),
            bool(_VIRTUAL.search(adapter.nice_name)),
            _rank(address),
            str(address),
        )
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(candidates)[-1] if candidates else None


def _rank(address: IPv4Address) -> int:
    """Home routers give out 192.168 or 10; containers and virtual machines often take 172."""
    return {192: 0, 10: 1, 172: 2}.get(address.packed[0], 3) if address.is_private else 3


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def request_origin(request: HTTPConnection, settings: Settings) -> str:
    """The origin by which the visitor came, unless the host has configured one."""
    if settings.public_url:
        return settings.public_url
    host = request.headers.get("host", "").lower()
    if not _HOST_HEADER.fullmatch(host):
        host = f"localhost:{_port_of(request, settings)}"
    return f"{request.scope['scheme']}://{host}"


def invitation_origin(request: HTTPConnection, settings: Settings) -> str:
    """The same, except that `localhost` would lead friends to their own machine."""
    origin = request_origin(request, settings)
    if settings.public_url or not _names_this_machine(origin):
        return origin
    address = network_address(settings.host)
    return http_origin(address, _port_of(request, settings)) if address else origin


def _port_of(request: HTTPConnection, settings: Settings) -> int:
    """An ASGI server other than `troyes serve` listens where its own flags say."""
    _, port = request.scope.get("server") or (None, None)
    return port or settings.port


def _names_this_machine(origin: str) -> bool:
    try:
        return is_loopback(urlsplit(origin).hostname or "localhost")
    except ValueError:
        return True
