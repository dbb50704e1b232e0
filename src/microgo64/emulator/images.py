"""What a C64 starts from a disk or cartridge image, and what is wrong with one that it cannot start."""

import re
from dataclasses import dataclass

from microgo64.build import cartridge
from microgo64.build.d64 import Disk, DiskError
from microgo64.emulator.errors import MachineError

BASIC_START, LOAD_END = 0x0801, 0xD000
CARTRIDGE_SIGNATURE, MAGIC_DESK, BANK_SIZE = cartridge.SIGNATURE, cartridge.MAGIC_DESK, cartridge.CHIP_SIZE
AUTOSTART = b"\xc3\xc2\xcd80"


@dataclass(frozen=True)
class FirstFile:
    """What LOAD"*",8 puts at BASIC_START, and where RUN then jumps."""

    data: bytes
    entry: int


def is_cartridge(image: bytes) -> bool:
    return image.startswith(CARTRIDGE_SIGNATURE)


def cartridge_type(image: bytes) -> int:
    return int.from_bytes(image[0x16:0x18])


def first_file(image: bytes) -> FirstFile:
    try:
        disk = Disk(image)
        entry = disk.find(b"*")
        data = disk.read(entry.name)[2:] if entry else b""
    except DiskError as error:
        raise MachineError(str(error)) from error
    line = re.match(rb"(?s).{4}\x9e *([0-9]{1,5})", data)
    if not line or not BASIC_START <= int(line[1]) < BASIC_START + len(data) <= LOAD_END:
        raise MachineError("the first file on the disk is not a program that RUN would start")
    return FirstFile(data, int(line[1]))


def cartridge_banks(image: bytes) -> dict[int, bytes]:
    """A Magic Desk's banks of 8 KB, or an EasyFlash's of 16 KB, where a chip that the file leaves out is erased."""
    kind = cartridge_type(image)
    if kind not in (MAGIC_DESK, cartridge.EASYFLASH):
        raise MachineError("not a Magic Desk cartridge, nor an EasyFlash")
    chips, at = {}, max(0x40, int.from_bytes(image[0x10:0x14]))
    while at < len(image):
        packet = image[at : at + 16 + BANK_SIZE]
        if not packet.startswith(b"CHIP") or len(packet) < 16 + BANK_SIZE:
            raise MachineError("the cartridge image is damaged")
        chips[int.from_bytes(packet[10:12]), kind != MAGIC_DESK and packet[12] != 0x80] = packet[16:]
        at += len(packet)
    if kind == MAGIC_DESK:
        if chips.get((0, False), b"")[4:9] != AUTOSTART:
            raise MachineError("the cartridge has no start signature")
        return {bank: content for (bank, _), content in chips.items()}
    if (0, True) not in chips:
        raise MachineError("the cartridge has no reset vector")
    erased = b"\xff" * BANK_SIZE
    return {bank: chips.get((bank, False), erased) + chips.get((bank, True), erased) for bank, _ in chips}
