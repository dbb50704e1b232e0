"""Mirror Go: the opponent answers each move at the opposite point. The cure is a fight around the centre.

There a chain and its image share liberties, so whoever moves first captures first, and the capture has no image.
"""

from microgo64.reference.board import EMPTY, other

from .board import Position

LEAST_PAIRS = 4  # fewer come about by chance


def is_mirrored(position: Position) -> bool:
    half = len(position.stones) // 2
    pairs = list(zip(position.stones[:half], reversed(position.stones), strict=False))
    stones = [pair for pair in pairs if pair != (EMPTY, EMPTY)]
    return len(stones) >= LEAST_PAIRS and all(EMPTY not in pair and pair[0] != pair[1] for pair in stones)


def mirror_breakers(position: Position) -> list[int]:
    """The centre; or the liberties of their chain on it or beside it; or, if there is none, the points beside it."""
    if not is_mirrored(position):
        return []
    board, grid = position.board(), position.grid
    centre = grid.cells[grid.size // 2 * (grid.size + 1)]
    cells = [centre] if board.cells[centre] == EMPTY else [centre, *(centre + step for step in grid.steps)]
    theirs = [cell for cell in cells if board.cells[cell] == other(position.turn)]
    return [grid.point_of[cell] for cell in (board.chain(theirs[0])[1] if theirs else cells)]
