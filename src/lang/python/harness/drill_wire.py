"""Values to bytes and back. The tags are those of src/kit/wire.rs."""

from __future__ import annotations

from struct import Struct, pack
from struct import error as OutOfRange

TYPE_CHECKING = False  # Importing typing would cost every check several milliseconds.
if TYPE_CHECKING:
    from typing import Any

NULL, FALSE, TRUE, INT, FLOAT, STRING, LIST, PACKED_INTS, PACKED_CHARS, MALFORMED = range(10)
MOST_DEPTH = 16

# Small cases come by the thousand, so their formats are compiled once.
SHORT_LIST = 16
read_count, read_int, read_float = (Struct(f"<x{code}").unpack_from for code in "Iqd")
read_short_ints = [Struct(f"<5x{count}i").unpack_from for count in range(SHORT_LIST)]
pack_short_ints = [Struct(f"<BI{count}i").pack for count in range(SHORT_LIST)]
pack_header, pack_int = Struct("<BI").pack, Struct("<Bq").pack


class Malformed(Exception):
    """A result that has no value. Its argument describes it."""


def decode(data: bytes) -> Any:
    return decode_items(data, 0, 1)[0][0]


def decode_arguments(request: bytes) -> Any:
    if request[1] == LIST:
        return decode_items(request, 6, read_count(request, 1)[0])[0]
    return decode_items(request, 1, 1)[0][0]


def decode_items(data: bytes, at: int, left: int) -> tuple[list[Any], int]:
    """The `left` values that start at `at`, and where they end."""
    items: list[Any] = []
    item: Any
    while left:
        left -= 1
        tag = data[at]
        if tag == PACKED_INTS:
            (count,) = read_count(data, at)
            end = at + 5 + 4 * count
            if count < SHORT_LIST:
                item = list(read_short_ints[count](data, at))
            else:
                item = memoryview(data)[at + 5 : end].cast("i").tolist()
        elif tag == INT:
            item, end = read_int(data, at)[0], at + 9
        elif tag == LIST:
            item, end = decode_items(data, at + 5, read_count(data, at)[0])
        elif tag >= STRING:
            end = at + 5 + read_count(data, at)[0]
            item = data[at + 5 : end].decode()
            if tag == PACKED_CHARS:
                item = list(item)
        elif tag == FLOAT:
            item, end = read_float(data, at)[0], at + 9
        else:
            item, end = (None, False, True)[tag], at + 1
        items.append(item)
        at = end
    return items, at


def encode(value: Any, depth: int = 0) -> bytes:
    if type(value) is not list:
        if value is None:
            return b"\0"
        if value is True or value is False:
            return b"\2" if value else b"\1"
        if isinstance(value, int):
            try:
                return pack_int(INT, value)
            except OutOfRange:
                return encode(Malformed("an integer beyond 64 bits"))
        if isinstance(value, float):
            return pack("<Bd", FLOAT, value)
        if isinstance(value, (str, Malformed)):
            text = str(value).encode(errors="replace")
            return pack_header(STRING if isinstance(value, str) else MALFORMED, len(text)) + text
        if hasattr(value, "tolist"):  # A NumPy array or number.
            return encode(value.tolist(), depth)
        if isinstance(value, dict) or not hasattr(value, "__iter__"):
            return encode(Malformed(f"a {type(value).__name__}"))
        value = list(value)
    if depth > MOST_DEPTH:
        raise Malformed("a list that contains itself")
    count = len(value)
    if count and type(value[0]) is int and len(set(map(type, value))) == 1:
        try:
            if count < SHORT_LIST:
                return pack_short_ints[count](PACKED_INTS, count, *value)
            return pack(f"<BI{count}i", PACKED_INTS, count, *value)
        except OutOfRange:
            pass
    return pack_header(LIST, count) + b"".join([encode(item, depth + 1) for item in value])


ANSWER_START = pack_header(LIST, 4) + encode("answer")
NOT_MEASURED = encode(0) + encode(None)


def answer_reply(result: Any, measurement: Any) -> bytes:
    if measurement is None:
        return ANSWER_START + encode(result, 1) + NOT_MEASURED
    return encode(["answer", result, measurement.nanoseconds, measurement.extra_bytes])
