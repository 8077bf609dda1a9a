"""Previews for a move in the making, so that a client needs no rules."""

from msgspec.structs import replace

from app.rules import actions, citizens, dice, groups
from app.rules.advice import cautions, suggestions, targets, ways
from app.rules.advice.offers import Advice, Draft, Offer
from app.rules.cards.activities import TRADES
from app.rules.cards.delayed import DELAYED
from app.rules.moves import Activate, Fight, Origin
from app.rules.pieces import Group
from app.rules.play import is_to_move, preview
from app.rules.refusals import IllegalMove
from app.rules.state import Game

_NO_ADJUSTMENTS = Draft()


def first_draft(game: Game) -> Draft:
    """What a decision begins with. Facing black dice, there is no need to point at them."""
    return Draft(target="black_dice" if game.phase == "defence" else None)


def advise(game: Game, seat: int, draft: Draft) -> Advice:
    """What each target would do with the draft's dice, or why it cannot take them."""
    if not is_to_move(game, seat):
        return Advice((), None, None, None, (), {})
    unserved: dict[str, Offer] = {}
    if (target := draft.target) is not None and not draft.dice:
        try:
            draft = suggestions.with_dice(game, seat, target, draft)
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

    offers = {target: _plain_offer(game, seat, target, draft) for target in targets.others(game)}
    if group is None:
        offers |= dict.fromkeys(targets.for_groups(game), Offer(refusal=refusal))
    else:
        offers |= _action_offers(game, seat, group, draft)
    shown_refusal = refusal if draft.dice else None
    return Advice(draft.dice, draft.cube, group, shown_refusal, tuple(cubes), offers | unserved)


def _plain_offer(game: Game, seat: int, target: str, draft: Draft) -> Offer:
    try:
        move = targets.move_at(game, seat, target, draft)
        _, facts = preview(game, seat, move)
    except IllegalMove as why:
        return Offer(refusal=why.refusal)
    return Offer(move, facts=tuple(facts), warnings=cautions.about(game, seat, move, facts))


def _action_offers(game: Game, seat: int, group: Group, draft: Draft) -> dict[str, Offer]:
    offers, origins = {}, citizens.origins(game, seat)
    of_other_colours: dict[groups.Colours, Offer] = {}
    for target, colours in targets.for_groups(game).items():
        if groups.suits(group, colours):
            wishes = draft if target == draft.target else _NO_ADJUSTMENTS
            offers[target] = _action_offer(game, seat, target, group, origins, wishes)
        else:
            if colours not in of_other_colours:
                refusal = groups.wrong_colour(group, colours).refusal
                of_other_colours[colours] = Offer(refusal=refusal)
            offers[target] = of_other_colours[colours]
    return offers


def _action_offer(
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

    most_times = None
    if isinstance(move, (Activate, Fight)):
        most_times = most
        wanted = most if wishes.times is None else wishes.times
        move = replace(move, times=max(1, min(wanted, most)))
    after, facts = preview(game, seat, move)
    choices = TRADES[move.activity].choices(after, seat) if isinstance(move, Activate) else ()
    if choices:
        move = replace(move, choice=wishes.choice if wishes.choice in choices else choices[0])
        _, facts = preview(game, seat, move)
    return Offer(
        move,
        facts=tuple(facts),
        warnings=cautions.about(game, seat, move, facts),
        most_times=most_times,
        origins=tuple(by_origin),
        choices=choices,
    )
