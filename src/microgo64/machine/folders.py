"""Where the user's files live, by the custom of each system."""

import functools
import os
import sys
import tempfile
from pathlib import Path


def _folder(variable: str, unix: str, mac: str, windows: str) -> Path:
    if os.environ.get(variable):
        return Path(os.environ[variable]) / "microgo64"
    return Path.home() / {"darwin": mac, "win32": windows}.get(sys.platform, unix) / "microgo64"


def data_folder() -> Path:
    """The folder of the personal disk."""
    return _folder("XDG_DATA_HOME", ".local/share", "Library/Application Support", "AppData/Roaming")


@functools.cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="microgo64-")


def cache_folder() -> Path:
    """A folder for what can be made again; one that lasts only for this run, if the user's cannot be written."""
    folder = _folder("XDG_CACHE_HOME", ".cache", "Library/Caches", "AppData/Local")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return Path(_scratch().name)
    return folder if os.access(folder, os.W_OK) else Path(_scratch().name)


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that a reader, or a crash, finds either all of the old or all of the new."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        temporary.write_bytes(data)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
