"""Symbols, scopes, segments, and values that only the linker can finish.

A value is an int if it is known at once; otherwise an Address, a Symbol or an Operation on values. The width of a
value decides between zero page and absolute addressing, and follows ca65's rules exactly.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from operator import add, mul, sub
from typing import NamedTuple, TypeAlias

from .errors import Fault, Place


class Width(IntEnum):
    BYTE = 1
    WORD = 2
    NEGATIVE = 3  # ca65's widest, for which it nevertheless chooses zero page
    UNKNOWN = 4


@dataclass(eq=False, slots=True)
class Segment:
    name: str
    width: Width
    place: Place
    data: bytearray = field(default_factory=bytearray)
    fixups: list[tuple[int, int, "Value", Place]] = field(default_factory=list)  # offset, size (0: a branch), ...
    instructions: list[tuple[int, Place]] = field(default_factory=list)
    alignment: int = 1
    first_data: Place | None = None  # None as long as it only reserves space
    start: int = 0  # set by the linker


class Address(NamedTuple):
    segment: Segment
    offset: int


class Operation(NamedTuple):
    apply: Callable[[int, int], int]
    left: "Value"
    right: "Value"
    narrows: bool = False  # the result fits a byte whatever the operands


@dataclass(eq=False, slots=True)
class Scope:
    name: str
    parent: "Scope | None"
    symbols: dict[str, "Symbol"] = field(default_factory=dict)
    children: dict[str, "Scope"] = field(default_factory=dict)
    size: int | None = None

    def outwards(self) -> Iterator["Scope"]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def entry(self, name: str) -> "Symbol":
        """The symbol of this scope. As in ca65, a name from further out stays undefined here until the end."""
        symbol = self.symbols.get(name)
        if symbol is None:
            symbol = self.symbols[name] = Symbol(name, self)
        return symbol

    def nearest(self, name: str) -> "Symbol | None":
        for scope in self.outwards():
            if name in scope.symbols:
                return scope.symbols[name]
        return None


@dataclass(eq=False, slots=True)
class Symbol:
    name: str
    scope: Scope | None  # None for cheap and unnamed labels
    value: "Value | None" = None
    width: Width = Width.UNKNOWN
    place: Place | None = None
    size: int | None = None
    is_label: bool = False
    is_variable: bool = False
    final: int | None = None

    def definition(self) -> "Symbol | None":
        """This symbol, or the one further out that it stands for."""
        if self.value is not None:
            return self
        for scope in self.scope.outwards() if self.scope else ():
            symbol = scope.symbols.get(self.name)
            if symbol and symbol.value is not None:
                return symbol
        return None


Value: TypeAlias = int | Address | Operation | Symbol

# A value as a constant (under None) plus multiples of the segments' start addresses.
_Linear: TypeAlias = dict[Segment | None, int]


def _width_of_number(number: int) -> Width:
    return Width.NEGATIVE if number < 0 else Width.BYTE if number < 256 else Width.WORD


def _study(value: Value) -> tuple[_Linear | None, Width]:
    if isinstance(value, int):
        return {None: value}, _width_of_number(value)
    if isinstance(value, Address):
        return {None: value.offset, value.segment: 1}, value.segment.width
    if isinstance(value, Symbol):
        if value.value is not None:
            form, guess = _study(value.value)
            return form, guess if value.width is Width.UNKNOWN else value.width
        outer = value.scope.parent.nearest(value.name) if value.scope and value.scope.parent else None
        return None, outer.width if outer and value.width is Width.UNKNOWN else value.width
    (left, left_width), (right, right_width) = _study(value.left), _study(value.right)
    wider = Width.BYTE if value.narrows else max(left_width, right_width)
    if left is None or right is None:
        return None, wider
    if len(left) == len(right) == 1:
        return {None: value.apply(left[None], right[None])}, wider
    if value.apply in (add, sub):
        terms = {key: value.apply(left.get(key, 0), right.get(key, 0)) for key in left | right}
    elif value.apply is mul and 1 in (len(left), len(right)):
        factor, other = (left, right) if len(left) == 1 else (right, left)
        terms = {key: count * factor[None] for key, count in other.items()}
    else:
        return None, wider
    return {key: count for key, count in terms.items() if count or key is None}, wider


def width(value: Value) -> Width:
    """How wide the value is known to be at this point of the source."""
    if isinstance(value, int):
        return _width_of_number(value)
    form, guess = _study(value)
    if form is None:
        return guess
    if len(form) > 1:
        return max(segment.width for segment in form if segment)
    return max(guess, _width_of_number(form[None]))


def constant(value: Value) -> int | None:
    """The value as a number, if this point of the source already settles it."""
    if isinstance(value, int):
        return value
    form = _study(value)[0]
    return form[None] if form and len(form) == 1 else None


def require_constant(value: Value) -> int:
    number = constant(value)
    if number is not None:
        return number
    for symbol in _symbols_in(value):
        if symbol.value is None:
            if symbol.definition():
                raise Fault(f"expected a constant: inside a scope, write ::{symbol.name} for the outer symbol")
            raise Fault(f"expected a constant, but {symbol.name} is not defined yet")
    raise Fault("expected a constant, not an address")


def _symbols_in(value: Value) -> Iterator[Symbol]:
    if isinstance(value, Operation):
        yield from _symbols_in(value.left)
        yield from _symbols_in(value.right)
    elif isinstance(value, Symbol):
        yield value
        if value.value is not None:
            yield from _symbols_in(value.value)


def segments_in(value: Value) -> Iterator[Segment]:
    """The segments whose labels a value is made of."""
    if isinstance(value, Address):
        yield value.segment
    elif isinstance(value, Operation):
        yield from segments_in(value.left)
        yield from segments_in(value.right)
    elif isinstance(value, Symbol) and value.value is not None:
        yield from segments_in(value.value)


def evaluate(value: Value) -> int:
    """The final number, once the segments are placed."""
    if isinstance(value, Symbol):
        if value.final is None:
            if value.value is None:
                raise Fault(f"{value.name} is not defined")
            value.final = evaluate(value.value)
        return value.final
    if isinstance(value, int):
        return value
    if isinstance(value, Address):
        return value.segment.start + value.offset
    return value.apply(evaluate(value.left), evaluate(value.right))
