"""What a net makes of a position, averaged over the views in which it has been shown."""

import math

import numpy as np

from microgo64.reference.board import BLACK

from .board import Position
from .codes import MY_EYE, MY_MOVE, SAFE
from .editions import AnyNet
from .features import features
from .net import LOGIT_UNIT
from .seki import in_seki

SCORE_UNIT = 64  # scores are logits in coarser units
SURE = 32  # the owner of a point that is certainly mine
BENEFIT = 8  # of the doubt, for each stone: those in seki belong to nobody, and must not be called dead
OWNERS = [round(SURE * math.tanh((step + 0.5) / 8)) for step in range(20)]


def owner_of(logit: int) -> int:
    return OWNERS[min(logit // 8, len(OWNERS) - 1)] if logit >= 0 else -owner_of(-1 - logit)


class Judgement:
    """`scores` and `owners` are for the side to move. They are means over one view or two."""

    def __init__(self, position: Position, net: AnyNet, view: int) -> None:
        self.position, self.net = position, net
        self.views = 0
        self.latest = self  # of a search from here: the judgement that it made last
        self.sums = np.zeros((2, len(position.stones)), int)
        self.look(view)

    def look(self, view: int) -> None:
        points = self.position.points_seen(view)
        seen = features(self.position.seen(view), self.net.thorough)
        self.sums[:, points] += self.net.run(seen)
        self.views += 1
        scores, logits = (self.sums // (LOGIT_UNIT // SCORE_UNIT * self.views)).tolist()
        self.scores: list[int] = scores
        self.owners = [owner_of(logit) for logit in logits]
        outcomes = {
            point: codes[0] - MY_MOVE for point, codes in zip(points, seen.codes, strict=True) if codes[4] != MY_EYE
        }
        self.playable = sorted(point for point, outcome in outcomes.items() if outcome > 0)
        self.safe = {point for point, outcome in outcomes.items() if outcome >= SAFE}

    def area_lead(self) -> int:
        """Black's lead by area, before komi, in half points."""
        lead = (sum(self.owners) + SURE // 4) // (SURE // 2)
        return lead if self.position.turn == BLACK else -lead

    def unsettled(self) -> int:
        """How many points' worth has no sure owner."""
        return sum(SURE - abs(owner) for owner in self.owners) // SURE

    def fates(self) -> list[tuple[list[int], int]]:
        """Each chain's points, and the sum of their owners for its own side, with BENEFIT: below 0 it is dead."""
        found, board = [], self.position.board()
        for cells in board.chains():
            chain = [self.position.grid.point_of[cell] for cell in cells]
            total = sum(self.owners[stone] for stone in chain)
            mine = self.position.stones[chain[0]] == self.position.turn
            fate = (total if mine else -total) + BENEFIT * len(chain)
            found.append((chain, fate if board.liberties(cells[0], 1) else -SURE * len(chain)))
        return found

    def dead(self) -> set[int]:
        return self.dead_and_seki()[0]

    def dead_and_seki(self) -> tuple[set[int], set[int]]:
        """The dead stones, and a stone of each chain in seki, which is not dead whatever its owners say."""
        board, grid, fates = self.position.board(), self.position.grid, self.fates()
        dead, sekis = {grid.cells[stone] for chain, fate in fates if fate < 0 for stone in chain}, set[int]()
        for chain, _ in fates:
            others = dead - {grid.cells[stone] for stone in chain}
            if in_seki(board, grid.cells[chain[0]], others):
                dead = others
                sekis.add(chain[0])
        return {grid.point_of[cell] for cell in dead}, sekis

    def in_doubt(self) -> bool:
        return any(-SURE // 2 * len(chain) <= fate < SURE // 2 * len(chain) for chain, fate in self.fates())
