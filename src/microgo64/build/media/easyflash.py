"""The EasyFlash edition: one cartridge of 64 banks. asm/media/easyflash/medium.s reads it.

Bank 0 has the start-up code and the engine, bank 1 the rules and the interface, banks 2 to 9 the files, and the
rest the nets. What changes least comes first, and the nets' banks are fixed, so a change alters little of the image.
"""

from microgo64.build import experts
from microgo64.build.cartridge import (
    BANKS_TABLE,
    EASYFLASH,
    PAGE,
    PAGES_TABLE,
    ROM_START,
    append_files,
    crt_file,
    first_pages,
    whole_pages,
)
from microgo64.build.compress import compress
from microgo64.build.errors import BuildError
from microgo64.build.experts.banks import ERASED, NET_BANKS
from microgo64.build.experts.machine_code import BANK_SIZE

from .linked import Images, Linked, with_variables

_OVERLAY_SIZES = 100  # in both tables, behind the files' own entries
_STAMP = bytes(2)  # a cartridge cannot be mixed with another, and its data files then stay the same


def lay_out(linked: Linked) -> Images:
    rom = _bank_0(linked) + linked.program.rooms["PROGRAM_ROM"].data.ljust(BANK_SIZE, ERASED)
    overlays = dict(enumerate(linked.overlays, 1))
    for number, room in overlays.items():
        stored = len(whole_pages(room.data)) // PAGE
        rom[BANKS_TABLE + _OVERLAY_SIZES + number] = stored
        rom[PAGES_TABLE + _OVERLAY_SIZES + number] = len(whole_pages(with_variables(room))) // PAGE - stored
    files = {number: _STAMP + compress(data).stream for number, data in enumerate(linked.data_files, 1 + len(overlays))}
    files |= {number: room.data for number, room in overlays.items()} | {0: _main_pages(linked)}
    append_files(rom, files.items(), BANK_SIZE)
    program = _filled(bytes(rom), NET_BANKS.start)
    return Images(crt_file(EASYFLASH, program + experts.rom().banks))


def _main_pages(linked: Linked) -> bytes:
    """The resident RAM, without the arena and the bitmap."""
    pages, symbols = linked.main_pages, linked.program.symbols
    memory = pages.rjust(0x10000, b"\0")
    return memory[-len(pages) : ROM_START] + memory[ROM_START + BANK_SIZE : symbols["MAIN_END"]]


def _bank_0(linked: Linked) -> bytearray:
    rooms = linked.program.rooms
    bank = first_pages(rooms["CARTRIDGE"].data, linked.boot_code(_STAMP)).ljust(BANK_SIZE, ERASED)
    for room in rooms.values():
        if room.file in ("reset", "rom"):
            at = (room.start - ROM_START) % BANK_SIZE
            if bank[at : at + len(room.data)].strip(ERASED):
                raise BuildError(f"memory.cfg: {room.name} overlaps something else in bank 0")
            bank[at : at + len(room.data)] = room.data
    return bank


def _filled(content: bytes, banks: int) -> bytes:
    if len(content) > banks * BANK_SIZE:
        raise BuildError(f"{len(content) - banks * BANK_SIZE} bytes too many for the {banks} banks of the program")
    return content.ljust(banks * BANK_SIZE, ERASED)
