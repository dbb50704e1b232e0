"""`show`: any move of an SGF file, as the C64 draws it."""

from dataclasses import replace
from pathlib import Path

import click

from microgo64.build import EASYFLASH
from microgo64.build.d64 import Disk
from microgo64.build.host_files import write_atomically
from microgo64.commands import INPUT_FILE, OUTPUT_FILE, check_outputs, core_option, edition_option, seed_option
from microgo64.errors import UserError
from microgo64.machine import records
from microgo64.machine.c64 import Machine
from microgo64.sgf import read_sgf_file, write_sgf
from microgo64.sgf.convert import Collection, for_c64
from microgo64.sgf.reader import file_bytes
from microgo64.sgf.record import printable

_COMMENT_ROOM = 3000


@click.command()
@click.argument("file", type=INPUT_FILE)
@click.option("--move", type=click.IntRange(min=0), metavar="N", help="The move to show.  [default: the last]")
@click.option("--png", type=OUTPUT_FILE, metavar="F", help="Also draw the screen into this file.")
@click.option("--sgf", type=OUTPUT_FILE, metavar="OUT", help="Also write the game as the C64 would save it.")
@edition_option
@core_option
@seed_option
def command(
    file: Path,
    move: int | None,
    png: Path | None,
    core: str | None,
    seed: int | None,
    edition: str = EASYFLASH,
    sgf: Path | None = None,
) -> None:
    """Show an SGF game as the C64 draws it."""
    record = read_sgf_file(file)
    check_outputs(file, png, sgf)
    for warning in record.warnings:
        click.echo(f"warning: {warning}", err=True)
    wanted = len(record.moves) if move is None else move
    if wanted > len(record.moves):
        raise UserError(f"there is no move {wanted}: the game has {len(record.moves)}")
    comment = record.comments.get(wanted, "")
    names = {name: getattr(record, name)[:100] for name in ("black_name", "white_name", "result")}

    machine = Machine.boot(core=core, seed=seed, disk=bytes(Disk.blank()), edition=edition)
    if sgf:
        _save_again(machine.copy(), file, sgf)
    machine.drive.add("GAME.SGF", write_sgf(replace(record, comments={wanted: comment[:_COMMENT_ROOM]}, **names)))
    machine.type("O{RETURN}")
    if machine.peek("overlay_loaded") != machine.symbols["OVERLAY_REPLAY"]:  # its remarks were printed above
        machine.type("{RETURN}")
    machine.type(f"G{wanted}{{RETURN}}")

    if png:
        machine.save_png(png)
    screen = machine.text()
    click.echo(screen)
    if " ".join(comment.split()) not in " ".join(screen.split()):
        click.echo("\n" + "\n".join(printable(line, len(line)) for line in comment.splitlines()))
    reached = machine.peek_word("go_number")
    if reached < wanted:
        complaint = f"move {reached + 1} is against the rules, so this is the board before it"
        if move is not None:
            raise UserError(complaint)
        click.echo(f"warning: {complaint}", err=True)


def _save_again(machine: Machine, file: Path, output: Path) -> None:
    """Have a machine at its title open the file's first game, converted as `disk add` does, and save it."""
    data, changes = for_c64(Collection(file_bytes(file)).game(1))
    machine.type("CC4")
    left_out = records.open_game(machine, data)
    write_atomically({output: records.saved_game(machine)})
    for note in *changes, *(f"warning: {words}" for words in left_out):
        click.echo(f"{printable(str(output), 300)}: {note}", err=True)
