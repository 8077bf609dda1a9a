"""A small share of the runs of scripts/measure_modules.py, and what the bots make of modules."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from app import bots, rules
from app.bots import hard
from app.bots.simulation import Simulation
from app.rules.moves import Flip, Place, Reroll
from scripts import measure_modules
from tests.rules.position import position


@pytest.mark.slow
def test_a_checked_game_of_every_combination_keeps_the_invariants():
    tables = set()
    for simulation in islice(measure_modules.simulations(), 48):
        simulation.play_one()
        tables.add((tuple(simulation.modules), len(simulation.levels), simulation.bonus))
    assert len(tables) == 8 * 3 * 2


@pytest.mark.slow
def test_hard_plays_a_checked_game_with_every_module(monkeypatch):
    monkeypatch.setattr(hard, "STEPS", 300)
    simulation = Simulation(["hard", "random"], "0", bonus=True, check=True, modules=rules.MODULES)
    simulation.play_one()
    assert simulation.wins["hard"] == 1


@pytest.mark.slow
def test_normal_leads_a_twin_that_leaves_its_purple_die_alone():
    assert fmean(map(measure_modules.lead_over_twin, range(4))) > 3


def normals_move(game):
    return bots.choose("normal", rules.view(game.state, 0), Random(0))


@pytest.mark.parametrize(
    ("lady", "building", "colour"),
    [("isabeau_de_baviere", "palace", "red"), ("jeanne_de_champagne", "city_hall", "yellow")],
)
def test_normal_gives_the_purple_die_the_colour_that_the_open_lady_rewards(lady, building, colour):
    game = (
        position(round=4, modules=rules.MODULES).with_pile(lady).with_building(building, "..AAAA")
    )
    game.with_event("marauding", divisor=30).give("A", dice="P1", supply=1)

    assert normals_move(game) == Place(game.ids("A", "P1"), colour=colour)


def test_normal_spends_influence_on_a_low_purple_die():
    game = position(round=4, modules=["head_of_family"]).with_cathedral("BBB")
    game.with_activity("sculptor", "A", divisor=2)
    game.with_event("marauding", divisor=30).give("A", dice="P1", influence=9)

    assert isinstance(normals_move(game), Flip | Reroll)
