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
from microgo64.build.d64 import Disk
from microgo64.commands import INPUT_FILE, core_option, edition_option, seed_option
from microgo64.emulator import launcher
from microgo64.machine import keys as keyboard
from microgo64.machine.c64 import Machine
from microgo64.machine.personal import add_game, personal_disk
from microgo64.machine.records import keys_to_open
from microgo64.sgf.adding import Adder
from microgo64.terminal import session

FAILED_START_SECONDS = 10


@click.command("play")
@click.argument("game", type=INPUT_FILE, required=False)
@click.option("--terminal", is_flag=True, help="Play in this terminal even if VICE is installed.")
@edition_option
@core_option
@seed_option
def command(
    terminal: bool, core: str | None, seed: int | None, edition: str = EASYFLASH, game: Path | None = None
) -> None:
    """Play, in VICE or in the terminal, or open the SGF file GAME there.

    Saved games and settings are kept on your own copy of the disk, and GAME is copied to it. With neither VICE nor a
    terminal, it prints GAME's screen, or a game of the computer against itself.
    """
    on_blank = _on_a_blank_disk(game) if game else None  # a file that is refused starts nothing
    obstacle = None if terminal else _play_in_vice(seed, edition, game)
    if not terminal and not obstacle:
        return
    if obstacle:
        click.echo(obstacle, err=True)
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        disk, keys = _disk_and_keys(game)
        click.echo("Starting the game in this terminal.", err=True)
        machine = Machine.boot(build(edition).cartridge, core, seed, disk=disk.read_bytes())
        machine.type(keys)
        session.play(machine, disk)
        click.echo(f"Saved games and settings are on {disk}", err=True)
    elif on_blank:
        click.echo("\n".join(on_blank.report), err=True)
        machine = Machine.boot(build(edition).cartridge, core, seed, disk=bytes(on_blank.disk))
        machine.type(keys_to_open(on_blank.names[0]))
        click.echo("\n".join(line.rstrip() for line in machine.lines()))
    else:
        seed = random.randrange(65536) if seed is None else seed
        for line in session.exhibition(Machine.boot(None, core, seed, edition=edition)):
            click.echo(line)


def _on_a_blank_disk(game: Path) -> Adder:
    adder = Adder(Disk.blank(), whole=True)
    adder.add_file(game)
    return adder


def _disk_and_keys(game: Path | None) -> tuple[Path, str]:
    """The personal disk, now with the game, and the keys that open that."""
    disk = personal_disk()
    if not game:
        return disk, ""
    added = add_game(disk, game)
    click.echo("\n".join(added.report), err=True)
    return disk, keys_to_open(added.names[0])


def _play_in_vice(seed: int | None, edition: str, game: Path | None) -> str | None:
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
    disk, keys = _disk_and_keys(game)
    if keys:
        options = [*options, *launcher.typing_options(keyboard.codes(keys))]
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
