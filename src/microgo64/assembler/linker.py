"""Places the segments in their rooms and fills in what the assembler left open."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .config import Area, Layout, Rule
from .errors import Fault, Place, describe, refuse
from .instructions import BRANCH
from .statements import Unit, pack
from .values import Address, Scope, Segment, Symbol, Value, Width, constant, evaluate, segments_in, width

_BYTE_ADVICE = "take its byte with < or >, or write a: before an outer address plus a negative number"


class Placed(NamedTuple):
    """A segment in a room. `bss` if the room's data does not hold its bytes."""

    name: str
    start: int
    size: int
    bss: bool


@dataclass
class Room:
    """A memory area with what was linked into it."""

    name: str
    start: int
    size: int
    file: str
    used: int = 0
    data: bytes = b""  # from `start` to the last initialised byte
    segments: list[Placed] = field(default_factory=list)
    labels: dict[str, int] = field(default_factory=dict)
    instructions: dict[int, tuple[str, int]] = field(default_factory=dict)  # address to file and line

    @property
    def end(self) -> int:
        """The address after the last byte in use."""
        return self.start + self.used


class Reference(NamedTuple):
    """A word at an address in one room that holds the address of a label in the same or another room."""

    room: str
    at: int
    target_room: str
    target: int
    place: Place


@dataclass
class Program:
    rooms: dict[str, Room]
    symbols: dict[str, int]  # labels and constants; those in scopes as "scope::name"
    references: list[Reference] = field(default_factory=list)


def link(unit: Unit, layout: Layout) -> Program:
    return _Linker(unit, layout).run()


def _named_symbols(scope: Scope, prefix: str = "") -> Iterator[tuple[str, Symbol]]:
    for name, symbol in scope.symbols.items():
        if symbol.value is not None and "#" not in name:
            yield prefix + name, symbol
    for name, child in scope.children.items():
        yield from _named_symbols(child, f"{prefix}{name.replace('#', '_')}::")


def _adopt_outer_symbols(scope: Scope) -> None:
    """A name that a scope used but never defined stands for the one further out."""
    for symbol in scope.symbols.values():
        if symbol.value is None and (outer := symbol.definition()):
            symbol.value, symbol.width = outer, outer.width
    for child in scope.children.values():
        _adopt_outer_symbols(child)


