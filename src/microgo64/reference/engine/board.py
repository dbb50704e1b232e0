"""The engine's own board, from 5x5 to 13x13.

A *point* is row * size + column from the top left, and a pass is the point after the last. A *cell* is the same place
in an array with a border, where the neighbours are a fixed step away. Reading has a budget, so the order in which
stones and liberties are found is part of the specification.
"""

from dataclasses import dataclass
from math import isqrt

from microgo64.reference.board import EMPTY, other

EDGE = 3
SIZES = range(5, 14)
USUAL_SIZE = 9  # the book's board


class Grid:
    """The geometry of one size."""

    def __init__(self, size: int) -> None:
        stride = size + 1
        self.size, self.points = size, size * size
        self.wide = size > USUAL_SIZE  # then the reader goes deeper and has larger budgets
        self.cells = [(point // size + 1) * stride + point % size + 1 for point in range(self.points)]
        self.point_of = {cell: point for point, cell in enumerate(self.cells)}
        self.length = (size + 2) * stride + 1
        self.steps = (-stride, -1, 1, stride)
        self.diagonals = (-stride - 1, -stride + 1, stride - 1, stride + 1)


GRIDS = {size: Grid(size) for size in SIZES}
_BY_LENGTH = {grid.length: grid for grid in GRIDS.values()}
POINTS = PASS = GRIDS[USUAL_SIZE].points  # these and the next three are the usual size's
CELLS, STEPS, DIAGONALS = GRIDS[USUAL_SIZE].cells, GRIDS[USUAL_SIZE].steps, GRIDS[USUAL_SIZE].diagonals
_UNSET = -1


def viewed(point: int, view: int, size: int = USUAL_SIZE) -> int:
    """The point that is seen at `point` in one of the board's eight symmetries."""
    row, column = divmod(point, size)
    if view & 1:
        column = size - 1 - column
    if view & 2:
        row = size - 1 - row
    return column * size + row if view & 4 else row * size + column


@dataclass(frozen=True)
class Board:
    cells: bytes
    turn: int
    ko: int = 0  # the cell that is barred to `turn`
    taken: int = 0  # by the last move

    @classmethod
    def of(cls, stones: tuple[int, ...], turn: int, ko: int = 0) -> "Board":
        grid = GRIDS[isqrt(len(stones))]
        cells = bytearray([EDGE] * grid.length)
        for cell, colour in zip(grid.cells, stones, strict=True):
            cells[cell] = colour
        return cls(bytes(cells), turn, ko)

    @property
    def grid(self) -> Grid:
        return _BY_LENGTH[len(self.cells)]

    def chain(self, cell: int, limit: int = SIZES[-1] ** 2) -> tuple[list[int], list[int]]:
        """The stones and liberties of a chain. The search stops when it has found `limit` liberties."""
        cells, stones, liberties = self.cells, [cell], list[int]()
        steps = self.grid.steps
        for stone in stones:
            for step in steps:
                near = stone + step
                if cells[near] == cells[cell] and near not in stones:
                    stones.append(near)
                elif cells[near] == EMPTY and near not in liberties:
                    liberties.append(near)
                    if len(liberties) == limit:
                        return stones, liberties
        return stones, liberties

    def liberties(self, cell: int, limit: int) -> int:
        return len(self.chain(cell, limit)[1])

    def chains(self) -> list[list[int]]:
        """The stones of every chain, its first stone first."""
        found, seen = [], set[int]()
        for cell in self.grid.cells:
            if self.cells[cell] != EMPTY and cell not in seen:
                found.append(self.chain(cell)[0])
                seen.update(found[-1])
        return found

    def play(self, cell: int, colour: int) -> "Board | None":
        """The board after a move, or None if the move is illegal."""
        if self.cells[cell] != EMPTY or (cell == self.ko and colour == self.turn):
            return None
        cells, taken = bytearray(self.cells), list[int]()
        cells[cell] = colour
        for step in self.grid.steps:
            if cells[cell + step] == other(colour):
                stones, liberties = Board(bytes(cells), colour).chain(cell + step, 1)
                for stone in () if liberties else stones:
                    cells[stone] = EMPTY
                    taken.append(stone)
        stones, liberties = Board(bytes(cells), colour).chain(cell, 2)
        if not liberties:
            return None
        is_ko = len(taken) == len(stones) == len(liberties) == 1
        return Board(bytes(cells), other(colour), taken[0] if is_ko else 0, len(taken))

    def regions(self) -> list[tuple[list[int], list[int]]]:
        """Each connected set of empty cells, with the stones that border it."""
        found, seen = [], set[int]()
        for cell in self.grid.cells:
            if self.cells[cell] == EMPTY and cell not in seen:
                region, border = [cell], []
                seen.add(cell)
                for inside in region:
                    for near in (inside + step for step in self.grid.steps):
                        if self.cells[near] == EMPTY and near not in seen:
                            seen.add(near)
                            region.append(near)
                        elif self.cells[near] not in (EMPTY, EDGE):
                            border.append(near)
                found.append((region, border))
        return found

    def encloser(self, border: list[int]) -> int:
        """The colour that a region's whole border has, else EMPTY."""
        colours = {self.cells[stone] for stone in border}
        return colours.pop() if len(colours) == 1 else EMPTY

    def false_eye(self, cell: int, colour: int) -> bool:
        corners = [self.cells[cell + step] for step in self.grid.diagonals]
        return corners.count(other(colour)) + (EDGE in corners) >= 2


@dataclass(frozen=True)
class Position:
    """All that the net sees of a game. Points that do not exist, and passes, are `nowhere`, as they are by default."""

    stones: tuple[int, ...]
    turn: int
    ko: int = _UNSET
    last: int = _UNSET
    before_last: int = _UNSET

    def __post_init__(self) -> None:
        for name in "ko", "last", "before_last":
            if getattr(self, name) == _UNSET:
                object.__setattr__(self, name, self.nowhere)

    @property
    def grid(self) -> Grid:
        return GRIDS[isqrt(len(self.stones))]

    @property
    def nowhere(self) -> int:
        return len(self.stones)

    def board(self) -> Board:
        return Board.of(self.stones, self.turn, 0 if self.ko == self.nowhere else self.grid.cells[self.ko])

    def points_seen(self, view: int) -> list[int]:
        return [viewed(point, view, self.grid.size) for point in range(len(self.stones))]

    def seen(self, view: int) -> "Position":
        points = self.points_seen(view)
        stones = tuple(self.stones[point] for point in points)
        return Position(stones, self.turn, *map([*points, self.nowhere].index, (self.ko, self.last, self.before_last)))

    def after(self, point: int) -> "Position":
        """The position after a legal move, or a pass."""
        if point == self.nowhere:
            return Position(self.stones, other(self.turn), before_last=self.last)
        grid = self.grid
        board = self.board().play(grid.cells[point], self.turn)
        assert board is not None
        ko = grid.point_of.get(board.ko, self.nowhere)
        return Position(tuple(board.cells[cell] for cell in grid.cells), board.turn, ko, point, self.last)
