"""The instructions of a build, with where each leads and which of them begin a routine."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from microgo64.assembler import Room
from microgo64.assembler.opcodes import OPCODES
from microgo64.build.product import PROGRAM_ROM
from tools.headers import promises
from tools.headers.promises import Header

WRITERS = {"sta", "stx", "sty", "inc", "dec", "asl", "lsr", "rol", "ror"}
_DECODED = {code: (name, mode) for name, modes in OPCODES.items() for mode, code in modes.items()}
_SIZES = {"imp": 1, "abs": 3, "absx": 3, "absy": 3, "ind": 3}


@dataclass(eq=False)
class Instruction:
    address: int
    name: str
    mode: str
    operand: int
    file: str
    line: int
    source: str
    following: "Instruction | None" = None
    """After a JSR, past any data that the routine takes from there. None if control cannot get past."""
    target: "Instruction | None" = None
    """Of a branch, JMP or JSR. None if it is patched, or outside the program."""
    header: Header | None = None
    patched: bool = False
    """Its operand is written to."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def written(self) -> int | None:
        return self.operand if self.name in WRITERS and self.mode in ("zp", "abs") else None


def instructions(rooms: Iterable[Room], folder: Path) -> list[Instruction]:
    rooms = [room for room in rooms if room.instructions or room.data]
    code = {room.name: _decode(room, rooms, folder) for room in rooms}
    resident = [room for room in rooms if room.file.startswith(("resident", PROGRAM_ROM))]
    written = {name: {one.written for one in own.values()} for name, own in code.items()}
    written_anywhere = set().union(*written.values())
    for room in rooms:
        own = code[room.name]
        for one in own.values():
            one.patched = one.mode != "imp" and one.address + 1 in (
                written_anywhere if room in resident else written[room.name]
            )
            if (one.mode == "rel" or (one.name in ("jmp", "jsr") and one.mode == "abs")) and not one.patched:
                one.target = own.get(one.operand) or _elsewhere(one, rooms, resident, code)
        _chain(sorted(own.values(), key=lambda one: one.address), folder)
    return [one for own in code.values() for one in own.values()]


def _decode(room: Room, rooms: list[Room], folder: Path) -> dict[int, Instruction]:
    memory = bytearray(room.data.ljust(room.used + 2, b"\0"))
    for run in (placed for placed in room.segments if placed.bss):  # code that is loaded elsewhere and moved here
        for other in rooms:
            for load in (placed for placed in other.segments if placed.name == run.name and not placed.bss):
                at = run.start - room.start
                memory[at : at + run.size] = other.data[load.start - other.start :][: run.size]
    decoded = {}
    for address, (file, line) in room.instructions.items():
        at = address - room.start
        name, mode = _DECODED[memory[at]]
        operand = int.from_bytes(memory[at + 1 : at + _SIZES.get(mode, 2)], "little", signed=mode == "rel")
        source = "".join(promises.read(folder, file).lines[line - 1 : line])
        decoded[address] = Instruction(
            address, name, mode, operand + (address + 2) * (mode == "rel"), file, line, source
        )
    return decoded


def _elsewhere(
    jump: Instruction, rooms: list[Room], resident: list[Room], code: dict[str, dict[int, Instruction]]
) -> Instruction | None:
    """Overlays and banks share addresses, so among them the name in the source decides."""
    found = [room for room in rooms if jump.operand in code[room.name]]
    named = [
        room
        for room in found
        if len(found) > 1
        and any(at == jump.operand and _is_named(label, jump.source) for label, at in room.labels.items())
    ]
    found = named or [room for room in found if room in resident] or found
    return code[found[0].name][jump.operand] if len(found) == 1 else None


def _is_named(label: str, source: str) -> bool:
    """By its own name, or by an alias that begins with its scope's."""
    names = label.split("::")
    return names[-1] in source or f" {names[0]}_" in source


def _chain(ordered: list[Instruction], folder: Path) -> None:
    """Give each header to the first instruction below it, and each instruction the one that follows."""
    above: Header | None = None
    for last, one in pairwise([None, *ordered]):
        assert one
        source = promises.read(folder, one.file)
        index = bisect_left(source.headers, one.line + 1, key=lambda header: header.line)
        if index and source.headers[index - 1] is not above:
            above = source.headers[index - 1]
            between = source.lines[above.line - 1 : one.line - 1]
            if not any(
                re.search(r"\.(byte|word|addr|res|tag|..bytes|inc\w+|end(proc|macro))\b", line) for line in between
            ):
                one.header = above
        if last and (last.name == "jsr" or last.address + _SIZES.get(last.mode, 2) == one.address):
            ends_routine = one.header and one.header.is_proc and last.mode == "rel"
            falls = "falls through" in "".join(promises.read(folder, last.file).lines[last.line - 1 : last.line + 4])
            always = last.mode == "rel" and "; always" in last.source and last.target is not None
            if not (always and last.operand != one.address + 3) and (falls or not ends_routine):
                last.following = one
