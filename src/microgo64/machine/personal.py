"""The player's own copy of the disk, which holds saved games and settings from one release to the next."""

import os
import sys
from pathlib import Path

from microgo64.build import build
from microgo64.build.d64 import Disk, DiskError, DiskFull
from microgo64.build.host_files import read_image_file, write_atomically
from microgo64.build.images import keep_player_files
from microgo64.errors import UserError
from microgo64.sgf.adding import Adder


def data_folder() -> Path:
    """Where this system keeps a user's data."""
    usual = {"darwin": "Library/Application Support", "win32": "AppData/Roaming"}.get(sys.platform, ".local/share")
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / usual) / "microgo64"


def personal_disk() -> Path:
    """Make the disk, or bring its program up to date, and return its path."""
    path = data_folder() / "microgo64.d64"
    old = read_image_file(path) if path.exists() else None
    try:
        new = build().disk if old is None else _brought_up_to_date(old)
    except (DiskError, UserError) as error:
        raise UserError(f"{path}: {error}. It is unchanged; move it away to start with a new disk") from error
    if new != old:
        write_atomically({path: new})
    return path


def add_game(path: Path, game: Path) -> Adder:
    """Put a file of games on the personal disk at `path`, which gives up the program if it has no room for both."""
    old = read_image_file(path)
    try:
        adder = Adder(Disk(old), whole=True)
        adder.add_file(game)
    except DiskFull:
        adder = Adder(Disk(_games_alone(old)), whole=True)
        adder.add_file(game)
    write_atomically({path: bytes(adder.disk)})
    return adder


def _brought_up_to_date(old: bytes) -> bytes:
    """Games that leave no room for the program get the disk to themselves, since `play` starts from a cartridge."""
    try:
        return keep_player_files(build().disk, old)
    except DiskFull:
        return _games_alone(old)


def _games_alone(old: bytes) -> bytes:
    return keep_player_files(bytes(Disk.blank(b"MICROGO GAMES", b"GO")), old)
