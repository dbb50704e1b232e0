"""Dead stones on boards too large for the net, which is shown the largest board that it knows, cut from each corner.

A window's cut sides look like edges to the net, so only its corner's quarter of the board is believed. The net is asked
only about stones that the cautious rule has left, and whose group lacks two eyes.
"""

from itertools import product

from microgo64.reference.board import BLACK, WHITE, Board
from microgo64.reference.dead_stones import propose_dead
from microgo64.reference.scoring import Survey

from .board import SIZES, Position
from .choice import judge

WINDOW = SIZES[-1]


def least_stones(size: int) -> int:
    """With fewer the game is far from over, and most groups still lack two eyes."""
    return size**2 * 3 // 8


def dead_by_windows(board: Board, turn: int, edition: str) -> set[int]:
    dead, size = propose_dead(board), board.size
    if len(board.stones(BLACK) | board.stones(WHITE)) < least_stones(size):
        return dead
    for lower, right in product((False, True), repeat=2):
        survey = Survey(board, frozenset(dead))
        suspects = {
            stone
            for stone in survey.weak_stones(BLACK) | survey.weak_stones(WHITE)
            if (stone // size >= size // 2, stone % size >= size // 2) == (lower, right)
        }
        if suspects:
            corner = (size - WINDOW) * (size * lower + right)
            points = [corner + row * size + column for row, column in product(range(WINDOW), repeat=2)]
            window = Position(tuple(survey.living[point] for point in points), turn, *[WINDOW**2] * 3)
            for stone in suspects.intersection(points[seen] for seen in judge(window, edition).dead()):
                dead |= board.chain(stone)
    return dead
