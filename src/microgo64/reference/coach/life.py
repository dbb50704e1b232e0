"""Life and death, as far as the warnings know it: stones that are dead already, and stones that need a move."""

from __future__ import annotations

from microgo64.reference.coach.errors import LARGEST_DEAD_SHAPE, LARGEST_PREY, SOUND_WALL, Error, owner, room_around
from microgo64.reference.coach.sketch import EMPTY, MINE, THEIRS, Block, Sketch, around

SMALLEST_CHAIN = 3  # stones; professionals often leave fewer to be caught


def enclosure(sketch: Sketch, point: int, inside: int) -> Block | None:
    """The region at `point` with one colour's stones lifted, if that leaves it the other colour's territory."""
    lifted = Sketch([EMPTY if cell == inside else cell for cell in sketch.cells])
    region = lifted.block(point)
    return region if owner(lifted, region) == MINE + THEIRS - inside else None


def prey(sketch: Sketch, point: int) -> list[int]:
    """Their few stones inside a sound wall of mine, if the move touches one. The count says whether they are dead."""
    if not any(sketch.cells[near] == THEIRS for near in around(point)):
        return []
    region = enclosure(sketch, point, THEIRS)
    if region is None or any(sketch.liberties(stone) < SOUND_WALL for stone in region.stones):
        return []
    stones = [spot for spot in region.points if sketch.cells[spot] == THEIRS]
    return stones if len(stones) <= LARGEST_PREY else []


def is_killing_point(sketch: Sketch, point: int, space: Block) -> bool:
    """Whether it is the centre of a three, a pyramid four, a crossed or a bulky five, or a rabbity six."""
    room, size = room_around(sketch, point), len(space.points)
    if room < 2 or size > LARGEST_DEAD_SHAPE:
        return False
    has_square = sum(room_around(sketch, spot) for spot in space.points) == 2 * size
    return size == room + 1 or (size == room + 2 and room > 2 and has_square)


def besiegers(sketch: Sketch, point: int) -> list[int]:
    """Their stones round a group of mine whose life hangs on this empty point, in its only eye space; else none."""
    space = sketch.block(point)
    if owner(sketch, space) != MINE or not is_killing_point(sketch, point, space):
        return []
    region = enclosure(sketch, point, MINE)
    if region is None:
        return []
    eye_room = sum(
        sketch.cells[spot] == EMPTY and all(sketch.cells[near] != THEIRS for near in around(spot))
        for spot in region.points
    )
    return region.stones if eye_room == len(space.points) else []


def threat(before: Sketch, point: int, last: int) -> Error | None:
    """Whether their last move leaves stones of mine about to die, and my quiet move at `point` does not help them."""
    after = before.copy()
    if after.play(point, MINE) or after.weakest(point) == 1:
        return None
    for stone in reversed(around(last)):
        if before.cells[stone] != MINE:
            continue
        chain = after.block(stone)
        if chain.liberty_count == 2 and len(chain.points) >= SMALLEST_CHAIN and after.caught(stone):
            for liberty in chain.liberties:
                extended = before.copy()
                extended.play(liberty, MINE)
                if extended.liberties(stone) > 2:
                    return Error.CHAIN_IN_DANGER
        group = enclosure(before, stone, MINE)
        inside = group.points if group and point not in group.points else []
        if any(before.cells[spot] == EMPTY and besiegers(before, spot) for spot in inside):
            return Error.GROUP_IN_DANGER
    return None
