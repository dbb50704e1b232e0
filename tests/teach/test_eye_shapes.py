"""Lesson 10 speaks of all eye spaces of a size, but has room to show only some: here each is proved."""

import pytest

from microgo64.reference.prover import Position, check_claim
from microgo64.reference.prover.position import bits, grid_of

GRID = grid_of(13)


def shapes(size):
    """One of each connected shape, whichever way it is turned."""
    found = {((0, 0),)}
    for _ in range(size - 1):
        steps = (0, 1), (1, 0), (0, -1), (-1, 0)
        grown = ({*shape, (r + down, c + across)} for shape in found for r, c in shape for down, across in steps)
        found = {upright(points) for points in grown if len(points) > len(next(iter(found)))}
    return sorted(found)


def upright(points):
    forms = []
    for turn in range(8):
        points = [(c, r) if turn % 2 else (-r, c) for r, c in points]
        top, left = map(min, zip(*points, strict=True))
        forms.append(tuple(sorted((r - top, c - left) for r, c in points)))
    return min(forms)


def around(points):
    return GRID.grow(points) | sum({corner for point in bits(points) for corner in bits(GRID.diagonals(point))})


def lives(shape):
    """In the centre, with a sound wall and no outside liberty, if Black starts."""
    space = GRID.mask((r + 3, c + 3) for r, c in shape)
    white = around(space) ^ space
    position = Position(GRID, (around(white) & ~white & ~space, white))
    return check_claim(f"alive {GRID.vertex(white & -white)}", position)


def drawn(*rows):
    return upright([(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"])


@pytest.mark.parametrize(
    ("size", "count", "mortal"),
    [
        (3, 2, {drawn("###"), drawn("##", "#")}),
        (4, 5, {drawn("##", "##"), drawn("###", " #")}),
        (5, 12, {drawn("###", "##"), drawn(" #", "###", " #")}),
        (6, 35, {drawn(" #", "###", "##")}),
    ],
)
def test_only_the_shapes_that_are_taught_can_be_killed(size, count, mortal):
    assert len(shapes(size)) == count
    assert {shape for shape in shapes(size) if not lives(shape)} == mortal