class _Linker:
    def __init__(self, unit: Unit, layout: Layout) -> None:
        self._unit = unit
        self._layout = layout
        self._rooms: dict[str, Room] = {}
        self._exports = dict(layout.exports)
        self._faults: list[str] = []

    def run(self) -> Program:
        for area in self._layout.areas.values():
            self._place_room(area)
        self._check_segments()
        for symbol, place in self._unit.imports:
            symbol.value = self._exports.get(symbol.name)
            if symbol.value is None:
                self._report(place, f"the configuration does not define {symbol.name}")
        _adopt_outer_symbols(self._unit.root)
        for segment in self._unit.segments.values():
            self._fix_up(segment)
        for condition, message, place in self._unit.assertions:
            if self._evaluate(condition, place) == 0:
                self._report(place, message)
        symbols = self._collect_symbols()
        refuse(self._faults)
        for room in self._rooms.values():
            self._fill(room)
        return Program(self._rooms, symbols, list(self._references()))

    def _report(self, place: Place, cause: object) -> None:
        self._faults.append(describe(place, cause))

    def _evaluate(self, value: Value, place: Place) -> int | None:
        try:
            return evaluate(value)
        except Fault as fault:
            self._report(place, fault)
        except RecursionError:
            self._report(place, "a symbol is defined by itself")
        return None

    def _place_room(self, area: Area) -> None:
        """Rooms are filled in order, so one may begin where an earlier one ends."""
        start, size = (self._evaluate(value, area.place) for value in (area.start, area.size))
        if start is None or size is None:
            refuse(self._faults)
            return
        room = self._rooms[area.name] = Room(area.name, start, size, area.file)
        for rule in self._layout.rules.values():
            if area.name in (rule.load, rule.run) and rule.name in self._unit.segments:
                self._place_segment(rule, room)
        if room.used > room.size:
            parts = ", ".join(f"{each.name} {each.size}" for each in room.segments)
            self._report(area.place, f"{room.name} outgrows its {room.size} bytes by {room.used - room.size} ({parts})")
        if area.define:
            self._export(room.name, START=room.start, SIZE=room.size, LAST=room.end)

    def _place_segment(self, rule: Rule, room: Room) -> None:
        segment = self._unit.segments[rule.name]
        start, size = room.end, len(segment.data)
        if rule.run == room.name:
            segment.start = start = start + -start % rule.align if rule.start is None else rule.start
            if start < room.end:
                self._report(rule.place, f"what comes before {rule.name} is {room.end - start} bytes too long")
        room.segments.append(Placed(rule.name, start, size, rule.bss or rule.load != room.name))
        room.used = start + size - room.start
        if rule.define and rule.run == room.name:
            self._export(rule.name, RUN=start, SIZE=size)
        if rule.define and rule.load == room.name:
            self._export(rule.name, LOAD=start)

    def _export(self, name: str, **values: int) -> None:
        for key, value in values.items():
            self._exports[f"__{name}_{key}__"] = value
            if symbol := self._layout.symbols.get(f"__{name}_{key}__"):
                symbol.value = value

    def _check_segments(self) -> None:
        for name, segment in self._unit.segments.items():
            rule = self._layout.rules.get(name)
            data_at = segment.first_data or (segment.fixups[0][3] if segment.fixups else None)
            if rule is None:
                if segment.data:
                    self._report(data_at or segment.place, f"segment {name} is not in the memory configuration")
            elif rule.bss and data_at:
                self._report(data_at, f"segment {name} is uninitialised: it can only reserve space")
            elif segment.start % segment.alignment:
                self._report(rule.place, f"segment {name} uses .align, so it needs align = {segment.alignment}")

    def _fix_up(self, segment: Segment) -> None:
        for offset, size, value, place in segment.fixups:
            number = self._evaluate(value, place)
            if number is None:
                continue
            if size == BRANCH:
                distance = number - (segment.start + offset + 1)
                if not -128 <= distance < 128:
                    self._report(place, f"the branch is {max(distance - 127, -128 - distance)} bytes out of reach")
                segment.data[offset] = distance & 255
                continue
            if size == 1 and width(value) is not Width.BYTE and constant(value) is None:
                self._report(place, f"an address where a byte must be: {_BYTE_ADVICE}")
                continue
            try:
                segment.data[offset : offset + size] = pack(number, size)
            except Fault as fault:
                self._report(place, fault)

    def _references(self) -> Iterator[Reference]:
        rules = self._layout.rules
        for name, segment in self._unit.segments.items():
            for offset, size, value, place in segment.fixups:
                for target in segments_in(value) if size == 2 else ():
                    if target.name in rules:
                        at = segment.start + offset
                        yield Reference(rules[name].run, at, rules[target.name].run, evaluate(value), place)

    def _collect_symbols(self) -> dict[str, int]:
        symbols = {}
        for name, symbol in _named_symbols(self._unit.root):
            number = self._evaluate(symbol, symbol.place) if symbol.place else None
            if number is None:
                continue
            symbols[name] = number
            if symbol.is_label and isinstance(symbol.value, Address):
                rule = self._layout.rules.get(symbol.value.segment.name)
                if rule:
                    self._rooms[rule.run].labels[name] = number
        return symbols

    def _fill(self, room: Room) -> None:
        data = bytearray()
        for placed in room.segments:
            segment = self._unit.segments[placed.name]
            if not placed.bss:
                data += bytes(placed.start - room.start - len(data)) + segment.data
            if self._layout.rules[placed.name].run == room.name:
                for offset, place in segment.instructions:
                    room.instructions[segment.start + offset] = place.outermost[:2]
        room.data = bytes(data)
