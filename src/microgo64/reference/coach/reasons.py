"""Why a move is good: the first rule that fits, from the reader and from the net's owners with the move and without.

The rules are tuned to be true rather than many: tools/benchmarks/hints.py measures them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from microgo64.reference.coach.errors import in_danger, owner
from microgo64.reference.coach.sketch import EMPTY, MINE, THEIRS, Sketch, around

SURELY_MINE = 15  # owners are kept in four bits, and 0 is surely theirs
LIKELY_MINE = 12
SHORTEST_LADDER = 5  # moves; a shorter chase is no ladder to the eye
SMALLEST_GROUP = 4  # stones


class Reason(IntEnum):
    UNKNOWN = 0
    CAPTURES = 1
    ESCAPES = 2
    LADDER = 3
    TRAPS = 4
    DOUBLE_ATARI = 5
    KILLS = 6
    SECOND_EYE = 7
    SAVES = 8
    CONNECTS = 9
    CUTS = 10
    CLOSES = 11
    ATARI = 12
    ATTACKS = 13
    DEFENDS = 14
    LARGEST = 15
    BUILDS = 16
    REDUCES = 17
    STAKES_OUT = 18


class Shift(NamedTuple):
    """The points of one kind whose owner a move shifts."""

    kind: int
    least_with: int
    most_without: int
    least_gain: int
    reach: int  # in steps from the move
    fewest: int  # points


SHIFTS = {
    "killed": Shift(THEIRS, 14, 7, 9, 3, 1),
    "saved": Shift(MINE, 15, 7, 7, 4, 1),
    "attacked": Shift(THEIRS, 6, 7, 4, 3, 1),
    "defended": Shift(MINE, 13, 15, 3, 2, 1),
    "swung": Shift(EMPTY, 0, 15, 7, 3, 2),
    "built": Shift(EMPTY, 13, 15, 3, 3, 2),
    "reduced": Shift(EMPTY, 0, 3, 6, 2, 4),
    "staked": Shift(EMPTY, 10, 15, 3, 2, 4),
    "lost": Shift(MINE, 10, 5, 7, 30, 1),
    "missed": Shift(THEIRS, 10, 5, 7, 30, 1),
    "yielded": Shift(EMPTY, 0, 15, 5, 30, 1),
}


def coarse(owner: int) -> int:
    """One of the engine's owners, from -32 to 32, in four bits."""
    return min((owner + 32) // 4, SURELY_MINE)


@dataclass
class Prospects:
    """Coarse owners for the mover, by point of the sketch: with the move, and without it."""

    with_move: dict[int, int]
    without: dict[int, int]

    @classmethod
    def of(cls, size: int, with_move: Sequence[int], without: Sequence[int]) -> Prospects:
        """From the engine's owners for the mover, by point of the game."""
        spots = [row * 16 + column for row in range(size) for column in range(size)]
        return cls(*(dict(zip(spots, map(coarse, owners), strict=True)) for owners in (with_move, without)))

    def shifted(self, sketch: Sketch, point: int, name: str) -> set[int]:
        """With a stone comes its whole chain."""
        shift, found = SHIFTS[name], set[int]()
        for spot, with_move in self.with_move.items():
            if (
                sketch.cells[spot] == shift.kind
                and spot != point
                and abs(spot // 16 - point // 16) + abs(spot % 16 - point % 16) <= shift.reach
                and with_move >= shift.least_with
                and self.without[spot] <= min(shift.most_without, with_move - shift.least_gain)
            ):
                found.update(sketch.block(spot).points if shift.kind else [spot])
        return found if len(found) >= shift.fewest else set()


def chains_beside(sketch: Sketch, point: int, colour: int) -> list[int]:
    """A stone of each."""
    found, seen = [], set[int]()
    for near in around(point):
        if sketch.cells[near] == colour and near not in seen:
            found.append(near)
            seen.update(sketch.block(near).points)
    return found


def blocks(sketch: Sketch, starts: Sequence[int]) -> set[int]:
    return {spot for start in starts for spot in sketch.block(start).points}


def parted(before: Sketch, point: int, colour: int) -> set[int]:
    """The chains of a colour that a sound stone of the other on this point would cut apart."""
    chains, cut = chains_beside(before, point, colour), before.copy()
    cut.play(point, MINE + THEIRS - colour)
    if len(chains) < 2 or not cut.liberties(point) or in_danger(cut, point):
        return set()
    liberties = [liberty for stone in chains for liberty in before.block(stone).liberties if liberty != point]
    return blocks(before, chains) if len(liberties) == len(set(liberties)) else set()


def has_two_eyes(after: Sketch, point: int) -> bool:
    """Whether the move's chain touches just two territories of mine, and the move itself one of them."""
    found, count = set[int](), 0
    for liberty in after.block(point).liberties:
        if liberty not in found and owner(after, region := after.block(liberty)) == MINE:
            found.update(region.points)
            count += 1
    return count == 2 and not found.isdisjoint(around(point))


def _candidates(before: Sketch, point: int, prospects: Prospects, wanted: bool) -> Iterator[tuple[Reason, set[int]]]:
    after = before.copy()
    after.play(point, MINE)
    yield Reason.CAPTURES, {spot for spot in before.points(THEIRS) if after.cells[spot] == EMPTY}
    holds = prospects.with_move[point] >= LIKELY_MINE and after.liberties(point) > 0 and not in_danger(after, point)
    if holds:
        mine = chains_beside(before, point, MINE)
        yield Reason.ESCAPES, blocks(before, [stone for stone in mine if before.liberties(stone) == 1])
    ataris = [stone for stone in chains_beside(after, point, THEIRS) if after.liberties(stone) == 1]
    for stone in (near for near in around(point) if near in blocks(after, ataris)):
        if prospects.with_move[stone] >= LIKELY_MINE and (chase := after.chase(stone)):
            yield Reason.LADDER if len(chase) >= SHORTEST_LADDER else Reason.TRAPS, blocks(after, [stone])
    if len(ataris) > 1 and after.liberties(point) > 1:
        yield Reason.DOUBLE_ATARI, blocks(after, ataris)
    killed = prospects.shifted(before, point, "killed")
    yield Reason.KILLS if len(killed) >= SMALLEST_GROUP else Reason.TRAPS, killed
    saved = prospects.shifted(before, point, "saved")
    yield Reason.SECOND_EYE if has_two_eyes(after, point) else Reason.SAVES, saved
    if holds:
        yield Reason.CONNECTS, parted(before, point, MINE)
        yield Reason.CUTS, parted(before, point, THEIRS)
        if owner(before, before.block(point)) != MINE:
            regions = [near for near in around(point) if after.cells[near] == EMPTY]
            closed = blocks(after, [near for near in regions if owner(after, after.block(near)) == MINE])
            if len(closed) > 1 and all(prospects.with_move[spot] >= LIKELY_MINE for spot in closed):
                yield Reason.CLOSES, closed
    yield Reason.ATARI, blocks(after, ataris)
    yield Reason.ATTACKS, prospects.shifted(before, point, "attacked")
    yield Reason.DEFENDS, prospects.shifted(before, point, "defended")
    if wanted:
        yield Reason.LARGEST, prospects.shifted(before, point, "swung")
    yield Reason.BUILDS, prospects.shifted(before, point, "built")
    yield Reason.REDUCES, prospects.shifted(before, point, "reduced")
    yield Reason.STAKES_OUT, prospects.shifted(before, point, "staked")


def reason_for(before: Sketch, point: int, prospects: Prospects, wanted: bool = False) -> tuple[Reason, set[int]]:
    """The reason for my legal move, and the points concerned. `wanted` tells that the opponent would play there too."""
    return next((found for found in _candidates(before, point, prospects, wanted) if found[1]), (Reason.UNKNOWN, set()))
