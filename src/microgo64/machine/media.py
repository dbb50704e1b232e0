"""The images that the program comes on: reading one, and telling which edition and which build it holds."""

from pathlib import Path

from microgo64.build import DISK, EASYFLASH, Build, cartridge
from microgo64.build.d64 import Disk, DiskError
from microgo64.build.host_files import read_image_file
from microgo64.emulator.errors import MachineError
from microgo64.emulator.images import cartridge_banks, cartridge_type, first_file, is_cartridge


def read_image(path: Path) -> bytes:
    """The bytes of an image that can be started."""
    image = read_image_file(path)
    try:
        (cartridge_banks if is_cartridge(image) else first_file)(image)
    except MachineError as error:
        raise MachineError(f"{path}: {error}") from error
    return image


def edition_of(image: bytes) -> str:
    return EASYFLASH if is_cartridge(image) and cartridge_type(image) == cartridge.EASYFLASH else DISK


def holds_program(image: bytes, build: Build) -> bool:
    """Whether an image has this build's program, whatever else has been saved on it."""
    if is_cartridge(image):
        return image == build.cartridge
    try:
        disk = Disk(image)
        return all(disk.read(name) == data for name, data in build.files.items())
    except DiskError:
        return False
