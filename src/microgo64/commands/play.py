"""`play`: the game in VICE, or failing that in the terminal, or failing that a game to read."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from microgo64.build import EASYFLASH, build
from microgo64.commands import core_option, edition_option, seed_option
from microgo64.emulator import launcher
from microgo64.machine.c64 import Machine
from microgo64.machine.personal import personal_disk
from microgo64.terminal import session

FAILED_START_SECONDS = 10


@click.command("play")
@click.option("--terminal", is_flag=True, help="Play in this terminal even if VICE is installed.")
@edition_option
@core_option
@seed_option
def command(terminal: bool, core: str | None, seed: int | None, edition: str = EASYFLASH) -> None:
    """Play, in VICE or in the terminal.

    Saved games and settings are kept on your own copy of the disk. With neither VICE nor a
    terminal, it prints a game of the computer against itself.
    """
    obstacle = None if terminal else _play_in_vice(seed, edition)
    if not terminal and not obstacle:
        return
    if obstacle:
        click.echo(obstacle, err=True)
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        disk = personal_disk()
        click.echo("Starting the game in this terminal.", err=True)
        session.play(Machine.boot(build(edition).cartridge, core, seed, disk=disk.read_bytes()), disk)
        click.echo(f"Saved games and settings are on {disk}", err=True)
    else:
        seed = random.randrange(65536) if seed is None else seed
        for line in session.exhibition(Machine.boot(None, core, seed, edition=edition)):
            click.echo(line)


def _play_in_vice(seed: int | None, edition: str) -> str | None:
    """Returns what stood in the way, if anything did."""
    vice = launcher.find_vice()
    if not vice:
        return (
            "VICE is not installed (Debian and Ubuntu: vice and open-roms; elsewhere: vice-emu.sourceforge.io).\n"
            "If it is, set MICROGO64_VICE to the path of x64sc."
        )
    if sys.platform not in ("darwin", "win32") and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return "There is no display for VICE."
    options = launcher.playable_options(vice)
    if options is None:
        return "VICE has no ROMs: install Open ROMs (Debian and Ubuntu: open-roms), or give VICE Commodore's."
    disk = personal_disk()
    click.echo(f"Starting VICE with {disk}", err=True)
    if seed is not None:
        click.echo(f"In VICE, type the game number {seed} in the options (L).", err=True)
    start = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="microgo64-") as folder:
        # The cartridge starts at once and saves to the disk; a drive without its ROM would load for a minute.
        cartridge = Path(folder, "microgo64.crt")
        cartridge.write_bytes(build(edition).cartridge)
        command = [vice, *options, "+easyflashcrtwrite", "-8", str(disk), "-cartcrt", str(cartridge)]
        run = subprocess.run(command, capture_output=True, check=False)
    if run.returncode and time.monotonic() - start < FAILED_START_SECONDS:
        last_words = (run.stdout + run.stderr).decode(errors="replace").strip().rpartition("\n")[2]
        return f"VICE did not start: {last_words}"
    return None
