"""Settings as hosts type them."""

import pytest

from app.rooms.model.push_services import is_push_service
from app.settings import Settings
from tests.support.commands import troyes


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("push_contact", "me@example.org", "mailto:me@example.org"),
        ("push_contact", "mailto: me@example.org", "mailto:me@example.org"),
        ("push_contact", "https://example.org/me", "https://example.org/me"),
        ("push_hosts", "http://Relay.lan:8080/, ", ("http://relay.lan:8080",)),
        ("public_url", " https://example.org:8443/ ", "https://example.org:8443"),
        ("game_expiry_days", "never", None),
    ],
)
def test_a_setting_is_read_as_it_was_meant(name, typed, meant):
    assert getattr(Settings(**{name: typed}), name) == meant


@pytest.mark.parametrize(
    ("name", "typed", "ending"),
    [
        ("TROYES_PUSH_CONTACT", "http://example.org", "begins with https://."),
        ("TROYES_PUBLIC_URL", "http://example.org:port", "such as https://troyes.example.org."),
        ("TROYES_PUBLIC_URL", "http://[::1", "such as https://troyes.example.org."),
        ("TROYES_WORKERS", "two", "it should be a valid integer."),
    ],
)
def test_a_wrong_one_gets_one_sentence(name, typed, ending):
    (sentence,) = troyes("rooms", **{name: typed}).stderr.splitlines()

    assert sentence.startswith(f"{name} is not valid")
    assert sentence.endswith(ending)


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://jmt17.google.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ],
)
def test_every_browsers_push_service_is_listed_by_default(endpoint):
    assert is_push_service(endpoint, Settings())
