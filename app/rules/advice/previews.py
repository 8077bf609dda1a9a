"""Previews for a move in the making, so that a client needs no rules."""

from app.rules import actions, citizens, dice, groups
from app.rules.advice import means, offering, suggestions, targets
from app.rules.advice.offers import Advice, Draft, Offer, Way
from app.rules.cards.delayed import DELAYED
from app.rules.pieces import Group
from app.rules.play import is_to_move
from app.rules.refusals import IllegalMove
from app.rules.state import Game


def first_draft(game: Game) -> Draft:
    """What a decision begins with. Facing black dice, there is no need to point at them."""
    return Draft(target="black_dice" if game.phase == "defence" else None)


def advise(game: Game, seat: int, draft: Draft) -> Advice:
    """What each target would do with the draft's dice, or why it cannot take them."""
    if not is_to_move(game, seat):
        return Advice((), None, None, None, (), {})
    unserved: dict[str, Offer] = {}
    best: tuple[Way, ...] = ()
    if (target := draft.target) is not None and not draft.dice:
        try:
            draft, best = suggestions.with_dice(game, seat, target, draft)
        except IllegalMove as why:
            unserved[target] = Offer(refusal=why.refusal)

    group, refusal, cubes = None, None, []
    if game.phase == "action":
        try:
            picked = dice.named(game, draft.dice, groups.MOST_DICE)
            cubes = [cube for cube in groups.cubes_held(game, seat) if DELAYED[cube].fits(picked)]
            group = groups.form(game, seat, picked, draft.cube)
            actions.require_usable(game, seat, group)
        except IllegalMove as why:
            refusal = why.refusal

    offers = {
        target: offering.without_group(game, seat, target, draft) for target in targets.others(game)
    }
    if group is None:
        offers |= dict.fromkeys(targets.for_groups(game), Offer(refusal=refusal))
    else:
        offers |= _action_offers(game, seat, group, draft)
    shown_refusal = refusal if draft.dice else None
    return Advice(
        draft.dice,
        draft.cube,
        group,
        shown_refusal,
        tuple(cubes),
        offers | unserved,
        best,
        means.at_hand(game, seat),
        means.rescues(game, seat),
    )


def _action_offers(game: Game, seat: int, group: Group, draft: Draft) -> dict[str, Offer]:
    offers, origins = {}, citizens.origins(game, seat)
    of_other_colours: dict[groups.Colours, Offer] = {}
    for target, colours in targets.for_groups(game).items():
        if groups.suits(group, colours):
            wishes = draft if target == draft.target else offering.NO_ADJUSTMENTS
            offers[target] = offering.with_group(game, seat, target, group, origins, wishes)
        else:
            if colours not in of_other_colours:
                refusal = groups.wrong_colour(group, colours).refusal
                of_other_colours[colours] = Offer(refusal=refusal)
            offers[target] = of_other_colours[colours]
    return offers
