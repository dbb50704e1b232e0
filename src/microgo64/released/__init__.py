"""Keeps every released import path working, from the table in `moved`. Nothing is imported before it is asked for."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder

from .moved import MOVED

TYPE_CHECKING = False  # `typing` takes 10 ms to import, and Ctrl-C is not yet caught here
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType
    from typing import Any

_PACKAGE = "microgo64."


class _Forwarder:
    """Loads one module that has moved, or that has lost names."""

    def __init__(self) -> None:
        self.successor: str | None = None
        self.names: dict[str, tuple[str, str]] = {}
        self.source: Any = None  # Python's own loader, if the module is still there

    def __getattr__(self, name: str) -> Any:
        return getattr(self.source, name)  # tracebacks, runpy and importlib.resources ask the loader

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.successor and not self.names:
            sys.modules[module.__name__] = import_module(self.successor)
            return
        if self.source:
            self.source.exec_module(module)

        def names() -> list[str]:
            return sorted({*vars(module), *self.names, *(dir(import_module(self.successor)) if self.successor else ())})

        def forward(name: str) -> Any:
            if name in self.names:
                place, new_name = self.names[name]
                return getattr(import_module(place), new_name)
            if name == "__all__":
                return [name for name in names() if not name.startswith("_")]
            if self.successor:
                return getattr(import_module(self.successor), name)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module).update(__getattr__=forward, __dir__=names)


class _Finder:
    def __init__(self) -> None:
        self.forwarders: dict[str, _Forwarder] = {}
        for old, new in MOVED.items():
            (module, _, names), (place, _, new_name) = old.partition(":"), new.partition(":")
            forwarder = self.forwarders.setdefault(_PACKAGE + module, _Forwarder())
            if not names:
                forwarder.successor = _PACKAGE + place
            forwarder.names |= {name: (_PACKAGE + place, new_name or name) for name in names.split()}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        forwarder: Any = self.forwarders.get(name)
        if forwarder is None:
            return None
        spec = None if forwarder.successor else PathFinder.find_spec(name, path)
        if spec is None or spec.loader is None:  # a folder with nothing left but its __pycache__ has no loader
            return ModuleSpec(name, forwarder)
        forwarder.source, spec.loader = spec.loader, forwarder
        return spec


def forward_old_names() -> None:
    sys.meta_path.insert(0, _Finder())
