"""A problem's words, packed so that they follow when it is turned or its colours are swapped.

Colours, points and sides become codes, in the gap that build/text.py leaves below the blank.
"""

from __future__ import annotations

import re
from enum import IntEnum

from microgo64.build import text
from microgo64.build.course_code import EXPLAINED
from microgo64.content import script
from microgo64.content.problem_sets import Problem
from microgo64.content.script import Move, ScriptError

STRIDE = 16
WINDOW = (16, 17)
LINES_AFTER_FACTS = 6  # the practice screen's own account of a wrong move takes the rest


class Word(IntEnum):
    KEY_POINT = 17  # the first move of the main line, so that many problems can share a sentence
    POINT = 18  # and a cell
    PLACE = 19  # and a cell on that side or in that corner
    COLOURS = 20  # to 23: the learner's and the opponent's, and the same in lower case


COLOURS = ("Black", "White", "black", "white")
_PLACE = r"(?<=[Tt]he )(?:(?:top|bottom) (?:left|right)\b|(?:top|bottom|left|right)(?= side| edge|[.,:;?!]|$))"
_FOLLOWS = re.compile(rf"(\b(?:{'|'.join(COLOURS)})\b|\b[A-HJ-T][1-9]\d?\b|{_PLACE})")
_FIXED = re.compile(r"\b(above|below|upper|lower|upwards?|downwards?)\b", re.IGNORECASE)


def cell(move: Move) -> int:
    return 0 if move is None else (move[0] + 1) * STRIDE + move[1] + 1


def _code(word: str, one: Problem) -> tuple[bytes, str]:
    """The code of a word that follows, and the longest that it can become."""
    size = one.board.size
    if word in COLOURS:
        return bytes([Word.COLOURS + (COLOURS.index(word) ^ (one.ask.colour == "W"))]), word
    if word[0].isupper():
        point = script.parse_move(word, size)
        code = [Word.KEY_POINT] if point == script.main_line(one.ask)[0] else [Word.POINT, cell(point)]
        return bytes(code), f"A{size}"
    row, column = (
        0 if near in word else size - 1 if far in word else size // 2
        for near, far in (("top", "bottom"), ("left", "right"))
    )
    return bytes([Word.PLACE, cell((row, column))]), "bottom right" if " " in word else "bottom"


def pack(words: str, one: Problem, where: str, lines: int = WINDOW[1]) -> bytes:
    """Raises ScriptError for words that do not fit in so many lines, or would be untrue once the board is turned."""
    if fixed := _FIXED.search(words):
        raise ScriptError(
            f"{where}: a problem is turned, so {fixed[0]!r} may be untrue: name a point, or 'the top side'"
        )
    if words.count("*") % 2:
        raise ScriptError(f"{where}: a term has a star on each side, *like this*")
    packed, longest = b"", ""
    try:
        for index, part in enumerate(_FOLLOWS.split(EXPLAINED.sub(r"{note}\1{plain}", words))):
            code, shown = _code(part, one) if index % 2 else (text.pack(part)[:-1], part)
            packed, longest = packed + code, longest + shown
        needed = len(text.wrap(longest, WINDOW[0]))
    except (ValueError, text.TextError) as error:
        raise ScriptError(f"{where}: {error}") from None
    if needed > lines:
        raise ScriptError(
            f"{where}: these words take {needed} lines of {WINDOW[0]} characters; there is room for {lines}"
        )
    return packed + b"\0"
