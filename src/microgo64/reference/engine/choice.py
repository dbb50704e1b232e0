"""Choosing a move: the book, then the net, then the manners that end a game properly."""

from dataclasses import dataclass
from enum import IntEnum

from microgo64.reference.board import EMPTY, other

from .board import CELLS, PASS, STEPS, Board, Position
from .book import book_moves
from .judgement import SURE, Judgement
from .net import LOGIT_UNIT, shipped

BOOK_LEAD = 14  # Black's lead by area in an even opening, in half points
OPENING = 8  # moves that get a little noise, for variety
INSIDE_MARGIN = LOGIT_UNIT  # what a move inside a finished territory must score to be better than a pass
OTHER_VIEWS = (5, 3, 6)  # each is XORed with the first view


class Strength(IntEnum):
    GENTLE = 0
    QUICK = 1
    NORMAL = 2
    DEEP = 3


@dataclass(frozen=True)
class Task:
    """All that a move depends on."""

    position: Position
    number: int  # of moves so far, modulo 256
    strength: Strength
    seed: int
    cleanup: bool
    by_area: bool


class Dice:
    """A 16-bit xorshift with an added constant, started afresh for each move."""

    def __init__(self, seed: int, number: int) -> None:
        self.state = seed ^ number * 0x101
        for _ in range(3):
            self.roll()

    def roll(self) -> int:
        """From 0 to 255."""
        state = self.state
        state ^= state << 7 & 0xFFFF
        state ^= state >> 9
        state ^= state << 8 & 0xFFFF
        self.state = (state + 0x3619) & 0xFFFF
        return self.state >> 8


def choose(task: Task) -> tuple[int, int]:
    """The move, and Black's lead by area in half points."""
    dice = Dice(task.seed, task.number)
    view = dice.roll() & 7
    for turned in range(8):
        if moves := book_moves(task.position, view ^ turned):
            return moves[dice.roll() % len(moves)], BOOK_LEAD
    judgement = Judgement(task.position, shipped("large" if task.strength >= Strength.NORMAL else "small"), view)
    if task.strength == Strength.DEEP:
        for turned in OTHER_VIEWS:
            judgement.look(view ^ turned)
    return _decide(task, judgement, dice), judgement.area_lead()


def judge(position: Position) -> Judgement:
    """For dead stones: the large net, with a second view if any chain's fate is unclear."""
    judgement = Judgement(position, shipped("large"), 0)
    if judgement.in_doubt():
        judgement.look(OTHER_VIEWS[0])
    return judgement


def _best(points: list[int], scores: list[int]) -> int:
    """The first of the highest, or PASS if there are none."""
    return max(points, key=scores.__getitem__, default=PASS)


def _decide(task: Task, judgement: Judgement, dice: Dice) -> int:
    inside, unfinished = _survey(task, judgement)
    scores = list(judgement.scores)
    worthwhile = [point for point in judgement.playable if scores[point] >= INSIDE_MARGIN * (point in inside)]
    for point in worthwhile:
        if task.strength == Strength.GENTLE:
            scores[point] += dice.roll()
        elif task.number < OPENING:
            scores[point] += dice.roll() >> 3
    return _best(worthwhile or [point for point in judgement.playable if point in unfinished], scores)


def _survey(task: Task, judgement: Judgement) -> tuple[set[int], set[int]]:
    """With the dead stones off: the points inside a territory, and those to play before passing.

    The latter close a border behind which the net sees points of mine; under area counting they are all the neutral
    points; and after a dispute they are the liberties of the stones that it calls dead.
    """
    position, dead = task.position, judgement.dead()
    board = Board.of(
        tuple(EMPTY if point in dead else colour for point, colour in enumerate(position.stones)), position.turn
    )
    inside, unfinished = set[int](), set[int]()
    for region, border in board.regions():
        points = {CELLS.index(cell) for cell in region}
        if board.encloser(border) != EMPTY:
            inside |= points
        elif task.by_area or any(judgement.owners[point] >= SURE // 2 for point in points):
            unfinished |= points & judgement.safe
    for stone in dead if task.cleanup else ():
        if position.stones[stone] == other(position.turn):
            unfinished |= {CELLS.index(CELLS[stone] + step) for step in STEPS if CELLS[stone] + step in CELLS}
    return inside, unfinished
