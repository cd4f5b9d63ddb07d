"""Decodes what the API server sends, into just the fields that a model names.

A list is decoded as a stream, a piece at a time. One page can be a gigabyte, if its objects are as large as the API
server allows. Decoding a small piece also holds up the other threads only briefly.
"""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from coloc.api import errors
from coloc.api.errors import ApiError
from coloc.kube.objects import Key, Object

log = logging.getLogger(__name__)
T = TypeVar("T")

PIECE = 2**17
_DEEPEST = 100
_FIRST_KEY = re.compile(rb'"items":\s*\[\s*(\{\s*"[^"]*":)')
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])')


@dataclass(frozen=True, slots=True)
class Listing(Generic[T]):
    """One page of a list, or a piece of one."""

    items: list[T]
    version: str
    remaining: int = 0  # After this page. The server counts only lists with no selector.
    next: str = ""  # The token for the next page.


@dataclass(frozen=True, slots=True)
class WatchEvent(Generic[T]):
    version: str
    key: Key | None  # None for a bookmark, which only moves the version on.
    object: T | None  # None if it has been deleted, or can no longer be read.


class _ListMetadata(msgspec.Struct, rename="camel"):
    resource_version: str = ""
    remaining_item_count: int = 0
    next: str = msgspec.field(default="", name="continue")


class _Page(msgspec.Struct, Generic[T]):
    metadata: _ListMetadata = msgspec.field(default_factory=_ListMetadata)
    items: list[T] | None = None


class _RawWatchEvent(msgspec.Struct):
    type: str
    object: msgspec.Raw


def decode(data: bytes, model: type[T]) -> T:
    try:
        return at_any_depth(data, model)
    except msgspec.MsgspecError as error:
        raise ApiError(f"cannot read the server's reply: {error}") from None


def at_any_depth(data: bytes, model: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=model)
    except RecursionError:
        return msgspec.json.decode(_shallow(data), type=model)


def _page(data: bytes, model: Any) -> Listing[Any]:
    try:
        found = at_any_depth(data, _page_of(model))
        items = found.items or []
    except msgspec.MsgspecError:
        found = decode(data, _Page[msgspec.Raw])
        items = list(readable(found.items or [], model))
    position = found.metadata
    return Listing(items, position.resource_version, position.remaining_item_count, position.next)


def watch_event(line: bytes, model: type[T]) -> WatchEvent[T]:
    event = decode(line, _RawWatchEvent)
    data = bytes(event.object)
    if event.type == "ERROR":
        raise errors.from_reply(0, data)
    # A bookmark is an empty object of the kind, which need not fit the model.
    item = next(readable([event.object], model), None) if event.type in ("ADDED", "MODIFIED") else None
    about = item if isinstance(item, Object) else decode(data, Object)
    return WatchEvent(about.metadata.resource_version, None if event.type == "BOOKMARK" else about.key, item)


def readable(items: list[msgspec.Raw], model: type[T]) -> Iterator[T]:
    """One object of an unexpected shape must not hide the others."""
    for item in items:
        try:
            yield at_any_depth(bytes(item), model)
        except msgspec.ValidationError as error:
            log.warning("skipped an unreadable object", extra={"error": str(error), "start": bytes(item)[:200]})


@cache
def _page_of(model: Any) -> Any:
    return _Page[model]


def list_stream(chunks: Iterable[bytes], model: type[T]) -> Iterator[Listing[T]]:
    """Only the last piece has the list's version and its continue token."""
    waiting, wanted, head, first_key = bytearray(), PIECE, b"", b""
    for chunk in chunks:
        waiting += chunk
        if len(waiting) < wanted:
            continue
        if not head and (found := _FIRST_KEY.search(bytes(waiting))):
            head, first_key = found.string[: found.start(1)], found[1]
            del waiting[: len(head)]
        if head and (piece := _cut(waiting, first_key, model)):
            yield piece
        # Doubling keeps one large item from being scanned again after every chunk.
        wanted = max(PIECE, 2 * len(waiting))
    yield _page(head + waiting, model)


def _cut(waiting: bytearray, first_key: bytes, model: type[T]) -> Listing[T] | None:
    """Takes whole items off the front."""
    # Every item begins with the same key. So may something inside one, and then what comes before it is no JSON.
    comma = waiting.rfind(b"," + first_key)
    if comma < 0:
        comma = waiting.rfind(b", " + first_key)
    if comma < 0:
        return None
    with suppress(ApiError):
        return _take(waiting, comma, model)
    end = _end_of_items(bytes(waiting[:comma]))
    return _take(waiting, end, model) if end and waiting.startswith(b",", end) else None


def _take(waiting: bytearray, comma: int, model: type[T]) -> Listing[T]:
    piece = _page(b"".join((b'{"items":[', waiting[:comma], b"]}")), model)
    del waiting[: comma + 1]
    return piece


def _shallow(text: bytes) -> bytes:
    """With null for what is nested too deeply. The API server takes 10,000 levels in free-form fields."""
    kept, start = [], 0
    for position, depth, opens in _brackets(text):
        if depth == _DEEPEST and opens:
            kept.append(text[start:position])
            start = len(text)
        elif depth == _DEEPEST:
            start = position + 1
    return b"null".join([*kept, text[start:]])


def _end_of_items(text: bytes) -> int:
    """Where the last whole object ends, in the unfinished inside of an array. 0 if there is none."""
    end = 0
    for position, depth, opens in _brackets(text):
        if depth < 0:
            break
        if depth == 0 and not opens:
            end = position + 1
    return end


def _brackets(text: bytes) -> Iterator[tuple[int, int, bool]]:
    """Each one's position, how many pairs are around it, and whether it opens. Slow, so only for odd text."""
    depth = 0
    for token in _TOKEN.finditer(text):
        if token[1]:
            yield token.start(), depth, True
            depth += 1
        elif token[2]:
            depth -= 1
            yield token.start(), depth, False
