"""What a host can configure. Each field is also an environment variable, `TROYES_<NAME>`."""

import os
import re
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_PORT = 8000
PUSH_SERVICES = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # the same service, as some builds of Chromium name it
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('troyes', appauthor=False) / 'troyes.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TROYES_", env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    host: str = "0.0.0.0"
    port: int = Field(
        default=_PORT, ge=0, le=65535, validation_alias=AliasChoices("TROYES_PORT", "PORT")
    )
    database_url: str = Field(
        default_factory=_default_database_url,
        validation_alias=AliasChoices("TROYES_DATABASE_URL", "DATABASE_URL"),
        repr=False,
    )
    workers: int = Field(default=1, ge=1)
    public_url: str | None = None
    card_set: Path | None = None
    rate_limits: bool = True
    public: bool = True
    """Off, there is no list of tables, no finding a game and no leaderboard."""
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    """The addresses or networks whose forwarded headers count, or `*` for all."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    lobby_expiry_days: float = Field(default=7, gt=0)
    """How long after its last change a room whose game never began is deleted."""
    game_expiry_days: float | None = Field(default=None, gt=0)
    """The same for a game that has begun, finished or not. Unset, it is kept for good."""
    player_expiry_days: float = Field(default=30, gt=0)
    """How long after their last visit a player with nothing to keep is deleted."""

    # All other durations are in seconds.
    client_timeout: float = Field(default=30, gt=0)
    """How long a client may take to send a request or a hello, or to read what waits for it."""
    poll_interval: float = Field(default=3, gt=0)
    """How often a server checks on what it may have missed: other servers' changes, due chores."""
    room_cache_time: float = Field(default=120, ge=0)
    """How long a room that nobody looks at stays in memory."""
    pack_after: float = Field(default=600, ge=0)
    """How long after its end a game's rows are packed into one."""

    bot_workers: int = Field(default=min(max((os.cpu_count() or 1) - 1, 1), 4), ge=1)
    bot_pause: float = Field(default=0.9, ge=0)
    """The least time between a move and a bot's answer, so that people can follow."""
    undo_pause: float = Field(default=2.5, ge=0)
    """The same, after a move that its player could still take back."""
    shortest_move_time: int = Field(default=60, ge=1)
    absent_after: float = Field(default=60, ge=0)
    """A live table's patience: how long it waits for a sign of life before a bot may step in."""
    slow_absent_after: float = Field(default=3 * 24 * 3600, ge=0)
    """A slow table's patience."""
    veto_time: float = Field(default=30, ge=0)
    """How long a seat's holder has to veto a claim that another player has confirmed."""
    push_hosts: Annotated[tuple[str, ...], NoDecode] = PUSH_SERVICES
    push_contact: str | None = None
    """A `mailto:` or `https:` address at which push services can reach the host."""

    @field_validator("port", mode="before")
    @classmethod
    def _is_not_a_services_address(cls, port: object) -> object:
        """Kubernetes sets `TROYES_PORT=tcp://…` wherever there is a Service named `troyes`."""
        return (os.environ.get("PORT") or _PORT) if str(port).startswith("tcp://") else port

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        with suppress(ValueError):  # from a port or an IPv6 address that cannot be read
            parts = urlsplit(url.strip())
            is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
            if is_web and not parts.path.strip("/"):
                return f"{parts.scheme}://{parts.netloc}"
        raise ValueError("must be an address with no path, such as https://troyes.example.org")

    @field_validator("push_contact")
    @classmethod
    def _is_a_contact(cls, contact: str | None) -> str | None:
        """Only Apple checks it, so a wrong one would go unnoticed until an iPhone stayed silent."""
        if contact is None or re.fullmatch(r"https://\S+", contact):
            return contact
        if mail := re.fullmatch(r"(?:mailto: ?)?([^\s:@]+@[^\s:@]+)", contact):
            return f"mailto:{mail[1]}"
        raise ValueError("must be an e-mail address, or an address that begins with https://")

    @field_validator("game_expiry_days", mode="before")
    @classmethod
    def _may_be_never(cls, days: object) -> object:
        return None if str(days).lower() == "never" else days

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, proxies: tuple[str, ...]) -> tuple[str, ...]:
        if proxies == ("*",):
            return proxies
        try:
            return tuple(str(ip_network(proxy, strict=False)) for proxy in proxies)
        except ValueError:
            raise ValueError("must list addresses or networks, such as ::1,10.0.0.0/8") from None

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_lower_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level

    @field_validator("push_hosts", "trusted_proxies", mode="before")
    @classmethod
    def _split_at_commas(cls, hosts: object) -> object:
        if isinstance(hosts, str):
            names = (host.strip().rstrip("/").lower() for host in hosts.split(","))
            return tuple(name for name in names if name)
        return hosts
