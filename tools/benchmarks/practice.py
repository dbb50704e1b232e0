"""How well the 6502 answers wrong moves in the problems, by the prover's judgement.

python -m tools.benchmarks.practice [--tries 1] [--every 1]

In each problem a wrong move is played, and then played on by a learner who makes threats while there are any, and takes
any win that is let slip. Every sentence about the board is checked as well.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import median

import click

from microgo64.content.answers import Answers
from microgo64.content.subjects import SUBJECTS
from microgo64.machine.c64 import Machine
from microgo64.reference.prover import PASS, Goal, Position, parse_goal
from tools.problems.solver import POINT, Solver, each_problem, open_subject

PAL_HERTZ = 985_248


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def fault(self, kind: str, solver: Solver, line: list[int], detail: str = "") -> None:
        self.counts[kind] += 1
        self.faults.append(
            f"problem {solver.problem.number}, {' '.join(map(solver.grid.vertex, line))}: {kind} {detail}"
        )


def learners_move(goal: Goal, position: Position, rng: Random) -> int:
    answers = Answers(goal)
    barred = goal.fence.barred(goal.learner)  # type: ignore[attr-defined]
    options = [option for option in answers.candidates(position) if not option[0] & barred]
    winning = [move for move, following in options if goal.holds(following)]
    threats = [move for move, following in options if answers.is_forcing(following)]
    natural = [move for move, _ in options if move & answers.tempting(position)]
    return rng.choice(winning or threats or [*natural, PASS])


def play_on(solver: Solver, goal: Goal, line: list[int], rng: Random, tally: Tally) -> None:
    """`line` is the wrong move and its reply, if it has one."""
    machine, start, held = solver.machine, solver.position, True
    number = start.ply + len(line)
    began = machine.cycles
    machine.type("O")
    while True:
        if machine.peek("go_number") > number:
            tally.seconds.append((machine.cycles - began) / PAL_HERTZ)
            line.append(solver.last_move())
            tally.counts["replies"] += held
            if held and goal.holds(start.after(*line)):
                tally.fault("let the win slip", solver, line)
                held = False
        if "That is the end" in solver.status():
            break
        line.append(learners_move(goal, start.after(*line), rng))
        number = start.ply + len(line)
        machine.type(f"{{{solver.name(line[-1])}}}" if line[-1] else "")
        began = machine.cycles
        machine.type("{RETURN}" if line[-1] else "P")
    tally.counts["played on"] += 1
    reached, words = goal.holds(start.after(*line)), solver.words()
    if ("settles it" in words and reached) or ("It worked" in words and not reached):
        tally.fault("untrue", solver, line, words)
    for sentence in solver.untruths(line):
        tally.fault("untrue", solver, line, sentence)


def try_problem(solver: Solver, machine: Machine, tries: int, tally: Tally) -> None:
    rng, before = Random(solver.problem.number), machine.snapshot()
    goal = parse_goal(solver.problem.goal, solver.position)
    wrong, tempting = solver.wrong_moves(), Answers(goal).tempting(solver.position)
    rng.shuffle(wrong)
    for move in sorted(wrong, key=lambda move: not move & tempting)[:tries]:
        solver.play(move)
        line = solver.line(move, solver.branch(move))
        tally.counts["wrong moves"] += 1
        tally.counts["told of the position"] += bool(re.search(f"{POINT}|\\d libert", solver.words()))
        for sentence in solver.untruths(line):
            tally.fault("untrue", solver, line, sentence)
        if "Play it out" in machine.text():
            play_on(solver, goal, line[:2], rng, tally)
        machine.restore(before)


@click.command(help=__doc__)
@click.option("--tries", default=1, show_default=True, help="Wrong moves in each problem.")
@click.option("--every", default=1, show_default=True, help="Only the problems whose numbers divide by this.")
def main(tries: int, every: int) -> None:
    title, tally = Machine.boot(seed=1, edition="easyflash"), Tally()
    for subject in range(len(SUBJECTS)):
        open_subject(machine := title.copy(), subject)
        for solver in each_problem(machine):
            if solver.problem.number % every == 0:
                try_problem(solver, machine, tries, tally)
    click.echo("\n".join(tally.faults))
    for name, count in tally.counts.items():
        click.echo(f"{name}: {count}")
    click.echo(f"seconds from a move to its reply: median {median(tally.seconds):.1f}, most {max(tally.seconds):.1f}")


if __name__ == "__main__":
    main()
