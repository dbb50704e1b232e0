"""Likely errors. The rules are tuned to be quiet on professional games: tools/benchmarks/beginner.py measures them."""

from __future__ import annotations

from enum import IntEnum

from microgo64.reference.coach.sketch import CORNERS, EDGE, EMPTY, MINE, THEIRS, Block, Sketch, around

LARGEST_TERRITORY = 35  # a wider region has room for an invasion
LARGEST_DEAD_SHAPE = 6  # a wider eye space lives whoever plays first
LARGEST_PREY = 3  # more stones may have an eye space, and the count can take an unsettled group for dead
SOUND_WALL = 5  # liberties; inside a wall with fewer, a dead stone may yet have to be taken


class Error(IntEnum):
    SELF_ATARI = 1
    OWN_EYE = 2
    LEFT_IN_ATARI = 3
    LOST_LADDER = 4
    OWN_TERRITORY = 5
    THEIR_TERRITORY = 6
    OPEN_BORDER = 7
    EARLY_PASS = 8
    DEAD_ALREADY = 9
    GROUP_IN_DANGER = 10
    CHAIN_IN_DANGER = 11
    POINTS_LEFT = 12


def move_error(before: Sketch, point: int, last: int | None, ko: bool) -> Error | None:
    """What is wrong with my legal move at `point`. `last` is their last move, and `ko` tells that it took a ko."""
    running = any(before.cells[near] == MINE and before.liberties(near) == 1 for near in around(point))
    if not running and fills_eye(before, point):
        return Error.OWN_EYE
    after = before.copy()
    captured = after.play(point, MINE)
    liberties = after.liberties(point)
    if liberties <= 1:
        if liberties and is_sacrifice(after, point, captured):
            return None
        return Error.LOST_LADDER if running else Error.SELF_ATARI
    if captured:
        return None
    if running:
        return Error.LOST_LADDER if liberties == 2 and after.caught(point) else None
    forcing = any(after.cells[near] == THEIRS and after.liberties(near) == 1 for near in around(point))
    if last is not None and not forcing:
        for near in around(last):
            if can_be_saved(before, near, ko) and not (is_single(before, near) and is_urgent(before, after, point)):
                return Error.LEFT_IN_ATARI
    return settled_error(before, after, point)


def owner(sketch: Sketch, region: Block) -> int:
    """The colour that alone surrounds a region small enough to be territory, else EMPTY."""
    colours = {sketch.cells[stone] for stone in region.stones}
    if len(colours) != 1 or region.cut_off or len(region.points) > LARGEST_TERRITORY:
        return EMPTY
    return colours.pop()


def is_single(sketch: Sketch, stone: int) -> bool:
    return len(sketch.block(stone).points) == 1


def is_false_eye(sketch: Sketch, point: int, spoiler: int) -> bool:
    """Whether `spoiler` holds two of the diagonal points, or one on the edge."""
    corners = [sketch.cells[corner] for corner in around(point, CORNERS)]
    return corners.count(spoiler) + (EDGE in corners) >= 2


def fills_eye(sketch: Sketch, point: int) -> bool:
    region = sketch.block(point)
    if len(region.points) > 1 or owner(sketch, region) != MINE:
        return False
    one_chain = set(region.stones) <= set(sketch.block(region.stones[0]).points)
    return one_chain or not is_false_eye(sketch, point, THEIRS)


def is_sacrifice(after: Sketch, point: int, captured: int) -> bool:
    """Whether there is a purpose in leaving the chain at `point` with one liberty."""
    chain = after.block(point)
    size, liberty = len(chain.points), chain.liberties[0]
    if captured >= size:
        return True  # a ko, or a fair trade
    gives_atari = after.weakest(point) == 1
    taken = after.copy()
    taken.play(liberty, THEIRS)
    capturer = taken.block(liberty)
    if capturer.liberty_count == 1 and len(capturer.points) >= size:
        return True  # a snapback
    false_eye = is_false_eye(taken, point, MINE)
    if size == 1:
        return gives_atari or false_eye  # a throw-in
    walled_in = room_around(after, liberty) == 0 and len(capturer.points) > size + 2
    return gives_atari and walled_in and not false_eye and size <= LARGEST_DEAD_SHAPE  # killing from inside


def can_be_saved(sketch: Sketch, stone: int, ko: bool) -> bool:
    """Whether this is a chain of mine in atari that can get away, and is not bait."""
    if sketch.cells[stone] != MINE or sketch.liberties(stone) != 1:
        return False
    liberty = sketch.block(stone).liberties[0]
    if is_single(sketch, stone):
        taken = sketch.copy()
        taken.play(liberty, THEIRS)
        if taken.liberties(liberty) == 1:
            return False  # I can take back: a snapback or a ko
    if ko:  # the capture that would save it is barred
        extended = sketch.copy()
        extended.play(liberty, MINE)
        return extended.liberties(liberty) > 2
    return sketch.caught(stone) is False


def in_danger(sketch: Sketch, stone: int) -> bool:
    """Whether the chain is in atari, or can be caught in a ladder."""
    liberties = sketch.liberties(stone)
    return liberties == 1 or (liberties == 2 and sketch.caught(stone) is True)


def is_urgent(before: Sketch, after: Sketch, point: int) -> bool:
    """Whether the move guards a chain in danger or threatens one, which may well be worth more than a single stone."""
    return any(
        (before.cells[near] == MINE and in_danger(before, near))
        or (before.cells[near] == THEIRS and in_danger(after, near))
        for near in around(point)
    )


def settled_error(sketch: Sketch, after: Sketch, point: int) -> Error | None:
    region = sketch.block(point)
    colour = owner(sketch, region)
    if colour == EMPTY or len(region.points) == 1:
        return None
    if any(in_danger(sketch, stone) and (colour == THEIRS or not in_danger(after, stone)) for stone in region.stones):
        return None  # there is something to attack, or the move defends
    room = room_around(sketch, point)
    if room > 1 and any(sketch.cells[near] == colour and sketch.liberties(near) == 2 for near in around(point)):
        return None  # an enemy stone here gives atari without being in atari
    central = room > 2 or (room == 2 and len(region.points) == 3)
    if central and len(region.points) <= LARGEST_DEAD_SHAPE and not has_another_eye(sketch, region):
        return None  # this may be the vital point
    return Error.OWN_TERRITORY if colour == MINE else Error.THEIR_TERRITORY


def room_around(sketch: Sketch, point: int) -> int:
    return sum(sketch.cells[near] == EMPTY for near in around(point))


def has_another_eye(sketch: Sketch, region: Block) -> bool:
    """Whether a chain that surrounds the region touches a second territory."""
    return any(
        liberty not in region.points and owner(sketch, sketch.block(liberty)) != EMPTY
        for stone in region.stones
        for liberty in sketch.block(stone).liberties
    )
