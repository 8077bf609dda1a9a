"""What holds throughout any game: 114 seeded ones, at each table size and on each kind of set."""

from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from app import rules
from app.rules import NEUTRAL, Fact, IllegalMove, Move, groups, invariants, moves
from app.rules.cards import characters
from app.rules.dice import named
from app.rules.facts import Acted, Defended, KingActed, RoundBegan, WorkforceRolled
from tests.rules import random_games
from tests.rules.ledger import Ledger

play = cache(random_games.play)


@pytest.fixture(params=product([1, 2, 3, 4], random_games.KINDS_OF_SET), ids=str)
def games(request):
    """Two games without the bonus cards, two with them, and one with every module too."""
    players, kind = request.param
    base = [play(players, kind, bonus, deal) for bonus in (False, True) for deal in (1, 2)]
    return base if players == 1 else [*base, play(players, kind, True, 3, rules.MODULES)]


@pytest.fixture
def steps(games):
    return [step for _, steps in games for step in steps]


def test_every_game_ends_after_its_rounds_with_the_best_score_winning(games):
    for _, steps in games:
        end = steps[-1].after
        rounds = [f.round for step in steps for f in step.facts if isinstance(f, RoundBegan)]
        assert rounds == list(range(1, {1: 4, 2: 4, 3: 5, 4: 6}[end.players] + 1))
        totals = {line.owner: line.total for line in end.result.lines}
        best = [owner for owner, total in totals.items() if total == max(totals.values())]
        assert list(end.result.winners) == [owner for owner in best if owner != NEUTRAL]


def test_the_invariants_hold_after_every_move(steps):
    for before, _, facts, after in steps:
        invariants.check(before, facts, after)


def test_citizens_are_conserved_and_only_recruiting_adds_one(games):
    for _, steps in games:
        players = steps[0].before.players
        owned = dict.fromkeys(range(players), {1: 6, 2: 6, 3: 5, 4: 4}[players])
        owned[NEUTRAL] = 24 if players == 1 else 8
        for before, move, _, after in steps:
            origin = getattr(move, "origin", None)
            owned[before.turn] += move == moves.Recruit() or origin == moves.FromRecruiting()
            board = [who for b in after.buildings.values() for who in b.spaces + b.expelled]
            board += [who for a in after.activities.values() for who in a.spaces + a.picture]
            assert {who: after.sides[who].supply + board.count(who) for who in owned} == owned
            assert all(owned[seat] <= 12 for seat in range(players))


def test_a_die_comes_from_the_workforce_and_stays_in_its_district_until_it_is_used(steps):
    for before, _, facts, after in steps:
        dice = before.dice
        for fact in facts:
            if isinstance(fact, WorkforceRolled):
                dice = fact.dice
            elif isinstance(fact, Acted | Defended | KingActed):
                used = (fact.group if isinstance(fact, Acted) else fact).dice
                assert set(used) <= set(dice)
                dice = [die for die in dice if die not in used]
        left = [] if after.result else [(die.id, die.owner, die.colour) for die in dice]
        assert [(die.id, die.owner, die.colour) for die in after.dice] == left


def test_money_moves_only_as_the_rules_say(games):
    for opening, steps in games:
        ledger = Ledger(steps[0].before.players, steps[0].before.cards)
        ledger.enter(opening)
        for before, move, facts, after in steps:
            ledger.enter(facts, before, move)
            assert [side.deniers for side in after.sides] == [*ledger.deniers, 0], (move, facts)


def test_vp_never_fall_below_0_and_influence_stays_from_0_to_20(steps):
    sides = [side for step in steps for side in step.after.sides]
    assert all(side.vp >= 0 and 0 <= side.influence <= 20 for side in sides)


def test_the_seat_to_move_has_a_move_and_nobody_else_has(steps):
    for game, *_ in steps:
        movers = [seat for seat in range(game.players) if next(rules.legal(game, seat), None)]
        assert movers == [game.turn]


def test_a_game_stored_and_restored_after_any_move_goes_on_the_same(games):
    for _, steps in games:
        game = steps[0].before
        for _, move, facts, after in steps:
            restored = rules.load_position(rules.save_position(game), game.cards)
            sent = json.decode(json.encode(move), type=Move)
            game, told = rules.apply(restored, restored.turn, sent)
            assert (game, json.decode(json.encode(told), type=list[Fact])) == (after, facts)


def test_a_move_that_can_be_undone_drew_no_chance_and_showed_nothing_hidden(steps):
    def hidden(game):
        return game.draws, game.decks, game.left_out, game.face_down, game.result

    for before, _, facts, after in steps:
        assert rules.bars_undo(facts) == (hidden(after) != hidden(before))


