"""The disk edition: a .d64, and a Magic Desk cartridge with the same files."""

import math

from microgo64.assembler import Room
from microgo64.build.cartridge import cartridge_image
from microgo64.build.compress import compress
from microgo64.build.d64 import PAYLOAD, Disk
from microgo64.build.images import BOOT_FILE, DRIVE_FILE, numbered_file

from .linked import Images, Linked

_INTERLEAVE = 9  # sectors that pass while the fast loader decodes and sends one
_SECTOR_CYCLES = 9_000  # that the C64 can use while one sector passes
_SPARE_CYCLES = 44_000  # that it has for unpacking while the drive fetches the next


def lay_out(linked: Linked) -> Images:
    rooms, stamp = linked.program.rooms, linked.stamp
    streams = {number: compress(content) for number, content in enumerate(linked.files) if content}
    packed = {number: stamp + one.stream for number, one in streams.items()}
    boot = linked.boot_code(stamp + bytes([len(packed[0]) // 255 + 1]))
    files = {
        BOOT_FILE: rooms["BOOT"].start.to_bytes(2, "little") + boot,
        DRIVE_FILE: _drive_file(rooms["DRIVE"], rooms["DRIVE_LOW"]),
    }
    files |= {numbered_file(number): content for number, content in packed.items()}
    disk = Disk.blank(b"MICROGO 64", b"GO")
    gaps = {numbered_file(number): _gaps([0] * len(stamp) + one.cycles) for number, one in streams.items()}
    for name, content in files.items():
        kind = "USR" if name == DRIVE_FILE else "PRG"
        disk.add(name, content, kind, gaps.get(name, [_INTERLEAVE]))
    return Images(cartridge_image(rooms["CARTRIDGE"].data, boot, packed | {0: linked.main_pages}), bytes(disk), files)


def _gaps(cycles: list[int]) -> list[int]:
    """Sectors from each block of a packed file to the next.

    A block that is slow to unpack keeps the drive waiting with the next, so the one after that must lie further on, or
    it costs a whole turn of the disk.
    """
    work = [sum(cycles[start : start + PAYLOAD]) for start in range(0, len(cycles), PAYLOAD)]
    return [_INTERLEAVE + math.ceil(max(0, one - _SPARE_CYCLES) / _SECTOR_CYCLES) for one in [0, *work]]


def _drive_file(*rooms: Room) -> bytes:
    """Code in the form that the 1541's & command loads: records of address, length, bytes and a checksum."""
    file = bytearray()
    for room in rooms:
        for offset in range(0, len(room.data), 256):
            piece = room.data[offset : offset + 256]
            record = (room.start + offset).to_bytes(2, "little") + bytes([len(piece) & 255]) + piece
            file += record + bytes([(sum(record) - 1) % 255 + 1])  # a sum with the carry added back
    return bytes(file)
