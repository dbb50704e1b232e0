"""Groups as a player sees them: a *zone* is a connected area of one colour's stones and the points that they hold."""

from bisect import bisect_right

from microgo64.reference.board import BLACK, EMPTY, WHITE, other

from .board import EDGE, Board
from .codes import INNER, MY_MOVE, ROOM, SAFE, THEIR_MOVE, ZONE_EYES

REACH = 3
CONTESTED = BLACK | WHITE
ROOMS = (1, 3, 5, 8, 12, 18)
EYE_SIZES = (3, 4, 7)  # an eye space is worth 3, and one more from each of these sizes on


def describe_zones(board: Board, lost: set[int], codes: dict[int, list[int]]) -> list[list[int]]:
    """Fill in groups 8 to 10. Returns the cells of each zone."""
    held, cells, steps = _held(board, lost, codes), board.grid.cells, board.grid.steps
    inner = {
        cell
        for cell in cells
        if (colour := held.cells[cell]) not in (EMPTY, board.cells[cell])
        and all(held.cells[cell + step] in (colour, EDGE) for step in steps)
        and not held.false_eye(cell, colour)
    }
    worths = {}
    for space, _ in Board.of(tuple(EMPTY if cell in inner else BLACK for cell in cells), BLACK).regions():
        worths[space[0]] = 3 + bisect_right(EYE_SIZES, len(space))
        for cell in space:
            codes[cell][9] = INNER + 4 * (len(space) > 6) + min(sum(cell + step in inner for step in steps), 3)
    zones = held.chains()
    for zone in zones:
        colour, exits = held.cells[zone[0]], held.chain(zone[0])[1]
        eyes = max(0, min(sum(worths.get(cell, 0) for cell in zone) - 2, 5))
        room = bisect_right(ROOMS, sum(board.cells[cell] != colour for cell in zone) + len(exits) // 2)
        for cell in zone:
            codes[cell][8] = ZONE_EYES + 6 * (colour != board.turn) + eyes
            codes[cell][10] = ROOM + 7 * (colour != board.turn) + room
    return zones


def _held(board: Board, lost: set[int], codes: dict[int, list[int]]) -> Board:
    """A board on which every point has the colour that is nearer, within REACH. Lost stones count for their captor.

    A point beside both colours goes to the only one that can safely play there, if there is one.
    """
    cells, steps = board.grid.cells, board.grid.steps
    tints = {cell: other(board.cells[cell]) if cell in lost else board.cells[cell] for cell in cells}
    for distance in range(REACH):
        before = dict(tints)
        for cell in (cell for cell in cells if before[cell] == EMPTY):
            for step in steps:
                tints[cell] |= before.get(cell + step, EMPTY)
            mine, theirs = codes[cell][0] >= MY_MOVE + SAFE, codes[cell][1] >= THEIR_MOVE + SAFE
            if distance == 0 and tints[cell] == CONTESTED and mine != theirs:
                tints[cell] = board.turn if mine else other(board.turn)
    return Board.of(tuple(EMPTY if tint == CONTESTED else tint for tint in tints.values()), board.turn)
