"""Ask KataGo for a second opinion on a sample of the problems.

python -m tools.judge_problems [--katago PREFIX] [NUMBER...]

KataGo knows nothing of goals: it plays for the score, and would rather take an empty corner than a stone that is
dead anyway. So it is not asked for a move. It reads the position after the right answer and after wrong ones, with
both sides kept in the fight for a few moves, and agrees when

- in a fight, the marked stones' points are the learner's after the right move and, unless the goal limits the moves
  (`in`, `ladder`), less so after each wrong move and the reply to it;
- in a connection or an endgame, the right move scores better than each wrong one.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from microgo64.content import script
from microgo64.content.check import bit, positions
from microgo64.reference.board import parse_vertex
from microgo64.reference.prover import BLACK, Goal, parse_goal
from microgo64.reference.prover.goals import Fight
from microgo64.reference.prover.position import bits
from tools.katago import MIDDLE_NET, Analyst, KataGo, katago_option

LOCAL_MOVES = 6  # for so many moves both sides must stay in the fight, or the empty board would draw them away


@dataclass
class Question:
    number: int
    text: str
    goal: Goal
    right: list[int]
    wrong: list[list[int]]  # a pass, and the first wrong move that the problem names, each with its reply


def questions() -> Iterator[Question]:
    """The problems about an outcome. An atari, a ko threat or a ko has none that KataGo could report."""
    for problem in (problem for book in script.problem_books() for problem in book.scripts):
        for step, position in positions(problem.steps):
            if not isinstance(step, script.Ask) or not step.goal:
                continue
            goal = parse_goal(step.goal, position)
            if goal.one_move or "ko" in step.goal.split():
                continue
            named = [branch.moves[0] for branch in step.branches if branch.moves and not branch.right]
            lines = [[move, *script.branch_for(step.branches, move).line[:1]] for move in (None, *named[:1])]
            right, *wrong = (
                [bit(move, position.grid) for move in line] for line in (script.main_line(step)[:1], *lines)
            )
            yield Question(problem.number or 0, step.goal, goal, right, wrong)


def opinion(ask: Analyst, question: Question, line: list[int], visits: int) -> float:
    """For the learner after the moves: the hold on the marked stones' points, from -1 to 1, or else the lead."""
    goal = question.goal
    start, grid = goal.start, goal.start.grid
    near = goal.focus(start) | grid.grow(question.right[0], 2)
    barred = [grid.vertex(point) for point in bits(grid.all & ~near)]
    moves = [parse_vertex(grid.vertex(move), grid.size) for move in line]
    sign = 1 if (start.turn + len(line)) % 2 == BLACK else -1  # from the side to move to Black
    query: dict[str, Any] = {
        "initialStones": [["BW"[side], grid.vertex(stone)] for side in (0, 1) for stone in bits(start.stones[side])],
        "initialPlayer": "BW"[start.turn],
        "komi": 0,
        "includeOwnership": True,
        "avoidMoves": [{"player": side, "moves": barred, "untilDepth": LOCAL_MOVES} for side in "BW" if barred],
    }
    # In a game that is already won any move will do, so a first look sets a komi that makes it close.
    for limit in (1, visits):
        reply = ask(moves, maxVisits=limit, **query)
        value = float(sign * reply["rootInfo"]["scoreLead"] + query["komi"])
        query["komi"] = max(-150, min(150, round(value)))
    if isinstance(goal, Fight):
        owners = [reply["ownership"][row * grid.size + column] for row, column in map(grid.point, bits(goal.targets))]
        sign *= 1 if goal.learner == BLACK else -1
        return float((max if goal.attacking else min)(sign * owner for owner in owners))
    return value if goal.learner == BLACK else -value


def agrees(ask: Analyst, question: Question, visits: int) -> bool:
    goal = question.goal
    limited = isinstance(goal, Fight) and (goal.terms.moves or goal.terms.liberties)
    right = opinion(ask, question, question.right, visits)
    wrong = [] if limited else [opinion(ask, question, line, visits) for line in question.wrong]
    verdict = all(right > value for value in wrong) and (right > 0 or not isinstance(goal, Fight))
    figures = f"right {right:+6.2f}  wrong {' '.join(f'{value:+6.2f}' for value in wrong) or '-':13}"
    click.echo(f"{question.number:3}  {question.text[:22]:22}  {figures}  {'agrees' if verdict else 'DISAGREES'}")
    return verdict


@click.command()
@katago_option
@click.option("--sample", default=30, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True)
@click.option("--visits", default=100, show_default=True, type=click.IntRange(2))
@click.argument("numbers", nargs=-1, type=int)
def main(katago: Path, sample: int, seed: int, visits: int, numbers: tuple[int, ...]) -> None:
    """Judge a random sample, or the problems with these NUMBERS. Exits with 1 if KataGo disagrees on any."""
    pool = list(questions())
    chosen = [q for q in pool if q.number in numbers] or random.Random(seed).sample(pool, min(sample, len(pool)))
    agreed = 0
    for size in sorted({question.goal.start.grid.size for question in chosen}):
        with KataGo.installed(katago).analyst(MIDDLE_NET, size) as ask:
            for question in sorted(chosen, key=lambda question: question.number):
                if question.goal.start.grid.size == size:
                    agreed += agrees(ask, question, visits)
    click.echo(f"KataGo agrees on {agreed} of {len(chosen)}")
    raise SystemExit(agreed < len(chosen))


if __name__ == "__main__":
    main()
