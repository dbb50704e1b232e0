"""The names that are visible while the source is read."""

from .errors import Fault, Place
from .opcodes import OPCODES
from .values import Scope, Symbol, Value, width

_RESERVED = frozenset("axy")


class SymbolTable:
    def __init__(self) -> None:
        self.root = self.scope = Scope("", None)
        self._cheap: dict[str, Symbol] = {}
        self._unnamed: dict[int, Symbol] = {}
        self._unnamed_defined = 0

    def entry(self, name: str) -> Symbol:
        if name[0] == "@":
            return self._cheap.get(name) or self._cheap.setdefault(name, Symbol(name, None))
        if len(name) == 1 and name.lower() in _RESERVED:
            raise Fault(f"{name} is a register and cannot be a symbol")
        return self.scope.entry(name)

    def nearest(self, name: str) -> Symbol | None:
        return self._cheap.get(name) if name[0] == "@" else self.scope.nearest(name)

    def define(self, name: str, value: Value, place: Place, *, variable: bool = False) -> Symbol:
        if name.lower() in OPCODES:
            raise Fault(f"{name} is an instruction and cannot be a symbol")
        symbol = self.entry(name)
        if symbol.value is not None and not (variable and symbol.is_variable):
            raise Fault(f"{name} is already defined at {symbol.place}")
        symbol.width = width(value)
        symbol.value, symbol.place, symbol.is_variable = value, place, variable
        if name[0] != "@" and self._cheap:
            self._cheap = {}
        return symbol

    def unnamed(self, step: int) -> Symbol:
        """The unnamed label that is `step` ahead (1 is the next) or behind (-1 is the last)."""
        index = self._unnamed_defined + step - (step > 0)
        if index < 0:
            raise Fault("there is no unnamed label that far back")
        return self._unnamed.setdefault(index, Symbol("the unnamed label ahead", None))

    def define_unnamed(self, value: Value) -> None:
        self.unnamed(1).value = value
        self._unnamed_defined += 1

    def enter(self, name: str | None) -> None:
        if name in self.scope.children:
            raise Fault(f"there is already a scope {name}")
        name = name or f"#{len(self.scope.children)}"
        self.scope = self.scope.children.setdefault(name, Scope(name, self.scope))

    def leave(self, size: int) -> None:
        assert self.scope.parent
        self.scope.size = size
        self.scope = self.scope.parent

    def find_scope(self, path: list[str]) -> Scope | None:
        """The scope that a path names. An empty first name is the root."""
        first, *rest = path
        scope = self.root if not first else None
        for outer in self.scope.outwards():
            scope = scope or outer.children.get(first)
        for name in rest:
            scope = scope and scope.children.get(name)
        return scope
