"""A cheap estimate of territory: influence spreads from the stones as heat does, and the edge keeps it in."""

from __future__ import annotations

from microgo64.reference.coach.errors import owner
from microgo64.reference.coach.sketch import EDGE, EMPTY, MINE, THEIRS, Sketch, around

NEUTRAL = 32
STONE = 30  # four values then add up within a byte
CLAIM = 6  # the influence that makes a point someone's
FAINT = 2  # a change up to this is not shown, or far points would flicker across the claim
SWEEPS = 8


def spread(sketch: Sketch) -> dict[int, int]:
    """The influence at each empty point: mine above NEUTRAL, theirs below."""
    heat = [NEUTRAL + STONE * ((cell == MINE) - (cell == THEIRS)) for cell in sketch.cells]
    empty = sketch.points(EMPTY)
    for _ in range(SWEEPS):
        sums = [sum(heat[point if sketch.cells[near] == EDGE else near] for near in around(point)) for point in empty]
        for point, total in zip(empty, sums, strict=True):
            heat[point] = (total + 1 + (total < 4 * NEUTRAL)) // 4  # a half goes towards neutral
    return {point: heat[point] for point in empty}


def holder(heat: int) -> int:
    return (heat >= NEUTRAL + CLAIM) - (heat <= NEUTRAL - CLAIM)


def shades(before: Sketch, point: int) -> dict[int, int]:
    """The empty points that my legal move moves towards MINE or towards THEIRS."""
    if owner(before, before.block(point)) == MINE:
        return {point: THEIRS}  # it was all mine already, and the stone fills a point
    after = before.copy()
    captured = after.play(point, MINE)
    chain = after.block(point)
    if chain.liberty_count == 1 and not captured:
        after.play(chain.liberties[0], THEIRS)
    old, new = spread(before), spread(after)
    return {
        spot: MINE if new[spot] > old[spot] else THEIRS
        for spot in old.keys() & new.keys()
        if holder(new[spot]) != holder(old[spot]) and abs(new[spot] - old[spot]) > FAINT
    }
