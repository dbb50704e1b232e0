"""Can the attacker capture a chain? An exact search, which serves ladders, nets, races and life and death.

Trying every move on the board at every turn would take for ever, and trying only likely moves would prove
nothing. So each result comes with its *zone*: points such that the winner wins in every position that looks
the same on them. A move of the loser's outside the zone changes nothing and need not be tried.

- The defender's candidates are the zone of the proof that a pass loses.
- The attacker's candidates start as the chain's liberties. Each refutation adds its own zone, until no untried
  move is left inside. Any other move the defender answers with a pass.

For that to hold, a zone takes in the whole of each of the winner's chains that it touches, with a liberty, so
that no move outside it captures anything inside; and with each capture, ko or suicide, the stones that made it one.

Depth counts the attacker's moves and ends every cycle, so a result never depends on the path to its position.
Effort counts the defender's, and only decides which proofs are looked for first.
"""

from __future__ import annotations

from collections import defaultdict, deque

from microgo64.reference.prover.fence import Fence
from microgo64.reference.prover.position import PASS, Position, ProofError, bits

FOR_EVER = 1000
KO_THREATS = 2
MOST_POSITIONS = 400_000
RECENT_PROOFS = 40

# Whether the attacker wins; in how many moves at most if so, else for how many the defender is safe; the zone.
Result = tuple[bool, int, int]
UNDECIDED: Result = False, -1, 0  # the effort allowed was not enough
Key = tuple[int, int, int, bool]  # the weakest target's chain, the ko, the threats left, the turn
Proof = tuple[int, int, int, int, Result]  # a zone, each side's stones in it, the quiet moves allowed


