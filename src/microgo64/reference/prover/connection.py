"""Can two chains be made one within a few moves?"""

from __future__ import annotations

from microgo64.reference.prover.capture import CaptureSearch
from microgo64.reference.prover.fence import Fence
from microgo64.reference.prover.position import PASS, Position, bits

SAFE_LIBERTIES = 3  # a joined chain with fewer must also survive a ladder


class ConnectionSearch:
    """Tries every move inside the fence. Kos follow the plain rule, and neither side has threats."""

    def __init__(self, start: Position, first: int, second: int, fence: Fence) -> None:
        self.grid = start.grid
        self.first, self.second, self.fence = first, second, fence
        self.joiner = start.colour(first | second)
        self.ladder = CaptureSearch(start, first, 0, Fence(), SAFE_LIBERTIES, ko_master=1 - self.joiner)
        self.known: dict[tuple[tuple[int, int], int, int, int], bool] = {}
        self.best = [PASS, PASS]  # each side's last good move, tried first

    def solve(self, position: Position, depth: int) -> bool:
        return self.joins(self.fence.inside(position), depth)

    def joins(self, position: Position, depth: int) -> bool:
        own = position.stones[self.joiner]
        if (self.first | self.second) & ~own:
            return False
        if self.grid.flood(self.first, own) & self.second:
            return not self.ladder.solve(position, 4 * self.grid.size)[0]
        links = self.links(position, depth)
        if not links:
            return False
        key = position.stones, position.turn, position.ko, depth
        if key not in self.known:
            joining = position.turn == self.joiner
            moves = position.empty & ~self.fence.outside & (links if joining and depth == 1 else -1)
            last = self.best[position.turn]
            self.known[key] = not joining
            for move in [*sorted(bits(moves), key=lambda move: (not move & links, move != last)), PASS]:
                following = position.play(move)
                if following and self.joins(following, depth - joining) == joining:
                    self.known[key], self.best[position.turn] = joining, move
                    break
        return self.known[key]

    def links(self, position: Position, depth: int) -> int:
        """The points on the shortest paths between the chains; none if `depth` moves cannot fill one."""
        grid, empty, own = self.grid, position.empty, position.stones[self.joiner]
        passable = empty & ~self.fence.outside
        for chain in grid.parts(grid.grow(grid.all ^ self.fence.outside), position.stones[1 - self.joiner]):
            liberties = grid.grow(chain) & empty
            if liberties.bit_count() < depth and not liberties & self.fence.outside:
                passable |= chain
        reach = [[grid.flood(end, own)] for end in (self.first, self.second)]
        for length in range(1, depth + 1):
            for rings in reach:
                step = rings[-1] | grid.grow(rings[-1]) & passable
                rings.append(grid.flood(step, step | own))
            if reach[0][length] & self.second:
                return sum(
                    {reach[0][n] & reach[1][length + 1 - n] & passable & ~reach[0][n - 1] for n in range(1, length + 1)}
                )
        return 0
