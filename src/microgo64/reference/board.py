"""Stones on a board: chains, liberties and captures.

A point is an int, `row * size + column`, counted from the top left. A pass is None.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from math import isqrt
from typing import NamedTuple

EMPTY, BLACK, WHITE = 0, 1, 2
COLOUR_NAMES = {BLACK: "black", WHITE: "white"}
MIN_SIZE, MAX_SIZE = 2, 19
COLUMN_LETTERS = "ABCDEFGHJKLMNOPQRST"
COLUMNS = COLUMN_LETTERS + "UVWXYZ"  # GTP can name points beyond the largest board
SYMBOLS = ".XO"


class Refusal(IntEnum):
    """Why a move, or a step through the record, is refused. The 6502 returns the same numbers."""

    OCCUPIED = 1
    SUICIDE = 2
    KO = 3
    OFF_BOARD = 4
    RECORD_FULL = 5
    NO_MOVE = 6
    SUPERKO = 7

    def __str__(self) -> str:
        words = "occupied", "suicide", "ko", "off the board", "the record is full", "no such move", "superko"
        return words[self - 1]


class IllegalMove(ValueError):
    """The rules refuse; nothing has changed."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def other(colour: int) -> int:
    return BLACK + WHITE - colour


@cache
def neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """The points north, west, east and south of each point."""
    return _around(size, ((0, -1), (-1, 0), (1, 0), (0, 1)))


@cache
def diagonals(size: int) -> tuple[tuple[int, ...], ...]:
    return _around(size, ((-1, -1), (1, -1), (-1, 1), (1, 1)))


