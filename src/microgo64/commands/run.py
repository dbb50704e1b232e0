"""`run`: boot an image without a screen, type keys, and show what a player would see."""

from pathlib import Path

import click

from microgo64.build.host_files import write_atomically
from microgo64.commands import INPUT_FILE, OUTPUT_FILE, check_outputs, core_option, seed_option
from microgo64.emulator import images
from microgo64.gtp.exchange import record_from_game
from microgo64.machine import keys as keyboard
from microgo64.machine import media, records
from microgo64.machine.c64 import Machine
from microgo64.machine.game import BinaryGame
from microgo64.sgf import write_sgf

CYCLE_LIMIT = 2_000_000_000  # a whole computer v computer game is one wait


@click.command("run")
@click.argument("image", type=INPUT_FILE, required=False)
@click.option("--keys", default="", metavar="K", help="Keys to type, like '4{UP}{RETURN}P'; {E5} steers the cursor.")
@click.option("--png", type=OUTPUT_FILE, help="Also write the screen as a picture.")
@click.option("--sgf", type=OUTPUT_FILE, help="Also write the game in memory.")
@click.option(
    "--cycles",
    type=click.IntRange(1, 1 << 60),
    default=CYCLE_LIMIT,
    metavar="N",
    help=f"The longest wait after a key.  [default: {CYCLE_LIMIT}]",
)
@click.option("--ntsc", is_flag=True, help="Be an NTSC machine, not a PAL one.")
@click.option("--write", is_flag=True, help="Keep in IMAGE what the program saves to it.")
@core_option
@seed_option
def command(
    image: Path | None,
    keys: str,
    png: Path | None,
    sgf: Path | None,
    cycles: int,
    ntsc: bool,
    write: bool,
    core: str | None,
    seed: int | None,
) -> None:
    """Boot an image headless, type keys, and print the screen.

    IMAGE is a .d64 or .crt, by default the disk built from this source. The disk is turned over whenever the program
    asks for its other side.
    """
    keyboard.parse(keys)
    image = media.first_side(image) if image else None
    data = media.read_image(image) if image else None
    if write and (data is None or images.is_cartridge(data)):
        raise click.UsageError("--write needs a disk IMAGE")
    check_outputs(image, png, sgf)
    machine = Machine.boot(image, core, seed, "ntsc" if ntsc else "pal")
    machine.type(keys, cycles)
    click.echo("\n".join(line.rstrip() for line in machine.lines()))
    if data and not media.holds_program(data, machine.build):
        click.echo(f"Warning: {image} is damaged, or not built from this source", err=True)
    if png:
        machine.run_frames(2)  # the interrupt places the sprites
        machine.save_png(png)
    if sgf:
        write_atomically({sgf: _game_as_sgf(machine)})
    media.turn_to(1, machine.drive)
    if write and image and machine.drive.image not in (None, data):
        write_atomically({image: machine.drive.image or b""})


def _game_as_sgf(machine: Machine) -> bytes:
    if records.has_tree(machine):
        return records.saved_game(machine.copy())
    game, count = BinaryGame.attach(machine), None
    if machine.peek("game_finished") == machine.symbols["FINISHED_COUNTED"]:
        machine.call("recall_count")
        count = game.last_count
    return write_sgf(record_from_game(game, count))
