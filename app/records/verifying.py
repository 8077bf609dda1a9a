"""Plays a record again from its seed, and holds it against what the rules give."""

from itertools import zip_longest

from msgspec import ValidationError, convert
from msgspec.structs import replace

from app import rules
from app.records.errors import RecordError
from app.records.parsing import excerpt
from app.records.patching import agrees, apply_patch
from app.records.positions import deal_of, open_view, opening_of, without_cards
from app.records.record import Data, Record, Step, plain
from app.rooms import diff, is_conceded, result_of
from app.rules.facts import GameEnded
from app.rules.moves import read_move


def played_again(record: Record) -> Record:
    """The same game as this release records it, so that nothing shown is taken on trust."""
    cards = _cards(record)
    try:
        game, facts = rules.new_game(
            len(record.players),
            record.seed,
            cards,
            record.bonus,
            record.modules,
            record.open_scores,
        )
    except ValueError:
        raise RecordError("wrong_deal") from None
    view = open_view(game)
    opening = opening_of(view, facts)
    if not agrees(plain([record.deal, record.opening]), plain([deal_of(game), opening])):
        raise RecordError("wrong_deal")
    recorded_view, moves = plain(record.opening.view), []
    for number, step in enumerate(record.moves, 1):
        move = _move(step, number)
        game, facts = _make(game, step.seat, move, number)
        before, view = view, open_view(game)
        _check_facts(step.facts, facts, number)
        _check_view(recorded_view, step.patch, view, number)
        moves.append(Step(step.seat, plain(move), plain(facts), diff(before, view), step.notices))
    result = _result(record, game)
    return replace(record, cards=plain(cards), opening=opening, moves=moves, result=result)


def _cards(record: Record) -> rules.CardSet:
    """The card set goes through the checks of a card set's file, which keep a game playable."""
    try:
        recorded = convert(record.cards, rules.CardSet)
        cards = rules.read_card_set(rules.write_card_set(recorded))
    except (ValidationError, rules.CardSetError) as error:
        raise RecordError("bad_card_set", problem=excerpt(error)) from None
    if not agrees(record.cards | {"name": cards.name}, plain(cards)):
        raise RecordError("bad_card_set", problem="It changes what no card set may change.")
    # Reading fills in the modules' cards that later releases added, which this game never had.
    known = recorded.activities.keys() | recorded.events.keys()
    return replace(
        cards,
        activities={id_: c for id_, c in cards.activities.items() if id_ in known or not c.module},
        events={id_: c for id_, c in cards.events.items() if id_ in known or not c.module},
    )


def _move(step: Step, number: int) -> rules.Move:
    try:
        return read_move(step.move)
    except ValueError as error:
        raise RecordError("illegal_move", move=number, problem=excerpt(error)) from None


def _make(
    game: rules.Game, seat: int, move: rules.Move, number: int
) -> tuple[rules.Game, list[rules.Fact]]:
    try:
        return rules.apply(game, seat, move)
    except rules.IllegalMove as error:
        raise RecordError(
            "illegal_move", move=number, problem=excerpt(error), refusal=plain(error.refusal)
        ) from None


def _check_facts(recorded: list[Data], facts: list[rules.Fact], number: int) -> None:
    for told, fact in zip_longest(recorded, facts):
        if agrees(told, plain(fact)):
            continue
        if isinstance(fact, GameEnded):
            raise RecordError("wrong_result")
        is_chance = told and fact and told.get("type") == plain(fact)["type"]
        reason = "wrong_chance" if is_chance and rules.bars_undo([fact]) else "wrong_outcome"
        raise RecordError(reason, move=number)


def _check_view(recorded: Data, patch: list[Data], view: rules.View, number: int) -> None:
    apply_patch(recorded, patch, number)
    if not agrees(recorded, without_cards(view)):
        raise RecordError("wrong_outcome", move=number)


def _result(record: Record, game: rules.Game) -> Data:
    outcome = result_of(game, record.resigned, record.abandoned)
    if outcome is None:
        raise RecordError("unfinished", move=len(record.moves))
    result: Data = plain(outcome)
    ended_early = record.abandoned or is_conceded(game.players, record.resigned)
    if (ended_early and game.result) or not agrees(record.result, result):
        raise RecordError("wrong_result")
    return result
