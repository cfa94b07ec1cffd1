"""Python 3.12 and 3.13 stop recursion through C code, such as `@cache` or `min(generator)`, after
a few thousand levels, whatever the stack's size and `sys.setrecursionlimit` say."""

from __future__ import annotations

import sys

# Where in a PyThreadState to look for its counters, in ints.
FIELDS_SEARCHED = 16


def is_at_c_limit(error: BaseException) -> bool:
    if not isinstance(error, RecursionError) or sys.version_info[:2] not in ((3, 12), (3, 13)):
        return False
    depth, step = 0, error.__traceback__
    while step is not None:
        depth, step = depth + 1, step.tb_next
    return depth < sys.getrecursionlimit() // 10


def raise_c_limit() -> bool:
    """Gives this thread the room that other versions have. False where that cannot be done.

    No API sets the limit. In both versions `c_recursion_remaining` is the field that follows
    `py_recursion_limit`, which is known by its value."""
    try:
        import ctypes

        current_state = ctypes.pythonapi.PyThreadState_Get
    except (ImportError, AttributeError):
        return False
    current_state.restype = ctypes.POINTER(ctypes.c_int * FIELDS_SEARCHED)
    fields, limit = current_state().contents, sys.getrecursionlimit()
    if list(fields)[:-1].count(limit) != 1:
        return False
    # A level of recursion can take several of C's, and Python's own limit should come first.
    fields[list(fields).index(limit) + 1] += 4 * limit
    return True
