"""Files on the desktop: reading an image, and replacing files without losing anything."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from microgo64.errors import UserError

_LARGEST_IMAGE = 2 << 20


def read_image_file(path: Path) -> bytes:
    """A disk or cartridge image, without reading all of a file that cannot be one."""
    with path.open("rb") as file:
        image = file.read(_LARGEST_IMAGE + 1)
    if len(image) > _LARGEST_IMAGE:
        raise UserError(f"{path}: the file is too large to be a disk or cartridge image")
    return image


def write_atomically(files: Mapping[Path, bytes]) -> None:
    """Write all the files beside their places first, so that a full disk or an interruption spoils none of them.

    A file keeps its permissions, and links to it. A pipe or a device, such as /dev/stdout, is written to in place.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            with _reported_as(path):
                mode = _mode(path)
                if mode and not stat.S_ISREG(mode):
                    path.write_bytes(content)  # a folder fails here, before anything is replaced
                    continue
                place = path.resolve()
                place.parent.mkdir(parents=True, exist_ok=True)
                draft = place.with_name(f".{place.name}.{os.getpid()}")
                drafts[draft] = place
                draft.write_bytes(content)
                if mode:
                    with suppress(OSError):  # a memory card has no permissions
                        draft.chmod(stat.S_IMODE(mode))
        for draft, place in drafts.items():
            with _reported_as(place):
                draft.replace(place)
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def _mode(path: Path) -> int:
    """0 if there is no such file."""
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return 0


@contextmanager
def _reported_as(path: Path) -> Iterator[None]:
    """An error names the user's file, not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
