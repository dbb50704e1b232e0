"""Go positions as integers, one bit a point, so that a search can copy and hash them cheaply."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from microgo64.reference.board import COLUMN_LETTERS

BLACK, WHITE = 0, 1
PASS = 0  # a move is one bit, or none


class ProofError(ValueError):
    """A goal or a claim that is malformed, does not fit its position, or is too big to search."""


def bits(points: int) -> Iterator[int]:
    while points:
        point = points & -points
        yield point
        points ^= point


class Grid:
    """The geometry of one board size. A spare bit ends each row, so shifts do not wrap."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.width = size + 1
        self.all = self.mask((row, column) for row in range(size) for column in range(size))
        self.beside = {point: self.grow(point) ^ point for point in bits(self.all)}

    def mask(self, points: Iterable[tuple[int, int]]) -> int:
        return sum(1 << (row * self.width + column) for row, column in set(points))

    def point(self, bit: int) -> tuple[int, int]:
        return divmod(bit.bit_length() - 1, self.width)

    def vertex(self, move: int) -> str:
        if move == PASS:
            return "pass"
        row, column = self.point(move)
        return f"{COLUMN_LETTERS[column]}{self.size - row}"

    def parse(self, vertex: str) -> int:
        column, row = COLUMN_LETTERS.find(vertex[:1]), vertex[1:]
        if not (0 <= column < self.size and row.isdecimal() and 1 <= int(row) <= self.size):
            raise ProofError(f"{vertex!r} is not a point of a {self.size}x{self.size} board")
        return self.mask([(self.size - int(row), column)])

    def grow(self, points: int, steps: int = 1) -> int:
        """The points, and those up to `steps` away along the lines."""
        width = self.width
        for _ in range(steps):
            points = (points | points << 1 | points >> 1 | points << width | points >> width) & self.all
        return points

    def diagonals(self, point: int) -> int:
        sideways = (point << 1 | point >> 1) & self.all
        return (sideways << self.width | sideways >> self.width) & self.all

    def flood(self, seed: int, within: int) -> int:
        """The points of `within` that are joined to the seed: a stone's chain, or a region."""
        width = self.width
        seed &= within
        while True:
            grown = (seed | seed << 1 | seed >> 1 | seed << width | seed >> width) & within
            if grown == seed:
                return seed
            seed = grown

    def parts(self, seeds: int, within: int) -> Iterator[int]:
        """Each chain or region of `within` that holds a seed."""
        seeds &= within
        while seeds:
            part = self.flood(seeds & -seeds, within)
            yield part
            seeds &= ~part

    def place(self, move: int, own: int, other: int) -> tuple[int, int] | None:
        """Put a stone on an empty point. Gives the stones taken and the ko point, or None for suicide."""
        beside = self.beside[move]
        empty = self.all ^ own ^ other ^ move
        width = self.width
        breathing = empty << 1 | empty >> 1 | empty << width | empty >> width
        taken = 0
        doubtful = beside & other & ~breathing
        while doubtful:
            chain = self.flood(doubtful & -doubtful, other)
            doubtful &= ~chain
            if not chain & breathing:
                taken |= chain
        if taken:
            return taken, taken if taken.bit_count() == 1 and not beside & ~other else 0
        if move & breathing or self.flood(move, own | move) & breathing:
            return 0, 0
        return None


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)


@dataclass(frozen=True)
class Position:
    grid: Grid
    stones: tuple[int, int]  # Black's and White's
    turn: int = BLACK
    ko: int = 0  # the point that the side to move may not take
    prisoners: tuple[int, int] = (0, 0)  # taken by Black, and by White
    ply: int = 0  # moves played so far

    @classmethod
    def from_diagram(cls, diagram: str, turn: int = BLACK) -> Position:
        """Rows of `X` (or `#`), `O` (or `@`) and anything else for an empty point."""
        rows = ["".join(row.split()) for row in diagram.strip().splitlines()]
        grid = grid_of(len(rows))
        if any(len(row) != grid.size for row in rows):
            raise ProofError("the diagram is not square")
        signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
        black, white = (grid.mask(p for p, sign in signs.items() if sign in own) for own in ("X#", "O@"))
        return cls(grid, (black, white), turn)

    def __str__(self) -> str:
        signs = [".XO"[bool(p & self.stones[BLACK]) + 2 * bool(p & self.stones[WHITE])] for p in bits(self.grid.all)]
        size = self.grid.size
        return "\n".join(" ".join(signs[start : start + size]) for start in range(0, len(signs), size))

    @property
    def empty(self) -> int:
        return self.grid.all ^ self.stones[BLACK] ^ self.stones[WHITE]

    def colour(self, stones: int) -> int:
        for colour in (BLACK, WHITE):
            if stones & self.stones[colour] == stones:
                return colour
        if bare := stones & self.empty:
            raise ProofError(f"there is no stone at {self.grid.vertex(bare & -bare)}")
        raise ProofError("the stones named must be of one colour")

    def chain(self, stones: int) -> int:
        return self.grid.flood(stones, self.stones[self.colour(stones)])

    def liberties(self, stones: int) -> int:
        return self.grid.grow(self.chain(stones)) & self.empty

    def with_turn(self, colour: int) -> Position:
        """The position with that side to move, as if the other had passed."""
        return self if colour == self.turn else replace(self, turn=colour, ko=0)

    def play(self, move: int) -> Position | None:
        """The position after a move, or None if the rules refuse it."""
        own, other = self.stones[self.turn], self.stones[1 - self.turn]
        taken = ko = 0
        if move != PASS:
            result = self.grid.place(move, own, other) if move & self.empty & ~self.ko else None
            if result is None:
                return None
            taken, ko = result
        own, other, count = own | move, other ^ taken, taken.bit_count()
        by_black, by_white = self.prisoners
        if self.turn == BLACK:
            return Position(self.grid, (own, other), WHITE, ko, (by_black + count, by_white), self.ply + 1)
        return Position(self.grid, (other, own), BLACK, ko, (by_black, by_white + count), self.ply + 1)

    def after(self, *moves: int) -> Position:
        """The position after moves that must be legal."""
        position = self
        for move in moves:
            following = position.play(move)
            if following is None:
                raise ProofError(f"{'BW'[position.turn]} {self.grid.vertex(move)} is illegal")
            position = following
        return position

    def options(self, within: int = -1) -> Iterator[tuple[int, Position]]:
        """Pass, then every legal move, each with the position that it leads to."""
        for move in (PASS, *bits(self.empty & within)):
            if following := self.play(move):
                yield move, following
