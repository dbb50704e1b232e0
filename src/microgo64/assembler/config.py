"""The MEMORY and SEGMENTS sections of an ld65 configuration."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from .errors import AssemblyError, Fault, Place, describe
from .expressions import Parser
from .lexer import tokenize
from .symbols import SymbolTable
from .values import Address, Symbol, Value, constant, require_constant

_ATTRIBUTES = {
    "SYMBOLS": {"type", "value"},
    "MEMORY": {"start", "size", "type", "file", "define"},
    "SEGMENTS": {"load", "run", "type", "align", "start", "define", "optional"},
}
_ITEM = re.compile(r"\s*(?:(?P<section>\w+)\s*\{|(?P<name>\w+)\s*:(?P<body>[^;{}:]*);|\}|(?P<stray>\S))")
_ASSIGNMENT = re.compile(r"[\s,]*(\w+)\s*=\s*")


@dataclass(frozen=True)
class Area:
    """`start` and `size` are numbers, unless they name what an earlier area defines, such as `__NAME_LAST__`."""

    name: str
    start: Value
    size: Value
    file: str
    define: bool
    place: Place


@dataclass(frozen=True)
class Rule:
    """Where a segment goes."""

    name: str
    load: str
    run: str
    bss: bool
    align: int
    start: int | None
    define: bool
    place: Place


@dataclass
class Layout:
    areas: dict[str, Area] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    exports: dict[str, int] = field(default_factory=dict)  # the SYMBOLS, which the source may import
    symbols: dict[str, Symbol] = field(default_factory=dict)  # every name used; the linker defines the rest


def _items(text: str, file: str) -> Iterator[tuple[str, str, str, Place]]:
    text = re.sub(r"#.*", "", text)
    section = ""
    for item in _ITEM.finditer(text):
        place = Place(file, text.count("\n", 0, item.end()) + 1)
        section = item["section"] or section
        if item["stray"] or section not in _ATTRIBUTES:
            raise AssemblyError(describe(place, "expected 'NAME: key = value, ...;' in SYMBOLS, MEMORY or SEGMENTS"))
        if item["name"]:
            yield section, item["name"], item["body"], place


def _no_address() -> Address:
    raise Fault("expected a value, not *")


def parse_config(text: str | Mapping[str, str], file: str = "memory.cfg") -> Layout:
    """`text` may be several texts by their file names, which are read as if they were joined."""
    texts = {file: text} if isinstance(text, str) else text
    symbols = SymbolTable()
    layout = Layout(symbols=symbols.root.symbols)
    parser = Parser(symbols, _no_address)

    def number(expression: str) -> int:
        return require_constant(parser.parse(tokenize(expression)))

    def value(expression: str) -> Value:
        parsed = parser.parse(tokenize(expression))
        known = constant(parsed)
        return parsed if known is None else known

    for section, name, body, place in (item for source, part in texts.items() for item in _items(part, source)):
        words = _ASSIGNMENT.split(body)[1:]
        given = {key: word.strip(", \n") for key, word in zip(words[::2], words[1::2], strict=True)}
        define = given.get("define") == "yes"
        try:
            if unknown := given.keys() - _ATTRIBUTES[section]:
                raise Fault(f"unknown attribute {min(unknown)}")
            if name in (layout.areas if section == "MEMORY" else layout.rules):
                raise Fault(f"{name} is listed twice")
            if section == "SYMBOLS":
                layout.exports[name] = number(given["value"])
                symbols.define(name, layout.exports[name], place)
            elif section == "MEMORY":
                output = given.get("file", "%O").strip('"')
                layout.areas[name] = Area(name, value(given["start"]), value(given["size"]), output, define, place)
            else:
                load, run = given["load"], given.get("run", given["load"])
                if missing := {load, run} - layout.areas.keys():
                    raise Fault(f"there is no memory area {min(missing)}")
                start = number(given["start"]) if "start" in given else None
                bss = given.get("type") in ("bss", "zp")
                layout.rules[name] = Rule(name, load, run, bss, number(given.get("align", "1")), start, define, place)
        except Fault as fault:
            raise AssemblyError(describe(place, fault)) from None
        except KeyError as key:
            raise AssemblyError(describe(place, f"{name} needs the attribute {key}")) from None
    return layout
