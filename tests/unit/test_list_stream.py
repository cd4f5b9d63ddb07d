import json
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.api import ApiError, decode
from coloc.api.decode import PIECE, list_stream
from coloc.kube.objects import Object

# Text and structures that look like the seam between two items.
text = st.sampled_from(['},{"metadata":', '"items":[{"a":', "\\", '\\"', "]}", "é🙂", ""])
inner = st.recursive(text, lambda part: st.lists(part, max_size=3) | st.fixed_dictionaries({"metadata": part}))
items = st.lists(st.fixed_dictionaries({"metadata": text, "spec": inner}), max_size=20)


def chunks(data, length):
    return (data[start : start + length] for start in range(0, len(data), length))


@given(items, st.integers(1, 200), st.booleans(), st.sampled_from([(",", ":"), (", ", ": ")]))
def test_the_pieces_of_a_list_hold_its_items_however_it_arrives(items, length, metadata_first, separators):
    parts = [("metadata", {"resourceVersion": "7", "continue": "more"}), ("items", items)]
    data = json.dumps(dict(parts if metadata_first else reversed(parts)), separators=separators, ensure_ascii=False)
    with mock.patch("coloc.api.decode.PIECE", 16):
        *first, last = list_stream(chunks(data.encode(), length), dict)
    assert [item for piece in (*first, last) for item in piece.items] == items
    assert (last.version, last.next) == ("7", "more") and not any(piece.next for piece in first)


@pytest.mark.parametrize("filling", ["x" * 1000, [{"metadata": 1}] * 70], ids=["plain", "false seams"])
def test_no_piece_is_much_larger_than_the_rest(filling):
    data = json.dumps({"items": [{"metadata": {}, "spec": filling}] * 3000}, separators=(",", ":")).encode()
    counts = [len(piece.items) for piece in list_stream(chunks(data, 2**16), dict)]
    assert sum(counts) == 3000 and max(counts) * 1000 < 2 * PIECE


def test_a_list_that_breaks_off_is_an_error():
    data = json.dumps({"items": [{"metadata": {"name": "x" * 1000}}] * 500}).encode()
    with pytest.raises(ApiError, match="cannot read the server's reply"):
        list(list_stream(chunks(data[:-2], 2**16), dict))


def test_an_object_is_read_however_deeply_a_field_of_it_is_nested():
    item = b'{"metadata":{"name":"deep"},"free":%s,"text":"[["}' % (b'{"a":[' * 15_000 + b"]}" * 15_000)
    listed = list_stream(chunks(b'{"items":[%s]}' % b",".join([item] * 4), 2**16), Object)
    assert [each.name for piece in listed for each in piece.items] == ["deep"] * 4
    assert decode.watch_event(b'{"type":"ADDED","object":%s}' % item, Object).object.name == "deep"
