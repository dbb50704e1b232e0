"""Cut the main line out of SGF as people really save it, and mend what can be mended without doubt.

The main line of the first game is all that stands before the first closing parenthesis, so no tree is built and
nesting costs nothing. asm/sgf/read.s follows the same rules.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from microgo64.reference.rules import MAX_MOVES
from microgo64.sgf.record import SgfError, after_move, printable

MOVES = ("B", "W")
# The properties that decide the game. Any other holds free text, where a forgotten escape is forgivable.
EXACT = (*MOVES, "AB", "AW", "AE", "TB", "TW", "SZ", "KM", "HA", "PL", "GM", "RS")
_MAX_VALUES = 100_000

_BLANK = r"[\s\x00\x1a\ufeff\u200b]"
_BODY = r"((?:[^\\\]]++|\\.)*+)\]"
# Some servers leave out the root's semicolon. Prose such as "(see [1])" or "(;-)" starts no game.
_START = re.compile(rf"\({_BLANK}*+(?:;(?:;|{_BLANK})*+(?:[()]|[A-Za-z]++\s*+\[)|[A-Z]{{1,2}}\[)")
_TOKEN = re.compile(
    rf"{_BLANK}*+(?:(?P<node>[;(](?:[;(]|{_BLANK})*+)|(?P<close>\))|(?P<end>\Z)|(?P<name>[A-Za-z]*+){_BLANK}*+\[)"
)
_VALUE = re.compile(_BODY, re.DOTALL)
_SWALLOWED_MOVE = re.compile(r";\s*+[BW]\s*+\[[^\\\[]*+\Z")
_REST = re.compile(r"[^(;\]]*+")
# Up to the next parentheses that are not in a value. A value goes on past a bracket that no SGF follows.
_TEXT = r"(?:[^\\\]]++|\\.?)*+(?:\]|\Z)"
_SGF_FOLLOWS = rf"{_BLANK}*+(?:[;()]|\Z|[A-Za-z]*+{_BLANK}*+\[)"
_SIGN = re.compile(rf"{_BLANK}*+(?:(?P<sign>[;()])|(?P<end>\Z)|(?P<name>[A-Za-z]*+){_BLANK}*+\[)")
# In Python 3.11.2, as Debian 12 has it, *+ loses its place when a look-ahead ends it. An atomic group does not.
_FREE_TEXT = re.compile(rf"{_BODY}(?>(?:(?!{_SGF_FOLLOWS}){_BODY})*)", re.DOTALL)
_STRAY_BRACKET = re.compile(r"(\\.|(?<=[^\x00-\x7f])\])|\]", re.DOTALL)
_PARENTHESES = re.compile(rf"(?:[^()\[]++|\[{_TEXT}(?>(?:(?!{_SGF_FOLLOWS}){_TEXT})*))*+(\([(;]*+|\)++)", re.DOTALL)


class Value(NamedTuple):
    """One value of a property, with its escapes, and its place in the text."""

    name: str
    raw: str
    start: int
    end: int


@dataclass
class MainLine:
    start: int
    """Where the game's opening parenthesis stands."""
    nodes: list[list[Value]] = field(default_factory=lambda: [[]])
    played: int = 0
    warnings: list[str] = field(default_factory=list)
    has_variations: bool = False
    move: Value | None = None
    """The move of the last node, if it has one."""


def main_line(text: str) -> MainLine:
    """The nodes of the first game's main line, each with one move at most."""
    start = _START.search(text)
    if start is None:
        raise SgfError("this is not an SGF file" if text.strip() else "the file is empty")
    line = MainLine(start.start())
    if re.search(r"[A-Z]\[", text[: line.start]):  # a variation would pass for the game
        line.warnings.append("what stands before the game may be a damaged part of it")
    position, name = line.start, ""
    for _ in range(_MAX_VALUES):
        token = _TOKEN.match(text, position)
        if token is None:
            position = _continue_value(line, text, position, name)
            continue
        position = token.end()
        if token["node"]:
            name, line.move = "", None
            if line.nodes[-1]:
                line.nodes.append([])
        elif token["close"]:
            _look_past_the_end(line, text, position)
            return line
        elif token["name"] is None:
            line.warnings.append(f"the last parenthesis is missing: the file may be cut off {after_move(line.played)}")
            return line
        else:
            name = _short_name(token["name"]) or name
            if not name:
                raise SgfError(f"a value has no property name {after_move(line.played)}")
            end = _value_end(line, text, position)
            _add(line, Value(name, text[position:end], position, end))
            position = end + 1
    raise SgfError(f"the main line has more than {_MAX_VALUES:,} properties")


