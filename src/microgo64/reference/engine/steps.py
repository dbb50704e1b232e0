"""The ladder of opponents: steps from a beginner up to nearly `normal`, which make a learner's mistakes.

A step still chooses among the moves that the net likes better than a pass, so its moves look like moves. But it judges
them loosely, so that it overlooks urgent ones, and it is drawn to the points beside the stone just played.
"""

from .board import Position

LAPSES = (255, 165, 112, 80, 59, 42, 28, 18, 24)  # of each step; the last has the large net, and the others the small
STEP_NAMES = tuple(f"step{number}" for number in range(1, len(LAPSES) + 1))
LURE = 48  # of a point beside the last stone, beside a chance of 0 to 127


def lapse(step: int, roll: int, position: Position, point: int) -> int:
    """What a step, counted from 1, adds to a move's score."""
    grid = position.grid
    beside = position.last != position.nowhere and grid.cells[point] - grid.cells[position.last] in (
        *grid.steps,
        *grid.diagonals,
    )
    return (roll // 2 + LURE * beside) * LAPSES[step - 1] // 16
