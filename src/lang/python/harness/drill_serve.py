"""The Python harness: reads cases, calls the solution, writes replies.

A check starts it three times, so it imports built-in modules and not their slower wrappers.
"""

from __future__ import annotations

import _thread
import sys
from _struct import Struct
from marshal import loads
from posix import _exit

from drill_call import Measurement, Solution, forget_lines
from drill_load import LoadError, load
from drill_nodes import define_classes
from drill_wire import Malformed, answer_message, encode, framed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# From 3.14 on, Python stops at the stack's end, which must come before the memory limit does.
STACK_BYTES = (320 if sys.version_info >= (3, 14) else 512) << 20
# 100,000 calls deep, with room for a cache wrapper and a generator at each level.
RECURSION_LIMIT = 420_000
FRAMES_SHOWN = 4
READ_AHEAD = 64 << 10
# In a request's first byte: another request follows, so the reply may wait, and needs no timing.
BATCHED = 0x80
FLOAT_FOR_AN_INTEGER = ("slices, not float", "'float' object cannot be interpreted as an integer")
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
    _exit(0)


def serve(solution_path: str, signature_path: str, shown_name: str) -> None:
    requests, replies = open(3, "rb", READ_AHEAD), open(4, "wb")
    read, write, length_and_flags = requests.read, replies.write, Struct("<IB").unpack
    streams = sys.stdout, sys.stderr
    del sys.argv[1:]

    def reply(whole: bytes) -> None:
        for stream in streams:
            if not stream.closed:
                stream.flush()
        write(whole)
        replies.flush()

    with open(solution_path, encoding="utf-8") as source, open(signature_path, "rb") as signature:
        text, spec = source.read(), loads(signature.read())
    loaded = LoadedFile(text, shown_name, spec)
    try:
        try:
            loaded.load()
        except RecursionError as error:
            loaded.load_with_deeper_recursion(error)
    except BaseException as error:
        return reply(framed(encode(describe(error, text, shown_name))))
    reply(framed(encode(["ready", *loaded.notes])))

    while header := read(5):
        length, flags = length_and_flags(header)
        arguments = read(length - 1)
        measurement = None if flags & BATCHED else Measurement(flags == 1)
        if measurement and measurement.counts_memory:
            forget_lines(shown_name)
        try:
            try:
                result = loaded.solution.answer(loads(arguments), measurement)
            except RecursionError as error:
                loaded.load_with_deeper_recursion(error)
                result = loaded.solution.answer(loads(arguments), measurement)
            whole = answer_message(result, measurement)
        except Malformed as malformed:
            whole = answer_message(malformed, measurement)
        except BaseException as error:
            whole = framed(encode(describe(error, text, shown_name)))
        if measurement:
            reply(whole)
        else:
            write(whole)


class LoadedFile:
    def __init__(self, text: str, file: str, spec: list[Any]) -> None:
        self.text, self.file, self.spec = text, file, spec
        self.has_raised_c_limit = False

    def load(self) -> None:
        self.notes: list[str] = []
        given, supplied = define_classes(self.spec[5]), None
        if self.spec[7]:
            from drill_supplied import Supplied

            supplied = Supplied(self.spec[7])
            given.update(dict.fromkeys(supplied.names, supplied.ask))
        load(self.text, self.file, given, self.notes)
        if supplied:
            supplied.replace_stubs(sys.modules["solution"], self.text)
        self.solution = Solution(self.spec, sys.modules["solution"], self.text, supplied)

    def load_with_deeper_recursion(self, error: RecursionError) -> None:
        """Raising the C limit takes milliseconds, so it waits until the work has run into it."""
        from drill_recursion import is_at_c_limit, raise_c_limit

        if self.has_raised_c_limit or not is_at_c_limit(error):
            raise error
        if not raise_c_limit():
            raise LoadError("unsupported", ["recursion", "Python 3.11 or 3.14"], None)
        self.has_raised_c_limit = True
        # The run that was cut short may have left its state behind.
        self.load()


def describe(error: BaseException, text: str, file: str) -> list[Any]:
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
    from drill_unsupported import lack_behind

    if lack := lack_behind(error, text, line):
        return ["unsupported", lack, line]
    if isinstance(error, ModuleNotFoundError):
        return ["compile", f"{file}:{line}: {error}. Install the package, or do without it.", line]
    if isinstance(error, SystemExit):
        message = f"The solution called exit({error}) instead of returning an answer."
    elif isinstance(error, EOFError):
        message += ". There is no standard input: the input comes as arguments."
    elif isinstance(error, TypeError) and message.endswith(FLOAT_FOR_AN_INTEGER):
        message += ". `/` always gives a float; `//` gives an integer."
    elif isinstance(error, (NameError, AttributeError)) and any(
        f"'{name}'" in message for name in PYTHON_2_NAMES
    ):
        message += ". That is Python 2, and drill runs Python 3."
    callers = [f"\n  called from {file}:{at} in {name}" for at, name in places[-FRAMES_SHOWN:-1]]
    return ["runtime", message + "".join(reversed(callers)), line]
