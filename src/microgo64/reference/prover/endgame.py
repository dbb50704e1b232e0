"""The best count that can be had from a few open points."""

from __future__ import annotations

from microgo64.reference.prover.capture import MOST_POSITIONS
from microgo64.reference.prover.fence import Fence
from microgo64.reference.prover.position import BLACK, PASS, Position, ProofError, bits


class EndgameSearch:
    """Alpha-beta to two passes in a row, counting stones and surrounded points.

    Area counting makes it free to take dead stones off, so nobody has to judge which they are.
    Kos follow the plain rule. A line is counted as it stands when its captures have run out, which ends every cycle.
    """

    def __init__(self, start: Position, fence: Fence, captures: int = 4) -> None:
        self.grid, self.fence, self.captures = start.grid, fence, captures
        self.bounds: dict[tuple[int, int, int, int, bool, int], tuple[int, int, int]] = {}
        self.limit = start.grid.size**2

    def value(self, position: Position) -> int:
        """Black's lead with best play."""
        low, high = -self.limit, self.limit
        guess = self.count(*position.stones)
        while low < high:
            guess = min(max(guess, low + 1), high)
            if self.reaches(position, BLACK, guess):
                low, guess = guess, guess + 1
            else:
                high = guess - 1
        return low

    def reaches(self, position: Position, colour: int, lead: int) -> bool:
        """Whether that colour can end at least so far ahead."""
        position = self.fence.inside(position)
        own, other = position.stones[position.turn], position.stones[1 - position.turn]
        goal = lead if colour == position.turn else 1 - lead
        found = self.search(own, other, position.turn, position.ko, False, self.captures, goal)
        return (found >= goal) == (colour == position.turn)

    def count(self, own: int, other: int) -> int:
        grid = self.grid
        empty = grid.all ^ own ^ other
        mine, theirs = grid.flood(grid.grow(own), empty), grid.flood(grid.grow(other), empty)
        return (own | mine).bit_count() - (other | theirs).bit_count()

    def search(self, own: int, other: int, turn: int, ko: int, passed: bool, captures: int, goal: int) -> int:
        """A bound on the lead of the side to move: a lower one if it is at least `goal`, else an upper one."""
        key = own, other, turn, ko, passed, captures
        low, high, first = self.bounds.get(key, (-self.limit, self.limit, PASS))
        if low >= goal or high < goal:
            return low if low >= goal else high
        if len(self.bounds) > MOST_POSITIONS:
            raise ProofError("too big to search: give a smaller `area`")
        grid = self.grid
        empty = grid.all ^ own ^ other
        points = empty & ~self.fence.barred(turn) & ~ko
        contested = grid.flood(grid.grow(own), empty) & grid.flood(grid.grow(other), empty)
        near = contested & grid.grow(own)
        moves = [*bits(points & near), *bits(points & contested & ~near), PASS, *bits(points & ~contested)]
        best = -self.limit
        for move in dict.fromkeys([first, *moves] if first or passed else moves):
            if move == PASS:
                ends = passed and not ko
                found = (
                    self.count(own, other) if ends else -self.search(other, own, 1 - turn, 0, True, captures, 1 - goal)
                )
            elif placed := grid.place(move, own, other):
                taken, new_ko = placed
                if taken and not captures:
                    found = self.count(own | move, other ^ taken)
                else:
                    left = captures - bool(taken)
                    found = -self.search(other ^ taken, own | move, 1 - turn, new_ko, False, left, 1 - goal)
            else:
                continue
            if found >= goal:
                self.bounds[key] = found, high, move
                return found
            best = max(best, found)
        self.bounds[key] = low, best, first
        return best
