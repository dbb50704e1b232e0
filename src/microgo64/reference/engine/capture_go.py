"""Capture Go: the first to take so many stones wins. The net suggests moves, and reading has the last word.

The reader follows forcing lines only: each move of the attacker is an atari on a chain that would win the game, and the
defender may run or capture. That finds ladders, double ataris and stones that connect only to die. It does not add up
smaller captures along a line.
"""

from collections.abc import Iterator

from microgo64.reference.board import EMPTY, other

from .board import Board, Position

CAPTURE_BUDGET = 100  # positions, for one reading
CAPTURE_READINGS = 12  # of moves that turn out to lose; then the reader only looks for captures at once
BLIND = 0
# By strength, then by step: BLIND, or 1 and the ataris that it reads ahead.
SIGHTS = (1, 3, 21, 21, BLIND, BLIND, 1, 1, 1, 2, 2, 2, 5)
MOST_MOVES = 255  # listed along one line


def _short_chains(board: Board) -> Iterator[tuple[int, int, list[int]]]:
    """The colour, size and liberties of each chain with one or two. A chain may come more than once."""
    up, left = board.grid.steps[:2]
    for cell in board.grid.cells:
        colour = board.cells[cell]
        if colour != EMPTY and colour not in (board.cells[cell + up], board.cells[cell + left]):
            stones, liberties = board.chain(cell, 3)
            if 0 < len(liberties) < 3:
                yield colour, len(stones), liberties


class CaptureReader:
    """`needed` is how many stones each colour must still take."""

    def __init__(self, needed: dict[int, int]) -> None:
        self.needed, self.budget = needed, CAPTURE_BUDGET

    def winning_move(self, board: Board, ataris: int, room: int = MOST_MOVES) -> int | None:
        """The cell at which the side to move starts a win with at most so many ataris."""
        if not self.budget:
            return None
        self.budget -= 1
        moves, needed = list[int](), self.needed[board.turn]
        for colour, size, liberties in _short_chains(board):
            if colour == other(board.turn) and len(liberties) == 1:
                after = board.play(liberties[0], board.turn)
                if after and after.taken >= needed:
                    return liberties[0]
            elif colour == other(board.turn) and size >= needed and ataris:
                moves += liberties
        moves = list(dict.fromkeys(moves))[:room]
        for left in reversed(range(len(moves))):
            after = board.play(moves[left], board.turn)
            if after and not self._defends(after, ataris - 1, room - left):
                return moves[left]
        return None

    def _defends(self, board: Board, ataris: int, room: int) -> bool:
        moves = list(dict.fromkeys(liberties[0] for _, _, liberties in _short_chains(board) if len(liberties) == 1))
        for left in reversed(range(len(moves[:room]))):
            after = board.play(moves[left], board.turn)
            if after and (after.taken >= self.needed[board.turn] or not self.winning_move(after, ataris, room - left)):
                return True
        return False


def read_captures(position: Position, needed: dict[int, int], sight: int, wanted: int, ranked: list[int]) -> int:
    """A move that wins by force; else the first that does not lose, of the `wanted` move, the `ranked` playable ones
    and a pass; else the wanted one."""
    if sight == BLIND:
        return wanted
    board, grid = position.board(), position.grid
    winning = CaptureReader(needed).winning_move(board, sight - 1)
    if winning and grid.point_of[winning] in ranked:
        return grid.point_of[winning]
    for tried, point in enumerate([wanted, *(point for point in ranked if point != wanted), position.nowhere]):
        passed = Board(board.cells, other(board.turn))
        after = passed if point == position.nowhere else board.play(grid.cells[point], board.turn)
        if after and not CaptureReader(needed).winning_move(after, sight - 1 if tried < CAPTURE_READINGS else 0):
            return point
    return wanted
