"""The function that the judge supplies, as src/lang/spec.rs describes it."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Supplied:
    def __init__(self, spec: list[Any]) -> None:
        self.names, param, (below, equal, above), self.most_calls, exit_code = spec
        self.keep_secret(1)

        def ask(argument: Any) -> Any:
            self.calls += 1
            if self.calls > self.most_calls:
                try:
                    sys.stdout.flush()
                finally:
                    os._exit(exit_code)
            return below if argument < self.secret else above if argument > self.secret else equal

        # So that a call may name its argument.
        ask.__code__ = ask.__code__.replace(co_varnames=(param,))
        ask.__qualname__ = self.names[0]
        self.ask = ask

    def keep_secret(self, secret: int) -> None:
        self.secret, self.calls = secret, 0

    def replace_stubs(self, module: Any, text: str) -> None:
        """Only once the file has run, since its own tests rest on its own stub."""
        import re

        # Beside the usual name, another is a helper's.
        code = re.sub(r"#.*|(\'\'\'|\"\"\")[\s\S]*?\1", "", text)
        name = next((it for it in self.names if re.search(rf"\b{it}\b", code)), self.names[0])
        setattr(module, name, self.ask)
        for found in list(vars(module).values()):
            if isinstance(found, type) and name in vars(found):
                setattr(found, name, staticmethod(self.ask))
