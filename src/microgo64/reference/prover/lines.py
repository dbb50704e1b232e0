"""Whether a line of play shows what it is meant to show."""

from __future__ import annotations

from collections.abc import Sequence

from microgo64.reference.prover.goals import Goal
from microgo64.reference.prover.position import Position


def line_fault(goal: Goal, position: Position, line: Sequence[int], right: bool) -> str | None:
    """Why a line does not show what it should: the side that has won must keep its win at every move."""
    winner = goal.learner if right else 1 - goal.learner
    decided = goal.one_move
    for move in line:
        following = position.play(move)
        if following is None:
            return f"{position.grid.vertex(move)} is illegal"
        decided = decided or goal.captured(position)
        if position.turn == winner and not decided and goal.holds(following) != right:
            return f"{position.grid.vertex(move)} " + ("throws the win away" if right else "does not refute it")
        position = following
    return None
