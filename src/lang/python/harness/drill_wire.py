"""Values to bytes. The tags are those of src/kit/wire.rs."""

from __future__ import annotations

from _struct import Struct, pack
from _struct import error as OutOfRange  # type: ignore[attr-defined]

TYPE_CHECKING = False  # Importing typing would cost every check several milliseconds.
if TYPE_CHECKING:
    from typing import Any

NULL, FALSE, TRUE, INT, FLOAT, STRING, LIST, PACKED_INTS, PACKED_CHARS, MALFORMED = range(10)
MOST_DEPTH = 16

# Small cases come by the thousand, so their formats are compiled once.
SHORT_LIST = 16
pack_short_ints = [Struct(f"<BI{count}i").pack for count in range(SHORT_LIST)]
pack_header, pack_int = Struct("<BI").pack, Struct("<Bq").pack


class Malformed(Exception):
    """A result that has no value. Its argument describes it."""


class Encoded(bytes):
    """A value that has been through `encode`."""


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
        if type(value) is Encoded:
            return value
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


def framed(body: bytes) -> bytes:
    return len(body).to_bytes(4, "little") + body


ANSWER_START = pack_header(LIST, 4) + encode("answer")
NOT_MEASURED = encode(0) + encode(None)
INT_ANSWER_START = framed(ANSWER_START + encode(0) + NOT_MEASURED)[: 4 + len(ANSWER_START)]


def answer_message(result: Any, measurement: Any) -> bytes:
    if measurement:
        return framed(encode(["answer", result, measurement.nanoseconds, measurement.extra_bytes]))
    if type(result) is int and result.bit_length() < 64:
        return INT_ANSWER_START + pack_int(INT, result) + NOT_MEASURED
    return framed(ANSWER_START + encode(result, 1) + NOT_MEASURED)
