"""The .crt format, the files in a cartridge's ROM as asm/system/cartridge.s reads them, and the Magic Desk image."""

import struct
from collections.abc import Iterable, Mapping

PAGE = 256
CHIP_SIZE = 8192
ROM_START = 0x8000
SIGNATURE = b"C64 CARTRIDGE   "
MAGIC_DESK, EASYFLASH = 19, 32
BANKS_TABLE, PAGES_TABLE = 0x100, 0x180  # where bank 0 has each file's bank, and its first page


def whole_pages(data: bytes) -> bytes:
    return data + bytes(-len(data) % PAGE)


def first_pages(start_up: bytes, boot: bytes) -> bytearray:
    """The beginning of bank 0, with an empty table of files."""
    return bytearray(whole_pages(start_up) + bytes(PAGE) + whole_pages(boot))


def append_files(rom: bytearray, files: Iterable[tuple[int, bytes]], bank_size: int) -> None:
    """Add numbered files to the end of the ROM, and to its table."""
    for number, content in files:
        bank, offset = divmod(len(rom), bank_size)
        rom[BANKS_TABLE + number] = bank
        rom[PAGES_TABLE + number] = (ROM_START + offset) // PAGE
        rom += whole_pages(content)


def crt_file(kind: int, rom: bytes) -> bytes:
    """A Magic Desk starts with 8 KB of ROM showing; an EasyFlash in Ultimax mode, and has two flash chips."""
    exrom, game, chip_type, chips = (1, 0, 2, 2) if kind == EASYFLASH else (0, 1, 0, 1)
    parts = [struct.pack(">16sIHHBB6x32s", SIGNATURE, 64, 0x0100, kind, exrom, game, b"MICROGO 64")]
    for at in range(0, len(rom), CHIP_SIZE):
        bank, chip = divmod(at // CHIP_SIZE, chips)
        address = ROM_START + chip * CHIP_SIZE
        parts.append(struct.pack(">4sIHHHH", b"CHIP", 16 + CHIP_SIZE, chip_type, bank, address, CHIP_SIZE))
        parts.append(rom[at : at + CHIP_SIZE])
    return b"".join(parts)


def cartridge_image(start_up: bytes, boot: bytes, files: Mapping[int, bytes]) -> bytes:
    """A Magic Desk .crt file with the start-up code, the disk's first file, and the numbered files."""
    rom = first_pages(start_up, boot)
    append_files(rom, sorted(files.items()), CHIP_SIZE)
    size = max(4 * CHIP_SIZE, 1 << (len(rom) - 1).bit_length())  # the sizes of real chips
    return crt_file(MAGIC_DESK, bytes(rom.ljust(size, b"\xff")))
