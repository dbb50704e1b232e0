"""The EasyFlash's files as lists of pages, in whatever the banks have free. cartridge_files.s reads them.

Equal pages are stored once: the zeros of variables, and a base that several overlays begin with.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from microgo64.build.cartridge import PAGE, ROM_START, whole_pages
from microgo64.build.errors import BuildError
from microgo64.build.experts.banks import ERASED
from microgo64.build.experts.machine_code import BANK_SIZE

_FILES = 128


class File(NamedTuple):
    content: bytes
    packed: bool

    @property
    def pages(self) -> list[bytes]:
        content = whole_pages(self.content)
        return [content[at : at + PAGE] for at in range(0, len(content), PAGE)]


def free_pages(rom: bytes | bytearray, banks: Iterable[int]) -> list[int]:
    """The offset of each page behind the last that one of these banks uses."""
    pages: list[int] = []
    for start in (bank * BANK_SIZE for bank in banks):
        used = len(whole_pages(bytes(rom[start : start + BANK_SIZE]).rstrip(ERASED)))
        pages += range(start + used, start + BANK_SIZE, PAGE)
    return pages


def distinct_pages(files: Iterable[File]) -> list[bytes]:
    return list(dict.fromkeys(page for file in files for page in file.pages))


def directory(files: Mapping[int, File], places: Mapping[bytes, int]) -> bytes:
    """`places` has the offset in the ROM of each page."""
    table = bytearray(2 * _FILES)
    for number, file in files.items():
        table[_FILES + number], table[number] = divmod(ROM_START + len(table), PAGE)
        table.append(0 if file.packed else len(file.pages))
        for page in file.pages:
            bank, offset = divmod(places[page], BANK_SIZE)
            table += bytes((bank, (ROM_START + offset) // PAGE))
    return bytes(table)


def store(rom: bytearray, files: Mapping[int, File], free: list[int], directory_bank: int) -> None:
    """Put the files into the free pages, both in their order, and the directory at the start of its bank."""
    pages = distinct_pages(files.values())
    if len(pages) > len(free):
        raise BuildError(f"the cartridge is {(len(pages) - len(free)) * PAGE} bytes too small for its files")
    places = dict(zip(pages, free, strict=False))
    for page, at in places.items():
        rom[at : at + PAGE] = page
    table, at = directory(files, places), directory_bank * BANK_SIZE
    rom[at : at + len(table)] = table


def directory_size(files: Iterable[File]) -> int:
    return 2 * _FILES + sum(1 + 2 * len(file.pages) for file in files)
