"""The steps of a build: generate, assemble, pack, and lay out the disk."""

import hashlib
import math
from dataclasses import dataclass
from itertools import pairwise

from microgo64.assembler import AssemblyError, Program, Room, assemble
from microgo64.assembler.config import parse_config

from .cartridge import cartridge_image
from .compress import compress
from .contents import DATA_FILES, GENERATED
from .d64 import PAYLOAD, Disk
from .errors import BuildError
from .images import BOOT_FILE, DRIVE_FILE, numbered_file
from .paths import ASM
from .product import Build

_MAX_FILES = 100  # a file's name holds two digits
_INTERLEAVE = 9  # sectors that pass while the fast loader decodes and sends one
_SECTOR_CYCLES = 9_000  # that the C64 can use while one sector passes
_SPARE_CYCLES = 44_000  # that it has for unpacking while the drive fetches the next


@dataclass(frozen=True)
class Sources:
    """What the assembler reads besides asm/."""

    config: str
    generated: dict[str, str | bytes]
    overlays: list[str]
    data_files: dict[str, bytes]


def generate() -> Sources:
    config = (ASM / "memory.cfg").read_text(encoding="utf-8")
    layout = parse_config(config)
    overlays = [area for area in layout.areas.values() if area.file.startswith("overlay")]
    data_files = {name: data for generator in DATA_FILES for name, data in generator().items()}
    if 1 + len(overlays) + len(data_files) > _MAX_FILES:
        raise BuildError(f"the disk can hold only {_MAX_FILES} overlays and data files")
    numbers = [f"OVERLAY_{area.name}" for area in overlays] + [f"FILE_{name}" for name in data_files]
    lines = [f"{name} = {number}" for number, name in enumerate(numbers, 1)]
    lines.append(f"OVERLAY_COUNT = {len(overlays)}")
    for table, key in ("OVERLAY_STARTS", "START"), ("OVERLAY_ENDS", "LAST"):
        names = ", ".join(f"__{area.name}_{key}__" for area in overlays)
        lines += [f".import {names}", f".define {table} {names}"]
    lines += [f'.segment "{name}": zeropage' for name in layout.rules if name.endswith("_ZP")]
    lines.append(".code")  # an .import takes its address size from the current segment
    generated = {f"generated/{name}": generator() for name, generator in GENERATED.items()}
    generated["generated/files.inc"] = "\n".join(lines) + "\n"
    return Sources(config, generated, [area.name for area in overlays], data_files)


def make() -> Build:
    try:
        sources = generate()
        program = assemble(ASM / "main.s", sources.config, sources.generated)
    except AssemblyError as error:
        raise BuildError(str(error)) from None
    check_rooms(list(program.rooms.values()))
    resident = _packed([room for room in program.rooms.values() if room.file.startswith("resident")])
    overlays = [program.rooms[name] for name in sources.overlays]
    if unaligned := [room.name for room in overlays if room.start & 255]:
        raise BuildError(f"memory.cfg: the overlay {unaligned[0]} must start on a page")
    contents = [_main_part(program), *map(_with_variables, overlays), *sources.data_files.values()]
    stamp = hashlib.sha256(b"".join([program.rooms["BOOT"].data, *contents])).digest()[:2]
    streams = {number: compress(content) for number, content in enumerate(contents) if content}
    packed = {number: stamp + one.stream for number, one in streams.items()}
    boot = _boot_file(program, stamp, len(packed[0]))
    files = {BOOT_FILE: boot, DRIVE_FILE: _drive_file(program.rooms["DRIVE"], program.rooms["DRIVE_LOW"])}
    files |= {numbered_file(number): content for number, content in packed.items()}
    disk = Disk.blank(b"MICROGO 64", b"GO")
    gaps = {numbered_file(number): _gaps([0] * len(stamp) + one.cycles) for number, one in streams.items()}
    for name, content in files.items():
        kind = "USR" if name == DRIVE_FILE else "PRG"
        disk.add(name, content, kind, gaps.get(name, [_INTERLEAVE]))
    main_start = program.symbols["MAIN_START"]
    whole_main = bytes(main_start & 255) + contents[0].ljust(0x10000 - main_start, b"\0")
    cartridge = cartridge_image(program.rooms["CARTRIDGE"].data, boot[2:], packed | {0: whole_main})
    return Build(bytes(disk), cartridge, files, program.symbols, program.rooms, resident, dict(enumerate(overlays, 1)))


def check_rooms(rooms: list[Room]) -> None:
    """Nothing may share bytes with what is resident. ld65 would not notice, since overlays must overlap."""
    for resident in rooms:
        for other in rooms:
            lasting = resident.file.startswith("resident") and other.file.startswith(("resident", "overlay"))
            if lasting and other is not resident and max(resident.start, other.start) < min(resident.end, other.end):
                raise BuildError(f"memory.cfg: {other.name} overlaps {resident.name}")


def _packed(resident: list[Room]) -> list[Room]:
    """End each room where the next begins, so that free memory is counted once: in the last room of a run."""
    for room, following in pairwise(sorted(resident, key=lambda room: room.start)):
        room.size = min(room.size, following.start - room.start)
    return resident


def _with_variables(room: Room) -> bytes:
    """A room's bytes up to its last variable: loading the zeros is what clears them."""
    return room.data.ljust(room.used, b"\0")


def _main_part(program: Program) -> bytes:
    """Everything resident above the system's room, as one stretch of memory."""
    start = program.symbols["MAIN_START"]
    memory = bytearray()
    for room in sorted(program.rooms.values(), key=lambda room: room.start):
        if room.file.startswith("resident") and room.start >= start and room.used:
            memory += bytes(room.start - start - len(memory)) + _with_variables(room)
    return bytes(memory)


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


def _boot_file(program: Program, stamp: bytes, main_size: int) -> bytes:
    """The first file, with the two figures that are known only after packing."""
    boot = program.rooms["BOOT"]
    data = bytearray(boot.data)
    at = program.symbols["boot_facts"] - boot.start
    data[at : at + 3] = stamp + bytes([main_size // 255 + 1])
    return boot.start.to_bytes(2, "little") + data
