"""Turns notifications on in a page, with the mock in place of a push service."""

PUSH_SWITCH = "Notify me when it is my turn"

# Chromium would call its maker's push service, so the subscription is that of the mock.
SUBSCRIBE_TO_MOCK = """
    PushManager.prototype.subscribe = async (options) => {
        window.serverKey = options.applicationServerKey;
        return {...SUBSCRIPTION, toJSON: () => (SUBSCRIPTION)};
    };
"""
