from tests.rooms.conftest import impatient, pair, push_service, server

__all__ = ["impatient", "pair", "push_service", "server"]
