"""Arrays of boards of one size, played and described by c/boards.c."""

import functools

import numpy as np

from microgo64.reference.board import BLACK, EMPTY
from microgo64.reference.engine import codes, features, fights, ladder, zones
from microgo64.reference.engine.board import EDGE, GRIDS

from .native import Array, call, library

TEACHER_PLANES = 32  # KataGo's 22, padded to whole vectors
CODE_NAMES = {name: value for name, value in vars(codes).items() if name.isupper() and isinstance(value, int)}

# What a student is given and asked for at one point: c/point.h. A position has one more of them, for the pass.
POINT = np.dtype(
    [
        ("codes", "u1", codes.THOROUGH_GROUPS),
        ("chain", "u1"),
        ("zone", "u1"),
        ("owner", "i1"),
        ("regret", "u1"),
        ("policy", "<u2"),
    ]
)
OWNER_UNIT, REGRET_UNIT, POLICY_UNIT, ILLEGAL = 127, 10, 65534, 65535


class Boards:
    """A move is a point, `passing` or `no_move`."""

    def __init__(self, size: int) -> None:
        self.size, self.points = size, size * size
        self.passing, self.no_move = self.points, self.points + 1
        self.cells = np.array(GRIDS[size].cells)
        cells = ("cells", "u1", (size + 2) * (size + 1) + 2)
        self.form = np.dtype([cells, ("ko", "u1"), ("turn", "u1"), ("recent", "u1", 5), ("taken", "u1")])
        grid = np.arange(self.points).reshape(size, size)
        turned = [np.rot90(side, turns).ravel() for side in (grid, grid.T) for turns in range(4)]
        self.views = np.array([[*points, self.passing] for points in turned])

    def _call(self, name: str, *arrays: Array) -> None:
        wide = GRIDS[self.size].wide
        limits = {
            "MAX_DEPTH": ladder.WIDE_DEPTH if wide else ladder.MAX_DEPTH,
            "THOROUGH_BUDGET": fights.WIDE_BUDGET if wide else features.THOROUGH_BUDGET,
            "FIGHT_BUDGET": fights.WIDE_BUDGET if wide else fights.BUDGET,
            "CHAIN_BUDGET": fights.CHAIN_BUDGET,
            "SLACK": fights.SLACK,
            "REACH": zones.REACH,
        }
        call(library("boards.c", LINES=self.size, **limits, **CODE_NAMES), name, *arrays)

    def empty(self, count: int) -> Array:
        """Empty boards with Black to move."""
        boards = np.zeros(count, self.form)
        boards["cells"] = EDGE
        boards["cells"][:, self.cells] = EMPTY
        boards["turn"], boards["recent"] = BLACK, self.no_move
        return boards

    def played(self, boards: Array, moves: Array) -> Array:
        """The boards after one legal move each."""
        after = boards.copy()
        self._call("play_all", after, moves.astype(np.uint8))
        return after

    def legal(self, boards: Array) -> Array:
        """For each board, which of the points and the pass are legal."""
        mask = np.empty((len(boards), self.points + 1), bool)
        self._call("legal_all", boards, mask)
        return mask

    def described(self, boards: Array) -> Array:
        """A row of POINTs for each board, with the thorough features and no targets."""
        positions = np.zeros((len(boards), self.points + 1), POINT)
        self._call("student_inputs", np.ascontiguousarray(boards), positions)
        return positions

    def teacher_inputs(self, boards: Array, earlier_ladders: Array) -> Array:
        """KataGo's planes, given the laddered stones of the two positions before."""
        planes = np.empty((len(boards), self.points, TEACHER_PLANES), np.uint8)
        self._call("teacher_inputs", boards, earlier_ladders, planes)
        return planes


of_size = functools.cache(Boards)
