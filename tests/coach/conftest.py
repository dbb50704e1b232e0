import pytest

from microgo64.machine.game import BinaryGame


class Coached:
    """Two people playing in beginner mode."""

    def __init__(self, machine):
        self.machine = machine
        self.game = BinaryGame.attach(machine)

    def play(self, moves):
        for move in moves.split():
            before = self.game.number
            self.machine.type(f"{{{move}}}{{RETURN}}")
            if self.game.number == before:
                self.machine.type("{RETURN}")
            assert self.game.number == before + 1

    def set_up(self, game):
        self.game.load(game)
        self.machine.type("LL")  # coming back from the options draws the board afresh

    @property
    def message(self):
        return " ".join(" ".join(self.machine.lines()[22:]).split())

    def showing(self, signs):
        """The points that the screen shows as one of these signs."""
        size, lines = self.game.size, self.machine.lines()
        left, top = self.machine.peek("board_left"), self.machine.peek("board_top")
        pitch = 1 + self.machine.peek("board_big")
        return {
            row * size + column
            for row in range(size)
            for column in range(size)
            if lines[top + pitch * row][left + pitch * column] in signs
        }


@pytest.fixture(scope="session")
def coached_start(booted):
    machine = booted.copy()
    machine.type("CC4B")
    return machine


@pytest.fixture
def coached(coached_start):
    return Coached(coached_start.copy())
