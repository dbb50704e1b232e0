"""Find VICE and ROMs for it, and spell its options."""

import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from microgo64.errors import UserError

OPEN_ROMS = Path("/usr/share/open-roms/C64")
OPEN_ROMS_FOLDERS = (OPEN_ROMS, Path("/usr/local/share/open-roms/C64"))
PROBE_SECONDS = 20
START_CYCLES = 2_000_000
_VICE_FOLDER = "*[Vv][Ii][Cc][Ee]*"
# The part of the message that 3.7 and later versions share. Their usual drive is a 1541-II.
_NO_DRIVE_ROM = rb"hardware-level 1541(-ii)? emulation is not available"
VICE_HOMES = {"XDG_CONFIG_HOME": ".config", "XDG_CACHE_HOME": ".cache", "XDG_STATE_HOME": ".local/state"}


def find_vice() -> str | None:
    """The one that MICROGO64_VICE names, else one on the PATH, else the newest where people unpack or drag it."""
    if named := os.environ.get("MICROGO64_VICE"):
        if found := shutil.which(named):
            return found
        raise UserError(f"MICROGO64_VICE is {named}, which is not a program: give the full path of x64sc")
    if found := shutil.which("x64sc") or shutil.which("x64"):
        return found
    name = "x64sc.exe" if sys.platform == "win32" else "x64sc"
    patterns = [f"{_VICE_FOLDER}/{inside}{name}" for inside in ("", "bin/", f"{_VICE_FOLDER}/", f"{_VICE_FOLDER}/bin/")]
    programs = (path for folder in _usual_folders() for pattern in patterns for path in folder.glob(pattern))
    return max(map(str, programs), key=_version, default=None)


def _usual_folders() -> list[Path]:
    """VICE has no installer for macOS or Windows, so it is seldom on the PATH there."""
    if sys.platform == "darwin":
        return [Path("/Applications"), Path.home() / "Applications"]
    if sys.platform == "win32":
        named = [os.environ.get(name) for name in ("ProgramFiles", "ProgramFiles(x86)")]
        local = Path(os.environ.get("LOCALAPPDATA", Path.home()))
        drive = Path(os.environ.get("SYSTEMDRIVE", "C:") + "/")
        return [*map(Path, filter(None, named)), local / "Programs", drive, Path.home(), Path.home() / "Desktop"]
    return []


def _version(path: str) -> list[int]:
    """From a folder's name, such as GTK3VICE-3.10-win64."""
    versions = re.findall(r"-(\d+)\.(\d+)", path)
    return list(map(int, versions[-1])) if versions else []


def rom_options(folder: Path) -> list[str]:
    """Options for the three ROMs in a folder, under Open ROMs' names or Commodore's."""
    return [word for rom in ("kernal", "basic", "chargen") for word in (f"-{rom}", str(find_rom(folder, rom)))]


def find_rom(folder: Path, name: str) -> Path:
    return min(folder.glob(f"{name}*"), default=folder / name)


def virtual_drive_options(device: int = 8, vice: str | None = None) -> list[str]:
    """A drive that needs no ROM. Open ROMs finds it only as a device on the bus."""
    vice = vice or find_vice()
    traps, bus = ("trapdevice", "busdevice") if vice and b"-busdevice8" in _help(vice) else ("virtualdev", "iecdevice")
    return [f"+drive{device}truedrive", f"+{traps}{device}", f"-{bus}{device}"]


def typing_options(codes: bytes) -> list[str]:
    """Have VICE put these PETSCII codes in the keyboard buffer, once a cartridge has had time to start."""
    return ["-keybuf-delay", str(START_CYCLES), "-keybuf", "".join(f"\\x{code:02x}" for code in codes)]


@functools.cache
def _help(vice: str) -> bytes:
    """VICE 3.10 renamed some options, and any version stops at one that it does not know."""
    return _ask(vice, "-help")


def _ask(vice: str, *options: str) -> bytes:
    """What VICE says when it is started without a window, in lower case."""
    command = [vice, "-console", *options]
    try:
        run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PROBE_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return b""
    return (run.stdout + run.stderr).lower()


def playable_options(vice: str) -> list[str] | None:
    """What this VICE needs beyond its own settings to start a disk; None if there are no ROMs to be had.

    VICE looks for ROMs in many places, so it is asked, by starting it for an instant without a window.
    """
    if sys.platform == "linux":  # VICE gives up in a new account, where the parents of its folders are missing
        for variable, usual in VICE_HOMES.items():
            Path(os.environ.get(variable) or Path.home() / usual).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="microgo64-") as scratch:
        file = Path(scratch, "log")  # not every build logs to its output
        log = _ask(vice, "+sound", "-sounddev", "dummy", "+saveres", "-limitcycles", "1000", "-logfile", str(file))
        log += file.read_bytes().lower() if file.exists() else b""
    if b"couldn't load" not in log:
        return virtual_drive_options(vice=vice) if re.search(_NO_DRIVE_ROM, log) else []
    folder = next((folder for folder in OPEN_ROMS_FOLDERS if (folder / "kernal").exists()), None)
    return rom_options(folder) + virtual_drive_options(vice=vice) if folder else None
