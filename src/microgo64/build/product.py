"""The result of a build."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property

from microgo64.assembler import Room

DISK, EASYFLASH = "disk", "easyflash"
EDITIONS = {DISK: "microgo64", EASYFLASH: "microgo64-easyflash"}
"""Each edition, and the name of its files."""
ENGINE_ROM, PROGRAM_ROM = "rom", "rom-program"
"""The files of the rooms that run from the EasyFlash's banks 0 and 1."""


@dataclass(frozen=True)
class Build:
    """One edition of the program."""

    disk: bytes  # empty if the edition has none
    cartridge: bytes
    files: dict[bytes, bytes]  # what is on the disk, by name
    symbols: dict[str, int]
    rooms: dict[str, Room]
    resident: list[Room]
    overlays: dict[int, Room]  # by the number that `overlay_loaded` holds
    edition: str = DISK
    editions: dict[str, "Build"] = field(default_factory=dict, compare=False, repr=False)  # all of them
    second_side: bytes = b""  # of the disk; `disk` and `files` are the first

    @property
    def image(self) -> bytes:
        """The image to start this edition from."""
        return self.disk or self.cartridge

    @property
    def rom_rooms(self) -> list[Room]:
        """The rooms whose code runs from the cartridge's bank 0."""
        return [room for room in self.rooms.values() if room.file == ENGINE_ROM]

    @cached_property
    def program_rom(self) -> list[Room]:
        """The rooms that run from the bank which normally shows."""
        return [room for room in self.rooms.values() if room.file == PROGRAM_ROM]

    @cached_property
    def _routines(self) -> dict[str, list[tuple[int, str]]]:
        return {
            room.name: sorted(
                (at, label) for label, at in room.labels.items() if label.rpartition("::")[0] not in room.labels
            )
            for room in (*self.rooms.values(), *self.overlays.values())  # an overlay may begin with another room
        }

    def routine_at(self, address: int, overlay: int = 0, in_rom: bool = False) -> str:
        """The last label outside a .proc at or before an address, or the address in hexadecimal."""
        loaded = self.overlays.get(overlay, self.rooms["BOOT"])
        rooms = (loaded, *self.resident, *self.program_rom, *self.overlays.values())
        for room in self.rom_rooms if in_rom else rooms:
            if room.start <= address < room.end:
                routines = self._routines[room.name]
                if index := bisect_right(routines, address, key=lambda routine: routine[0]):
                    return routines[index - 1][1]
        return f"${address:04X}"
