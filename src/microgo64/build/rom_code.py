"""What code that runs from a cartridge may not do. On the C64 each of these would fail in silence."""

from microgo64.assembler import Program
from microgo64.assembler.errors import describe, refuse
from microgo64.assembler.opcodes import OPCODES

_WRITERS = {
    opcode
    for name in ("sta", "stx", "sty", "inc", "dec", "asl", "lsr", "rol", "ror")
    for opcode in OPCODES[name].values()
}
_HIDDEN = range(0x8000, 0xC000), range(0xD000, 0x10000)
_GATE = "ENGINE"  # the room in RAM that banks the ROM in


def check_rom_code(program: Program) -> None:
    rom = {name for name, room in program.rooms.items() if room.file == "rom"}
    faults = []
    for name, at, target_room, target, place in program.references:
        room = program.rooms[name]
        writes = at - 1 in room.instructions and room.data and room.data[at - 1 - room.start] in _WRITERS
        if target_room in rom and writes:
            faults.append(describe(place, "this writes to ROM: put the routine or variable in ENGINE_RAM"))
        elif target_room in rom and name not in (*rom, _GATE):
            faults.append(describe(place, "this is in ROM, which shows only during the engine's job"))
        elif name in rom and target_room not in rom and any(target in span for span in _HIDDEN):
            faults.append(describe(place, f"the ROM that this runs from hides the room {target_room}"))
    refuse(faults)
