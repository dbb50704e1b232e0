"""The Magic Desk cartridge image. asm/system/cartridge.s describes the layout."""

import struct
from collections.abc import Mapping

_PAGE = 256
_BANK = 8192
_START = 0x8000
_MAGIC_DESK = 19
_FILE_SLOTS = 128


def _whole_pages(data: bytes) -> bytes:
    return data + bytes(-len(data) % _PAGE)


def cartridge_image(start_up: bytes, boot: bytes, files: Mapping[int, bytes]) -> bytes:
    """A .crt file with the start-up code, the disk's first file, and the numbered files."""
    rom = bytearray(_whole_pages(start_up) + bytes(_PAGE) + _whole_pages(boot))
    for number, content in sorted(files.items()):
        bank, offset = divmod(len(rom), _BANK)
        rom[_PAGE + number] = bank
        rom[_PAGE + _FILE_SLOTS + number] = (_START + offset) // _PAGE
        rom += _whole_pages(content)
    size = max(4 * _BANK, 1 << (len(rom) - 1).bit_length())  # the sizes of real chips
    rom = rom.ljust(size, b"\xff")
    exrom, game = 0, 1  # 8 KB at $8000
    image = struct.pack(">16sIHHBB6x32s", b"C64 CARTRIDGE   ", 64, 0x0100, _MAGIC_DESK, exrom, game, b"MICROGO 64")
    for bank in range(size // _BANK):
        image += struct.pack(">4sIHHHH", b"CHIP", 16 + _BANK, 0, bank, _START, _BANK) + rom[bank * _BANK :][:_BANK]
    return image