def _short_name(name: str) -> str:
    """AddBlack is AB. So is ab, typed by hand."""
    return re.sub("[a-z]", "", name) or (name.upper() if len(name) <= 2 else "XX")


def _value_end(line: MainLine, text: str, position: int) -> int:
    value = _VALUE.match(text, position)
    if value is None:
        raise SgfError(f"the file is cut off {after_move(line.played)}")
    if _SWALLOWED_MOVE.search(value[1]):
        raise SgfError(f"a closing bracket is missing {after_move(line.played)}")
    return value.end(1)


def _continue_value(line: MainLine, text: str, position: int, name: str) -> int:
    """What follows a value is no SGF, so its closing bracket was part of the text."""
    if not name or name in EXACT:
        if _VALUE.match(text, position) is None and re.fullmatch(r"\s*+[A-Za-z]++\s*+", text[position:]):
            raise SgfError(f"the file is cut off {after_move(line.played)}")
        raise SgfError(f'unexpected text "{printable(text[position : position + 12])}" {after_move(line.played)}')
    last = line.nodes[-1][-1]
    pieces = [last.raw]
    while not _TOKEN.match(text, position):
        end = _value_end(line, text, position)
        pieces.append(text[position:end])
        position = end + 1
    line.nodes[-1][-1] = last._replace(raw="\\]".join(pieces), end=position - 1)
    line.warnings.append(f"a bracket {after_move(line.played)} was taken as part of the text")
    return position


def _add(line: MainLine, value: Value) -> None:
    if value.name in MOVES:
        earlier = line.move
        if earlier and (earlier.name, earlier.raw) == (value.name, value.raw):
            return
        if earlier and earlier.name == value.name:
            raise SgfError(f"move {line.played} is given twice, at different points")
        line.played += 1
        if line.played > MAX_MOVES:
            raise SgfError(f"the game has more than {MAX_MOVES} moves")
        if earlier:
            line.warnings.append(f"move {line.played} has no semicolon before it")
            line.nodes.append([])
        line.move = value
    line.nodes[-1].append(value)


def _look_past_the_end(line: MainLine, text: str, position: int) -> None:
    rest = _REST.match(text, position)
    assert rest is not None
    following = text[rest.end() : rest.end() + 1]
    if not following:
        return
    line.has_variations = True
    if following != "(":
        line.warnings.append(f"the main line closes {after_move(line.played)}; what follows was not read")
    elif any(islice(game_starts(text), 1, 2)):
        line.warnings.append("the file holds more than one game; this is the first")


def tokens(text: str, start: int) -> Iterator[tuple[str, str, bool]]:
    """A whole game: each of ( ; and ) alone, and each value between its property's name and whether it is the first.

    Raises SgfError.
    """
    position, depth, name = start, 0, ""
    while True:
        token = _SIGN.match(text, position)
        if token is None:
            raise SgfError(f'unexpected text "{printable(text[position : position + 12])}"')
        position = token.end()
        if token["sign"]:
            name, depth = "", depth + (token["sign"] == "(") - (token["sign"] == ")")
            yield token["sign"], "", True
        elif token["name"] is not None:
            name = _short_name(token["name"]) or name
            value = (_VALUE if name in EXACT else _FREE_TEXT).match(text, position)
            if value is None or not name:
                raise SgfError("a value is cut off or has no name")
            position = value.end()
            yield name, _STRAY_BRACKET.sub(lambda found: found[1] or "\\]", value[0][:-1]), bool(token["name"])
        if not depth or token["end"] is not None:
            return


def game_starts(text: str) -> Iterator[int]:
    """Where each game of a collection has its opening parenthesis."""
    position = 0
    while start := _START.search(text, position):
        yield start.start()
        position, depth = start.start() + 1, 1
        while depth > 0:
            signs = _PARENTHESES.match(text, position)
            if signs is None:
                return
            position, depth = signs.end(), depth + signs[1].count("(") - signs[1].count(")")
