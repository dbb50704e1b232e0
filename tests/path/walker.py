"""Follows the path by keys, knowing where it is only from the screen."""

import re
from functools import cache

from microgo64.build import EASYFLASH
from microgo64.content import path, script
from microgo64.machine.game import BinaryGame
from tests.teach.learner import answer_steps, point_keys
from tools.problems import solver

CHOICES = ("Begin", "Skip this step", "Map of the path", "I have played before", "Rank and history", "Players", "Leave")
MOST_MOVES = 200
ROUTE = path.read()


@cache
def lesson_steps(number, part):
    book = next(book for book in script.lesson_books() if int(book.name[:2]) == number)
    return script.part_steps(book, part) if part else book.scripts[0].steps


@cache
def adviser():
    """The strongest edition, on a machine of its own."""
    return BinaryGame(edition=EASYFLASH)


class Walker:
    """Unless a method says otherwise, it starts and ends on a step's page."""

    def __init__(self, machine, look=lambda: None):
        self.machine, self.look = machine, look
        self.games = 0

    def type(self, keys):
        self.machine.type(keys)
        self.look()
        return self

    @property
    def text(self):
        return " ".join(self.machine.text().split())

    @property
    def panel(self):
        return " ".join(" ".join(line[23:] for line in self.machine.lines()[:22]).split())

    @property
    def step(self):
        assert "Map of the path" in self.text, self.machine.text()
        number = re.search(r"Step (\d+) of", self.text)
        step = ROUTE.steps[int(number[1]) - 1 if number else -1]
        assert step.title in self.text, self.machine.text()
        return step

    def choose(self, words):
        return self.type("{DOWN}" * CHOICES.index(words) + "{RETURN}")

    def restart(self):
        self.machine.reset()
        assert "F Continue" in self.text
        self.machine.set_seed(1 + self.games)
        return self.type("F")

    def go_to(self, wanted):
        """By the map."""
        stages = [next(n for n, one in enumerate(ROUTE.stages) if step in one.steps) for step in (self.step, wanted)]
        steps = ROUTE.stages[stages[1]].steps
        start = steps.index(self.step) if self.step in steps else 0
        self.choose("Map of the path").type("{DOWN}" * ((stages[1] - stages[0]) % len(ROUTE.stages)) + "{RETURN}")
        self.type("{DOWN}" * ((steps.index(wanted) - start) % len(steps)) + "{RETURN}")
        assert self.step == wanted
        return self

    def take_step(self):
        """Do the step as well as it can be done. A game may still be lost."""
        task = self.step.task
        self.choose("Begin")
        match task:
            case path.Lesson():
                answer_steps(self, lesson_steps(task.number, task.part))
            case path.Problems() | path.Practice():
                self.solve(task.count)
            case path.Match():
                self.play(task).type("{RETURN}")
        return self

    def lines(self):
        return self.machine.lines()

    def solve(self, right, wrong=0):
        """From the first problem of a round, to its end."""
        for number in range(right + wrong):
            solver.solve(self.machine, number < right)
            self.look()
        return self

    def play(self, match, strength="normal"):
        """From the board to the verdict, with the moves of another machine."""
        self.games += 1
        shown, helper = BinaryGame.attach(self.machine), adviser()
        assert shown.size == match.size
        helper.load(shown.to_reference())
        for _ in range(MOST_MOVES):
            if "Go on" in self.panel:
                return self
            if "Accept result" in self.panel:
                self.type("T")
            elif "anyway" in self.text:
                self.type("P" if "Pass again" in self.text else "{RETURN}")
            else:
                for move in shown.moves[helper.number :]:
                    helper.play(move.point)
                move = helper.choose_move(strength, self.games, goal=match.goal)
                self.type(point_keys(None if move is None else divmod(move, match.size), match.size))
        raise AssertionError("the game does not end:\n" + self.machine.text())
