"""Arrays of 9x9 boards, played and encoded by board.c and features.c."""

import numpy as np

from microgo64.reference.engine.codes import THOROUGH_GROUPS

from .native import Array, call, library

POINTS = PASS = 81
NO_MOVE = 82
BLACK, WHITE, EDGE = 1, 2, 3
CELLS = np.array([11 + point // 9 * 10 + point % 9 for point in range(POINTS)])
BOARD = np.dtype([("cells", "u1", 112), ("ko", "u1"), ("turn", "u1"), ("recent", "u1", 5), ("taken", "u1")])
INPUT = np.dtype([("codes", "u1", (POINTS, THOROUGH_GROUPS)), ("pools", "u1", (2, POINTS))])
_GRID = np.arange(POINTS).reshape(9, 9)
VIEWS = np.array(
    [[*np.rot90(grid, turns).flatten(), PASS] for grid in (_GRID, _GRID.T) for turns in range(4)], np.uint8
)


def _call(name: str, *arrays: Array) -> None:
    call(library("board.c"), name, *arrays)


def empty(count: int) -> Array:
    """Empty boards with Black to move."""
    boards = np.zeros(count, BOARD)
    boards["cells"] = EDGE
    boards["cells"][:, CELLS] = 0
    boards["turn"], boards["recent"] = BLACK, NO_MOVE
    return boards


def played(boards: Array, moves: Array) -> Array:
    """The boards after one legal move each."""
    after = boards.copy()
    _call("play_all", after, moves.astype(np.uint8))
    return after


def legal(boards: Array) -> Array:
    """For each board, which of the 82 moves are legal."""
    mask = np.empty((len(boards), POINTS + 1), bool)
    _call("legal_all", boards, mask)
    return mask


def student_inputs(boards: Array, thorough: int) -> Array:
    """The feature codes of each point, and the first points of its chain and its zone."""
    inputs = np.empty(len(boards), INPUT)
    call(library("features.c"), "student_inputs", boards, np.array([thorough], np.uint8), inputs)
    return inputs


def teacher_inputs(boards: Array, earlier_ladders: Array) -> Array:
    """KataGo's 22 planes, given the laddered stones of the two positions before."""
    planes = np.empty((len(boards), POINTS, 22), np.uint8)
    _call("teacher_inputs", boards, earlier_ladders, planes)
    return planes
