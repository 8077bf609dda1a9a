import json

import jsonpatch
import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rooms.sync.diff import diff


class Piece(msgspec.Struct, frozen=True):
    owner: int | None
    inside: object


class Sparse(msgspec.Struct, frozen=True, omit_defaults=True):
    owner: int = 0


small = st.integers(0, 2)
values = st.recursive(
    st.none() | small | st.sampled_from("ab") | st.builds(Sparse, small),
    lambda inner: (
        st.lists(inner, max_size=6).map(tuple)
        | st.dictionaries(st.sampled_from(["a", "b/c", "~d", ""]), inner)
        | st.builds(Piece, st.none() | small, inner)
    ),
    max_leaves=12,
)
rows = st.lists(small | st.builds(Piece, small, st.none()), max_size=8).map(tuple)


def plain(value):
    return json.loads(msgspec.json.encode(value))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.tuples(values, values) | st.tuples(rows, rows))
def test_a_patch_turns_the_old_value_into_the_new(pair):
    old, new = ({"view": value} for value in pair)

    assert jsonpatch.apply_patch(plain(old), plain(diff(old, new))) == plain(new)


def test_dice_taken_from_a_long_row_are_removed_and_the_rest_is_not_sent_again():
    dice = tuple(Piece(0, value) for value in range(8))

    assert diff({"dice": dice}, {"dice": dice[:2] + dice[3:5] + dice[6:]}) == [
        {"op": "remove", "path": "/dice/5"},
        {"op": "remove", "path": "/dice/2"},
    ]
