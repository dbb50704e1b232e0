"""Where a search may play. docs/maintainers/prover.md says what each kind of fence assumes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from microgo64.reference.prover.position import BLACK, WHITE, Position, ProofError

POCKET = 5  # a space of more empty points than this is open country
RACE_POCKET = 10
LARGEST_ENCLOSURE = 16
REACH = 3  # how far along an open side a group is followed


@dataclass(frozen=True)
class Fence:
    outside: int = 0  # empty points that stay empty
    rims: tuple[int, int] = (0, 0)  # points next to those where Black, and White, may not play

    def inside(self, position: Position) -> Position:
        """The position as the search sees it: a move outside the fence was a pass."""
        black, white = position.stones
        stones = black & ~self.barred(BLACK), white & ~self.barred(WHITE)
        return position if stones == position.stones else replace(position, stones=stones)

    def barred(self, colour: int) -> int:
        return self.outside | self.rims[colour]


def around_area(position: Position, area: int) -> Fence:
    return Fence(position.empty & ~area)


def around_group(position: Position, group: int) -> Fence:
    """The space of an enclosed group, with the pockets in and behind the stones that are inside it."""
    grid, empty = position.grid, position.empty
    defender = position.colour(group)
    wall = position.stones[1 - defender]
    free = grid.all ^ wall
    inside = grid.flood(group, free)
    if (inside & empty).bit_count() > LARGEST_ENCLOSURE:
        inside = position.chain(group)
        for _ in range(REACH):
            inside = grid.flood(grid.grow(inside) & free, grid.grow(inside) & free | position.stones[defender])
    spaces = list(grid.parts(empty, empty & ~inside))
    country = sum(space for space in spaces if space.bit_count() > POCKET)
    safe = grid.flood(grid.grow(country), wall)
    inside = grid.flood(inside, grid.all & ~country & ~safe)
    rim = grid.grow(empty & ~inside) & inside & empty
    if (inside & empty).bit_count() > LARGEST_ENCLOSURE:
        raise ProofError("the group is not enclosed: close the wall, give an `area`, or use capture or escape")
    return Fence(empty & ~inside, (rim, 0) if defender == BLACK else (0, rim))


def around_race(position: Position, chains: int) -> Fence | None:
    """The pockets that two racing chains can reach, or None if either has a liberty in open country."""
    grid, empty = position.grid, position.empty
    country = sum(space for space in grid.parts(empty, empty) if space.bit_count() > RACE_POCKET)
    safe = sum(grid.flood(grid.grow(country), stones) for stones in position.stones)
    return None if chains & safe else Fence(empty & ~grid.flood(chains, grid.all & ~country & ~safe))


def around_gap(position: Position, first: int, second: int) -> Fence:
    """The points near both of two chains, and the liberties of the weak chains among those."""
    grid, empty = position.grid, position.empty
    one, other = position.chain(first), position.chain(second)
    area = grid.grow(one, 2) & grid.grow(other, 3) | grid.grow(one, 3) & grid.grow(other, 2)
    for _ in position.stones:  # twice, so that it makes no difference which colour is which
        chains = [chain for stones in position.stones for chain in grid.parts(area, stones)]
        area |= grid.grow(sum(chain for chain in chains if (grid.grow(chain) & empty).bit_count() <= 2))
    return Fence(empty & ~area)


def around_borders(position: Position, area: int) -> Fence:
    """An endgame's open points. Every other empty point must lie in one side's territory."""
    grid, outside = position.grid, position.empty & ~area
    rims = [0, 0]
    for space in grid.parts(outside, outside):
        owners = [colour for colour in (BLACK, WHITE) if grid.grow(space) & position.stones[colour]]
        if len(owners) != 1:
            raise ProofError(f"{grid.vertex(space & -space)} is neither in the area nor one side's territory")
        rims[1 - owners[0]] |= grid.grow(space) & area & position.empty
    return Fence(outside, (rims[BLACK], rims[WHITE]))
