"""The result of a build."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from microgo64.assembler import Room


@dataclass(frozen=True)
class Build:
    disk: bytes
    cartridge: bytes
    files: dict[bytes, bytes]  # what is on the disk, by name
    symbols: dict[str, int]
    rooms: dict[str, Room]
    resident: list[Room]
    overlays: dict[int, Room]  # by the number that `overlay_loaded` holds

    @cached_property
    def _routines(self) -> dict[str, list[tuple[int, str]]]:
        return {
            name: sorted(
                (at, label) for label, at in room.labels.items() if label.rpartition("::")[0] not in room.labels
            )
            for name, room in self.rooms.items()
        }

    def routine_at(self, address: int, overlay: int = 0) -> str:
        """The last label outside a .proc at or before an address, or the address in hexadecimal."""
        loaded = self.overlays.get(overlay, self.rooms["BOOT"])
        for room in loaded, *self.resident:
            if room.start <= address < room.end:
                routines = self._routines[room.name]
                if index := bisect_right(routines, address, key=lambda routine: routine[0]):
                    return routines[index - 1][1]
        return f"${address:04X}"
