"""The coach's own board, on which it tries moves without touching the game.

A point is one byte, row * 16 + column. Row 15 and column 15 are the edge on both sides, since points wrap, so
the sketch holds 15x15. Of a larger board it holds the corner nearest to the move, cut off by a line of BEYOND.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

EMPTY, MINE, THEIRS, EDGE, BEYOND = range(5)
SPAN = 15
SIDES = (-16, -1, 1, 16)
CORNERS = (-17, -15, 15, 17)
LADDER_STEPS = 60  # a longer ladder is taken to fail


def around(point: int, steps: Sequence[int] = SIDES) -> list[int]:
    return [(point + step) % 256 for step in steps]


def origin(size: int, line: int) -> int:
    """The first row or column of the board that the sketch holds, for a move on `line`."""
    return size - SPAN if size > SPAN and line >= size // 2 else 0


@dataclass
class Block:
    """Connected points of one kind: a chain, or an empty region."""

    points: list[int]
    liberties: list[int]
    stones: list[int]  # the stones that touch it
    cut_off: bool  # it goes on beyond the sketch

    @property
    def liberty_count(self) -> int:
        return len(self.liberties) + 8 * self.cut_off


class Sketch:
    def __init__(self, cells: list[int]) -> None:
        self.cells = cells

    @classmethod
    def of(cls, board: Sequence[Sequence[int]], top: int = 0, left: int = 0) -> Sketch:
        """Sketch rows of EMPTY, MINE and THEIRS from `top` and `left` on."""
        size = len(board)
        cells = [EDGE] * 256
        for row in range(min(size, SPAN)):
            for column in range(min(size, SPAN)):
                cut = size > SPAN and (row == (0 if top else SPAN - 1) or column == (0 if left else SPAN - 1))
                cells[row * 16 + column] = BEYOND if cut else board[top + row][left + column]
        return cls(cells)

    def copy(self) -> Sketch:
        return Sketch(self.cells.copy())

    def points(self, kind: int) -> list[int]:
        return [point for point in range(256) if self.cells[point] == kind]

    def block(self, start: int) -> Block:
        block = Block([start], [], [], False)
        seen = {start}
        for point in block.points:
            for near in around(point):
                if near not in seen:
                    seen.add(near)
                    kind = self.cells[near]
                    if kind == self.cells[start]:
                        block.points.append(near)
                    elif kind == EMPTY:
                        block.liberties.append(near)
                    elif kind == BEYOND:
                        block.cut_off = True
                    elif kind != EDGE:
                        block.stones.append(near)
        return block

    def liberties(self, point: int) -> int:
        return self.block(point).liberty_count

    def weakest(self, point: int) -> int:
        """The fewest liberties of any other chain that touches the block at `point`; 255 if none does."""
        return min((self.liberties(stone) for stone in self.block(point).stones), default=255)

    def play(self, point: int, colour: int) -> int:
        """Place a stone and return the number that it captures. Legality is not checked."""
        self.cells[point] = colour
        captured = 0
        for near in around(point):
            if self.cells[near] == MINE + THEIRS - colour and self.liberties(near) == 0:
                for stone in self.block(near).points:
                    self.cells[stone] = EMPTY
                    captured += 1
        return captured

    def caught(self, point: int) -> bool | None:
        """Whether the chain, which has one liberty or two, dies in a ladder; None if that is decided beyond the sketch.

        With one liberty its owner moves first, with two the chaser. A chain that can capture anything is not caught.
        """
        chase = self.chase(point)
        return None if chase is None else bool(chase)

    def chase(self, point: int) -> set[int] | None:
        """As `caught`, but the stones that the ladder adds, and none if it fails."""
        runner = self.cells[point]
        untried = [self.cells.copy()]
        outcome: set[int] | None = set()
        for _ in range(LADDER_STEPS):
            if not untried:
                break
            sketch = Sketch(untried.pop())
            chain = sketch.block(point)
            if chain.liberty_count == 1:
                if sketch.weakest(point) <= 1:
                    continue
                sketch.cells[chain.liberties[0]] = runner
                chain = sketch.block(point)
            if chain.cut_off:
                outcome = None
            elif chain.liberty_count == 2:
                for liberty in chain.liberties:
                    untried.append(sketch.cells.copy())
                    untried[-1][liberty] = MINE + THEIRS - runner
            elif chain.liberty_count < 2 and sketch.weakest(point) > 0:
                return {spot for spot in self.points(EMPTY) if sketch.cells[spot] != EMPTY}
        return outcome