def _around(size: int, steps: tuple[tuple[int, int], ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple((y + dy) * size + x + dx for dx, dy in steps if 0 <= x + dx < size and 0 <= y + dy < size)
        for y in range(size)
        for x in range(size)
    )


def flood(size: int, start: int, joins: Callable[[int, int], bool]) -> set[int]:
    """All that can be reached from `start` by steps for which `joins(from, to)` holds."""
    around = neighbours(size)
    found, waiting = {start}, [start]
    while waiting:
        point = waiting.pop()
        for neighbour in around[point]:
            if neighbour not in found and joins(point, neighbour):
                found.add(neighbour)
                waiting.append(neighbour)
    return found


def vertex(point: int | None, size: int) -> str:
    """A point as GTP spells it."""
    return "pass" if point is None else f"{COLUMNS[point % size]}{size - point // size}"


def vertices(points: Iterable[int], size: int) -> str:
    return " ".join(vertex(point, size) for point in sorted(points))


def parse_vertex(text: str, size: int) -> int | None:
    if text.lower() == "pass":
        return None
    match = re.fullmatch(r"([A-HJ-Za-hj-z])([0-9]{1,2})", text)
    if not match:
        raise ValueError(f"{text!r} is not a point")
    column, row = COLUMNS.index(match[1].upper()), size - int(match[2])
    if column >= size or not 0 <= row < size:
        raise IllegalMove(Refusal.OFF_BOARD)
    return row * size + column


def parse_colour(text: str) -> int:
    for colour, name in COLOUR_NAMES.items():
        if text.lower() in (name, name[0]):
            return colour
    raise ValueError(f"{text!r} is not a colour")


def parse_move(text: str, size: int) -> tuple[int | None, int | None]:
    """The point and colour of "b B5" or "w pass". A bare "E5" has no colour."""
    *colour, where = text.split()
    return parse_vertex(where, size), parse_colour(colour[0]) if colour else None


class Outcome(NamedTuple):
    """What a stone does. After a suicide, `captured` is the player's own chain."""

    board: Board
    captured: frozenset[int]
    ko: int | None
    suicide: bool


@dataclass(frozen=True)
class Board:
    size: int
    cells: tuple[int, ...]

    @classmethod
    def empty(cls, size: int) -> Board:
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise ValueError(f"a board is {MIN_SIZE} to {MAX_SIZE} points wide, not {size}")
        return cls(size, (EMPTY,) * size**2)

    @classmethod
    def from_diagram(cls, diagram: str) -> Board:
        """Read a square of X (black), O (white) and dots. Blanks are ignored."""
        symbols = "".join(diagram.split())
        size = isqrt(len(symbols))
        if size**2 != len(symbols) or set(symbols) - set(SYMBOLS):
            raise ValueError("a diagram is a square of X, O and dots")
        return cls(size, tuple(map(SYMBOLS.index, symbols)))

    def _rows(self, marks: Mapping[int, str]) -> list[str]:
        symbols = [marks.get(point, SYMBOLS[cell]) for point, cell in enumerate(self.cells)]
        return [" ".join(symbols[start : start + self.size]) for start in range(0, len(symbols), self.size)]

    def __str__(self) -> str:
        return "\n".join(self._rows({}))

    def with_coordinates(self, marks: Mapping[int, str] | None = None) -> str:
        rows = [f"{self.size - index:2} {row}" for index, row in enumerate(self._rows(marks or {}))]
        return "\n".join(["   " + " ".join(COLUMNS[: self.size]), *rows])

    def __getitem__(self, point: int) -> int:
        return self.cells[point]

    def stones(self, colour: int) -> set[int]:
        return {point for point, cell in enumerate(self.cells) if cell == colour}

    def with_stone(self, colour: int, point: int) -> Board:
        """Set one point, with no captures."""
        return Board(self.size, (*self.cells[:point], colour, *self.cells[point + 1 :]))

    def without(self, points: Iterable[int]) -> Board:
        cells = list(self.cells)
        for point in points:
            cells[point] = EMPTY
        return Board(self.size, tuple(cells))

    def chain(self, point: int) -> set[int]:
        cells = self.cells
        return flood(self.size, point, lambda _, to: cells[to] == cells[point])

    def border(self, points: Iterable[int]) -> set[int]:
        """The points next to `points` and outside them."""
        inside, around = set(points), neighbours(self.size)
        return {neighbour for point in inside for neighbour in around[point]} - inside

    def liberties(self, point: int) -> set[int]:
        return {neighbour for neighbour in self.border(self.chain(point)) if self.cells[neighbour] == EMPTY}

    def smothered(self) -> set[int]:
        """The stones of the chains that have no liberty. Play leaves none, but a file can set them up."""
        around, stones = neighbours(self.size), self.stones(BLACK) | self.stones(WHITE)
        breathing: set[int] = set()
        for stone in stones:
            if stone not in breathing and any(self.cells[n] == EMPTY for n in around[stone]):
                breathing |= self.chain(stone)
        return stones - breathing

    def play(self, colour: int, point: int, allow_suicide: bool = False) -> Outcome:
        """Place a stone and remove what it captures. A ban on retaking a ko is the game's business."""
        if not 0 <= point < len(self.cells):
            raise IllegalMove(Refusal.OFF_BOARD)
        if self[point] != EMPTY:
            raise IllegalMove(Refusal.OCCUPIED)
        board = self.with_stone(colour, point)
        around = neighbours(self.size)[point]
        captured: set[int] = set()
        for neighbour in around:
            if board[neighbour] == other(colour) and not board._breathes(neighbour):
                captured |= board.chain(neighbour)
        if captured:
            is_ko = len(captured) == 1 and all(board[neighbour] == other(colour) for neighbour in around)
            return Outcome(board.without(captured), frozenset(captured), min(captured) if is_ko else None, False)
        if board._breathes(point):
            return Outcome(board, frozenset(), None, False)
        if not allow_suicide:
            raise IllegalMove(Refusal.SUICIDE)
        chain = board.chain(point)
        return Outcome(board.without(chain), frozenset(chain), None, True)

    def _breathes(self, stone: int) -> bool:
        """Whether the chain has a liberty. Most stones have one of their own, which saves the flood."""
        return any(self.cells[n] == EMPTY for n in neighbours(self.size)[stone]) or bool(self.liberties(stone))
