"""Turns a libpq URL into what asyncpg takes. A security option is honoured or refused."""

import os
from ipaddress import ip_address
from ssl import get_default_verify_paths
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

# asyncpg would send libpq's own options to the server as settings, which refuses them.
_IGNORED = ("connect_timeout", "tcp_user_timeout", "sslcompression", "fallback_application_name")
# Those that asyncpg cannot honour: each one's variable, and the values that ask for nothing.
_UNSUPPORTED = {
    "channel_binding": ("PGCHANNELBINDING", ("prefer", "disable")),
    "gssencmode": ("PGGSSENCMODE", ("prefer", "disable")),
    "require_auth": ("PGREQUIREAUTH", ()),
    "requirepeer": ("PGREQUIREPEER", ()),
    "requiressl": ("PGREQUIRESSL", ("0",)),
    "sslcertmode": ("PGSSLCERTMODE", ("allow",)),
    "sslcrldir": ("PGSSLCRLDIR", ()),
    "sslsni": ("PGSSLSNI", ("1",)),
}
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")


class BadOption(Exception):
    """Its text is one sentence for the host."""


class Keepalives(NamedTuple):
    """Short enough for any router that forgets idle links. The times are in seconds."""

    idle: int = 15
    interval: int = 5
    probes: int = 3


class PostgresUrl(NamedTuple):
    dsn: str
    keepalives: Keepalives | None


def read_postgres_url(address: str, query: str) -> PostgresUrl:
    """`address` is what stands between the scheme and the query."""
    options = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
    _refuse_unsupported(options)
    _settle_tls(options)
    keepalives = _take_keepalives(options)
    user, at, place = address.rpartition("@")
    if hostaddr := options.pop("hostaddr", os.environ.get("PGHOSTADDR")):
        place = _at_address(place, hostaddr, options)
    dsn = f"postgresql://{quote(user, safe=':%')}{at}{place}"
    return PostgresUrl(f"{dsn}?{urlencode(options)}" if options else dsn, keepalives)


def _refuse_unsupported(options: dict[str, str]) -> None:
    for name, (variable, harmless) in _UNSUPPORTED.items():
        where = name if name in options else variable
        value = options.pop(name, os.environ.get(variable))
        if value and value not in harmless:
            raise BadOption(
                f"Troyes cannot honour {where}={value}: remove it, and to be sure of the server"
                " add sslmode=verify-full&sslrootcert=system to the database URL."
            )


def _settle_tls(options: dict[str, str]) -> None:
    if ssl := options.pop("ssl", None):  # as JDBC and SQLAlchemy spell it
        mode = {"true": "require", "false": "disable"}.get(ssl, ssl)
        modes = (mode, options.get("sslmode", mode))
        # The stricter of two, or else one that asyncpg will refuse.
        options["sslmode"] = max(modes, key=(*_SSL_MODES, *modes).index)
    # libpq's word, which asyncpg takes for a file.
    if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        import certifi

        # Python has no such file on Windows, nor on macOS as python.org installs it.
        options["sslrootcert"] = get_default_verify_paths().cafile or certifi.where()
        options["sslmode"] = "verify-full"
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if name in options and not os.path.exists(options[name]):
            raise BadOption(f"There is no file {options[name]}, the database URL's {name}.")


def _take_keepalives(options: dict[str, str]) -> Keepalives | None:
    numbers = []
    for name, default in zip(("idle", "interval", "count"), Keepalives(), strict=True):
        value = options.pop(f"keepalives_{name}", "0")
        if not (value.isdecimal() and len(value) < 5):
            raise BadOption(f"The database URL's keepalives_{name} must be a number under 10,000.")
        numbers.append(int(value) or default)
    return None if options.pop("keepalives", "1") == "0" else Keepalives(*numbers)


def _at_address(place: str, hostaddr: str, options: dict[str, str]) -> str:
    """libpq connects to `hostaddr`, and keeps the host's name for checking its certificate."""
    if options.get("sslmode", os.environ.get("PGSSLMODE")) == "verify-full":
        raise BadOption("Troyes cannot check a host's name together with hostaddr: remove that.")
    try:
        host = f"[{hostaddr}]" if ip_address(hostaddr).version == 6 else hostaddr
    except ValueError:
        raise BadOption("The database URL's hostaddr must be one IP address.") from None
    named, slash, database = place.partition("/")
    port = options.pop("port", None) or named.rpartition("]")[2].partition(":")[2]
    return f"{host}:{port}{slash}{database}" if port else f"{host}{slash}{database}"
