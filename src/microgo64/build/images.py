"""Which files on a disk are the program's, and keeping all the others for the player."""

import re
from contextlib import suppress

from .d64 import Disk, DiskError

BOOT_FILE = b"MICROGO 64"
DRIVE_FILE = b"&MG"
SECOND_SIDE_FILE = b"MICROGO SIDE 2"


def numbered_file(number: int) -> bytes:
    """The name under which asm/system/stream.s looks for a file."""
    return b"MG.%02d" % number


def is_program_file(name: bytes) -> bool:
    """Whether a file on the disk is part of the program, of this release or any other."""
    return name in (BOOT_FILE, DRIVE_FILE, SECOND_SIDE_FILE) or re.fullmatch(rb"MG\.\d\d", name) is not None


def side_of(image: bytes | None) -> int:
    """Which side of the program's disk this is, or 0 for any other disk or none."""
    with suppress(DiskError):
        names = [entry.name for entry in Disk(image or b"").files()]
        return 1 if BOOT_FILE in names else 2 if SECOND_SIDE_FILE in names else 0
    return 0


def keep_player_files(new_image: bytes, old_image: bytes) -> bytes:
    """The new image with the old one's games and settings. DiskError if they cannot be read or do not fit."""
    new, old = Disk(new_image), Disk(old_image)
    for entry in old.files():
        if not is_program_file(entry.name):
            new.add(entry.name, old.read(entry.name), entry.kind)
    return bytes(new)
