"""Which addresses the running program must never write, worked out from the build's memory map."""

from py65.devices.mpu6502 import MPU

from microgo64.build import Build

WRITERS = {"STA", "STX", "STY", "INC", "DEC", "ASL", "LSR", "ROL", "ROR"}
ABSOLUTE_WRITES = {opcode for opcode, (name, mode) in enumerate(MPU.disassemble) if name in WRITERS and mode == "abs"}
STACK = range(0x100, 0x200)


def forbidden_addresses(build: Build, ram: bytes) -> set[int]:
    """Outside the arena: the unused end of each resident room, and each opcode that nothing patches by its address."""
    forbidden: set[int] = set()
    for room in build.resident:
        forbidden.update(range(room.end, room.start + room.size), room.instructions)
    forbidden.difference_update(range(build.symbols["ARENA_START"], build.symbols["ARENA_END"]))
    for room in build.overlays.values():
        forbidden.difference_update(range(room.start, room.start + room.size))
    for room in (*build.resident, *build.overlays.values()):
        code = room.data or ram[room.start : room.end]  # the system's code travels inside the boot file
        for address in room.instructions:
            at = address - room.start
            if code[at] in ABSOLUTE_WRITES:
                forbidden.discard(code[at + 1] + 256 * code[at + 2])
    return forbidden


def stack_floor(build: Build) -> int:
    """The lowest safe stack pointer: the bottom of the stack's page may hold variables."""
    return max((room.end - 1 - STACK.start for room in build.resident if room.used and room.start in STACK), default=0)
