"""The Python harness: reads cases, calls the solution, writes replies."""

from __future__ import annotations

import _thread
import os
import sys

from drill_call import Measurement, Solution, forget_lines
from drill_load import LoadError, load
from drill_nodes import define_classes
from drill_wire import Malformed, decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STACK_BYTES = 512 << 20
# 100,000 calls deep, with room for a cache wrapper and a generator at each level.
RECURSION_LIMIT = 420_000
FRAMES_SHOWN = 4
PYTHON_2_NAMES = ("xrange", "maxint", "iteritems", "itervalues", "has_key", "raw_input", "unicode")


def main() -> None:
    finished = _thread.allocate_lock()
    finished.acquire()

    def run() -> None:
        try:
            serve(*sys.argv[1:])
        finally:
            finished.release()

    sys.setrecursionlimit(RECURSION_LIMIT)
    _thread.stack_size(STACK_BYTES)
    _thread.start_new_thread(run, ())
    finished.acquire()
    os._exit(0)


def serve(solution_path: str, signature_path: str, shown_name: str) -> None:
    requests, replies = open(3, "rb"), open(4, "wb")
    streams = sys.stdout, sys.stderr
    del sys.argv[1:]

    def reply(body: bytes) -> None:
        for stream in streams:
            if not stream.closed:
                stream.flush()
        replies.write(len(body).to_bytes(4, "little") + body)
        replies.flush()

    with open(solution_path, encoding="utf-8") as source, open(signature_path, "rb") as signature:
        text, spec = source.read(), decode(signature.read())[0]
    notes: list[str] = []
    try:
        load(text, shown_name, define_classes(spec[5]), notes)
        solution = Solution(spec, sys.modules["solution"])
    except BaseException as error:
        return reply(encode(describe(error, shown_name)))
    reply(encode(["ready", *notes]))

    while length := requests.read(4):
        request = requests.read(int.from_bytes(length, "little"))
        measurement = Measurement(request[0] == 1)
        if measurement.counts_memory:
            forget_lines(shown_name)
        try:
            result = solution.answer(decode(request, 1)[0], measurement)
            body = encode(["answer", result, measurement.nanoseconds, measurement.extra_bytes])
        except Malformed as malformed:
            body = encode(["answer", malformed, measurement.nanoseconds, None])
        except BaseException as error:
            body = encode(describe(error, shown_name))
        reply(body)


def describe(error: BaseException, file: str) -> list[Any]:
    """The reply for an exception: its kind, a message, and the last of the solution's lines."""
    if isinstance(error, LoadError):
        return list(error.args)
    places: list[tuple[int, str]] = []
    step = error.__traceback__
    while step is not None:
        code = step.tb_frame.f_code
        if code.co_filename == file and places[-1:] != [(step.tb_lineno, code.co_name)]:
            places.append((step.tb_lineno, code.co_name))
        step = step.tb_next
    line = places[-1][0] if places else None

    message = f"{type(error).__name__}: {error}".removesuffix(": ")[:2000]
    if isinstance(error, (RecursionError, MemoryError)):
        return ["stack" if isinstance(error, RecursionError) else "memory", "", line]
    if isinstance(error, ModuleNotFoundError):
        return ["compile", f"{file}:{line}: {error}. Install the package, or do without it.", line]
    if isinstance(error, SystemExit):
        message = f"The solution called exit({error}) instead of returning an answer."
    elif isinstance(error, EOFError):
        message += ". There is no standard input: the input comes as arguments."
    elif isinstance(error, (NameError, AttributeError)) and any(
        f"'{name}'" in message for name in PYTHON_2_NAMES
    ):
        message += ". That is Python 2, and drill runs Python 3."
    callers = [f"\n  called from {file}:{at} in {name}" for at, name in places[-FRAMES_SHOWN:-1]]
    return ["runtime", message + "".join(reversed(callers)), line]
