"""Answers the problem on the screen by keys, however it is turned, and holds what the screen says to the prover."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from microgo64.content import check, problem_sets, script
from microgo64.content.problem_sets import Problem
from microgo64.machine.console import Console
from microgo64.reference.prover import PASS, Position, check_claim
from microgo64.reference.prover.position import bits

STONES = {"Black": "X#Bx%", "White": "O@Wo&"}
POINT = r"([A-N]\d+)"


@cache
def catalogue() -> dict[int, Problem]:
    return {one.number: one for one in problem_sets.problems()}


def squeezed(lines: list[str]) -> str:
    return " ".join(" ".join(lines).split())


class Solver:
    """Make it when a problem has just been set. Its moves and positions are those of the problem as it is written."""

    def __init__(self, machine: Console) -> None:
        self.machine = machine
        heading = re.search(r"Problem (\d+)", machine.text())
        assert heading, machine.text()
        self.problem = catalogue()[int(heading[1])]
        self.turn = machine.peek("practice::turn")
        self.position = self.problem.position
        self.grid = self.position.grid
        self.learner = self.position.turn
        self.names = {self.name(move): move for move in (PASS, *bits(self.grid.all))}
        self.colours = ("White", "Black") if self.turn & 8 else ("Black", "White")  # the learner's, and the other

    def shown(self, move: int) -> tuple[int, int]:
        row, column = self.grid.point(move)
        last = self.grid.size - 1
        row, column = last - row if self.turn & 2 else row, last - column if self.turn & 1 else column
        return (column, row) if self.turn & 4 else (row, column)

    def name(self, move: int) -> str:
        return script.vertex(self.shown(move) if move else None, self.grid.size)

    def words(self) -> str:
        return squeezed([line[23:] for line in self.machine.lines()[4:21]])

    def status(self) -> str:
        return squeezed(self.machine.lines()[22:23])

    def signs(self) -> dict[int, str]:
        """What the screen shows on each point."""
        lines = [line.ljust(40) for line in self.machine.lines()]
        top = next(row for row, line in enumerate(lines) if re.match(" *A ?B", line))
        left, step = lines[top].index("A"), 2 if self.grid.size <= 10 else 1
        places = {point: self.shown(point) for point in bits(self.grid.all)}
        return {point: lines[top + 1 + step * row][left + step * column] for point, (row, column) in places.items()}

    def shows(self, position: Position) -> bool:
        signs = self.signs()
        shown = (sum(point for point, sign in signs.items() if sign in STONES[colour]) for colour in self.colours)
        return tuple(shown) == (position.stones[self.learner], position.stones[1 - self.learner])

    def play(self, move: int) -> None:
        self.machine.type(f"{{{self.name(move)}}}{{RETURN}}" if move else "P")

    def line(self, move: int, branch: script.Branch) -> list[int]:
        return [move, *(check.bit(reply, self.grid) for reply in branch.line)]

    def branch(self, move: int) -> script.Branch:
        return script.branch_for(self.problem.ask.branches, check.point(move, self.grid))

    def wrong_moves(self) -> list[int]:
        """The legal first moves that are wrong, those that have a branch of their own first."""
        wrong = [move for move, _ in self.position.options() if not self.branch(move).right]
        return sorted(wrong, key=lambda move: self.branch(move).moves is None)

    def solve(self) -> Position:
        """Play the main line, and give its last position."""
        position, branches = self.problem.position, self.problem.ask.branches
        while branches:
            main = next(branch for branch in branches if branch.right)
            assert main.moves
            line = self.line(check.bit(main.moves[0], self.grid), main)
            self.play(line[0])
            position, branches = position.after(*line), main.branches
        return position

    def last_move(self) -> int:
        column, row = self.machine.peek("go_last_x"), self.machine.peek("go_last_y")
        return self.names[script.vertex(None if column > 127 else (row, column), self.grid.size)]

    def untruths(self, line: list[int]) -> Iterator[str]:
        """The sentences on the screen that are false after these moves, the wrong one first."""
        start, words, vertex = self.problem.position, self.words(), self.grid.vertex
        end = start.after(*line)
        lost = end.prisoners[1 - self.learner] - start.prisoners[1 - self.learner]
        own = end.stones[self.learner]

        def liberties(name: str) -> int:
            return 0 if self.names[name] & end.empty else end.liberties(self.names[name]).bit_count()

        def race(mine: str, theirs: str) -> bool:
            chains = (self.grid.parse(name) for name in self.problem.goal.split()[1:3])
            return [start.after(*line[:2]).liberties(chain).bit_count() for chain in chains] == [int(mine), int(theirs)]

        def joins(*names: str) -> bool:
            one, other = (end.liberties(self.grid.parse(name)) for name in self.problem.goal.split()[1:3])
            named = sum(self.names[name] for name in names)
            return one & other & named == named if len(names) == 2 else one & other == named

        def false_eye(name: str) -> bool:
            point = self.names[name]
            if not point & end.empty:  # a stone that is thrown in
                end_taken = end.with_turn(1 - end.colour(point)).after(end.liberties(point))
                return check_claim(f"false-eye {vertex(point)}", end_taken)
            return check_claim(f"false-eye {vertex(point)}", end)

        tests = {
            rf"{self.colours[0]} (?:answers|takes|has|lives|gets|catches|cuts|connects)": lambda: False,
            rf"answers at {POINT}": lambda name: self.names[name] == line[1],
            rf"takes {POINT}, the point that": lambda name: self.names[name] == line[1] and self.branch(line[1]).right,
            r"lose your stone": lambda: lost == 1,
            r"lose (\d+) stones": lambda count: lost == int(count),
            rf"Your {POINT} is in atari": lambda name: bool(self.names[name] & own) and liberties(name) == 1,
            rf"chain at {POINT} has (\d+)": lambda name, count: liberties(name) == int(count),
            r"left you (\d+) libert\w+ against (\d+)": race,
            r"No point touches": joins,
            rf"Only {POINT} touches": joins,
            rf"chains touch {POINT} and {POINT}": joins,
            rf"eye at {POINT} is false": false_eye,
        }
        for pattern, is_true in tests.items():
            if (found := re.search(pattern, words)) and not is_true(*found.groups()):  # type: ignore[operator]
                yield found[0]


def open_subject(machine: Console, subject: int) -> None:
    """From the title or the game, to the list of a subject's problems."""
    machine.type("G{DOWN*2}{RETURN}" + "{DOWN}" * (2 + subject) + "{RETURN}")


def each_problem(machine: Console) -> Iterator[Solver]:
    """From a list, go through its problems. The caller leaves each one where N goes on to the next."""
    machine.type("{RETURN}")
    while re.search(r"Problem \d", machine.text()):
        yield Solver(machine)
        machine.type("N")


def solve(machine: Console, right: bool = True) -> None:
    """Answer the problem on the screen and go on. A wrong answer is followed by the right one, except in a test."""
    solver = Solver(machine)
    if not right:
        solver.play(solver.wrong_moves()[0])
        again = "tries again" in solver.status()
        machine.type("{RETURN}")
        if not again:
            return
    solver.solve()
    machine.type("{RETURN}")
