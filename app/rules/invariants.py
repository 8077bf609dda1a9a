"""What must hold after every move. `troyes simulate --check` and the tests ask it."""

from collections import Counter

from app.rules import tradesmen
from app.rules.board import (
    CATHEDRAL_LEVELS,
    MARAUDING,
    MOST_CITIZENS,
    MOST_INFLUENCE,
    NEUTRAL,
    PURPLE,
)
from app.rules.cards import characters
from app.rules.facts import (
    Acted,
    Changed,
    Defended,
    Fact,
    Flipped,
    KingActed,
    Paid,
    Recruited,
    Rerolled,
    RoundEnded,
    WorkforceRolled,
)
from app.rules.legal_moves import legal
from app.rules.saving import load_position, save_position
from app.rules.state import Game


class BrokenInvariant(Exception):
    """The rules reached a state that the game does not allow."""


def check(before: Game, facts: list[Fact], after: Game) -> None:
    _check_citizens(before, facts, after)
    _check_dice(before, facts, after)
    _check_purple_dice(facts, after)
    _check_characters(before, after)
    _check_purses(before, facts, after)
    _check_board(after)
    _hold(load_position(save_position(after), after.cards) == after, "a stored game is the same")
    if after.phase != "over":
        _hold(any(True for _ in legal(after, after.turn)), "the seat to move has a move")


def _hold(truth: bool, invariant: str) -> None:
    if not truth:
        raise BrokenInvariant(f"It no longer holds that {invariant}.")


def _check_citizens(before: Game, facts: list[Fact], after: Game) -> None:
    recruiters = [fact.owner for fact in facts if isinstance(fact, Recruited)]
    for owner in (*range(after.players), NEUTRAL):
        side = after.sides[owner]
        owned = before.sides[owner].citizens + recruiters.count(owner)
        in_buildings = sum((b.spaces + b.expelled).count(owner) for b in after.buildings.values())
        found = side.supply + in_buildings + tradesmen.count(after, owner)
        _hold(side.supply >= 0 and found == side.citizens == owned, "citizens are conserved")
        _hold(owner == NEUTRAL or side.citizens <= MOST_CITIZENS, "nobody owns over 12 citizens")


def _check_dice(before: Game, facts: list[Fact], after: Game) -> None:
    expected = {die.id: die for die in before.dice}
    for fact in facts:
        if isinstance(fact, RoundEnded):
            expected = {}
        elif isinstance(fact, WorkforceRolled | Flipped):
            expected |= {die.id: die for die in fact.dice}
        elif isinstance(fact, Rerolled):
            expected[fact.die.id] = fact.die
        elif isinstance(fact, Acted | Defended | KingActed):
            for die in (fact.group if isinstance(fact, Acted) else fact).dice:
                _hold(expected.pop(die.id, None) == die, "a die is used only once")
    _hold(tuple(expected.values()) == after.dice, "dice are conserved")
    _hold(all(1 <= die.value <= 6 for die in after.dice), "dice show 1 to 6")


def _check_purple_dice(facts: list[Fact], game: Game) -> None:
    heads = list(range(game.players)) if "head_of_family" in game.modules else []
    for fact in facts:
        if isinstance(fact, WorkforceRolled):
            owners = [die.owner for die in fact.dice if die.colour == PURPLE]
            _hold(owners == heads, "each head of a family rolls one purple die")
        elif isinstance(fact, Acted):
            owners = [die.owner for die in fact.group.dice if die.colour == PURPLE]
            _hold(set(owners) <= {fact.owner}, "nobody buys a purple die")
            _hold(fact.group.colour != PURPLE, "a purple die takes a colour when it is used")


def _check_characters(before: Game, after: Game) -> None:
    dealt = [*after.pile, *(name for side in after.sides for name in side.characters)]
    _hold(len(set(dealt)) == len(dealt), "no character is dealt twice")
    _hold(set(dealt) <= set(characters.in_deck(after)), "a character comes from the game's deck")
    _hold(after.solo or after.pile == before.pile, "an open character stays to the end")


def _check_purses(before: Game, facts: list[Fact], after: Game) -> None:
    told: Counter[tuple[int, str]] = Counter()
    for fact in facts:
        if isinstance(fact, Changed):
            told[fact.owner, fact.resource] += fact.amount
        elif isinstance(fact, Paid):
            told[fact.owner, "deniers"] -= fact.deniers
            told[fact.to, "deniers"] += fact.deniers
    told[NEUTRAL, "deniers"] = 0  # The bank pays and collects in its place.
    counted = {line.owner: line.during_game for line in after.result.lines} if after.result else {}
    for owner in (*range(after.players), NEUTRAL):
        old, new = before.sides[owner], after.sides[owner]
        _hold(new.deniers == old.deniers + told[owner, "deniers"], "all money moves openly")
        _hold(new.influence == old.influence + told[owner, "influence"], "influence moves openly")
        _hold(counted.get(owner, new.vp) == old.vp + told[owner, "vp"], "all VP move openly")
        _hold(min(new.deniers, new.vp, new.influence) >= 0, "nobody is in debt")
        _hold(new.influence <= MOST_INFLUENCE, "influence stays at or below 20")


def _check_board(game: Game) -> None:
    _hold(game.events[0].card == MARAUDING, "Marauding heads the queue")
    banners = game.cards.events
    _hold(all(len(e.cubes) < banners[e.card].banners for e in game.events), "no event stays full")
    _hold(max(map(len, game.cathedral)) <= CATHEDRAL_LEVELS, "the cathedral has three levels")
    _hold(len(game.decks["red"]) == game.rounds - game.round, "the red deck counts the rounds")
