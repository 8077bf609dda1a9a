"""The offer at one target: its move with the defaults filled in, and what that would do."""

from itertools import combinations

from msgspec.structs import replace

from app.rules import black_dice, dice, groups
from app.rules.advice import cautions, outcomes, targets, ways
from app.rules.advice.offers import Draft, Offer
from app.rules.cards.activities import TRADES
from app.rules.facts import Acted
from app.rules.moves import Action, Activate, Defend, Fight, Move, Origin
from app.rules.pieces import Group
from app.rules.play import preview
from app.rules.refusals import IllegalMove
from app.rules.state import Game

NO_ADJUSTMENTS = Draft()


def without_group(game: Game, seat: int, target: str, draft: Draft) -> Offer:
    try:
        move = targets.move_at(game, seat, target, draft)
        offer, _ = _previewed(game, seat, move)
    except IllegalMove as why:
        return Offer(refusal=why.refusal)
    if isinstance(move, Defend):
        return replace(offer, spare_dice=_spare_defenders(game, move))
    return offer


def with_group(
    game: Game, seat: int, target: str, group: Group, origins: list[Origin], wishes: Draft
) -> Offer:
    """An adjustment that no longer fits the dice gives way to the default."""
    try:
        legal = list(ways.at(game, seat, target, group, origins))
    except IllegalMove as why:
        return Offer(refusal=why.refusal)
    by_origin = {
        move.origin: (move, n) for move, n in legal if ways.takes_citizen(move, game, seat)
    }
    move, most = by_origin.get(wishes.origin, legal[0]) if wishes.origin else legal[0]
    offer = of_action(game, seat, move, most, wishes)
    return replace(offer, origins=tuple(by_origin), spare_dice=_spare_dice(game, seat, offer))


def of_action(
    game: Game, seat: int, move: Action, most: int, wishes: Draft = NO_ADJUSTMENTS
) -> Offer:
    """The offer for a legal action that is worth `most`."""
    if not isinstance(move, (Activate, Fight)):
        return _previewed(game, seat, move)[0]
    move = replace(move, times=most if wishes.times is None else max(1, min(wishes.times, most)))
    offer, after = _previewed(game, seat, move)
    choices: tuple[str, ...] = ()
    if isinstance(move, Activate):
        if choices := TRADES[move.activity].choices(after, seat):
            move = replace(move, choice=wishes.choice if wishes.choice in choices else choices[0])
            offer, _ = _previewed(game, seat, move)
        if offer.limit and wishes.times is None:
            offer = _without_idle_times(game, seat, move, offer)
    limit = offer.limit or outcomes.limit_on_times(move, offer.facts[0], most)
    return replace(offer, most_times=most, choices=choices, limit=limit)


def _previewed(game: Game, seat: int, move: Move) -> tuple[Offer, Game]:
    after, facts = preview(game, seat, move)
    net = outcomes.net(game, after, seat, move)
    offer = Offer(
        move,
        facts=tuple(facts),
        warnings=cautions.about(game, seat, move, facts, net),
        net=net,
        limit=outcomes.limit(game, after, seat, move, facts),
    )
    return offer, after


def _without_idle_times(game: Game, seat: int, move: Activate, capped: Offer) -> Offer:
    """The fewest activations that give as much as the capped ones."""
    offer = capped
    for times in range((move.times or 1) - 1, 0, -1):
        fewer, _ = _previewed(game, seat, replace(move, times=times))
        if not outcomes.no_worse(fewer, offer):
            break
        offer = fewer
    return replace(offer, limit=capped.limit)


def _spare_dice(game: Game, seat: int, offer: Offer) -> tuple[int, ...]:
    """The most dice that the move can do without. Of equals, those that save most."""
    move, acted = offer.move, offer.facts[0]
    if not isinstance(acted, Acted) or acted.divisor is None or not isinstance(move, Action):
        return ()
    held = acted.group.dice
    for size in range(1, len(held)):
        enough = []
        for kept in combinations(held, size):
            group = groups.form(game, seat, kept, move.cube)
            if group.total < acted.divisor * acted.times:
                continue
            fewer, _ = _previewed(game, seat, replace(move, dice=dice.ids_of(kept)))
            if outcomes.no_worse(fewer, offer):
                enough.append(group)
        if enough:
            best = min(enough, key=lambda group: (group.cost, group.total))
            return dice.ids_of(die for die in held if die not in best.dice)
    return ()


def _spare_defenders(game: Game, move: Defend) -> tuple[int, ...]:
    defenders = dice.named(game, move.dice)
    excess = black_dice.strength(defenders) - game.black_dice[0] - sum(move.black)
    spare = []
    for die in sorted(defenders, key=lambda die: black_dice.strength([die])):
        excess -= black_dice.strength([die])
        if excess >= 0:
            spare.append(die.id)
    return tuple(spare)
