"""Positions for tests, made in a line or two.

    game = position(players=3).with_event("war", rewards=(4, 2), banners=5, cubes="BBCA")
    game.give("A", dice="R6")
    game.play("A", fight("war", dice="R6"))
    assert game.vp == {"A": 3, "B": 3, "C": 0}

Seats are A to D, the neutral side is N and the King K; a dot is an empty space. "R6" is a red 6
of the mover's district, and "B:W3" a white 3 of B's. "P4" is purple.

No number of the built-in cards is used: a card is free, divides by 1 and is worth no VP until a
test says otherwise. So correcting a card breaks no test.
"""

from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from app import rules
from app.rules import BUILT_IN, NEUTRAL, CardSet, chance, invariants, moves, rounds
from app.rules.board import COLOURS, PLANS, PURPLE
from app.rules.cards import events
from app.rules.cards.numbers import card_of
from app.rules.pieces import Activity, Building, Die, Event
from app.rules.state import Side
from tests.rules.rulebook import BONUS_PLACES

OWNERS = {"A": 0, "B": 1, "C": 2, "D": 3, "N": NEUTRAL, "K": NEUTRAL, ".": None}
COLOUR_OF = {colour[0].upper(): colour for colour in (*COLOURS, PURPLE)}
SPARE_DIE = 99

_RED_DECK = ("brigands.1", "brigands.2", "brigands.3", "skirmishes.1", "skirmishes.2", "war")


def _blank_activity(name, card):
    colour, level = BONUS_PLACES.get(name, (card.colour, card.level))
    return replace(card, colour=colour, level=level, hire=0, first=0, second=0, divisor=1)


def _blank_event(card):
    calls = tuple(deck if deck == "red" else "white" for deck in card.calls)
    return replace(card, dice=COLOURS, divisor=1, banners=12, first=0, second=0, calls=calls)


BLANK_CARDS = CardSet(
    {name: _blank_activity(name, card) for name, card in BUILT_IN.activities.items()},
    {name: _blank_event(card) for name, card in BUILT_IN.events.items()},
)


def position(players=2, round=1, spare_die=True, modules=()):
    """An empty town with empty purses, where A is to act and only Marauding stands in the queue.

    The spare die, a white 1 of the neutral district (in a solo game, of the player's), keeps the
    round from ending when a test's own dice are used up.
    """
    state, _ = rules.new_game(players, "position", BLANK_CARDS, modules=modules)
    grey = state.sides[NEUTRAL].citizens
    state.sides = [*(Side() for _ in range(players)), Side(supply=grey, citizens=grey)]
    state.buildings = dict.fromkeys(PLANS, Building())
    state.face_down = state.face_down[3 * round :]
    state.decks = {"red": _RED_DECK[: state.rounds - round], "white": (), "yellow": ()}
    state.left_out, state.pile = ("normans_attack",), ()
    state.round, state.phase, state.start_player, state.turn = round, "action", 0, 0
    if spare_die:
        state.dice = (Die(SPARE_DIE, 0 if players == 1 else NEUTRAL, "white", 1),)
    return Position(state)


def _with_dice(kind, *targets, dice, **fields):
    """A move whose dice are found once it is known who makes it."""
    return lambda game, who: kind(*targets, dice=game.ids(who, dice), **fields)


activate = partial(_with_dice, moves.Activate)
build = partial(_with_dice, moves.Build)
fight = partial(_with_dice, moves.Fight)
place = partial(_with_dice, moves.Place)
farm = partial(_with_dice, moves.Farm)
defend = partial(_with_dice, moves.Defend)
flip = partial(_with_dice, moves.Flip)


def reroll(die):
    return lambda game, who: moves.Reroll(*game.ids(who, die))


