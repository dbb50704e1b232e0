"""Run the tests, and report the share of the program's 6502 instructions that they execute in the harness.

Arguments go to pytest. What runs only in VICE or in another process is not seen, so the share is a lower bound.
The instructions never executed are listed in instruction_coverage.txt in the cache folder.
"""

import sys
from itertools import groupby

import numpy as np
import pytest

from microgo64.assembler import Room
from microgo64.build import build
from microgo64.build.paths import cache_directory
from microgo64.emulator.board import MARKS, UNSEEN
from microgo64.emulator.hardware import Hardware
from microgo64.machine.c64 import Machine

SAMPLE = 24


class Watch:
    """One room's instructions. A room that shares its addresses counts only while its opcodes are in memory."""

    def __init__(self, room: Room, resident: bool) -> None:
        self.room = room
        self.unseen = np.array(sorted(room.instructions))
        known = [] if resident else [at for at in self.unseen if at - room.start < len(room.data)]
        self._sample = np.array(known[:: len(known) // SAMPLE + 1], int)
        self._opcodes = bytes(room.data[at - room.start] for at in self._sample)

    def note(self, memory: np.ndarray, marks: np.ndarray) -> None:
        if memory[self._sample].tobytes() == self._opcodes:
            self.unseen = self.unseen[marks[self.unseen] & UNSEEN != 0]


class WithoutVice:
    """A pytest plugin that leaves out the tests in VICE, which take long and cannot be seen."""

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        items[:] = [item for item in items if "vice" not in item.fixturenames]


def main() -> int:
    program = build()
    watches = [Watch(room, room in program.resident) for room in program.rooms.values() if room.instructions]

    def run(hardware: Hardware, deadline: int) -> int:
        memory = np.frombuffer(hardware.memory, np.uint8)
        marks = memory[MARKS : MARKS + 0x10000]
        marks |= UNSEEN
        reason = hardware.run(deadline)
        for watch in watches:
            watch.note(memory, marks)
        return reason

    Machine.observer = run
    status = pytest.main(sys.argv[1:], plugins=[WithoutVice()])
    missed = sorted(watch.room.instructions[at] for watch in watches for at in watch.unseen)
    with (cache_directory() / "instruction_coverage.txt").open("w") as listing:
        for file, places in groupby(missed, lambda place: place[0]):
            print(file, *sorted({line for _, line in places}), file=listing)
    rows = [(watch.room.name, len(watch.room.instructions), len(watch.unseen)) for watch in watches]
    for name, count, unseen in [*rows, ("all", sum(row[1] for row in rows), len(missed))]:
        print(f"{name:16} {count - unseen:6} of {count:6}  {1 - unseen / count:6.1%}")
    return status


if __name__ == "__main__":
    sys.exit(main())
