"""Opening an exported game: the one way in for a file, on the command line and on the page."""

from typing import Any

from msgspec.structs import replace

from app import rules
from app.records.errors import RecordError
from app.records.luck import Luck, luck_of
from app.records.parsing import parse, record_in
from app.records.patching import apply_patch
from app.records.positions import open_view, without_cards
from app.records.record import Record, RecordedPlayer, checksum_of, plain
from app.records.replay import Replay, facts_in
from app.records.verifying import played_again
from app.refusals import Refusal
from app.rooms import SeatClaimed, clean_name


def read_record(file: bytes) -> Replay:
    """The game in a file, verified if it has this release's rules. Raises `RecordError`."""
    try:
        return _read(file)
    except RecursionError:
        raise RecordError("bad_field", problem="a value is nested too deeply") from None


def _read(file: bytes) -> Replay:
    document = parse(file)
    record = record_in(document)
    players = _players(record)
    if rules.seed_hash(record.seed) != record.seed_hash:
        raise RecordError("wrong_seed")
    has_our_rules = record.rules_version == rules.RULES_VERSION
    if has_our_rules:
        record = played_again(record)
    # The checksum comes last, since playing again can say where the damage is.
    if checksum_of(document) != record.checksum:
        raise RecordError("altered")
    if not has_our_rules:
        record = _as_recorded(record)
    return Replay(
        source="verified_file" if has_our_rules else "older_file",
        players=players,
        abandoned=record.abandoned,
        resigned=record.resigned,
        result=record.result,
        seed=record.seed,
        seed_hash=record.seed_hash,
        fixed_deal=record.fixed_deal,
        luck=_luck(record),
        cards=record.cards,
        opening=record.opening,
        moves=record.moves,
    )


def _players(record: Record) -> list[RecordedPlayer]:
    seats = range(len(record.players))
    resigned = set(record.resigned)
    if (
        len(resigned) < len(record.resigned)
        or len(resigned) >= max(len(seats), 2)
        or resigned - {*seats}
    ):
        raise RecordError("bad_field", problem="these seats cannot have resigned")
    for notice in (notice for step in record.moves for notice in step.notices):
        witness = notice.confirmed_by if isinstance(notice, SeatClaimed) else notice.seat
        if notice.seat not in seats or witness not in seats:
            raise RecordError("bad_field", problem="a notice names a seat that does not exist")
    try:
        return [replace(player, name=clean_name(player.name)) for player in record.players]
    except Refusal as refusal:
        raise RecordError("bad_field", problem=refusal.message.rstrip(".")) from None


def _luck(record: Record) -> list[Luck]:
    try:
        return luck_of(facts_in(record.opening, record.moves), len(record.players))
    except (LookupError, TypeError, OverflowError):
        raise RecordError("bad_field", problem="a roll cannot be read") from None


def _as_recorded(record: Record) -> Record:
    """A game of earlier rules is shown from its own views, which must at least follow on."""
    view = plain(record.opening.view)
    for number, step in enumerate(record.moves, 1):
        apply_patch(view, step.patch, number)
    model, _ = rules.new_game(len(record.players), record.seed)
    ordered = _in_order_of(record.opening.view, without_cards(open_view(model)))
    return replace(record, opening=replace(record.opening, view=ordered))


def _in_order_of(value: Any, model: Any) -> Any:
    """The table lays the buildings out in the order of their keys, which an editor may sort."""
    if not (isinstance(value, dict) and isinstance(model, dict)):
        return value
    return {key: _in_order_of(value[key], model.get(key)) for key in model | value if key in value}
