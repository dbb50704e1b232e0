"""What the net is told about a position: six codes for each point. "My" side is the one to move.

group  a stone                              an empty point
0      colour, liberties, ladder            my liberties after playing here, and whether I would be laddered
1      the size of its chain                the same for the opponent
2      the last move, or the one before     what my move here would capture, catch or rescue; or the ko
3      the eyes beside its chain            the same for the opponent
4      -                                    who encloses its region, and the region's size
5      its place: corner, edge, line        the same
"""

from dataclasses import dataclass

from microgo64.reference.board import BLACK, EMPTY, WHITE, other

from .board import CELLS, DIAGONALS, EDGE, PASS, Board, Position
from .ladder import Reader

STONE = 0  # + 7 if theirs, + lost in atari, in atari, laddered, 2, 3, 4, 5 or more liberties
MY_MOVE, THEIR_MOVE = 14, 25  # + illegal, 1, laddered, 2, 3, 4, 5 or more liberties
SAFE = 3  # the least of those that cannot be caught at once
SIZE = 21  # + 1, 2, 3 or 4, 5 or more stones
QUIET = 32
MY_TACTIC, THEIR_TACTIC = 32, 36
CATCHES, RESCUES, TAKES_ONE, TAKES_MANY = 1, 2, 3, 4
LAST, BEFORE_LAST, KO = 41, 42, 43
EYES = 43  # + 1, 2 or more
OPEN, ENCLOSED = 46, 47  # + 4 if theirs, + false eye, eye, 2 to 6 points, more
MY_EYE = ENCLOSED + 1
PLACE = 55  # + corner, edge, 2-2 point, second line, third line, centre
CODES = 61
BUDGET, THOROUGH_BUDGET = 40, 200


@dataclass
class Features:
    codes: list[list[int]]  # for each point
    chains: list[list[int]]  # the points of each chain


def place(point: int) -> int:
    row, column = (min(line, 8 - line) for line in divmod(point, 9))
    line = min(row, column)
    return PLACE + (2 * line + (row != column) if line < 2 else min(line, 3) + 2)


def features(position: Position, thorough: bool) -> Features:
    """Unless `thorough`, ladders are read for the chains on the board but not for possible moves."""
    board, reader = position.board(), Reader(THOROUGH_BUDGET if thorough else BUDGET)
    codes = {cell: [0, 0, QUIET, QUIET, OPEN, place(point)] for point, cell in enumerate(CELLS)}
    tactics: dict[int, dict[int, int]] = {BLACK: {}, WHITE: {}}
    chains: list[list[int]] = []
    for cell in CELLS:
        if board.cells[cell] != EMPTY and not any(cell in chain for chain in chains):
            stones = board.chain(cell)[0]
            chains.append(stones)
            state = STONE + 7 * (board.cells[cell] != board.turn) + _safety(board, cell, reader, tactics)
            for stone in stones:
                codes[stone][:2] = state, SIZE + (3 if len(stones) > 4 else min(len(stones), 3) - 1)
    _enclosures(board, chains, codes)
    reader.budget *= thorough
    for cell in CELLS:
        if board.cells[cell] == EMPTY:
            for side, colour in enumerate((board.turn, other(board.turn))):
                outcome, tactic = _trial(board, cell, colour, reader)
                codes[cell][side] = (MY_MOVE, THEIR_MOVE)[side] + outcome
                if tactic := tactic or tactics[colour].get(cell, 0):
                    codes[cell][2 + side] = (MY_TACTIC, THEIR_TACTIC)[side] + tactic
    for point, code in (position.before_last, BEFORE_LAST), (position.last, LAST):
        if point != PASS and position.stones[point] != EMPTY:
            codes[CELLS[point]][2] = code
    if board.ko:
        codes[board.ko][2] = KO
    return Features(list(codes.values()), [[CELLS.index(stone) for stone in chain] for chain in chains])


def _safety(board: Board, cell: int, reader: Reader, tactics: dict[int, dict[int, int]]) -> int:
    """A chain's state, 0 to 6. Notes the moves that rescue or catch it."""
    colour, liberties = board.cells[cell], board.liberties(cell, 5)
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
        kind = 3 if len(region) > 6 else 2 if len(region) > 1 else int(not _false_eye(board, region[0], colour))
        for cell in region:
            codes[cell][4] = ENCLOSED + 4 * (colour != board.turn) + kind
        for chain in chains if kind else ():
            for stone in chain if set(chain) & set(border) else ():
                codes[stone][3] = EYES + (1 if codes[stone][3] == QUIET else 2)


def _false_eye(board: Board, cell: int, colour: int) -> bool:
    corners = [board.cells[cell + step] for step in DIAGONALS]
    return corners.count(other(colour)) + (EDGE in corners) >= 2
