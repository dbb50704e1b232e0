"""Which of a layer's experts each point runs.

A *route* sorts the points into EXPERTS classes by their codes: by tactics, by the neighbours, by the zone, or by the
nearest edge. Each is a table, so that the trainer and the 6502 can look it up too.
"""

import functools
import itertools
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from .codes import DANGER, INNER, MY_MOVE, SAFE, SIZE, THEIR_MOVE, THOROUGH_CODES, ZONE_EYES
from .net import Integers

EXPERTS = 16
TACTICS, NEIGHBOURS, ZONE, GEOMETRY = ROUTES = ("t", "n", "z", "g")

VACANT, MINE, THEIRS = range(3)  # what stands on a point
STATES = 7  # of a stone of one colour, and of a move by one side
OFF_BOARD = SIZE  # in place of the first code of a neighbour that does not exist
NEAR_CODES = OFF_BOARD + 1
FIGHT_GROUP, EYES_GROUP = 6, 8
MY_LOST, THEIR_LOST = DANGER + 1, DANGER + 3
LADDERED = SAFE - 1

# The places in a 3x3 neighbourhood, row by row.
CENTRE, AROUND, CORNERS = 4, [0, 1, 2, 3, 5, 6, 7, 8], [0, 2, 6, 8]
SIDES = slice(1, None, 2)
INNER_LINE = 2  # the third, which stands for all beyond it


def _by_tactics(first: int, second: int) -> int:
    """0 to 7: a stone, by its colour and liberties. 8 to 15: an empty point, by how safely each side could play."""
    if first < MY_MOVE:
        colour, state = divmod(first, STATES)
        return 4 * colour + (0, 0, 0, 1, 2, 3, 3)[state]
    outcomes = np.clip([first - MY_MOVE, second - THEIR_MOVE], 0, STATES - 1)
    mine, theirs = ((0, 0, 0, 1, 1, 2, 2)[outcome] for outcome in outcomes)
    return 8 + max(3 * mine + theirs - 1, 0)


def _by_neighbours(what: int, mine: int, theirs: int, diagonal: int) -> int:
    """0 to 8: an empty point, by the stones beside it. 9: one with only a diagonal stone. 10 to 15: a stone, by its
    colour and the enemies beside it."""
    if what != VACANT:
        return 10 + 3 * (what == THEIRS) + min(theirs if what == MINE else mine, 2)
    return 3 * min(mine, 2) + min(theirs, 2) or 9 * diagonal


def _by_zone(what: int, eyes_code: int, lost: int) -> int:
    """0: a point in no zone. 1: a lost stone. 2 to 15: by the colour and the eyes of its zone, and if it is a stone."""
    if lost or not ZONE_EYES <= eyes_code < INNER:
        return lost
    colour, eyes = divmod(eyes_code - ZONE_EYES, (INNER - ZONE_EYES) // 2)
    return 2 + 7 * colour + ((4, 4, 5, 5, 5, 6) if what == VACANT else (0, 1, 1, 2, 2, 3))[eyes]


def _by_geometry(what: int, line: int, side: int) -> int:
    """0 to 7: the first line, by its side. 8 to 11: the second's empty points, likewise. 12: its stones. 13 to 15:
    the other lines, by what stands there."""
    if line == 0:
        return 2 * side + (what != VACANT)
    if line == INNER_LINE:
        return 13 + what
    return 8 + side if what == VACANT else 12


def _table(function: Callable[..., int], *sizes: int) -> Integers:
    return np.array([function(*index) for index in itertools.product(*map(range, sizes))]).reshape(sizes)


TABLES = {
    TACTICS: _table(_by_tactics, OFF_BOARD, THEIR_MOVE + STATES),
    NEIGHBOURS: _table(_by_neighbours, 3, 5, 5, 2),
    ZONE: _table(_by_zone, 3, THOROUGH_CODES, 2),
    GEOMETRY: _table(_by_geometry, 3, INNER_LINE + 1, 4),
    "what": np.repeat([MINE, THEIRS, VACANT], [STATES, STATES, STATES + 1]),  # by the first code
    # A thorough code as light features give it: an unread ladder counts as safe.
    "light": _table(lambda code: code + (code in (MY_MOVE + LADDERED, THEIR_MOVE + LADDERED)), THOROUGH_CODES),
}


@functools.cache
def geometry(size: int) -> tuple[Integers, Integers, Integers]:
    """Each point's 3x3 neighbourhood, with -1 off the board; its line, from 0 to INNER_LINE; and its nearest edge:
    top, bottom, left or right, the first of those that tie."""
    grid = np.pad(np.arange(size * size).reshape(size, size), 1, constant_values=-1)
    near = np.stack([grid[row : row + size, column : column + size].ravel() for row, column in np.ndindex(3, 3)], 1)
    row, column = np.divmod(np.arange(size * size), size)
    distances = np.stack([row, size - 1 - row, column, size - 1 - column])
    return near, distances.min(0).clip(max=INNER_LINE), distances.argmin(0)


def experts_of(route: str, codes: Any, firsts: Any, line: Any, side: Any, tables: Mapping[str, Any] = TABLES) -> Any:
    """Each point's expert. `codes` is [point, group], and `firsts` [point, place] the first codes of its neighbourhood.

    The arrays are numpy's, or all torch's if `tables` are.
    """
    around = tables["what"][firsts]
    what, beside = around[:, CENTRE], around[:, SIDES]
    if route == TACTICS:
        return tables[route][codes[:, 0], codes[:, 1]]
    if route == NEIGHBOURS:
        diagonal = (around[:, CORNERS] != VACANT).any(1)
        return tables[route][what, (beside == MINE).sum(1), (beside == THEIRS).sum(1), diagonal * 1]
    if route == ZONE:
        lost = (codes[:, FIGHT_GROUP] == MY_LOST) | (codes[:, FIGHT_GROUP] == THEIR_LOST)
        return tables[route][what, codes[:, EYES_GROUP], lost * 1]
    return tables[route][what, line, side]
