"""What the net is told about a position: the codes of each point (see codes.py), and which points belong together."""

from dataclasses import dataclass

from microgo64.reference.board import BLACK, EMPTY, WHITE, other

from .board import USUAL_SIZE, Board, Grid, Position
from .codes import (
    BEFORE_LAST,
    CATCHES,
    ENCLOSED,
    EYES,
    GROUPS,
    KO,
    LAST,
    MY_MOVE,
    MY_TACTIC,
    NOTHING,
    OPEN,
    PLACE,
    QUIET,
    RESCUES,
    SIZE,
    STONE,
    TAKES_MANY,
    TAKES_ONE,
    THEIR_MOVE,
    THEIR_TACTIC,
    THOROUGH_GROUPS,
)
from .fights import WIDE_BUDGET, read_fights
from .ladder import Reader
from .zones import describe_zones

BUDGET, THOROUGH_BUDGET = 40, 200


@dataclass
class Features:
    codes: list[list[int]]  # for each point
    chains: list[list[int]]  # the points of each chain
    zones: list[list[int]]


def place(point: int, size: int = USUAL_SIZE) -> int:
    row, column = (min(line, size - 1 - line) for line in divmod(point, size))
    line = min(row, column)
    return PLACE + (2 * line + (row != column) if line < 2 else min(line, 3) + 2)


def features(position: Position, thorough: bool) -> Features:
    """Unless `thorough`, there are no fights or zones, and ladders are not read for possible moves."""
    board, grid = position.board(), position.grid
    reader = Reader((WIDE_BUDGET if grid.wide else THOROUGH_BUDGET) if thorough else BUDGET)
    further = [NOTHING] * (THOROUGH_GROUPS - GROUPS) if thorough else []
    codes = {
        cell: [0, 0, QUIET, QUIET, OPEN, place(point, grid.size), *further] for cell, point in grid.point_of.items()
    }
    tactics: dict[int, dict[int, int]] = {BLACK: {}, WHITE: {}}
    chains = board.chains()
    for stones in chains:
        state = STONE + 7 * (board.cells[stones[0]] != board.turn) + _safety(board, stones[0], reader, tactics)
        for stone in stones:
            codes[stone][:2] = state, SIZE + (3 if len(stones) > 4 else min(len(stones), 3) - 1)
    _enclosures(board, chains, codes)
    reader.budget *= thorough
    for cell in grid.cells:
        if board.cells[cell] == EMPTY:
            for side, colour in enumerate((board.turn, other(board.turn))):
                outcome, tactic = _trial(board, cell, colour, reader)
                codes[cell][side] = (MY_MOVE, THEIR_MOVE)[side] + outcome
                if tactic := tactic or tactics[colour].get(cell, 0):
                    codes[cell][2 + side] = (MY_TACTIC, THEIR_TACTIC)[side] + tactic
    for point, code in (position.before_last, BEFORE_LAST), (position.last, LAST):
        if point != position.nowhere and position.stones[point] != EMPTY:
            codes[grid.cells[point]][2] = code
    if board.ko:
        codes[board.ko][2] = KO
    zones = describe_zones(board, read_fights(board, chains, codes), codes) if thorough else []
    return Features(list(codes.values()), _points(grid, chains), _points(grid, zones))


def _points(grid: Grid, parts: list[list[int]]) -> list[list[int]]:
    return [[grid.point_of[cell] for cell in part] for part in parts]


def _safety(board: Board, cell: int, reader: Reader, tactics: dict[int, dict[int, int]]) -> int:
    """A chain's state, 0 to 6. Notes the moves that rescue or catch it."""
    colour, liberties = board.cells[cell], board.liberties(cell, 5)
    if liberties == 0:  # only stones that were set up
        return 0
    if liberties == 1:
        moves = reader.escapes(board, cell, every=True)
        tactics[colour].update(dict.fromkeys(moves, RESCUES))
        return 1 if moves else 0
    if liberties == 2:
        moves = reader.captures(board, cell, every=True)
        for move in moves:
            tactics[other(colour)].setdefault(move, CATCHES)
        return 2 if moves else 3
    return liberties + 1


def _trial(board: Board, cell: int, colour: int, reader: Reader) -> tuple[int, int]:
    """How safe a move is, 0 to 6, and what it captures."""
    after = board.play(cell, colour)
    if after is None:
        return 0, 0
    liberties = after.liberties(cell, 5)
    safe = liberties > 2 or (liberties == 2 and not reader.captures(after, cell))
    return liberties + safe, (0, TAKES_ONE, TAKES_MANY)[min(after.taken, 2)]


def _enclosures(board: Board, chains: list[list[int]], codes: dict[int, list[int]]) -> None:
    for region, border in board.regions():
        if (colour := board.encloser(border)) == EMPTY:
            continue
        kind = 3 if len(region) > 6 else 2 if len(region) > 1 else int(not board.false_eye(region[0], colour))
        for cell in region:
            codes[cell][4] = ENCLOSED + 4 * (colour != board.turn) + kind
        for chain in chains if kind else ():
            for stone in chain if set(chain) & set(border) else ():
                codes[stone][3] = EYES + (1 if codes[stone][3] == QUIET else 2)
