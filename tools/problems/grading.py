"""A problem's grade, from how much reading it takes and how well its first move is hidden."""

import math

from microgo64.content.answers import Answers
from microgo64.content.script import KYUS
from microgo64.reference.prover import Goal
from microgo64.reference.prover.goals import BestCount, Connection, Fight, Threat

# The grade of a subject's plainest problem, how many kyu each doubling of the search adds to it, and its hardest grade.
SCALES = {
    "capture": (31, 1.1, 22),
    "escape": (31, 1.1, 18),
    "connect": (32, 1.3, 16),
    "ko": (30, 1.6, 10),
    "eyes": (33, 1.3, 22),
    "seki": (28, 1.4, 12),
    "endgame": (34, 1.5, 12),
    "ladders": (33, 1.2, 18),
    "nets": (30, 1.1, 12),
    "races": (28, 1.5, 10),
    "tesuji": (26, 1.5, 10),
    "life": (30, 1.6, 10),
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
    goal.holds(start)
    proof = searched(goal)
    right = list(goal.right_moves(start))
    plainest, doubling, hardest = SCALES[subject]
    # Finding the answer, and ruling out every other move: a player does the first and part of the second.
    grade = plainest - doubling * (math.log2(1 + proof) + math.log2(1 + searched(goal))) / 2
    answers = Answers(goal)
    if not goal.one_move:
        grade -= A_MOVE * len(answers.play_out(start.after(right[0]), 2 if isinstance(goal, BestCount) else LONGEST))
    tempting = answers.tempting(start)
    quiet = [move for move in right if start.after(move).prisoners == start.prisoners]
    if quiet == right:
        grade -= HIDDEN * (tempting > 0 and not sum(right) & tempting)
        grade -= SACRIFICE * all(start.after(move).liberties(move).bit_count() == 1 for move in right)
    return min(KYUS, key=lambda kyu: abs(kyu - max(grade, hardest)))
