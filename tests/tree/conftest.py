"""The binary's tree behind a Python face."""

import pytest

from microgo64.machine import records
from microgo64.machine.game import BinaryGame
from microgo64.reference import tree

TEXT = 0x0400  # where the overlays that call the tree would have theirs
PASS = 0xFF


class BinaryTree:
    def __init__(self, machine):
        self.machine = machine
        machine.type("CC4")

    def open(self, data):
        """Open a file as O does, and stand at the end of its main line."""
        m = self.machine
        m.drive.insert(m.build.editions["disk"].disk)
        warnings = records.open_game(m, data.encode() if isinstance(data, str) else data)
        assert not m.call("tree_begin").carry
        return warnings

    def __call__(self, routine, a=0, x=0, y=0):
        return self.machine.call(f"tree_{routine}", a=a, x=x, y=y)

    def move(self, routine, move):
        return self(routine, move[0], *(move[1] or (PASS, 0)))

    def named(self, routine, name, text=None, point=None):
        self.machine.write(TEXT, (text or b"") + b"\0")
        self.machine.poke_word("tree_text", 0 if text is None else TEXT)
        self.machine.write("tree_point", point or (0, 0))
        return self(routine, *name.encode().ljust(2, b"\0"))

    def text(self, name):
        if self.named("find", name).carry:
            return None
        return bytes(iter(lambda: self("char").a, 0)).decode()

    @property
    def arena(self):
        return self.machine.read("ARENA_START", self.machine.peek_word("tree_size"))

    @property
    def root(self):
        return tree.decode(self.arena)

    @property
    def game(self):
        return BinaryGame.attach(self.machine)

    def saved(self):
        twin = self.machine.copy()
        return records.saved_game(twin)


@pytest.fixture
def binary(machine):
    return BinaryTree(machine)


@pytest.fixture
def each_binary(each_medium):
    return BinaryTree(each_medium)
