"""Find VICE and ROMs for it, and spell its options."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

OPEN_ROMS = Path("/usr/share/open-roms/C64")
OPEN_ROMS_FOLDERS = (OPEN_ROMS, Path("/usr/local/share/open-roms/C64"))
PROBE_SECONDS = 20
VICE_HOMES = {"XDG_CONFIG_HOME": ".config", "XDG_CACHE_HOME": ".cache", "XDG_STATE_HOME": ".local/state"}


def find_vice() -> str | None:
    found = shutil.which("x64sc") or shutil.which("x64")
    bundles = sorted(Path("/Applications").glob("vice*/bin/x64sc"))  # macOS keeps it off the PATH
    return found or (str(bundles[-1]) if bundles else None)


def rom_options(folder: Path) -> list[str]:
    """Options for the three ROMs in a folder, under Open ROMs' names or Commodore's."""
    return [word for rom in ("kernal", "basic", "chargen") for word in (f"-{rom}", str(find_rom(folder, rom)))]


def find_rom(folder: Path, name: str) -> Path:
    return min(folder.glob(f"{name}*"), default=folder / name)


def virtual_drive_options(device: int = 8) -> list[str]:
    """A drive that needs no ROM. Open ROMs finds it only as an IEC device."""
    return [f"+drive{device}truedrive", f"+virtualdev{device}", f"-iecdevice{device}"]


def playable_options(vice: str) -> list[str] | None:
    """What this VICE needs beyond its own settings to start a disk; None if there are no ROMs to be had.

    VICE looks for ROMs in many places, so it is asked, by starting it for an instant without a window.
    """
    if sys.platform == "linux":  # VICE gives up in a new account, where the parents of its folders are missing
        for variable, usual in VICE_HOMES.items():
            Path(os.environ.get(variable) or Path.home() / usual).mkdir(parents=True, exist_ok=True)
    probe = [vice, "-console", "+sound", "-sounddev", "dummy", "+saveres", "-limitcycles", "1000"]
    try:
        run = subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True, timeout=PROBE_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return []
    log = (run.stdout + run.stderr).lower()
    if b"couldn't load" not in log:
        return virtual_drive_options() if b"1541 rom image not found" in log else []
    folder = next((folder for folder in OPEN_ROMS_FOLDERS if (folder / "kernal").exists()), None)
    return rom_options(folder) + virtual_drive_options() if folder else None
