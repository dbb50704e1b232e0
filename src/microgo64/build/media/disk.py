"""The disk edition: a .d64 for each side, and a Magic Desk cartridge with the files of both.

Side 1 has all the code, and the data in the order of the path, as far as the player's blocks stay free. Side 2 has
all the data, and copies of as much code as fits, so that it seldom has to be turned back. What opens and saves is
never copied, so nothing is saved on side 2 unless the player puts it in on purpose.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from microgo64.assembler import Room
from microgo64.build import route
from microgo64.build.cartridge import cartridge_image
from microgo64.build.compress import compress
from microgo64.build.d64 import DOS_INTERLEAVE, PAYLOAD, Disk, DiskFull
from microgo64.build.errors import BuildError
from microgo64.build.images import BOOT_FILE, DRIVE_FILE, SECOND_SIDE_FILE, numbered_file

from .linked import Images, Linked

_BOOT_NUMBER = 99  # as asm/media/disk/first_file.s names it
# These go first, so that they lie near the directory and in its first sectors.
_SOON_WANTED = ("OVERLAY_TITLE", "OVERLAY_FILES", "LATE_FILE", "OVERLAY_REFEREE", "OVERLAY_SAVE", "OVERLAY_REPLAY")
_SPARE_BLOCKS = 3  # on each track
PLAYERS_BLOCKS = 100
_NEVER_COPIED = ("TITLE_CODE", "FILES_BASE_CODE")  # an overlay with one of these segments stays on side 1

# Microseconds, on the tracks where the sectors pass fastest
_SECTOR = 9_400  # with a drive that turns 1% fast
_READ_AND_DECODE = 25_500
_SEND = 26_500  # 101 cycles a byte, with the waits for bad lines
_UNPACK_MARGIN = 1.1  # PAL's clock, the bad lines and the progress bar


class _File(NamedTuple):
    """The arguments of Disk.add."""

    name: bytes
    data: bytes
    kind: str = "PRG"
    gaps: Sequence[int] = (DOS_INTERLEAVE,)
    spare: int = 0


def lay_out(linked: Linked) -> Images:
    rooms, symbols, stamp = linked.program.rooms, linked.program.symbols, linked.stamp
    late = symbols["LATE_FILE"]
    contents = dict(enumerate(linked.files))
    contents[0], contents[late] = _early_and_late(linked)
    streams = {number: compress(content) for number, content in contents.items() if content}
    packed = {number: stamp + one.stream for number, one in streams.items()}
    boot = linked.boot_code(stamp + bytes(math.ceil(len(packed[number]) / 256) for number in (0, late)))
    files = {
        number: _File(numbered_file(number), packed[number], "PRG", _gaps([0] * len(stamp) + one.cycles), _SPARE_BLOCKS)
        for number, one in streams.items()
    }
    loader = _File(DRIVE_FILE, _drive_file(rooms["DRIVE"], rooms["DRIVE_LOW"]), "USR")
    start = [
        _File(BOOT_FILE, _with_address(rooms["FIRST"], rooms["FIRST"].data)),
        loader,
        _File(numbered_file(_BOOT_NUMBER), _with_address(rooms["BOOT"], boot), "PRG", _gaps([0]), _SPARE_BLOCKS),
    ]
    numbers = [*(symbols[name] for name in route.files_in_order()), *range(1 + len(linked.overlays), len(linked.files))]
    data = [files[number] for number in dict.fromkeys(numbers)]
    overlays = {number: room for number, room in enumerate(linked.overlays, 1) if number in files}
    code = dict.fromkeys([0, *(symbols[name] for name in _SOON_WANTED), *overlays])
    copied = [number for number, room in overlays.items() if not _stays_on_side_one(room)]
    first = _side(b"MICROGO 64", b"GO", [*start, *map(files.__getitem__, code)], data, PLAYERS_BLOCKS)
    signpost = _File(SECOND_SIDE_FILE, _basic_line("THIS IS SIDE 2. START FROM SIDE 1."))
    second = _side(b"MICROGO SIDE 2", b"G2", [signpost, loader, *data], [files[n] for n in (*copied, late)], 0)
    cartridge = cartridge_image(rooms["CARTRIDGE"].data, boot, packed | {0: linked.main_pages})
    return Images(
        cartridge, bytes(first), {entry.name: first.read(entry.name) for entry in first.files()}, bytes(second)
    )


def _stays_on_side_one(overlay: Room) -> bool:
    return any(name in _NEVER_COPIED for name, *_ in overlay.segments)


def _side(label: bytes, id: bytes, needed: list[_File], wanted: list[_File], blocks_left: int) -> Disk:
    """A disk with the files that are needed, and each of those wanted that still fits."""
    disk = Disk.blank(label, id)
    try:
        for file in needed:
            disk.add(*file)
    except DiskFull as error:
        raise BuildError(f"{label.decode()}: {error}") from None
    for file in wanted:
        if disk.blocks_free - math.ceil(len(file.data) / PAYLOAD) >= blocks_left:
            with suppress(DiskFull):
                disk.add(*file)
    return disk


def _basic_line(words: str) -> bytes:
    """A program file that prints them."""
    start, print_token = 0x0801, b"\x99"
    line = b"\2\0" + print_token + f'"{words}"'.encode() + b"\0"
    return start.to_bytes(2, "little") + (start + 2 + len(line)).to_bytes(2, "little") + line + b"\0\0"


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
