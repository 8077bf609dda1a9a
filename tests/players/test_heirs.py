"""What follows someone who takes their games along to another player."""

import pytest

from tests.players.people import Person
from tests.support.in_process import InProcess


@pytest.fixture
def server(database_url):
    with InProcess(database_url) as running:
        yield running


def test_a_card_set_passes_to_an_heir_who_has_none_and_lessons_add_up(server):
    first, second, heir = (Person(server, "Zoé") for _ in range(3))
    lessons = server.registry.services.store.finished_lessons
    for person, name in ((first, "market"), (second, "trades")):
        person.ask("POST", "/cards/mine", name=name)
        server.call(lessons.add, person.id, [name, "events"])
    link = first.ask("POST", "/cards/mine/link", shared=True)["link"]

    first.take_games_to(heir)
    second.take_games_to(heir)

    own = heir.get("/cards/mine")
    assert (own["cards"]["name"], own["link"]) == ("market", link)
    assert server.call(lessons.of, heir.id) == {"market", "trades", "events"}


def test_a_block_outweighs_a_mute_whichever_of_the_two_had_it(server):
    old, heir, ann, bob = (Person(server, name) for name in ("Zoé", "Zoé", "Ann", "Bob"))
    moderation = server.registry.services.store.moderation
    for own, other, blocks in ((old, ann, 1), (heir, ann, 0), (old, bob, 0), (heir, bob, 1)):
        server.call(moderation.avoid, own.id, other.id, bool(blocks))
        server.call(moderation.avoid, other.id, own.id, bool(blocks))

    old.take_games_to(heir)

    assert len(server.call(moderation.blocks_among, [heir.id, ann.id, bob.id])) == 4
