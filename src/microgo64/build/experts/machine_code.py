"""Straight 6502 code that adds up small numbers in A, and the addresses that it works on.

The range of A is followed through every instruction. While it stays within a byte the carry is known, so the carry is
never set or cleared: what it adds or takes is made good elsewhere.
"""

from collections.abc import Sequence
from typing import NamedTuple

from microgo64.assembler.opcodes import OPCODES
from microgo64.reference.engine.experts import MAX_CHANNELS, TOP

# asm/media/easyflash/net.s asserts that the program agrees with these.
PAGE = 256
ROM, BANK_SIZE = 0x8000, 0x4000
STRIDE = 14
HIDDEN = 0x0400 + STRIDE + 1  # a page for each channel, by cell. No step to a neighbour crosses into another
STREAM = HIDDEN + MAX_CHANNELS * PAGE
TEMPORARIES = range(0xC8, 0x100)  # the KERNAL's screen editor's, and the zero page of overlays that never run a job


class Overflow(ValueError):
    def __init__(self) -> None:
        super().__init__("the net cannot run on the C64: a sum could leave its byte")


class Operand(NamedTuple):
    mode: str
    address: int
    zero: int  # what it holds when it stands for 0
    least: int
    greatest: int


def activation(planes: int, channel: int, step: int = 0) -> Operand:
    """A channel at the cell in X, or a step away from it."""
    return Operand("absx", planes + channel * PAGE + step, 0, 0, TOP)


def constant(value: int) -> Operand:
    """A number that only keeps a sum in range."""
    if value >= PAGE:
        raise Overflow
    return Operand("imm", value, value, value, value)


class Routine:
    """Entered with the carry clear."""

    def __init__(self) -> None:
        self.code = bytearray()
        self.carry = self.zero = self.least = self.greatest = 0  # the last three describe A, as in an Operand

    def emit(self, name: str, mode: str = "imp", operand: int = 0) -> None:
        length = 0 if mode == "imp" else 2 if mode.startswith("abs") else 1
        self.code.append(OPCODES[name][mode])
        self.code += operand.to_bytes(length, "little")

    def finished(self) -> bytes:
        self.emit("rts")
        return bytes(self.code)

    def load(self, operand: Operand) -> None:
        self.emit("lda", operand.mode, operand.address)
        self.zero, self.least, self.greatest = operand[2:]

    def add(self, operand: Operand) -> None:
        self.emit("adc", operand.mode, operand.address)
        self._move(operand.zero, operand.least, operand.greatest, self.carry)
        self.carry = 0

    def subtract(self, operand: Operand) -> None:
        self.emit("sbc", operand.mode, operand.address)
        self._move(-operand.zero, -operand.greatest, -operand.least, self.carry - 1)
        self.carry = 1

    def total(self, added: Sequence[Operand], subtracted: Sequence[Operand], onto_a: bool = False) -> None:
        """Leave a sum in A, raised by just enough that it never falls below 0."""
        if subtracted:
            lowest = self.least * onto_a + sum(one.least for one in added) - sum(one.greatest for one in subtracted)
            added = [constant(max(0, 1 - self.carry - lowest)), *added]
        if not onto_a:
            first, *added = added or [constant(0)]
            self.load(first)
        for operand in added:
            self.add(operand)
        for operand in subtracted:
            self.subtract(operand)

    def keep(self, address: int) -> Operand:
        """Store A in zero page."""
        self.emit("sta", "zp", address)
        return Operand("zp", address, self.zero, self.least, self.greatest)

    def look_up(self, table: int) -> None:
        """Replace the sum by a byte of a table. `table` is the address for a sum of 0."""
        self.emit("tay")
        self.emit("lda", "absy", table - self.zero)

    def _move(self, zero: int, least: int, greatest: int, carried: int) -> None:
        self.zero += zero + carried
        self.least += least + carried
        self.greatest += greatest + carried
        if self.least < 0 or self.greatest >= PAGE:
            raise Overflow
