"""What kind of mistake a costly move was, and which lesson teaches it: asm/teach/review/mistakes.s."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum

from microgo64.reference.coach.beginner import View
from microgo64.reference.coach.costs import Suspect
from microgo64.reference.coach.errors import Error, move_error
from microgo64.reference.coach.reasons import (
    SMALLEST_GROUP,
    Prospects,
    Reason,
    blocks,
    chains_beside,
    parted,
    reason_for,
)
from microgo64.reference.coach.sketch import MINE
from microgo64.reference.game import Game

NOWHERE = 255  # a pass, as a point of the sketch


class Mistake(IntEnum):
    """The first six are the errors of the same names."""

    UNCLEAR = 0
    SELF_ATARI = 1
    OWN_EYE = 2
    LEFT_IN_ATARI = 3
    LOST_LADDER = 4
    OWN_TERRITORY = 5
    THEIR_TERRITORY = 6
    LOST_STONES = 7
    LOST_GROUP = 8
    MISSED_CAPTURE = 9
    MISSED_KILL = 10
    PASSED = 11
    LEFT_A_CUT = 12
    TOO_SMALL = 13


LESSONS = {  # by the number of the lesson's file
    Mistake.UNCLEAR: 11,
    Mistake.SELF_ATARI: 1,
    Mistake.OWN_EYE: 3,
    Mistake.LEFT_IN_ATARI: 1,
    Mistake.LOST_LADDER: 6,
    Mistake.OWN_TERRITORY: 4,
    Mistake.THEIR_TERRITORY: 10,
    Mistake.LOST_STONES: 7,
    Mistake.LOST_GROUP: 10,
    Mistake.MISSED_CAPTURE: 7,
    Mistake.MISSED_KILL: 10,
    Mistake.PASSED: 4,
    Mistake.LEFT_A_CUT: 1,
    Mistake.TOO_SMALL: 5,
}


class Case:
    """A costly move of a game, in the position before it."""

    def __init__(self, game: Game, suspect: Suspect) -> None:
        self.game, self.suspect = game.copy(), suspect
        self.game.goto(suspect.number - 1)
        self.game.turn = game.record[suspect.number - 1].colour
        self.view = View(self.game, 0)
        self.prospects = Prospects.of(game.size, suspect.with_better, suspect.with_played)

    def _candidates(self) -> Iterator[tuple[Mistake, set[int]]]:
        before, game = self.view.sketch, self.game
        point, answer = map(self.view.from_game, self.suspect.played[:2])
        last = self.view.from_game(game.moves[-1].point) if game.number else None
        error = None if point is None else move_error(before, point, last, game.ko is not None)
        if point is not None and error == Error.LEFT_IN_ATARI and last is not None:
            stones = [stone for stone in chains_beside(before, last, MINE) if before.liberties(stone) == 1]
            yield Mistake.LEFT_IN_ATARI, blocks(before, stones)
        if point is not None and error and error <= Error.LOST_LADDER:
            yield Mistake(error), blocks(before, chains_beside(before, point, MINE)) | {point}
        lost, missed, yielded = (
            self.prospects.shifted(before, NOWHERE if point is None else point, name)
            for name in ("lost", "missed", "yielded")
        )
        if len(lost) >= len(missed):
            yield Mistake.LOST_GROUP if len(lost) >= SMALLEST_GROUP else Mistake.LOST_STONES, lost
        yield Mistake.MISSED_KILL if len(missed) >= SMALLEST_GROUP else Mistake.MISSED_CAPTURE, missed
        if point is None:
            yield Mistake.PASSED, yielded
        elif error:
            yield Mistake(error), {point}
        if answer is not None and answer == self.view.from_game(self.suspect.better[0]):
            yield Mistake.LEFT_A_CUT, parted(before, answer, MINE)
        yield Mistake.TOO_SMALL, yielded

    def mistake(self) -> tuple[Mistake, set[int]]:
        """Its kind, and the points concerned."""
        kind, marked = next((found for found in self._candidates() if found[1]), (Mistake.UNCLEAR, set[int]()))
        return kind, set(map(self.view.to_game, marked))

    def reason(self) -> tuple[Reason, set[int]]:
        """Why the better move is better."""
        point = self.view.from_game(self.suspect.better[0])
        if point is None:
            return Reason.UNKNOWN, set()
        wanted = self.suspect.better[0] == self.suspect.played[1]
        reason, marked = reason_for(self.view.sketch, point, self.prospects, wanted)
        return reason, set(map(self.view.to_game, marked))
