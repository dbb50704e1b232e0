"""Reading: can a chain that is short of liberties be caught by filling them one after another?

In a ladder every move of the chaser is an atari. *Slack* is how many of its moves may instead leave two liberties.
"""

from microgo64.reference.board import EMPTY, other

from .board import Board

MAX_DEPTH, WIDE_DEPTH = 32, 48  # moves: up to 9x9, and on larger boards


class Reader:
    """Reads until its budget is spent. After that, and beyond its depth, every chain with two liberties gets away."""

    def __init__(self, budget: int) -> None:
        self.budget = budget  # of chases: it bounds the time that a move can take

    def escapes(self, board: Board, cell: int, depth: int = 0, every: bool = False, slack: int = 0) -> list[int]:
        """Moves that save a chain: the first found, or `every` one. Up to two captures are tried before running."""
        colour, enough = board.cells[cell], 4 if slack else 3
        stones, moves = board.chain(cell)
        most = len(moves) + 2
        for near in (stone + step for stone in stones for step in board.grid.steps):
            if len(moves) < most and board.cells[near] == other(colour):
                liberties = board.chain(near, 2)[1]
                if len(liberties) == 1 and liberties[0] not in moves:
                    moves.append(liberties[0])
        working = []
        for move in reversed(moves):
            after = board.play(move, colour)
            liberties = after.chain(cell if after.taken else move, enough)[1] if after else []
            if not after or len(liberties) == 1:
                continue
            if len(liberties) == enough or not self._chase(after, cell, liberties, depth + 2, False, slack):
                working.append(move)
                if not every:
                    break
        return working

    def captures(self, board: Board, cell: int, every: bool = False, slack: int = 0) -> list[int]:
        """Moves that catch a chain with two liberties, or with slack three: the first found, or `every` one."""
        return self._chase(board, cell, board.chain(cell, 3)[1], 0, every, slack)

    def _chase(self, board: Board, cell: int, liberties: list[int], depth: int, every: bool, slack: int) -> list[int]:
        if depth >= (WIDE_DEPTH if board.grid.wide else MAX_DEPTH) or not self.budget:
            return []
        self.budget -= 1
        working = []
        steps = board.grid.steps
        liberties = sorted(liberties, key=lambda move: sum(board.cells[move + step] == EMPTY for step in steps))
        for move in reversed(liberties):  # the one with most space around it first
            after = board.play(move, other(board.cells[cell]))
            if after and not self.escapes(after, cell, depth, slack=slack - (len(liberties) == 3)):
                working.append(move)
                if not every:
                    break
        return working
