"""Choosing a move: the book, then the net, then the manners that end a game properly."""

from dataclasses import dataclass
from enum import IntEnum

from microgo64.reference.board import BLACK, WHITE

from .board import POINTS, Position
from .book import book_moves
from .capture_go import SIGHTS, read_captures
from .editions import DISK, HAS_SECOND_THOUGHTS, net_of
from .judgement import SCORE_UNIT, Judgement
from .look_ahead import look_ahead, second_thoughts
from .mirror import mirror_breakers
from .stance import stance, tilt
from .steps import lapse
from .survey import survey

OPENING = 8  # moves that get a little noise, for variety
INSIDE_MARGIN = SCORE_UNIT  # what a move inside a finished territory must score to be better than a pass
# From this move on, stones thrown in have even their unsafe liberties filled. Capturing them only when forced to
# would let an opponent who never passes repeat the position, and so void the game.
ENDLESS = 100  # on 9x9, and a move later for each point more
MIRROR_BONUS = 8 * SCORE_UNIT  # for a safe move that breaks a mirror: only an urgent one is better
SECOND_VIEW = 5  # XORed with the first


class Strength(IntEnum):
    GENTLE = 0
    QUICK = 1
    NORMAL = 2
    DEEP = 3


@dataclass(frozen=True)
class Task:
    """All that a move depends on."""

    position: Position
    number: int  # of moves so far, at most 255
    strength: Strength
    seed: int
    cleanup: bool
    edition: str = DISK
    barred: frozenset[int] = frozenset()  # moves that superko forbids, or that would void the game by repetition
    step: int = 0  # of the ladder of opponents, from 1; then the strength only names the net
    needed: tuple[int, int] | None = None  # in Capture Go, the stones that Black and White must still take
    settled: int | None = None  # Black's lead apart from the owners of the points, in half points, if it is to matter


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


def choose(task: Task) -> tuple[int, Judgement | None]:
    """The move, and the judgement behind it unless it is from the book."""
    dice = Dice(task.seed, task.number)
    view = dice.roll() & 7
    for turned in range(8):
        if moves := book_moves(task.position, view ^ turned):
            move = moves[dice.roll() % len(moves)]
            if not task.barred and not task.needed:
                return move, None
            break
    net = net_of(task.edition, "large" if task.strength >= Strength.NORMAL else "small")
    judgement = Judgement(task.position, net, view)
    nowhere = task.position.nowhere
    found = survey(
        judgement, task.cleanup or (task.number >= ENDLESS - POINTS + nowhere and task.position.last != nowhere)
    )
    playable = [point for point in judgement.playable if point not in found.futile | task.barred]
    scores = list(judgement.scores)
    for point in judgement.safe.intersection(mirror_breakers(task.position)):
        scores[point] += MIRROR_BONUS
    worthwhile = [point for point in playable if scores[point] >= INSIDE_MARGIN * (point in found.inside)]
    for point in worthwhile:
        if task.step:
            scores[point] += lapse(task.step, dice.roll(), task.position, point)
        elif task.strength == Strength.GENTLE:
            scores[point] += 2 * dice.roll()
        elif task.number < OPENING:
            scores[point] += dice.roll() >> 3
    earnest = bool(worthwhile) and not task.needed and not task.step and task.strength > Strength.GENTLE
    if earnest and task.settled is not None:
        leaning = stance(judgement, task.settled)
        scores = [score + tilt(leaning, owner) for score, owner in zip(scores, judgement.owners, strict=True)]
    choices = worthwhile or found.answers.intersection(playable) or found.unfinished.intersection(playable)
    ranked = sorted(choices, key=lambda point: (-scores[point], point))
    if task.needed:
        sight = SIGHTS[len(Strength) + task.step - 1 if task.step else task.strength]
        needed, others = {BLACK: task.needed[0], WHITE: task.needed[1]}, sorted(playable, key=lambda p: -scores[p])
        return read_captures(task.position, needed, sight, ranked[0] if ranked else nowhere, others), judgement
    best_first = {point: scores[point] for point in ranked}
    if earnest and task.strength == Strength.DEEP:
        return look_ahead(judgement, view, best_first), judgement
    if earnest and task.strength == Strength.NORMAL and task.edition in HAS_SECOND_THOUGHTS:
        return second_thoughts(judgement, net_of(task.edition, "small"), view, best_first), judgement
    return ranked[0] if ranked else nowhere, judgement


def judge(position: Position, edition: str = DISK) -> Judgement:
    """For dead stones: the large net, with a second view if any chain's fate is unclear."""
    judgement = Judgement(position, net_of(edition, "large"), 0)
    if judgement.in_doubt():
        judgement.look(SECOND_VIEW)
    return judgement
