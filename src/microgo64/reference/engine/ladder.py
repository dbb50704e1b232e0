"""Ladder reading: can a chain that is short of liberties be caught by giving atari again and again?"""

from microgo64.reference.board import other

from .board import STEPS, Board

MAX_DEPTH = 32  # moves


class Reader:
    """Reads until its budget is spent. After that, and beyond MAX_DEPTH, every chain with two liberties gets away."""

    def __init__(self, budget: int) -> None:
        self.budget = budget  # of chases: it bounds the time that a move can take

    def escapes(self, board: Board, cell: int, depth: int = 0, every: bool = False) -> list[int]:
        """Moves that save a chain in atari: the first found, or `every` one. Captures are tried before running."""
        colour = board.cells[cell]
        stones, moves = board.chain(cell)
        for near in (stone + step for stone in stones for step in STEPS):
            if len(moves) < 3 and board.cells[near] == other(colour):
                liberties = board.chain(near, 2)[1]
                if len(liberties) == 1 and liberties[0] not in moves:
                    moves.append(liberties[0])
        working = []
        for move in reversed(moves):
            after = board.play(move, colour)
            count = after.liberties(cell, 3) if after else 0
            if after and (count == 3 or (count == 2 and not self.captures(after, cell, depth + 2))):
                working.append(move)
                if not every:
                    break
        return working

    def captures(self, board: Board, cell: int, depth: int = 0, every: bool = False) -> list[int]:
        """Ataris that catch a chain with two liberties: the first found, or `every` one."""
        if depth >= MAX_DEPTH or not self.budget:
            return []
        self.budget -= 1
        working = []
        for move in reversed(board.chain(cell, 2)[1]):
            after = board.play(move, other(board.cells[cell]))
            if after and not self.escapes(after, cell, depth):
                working.append(move)
                if not every:
                    break
        return working
