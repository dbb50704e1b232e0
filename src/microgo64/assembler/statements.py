"""Statements to segments of bytes, in one pass. What is not known yet is left to the linker."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import lcm
from operator import add
from pathlib import Path

from .errors import AssemblyError, Fault, Place, describe
from .expressions import Parser, byte_of, combine
from .instructions import encode
from .lexer import NAME_START, Tokens, is_string, name_of, split_arguments, string_of
from .opcodes import OPCODES
from .source import Source
from .symbols import SymbolTable
from .values import Address, Scope, Segment, Symbol, Value, Width, require_constant

_DATA_SIZES = {".byte": 1, ".byt": 1, ".word": 2, ".addr": 2, ".faraddr": 3, ".dword": 4}
_NAMED_SEGMENTS = (".code", ".data", ".rodata", ".bss", ".zeropage")


@dataclass
class Unit:
    """What the assembler hands to the linker."""

    root: Scope
    segments: dict[str, Segment] = field(default_factory=dict)
    imports: list[tuple[Symbol, Place]] = field(default_factory=list)
    assertions: list[tuple[Value, str, Place]] = field(default_factory=list)


@dataclass
class _Block:
    """An open .proc, .scope, .enum, .struct or .union."""

    kind: str
    place: Place
    start: Address
    has_scope: bool
    next: Value = 0  # of an enumeration
    base: int = 0  # of a structure
    size: int = 0


def pack(number: int, size: int) -> bytes:
    if not 0 <= number < 1 << 8 * size:
        raise Fault(f"{number} is out of range for {'a byte' if size == 1 else f'{size} bytes'}")
    return number.to_bytes(size, "little")


class Assembler:
    def __init__(self, main: Path, generated: Mapping[str, str | bytes]) -> None:
        self._source = Source(main, generated, self)
        self._symbols = SymbolTable()
        self._parser = Parser(self._symbols, self._here)
        self._unit = Unit(self._symbols.root)
        self._segment = self._open_segment("CODE", None)
        self._pushed: list[Segment] = []
        self._blocks: list[_Block] = []
        self._member: Callable[[Tokens], None] | None = None  # reads the lines of an enumeration or structure
        self._labelled: tuple[Symbol, Place] | None = None
        self._directives: dict[str, Callable[[Tokens], None]] = {
            **{name: partial(self._data, size) for name, size in _DATA_SIZES.items()},
            **{name: partial(self._named_segment, name[1:].upper()) for name in _NAMED_SEGMENTS},
            **{f".{kind}": partial(self._open, kind) for kind in ("proc", "scope", "enum", "struct", "union")},
            **{f".end{kind}": partial(self._close, kind) for kind in ("proc", "scope", "enum", "struct", "union")},
            ".lobytes": partial(self._selected_bytes, (0,)),
            ".hibytes": partial(self._selected_bytes, (8,)),
            ".dbyt": partial(self._selected_bytes, (8, 0)),
            ".asciiz": self._asciiz,
            ".res": self._res,
            ".tag": lambda tokens: self._reserve(self._size_of(tokens), []),
            ".align": self._align,
            ".incbin": self._incbin,
            ".charmap": self._charmap,
            ".segment": self._switch_segment,
            ".pushseg": lambda _: self._pushed.append(self._segment),
            ".popseg": self._popseg,
            ".import": self._import,
            ".assert": self._assert,
            ".error": self._error,
            ".fatal": self._error,
        }

    def run(self) -> Unit:
        self._source.run()
        if self._blocks:
            block = self._blocks[-1]
            raise AssemblyError(describe(block.place, f".{block.kind} has no .end{block.kind}"))
        return self._unit

    def number(self, tokens: Tokens) -> int:
        return require_constant(self._parser.parse(tokens))

    def label(self, name: str | None) -> None:
        if name is None:
            self._symbols.define_unnamed(self._here())
        elif name.lower() in ("z", "f"):
            raise Fault(f"{name}: is an address prefix and cannot be a label")
        else:
            symbol = self._symbols.define(name, self._here(), self._source.place)
            symbol.is_label, symbol.size = True, 0
            self._labelled = symbol, self._source.place

    def statement(self, tokens: Tokens) -> None:
        word, place, data = tokens[0], self._source.place, self._segment.data
        start = len(data)
        if self._member and not word.startswith(".end"):
            self._member(tokens)
        elif tokens[1:2] in (["="], [":="], [".set"]) and word[0] in NAME_START:
            variable = tokens[1] == ".set"
            value = self.number(tokens[2:]) if variable else self._parser.parse(tokens[2:])
            self._symbols.define(word, value, place, variable=variable)
        elif word.lower() in OPCODES:
            opcode, size, operand = encode(word.lower(), tokens[1:], self._parser)
            self._segment.instructions.append((start, place))
            self._emit(opcode, 1)
            if operand is not None:
                self._emit(operand, size)
        elif word in self._directives:
            self._directives[word](tokens[1:])
        else:
            raise Fault(f"unknown {'directive' if word[0] == '.' else 'instruction or macro'} {word}")
        if self._labelled and self._labelled[1] is place:
            self._labelled[0].size = len(data) - start

    def _here(self) -> Address:
        return Address(self._segment, len(self._segment.data))

    # Bytes

    def _emit(self, value: Value, size: int) -> None:
        if size and isinstance(value, int):
            self._emit_bytes(pack(value, size))
        else:
            self._segment.fixups.append((len(self._segment.data), size, value, self._source.place))
            self._emit_bytes(bytes(size or 1))

    def _emit_bytes(self, data: bytes) -> None:
        segment = self._segment
        segment.data += data
        if segment.first_data is None and any(data):
            segment.first_data = self._source.place

    def _data(self, size: int, tokens: Tokens) -> None:
        for item in split_arguments(tokens):
            if size == 1 and len(item) == 1 and is_string(item[0]):
                self._emit_bytes(self._parser.encode(string_of(item)))
            else:
                self._emit(self._parser.parse(item), size)

    def _selected_bytes(self, shifts: tuple[int, ...], tokens: Tokens) -> None:
        for value in map(self._parser.parse, split_arguments(tokens)):
            for shift in shifts:
                self._emit(byte_of(value, shift), 1)

    def _asciiz(self, tokens: Tokens) -> None:
        self._emit_bytes(self._parser.encode("".join(map(string_of, split_arguments(tokens)))) + b"\0")

    def _reserve(self, count: int, fill: list[Tokens]) -> None:
        if not 0 <= count <= 0xFFFF:
            raise Fault(f"cannot reserve {count} bytes")
        self._emit_bytes(pack(self.number(fill[0]) if fill else 0, 1) * count)

    def _res(self, tokens: Tokens) -> None:
        count, *fill = split_arguments(tokens)
        self._reserve(self.number(count), fill)

    def _align(self, tokens: Tokens) -> None:
        step, *fill = split_arguments(tokens)
        alignment = self.number(step)
        if alignment < 1:
            raise Fault(f"cannot align to {alignment}")
        self._segment.alignment = lcm(self._segment.alignment, alignment)
        self._reserve(-len(self._segment.data) % alignment, fill)

    def _incbin(self, tokens: Tokens) -> None:
        name, *limits = split_arguments(tokens)
        content = self._source.read(string_of(name))[1]
        start = self.number(limits[0]) if limits else 0
        end = start + self.number(limits[1]) if limits[1:] else len(content)
        if not 0 <= start <= end <= len(content):
            raise Fault(f"{string_of(name)} has only {len(content)} bytes")
        self._emit_bytes(content[start:end])

    def _charmap(self, tokens: Tokens) -> None:
        codes = [self.number(each) for each in split_arguments(tokens)]
        if len(codes) != 2 or not all(0 <= code < 256 for code in codes):
            raise Fault(".charmap takes two bytes")
        self._parser.charmap[codes[0]] = codes[1]

    # Segments

    def _open_segment(self, name: str, width: Width | None) -> Segment:
        usual = Width.BYTE if name == "ZEROPAGE" else Width.WORD
        segment = self._unit.segments.setdefault(name, Segment(name, width or usual, self._source.place))
        if width and width is not segment.width:
            raise Fault(f"segment {name} was first opened with another address size")
        return segment

    def _switch_segment(self, tokens: Tokens) -> None:
        sizes = {"": None, ":zeropage": Width.BYTE, ":zp": Width.BYTE, ":absolute": Width.WORD, ":abs": Width.WORD}
        size = "".join(tokens[1:]).lower()
        if size not in sizes:
            raise Fault("expected ': zeropage' or ': absolute'")
        self._segment = self._open_segment(string_of(tokens[:1]), sizes[size])

    def _named_segment(self, name: str, _: Tokens) -> None:
        self._segment = self._open_segment(name, None)

    def _popseg(self, _: Tokens) -> None:
        if not self._pushed:
            raise Fault(".popseg without .pushseg")
        self._segment = self._pushed.pop()

    # Scopes, enumerations and structures

    def _open(self, kind: str, tokens: Tokens) -> None:
        name = name_of(tokens) if tokens or kind == "proc" else None
        block = _Block(kind, self._source.place, self._here(), name is not None or kind == "scope")
        if self._member and not name:
            block.base = self._member_offset()
        self._push_block(block)
        scope_name = name
        try:
            if kind == "proc":
                self.label(name)
        except Fault:
            scope_name = None  # still open a scope, so that one mistake gives one message
            raise
        finally:
            if block.has_scope:
                self._symbols.enter(scope_name)

    def _push_block(self, block: _Block) -> None:
        self._blocks.append(block)
        self._choose_member_reader()

    def _choose_member_reader(self) -> None:
        readers = {"enum": self._enumerator, "struct": self._field, "union": self._field}
        self._member = readers.get(self._blocks[-1].kind) if self._blocks else None

    def _close(self, kind: str, _: Tokens) -> None:
        if not self._blocks or self._blocks[-1].kind != kind:
            raise Fault(f".end{kind} without .{kind}")
        block = self._blocks.pop()
        if block.has_scope and self._symbols.scope.parent:
            self._symbols.leave(block.size or len(block.start.segment.data) - block.start.offset)
        self._choose_member_reader()
        if self._member:
            self._grow(block.size)

    def _enumerator(self, tokens: Tokens) -> None:
        block = self._blocks[-1]
        if tokens[1:] and tokens[1] != "=":
            raise Fault("expected NAME or NAME = value")
        value = self._parser.parse(tokens[2:]) if tokens[1:] else block.next
        self._symbols.define(name_of(tokens[:1]), value, self._source.place)
        block.next = combine(add, value, 1)

    def _member_offset(self) -> int:
        block = self._blocks[-1]
        return block.base + (block.size if block.kind == "struct" else 0)

    def _grow(self, size: int) -> None:
        block = self._blocks[-1]
        block.size = block.size + size if block.kind == "struct" else max(block.size, size)

    def _field(self, tokens: Tokens) -> None:
        name = tokens[0] if tokens[0][0] in NAME_START else None
        kind, *rest = (tokens[1:] if name else tokens) or [""]
        if kind in (".struct", ".union"):
            self._open(kind[1:], rest)
            return
        if kind == ".tag":
            size = self._size_of(rest)
        elif kind == ".res" or kind in _DATA_SIZES:
            size = _DATA_SIZES.get(kind, 1) * (self.number(rest) if rest else 1)
        else:
            raise Fault("expected .byte, .word, .addr, .dword, .res or .tag")
        if name:
            self._symbols.define(name, self._member_offset(), self._source.place).size = size
        self._grow(size)

    def _size_of(self, tokens: Tokens) -> int:
        return self.number([".sizeof", "(", *tokens, ")"])

    # Requests to the linker

    def _import(self, tokens: Tokens) -> None:
        for name in map(name_of, split_arguments(tokens)):
            symbol = self._symbols.entry(name)
            symbol.width = self._segment.width
            self._unit.imports.append((symbol, self._source.place))

    def _assert(self, tokens: Tokens) -> None:
        condition, *rest = split_arguments(tokens)
        if not rest or name_of(rest[0]).lower() not in ("error", "lderror", "warning", "ldwarning"):
            raise Fault('expected .assert condition, error, "message"')
        message = string_of(rest[1]) if rest[1:] else "assertion failed"
        self._unit.assertions.append((self._parser.parse(condition), message, self._source.place))

    def _error(self, tokens: Tokens) -> None:
        raise Fault(string_of(tokens))
