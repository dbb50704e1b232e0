"""The media. Each has a module here that lays out its images, and a folder of the same name under asm/media."""

from collections.abc import Callable

from . import disk, easyflash
from .linked import Images, Linked

LAY_OUT: dict[str, Callable[[Linked], Images]] = {"disk": disk.lay_out, "easyflash": easyflash.lay_out}
