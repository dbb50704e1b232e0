"""Seki: a chain with two liberties, neither of which the other side can fill without throwing its own stones away."""

from microgo64.reference.board import other

from .board import EDGE, Board

LARGEST_NAKADE = 6


def in_seki(board: Board, cell: int, dead: set[int]) -> bool:
    """Whether the chain at `cell` is in seki. `dead` has the cells of the other chains that are taken for dead."""
    liberties = board.chain(cell, 3)[1]
    if len(liberties) != 2:
        return False
    colour, shared = other(board.cells[cell]), False
    for liberty in liberties:
        if after := board.play(liberty, colour):
            stones, left = after.chain(liberty, 2)
            if after.taken or len(left) > 1 or _may_kill(after, stones, dead) or _can_prepare(board, left[0], colour):
                return False
            shared = True
    return shared


def _can_prepare(board: Board, cell: int, colour: int) -> bool:
    """Whether a move at the filler's other liberty, made first, would leave it room to approach."""
    after = board.play(cell, colour)
    return after is not None and after.liberties(cell, 2) > 1


def _may_kill(board: Board, stones: list[int], dead: set[int]) -> bool:
    """Whether stones in atari may be a sacrifice that kills: a throw-in, or a nakade inside the group's only eye."""
    steps, colour = board.grid.steps, board.cells[stones[0]]
    around = [stone + step for stone in stones for step in steps if board.cells[stone + step] == other(colour)]
    if len(stones) <= 2 or dead.intersection(around):
        return True
    if len(stones) > LARGEST_NAKADE or any(board.liberties(cell, 3) == 3 for cell in around):
        return False
    # Four or five in a row, however it bends, leave room for two eyes, unless it bends in the corner.
    sides = [[board.cells[stone + step] for step in steps] for stone in stones]
    ends = sum(beside.count(colour) == 1 or beside.count(EDGE) == 2 for beside in sides)
    return len(stones) in (3, LARGEST_NAKADE) or ends != 2
