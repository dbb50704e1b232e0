"""Proves that a group with a territory lives.

A plain siege of a territory runs on long after the group has two eyes. This one ends there, by Benson's test: chains
that each have two regions, all of whose empty points they touch, cannot be captured even if their owner always passes.
"""

from __future__ import annotations

from functools import lru_cache

from microgo64.reference.prover import fence
from microgo64.reference.prover.capture import FOR_EVER, CaptureSearch, Result
from microgo64.reference.prover.goals import SIEGE_MOVES
from microgo64.reference.prover.position import Grid, Position, ProofError


@lru_cache(maxsize=1 << 14)
def _rooms(grid: Grid, own: int, outside: int) -> tuple[int, ...]:
    """The regions that these stones close off from the points `outside`."""
    free = grid.all ^ own
    return tuple(grid.parts(free & ~grid.flood(outside, free), free))


def two_eyed(grid: Grid, own: int, empty: int, outside: int = 0) -> int:
    """The chains that pass Benson's test, with their eyes."""
    open_points = empty & ~grid.grow(own)
    eyes = [room for room in _rooms(grid, own, outside) if not room & open_points]
    while len(eyes) > 1:
        alive = 0
        for chain in grid.parts(grid.grow(sum(eyes)), own):
            beyond = empty & ~grid.grow(chain)
            if sum(not eye & beyond and bool(grid.grow(eye) & chain) for eye in eyes) > 1:
                alive |= chain
        sound = [eye for eye in eyes if not grid.grow(eye) & own & ~alive]
        if sound == eyes:
            return alive | sum(eyes)
        eyes = sound
    return 0


class LifeSearch(CaptureSearch):
    def attack(self, att: int, dfn: int, ko: int, threats: int, quiet: int, depth: int, effort: int) -> Result:
        if (zone := two_eyed(self.grid, dfn, self.grid.all ^ att ^ dfn, self.fence.outside)) & self.targets:
            return False, FOR_EVER, zone
        return super().attack(att, dfn, ko, threats, quiet, depth, effort)

    def by_liberties(self, moves: int, chain: int, att: int, dfn: int) -> list[int]:
        """The defender's moves, those first that do most for eyes."""
        grid, outside = self.grid, self.fence.outside

        def promise(move: int) -> tuple[bool, int, int]:
            taken, _ = grid.place(move, dfn, att) or (0, 0)
            own = dfn | move
            empty = grid.all ^ att ^ taken ^ own
            rooms = _rooms(grid, own, outside)
            far = empty & ~outside & ~grid.grow(own)
            return bool(two_eyed(grid, own, empty, outside) & chain), min(len(rooms), 3), -far.bit_count()

        return sorted(super().by_liberties(moves, chain, att, dfn), key=promise, reverse=True)


def room_of(position: Position, stone: int, dead: int) -> int:
    """The empty points that a stone's side can reach from it, up to the enemy's living stones."""
    grid, own = position.grid, position.stones[position.colour(stone)]
    room = grid.flood(stone, own | position.empty | dead) & position.empty
    if room.bit_count() > fence.LARGEST_ENCLOSURE:
        raise ProofError(f"{grid.vertex(stone)} has too much room for a proof: draw smaller territories")
    return room


def lives(position: Position, stone: int, dead: int = 0) -> bool:
    """Whether the chain survives though the attacker moves first, has the ko threats, and uses the `dead` stones."""
    attacker = 1 - position.colour(stone)
    around = fence.around_area(position, room_of(position, stone, dead & position.stones[attacker]))
    search = LifeSearch(position, stone, 0, around, FOR_EVER, attacker)
    return not search.solve(position.with_turn(attacker), SIEGE_MOVES)[0]
