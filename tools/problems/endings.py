"""The last few points of a game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from microgo64.reference.prover import PASS, Position, ProofError, fence, parse_goal
from microgo64.reference.prover.goals import BestCount
from microgo64.reference.prover.position import bits
from tools.find_problems import positions

from .draft import Draft, answers, draft, in_atari, shape

OPEN_POINTS = range(4, 9)
LOOK_BACK = 12  # moves
LEAST_LOSS = 3  # by a pass, counting stones too: more than a neutral point is worth


def dead_stones(final: Position) -> int:
    """The groups that have no space of their own when the game is over."""
    grid, dead = final.grid, 0
    for colour, stones in enumerate(final.stones):
        for group in grid.parts(stones, grid.all ^ final.stones[1 - colour]):
            spaces = grid.parts(group, final.empty)
            if all(grid.grow(space) & final.stones[1 - colour] for space in spaces):
                dead |= group & stones
    return dead


def open_points(position: Position, played_later: int) -> int:
    """Where the game went on, the points beside those, and the liberties of chains that are short of them."""
    grid = position.grid
    area = grid.grow(played_later & position.empty)
    for stones in position.stones:
        for chain in grid.parts(stones, stones):
            if position.liberties(chain).bit_count() <= 2:
                area |= position.liberties(chain)
    return area & position.empty


def tell(goal: BestCount, move: int) -> tuple[str, str]:
    start, grid = goal.start, goal.start.grid
    key, first, own = grid.vertex(move), start.after(move), start.stones[goal.learner]
    if first.prisoners != start.prisoners:
        return "take", f"The capture at {key} is the largest point left."
    if in_atari(start) & own & ~in_atari(first):
        return "save", f"Saving your stones at {key} is the largest point left."
    if in_atari(first) & ~own & ~move & ~in_atari(start):
        return "atari", f"The atari at {key} comes first."
    if not grid.beside[move] & start.stones[1 - goal.learner]:
        return "mend", f"The quiet move at {key} keeps the most."
    if grid.beside[move].bit_count() < 4:
        return "edge", f"{key}, on the edge, is the largest point left."
    return "border", f"{key} settles the border in your favour."


def sift(position: Position, area: int) -> Draft | None:
    grid = position.grid
    fence.around_borders(position, area)
    points = " ".join(map(grid.vertex, bits(area)))
    goal = parse_goal(f"best area {points}", position)
    assert isinstance(goal, BestCount)
    if goal.search.reaches(position.after(PASS), goal.learner, goal.best - LEAST_LOSS + 1):
        return None
    if not (right := answers(goal)):
        return None
    theme, words = tell(goal, right[0])
    shapes = [shape(position, grid.grow(right[0]) | grid.diagonals(right[0]))]
    text = f"best by {goal.best} area {points}"
    return draft(goal, text, 0, ("endgame", theme), "Finish the game with the best move.", words, shapes)


def drafts(game: Path) -> Iterator[Draft]:
    """At most one for a game: the earliest that is small enough."""
    history = list(positions([game]))
    if len(history) < 2 * LOOK_BACK:
        return
    dead = dead_stones(history[-1][0])
    for back in range(LOOK_BACK, 0, -1):
        played = history[-back - 1][0]
        position = Position(played.grid, (played.stones[0] & ~dead, played.stones[1] & ~dead), played.turn)
        area = open_points(position, sum({move for _, move in history[-back:]}) & ~dead)
        if area.bit_count() in OPEN_POINTS and not played.ko:
            with suppress(ProofError):
                if found := sift(position, area):
                    yield found
                    return
