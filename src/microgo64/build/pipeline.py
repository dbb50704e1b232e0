"""The steps of a build, for each edition: generate, assemble, and have its medium lay out the images."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from microgo64.assembler import AssemblyError, Room, assemble
from microgo64.assembler.config import Layout, parse_config

from .contents import DATA_FILES, GENERATED, GENERATED_FOR
from .errors import BuildError
from .media import LAY_OUT
from .media.linked import Linked
from .paths import ASM
from .product import DISK, EDITIONS, Build
from .rom_code import check_rom_code

_MAX_FILES = 98  # a file's name holds two digits, and the disk has uses of its own for the last two
_TAKE_TURNS = {("ENGINE_DATA", "SOLVER")}  # on the disk, where the engine is loaded again after arena_claim


@dataclass(frozen=True)
class Sources:
    """What the assembler reads besides asm/."""

    config: str
    generated: dict[str, str | bytes]
    overlays: list[str]
    data_files: dict[str, bytes]
    config_files: dict[str, str] = field(default_factory=dict)  # `config` in its parts


def generate(edition: str = DISK) -> Sources:
    config = {name: (ASM / name).read_text(encoding="utf-8") for name in (f"media/{edition}/memory.cfg", "memory.cfg")}
    layout = parse_config(config)
    overlays = [area.name for area in layout.areas.values() if area.file.startswith("overlay")]
    data_files = {name: data for generator in DATA_FILES for name, data in generator().items()}
    if 1 + len(overlays) + len(data_files) > _MAX_FILES:
        raise BuildError(f"the disk can hold only {_MAX_FILES} overlays and data files")
    generators = GENERATED | GENERATED_FOR[edition]
    generated = {f"generated/{name}": generator() for name, generator in generators.items()}
    generated["generated/files.inc"] = _file_numbers(layout, overlays, list(data_files))
    for path in (ASM / "media" / edition).glob("*.s"):
        generated[f"medium/{path.name}"] = f'.include "media/{edition}/{path.name}"\n'
    return Sources("".join(config.values()), generated, overlays, data_files, config)


def _file_numbers(layout: Layout, overlays: list[str], data_files: list[str]) -> str:
    numbers = [f"OVERLAY_{name}" for name in overlays] + [f"FILE_{name}" for name in data_files]
    lines = [f"{name} = {number}" for number, name in enumerate(numbers, 1)]
    lines += [f"OVERLAY_COUNT = {len(overlays)}", f"DATA_FILES_END = {len(numbers) + 1}"]
    firsts = [_base_of(layout.areas[name].file) or name for name in overlays]
    for table, key, rooms in ("OVERLAY_STARTS", "START", firsts), ("OVERLAY_ENDS", "LAST", overlays):
        names = ", ".join(f"__{name}_{key}__" for name in rooms)
        lines += [f".import {names}", f".define {table} {names}"]
    lines += [f'.segment "{name}": zeropage' for name in layout.rules if name.endswith("_ZP")]
    lines.append(".code")  # an .import takes its address size from the current segment
    return "\n".join(lines) + "\n"


def make() -> Build:
    """Build every edition. The result is the disk's, and has the others in `editions`."""
    editions: dict[str, Build] = {}
    for edition in EDITIONS:
        try:
            editions[edition] = make_edition(edition, editions)
        except (AssemblyError, BuildError) as error:
            raise BuildError(str(error) + ("" if edition == DISK else f"\n(in the {edition} edition)")) from None
    return editions[DISK]


def make_edition(edition: str, editions: dict[str, Build]) -> Build:
    """One edition. `editions` is where it finds the others."""
    sources = generate(edition)
    program = assemble(ASM / "main.s", sources.config_files, sources.generated)
    check_rooms(list(program.rooms.values()))
    check_rom_code(program)
    resident = _packed([room for room in program.rooms.values() if room.file.startswith("resident")])
    overlays = [_with_base(program.rooms[name], program.rooms) for name in sources.overlays]
    if unaligned := [room.name for room in overlays if room.start & 255]:
        raise BuildError(f"memory.cfg: the overlay {unaligned[0]} must start on a page")
    images = LAY_OUT[edition](Linked(program, resident, overlays, list(sources.data_files.values())))
    parts = program.symbols, program.rooms, resident, dict(enumerate(overlays, 1))
    return Build(images.disk, images.cartridge, images.files, *parts, edition, editions, images.second_side)


def _base_of(file: str) -> str:
    return file.partition("+")[2]


def _with_base(room: Room, rooms: dict[str, Room]) -> Room:
    """An overlay as it is loaded."""
    if not _base_of(room.file):
        return room
    base = rooms[_base_of(room.file)]
    return replace(
        room,
        start=base.start,
        size=base.used + room.size,
        used=base.used + room.used,
        data=base.data.ljust(base.used, b"\0") + room.data,
        segments=base.segments + room.segments,
        labels=base.labels | room.labels,
        instructions=base.instructions | room.instructions,
    )


def check_rooms(rooms: list[Room]) -> None:
    """Nothing may share bytes with what is resident. ld65 would not notice, since overlays must overlap."""
    for resident in rooms:
        for other in rooms:
            lasting = resident.file.startswith("resident") and other.file.startswith(("resident", "overlay"))
            lasting = lasting and (resident.name, other.name) not in _TAKE_TURNS
            if lasting and other is not resident and max(resident.start, other.start) < min(resident.end, other.end):
                raise BuildError(f"memory.cfg: {other.name} overlaps {resident.name}")


def _packed(resident: list[Room]) -> list[Room]:
    """End each room where the next begins, so that free memory is counted once: in the last room of a run."""
    for room, following in pairwise(sorted(resident, key=lambda room: room.start)):
        room.size = min(room.size, following.start - room.start)
    return resident