def with_other_secrets(game, viewer, rng):
    """The same table, where all that `viewer` must not know is different."""
    twin = game.copy()
    twin.seed = "another seed"
    twin.face_down, twin.left_out = ("sculptor",) * len(game.face_down), ("war",)
    twin.decks = {colour: ("war",) * len(deck) for colour, deck in game.decks.items()}
    for seat, side in enumerate(twin.sides[:NEUTRAL]):
        if seat != viewer:
            side.characters = tuple(rng.sample(characters.in_deck(game), len(side.characters)))
    return twin


def test_games_that_differ_only_in_secrets_look_the_same_and_tell_the_same(steps):
    rng = Random(0)
    for game, move, facts, _ in steps[::3]:
        seat = game.turn
        twin, strangers = with_other_secrets(game, seat, rng), with_other_secrets(game, None, rng)
        strangers.sides[seat].vp += 1
        assert rules.view(twin, seat) == rules.view(game, seat)
        assert rules.view(strangers) == rules.view(game)
        assert rules.preview(twin, seat, move)[1] == rules.preview(game, seat, move)[1]
        if not rules.bars_undo(facts):
            assert rules.apply(twin, seat, move)[1] == facts


def test_other_characters_change_nothing_that_is_told_before_the_end(games):
    for _, steps in games:
        twin = steps[0].before.copy()
        for side in twin.sides:
            others = sorted(set(characters.in_deck(twin)) - {*side.characters, *twin.pile})
            side.characters = tuple(others[: len(side.characters)])
        for _, move, facts, _ in steps[:-1]:
            twin, told = rules.apply(twin, twin.turn, move)
            assert told == facts


def essence(game, move):
    """A move without what makes no difference: which of two alike dice, and in what order."""
    looks = {die.id: (die.owner, die.colour, die.value) for die in game.dice}
    if isinstance(move, moves.Reroll):
        return "reroll", looks.get(move.die)
    if isinstance(move, moves.Activate) and (move.activity, move.choice) == ("miller", None):
        move = replace(move, choice="palace")
    if isinstance(move, moves.Place) and len(move.dice) == 1 and move.dice[0] in looks:
        try:
            group = groups.form(game, game.turn, named(game, move.dice), move.cube)
        except IllegalMove:
            return move
        move = replace(move, colour=move.colour or group.colour)
    if isinstance(move, moves.Defend):
        move = replace(move, black=tuple(sorted(move.black)))
    if hasattr(move, "dice") and len(set(move.dice)) == len(move.dice):
        return replace(move, dice=tuple(sorted(looks.get(die, ()) for die in move.dice)))
    return move


def near_misses(game, move, rng):
    """The move with one thing changed, for each thing about it."""
    die, building = rng.choice([*game.dice, None]), rng.choice(list(game.buildings))
    die, dice = 77 if die is None else die.id, getattr(move, "dice", ())
    card, space = rng.choice([*game.activities, *game.face_down]), rng.randint(-1, 6)
    origins = [moves.FromBuilding(building, space), moves.FromExpelled(building)]
    origins += [moves.FromActivity(card), moves.FromRecruiting(), moves.SUPPLY]
    others = {
        "dice": [(*dice, die), (*dice[1:], die), dice[1:]],
        "die": [die],
        "black": [(*getattr(move, "black", ()), rng.randint(1, 6))],
        "cube": [None, card],
        "times": [0, (getattr(move, "times", 0) or 0) + 1],
        "origin": rng.sample(origins, 2),
        "choice": [building],
        "colour": [None, "red", "yellow"],
        "activity": [card],
        "event": [rng.choice(game.events).id, "war"],
        "building": [building],
        "space": [space],
    }
    for field in move.__struct_fields__:
        yield from (replace(move, **{field: value}) for value in others[field])
    yield from (moves.Pass(), moves.Concede(), moves.Recruit())


def test_every_listed_move_is_accepted_and_a_near_miss_only_if_it_is_listed_too(games):
    rng = Random(0)
    for _, steps in games:
        for phase, count in {"placement": 1, "defence": 2, "aim": 1, "action": 2}.items():
            positions = [step.before for step in steps if step.before.phase == phase]
            for game in rng.sample(positions, min(count, len(positions))):
                judge_the_list(game, rng)


def judge_the_list(game, rng):
    saved, listed = rules.save(game), list(rules.legal(game, game.turn))
    essences = {essence(game, move) for move in listed}
    assert len(essences) == len(listed), "no move is listed twice"
    for move in rng.sample(listed, min(100, len(listed))):
        rules.apply(game, game.turn, move)
    for move in rng.sample(listed, min(12, len(listed))):
        for miss in near_misses(game, move, rng):
            assert is_accepted(game, miss) == (essence(game, miss) in essences), miss
    assert rules.save(game) == saved, "a refusal changes nothing"


def is_accepted(game, move):
    try:
        rules.apply(game, game.turn, move)
    except IllegalMove:
        return False
    return True
