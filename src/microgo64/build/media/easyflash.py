"""The EasyFlash edition: one cartridge of 64 banks. asm/media/easyflash/medium.s reads it.

Bank 0 has the start-up code and the engine, and bank 1 the rules and the interface. The nets' banks are fixed. The
files take every page that is left: first the data, in the nets' gaps, and then the code, so that a change to the
program alters little of the image.
"""

from microgo64.assembler import Room
from microgo64.build import experts
from microgo64.build.cartridge import EASYFLASH, ROM_START, crt_file, first_pages
from microgo64.build.compress import compress
from microgo64.build.errors import BuildError
from microgo64.build.experts.banks import ERASED, NET_BANKS
from microgo64.build.experts.machine_code import BANK_SIZE

from .flash_pages import File, directory_size, distinct_pages, free_pages, store
from .linked import Images, Linked, with_variables

_STAMP = bytes(2)  # a cartridge cannot be mixed with another, and its data files then stay the same
# An overlay is copied, at 15 cycles a byte. Only when pages are short are these packed, one after another.
_COLD_OVERLAYS = ("TITLE", "PAGES", "TEACH", "OPTIONS")


def lay_out(linked: Linked) -> Images:
    program_banks = _bank_0(linked) + linked.program.rooms["PROGRAM_ROM"].data
    rom = program_banks.ljust(NET_BANKS.start * BANK_SIZE, ERASED) + experts.rom().banks
    overlays = dict(enumerate(linked.overlays, 1))
    files = {number: _packed(data) for number, data in enumerate(linked.data_files, 1 + len(overlays))}
    files[0] = File(_main_pages(linked), packed=False)
    files |= {number: _copied(room) for number, room in overlays.items()}

    directory_bank, size = linked.program.symbols["DIRECTORY_BANK"], directory_size(files.values())
    rom[directory_bank * BANK_SIZE : directory_bank * BANK_SIZE + size] = bytes(size)
    free = free_pages(rom, [*NET_BANKS, *range(2, NET_BANKS.start), 1])
    numbers = {room.name: number for number, room in overlays.items()}
    for number in (numbers[name] for name in _COLD_OVERLAYS):
        if len(distinct_pages(files.values())) > len(free):
            files[number] = _packed(with_variables(overlays[number]))
    store(rom, files, free, directory_bank)
    return Images(crt_file(EASYFLASH, bytes(rom)))


def _packed(content: bytes) -> File:
    return File(_STAMP + compress(content).stream, packed=True)


def _copied(overlay: Room) -> File:
    return File(with_variables(overlay) or bytes(1), packed=False)


def _main_pages(linked: Linked) -> bytes:
    """The resident RAM without the arena and the bitmap, and a last page that start-up fetches and drops."""
    pages, symbols = linked.main_pages, linked.program.symbols
    memory = pages.rjust(0x10000, b"\0")
    return memory[-len(pages) : ROM_START] + memory[ROM_START + BANK_SIZE : symbols["MAIN_END"] + 1]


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
