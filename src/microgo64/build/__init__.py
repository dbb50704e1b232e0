"""From the source to the disk and cartridge images."""

from .cache import build
from .errors import BuildError
from .product import Build

__all__ = ["Build", "BuildError", "build"]
