"""A problem's grade, from how much reading it takes and how well its first move is hidden."""

import math

from microgo64.content.answers import Answers
from microgo64.content.script import KYUS
from microgo64.reference.prover import Goal
from microgo64.reference.prover.goals import BestCount, Connection, Fight, Threat

# The grade of a subject's plainest problem, and how many kyu each doubling of the search adds to it.
SCALES = {
    "capture": (31, 1.1),
    "escape": (32, 1.0),
    "connect": (33, 1.3),
    "ko": (29, 1.3),
    "eyes": (33, 1.3),
    "seki": (29, 1.3),
    "endgame": (36, 1.5),
    "ladders": (33, 1.3),
    "nets": (31, 1.0),
    "races": (29, 1.2),
    "tesuji": (28, 1.3),
    "life": (32, 1.6),
}
A_MOVE = 0.5  # for each later move of the solution, up to LONGEST
LONGEST = 12
HIDDEN = 2  # for a first move that neither takes stones nor is a liberty of the chains at stake
SACRIFICE = 2  # for a first move that can be captured at once


def searched(goal: Goal) -> int:
    if isinstance(goal, Threat):
        return searched(goal.threatened)
    if isinstance(goal, Fight):
        return goal.search.positions
    if isinstance(goal, Connection):
        return len(goal.search.known)
    return len(goal.search.bounds) if isinstance(goal, BestCount) else 0


def kyu(goal: Goal, subject: str) -> int:
    """The goal must be a fresh one: what it has searched before would be counted."""
    start = goal.start
    right = list(goal.right_moves(start))
    plainest, doubling = SCALES[subject]
    grade = plainest - doubling * math.log2(1 + searched(goal))
    answers = Answers(goal)
    if not goal.one_move:
        grade -= A_MOVE * len(answers.play_out(start.after(right[0]), 2 if isinstance(goal, BestCount) else LONGEST))
    tempting = answers.tempting(start)
    quiet = [move for move in right if start.after(move).prisoners == start.prisoners]
    if quiet == right:
        grade -= HIDDEN * (tempting > 0 and not sum(right) & tempting)
        grade -= SACRIFICE * all(start.after(move).liberties(move).bit_count() == 1 for move in right)
    return min(KYUS, key=lambda kyu: abs(kyu - grade))
