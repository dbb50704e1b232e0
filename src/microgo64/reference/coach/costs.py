"""What a player's moves cost: the specification of asm/teach/review/analysis.s.

One look's estimate of the lead is several points out. So the small net only names suspects, and the large net then
follows two lines from each, the move played and its own, a move further in each of three rounds. A suspect's *loss*
adds up how far the lines differ, and how much lower the move scores. Only the worst go on to the next round.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from microgo64.reference.board import other
from microgo64.reference.coach.glances import glance
from microgo64.reference.engine.editions import DISK
from microgo64.reference.engine.judgement import SCORE_UNIT, Judgement
from microgo64.reference.engine.look_ahead import VIEW_STEP
from microgo64.reference.game import Game

LONGEST = 250  # moves; a longer game is reviewed this far
TRIES = 12  # suspects that the large net is asked about, at most
SUSPECTS, FINALISTS, MISTAKES = 8, 5, 3  # how many enter each round
WIDEST_GAP = 12 * SCORE_UNIT  # between two moves' scores; more says nothing more
LEAST_COST = 2  # half points


@dataclass
class Suspect:
    number: int
    played: list[int | None]  # the move, and what the net expects to follow
    better: list[int | None] = field(default_factory=list)
    loss: int = 0  # in sixteenths of a point
    with_better: list[int] = field(default_factory=list)  # the player's owners, at the last look along each line
    with_played: list[int] = field(default_factory=list)

    @property
    def cost(self) -> float:
        """In points. The loss counts it about four times: in each round, and in the scores."""
        return max(0, min(self.loss >> 5, 255)) / 2


def _gap(judgement: Judgement, best: int | None, played: int | None) -> int:
    best_score, score = (0 if move is None else judgement.scores[move] for move in (best, played))
    return max(0, min(best_score - score, WIDEST_GAP)) >> 1


class Analysis:
    """Of one player's moves among the first `length` of a record."""

    def __init__(self, game: Game, colour: int, edition: str = DISK, length: int | None = None) -> None:
        self.game, self.colour, self.edition = game.copy(), colour, edition
        self.length = min(game.number if length is None else length, LONGEST)

    def _look(self, large: bool, view: int, line: list[int | None]) -> tuple[int | None, Judgement, list[int]]:
        move, judgement = glance(self.game, large, view % 8, self.edition, line)
        sign = 1 if judgement.position.turn == self.colour else -1
        return move, judgement, [sign * owner for owner in judgement.owners]

    def suspicions(self) -> dict[int, int]:
        """By move number, in half points: the score's gap, and the fall from one of the player's turns to the next."""
        found, pending = {}, None
        for number in range(self.length + 1):
            self.game.goto(number)
            if number in (0, self.length) or self.game.turn == self.colour:
                best, judgement, owners = self._look(False, 0, [])
                if pending:
                    found[pending[0]] = max(0, min((pending[1] - (sum(owners) >> 1)) >> 3, 255))
                pending = None
                if number < self.length and self.game.turn == self.colour:
                    pending = number + 1, (sum(owners) >> 1) + _gap(judgement, best, self.game.record[number].point)
        return found

    def look_at_better(self, suspect: Suspect) -> None:
        self.game.goto(suspect.number - 1)
        self.game.turn = self.colour
        best, judgement, suspect.with_better = self._look(True, VIEW_STEP * len(suspect.better), suspect.better)
        suspect.loss += sum(suspect.with_better) >> 1
        if not suspect.better:
            suspect.loss += _gap(judgement, best, suspect.played[0])
        suspect.better.append(best)

    def look_at_played(self, suspect: Suspect) -> None:
        self.game.goto(suspect.number)
        self.game.turn = other(self.colour)
        best, _, suspect.with_played = self._look(True, VIEW_STEP * len(suspect.played), suspect.played[1:])
        suspect.loss -= sum(suspect.with_played) >> 1
        suspect.played.append(best)

    def mistakes(self) -> list[Suspect]:
        """The costliest moves, worst first. A move that the large net would play too is no mistake."""
        suspicions, suspects = self.suspicions(), list[Suspect]()
        for number in sorted(suspicions, key=lambda number: -suspicions[number])[:TRIES]:
            if len(suspects) == SUSPECTS or suspicions[number] < LEAST_COST:
                break
            suspect = Suspect(number, [self.game.record[number - 1].point])
            self.look_at_better(suspect)
            if suspect.better != suspect.played:
                self.look_at_played(suspect)
                suspects.append(suspect)
        for kept in FINALISTS, MISTAKES:
            suspects = sorted(suspects, key=lambda suspect: -suspect.loss)[:kept]
            for suspect in suspects:
                self.look_at_better(suspect)
                self.look_at_played(suspect)
        return [suspect for suspect in sorted(suspects, key=lambda s: -s.loss) if 2 * suspect.cost >= LEAST_COST]
