"""The disk edition: a .d64, and a Magic Desk cartridge with the same files."""

import math

from microgo64.assembler import Room
from microgo64.build.cartridge import cartridge_image
from microgo64.build.compress import compress
from microgo64.build.d64 import DOS_INTERLEAVE, PAYLOAD, Disk
from microgo64.build.errors import BuildError
from microgo64.build.images import BOOT_FILE, DRIVE_FILE, numbered_file

from .linked import Images, Linked

_BOOT_NUMBER = 99  # as asm/media/disk/first_file.s names it
# These go first, so that they lie near the directory and in its first sectors.
_SOON_WANTED = ("OVERLAY_TITLE", "OVERLAY_FILES", "LATE_FILE", "OVERLAY_REFEREE", "OVERLAY_SAVE", "OVERLAY_REPLAY")
_SPARE_BLOCKS = 3  # on each track

# Microseconds, on the tracks where the sectors pass fastest
_SECTOR = 9_400  # with a drive that turns 1% fast
_READ_AND_DECODE = 25_500
_SEND = 26_500  # 101 cycles a byte, with the waits for bad lines
_UNPACK_MARGIN = 1.1  # PAL's clock, the bad lines and the progress bar


def lay_out(linked: Linked) -> Images:
    rooms, symbols, stamp = linked.program.rooms, linked.program.symbols, linked.stamp
    late = symbols["LATE_FILE"]
    contents = dict(enumerate(linked.files))
    contents[0], contents[late] = _early_and_late(linked)
    streams = {number: compress(content) for number, content in contents.items() if content}
    packed = {number: stamp + one.stream for number, one in streams.items()}
    boot = linked.boot_code(stamp + bytes(math.ceil(len(packed[number]) / 256) for number in (0, late)))
    files = {
        BOOT_FILE: _with_address(rooms["FIRST"], rooms["FIRST"].data),
        DRIVE_FILE: _drive_file(rooms["DRIVE"], rooms["DRIVE_LOW"]),
        numbered_file(_BOOT_NUMBER): _with_address(rooms["BOOT"], boot),
    }
    order = [0, *(symbols[name] for name in _SOON_WANTED), *packed]
    files |= {numbered_file(number): packed[number] for number in order}
    gaps = {numbered_file(number): _gaps([0] * len(stamp) + one.cycles) for number, one in streams.items()}
    gaps[numbered_file(_BOOT_NUMBER)] = _gaps([0])
    disk = Disk.blank(b"MICROGO 64", b"GO")
    for name, content in files.items():
        kind = "USR" if name == DRIVE_FILE else "PRG"
        disk.add(name, content, kind, gaps.get(name, [DOS_INTERLEAVE]), _SPARE_BLOCKS if name in gaps else 0)
    in_rom = packed | {0: linked.main_pages}
    return Images(cartridge_image(rooms["CARTRIDGE"].data, boot, in_rom), bytes(disk), files)


def _early_and_late(linked: Linked) -> tuple[bytes, bytes]:
    """The main part as the disk has it: what the title needs, with the video chip's rooms moved down, and the rest."""
    symbols, rooms = linked.program.symbols, linked.program.rooms
    late, end, video, vectors = (
        address - symbols["MAIN_START"]
        for address in (symbols["LATE_START"], rooms["ENGINE_DATA"].end, symbols["VIDEO_START"], symbols["NMI_VECTOR"])
    )
    memory = linked.main_part.ljust(vectors, b"\0")
    if any(memory[end:video]):
        raise BuildError("memory.cfg: no room may lie between ENGINE_DATA and VIDEO")
    return memory[:late] + memory[video:], memory[late:end]


def _with_address(room: Room, data: bytes) -> bytes:
    return room.start.to_bytes(2, "little") + data


def _gaps(cycles: list[int]) -> list[int]:
    """Sectors from each block of a packed file to the next: as few as let the drive be free when that one comes by.

    The C64 unpacks a block while the drive reads the next. One that is slow to unpack keeps the drive waiting, so the
    block after that must lie further on, or it costs a whole turn of the disk.
    """
    gaps = []
    unpacked = 0.0  # when the C64 is ready, from when the block in hand came by
    for start in range(0, len(cycles), PAYLOAD):
        sent = max(_READ_AND_DECODE, unpacked) + _SEND
        gaps.append(math.ceil(sent / _SECTOR))
        unpacked = sent + _UNPACK_MARGIN * sum(cycles[start : start + PAYLOAD]) - gaps[-1] * _SECTOR
    return gaps


def _drive_file(*rooms: Room) -> bytes:
    """Code in the form that the 1541's & command loads: records of address, length, bytes and a checksum."""
    file = bytearray()
    for room in rooms:
        for offset in range(0, len(room.data), 256):
            piece = room.data[offset : offset + 256]
            record = (room.start + offset).to_bytes(2, "little") + bytes([len(piece) & 255]) + piece
            file += record + bytes([(sum(record) - 1) % 255 + 1])  # a sum with the carry added back
    return bytes(file)
