"""Ask KataGo for a second opinion on a sample of the problems.

python tools/judge_problems.py --katago PATH --model NET

KataGo is given the position and the fight's own points to choose from, and agrees when its move is one that the
problem accepts. It knows nothing of the goal: it plays for the score, under Japanese rules.
"""

import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from microgo64.content import script
from microgo64.content.check import bit, positions
from microgo64.reference.prover import Position, parse_goal
from microgo64.reference.prover.goals import Connection, Fight
from microgo64.reference.prover.position import bits

CONFIG = """
numAnalysisThreads = 1
numSearchThreadsPerAnalysisThread = 1
numEigenThreadsPerModel = 1
nnMaxBatchSize = 1
nnCacheSizePowerOfTwo = 16
nnMutexPoolSizePowerOfTwo = 12
maxBoardXSizeForNNBuffer = {size}
maxBoardYSizeForNNBuffer = {size}
reportAnalysisWinratesAs = BLACK
"""
LOCAL_MOVES = 6  # for so many moves both sides must stay in the fight, or the empty board would draw them away


@dataclass
class Question:
    number: int
    goal: str
    position: Position
    right: set[str]
    points: int


def questions() -> Iterator[Question]:
    """The problems that ask for the best move. An atari or a ko threat need not be that."""
    for problem in (problem for book in script.problem_books() for problem in book.scripts):
        for step, position in positions(problem.steps):
            if not isinstance(step, script.Ask) or not step.goal or (goal := parse_goal(step.goal, position)).one_move:
                continue
            grid = position.grid
            right = {bit(move, grid) for branch in step.branches if branch.right for move in branch.moves or ()}
            if isinstance(goal, Fight) and not goal.fence.outside:
                points = grid.grow(position.chain(goal.targets), 2)
            elif isinstance(goal, Connection):
                points = grid.grow(position.chain(goal.first), 2) & grid.grow(position.chain(goal.second), 2)
            else:
                points = grid.all & ~vars(goal)["fence"].outside
            yield Question(problem.number or 0, step.goal, position, set(map(grid.vertex, right)), points | sum(right))


def choice(katago: subprocess.Popen[str], question: Question, visits: int) -> str:
    assert katago.stdin and katago.stdout
    position, grid = question.position, question.position.grid
    allowed = ["pass", *map(grid.vertex, bits(question.points))]
    barred = [grid.vertex(point) for point in bits(grid.all & ~question.points)]
    query: dict[str, Any] = {
        "id": str(question.number),
        "initialStones": [["BW"[side], grid.vertex(stone)] for side in (0, 1) for stone in bits(position.stones[side])],
        "initialPlayer": "BW"[position.turn],
        "moves": [],
        "rules": "japanese",
        "komi": 0,
        "boardXSize": grid.size,
        "boardYSize": grid.size,
        "avoidMoves": [{"player": side, "moves": barred, "untilDepth": LOCAL_MOVES} for side in "BW"],
    }
    # In a game that is already won any move will do, so two quick looks set a komi that makes it close.
    for limit in (1, visits // 8 + 1, visits):
        katago.stdin.write(json.dumps(query | {"maxVisits": limit}) + "\n")
        katago.stdin.flush()
        reply = json.loads(katago.stdout.readline() or '{"error": "it stopped; check the net"}')
        if "rootInfo" not in reply:
            raise click.ClickException(f"KataGo: {reply.get('error', reply)}")
        query["komi"] = max(-150, min(150, round(reply["rootInfo"]["scoreLead"] + query["komi"])))
    return next(str(info["move"]) for info in reply["moveInfos"] if info["move"] in allowed)


@click.command()
@click.option("--katago", "program", default="katago", show_default=True, help="The KataGo program.")
@click.option("--model", required=True, type=click.Path(exists=True, dir_okay=False), help="Its net.")
@click.option("--sample", default=30, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True)
@click.option("--visits", default=200, show_default=True, type=click.IntRange(2))
@click.argument("numbers", nargs=-1, type=int)
def main(program: str, model: str, sample: int, seed: int, visits: int, numbers: tuple[int, ...]) -> None:
    """Judge a random sample, or the problems with these NUMBERS. Exits with 1 if KataGo disagrees on any."""
    pool = list(questions())
    chosen = [q for q in pool if q.number in numbers] or random.Random(seed).sample(pool, min(sample, len(pool)))
    agreed = 0
    for size in sorted({question.position.grid.size for question in chosen}):
        with tempfile.TemporaryDirectory() as folder:
            config = Path(folder, "analysis.cfg")
            config.write_text(CONFIG.format(size=size))
            command = [program, "analysis", "-config", str(config), "-model", model]
            pipe = subprocess.PIPE
            with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as katago:
                for question in sorted(chosen, key=lambda question: question.number):
                    if question.position.grid.size == size:
                        move = choice(katago, question, visits)
                        agreed += move in question.right
                        verdict = "agrees" if move in question.right else f"NOT {' '.join(sorted(question.right))}"
                        click.echo(f"{question.number:3}  {question.goal[:24]:24}  {move:4} {verdict}")
    click.echo(f"KataGo agrees on {agreed} of {len(chosen)}")
    raise SystemExit(agreed < len(chosen))


if __name__ == "__main__":
    main()
