"""The engine's own 9x9 board.

A *point* is row * 9 + column from the top left. A *cell* is the same place in an array with a border, where the
neighbours are a fixed step away. Reading has a budget, so the order in which stones and liberties are found is part of
the specification.
"""

from dataclasses import dataclass

from microgo64.reference.board import EMPTY, other

EDGE = 3
POINTS = PASS = 81
CELLS = [11 + point // 9 * 10 + point % 9 for point in range(POINTS)]
STEPS = (-10, -1, 1, 10)
DIAGONALS = (-11, -9, 9, 11)


def viewed(point: int, view: int) -> int:
    """The point that is seen at `point` in one of the board's eight symmetries."""
    row, column = divmod(point, 9)
    if view & 1:
        column = 8 - column
    if view & 2:
        row = 8 - row
    return column * 9 + row if view & 4 else row * 9 + column


@dataclass(frozen=True)
class Board:
    cells: bytes
    turn: int
    ko: int = 0  # the cell that is barred to `turn`
    taken: int = 0  # by the last move

    @classmethod
    def of(cls, stones: tuple[int, ...], turn: int, ko: int = 0) -> "Board":
        cells = bytearray([EDGE] * 111)
        for cell, colour in zip(CELLS, stones, strict=True):
            cells[cell] = colour
        return cls(bytes(cells), turn, ko)

    def chain(self, cell: int, limit: int = POINTS) -> tuple[list[int], list[int]]:
        """The stones and liberties of a chain. The search stops when it has found `limit` liberties."""
        cells, stones, liberties = self.cells, [cell], list[int]()
        for stone in stones:
            for step in STEPS:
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
        for cell in CELLS:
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
        for step in STEPS:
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
        for cell in CELLS:
            if self.cells[cell] == EMPTY and cell not in seen:
                region, border = [cell], []
                seen.add(cell)
                for inside in region:
                    for near in (inside + step for step in STEPS):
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
        corners = [self.cells[cell + step] for step in DIAGONALS]
        return corners.count(other(colour)) + (EDGE in corners) >= 2


@dataclass(frozen=True)
class Position:
    """All that the net sees of a game. Points that do not exist, and passes, are PASS."""

    stones: tuple[int, ...]
    turn: int
    ko: int = PASS
    last: int = PASS
    before_last: int = PASS

    def board(self) -> Board:
        return Board.of(self.stones, self.turn, 0 if self.ko == PASS else CELLS[self.ko])

    def seen(self, view: int) -> "Position":
        points = [*(viewed(point, view) for point in range(POINTS)), PASS]
        stones = tuple(self.stones[point] for point in points[:POINTS])
        return Position(stones, self.turn, *map(points.index, (self.ko, self.last, self.before_last)))

    def after(self, point: int) -> "Position":
        """The position after a legal move that is not a pass."""
        board = self.board().play(CELLS[point], self.turn)
        assert board is not None
        ko = CELLS.index(board.ko) if board.ko else PASS
        return Position(tuple(board.cells[cell] for cell in CELLS), board.turn, ko, point, self.last)
