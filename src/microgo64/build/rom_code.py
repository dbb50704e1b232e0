"""What code that runs from a cartridge may not do. On the C64 each of these would fail in silence."""

from microgo64.assembler import Program
from microgo64.assembler.errors import describe, refuse
from microgo64.assembler.opcodes import OPCODES

from .product import ENGINE_ROM, PROGRAM_ROM

_WRITERS = {
    opcode
    for name in ("sta", "stx", "sty", "inc", "dec", "asl", "lsr", "rol", "ror")
    for opcode in OPCODES[name].values()
}
_BANKING = tuple(bytes((OPCODES[name]["zp"], 1)) for name in ("sta", "stx", "sty", "inc", "dec"))  # on the port
_HIDDEN = range(0x8000, 0xC000), range(0xD000, 0x10000)
_GATE = "ENGINE"  # the room in RAM that banks the ROM in


def check_rom_code(program: Program) -> None:
    engine = {name for name, room in program.rooms.items() if room.file == ENGINE_ROM}
    interface = {name for name, room in program.rooms.items() if room.file == PROGRAM_ROM}
    faults = []
    for name, at, target_room, target, place in program.references:
        room = program.rooms[name]
        writes = at - 1 in room.instructions and room.data and room.data[at - 1 - room.start] in _WRITERS
        own = engine if name in engine else interface if name in interface else set()
        if target_room in engine and writes:
            faults.append(describe(place, "this writes to ROM: put the routine or variable in ENGINE_RAM"))
        elif target_room in interface and writes:
            faults.append(describe(place, "this writes to ROM: put the routine or variable in UI_RAM or GO_RAM"))
        elif target_room in engine and name not in (*engine, _GATE):
            faults.append(describe(place, "this is in ROM, which shows only during the engine's job"))
        elif own and target_room not in own and any(target in span for span in _HIDDEN):
            faults.append(describe(place, f"the ROM that this runs from hides the room {target_room}"))
    for room in (program.rooms[name] for name in engine | interface):
        for address, (file, line) in room.instructions.items():
            if room.data[address - room.start :].startswith(_BANKING):
                faults.append(f"{file}:{line}: this banks out the ROM that it runs from: put the routine in UI_RAM")
    refuse(faults)
