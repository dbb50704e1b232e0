"""The images that the program comes on: reading one, and telling which edition and which build it holds."""

from pathlib import Path

from microgo64.build import DISK, EASYFLASH, Build, cartridge
from microgo64.build.d64 import Disk, DiskError
from microgo64.build.host_files import read_image_file
from microgo64.build.images import side_of
from microgo64.emulator.drive import Drive
from microgo64.emulator.errors import MachineError
from microgo64.emulator.images import cartridge_banks, cartridge_type, first_file, is_cartridge


def first_side(path: Path) -> Path:
    """The path itself, or for NAME-side2.d64 the NAME.d64 beside it, if there is one."""
    first = path.with_name(path.name.replace("-side2.", "."))
    return first if first.is_file() else path


def read_image(path: Path) -> bytes:
    """The bytes of an image that can be started."""
    image = read_image_file(path)
    if side_of(image) == 2:
        raise MachineError(f"{path} is side 2 of the disk: start from side 1")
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


def turn_to(side: int, drive: Drive) -> bool:
    """Turn the program's disk over, if that brings this side up. Say whether it did."""
    if side_of(drive.image) and side_of(drive.back) == side != side_of(drive.image):
        drive.turn()
        return True
    return False
