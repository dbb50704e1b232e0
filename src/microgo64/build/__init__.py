"""From the source to the disk and cartridge images."""

from .cache import build
from .errors import BuildError
from .product import DISK, EASYFLASH, EDITIONS, Build

__all__ = ["DISK", "EASYFLASH", "EDITIONS", "Build", "BuildError", "build"]