class Position:
    """`state` is the rules' game, `facts` what the last step told, `details` the last refusal's."""

    def __init__(self, state):
        self.state = state
        self.facts = []
        self.details = None
        self._rolls = defaultdict(list)

    # Setting the scene

    def give(self, who, dice="", supply=0, **holdings):
        """Add dice and citizens, and set `deniers`, `influence`, `vp`, `trophies` and the like."""
        for letter, value in dice.split():
            ids = {die.id for die in self.state.dice}
            die = Die(min(set(range(SPARE_DIE)) - ids), OWNERS[who], COLOUR_OF[letter], int(value))
            self.state.dice = tuple(sorted((*self.state.dice, die), key=lambda die: die.id))
        side = self.side(who)
        side.supply += supply
        side.citizens += supply
        for name, value in holdings.items():
            setattr(side, name, tuple(value) if isinstance(value, list) else value)
        return self

    def with_building(self, name, spaces, expelled=""):
        """Rows from the top, as in "AB./..N". Whoever lies `expelled` is protected."""
        standing = self._citizens(spaces.replace("/", "").ljust(6, "."))
        lying = self._citizens(expelled)
        self.state.buildings[name] = Building(standing, lying, tuple(sorted(set(lying))))
        return self

    def with_activity(self, name, spaces="", picture="", cubes="", vp=None, **numbers):
        """Turn a card face up, with its `hire`, its `divisor` and the `vp` of its two spaces."""
        self._print("activities", name, vp, numbers)
        self.state.face_down = tuple(card for card in self.state.face_down if card != name)
        self.state.activities[name] = Activity(
            self._citizens(spaces.ljust(2, ".")), self._citizens(picture), _owners(cubes)
        )
        return self

    def with_event(self, event, cubes="", rewards=None, **numbers):
        """Queue an event, or change one in the queue: `dice`, `divisor`, `banners`, `rewards`."""
        self._print("events", card_of(event), rewards, numbers)
        queue = {queued.id: queued for queued in self.state.events}
        queue[event] = Event(event, card_of(event), _owners(cubes))
        self.state.events = tuple(queue.values())
        return self

    def with_decks(self, calls=None, left_out=None, **decks):
        """Put cards on top of the decks. `calls` gives, by red card, the deck each copy calls."""
        for colour, top in decks.items():
            below = self.state.decks[colour][len(top) :] if colour == "red" else ()
            self.state.decks[colour] = (*top, *below)
        for card, called in (calls or {}).items():
            self._print("events", card, None, {"calls": tuple(called)})
        self.state.left_out = tuple(left_out or self.state.left_out)
        return self

    def with_cathedral(self, *columns):
        """From column 1 on, each from the ground up."""
        self.state.cathedral = tuple(map(_owners, [*columns, *[""] * 6][:6]))
        return self

    def with_black_dice(self, *values):
        self.state.black_dice, self.state.phase = tuple(sorted(values, reverse=True)), "defence"
        return self

    def with_pile(self, *characters):
        self.state.pile = characters
        return self

    def will_roll(self, **values):
        """Fix the next rolls, by what they are for: `archer=[3, 2]`, `black`, `decree`…"""
        for purpose, rolls in values.items():
            self._rolls[purpose] += rolls
        return self

    # Playing

    def move(self, who, move):
        """The rules' own move for one of `activate(…)`, `fight(…)` and so on."""
        return move(self, who) if callable(move) else move

    def play(self, who, move):
        before = self.state
        with self._fixed_rolls():
            self.state, self.facts = rules.apply(before, OWNERS[who], self.move(who, move))
        invariants.check(before, self.facts, self.state)
        return self

    def refusal(self, who, move):
        """The reason why a move is refused, which must leave the game as it was."""
        saved = rules.save(self.state)
        with pytest.raises(rules.IllegalMove) as refused:
            rules.apply(self.state, OWNERS[who], self.move(who, move))
        assert rules.save(self.state) == saved
        assert str(refused.value), "every refusal can be put into words"
        self.details = refused.value.details
        return refused.value.reason

    def everyone_passes(self):
        """Pass until the round is over."""
        playing = self.state.round
        while self.state.round == playing and self.state.phase == "action":
            self.play(self.turn, moves.Pass())
        return self

    def begin_round(self):
        """Open the next round, and stop when its black dice are rolled."""
        self._step(rounds.begin)
        return self

    def let_events_act(self):
        """Only that. Gives the number of black dice that they bring."""
        return self._step(events.strike)

    # Looking

    @property
    def vp(self):
        return self.of_everyone("vp")

    @property
    def deniers(self):
        return self.of_everyone("deniers")

    @property
    def influence(self):
        return self.of_everyone("influence")

    @property
    def turn(self):
        return self.letters([self.state.turn])

    @property
    def queue(self):
        return [event.id for event in self.state.events]

    @property
    def cathedral(self):
        return [self.letters(column) for column in self.state.cathedral]

    def side(self, who):
        return self.state.sides[OWNERS[who]]

    def of_everyone(self, holding):
        return {
            who: getattr(self.side(who), holding) for who in self.letters(self.state.contenders)
        }

    def trophies(self, who):
        return list(self.side(who).trophies)

    def dice(self, who):
        """A district, without the spare die."""
        dice = [die for die in self.state.district(OWNERS[who]) if die.id != SPARE_DIE]
        return " ".join(f"{die.colour[0].upper()}{die.value}" for die in dice)

    def building(self, name):
        spaces, width = self.letters(self.state.buildings[name].spaces), PLANS[name].width
        rows = [spaces[start : start + width] for start in range(0, 6, width)]
        return spaces if width == 1 else "/".join(rows)

    def expelled(self, name):
        return self.letters(self.state.buildings[name].expelled)

    def tradesmen(self, card):
        """The two spaces, then the picture."""
        activity = self.state.activities[card]
        return self.letters(activity.spaces + activity.picture)

    def cubes(self, card):
        """On an activity, or on an event in the queue."""
        on_the_table = self.state.activities | {event.id: event for event in self.state.events}
        return self.letters(on_the_table[card].cubes)

    def told(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def legal(self, who):
        return list(rules.legal(self.state, OWNERS[who]))

    def letters(self, owners):
        names = "ABCDK" if self.state.solo else "ABCDN"
        return "".join("." if owner is None else names[owner] for owner in owners)

    def ids(self, who, dice):
        """The ids of dice such as "R6 B:R2", as `who` would name them."""
        found = []
        for word in dice.split():
            district, _, (letter, value) = word.rpartition(":")
            alike = self.state.district(OWNERS[district or who], COLOUR_OF[letter])
            left = [die.id for die in alike if die.value == int(value) and die.id not in found]
            assert left, f"{who} finds no die {word}"
            found.append(left[0])
        return tuple(found)

    def _citizens(self, letters):
        """Players own these on top of what they had; the grey ones leave their supply."""
        for who in letters.replace(".", ""):
            if OWNERS[who] == NEUTRAL:
                self.side(who).supply -= 1
            else:
                self.side(who).citizens += 1
        return _owners(letters)

    def _print(self, section, name, vp, numbers):
        if vp is not None:
            numbers = {**numbers, "first": vp[0], "second": vp[1]}
        cards = getattr(self.state.cards, section)
        corrected = cards | {name: replace(cards[name], **numbers)}
        self.state.cards = replace(self.state.cards, **{section: corrected})

    def _step(self, step):
        with self._fixed_rolls():
            outcome = step(self.state)
        self.facts, self.state.facts = self.state.facts, []
        return outcome

    @contextmanager
    def _fixed_rolls(self):
        fair = chance.roll

        def roll(game, purpose, owner):
            fixed = self._rolls[purpose]
            return fixed.pop(0) if fixed else fair(game, purpose, owner)

        with patch.object(chance, "roll", roll):
            yield


def _owners(letters):
    return tuple(OWNERS[letter] for letter in letters)
