"""What a medium is given to lay out, and what it gives back."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from microgo64.assembler import Program, Room


def with_variables(room: Room) -> bytes:
    """A room's bytes up to its last variable: loading the zeros is what clears them."""
    return room.data.ljust(room.used, b"\0")


@dataclass(frozen=True)
class Linked:
    """One edition of the program. File 0 is the main part; the overlays follow it, and then the data files."""

    program: Program
    resident: list[Room]
    overlays: list[Room]
    data_files: list[bytes]

    @cached_property
    def main_part(self) -> bytes:
        """Everything resident above the system's room, as one stretch of memory."""
        start = self.program.symbols["MAIN_START"]
        memory = bytearray()
        for room in sorted(self.resident, key=lambda room: room.start):
            if room.start >= start and room.used:
                memory += bytes(room.start - start - len(memory)) + with_variables(room)
        return bytes(memory)

    @cached_property
    def main_pages(self) -> bytes:
        """The main part as a cartridge copies it: in whole pages, to the end of memory."""
        start = self.program.symbols["MAIN_START"]
        return bytes(start & 255) + self.main_part.ljust(0x10000 - start, b"\0")

    @cached_property
    def files(self) -> list[bytes]:
        return [self.main_part, *map(with_variables, self.overlays), *self.data_files]

    @cached_property
    def stamp(self) -> bytes:
        """Two bytes that tell this build's files from another's."""
        return hashlib.sha256(b"".join([self.program.rooms["BOOT"].data, *self.files])).digest()[:2]

    def boot_code(self, facts: bytes) -> bytes:
        """The boot room, with the figures at `boot_facts` that are known only after packing."""
        boot = self.program.rooms["BOOT"]
        at = self.program.symbols["boot_facts"] - boot.start
        return boot.data[:at] + facts + boot.data[at + len(facts) :]


@dataclass(frozen=True)
class Images:
    cartridge: bytes
    disk: bytes = b""
    files: dict[bytes, bytes] = field(default_factory=dict)  # what is on the disk's first side, by name
    second_side: bytes = b""