class CaptureSearch:
    """The attacker wins by taking any of the `targets` before any of the `guards`, its own stones, is taken.

    The targets have escaped when each has `escape` liberties, or one fewer with the defender to move,
    or when the attacker needs as many quiet moves, which are those that give no atari.
    The `ko_master` has KO_THREATS ko threats, and the other side none.
    """

    def __init__(self, start: Position, targets: int, guards: int, fence: Fence, escape: int, ko_master: int) -> None:
        self.grid = start.grid
        self.attacker = 1 - start.colour(targets)
        self.targets, self.guards, self.escape = targets, guards, escape
        self.single = targets & start.chain(targets & -targets) == targets
        self.fence = fence
        self.open = escape < FOR_EVER
        self.likely = 4 if self.open else 2
        self.attack_points = self.grid.all & ~fence.barred(self.attacker)
        self.defence_points = self.grid.all & ~fence.barred(1 - self.attacker)
        self.attacker_has_threats = ko_master == self.attacker
        self.proofs: dict[tuple[Key, int, int], list[Proof]] = defaultdict(list)
        self.recent: dict[Key, deque[Proof]] = defaultdict(lambda: deque(maxlen=RECENT_PROOFS))
        self.undecided: dict[tuple[Key, int, int, int], int] = {}  # the effort that was not enough
        self.history: dict[int, int] = defaultdict(int)  # how often a point has decided a position
        self.positions, self.most_positions = 0, MOST_POSITIONS

    def solve(self, position: Position, depth: int) -> Result:
        position = self.fence.inside(position)
        att, dfn = position.stones[self.attacker], position.stones[1 - self.attacker]
        if self.targets & ~dfn:
            return True, 0, self.grid.all
        if self.guards & ~att:
            return False, FOR_EVER, self.grid.all
        attacking = position.turn == self.attacker
        search = self.attack if attacking else self.defend
        # Short proofs are looked for first, or the open board would be read out behind every bad move.
        effort = 1 if self.open else FOR_EVER
        while (result := search(att, dfn, position.ko, KO_THREATS, self.escape - 1, depth, effort)) is UNDECIDED:
            effort += 1 + effort // 3
        return result

    def recall(self, key: Key, att: int, dfn: int, quiet: int, depth: int, effort: int) -> Result | None:
        """The transposition table. A recent proof also serves other positions that match it in its zone."""
        for zone, old_att, old_dfn, old_quiet, result in (*self.proofs.get((key, att, dfn), ()), *self.recent[key]):
            if att & zone == old_att and dfn & zone == old_dfn:
                won, moves, _ = result
                if (moves <= depth and old_quiet <= quiet) if won else (moves >= depth and old_quiet >= quiet):
                    return result
        if self.undecided.get((key, att, dfn, quiet), 0) >= effort:
            return UNDECIDED
        self.positions += 1
        if self.positions > self.most_positions:
            raise ProofError("too big to search: narrow it with `area`, `in`, `libs` or `ladder`")
        return None

    def record(self, key: Key, att: int, dfn: int, quiet: int, result: Result) -> Result:
        zone = result[2]
        proof = zone, att & zone, dfn & zone, quiet, result
        self.proofs[key, att, dfn].append(proof)
        self.recent[key].appendleft(proof)
        return result

    def weakest(self, dfn: int, empty: int) -> tuple[int, int]:
        """The target with the fewest liberties, and those."""
        grid = self.grid
        if self.single:
            chain = grid.flood(self.targets, dfn)
        else:
            chain = min(grid.parts(self.targets, dfn), key=lambda chain: (grid.grow(chain) & empty).bit_count())
        return chain, grid.grow(chain) & empty

    def secure(self, zone: int, seeds: int, stones: int, empty: int, wanted: int = 1) -> int:
        """Widen a zone by the winner's chains at the seeds, each with `wanted` liberties or one beyond the fence."""
        grid, outside = self.grid, self.fence.outside
        seeds &= stones
        while seeds:
            chain = grid.flood(seeds & -seeds, stones)
            seeds &= ~chain
            liberties = grid.grow(chain) & empty
            zone |= chain
            if liberties & outside:
                zone |= liberties & outside
                continue
            spare = liberties & ~zone
            for _ in range(wanted - (liberties & zone).bit_count()):
                zone |= spare & -spare
                spare &= spare - 1
        return zone

    def back(self, zone: int, move: int, taken: int, mover: int, winner: int, empty: int) -> int:
        """The zone before a move, from the zone after it. The stones are those before the move."""
        grid = self.grid
        if mover == winner and not move & zone:
            zone = self.secure(zone, move, winner | move, empty ^ move | taken)
        zone |= move
        if taken:
            cause = grid.grow(taken | move)
            zone = self.secure(zone | cause, cause, winner, empty)
        return zone

    def refused(self, zone: int, move: int, loser: int, winner: int, empty: int) -> int:
        """Widen a zone so that the loser's move stays a suicide."""
        cause = self.grid.grow(self.grid.flood(move, loser | move))
        return self.secure(zone | cause, cause, winner, empty ^ move)

    def escaped(self, dfn: int, empty: int, liberties: int) -> Result:
        """The defender's win when every target has that many liberties."""
        return False, FOR_EVER, self.secure(0, self.targets, dfn, empty, liberties)

    def attack(self, att: int, dfn: int, ko: int, threats: int, quiet: int, depth: int, effort: int) -> Result:
        grid = self.grid
        empty = grid.all ^ att ^ dfn
        chain, liberties = self.weakest(dfn, empty)
        count = liberties.bit_count()
        if count > quiet + 2:
            return self.escaped(dfn, empty, quiet + 3)
        if count >= self.escape or (self.single and liberties & ~self.attack_points):
            return self.escaped(dfn, empty, self.escape)
        if count > depth:
            return False, count - 1, self.secure(0, self.targets, dfn, empty, count)
        key = chain, ko, threats, True
        if known := self.recall(key, att, dfn, quiet, depth, effort):
            return known

        zone = self.secure(liberties, self.targets, dfn, empty, 2)
        tried = 0 if threats and self.attacker_has_threats else ko
        waiting = [PASS] if ko else []  # only a ko ban can make the attacker want to pass
        safe_for, undecided = FOR_EVER, False
        while (fresh := zone & empty & self.attack_points & ~tried) or waiting:
            urgent = self.ataris(grid.grow(chain) | self.guards, att, empty) if count > 1 else liberties
            for move in self.in_order(fresh, liberties, urgent, empty) + waiting:
                placed = grid.place(move, att, dfn) if move else (0, 0)
                if placed is None:
                    zone = self.refused(zone, move, att, dfn, empty)
                    continue
                taken, new_ko = placed
                if taken & self.targets:
                    won, moves, reason = True, 0, self.secure(0, self.guards, att, empty ^ move | taken)
                else:
                    left = threats - bool(move & ko)
                    won, moves, reason = self.defend(att | move, dfn ^ taken, new_ko, left, quiet, depth - 1, effort)
                    if moves < 0:
                        undecided = True
                        continue
                if won:
                    self.history[move] += moves
                    reason = self.back(reason, move, taken, att, att, empty)
                    if not self.single:  # the weakest chain keeps the fight going, even if another is taken
                        reason = self.secure(reason | grid.grow(chain), grid.grow(chain), att, empty)
                    return self.record(key, att, dfn, quiet, (True, moves + 1, reason))
                safe_for = min(safe_for, moves + 1)
                zone = self.back(zone | reason, move, taken, att, dfn, empty)
            if undecided:
                self.undecided[key, att, dfn, quiet] = effort
                return UNDECIDED
            tried |= fresh
            waiting = []
        return self.record(key, att, dfn, quiet, (False, safe_for, zone))

    def defend(self, att: int, dfn: int, ko: int, threats: int, quiet: int, depth: int, effort: int) -> Result:
        grid = self.grid
        empty = grid.all ^ att ^ dfn
        chain, liberties = self.weakest(dfn, empty)
        count = liberties.bit_count()
        if count > 1 and self.open:
            quiet -= 1
            if quiet < count - 2:
                return self.escaped(dfn, empty, count)
        if count >= self.escape - 1 or (self.single and liberties & self.fence.outside):
            return self.escaped(dfn, empty, self.escape - 1)
        if count > depth:
            return False, count - 1, self.secure(0, self.targets, dfn, empty, count)
        key = chain, ko, threats, False
        if known := self.recall(key, att, dfn, quiet, depth, effort):
            return known

        legal = empty & self.defence_points & ~(ko if self.attacker_has_threats or not threats else 0)
        around = grid.grow(chain)
        urgent = self.ataris(around | self.guards, att, empty)
        if count == 1:
            # Nothing but a new liberty, or the capture of a guard, stops the capture next move.
            zone, needed = self.secure(around, around | self.guards, att, empty, 2), 1
            moves_left = self.by_liberties((liberties | urgent) & legal, chain, att, dfn)
        else:
            # A likely move or two come before the pass: proving that a pass is enough can be hard work.
            zone = needed = 0
            moves_left = [*self.by_liberties((liberties | urgent) & legal, chain, att, dfn)[: self.likely], PASS]
        undecided = False
        for move in moves_left:
            if undecided and move == PASS:
                break
            placed = grid.place(move, dfn, att) if move else (0, 0)
            if placed is None:
                if zone:
                    zone = self.refused(zone, move, dfn, att, empty)
                continue
            taken, new_ko = placed
            if taken & self.guards:
                won, moves, reason = False, FOR_EVER, self.secure(0, self.targets, dfn, empty ^ move | taken)
            else:
                left = threats - bool(move & ko)
                won, moves, reason = self.attack(att ^ taken, dfn | move, new_ko, left, quiet, depth, effort - 1)
                if moves < 0:
                    undecided = True
                    continue
            if not won:
                self.history[move] += 2
                reason = self.back(reason, move, taken, dfn, dfn, empty)
                if self.open and count > 1:  # the attacker's last move must stay a quiet one
                    reason = self.secure(reason, self.targets, dfn, empty, 2)
                return self.record(key, att, dfn, quiet, (False, moves, reason))
            if move == PASS:
                zone, needed = reason, moves
                moves_left += self.in_order(zone & legal, liberties, urgent, empty)
            elif zone:
                zone, needed = self.back(zone | reason, move, taken, dfn, att, empty), max(needed, moves)
        if undecided:
            self.undecided[key, att, dfn, quiet] = effort
            return UNDECIDED
        return self.record(key, att, dfn, quiet, (True, needed, zone))

    def ataris(self, seeds: int, stones: int, empty: int) -> int:
        """The last liberties of the chains at the seeds."""
        grid, found = self.grid, 0
        seeds &= stones
        while seeds:
            chain = grid.flood(seeds & -seeds, stones)
            seeds &= ~chain
            liberties = grid.grow(chain) & empty
            if not liberties & liberties - 1:
                found |= liberties
        return found

    def by_liberties(self, moves: int, chain: int, att: int, dfn: int) -> list[int]:
        """The defender's moves, those first that leave the chain most liberties."""
        if not moves & moves - 1:
            return [moves] if moves else []
        grid = self.grid
        empty = grid.all ^ att ^ dfn
        if not self.open:
            return self.in_order(moves, grid.grow(chain), moves & ~grid.grow(chain), empty)

        def liberties(move: int) -> tuple[int, int]:
            taken, _ = grid.place(move, dfn, att) or (0, 0)
            return (grid.grow(grid.flood(chain, dfn | move)) & (empty ^ move | taken)).bit_count(), self.history[move]

        return sorted(bits(moves), key=liberties, reverse=True)

    def in_order(self, moves: int, liberties: int, urgent: int, empty: int) -> list[int]:
        """Likely moves first. The order changes how long a search takes, never its result."""
        if not moves & moves - 1:
            return [moves] if moves else []
        beside, history = self.grid.beside, self.history
        room = empty if self.open else empty & ~self.fence.outside

        def promise(move: int) -> tuple[int, int]:
            rank = (beside[move] & room).bit_count() + (8 if move & urgent else 2 if move & liberties else 0)
            return rank, history[move]

        return sorted(bits(moves), key=promise, reverse=True)
