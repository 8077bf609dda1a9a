"""An account of everyone's deniers, kept from the rulebook and without the rules' code.

It learns from the facts who did what, and never how much money that moved. Only an action with a
card that the rulebook lacks is taken at its word, and left to that card's own test.
"""

from collections import Counter

from app.rules import facts as told
from app.rules.moves import FromBuilding
from tests.rules.rulebook import PUBLISHED

GREY = -1
DENIERS_AN_ACTIVATION = {
    "artisan": 6,
    "merchant": 2,
    "innkeeper": -1,
    "journeyman": -3,
    "goldsmith": 2,
    "mercenary": 3,
}


class Ledger:
    def __init__(self, players, cards):
        self.seats = range(players)
        self.turn_order = [0, GREY] if players == 1 else list(self.seats)
        self.cards = cards
        self.purses = Counter(dict.fromkeys(self.seats, 5))
        self.standing = Counter()
        self.waiting = {}
        self.last_to_act = None

    @property
    def deniers(self):
        return [self.purses[seat] for seat in self.seats]

    def enter(self, facts, before=None, move=None):
        for fact in facts:
            self._follow_citizens(fact)
            match fact:
                case told.RoundBegan():
                    for seat in self.seats:
                        wages = 2 * self.standing[seat, "palace"] + self.standing[seat, "bishopric"]
                        self._charge(seat, wages - 10)
                case told.EventStruck(card="civil_war"):
                    for seat in self.seats:
                        self._charge(seat, 3)
                case told.EventStruck(card="drought"):
                    for seat in self.seats:
                        self._charge(seat, self.standing[seat, "city_hall"])
                case told.Passed(seat):
                    self._take_turn(seat)
                    self.waiting[seat] = 2
                case told.KingActed(values, _, dice):
                    self._take_turn(GREY)
                    if any(die.owner == 0 for die in dice):
                        self.purses[0] += 6 if sum(values) in (2, 12) else 4
                case told.Acted(seat):
                    self._take_turn(seat)
                    if {getattr(move, "activity", None), move.cube} - {None} <= PUBLISHED:
                        self._act(fact, before, move)
                    else:
                        self._believe(fact, facts)
                case told.RoundEnded():
                    self.purses.update(self.waiting)
                    self.waiting, self.last_to_act = {}, None

    def _follow_citizens(self, fact):
        if isinstance(fact, told.Entered | told.Expelled):
            self.standing[fact.owner, fact.building] += 1 if isinstance(fact, told.Entered) else -1
        if isinstance(fact, told.Entered | told.Hired) and isinstance(fact.origin, FromBuilding):
            self.standing[fact.owner, fact.origin.building] -= 1

    def _charge(self, seat, deniers):
        paid = min(deniers, self.purses[seat])
        self.purses[seat] -= paid
        return paid

    def _take_turn(self, owner):
        """On its way here the turn reached some who have passed."""
        if self.last_to_act is not None:
            onwards = (self.turn_order * 2)[self.turn_order.index(self.last_to_act) + 1 :]
            for seat in self.waiting.keys() & onwards[: onwards.index(owner)]:
                self.waiting[seat] += 1
        self.last_to_act = owner

    def _believe(self, acted, facts):
        for fact in facts:
            match fact:
                case told.Paid(payer, payee, deniers) if payer != GREY:
                    self.purses[payer] -= deniers
                    self.purses[payee] += deniers
                case told.Changed(owner, "deniers", amount, cause):
                    self.purses[owner] += amount if cause in (acted.card, "hire", "farm") else 0

    def _act(self, acted, before, move):
        seat, dice = acted.owner, [die for die in before.dice if die.id in move.dice]
        for seller, bought in Counter(die.owner for die in dice if die.owner != seat).items():
            if move.cube == "tithe":
                bought = 0 if len(self.seats) == 1 else bought - 1
            self.purses[seat] -= bought * 2 * len(dice)
            self.purses[seller] += bought * 2 * len(dice)
        if acted.action == "activate" and not before.activities[move.activity].employs(seat):
            self.purses[seat] -= self.cards.activities[move.activity].hire
        assert self.purses[seat] >= 0, "prices and fees are paid before the action yields"
        if acted.action == "farm":
            self.purses[seat] += _yellow_total([die.value for die in dice], move.cube) // 2
        elif acted.action == "activate":
            for _ in range(move.times):
                earned = self._one_activation(seat, before, move)
                self.purses[seat] += earned

    def _one_activation(self, seat, before, move):
        match move.activity:
            case "miller":
                hired_from = move.origin.building if isinstance(move.origin, FromBuilding) else None
                return 2 * (self.standing[seat, move.choice] - (hired_from == move.choice))
            case "baker":
                return sum(die.colour == "yellow" for die in before.dice if die.id not in move.dice)
            case "tax_collector":
                rivals = [rival for rival in self.seats if rival != seat]
                taxes = [self._charge(rival, self.standing[rival, "city_hall"]) for rival in rivals]
                return sum(taxes) + self.standing[GREY, "city_hall"] * (1 if rivals else 2)
            case card:
                return DENIERS_AN_ACTIVATION.get(card, 0)


def _yellow_total(values, cube):
    total, count = sum(values), len(values)
    return {
        "monk": 3 * total,
        "priest": total + 3 * count,
        "apprenticeship": 5 * count,
        "confession": total + 2 * count,
    }.get(cube, total)
