"""Finds a solution's entry points, and calls them as the signature says."""

from __future__ import annotations

import _tracemalloc
import time

from drill_load import LoadError
from drill_nodes import Converter, node_types
from drill_rows import row_makers
from drill_wire import Encoded, Malformed, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from drill_supplied import Supplied

TAKES_ANY_NUMBER = 0x04  # The flag of a code object with *args.
# Some Mac builds have no clock for one thread.
thread_time_ns = getattr(time, "thread_time_ns", time.process_time_ns)


class Measurement:
    """The time and, on request, the peak extra memory of a `with` block."""

    def __init__(self, counts_memory: bool) -> None:
        self.counts_memory = counts_memory
        self.nanoseconds = 0
        self.extra_bytes: int | None = None

    def __enter__(self) -> None:
        if self.counts_memory:
            _tracemalloc.start()
        self.nanoseconds = -thread_time_ns()

    def __exit__(self, *_: object) -> None:
        self.nanoseconds += thread_time_ns()
        if self.counts_memory:
            self.extra_bytes = _tracemalloc.get_traced_memory()[1]
            _tracemalloc.stop()


def forget_lines(file: str) -> None:
    """Halves the cost of counting memory, where every allocation looks up its line."""
    import gc

    def without_lines(code: Any) -> Any:
        if not hasattr(code, "co_linetable"):  # Another constant, or Python 3.9.
            return code
        return code.replace(co_linetable=b"", co_consts=tuple(map(without_lines, code.co_consts)))

    for found in gc.get_objects():
        if type(found) is type(forget_lines) and found.__code__.co_filename == file:
            found.__code__ = without_lines(found.__code__)


class Function:
    def __init__(self, spec: list[Any]) -> None:
        self.names: list[str] = spec[0]
        self.kinds: list[str] = spec[1]
        self.result_kind: str | None = spec[2]
        self.in_place: int | None = spec[3]
        self.gives_a_list = (self.result_kind or "").endswith(("[]", ">"))

    def on(self, owner: Any) -> Any:
        """This function as a member of a class, an instance or a module; None if it has none."""
        for name in self.names:
            found = getattr(owner, name, None)
            if callable(found):
                return found
        return None

    def method_of(self, instance: Any) -> Any:
        """Asked before each call, because an attribute may hide the method at any time."""
        if (found := self.on(instance)) is not None:
            return found
        name = next(filter(lambda name: hasattr(instance, name), self.names), self.names[0])
        raise TypeError(f"the attribute `self.{name}` hides the method `{name}`. Rename it.")

    def check_arity(self, owner: Any) -> None:
        found = self.on(owner)
        code = getattr(found, "__code__", None)
        if code is None or code.co_flags & TAKES_ANY_NUMBER:
            return
        is_static = isinstance(vars(owner).get(code.co_name), staticmethod)
        most = code.co_argcount - (isinstance(owner, type) and not is_static)
        if not most - len(found.__defaults__ or ()) <= len(self.kinds) <= most:
            message = f"`{code.co_name}` has the wrong number of parameters"
            raise LoadError("signature", message, code.co_firstlineno)

    def call(
        self,
        method: Any,
        values: list[Any],
        converter: Converter | None,
        measurement: Measurement | None = None,
    ) -> Any:
        arguments = converter.arguments(self.kinds, values) if converter else values
        if measurement:
            with measurement:
                result = method(*arguments)
                if hasattr(result, "__next__"):  # Its work is yet to be done.
                    result = list(result)
        else:
            result = method(*arguments)
        if self.result_kind is None:
            return None
        if self.in_place is not None:
            result = arguments[self.in_place]
        return converter.read(self.result_kind, result) if converter else result


def methods_without_a_class(names: dict[str, Any]) -> dict[str, Any]:
    """The top-level functions that take `self`."""

    def takes_self(found: Any) -> bool:
        code = getattr(getattr(found, "__wrapped__", found), "__code__", None)
        return code is not None and code.co_varnames[: min(code.co_argcount, 1)] == ("self",)

    return {name: found for name, found in names.items() if takes_self(found)}


class Solution:
    def __init__(self, spec: list[Any], module: Any, text: str, supplied: Supplied | None) -> None:
        self.supplied = supplied
        self.kind, class_names, self.constructor_kinds, functions = spec[:4]
        self.node_types = node_types(spec[4])
        self.functions = [Function(function) for function in functions]
        self.names = vars(module)
        self.row_makers = row_makers(spec[6], text, self.names)
        owners = [self.names[name] for name in class_names if name in self.names]
        if self.kind != "design":
            methods = methods_without_a_class(self.names)
            owners += [type(class_names[0], (), methods), module] if methods else [module]
        self.owner: Any = next((owner for owner in owners if self.functions[0].on(owner)), None)
        for function in self.functions:
            if function.on(self.owner) is None:
                message = f"there is no `{function.names[0]}` in a class `{class_names[0]}`"
                raise LoadError("signature", message, None)
            function.check_arity(self.owner)
        # The commonest case: a method that takes and gives plain values.
        first = self.functions[0]
        self.plain_name: str | None = None
        if self.kind == "function" and first.in_place is None and not self.converter():
            self.plain_name = next(it for it in first.names if callable(getattr(self.owner, it, 0)))
        self.instantiate: Any = self.owner if isinstance(self.owner, type) else lambda: self.owner
        constructor = getattr(getattr(self.owner, "__init__"), "__code__", None)
        if supplied and constructor and constructor.co_argcount == 2:
            # It takes the secret for a stub, which is no longer asked.
            self.instantiate = lambda owner=self.owner: owner(1)

    def converter(self) -> Converter | None:
        """None where the values are the arguments as they are."""
        if self.node_types or self.row_makers:
            return Converter(self.node_types, self.row_makers, self.names)
        return None

    def instance(self, values: list[Any]) -> Any:
        if converter := self.converter():
            values = converter.arguments(self.constructor_kinds, values)
        return self.instantiate(*values)

    def answer(self, values: list[Any], measurement: Measurement | None) -> Any:
        if self.supplied:
            self.supplied.keep_secret(values.pop())
        if self.plain_name and not measurement:
            return getattr(self.instantiate(), self.plain_name)(*values)
        if self.kind == "function":
            function = self.functions[0]
            method = function.method_of(self.instantiate())
            return function.call(method, values, self.converter(), measurement)
        if measurement:
            with measurement:
                return self.answer(values, None)
        return self.replay(values[0]) if self.kind == "design" else self.round_trip(values)

    def round_trip(self, values: list[Any]) -> Any:
        encoder, decoder = self.functions
        text = encoder.call(encoder.method_of(self.instantiate()), values, self.converter())
        if not isinstance(text, str):
            raise Malformed(f"a {type(text).__name__} from `{encoder.names[0]}`, not a string")
        return decoder.call(decoder.method_of(self.instantiate()), [text], self.converter())

    def replay(self, calls: list[Any]) -> list[Any]:
        instance = self.instance(calls[0][1:])
        functions = {function.names[0]: function for function in self.functions}
        converts = self.converter() is not None
        results: list[Any] = [None]
        # This loop is timed, and what it adds to each call hides the solution's growth.
        for call in calls[1:]:
            function = functions[call[0]]
            if not callable(method := getattr(instance, call[0], None)):
                method = function.method_of(instance)
            result = function.call(method, call[1:], self.converter() if converts else None)
            # At once, because a later call may change the list that this one returned.
            results.append(Encoded(encode(result)) if function.gives_a_list else result)
        return results
