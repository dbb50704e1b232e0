"""A player at the C64, who presses keys and sees only the screen."""

import re

import numpy as np
import pytest

from microgo64.machine.picture import BORDER
from microgo64.machine.screen import Kind
from microgo64.reference.board import COLUMN_LETTERS

YELLOW, STYLE_SELECTED = 7, 3
# Black walls off columns E to J and White columns A to D.
WALLS = " ".join(f"E{row} D{row}" for row in range(1, 10))


class Player:
    def __init__(self, console):
        self.console = console
        self.size = 9

    def type(self, keys, **how):
        self.console.type(keys, **how)
        return self

    def play(self, moves):
        return self.type("".join("P" if move == "pass" else f"{{{move}}}{{RETURN}}" for move in moves.split()))

    def choose(self, **options):
        """Set options by their names and values on the screen."""
        self.type("L")
        for name, value in options.items():
            name = name.replace("_", " ").lower()
            self.move_to(lambda line, name=name: line.lower().replace("-", " ").startswith(name))
            for _ in range(20):
                if self.lit()[19:].startswith(value):
                    break
                self.type("{RIGHT}")
            else:
                raise AssertionError(f"no value {value} for {name}")
        self.size = int(re.search(r"Board size +(\d+)", self.text)[1])
        return self.type("L")

    def move_to(self, wanted, down="{DOWN}"):
        for _ in range(25):
            if wanted(self.lit().strip()):
                return self
            self.type(down)
        raise AssertionError("no such line in:\n" + self.text)

    def pick(self, words):
        """Choose a line of the open list with the joystick."""
        return self.move_to(lambda line: words in line, "{JOYDOWN}").type("{FIRE}")

    @property
    def text(self):
        return self.console.text()

    @property
    def message(self):
        return " ".join(" ".join(self.console.lines()[22:]).split())

    @property
    def panel(self):
        return " ".join(" ".join(line[23:] for line in self.console.lines()[:22]).split())

    def lit(self):
        """The lowest bar of the selected colour."""
        screen, selected = self.console.screen(), self.console.peek("style_colours", STYLE_SELECTED) & 15
        bars = [
            kind is Kind.BAR and colour == selected for kind, colour in zip(screen.kinds, screen.colours, strict=True)
        ]
        for row, line in reversed(list(enumerate(screen.lines()))):
            if all(bars[40 * row + 23 : 40 * row + 39]):
                return line[1:39] if bars[40 * row + 22] else line[23:39]
        return ""

    def cells(self):
        """The screen's column and row for each point."""
        step = 2 if self.size <= 10 else 1
        margin = (20 - step * self.size) // 2
        left, top = margin + 3 - step, max(margin, 1)
        return {
            f"{COLUMN_LETTERS[x]}{self.size - y}": (left + step * x, top + step * y)
            for x in range(self.size)
            for y in range(self.size)
        }

    def points(self, signs):
        lines = self.console.lines()
        return {name for name, (x, y) in self.cells().items() if lines[y][x] in signs}

    @property
    def black(self):
        return self.points("X#B")

    @property
    def white(self):
        return self.points("O@W")

    def cursor(self):
        """The point inside the yellow frame, from the picture."""
        ys, xs = np.nonzero(np.array(self.console.image())[BORDER : BORDER + 176, : BORDER + 180] == YELLOW)
        if not len(xs):
            return None
        centre = (xs.min() + xs.max()) / 2 - BORDER, (ys.min() + ys.max()) / 2
        return next(name for name, place in self.centres().items() if place == centre)

    def centres(self):
        """The pixel where each point's lines cross. On 11x11 to 13x13 they are 12 apart, whatever the text says."""
        cells = self.cells()
        if not 11 <= self.size <= 13:
            middle = 7 if self.size <= 10 else 3
            return {name: (8 * x + middle, 8 * y + middle) for name, (x, y) in cells.items()}
        left, top = min(cells.values())
        return {name: (12 * x - 4 * left - 15, 12 * y - 4 * top - 7) for name, (x, y) in cells.items()}


@pytest.fixture(scope="session")
def seat():
    """Seats a player at any machine."""
    return Player


@pytest.fixture
def player(machine):
    """At the title."""
    return Player(machine)


@pytest.fixture(scope="session")
def quick_machine(booted):
    return Player(booted.copy()).choose(strength="Quick").console


@pytest.fixture
def solo(quick_machine):
    """About to play the computer, at its quick strength."""
    return Player(quick_machine.copy())


@pytest.fixture(scope="session")
def pair_machine(booted):
    return Player(booted.copy()).type("CC4").console


@pytest.fixture
def pair(pair_machine):
    """Two people at an empty 9x9 board."""
    return Player(pair_machine.copy())


@pytest.fixture(scope="session")
def walled_machine(pair_machine):
    return Player(pair_machine.copy()).play(WALLS).console


@pytest.fixture
def walled(walled_machine):
    """Two people with the borders closed: Black has 36 points, White 27, and Black is to move."""
    return Player(walled_machine.copy())
